#pragma once

#include <string>
#include <vector>

#include "umpire/referee/command.hpp"

// What the improvising commands share in being declared and read.

namespace kriegsspiel::hand {

/// A command of the Improvise menu, whose effect the screens show at the next release.
Command improvised(CommandSpec spec, decltype(Command::act) act);

/// Names seats: each value is a seat, a side or `all`.
Parameter audience_parameter(std::string keyword, std::string prompt, bool optional, bool repeats);
/// The call's audience, in the scenario's order. Throws Refused.
std::vector<SeatId> audience_of(const Situation& situation, const Call& call);
/// The same for a dispatch: a seat that is merged into another is read by that one.
std::vector<SeatId> readers_of(const Situation& situation, const Call& call);
std::string names_of(const Situation& situation, const std::vector<SeatId>& seats);

/// By id or name, in any letter case.
std::optional<SideId> side_called(const Situation& situation, std::string_view word);
std::vector<Offer> offer_sides(const Situation& situation, const Wording& wording);
/// Formations and units, each side's together.
std::vector<Offer> offer_troops(const Situation& situation, const Wording& wording);

/// A kind of unit, which the scenario may have added to.
Parameter kind_parameter();
const Kind& kind_named(const Situation& situation, const std::string& word);

/// A word read as a parameter of that type would be. Throws Refused.
Argument read_as(const Situation& situation, ParameterType type, const std::string& word);
/// The call's `text`. Throws Refused if that is blank.
std::string text_of(const Call& call);

}  // namespace kriegsspiel::hand
