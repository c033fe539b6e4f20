#include "umpire/rules/morning-mist/placing.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "maps/ground/area_index.hpp"
#include "maps/ground/plane.hpp"
#include "maps/text/language.hpp"
#include "umpire/referee/blinds.hpp"
#include "umpire/referee/ways.hpp"

namespace kriegsspiel::morning_mist {
namespace {

using namespace plane;

/// A pond is none.
bool is_waterway(const Map& map, const Area& area) {
  return area.kind == AreaKind::water && std::ranges::any_of(area.outline, [&](Point point) {
           return point.x <= 0 || point.y <= 0 || point.x >= map.width.value || point.y >= map.height.value;
         });
}

}  // namespace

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
      return tr("{} would be {} over the table's edge", base.unit->name, situation_.describe(beyond));
    if (situation_.terrain().is_in(between(corner, base.at, 0.05), AreaKind::water))
      return tr("{} would stand in the water", base.unit->name);
  }
  for (const std::vector<Base>* bases : {&friends_, &enemies_}) {
    for (const Base& other : *bases) {
      if (overlap(base, other, terms_.contact))
        return tr("{} would stand on {}", base.unit->name, other.unit->name);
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
    verdict.objections.push_back(tr("{} would reach {} from its own edge, and the limit is {}", unit_.name,
                                    situation_.describe(advance_of(verdict.base)),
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
      hindrance = tr("{} has only just come out", other.unit->name);
    } else if (touches_any(other, enemies_, terms_.contact)) {
      hindrance = tr("{} is in close combat", other.unit->name);
    } else {
      verdict.entrance = Entrance::by_a_friend;
      verdict.how = behind ? tr("behind {}", other.unit->name) : tr("beside {}", other.unit->name);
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
    verdict.how = with != nullptr ? tr("in one group with {}", with->name) : how;
    return true;
  };
  const Unit* boat = fellow(Entrance::landing);
  const bool has_boats = std::ranges::count(arrivals, Entrance::landing, &Arrival::entrance) < terms_.landing;
  const Length lead = advance_of(base) - front_line_;
  if (within(lead, ahead_allowed(base))) {
    const Unit* with = fellow(Entrance::ahead);
    if (with != nullptr || boat == nullptr || !has_boats) {
      return enter(
          Entrance::ahead, with,
          lead > terms_.contact ? tr("{} ahead", situation_.describe(lead)) : tr("apart from its friends"));
    }
  }
  if (boat == nullptr && !within(from_waterway(base), terms_.shore)) return false;
  if (has_boats) return enter(Entrance::landing, boat, tr("from the waterway"));
  hindrance = tr("no more than {} may land in a bound", terms_.landing);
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
  Length cover(in_bad_going(base.at) ? 0 : infinity);
  bool is_crest = false;
  // It comes from its own rear, or from its side's.
  for (const Point way : base.ahead == onwards_ ? Polyline{onwards_} : Polyline{base.ahead, onwards_}) {
    const Point front = base.at + way * base.reach(way);
    if (const auto going = going_behind(front, way * -1); going && *going < cover) {
      cover = *going;
      is_crest = false;
    }
    if (within(cover, terms_.surprise)) break;
    if (const auto crest = crest_behind(front, way * -1, near); crest && *crest < cover) {
      cover = *crest;
      is_crest = true;
    }
  }
  if (within(cover, terms_.surprise)) {
    verdict.surprise = is_crest ? tr("over a crest") : tr("out of bad going");
    return;
  }
  const Base& nearest = *std::ranges::min(near, {}, [&](const Base* enemy) { return gap(base, *enemy); });
  const std::string reach = situation_.describe(terms_.surprise);
  const std::string cause = std::isinf(cover.value)
                                ? tr("no bad going or crest that hid it lies within {} behind", reach)
                            : is_crest ? tr("it is {} ahead of a crest and a surprise attack reaches {}",
                                            situation_.describe(cover), reach)
                                       : tr("it is {} ahead of bad going and a surprise attack reaches {}",
                                            situation_.describe(cover), reach);
  verdict.objections.push_back(tr("{} would be {} from {} and must keep {} away, since {}", unit_.name,
                                  situation_.describe(gap(base, nearest)), nearest.unit->name,
                                  situation_.describe(terms_.from_enemy), cause));
}

Verdict Placing::appearing(Point point, std::optional<Bearing> facing) const {
  Verdict verdict{snapped(point, facing, forward_)};
  const Base& base = verdict.base;
  if (const auto obstacle = obstruction(base)) verdict.objections.push_back(*obstacle);
  std::string hindrance;
  const auto hindered = [&](const std::string& objection) {
    return hindrance.empty() ? objection : fmt::format("{} ({})", objection, hindrance);
  };
  if (!enter_by_a_friend(verdict, hindrance) && !enter_for_pips(verdict, hindrance)) {
    verdict.cost = terms_.cost;
    const std::string lead = situation_.describe(advance_of(base) - front_line_);
    verdict.how = tr("{} ahead", lead);
    const std::string troops = fast_                   ? tr("fast troops")
                               : in_bad_going(base.at) ? tr("slow troops in bad or rough going")
                                                       : tr("slow troops in good going");
    verdict.objections.push_back(
        hindered(tr("{} would be {} ahead of its visible friends, and {} may be {}", unit_.name, lead, troops,
                    situation_.describe(ahead_allowed(base)))));
  }
  keep_from_enemy(verdict);
  if (const int left = bound_in(situation_).pips; verdict.cost > left) {
    verdict.objections.push_back(hindered(tr("that costs {} with {} left", price(verdict.cost), left)));
  }
  return verdict;
}

Shading Placing::ground_to_deploy() const {
  const auto legal = [&](Point point) {
    const Base base = snapped(point, std::nullopt, forward_);
    return within(advance_of(base), zone_depth_) && !obstruction(base);
  };
  return {mask_where(situation_.map(), legal),
          tr("within {} of its own edge, free", situation_.describe(zone_depth_))};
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
          tr("free behind or beside a friend, and elsewhere {} a group ({} left)", price(terms_.cost), left)};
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
    add(zone_depth_, tr("limit of deployment"));
  } else {
    add(front_line_ + terms_.slow_ahead, tr("slow troops, {}", price(terms_.cost)));
    add(front_line_ + terms_.fast_ahead, tr("fast troops, {}", price(terms_.cost)));
  }
  return marks;
}

}  // namespace kriegsspiel::morning_mist
