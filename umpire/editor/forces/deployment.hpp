#pragma once

#include "umpire/editor/draft/proof.hpp"
#include "umpire/editor/forces/order_of_battle.hpp"

namespace kriegsspiel {
struct Kind;
}

namespace kriegsspiel::editor {

/// Where one block stands.
struct Posting {
  NodeId unit{};
  Point at;
  Bearing facing;
};

using Postings = std::vector<Posting>;

enum class Drill { line, column };

/// None if the scenario cannot be set up at all.
const std::vector<Kind>& kinds_in(const Proof& proof);
Livery livery_of(const Node& side, const Proof& proof);

/// Nothing for a unit that is off the map.
std::optional<Posting> posting_of(const Node& unit, const Map& map);
/// Of all their blocks that are on the map.
Postings postings_of(const Nodes& forces, const Map& map);
/// Of at least one.
Point middle_of(const Postings& postings);

/// In line, the middle of the front is at the point, with scouts ahead of it and commanders and trains
/// behind. A long line is folded into several. In column, the head is at the point. All keep on the map.
Postings drawn_up(const Nodes& forces, Point at, Bearing facing, Drill drill, const Proof& proof);
/// As far as the edge of the map lets them all go.
Postings carried(Postings postings, Point from, Point to, const Map& map);
Postings wheeled(Postings postings, Point pivot, Degrees by, const Map& map);
/// Towards the other sides' troops, or else the middle of the map, to the nearest eighth of the compass.
Bearing facing_the_enemy(const Node& scenario, NodeId side, Point from, const Map& map);

void post(Node& scenario, const Postings& postings, const Map& map);
void take_off_map(Node& scenario, const std::vector<NodeId>& forces);
/// To about a ten-thousandth of the map.
int decimals_for(const Map& map);

/// Every block as the draft has it, under no counter or marker, and even if the scenario is refused. One
/// beyond the edge lies on it, where it can be picked up.
std::vector<KnownUnit> blocks_as_drafted(const Node& scenario, const Proof& proof);

/// Troops beyond the edge, in water or not deployed.
std::vector<Problem> deployment_problems(const Proof& proof);

}  // namespace kriegsspiel::editor
