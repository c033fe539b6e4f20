#include "umpire/rules/phased-movement/settling.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "umpire/referee/prose.hpp"
#include "umpire/referee/tasks.hpp"
#include "umpire/referee/ways.hpp"
#include "umpire/rules/phased-movement/declarations.hpp"

namespace kriegsspiel::phased_movement {
namespace {

constexpr const char* rule_id = "phased-movement";

/// What one unit does in the phase.
struct Deed {
  const Unit* unit = nullptr;
  Intent intent;
  Point end;
  /// It and its enemy fight each other.
  bool mutual = false;
  /// A charge has reached it before it could act.
  bool caught = false;
  bool charged = false;
};

using Deeds = std::vector<Deed*>;

/// What a target tries to do, as a row of the modifiers. Nothing if it stays as it is.
std::optional<Act> reaction_of(const Deed& target) {
  const Act act = target.intent.act;
  if (target.caught) return std::nullopt;
  if (act == Act::rally || act == Act::square || act == Act::cover || act == Act::reform) return act;
  return target.end != target.unit->at ? std::optional(Act::move) : std::nullopt;
}

/// How a sentence has it: what the target tries to do, and what it does.
std::pair<const char*, const char*> phrases_of(Act tries) {
  switch (tries) {
    case Act::rally:
      return {"rally", "tries to rally"};
    case Act::square:
      return {"form square", "forms square"};
    case Act::cover:
      return {"reach cover", "reaches cover"};
    case Act::reform:
      return {"reform", "reforms"};
    default:
      return {"move", "moves"};
  }
}

void note_move(Referee& referee, const Chart& chart, const Unit& unit) {
  auto& troop = referee.change().edit<Troop>(unit.id);
  troop.moved_in = chart.bound_after(referee.now() + -1);
  troop.limbered = is_among(referee, unit, chart.horse_guns);
  if (troop.order == Order::square) troop.order = Order::formed;
}

void move_to(Referee& referee, const Chart& chart, const Unit& unit, Point to, bool turns) {
  if (to == unit.at) return;
  Unit& moving = referee.change(unit);
  if (turns) moving.facing = bearing(unit.at, to);
  moving.at = to;
  moving.moved = true;
  note_move(referee, chart, unit);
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
        hearing_(referee, "chart", "Who acts first", scene_of(said_)) {}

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
    for (const Deed& deed : deeds_) carry_out(deed);
    march_the_rest(march);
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
  void write(const Deed& aggressor, const Deed& target, const std::string& working, const std::string& result,
             std::optional<Act> forestalled = {}) {
    const std::string range = apart(origin_of(aggressor), target.unit->at);
    const std::string pair =
        fmt::format("{} {} {}, {}", aggressor.unit->name,
                    aggressor.intent.act == Act::fire ? "fires on" : "charges", target.unit->name, range);
    std::string brief = capitalised(result) + (forestalled ? " first" : "");
    for (const std::string& repeated : {", at " + range, " at " + range}) {
      if (brief.ends_with(repeated)) brief.resize(brief.size() - repeated.size());
    }
    sums_.push_back(
        {aggressor.unit->id, target.unit->id, origin_of(aggressor), target.unit->at, pair, working, brief});
    const std::string before =
        forestalled ? fmt::format(" before the target can {}", phrases_of(*forestalled).first) : "";
    hearing_.explain(fmt::format("{}: {}. {}{}.", pair, working, capitalised(result), before));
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
    return {thrown <= total_of(terms), fmt::format("{}, throws {}", working_of(terms), thrown)};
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
                   "a countercharge meets it after " + apart(first.unit->at, meeting));
    }
    first.end = short_of(*first.unit, second.end);
    if (!in_range(second, meeting))
      return write(first, second, no_throw, "it strikes home, out of range of the fire");
    await(first, first.end);
    if (distance(first.unit->at, meeting) < distance(first.unit->at, first.end)) first.end = meeting;
    write(first, second, no_throw, "it is fired on at " + apart(second.end, meeting));
  }

  void exchange_fire(const Deed& first, const Deed& second) {
    const bool reaches = in_range(first, second.end);
    const bool reached = in_range(second, first.end);
    write(first, second, no_throw,
          reaches && reached ? "both fire at once, at " + apart(first.end, second.end)
          : reaches || reached
              ? fmt::format("only {} is in range, and fires", (reaches ? first : second).unit->name)
              : "both are out of range");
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
      throws.push_back(tries ? consult(*charger, target, *tries) : std::pair(true, std::string(no_throw)));
    target.caught = tries && std::ranges::any_of(throws, [](const auto& each) { return each.first; });
    if (target.caught) target.end = target.unit->at;
    for (std::size_t i = 0; i < chargers.size(); ++i) {
      const bool arrives = follow(*chargers[i], target);
      std::string result = arrives ? "it strikes home" : "the charge falls short";
      const bool in_time = throws[i].first;
      if (!in_time && target.caught) {
        result = "too slow, but another is not";
      } else if (!in_time) {
        result = fmt::format("the target {} first{}", phrases_of(*tries).second,
                             arrives ? "" : ", and the charge falls short");
      }
      write(*chargers[i], target, throws[i].second, result, in_time ? tries : std::nullopt);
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
      write(*charger, target, fmt::format("morale {}, throws {}", working_of(terms), thrown),
            flees               ? "the target flees before contact"
            : thrown <= rallies ? "the target rallies"
                                : "the target is caught in disorder");
    }
    if (flees) {
      const Length rate = referee_.kind_of(unit).rates.routed;
      target.end =
          travel(way_away(referee_, unit, chargers.front()->unit->at, rate), {}, one_turn(referee_, rate))
              .end();
      fleeing_.push_back(&unit);
    } else if (thrown <= rallies) {
      rallied_.push_back(&unit);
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
        write(*firer, target, no_throw, "out of range");
      } else if (!tries) {
        write(*firer, target, no_throw, "it fires at " + apart(firer->end, target.end));
      } else {
        const auto [in_time, working] = consult(*firer, target, *tries);
        const char* does = phrases_of(*tries).second;
        write(*firer, target, working,
              in_time ? std::string("it fires")
              : in_range(*firer, target.end)
                  ? fmt::format("the target {} first; it fires at {}", does, apart(firer->end, target.end))
                  : fmt::format("the target {} first, out of range", does),
              in_time ? tries : std::nullopt);
      }
    }
    if (!fired_at_once || target.charged) return;
    await(target, target.end, holding);
    target.end = target.unit->at;
  }

  /// Whether the fire is held. Nothing if there is none.
  std::optional<bool> fire_on_advance(const Deed& firer, const Deed& target) {
    if (!in_range(firer, target.end)) {
      write(firer, target, no_throw, "out of range");
      return std::nullopt;
    }
    std::pair<bool, std::string> holds{true, no_throw};
    if (in_range(firer, target.unit->at) && chart_.uses_earlier) {
      const int thrown = throw_for(firer, target);
      holds = {thrown > chart_.earlier.fire_first,
               fmt::format("before the move up to {}, throws {}", chart_.earlier.fire_first, thrown)};
    } else if (in_range(firer, target.unit->at)) {
      holds = consult(firer, target, Act::move);
    }
    write(firer, target, holds.second,
          holds.first ? "it holds its fire until " + apart(firer.end, target.end)
                      : "it fires at once, at " + apart(firer.end, target.unit->at));
    return holds.first;
  }

  void change_order(const Deed& deed) {
    const Unit& unit = *deed.unit;
    const Act act = deed.intent.act;
    auto& troop = referee_.change().edit<Troop>(unit.id);
    if (act == Act::fire || act == Act::reform) troop.limbered = false;
    if (act == Act::square) troop.order = Order::square;
    if (act == Act::rally) await(deed, std::nullopt);
    if (act != Act::reform) return;
    if (troop.order == Order::square) troop.order = Order::formed;
    const Unit* enemy = said_.enemy_in(deed.intent);
    const Point front = deed.intent.to.value_or(enemy != nullptr ? enemy->at : unit.at);
    if (front != unit.at) referee_.change(unit).facing = bearing(unit.at, front);
  }

  void carry_out(const Deed& deed) {
    const Unit& unit = *deed.unit;
    const Act act = deed.intent.act;
    if (act == Act::march) return;
    if (referee_.is_busy(unit)) {
      stand_down(referee_, unit);
      forget_waiting(referee_, {&unit}, [](const Waiting&) { return true; });
    }
    if (deed.end != unit.at) {
      if (act != Act::charge && !deed.caught)
        referee_.log(fmt::format("{} moves {}.", unit.name, apart(unit.at, deed.end)));
      moved_.push_back(&unit);
    }
    move_to(referee_, chart_, unit, deed.end, act != Act::retire || deed.caught);
    if (!deed.caught && act != Act::stand) change_order(deed);
    if (std::ranges::count(rallied_, &unit) > 0) referee_.change().edit<Troop>(unit.id).order = Order::formed;
    if (std::ranges::count(fleeing_, &unit) > 0) referee_.change(unit).state = UnitState::routed;
  }

  /// The core's move clears what the last turn noted of every block, so this one's is noted after it.
  void march_the_rest(const std::function<void(Referee&)>& march) {
    march(referee_);
    for (const Deed& deed : deeds_) {
      const Unit& unit = *deed.unit;
      if (unit.moved) note_move(referee_, chart_, unit);
      if (std::ranges::count(moved_, &unit) > 0) referee_.change(unit).moved = true;
      if (deed.intent.act == Act::fire) referee_.change(unit).fired = true;
    }
    for (const Sum& sum : sums_) {
      if (deed_of(sum.aggressor).intent.act == Act::charge)
        referee_.bookmark(BookmarkKind::fight, fmt::format("{}. {}.", sum.pair, sum.result), sum.to);
    }
  }

  Referee& referee_;
  const Chart& chart_;
  Declarations said_;
  Hearing hearing_;
  std::vector<Deed> deeds_;
  std::vector<Sum> sums_;
  std::vector<MoraleTest> tests_;
  Blocks moved_;
  Blocks rallied_;
  Blocks fleeing_;
};

}  // namespace

void settle(Referee& referee, const Chart& chart, const std::function<void(Referee&)>& march) {
  Settlement(referee, chart).play(march);
}

void finish_test(Referee& referee, const Chart& chart, const UnitId& id, bool passed) {
  auto& bound = referee.change().edit<Bound>();
  const auto test = std::ranges::find_if(
      bound.tests, [&](const MoraleTest& each) { return each.unit == id && !each.passed.has_value(); });
  if (test == bound.tests.end() || !referee.unit(id).on_map()) {
    throw Refused{fmt::format("nothing waits on a morale test of {}; to change its order, use \"condition\"",
                              referee.name_of(id))};
  }
  test->passed = passed;
  const Unit& unit = referee.unit(id);
  if (!test->to) {
    if (passed) referee.change().edit<Troop>(id).order = Order::formed;
    return referee.log(fmt::format("{} {}{}.", unit.name, passed ? "rallies" : "fails to rally",
                                   !test->charged ? ""
                                   : passed       ? ", and meets the charge in order"
                                                  : ", and meets the charge in disorder"),
                       true);
  }
  if (passed) move_to(referee, chart, unit, *test->to, true);
  referee.log(unit.name + (passed ? " comes on." : " does not come on."), true);
  for (Sum& sum : bound.sums) {
    if (std::ranges::count(test->holding, sum.aggressor) == 0) continue;
    const std::string result =
        passed ? "fires now, at " + referee.describe(distance(sum.from, unit.at)) : "does not fire";
    sum.result = "It held its fire, and " + result;
    referee.log(fmt::format("{} {}.", referee.name_of(sum.aggressor), result), true);
  }
}

}  // namespace kriegsspiel::phased_movement
