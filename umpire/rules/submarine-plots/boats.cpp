#include "umpire/rules/submarine-plots/boats.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <utility>

#include "maps/text/language.hpp"
#include "maps/text/numerals.hpp"
#include "maps/text/words.hpp"
#include "umpire/referee/core_commands.hpp"
#include "umpire/referee/sighting.hpp"

namespace kriegsspiel::submarine_plots {
namespace {

using Type = ParameterType;

double weather_share(const Situation& situation) {
  return situation.figures().weather.at(situation.weather());
}

void object_to_shoals(Referee& referee, const PlotLeg& leg, Point from) {
  const Point to = moved(from, leg.course, leg.distance);
  if (const auto land = land_after(referee, from, to)) {
    return referee.object(
        tr("the leg meets land or the chart's edge after {}; plot a shorter one", referee.describe(*land)));
  }
  constexpr int casts = 100;
  for (int cast = 0; cast <= casts && leg.depth > Height(0); ++cast) {
    const std::optional<Height> water = sounding_at(referee, between(from, to, 1.0 * cast / casts));
    if (!water || *water >= leg.depth) continue;
    return referee.object(tr("there is only {} m of water {} along the leg; plot less than {} m",
                             numeral(std::floor(water->value), 0),
                             referee.describe(leg.distance * cast / casts), numeral(leg.depth.value)));
  }
}

void object_to_firing(const Limits& limits, Referee& referee, const Unit& unit, Height depth) {
  if (depth > limits.periscope_depth) {
    referee.object(tr("{} cannot fire from {} m; come up to {} m or less", unit.name, numeral(depth.value),
                      numeral(limits.periscope_depth.value)));
  }
  if (torpedoes_free(limits, referee.world().get<Boat>(unit.id)) <= 0) {
    referee.object(tr("{} has fired or plotted all {} of her torpedoes; she has none to fire", unit.name,
                      limits.torpedoes));
  }
}

void plot(const Limits& limits, Referee& referee, const Call& call) {
  const Unit& unit = vessel_in(referee, call, "unit", is_submarine, tr("submarine"));
  if (call.wording.size() == 1)
    throw Refused{tr("\"plot\" has nothing to plot; write: {}", usage(call.command->spec))};
  if (call.has("point") && call.has("distance"))
    throw Refused{tr("\"plot\" takes a point or a distance, not both")};
  Boat& boat = referee.change().edit<Boat>(unit.id);
  if (call.has("afresh")) boat.plot.clear();
  const Point from = plotted_way(referee, unit).back();
  const PlotLeg last = boat.plot.empty() ? PlotLeg{unit.facing, boat.speed, boat.depth} : boat.plot.back();
  PlotLeg leg{course_in(call, from).value_or(last.course), last.speed,
              Height(figure_in(call, "depth", 1000).value_or(last.depth.value)),
              call.has("point") ? distance(from, call.get<Point>("point"))
                                : call.maybe<Length>("distance").value_or(Length(0))};
  const Knots best = leg.depth > Height(0) ? limits.submerged_speed : limits.surface_speed;
  const Knots kept = last.speed > Knots(0) ? std::min(last.speed, best) : best / 2;
  leg.speed = Knots(figure_in(call, "speed", 100).value_or(kept.value));
  if (leg.speed == Knots(0) && leg.distance > Length(0))
    throw Refused{tr("at no speed the leg would never end; give a speed, or leave out the distance")};
  if (leg.speed > best) {
    referee.object(tr("{} makes {} at best {}, not {}; give no more", unit.name, speed_words(best),
                      leg.depth > Height(0) ? tr("submerged") : tr("on the surface"),
                      numeral(leg.speed.value)));
  }
  if (leg.depth > limits.deepest) {
    referee.object(tr("{} dives to {} m at most, not {}; give no more", unit.name,
                      numeral(limits.deepest.value), numeral(leg.depth.value)));
  }
  object_to_shoals(referee, leg, from);
  if (const auto fire = figure_in(call, "bearing", 360)) {
    object_to_firing(limits, referee, unit, leg.depth);
    leg.fire = Bearing(*fire);
  }
  boat.plot.push_back(leg);
  referee.log(tr("{} plots leg {}: {}.", unit.name, boat.plot.size(), leg_words(referee, leg)));
}

void clear_plot(Referee& referee, const Call& call) {
  const Unit& unit = vessel_in(referee, call, "unit", is_submarine, tr("submarine"));
  referee.change().edit<Boat>(unit.id).plot.clear();
  referee.log(tr("{} gives up her plot, and lies stopped.", unit.name));
}

void launch(const Limits& limits, Referee& referee, const Unit& unit, Bearing course, double delay) {
  ++referee.change().edit<Boat>(unit.id).fired;
  referee.change().put(
      Torpedo{Id<Torpedo>(referee.next_serial()), unit.id, unit.at, course, limits.torpedo_range, delay});
  referee.log(tr("{} fires a torpedo on {}.", unit.name, course_words(course)), true);
}

void fire(const Limits& limits, Referee& referee, const Call& call) {
  const Unit& unit = vessel_in(referee, call, "unit", is_submarine, tr("submarine"));
  const Bearing course = course_in(call, unit.at).value_or(unit.facing);
  object_to_firing(limits, referee, unit, referee.world().get<Boat>(unit.id).depth);
  launch(limits, referee, unit, course, 0);
}

Track track_of(Referee& referee, const Unit& ship) {
  const auto found = referee.happenings().tracks.find(ship.id);
  return found == referee.happenings().tracks.end() ? Track{{0, ship.at}} : found->second;
}

/// The part of a track between two times. Before the first, it waits at its place then.
Track part_of(const Track& track, double from, double to) {
  Track part{{0, position_on(track, from)}};
  for (const Moment& moment : track) {
    if (moment.time > from && moment.time < to) part.push_back({moment.time - from, moment.at});
  }
  part.push_back({to - from, position_on(track, to)});
  return part;
}

/// In an order that owes nothing to ids.
Blocks surface_ships(const Situation& situation) {
  Blocks ships = situation.living();
  std::erase_if(ships, [&](const Unit* unit) { return !is_surface_ship(situation, *unit); });
  std::ranges::stable_sort(ships, {}, &Unit::at);
  return ships;
}

/// False if the side saw such a sign near by in the last turn or this, so that it is no news.
bool note_sign(Referee& referee, const Unit& witness, const std::string& what, Polyline points) {
  const bool is_news = std::ranges::none_of(referee.world().all<Sign>(), [&](const Sign& sign) {
    return sign.side == witness.side && sign.what == what && referee.now() - sign.turn <= 1;
  });
  const Id<Sign> key(fmt::format("{} {:08} {} {}", witness.side.text, referee.now().number, what,
                                 as_subject(points.front())));
  referee.change().put(Sign{key, witness.side, referee.now(), what, std::move(points)});
  return is_news;
}

/// Ships pass a boat in mid-turn, and see her periscope where they come nearest.
void show_periscope(const Limits& limits, Referee& referee, const Unit& unit, const Moment& from,
                    const Moment& to) {
  const Height depth = referee.world().get<Boat>(unit.id).depth;
  if (depth == Height(0) || depth > limits.periscope_depth || to.time <= from.time) return;
  const Track own{{0, from.at}, {to.time - from.time, to.at}};
  const Length range = limits.periscope_seen * weather_share(referee);
  std::vector<SideId> told;
  for (const Unit* ship : surface_ships(referee)) {
    const Track hers = part_of(track_of(referee, *ship), from.time, to.time);
    if (std::ranges::count(told, ship->side) > 0 ||
        !within(closest_approach(own, hers, own.back().time), range))
      continue;
    const double time = first_touch(own, hers, range).value_or(0);
    const Point at = position_on(own, time);
    const Point eye = position_on(hers, time);
    if (land_after(referee, eye, at)) continue;
    told.push_back(ship->side);
    if (!note_sign(referee, *ship, for_tr("periscope"), {at})) continue;
    referee.happenings().occurrences.push_back(
        {ship->id, tr("Periscope, bearing {}!", course_words(bearing(eye, at)))});
    const std::string sentence = tr("{} sees the periscope of {}.", ship->name, unit.name);
    referee.log(sentence, true);
    referee.bookmark(BookmarkKind::sighting, sentence, at);
  }
}

void run_plot(const Limits& limits, Referee& referee, const Unit& unit) {
  Boat& boat = referee.change().edit<Boat>(unit.id);
  const bool held = std::ranges::count(referee.happenings().held, unit.id) > 0;
  double time = 0;
  while (!held && !boat.plot.empty() && time < 1) {
    PlotLeg& leg = boat.plot.front();
    boat.depth = leg.depth;
    boat.speed = leg.speed;
    const Length rate = run_in_a_turn(referee, leg.speed);
    const bool ends = within(leg.distance, rate * (1 - time));
    const Length run = ends ? leg.distance : rate * (1 - time);
    const Moment from{time, unit.at};
    const Point goal = moved(unit.at, leg.course, run);
    referee.change(unit).facing = leg.course;
    referee.change(unit).at = as_far_as_afloat(referee, from.at, goal);
    if (run > Length(0)) time = ends ? std::min(time + run / rate, 1.0) : 1;
    show_periscope(limits, referee, unit, from, {time, unit.at});
    if (unit.at != goal) {
      boat.plot.clear();
      referee.log(tr("{} runs out of sea room, and gives up her plot.", unit.name), true);
      referee.happenings().occurrences.push_back(
          {unit.id, tr("We have no sea room ahead, and have stopped.")});
      break;
    }
    leg.distance -= run;
    if (!ends) break;
    if (leg.fire) launch(limits, referee, unit, *leg.fire, time);
    boat.plot.erase(boat.plot.begin());
    if (boat.plot.empty()) referee.happenings().occurrences.push_back({unit.id, tr("Our plot has run out.")});
  }
  referee.change(unit).moved = !held && !boat.plot.empty();
  show_periscope(limits, referee, unit, {time, unit.at}, {1, unit.at});
}

/// Each side sees as much of the run as lay within range of the first of its ships that it came near.
void show_track(const Limits& limits, Referee& referee, const Track& run, double start) {
  constexpr int glances = 60;
  std::vector<SideId> told;
  for (const Unit* ship : surface_ships(referee)) {
    if (std::ranges::count(told, ship->side) > 0) continue;
    const Track hers = track_of(referee, *ship);
    Polyline seen;
    for (int glance = 0; glance <= glances; ++glance) {
      const double time = run.back().time * glance / glances;
      const Point at = position_on(run, time);
      const Point eye = position_on(hers, start + time);
      if (within(distance(eye, at), limits.track_seen * weather_share(referee)) &&
          !land_after(referee, eye, at))
        seen.push_back(at);
    }
    if (seen.size() < 2) continue;
    told.push_back(ship->side);
    if (!note_sign(referee, *ship, for_tr("torpedo track"), {seen.front(), seen.back()})) continue;
    referee.happenings().occurrences.push_back(
        {ship->id, tr("Torpedo track, running {}!", course_words(bearing(seen.front(), seen.back())))});
  }
}

void strike(Referee& referee, const Torpedo& torpedo, const Unit& victim, Point at) {
  for (const Unit* ship : surface_ships(referee)) {
    if (ship == &victim || (ship->side != victim.side && sees(referee, *ship, victim)))
      note_sign(referee, *ship, for_tr("explosion"), {at});
  }
  referee.change().put(Hit{victim.id, referee.now()});
  referee.happenings().occurrences.push_back({victim.id, tr("We are hit below the waterline!")});
  const Unit& boat = referee.unit(torpedo.boat);
  if (boat.on_map()) referee.happenings().occurrences.push_back({boat.id, tr("We hear our torpedo hit.")});
  const std::string sentence = tr("A torpedo of {} hits {}.", boat.name, victim.name);
  referee.log(sentence, true);
  referee.bookmark(BookmarkKind::ambush, sentence, at);
}

void run_torpedo(const Limits& limits, Referee& referee, Torpedo torpedo) {
  const Length rate = run_in_a_turn(referee, limits.torpedo_speed);
  const double start = std::exchange(torpedo.delay, 0);
  const Point goal = moved(torpedo.at, torpedo.course, std::min(rate * (1 - start), torpedo.left));
  const Point end = as_far_as_afloat(referee, torpedo.at, goal);
  double lasts = distance(torpedo.at, end) / rate;
  if (lasts <= 0) {
    if (end == goal) return void(referee.change().put(torpedo));
    return referee.change().erase<Torpedo>(torpedo.id);
  }
  const Track run{{0, torpedo.at}, {lasts, end}};
  const Unit* victim = nullptr;
  for (const Unit* ship : surface_ships(referee)) {
    const Track hers = part_of(track_of(referee, *ship), start, start + run.back().time);
    const std::optional<double> time = within(distance(torpedo.at, hers.front().at), limits.hits_within)
                                           ? 0
                                           : first_touch(run, hers, limits.hits_within);
    if (!time || *time > lasts) continue;
    victim = ship;
    lasts = *time;
  }
  if (lasts > 0) show_track(limits, referee, part_of(run, 0, lasts), start);
  torpedo.left -= distance(torpedo.at, end);
  torpedo.at = end;
  if (victim == nullptr && end == goal && !within(torpedo.left, Length(0)))
    return void(referee.change().put(torpedo));
  referee.change().erase<Torpedo>(torpedo.id);
  if (victim != nullptr) return strike(referee, torpedo, *victim, position_on(run, lasts));
  referee.log(tr("A torpedo of {} ends its run, and has hit nothing.", referee.name_of(torpedo.boat)));
}

}  // namespace

Polyline plotted_way(const Situation& situation, const Unit& boat) {
  Polyline way{boat.at};
  for (const PlotLeg& leg : situation.world().get<Boat>(boat.id).plot)
    way.push_back(moved(way.back(), leg.course, leg.distance));
  return way;
}

std::string depth_words(Height depth) {
  return depth == Height(0) ? tr("on the surface") : tr("{} m down", numeral(depth.value));
}

std::string leg_words(const Situation& situation, const PlotLeg& leg) {
  const std::string run = tr("{} at {} for {}, {}", course_words(leg.course), speed_words(leg.speed),
                             situation.describe(leg.distance), depth_words(leg.depth));
  return leg.fire ? tr("{}, then fire on {}", run, course_words(*leg.fire)) : run;
}

int torpedoes_free(const Limits& limits, const Boat& boat) {
  const auto fires = [](const PlotLeg& leg) { return leg.fire.has_value(); };
  return limits.torpedoes - boat.fired - static_cast<int>(std::ranges::count_if(boat.plot, fires));
}

std::optional<Height> sounding_at(const Situation& situation, Point point) {
  if (situation.map().heights.empty()) return std::nullopt;
  return Height(std::max(-height_at(situation.map().heights, point).value, 0.0));
}

std::optional<Length> range_of_sight(const Limits& limits, const Situation& situation, const Unit& boat) {
  const Height depth = situation.world().get<Boat>(boat.id).depth;
  if (depth > limits.periscope_depth) return std::nullopt;
  return depth == Height(0) ? ranges_now(situation).noticed
                            : limits.periscope_sees * weather_share(situation);
}

void run_plots(const Limits& limits, Referee& referee) {
  const auto signs = referee.world().all<Sign>();
  for (const Sign& sign : std::vector(signs.begin(), signs.end())) {
    if (referee.time() - referee.time_of(sign.turn) > limits.signs_last)
      referee.change().erase<Sign>(sign.id);
  }
  for (const Unit* unit : referee.living()) {
    if (is_submarine(referee, *unit)) run_plot(limits, referee, *unit);
  }
  const auto torpedoes = referee.world().all<Torpedo>();
  for (const Torpedo& torpedo : std::vector(torpedoes.begin(), torpedoes.end()))
    run_torpedo(limits, referee, torpedo);
}

std::vector<Command> plotting_commands(const Limits& limits) {
  const Parameter boat = vessel_parameter("unit", tr("Which submarine?"), is_submarine);
  const Parameter course{"course", Type::number, "course", tr("Or a course, in degrees"), true};
  std::vector<Command> commands{
      umpires_edit(
          {.name = "plot",
           .title = tr("Plot a submarine's leg"),
           .help = tr("Adds a leg to a submarine's secret plot: a point, or a course and a distance. It "
                      "keeps the speed in knots and the depth in metres of the leg before, unless told."),
           .parameters = {boat,
                          {"point", Type::point, "to", tr("To"), true},
                          course,
                          {"distance", Type::length, "for", tr("And a distance"), true},
                          {"speed", Type::number, "speed", tr("Speed, in knots"), true},
                          {"depth", Type::number, "depth", tr("Depth, in metres"), true},
                          {"bearing", Type::number, "fire", tr("At its end, fire on the course"), true},
                          {"afresh", Type::flag, "afresh", tr("In place of the plot so far"), true}}},
          [&limits](Referee& referee, const Call& call) { plot(limits, referee, call); }),
      umpires_edit(
          {.name = "clear-plot",
           .title = tr("Clear a submarine's plot"),
           .help = tr("Rubs out what is left of a submarine's plot. She stops, and keeps her depth."),
           .parameters = {boat}},
          clear_plot),
      umpires_edit(
          {.name = "torpedo",
           .title = tr("Fire a torpedo"),
           .help =
               tr("Fires a torpedo as the next turn begins: at a point, on a course, or else right ahead."),
           .parameters = {boat, {"point", Type::point, "at", tr("Aimed at"), true}, course}},
          [&limits](Referee& referee, const Call& call) { fire(limits, referee, call); })};
  for (Command& command : commands) command.spec.menu = "Orders";
  return commands;
}

}  // namespace kriegsspiel::submarine_plots
