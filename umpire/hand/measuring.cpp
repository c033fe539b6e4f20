#include "umpire/hand/measuring.hpp"

#include <cmath>

#include "maps/ground/gazetteer.hpp"
#include "maps/hexes/board.hpp"
#include "maps/text/language.hpp"
#include "maps/text/words.hpp"
#include "umpire/referee/post.hpp"
#include "umpire/referee/rule.hpp"
#include "umpire/referee/ways.hpp"

namespace kriegsspiel::hand {
namespace {

std::vector<BridgeState> true_bridges(const Situation& situation) {
  const auto bridges = situation.world().all<BridgeState>();
  return {bridges.begin(), bridges.end()};
}

std::string time_taken(const Situation& situation, int turns) {
  return tr("{}, there at {}", describe(situation.scenario().timetable.turn_length * turns),
            situation.when(situation.now() + turns));
}

std::string marching_time(const Situation& situation, const Kind& kind, const Polyline& points) {
  const std::optional<MeasuredMarch> march = measure_march(situation, kind, points);
  if (!march) return tr("{}: no way.", capitalised(kind.seen_as));
  return tr("{}: {} in {}.", capitalised(kind.seen_as), situation.describe(march->length),
            time_taken(situation, march->turns));
}

std::string riding_time(const Situation& situation, Point from, Point to) {
  if (!word_travels(situation)) return tr("Word passes at once.");
  const std::optional<int> turns = measure_ride(situation, from, to);
  return turns ? tr("A rider, by his own way: {}.", time_taken(situation, *turns)) : tr("A rider: no way.");
}

void measure(Referee& referee, const Call& call) {
  Polyline points = call.all<Point>("via");
  points.insert(points.begin(), call.get<Point>("from"));
  points.push_back(call.get<Point>("to"));
  const Point from = points.front();
  const Point to = points.back();
  Length along;
  for (std::size_t i = 1; i < points.size(); ++i)
    along += distance_on(referee.map(), points[i - 1], points[i]);
  if (along == Length(0)) throw Refused{tr("both ends are the same point; give two")};
  const std::string straight =
      tr("{} in a straight line, bearing {}° ({})", referee.describe(distance_on(referee.map(), from, to)),
         std::lround(bearing(from, to).degrees) % 360, compass_word(bearing(from, to)));
  referee.log(points.size() > 2 ? tr("{}; {} through the points.", straight, referee.describe(along))
                                : straight + ".");
  if (referee.map().board) return;
  for (const char* kind : {"infantry", "light-cavalry", "foot-artillery"})
    referee.log(marching_time(referee, referee.figures().kind(KindId(kind)), points));
  referee.log(riding_time(referee, from, to));
}

}  // namespace

std::optional<MeasuredMarch> measure_march(const Situation& situation, const Kind& kind,
                                           const Polyline& points) {
  const Traveller traveller =
      traveller_with(situation, kind.mobility, kind.rates.march, true_bridges(situation));
  Route whole{.from = points.front()};
  for (std::size_t i = 1; i < points.size(); ++i) {
    const std::optional<Route> route = situation.router().fastest(points[i - 1], points[i], traveller);
    if (!route) return std::nullopt;
    append(whole, *route);
  }
  return MeasuredMarch{length_of(whole),
                       whole_turns(turns_along(whole, {}, kind.rates.march, situation.figures().wading))};
}

// Riders go from block to block, so the rules are asked in a world that holds only two, and the obstacles.
std::optional<int> measure_ride(const Situation& situation, Point from, Point to) {
  World world;
  declare_core_tables(world);
  for (const auto& rule : situation.setting().rules) rule->declare_tables(world);
  for (const Obstacle& obstacle : situation.world().all<Obstacle>()) world.put(obstacle);
  const Dispatch letter{.kind = DispatchKind::letter,
                        .origin = UnitId("from"),
                        .destination = UnitId("to"),
                        .report = {.bridges = true_bridges(situation)}};
  world.put(Unit{.id = letter.origin, .kind = KindId("commander"), .at = from});
  world.put(Unit{.id = letter.destination, .kind = KindId("commander"), .at = to});
  const Situation apart(situation.setting(), world);
  for (const auto& rule : situation.setting().rules) {
    if (const std::optional<Journey> journey = rule->foresee(apart, letter))
      return journey->arrives ? std::optional(*journey->arrives - apart.now()) : std::nullopt;
  }
  return 0;
}

Command measure_command() {
  return {{.name = "measure",
           .menu = for_tr("Improvise"),
           .title = tr("Measure"),
           .help = tr("Gives the distance and the bearing, and how long troops and a rider would take."),
           .parameters = {{"from", ParameterType::point, "", tr("From where?")},
                          {"to", ParameterType::point, "to", tr("Where to?")},
                          {"via", ParameterType::point, "via", tr("By way of"), true, true}}},
          measure};
}

}  // namespace kriegsspiel::hand
