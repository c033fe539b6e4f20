#pragma once

#include "umpire/referee/command.hpp"

// What the commands that write and handle dispatches ask for, and how they read it.

namespace kriegsspiel {

/// A seat whose player is present.
Parameter present_seat_parameter(std::string name, std::string keyword, std::string prompt);
/// `to`, for the writer named `from`: his superior is offered first, then his juniors, then other friends.
Parameter addressee_parameter(std::string keyword, bool offers_enemies);
/// `dispatch`, by the umpire's number, offering those that `candidates` gives.
Parameter dispatch_parameter(std::function<std::vector<const Dispatch*>(const Situation&)> candidates);

/// The seat that an unfinished form names, or null.
const SeatEntry* seat_in(const Situation& situation, const Wording& wording, const std::string& name);
Offer offer_of(const Situation& situation, const Dispatch& dispatch);

// These throw Refused.
const SeatEntry& present_seat(const Situation& situation, const SeatId& seat);
/// Whoever now plays the seat that is written to, who must not be the writer.
const SeatEntry& addressee(const Situation& situation, const SeatEntry& writer, const SeatId& seat);
const Dispatch& dispatch_named(const Situation& situation, const Call& call,
                               const std::string& name = "dispatch");
/// The unit command in the call's `command`, for the blocks of an order.
Call command_for(const Situation& situation, const std::vector<Command>& commands, const Call& call,
                 const Dispatch& order);

}  // namespace kriegsspiel
