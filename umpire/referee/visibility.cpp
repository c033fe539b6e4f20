#include "umpire/referee/visibility.hpp"

#include "umpire/referee/rule.hpp"

namespace kriegsspiel {

std::optional<bool> shown_by_rules(const Situation& situation, const Unit& unit) {
  std::optional<bool> shown;
  for (const auto& rule : situation.setting().rules) {
    if (const std::optional<bool> says = rule->shows(situation, unit)) shown = shown.value_or(true) && *says;
  }
  return shown;
}

Ranges ranges_now(const Situation& situation) {
  const double share = situation.figures().weather.at(situation.weather());
  Ranges ranges = situation.figures().ranges;
  for (const auto range : {&Ranges::noticed, &Ranges::arm, &Ranges::strength})
    ranges.*range = ranges.*range * share;
  return ranges;
}

bool is_concealed(const Situation& situation, const Unit& unit) {
  return !unit.moved && !unit.fired && situation.in_cover(unit.at);
}

bool has_eyes(const Situation& situation, const Unit& unit) {
  return !unit.off_map && !situation.is_false(unit) && !situation.kind_of(unit).fixed;
}

Visibility visibility(const Situation& situation, const Unit& observer, const Unit& target) {
  if (!situation.world().all<SightRuled>().empty()) {
    if (const auto* ruled = situation.world().find<SightRuled>(sight_key(observer.id, target.id))) {
      return ruled->sees ? Visibility::forced : Visibility::forbidden;
    }
  }
  std::optional<bool> by_rules;
  for (const auto& rule : situation.setting().rules) {
    if (observer.side == target.side) break;
    if (!rule->judges_pairs()) continue;
    if (const std::optional<bool> says = rule->spots(situation, observer, target))
      by_rules = by_rules.value_or(true) && *says;
  }
  if (by_rules) return *by_rules ? Visibility::spotted : Visibility::hidden;
  return visibility_by_ground(situation, observer, target);
}

Visibility visibility_by_ground(const Situation& situation, const Unit& observer, const Unit& target) {
  const Ranges ranges = ranges_now(situation);
  const Length range = distance(observer.at, target.at);
  if (target.off_map || !within(range, ranges.noticed)) return Visibility::too_far;
  if (!has_eyes(situation, observer)) return Visibility::eyeless;
  if (!within(range, ranges.concealed) && is_concealed(situation, target)) return Visibility::concealed;
  const bool clear =
      in_line_of_sight(situation.terrain(), situation.figures().optics, observer.at, target.at);
  return clear ? Visibility::seen : Visibility::blocked;
}

bool sees(const Situation& situation, const Unit& observer, const Unit& target) {
  const Visibility verdict = visibility(situation, observer, target);
  return verdict == Visibility::seen || verdict == Visibility::forced || verdict == Visibility::spotted;
}

bool would_notice(const Situation& situation, Point eye, Point place, Length range) {
  const Length apart = distance(eye, place);
  return within(apart, range) &&
         (within(apart, situation.figures().ranges.concealed) || !situation.in_cover(place)) &&
         in_line_of_sight(situation.terrain(), situation.figures().optics, eye, place);
}

}  // namespace kriegsspiel
