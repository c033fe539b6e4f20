#include "umpire/referee/prose.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <cmath>

#include "maps/ground/gazetteer.hpp"
#include "maps/text/words.hpp"

namespace kriegsspiel {
namespace {

std::string in_words(long number) {
  constexpr std::array words{"no",    "one",   "two",  "three", "four",   "five",  "six",
                             "seven", "eight", "nine", "ten",   "eleven", "twelve"};
  return number < std::ssize(words) ? words.at(static_cast<std::size_t>(number)) : std::to_string(number);
}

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
  if (bodies < 0.75) return "about half a " + kind.body;
  const long whole = std::lround(bodies);
  return whole == 1 ? "about a " + kind.body : fmt::format("about {} {}", in_words(whole), kind.bodies);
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
    if (!each->holds.empty()) arms.push_back("a force of " + each->holds);
    if (!each->look.empty() && each->holds.empty()) ++unopened;
  }
  if (unopened > 0)
    arms.push_back(unopened == 1 ? "a force of unknown strength"
                                 : in_words(unopened) + " forces of unknown strength");
  if (std::ranges::any_of(troops,
                          [](const Sighting* each) { return each->kind.empty() && each->look.empty(); })) {
    arms.emplace_back(arms.empty() ? "troops, too far off to tell their arm" : "more troops behind");
  }
  const bool at_sea = situation.map().look() == Look::sea;
  const std::string motion = drift == Point{} ? (at_sea ? "stopped" : "halted")
                                              : fmt::format("{} {}", at_sea ? "steering" : "marching",
                                                            compass_word(bearing({}, drift)));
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
    const std::string direction(compass_word(gunfire.bearing));
    if (std::ranges::count(directions, direction) == 0) directions.push_back(direction);
  }
  if (directions.empty()) return {};
  return {fmt::format("Guns heard to the {}.", listed(directions, "and"))};
}

std::string to_phrase(const Situation& situation, Point point) {
  const std::string where = situation.whereabouts(point);
  return where.starts_with("at ") ? "to " + where.substr(3) : "to a point " + where;
}

std::string counted(int number, const std::string& one, const std::string& many) {
  return fmt::format("{} {}", number, number == 1 ? one : many);
}

std::string capitalised(std::string text) {
  if (!text.empty() && text[0] >= 'a' && text[0] <= 'z') text[0] = static_cast<char>(text[0] - 'a' + 'A');
  return text;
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
