#include "umpire/rules/phased-movement/sheet.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "displays/picture/terms.hpp"
#include "maps/text/language.hpp"
#include "umpire/rules/phased-movement/showing.hpp"

namespace kriegsspiel::phased_movement {
namespace {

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
      sheet_.columns = {tr("First option"), tr("Second option")};
      if (stage == Stage::answers) sheet_.columns = {tr("Against"), tr("If the first"), tr("If the second")};
      sheet_.hint = stage == Stage::choice
                        ? tr("Click the option that each unit takes. The screens do not show it.")
                        : tr("Click a cell to change it. What is faint is assumed.");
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
    sheet_.rows.push_back({"all", tr("All"), {}, situation_.livery_of(side), true, group_cells(units, "")});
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
      sheet_.buttons.push_back({tr("As last time"), "again"});
  }

  std::vector<Cell> group_cells(const Blocks& units, const std::string& whom) const {
    const Stage stage = said_.bound().stage;
    std::vector<Cell> cells;
    if (stage == Stage::answers) cells.emplace_back();
    for (const int number : {1, 2}) {
      if (stage == Stage::choice) {
        cells.push_back({tr("all take this"), true, false, {{"", fmt::format("take {}{}", number, whom)}}});
      } else {
        cells.push_back(
            {tr("all…"), true, false,
             acts_for(units, fmt::format("{} {} ", stage == Stage::options ? "option" : "reply", number),
                      whom)});
      }
    }
    return cells;
  }

  /// The acts that any of the units has a use for.
  std::vector<CellChoice> acts_for(const Blocks& units, const std::string& command,
                                   const std::string& whom) const {
    const auto blank = [&](ParameterType type, const std::string& prompt, std::optional<Act> act) {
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
    const auto add = [&](const std::string& label, const std::string& act, std::vector<Blank> blanks = {}) {
      choices.push_back({label, command + act + whom, std::move(blanks)});
    };
    const Blank place = blank(ParameterType::point, tr("Move to where?"), Act::move);
    const Blank mark = blank(ParameterType::unit, tr("Fire on whom?"), Act::fire);
    const auto add_plain = [&](Act act) {
      add(act_words(act), act_names().at(static_cast<std::size_t>(act)));
    };
    for (const Act act : {Act::stand, Act::advance, Act::retire}) add_plain(act);
    add(tr("move to…"), "move", {place});
    if (any([&](const Unit& unit) { return situation_.is_busy(unit); })) add(tr("march on"), "march");
    if (any([&](const Unit& unit) { return range_of(situation_, chart_, unit) > Length(); })) {
      add_plain(Act::fire);
      add(tr("fire on…"), "fire", {mark});
    }
    if (any([&](const Unit& unit) { return is_among(situation_, unit, chart_.horse_guns); }))
      add(tr("move and fire…"), "fire",
          {place, blank(ParameterType::unit, tr("And fire on whom?"), std::nullopt)});
    if (any([&](const Unit& unit) { return charges(situation_.kind_of(unit)); })) {
      add_plain(Act::charge);
      add(tr("charge…"), "charge", {blank(ParameterType::unit, tr("Charge whom?"), Act::charge)});
    }
    if (any([&](const Unit& unit) { return said_.troop(unit).order == Order::disordered; }))
      add_plain(Act::rally);
    if (any([&](const Unit& unit) { return situation_.kind_of(unit).arm == KindId("infantry"); }))
      add_plain(Act::square);
    add_plain(Act::cover);
    add(tr("cover at…"), "cover", {blank(ParameterType::point, tr("Which cover?"), Act::cover)});
    add_plain(Act::reform);
    add(tr("face…"), "reform", {blank(ParameterType::point, tr("Facing where?"), std::nullopt)});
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
      const Blank other{ParameterType::unit, "", tr("Whose options does it answer?")};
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
        strength.choices.push_back({term_for(state), fmt::format("set {} state {}", id, state)});
      if (unit->state != UnitState::ready)
        strength.text += ", " + term_for(state_names().at(static_cast<std::size_t>(unit->state)));
      Cell order{tr(order_names().at(static_cast<std::size_t>(said_.troop(*unit).order)))};
      for (const std::string& name : order_names())
        order.choices.push_back({tr(name), fmt::format("condition {} order {}", id, name)});
      Cell morale;
      if (test != bound.tests.end()) morale = {test_in_words(*test), false, !test->passed};
      if (morale.chosen)
        morale.choices = {{tr("passed"), "morale " + id + " passed"},
                          {tr("failed"), "morale " + id + " failed"}};
      add_row(unit->id).cells = {strength, order, morale};
    }
    if (!sheet_.rows.empty())
      sheet_.columns = {tr("Strength"), tr_in("formed or not", "Order"), tr("Morale test")};
    sheet_.hint =
        sheet_.rows.empty()
            ? tr("Go on to the declarations. With none, Next turn moves only those who are marching.")
            : tr("The players shoot, fight and test morale. Enter what comes of it.");
  }

  const Declarations& said_;
  const Situation& situation_;
  const Chart& chart_;
  Worksheet sheet_;
};

}  // namespace

Worksheet sheet_of(const Declarations& said) { return SheetWriter(said).write(); }

}  // namespace kriegsspiel::phased_movement
