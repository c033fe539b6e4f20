#pragma once

#include "umpire/editor/draft/proof.hpp"
#include "umpire/editor/plan/slots.hpp"

namespace kriegsspiel::editor {

/// With a seat, and a commander on the map. Without a name it takes its colour's. Throws InputError if there
/// are six already.
NodeId add_side(Node& scenario, const std::string& name, const Map& map);
/// With a commander beside the side's troops, under the side's first seat.
NodeId add_seat(Node& scenario, NodeId side, const Map& map);
/// Gives the seat a new block for his eyes.
void add_commander(Node& scenario, NodeId seat, const Map& map);
/// A side goes with its troops. A seat's troops stay, and answer to another.
void remove_side_or_seat(Node& scenario, NodeId node);

/// A seat that was called as its side keeps in step.
void rename_side(Node& scenario, NodeId side, const std::string& name);
/// A side that has the colour gets this one's in exchange.
void colour_side(Node& scenario, NodeId side, Livery livery, const Proof& proof);

/// The seat to which troops answer unless they name one.
std::string usual_seat(const Node& scenario, const Node& force);

/// As it is typed, with a line for each paragraph.
std::string briefing_of(const Node& seat);
void brief(Node& seat, const std::string& text);

/// A side without a seat, and a seat without a commander or a briefing.
std::vector<Problem> seat_problems(const Proof& proof);

}  // namespace kriegsspiel::editor
