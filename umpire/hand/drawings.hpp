#pragma once

#include "umpire/referee/command.hpp"

// The umpire's crayon and ruler.

namespace kriegsspiel::hand {

std::vector<Command> drawing_commands();

/// Nothing if the word is no colour.
std::optional<Livery> livery_named(const std::string& word);

/// Those that are for the seat, without their numbers, which would count the others.
void show_drawings(const Situation& situation, const SeatId& seat, std::vector<Mark>& marks);
/// Each with its number and who can see it.
void show_all_drawings(const Situation& situation, std::vector<Mark>& marks);
/// The true map as a class may see it afterwards.
Picture without_private_drawings(Picture truth);

}  // namespace kriegsspiel::hand
