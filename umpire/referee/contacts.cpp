#include "umpire/referee/contacts.hpp"

#include <algorithm>
#include <bitset>
#include <cstdlib>
#include <cstring>
#include <tuple>

#include "maps/ground/gazetteer.hpp"
#include "umpire/referee/sighting.hpp"
#include "umpire/referee/ways.hpp"

namespace kriegsspiel {
namespace {

/// Enough for every party of an army to watch one enemy.
constexpr std::size_t most_watches = 32;

Length top_speed(const Figures& figures, const KindId& arm) {
  Length speed;
  for (const Kind& kind : figures.kinds) {
    if (arm.empty() || kind.arm == arm)
      speed = std::max({speed, kind.rates.march, kind.rates.gallop, kind.rates.attack});
  }
  return speed;
}

/// The top speed of whatever each sighting may be, worked out once for each arm.
class Speeds {
 public:
  explicit Speeds(const Figures& figures) : figures_(&figures) {}

  Length of(const KindId& arm) {
    for (const auto& [known, speed] : speeds_) {
      if (known == arm) return speed;
    }
    return speeds_.emplace_back(arm, top_speed(*figures_, arm)).second;
  }

 private:
  const Figures* figures_;
  std::vector<std::pair<KindId, Length>> speeds_;
};

bool could_be(Speeds& speeds, const Sighting& one, const Sighting& other) {
  if (!one.kind.empty() && !other.kind.empty() && one.kind != other.kind) return false;
  if (one.side != other.side || one.look != other.look || one.number != other.number) return false;
  // What lies on the table is followed by eye, except into and out of a crowd.
  if (one.on_table && other.on_table && !one.in_crowd && !other.in_crowd) return false;
  const Length speed = one.look.empty() ? speeds.of(one.kind.empty() ? other.kind : one.kind) : speeds.of({});
  return within(distance(one.at, other.at), speed * std::abs(one.seen - other.seen));
}

/// Which fresh sightings are of a watch. Nearly all that it is asked about have none, and it tells that
/// quickly.
class WatchIndex {
 public:
  explicit WatchIndex(const std::vector<Sighting>& fresh) {
    for (std::size_t f = 0; f < fresh.size(); ++f) {
      if (fresh[f].watch.empty()) continue;
      by_digest_.emplace_back(digest(fresh[f].watch), f);
      present_.set(digest(fresh[f].watch));
    }
    std::ranges::sort(by_digest_);
  }

  /// Those of the watch are among these.
  template <class Visit>
  void each_like(const WatchId& watch, Visit visit) const {
    const std::size_t wanted = digest(watch);
    if (!present_[wanted]) return;
    auto each = std::ranges::lower_bound(by_digest_, std::pair(wanted, std::size_t{0}));
    for (; each != by_digest_.end() && each->first == wanted; ++each) visit(each->second);
  }

 private:
  static constexpr int bits = 13;

  static std::size_t digest(const WatchId& watch) {
    std::uint64_t ending = 0;
    const std::string& text = watch.text;
    if (text.size() >= sizeof ending) {
      std::memcpy(&ending, text.data() + text.size() - sizeof ending, sizeof ending);
    } else {
      std::memcpy(&ending, text.data(), text.size());
    }
    return (ending ^ ending >> 32) * 0x9e3779b97f4a7c15 >> (64 - bits);
  }

  std::bitset<std::size_t{1} << bits> present_;
  std::vector<std::pair<std::size_t, std::size_t>> by_digest_;
};

void note_watch(Belief& belief, const WatchId& watch) {
  if (watch.empty() || std::ranges::count(belief.watches, watch) > 0) return;
  belief.watches.push_back(watch);
  if (belief.watches.size() > most_watches) belief.watches.erase(belief.watches.begin());
}

void update(Belief& belief, Sighting sighting, Source source, Turn now) {
  note_watch(belief, sighting.watch);
  Sighting& held = belief.sighting;
  const bool newer = sighting.seen > held.seen || (sighting.seen == held.seen && source == Source::sight);
  if (newer) {
    const bool watched_on = source == Source::sight && belief.source == Source::sight && !belief.found_gone &&
                            sighting.seen - held.seen <= 1;
    if (!watched_on) belief.noticed = now;
    if (belief.found_gone && (sighting.seen >= *belief.found_gone || sighting.at != held.at))
      belief.found_gone.reset();
    std::swap(held, sighting);
    belief.known = now;
    belief.source = source;
    belief.in_sight = source == Source::sight;
  }
  // What was known of one of a crowd, or of a piece that was lost from view, can be pinned on none
  // afterwards.
  if (held.in_crowd) belief.watches.clear();
  if (!held.look.empty() && (held.in_crowd || held.watch != sighting.watch)) return;
  // What was told of him once is not forgotten at a longer range.
  if (held.kind.empty()) held.kind = sighting.kind;
  if (held.size.empty()) held.size = sighting.size;
  if (held.holds.empty()) held.holds = sighting.holds;
}

/// A numbered piece goes by its number. Pieces that stand together lose their labels, and get new ones as
/// they part.
void give_label(Knowledge& knowledge, Belief& belief, Turn now) {
  const Sighting& held = belief.sighting;
  if (!held.number.empty()) {
    belief.label = held.number;
  } else if (held.in_crowd && !held.look.empty()) {
    belief.label.clear();
  } else if (belief.label.empty()) {
    belief.label = column_letters(knowledge.labels_used++);
    belief.noticed = now;
  }
}

void learn_enemies(const Situation& situation, Knowledge& knowledge, const Report& report, Source source) {
  std::vector<Belief>& contacts = knowledge.contacts;
  const std::vector<std::optional<std::size_t>> matches =
      match(situation.figures(), contacts, report.enemies);
  std::vector<bool> matched(contacts.size(), false);
  for (const std::optional<std::size_t>& index : matches) {
    if (index) matched[*index] = true;
  }
  for (std::size_t i = 0; i < contacts.size(); ++i) {
    Belief& belief = contacts[i];
    if (belief.found_gone || belief.in_sight || belief.sighting.seen > report.turn) continue;
    if (matched[i]) continue;
    // Two parties that look in the same turn cannot disagree, unless the umpire has ruled so.
    if (belief.sighting.seen == report.turn && (source == Source::report || belief.source == Source::report))
      continue;
    const auto looks = [&](Point eye) {
      return would_notice(situation, eye, belief.sighting.at, report.range);
    };
    if (std::ranges::any_of(report.lookouts, looks)) belief.found_gone = report.turn;
  }
  for (std::size_t i = 0; i < matches.size(); ++i) {
    if (matches[i]) {
      update(contacts[*matches[i]], report.enemies[i], source, situation.now());
    } else {
      contacts.push_back({.sighting = report.enemies[i],
                          .known = situation.now(),
                          .source = source,
                          .in_sight = source == Source::sight,
                          .noticed = situation.now()});
      note_watch(contacts.back(), report.enemies[i].watch);
    }
    give_label(knowledge, matches[i] ? contacts[*matches[i]] : contacts.back(), situation.now());
  }
  // What has left the table is plainly not there.
  if (source == Source::sight)
    std::erase_if(contacts,
                  [](const Belief& belief) { return belief.sighting.on_table && !belief.in_sight; });
}

}  // namespace

std::vector<std::optional<std::size_t>> match(const Figures& figures, const std::vector<Belief>& known,
                                              const std::vector<Sighting>& fresh) {
  // Watches first, then the nearest; a tie goes to the earlier label and the earlier sighting.
  std::vector<std::tuple<int, Length, std::size_t, std::size_t>> candidates;
  std::vector<std::optional<std::size_t>> matches(fresh.size());
  std::vector<bool> taken(known.size(), false);
  std::size_t left = std::min(known.size(), fresh.size());
  const auto take_the_best = [&] {
    // Few are needed of many, so they are not sorted.
    std::ranges::make_heap(candidates, std::greater());
    for (; left > 0 && !candidates.empty(); candidates.pop_back()) {
      std::ranges::pop_heap(candidates, std::greater());
      const auto& [rank, apart, k, f] = candidates.back();
      if (taken[k] || matches[f]) continue;
      taken[k] = true;
      matches[f] = k;
      --left;
    }
  };
  if (left == 0) return matches;

  Speeds speeds(figures);
  const WatchIndex watches(fresh);
  for (std::size_t k = 0; k < known.size(); ++k) {
    const Sighting& held = known[k].sighting;
    for (const WatchId& watch : known[k].watches) {
      watches.each_like(watch, [&](std::size_t f) {
        // A watch that fed a contact may have been joined to it by mistake. That shows when another watch has
        // since put the contact where this enemy cannot have been.
        if (fresh[f].watch == watch && (held.watch == watch || could_be(speeds, held, fresh[f])))
          candidates.emplace_back(held.watch == watch ? 0 : 1, distance(held.at, fresh[f].at), k, f);
      });
    }
  }
  take_the_best();

  for (std::size_t f = 0; f < fresh.size() && left > 0; ++f) {
    for (std::size_t k = 0; k < known.size() && !matches[f]; ++k) {
      if (!taken[k] && could_be(speeds, known[k].sighting, fresh[f]))
        candidates.emplace_back(2, distance(known[k].sighting.at, fresh[f].at), k, f);
    }
  }
  take_the_best();
  return matches;
}

void learn(Referee& referee, const SeatId& seat, const Report& report, Source source) {
  Knowledge& knowledge = referee.change().edit<Knowledge>(seat);
  learn_enemies(referee, knowledge, report, source);
  // Both lists are mostly in the order of the roster, so each search goes on from the last.
  std::ptrdiff_t last = 0;
  for (const UnitNews& news : report.friends) {
    auto held =
        std::ranges::find(knowledge.units.begin() + last, knowledge.units.end(), news.id, &UnitNews::id);
    if (held == knowledge.units.end()) held = std::ranges::find(knowledge.units, news.id, &UnitNews::id);
    last = held - knowledge.units.begin();
    if (held == knowledge.units.end()) {
      knowledge.units.push_back(news);
    } else if (held->as_of <= news.as_of) {
      *held = news;
    }
  }
  merge_news(knowledge.bridges, report.bridges);
  for (const Gunfire& gunfire : report.gunfire) add_gunfire(knowledge.gunfire, gunfire);
}

void lose_sight(Referee& referee, const SeatId& seat) {
  Knowledge& knowledge = referee.change().edit<Knowledge>(seat);
  for (Belief& belief : knowledge.contacts) belief.in_sight = false;
  const Turn stale = referee.now() + -referee.turns_in_step();
  std::erase_if(knowledge.gunfire, [&](const Gunfire& gunfire) { return gunfire.turn <= stale; });
}

void add_gunfire(std::vector<Gunfire>& heard, const Gunfire& gunfire) {
  const auto line = [](const Gunfire& each) { return std::pair(each.bearing, each.heard_at); };
  const auto place = std::ranges::lower_bound(heard, line(gunfire), {}, line);
  if (place != heard.end() && line(*place) == line(gunfire)) {
    place->turn = std::max(place->turn, gunfire.turn);
  } else {
    heard.insert(place, gunfire);
  }
}

}  // namespace kriegsspiel
