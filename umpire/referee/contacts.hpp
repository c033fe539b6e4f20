#pragma once

#include "umpire/referee/referee.hpp"

// How reports become knowledge. Nothing here reads the true units, or a sighting's subject.

namespace kriegsspiel {

/// For each of the `fresh` sightings, the `known` belief that it is taken to be, if any: the one that its
/// watch has fed, or else the nearest of a fitting kind that could have reached the spot. None is taken
/// twice.
std::vector<std::optional<std::size_t>> match(const Figures& figures, const std::vector<Belief>& known,
                                              const std::vector<Sighting>& fresh);

/// Adds a report to what a seat knows. Older news never displaces newer.
void learn(Referee& referee, const SeatId& seat, const Report& report, Source source);

/// Nothing counts as in the seat's sight until its eyes report it again.
void lose_sight(Referee& referee, const SeatId& seat);

/// Keeps the list in an order of its own, with the newest of each bearing.
void add_gunfire(std::vector<Gunfire>& heard, const Gunfire& gunfire);

}  // namespace kriegsspiel
