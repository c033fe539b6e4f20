#pragma once

#include "umpire/referee/command.hpp"

// The commands that only print.

namespace kriegsspiel {

/// The referee's commands, and then undo, redo, show and help, which have no act: the game itself answers
/// them.
std::vector<Command> all_commands(const Setting& setting);

/// What `show` prints for a seat, or for "truth". Throws Refused.
std::string shown_xml(const Situation& situation, const std::string& whose);

/// The usage and help of one command, or of all. Throws Refused.
std::string help_text(const std::vector<Command>& commands, const std::optional<std::string>& name);

}  // namespace kriegsspiel
