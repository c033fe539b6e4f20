#include "umpire/hand/drawings.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "maps/text/language.hpp"
#include "maps/text/words.hpp"
#include "umpire/hand/records.hpp"
#include "umpire/hand/wording.hpp"
#include "umpire/referee/post_seats.hpp"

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
  return drawing.seats.empty() ? tr("the umpire alone") : names_of(situation, drawing.seats);
}

void put_on_map(Referee& referee, const Call& call, Mark mark) {
  if (call.has("text")) mark.text = text_of(call);
  mark.livery = livery_named(call.maybe<std::string>("colour").value_or(""));
  const std::vector<const Drawing*> earlier = oldest_first(referee);
  const int number = earlier.empty() ? 1 : earlier.back()->number + 1;
  const Drawing& drawing = referee.change().put(
      Drawing{Id<Drawing>(std::to_string(number)), number, std::move(mark), audience_of(referee, call)});
  referee.log(tr("Drawing {} is for {}.", number, viewers_of(referee, drawing)));
  if (!drawing.seats.empty()) referee.change().edit<Desk>().unreleased = true;
}

Mark ring_of(const Call& call, const Polyline& points) {
  if (points.size() != (call.has("radius") ? 1U : 2U))
    throw Refused{tr(R"(a ring needs its centre, and then either "radius LENGTH" or one point on its rim)")};
  const Length radius = call.maybe<Length>("radius").value_or(distance(points.front(), points.back()));
  if (radius <= Length(0)) throw Refused{tr("the ring has no size; give it a radius of more than 0")};
  return {.shape = MarkShape::stroke, .points = {points.front()}, .radius = radius};
}

void draw(Referee& referee, const Call& call) {
  const auto& shape = call.get<std::string>("shape");
  Polyline points = call.all<Point>("point");
  if (shape == "ring") return put_on_map(referee, call, ring_of(call, points));
  if (call.has("radius")) throw Refused{tr("only a ring has a radius; leave it out")};
  points.erase(std::unique(points.begin(), points.end()), points.end());
  if (shape == "area" && points.size() > 1 && points.front() == points.back()) points.pop_back();
  const std::size_t fewest = shape == "area" ? 3 : 2;
  if (points.size() < fewest || points.size() > most_points) {
    throw Refused{tr_n("the {1} has {0} point; give it from {2} to {3}",
                       "the {1} has {0} points; give it from {2} to {3}", points.size(), shape, fewest,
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
  if (numbers.empty()) throw Refused{tr(R"(nothing is drawn on the map; "draw" and "write" do that)")};
  numbers.emplace_back("all");
  if (erased.empty()) throw Refused{tr("there is no drawing {}; use {}", in_quotes(word), listed(numbers))};
  referee.log(erased.size() == 1 ? tr("Drawing {} is erased.", erased.front())
                                 : tr("Drawings {} are erased.", listed(erased, "and")));
}

std::vector<Offer> offer_drawings(const Situation& situation, const Wording& /*wording*/) {
  std::vector<Offer> all;
  for (const Drawing* drawing : oldest_first(situation)) {
    const Mark& mark = drawing->mark;
    all.push_back(
        {drawing->id.text, tr("{}: {}, for {}", drawing->number,
                              mark.text.empty() ? situation.whereabouts(mark.points.front()) : mark.text,
                              viewers_of(situation, *drawing))});
  }
  if (all.size() > 1) all.push_back({"all", tr("All of them")});
  return all;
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
    if (!mark.text.empty()) mark.text += "\n";
    mark.text += tr("{} · for {}", drawing->number, viewers_of(situation, *drawing));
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
  const Parameter audience = audience_parameter("for", tr("Who else sees it?"), true, true);
  const Parameter colour{"colour", Type::choice, "colour", tr("Colour"), true, false, livery_names()};
  std::vector<Command> commands{
      {{.name = "draw",
        .title = tr("Draw on the map"),
        .help = tr(
            "Draws on the map, for the umpire alone unless seats are named. A ring takes its centre, and a "
            "radius or a point on its rim."),
        .parameters =
            {{"shape", Type::choice, "", tr("What?"), false, false, {"line", "arrow", "area", "ring"}},
             {"point", Type::point, "", tr("Through which points?"), false, true},
             {"radius", Type::length, "radius", tr("A ring's radius"), true},
             audience,
             colour,
             {"text", Type::text, "label", tr("Label"), true}}},
       draw},
      {{.name = "write",
        .title = tr("Write on the map"),
        .help = tr("Writes on the map, for the umpire alone unless seats are named."),
        .parameters = {{"point", Type::point, "", tr("Where?")},
                       audience,
                       colour,
                       {"text", Type::text, "text", tr("What?")}}},
       write_on_map},
      {{.name = "erase",
        .title = tr("Erase a drawing"),
        .help = tr("Erases the drawing or the writing with that number on the true map, or all."),
        .parameters = {{.name = "drawing", .prompt = tr("Which drawing?"), .offers = offer_drawings}}},
       erase_drawings},
  };
  for (Command& command : commands) command.spec.menu = for_tr("Improvise");
  return commands;
}

}  // namespace kriegsspiel::hand
