#include <algorithm>

#include "maps/text/language.hpp"
#include "umpire/game/survey.hpp"
#include "umpire/referee/rule.hpp"
#include "umpire/referee/sighting.hpp"

namespace kriegsspiel {
namespace {

Blocks blocks_or_wreck(const Situation& situation, const UnitId& id) {
  const Unit* unit = situation.world().find<Unit>(id);
  return unit != nullptr ? Blocks{unit} : situation.blocks_of(id);
}

std::string obstruction_phrase(const Situation& situation, const Obstruction& obstruction) {
  const std::string where =
      tr("{} out, {}", situation.describe(obstruction.along), situation.whereabouts(obstruction.at));
  if (!obstruction.cover) return tr("the ground rises between them, {}", where);
  const std::string what = !obstruction.name.empty()              ? obstruction.name
                           : *obstruction.cover == AreaKind::wood ? tr("a wood")
                                                                  : tr("a village");
  return tr("{} blocks the line, {}; sight passes through only {} of wood or village", what, where,
            situation.describe(situation.figures().optics.through_cover));
}

std::string reason_for(const Situation& situation, const Unit& observer, const Unit& target,
                       const SightProfile& profile) {
  const Ranges ranges = ranges_now(situation);
  const Length range = distance(observer.at, target.at);
  switch (visibility(situation, observer, target)) {
    case Visibility::forced:
    case Visibility::forbidden:
      return tr("the umpire has ruled so");
    case Visibility::spotted:
      return tr("a rule of the scenario shows it");
    case Visibility::hidden:
      return tr("a rule of the scenario hides it");
    case Visibility::eyeless:
      return tr("it has no eyes of its own");
    case Visibility::too_far:
      return tr("troops are noticed only within {}", situation.describe(ranges.noticed));
    case Visibility::concealed:
      return tr("it lies still in cover, and is seen only from within {}",
                situation.describe(ranges.concealed));
    case Visibility::blocked:
      return obstruction_phrase(situation, profile.obstruction.value());
    case Visibility::seen:
      break;
  }
  return within(range, ranges.strength) ? tr("near enough to tell its arm and rough strength")
         : within(range, ranges.arm)    ? tr("near enough to tell its arm")
                                        : tr("too far to tell its arm");
}

}  // namespace

Mask view_of(const Game& game, const UnitId& unit) {
  const Situation& situation = game.situation();
  // Where a rule limits a march, its reach matters more than the view.
  for (const auto& rule : situation.setting().rules) {
    if (auto reach = rule->legal_ground(situation, "march", {{"unit", {unit.text}}})) return reach->mask;
  }
  Mask all;
  for (const Unit* block : situation.acting_for(unit)) {
    if (!has_eyes(situation, *block)) continue;
    Mask seen = field_of_view(situation.terrain(), situation.figures().optics, block->at,
                              ranges_now(situation).noticed);
    if (!all.empty()) std::ranges::transform(seen.cells, all.cells, seen.cells.begin(), std::bit_or<>());
    all = std::move(seen);
  }
  return all;
}

std::optional<Shading> shading_for(const Game& game, std::string_view command, std::string_view parameter,
                                   const Wording& wording) {
  for (const auto& rule : game.situation().setting().rules) {
    if (auto legal = rule->legal_ground(game.situation(), command, wording)) return legal;
  }
  for (const CommandSpec& spec : game.commands()) {
    for (const Parameter& each : spec.parameters) {
      if (spec.name != command || each.name != parameter || each.shaded.empty()) continue;
      return Shading{game.situation().terrain().mask_of(each.shaded), each.shading_means};
    }
  }
  return std::nullopt;
}

SightVerdict can_see(const Game& game, const UnitId& observer, const UnitId& target) {
  const Situation& situation = game.situation();
  // Of formations, the nearest pair that sees speaks for all, or else the nearest pair.
  std::vector<std::pair<const Unit*, const Unit*>> pairs;
  for (const Unit* one : blocks_or_wreck(situation, observer)) {
    for (const Unit* other : blocks_or_wreck(situation, target)) pairs.emplace_back(one, other);
  }
  if (pairs.empty()) return {.explanation = tr("No: one of them is destroyed.")};
  const auto [from, to] = std::ranges::min(pairs, {}, [&](const auto& pair) {
    return std::pair(!sees(situation, *pair.first, *pair.second), distance(pair.first->at, pair.second->at));
  });
  SightVerdict verdict{
      .sees = sees(situation, *from, *to),
      .from = from->at,
      .to = to->at,
      .profile = sight_profile(situation.terrain(), situation.figures().optics, from->at, to->at)};
  const std::string range = situation.describe(distance(from->at, to->at));
  const std::string reason = reason_for(situation, *from, *to, verdict.profile);
  verdict.explanation = verdict.sees
                            ? tr("{} sees {}, at {}: {}.", from->name, to->name, range, reason)
                            : tr("{} does not see {}, at {}: {}.", from->name, to->name, range, reason);
  return verdict;
}

}  // namespace kriegsspiel
