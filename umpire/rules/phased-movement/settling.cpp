#include "umpire/rules/phased-movement/settling.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "maps/text/language.hpp"
#include "umpire/referee/prose.hpp"
#include "umpire/referee/ways.hpp"
#include "umpire/rules/phased-movement/deeds.hpp"

namespace kriegsspiel::phased_movement {
namespace {

constexpr const char* rule_id = "phased-movement";

using Deeds = std::vector<Deed*>;

/// What comes of a pair.
struct Upshot {
  std::string words;
  /// The range that they end with, if any, and the same words without it.
  std::string range;
  std::string shorter;
};

const std::string no_throw;

/// What a target tries to do, as a row of the modifiers. Nothing if it stays as it is.
std::optional<Act> reaction_of(const Deed& target) {
  const Act act = target.intent.act;
  if (target.caught) return std::nullopt;
  if (act == Act::rally || act == Act::square || act == Act::cover || act == Act::reform) return act;
  return target.end != target.unit->at ? std::optional(Act::move) : std::nullopt;
}

/// How a sentence has it: what the target tries to do, and what it does.
std::pair<std::string, std::string> phrases_of(Act tries) {
  switch (tries) {
    case Act::rally:
      return {tr_in("it can", "rally"), tr_in("the target", "tries to rally")};
    case Act::square:
      return {tr_in("it can", "form square"), tr_in("the target", "forms square")};
    case Act::cover:
      return {tr_in("it can", "reach cover"), tr_in("the target", "reaches cover")};
    case Act::reform:
      return {tr_in("it can", "reform"), tr_in("the target", "reforms")};
    default:
      return {tr_in("it can", "move"), tr_in("the target", "moves")};
  }
}

/// Where the fighting is, for the umpire's map to turn to.
Point scene_of(const Declarations& said) {
  for (const Unit* unit : said.situation().living()) {
    if (is_aggression(said.deed(*unit))) return unit->at;
  }
  return {};
}

class Settlement {
 public:
  Settlement(Referee& referee, const Chart& chart)
      : referee_(referee),
        chart_(chart),
        said_(referee, chart, referee.now() + -1),
        hearing_(referee, for_tr("chart"), tr("Who acts first"), scene_of(said_)) {}

  void play(const std::function<void(Referee&)>& march) {
    gather();
    find_ends();
    for (Deed& deed : deeds_) meet(deed);
    // A charge that is itself caught strikes nobody, so chargers are looked at as targets first.
    for (const bool charges : {true, false}) {
      for (Deed& deed : deeds_) {
        if ((deed.intent.act == Act::charge) == charges) settle_charges_on(deed);
      }
    }
    for (Deed& deed : deeds_) settle_fire_on(deed);
    hearing_.close();
    for (const Deed& deed : deeds_) {
      if (deed.intent.act == Act::rally && !deed.caught) await(deed, std::nullopt);
    }
    carry_out(referee_, said_, deeds_, march);
    for (const Sum& sum : sums_) {
      if (deed_of(sum.aggressor).intent.act == Act::charge)
        referee_.bookmark(BookmarkKind::fight, fmt::format("{}. {}.", sum.pair, sum.result), sum.to);
    }
    auto& bound = referee_.change().edit<Bound>();
    bound.sums = sums_;
    bound.tests = tests_;
  }

 private:
  std::string apart(Point one, Point other) const { return referee_.describe(distance(one, other)); }

  Deed& deed_of(const UnitId& id) {
    return *std::ranges::find_if(deeds_, [&](const Deed& deed) { return deed.unit->id == id; });
  }

  Deeds aggressors(const Deed& target, Act act) {
    Deeds found;
    for (Deed& deed : deeds_) {
      const bool stopped = deed.caught && is_movement(deed.intent);
      if (deed.intent.act == act && deed.intent.enemy == target.unit->id && !deed.mutual && !stopped)
        found.push_back(&deed);
    }
    return found;
  }

  void gather() {
    for (const Unit* unit : referee_.living()) {
      Intent intent = referee_.kind_of(*unit).fixed ? Intent{} : said_.deed(*unit);
      deeds_.push_back({unit, std::move(intent), unit->at});
    }
    for (Deed& deed : deeds_) {
      if (deed.intent.act != Act::march) continue;
      if (said_.has_moved(*deed.unit) && !referee_.has_duty(*deed.unit, Duty::fall_back)) {
        referee_.happenings().held.push_back(deed.unit->id);
      } else if (!aggressors(deed, Act::fire).empty() || !aggressors(deed, Act::charge).empty()) {
        const std::optional<Point> goal = said_.goal(*deed.unit, deed.intent);
        deed.intent = {.act = goal ? Act::move : Act::stand, .to = goal};
      }
    }
  }

  Track track_to(const Unit& unit, Point goal, Length rate, bool straight) const {
    const Traveller traveller = traveller_of(referee_, {&unit}, rate);
    std::optional<Route> route =
        straight ? std::nullopt : referee_.router().fastest(unit.at, goal, traveller);
    if (!route) route = referee_.router().straight(unit.at, goal, traveller);
    return travel(*route, {}, one_turn(referee_, rate)).track;
  }

  /// Only a charge goes up to the enemy. Any other move stops short of him.
  void find_ends() {
    std::vector<Track> tracks;
    for (Deed& deed : deeds_) {
      const Act act = deed.intent.act;
      const std::optional<Point> goal =
          act == Act::march ? std::nullopt : said_.goal(*deed.unit, deed.intent);
      if (act == Act::charge) deed.end = short_of(*deed.unit, *goal);
      tracks.push_back(!goal || act == Act::charge
                           ? Track{{0, deed.unit->at}}
                           : track_to(*deed.unit, *goal, referee_.kind_of(*deed.unit).rates.march,
                                      act == Act::advance || act == Act::retire));
    }
    for (std::size_t i = 0; i < deeds_.size(); ++i) {
      if (tracks[i].size() < 2) continue;
      std::optional<double> until;
      for (std::size_t other = 0; other < deeds_.size(); ++other) {
        if (deeds_[other].unit->side == deeds_[i].unit->side) continue;
        if (const auto time = first_touch(tracks[i], tracks[other], chart_.keep_off))
          until = std::min(*time, until.value_or(*time));
      }
      deeds_[i].end = until ? position_on(tracks[i], *until) : tracks[i].back().at;
    }
  }

  /// Where a charge ends, in touch with whoever stands at the point.
  Point short_of(const Unit& unit, Point point, double share_of_touch = 1) const {
    const Length gap = referee_.figures().touch * share_of_touch;
    return within(distance(unit.at, point), gap) ? unit.at : moved(point, bearing(point, unit.at), gap);
  }

  bool in_range(const Deed& firer, Point target) const {
    return firer.intent.overruled ||
           within(distance(firer.end, target), range_of(referee_, chart_, *firer.unit));
  }

  /// The screens have room for two lines a pair, so what was forestalled is told only in the log.
  void write(const Deed& aggressor, const Deed& target, const std::string& working, const Upshot& upshot,
             std::optional<Act> forestalled = {}) {
    const std::string range = apart(origin_of(aggressor), target.unit->at);
    const std::string& name = aggressor.unit->name;
    const std::string pair = aggressor.intent.act == Act::fire
                                 ? tr("{} fires on {}, {}", name, target.unit->name, range)
                                 : tr("{} charges {}, {}", name, target.unit->name, range);
    std::string whole = capitalised(upshot.words);
    std::string brief = upshot.range == range ? capitalised(upshot.shorter) : whole;
    if (forestalled) {
      brief = tr("{} first", brief);
      whole = tr("{} before the target can {}", whole, phrases_of(*forestalled).first);
    }
    sums_.push_back(
        {aggressor.unit->id, target.unit->id, origin_of(aggressor), target.unit->at, pair, working, brief});
    hearing_.explain(fmt::format("{}: {}. {}.", pair, working.empty() ? tr("no throw") : working, whole));
  }

  static Point origin_of(const Deed& deed) { return deed.intent.act == Act::fire ? deed.end : deed.unit->at; }

  int throw_for(const Deed& thrower, const Deed& other) {
    return hearing_.throw_die(rule_id, as_subject(thrower.unit->at) + " " + as_subject(other.unit->at),
                              thrower.unit->name, 100);
  }

  /// Whether the aggressor has his way, and the working that shows it.
  std::pair<bool, std::string> consult(const Deed& aggressor, const Deed& target, Act tries) {
    const std::vector<int> terms =
        terms_of(referee_, chart_, *aggressor.unit, aggressor.intent, *target.unit, tries);
    const int thrown = throw_for(aggressor, target);
    return {thrown <= total_of(terms), tr("{}, throws {}", working_of(terms), thrown)};
  }

  void await(const Deed& deed, std::optional<Point> to, std::vector<UnitId> holding = {}) {
    tests_.push_back({deed.unit->id, to, std::move(holding), deed.charged});
  }

  /// A target that fights back needs no throw.
  void meet(Deed& one) {
    if (one.mutual || !is_aggression(one.intent)) return;
    Deed& other = deed_of(one.intent.enemy);
    if (!is_aggression(other.intent) || other.intent.enemy != one.unit->id) return;
    one.mutual = other.mutual = true;
    // The charge of the side that has the initiative is the one that is met.
    const bool one_leads = one.intent.act != other.intent.act ? one.intent.act == Act::charge
                                                              : one.unit->side == said_.bound().first;
    Deed& first = one_leads ? one : other;
    Deed& second = one_leads ? other : one;
    if (first.intent.act == Act::fire) return exchange_fire(first, second);
    const Point meeting = between(first.unit->at, origin_of(second), chart_.meeting);
    if (second.intent.act == Act::charge) {
      first.end = short_of(*first.unit, meeting, 0.5);
      second.end = short_of(*second.unit, meeting, 0.5);
      return write(first, second, no_throw,
                   {tr("a countercharge meets it after {}", apart(first.unit->at, meeting))});
    }
    first.end = short_of(*first.unit, second.end);
    if (!in_range(second, meeting))
      return write(first, second, no_throw, {tr("it strikes home, out of range of the fire")});
    await(first, first.end);
    if (distance(first.unit->at, meeting) < distance(first.unit->at, first.end)) first.end = meeting;
    const std::string range = apart(second.end, meeting);
    write(first, second, no_throw, {tr("it is fired on at {}", range), range, tr("it is fired on")});
  }

  void exchange_fire(const Deed& first, const Deed& second) {
    const bool reaches = in_range(first, second.end);
    const bool reached = in_range(second, first.end);
    const std::string range = apart(first.end, second.end);
    if (reaches && reached)
      return write(first, second, no_throw,
                   {tr("both fire at once, at {}", range), range, tr("both fire at once")});
    write(first, second, no_throw,
          {reaches || reached ? tr("only {} is in range, and fires", (reaches ? first : second).unit->name)
                              : tr("both are out of range")});
  }

  void settle_charges_on(Deed& target) {
    const Deeds chargers = aggressors(target, Act::charge);
    if (chargers.empty()) return;
    target.charged = true;
    const std::optional<Act> tries = target.mutual ? std::nullopt : reaction_of(target);
    if (chart_.uses_earlier && !target.mutual && said_.troop(*target.unit).order == Order::disordered)
      return test_by_earlier_chart(target, chargers);
    std::vector<std::pair<bool, std::string>> throws;
    for (const Deed* charger : chargers)
      throws.push_back(tries ? consult(*charger, target, *tries) : std::pair(true, no_throw));
    target.caught = tries && std::ranges::any_of(throws, [](const auto& each) { return each.first; });
    if (target.caught) target.end = target.unit->at;
    for (std::size_t i = 0; i < chargers.size(); ++i) {
      const bool arrives = follow(*chargers[i], target);
      std::string result = arrives ? tr("it strikes home") : tr("the charge falls short");
      const bool in_time = throws[i].first;
      if (!in_time && target.caught) {
        result = tr("too slow, but another is not");
      } else if (!in_time) {
        const std::string does = phrases_of(*tries).second;
        result = arrives ? tr("the target {} first", does)
                         : tr("the target {} first, and the charge falls short", does);
      }
      write(*chargers[i], target, throws[i].second, {result}, in_time ? tries : std::nullopt);
    }
  }

  /// A target that has got away may be out of reach.
  bool follow(Deed& charger, const Deed& target) const {
    const Length reach = referee_.kind_of(*charger.unit).rates.attack;
    const Point from = charger.unit->at;
    const bool arrives = within(distance(from, target.end), std::max(reach, distance(from, target.unit->at)));
    charger.end = short_of(*charger.unit, target.end);
    if (arrives) return true;
    const Length clear = std::max(distance(from, target.end) - chart_.keep_off, Length());
    charger.end = moved(from, bearing(from, target.end), std::min(reach, clear));
    return false;
  }

  /// One throw, however many charge.
  void test_by_earlier_chart(Deed& target, const Deeds& chargers) {
    const Unit& unit = *target.unit;
    const std::vector terms{said_.troop(unit).morale, chart_.earlier.disorder, chart_.earlier.charged};
    const int rallies = static_cast<int>(std::floor(total_of(terms) * chart_.earlier.rallies + 1e-9));
    const int thrown = throw_for(target, target);
    const bool flees = thrown > total_of(terms);
    target.caught = true;
    target.end = unit.at;
    for (Deed* charger : chargers) {
      follow(*charger, target);
      write(*charger, target, tr("morale {}, throws {}", working_of(terms), thrown),
            {flees               ? tr("the target flees before contact")
             : thrown <= rallies ? tr("the target rallies")
                                 : tr("the target is caught in disorder")});
    }
    if (flees) {
      const Length rate = referee_.kind_of(unit).rates.routed;
      target.end =
          travel(way_away(referee_, unit, chargers.front()->unit->at, rate), {}, one_turn(referee_, rate))
              .end();
      target.flees = true;
    } else if (thrown <= rallies) {
      target.rallies = true;
    }
  }

  void settle_fire_on(Deed& target) {
    const Deeds firers = aggressors(target, Act::fire);
    const std::optional<Act> tries = target.mutual ? std::nullopt : reaction_of(target);
    std::vector<UnitId> holding;
    bool fired_at_once = false;
    for (const Deed* firer : firers) {
      const Point start = target.unit->at;
      if (tries == Act::move && distance(firer->end, target.end) < distance(firer->end, start)) {
        const std::optional<bool> holds = fire_on_advance(*firer, target);
        if (holds == true) holding.push_back(firer->unit->id);
        fired_at_once = fired_at_once || holds == false;
      } else if (!in_range(*firer, tries ? start : target.end)) {
        write(*firer, target, no_throw, {tr("out of range")});
      } else if (!tries) {
        const std::string range = apart(firer->end, target.end);
        write(*firer, target, no_throw, {tr("it fires at {}", range), range, tr("it fires")});
      } else {
        const auto [in_time, working] = consult(*firer, target, *tries);
        const std::string does = phrases_of(*tries).second;
        const std::string range = apart(firer->end, target.end);
        if (in_time) {
          write(*firer, target, working, {tr("it fires")}, tries);
        } else if (in_range(*firer, target.end)) {
          write(*firer, target, working,
                {tr("the target {} first; it fires at {}", does, range), range,
                 tr("the target {} first; it fires", does)});
        } else {
          write(*firer, target, working, {tr("the target {} first, out of range", does)});
        }
      }
    }
    if (!fired_at_once || target.charged) return;
    await(target, target.end, holding);
    target.end = target.unit->at;
  }

  /// Whether the fire is held. Nothing if there is none.
  std::optional<bool> fire_on_advance(const Deed& firer, const Deed& target) {
    if (!in_range(firer, target.end)) {
      write(firer, target, no_throw, {tr("out of range")});
      return std::nullopt;
    }
    std::pair<bool, std::string> holds{true, no_throw};
    if (in_range(firer, target.unit->at) && chart_.uses_earlier) {
      const int thrown = throw_for(firer, target);
      holds = {thrown > chart_.earlier.fire_first,
               tr("before the move up to {}, throws {}", chart_.earlier.fire_first, thrown)};
    } else if (in_range(firer, target.unit->at)) {
      holds = consult(firer, target, Act::move);
    }
    const std::string range = apart(firer.end, holds.first ? target.end : target.unit->at);
    write(firer, target, holds.second,
          holds.first ? Upshot{tr("it holds its fire until {}", range)}
                      : Upshot{tr("it fires at once, at {}", range), range, tr("it fires at once")});
    return holds.first;
  }

  Referee& referee_;
  const Chart& chart_;
  Declarations said_;
  Hearing hearing_;
  std::vector<Deed> deeds_;
  std::vector<Sum> sums_;
  std::vector<MoraleTest> tests_;
};

}  // namespace

void settle(Referee& referee, const Chart& chart, const std::function<void(Referee&)>& march) {
  Settlement(referee, chart).play(march);
}

}  // namespace kriegsspiel::phased_movement
