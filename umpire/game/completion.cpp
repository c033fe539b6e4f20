#include <algorithm>
#include <exception>
#include <set>

#include "maps/text/language.hpp"
#include "maps/text/words.hpp"
#include "umpire/game/survey.hpp"
#include "umpire/referee/command.hpp"

namespace kriegsspiel {
namespace {

void offer_units(const std::vector<RosterEntry>& entries, const std::string& side, std::vector<Offer>& all) {
  for (const RosterEntry& entry : entries) {
    all.push_back({entry.id.text, side + ": " + entry.name});
    offer_units(entry.members, side, all);
  }
}

void offer_roads(const Map& map, std::vector<Offer>& all) {
  all.push_back({"roads", tr("Roads all the way")});
  std::set<std::string> names;
  for (const Road& road : map.roads) {
    if (!road.name.empty()) names.insert(road.name);
  }
  for (const std::string& name : names) all.push_back({name, name});
}

/// The wording may be half typed, and name nothing that the game has.
std::vector<Offer> own_offers(const Situation& situation, const Parameter& parameter,
                              const Wording& wording) {
  try {
    return parameter.offers(situation, wording);
  } catch (const Refused&) {
    return {};
  } catch (const std::exception&) {
    return {};
  }
}

std::vector<std::string> values_for(const Game& game, const Parameter& parameter,
                                    const Wording& wording = {}) {
  std::vector<std::string> values;
  for (const Offer& offer : offers(game, parameter, wording)) values.push_back(offer.value);
  return values;
}

/// What could follow the words that come after a command's name.
std::vector<std::string> words_after(const Game& game, const CommandSpec& spec,
                                     const std::vector<std::string>& words) {
  const auto keyed = [&](const std::string& word) {
    return std::ranges::find_if(spec.parameters,
                                [&](const Parameter& each) { return same_word(each.keyword, word); });
  };
  if (!words.empty() && keyed(words.back()) != spec.parameters.end() &&
      keyed(words.back())->type != ParameterType::flag) {
    return values_for(game, *keyed(words.back()));
  }
  if (words.size() < spec.parameters.size()) {
    const Parameter& next = spec.parameters[words.size()];
    if (next.keyword.empty() && !next.optional) return values_for(game, next);
  }
  std::vector<std::string> keywords;
  for (const Parameter& each : spec.parameters) {
    const bool given =
        std::ranges::any_of(words, [&](const std::string& word) { return same_word(word, each.keyword); });
    if (!each.keyword.empty() && (each.repeats || !given)) keywords.push_back(each.keyword);
  }
  return keywords;
}

std::vector<std::string> next_words(const Game& game, std::vector<std::string> words) {
  const std::vector<CommandSpec> specs = game.commands();
  const auto order = std::ranges::find(specs, "order", &CommandSpec::name);
  const bool ordering = words.size() >= 2 && same_word(words.front(), "order") && order != specs.end();
  std::vector<std::string> names;
  if (ordering) {
    // The order's own keywords stand between the unit and the command.
    std::vector<Parameter> own = order->parameters;
    std::erase_if(own, [](const Parameter& each) { return each.keyword.empty(); });
    while (words.size() > 2) {
      const auto given =
          std::ranges::find_if(own, [&](const Parameter& each) { return same_word(each.keyword, words[2]); });
      if (given == own.end()) break;
      if (words.size() == 3) return values_for(game, *given, {{"unit", {words[1]}}});
      words.erase(words.begin() + 2, words.begin() + 4);
      own.erase(given);
    }
    for (const Parameter& each : own) names.push_back(each.keyword);
  }
  if (ordering && words.size() > 2) {
    words.erase(words.begin());
    std::swap(words[0], words[1]);
  } else if (ordering || words.empty() || (words.size() == 1 && same_word(words.front(), "help"))) {
    for (const CommandSpec& spec : specs) {
      if (!ordering || spec.for_unit) names.push_back(spec.name);
    }
    return names;
  } else if (words.size() == 1 && same_word(words.front(), "show")) {
    names = values_for(game, {.type = ParameterType::seat});
    names.emplace_back("truth");
    return names;
  }
  const auto spec = std::ranges::find_if(
      specs, [&](const CommandSpec& each) { return same_word(each.name, words.front()); });
  return spec == specs.end() ? std::vector<std::string>()
                             : words_after(game, *spec, {words.begin() + 1, words.end()});
}

std::optional<std::vector<Token>> tokens_so_far(const std::string& typed) {
  // A name that is still being typed has no closing quote yet.
  for (const std::string& line : {typed, typed + "\""}) {
    try {
      return tokens_of(line);
    } catch (const Refused&) {
      continue;
    }
  }
  return std::nullopt;
}

}  // namespace

std::vector<Offer> offers(const Game& game, const Parameter& parameter, const Wording& wording) {
  const Situation& situation = game.situation();
  if (parameter.offers) return own_offers(situation, parameter, wording);
  const ParameterType type = parameter.type;
  std::vector<Offer> all;
  for (const std::string& choice : parameter.choices) all.push_back({choice, choice});
  if (type == ParameterType::unit) {
    for (const SideRoster& side : orders_of_battle(game)) offer_units(side.members, side.name, all);
  }
  if (type == ParameterType::seat) {
    for (const SeatEntry& seat : situation.scenario().seats) all.push_back({seat.id.text, seat.name});
  }
  if (type == ParameterType::way) offer_roads(situation.map(), all);
  if (type == ParameterType::way || type == ParameterType::point) {
    for (const Place& place : situation.map().places) all.push_back({place.id.text, place.name});
  }
  for (const Crossing& crossing : situation.map().crossings) {
    const bool named_point =
        (type == ParameterType::way || type == ParameterType::point) && !crossing.name.empty();
    if (named_point || (type == ParameterType::bridge && crossing.kind == CrossingKind::bridge)) {
      all.push_back({crossing.id.text, crossing.name.empty()
                                           ? tr("Bridge {}", situation.whereabouts(crossing.at))
                                           : crossing.name});
    }
  }
  return all;
}

std::vector<std::string> completions(const Game& game, std::string_view typed) {
  // The mark stands for the rest of the word, so that there is always a last one.
  constexpr char mark = '\x01';
  std::optional<std::vector<Token>> tokens = tokens_so_far(std::string(typed) + mark);
  if (!tokens || tokens->empty() || !tokens->back().text.ends_with(mark)) return {};
  const Token last = tokens->back();
  const std::string begun = lowered(last.text.substr(0, last.text.size() - 1));
  tokens->pop_back();
  std::vector<std::string> words;
  for (const Token& token : *tokens) words.push_back(token.text);

  std::vector<std::string> lines;
  for (const std::string& word : next_words(game, words)) {
    if (lowered(word).starts_with(begun))
      lines.push_back(std::string(typed.substr(0, last.start)) + as_word(word));
  }
  return lines;
}

}  // namespace kriegsspiel
