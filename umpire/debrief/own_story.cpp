#include "umpire/debrief/own_story.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <ranges>
#include <set>

#include "displays/picture/terms.hpp"
#include "maps/text/language.hpp"
#include "umpire/debrief/findings.hpp"
#include "umpire/referee/prose.hpp"

namespace kriegsspiel::debriefing {
namespace {

Accuracy ages_in(const Phrasing& say, const Picture& picture) {
  Accuracy accuracy;
  double turns = 0;
  for (const Contact& contact : picture.contacts) {
    if (contact.gone) continue;
    ++accuracy.contacts;
    turns += picture.turn - contact.seen;
  }
  if (accuracy.contacts > 0) accuracy.enemy_age = say.duration(turns / accuracy.contacts);
  int blocks = 0;
  turns = 0;
  for (const KnownUnit& unit : picture.units) {
    if (!unit.commanded || unit.state == UnitState::destroyed || unit.symbol.marking == "commander") continue;
    ++blocks;
    turns += picture.turn - unit.as_of;
  }
  if (blocks > 0) accuracy.own_age = say.duration(turns / blocks);
  return accuracy;
}

std::vector<Landmark> landmarks_in(const Phrasing& say, const OwnRecord& record) {
  std::vector<Landmark> landmarks;
  std::set<std::string> labels;
  std::map<UnitId, UnitState> states;
  for (const Picture* picture : record.pictures) {
    for (const Contact& contact : picture->contacts) {
      if (contact.gone || !labels.insert(contact.label).second) continue;
      landmarks.push_back({picture->turn, "sighting",
                           tr("News of the enemy: {} {}.", looks_of(contact), say.where(contact.at)),
                           contact.at});
    }
    for (const KnownUnit& unit : picture->units) {
      if (std::exchange(states[unit.id], unit.state) >= unit.state) continue;
      landmarks.push_back(
          {picture->turn, "fight",
           tr("News of {}: {} {}.", with_the(unit.name),
              term_for(state_names()[static_cast<std::size_t>(unit.state)]), say.where(unit.at)),
           unit.at});
    }
  }
  return landmarks;
}

const Contact* nearest_contact(const Picture& picture, Point point, Length near) {
  const Contact* nearest = nullptr;
  for (const Contact& contact : picture.contacts) {
    if (contact.gone || !within(distance(contact.at, point), near)) continue;
    nearest = &contact;
    near = distance(contact.at, point);
  }
  return nearest;
}

void review(const Phrasing& say, const OwnRecord& record, const WrittenOrder& order, Story& story,
            std::vector<Finding>& findings) {
  const Picture& picture = *record.pictures.at(static_cast<std::size_t>(order.written.number));
  OrderReview made{
      .seat = order.seat, .written = order.written, .to = order.to, .text = order.text, .at = order.goal};
  const Accuracy ages = ages_in(say, picture);
  made.knew.push_back(ages.contacts == 0 ? tr("He knew of no enemy at all.")
                                         : tr_n("He had {} contact on his map.",
                                                "He had {} contacts on his map.", ages.contacts));
  const Contact* there = order.goal ? nearest_contact(picture, *order.goal, record.near) : nullptr;
  if (there != nullptr) {
    made.knew.push_back(belief_in(say, looks_of(*there), there->at, order.written - there->seen) + ".");
  } else if (order.goal && ages.contacts > 0) {
    made.knew.emplace_back(tr("None of them was near that ground."));
  }
  for (const ReceivedDispatch& dispatch : record.inbox) {
    if (dispatch.sent > order.written || dispatch.arrived <= order.written || made.on_its_way.size() == 3)
      continue;
    made.on_its_way.push_back(tr("Word from {} was {} away: {}", with_the(dispatch.from_name),
                                 say.span(dispatch.arrived - order.written), quoted_briefly(dispatch.text)));
  }
  if (!made.on_its_way.empty()) {
    findings.push_back({{order.written, "stale-order", order.seat, tr("News was on the road"),
                         joined({ordering(say, with_the(picture.title), order), made.on_its_way.front()}),
                         tr("Would it have changed the order?"), order.goal, story.orders.size()},
                        60,
                        say.when(order.written)});
  }
  story.orders.push_back(std::move(made));
}

void add_passages(const Phrasing& say, const OwnRecord& record, Story& story) {
  const SeatStory& seat = story.seats.front();
  const auto sent = [&](const char* kind, Turn turn, const std::string& to, const std::string& text) {
    story.passages.push_back({.kind = kind,
                              .seat = seat.id,
                              .livery = seat.livery,
                              .from = seat.name,
                              .to = to,
                              .text = text,
                              .written = turn,
                              .sent = turn,
                              .fate = tr("Written and sent {}.", say.at(turn))});
  };
  for (const WrittenOrder& order : record.orders) sent("order", order.written, order.to, order.text);
  for (const OwnLetter& letter : record.letters) sent("letter", letter.written, letter.to, letter.text);
  for (const ReceivedDispatch& dispatch : record.inbox) {
    const int ride = dispatch.arrived - dispatch.sent;
    story.passages.push_back({.kind = "report",
                              .seat = seat.id,
                              .livery = seat.livery,
                              .from = dispatch.from_name,
                              .to = seat.name,
                              .text = dispatch.text,
                              .written = dispatch.sent,
                              .sent = dispatch.sent,
                              .arrived = dispatch.arrived,
                              .fate = ride <= 0
                                          ? tr("Dated {}. It arrived at once.", say.when(dispatch.sent))
                                          : tr("Dated {}. It arrived {}, after {}.", say.when(dispatch.sent),
                                               say.at(dispatch.arrived), say.span(ride))});
  }
  std::ranges::stable_sort(story.passages, {}, &Passage::written);
}

void find_old_news(const Phrasing& say, const OwnRecord& record, std::vector<Finding>& findings) {
  const Picture& latest = *record.pictures.back();
  const std::string name = with_the(latest.title);
  for (const ReceivedDispatch& dispatch : record.inbox) {
    const int ride = dispatch.arrived - dispatch.sent;
    if (ride < 2) continue;
    findings.push_back(
        {{dispatch.arrived, "slow-report", latest.seat, tr("Old news on arrival"),
          tr("{} {} had word from {} that was already {} old: {}", capitalised(say.at(dispatch.arrived)),
             name, with_the(dispatch.from_name), say.span(ride), quoted_briefly(dispatch.text)),
          tr("What could have changed while the rider was on the road?")},
         30.0 + std::min(ride, 20),
         dispatch.from_name});
  }
  for (const Contact& contact : latest.contacts) {
    const int age = latest.turn - contact.seen;
    if (contact.gone || age < 2) continue;
    findings.push_back(
        {{latest.turn, "stale-picture", latest.seat, tr("A contact grows old"),
          tr("{} {} still had {} {} on his map, as seen {} before.", capitalised(say.at(latest.turn)), name,
             looks_of(contact), say.where(contact.at), say.span(age)),
          tr("How far could they have marched since, and who is looking?"), contact.at},
         25.0 + std::min(age, 20)});
  }
}

}  // namespace

void tell_own_story(const OwnRecord& record, Story& story) {
  const Phrasing say(story.timetable, record.pictures.back()->chart);
  SeatStory& seat = story.seats.front();
  for (const Picture* picture : record.pictures) seat.accuracy.push_back(ages_in(say, *picture));
  story.landmarks = thinned(landmarks_in(say, record), story.last, record.near);
  add_passages(say, record, story);
  std::vector<Finding> findings;
  for (const WrittenOrder& order : record.orders) review(say, record, order, story, findings);
  find_old_news(say, record, findings);
  story.points = most_telling(std::move(findings));

  const auto first =
      std::ranges::find_if(seat.accuracy, [](const Accuracy& each) { return each.contacts > 0; });
  seat.on_picture =
      first == seat.accuracy.end()
          ? tr("He has had no enemy on his map so far.")
          : tr_n("He first had an enemy on his map {1}, and now has {0} contact.",
                 "He first had an enemy on his map {1}, and now has {0} contacts.",
                 seat.accuracy.back().contacts, say.at({static_cast<int>(first - seat.accuracy.begin())}));
  seat.on_dispatches = on_dispatches(say, story, seat.id);
}

std::string on_dispatches(const Phrasing& say, const Story& story, const SeatId& seat) {
  struct Tally {
    int all = 0;
    int arrived = 0;
    double turns = 0;
    int longest = 0;
  };
  Tally orders;
  Tally word;
  int lost = 0;
  int riding = 0;
  for (const Passage& passage : story.passages) {
    if (passage.seat != seat) continue;
    Tally& tally = passage.kind == "order" ? orders : word;
    ++tally.all;
    if (!passage.arrived) {
      ++(passage.lost ? lost : riding);
      continue;
    }
    ++tally.arrived;
    tally.turns += *passage.arrived - passage.sent;
    tally.longest = std::max(tally.longest, *passage.arrived - passage.sent);
  }
  const auto ride = [&](const Tally& tally) -> std::string {
    if (tally.longest == 0) return tr_in("a ride took", "at once");
    if (tally.turns == tally.longest * tally.arrived)
      return tr_in("a ride took", "in {}", say.span(tally.longest));
    return tr("in {} on average and {} at worst", say.span(tally.turns / tally.arrived),
              say.span(tally.longest));
  };
  const bool gave_some = std::ranges::count(story.orders, seat, &OrderReview::seat) > 0;
  const std::string sent =
      orders.all == 0       ? (gave_some ? tr("His orders needed no rider.") : tr("He sent no orders."))
      : orders.arrived == 0 ? tr_n("He sent {} order.", "He sent {} orders.", orders.all)
      : orders.arrived == orders.all
          ? tr_n("He sent {} order, which arrived {}.", "He sent {} orders, which arrived {}.", orders.all,
                 ride(orders))
          : tr_n("He sent {1} orders, and {0} arrived {2}.", "He sent {1} orders, and {0} arrived {2}.",
                 orders.arrived, orders.all, ride(orders));
  return joined({sent,
                 word.arrived == 0 ? tr("No dispatch reached him.")
                                   : tr_n("{} dispatch reached him, {}.", "{} dispatches reached him, {}.",
                                          word.arrived, ride(word)),
                 lost > 0 ? tr_n("{} rider was lost.", "{} riders were lost.", lost) : "",
                 riding > 0 && !story.own ? tr_n("{} rider was still on the road at the end.",
                                                 "{} riders were still on the road at the end.", riding)
                                          : ""});
}

}  // namespace kriegsspiel::debriefing
