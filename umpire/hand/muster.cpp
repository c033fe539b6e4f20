#include "umpire/hand/muster.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <set>

#include "maps/text/language.hpp"
#include "maps/text/limits.hpp"
#include "maps/text/numerals.hpp"
#include "maps/text/words.hpp"
#include "umpire/hand/records.hpp"
#include "umpire/hand/wording.hpp"
#include "umpire/referee/core_commands.hpp"
#include "umpire/referee/post_seats.hpp"
#include "umpire/referee/prose.hpp"
#include "umpire/referee/rule.hpp"
#include "umpire/referee/sighting.hpp"
#include "umpire/referee/tasks.hpp"
#include "umpire/world/removal.hpp"

namespace kriegsspiel::hand {
namespace {

using Type = ParameterType;

UnitId fresh_id(const Situation& situation, const std::string& word) {
  if (word.empty() || word.find_first_of(" \t\",#") != std::string::npos || same_word(word, "truth")) {
    throw Refused{tr(R"({} cannot be an id; give one word such as b9, and put the rest after "name")",
                     in_quotes(word))};
  }
  const UnitId id(word);
  if (situation.world().find<Unit>(id) != nullptr || situation.world().find<Formation>(id) != nullptr)
    throw Refused{tr("\"{}\" is the id of {}; choose another", word, situation.name_of(id))};
  return id;
}

std::string name_in(const Call& call) {
  const std::string name = call.maybe<std::string>("name").value_or(call.get<std::string>("id"));
  if (name.empty()) throw Refused{tr("\"\" is no name; give at least one letter")};
  return name;
}

/// Whose the troops are and what they belong to, as a formation with no id. `usual` is that if the call is
/// silent.
Formation belonging(const Situation& situation, const Call& call, Formation usual) {
  if (const auto into = call.maybe<UnitId>("formation")) {
    if (situation.world().find<Formation>(*into) == nullptr)
      throw Refused{tr(R"("{}" is a unit; name a formation, or make one with "group")", into->text)};
    usual = {.side = situation.side_of(*into), .seat = situation.seat_of(*into), .formation = *into};
  }
  const std::optional<std::string> owner = call.maybe<std::string>("seat");
  if (!owner) return usual;
  const std::vector<SeatEntry>& seats = situation.scenario().seats;
  const auto is_owner = [&](const SeatEntry& seat) { return same_word(seat.id.text, *owner); };
  std::optional<SideId> side =
      side_called(situation, owner->starts_with("side:") ? owner->substr(5) : *owner);
  if (side && std::ranges::none_of(seats, is_owner)) {
    const auto first = std::ranges::find(seats, *side, &SeatEntry::side);
    usual.seat = first == seats.end() ? SeatId() : first->id;
  } else {
    usual.seat = seat_named(situation, *owner);
    side = situation.seat(usual.seat).side;
  }
  if (!usual.side.empty() && usual.side != *side) {
    throw Refused{tr("\"{}\" is of another side; name a seat of {}", *owner, situation.name_of(usual.side))};
  }
  usual.side = *side;
  return usual;
}

/// Its commander and those above him know where it has come on.
void announce(Referee& referee, const Unit& unit) {
  std::set<SeatId> told;
  for (SeatId seat = unit.seat; !seat.empty(); seat = referee.seat(seat).superior)
    told.insert({seat, acting_seat(referee, seat)});
  for (const SeatId& seat : told)
    referee.change().edit<Knowledge>(seat).units.push_back(news_of(referee, unit));
}

void add(Referee& referee, const Call& call) {
  const UnitId id = fresh_id(referee, call.get<std::string>("id"));
  const Kind& kind = kind_named(referee, call.get<std::string>("kind"));
  const Formation place = belonging(referee, call, {});
  if (place.side.empty())
    throw Refused{tr(R"("add" does not say whose it is; add "for SEAT" or "into FORMATION")")};
  const int count = call.has("blocks") ? whole_number(call, "blocks", 0, 1, most_blocks_at_once) : 1;
  if (std::ranges::distance(referee.world().all<Unit>()) + count > limits::units)
    throw Refused{tr("a game has at most {} units; add fewer", numeral(limits::units))};
  const Point head = call.get<Point>("point");
  const std::string name = name_in(call);
  Unit unit{.id = id,
            .name = name,
            .kind = kind.id,
            .side = place.side,
            .seat = place.seat,
            .formation = count > 1 ? id : place.formation,
            .facing = Bearing(call.maybe<double>("degrees").value_or(0)),
            .strength = call.has("strength")
                            ? whole_number(call, "strength", 0, std::min(kind.strength, 1), greatest_strength)
                            : kind.strength};
  for (const Unit& other : referee.world().all<Unit>()) unit.rank = std::max(unit.rank, other.rank);
  std::vector<Unit> units;
  for (int i = 0; i < count; ++i) {
    if (count > 1) {
      unit.id = fresh_id(referee, fmt::format("{}-{}", id.text, i + 1));
      unit.name = fmt::format("{} {}", name, i + 1);
    }
    ++unit.rank;
    unit.at = on_the_map(referee.map(), moved(head, unit.facing, referee.figures().interval * -i));
    units.push_back(unit);
  }
  if (count > 1) referee.change().put(Formation{id, name, place.side, place.seat, place.formation});
  for (const Unit& each : units) {
    const Unit& added = referee.change().put(each);
    for (const auto& rule : referee.setting().rules) rule->enlist(referee, added);
    if (!call.has("unannounced")) announce(referee, each);
  }
  referee.log(tr("{} comes on for {}, {}.", name,
                 place.seat.empty() ? referee.name_of(place.side) : referee.seat(place.seat).name,
                 referee.whereabouts(head)));
}

void group(Referee& referee, const Call& call) {
  const UnitId id = fresh_id(referee, call.get<std::string>("id"));
  const std::vector<UnitId> members = call.all<UnitId>("unit");
  const std::vector<UnitId> above = referee.formations_of(members.front());
  Formation formation = belonging(referee, call,
                                  {.side = referee.side_of(members.front()),
                                   .seat = referee.seat_of(members.front()),
                                   .formation = above.empty() ? UnitId() : above.front()});
  formation.id = id;
  formation.name = name_in(call);
  for (const UnitId& member : members) {
    if (referee.side_of(member) != formation.side) {
      throw Refused{
          tr("\"{}\" is of another side; name troops of {}", member.text, referee.name_of(formation.side))};
    }
    if (member == formation.formation ||
        std::ranges::count(referee.formations_of(formation.formation), member) > 0)
      throw Refused{tr("\"{}\" would be inside itself; leave it out", member.text)};
  }
  for (const UnitId& member : members) {
    World& world = referee.change();
    (world.find<Unit>(member) != nullptr ? world.edit<Unit>(member).formation
                                         : world.edit<Formation>(member).formation) = id;
  }
  referee.change().put(formation);
  referee.log(tr_n("{1} is formed, of {0} block.", "{1} is formed, of {0} blocks.",
                   referee.roster_of(id).size(), formation.name));
}

void take_out(Referee& referee, const Call& call) {
  const auto& id = call.get<UnitId>("unit");
  const Blocks blocks = referee.roster_of(id);
  for (const SeatEntry& seat : referee.scenario().seats) {
    if (std::ranges::count(blocks, seat.commander, &Unit::id) == 0) continue;
    throw Refused{tr(R"({} is where seat "{}" stands, and cannot leave the game; move it with "place")",
                     referee.name_of(seat.commander), seat.id.text)};
  }
  forget_waiting(referee, blocks, [](const Waiting&) { return true; });
  for (const Unit* block : blocks) {
    destroy_block(referee, *block);
    referee.change().erase<View>(block->id);
    referee.change().erase<Pin>(block->id);
    referee.change().put(Removal{block->id, referee.now()});
    for (const SeatEntry& seat : referee.scenario().seats) {
      std::erase_if(referee.change().edit<Knowledge>(seat.id).units,
                    [&](const UnitNews& news) { return news.id == block->id; });
    }
  }
  referee.log(tr("{} leaves the game.", referee.name_of(id)));
}

void set_pins(Referee& referee, const Call& call, bool pinned) {
  const auto& id = call.get<UnitId>("unit");
  Blocks blocks = referee.blocks_of(id);
  if (blocks.empty()) throw Refused{tr("\"{}\" is destroyed; choose another unit", id.text)};
  std::erase_if(
      blocks, [&](const Unit* block) { return (referee.world().find<Pin>(block->id) != nullptr) == pinned; });
  if (blocks.empty()) {
    throw Refused{pinned ? tr(R"("{}" is already pinned; use "unpin" to change that)", id.text)
                         : tr(R"("{}" is not pinned; use "pin" to change that)", id.text)};
  }
  for (const Unit* block : blocks) {
    if (pinned) {
      referee.change().put(Pin{block->id});
    } else {
      referee.change().erase<Pin>(block->id);
    }
  }
  referee.log(pinned ? tr("{} is pinned: it keeps its orders, but does not move.", referee.name_of(id))
                     : tr("{} can move again.", referee.name_of(id)));
}

std::vector<Offer> offer_owners(const Situation& situation, const Wording& /*wording*/) {
  const std::vector<SeatEntry>& seats = situation.scenario().seats;
  std::vector<Offer> all;
  for (const SeatEntry& seat : seats) all.push_back({seat.id.text, seat.name});
  for (const SideEntry& side : situation.scenario().sides) {
    if (std::ranges::count(seats, side.id, &SeatEntry::side) == 0) all.push_back({side.id.text, side.name});
  }
  return all;
}

std::vector<Offer> offer_formations(const Situation& situation, const Wording& wording) {
  std::vector<Offer> all = offer_troops(situation, wording);
  std::erase_if(all, [&](const Offer& offer) {
    return situation.world().find<Formation>(UnitId(offer.value)) == nullptr;
  });
  return all;
}

}  // namespace

void hold_pinned(Referee& referee) {
  for (const Pin& pin : referee.world().all<Pin>()) {
    const Unit& unit = referee.unit(pin.id);
    if (unit.alive()) referee.happenings().held.push_back(referee.bearer_of(unit).id);
  }
}

void refuse_the_removed(const Situation& situation, const Call& call) {
  if (!call.blocks.empty()) return;
  for (const auto& [name, arguments] : call.arguments) {
    for (const Argument& argument : arguments) {
      const auto* id = std::get_if<UnitId>(&argument);
      if (id == nullptr || name == "formation" || !situation.roster_of(*id).empty()) continue;
      throw Refused{tr("\"{}\" is no longer in the game; choose another unit", id->text)};
    }
  }
}

void leave_out_the_removed(const Situation& situation, Shown& shown) {
  std::erase_if(shown.units,
                [&](const KnownUnit& unit) { return situation.world().find<Removal>(unit.id) != nullptr; });
}

std::vector<Command> muster_commands() {
  const Parameter id{"id", Type::word, "", tr("A short id")};
  const Parameter name{"name", Type::word, "name", tr("Name"), true};
  const Parameter owner{
      .name = "seat", .keyword = "for", .prompt = tr("Whose?"), .optional = true, .offers = offer_owners};
  const Parameter into{.name = "formation",
                       .type = Type::unit,
                       .keyword = "into",
                       .prompt = tr("Into which formation?"),
                       .optional = true,
                       .offers = offer_formations};
  Parameter members = unit_parameter();
  members.repeats = true;
  return {
      improvised(
          {.name = "add",
           .title = tr("Add a unit"),
           .help = tr("Brings on a unit, or a formation of several like blocks in column."),
           .parameters = {id,
                          kind_parameter(),
                          {"point", Type::point, "at", tr("Where?")},
                          owner,
                          into,
                          {"blocks", Type::number, "blocks", tr("How many blocks?"), true},
                          name,
                          {"strength", Type::number, "strength", tr("Strength"), true},
                          {"degrees", Type::number, "facing", tr("Facing, in degrees"), true},
                          {"unannounced", Type::flag, "unannounced", tr("Its commander is not told"), true}}},
          add),
      improvised({.name = "group",
                  .title = tr("Make a formation"),
                  .help = tr("Makes a new formation of units and formations."),
                  .parameters = {id, members, owner, into, name}},
                 group),
      improvised({.name = "remove",
                  .title = tr("Remove a unit"),
                  .help = tr("Takes a unit or a formation out of the game. It does not count as destroyed."),
                  .parameters = {unit_parameter()}},
                 take_out),
      improvised(
          {.name = "pin",
           .title = tr("Pin a unit"),
           .help = tr("Keeps a unit or a formation from moving. It still sees, fights and keeps its orders."),
           .parameters = {unit_parameter()}},
          [](Referee& referee, const Call& call) { set_pins(referee, call, true); }),
      improvised({.name = "unpin",
                  .title = tr("Unpin a unit"),
                  .help = tr("Lets pinned troops go on with their orders."),
                  .parameters = {unit_parameter()}},
                 [](Referee& referee, const Call& call) { set_pins(referee, call, false); }),
  };
}

}  // namespace kriegsspiel::hand
