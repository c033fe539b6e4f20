#include <fmt/core.h>

#include <algorithm>

#include "maps/text/language.hpp"
#include "maps/text/words.hpp"
#include "umpire/referee/forms.hpp"
#include "umpire/referee/orders/tasking.hpp"
#include "umpire/referee/tasks.hpp"

namespace kriegsspiel {
namespace {

const Knowledge& knowledge_behind(const Situation& situation, const UnitId& unit) {
  return situation.world().get<Knowledge>(situation.seat_of(unit));
}

bool is_of(const Situation& situation, const Sighting& sighting, const UnitId& enemy) {
  const Unit* subject = situation.world().find<Unit>(sighting.subject);
  return subject != nullptr && (subject->id == enemy || subject->blind == enemy ||
                                std::ranges::count(situation.formations_of(subject->id), enemy) > 0);
}

std::vector<Offer> contacts_on_offer(const Situation& situation, const Wording& wording) {
  const UnitId unit = unit_on_form(wording);
  if (situation.world().find<Unit>(unit) == nullptr && situation.world().find<Formation>(unit) == nullptr)
    return {};
  std::vector<Offer> offers;
  for (const Belief& belief : knowledge_behind(situation, unit).contacts) {
    if (belief.found_gone || belief.label.empty()) continue;
    const Sighting& seen = belief.sighting;
    offers.push_back(
        {belief.label,
         fmt::format("{}: {} {}, {}", belief.label,
                     seen.kind.empty() ? tr("troops") : situation.figures().kind(seen.kind).seen_as,
                     situation.whereabouts(seen.at), situation.when(seen.seen))});
  }
  return offers;
}

void require_one_enemy(const Situation& situation, const Call& call) {
  if (call.has("enemy") && call.has("contact"))
    throw Refused{tr("the enemy is named twice; give his id or his contact, not both")};
  if (!call.has("enemy") && !call.has("contact") && !call.has("near"))
    throw Refused{
        tr("\"{}\" lacks its enemy; write: {}", call.command->spec.name, usage(call.command->spec))};
  enemies_in(situation, call);
}

}  // namespace

Parameter enemy_parameter(std::string keyword, bool optional) {
  return {.name = "enemy",
          .type = ParameterType::unit,
          .keyword = std::move(keyword),
          .prompt = tr("Which enemy?"),
          .optional = optional};
}

Parameter contact_parameter() {
  return {.name = "contact",
          .keyword = "contact",
          .prompt = tr("Or his commander's contact"),
          .optional = true,
          .offers = contacts_on_offer};
}

std::vector<Parameter> quarry_parameters() {
  return {enemy_parameter("", true),
          contact_parameter(),
          {"near", ParameterType::point, "near", tr("Look for him near"), true},
          {"if-seen", ParameterType::flag, "if-seen", tr("Only if he is in sight"), true}};
}

Blocks enemies_in(const Situation& situation, const Call& call) {
  const std::optional<UnitId> enemy = call.maybe<UnitId>("enemy");
  if (!enemy) return {};
  if (situation.side_of(*enemy) == situation.side_of(call.get<UnitId>("unit"))) {
    throw Refused{tr("\"{}\" is of the same side; name an enemy", enemy->text)};
  }
  return situation.acting_for(*enemy);
}

std::optional<Point> believed_place(const Situation& situation, const Call& call) {
  if (call.has("near")) return call.get<Point>("near");
  const auto& unit = call.get<UnitId>("unit");
  const std::optional<std::string> label = call.maybe<std::string>("contact");
  const std::optional<UnitId> enemy = call.maybe<UnitId>("enemy");
  const Sighting* newest = nullptr;
  std::vector<std::string> labels;
  for (const Belief& belief : knowledge_behind(situation, unit).contacts) {
    if (!belief.label.empty()) labels.push_back(belief.label);
    const bool is_him =
        label ? same_word(belief.label, *label) : enemy && is_of(situation, belief.sighting, *enemy);
    if (is_him && (newest == nullptr || belief.sighting.seen > newest->seen)) newest = &belief.sighting;
  }
  if (label && newest == nullptr) {
    throw Refused{tr("the commander of {} has no contact \"{}\"; {}", situation.name_of(unit), *label,
                     labels.empty() ? tr("he knows of no enemy yet") : suggestion(*label, labels))};
  }
  return newest != nullptr ? std::optional(newest->at) : std::nullopt;
}

std::optional<Point> pin_enemy(const Situation& situation, Call& call) {
  const std::optional<Point> near = believed_place(situation, call);
  if (!near) return near;
  call.wording.erase("contact");
  call.wording["near"] = {as_subject(*near)};
  call.arguments["near"] = {*near};
  return near;
}

std::string write_enemy(const Situation& situation, Call& call) {
  require_one_enemy(situation, call);
  const std::optional<Point> near = pin_enemy(situation, call);
  // An order must not lead troops to an enemy whom nobody has found.
  if (!near) call.wording["if-seen"] = {"yes"};
  return near ? tr_in("object of attack", "the enemy {}", situation.whereabouts(*near))
              : tr("the enemy, if you see him");
}

Quarry quarry_of(const Situation& situation, const Call& call) {
  require_one_enemy(situation, call);
  Quarry quarry{enemies_in(situation, call),
                call.has("contact") ? believed_place(situation, call) : call.maybe<Point>("near")};
  quarry.name = call.has("enemy")
                    ? situation.name_of(call.get<UnitId>("enemy"))
                    : tr_in("object of attack", "the enemy {}", situation.whereabouts(*quarry.near));
  if (call.has("if-seen") && !quarry.near) {
    const Blocks seen = seen_by(situation, call.blocks);
    std::erase_if(quarry.blocks, [&](const Unit* enemy) { return std::ranges::count(seen, enemy) == 0; });
    if (quarry.blocks.empty()) {
      throw Refused{tr("{} does not see {}; say with \"near\" where to look for him",
                       situation.name_of(call.blocks), quarry.name),
                    tr("We see no such enemy.")};
    }
    quarry.near = nearest_to(call.blocks.front()->at, quarry.blocks)->at;
  }
  if (!quarry.near && quarry.blocks.empty())
    throw Refused{tr("{} is destroyed; choose another enemy", quarry.name)};
  return quarry;
}

}  // namespace kriegsspiel
