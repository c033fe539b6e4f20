#pragma once

#include <optional>
#include <string>
#include <vector>

#include "umpire/rules/morning-mist/base.hpp"

// Where an element may stand, measured between the edges of bases.

namespace kriegsspiel::morning_mist {

struct Verdict {
  Base base;
  Entrance entrance = Entrance::ahead;
  int cost = 0;
  /// "behind the Archers".
  std::string how;
  /// What makes it a surprise attack, if it is one: "out of bad going".
  std::string surprise;
  /// Each gives the measurement.
  std::vector<std::string> objections;
};

/// The table as it stands for one element that is to be put down.
class Placing {
 public:
  /// The element, and those that are `lifted` with it, are in nobody's way.
  Placing(const Situation& situation, const Terms& terms, const Unit& element, const Blocks& lifted = {});

  /// A point near a place in contact with another base means that place, squarely.
  Base snapped(Point point, std::optional<Bearing> facing, Bearing otherwise) const;
  /// Why no base can stand there: the table's edge, water, or another base.
  std::optional<std::string> obstruction(const Base& base) const;

  Verdict deploying(Point point, std::optional<Bearing> facing) const;
  Verdict appearing(Point point, std::optional<Bearing> facing) const;
  Shading ground_to_deploy() const;
  Shading ground_to_appear() const;

  /// The lines across the table that limit the side, with their captions.
  std::vector<Mark> limits() const;

 private:
  /// How far from the side's own edge its foremost part is.
  Length advance_of(const Base& base) const;
  Length ahead_allowed(const Base& base) const;
  bool in_bad_going(Point point) const;
  Length from_waterway(const Base& base) const;
  bool enter_by_a_friend(Verdict& verdict, std::string& hindrance) const;
  bool enter_for_pips(Verdict& verdict, std::string& hindrance) const;
  void keep_from_enemy(Verdict& verdict) const;
  std::optional<Length> going_behind(Point front, Point back) const;
  std::optional<Length> crest_behind(Point front, Point back, const std::vector<const Base*>& enemies) const;

  const Situation& situation_;
  const Terms& terms_;
  const Unit& unit_;
  Bearing forward_;
  Point onwards_;
  bool fast_;
  std::vector<Base> friends_;
  std::vector<Base> enemies_;
  std::vector<Base> slots_;
  std::vector<const Polyline*> waterways_;
  Length table_depth_;
  Length zone_depth_;
  /// That of the foremost friend who was there before this bound.
  Length front_line_;
};

}  // namespace kriegsspiel::morning_mist
