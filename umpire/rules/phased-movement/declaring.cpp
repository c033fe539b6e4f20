#include "umpire/rules/phased-movement/declaring.hpp"

#include <algorithm>

#include "maps/text/language.hpp"
#include "umpire/referee/prose.hpp"
#include "umpire/referee/ways.hpp"

namespace kriegsspiel::phased_movement {
namespace {

/// A declaration belongs to one stage. Once that is over, the umpire can still allow it.
void require_stage(Referee& referee, const Declarations& said, Stage stage) {
  const Stage now = said.bound().stage;
  if (now < stage) {
    throw Refused{tr("it is not yet time for {}; go on with \"proceed\"",
                     stage == Stage::options   ? tr("options")
                     : stage == Stage::answers ? tr("answers")
                                               : tr("the choice"))};
  }
  if (now == stage) return;
  referee.object(stage == Stage::options
                     ? tr(R"(the options have been shown, and stand; take back "proceed" with "undo")")
                     : tr(R"(the answers have been shown, and stand; take back "proceed" with "undo")"));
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
      const std::string& name = situation.name_of(id);
      const std::string& own = situation.name_of(situation.side_of(id));
      throw Refused{side == said.second() ? tr("{} is of {}, which has the initiative; name a unit of {}",
                                               name, own, situation.name_of(side))
                                          : tr("{} is of {}, which answers; name a unit of {}", name, own,
                                               situation.name_of(side))};
    }
    std::ranges::copy(situation.blocks_of(id), std::back_inserter(meant));
  }
  std::erase_if(units, [&](const Unit* unit) { return std::ranges::count(meant, unit) == 0; });
  if (units.empty()) throw Refused{tr("none of those troops is on the table; name another unit")};
  return units;
}

const Unit* enemy_named(const Declarations& said, const Call& call, const std::string& name,
                        const SideId& own) {
  const std::optional<UnitId> id = call.maybe<UnitId>(name);
  if (!id) return nullptr;
  const Unit* enemy = said.enemy_in({.enemy = *id});
  if (enemy == nullptr || enemy->side == own) {
    throw Refused{tr("\"{}\" is not one enemy unit on the table; name a block of the other side", id->text)};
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
    throw Refused{tr(R"("on" goes only with fire, charge, advance and reform; leave it out)")};
  if (intent.to && act != Act::move && act != Act::cover && act != Act::fire && act != Act::reform)
    throw Refused{tr(R"("to" goes only with move, cover, reform and fire; leave it out)")};
  if (act == Act::move && !intent.to) throw Refused{tr(R"(a move needs its point; add "to" and the point)")};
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
  if (entries.empty()) throw Refused{tr("there is nobody to declare that; go on with \"proceed\"")};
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
      referee.log(
          tr("{}, and is passed over.", capitalised(entry.objection.substr(0, entry.objection.rfind(';')))));
      continue;
    }
    store(referee, entry);
    referee.log(entry.opponent == nullptr
                    ? tr("{}, option {}: {}.", entry.unit->name, entry.number + 1, said.words(entry.intent))
                    : tr("{}, if {} takes option {}: {}.", entry.unit->name, entry.opponent->name,
                         entry.number + 1, said.words(entry.intent)));
  }
}

}  // namespace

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
    referee.log(tr("{} answers the options of {}.", unit->name, enemy.name));
  }
}

void take(Referee& referee, const Declarations& said, const Call& call) {
  require_stage(referee, said, Stage::choice);
  const std::size_t number = numbers_in(call).front();
  for (const Unit* unit : units_in(said, call, said.bound().first)) {
    referee.change().edit<Slate>(unit->id).taken = number;
    referee.log(tr("{} will {}.", unit->name, said.words(said.option(*unit, number))));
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
  if (entries.empty()) throw Refused{tr("those troops have declared nothing yet; enter it afresh")};
  enter(referee, said, std::move(entries));
}

void write_down_assumptions(Referee& referee, const Declarations& said) {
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
}

}  // namespace kriegsspiel::phased_movement
