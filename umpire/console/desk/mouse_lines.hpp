#pragma once

#include <optional>
#include <string>

#include "umpire/console/desk/desk.hpp"

// The commands that the mouse stands for.

namespace kriegsspiel::console {

/// `x,y`, no finer than a hand can point on a map of that size.
std::string point_word(Point point, const Map& map);

/// A right-click on `goal`, where the block `pointed_at` may stand. The selection attacks that block if it is
/// an enemy's, and no piece that hides what it is. Otherwise it marches, and its members keep their places
/// round the goal.
Lines right_click_lines(const Desk& desk, Point goal, const std::optional<UnitId>& pointed_at, bool as_order);

/// Where a point lands when the hand goes from `from` to `to`. It stays on the map.
Point carried(Point point, Point from, Point to, const Map& map);
/// A drag of the selected blocks.
Lines drag_lines(const Desk& desk, Point from, Point to);

/// All the lines' forecasts together, a line of summary each.
Forecast joint_forecast(const Game& game, const Lines& lines);

}  // namespace kriegsspiel::console
