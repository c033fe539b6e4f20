#include "umpire/rules/phased-movement/showing.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <map>
#include <utility>

#include "umpire/referee/prose.hpp"
#include "umpire/rules/phased-movement/commands.hpp"

namespace kriegsspiel::phased_movement {
namespace {

std::string phase_after(const Chart& chart, Turn turn) {
  return chart.phases == 1
             ? fmt::format("Bound {}", chart.bound_after(turn))
             : fmt::format("Bound {}, phase {}", chart.bound_after(turn), chart.phase_after(turn));
}

std::string stage_in_words(const Declarations& said) {
  const Situation& situation = said.situation();
  const Bound& bound = said.bound();
  if (bound.stage == Stage::between) {
    return situation.now() == Turn() ? "Before the first bound"
                                     : phase_after(said.chart(), situation.now() + -1) + " is played";
  }
  return fmt::format("{}: {} {}", phase_after(said.chart(), situation.now()),
                     situation.name_of(bound.stage == Stage::answers ? said.second() : bound.first),
                     bound.stage == Stage::options   ? "options"
                     : bound.stage == Stage::answers ? "answers"
                                                     : "choice");
}

std::string test_in_words(const MoraleTest& test) {
  if (!test.passed) return test.to ? "Does it come on?" : "Does it rally?";
  if (test.to) return *test.passed ? "It comes on" : "It does not come on";
  return *test.passed ? "It rallies" : "It stays in disorder";
}

void mark_order(const Declarations& said, std::vector<Mark>& marks) {
  for (const Unit* unit : said.situation().living()) {
    const Order order = said.troop(*unit).order;
    if (order == Order::formed) continue;
    marks.push_back({.shape = MarkShape::ring,
                     .points = {unit->at},
                     .radius = said.situation().kind_of(*unit).symbol.front * 0.6,
                     .text = order == Order::square ? "square" : "disorder",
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
  Listing listing{with_answers ? "Options and answers" : "Options", {"Unit", "First", "Second"}};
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
  if (listing.rows.empty()) listing.rows.push_back({"All", "stand", "stand"});
  return listing;
}

/// The throws come first, in case the screen has no room for all.
void list_sums(const Declarations& said, std::vector<Listing>& listings) {
  Listing thrown{"Who acts first", {"Pair", "Outcome"}};
  Listing certain{"Without a throw", {"Pair"}};
  for (const Sum& sum : said.bound().sums) {
    if (sum.working == no_throw) {
      certain.rows.push_back({fmt::format("{}. {}", sum.pair, sum.result)});
    } else {
      thrown.rows.push_back({sum.pair, fmt::format("{}. {}", capitalised(sum.working), sum.result)});
    }
  }
  for (const MoraleTest& test : said.bound().tests)
    thrown.rows.push_back({said.situation().name_of(test.unit) + ": morale", test_in_words(test)});
  for (const Listing& listing : {thrown, certain}) {
    if (!listing.rows.empty()) listings.push_back(listing);
  }
}

std::string next_step(const Declarations& said) {
  switch (said.bound().stage) {
    case Stage::options:
      return "Show options";
    case Stage::answers:
      return "Show answers";
    case Stage::choice:
      return "Play";
    default:
      return needs_initiative(said) ? "Initiative" : "Next phase";
  }
}

/// Builds the console's sheet for the stage that the bound is in.
class SheetWriter {
 public:
  explicit SheetWriter(const Declarations& said)
      : said_(said), situation_(said.situation()), chart_(said.chart()) {}

  Worksheet write() {
    sheet_.title = stage_in_words(said_);
    const Stage stage = said_.bound().stage;
    if (stage == Stage::between) {
      write_outcome();
    } else {
      sheet_.columns = {"First option", "Second option"};
      if (stage == Stage::answers) sheet_.columns = {"Against", "If the first", "If the second"};
      sheet_.hint = stage == Stage::choice
                        ? "Click the option that each unit takes. The screens do not show it."
                        : "Click a cell to change it. What is faint is assumed.";
      write_side(stage == Stage::answers ? said_.second() : said_.bound().first);
    }
    sheet_.buttons.push_back({next_step(said_), "proceed"});
    return sheet_;
  }

 private:
  WorksheetRow& add_row(const UnitId& id, bool heads = false) {
    return sheet_.rows.emplace_back(WorksheetRow{id.text, situation_.name_of(id), id,
                                                 situation_.livery_of(situation_.side_of(id)), heads});
  }

  void write_side(const SideId& side) {
    const Blocks units = said_.units_of(side);
    const Stage stage = said_.bound().stage;
    sheet_.rows.push_back({"all", "All", {}, situation_.livery_of(side), true, group_cells(units, "")});
    UnitId formation;
    for (const Unit* unit : units) {
      if (unit->formation != formation && !unit->formation.empty()) {
        add_row(unit->formation, true).cells =
            group_cells(situation_.blocks_of(unit->formation), " for " + as_word(unit->formation.text));
      }
      formation = unit->formation;
      if (stage == Stage::options) write_options(*unit);
      if (stage == Stage::answers) write_answers(*unit);
      if (stage == Stage::choice) write_choice(*unit);
    }
    const auto has_declared = [&](const Unit* unit) { return !said_.slate(*unit).last.empty(); };
    if (stage != Stage::choice && std::ranges::any_of(units, has_declared))
      sheet_.buttons.push_back({"As last time", "again"});
  }

  std::vector<Cell> group_cells(const Blocks& units, const std::string& whom) const {
    const Stage stage = said_.bound().stage;
    std::vector<Cell> cells;
    if (stage == Stage::answers) cells.emplace_back();
    for (const int number : {1, 2}) {
      if (stage == Stage::choice) {
        cells.push_back({"all take this", true, false, {{"", fmt::format("take {}{}", number, whom)}}});
      } else {
        cells.push_back(
            {"all…", true, false,
             acts_for(units, fmt::format("{} {} ", stage == Stage::options ? "option" : "reply", number),
                      whom)});
      }
    }
    return cells;
  }

  /// The acts that any of the units has a use for.
  std::vector<CellChoice> acts_for(const Blocks& units, const std::string& command,
                                   const std::string& whom) const {
    const auto blank = [&](ParameterType type, const char* prompt, std::optional<Act> act) {
      Blank made{type, type == ParameterType::unit ? "on" : "to", prompt};
      if (units.size() > 1 || !act) return made;
      made.legal = [&chart = chart_, id = units.front()->id, act](const Situation& situation) {
        return Declarations(situation, chart).reach(situation.unit(id), *act);
      };
      return made;
    };
    const auto any = [&](auto holds) {
      return std::ranges::any_of(units, [&](const Unit* unit) { return holds(*unit); });
    };
    std::vector<CellChoice> choices;
    const auto add = [&](const char* label, const char* act, std::vector<Blank> blanks = {}) {
      choices.push_back({label, command + act + whom, std::move(blanks)});
    };
    const Blank place = blank(ParameterType::point, "Move to where?", Act::move);
    const Blank mark = blank(ParameterType::unit, "Fire on whom?", Act::fire);
    add("stand", "stand");
    add("advance", "advance");
    add("retire", "retire");
    add("move to…", "move", {place});
    if (any([&](const Unit& unit) { return situation_.is_busy(unit); })) add("march on", "march");
    if (any([&](const Unit& unit) { return range_of(situation_, chart_, unit) > Length(); })) {
      add("fire", "fire");
      add("fire on…", "fire", {mark});
    }
    if (any([&](const Unit& unit) { return is_among(situation_, unit, chart_.horse_guns); }))
      add("move and fire…", "fire", {place, blank(ParameterType::unit, "And fire on whom?", std::nullopt)});
    if (any([&](const Unit& unit) { return charges(situation_.kind_of(unit)); })) {
      add("charge", "charge");
      add("charge…", "charge", {blank(ParameterType::unit, "Charge whom?", Act::charge)});
    }
    if (any([&](const Unit& unit) { return said_.troop(unit).order == Order::disordered; }))
      add("rally", "rally");
    if (any([&](const Unit& unit) { return situation_.kind_of(unit).arm == KindId("infantry"); }))
      add("square", "square");
    add("cover", "cover");
    add("cover at…", "cover", {blank(ParameterType::point, "Which cover?", Act::cover)});
    add("reform", "reform");
    add("face…", "reform", {blank(ParameterType::point, "Facing where?", std::nullopt)});
    return choices;
  }

  void write_options(const Unit& unit) {
    WorksheetRow& row = add_row(unit.id);
    for (const std::size_t number : {0U, 1U}) {
      row.cells.push_back(
          {said_.words(said_.option(unit, number)), !said_.slate(unit).options.at(number), false,
           acts_for({&unit}, fmt::format("option {} ", number + 1), " for " + as_word(unit.id.text))});
    }
  }

  void write_answers(const Unit& unit) {
    bool further = false;
    for (const Unit* enemy : said_.opponents(unit)) {
      WorksheetRow& row = add_row(unit.id);
      if (std::exchange(further, true)) row.key += "+" + enemy->id.text;
      const Blank other{ParameterType::unit, "", "Whose options does it answer?"};
      row.cells.push_back({enemy->name,
                           said_.slate(unit).watched != enemy->id,
                           false,
                           {{"", "watch " + as_word(unit.id.text), {other}}}});
      for (const std::size_t number : {0U, 1U}) {
        row.cells.push_back(
            {fmt::format(
                 "{} → {}",
                 said_.words(said_.option(*enemy, number), said_.enemy_in(said_.option(*enemy, number))),
                 said_.words(said_.answer(unit, *enemy, number), enemy)),
             said_.stated_answer(unit, *enemy, number) == nullptr, false,
             acts_for({&unit}, fmt::format("reply {} ", number + 1),
                      fmt::format(" for {} if {}", as_word(unit.id.text), as_word(enemy->id.text)))});
      }
    }
  }

  void write_choice(const Unit& unit) {
    WorksheetRow& row = add_row(unit.id);
    for (const std::size_t number : {0U, 1U}) {
      const Intent option = said_.option(unit, number);
      std::string text = said_.words(option);
      if (const Unit* enemy = said_.enemy_in(option))
        text += " → " + said_.words(said_.answer(*enemy, unit, number), &unit);
      row.cells.push_back({text,
                           false,
                           said_.slate(unit).taken == number,
                           {{"", fmt::format("take {} for {}", number + 1, as_word(unit.id.text))}}});
    }
  }

  /// Those who were in a pair or have a test to take, for what the host game does to them.
  void write_outcome() {
    const Bound& bound = said_.bound();
    for (const Unit* unit : situation_.living()) {
      const auto test = std::ranges::find(bound.tests, unit->id, &MoraleTest::unit);
      const auto in_pair = [&](const Sum& sum) {
        return sum.aggressor == unit->id || sum.target == unit->id;
      };
      if (test == bound.tests.end() && std::ranges::none_of(bound.sums, in_pair)) continue;
      const std::string id = as_word(unit->id.text);
      Cell strength{std::to_string(unit->strength)};
      for (const int loss : {1, 2, 3, 4, 5, 6, 8, 10, 12, 15, 20, 30}) {
        if (loss < unit->strength)
          strength.choices.push_back(
              {fmt::format("−{}", loss), fmt::format("set {} strength {}", id, unit->strength - loss)});
      }
      for (const std::string& state : state_names())
        strength.choices.push_back({state, fmt::format("set {} state {}", id, state)});
      if (unit->state != UnitState::ready)
        strength.text += ", " + state_names().at(static_cast<std::size_t>(unit->state));
      Cell order{order_names().at(static_cast<std::size_t>(said_.troop(*unit).order))};
      for (const std::string& name : order_names())
        order.choices.push_back({name, fmt::format("condition {} order {}", id, name)});
      Cell morale;
      if (test != bound.tests.end()) morale = {test_in_words(*test), false, !test->passed};
      if (morale.chosen)
        morale.choices = {{"passed", "morale " + id + " passed"}, {"failed", "morale " + id + " failed"}};
      add_row(unit->id).cells = {strength, order, morale};
    }
    if (!sheet_.rows.empty()) sheet_.columns = {"Strength", "Order", "Morale test"};
    sheet_.hint = sheet_.rows.empty()
                      ? "Go on to the declarations. With none, Next turn moves only those who are marching."
                      : "The players shoot, fight and test morale. Enter what comes of it.";
  }

  const Declarations& said_;
  const Situation& situation_;
  const Chart& chart_;
  Worksheet sheet_;
};

}  // namespace

void show_to_all(const Declarations& said, Shown& shown) {
  const Bound& bound = said.bound();
  shown.stage = stage_in_words(said);
  mark_order(said, shown.marks);
  if (bound.stage == Stage::options) {
    shown.notices.push_back(fmt::format("{} has the initiative{}.", said.situation().name_of(bound.first),
                                        bound.throws.empty() ? "" : ", by " + bound.throws));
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
    matters.push_back(
        {unit->name + " takes a morale test", unit->at, unit->id, line + " passed", "Passed", true});
    matters.push_back({"… or it fails", unit->at, unit->id, line + " failed", "Failed", true});
  }
  if (matters.empty())
    matters.push_back({.text = stage_in_words(said), .line = "proceed", .button = next_step(said)});
  return matters;
}

Worksheet sheet_of(const Declarations& said) { return SheetWriter(said).write(); }

}  // namespace kriegsspiel::phased_movement
