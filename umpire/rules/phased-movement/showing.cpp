#include "umpire/rules/phased-movement/showing.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <map>

#include "maps/text/language.hpp"
#include "umpire/referee/prose.hpp"
#include "umpire/rules/phased-movement/commands.hpp"

namespace kriegsspiel::phased_movement {
namespace {

std::string phase_after(const Chart& chart, Turn turn) {
  return chart.phases == 1 ? tr("Bound {}", chart.bound_after(turn))
                           : tr("Bound {}, phase {}", chart.bound_after(turn), chart.phase_after(turn));
}

void mark_order(const Declarations& said, std::vector<Mark>& marks) {
  for (const Unit* unit : said.situation().living()) {
    const Order order = said.troop(*unit).order;
    if (order == Order::formed) continue;
    marks.push_back({.shape = MarkShape::ring,
                     .points = {unit->at},
                     .radius = said.situation().kind_of(*unit).symbol.front * 0.6,
                     .text = order == Order::square ? tr("square") : tr("disorder"),
                     .livery = said.situation().livery_of(unit->side),
                     .tentative = order == Order::disordered});
  }
}

void mark_intent(const Declarations& said, const Unit& unit, const Intent& intent, bool tentative,
                 std::vector<Mark>& marks) {
  const Livery livery = said.situation().livery_of(unit.side);
  const Point end = said.reached(unit, intent);
  if (end != unit.at && intent.act != Act::march)
    marks.push_back(
        {.shape = MarkShape::arrow, .points = {unit.at, end}, .livery = livery, .tentative = tentative});
  if (const Unit* enemy = intent.act == Act::fire ? said.enemy_in(intent) : nullptr)
    marks.push_back(
        {.shape = MarkShape::line, .points = {end, enemy->at}, .livery = livery, .tentative = tentative});
}

/// The first option is solid, and the second dashed.
void mark_options(const Declarations& said, std::vector<Mark>& marks) {
  for (const Unit* unit : said.units_of(said.bound().first)) {
    for (const std::size_t number : {0U, 1U})
      mark_intent(said, *unit, said.option(*unit, number), number == 1, marks);
  }
}

void mark_sums(const Declarations& said, std::vector<Mark>& marks) {
  for (const Sum& sum : said.bound().sums) {
    marks.push_back({.shape = MarkShape::line,
                     .points = {sum.from, sum.to},
                     .livery = said.situation().livery_of(said.situation().side_of(sum.aggressor))});
  }
}

/// Under each unit that has the initiative come those that answer it. Whoever only stands is left out.
Listing declarations_listed(const Declarations& said, bool with_answers) {
  Listing listing{with_answers ? tr("Options and answers") : tr("Options"),
                  {for_tr("Unit"), for_tr("First"), for_tr("Second")}};
  std::multimap<const Unit*, const Unit*> answering;
  for (const Unit* unit : with_answers ? said.units_of(said.second()) : Blocks()) {
    for (const Unit* enemy : said.opponents(*unit)) answering.emplace(enemy, unit);
  }
  const auto stands = [](const Intent& one, const Intent& other) {
    return one.act == Act::stand && other.act == Act::stand;
  };
  for (const Unit* unit : said.units_of(said.bound().first)) {
    std::vector<std::vector<std::string>> answers;
    Blocks listed_below;
    const auto [first, last] = answering.equal_range(unit);
    for (const auto& [enemy, other] : std::ranges::subrange(first, last)) {
      const Intent one = said.answer(*other, *unit, 0);
      const Intent two = said.answer(*other, *unit, 1);
      if (stands(one, two)) continue;
      answers.push_back({"→ " + other->name, said.words(one, unit), said.words(two, unit)});
      listed_below.push_back(other);
    }
    const Intent one = said.option(*unit, 0);
    const Intent two = said.option(*unit, 1);
    if (stands(one, two) && answers.empty()) continue;
    const Unit* understood = listed_below.size() == 1 ? listed_below.front() : nullptr;
    listing.rows.push_back({unit->name, said.words(one, understood), said.words(two, understood)});
    std::ranges::move(answers, std::back_inserter(listing.rows));
  }
  if (listing.rows.empty()) listing.rows.push_back({tr("All"), act_words(Act::stand), act_words(Act::stand)});
  return listing;
}

/// The throws come first, in case the screen has no room for all.
void list_sums(const Declarations& said, std::vector<Listing>& listings) {
  Listing thrown{tr("Who acts first"), {for_tr("Pair"), for_tr("Outcome")}};
  Listing certain{tr("Without a throw"), {for_tr("Pair")}};
  for (const Sum& sum : said.bound().sums) {
    if (sum.working.empty()) {
      certain.rows.push_back({fmt::format("{}. {}", sum.pair, sum.result)});
    } else {
      thrown.rows.push_back({sum.pair, fmt::format("{}. {}", capitalised(sum.working), sum.result)});
    }
  }
  for (const MoraleTest& test : said.bound().tests)
    thrown.rows.push_back({tr("{}: morale", said.situation().name_of(test.unit)), test_in_words(test)});
  for (const Listing& listing : {thrown, certain}) {
    if (!listing.rows.empty()) listings.push_back(listing);
  }
}

}  // namespace

std::string stage_in_words(const Declarations& said) {
  const Situation& situation = said.situation();
  const Bound& bound = said.bound();
  if (bound.stage == Stage::between) {
    return situation.now() == Turn() ? tr("Before the first bound")
                                     : tr("{} is played", phase_after(said.chart(), situation.now() + -1));
  }
  const std::string phase = phase_after(said.chart(), situation.now());
  if (bound.stage == Stage::answers) return tr("{}: {} answers", phase, situation.name_of(said.second()));
  const std::string& first = situation.name_of(bound.first);
  return bound.stage == Stage::options ? tr("{}: {} options", phase, first)
                                       : tr("{}: {} choice", phase, first);
}

std::string test_in_words(const MoraleTest& test) {
  if (!test.passed) return test.to ? tr("Does it come on?") : tr("Does it rally?");
  if (test.to) return *test.passed ? tr("It comes on") : tr("It does not come on");
  return *test.passed ? tr("It rallies") : tr("It stays in disorder");
}

std::string next_step(const Declarations& said) {
  switch (said.bound().stage) {
    case Stage::options:
      return tr("Show options");
    case Stage::answers:
      return tr("Show answers");
    case Stage::choice:
      return tr_in("the phase", "Play");
    default:
      return needs_initiative(said) ? tr("Initiative") : tr("Next phase");
  }
}

void show_to_all(const Declarations& said, Shown& shown) {
  const Bound& bound = said.bound();
  shown.stage = stage_in_words(said);
  mark_order(said, shown.marks);
  if (bound.stage == Stage::options) {
    const std::string& first = said.situation().name_of(bound.first);
    shown.notices.push_back(bound.throws.empty() ? tr("{} has the initiative.", first)
                                                 : tr("{} has the initiative, by {}.", first, bound.throws));
  } else if (bound.stage != Stage::between) {
    mark_options(said, shown.marks);
    shown.listings.push_back(declarations_listed(said, bound.stage == Stage::choice));
  } else {
    mark_sums(said, shown.marks);
    list_sums(said, shown.listings);
  }
}

void show_to_umpire(const Declarations& said, Picture& picture) {
  const Stage stage = said.bound().stage;
  picture.stage = stage_in_words(said);
  mark_order(said, picture.marks);
  if (stage == Stage::between) return mark_sums(said, picture.marks);
  if (stage != Stage::choice) mark_options(said, picture.marks);
  for (const Unit* unit : stage == Stage::choice ? said.situation().living() : Blocks())
    mark_intent(said, *unit, said.deed(*unit), false, picture.marks);
  for (const Unit* unit : stage == Stage::answers ? said.units_of(said.second()) : Blocks()) {
    for (const Reply& reply : said.slate(*unit).replies)
      mark_intent(said, *unit, reply.intent, reply.option == 1, picture.marks);
  }
}

std::vector<Matter> matters_of(const Declarations& said) {
  std::vector<Matter> matters;
  for (const Unit* unit : waiting_on_morale(said.situation())) {
    const std::string line = "morale " + as_word(unit->id.text);
    matters.push_back({tr("{} takes a morale test", unit->name), unit->at, unit->id,
                       fmt::format("{} passed", line), tr("Passed"), true});
    matters.push_back(
        {tr("… or it fails"), unit->at, unit->id, fmt::format("{} failed", line), tr("Failed"), true});
  }
  if (matters.empty())
    matters.push_back({.text = stage_in_words(said), .line = "proceed", .button = next_step(said)});
  return matters;
}

}  // namespace kriegsspiel::phased_movement
