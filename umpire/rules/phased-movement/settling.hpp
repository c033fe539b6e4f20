#pragma once

#include <functional>

#include "umpire/referee/referee.hpp"
#include "umpire/rules/phased-movement/chart.hpp"

namespace kriegsspiel::phased_movement {

/// Plays the phase that has been declared: finds the pairs, settles them by the chart, and moves. `march`
/// moves those who only go on with a task.
void settle(Referee& referee, const Chart& chart, const std::function<void(Referee&)>& march);

}  // namespace kriegsspiel::phased_movement
