#include "umpire/rules/morning-mist/base.hpp"

#include <algorithm>
#include <cmath>

#include "maps/ground/plane.hpp"

namespace kriegsspiel::morning_mist {
namespace {

using namespace plane;

/// Without the dust that a sine leaves on a right angle.
Point tidy(Point point) { return {std::round(point.x * 1e9) / 1e9, std::round(point.y * 1e9) / 1e9}; }

bool face_alike(const Base& one, const Base& other) {
  return std::abs(one.ahead.x - other.ahead.x) + std::abs(one.ahead.y - other.ahead.y) < 0.02;
}

}  // namespace

Base::Base(const Situation& situation, const Unit& of, Point centre, Bearing towards)
    : unit(&of),
      at(tidy(centre)),
      facing(towards),
      half_front(situation.kind_of(of).symbol.front.value / 2),
      half_depth(situation.kind_of(of).symbol.depth.value / 2),
      ahead(direction_of(towards)),
      right{ahead.y, -ahead.x} {}

Point Base::point(double across, double along) const {
  return {at.x + right.x * across + ahead.x * along, at.y + right.y * across + ahead.y * along};
}

Polyline Base::corners() const {
  return {point(-half_front, half_depth), point(half_front, half_depth), point(half_front, -half_depth),
          point(-half_front, -half_depth)};
}

double Base::reach(Point direction) const {
  return std::abs(dot(right, direction)) * half_front + std::abs(dot(ahead, direction)) * half_depth;
}

Point direction_of(Bearing facing) { return tidy(moved({}, facing, Length(1))); }
bool may_be_within(const Base& one, const Base& other, Length range) {
  const double most = one.half_front + one.half_depth + other.half_front + other.half_depth + range.value;
  return std::abs(one.at.x - other.at.x) <= most && std::abs(one.at.y - other.at.y) <= most;
}

bool overlap(const Base& one, const Base& other, Length slack) {
  if (!may_be_within(one, other, {})) return false;
  return std::ranges::all_of(Polyline{one.ahead, one.right, other.ahead, other.right}, [&](Point axis) {
    return std::abs(dot(other.at - one.at, axis)) < one.reach(axis) + other.reach(axis) - slack.value;
  });
}

Length distance_to(const Base& base, Point point) {
  const Point off = point - base.at;
  return Length(std::hypot(std::max(std::abs(dot(off, base.right)) - base.half_front, 0.0),
                           std::max(std::abs(dot(off, base.ahead)) - base.half_depth, 0.0)));
}

Length gap(const Base& one, const Base& other) {
  if (overlap(one, other, {})) return {};
  Length least(infinity);
  for (const Point corner : one.corners()) least = std::min(least, distance_to(other, corner));
  for (const Point corner : other.corners()) least = std::min(least, distance_to(one, corner));
  return least;
}

bool side_by_side(const Base& one, const Base& other, Length slack) {
  if (!may_be_within(one, other, slack) || !face_alike(one, other)) return false;
  const Point off = other.at - one.at;
  return std::abs(std::abs(dot(off, one.right)) - one.half_front - other.half_front) <= slack.value &&
         std::abs(dot(off, one.ahead)) < one.half_depth + other.half_depth - slack.value;
}

bool in_column(const Base& one, const Base& other, Length slack) {
  const Point off = other.at - one.at;
  return face_alike(one, other) && std::abs(dot(off, one.right)) <= slack.value &&
         std::abs(dot(off, one.ahead)) <= one.half_depth + other.half_depth + slack.value;
}

bool touches_any(const Base& base, const std::vector<Base>& others, Length slack) {
  return std::ranges::any_of(others, [&](const Base& other) {
    return may_be_within(base, other, slack) && within(gap(base, other), slack);
  });
}

std::vector<Base> bases_of(const Situation& situation, const SideId& side, const Blocks& without) {
  std::vector<Base> bases;
  for (const Unit* element : visible_of(situation, side)) {
    if (std::ranges::count(without, element) == 0) bases.emplace_back(situation, *element);
  }
  return bases;
}

bool in_close_combat(const Situation& situation, const Terms& terms, const Unit& element) {
  return element.on_map() &&
         touches_any({situation, element}, bases_of(situation, terms.enemy_of(element.side)), terms.contact);
}

Blocks group_with(const Situation& situation, const Terms& terms, const Unit& element) {
  Blocks group{&element};
  const std::vector<Base> friends = bases_of(situation, element.side);
  for (std::size_t i = 0; i < group.size(); ++i) {
    const Base base(situation, *group[i]);
    for (const Base& other : friends) {
      const bool joined = side_by_side(base, other, terms.contact) || in_column(base, other, terms.contact);
      if (joined && std::ranges::count(group, other.unit) == 0) group.push_back(other.unit);
    }
  }
  return group;
}

}  // namespace kriegsspiel::morning_mist
