#pragma once

#include <functional>

#include "umpire/console/widgets/sideline.hpp"
#include "umpire/game/library.hpp"

class wxWindow;

namespace kriegsspiel::console {

/// A scenario's instructor's sheet, in columns across that width, with buttons to play it, to save it for
/// printing and to go back.
wxWindow* make_lesson_view(wxWindow* parent, Sideline& sideline, const BundledScenario& scenario, int width,
                           std::function<void()> play, std::function<void()> back);

}  // namespace kriegsspiel::console
