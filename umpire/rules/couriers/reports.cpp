#include "umpire/rules/couriers/reports.hpp"

#include <algorithm>
#include <set>

#include "maps/text/language.hpp"
#include "umpire/referee/contacts.hpp"
#include "umpire/referee/post.hpp"
#include "umpire/referee/post_seats.hpp"
#include "umpire/referee/prose.hpp"

namespace kriegsspiel::couriers {
namespace {

struct Told {
  std::vector<Belief> enemies;
  std::vector<UnitNews> friends;
  std::optional<Turn> last;
};

/// What the party's blocks last reported. They may have done so apart, before they came together.
Told told_by(const Situation& situation, const Blocks& party) {
  std::set<DispatchId, std::greater<>> reports;
  for (const Unit* block : party) {
    if (const auto* last = situation.world().find<LastReport>(block->id)) reports.insert(last->dispatch);
  }
  Told told;
  for (const DispatchId& id : reports) {
    const Report& report = situation.world().get<Dispatch>(id).report;
    if (!told.last) told.friends = report.friends;
    told.last = told.last.value_or(report.turn);
    const std::vector<std::optional<std::size_t>> matches =
        match(situation.figures(), told.enemies, report.enemies);
    for (std::size_t i = 0; i < matches.size(); ++i) {
      if (!matches[i])
        told.enemies.push_back({.sighting = report.enemies[i], .watches = {report.enemies[i].watch}});
    }
  }
  return told;
}

bool has_changed(const Reporting& reporting, const Sighting& then, const Sighting& now) {
  return within(reporting.again_moved, distance(then.at, now.at)) ||
         (then.kind.empty() && !now.kind.empty()) || (then.size.empty() && !now.size.empty()) ||
         then.in_crowd != now.in_crowd;
}

bool has_had_losses(const Told& told, const Blocks& party) {
  return std::ranges::any_of(party, [&](const Unit* block) {
    const auto then = std::ranges::find(told.friends, block->id, &UnitNews::id);
    return then != told.friends.end() && block->strength < then->strength;
  });
}

std::optional<DueReport> report_due(Referee& referee, const Reporting& reporting, const Outlook& outlook) {
  const std::vector<Sighting>& enemies = outlook.report.enemies;
  const Told told = told_by(referee, outlook.party);
  // The party goes by its own watch and by likeness, as a seat does. It cannot know an enemy again by his id.
  const std::vector<std::optional<std::size_t>> matches = match(referee.figures(), told.enemies, enemies);
  const bool may_repeat = !told.last || referee.now() - *told.last >= reporting.again_after;

  const Unit* writer = nullptr;
  for (std::size_t i = 0; i < enemies.size() && writer == nullptr; ++i) {
    if (!matches[i] || (may_repeat && has_changed(reporting, told.enemies[*matches[i]].sighting, enemies[i])))
      writer = outlook.seen_by[i];
  }
  std::vector<std::string> sentences;
  for (const Occurrence& occurrence : occurrences_of(referee, outlook.party)) {
    sentences.push_back(occurrence.text);
    if (writer == nullptr && (may_repeat || !occurrence.can_wait)) writer = &referee.unit(occurrence.unit);
  }
  const auto occurrences = std::ssize(sentences);
  for (std::size_t i = 0; i < told.enemies.size(); ++i) {
    if (std::ranges::count(matches, std::optional(i)) > 0) continue;
    const std::string where = referee.whereabouts(told.enemies[i].sighting.at);
    sentences.push_back(enemies.empty() ? tr("We have lost sight of the enemy that we reported {}.", where)
                                        : tr("We have lost sight of some that we reported {}.", where));
    if (writer == nullptr && may_repeat) writer = outlook.party.front();
    break;
  }
  if (writer == nullptr && may_repeat && has_had_losses(told, outlook.party)) {
    sentences.emplace_back(tr("We have had losses."));
    writer = outlook.party.front();
  }
  if (writer == nullptr) return std::nullopt;

  const std::vector<std::string> of_enemies = enemy_sentences(referee, enemies);
  sentences.insert(sentences.begin() + occurrences, of_enemies.begin(), of_enemies.end());
  std::ranges::copy(gunfire_sentences(outlook.report.gunfire), std::back_inserter(sentences));
  return DueReport{&outlook, writer, std::move(sentences)};
}

}  // namespace

std::vector<DueReport> reports_due(Referee& referee, const Reporting& reporting) {
  std::vector<DueReport> all;
  for (const Outlook& outlook : referee.happenings().outlooks) {
    // The commander whose player is absent reports like anybody else.
    const auto is_absent = [&](const SeatId& seat) { return is_merged(referee, seat); };
    if (!std::ranges::all_of(outlook.seats, is_absent) || outlook.party.front()->seat.empty()) continue;
    if (std::optional<DueReport> due = report_due(referee, reporting, outlook))
      all.push_back(std::move(*due));
  }
  return all;
}

Dispatch envelope_of(const Situation& situation, const DueReport& due) {
  return {.origin = due.writer->id,
          .destination = situation.seat(due.writer->seat).commander,
          .report = {.bridges = due.outlook->report.bridges},
          .sent = situation.now()};
}

void send_report(Referee& referee, const DueReport& due) {
  const Outlook& outlook = *due.outlook;
  const DispatchId sent =
      send(referee, report_from(referee, outlook.party, *due.writer, outlook.report, due.sentences));
  for (const Unit* block : outlook.party) referee.change().put(LastReport{block->id, sent});
}

}  // namespace kriegsspiel::couriers
