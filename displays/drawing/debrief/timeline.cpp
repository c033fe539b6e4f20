#include <algorithm>
#include <cmath>
#include <utility>

#include "displays/drawing/debrief/prose.hpp"
#include "displays/drawing/ink/palette.hpp"
#include "maps/text/language.hpp"

namespace kriegsspiel {

using namespace drawing;

namespace {

struct Chart {
  TimeAxis axis;
  /// The lanes, with their names.
  Box body;
  double size = 1;

  Chart(const Box& box, const Story& story, const Easel& easel)
      : axis{story, box.left + 230 * easel.size, box.right - 50 * easel.size},
        body{box.left, box.top + 56 * easel.size, box.right, box.bottom - 44 * easel.size},
        size(easel.size) {}
};

Turn end_of(const Passage& passage, const Story& story) {
  return passage.lost.value_or(passage.arrived.value_or(story.own ? passage.sent : story.last));
}

/// The lane already names the other party.
std::string name_on(const Passage& passage) {
  return passage.kind == "order" ? tr_in("addressee", "to {}", passage.to) : passage.from;
}

struct Lane {
  const SeatStory* seat = nullptr;
  Box box;
  int rows = 1;
  /// Each with its row.
  std::vector<std::pair<PassageBar, int>> bars;
};

/// Gives each dispatch the first row in which there is room for it.
Lane packed_lane(const Chart& chart, const SeatStory& seat, double lettering) {
  const Story& story = chart.axis.story;
  Lane lane{&seat};
  std::vector<double> row_ends;
  for (std::size_t i = 0; i < story.passages.size(); ++i) {
    const Passage& passage = story.passages[i];
    if (passage.seat != seat.id) continue;
    const double left = chart.axis.x(passage.written) - 7 * chart.size;
    const Turn end = std::max(end_of(passage, story), passage.acted.value_or(Turn{}));
    const double right = chart.axis.x(end) + 12 * chart.size;
    const double name =
        lettering > 0 ? Text(name_on(passage), {Face::sans, lettering}).width() + 16 * chart.size : 0;
    const bool name_is_before = right + name > chart.body.right;
    const double start = name_is_before ? left - name : left;
    auto row = std::ranges::find_if(row_ends, [&](double taken) { return taken <= start; });
    if (row == row_ends.end()) row = row_ends.insert(row, 0);
    *row = name_is_before ? right : right + name;
    lane.bars.emplace_back(PassageBar{i, {left, 0, right, 0}, lettering},
                           static_cast<int>(row - row_ends.begin()));
  }
  lane.rows = std::max(static_cast<int>(row_ends.size()), 2);
  return lane;
}

std::vector<Lane> lanes_in(const Chart& chart, const Lanes& wanted) {
  std::vector<Lane> lanes;
  double row_height = 0;
  const std::vector<const SeatStory*> seats = seats_of(chart.axis.story, wanted.seats);
  if (seats.empty()) return lanes;
  // Each lane has room for its name, however few its dispatches.
  const double base = std::min(30 * chart.size, chart.body.height() / 2 / static_cast<double>(seats.size()));
  for (const double letters : {29, 24, 20, 0}) {
    lanes.clear();
    int rows = 0;
    for (const SeatStory* seat : seats)
      rows += lanes.emplace_back(packed_lane(chart, *seat, letters * chart.size)).rows;
    row_height = (chart.body.height() - base * static_cast<double>(seats.size())) / rows;
    if (row_height >= letters * chart.size * 1.1) break;
  }
  double top = chart.body.top;
  for (Lane& lane : lanes) {
    lane.box = {chart.body.left, top, chart.body.right, top + base + lane.rows * row_height};
    for (auto& [bar, row] : lane.bars) {
      const double middle = top + base / 2 + (row + 0.5) * row_height;
      const double reach = std::min(row_height / 2, 20 * chart.size);
      bar.box = {bar.box.left, middle - reach, bar.box.right, middle + reach};
    }
    top = lane.box.bottom;
  }
  return lanes;
}

/// The places along a row at which things befell one dispatch.
struct Course {
  double written = 0;
  double sent = 0;
  double end = 0;
  std::optional<double> acted;
  bool arrived = false;
  bool lost = false;
};

Colour colour_for(const std::string& kind, Livery livery, const Style& style) {
  if (kind == "order") return colour_of(livery, style);
  return kind == "letter" ? rgb(0x7a4a9a) : rgb(0x8a7a5c);
}

void paint_course(cairo_t* cr, const Course& course, double y, double reach, Colour colour, Colour ink) {
  if (course.sent > course.written || course.acted > course.end) {
    trace(cr, {{course.written, y}, {course.acted.value_or(course.end), y}});
    stroke(cr, colour, reach * 0.24, {0.01, reach * 0.6});
  }
  const double neck = course.arrived ? std::max(course.end - reach * 1.3, course.sent) : course.end;
  trace_box(cr, {course.sent, y - reach * 0.42, neck, y + reach * 0.42});
  fill(cr, course.arrived || course.lost ? colour : faded(colour, 0.45));
  trace_circle(cr, {course.written, y}, reach * 0.62);
  if (course.arrived) trace_polygon(cr, {{neck, y - reach}, {neck + reach * 1.3, y}, {neck, y + reach}});
  fill(cr, colour);
  if (course.acted) {
    const double x = *course.acted + reach * 0.5;
    const double half = reach * 0.75;
    trace_polygon(cr, {{x - half, y}, {x, y - half}, {x + half, y}, {x, y + half}});
    fill_and_keep(cr, gilt);
    stroke(cr, ink, reach * 0.16);
  }
  if (!course.lost) return;
  for (const double side : {-reach, reach})
    trace(cr, {{course.end - reach, y - side}, {course.end + reach, y + side}});
  stroke_and_keep(cr, white, reach * 0.9);
  stroke(cr, ink, reach * 0.48);
}

void paint_key(cairo_t* cr, const Chart& chart, double y, Livery livery, const Style& style) {
  const Palette palette = palette_of(style);
  const double size = chart.size;
  double x = chart.body.left + 20 * size;
  const auto entry = [&](const std::string& words, const std::string& kind, Course course) {
    const Text text(words, {Face::sans, 24 * size});
    const double length = course.acted ? 66 * size : 50 * size;
    if (x + length + 18 * size + text.width() > chart.body.right) return;
    course = {x,
              x,
              x + 50 * size,
              course.acted ? std::optional(x + 58 * size) : std::nullopt,
              course.arrived,
              course.lost};
    paint_course(cr, course, y, 9 * size, colour_for(kind, livery, style), palette.ink);
    text.paint(cr, {x + length + 18 * size, y - text.height() / 2}, {palette.ink});
    x += length + text.width() + 56 * size;
  };
  entry(tr("an order, from writing to arrival"), "order", {.arrived = true});
  entry(tr("a report"), "report", {.arrived = true});
  entry(tr("a letter"), "letter", {.arrived = true});
  entry(tr("acted on"), "report", {.acted = 0, .arrived = true});
  if (!chart.axis.story.own) entry(tr_in("dispatch", "lost"), "report", {.lost = true});
  entry(chart.axis.story.own ? tr("fate unknown") : tr("still riding"), "report", {});
}

void paint_bar(cairo_t* cr, const Chart& chart, const PassageBar& bar, bool chosen, const Style& style) {
  const Palette palette = palette_of(style);
  const TimeAxis& axis = chart.axis;
  const Passage& passage = axis.story.passages[bar.passage];
  const double y = bar.box.centre().y;
  if (chosen) {
    trace(cr, {{bar.box.left, y}, {bar.box.right, y}});
    stroke(cr, palette.news, std::max(bar.box.height(), 24 * chart.size));
  }
  const Course course{axis.x(passage.written),
                      axis.x(passage.sent),
                      axis.x(end_of(passage, axis.story)),
                      passage.acted ? std::optional(axis.x(*passage.acted)) : std::nullopt,
                      passage.arrived && !passage.lost,
                      passage.lost.has_value()};
  const double reach = std::clamp(bar.box.height() * 0.4, 2.5 * chart.size, 11 * chart.size);
  paint_course(cr, course, y, chosen ? std::max(reach, 9 * chart.size) : reach,
               colour_for(passage.kind, passage.livery, style), palette.ink);
  if (bar.lettering == 0) return;
  const Text name(name_on(passage), {Face::sans, bar.lettering});
  const double gap = 6 * chart.size;
  const bool before = bar.box.right + name.width() + 16 * chart.size > chart.body.right;
  name.paint(cr, {before ? bar.box.left - gap - name.width() : bar.box.right + gap, y - name.height() / 2},
             {palette.ink});
}

}  // namespace

std::vector<PassageBar> passage_bars(const Box& box, const Story& story, const Lanes& lanes,
                                     const Easel& easel) {
  std::vector<PassageBar> bars;
  for (const Lane& lane : lanes_in(Chart(box, story, easel), lanes)) {
    for (const auto& [bar, row] : lane.bars) bars.push_back(bar);
  }
  return bars;
}

void paint_timeline(cairo_t* cr, const Box& box, const Story& story, const Lanes& lanes, const Easel& easel) {
  const FreshPen pen(cr, box);
  const Palette palette = palette_of(easel.style);
  const Chart chart(box, story, easel);
  const double size = easel.size;
  trace_box(cr, box);
  fill(cr, card_colour(easel.style));
  const std::vector<Lane> laid = lanes_in(chart, lanes);
  if (laid.empty()) return;
  for (const Lane& lane : laid) {
    const Colour colour = colour_of(lane.seat->livery, easel.style);
    const Box strip =
        Box{lane.box.left, lane.box.top + 2, lane.box.right, lane.box.bottom - 2}.in_whole_pixels();
    trace_box(cr, strip);
    fill(cr, mixed(card_colour(easel.style), colour, 0.06));
    const Box label{strip.left, strip.top, std::round(chart.axis.left - 26 * size), strip.bottom};
    trace_box(cr, label);
    fill(cr, colour);
    paint_prose(cr, {label.left + 16 * size, label.top, label.right - 8 * size, label.bottom},
                {{lane.seat->name, Face::serif_bold, white}}, 36 * size, 0.5);
  }
  const Font times{Face::sans, 24 * size};
  chart.axis.paint_rules(cr, chart.body.top, chart.body.bottom, times, palette.grid);
  chart.axis.paint_times(cr, (chart.body.bottom + box.bottom) / 2, times, palette.ink);
  paint_key(cr, chart, (box.top + chart.body.top) / 2, laid.front().seat->livery, easel.style);
  if (lanes.now) {
    const double x = chart.axis.x(*lanes.now);
    trace_box(cr, Box{x - 2 * size, chart.body.top, x + 2 * size, chart.body.bottom}.in_whole_pixels());
    fill(cr, gilt);
  }
  for (const bool chosen : {false, true}) {
    for (const Lane& lane : laid) {
      for (const auto& [bar, row] : lane.bars) {
        if ((lanes.passage == bar.passage) == chosen) paint_bar(cr, chart, bar, chosen, easel.style);
      }
    }
  }
}

}  // namespace kriegsspiel
