#pragma once

#include <set>

#include "umpire/editor/draft/node.hpp"
#include "umpire/editor/forces/sheet/troops.hpp"

// The units and formations of a draft's <scenario>. An id is made once, from the name, and outlives any
// renaming, so that events, lesson plans and scripts go on meaning the same troops.

namespace kriegsspiel::editor {

using Nodes = std::vector<const Node*>;

bool is_force(const Node& node);
/// Its name, or else its id.
std::string title_of(const Node& node);
Nodes children_called(const Node& parent, std::string_view name);
/// The node itself if it is one, and all under it, in the order of march.
Nodes forces_in(const Node& node);
Nodes units_in(const Node& node);
/// Those of the sides, without the troops that events bring.
Nodes all_forces(const Node& scenario);
const Node* force_called(const Node& scenario, std::string_view id);
/// The side that it is, or is in.
const Node* side_holding(const Node& scenario, NodeId node);
/// Those that exist and lie in no other of them, in the order of march.
Nodes outermost(const Node& scenario, const std::vector<NodeId>& forces);

/// Every id of the scenario in lower case, whatever it names.
std::set<std::string> ids_in(const Node& scenario);
/// Made from the words, and added to `taken`.
std::string fresh_id(std::string_view words, std::set<std::string>& taken);

/// Adds them off the map, at the end of a side or a formation.
NodeId add_troops(Node& scenario, NodeId parent, const Troops& troops);
/// The copy follows the original, with ids of its own.
NodeId duplicate_force(Node& scenario, NodeId force);

// These four also take out a formation that they leave empty, and mend what referred to anything that is
// gone. They throw InputError for what cannot be done.

void remove_forces(Node& scenario, const std::vector<NodeId>& forces);
/// Into a side or a formation, before one of its members or else at its end.
void move_force(Node& scenario, NodeId force, NodeId parent, NodeId before = {});
/// The new formation stands where the first of them stood.
NodeId group_forces(Node& scenario, const std::vector<NodeId>& forces);
void ungroup_formation(Node& scenario, NodeId formation);

/// Changes places with the force before it, or after it.
void shift_force(Node& scenario, NodeId force, bool earlier);

}  // namespace kriegsspiel::editor
