#include "umpire/mending/missed.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <tuple>

#include "maps/text/language.hpp"
#include "umpire/mending/choosing.hpp"
#include "umpire/referee/post.hpp"
#include "umpire/referee/prose.hpp"
#include "umpire/referee/rule.hpp"
#include "umpire/referee/sighting.hpp"

namespace kriegsspiel::mending {
namespace {

std::vector<Missed> unsettled(const Situation& situation) {
  std::vector<Missed> found;
  for (const Missed& missed : situation.world().all<Missed>()) {
    if (!missed.settled) found.push_back(missed);
  }
  return found;
}

std::vector<Missed> sightings_named(const Situation& situation, const Call& call) {
  const auto& word = call.get<std::string>("sighting");
  return chosen_by(word, unsettled(situation),
                   tr("no missed sighting is left to settle; the attention list shows any that is"),
                   [&](const std::string& numbers) {
                     return tr("there is no missed sighting \"{}\" to settle; give {}, or all", word,
                               numbers);
                   });
}

bool has_in_view(const Situation& situation, const UnitId& observer, const UnitId& subject) {
  return std::ranges::any_of(situation.blocks_of(observer), [&](const Unit* block) {
    return std::ranges::count(situation.world().get<View>(block->id).watches, subject, &Watch::subject) > 0;
  });
}

/// One for each turn, since an enemy who was lost and found again would otherwise be told as two.
std::map<Turn, Report> reports_of(const Situation& situation, const Missed& missed) {
  std::map<Turn, Report> reports;
  for (const Glimpse& seen : missed.glimpses) {
    reports[seen.seen].turn = seen.seen;
    reports[seen.seen].enemies.push_back({seen.subject, seen.watch, situation.side_of(seen.subject),
                                          seen.kind, seen.size, seen.at, seen.heading, seen.seen, seen.look,
                                          seen.number});
    reports[seen.seen].enemies.back().in_crowd = seen.watch.empty();
  }
  for (auto& [turn, report] : reports) {
    std::ranges::sort(report.enemies, {}, [](const Sighting& seen) {
      return std::tie(seen.at, seen.side, seen.look, seen.number, seen.kind, seen.size, seen.heading);
    });
  }
  return reports;
}

void tell(Referee& referee, const Missed& missed, const SeatEntry& seat) {
  for (const auto& [turn, report] : reports_of(referee, missed)) {
    const DispatchId id(referee.next_serial());
    referee.change().put(Dispatch{.id = id,
                                  .side = seat.side,
                                  .from = missed.observer.text,
                                  .from_name = referee.name_of(missed.observer),
                                  .to_name = seat.name,
                                  .origin = seat.commander,
                                  .destination = seat.commander,
                                  .seat = seat.id,
                                  .text = joined(enemy_sentences(referee, report.enemies)),
                                  .report = report,
                                  .sent = turn});
    deliver(referee, id);
  }
}

}  // namespace

void MissedSightings::would_have_been(const Situation& situation, const std::set<UnitId>& troops) {
  std::map<std::pair<Observer, UnitId>, std::pair<Length, WatchId>> nearest;
  for (const Unit* block : situation.standing()) {
    for (const Watch& watch : situation.world().get<View>(block->id).watches) {
      if (!troops.contains(block->id) && !troops.contains(watch.subject)) continue;
      const Unit& enemy = situation.unit(watch.subject);
      if (shown_by_rules(situation, enemy)) continue;
      const std::pair view(distance(block->at, enemy.at), watch.id);
      auto& best =
          nearest.try_emplace({{situation.body_of(*block), block->seat}, enemy.id}, view).first->second;
      if (view.first < best.first) best = view;
    }
  }
  for (const auto& [who, view] : nearest) {
    const WatchId& watch = view.second;
    const Sighting seen = sighting_of(situation, situation.unit(who.second), view.first);
    std::vector<Glimpse>& glimpses = seen_[who.first].glimpses;
    // By the watch and not by the subject, or the report would tell that two enemies are one.
    std::erase_if(glimpses,
                  [&](const Glimpse& older) { return older.watch == watch && older.seen < seen.seen; });
    glimpses.push_back({seen.subject, watch, seen.kind, seen.size, seen.at, seen.heading, seen.seen,
                        seen.look, seen.number});
  }
}

void MissedSightings::was(const Situation& situation, const std::set<UnitId>& troops) {
  for (auto& [observer, seen] : seen_) {
    for (const Glimpse& glimpse : seen.glimpses) {
      if (glimpse.seen != situation.now()) continue;
      const Unit& subject = situation.unit(glimpse.subject);
      const bool elsewhere = troops.contains(subject.id) && subject.at != glimpse.at;
      if (!elsewhere && has_in_view(situation, observer.first, subject.id)) continue;
      if (seen.news.empty()) seen.first = glimpse.seen;
      seen.last = glimpse.seen;
      if (std::ranges::count(seen.news, situation.body_of(subject)) == 0)
        seen.news.push_back(situation.body_of(subject));
    }
  }
}

void MissedSightings::list(Referee& referee) const {
  bool any = false;
  for (const auto& [observer, seen] : seen_) {
    if (seen.news.empty()) continue;
    any = true;
    std::vector<std::string> names;
    for (const UnitId& body : seen.news) names.push_back(referee.name_of(body));
    const std::string text =
        seen.first == seen.last ? tr("{} would have seen {} at {}", referee.name_of(observer.first),
                                     listed(names, "and"), referee.when(seen.first))
                                : tr("{} would have seen {} from {} to {}", referee.name_of(observer.first),
                                     listed(names, "and"), referee.when(seen.first), referee.when(seen.last));
    referee.log(text + ".", true);
    if (observer.second.empty()) continue;
    const int number = static_cast<int>(referee.world().all<Missed>().size()) + 1;
    referee.change().put(
        Missed{numbered<Missed>(number), number, observer.first, observer.second, text, seen.glimpses});
  }
  if (!any) referee.log(tr("No sighting was missed."));
}

void report_missed(Referee& referee, const Call& call) {
  for (const Missed& missed : sightings_named(referee, call)) {
    referee.change().edit<Missed>(missed.id).settled = true;
    for (const SeatEntry& seat : referee.scenario().seats) {
      if (word_travels(referee) ? seat.id == missed.seat : seat.side == referee.seat(missed.seat).side)
        tell(referee, missed, seat);
    }
  }
}

void withhold_missed(Referee& referee, const Call& call) {
  for (const Missed& missed : sightings_named(referee, call)) {
    referee.change().edit<Missed>(missed.id).settled = true;
    referee.log(tr("Nobody is told that {}.", missed.text));
  }
}

std::vector<Offer> sightings_open(const Situation& situation, const Wording& /*wording*/) {
  std::vector<Offer> offers;
  for (const Missed& missed : unsettled(situation))
    offers.push_back({std::to_string(missed.number), missed.text});
  if (offers.size() > 1) offers.push_back({"all", tr("All of them")});
  return offers;
}

std::vector<Matter> sightings_to_settle(const Situation& situation) {
  std::vector<Matter> matters;
  for (const Missed& missed : unsettled(situation)) {
    matters.push_back({.text = missed.text,
                       .at = missed.glimpses.back().at,
                       .unit = missed.observer,
                       .line = fmt::format("report-missed {}", missed.number),
                       .button = tr("Tell {}", situation.seat(missed.seat).name)});
  }
  if (!matters.empty())
    matters.push_back({.text = tr("Missed sightings need not be told"),
                       .line = "withhold-missed all",
                       .button = tr("Withhold")});
  return matters;
}

}  // namespace kriegsspiel::mending
