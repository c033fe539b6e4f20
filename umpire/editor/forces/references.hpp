#pragma once

#include "umpire/editor/draft/node.hpp"

namespace kriegsspiel::editor {

/// A command's words, without their quotes.
std::vector<std::string> command_words(std::string_view line);

/// Takes out what refers to a unit, a formation, a seat or a side that was there `before` and is no longer: a
/// seat's commander, an event's command or trigger, a rule's setting. An event that is left with nothing to
/// do goes too.
void mend_references(Node& scenario, const Node& before);

/// The names of the events that differ or are gone, to tell the teacher of.
std::vector<std::string> events_changed(const Node& scenario, const Node& before);

}  // namespace kriegsspiel::editor
