#include "umpire/referee/sighting.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <tuple>
#include <unordered_map>
#include <unordered_set>

#include "maps/text/language.hpp"
#include "umpire/referee/blinds.hpp"
#include "umpire/referee/contacts.hpp"
#include "umpire/referee/rule.hpp"
#include "umpire/referee/ways.hpp"
#include "umpire/referee/who_sees.hpp"

namespace kriegsspiel {
namespace {

/// The ear tells a direction no better than this.
constexpr double degrees_of_hearing = 5;

std::string rough_size(int strength, int full) {
  const double share = full == 0 ? 1 : static_cast<double>(strength) / full;
  return share >= 1.5 ? "strong" : share > 2.0 / 3 ? "full" : share > 1.0 / 3 ? "reduced" : "remnant";
}

/// Orders sightings by what was seen alone, so that the enemy's ids and roster leave no trace.
auto looks_of(const Sighting& seen) {
  return std::tie(seen.at, seen.side, seen.look, seen.number, seen.holds, seen.kind, seen.size, seen.heading);
}

/// What one block of a party watched at the sighting before, and what it watches now.
struct Watching {
  const std::vector<Watch>* earlier = nullptr;
  /// Enemies mostly come in the same order as they did then, so each search goes on from the last.
  std::size_t next = 0;
  std::vector<Watch> now;

  const Watch* earlier_on(const UnitId& enemy) {
    for (std::size_t tried = 0; tried < earlier->size(); ++tried) {
      if (next == earlier->size()) next = 0;
      if (const Watch& watch = (*earlier)[next++]; watch.subject == enemy) return &watch;
    }
    return nullptr;
  }
};

using Watchers = std::unordered_map<const Unit*, Watching>;

/// The watch goes on if any block that saw him before still does; the party then shares the oldest.
Watch watch_on(Referee& referee, const Unit& enemy, const Blocks& seeing, Watchers& watchers) {
  Watch oldest{.subject = enemy.id, .since = referee.now()};
  for (const Unit* block : seeing) {
    const Watch* watch = watchers.at(block).earlier_on(enemy.id);
    if (watch == nullptr || watch->id.empty()) continue;
    if (oldest.id.empty() || watch->since < oldest.since) oldest = *watch;
  }
  if (oldest.id.empty()) oldest.id = WatchId(referee.next_serial());
  return oldest;
}

struct Seen {
  Sighting sighting;
  const Unit* best = nullptr;
  Blocks seeing;
};

void add_glimpses(Referee& referee, const Blocks& party, std::vector<Seen>& all) {
  for (const Unit* block : party) {
    const auto [first, last] = referee.happenings().glimpses.equal_range(block->id);
    for (const auto& [observer, glimpse] : std::ranges::subrange(first, last)) {
      // Troops that are only imagined have no subject, and bring their own watch.
      if (glimpse.subject.empty()) {
        all.push_back({glimpse, block, {}});
        continue;
      }
      const Unit& enemy = referee.unit(glimpse.subject);
      const auto same = [&](const Seen& seen) { return seen.sighting.subject == enemy.id; };
      if (!enemy.on_map() || visibility(referee, *block, enemy) == Visibility::forbidden) continue;
      const auto known = std::ranges::find_if(all, same);
      if (known == all.end()) {
        all.push_back({glimpse, block, {}});
      } else if (!glimpse.holds.empty()) {
        known->sighting.holds = glimpse.holds;
        known->sighting.kind = glimpse.kind;
      }
    }
  }
}

/// Blocks on one spot, and pieces that stand together, cannot be told apart when they part, unless they are
/// numbered. All that are seen are in order from west to east.
bool stands_in_crowd(const Figures& figures, const Sighting& one, const std::vector<Seen*>& all) {
  const auto beside = [&](const Seen* other) {
    const bool pieces =
        !one.look.empty() && one.look == other->sighting.look && one.side == other->sighting.side;
    return within(distance(one.at, other->sighting.at), pieces ? figures.touch : Length(1e-6));
  };
  const double margin = 2 * (one.look.empty() ? 1e-6 : std::max(figures.touch.value, 1e-6));
  const auto easting = [](const Seen* seen) { return seen->sighting.at.x; };
  return one.number.empty() &&
         std::count_if(std::ranges::lower_bound(all, one.at.x - margin, {}, easting),
                       std::ranges::upper_bound(all, one.at.x + margin, {}, easting), beside) > 1;
}

/// What lies on the table is under everybody's watch.
WatchId watch_on_table(const Situation& situation, const Unit& enemy, const Sighting& sighting) {
  if (!sighting.number.empty()) return WatchId(fmt::format("{} {}", sighting.side.text, sighting.number));
  return WatchId(fmt::format("{} of {}", sighting.look,
                             sighting.look.empty() ? enemy.id.text : situation.blind_over(enemy)->making));
}

void look_for_enemies(Referee& referee, const WhoSees& who_sees, Outlook& outlook) {
  std::vector<InView> in_view = who_sees.enemies_of(outlook);
  std::vector<Seen> all;
  all.reserve(in_view.size());
  for (auto& [enemy, seeing, on_table] : in_view) {
    const Unit* best = nearest_to(enemy->at, seeing);
    all.push_back({sighting_of(referee, *enemy, on_table ? Length(0) : distance(best->at, enemy->at)),
                   best != nullptr ? best : outlook.party.front(), std::move(seeing)});
    all.back().sighting.on_table = on_table;
  }
  add_glimpses(referee, outlook.party, all);
  for (Seen& seen : all) {
    if (seen.sighting.subject.empty()) continue;
    const Unit& enemy = referee.unit(seen.sighting.subject);
    for (const auto& rule : referee.setting().rules) rule->depict(referee, *seen.best, enemy, seen.sighting);
  }
  std::vector<Seen*> in_order;
  in_order.reserve(all.size());
  for (Seen& seen : all) in_order.push_back(&seen);
  std::ranges::sort(in_order, {}, [](const Seen* seen) { return looks_of(seen->sighting); });

  Watchers watchers;
  for (const Unit* block : outlook.party) {
    Watching& watching = watchers[block];
    watching.earlier = &referee.happenings().earlier_views[block->id].watches;
    watching.now.reserve(watching.earlier->size() + 4);
  }
  outlook.report.enemies.reserve(all.size());
  for (Seen* seen : in_order) {
    Sighting& sighting = seen->sighting;
    sighting.in_crowd = stands_in_crowd(referee.figures(), sighting, in_order);
    outlook.seen_by.push_back(seen->best);
    if (!sighting.subject.empty()) {
      const Unit& enemy = referee.unit(sighting.subject);
      const bool followed = !seen->seeing.empty() && !sighting.in_crowd;
      const Watch watch =
          followed ? watch_on(referee, enemy, seen->seeing, watchers) : Watch{.subject = enemy.id};
      for (const Unit* block : seen->seeing) watchers.at(block).now.push_back(watch);
      sighting.watch =
          sighting.on_table && !sighting.in_crowd ? watch_on_table(referee, enemy, sighting) : watch.id;
    }
    outlook.report.enemies.push_back(sighting);
  }
  for (const Unit* block : outlook.party)
    referee.change().edit<View>(block->id).watches = std::move(watchers.at(block).now);
}

void look_at_bridges(Referee& referee, Outlook& outlook) {
  std::vector<BridgeState>& known = outlook.report.bridges = bridges_known_to(outlook.party);
  for (const BridgeState& bridge : referee.world().all<BridgeState>()) {
    const auto is_there = [&](const Unit* block) {
      return within(distance(block->at, nearest_part(referee, bridge.id, block->at)),
                    referee.figures().arrival);
    };
    if (std::ranges::any_of(outlook.party, is_there)) merge_news(known, {bridge});
  }
  if (known.empty()) return;
  for (const Unit* block : outlook.party) referee.change(*block).bridges = known;
}

/// Each gun gives one bearing, from the first block that hears it. Two would tell where it stands.
void listen(Referee& referee, Outlook& outlook) {
  std::vector<Gunfire>& heard = outlook.report.gunfire;
  Blocks ears = outlook.party;
  std::erase_if(ears, [&](const Unit* block) { return !has_eyes(referee, *block); });
  if (!outlook.seats.empty()) {
    const UnitId& commander = referee.seat(outlook.seats.front()).commander;
    std::ranges::stable_partition(ears, [&](const Unit* block) { return block->id == commander; });
  }
  for (const Point gun : referee.happenings().guns) {
    if (std::ranges::count(ears, gun, &Unit::at) > 0) continue;
    const auto hears = [&](const Unit* block) {
      return within(distance(block->at, gun), referee.figures().ranges.guns);
    };
    const auto ear = std::ranges::find_if(ears, hears);
    if (ear == ears.end()) continue;
    const Bearing rough(std::round(bearing((*ear)->at, gun).degrees / degrees_of_hearing) *
                        degrees_of_hearing);
    add_gunfire(heard, {(*ear)->at, rough, referee.now()});
  }
}

std::vector<Outlook> parties_that_look(const Situation& situation) {
  std::vector<Outlook> outlooks;
  const bool travels = word_travels(situation);
  const auto add = [&](const Blocks& party, const std::function<bool(const SeatEntry&)>& has_these_eyes) {
    Outlook outlook{.party = party};
    for (const SeatEntry& seat : situation.scenario().seats) {
      if (has_these_eyes(seat)) outlook.seats.push_back(seat.id);
    }
    if (!party.empty() && (!travels || !outlook.seats.empty())) outlooks.push_back(std::move(outlook));
  };
  if (!travels) {
    for (const SideEntry& side : situation.scenario().sides) {
      Blocks army = situation.standing();
      std::erase_if(army, [&](const Unit* block) { return block->side != side.id; });
      // A side that has nothing on the map yet still sees what lies on the table.
      for (const Unit* block : army.empty() ? situation.roster() : Blocks()) {
        if (block->side == side.id && block->alive()) army.push_back(block);
      }
      add(army, [&](const SeatEntry& seat) { return seat.side == side.id; });
    }
    return outlooks;
  }
  for (const Unit* block : situation.living()) {
    add({block}, [&](const SeatEntry& seat) { return seat.commander == block->id; });
  }
  for (Blocks& party : reporting_parties(situation)) outlooks.push_back({.party = std::move(party)});
  return outlooks;
}

void log_new_sightings(Referee& referee, const Outlook& outlook) {
  if (outlook.report.enemies.empty()) return;
  std::unordered_set<std::string_view> seen_before;
  for (const Unit* block : outlook.party) {
    for (const Watch& watch : referee.happenings().earlier_views[block->id].watches)
      seen_before.insert(watch.subject.text);
  }
  std::vector<std::size_t> fresh;
  for (std::size_t i = 0; i < outlook.report.enemies.size(); ++i) {
    const Sighting& sighting = outlook.report.enemies[i];
    if (!sighting.subject.empty() && !sighting.on_table && !seen_before.contains(sighting.subject.text))
      fresh.push_back(i);
  }
  if (fresh.empty()) return;
  for (const std::size_t index : fresh) {
    const Unit& first = *outlook.seen_by[index];
    const Unit& seen = referee.unit(outlook.report.enemies[index].subject);
    const UnitId body = referee.body_of(seen);
    referee.bookmark(BookmarkKind::sighting,
                     tr("{} first sighted {}, by the eyes of {}.", referee.name_of(first.side),
                        referee.name_of(body), referee.name_of({&first})),
                     seen.at, fmt::format("sighting {} {}", first.side.text, body.text));
  }
  const Unit& observer = *outlook.seen_by[fresh.front()];
  const Unit& enemy = referee.unit(outlook.report.enemies[fresh.front()].subject);
  const std::string& who = referee.name_of({&observer});
  const std::string& whom = referee.name_of({&enemy});
  const std::string range = referee.describe(distance(observer.at, enemy.at));
  referee.log(fresh.size() == 1
                  ? tr("{} sights {} at {}.", who, whom, range)
                  : tr_n("{1} sights {2} at {3}, and {0} more.", "{1} sights {2} at {3}, and {0} more.",
                         fresh.size() - 1, who, whom, range));
}

/// A seat with no eyes left still knows that it has none.
void tell_the_eyeless(Referee& referee, const SeatEntry& seat) {
  const auto looks = [&](const Outlook& outlook) { return std::ranges::count(outlook.seats, seat.id) > 0; };
  if (std::ranges::any_of(referee.happenings().outlooks, looks)) return;
  Report report{.turn = referee.now()};
  for (const Unit* unit : referee.roster()) {
    if (word_travels(referee) ? unit->id == seat.commander : unit->side == seat.side)
      report.friends.push_back(news_of(referee, *unit));
  }
  learn(referee, seat.id, report, Source::report);
}

}  // namespace

Sighting sighting_of(const Situation& situation, const Unit& enemy, Length from) {
  const Ranges ranges = ranges_now(situation);
  const Kind& arm = situation.figures().kind(situation.kind_of(enemy).arm);
  Sighting sighting{.subject = enemy.id, .side = enemy.side, .at = enemy.at, .seen = situation.now()};
  if (enemy.moved) sighting.heading = enemy.facing;
  sighting.number = situation.world().get<Blind>(enemy.blind).number;
  if (const Blind* blind = situation.blind_over(enemy)) {
    sighting.look = blind->look;
    return sighting;
  }
  if (within(from, ranges.arm)) sighting.kind = arm.id;
  if (within(from, ranges.strength)) sighting.size = rough_size(enemy.strength, arm.strength);
  return sighting;
}

UnitNews news_of(const Situation& situation, const Unit& unit) {
  UnitNews news{unit.id,     unit.name,     unit.kind,  unit.seat,      unit.at,
                unit.facing, unit.strength, unit.state, situation.now()};
  news.off_map = unit.off_map;
  news.last_heard = situation.bearer_of(unit).last_heard;
  news.busy = !news.last_heard.empty() && situation.is_busy(unit);
  if (const Blind* blind = situation.blind_over(unit)) {
    news.piece = {blind->id, situation.name_of(blind->id), piece_symbol(situation, blind->look),
                  blind->number, blind->is_false};
  }
  return news;
}

std::vector<Blocks> reporting_parties(const Situation& situation) {
  std::vector<Blocks> bodies;
  std::map<std::pair<UnitId, SeatId>, std::size_t> places;
  for (const Unit* block : situation.standing()) {
    if (std::ranges::count(situation.scenario().seats, block->id, &SeatEntry::commander) > 0) continue;
    const auto [place, fresh] = places.try_emplace({situation.body_of(*block), block->seat}, bodies.size());
    if (fresh) bodies.emplace_back();
    bodies[place->second].push_back(block);
  }
  std::vector<Blocks> parties;
  for (const Blocks& body : bodies) {
    for (Blocks& party : situation.parties_in(body)) parties.push_back(std::move(party));
  }
  return parties;
}

void judge_sight(Referee& referee) {
  for (const View& view : referee.world().all<View>()) referee.happenings().earlier_views[view.id] = view;
  for (const Unit* block : referee.roster()) {
    if (!block->on_map()) referee.change().erase<View>(block->id);
  }
  for (const SeatEntry& seat : referee.scenario().seats) lose_sight(referee, seat.id);

  std::vector<Outlook> outlooks = parties_that_look(referee);
  const WhoSees who_sees(referee, outlooks);
  for (Outlook& outlook : outlooks) {
    outlook.report.turn = referee.now();
    outlook.report.range = ranges_now(referee).noticed;
    for (const Unit* block : outlook.party) {
      if (has_eyes(referee, *block)) outlook.report.lookouts.push_back(block->at);
    }
    look_for_enemies(referee, who_sees, outlook);
    const Blocks friends = who_sees.friends_of(outlook);
    outlook.report.friends.reserve(friends.size());
    for (const Unit* other : friends) outlook.report.friends.push_back(news_of(referee, *other));
    look_at_bridges(referee, outlook);
    listen(referee, outlook);
    log_new_sightings(referee, outlook);
    for (const SeatId& seat : outlook.seats) learn(referee, seat, outlook.report, Source::sight);
    referee.happenings().outlooks.push_back(std::move(outlook));
  }
  for (const SeatEntry& seat : referee.scenario().seats) tell_the_eyeless(referee, seat);
}

}  // namespace kriegsspiel
