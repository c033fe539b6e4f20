#include "umpire/referee/post.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "umpire/referee/contacts.hpp"
#include "umpire/referee/obeying.hpp"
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
  const Dispatch& sent = referee.change().put(std::move(dispatch));
  if (std::ranges::none_of(referee.setting().rules,
                           [&](const auto& rule) { return rule->carry(referee, sent); })) {
    deliver(referee, sent.id);
  }
  return sent.id;
}

void deliver(Referee& referee, const DispatchId& id) {
  Dispatch& dispatch = referee.change().edit<Dispatch>(id);
  dispatch.arrived = referee.now();
  if (dispatch.kind == DispatchKind::order) {
    const Blocks blocks = referee.blocks_of(dispatch.blocks);
    referee.log(blocks.empty() ? fmt::format("The order for {} finds nobody to take it.", dispatch.to_name)
                               : fmt::format("{} has its order: {}", dispatch.to_name, dispatch.text));
    for (const Unit* block : blocks) merge_news(referee.change(*block).bridges, dispatch.report.bridges);
    obey(referee, dispatch.line, referee.time_of(dispatch.sent), dispatch.blocks, id);
    return;
  }
  // What a whole side hears at once is logged once.
  const bool to_all = dispatch.kind == DispatchKind::report && !word_travels(referee);
  if (!to_all ||
      std::ranges::find(referee.scenario().seats, dispatch.side, &SeatEntry::side)->id == dispatch.seat) {
    referee.log(fmt::format("{} has word from {}, dated {}: {}",
                            to_all ? referee.name_of(dispatch.side) : dispatch.to_name, dispatch.from_name,
                            referee.when(dispatch.sent), dispatch.text));
  }
  learn(referee, dispatch.seat, dispatch.report, Source::report);
  put_in_inbox(referee, dispatch);
}

int number_of(const Situation& situation, const DispatchId& id) {
  return static_cast<int>(std::ranges::count_if(situation.world().all<Dispatch>(),
                                                [&](const Dispatch& each) { return each.id <= id; }));
}

Dispatch report_from(const Situation& situation, const Blocks& party, const Unit& writer, Report report,
                     std::vector<std::string> sentences) {
  const SeatEntry& seat = situation.seat(writer.seat);
  sentences.push_back(fmt::format("We are {}.", situation.whereabouts(writer.at)));
  std::vector<std::string> casualties;
  for (const UnitNews& news : report.friends) {
    const bool ours = std::ranges::count(party, news.id, &Unit::id) > 0;
    if (news.state == UnitState::ready || (news.piece && news.piece->is_false) || (ours && party.size() == 1))
      continue;
    const std::vector<UnitNews>& told = situation.world().get<Knowledge>(seat.id).units;
    const auto known = std::ranges::find(told, news.id, &UnitNews::id);
    if (known != told.end() && known->state == news.state) continue;
    casualties.push_back(
        fmt::format("{} is {}.", news.name, state_names()[static_cast<std::size_t>(news.state)]));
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
    throw Refused{fmt::format("{} answers to no seat, so nobody can order it; give the command directly",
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
