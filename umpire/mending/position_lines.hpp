#pragma once

#include "umpire/referee/situation.hpp"

namespace kriegsspiel::mending {

/// The commands that give a fresh deployment what a scenario's elements cannot say of a position: states,
/// broken bridges, contacts, tasks and orders on the road.
std::vector<std::string> lines_for_position(const Situation& situation);

/// The scenario's `<event>` elements for those that are still to come.
std::vector<Element> events_to_come(const Situation& situation);

/// Replaces the attribute if the element has it. An empty value takes it away.
void set_attribute(Element& element, const std::string& name, const std::string& value);

}  // namespace kriegsspiel::mending
