#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "displays/picture/terms.hpp"
#include "maps/text/language.hpp"
#include "maps/text/words.hpp"
#include "umpire/referee/blinds.hpp"
#include "umpire/referee/core_commands.hpp"
#include "umpire/referee/prose.hpp"
#include "umpire/referee/tasks.hpp"

namespace kriegsspiel {
namespace {

using Type = ParameterType;

constexpr int most_faces = 100;

/// The blocks of a formation, or the unit itself even if it is destroyed.
Blocks blocks_named(const Situation& situation, const UnitId& id) {
  if (const Unit* unit = situation.world().find<Unit>(id)) return {unit};
  Blocks blocks = situation.roster_of(id);
  std::erase_if(blocks, [](const Unit* block) { return !block->alive(); });
  if (blocks.empty()) throw Refused{tr("all of \"{}\" is destroyed; name one of its units", id.text)};
  return blocks;
}

void place(Referee& referee, const Call& call) {
  const UnitId& id = call.get<UnitId>("unit");
  const Blocks blocks = referee.acting_for(id).empty() ? blocks_named(referee, id) : referee.acting_for(id);
  const Point from = blocks.front()->at;
  const Point to = call.get<Point>("point");
  // Troops off the map have no places to keep, so they come on as a column.
  const bool in_file = blocks.front()->off_map;
  const Bearing facing = blocks.front()->facing;
  std::set<TaskId> marches;
  for (int rank = 0; const Unit* block : blocks) {
    const Point behind = on_the_map(referee.map(), moved(to, facing, referee.figures().interval * -rank++));
    const Point at = block == blocks.front() ? to
                     : in_file               ? behind
                               : Point{block->at.x + to.x - from.x, block->at.y + to.y - from.y};
    if (!referee.map().contains(at)) {
      throw Refused{tr("{} would be off the map, at {}; choose a point farther from the edge", block->name,
                       as_subject(at))};
    }
    if (referee.has_duty(*block, Duty::march)) marches.insert(block->task);
    if (referee.has_duty(*block, Duty::withdraw)) stand_down(referee, *block);
    Unit& unit = referee.change(*block);
    put_on_map(referee, unit, at);
    unit.moved = unit.in_column = false;
    unit.waded.reset();
  }
  referee.log(tr("The umpire places {} {}.", referee.name_of(blocks), referee.whereabouts(to)));
  for (const TaskId& march : marches) {
    if (!plan_again(referee, march)) referee.log(tr("From there it has no way to its goal, and halts."));
  }
  for (const Unit* block : blocks) referee.change().erase<Trail>(block->id);
}

void set_state(Referee& referee, const Unit& block, UnitState state) {
  if (state == UnitState::destroyed) return destroy_block(referee, block);
  if (referee.has_duty(block, Duty::fall_back)
          ? state == UnitState::ready
          : state != UnitState::ready && referee.has_duty(block, Duty::attack)) {
    stand_down(referee, block);
  }
  Unit& unit = referee.change(block);
  if (!unit.alive() && unit.strength == 0) unit.strength = referee.kind_of(unit).strength;
  if (state != unit.state) unit.ready_at.reset();
  unit.state = state;
}

void set_block(Referee& referee, const Call& call, const Unit& block) {
  Unit& unit = referee.change(block);
  if (const auto seat = call.maybe<SeatId>("seat")) unit.seat = *seat;
  if (const auto facing = call.maybe<double>("facing")) unit.facing = Bearing(*facing);
  if (const auto kind = call.maybe<std::string>("kind")) {
    unit.kind = KindId(*kind);
    if (unit.strength == 0 && unit.alive()) unit.strength = referee.kind_of(unit).strength;
    if (!referee.kind_of(unit).attacks && referee.has_duty(unit, Duty::attack)) stand_down(referee, unit);
    if (referee.has_duty(unit, Duty::march)) plan_again(referee, TaskId(unit.task));
  }
  if (call.has("strength")) {
    unit.strength = whole_number(call, "strength", 0, 0, greatest_strength);
    if (unit.strength == 0 && referee.kind_of(unit).strength > 0) destroy_block(referee, unit);
    if (unit.strength > 0 && !unit.alive()) set_state(referee, unit, UnitState::ready);
  }
  if (const auto state = call.maybe<std::string>("state")) {
    set_state(referee, unit,
              static_cast<UnitState>(std::ranges::find(state_names(), *state) - state_names().begin()));
  }
}

void set(Referee& referee, const Call& call) {
  const auto& id = call.get<UnitId>("unit");
  if (call.wording.size() == 1)
    throw Refused{tr("\"set\" has nothing to change; write: {}", usage(call.command->spec))};
  const std::optional<SeatId> seat = call.maybe<SeatId>("seat");
  if (seat && referee.seat(*seat).side != referee.side_of(id)) {
    throw Refused{tr("\"{}\" is a seat of another side; name one of {}", seat->text,
                     referee.name_of(referee.side_of(id)))};
  }
  std::vector<std::string> changes;
  for (const auto& [name, values] : call.wording) {
    if (name != "unit") changes.push_back(name + " " + values.front());
  }
  referee.log(tr("The umpire gives {} {}.", referee.name_of(id), listed(changes, "and")));

  const std::string name = call.maybe<std::string>("name").value_or(referee.name_of(id));
  if (name.empty()) throw Refused{tr("\"\" is no name; give at least one letter")};
  for (const Unit* block : blocks_named(referee, id)) set_block(referee, call, *block);
  if (referee.world().find<Formation>(id) == nullptr) {
    referee.change().edit<Unit>(id).name = name;
    return;
  }
  auto& formation = referee.change().edit<Formation>(id);
  formation.name = name;
  formation.seat = seat.value_or(formation.seat);
}

void set_bridge(Referee& referee, const Call& call, bool down) {
  const auto& id = call.get<CrossingId>("bridge");
  if (referee.world().get<BridgeState>(id).down == down) {
    throw Refused{down ? tr(R"("{}" is already down; use "repair" to change that)", id.text)
                       : tr(R"("{}" is standing; use "destroy" to change that)", id.text)};
  }
  auto& bridge = referee.change().edit<BridgeState>(id);
  bridge.down = down;
  ++bridge.version;
  const std::string name = capitalised(bridge_phrase(referee, id));
  referee.log(down ? tr("{} is destroyed. Troops learn it when they come to it.", name)
                   : tr("{} is repaired. Troops learn it when they come to it.", name));
}

void rule_sighting(Referee& referee, const Call& call) {
  const auto& verdict = call.get<std::string>("verdict");
  const Blocks observers = blocks_named(referee, call.get<UnitId>("observer"));
  const Blocks targets = blocks_named(referee, call.get<UnitId>("target"));
  for (const Unit* observer : observers) {
    for (const Unit* target : targets) {
      const Id<SightRuled> key = sight_key(observer->id, target->id);
      if (verdict == "judge") {
        referee.change().erase<SightRuled>(key);
      } else {
        referee.change().put(SightRuled{key, verdict == "force"});
      }
    }
  }
  const std::string& who = referee.name_of(observers);
  const std::string& whom = referee.name_of(targets);
  referee.log(verdict == "force" ? tr("From now on {} sees {}.", who, whom)
              : verdict == "forbid"
                  ? tr("From now on {} does not see {}.", who, whom)
                  : tr("From now on {} is judged by the ground whether it sees {}.", who, whom));
}

void set_weather(Referee& referee, const Call& call) {
  const WeatherChange change{std::max(referee.time(), call.maybe<ClockTime>("from").value_or(referee.time())),
                             call.get<std::string>("weather")};
  std::vector<WeatherChange>& changes = referee.change().edit<Desk>().weather;
  changes.insert(std::ranges::upper_bound(changes, change.from, {}, &WeatherChange::from), change);
  referee.log(tr("The weather from {}: {}.", referee.when(change.from), term_for(change.weather)));
}

void enter_dice(Referee& referee, const Call& call) {
  if (call.wording.empty())
    throw Refused{tr("\"dice\" lacks its throws; write one number a die, as in: dice 5 2")};
  std::vector<int>& dice = referee.change().edit<Desk>().dice;
  if (call.has("clear")) dice.clear();
  for (std::size_t i = 0; i < call.all<double>("throw").size(); ++i)
    dice.push_back(whole_number(call, "throw", i, 1, most_faces));
  std::vector<std::string> waiting;
  for (const int face : dice) waiting.push_back(std::to_string(face));
  referee.log(dice.empty() ? tr("No real throws wait.")
                           : tr("The next throws will be {}.", listed(waiting, "and")));
}

void prepare_answer(Referee& referee, const Call& call) {
  const PreparedAnswer answer{lowered(call.get<std::string>("question")), call.get<std::string>("choice")};
  referee.change().edit<Desk>().answers.push_back(answer);
  referee.log(tr("The next ruling that asks for \"{}\" will take \"{}\".", answer.question, answer.choice));
}

/// An act that the screens do not show until the next release.
decltype(Command::act) edit(decltype(Command::act) act) {
  return [act = std::move(act)](Referee& referee, const Call& call) {
    act(referee, call);
    carry_along(referee);
    referee.change().edit<Desk>().unreleased = true;
  };
}

}  // namespace

int whole_number(const Call& call, const std::string& name, std::size_t index, int least, int most) {
  const double number = call.all<double>(name).at(index);
  if (number < least || number > most || number != std::floor(number)) {
    throw Refused{tr("\"{}\" cannot be a {}; give a whole number from {} to {}",
                     call.wording.at(name).at(index), name, least, most)};
  }
  return static_cast<int>(number);
}

Command umpires_edit(CommandSpec spec, decltype(Command::act) act) {
  spec.menu = for_tr("Umpire");
  return {std::move(spec), edit(std::move(act))};
}

std::vector<Command> umpire_commands(const Setting& setting) {
  const Parameter bridge{"bridge", Type::bridge, "", tr("Which bridge?")};
  std::vector<Command> commands{
      {{.name = "place",
        .title = tr("Place a unit"),
        .shortcut = "Ctrl+Shift+P",
        .help = tr("Puts a unit, or a formation's leading block with the rest about it, at a point. A march "
                   "goes on from there."),
        .parameters = {unit_parameter(), {"point", Type::point, "at", tr("Where?")}}},
       edit(place)},
      {{.name = "set",
        .title = tr("Change a unit"),
        .shortcut = "Ctrl+Shift+C",
        .help = tr("Changes a unit, or every block of a formation."),
        .parameters = {unit_parameter(),
                       {"name", Type::word, "name", tr("Name"), true},
                       {"kind", Type::choice, "kind", tr("Kind"), true, false, setting.figures.kind_names()},
                       {"strength", Type::number, "strength", tr("Strength"), true},
                       {"facing", Type::number, "facing", tr("Facing, in degrees"), true},
                       {"state", Type::choice, "state", tr("State"), true, false, state_names()},
                       {"seat", Type::seat, "seat", tr("Answers to"), true}}},
       edit(set)},
      {{.name = "destroy",
        .title = tr("Destroy a bridge"),
        .shortcut = "Ctrl+Shift+X",
        .help = tr("Destroys a bridge. Troops and riders find out when they come to it."),
        .parameters = {bridge}},
       edit([](Referee& referee, const Call& call) { set_bridge(referee, call, true); })},
      {{.name = "repair",
        .title = tr("Repair a bridge"),
        .shortcut = "Ctrl+Shift+Y",
        .help = tr("Repairs a bridge."),
        .parameters = {bridge}},
       edit([](Referee& referee, const Call& call) { set_bridge(referee, call, false); })},
      {{.name = "sighting",
        .title = tr("Force or forbid a sighting"),
        .shortcut = "Ctrl+Shift+G",
        .help =
            tr("Overrules the ground on whether one unit sees another, until it is left to be judged again."),
        .parameters = {{"observer", Type::unit, "", tr("Who looks?")},
                       {"target", Type::unit, "", tr("At whom?")},
                       {"verdict",
                        Type::choice,
                        "",
                        tr("Verdict"),
                        false,
                        false,
                        {for_tr("force"), for_tr("forbid"), for_tr("judge")}}}},
       edit(rule_sighting)},
      {{.name = "weather",
        .title = tr("Weather and night"),
        .shortcut = "Ctrl+Shift+T",
        .help = tr("Scales the ranges of sight, from now or from a set time."),
        .parameters = {{"weather", Type::choice, "", tr("Weather"), false, false,
                        setting.figures.weather_names()},
                       {"from", Type::time, "at", tr_in("time", "From"), true}}},
       edit(set_weather)},
      {{.name = "dice",
        .title = tr("Enter real dice"),
        .shortcut = "Ctrl+Shift+D",
        .help = tr("Gives the next throws, one number a die, in the order in which the rules throw. Any left "
                   "over wait, until cleared."),
        .parameters = {{"throw", Type::number, "", tr("Throws"), true, true},
                       {"clear", Type::flag, "clear", tr("Forget those that wait"), true}}},
       enter_dice},
      {{.name = "answer",
        .title = tr("Prepare an answer"),
        .shortcut = "Ctrl+Shift+Q",
        .help = tr("Answers the next ruling that asks this question, as a script must: answer shift -1."),
        .parameters = {{"question", Type::word, "", tr("Question")},
                       {"choice", Type::word, "", tr("Answer")}}},
       prepare_answer},
  };
  for (Command& command : commands) command.spec.menu = for_tr("Umpire");
  return commands;
}

}  // namespace kriegsspiel
