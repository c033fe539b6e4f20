#pragma once

#include <vector>

#include "umpire/rules/morning-mist/bound.hpp"

// An element's base: an oblong, from whose edges everything is measured.

namespace kriegsspiel::morning_mist {

struct Base {
  Base(const Situation& situation, const Unit& of, Point centre, Bearing towards);
  Base(const Situation& situation, const Unit& of) : Base(situation, of, of.at, of.facing) {}

  /// So far to its right and ahead of its centre.
  Point point(double across, double along) const;
  Polyline corners() const;
  /// From its centre to its farthest part in that direction.
  double reach(Point direction) const;

  const Unit* unit;
  Point at;
  Bearing facing;
  double half_front;
  double half_depth;
  /// Of length 1.
  Point ahead;
  Point right;
};

/// Of length 1.
Point direction_of(Bearing facing);

/// A quick test, which spares the shading nearly all of the exact ones.
bool may_be_within(const Base& one, const Base& other, Length range);
bool overlap(const Base& one, const Base& other, Length slack);
Length distance_to(const Base& base, Point point);
Length gap(const Base& one, const Base& other);
bool side_by_side(const Base& one, const Base& other, Length slack);
bool in_column(const Base& one, const Base& other, Length slack);
bool touches_any(const Base& base, const std::vector<Base>& others, Length slack);

/// Those of the side's visible elements.
std::vector<Base> bases_of(const Situation& situation, const SideId& side, const Blocks& without = {});
/// It touches an enemy.
bool in_close_combat(const Situation& situation, const Terms& terms, const Unit& element);
/// The element, and then all that are joined to it in line or column.
Blocks group_with(const Situation& situation, const Terms& terms, const Unit& element);

}  // namespace kriegsspiel::morning_mist
