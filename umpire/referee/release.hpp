#pragma once

#include "umpire/referee/referee.hpp"

namespace kriegsspiel {

/// Makes what each seat knows into what it is shown.
void release(Referee& referee);

/// A picture of no troops: the clock and the chart.
Picture blank_picture(const Situation& situation, Turn turn);
/// A seat's last released picture.
Picture released_picture(const Situation& situation, const SeatId& seat);
/// All that has reached a seat, released or not. It is for the debrief, and not for his screen.
Picture known_picture(const Situation& situation, const SeatId& seat);

KnownUnit as_known(const Situation& situation, const UnitNews& news, const SideId& side);
Contact as_contact(const Situation& situation, const Belief& belief);
Mark broken_bridge_mark(const Situation& situation, const CrossingId& bridge);

}  // namespace kriegsspiel
