#pragma once

#include "umpire/referee/command.hpp"

// The arrows that a commander draws for his own orders.

namespace kriegsspiel {

/// Notes where an order tells troops to go, from what its writer knows alone. `order` is a serial taken
/// just before the dispatches that carry it.
void note_intention(Referee& referee, const DispatchId& order, const Call& call);
/// An arrow is "ordered, not confirmed" until news of the troops shows that the order has reached them, and
/// goes when news shows them idle.
void mark_intentions(const Situation& situation, const Knowledge& knowledge, std::vector<Mark>& marks);

}  // namespace kriegsspiel
