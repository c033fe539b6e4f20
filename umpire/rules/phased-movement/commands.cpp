#include "umpire/rules/phased-movement/commands.hpp"

#include <algorithm>

#include "maps/text/language.hpp"
#include "maps/text/words.hpp"
#include "umpire/referee/core_commands.hpp"
#include "umpire/referee/obeying.hpp"
#include "umpire/referee/turn.hpp"
#include "umpire/rules/phased-movement/declaring.hpp"
#include "umpire/rules/phased-movement/deeds.hpp"

namespace kriegsspiel::phased_movement {
namespace {

using Type = ParameterType;

void begin_phase(Referee& referee, const Declarations& said) {
  for (const Unit* unit : referee.roster()) {
    if (referee.world().find<Slate>(unit->id) != nullptr)
      referee.change().put(Slate{.id = unit->id, .last = said.slate(*unit).last});
  }
  auto& bound = referee.change().edit<Bound>();
  bound.stage = Stage::options;
  bound.tests.clear();
  referee.log(tr("{} states two options for each unit.", referee.name_of(bound.first)));
  release_at_once(referee);
}

void give_initiative(Referee& referee, const Chart& chart, const std::optional<std::string>& given) {
  const std::vector<SideEntry>& sides = referee.scenario().sides;
  auto& bound = referee.change().edit<Bound>();
  bound.thrown_for = chart.bound_after(referee.now());
  bound.throws.clear();
  bound.first = {};
  for (const SideEntry& side : sides) {
    if (given && (same_word(*given, side.id.text) || same_word(*given, side.name))) bound.first = side.id;
  }
  if (given && bound.first.empty()) {
    throw Refused{tr("there is no side \"{}\"; use {} or {}", *given, sides[0].id.text, sides[1].id.text)};
  }
  Hearing hearing(referee, for_tr("initiative"), tr("The initiative in bound {}", bound.thrown_for),
                  {referee.map().width.value / 2, referee.map().height.value / 2});
  while (bound.first.empty()) {
    const int one = hearing.throw_die("initiative", "first side", sides[0].name, chart.initiative_die);
    const int other = hearing.throw_die("initiative", "second side", sides[1].name, chart.initiative_die);
    hearing.explain(one == other ? tr("{} throws {} and {} {}: a tie, so they throw again.", sides[0].name,
                                      one, sides[1].name, other)
                                 : tr("{} throws {} and {} {}.", sides[0].name, one, sides[1].name, other));
    bound.throws = tr_in("two throws", "{} to {}", std::max(one, other), std::min(one, other));
    if (one != other) bound.first = sides[one > other ? 0 : 1].id;
  }
  hearing.explain(tr("{} has the initiative in bound {}.", referee.name_of(bound.first), bound.thrown_for));
  hearing.close();
}

void initiative(Referee& referee, const Declarations& said, const Call& call) {
  if (!needs_initiative(said)) {
    referee.object(tr("{} already has the initiative in this bound; go on with \"proceed\"",
                      referee.name_of(said.bound().first)));
  }
  give_initiative(referee, said.chart(), call.maybe<std::string>("side"));
  begin_phase(referee, said);
}

void close_stage(Referee& referee, const Declarations& said) {
  const bool answers = said.bound().stage == Stage::answers;
  write_down_assumptions(referee, said);
  referee.change().edit<Bound>().stage = answers ? Stage::choice : Stage::answers;
  referee.log(answers ? tr("The answers stand. {} chooses.", referee.name_of(said.bound().first))
                      : tr("The options stand. {} answers each.", referee.name_of(said.second())));
  release_at_once(referee);
}

void proceed(Referee& referee, const Declarations& said, const Call& call) {
  if (said.bound().stage == Stage::choice) {
    const std::vector<Command> commands = commands_of(referee.setting());
    return perform(referee, parse(referee, commands, "advance", call.written).value());
  }
  if (said.bound().stage != Stage::between) return close_stage(referee, said);
  if (needs_initiative(said)) give_initiative(referee, said.chart(), std::nullopt);
  begin_phase(referee, said);
}

void enter_morale(Referee& referee, const Declarations& said, const Call& call) {
  finish_test(referee, said.chart(), call.get<UnitId>("unit"), call.get<std::string>("outcome") == "passed");
  release_at_once(referee);
}

void set_condition(Referee& referee, const Call& call) {
  if (call.wording.size() == 1)
    throw Refused{tr("\"condition\" has nothing to change; write: {}", usage(call.command->spec))};
  const auto& id = call.get<UnitId>("unit");
  for (const Unit* unit : referee.roster_of(id)) {
    auto& troop = referee.change().edit<Troop>(unit->id);
    if (const auto word = call.maybe<std::string>("quality"))
      troop.quality = named<Quality>(quality_names(), *word);
    if (const auto word = call.maybe<std::string>("order")) troop.order = named<Order>(order_names(), *word);
    if (const auto word = call.maybe<std::string>("limbered")) troop.limbered = *word == "yes";
    if (call.has("morale")) troop.morale = whole_number(call, "morale", 0, 0, greatest_morale);
  }
  std::vector<std::string> changes;
  for (const auto& [name, values] : call.wording) {
    if (name != "unit") changes.push_back(name + " " + values.front());
  }
  referee.log(tr("The umpire gives {} {}.", referee.name_of(id), listed(changes, "and")));
}

Parameter choice_of(std::string name, std::string keyword, std::string prompt,
                    std::vector<std::string> choices) {
  const bool optional = !keyword.empty();
  return {std::move(name), Type::choice, std::move(keyword), std::move(prompt),
          optional,        false,        std::move(choices)};
}

std::vector<Offer> sides_on_offer(const Situation& situation, const Wording& /*wording*/) {
  std::vector<Offer> offers;
  for (const SideEntry& side : situation.scenario().sides) offers.push_back({side.id.text, side.name});
  return offers;
}

std::vector<Offer> tests_on_offer(const Situation& situation, const Wording& /*wording*/) {
  std::vector<Offer> offers;
  for (const Unit* unit : waiting_on_morale(situation)) offers.push_back({unit->id.text, unit->name});
  return offers;
}

}  // namespace

Blocks waiting_on_morale(const Situation& situation) {
  Blocks units;
  for (const MoraleTest& test : situation.world().get<Bound>().tests) {
    if (!test.passed.has_value() && situation.unit(test.unit).on_map())
      units.push_back(&situation.unit(test.unit));
  }
  return units;
}

bool needs_initiative(const Declarations& said) {
  return said.bound().thrown_for != said.chart().bound_after(said.situation().now());
}

std::vector<Slate> slates_for_next_phase(const Declarations& said) {
  std::vector<Slate> slates;
  if (said.bound().stage == Stage::between) return slates;
  for (const Unit* unit : said.units_of(said.bound().first))
    slates.push_back({.id = unit->id, .last = {said.option(*unit, 0), said.option(*unit, 1)}});
  for (const Unit* unit : said.units_of(said.second())) {
    if (const Unit* enemy = said.provoker(*unit))
      slates.push_back(
          {.id = unit->id, .last = {said.answer(*unit, *enemy, 0), said.answer(*unit, *enemy, 1)}});
  }
  return slates;
}

std::vector<Command> bound_commands(const Chart& chart) {
  const auto command = [&chart](CommandSpec spec, void (*act)(Referee&, const Declarations&, const Call&)) {
    if (spec.menu.empty()) spec.menu = "Orders";
    return Command{std::move(spec), [&chart, act](Referee& referee, const Call& call) {
                     act(referee, Declarations(referee, chart), call);
                   }};
  };
  const Parameter which = choice_of("which", "", tr("Which option?"), {"1", "2", for_tr("both")});
  const Parameter act = choice_of("act", "", tr("To do what?"), act_names());
  const Parameter units{"unit", Type::unit, "for", tr("Who, if not the whole side?"), true, true};
  const Parameter target{"target", Type::unit, "on", tr("On which enemy?"), true};
  const Parameter point{"point", Type::point, "to", tr("To where?"), true};
  return {
      command({.name = "proceed",
               .menu = "Time",
               .title = tr("Go on with the bound"),
               .help = tr(
                   "Goes on to the next stage, and shows it: the initiative, the options, the answers, and "
                   "then the phase itself.")},
              proceed),
      command(
          {.name = "initiative",
           .menu = "Time",
           .title = tr("Throw for the initiative"),
           .help = tr("Throws for the initiative, or gives it to a side, and calls for that side's options."),
           .parameters = {{.name = "side",
                           .type = Type::word,
                           .keyword = "to",
                           .prompt = tr("Without a throw, to"),
                           .optional = true,
                           .offers = sides_on_offer}}},
          initiative),
      command({.name = "option",
               .title = tr("State an option"),
               .help = tr(
                   "States an option for units or formations of the side that has the initiative, or for all "
                   "of it."),
               .parameters = {which, act, units, target, point}},
              state_option),
      command(
          {.name = "reply",
           .title = tr("Answer an option"),
           .help = tr("Says what units of the other side will do if an enemy takes that option."),
           .parameters =
               {which, act, units, {"opponent", Type::unit, "if", tr("Whose option?"), true}, target, point}},
          reply),
      command({.name = "watch",
               .title = tr("Answer another enemy"),
               .help = tr("Has a unit answer that enemy's options, in place of the nearest one's."),
               .parameters = {unit_parameter(), {"opponent", Type::unit, "", tr("Whose options?")}}},
              watch),
      command({.name = "again",
               .title = tr("Declare as last time"),
               .help = tr(
                   "Repeats the two options or answers that units last declared, as far as they still can."),
               .parameters = {units}},
              again),
      command({.name = "take",
               .title = tr("Choose an option"),
               .help = tr("Chooses between the options. The first is taken unless this says otherwise."),
               .parameters = {choice_of("which", "", tr("Which option?"), {"1", "2"}), units}},
              take),
      command(
          {.name = "morale",
           .menu = "Umpire",
           .title = tr("Enter a morale test"),
           .help = tr("Enters a test that the players have thrown. A unit that passes rallies, or comes on."),
           .parameters =
               {{.name = "unit", .type = Type::unit, .prompt = tr("Whose test?"), .offers = tests_on_offer},
                choice_of("outcome", "", tr("How did it go?"), {for_tr("passed"), for_tr("failed")})}},
          enter_morale),
      umpires_edit(
          {.name = "condition",
           .title = tr("Change quality or order"),
           .help = tr("Changes what the chart knows of a unit, or of every unit of a formation."),
           .parameters = {unit_parameter(),
                          choice_of("quality", "quality", tr("Quality"), quality_names()),
                          choice_of("order", "order", tr_in("formed or not", "Order"), order_names()),
                          choice_of("limbered", "limbered", tr("Limbered"), {"yes", "no"}),
                          {"morale", Type::number, "morale", tr("Morale"), true}}},
          set_condition)};
}

}  // namespace kriegsspiel::phased_movement
