#include "umpire/staff/chain_of_command.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <map>

#include "maps/text/language.hpp"
#include "umpire/referee/post.hpp"
#include "umpire/referee/post_backdating.hpp"
#include "umpire/referee/post_parameters.hpp"
#include "umpire/referee/post_prose.hpp"
#include "umpire/referee/post_seats.hpp"
#include "umpire/referee/prose.hpp"
#include "umpire/referee/rule.hpp"
#include "umpire/world/post.hpp"

namespace kriegsspiel::staff {
namespace {

using Type = ParameterType;

/// The seat that the call names there, or else the superior. It is of the same side.
SeatId friend_or_superior(const Situation& situation, const SeatEntry& seat, const Call& call,
                          const std::string& name) {
  const SeatId other = call.maybe<SeatId>(name).value_or(superior_of(situation, seat.id));
  if (other.empty()) throw Refused{tr(R"("{}" has no superior; name a seat with "{}")", seat.id.text, name)};
  if (situation.seat(other).side != seat.side) {
    throw Refused{tr(R"("{}" is of another side than "{}"; name one of his own)", other.text, seat.id.text)};
  }
  return other;
}

Dispatch covering_note(const Situation& situation, const SeatEntry& from, const SeatEntry& to) {
  Dispatch dispatch = letter_between(situation, from, to);
  // Where news does not travel, a report is something that the whole side hears.
  if (word_travels(situation)) dispatch.kind = DispatchKind::report;
  return dispatch;
}

/// It holds no lookouts, so it finds nothing gone, and every sighting keeps its own time.
Dispatch all_that_is_known(const Situation& situation, const SeatEntry& from, const SeatEntry& to) {
  const auto& knowledge = situation.world().get<Knowledge>(from.id);
  Dispatch dispatch = covering_note(situation, from, to);
  dispatch.report = {.turn = situation.now(), .friends = knowledge.units, .bridges = knowledge.bridges};
  std::map<Turn, std::vector<Sighting>> by_time;
  for (const Belief& belief : knowledge.contacts) {
    if (belief.found_gone || belief.sighting.on_table) continue;
    dispatch.report.enemies.push_back(belief.sighting);
    by_time[belief.sighting.seen].push_back(belief.sighting);
  }
  dispatch.text = by_time.empty() ? tr("I know of no enemy.") : tr("All that I know of the enemy.");
  for (const auto& [seen, sightings] : by_time)
    dispatch.text +=
        " " + tr("At {}: {}", situation.when(seen), joined(enemy_sentences(situation, sightings)));
  return dispatch;
}

bool can_be_forwarded(const Dispatch& dispatch, const SeatId& seat) {
  return dispatch.kind != DispatchKind::order && dispatch.arrived && dispatch.seat == seat &&
         dispatch.slip == 0;
}

std::vector<Offer> offer_reports(const Situation& situation, const Wording& wording) {
  std::vector<Offer> offers;
  const SeatEntry* seat = seat_in(situation, wording, "from");
  for (const Dispatch& dispatch : situation.world().all<Dispatch>()) {
    if (can_be_forwarded(dispatch, seat != nullptr ? seat->id : dispatch.seat))
      offers.push_back(offer_of(situation, dispatch));
  }
  std::ranges::reverse(offers);
  return offers;
}

Dispatch one_report(const Situation& situation, const Call& call, const SeatEntry& from,
                    const SeatEntry& to) {
  const Dispatch& report = dispatch_named(situation, call, "report");
  if (!can_be_forwarded(report, from.id)) {
    throw Refused{
        tr("dispatch {} is no report or typed letter that {} has had; name one that he has, or none",
           number_of(situation, report.id), from.name)};
  }
  Dispatch dispatch = covering_note(situation, from, to);
  dispatch.text = tr("Forwarded, dated {}: “{}”", situation.when(report.sent), report.text);
  dispatch.particulars = joined({tr("It is from {}.", report.from_name), report.particulars});
  dispatch.report = report.report;
  dispatch.sent = std::max(turn_written(situation, call), *report.arrived);
  return dispatch;
}

void forward(Referee& referee, const Call& call) {
  const SeatEntry& from = present_seat(referee, call.get<SeatId>("from"));
  const SeatEntry& to = addressee(referee, from, friend_or_superior(referee, from, call, "to"));
  if (is_stopped(referee) && !call.has("report"))
    referee.object(
        tr("{} knows more than his screen shows while play is stopped; first give \"step\"", from.name));
  send(referee,
       call.has("report") ? one_report(referee, call, from, to) : all_that_is_known(referee, from, to));
}

/// What one commander knows reaches his successor as any other news does.
void brief(Referee& referee, const SeatEntry& from, const SeatEntry& to) {
  referee.change().edit<Desk>().unreleased = true;
  const bool knows_more = referee.now() > Turn() || !referee.world().get<Knowledge>(from.id).contacts.empty();
  if (word_travels(referee) && knows_more) send(referee, all_that_is_known(referee, from, to));
}

/// The heir's own letters go on to the empty seat, to be read when its player is back.
void readdress(Referee& referee, const SeatEntry& absent, const SeatEntry& heir) {
  for (const Dispatch& each : referee.world().all<Dispatch>()) {
    if (each.seat != absent.id || each.arrived || each.lost || each.from == heir.id.text) continue;
    Dispatch& dispatch = referee.change().edit<Dispatch>(each.id);
    dispatch.seat = heir.id;
    dispatch.to_name = heir.name;
    dispatch.destination = heir.commander;
  }
}

void merge_seat(Referee& referee, const Call& call) {
  const SeatEntry& absent = present_seat(referee, call.get<SeatId>("seat"));
  const SeatEntry& heir = present_seat(referee, friend_or_superior(referee, absent, call, "into"));
  if (heir.id == absent.id)
    throw Refused{tr("\"{}\" cannot merge into itself; name another seat", absent.id.text)};
  Merger merger{absent.id, heir.id};
  for (const Unit* block : referee.roster()) {
    if (block->seat == absent.id) merger.forces.push_back(block->id);
  }
  for (const Formation& formation : referee.world().all<Formation>()) {
    if (formation.seat == absent.id) merger.forces.push_back(formation.id);
  }
  for (const UnitId& force : merger.forces) allegiance_of(referee, force) = heir.id;
  referee.change().put(std::move(merger));
  referee.log(
      tr("{} takes over from {}, whose troops now answer and report to him.", heir.name, absent.name));
  readdress(referee, absent, heir);
  brief(referee, absent, heir);
}

void restore_seat(Referee& referee, const Call& call) {
  const SeatEntry& seat = referee.seat(call.get<SeatId>("seat"));
  if (!is_merged(referee, seat.id))
    throw Refused{tr(R"("{}" is not merged; name a seat that "merge-seat" has merged)", seat.id.text)};
  const SeatEntry& heir = referee.seat(acting_seat(referee, seat.id));
  Merger& merger = referee.change().edit<Merger>(seat.id);
  for (const UnitId& force : merger.forces) {
    const World& world = referee.world();
    // A formation may have been dissolved since, or a unit given to somebody else.
    const bool exists = world.find<Unit>(force) != nullptr || world.find<Formation>(force) != nullptr;
    if (exists && referee.seat_of(force) == heir.id) allegiance_of(referee, force) = seat.id;
  }
  merger.into = {};
  referee.log(tr("{} has his troops back from {}.", seat.name, heir.name));
  brief(referee, heir, seat);
}

std::vector<Offer> offer_merged(const Situation& situation, const Wording& /*wording*/) {
  std::vector<Offer> offers;
  for (const SeatEntry& seat : situation.scenario().seats) {
    if (is_merged(situation, seat.id)) offers.push_back({seat.id.text, seat.name});
  }
  return offers;
}

}  // namespace

std::vector<Command> chain_of_command() {
  return {
      {{.name = "forward",
        .title = tr("Forward a report"),
        .help = tr(
            "Sends a report that a seat has had, or all that he knows, with its contacts, to his superior or "
            "another seat."),
        .parameters = {present_seat_parameter("from", "", tr_in("sender", "From")),
                       addressee_parameter("to", false),
                       {.name = "report",
                        .type = Type::number,
                        .keyword = "report",
                        .prompt = tr("Only this report"),
                        .optional = true,
                        .offers = offer_reports}}},
       forward},
      {{.name = "merge-seat",
        .title = tr("Merge an absent seat"),
        .help =
            tr("Gives an absent player's troops, and the dispatches on their way to him, to his superior or "
               "another seat."),
        .parameters = {present_seat_parameter("seat", "", tr("Who is absent?")),
                       present_seat_parameter("into", "into", tr("Who takes over?"))}},
       merge_seat},
      {{.name = "restore-seat",
        .title = tr("Restore a seat"),
        .help = tr("Gives a merged seat its troops back, and sends it all that its stand-in knows."),
        .parameters =
            {{.name = "seat", .type = Type::seat, .prompt = tr("Who is back?"), .offers = offer_merged}}},
       restore_seat},
  };
}

void show_mergers(const Situation& situation, const SeatId& seat, Shown& shown) {
  for (const Merger& merger : situation.world().all<Merger>()) {
    // A commander knows which troops are his, though his last news of them is older than the change.
    for (KnownUnit& unit : shown.units) {
      if (std::ranges::count(merger.forces, unit.id) > 0) unit.commanded = situation.seat_of(unit.id) == seat;
    }
    if (merger.into.empty()) continue;
    const SeatEntry& heir = situation.seat(acting_seat(situation, merger.id));
    if (merger.id == seat) shown.notices.push_back(tr("{} commands your troops.", heir.name));
    if (heir.id == seat)
      shown.notices.push_back(tr("You also command the troops of {}.", situation.seat(merger.id).name));
  }
}

}  // namespace kriegsspiel::staff
