#pragma once

#include "umpire/referee/situation.hpp"

// Whether one block can see another.

namespace kriegsspiel {

/// Whether the rules put the block on every map or on none. Nothing if they leave it to sight.
std::optional<bool> shown_by_rules(const Situation& situation, const Unit& unit);

/// The ranges of sight in the present weather.
Ranges ranges_now(const Situation& situation);

/// In a wood or a village, and has neither moved nor fired this turn.
bool is_concealed(const Situation& situation, const Unit& unit);

/// Whether one block sees another and, if not, the first reason why.
enum class Visibility { seen, forced, forbidden, spotted, hidden, eyeless, too_far, concealed, blocked };

/// A false piece scouts nothing.
bool has_eyes(const Situation& situation, const Unit& unit);
/// By the ground and the weather alone, whatever the umpire or a rule says.
Visibility visibility_by_ground(const Situation& situation, const Unit& observer, const Unit& target);
Visibility visibility(const Situation& situation, const Unit& observer, const Unit& target);
bool sees(const Situation& situation, const Unit& observer, const Unit& target);
/// Whether an eye that sees as far as `range` would notice a block standing still at the place.
bool would_notice(const Situation& situation, Point eye, Point place, Length range);

}  // namespace kriegsspiel
