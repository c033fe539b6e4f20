#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "displays/drawing/debrief/prose.hpp"
#include "maps/text/language.hpp"

namespace kriegsspiel {

using namespace drawing;

namespace {

double title_height(std::size_t count, const Easel& easel) {
  return std::round((count > 3 ? 42 : 56) * easel.size);
}

bool is_truth(const Picture& picture) { return picture.seat.text == "truth"; }

/// What he knew of the enemy, since an empty map does not show how empty it is.
std::string note_on(const Picture& belief, const Story& story) {
  const std::vector<const SeatStory*> seat = seats_of(story, {belief.seat});
  const auto turn = static_cast<std::size_t>(belief.turn.number);
  if (seat.empty() || turn >= seat.front()->accuracy.size()) return "";
  const Accuracy& accuracy = seat.front()->accuracy[turn];
  if (story.own || accuracy.enemies == 0) return tr_n("{} contact", "{} contacts", accuracy.contacts);
  if (accuracy.unknown == 0 && accuracy.phantoms > 0)
    return tr("{} of {} contacts false", accuracy.phantoms, accuracy.contacts);
  return tr("knew {} of {} enemy blocks", accuracy.enemies - accuracy.unknown, accuracy.enemies);
}

/// The words on the arrows of a seat's orders would hide much of so small a map.
Picture uncluttered(Picture picture) {
  for (Mark& mark : picture.marks) {
    if (mark.shape == MarkShape::arrow && mark.tentative) mark.text.clear();
  }
  return picture;
}

void paint_ring(cairo_t* cr, Pixel centre, double radius, double size) {
  trace_circle(cr, centre, radius);
  fill_and_keep(cr, rgb(0xfff3b0, 0.3));
  stroke_and_keep(cr, rgb(0x3a2a08, 0.8), 9 * size);
  stroke(cr, rgb(0xffcf2e), 5.5 * size);
}

}  // namespace

Camera camera_through(const Lens& lens, const Map& map, PixelSize size) {
  const Camera whole = camera_on(map, size);
  const double wanted =
      std::min(size.width / (lens.width * map.width.value), size.height / (lens.height * map.height.value));
  if ((lens.width >= 1 && lens.height >= 1) || wanted <= whole.pixels_per_unit) return whole;
  Camera camera = whole;
  camera.pixels_per_unit = wanted;
  const auto kept_in = [&](double centre, double middle, double extent, int pixels) {
    // Enough of the margin to show the neat-line and the grid's letters.
    const double margin = std::min(size.width, size.height) * 0.05;
    const double slack = std::max(extent / 2 - (pixels / 2.0 - margin) / camera.pixels_per_unit, 0.0);
    return std::clamp(centre, middle - slack, middle + slack);
  };
  camera.centre = {kept_in(lens.centre.x, map.width.value / 2, map.width.value, size.width),
                   kept_in(lens.centre.y, map.height.value / 2, map.height.value, size.height)};
  return camera;
}

Lens lens_on(const std::vector<Point>& points, const Map& map) {
  if (points.empty()) return {};
  const auto [west, east] = std::ranges::minmax(points, {}, &Point::x);
  const auto [south, north] = std::ranges::minmax(points, {}, &Point::y);
  // In tenths, so that most moments can use the ground that is already drawn.
  const auto with_room = [](double share) { return std::max(std::ceil(share * 10 + 1.2) / 10, 0.4); };
  return {{(west.x + east.x) / 2, (south.y + north.y) / 2},
          with_room((east.x - west.x) / map.width.value),
          with_room((north.y - south.y) / map.height.value)};
}

std::vector<Box> map_panes(const Box& box, std::size_t count, const Map& map, const Easel& easel) {
  std::vector<Box> best;
  double largest = 0;
  for (std::size_t rows = 1; rows <= count; ++rows) {
    const std::size_t columns = (count + rows - 1) / rows;
    std::vector<Box> panes = cells_of(box, count, columns, 14 * easel.size);
    for (Box& pane : panes) pane.top = std::min(pane.top + title_height(count, easel), pane.bottom);
    const double scale = std::min(panes[0].width() / map.width.value, panes[0].height() / map.height.value);
    // The eye compares best along a row, so for a few maps another row must gain much.
    if (!best.empty() && scale <= largest * (count <= 3 ? 1.25 : 1)) continue;
    best = panes;
    largest = scale;
  }
  return best;
}

void paint_maps(cairo_t* cr, MapPainter& painter, const Box& box, const Story& story,
                const std::vector<Picture>& maps, const Lens& lens, std::optional<Point> ringed,
                const Easel& easel) {
  if (maps.empty()) return;
  const FreshPen pen(cr);
  const std::vector<Box> panes = map_panes(box, maps.size(), *maps.front().chart, easel);
  const PixelSize size{static_cast<int>(panes[0].width()), static_cast<int>(panes[0].height())};
  const Camera camera = camera_through(lens, *maps.front().chart, size);
  Style style = easel.style;
  style.lettering *=
      std::min(std::pow(std::sqrt(1.0 * size.width * size.height) / 500, 0.7), 2.6 * easel.size);
  const double shorter = std::min(size.width, size.height);
  const double radius = std::clamp(maps.front().chart->width.value * camera.pixels_per_unit * 0.055,
                                   shorter * 0.07, shorter * 0.16);
  for (std::size_t i = 0; i < maps.size(); ++i) {
    const Picture picture = uncluttered(maps[i]);
    const Box& pane = panes[i];
    const Box band{pane.left, pane.top - title_height(maps.size(), easel), pane.right, pane.top};
    if (is_truth(picture)) {
      paint_band(cr, band, truth_colour, tr("The truth"));
    } else {
      paint_band(cr, band, colour_of(picture.livery, style), tr("{} believed", picture.title),
                 note_on(picture, story));
    }
    const FreshPen inside(cr, pane);
    cairo_translate(cr, pane.left, pane.top);
    painter.paint_ground(cr, picture.chart, camera, style);
    if (ringed) paint_ring(cr, to_pixel(*ringed, camera), radius, easel.size);
    painter.paint_margins(cr, *picture.chart, camera, style);
    painter.paint_pieces(cr, picture, camera, style);
  }
}

}  // namespace kriegsspiel
