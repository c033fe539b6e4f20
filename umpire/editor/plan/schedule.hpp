#pragma once

#include "umpire/editor/forces/deployment.hpp"

// A draft's events, and the troops that they bring.

namespace kriegsspiel::editor {

enum class EventMoment { start, time, delay, trigger, umpire };

EventMoment moment_of(const Node& event);
/// With a time, a delay or a trigger to start from.
void set_moment(Node& scenario, NodeId event, EventMoment moment, const Proof& proof);
/// For a list: "06:30", "after 20min".
std::string moment_in_words(const Node& event);

/// It does nothing yet, and comes ten turns after the start.
NodeId add_event(Node& scenario, const std::string& name);
NodeId add_command(Node& scenario, NodeId holder, const std::string& line);
/// One more way that the event may go. The first call makes two, of which one is thrown for.
void add_option(Node& scenario, NodeId event);
/// An event, an option, a command or reinforcements. Their troops go back to their side, off the map.
void remove_from_schedule(Node& scenario, NodeId node);

/// The troops that can be held back: all but the seats' commanders and the formations that hold them. Those
/// that are off the map come first.
Nodes reserves_in(const Node& scenario, const Map& map);
/// Moves them from their side into reinforcements of the event or option, without what rules have added to
/// them, which reinforcements cannot say. Troops that had no place come on at the edge behind their side.
NodeId hold_back(Node& scenario, NodeId holder, NodeId force, const Proof& proof);
/// Draws the reinforcements up in column, facing the enemy.
void bring_on_at(Node& scenario, NodeId reinforcements, Point head, const Proof& proof);

}  // namespace kriegsspiel::editor
