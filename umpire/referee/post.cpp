#include "umpire/referee/post.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <tuple>
#include <utility>

#include "displays/picture/terms.hpp"
#include "maps/text/language.hpp"
#include "umpire/referee/contacts.hpp"
#include "umpire/referee/obeying.hpp"
#include "umpire/referee/post_backdating.hpp"
#include "umpire/referee/prose.hpp"
#include "umpire/referee/rule.hpp"
#include "umpire/referee/sighting.hpp"
#include "umpire/referee/tasks.hpp"

namespace kriegsspiel {
namespace {

void put_in_inbox(Referee& referee, const Dispatch& dispatch) {
  referee.change().edit<Desk>().unreleased = true;
  const int number = referee.change().edit<Knowledge>(dispatch.seat).dispatches++;
  referee.change().put(InboxEntry{inbox_key(dispatch.seat, number),
                                  {dispatch.from, dispatch.from_name, dispatch.sent, referee.now(),
                                   joined({dispatch.text, dispatch.particulars})}});
}

void deliver_order(Referee& referee, const Dispatch& order) {
  const Blocks blocks = referee.blocks_of(order.blocks);
  referee.log(blocks.empty() ? tr("The order for {} finds nobody to take it.", order.to_name)
                             : tr("{} has its order: {}", order.to_name, gist_of(order)));
  for (const Unit* block : blocks) merge_news(referee.change(*block).bridges, order.report.bridges);
  if (!order.line.empty()) obey_as_of(referee, order, order.line, order.blocks, *order.arrived);
}

/// Only the text goes on. It names no unit, and the sightings and the signature are left behind.
void pass_on_captured(Referee& referee, const Dispatch& dispatch, const Unit& captor) {
  const SeatEntry& seat = referee.seat(captor.seat);
  const std::string dated = referee.when(dispatch.sent);
  send(referee,
       {.kind = DispatchKind::letter,
        .side = captor.side,
        .from = captor.id.text,
        .from_name = captor.name,
        .to_name = seat.name,
        .origin = captor.id,
        .destination = seat.commander,
        .seat = seat.id,
        .text = dispatch.slip != 0 ? tr("Taken from an enemy rider, dated {}: see the slip.", dated)
                                   : tr("Taken from an enemy rider, dated {}: “{}”", dated, dispatch.text),
        .report = {.bridges = captor.bridges},
        .sent = referee.now(),
        .slip = dispatch.slip});
}

}  // namespace

bool word_travels(const Situation& situation) {
  return std::ranges::any_of(situation.setting().rules,
                             [](const auto& rule) { return rule->carries_word(); });
}

void write_back(Referee& referee, const Blocks& party, const std::vector<std::string>& sentences) {
  const Unit& writer = *party.front();
  if (writer.seat.empty()) return;
  Report report{.turn = referee.now(), .bridges = bridges_known_to(party)};
  for (const Unit* block : referee.with_carried(party)) report.friends.push_back(news_of(referee, *block));
  Dispatch dispatch = report_from(referee, party, writer, std::move(report), sentences);
  for (const SeatEntry& seat : referee.scenario().seats) {
    if (word_travels(referee) ? seat.id != writer.seat : seat.side != writer.side) continue;
    dispatch.seat = seat.id;
    dispatch.to_name = seat.name;
    send(referee, dispatch);
  }
}

DispatchId send(Referee& referee, Dispatch dispatch) {
  dispatch.id = DispatchId(referee.next_serial());
  if (dispatch.sent < referee.now()) dispatch.entered = referee.now();
  const Dispatch& sent = referee.change().put(std::move(dispatch));
  if (std::ranges::none_of(referee.setting().rules,
                           [&](const auto& rule) { return rule->carry(referee, sent); })) {
    deliver(referee, sent.id, sent.sent);
  }
  return sent.id;
}

void deliver(Referee& referee, const DispatchId& id, std::optional<Turn> reached) {
  Dispatch& dispatch = referee.change().edit<Dispatch>(id);
  // A player cannot be told anything in the past.
  dispatch.arrived = dispatch.kind == DispatchKind::order ? reached.value_or(referee.now()) : referee.now();
  if (dispatch.kind == DispatchKind::order) return deliver_order(referee, dispatch);
  // What a whole side hears at once is logged once.
  const bool to_all = dispatch.kind == DispatchKind::report && !word_travels(referee);
  if (!to_all ||
      std::ranges::find(referee.scenario().seats, dispatch.side, &SeatEntry::side)->id == dispatch.seat) {
    referee.log(tr("{} has word from {}, dated {}: {}",
                   to_all ? referee.name_of(dispatch.side) : dispatch.to_name, dispatch.from_name,
                   referee.when(dispatch.sent), gist_of(dispatch)));
  }
  learn(referee, dispatch.seat, dispatch.report, Source::report);
  put_in_inbox(referee, dispatch);
}

void lose(Referee& referee, const DispatchId& id, Point at, const Unit* captor) {
  Dispatch& dispatch = referee.change().edit<Dispatch>(id);
  dispatch.lost = referee.now();
  referee.bookmark(BookmarkKind::lost_rider,
                   captor != nullptr ? tr("{} is taken by {}.", title_of(dispatch), captor->name)
                                     : tr("{} is lost.", title_of(dispatch)),
                   at);
  if (captor == nullptr) return;
  dispatch.captor = captor->id;
  if (!captor->seat.empty()) pass_on_captured(referee, dispatch, *captor);
}

int number_of(const Situation& situation, const DispatchId& id) {
  // From the newest back, since it is nearly always one of those.
  const auto all = situation.world().all<Dispatch>();
  int number = static_cast<int>(all.size());
  for (auto each = all.end(); number > 0 && (*--each).id > id;) --number;
  return number;
}

std::string title_of(const Dispatch& dispatch) {
  const std::string& from = dispatch.from_name;
  const std::string& to = dispatch.to_name;
  if (dispatch.kind == DispatchKind::order) return tr("The order from {} to {}", from, to);
  return dispatch.kind == DispatchKind::letter ? tr("The letter from {} to {}", from, to)
                                               : tr("The report from {} to {}", from, to);
}

std::string gist_of(const Dispatch& dispatch) {
  return dispatch.slip != 0 ? tr("Slip {}.", dispatch.slip) : dispatch.text;
}

bool is_later(const Situation& situation, const DispatchId& one, const DispatchId& other) {
  const World& world = situation.world();
  return std::tie(world.get<Dispatch>(one).sent, one) > std::tie(world.get<Dispatch>(other).sent, other);
}

Dispatch letter_between(const Situation& situation, const SeatEntry& from, const SeatEntry& to) {
  return {.kind = DispatchKind::letter,
          .side = from.side,
          .from = from.id.text,
          .from_name = from.name,
          .to_name = to.name,
          .origin = from.commander,
          .destination = to.commander,
          .seat = to.id,
          .sent = situation.now()};
}

Dispatch report_from(const Situation& situation, const Blocks& party, const Unit& writer, Report report,
                     std::vector<std::string> sentences) {
  const SeatEntry& seat = situation.seat(writer.seat);
  sentences.push_back(tr_in("whereabouts", "We are {}.", situation.whereabouts(writer.at)));
  std::vector<std::string> casualties;
  for (const UnitNews& news : report.friends) {
    const bool ours = std::ranges::count(party, news.id, &Unit::id) > 0;
    if (news.state == UnitState::ready || (news.piece && news.piece->is_false) || (ours && party.size() == 1))
      continue;
    const std::vector<UnitNews>& told = situation.world().get<Knowledge>(seat.id).units;
    const auto known = std::ranges::find(told, news.id, &UnitNews::id);
    if (known != told.end() && known->state == news.state) continue;
    casualties.push_back(tr_in("unit and state", "{} is {}.", news.name, term_for(news.state)));
  }
  return {.kind = DispatchKind::report,
          .side = writer.side,
          .from = situation.signature_of(party).text,
          .from_name = situation.name_of(party),
          .to_name = seat.name,
          .origin = writer.id,
          .destination = seat.commander,
          .seat = seat.id,
          .text = joined(sentences),
          .particulars = joined(casualties),
          .report = std::move(report),
          .sent = situation.now()};
}

Dispatch order_for(const Situation& situation, Call call, const Blocks& party) {
  const UnitId unit = call.get<UnitId>("unit");
  if (situation.seat_of(unit).empty()) {
    throw Refused{tr("{} answers to no seat, so nobody can order it; give the command directly",
                     situation.name_of(unit))};
  }
  const SeatEntry& seat = situation.seat(situation.seat_of(unit));
  std::string text = call.command->write_order(situation, call);
  return {.kind = DispatchKind::order,
          .side = seat.side,
          .from = seat.id.text,
          .from_name = seat.name,
          .to_name = situation.name_of(party),
          .origin = seat.commander,
          .destination = party.front()->id,
          .blocks = ids_of(party),
          .text = std::move(text),
          .line = call.line(),
          .report = {.bridges = situation.world().get<Knowledge>(seat.id).bridges},
          .sent = situation.now()};
}

std::string write_order_as(Referee& referee, const SeatId& writer, Call& call) {
  const OnLoan loan(referee, call.get<UnitId>("unit"), writer);
  return call.command->write_order(referee, call);
}

OnLoan::OnLoan(Referee& referee, const UnitId& force, const SeatId& writer)
    : seat_(allegiance_of(referee, force)), owner_(std::exchange(seat_, writer)) {}

SeatId& allegiance_of(Referee& referee, const UnitId& force) {
  World& world = referee.change();
  return world.find<Formation>(force) != nullptr ? world.edit<Formation>(force).seat
                                                 : world.edit<Unit>(force).seat;
}

std::vector<Occurrence> occurrences_of(Referee& referee, const Blocks& party) {
  std::vector<Occurrence> found;
  for (const Occurrence& occurrence : referee.happenings().occurrences) {
    const Unit& unit = referee.unit(occurrence.unit);
    const Unit& nearest = *nearest_to(unit.at, party);
    if (std::ranges::count(party, &unit) > 0) {
      found.push_back(occurrence);
    } else if (!unit.alive() && referee.body_of(unit) == referee.body_of(nearest) &&
               within(distance(unit.at, nearest.at), referee.figures().together)) {
      found.push_back({nearest.id, occurrence.text, occurrence.can_wait});
    }
  }
  return found;
}

void tell_occurrences(Referee& referee) {
  if (word_travels(referee) || referee.happenings().occurrences.empty()) return;
  for (const Blocks& party : reporting_parties(referee)) {
    std::vector<std::string> sentences;
    for (const Occurrence& occurrence : occurrences_of(referee, party)) {
      if (!occurrence.can_wait) sentences.push_back(occurrence.text);
    }
    if (!sentences.empty()) write_back(referee, party, sentences);
  }
}

}  // namespace kriegsspiel
