#include <algorithm>
#include <cmath>
#include <cstdint>
#include <functional>

#include "displays/drawing/debrief/prose.hpp"
#include "displays/drawing/ink/palette.hpp"
#include "maps/text/language.hpp"

namespace kriegsspiel {

using namespace drawing;

namespace {

using Reading = std::function<std::optional<double>(const Accuracy&)>;

/// A column of plots. All seats share its scale, so that they can be compared.
struct Plotted {
  std::string title;
  std::string filled_means;
  Reading filled;
  std::string dashed_means;
  Reading dashed;
  std::function<std::string(double)> words;
  /// The scale ends at a round number of these.
  std::vector<double> units{1};
};

Reading age(std::optional<Duration> Accuracy::* field) {
  return [field](const Accuracy& at) {
    return at.*field ? std::optional(static_cast<double>((at.*field)->seconds)) : std::nullopt;
  };
}

Reading error(std::optional<Length> Accuracy::* field) {
  return [field](const Accuracy& at) { return at.*field ? std::optional((at.*field)->value) : std::nullopt; };
}

Reading count(int Accuracy::* field) {
  return [field](const Accuracy& at) { return std::optional<double>(at.*field); };
}

std::vector<Plotted> plotted_in(const Story& story) {
  const auto number = [](double value) { return std::to_string(std::lround(value)); };
  const auto time = [](double seconds) {
    const double unit = seconds > 2 * 86400 ? 86400 : seconds > 6 * 3600 ? 3600 : seconds > 60 ? 60 : 1;
    return seconds == 0 ? tr_in("news", "fresh")
                        : describe(Duration{std::llround(std::round(seconds / unit) * unit)});
  };
  const Plotted old{tr("How old"),           tr("news of the enemy"), age(&Accuracy::enemy_age),
                    tr("of his own troops"), age(&Accuracy::own_age), time,
                    {60, 3600, 86400}};
  if (story.own)
    return {old, {tr("How much"), tr("contacts on his map"), count(&Accuracy::contacts), "", {}, number}};
  return {
      old,
      {tr("How wrong"), tr("the enemy's place"), error(&Accuracy::enemy_error), tr("his own troops'"),
       error(&Accuracy::own_error), [&story](double value) { return describe(Length(value), story.scale); }},
      {tr("How blind"), tr("enemy blocks unknown"), count(&Accuracy::unknown), tr("phantoms"),
       count(&Accuracy::phantoms), number}};
}

double highest(const Plotted& plotted, const std::vector<const SeatStory*>& seats) {
  double most = 0;
  for (const SeatStory* seat : seats) {
    for (const Accuracy& at : seat->accuracy)
      most = std::max(
          {most, plotted.filled(at).value_or(0), plotted.dashed ? plotted.dashed(at).value_or(0) : 0});
  }
  return most;
}

/// On an open table nothing is ever old or misplaced, and the room is better given to the rest.
std::vector<Plotted> worth_plotting(const Story& story, const std::vector<const SeatStory*>& seats) {
  std::vector<Plotted> some = plotted_in(story);
  std::erase_if(some, [&](const Plotted& plotted) { return highest(plotted, seats) == 0; });
  return some.empty() ? plotted_in(story) : some;
}

double top_of_scale(const Plotted& plotted, const std::vector<const SeatStory*>& seats) {
  const double most = std::max(highest(plotted, seats), plotted.units.front());
  const double unit = *(std::ranges::upper_bound(plotted.units, most) - 1);
  const double power = unit * std::pow(10, std::floor(std::log10(most / unit)));
  const bool halves = power >= 10 * unit || unit >= 3600;
  if (halves && most > power && most <= 1.5 * power) return 1.5 * power;
  for (const double times : {1, 2, 3, 4, 5, 6, 8}) {
    if (times * power >= most) return times * power;
  }
  return 10 * power;
}

struct Plot {
  Box box;
  TimeAxis axis;
  double top = 1;

  Pixel at(Turn turn, double value) const { return {axis.x(turn), box.bottom - box.height() * value / top}; }
};

/// The line is broken where he had nothing to measure.
std::vector<std::vector<Pixel>> runs_of(const Plot& plot, const SeatStory& seat, const Reading& reading) {
  std::vector<std::vector<Pixel>> runs;
  bool running = false;
  for (int turn = 0; reading && turn < std::ssize(seat.accuracy); ++turn) {
    const std::optional<double> value = reading(seat.accuracy[turn]);
    if (value && !running) runs.push_back({plot.at({turn}, *value)});
    if (value) runs.back().push_back(plot.at({turn}, *value));
    running = value.has_value();
  }
  return runs;
}

void stroke_dashed(cairo_t* cr, const Easel& easel) {
  stroke(cr, palette_of(easel.style).ink, 2.6 * easel.size, {5 * easel.size, 7 * easel.size});
}

void paint_curves(cairo_t* cr, const Plot& plot, const SeatStory& seat, const Plotted& plotted,
                  const Easel& easel) {
  const Colour colour = colour_of(seat.livery, easel.style);
  for (std::vector<Pixel> run : runs_of(plot, seat, plotted.filled)) {
    trace(cr, run);
    stroke(cr, colour, 4 * easel.size);
    run.push_back({run.back().x, plot.box.bottom});
    run.push_back({run.front().x, plot.box.bottom});
    trace_polygon(cr, run);
    fill(cr, faded(colour, 0.26));
  }
  for (const std::vector<Pixel>& run : runs_of(plot, seat, plotted.dashed)) trace(cr, run);
  stroke_dashed(cr, easel);
}

void paint_reading(cairo_t* cr, const Plot& plot, const SeatStory& seat, const Plotted& plotted, Turn now,
                   const Easel& easel) {
  const double size = easel.size;
  const double x = plot.axis.x(now);
  trace_box(cr, Box{x - 1.5 * size, plot.box.top, x + 1.5 * size, plot.box.bottom}.in_whole_pixels());
  fill(cr, gilt);
  if (now.number >= std::ssize(seat.accuracy)) return;
  const std::optional<double> value = plotted.filled(seat.accuracy[now.number]);
  if (!value) return;
  const Pixel dot = plot.at(now, *value);
  const Colour colour = colour_of(seat.livery, easel.style);
  trace_circle(cr, dot, 7 * size);
  fill_and_keep(cr, colour);
  stroke(cr, white, 2 * size);
  const Text text(plotted.words(*value), {Face::sans_bold, 30 * size});
  const double left = x < plot.box.centre().x ? x + 14 * size : x - 14 * size - text.width();
  const Pixel corner{left, std::max(dot.y - text.height() - 3 * size, plot.box.top)};
  trace_box(cr, Box{-4 * size, 0, text.width() + 4 * size, text.height()}.shifted(corner));
  fill(cr, faded(card_colour(easel.style), 0.85));
  text.paint(cr, corner, {colour});
}

void paint_column_head(cairo_t* cr, const Box& head, const Plotted& plotted, const Easel& easel) {
  const Palette palette = palette_of(easel.style);
  const double size = easel.size;
  one_line(plotted.title, {Face::serif_bold, 40 * size}, head.width())
      .paint(cr, {head.left, head.top + 12 * size}, {palette.ink});
  const double y = head.top + 78 * size;
  const Text first = one_line(plotted.filled_means, {Face::sans, 23 * size}, head.width() * 0.46);
  trace_box(cr, {head.left, y - 8 * size, head.left + 26 * size, y + 8 * size});
  fill(cr, faded(palette.ink, 0.3));
  first.paint(cr, {head.left + 34 * size, y - first.height() / 2}, {palette.ink});
  if (!plotted.dashed) return;
  const double x = head.left + 54 * size + first.width();
  trace(cr, {{x, y}, {x + 30 * size, y}});
  stroke_dashed(cr, easel);
  const Text second = one_line(plotted.dashed_means, {Face::sans, 23 * size}, head.right - x - 38 * size);
  second.paint(cr, {x + 38 * size, y - second.height() / 2}, {palette.ink});
}

}  // namespace

void paint_plots(cairo_t* cr, const Box& box, const Story& story, const Lanes& lanes, const Easel& easel) {
  const FreshPen pen(cr, box);
  const Palette palette = palette_of(easel.style);
  const double size = easel.size;
  trace_box(cr, box);
  fill(cr, card_colour(easel.style));
  const std::vector<const SeatStory*> seats = seats_of(story, lanes.seats);
  const std::vector<Plotted> all_plotted = worth_plotting(story, seats);
  const Box body{box.left, box.top + (seats.size() <= 3 ? 104 : 124) * size, box.right,
                 box.bottom - 44 * size};
  const std::vector<Box> rows = cells_of(body, seats.size(), 1, 8 * size);
  const std::vector<Box> columns =
      cells_of({box.left + 234 * size, box.top, box.right - 36 * size, box.bottom}, all_plotted.size(),
               all_plotted.size(), 84 * size);
  for (std::size_t row = 0; row < seats.size(); ++row) {
    const Box label{box.left, rows[row].top, std::round(box.left + 204 * size), rows[row].bottom};
    trace_box(cr, label);
    fill(cr, colour_of(seats[row]->livery, easel.style));
    paint_prose(cr, {label.left + 16 * size, label.top, label.right - 8 * size, label.bottom},
                {{seats[row]->name, Face::serif_bold, white}}, 36 * size, 0.5);
  }
  const Font small{Face::sans, 21 * size};
  for (std::size_t column = 0; column < all_plotted.size(); ++column) {
    const Plotted& plotted = all_plotted[column];
    const TimeAxis axis{story, columns[column].left, columns[column].right};
    const double top = top_of_scale(plotted, seats);
    const Text scale(plotted.words(top), small);
    paint_column_head(cr, columns[column], plotted, easel);
    axis.paint_times(cr, (body.bottom + box.bottom) / 2, small, palette.ink);
    for (std::size_t row = 0; row < seats.size(); ++row) {
      const double head = seats.size() <= 3 ? scale.height() : 6 * size;
      const Plot plot{{axis.left, std::round(rows[row].top + head), axis.right, rows[row].bottom}, axis, top};
      axis.paint_rules(cr, plot.box.top, plot.box.bottom, small, faded(palette.grid, 0.6));
      trace_box(cr, {axis.left, plot.box.top, axis.right, plot.box.top + 1});
      fill(cr, palette.grid);
      trace_box(cr, {axis.left, plot.box.bottom, axis.right, plot.box.bottom + 1});
      fill(cr, palette.faint_ink);
      if (row == 0 || seats.size() <= 3)
        scale.paint(cr, {axis.left, plot.box.top - scale.height()}, {palette.faint_ink});
      paint_curves(cr, plot, *seats[row], plotted, easel);
      if (lanes.now) paint_reading(cr, plot, *seats[row], plotted, *lanes.now, easel);
    }
  }
}

}  // namespace kriegsspiel
