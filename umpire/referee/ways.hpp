#pragma once

#include "umpire/referee/situation.hpp"
#include "umpire/referee/travel.hpp"

// Planning ways. Everybody plans on what he knows, and not on the truth.

namespace kriegsspiel {

/// Keeps the newer news of each bridge. Returns whether anything changed.
bool merge_news(std::vector<BridgeState>& known, const std::vector<BridgeState>& news);
std::vector<BridgeState> bridges_known_to(const Blocks& party);
/// The point of a bridge or an obstacle that is nearest to somebody.
Point nearest_part(const Situation& situation, const CrossingId& id, Point from);
/// "down" or "repaired"; of an obstacle, "in the way" or "cleared".
std::string state_phrase(const Situation& situation, const BridgeState& state);
/// "the Stone Bridge", "the bridge north of Aubach", or "the abatis north of Aubach".
std::string bridge_phrase(const Situation& situation, const CrossingId& id);

Traveller traveller_with(const Situation& situation, Mobility mobility, Length rate,
                         const std::vector<BridgeState>& bridges);
/// A party goes only where all its blocks can, at the pace of the slowest.
Traveller traveller_of(const Situation& situation, const Blocks& party, Length rate);
Length rate_of(const Situation& situation, const Blocks& party, Length Rates::* pace);
/// One turn at that rate, over the bridges as they really are.
Stride one_turn(const Situation& situation, Length rate);

/// A column's march: the leader's route goes to the goal, and each other's joins it and stops short.
struct ColumnPlan {
  Blocks blocks;  ///< Without those that cannot get to the column.
  std::vector<Route> routes;
  std::vector<Via> via;
  Length rate;
  /// So many of the first blocks are the advance guard.
  std::size_t guards = 0;
};

/// Nothing if the leader has no way.
std::optional<ColumnPlan> plan_column(const Situation& situation, const Blocks& party, Point goal,
                                      std::vector<Via> via, bool gallops);

/// The way that takes a block farthest from a place in one turn: straight away if the ground allows.
Route way_away(const Situation& situation, const Unit& unit, Point from, Length rate);

}  // namespace kriegsspiel
