#include "umpire/rules/secret-setup/commands.hpp"

#include <algorithm>

#include "maps/text/language.hpp"
#include "maps/text/words.hpp"
#include "umpire/referee/blinds.hpp"
#include "umpire/referee/core_commands.hpp"
#include "umpire/referee/sighting.hpp"
#include "umpire/referee/tasks.hpp"
#include "umpire/referee/turn.hpp"
#include "umpire/rules/secret-setup/fates.hpp"

namespace kriegsspiel::secret_setup {
namespace {

using Type = ParameterType;

std::string names_of(const std::vector<Zone>& zones) {
  std::vector<std::string> names;
  for (const Zone& zone : zones) {
    if (std::ranges::count(names, zone.name) == 0) names.push_back(zone.name);
  }
  return listed(names);
}

/// The game has not begun, so its commanders need no rider to learn how their own unit stands.
void tell_its_side(Referee& referee, const Unit& unit) {
  for (const SeatEntry& seat : referee.scenario().seats) {
    if (seat.side != unit.side) continue;
    for (UnitNews& news : referee.change().edit<Knowledge>(seat.id).units) {
      if (news.id == unit.id) news = news_of(referee, unit);
    }
  }
}

/// The side waits to see what it has thrown or chosen.
Command released_at_once(CommandSpec spec, decltype(Command::act) act) {
  Command command = umpires_edit(std::move(spec), std::move(act));
  command.act = [edit = command.act](Referee& referee, const Call& call) {
    edit(referee, call);
    release_at_once(referee);
  };
  return command;
}

void take_effect(Referee& referee, const Effect& effect) {
  Unit& unit = referee.change(referee.unit(effect.unit));
  if (!effect.name.empty()) unit.name = effect.name;
  if (!effect.kind.empty()) unit.kind = effect.kind;
  if (unit.alive())
    unit.strength =
        effect.strength.value_or(effect.kind.empty() ? unit.strength : referee.kind_of(unit).strength);
  auto& fate = referee.change().edit<Fate>(unit.id);
  fate.fixed = effect.fixed;
  fate.hidden = effect.hidden;
  if (!effect.starts_in.empty()) fate.home.reset();
}

void make_throw(const Throws& throws, Referee& referee, const Call& call) {
  const auto& id = call.get<std::string>("throw");
  const auto table =
      std::ranges::find_if(throws, [&](const SecretThrow& each) { return same_word(each.id, id); });
  if (table == throws.end()) {
    std::vector<std::string> ids;
    for (const SecretThrow& each : throws) ids.push_back(each.id);
    throw Refused{tr("there is no secret throw {}; {}", in_quotes(id), suggestion(id, ids))};
  }
  if (const Thrown* thrown = result_of(referee, *table))
    throw Refused{tr("\"{}\" has been thrown, and was {}; undo that to change it", id, thrown->total)};
  Hearing hearing(referee, for_tr("secret throw"), table->name,
                  {referee.map().width.value / 2, referee.map().height.value / 2});
  int total = 0;
  for (int die = 1; die <= table->dice; ++die) {
    total += hearing.throw_die("secret-setup", table->id,
                               table->dice == 1 ? tr("The die") : tr("Die {}", die), table->faces);
  }
  const Entry& entry = table->entry_for(total);
  const std::string sentence = tr("{}: {} is thrown in secret. {}", table->name, total, entry.text);
  hearing.explain(sentence);
  hearing.close();
  referee.bookmark(BookmarkKind::umpire, sentence, std::nullopt);
  referee.change().put(Thrown{Id<Thrown>(table->id), total});
  for (const Effect& effect : entry.effects) take_effect(referee, effect);
  for (const UnitId& named : table->units) {
    const Unit& unit = referee.unit(named);
    if (const auto home = fate_of(referee, unit).home; home && unit.off_map) put_on_map(referee, unit, *home);
    tell_its_side(referee, unit);
  }
}

const std::vector<Zone>& zones_for(const Throws& throws, const Situation& situation, const Call& call) {
  const auto& id = call.get<UnitId>("unit");
  const Unit* unit = situation.world().find<Unit>(id);
  if (unit == nullptr || !unit->alive() || zones_of(throws, situation, *unit).empty()) {
    throw Refused{tr(R"(no secret throw has given {} a choice of place; throw first, or use "place")",
                     situation.name_of(id))};
  }
  return zones_of(throws, situation, *unit);
}

std::optional<std::string> objection_to(const Situation& situation, const std::vector<Zone>& zones,
                                        Point point) {
  if (zone_at(zones, point) == nullptr) {
    const Zone nearest =
        std::ranges::min(zones, {}, [&](const Zone& zone) { return zone.distance_to(point); });
    return tr("the point is {} outside {}; choose one in {}", situation.describe(nearest.distance_to(point)),
              nearest.name, names_of(zones));
  }
  if (situation.terrain().is_in(point, AreaKind::mountain))
    return tr("the point is in a wall or on a mountain; choose shaded ground");
  return std::nullopt;
}

void set_up(const Throws& throws, Referee& referee, const Call& call) {
  const std::vector<Zone>& zones = zones_for(throws, referee, call);
  const Unit& unit = referee.unit(call.get<UnitId>("unit"));
  const Point point = call.get<Point>("point");
  if (!unit.off_map && referee.now() > Turn())
    referee.object(tr("{} has been set up, and the game has begun; leave it where it is", unit.name));
  if (const auto objection = objection_to(referee, zones, point)) referee.object(*objection);
  stand_down(referee, unit);
  put_on_map(referee, unit, point);
  const Zone* zone = zone_at(zones, point);
  referee.log(
      tr("{} starts {}.", unit.name,
         zone != nullptr ? tr_in("a room or a zone", "in {}", zone->name) : referee.whereabouts(point)));
  tell_its_side(referee, unit);
}

void discover(Referee& referee, const Call& call) {
  const auto& id = call.get<UnitId>("unit");
  if (!referee.world().get<Fate>(id).hidden)
    throw Refused{tr("no secret throw hides {}; name a unit that one does", referee.name_of(id))};
  referee.change().edit<Fate>(id).hidden = false;
  referee.log(tr("{} is no longer hidden, and is seen like any other.", referee.name_of(id)));
}

}  // namespace

std::vector<Command> throwing_commands(const Throws& throws) {
  const auto unit_that = [](std::function<bool(const Situation&, const Unit&)> counts) {
    Parameter parameter = unit_parameter();
    parameter.offers = [counts](const Situation& situation, const Wording&) {
      std::vector<Offer> offers;
      for (const Unit* unit : situation.roster()) {
        if (unit->alive() && counts(situation, *unit)) offers.push_back({unit->id.text, unit->name});
      }
      return offers;
    };
    return parameter;
  };
  const auto unthrown = [&throws](const Situation& situation, const Wording&) {
    std::vector<Offer> offers;
    for (const SecretThrow& table : throws) {
      if (result_of(situation, table) == nullptr) offers.push_back({table.id, table.name});
    }
    return offers;
  };
  const auto chooses = [&throws](const Situation& now, const Unit& unit) {
    return !zones_of(throws, now, unit).empty();
  };
  const auto hides = [](const Situation& now, const Unit& unit) { return fate_of(now, unit).hidden; };
  return {released_at_once(
              {.name = "secret-throw",
               .title = tr("Make a secret throw"),
               .help = tr("Throws on one of the scenario's tables, and tells only the side that throws."),
               .parameters = {{.name = "throw", .prompt = tr("Which throw?"), .offers = unthrown}}},
              [&throws](Referee& referee, const Call& call) { make_throw(throws, referee, call); }),
          released_at_once(
              {.name = "set-up",
               .title = tr("Set up in secret"),
               .help = tr("Puts a unit where its owner chooses, within the limits of its secret throw."),
               .parameters = {unit_that(chooses), {"point", Type::point, "at", tr("Where does it start?")}}},
              [&throws](Referee& referee, const Call& call) { set_up(throws, referee, call); }),
          umpires_edit({.name = "discover",
                        .title = tr("Give away a hidden unit"),
                        .help = tr("Ends the hiding that a secret throw gave a unit."),
                        .parameters = {unit_that(hides)}},
                       discover)};
}

std::optional<Shading> ground_to_set_up(const Throws& throws, const Situation& situation, const Unit& unit) {
  const std::vector<Zone>& zones = zones_of(throws, situation, unit);
  if (zones.empty()) return std::nullopt;
  const auto legal = [&](Point point) {
    return zone_at(zones, point) != nullptr && !situation.terrain().is_in(point, AreaKind::mountain);
  };
  return Shading{mask_where(situation.map(), legal), tr("{}, at no cost", names_of(zones))};
}

Prospect prospect_of_setting_up(const Throws& throws, const Situation& situation, const Call& call) {
  const std::vector<Zone>& zones = zones_for(throws, situation, call);
  const Point point = call.get<Point>("point");
  if (const auto objection = objection_to(situation, zones, point)) throw Refused{*objection};
  const Zone& zone = *zone_at(zones, point);
  return Prospect{{outline_mark(situation, zone)}, tr("{}, at no cost", zone.name)};
}

}  // namespace kriegsspiel::secret_setup
