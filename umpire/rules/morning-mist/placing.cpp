#include "umpire/rules/morning-mist/placing.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "maps/ground/area_index.hpp"
#include "maps/ground/plane.hpp"
#include "umpire/referee/blinds.hpp"
#include "umpire/referee/ways.hpp"

namespace kriegsspiel::morning_mist {
namespace {

using namespace plane;

/// Without the dust that a sine leaves on a right angle.
Point tidy(Point point) { return {std::round(point.x * 1e9) / 1e9, std::round(point.y * 1e9) / 1e9}; }

Point direction_of(Bearing facing) { return tidy(moved({}, facing, Length(1))); }

/// A quick test, which spares the shading nearly all of the exact ones.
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

bool face_alike(const Base& one, const Base& other) {
  return std::abs(one.ahead.x - other.ahead.x) + std::abs(one.ahead.y - other.ahead.y) < 0.02;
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

std::vector<Base> bases_of(const Situation& situation, const SideId& side, const Blocks& without = {}) {
  std::vector<Base> bases;
  for (const Unit* element : visible_of(situation, side)) {
    if (std::ranges::count(without, element) == 0) bases.emplace_back(situation, *element);
  }
  return bases;
}

/// A pond is none.
bool is_waterway(const Map& map, const Area& area) {
  return area.kind == AreaKind::water && std::ranges::any_of(area.outline, [&](Point point) {
           return point.x <= 0 || point.y <= 0 || point.x >= map.width.value || point.y >= map.height.value;
         });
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

Placing::Placing(const Situation& situation, const Terms& terms, const Unit& element, const Blocks& lifted)
    : situation_(situation),
      terms_(terms),
      unit_(element),
      forward_(terms.forward(element.side)),
      onwards_(direction_of(forward_)),
      fast_(is_fast(situation, terms, element)),
      friends_(bases_of(situation, element.side, lifted.empty() ? Blocks{&element} : lifted)),
      enemies_(bases_of(situation, terms.enemy_of(element.side))),
      table_depth_(onwards_.x == 0 ? situation.map().height : situation.map().width),
      zone_depth_(table_depth_ / 2 - terms.from_centre) {
  for (const Area& area : situation.map().areas) {
    if (is_waterway(situation.map(), area)) waterways_.push_back(&area.outline);
  }
  std::optional<Length> foremost;
  const Base own(situation, element);
  const auto add_slot = [&](const Base& by, double across, double along, double turn) {
    const Base slot(situation, element, by.point(across, along), Bearing(by.facing.degrees + turn));
    if (!obstruction(slot)) slots_.push_back(slot);
  };
  for (const Base& other : friends_) {
    if (!has_appeared(situation, *other.unit))
      foremost = std::max(foremost.value_or(Length()), advance_of(other));
    add_slot(other, 0, -other.half_depth - own.half_depth, 0);
    for (const double hand : {-1, 1})
      add_slot(other, hand * (other.half_front + own.half_front), other.half_depth - own.half_depth, 0);
  }
  for (const Base& other : enemies_) {
    for (const double hand : {-1, 1}) {
      add_slot(other, 0, hand * (other.half_depth + own.half_depth), 90 + hand * 90);
      add_slot(other, hand * (other.half_front + own.half_depth), other.half_depth - own.half_front,
               hand * -90);
    }
  }
  front_line_ = foremost.value_or(zone_depth_);
}

Base Placing::snapped(Point point, std::optional<Bearing> facing, Bearing otherwise) const {
  const Base* best = nullptr;
  const double snap = terms_.snap.value;
  for (const Base& slot : slots_) {
    if (std::abs(slot.at.x - point.x) > snap || !within(distance(slot.at, point), terms_.snap)) continue;
    if (facing && angle_between(*facing, slot.facing) > Degrees(1)) continue;
    if (best == nullptr || distance(slot.at, point) < distance(best->at, point)) best = &slot;
  }
  return best != nullptr ? *best : Base(situation_, unit_, point, facing.value_or(otherwise));
}

std::optional<std::string> Placing::obstruction(const Base& base) const {
  for (const Point corner : base.corners()) {
    const Length beyond = distance(corner, on_the_map(situation_.map(), corner));
    if (!within(beyond, terms_.contact))
      return fmt::format("{} would be {} over the table's edge", base.unit->name,
                         situation_.describe(beyond));
    if (situation_.terrain().is_in(between(corner, base.at, 0.05), AreaKind::water))
      return base.unit->name + " would stand in the water";
  }
  for (const std::vector<Base>* bases : {&friends_, &enemies_}) {
    for (const Base& other : *bases) {
      if (overlap(base, other, terms_.contact))
        return base.unit->name + " would stand on " + other.unit->name;
    }
  }
  return std::nullopt;
}

Length Placing::advance_of(const Base& base) const {
  return Length(dot(base.at, onwards_) + base.reach(onwards_)) +
         (onwards_.x + onwards_.y < 0 ? table_depth_ : Length());
}

bool Placing::in_bad_going(Point point) const {
  return std::ranges::any_of(terms_.bad_going,
                             [&](AreaKind kind) { return situation_.terrain().is_in(point, kind); });
}

Length Placing::ahead_allowed(const Base& base) const {
  return fast_ ? terms_.fast_ahead : in_bad_going(base.at) ? terms_.slow_ahead_bad : terms_.slow_ahead;
}

/// Exact up to the shore's width, and only known to be more beyond that.
Length Placing::from_waterway(const Base& base) const {
  Length least(infinity);
  const double near = base.half_front + base.half_depth + terms_.shore.value;
  for (const Polyline* outline : waterways_) {
    const Point* last = &outline->back();
    for (const Point& next : *outline) {
      const Segment bank{*last, next};
      last = &next;
      if (base.at.x - near > std::max(bank.a.x, bank.b.x) ||
          base.at.x + near < std::min(bank.a.x, bank.b.x) ||
          base.at.y - near > std::max(bank.a.y, bank.b.y) || base.at.y + near < std::min(bank.a.y, bank.b.y))
        continue;
      least = std::min(least, distance_to(base, next));
      for (const Point corner : base.corners()) least = std::min(least, Length(bank.distance_to(corner)));
    }
  }
  return least;
}

Verdict Placing::deploying(Point point, std::optional<Bearing> facing) const {
  Verdict verdict{snapped(point, facing, forward_)};
  if (const auto obstacle = obstruction(verdict.base)) verdict.objections.push_back(*obstacle);
  if (!within(advance_of(verdict.base), zone_depth_)) {
    verdict.objections.push_back(fmt::format("{} would reach {} from its own edge, and the limit is {}",
                                             unit_.name, situation_.describe(advance_of(verdict.base)),
                                             situation_.describe(zone_depth_)));
  }
  return verdict;
}

bool Placing::enter_by_a_friend(Verdict& verdict, std::string& hindrance) const {
  const Base& base = verdict.base;
  for (const Base& other : friends_) {
    const Point off{base.at.x - other.at.x, base.at.y - other.at.y};
    const bool behind = std::abs(dot(off, other.right)) <= other.half_front && dot(off, other.ahead) < 0 &&
                        dot(off, onwards_) <= 0;
    if (!behind && !side_by_side(base, other, terms_.contact)) continue;
    if (has_appeared(situation_, *other.unit)) {
      hindrance = other.unit->name + " has only just come out";
    } else if (touches_any(other, enemies_, terms_.contact)) {
      hindrance = other.unit->name + " is in close combat";
    } else {
      verdict.entrance = Entrance::by_a_friend;
      verdict.how = (behind ? "behind " : "beside ") + other.unit->name;
      return true;
    }
  }
  return false;
}

bool Placing::enter_for_pips(Verdict& verdict, std::string& hindrance) const {
  const Base& base = verdict.base;
  const std::vector<Arrival>& arrivals = bound_in(situation_).arrivals;
  const auto fellow = [&](Entrance entrance) -> const Unit* {
    for (const Arrival& arrival : arrivals) {
      const auto other = std::ranges::find(friends_, &situation_.unit(arrival.unit), &Base::unit);
      if (arrival.entrance != entrance || other == friends_.end()) continue;
      const bool beside = side_by_side(base, *other, terms_.contact);
      const bool level = std::abs((advance_of(base) - advance_of(*other)).value) <= terms_.contact.value;
      if (entrance == Entrance::ahead ? beside && level : beside || in_column(base, *other, terms_.contact))
        return other->unit;
    }
    return nullptr;
  };
  const auto enter = [&](Entrance entrance, const Unit* with, const std::string& how) {
    verdict.entrance = entrance;
    verdict.cost = with != nullptr ? 0 : terms_.cost;
    verdict.how = with != nullptr ? "in one group with " + with->name : how;
    return true;
  };
  const Unit* boat = fellow(Entrance::landing);
  const bool has_boats = std::ranges::count(arrivals, Entrance::landing, &Arrival::entrance) < terms_.landing;
  const Length lead = advance_of(base) - front_line_;
  if (within(lead, ahead_allowed(base))) {
    const Unit* with = fellow(Entrance::ahead);
    if (with != nullptr || boat == nullptr || !has_boats) {
      return enter(Entrance::ahead, with,
                   lead > terms_.contact ? situation_.describe(lead) + " ahead" : "apart from its friends");
    }
  }
  if (boat == nullptr && !within(from_waterway(base), terms_.shore)) return false;
  if (has_boats) return enter(Entrance::landing, boat, "from the waterway");
  hindrance = fmt::format("no more than {} may land in a bound", terms_.landing);
  return false;
}

/// Looks twice as far as counts, so that a refusal can give the measurement.
std::optional<Length> Placing::going_behind(Point front, Point back) const {
  AreaKinds kinds = 0;
  for (const AreaKind kind : terms_.bad_going) kinds |= bit_of(kind);
  const Length far = terms_.surprise * 2;
  for (const auto& part : situation_.terrain().areas().parts_of({front, front + back * far.value}, kinds)) {
    if (part.kinds != 0) return far * part.span.from;
  }
  return std::nullopt;
}

/// A crest is where the ground begins to fall, and it must hide what lies behind from each of the enemies.
std::optional<Length> Placing::crest_behind(Point front, Point back,
                                            const std::vector<const Base*>& enemies) const {
  constexpr int steps = 30;
  const auto place = [&](int step) {
    return on_the_map(situation_.map(), front + back * (terms_.surprise.value * step / steps));
  };
  const HeightGrid& heights = situation_.map().heights;
  int crest = 0;
  for (Height last = height_at(heights, front); crest <= 2 * steps; ++crest) {
    const Height next = height_at(heights, place(crest + 1));
    if (next < last - Height(0.001)) break;
    last = next;
  }
  if (crest > 2 * steps) return std::nullopt;
  Optics bare = situation_.figures().optics;
  bare.wood = bare.village = {};
  for (const int beyond : {steps / 3, 2 * steps / 3, steps}) {
    const auto sees = [&](const Base* enemy) {
      return in_line_of_sight(situation_.terrain(), bare, enemy->at, place(crest + beyond));
    };
    if (std::ranges::none_of(enemies, sees)) return terms_.surprise * crest / steps;
  }
  return std::nullopt;
}

void Placing::keep_from_enemy(Verdict& verdict) const {
  const Base& base = verdict.base;
  std::vector<const Base*> near;
  for (const Base& enemy : enemies_) {
    if (may_be_within(base, enemy, terms_.from_enemy) && !within(terms_.from_enemy, gap(base, enemy)))
      near.push_back(&enemy);
  }
  if (near.empty()) return;
  std::pair<Length, std::string> cover{Length(in_bad_going(base.at) ? 0 : infinity), "bad going"};
  // It comes from its own rear, or from its side's.
  for (const Point way : base.ahead == onwards_ ? Polyline{onwards_} : Polyline{base.ahead, onwards_}) {
    const Point front = base.at + way * base.reach(way);
    if (const auto going = going_behind(front, way * -1); going && *going < cover.first)
      cover = {*going, "bad going"};
    if (within(cover.first, terms_.surprise)) break;
    if (const auto crest = crest_behind(front, way * -1, near); crest && *crest < cover.first)
      cover = {*crest, "a crest"};
  }
  if (within(cover.first, terms_.surprise)) {
    verdict.surprise = cover.second == "a crest" ? "over a crest" : "out of bad going";
    return;
  }
  const Base& nearest = *std::ranges::min(near, {}, [&](const Base* enemy) { return gap(base, *enemy); });
  verdict.objections.push_back(fmt::format(
      "{} would be {} from {} and must keep {} away, since {}", unit_.name,
      situation_.describe(gap(base, nearest)), nearest.unit->name, situation_.describe(terms_.from_enemy),
      std::isinf(cover.first.value) ? fmt::format("no bad going or crest that hid it lies within {} behind",
                                                  situation_.describe(terms_.surprise))
                                    : fmt::format("it is {} ahead of {} and a surprise attack reaches {}",
                                                  situation_.describe(cover.first), cover.second,
                                                  situation_.describe(terms_.surprise))));
}

Verdict Placing::appearing(Point point, std::optional<Bearing> facing) const {
  Verdict verdict{snapped(point, facing, forward_)};
  const Base& base = verdict.base;
  if (const auto obstacle = obstruction(base)) verdict.objections.push_back(*obstacle);
  std::string hindrance;
  if (!enter_by_a_friend(verdict, hindrance) && !enter_for_pips(verdict, hindrance)) {
    verdict.cost = terms_.cost;
    verdict.how = situation_.describe(advance_of(base) - front_line_) + " ahead";
    const char* troops = fast_                   ? "fast troops"
                         : in_bad_going(base.at) ? "slow troops in bad or rough going"
                                                 : "slow troops in good going";
    verdict.objections.push_back(fmt::format(
        "{} would be {} of its visible friends, and {} may be {}{}", unit_.name, verdict.how, troops,
        situation_.describe(ahead_allowed(base)), hindrance.empty() ? "" : " (" + hindrance + ")"));
  }
  keep_from_enemy(verdict);
  if (const int left = bound_in(situation_).pips; verdict.cost > left) {
    verdict.objections.push_back(fmt::format("that costs {} with {} left{}", price(verdict.cost), left,
                                             hindrance.empty() ? "" : " (" + hindrance + ")"));
  }
  return verdict;
}

Shading Placing::ground_to_deploy() const {
  const auto legal = [&](Point point) {
    const Base base = snapped(point, std::nullopt, forward_);
    return within(advance_of(base), zone_depth_) && !obstruction(base);
  };
  return {mask_where(situation_.map(), legal),
          fmt::format("within {} of its own edge, free", situation_.describe(zone_depth_))};
}

Shading Placing::ground_to_appear() const {
  const int left = bound_in(situation_).pips;
  const auto legal = [&](Point point) {
    Verdict verdict{snapped(point, std::nullopt, forward_)};
    std::string hindrance;
    if (!enter_by_a_friend(verdict, hindrance) && !enter_for_pips(verdict, hindrance)) return false;
    if (verdict.cost > left || obstruction(verdict.base)) return false;
    keep_from_enemy(verdict);
    return verdict.objections.empty();
  };
  return {mask_where(situation_.map(), legal),
          fmt::format("free behind or beside a friend, and elsewhere {} a group ({} left)",
                      price(terms_.cost), left)};
}

std::vector<Mark> Placing::limits() const {
  const Map& map = situation_.map();
  std::vector<Mark> marks;
  const auto add = [&](Length advance, const std::string& text) {
    if (advance >= table_depth_ || advance <= Length()) return;
    const double level = (onwards_.x + onwards_.y < 0 ? table_depth_ - advance : advance).value;
    marks.push_back({.shape = MarkShape::line,
                     .points = onwards_.x == 0 ? Polyline{{0, level}, {map.width.value, level}}
                                               : Polyline{{level, 0}, {level, map.height.value}},
                     .text = text,
                     .livery = situation_.livery_of(unit_.side),
                     .tentative = true});
  };
  if (bound_in(situation_).stage == Stage::deploying) {
    add(zone_depth_, "limit of deployment");
  } else {
    add(front_line_ + terms_.slow_ahead, "slow troops, " + price(terms_.cost));
    add(front_line_ + terms_.fast_ahead, "fast troops, " + price(terms_.cost));
  }
  return marks;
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
