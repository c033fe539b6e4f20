#include "umpire/hand/drawings.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "maps/ground/gazetteer.hpp"
#include "maps/hexes/board.hpp"
#include "maps/text/words.hpp"
#include "umpire/hand/aside.hpp"
#include "umpire/hand/records.hpp"
#include "umpire/hand/wording.hpp"
#include "umpire/referee/post_seats.hpp"
#include "umpire/referee/prose.hpp"
#include "umpire/referee/rule.hpp"
#include "umpire/referee/ways.hpp"

namespace kriegsspiel::hand {
namespace {

using Type = ParameterType;

constexpr std::size_t most_points = 500;
/// Half the breadth of a drawn arrow, as a share of the map's width.
constexpr double arrow_share = 0.005;

std::vector<const Drawing*> oldest_first(const Situation& situation) {
  std::vector<const Drawing*> all;
  for (const Drawing& drawing : situation.world().all<Drawing>()) all.push_back(&drawing);
  std::ranges::sort(all, {}, &Drawing::number);
  return all;
}

std::string viewers_of(const Situation& situation, const Drawing& drawing) {
  return drawing.seats.empty() ? "the umpire alone" : names_of(situation, drawing.seats);
}

void put_on_map(Referee& referee, const Call& call, Mark mark) {
  if (call.has("text")) mark.text = text_of(call);
  mark.livery = livery_named(call.maybe<std::string>("colour").value_or(""));
  const std::vector<const Drawing*> earlier = oldest_first(referee);
  const int number = earlier.empty() ? 1 : earlier.back()->number + 1;
  const Drawing& drawing = referee.change().put(
      Drawing{Id<Drawing>(std::to_string(number)), number, std::move(mark), audience_of(referee, call)});
  referee.log(fmt::format("Drawing {} is for {}.", number, viewers_of(referee, drawing)));
  if (!drawing.seats.empty()) referee.change().edit<Desk>().unreleased = true;
}

Mark ring_of(const Call& call, const Polyline& points) {
  if (points.size() != (call.has("radius") ? 1U : 2U))
    throw Refused{R"(a ring needs its centre, and then either "radius LENGTH" or one point on its rim)"};
  const Length radius = call.maybe<Length>("radius").value_or(distance(points.front(), points.back()));
  if (radius <= Length(0)) throw Refused{"the ring has no size; give it a radius of more than 0"};
  return {.shape = MarkShape::stroke, .points = {points.front()}, .radius = radius};
}

void draw(Referee& referee, const Call& call) {
  const auto& shape = call.get<std::string>("shape");
  Polyline points = call.all<Point>("point");
  if (shape == "ring") return put_on_map(referee, call, ring_of(call, points));
  if (call.has("radius")) throw Refused{"only a ring has a radius; leave it out"};
  points.erase(std::unique(points.begin(), points.end()), points.end());
  if (shape == "area" && points.size() > 1 && points.front() == points.back()) points.pop_back();
  const std::size_t fewest = shape == "area" ? 3 : 2;
  if (points.size() < fewest || points.size() > most_points) {
    throw Refused{fmt::format("the {} has {}; give it from {} to {}", shape,
                              counted(static_cast<int>(points.size()), "point", "points"), fewest,
                              most_points)};
  }
  if (shape == "area") points.push_back(points.front());
  put_on_map(referee, call,
             {.shape = MarkShape::stroke,
              .points = std::move(points),
              .radius = shape == "arrow" ? referee.map().width * arrow_share : Length(0)});
}

void write_on_map(Referee& referee, const Call& call) {
  put_on_map(referee, call, {.shape = MarkShape::note, .points = {call.get<Point>("point")}});
}

void erase_drawings(Referee& referee, const Call& call) {
  const auto& word = call.get<std::string>("drawing");
  std::vector<std::string> numbers;
  std::vector<std::string> erased;
  for (const Drawing* drawing : oldest_first(referee)) {
    numbers.push_back(drawing->id.text);
    if (drawing->id.text != word && !same_word(word, "all")) continue;
    if (!drawing->seats.empty()) referee.change().edit<Desk>().unreleased = true;
    erased.push_back(numbers.back());
    referee.change().erase<Drawing>(Id<Drawing>(numbers.back()));
  }
  if (numbers.empty()) throw Refused{R"(nothing is drawn on the map; "draw" and "write" do that)"};
  numbers.emplace_back("all");
  if (erased.empty())
    throw Refused{fmt::format("there is no drawing {}; use {}", in_quotes(word), listed(numbers))};
  referee.log(
      fmt::format(fmt::runtime(erased.size() == 1 ? "Drawing {} is erased." : "Drawings {} are erased."),
                  listed(erased, "and")));
}

std::vector<Offer> offer_drawings(const Situation& situation, const Wording& /*wording*/) {
  std::vector<Offer> all;
  for (const Drawing* drawing : oldest_first(situation)) {
    const Mark& mark = drawing->mark;
    all.push_back({drawing->id.text,
                   fmt::format("{}: {}, for {}", drawing->number,
                               mark.text.empty() ? situation.whereabouts(mark.points.front()) : mark.text,
                               viewers_of(situation, *drawing))});
  }
  if (all.size() > 1) all.push_back({"all", "All of them"});
  return all;
}

std::string time_taken(const Situation& situation, int turns) {
  return fmt::format("{}, there at {}", describe(situation.scenario().timetable.turn_length * turns),
                     situation.when(situation.now() + turns));
}

std::vector<BridgeState> true_bridges(const Situation& situation) {
  const auto bridges = situation.world().all<BridgeState>();
  return {bridges.begin(), bridges.end()};
}

std::string marching_time(const Situation& situation, const Kind& kind, const Polyline& points) {
  const Traveller traveller =
      traveller_with(situation, kind.mobility, kind.rates.march, true_bridges(situation));
  Route whole{.from = points.front()};
  for (std::size_t i = 1; i < points.size(); ++i) {
    const std::optional<Route> route = situation.router().fastest(points[i - 1], points[i], traveller);
    if (!route) return capitalised(kind.seen_as) + ": no way.";
    append(whole, *route);
  }
  const int turns = whole_turns(turns_along(whole, {}, kind.rates.march, situation.figures().wading));
  return fmt::format("{}: {} in {}.", capitalised(kind.seen_as), situation.describe(length_of(whole)),
                     time_taken(situation, turns));
}

/// Riders go from block to block, so the rules are asked about two that stand there only meanwhile.
std::string riding_time(Referee& referee, Point from, Point to) {
  Aside aside(referee);
  const Dispatch letter{.kind = DispatchKind::letter,
                        .origin = UnitId("measured from"),
                        .destination = UnitId("measured to"),
                        .report = {.bridges = true_bridges(referee)},
                        .sent = referee.now()};
  aside.referee().change().put(Unit{.id = letter.origin, .kind = KindId("commander"), .at = from});
  aside.referee().change().put(Unit{.id = letter.destination, .kind = KindId("commander"), .at = to});
  for (const auto& rule : referee.setting().rules) {
    const std::optional<Journey> journey = rule->foresee(referee, letter);
    if (!journey) continue;
    return journey->arrives ? fmt::format("A rider, by his own way: {}.",
                                          time_taken(referee, *journey->arrives - referee.now()))
                            : "A rider: no way.";
  }
  return "Word passes at once.";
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
  if (along == Length(0)) throw Refused{"both ends are the same point; give two"};
  referee.log(fmt::format("{} in a straight line, bearing {}° ({}){}.",
                          referee.describe(distance_on(referee.map(), from, to)),
                          std::lround(bearing(from, to).degrees) % 360, compass_word(bearing(from, to)),
                          points.size() > 2 ? "; " + referee.describe(along) + " through the points" : ""));
  if (referee.map().board) return;
  for (const char* kind : {"infantry", "light-cavalry", "foot-artillery"})
    referee.log(marching_time(referee, referee.figures().kind(KindId(kind)), points));
  referee.log(riding_time(referee, from, to));
}

}  // namespace

std::optional<Livery> livery_named(const std::string& word) {
  const auto found = std::ranges::find(livery_names(), word);
  if (found == livery_names().end()) return std::nullopt;
  return static_cast<Livery>(found - livery_names().begin());
}

void show_drawings(const Situation& situation, const SeatId& seat, std::vector<Mark>& marks) {
  const auto is_his = [&](const SeatId& each) {
    return each == seat || acting_seat(situation, each) == seat;
  };
  for (const Drawing* drawing : oldest_first(situation)) {
    if (std::ranges::any_of(drawing->seats, is_his)) marks.push_back(drawing->mark);
  }
}

void show_all_drawings(const Situation& situation, std::vector<Mark>& marks) {
  for (const Drawing* drawing : oldest_first(situation)) {
    Mark& mark = marks.emplace_back(drawing->mark);
    mark.text += fmt::format("{}{} · for {}", mark.text.empty() ? "" : "\n", drawing->number,
                             viewers_of(situation, *drawing));
    mark.tentative = drawing->seats.empty();
  }
}

Picture without_private_drawings(Picture truth) {
  const auto is_drawing = [](const Mark& mark) {
    return mark.shape == MarkShape::stroke || mark.shape == MarkShape::note;
  };
  std::erase_if(truth.marks, [&](const Mark& mark) { return is_drawing(mark) && mark.tentative; });
  return truth;
}

std::vector<Command> drawing_commands() {
  const Parameter audience = audience_parameter("for", "Who else sees it?", true, true);
  const Parameter colour{"colour", Type::choice, "colour", "Colour", true, false, livery_names()};
  std::vector<Command> commands{
      {{.name = "draw",
        .title = "Draw on the map",
        .help =
            "Draws on the map, for the umpire alone unless seats are named. A ring takes its centre, and a "
            "radius or a point on its rim.",
        .parameters = {{"shape", Type::choice, "", "What?", false, false, {"line", "arrow", "area", "ring"}},
                       {"point", Type::point, "", "Through which points?", false, true},
                       {"radius", Type::length, "radius", "A ring's radius", true},
                       audience,
                       colour,
                       {"text", Type::text, "label", "Label", true}}},
       draw},
      {{.name = "write",
        .title = "Write on the map",
        .help = "Writes on the map, for the umpire alone unless seats are named.",
        .parameters =
            {{"point", Type::point, "", "Where?"}, audience, colour, {"text", Type::text, "text", "What?"}}},
       write_on_map},
      {{.name = "erase",
        .title = "Erase a drawing",
        .help = "Erases the drawing or the writing with that number on the true map, or all.",
        .parameters = {{.name = "drawing", .prompt = "Which drawing?", .offers = offer_drawings}}},
       erase_drawings},
      {{.name = "measure",
        .title = "Measure",
        .help = "Gives the distance and the bearing, and how long troops and a rider would take.",
        .parameters = {{"from", Type::point, "", "From where?"},
                       {"to", Type::point, "to", "Where to?"},
                       {"via", Type::point, "via", "By way of", true, true}}},
       measure},
  };
  for (Command& command : commands) command.spec.menu = "Improvise";
  return commands;
}

}  // namespace kriegsspiel::hand
