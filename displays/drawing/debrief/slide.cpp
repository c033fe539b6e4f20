#include "displays/drawing/debrief/slide.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <numbers>
#include <numeric>
#include <string_view>

#include "displays/drawing/debrief/prose.hpp"
#include "maps/text/language.hpp"

namespace kriegsspiel {

using namespace drawing;

namespace {

constexpr Colour cream = rgb(0xfbf5e4);

struct Flag {
  std::string_view kind;
  const char* title;
  Colour colour;
  /// Of the star that stands for it. With `waist` at 1 it is a plain polygon.
  int points;
  double waist;
};

/// The weightiest first.
constexpr std::array flags{Flag{"umpire", for_tr("The umpire's bookmark"), cream, 5, 0.48},
                           Flag{"ambush", for_tr("An ambush"), rgb(0xff6a4d), 8, 0.55},
                           Flag{"decoy", for_tr("A false piece is exposed"), rgb(0xc9a2f0), 2, 1},
                           Flag{"lost-rider", for_tr("A rider is lost"), rgb(0xe8e2d0), 4, 0.36},
                           Flag{"fight", for_tr("A fight"), rgb(0xffa23a), 7, 0.62},
                           Flag{"correction", for_tr("A correction"), rgb(0x9fd48a), 3, 0.5},
                           Flag{"sighting", for_tr("A sighting"), rgb(0x8fc4e8), 8, 1},
                           Flag{"report", for_tr("A report comes in"), rgb(0xd5cebd), 8, 1}};

const Flag* flag_of(const Landmark& landmark) {
  return &*std::min(std::ranges::find(flags, landmark.kind, &Flag::kind), flags.end() - 1);
}

/// The lowest first.
std::vector<std::size_t> flags_in_pile(const Story& story) {
  std::vector<std::size_t> order(story.landmarks.size());
  std::iota(order.rbegin(), order.rend(), 0);
  std::ranges::stable_sort(order, std::greater{}, [&](std::size_t i) { return flag_of(story.landmarks[i]); });
  return order;
}

Colour ground_of(const Style& style) { return style.high_contrast ? rgb(0) : rgb(0x1f2824); }

TimeAxis axis_of(const SlideParts& parts, const Story& story) {
  const double inset = parts.ribbon.height() * 0.55;
  return {story, parts.ribbon.left + inset, parts.ribbon.right - inset};
}

void paint_ribbon(cairo_t* cr, const SlideParts& parts, const Story& story, Turn now) {
  const TimeAxis axis = axis_of(parts, story);
  const Colour ground = ground_of(parts.easel.style);
  const double height = parts.ribbon.height();
  const double y = std::round(parts.ribbon.top + height * 0.5);
  const Font font{Face::sans, height * 0.26};
  axis.paint_rules(cr, y, y + height * 0.14, font, faded(cream, 0.5));
  axis.paint_times(cr, y + height * 0.3, font, mixed(ground, cream, 0.75));
  trace(cr, {{axis.left, y}, {axis.right, y}});
  stroke(cr, mixed(ground, cream, 0.3), height * 0.08);
  trace(cr, {{axis.left, y}, {axis.x(now), y}});
  stroke(cr, gilt, height * 0.08);
  const std::vector<Box> places = ribbon_flags(parts, story);
  for (const std::size_t i : flags_in_pile(story)) {
    const Flag& flag = *flag_of(story.landmarks[i]);
    const double radius = places[i].height() * (flag.waist < 1 ? 0.54 : flag.points > 2 ? 0.28 : 0.42);
    std::vector<Pixel> corners;
    for (int corner = 0; corner < 2 * flag.points; ++corner) {
      corners.push_back(places[i].centre() + turned({0, corner % 2 == 0 ? -radius : -radius * flag.waist},
                                                    corner * std::numbers::pi / flag.points));
    }
    trace_polygon(cr, corners);
    stroke_and_keep(cr, ground, height * 0.04);
    fill(cr, flag.colour);
  }
  trace_circle(cr, {axis.x(now), y}, height * 0.14);
  stroke_and_keep(cr, ground, height * 0.07);
  fill(cr, gilt);
}

void paint_header(cairo_t* cr, const Slide& slide, const SlideParts& parts) {
  const Box& header = parts.header;
  const double size = parts.easel.size;
  const Text clock(slide.story->when(slide.turn), {Face::serif_bold, 92 * size});
  clock.paint(cr, {header.right - clock.width(), header.centre().y - clock.height() * 0.48}, {cream});
  // Not by the clock's own width, or the heading would be set anew as the clock runs.
  const double room = header.width() - 360 * size;
  one_line(capitals(slide.chapter), {Face::sans_bold, 22 * size, 0.14}, room)
      .paint(cr, {header.left, header.top + 14 * size}, {gilt});
  const Text heading = one_line(slide.heading, {Face::serif_bold, 56 * size}, room);
  heading.paint(cr, {header.left, header.top + 74 * size - heading.height() / 2}, {cream});
}

void paint_caption(cairo_t* cr, const Slide& slide, const SlideParts& parts) {
  const double size = parts.easel.size;
  Box words = parts.caption;
  if (slide.caption.empty())
    return paint_prose(cr, words, {{slide.aside, Face::serif_italic, gilt}}, 38 * size, 0.5);
  if (!slide.aside.empty()) {
    const double split = std::round(words.left + words.width() * 0.68);
    trace_box(cr,
              Box{split, words.top + 8 * size, split + 3 * size, words.bottom - 8 * size}.in_whole_pixels());
    fill(cr, gilt);
    paint_prose(cr, {split + 24 * size, words.top, words.right, words.bottom},
                {{slide.aside, Face::serif_italic, gilt}}, 38 * size, 0.5);
    words.right = split - 24 * size;
  }
  paint_prose(cr, words, {{slide.caption, Face::serif, cream}}, 40 * size, 0.5);
}

void paint_board(cairo_t* cr, const Slide& slide, const SlideParts& parts) {
  const Story& story = *slide.story;
  switch (slide.board) {
    case Tableau::none:
      return;
    case Tableau::plans:
      return paint_plans(cr, parts.board, story, slide.lanes, parts.easel);
    case Tableau::timeline:
      return paint_timeline(cr, parts.board, story, slide.lanes, parts.easel);
    case Tableau::plots:
      return paint_plots(cr, parts.board, story, slide.lanes, parts.easel);
    case Tableau::order:
      return paint_order_card(cr, parts.board, story, story.orders.at(slide.order), parts.easel);
  }
}

double caption_height(const Slide& slide) {
  if (slide.board == Tableau::plans) return 0;
  return slide.board == Tableau::order || (slide.board == Tableau::plots && slide.caption.empty()) ? 50 : 150;
}

}  // namespace

SlideParts parts_of(const Slide& slide, PixelSize size, const Style& style) {
  const double scale = std::max(std::min(size.width / 1800.0, size.height / 1080.0), 0.05);
  const auto pixels = [&](double length) { return std::round(length * scale); };
  SlideParts parts{{scale, style}};
  const double left = pixels(24);
  const double right = size.width - left;
  parts.header = {left, 0, right, pixels(116)};
  // On a laptop it is worked with the mouse, and cannot shrink with the rest.
  constexpr double least_ribbon = 50;
  parts.ribbon = {left, size.height - std::max(pixels(78), least_ribbon), right, 1.0 * size.height};
  const double foot = parts.ribbon.top - pixels(6);
  parts.caption = {left, foot - pixels(caption_height(slide)), right, foot};
  parts.board = parts.maps = {left, parts.header.bottom, right, parts.caption.top - pixels(10)};
  if (slide.board == Tableau::order) {
    parts.board.top = parts.board.bottom - pixels(270);
    parts.maps.bottom = parts.board.top - pixels(14);
  } else if (slide.board != Tableau::none && !slide.maps.empty()) {
    parts.board.right = std::round(size.width * (slide.lanes.seats.size() > 1 ? 0.6 : 0.44));
    parts.maps.left = parts.board.right + pixels(14);
  }
  return parts;
}

void paint_slide(cairo_t* cr, MapPainter& painter, const Slide& slide, PixelSize size, const Style& style) {
  const FreshPen pen(cr, Box::of(size));
  const SlideParts parts = parts_of(slide, size, style);
  trace_box(cr, Box::of(size));
  fill(cr, ground_of(style));
  paint_header(cr, slide, parts);
  paint_board(cr, slide, parts);
  paint_maps(cr, painter, parts.maps, *slide.story, slide.maps, slide.lens, slide.ringed, parts.easel);
  paint_caption(cr, slide, parts);
  paint_ribbon(cr, parts, *slide.story, slide.turn);
}

double ribbon_place(const SlideParts& parts, const Story& story, Turn turn) {
  return axis_of(parts, story).x(turn);
}

Turn ribbon_turn(const SlideParts& parts, const Story& story, double x) {
  const TimeAxis axis = axis_of(parts, story);
  const double share = std::clamp((x - axis.left) / std::max(axis.right - axis.left, 1.0), 0.0, 1.0);
  return {static_cast<int>(std::lround(share * story.last.number))};
}

std::vector<Box> ribbon_flags(const SlideParts& parts, const Story& story) {
  const double side = parts.ribbon.height() * 0.34;
  std::vector<Box> places;
  for (const Landmark& landmark : story.landmarks) {
    places.push_back(
        Box::round({ribbon_place(parts, story, landmark.turn), parts.ribbon.top + side * 0.54}, side, side));
  }
  return places;
}

std::optional<std::size_t> flag_at(const SlideParts& parts, const Story& story, Pixel pixel) {
  const std::vector<Box> places = ribbon_flags(parts, story);
  std::optional<std::size_t> found;
  const auto off = [&](std::size_t i) { return std::abs(places[i].centre().x - pixel.x); };
  for (const std::size_t i : flags_in_pile(story)) {
    if (places[i].contains(pixel) && (!found || off(i) <= off(*found))) found = i;
  }
  return found;
}

std::string title_of(const Landmark& landmark) { return tr(flag_of(landmark)->title); }

}  // namespace kriegsspiel
