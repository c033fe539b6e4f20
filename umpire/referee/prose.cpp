#include "umpire/referee/prose.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <cmath>

#include "displays/picture/silhouette.hpp"
#include "maps/ground/gazetteer.hpp"
#include "maps/text/language.hpp"
#include "maps/text/numerals.hpp"
#include "maps/text/words.hpp"

namespace kriegsspiel {
namespace {

/// Troops of one arm are counted once any of them has been near enough to judge.
std::string arm_phrase(const Kind& kind, const std::vector<const Sighting*>& troops) {
  double blocks = 0;
  bool judged = false;
  for (const Sighting* each : troops) {
    if (each->kind != kind.id || !each->look.empty()) continue;
    blocks += blocks_in(each->size);
    judged = judged || !each->size.empty();
  }
  if (blocks == 0) return "";
  if (!judged || kind.body.empty()) return kind.seen_as;
  const double bodies = blocks / kind.blocks_in_body;
  if (bodies < 0.75) return tr("about half a {}", kind.body);
  const long whole = std::lround(bodies);
  return whole == 1 ? tr("about a {}", kind.body)
                    : tr_in("number and bodies of troops", "about {} {}", number_word(whole), kind.bodies);
}

std::string motion_phrase(const Map& map, std::optional<Bearing> heading) {
  const bool at_sea = map.look() == Look::sea;
  if (!heading) return at_sea ? tr_in("enemy ships", "stopped") : tr_in("enemy troops", "halted");
  return at_sea ? tr_in("compass point", "steering {}", compass_word(*heading))
                : tr_in("compass point", "marching {}", compass_word(*heading));
}

std::string body_sentence(const Situation& situation, const std::vector<const Sighting*>& troops) {
  std::vector<std::string> arms;
  for (const Kind& kind : situation.figures().kinds) {
    if (std::string phrase = arm_phrase(kind, troops); !phrase.empty()) arms.push_back(std::move(phrase));
  }
  Point centre;
  Point drift;
  for (const Sighting* each : troops) {
    centre = {centre.x + each->at.x / static_cast<double>(troops.size()),
              centre.y + each->at.y / static_cast<double>(troops.size())};
    if (each->heading) drift = moved(drift, *each->heading, Length(1));
  }
  int unopened = 0;
  for (const Sighting* each : troops) {
    if (!each->holds.empty()) arms.push_back(tr("a force of {}", as_read(each->holds)));
    if (!each->look.empty() && each->holds.empty()) ++unopened;
  }
  if (unopened > 0)
    arms.push_back(unopened == 1 ? tr("a force of unknown strength")
                                 : tr("{} forces of unknown strength", number_word(unopened)));
  if (std::ranges::any_of(troops,
                          [](const Sighting* each) { return each->kind.empty() && each->look.empty(); })) {
    arms.emplace_back(arms.empty() ? tr("troops, too far off to tell their arm") : tr("more troops behind"));
  }
  const std::optional<Bearing> heading = drift == Point{} ? std::nullopt : std::optional(bearing({}, drift));
  const std::string motion = motion_phrase(situation.map(), heading);
  return capitalised(fmt::format("{}, {}, {}.", listed(arms, "and"), motion, situation.whereabouts(centre)));
}

}  // namespace

std::vector<std::string> enemy_sentences(const Situation& situation, const std::vector<Sighting>& enemies) {
  const auto together = [&](std::size_t a, std::size_t b) {
    return enemies[a].side == enemies[b].side &&
           within(distance(enemies[a].at, enemies[b].at), situation.figures().together);
  };
  std::vector<std::string> sentences;
  for (const std::vector<std::size_t>& body : chained(enemies.size(), together)) {
    std::vector<const Sighting*> troops;
    for (const std::size_t index : body) troops.push_back(&enemies[index]);
    sentences.push_back(body_sentence(situation, troops));
  }
  return sentences;
}

std::vector<std::string> gunfire_sentences(const std::vector<Gunfire>& heard) {
  std::vector<std::string> directions;
  for (const Gunfire& gunfire : heard) {
    const std::string direction = compass_word(gunfire.bearing);
    if (std::ranges::count(directions, direction) == 0) directions.push_back(direction);
  }
  if (directions.empty()) return {};
  return {tr("Guns heard to the {}.", listed(directions, "and"))};
}

Locality locality_of(const Situation& situation, Point point) {
  // A name would tell an explorer what he has not seen; and which names were used, his enemy what he has.
  return situation.setting().grounds ? square_locality(situation.map(), point)
                                     : locality_of(situation.map(), point);
}

std::string spot_phrase(const Situation& situation, Point point) {
  const Locality locality = locality_of(situation, point);
  return locality.name.empty() ? tr_in("object of via or reaches", "a point {}", locality.where)
                               : locality.name;
}

std::string to_phrase(const Situation& situation, Point point) {
  const Locality locality = locality_of(situation, point);
  return locality.name.empty() ? tr("to a point {}", locality.where) : tr_in("place", "to {}", locality.name);
}

std::string joined(const std::vector<std::string>& sentences) {
  std::string text;
  for (auto each = sentences.begin(); each != sentences.end(); ++each) {
    if (!each->empty() && std::find(sentences.begin(), each, *each) == each)
      text += (text.empty() ? "" : " ") + *each;
  }
  return text;
}

}  // namespace kriegsspiel
