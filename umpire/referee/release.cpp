#include "umpire/referee/release.hpp"

#include <algorithm>
#include <set>

#include "displays/picture/terms.hpp"
#include "maps/text/language.hpp"
#include "umpire/referee/blinds.hpp"
#include "umpire/referee/orders/intentions.hpp"
#include "umpire/referee/prose.hpp"
#include "umpire/referee/rule.hpp"
#include "umpire/referee/ways.hpp"

namespace kriegsspiel {
namespace {

/// Only the newest bearings from each listening place, under one caption, or a cannonade would bury the map.
void mark_gunfire(const Situation& situation, const std::vector<Gunfire>& heard, std::vector<Mark>& marks) {
  std::set<Point> captioned;
  for (const Gunfire& gunfire : heard) {
    const auto outdates = [&](const Gunfire& other) {
      return other.turn > gunfire.turn &&
             within(distance(other.heard_at, gunfire.heard_at), situation.figures().together);
    };
    if (std::ranges::any_of(heard, outdates)) continue;
    const Point towards = moved(gunfire.heard_at, gunfire.bearing, situation.figures().ranges.arm);
    marks.push_back({.shape = MarkShape::bearing,
                     .points = {gunfire.heard_at, towards},
                     .text = captioned.insert(gunfire.heard_at).second
                                 ? tr("guns, {}", situation.when(gunfire.turn))
                                 : ""});
  }
}

/// Reads the seat's knowledge, the figures, the weather and the rules' public notices, and nothing else of
/// the world.
Shown shown_to(const Situation& situation, const SeatEntry& seat) {
  const auto& knowledge = situation.world().get<Knowledge>(seat.id);
  Shown shown{.id = seat.id, .turn = situation.now(), .dispatches = knowledge.dispatches};
  shown.units.reserve(knowledge.units.size());
  shown.contacts.reserve(knowledge.contacts.size());
  for (const UnitNews& news : knowledge.units) {
    if (news.state == UnitState::destroyed && news.piece && news.piece->is_false) continue;
    shown.units.push_back(as_known(situation, news, seat.side));
    shown.units.back().commanded = news.seat == seat.id;
  }
  for (const Belief& belief : knowledge.contacts) shown.contacts.push_back(as_contact(situation, belief));
  for (const BridgeState& bridge : knowledge.bridges) {
    if (bridge.down) shown.marks.push_back(broken_bridge_mark(situation, bridge.id));
  }
  // The order in which obstacles were made is no part of what he knows.
  std::ranges::sort(shown.marks, {}, &Mark::points);
  mark_gunfire(situation, knowledge.gunfire, shown.marks);
  shown.notices = gunfire_sentences(knowledge.gunfire);
  if (situation.weather() != "clear")
    shown.notices.push_back(capitalised(term_for(situation.weather())) + ".");
  mark_intentions(situation, knowledge, shown.marks);
  for (const auto& rule : situation.setting().rules) rule->show(situation, knowledge, shown);
  return shown;
}

Picture picture_of(const Situation& situation, const SeatId& seat, const Shown& shown) {
  const SeatEntry& entry = situation.seat(seat);
  Picture picture = blank_picture(situation, shown.turn);
  picture.chart = situation.chart(seat);
  picture.seat = seat;
  picture.title = entry.name;
  picture.livery = situation.livery_of(entry.side);
  picture.briefing = entry.briefing;
  picture.units = shown.units;
  picture.contacts = shown.contacts;
  picture.marks = shown.marks;
  picture.notices = shown.notices;
  picture.listings = shown.listings;
  picture.stage = shown.stage;
  picture.dispatches.reserve(static_cast<std::size_t>(std::max(shown.dispatches, 0)));
  for (int number = 0; number < shown.dispatches; ++number) {
    picture.dispatches.push_back(situation.world().get<InboxEntry>(inbox_key(seat, number)).dispatch);
  }
  return picture;
}

}  // namespace

KnownUnit as_known(const Situation& situation, const UnitNews& news, const SideId& side) {
  return {.id = news.id,
          .name = news.name,
          .kind = news.kind.text,
          .symbol = situation.figures().kind(news.kind).symbol,
          .livery = situation.livery_of(side),
          .at = news.at,
          .facing = news.facing,
          .strength = news.strength,
          .state = news.state,
          .as_of = news.as_of,
          .full_strength = situation.figures().kind(news.kind).strength,
          .piece = news.piece,
          .off_map = news.off_map};
}

Contact as_contact(const Situation& situation, const Belief& belief) {
  const Sighting& sighting = belief.sighting;
  const bool told = !sighting.kind.empty();
  Symbol symbol = situation.figures().kind(told ? sighting.kind : KindId("infantry")).symbol;
  if (!told) symbol.marking = "unknown";
  if (!sighting.look.empty()) symbol = piece_symbol(situation, sighting.look);
  return {.label = belief.label,
          .kind = told ? sighting.kind.text : "unknown",
          .symbol = symbol,
          .livery = situation.livery_of(sighting.side),
          .at = sighting.at,
          .heading = sighting.heading,
          .size = sighting.size,
          .seen = sighting.seen,
          .known = belief.known,
          .source = belief.source,
          .in_sight = belief.in_sight,
          .gone = belief.found_gone.has_value(),
          .noticed = belief.noticed,
          .holds = sighting.holds};
}

Mark broken_bridge_mark(const Situation& situation, const CrossingId& bridge) {
  if (const auto* obstacle = situation.world().find<Obstacle>(bridge))
    return {.shape = MarkShape::barrier, .points = obstacle->line, .text = obstacle->name};
  return {
      .shape = MarkShape::cross, .points = {nearest_part(situation, bridge, {})}, .text = tr("bridge down")};
}

void release(Referee& referee) {
  for (const SeatEntry& seat : referee.scenario().seats) referee.change().put(shown_to(referee, seat));
  referee.change().edit<Desk>().unreleased = false;
}

Picture blank_picture(const Situation& situation, Turn turn) {
  // News stays new for a step, however often the umpire releases: a release alone must not show. What was
  // known from the start is no news.
  return {.date = situation.scenario().date,
          .timetable = situation.scenario().timetable,
          .turn = turn,
          .new_after = std::max(Turn(), turn + -situation.turns_in_step()),
          .chart = situation.chart()};
}

Picture released_picture(const Situation& situation, const SeatId& seat) {
  return picture_of(situation, seat, situation.world().get<Shown>(seat));
}

Picture known_picture(const Situation& situation, const SeatId& seat) {
  return picture_of(situation, seat, shown_to(situation, situation.seat(seat)));
}

}  // namespace kriegsspiel
