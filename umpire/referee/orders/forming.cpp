#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "displays/picture/terms.hpp"
#include "maps/text/language.hpp"
#include "umpire/referee/orders/keeping.hpp"
#include "umpire/referee/orders/tasking.hpp"
#include "umpire/referee/tasks.hpp"

namespace kriegsspiel {
namespace {

using Type = ParameterType;

/// The leader keeps his place in a column, and a line is centred on him.
std::vector<Point> places_in(const Situation& situation, bool line, Point head, Bearing front,
                             std::size_t count) {
  const double first = line ? -(static_cast<double>(count) - 1) / 2 : 0;
  std::vector<Point> places;
  for (std::size_t i = 0; i < count; ++i) {
    const Point place = moved(head, Bearing(front.degrees + (line ? 90 : 180)),
                              situation.figures().interval * (first + static_cast<double>(i)));
    places.push_back(on_the_map(situation.map(), place));
  }
  return places;
}

/// From left to right as they stand, so that no ways cross. Of those in one file, the foremost take the
/// centre.
Blocks from_the_left(Blocks party, Point head, Bearing front, Length interval) {
  const auto file_of = [&](const Unit* block) {
    const double right = (block->at.x - head.x) * std::cos(front.radians()) -
                         (block->at.y - head.y) * std::sin(front.radians());
    return std::lround(right / interval.value);
  };
  Blocks fanned;
  for (std::size_t i = 0; i < party.size(); ++i)
    fanned.insert(i % 2 == 0 ? fanned.begin() : fanned.end(), party[i]);
  std::ranges::stable_sort(fanned, {}, file_of);
  return fanned;
}

/// A block that cannot get to its place goes as far towards it as it can.
Route way_to_place(const Situation& situation, const Unit& block, Point place) {
  const Traveller traveller = traveller_of(situation, {&block}, rate_of(situation, {&block}, &Rates::march));
  const std::optional<Route> way = situation.router(block.side).fastest(block.at, place, traveller);
  const bool near_enough =
      way && within(length_of(*way), distance(block.at, place) * 2 + situation.figures().together);
  return near_enough ? *way : situation.router(block.side).straight(block.at, place, traveller);
}

void form(Referee& referee, const Call& call) {
  const bool line = call.get<std::string>("shape") == "line";
  const std::optional<Point> towards = call.maybe<Point>("front");
  for (const Blocks& party : referee.parties_in(in_hand(referee, call))) {
    const Unit& leader = *party.front();
    const Bearing front = towards && *towards != leader.at ? bearing(leader.at, *towards) : leader.facing;
    ColumnPlan plan{.blocks =
                        line ? from_the_left(party, leader.at, front, referee.figures().interval) : party};
    const std::vector<Point> places = places_in(referee, line, leader.at, front, party.size());
    for (std::size_t i = 0; i < places.size(); ++i)
      plan.routes.push_back(way_to_place(referee, *plan.blocks[i], places[i]));
    begin_forming(referee, plan, front);
    const std::string where = referee.whereabouts(leader.at);
    referee.log(line ? tr("{} forms line {}.", referee.name_of(party), where)
                     : tr("{} forms column {}.", referee.name_of(party), where));
  }
}

std::string write_form(const Situation& situation, Call& call) {
  const std::string front = front_clause(situation, call);
  return call.get<std::string>("shape") == "line" ? tr("Form line{}.", front) : tr("Form column{}.", front);
}

UnitId& formation_above(Referee& referee, const UnitId& id) {
  return referee.world().find<Formation>(id) != nullptr ? referee.change().edit<Formation>(id).formation
                                                        : referee.change().edit<Unit>(id).formation;
}

void require_free_to_leave(const Situation& situation, const Call& call) {
  const auto& id = call.get<UnitId>("unit");
  const std::vector<UnitId> above = situation.formations_of(id);
  if (!above.empty() && situation.roster_of(above.front()).size() == situation.roster_of(id).size()) {
    throw Refused{tr("{} is all that {} has; give the order to the whole of that", situation.name_of(id),
                     situation.name_of(above.front())),
                  tr("There is nobody whom we could leave.")};
  }
  for (const Unit* block : situation.blocks_of(id)) {
    const Blind* blind = situation.blind_over(*block);
    if (blind == nullptr || (blind->members.size() == 1 && blind->id == block->id)) continue;
    throw Refused{
        tr("{} lies under a {} with others; take it out of that first", block->name, term_for(blind->look)),
        tr("We cannot part from the others.")};
  }
}

void detach(Referee& referee, const Call& call) {
  require_free_to_leave(referee, call);
  const auto& id = call.get<UnitId>("unit");
  const Blocks blocks = in_hand(referee, call);
  for (const Unit* block : blocks) stand_down(referee, *block);
  formation_above(referee, id) = {};
  referee.log(tr("{} is detached, and takes its own orders.", referee.name_of(id)));
}

void require_host(const Situation& situation, const Call& call) {
  const auto& id = call.get<UnitId>("unit");
  const auto& host = call.get<UnitId>("leader");
  if (situation.world().find<Formation>(host) == nullptr || situation.side_of(host) != situation.side_of(id))
    throw Refused{
        tr("\"{}\" is no formation of {}; name one", host.text, situation.name_of(situation.side_of(id)))};
  if (host == id || std::ranges::count(situation.formations_of(host), id) > 0) {
    throw Refused{tr("{} would be a part of itself; name another formation", situation.name_of(id)),
                  tr("We cannot join those who are a part of us.")};
  }
}

void attach(Referee& referee, const Call& call) {
  require_host(referee, call);
  const auto& id = call.get<UnitId>("unit");
  const auto& host = call.get<UnitId>("leader");
  const std::vector<UnitId> above = referee.formations_of(id);
  if (above.empty() || above.front() != host) require_free_to_leave(referee, call);
  const Blocks blocks = in_hand(referee, call);
  const SeatId seat = referee.seat_of(host);
  // It takes the tail of the order of march.
  int rank = referee.roster().back()->rank;
  for (const Unit* block : referee.roster_of(id)) {
    referee.change(*block).rank = ++rank;
    if (std::ranges::count(referee.scenario().seats, block->id, &SeatEntry::commander) == 0)
      referee.change(*block).seat = seat;
  }
  for (const Formation& part : referee.world().all<Formation>()) {
    if (part.id == id || std::ranges::count(referee.formations_of(part.id), id) > 0)
      referee.change().edit<Formation>(part.id).seat = seat;
  }
  formation_above(referee, id) = host;
  for (const Blocks& party : referee.parties_in(blocks))
    begin_following(referee, party, host, referee.figures().interval, Reaction::carry_on);
  referee.log(
      tr("{} is attached to {}, and marches to its tail.", referee.name_of(id), referee.name_of(host)));
}

}  // namespace

std::vector<Command> forming_commands() {
  return {
      task_command(
          {.name = "form",
           .title = tr("Form line or column"),
           .help = tr(
               "Forms a line with its centre where the leading block stands, or a column behind that block."),
           .parameters = {{"shape",
                           Type::choice,
                           "",
                           tr_in("line or column", "Form"),
                           false,
                           false,
                           {for_tr("line"), for_tr("column")}},
                          {"front", Type::point, "facing", tr("Facing towards"), true}}},
          form, write_form),
      task_command(
          {.name = "detach",
           .title = tr("Detach"),
           .help =
               tr("Leaves its formation and halts. From then on it takes its own orders and sends its own "
                  "riders.")},
          detach, [](const Situation&, Call&) { return tr("Leave your formation, and report to me."); }),
      task_command(
          {.name = "attach",
           .title = tr("Attach"),
           .help = tr("Becomes the tail of a formation, answers to its seat, and follows it until the "
                      "formation's next order."),
           .parameters = {{"leader", Type::unit, "to", tr("To which formation?")}}},
          attach, [](const Situation& situation, Call& call) {
            require_host(situation, call);
            return tr("Join your new formation, and take its orders.");
          })};
}

}  // namespace kriegsspiel
