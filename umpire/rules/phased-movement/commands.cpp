#include "umpire/rules/phased-movement/commands.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "maps/text/words.hpp"
#include "umpire/referee/core_commands.hpp"
#include "umpire/referee/obeying.hpp"
#include "umpire/referee/prose.hpp"
#include "umpire/referee/turn.hpp"
#include "umpire/referee/ways.hpp"
#include "umpire/rules/phased-movement/settling.hpp"

namespace kriegsspiel::phased_movement {
namespace {

using Type = ParameterType;

template <class Enumeration>
Enumeration named(const std::vector<std::string>& names, const std::string& word) {
  return static_cast<Enumeration>(std::ranges::find(names, word) - names.begin());
}

void put_on_screens(Referee& referee) {
  referee.change().edit<Desk>().unreleased = true;
  if (!referee.desk().holding) judge_and_release(referee);
}

/// A declaration belongs to one stage. Once that is over, the umpire can still allow it.
void require_stage(Referee& referee, const Declarations& said, Stage stage) {
  const Stage now = said.bound().stage;
  if (now < stage) {
    throw Refused{fmt::format("it is not yet time for {}; go on with \"proceed\"",
                              stage == Stage::options   ? "options"
                              : stage == Stage::answers ? "answers"
                                                        : "the choice")};
  }
  if (now == stage) return;
  referee.object(fmt::format("the {} have been shown, and stand; take back \"proceed\" with \"undo\"",
                             stage == Stage::options ? "options" : "answers"));
  referee.change().edit<Desk>().unreleased = true;
}

/// Those that the call names, or else all of the side.
Blocks units_in(const Declarations& said, const Call& call, const SideId& side) {
  const Situation& situation = said.situation();
  Blocks units = said.units_of(side);
  if (!call.has("unit")) return units;
  Blocks meant;
  for (const UnitId& id : call.all<UnitId>("unit")) {
    if (situation.side_of(id) != side) {
      throw Refused{fmt::format("{} is of {}, which {}; name a unit of {}", situation.name_of(id),
                                situation.name_of(situation.side_of(id)),
                                side == said.second() ? "has the initiative" : "answers",
                                situation.name_of(side))};
    }
    std::ranges::copy(situation.blocks_of(id), std::back_inserter(meant));
  }
  std::erase_if(units, [&](const Unit* unit) { return std::ranges::count(meant, unit) == 0; });
  if (units.empty()) throw Refused{"none of those troops is on the table; name another unit"};
  return units;
}

const Unit* enemy_named(const Declarations& said, const Call& call, const std::string& name,
                        const SideId& own) {
  const std::optional<UnitId> id = call.maybe<UnitId>(name);
  if (!id) return nullptr;
  const Unit* enemy = said.enemy_in({.enemy = *id});
  if (enemy == nullptr || enemy->side == own) {
    throw Refused{
        fmt::format("\"{}\" is not one enemy unit on the table; name a block of the other side", id->text)};
  }
  return enemy;
}

std::vector<std::size_t> numbers_in(const Call& call) {
  const auto& which = call.get<std::string>("which");
  return which == "both" ? std::vector<std::size_t>{0, 1} : std::vector<std::size_t>{which == "1" ? 0U : 1U};
}

/// Several units that move to one point keep their places about it.
Intent intent_in(const Declarations& said, const Call& call, const Blocks& units, const Unit& unit) {
  Intent intent{.act = named<Act>(act_names(), call.get<std::string>("act")),
                .to = call.maybe<Point>("point")};
  const Act act = intent.act;
  if (const Unit* enemy = enemy_named(said, call, "target", unit.side)) intent.enemy = enemy->id;
  if (!intent.enemy.empty() && !is_aggression(intent) && act != Act::advance && act != Act::reform)
    throw Refused{R"("on" goes only with fire, charge, advance and reform; leave it out)"};
  if (intent.to && act != Act::move && act != Act::cover && act != Act::fire && act != Act::reform)
    throw Refused{R"("to" goes only with move, cover, reform and fire; leave it out)"};
  if (act == Act::move && !intent.to) throw Refused{R"(a move needs its point; add "to" and the point)"};
  if (!intent.to || (act != Act::move && act != Act::fire) || units.size() == 1) return intent;
  Point centre;
  double count = 0;
  for (const Unit* each : units) centre = between(centre, each->at, 1 / ++count);
  intent.to = on_the_map(said.situation().map(),
                         {intent.to->x + unit.at.x - centre.x, intent.to->y + unit.at.y - centre.y});
  return intent;
}

/// One unit's part of a declaration.
struct Entry {
  const Unit* unit = nullptr;
  /// Whose option it answers, or null for an option.
  const Unit* opponent = nullptr;
  std::size_t number = 0;
  Intent intent;
  std::string objection;
};

Entry entry_for(const Declarations& said, const Unit& unit, const Unit* opponent, std::size_t number,
                const Intent& meant) {
  const Intent intent = said.completed(unit, meant, opponent);
  return {&unit, opponent, number, intent,
          opponent != nullptr ? said.objection_to_answer(unit, intent, *opponent, number)
                              : said.objection_to_option(unit, intent)};
}

void store(Referee& referee, const Entry& entry) {
  auto& slate = referee.change().edit<Slate>(entry.unit->id);
  if (entry.opponent == nullptr) {
    slate.options.at(entry.number) = entry.intent;
    return;
  }
  std::erase_if(slate.replies, [&](const Reply& reply) {
    return reply.enemy == entry.opponent->id && reply.option == entry.number;
  });
  slate.replies.push_back({entry.opponent->id, entry.number, entry.intent});
}

/// Of several, those who cannot are passed over. Only if none can is it objected to.
void enter(Referee& referee, const Declarations& said, std::vector<Entry> entries) {
  if (entries.empty()) throw Refused{"there is nobody to declare that; go on with \"proceed\""};
  const auto may = [](const Entry& entry) { return entry.objection.empty(); };
  if (std::ranges::none_of(entries, may)) {
    referee.object(entries.front().objection);
    for (Entry& entry : entries) {
      entry.intent.overruled = true;
      entry.objection.clear();
    }
  }
  for (const Entry& entry : entries) {
    if (!may(entry)) {
      referee.log(capitalised(entry.objection.substr(0, entry.objection.rfind(';'))) +
                  ", and is passed over.");
      continue;
    }
    store(referee, entry);
    referee.log(
        entry.opponent == nullptr
            ? fmt::format("{}, option {}: {}.", entry.unit->name, entry.number + 1, said.words(entry.intent))
            : fmt::format("{}, if {} takes option {}: {}.", entry.unit->name, entry.opponent->name,
                          entry.number + 1, said.words(entry.intent)));
  }
}

void state_option(Referee& referee, const Declarations& said, const Call& call) {
  require_stage(referee, said, Stage::options);
  const Blocks units = units_in(said, call, said.bound().first);
  std::vector<Entry> entries;
  for (const Unit* unit : units) {
    for (const std::size_t number : numbers_in(call))
      entries.push_back(entry_for(said, *unit, nullptr, number, intent_in(said, call, units, *unit)));
  }
  enter(referee, said, std::move(entries));
}

void reply(Referee& referee, const Declarations& said, const Call& call) {
  require_stage(referee, said, Stage::answers);
  const Blocks units = units_in(said, call, said.second());
  const Unit* given = enemy_named(said, call, "opponent", said.second());
  std::vector<Entry> entries;
  for (const Unit* unit : units) {
    for (const Unit* opponent : given != nullptr ? Blocks{given} : said.opponents(*unit)) {
      for (const std::size_t number : numbers_in(call))
        entries.push_back(entry_for(said, *unit, opponent, number, intent_in(said, call, units, *unit)));
    }
  }
  enter(referee, said, std::move(entries));
}

void watch(Referee& referee, const Declarations& said, const Call& call) {
  require_stage(referee, said, Stage::answers);
  const Unit& enemy = *enemy_named(said, call, "opponent", said.second());
  for (const Unit* unit : units_in(said, call, said.second())) {
    auto& slate = referee.change().edit<Slate>(unit->id);
    slate.watched = enemy.id;
    std::erase_if(slate.replies, [&](const Reply& each) {
      const Unit& other = referee.unit(each.enemy);
      return &other != &enemy && said.option(other, 0).enemy != unit->id &&
             said.option(other, 1).enemy != unit->id;
    });
    referee.log(fmt::format("{} answers the options of {}.", unit->name, enemy.name));
  }
}

void take(Referee& referee, const Declarations& said, const Call& call) {
  require_stage(referee, said, Stage::choice);
  const std::size_t number = numbers_in(call).front();
  for (const Unit* unit : units_in(said, call, said.bound().first)) {
    referee.change().edit<Slate>(unit->id).taken = number;
    referee.log(fmt::format("{} will {}.", unit->name, said.words(said.option(*unit, number))));
  }
}

void again(Referee& referee, const Declarations& said, const Call& call) {
  const bool answers = said.bound().stage > Stage::options;
  require_stage(referee, said, answers ? Stage::answers : Stage::options);
  std::vector<Entry> entries;
  for (const Unit* unit : units_in(said, call, answers ? said.second() : said.bound().first)) {
    const std::vector<Intent>& last = said.slate(*unit).last;
    for (const Unit* opponent : answers ? said.opponents(*unit) : Blocks{nullptr}) {
      for (std::size_t number = 0; number < last.size(); ++number) {
        Intent intent = last[number];
        intent.overruled = false;
        if (said.enemy_in(intent) == nullptr) intent.enemy = {};
        entries.push_back(entry_for(said, *unit, opponent, number, intent));
      }
    }
  }
  if (entries.empty()) throw Refused{"those troops have declared nothing yet; enter it afresh"};
  enter(referee, said, std::move(entries));
}

void begin_phase(Referee& referee, const Declarations& said) {
  for (const Unit* unit : referee.roster()) {
    if (referee.world().find<Slate>(unit->id) != nullptr)
      referee.change().put(Slate{.id = unit->id, .last = said.slate(*unit).last});
  }
  auto& bound = referee.change().edit<Bound>();
  bound.stage = Stage::options;
  bound.tests.clear();
  referee.log(fmt::format("{} states two options for each unit.", referee.name_of(bound.first)));
  put_on_screens(referee);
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
    throw Refused{
        fmt::format("there is no side \"{}\"; use {} or {}", *given, sides[0].id.text, sides[1].id.text)};
  }
  Hearing hearing(referee, "initiative", fmt::format("The initiative in bound {}", bound.thrown_for),
                  {referee.map().width.value / 2, referee.map().height.value / 2});
  while (bound.first.empty()) {
    const int one = hearing.throw_die("initiative", "first side", sides[0].name, chart.initiative_die);
    const int other = hearing.throw_die("initiative", "second side", sides[1].name, chart.initiative_die);
    hearing.explain(fmt::format("{} throws {} and {} {}{}.", sides[0].name, one, sides[1].name, other,
                                one == other ? ": a tie, so they throw again" : ""));
    bound.throws = fmt::format("{} to {}", std::max(one, other), std::min(one, other));
    if (one != other) bound.first = sides[one > other ? 0 : 1].id;
  }
  hearing.explain(
      fmt::format("{} has the initiative in bound {}.", referee.name_of(bound.first), bound.thrown_for));
  hearing.close();
}

void initiative(Referee& referee, const Declarations& said, const Call& call) {
  if (!needs_initiative(said)) {
    referee.object(fmt::format("{} already has the initiative in this bound; go on with \"proceed\"",
                               referee.name_of(said.bound().first)));
  }
  give_initiative(referee, said.chart(), call.maybe<std::string>("side"));
  begin_phase(referee, said);
}

/// What was assumed is written down, so that what the screens show is what is played.
void close_stage(Referee& referee, const Declarations& said) {
  const bool answers = said.bound().stage == Stage::answers;
  const SideId side = answers ? said.second() : said.bound().first;
  std::vector<Entry> entries;
  for (const Unit* unit : said.units_of(side)) {
    for (const Unit* opponent : answers ? said.opponents(*unit) : Blocks{nullptr}) {
      for (const std::size_t number : {0U, 1U}) {
        entries.push_back({unit, opponent, number,
                           answers ? said.answer(*unit, *opponent, number) : said.option(*unit, number)});
      }
    }
  }
  for (const Entry& entry : entries) store(referee, entry);
  referee.change().edit<Bound>().stage = answers ? Stage::choice : Stage::answers;
  referee.log(answers ? fmt::format("The answers stand. {} chooses.", referee.name_of(said.bound().first))
                      : fmt::format("The options stand. {} answers each.", referee.name_of(said.second())));
  put_on_screens(referee);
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
  put_on_screens(referee);
}

void set_condition(Referee& referee, const Call& call) {
  if (call.wording.size() == 1)
    throw Refused{"\"condition\" has nothing to change; write: " + usage(call.command->spec)};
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
  referee.log(fmt::format("The umpire gives {} {}.", referee.name_of(id), listed(changes, "and")));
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
  const Parameter which = choice_of("which", "", "Which option?", {"1", "2", "both"});
  const Parameter act = choice_of("act", "", "To do what?", act_names());
  const Parameter units{"unit", Type::unit, "for", "Who, if not the whole side?", true, true};
  const Parameter target{"target", Type::unit, "on", "On which enemy?", true};
  const Parameter point{"point", Type::point, "to", "To where?", true};
  return {
      command(
          {.name = "proceed",
           .menu = "Time",
           .title = "Go on with the bound",
           .help = "Goes on to the next stage, and shows it: the initiative, the options, the answers, and "
                   "then the phase itself."},
          proceed),
      command({.name = "initiative",
               .menu = "Time",
               .title = "Throw for the initiative",
               .help = "Throws for the initiative, or gives it to a side, and calls for that side's options.",
               .parameters = {{.name = "side",
                               .type = Type::word,
                               .keyword = "to",
                               .prompt = "Without a throw, to",
                               .optional = true,
                               .offers = sides_on_offer}}},
              initiative),
      command(
          {.name = "option",
           .title = "State an option",
           .help = "States an option for units or formations of the side that has the initiative, or for all "
                   "of it.",
           .parameters = {which, act, units, target, point}},
          state_option),
      command({.name = "reply",
               .title = "Answer an option",
               .help = "Says what units of the other side will do if an enemy takes that option.",
               .parameters =
                   {which, act, units, {"opponent", Type::unit, "if", "Whose option?", true}, target, point}},
              reply),
      command({.name = "watch",
               .title = "Answer another enemy",
               .help = "Has a unit answer that enemy's options, in place of the nearest one's.",
               .parameters = {unit_parameter(), {"opponent", Type::unit, "", "Whose options?"}}},
              watch),
      command(
          {.name = "again",
           .title = "Declare as last time",
           .help = "Repeats the two options or answers that units last declared, as far as they still can.",
           .parameters = {units}},
          again),
      command({.name = "take",
               .title = "Choose an option",
               .help = "Chooses between the options. The first is taken unless this says otherwise.",
               .parameters = {choice_of("which", "", "Which option?", {"1", "2"}), units}},
              take),
      command({.name = "morale",
               .menu = "Umpire",
               .title = "Enter a morale test",
               .help = "Enters a test that the players have thrown. A unit that passes rallies, or comes on.",
               .parameters =
                   {{.name = "unit", .type = Type::unit, .prompt = "Whose test?", .offers = tests_on_offer},
                    choice_of("outcome", "", "How did it go?", {"passed", "failed"})}},
              enter_morale),
      umpires_edit({.name = "condition",
                    .title = "Change quality or order",
                    .help = "Changes what the chart knows of a unit, or of every unit of a formation.",
                    .parameters = {unit_parameter(),
                                   choice_of("quality", "quality", "Quality", quality_names()),
                                   choice_of("order", "order", "Order", order_names()),
                                   choice_of("limbered", "limbered", "Limbered", {"yes", "no"}),
                                   {"morale", Type::number, "morale", "Morale", true}}},
                   set_condition)};
}

}  // namespace kriegsspiel::phased_movement
