#pragma once

#include <optional>
#include <vector>

#include "maps/hexes/reach.hpp"
#include "umpire/world/forces.hpp"

namespace kriegsspiel::deployment_centres {

/// What the scenario allows a side.
struct Army {
  static constexpr const char* table = "centre_armies";
  SideId id;
  int centres = 0;
  int air_chance = 0;
  /// Where an invader lands. Empty for anybody else.
  std::vector<Hex> bases;
};

struct Centre {
  static constexpr const char* table = "centres";
  Id<Centre> id;
  SideId side;
  int number = 0;
  Hex hex;
  /// False only while an invader has yet to take its hex.
  bool held = true;
};

/// A line of communication between two centres, or between an invader's base and a centre.
struct Communication {
  static constexpr const char* table = "centre_lines";
  Id<Communication> id;
  SideId side;
  HexWay way;
};

/// A unit that is in a centre, or on its way to one.
struct Hiding {
  static constexpr const char* table = "centre_hiding";
  UnitId id;
  Hex centre;
  /// Empty unless it is in transit.
  HexWay way;
  Cost travelled;
  /// It began its side's turn in this centre.
  bool rested = false;
  /// The umpire has overruled a cut line or an enemy's sight.
  bool forced = false;

  bool in_transit() const { return !way.hexes.empty(); }
};

struct Reinforcement {
  static constexpr const char* table = "centre_reinforcements";
  UnitId id;
  Hex entry;
  Turn due;
};

/// What a unit has done in this phase, and what contact has left it with.
struct Activity {
  static constexpr const char* table = "centre_activity";
  UnitId id;
  Cost spent;
  bool stopped = false;
  bool attacked = false;
  std::optional<Hex> must_attack;
  bool surprised = false;
};

struct Fight {
  Hex hex;
  std::vector<Hex> from;
  double attack = 0;
  double defence = 0;
};

/// There is one, with an empty id.
struct Sequence {
  static constexpr const char* table = "centre_sequence";
  Id<Sequence> id;
  /// Counts the phases of the turn: three to each side, in the scenario's order.
  int stage = 0;
  bool anybody_moved = false;
  bool may_fly = false;
  std::vector<Fight> fights;
};

}  // namespace kriegsspiel::deployment_centres
