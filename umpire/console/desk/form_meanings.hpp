#pragma once

#include <optional>
#include <string>
#include <vector>

#include "umpire/game/survey.hpp"

// What a form makes of a command's declaration, beyond the types of its parameters.

namespace kriegsspiel::console {

bool names_file(const Parameter& parameter);
bool names_contact(const Parameter& parameter);
bool names_drawing(const Parameter& parameter);
bool names_audience(const Parameter& parameter);

std::optional<CommandSpec> command_called(const Game& game, const std::string& name);
/// Without an ellipsis.
std::string title_of(const CommandSpec& spec);
/// Without the parameters that make no sense in this game.
CommandSpec suited_to(const Game& game, CommandSpec spec);

/// Whether its parameter of type `order` is a unit's command, written without the unit.
bool takes_unit_order(const CommandSpec& spec);
/// The commands that such a parameter can hold.
std::vector<Offer> commands_within(const Game& game, const CommandSpec& spec);

/// Whose contacts are meant: the seat that is named, or that of the unit.
std::optional<SeatId> seat_meant(const Game& game, const Wording& wording);
/// For a file dialog, from the extensions that the command's help mentions.
std::string file_filter(const CommandSpec& spec);
/// Of a dispatch: "order", "report" or "letter", in the umpire's language.
std::string kind_in_words(const std::string& kind);
/// The points that have been filled in, joined as the command would join them.
std::vector<Mark> marks_for(const Map& map, const CommandSpec& spec, const Wording& wording);
/// Who will see it, in a sentence. Empty unless the command can be for the umpire alone.
std::string audience_in_words(const Game& game, const CommandSpec& spec, const Wording& wording);
/// The unit's command that a dispatch carries, without the unit. Empty for one in prose.
std::string command_in(const Game& game, int dispatch);
/// The id of the nearest drawing within reach.
std::optional<std::string> drawing_near(const Game& game, Point point, Length reach);

}  // namespace kriegsspiel::console
