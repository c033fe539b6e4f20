#include "umpire/hand/cues.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "maps/text/language.hpp"
#include "maps/text/words.hpp"
#include "umpire/hand/wording.hpp"
#include "umpire/referee/prose.hpp"
#include "umpire/referee/tasks.hpp"

namespace kriegsspiel::hand {
namespace {

const std::vector<std::string> happening_names{"sights", "reaches", "fights", "beaten", "destroyed", "down"};

bool is_force(const Situation& situation, const std::string& id) {
  return situation.world().find<Unit>(UnitId(id)) != nullptr ||
         situation.world().find<Formation>(UnitId(id)) != nullptr;
}

std::string troops_named(const Situation& situation, const std::string& word) {
  const std::optional<SideId> side = side_called(situation, word);
  if (side && !is_force(situation, word)) return side->text;
  return std::get<UnitId>(read_as(situation, ParameterType::unit, word)).text;
}

SideId side_of(const Situation& situation, const std::string& troops) {
  return is_force(situation, troops) ? situation.side_of(UnitId(troops)) : SideId(troops);
}

/// Destroyed ones too. There are none of troops that have yet to be added.
Blocks roster_of(const Situation& situation, const std::string& troops) {
  if (is_force(situation, troops)) return situation.roster_of(UnitId(troops));
  Blocks blocks = situation.roster();
  std::erase_if(blocks, [&](const Unit* block) { return block->side.text != troops; });
  return blocks;
}

std::string name_of(const Situation& situation, const std::string& troops) {
  if (is_force(situation, troops)) return situation.name_of(UnitId(troops));
  const std::optional<SideId> side = side_called(situation, troops);
  return side ? situation.name_of(*side) : troops;
}

bool bears_any(const Situation& situation, const Unit* bearer, const Blocks& blocks) {
  return std::ranges::any_of(blocks, [&](const Unit* block) {
    return block == bearer || (block->alive() && &situation.bearer_of(*block) == bearer);
  });
}

bool passes(Referee& referee, const Unit& block, const Cue& cue) {
  const auto track = referee.happenings().tracks.find(block.id);
  return within(distance(block.at, cue.place), cue.within) ||
         (track != referee.happenings().tracks.end() &&
          within(distance_to(track->second, cue.place), cue.within));
}

std::vector<Offer> offer_subjects(const Situation& situation, const Wording& wording) {
  std::vector<Offer> all = offer_sides(situation, wording);
  for (Offer& side : all) side.label = tr("Any of {}", side.label);
  std::ranges::move(offer_troops(situation, wording), std::back_inserter(all));
  for (const Crossing& crossing : situation.map().crossings) {
    if (crossing.kind == CrossingKind::bridge && !crossing.id.empty())
      all.push_back({crossing.id.text, capitalised(bridge_phrase(situation, crossing.id))});
  }
  return all;
}

std::vector<Offer> offer_objects(const Situation& situation, const Wording& wording) {
  const std::string happening = wording.contains("happening") ? wording.at("happening").front() : "";
  std::vector<Offer> all;
  if (same_word(happening, "reaches")) {
    for (const Place& place : situation.map().places) all.push_back({place.id.text, place.name});
    for (const Crossing& crossing : situation.map().crossings) {
      if (!crossing.name.empty()) all.push_back({crossing.id.text, crossing.name});
    }
  } else if (same_word(happening, "sights") || same_word(happening, "fights")) {
    all = offer_sides(situation, wording);
    std::ranges::move(offer_troops(situation, wording), std::back_inserter(all));
  }
  return all;
}

}  // namespace

std::vector<Parameter> cue_parameters() {
  return {
      {.name = "subject", .prompt = tr("Who, or which bridge?"), .offers = offer_subjects},
      {"happening", ParameterType::choice, "", tr("What happens?"), false, false, happening_names},
      {.name = "object", .prompt = tr("Which enemy or place?"), .optional = true, .offers = offer_objects},
      {"length", ParameterType::length, "within", tr("How near the place?"), true}};
}

Cue cue_of(const Situation& situation, const Call& call) {
  const auto& verb = call.get<std::string>("happening");
  const auto& subject = call.get<std::string>("subject");
  const std::optional<std::string> object = call.maybe<std::string>("object");
  Cue cue{.happening =
              static_cast<Happening>(std::ranges::find(happening_names, verb) - happening_names.begin())};
  cue.subject = cue.happening == Happening::down
                    ? std::get<CrossingId>(read_as(situation, ParameterType::bridge, subject)).text
                    : troops_named(situation, subject);
  if (cue.happening == Happening::reaches) {
    if (!object) throw Refused{tr("\"reaches\" lacks its place; write: {} reaches POINT", subject)};
    cue.place = std::get<Point>(read_as(situation, ParameterType::point, *object));
    cue.within = call.maybe<Length>("length").value_or(situation.figures().arrival);
    return cue;
  }
  if (call.has("length"))
    throw Refused{tr(R"("within" goes with "reaches", not with "{}"; leave it out)", verb)};
  if (!object) return cue;
  if (cue.happening != Happening::sights && cue.happening != Happening::fights)
    throw Refused{tr("{} does not belong after \"{}\"; leave it out", in_quotes(*object), verb)};
  cue.enemy = troops_named(situation, *object);
  if (side_of(situation, cue.enemy) == side_of(situation, cue.subject))
    throw Refused{tr("{} is of the same side; name an enemy", in_quotes(*object))};
  return cue;
}

bool has_come(Referee& referee, const Cue& cue) {
  if (cue.happening == Happening::down) return referee.world().get<BridgeState>(CrossingId(cue.subject)).down;
  const Blocks all = roster_of(referee, cue.subject);
  const Blocks living = referee.blocks_of(ids_of(all));
  const Blocks enemies = cue.enemy.empty() ? referee.roster() : roster_of(referee, cue.enemy);
  const auto is_enemy = [&](const Unit* block) { return bears_any(referee, block, enemies); };
  const auto fights = [&](const Touch& touch) {
    const auto is_troops = [&](const Unit* block) {
      return !referee.kind_of(*block).fixed && !referee.is_false(*block);
    };
    return is_troops(touch.one) && is_troops(touch.other) &&
           ((bears_any(referee, touch.one, all) && is_enemy(touch.other)) ||
            (bears_any(referee, touch.other, all) && is_enemy(touch.one)));
  };
  switch (cue.happening) {
    case Happening::sights:
      return std::ranges::any_of(seen_by(referee, referee.bearers_of(living)), is_enemy);
    case Happening::reaches:
      return std::ranges::any_of(referee.bearers_of(living),
                                 [&](const Unit* block) { return passes(referee, *block, cue); });
    case Happening::fights:
      return std::ranges::any_of(referee.happenings().touches, fights) ||
             (cue.enemy.empty() && std::ranges::any_of(living, &Unit::fired));
    case Happening::beaten:
      return std::ranges::any_of(all, [&](const Unit* block) { return block->state != UnitState::ready; });
    default:
      return !all.empty() && living.empty();
  }
}

std::string cue_phrase(const Situation& situation, const Cue& cue) {
  if (cue.happening == Happening::down)
    return tr_in("after when", "{} is down", bridge_phrase(situation, CrossingId(cue.subject)));
  const std::string who = name_of(situation, cue.subject);
  const std::string enemy =
      cue.enemy.empty() ? tr_in("after when", "the enemy") : name_of(situation, cue.enemy);
  switch (cue.happening) {
    case Happening::sights:
      return tr_in("after when", "{} sights {}", who, enemy);
    case Happening::reaches:
      return tr_in("after when", "{} reaches {}", who, spot_phrase(situation, cue.place));
    case Happening::fights:
      return tr_in("after when", "{} fights {}", who, enemy);
    case Happening::beaten:
      return tr_in("after when", "{} is beaten", who);
    default:
      return tr_in("after when", "{} is destroyed", who);
  }
}

}  // namespace kriegsspiel::hand
