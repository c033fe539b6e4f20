#include "displays/drawing/map_painter.hpp"

#include <list>
#include <span>

#include "displays/drawing/ground/margins.hpp"
#include "displays/drawing/ground/tiles.hpp"
#include "displays/drawing/ink/open_image.hpp"
#include "displays/drawing/pieces/blind.hpp"
#include "displays/drawing/pieces/marks.hpp"
#include "displays/drawing/pieces/pieces.hpp"

namespace kriegsspiel {

using namespace drawing;

namespace {

bool shows_nothing(const Camera& camera) {
  return camera.size.width <= 0 || camera.size.height <= 0 || !std::isnormal(camera.pixels_per_unit);
}

/// The columns and rows that hold anything, with a cell to spare for a soft edge. A field of view is often a
/// small part of the map, and stretching the rest would be wasted.
Box cells_in_use(const Mask& mask) {
  std::optional<Box> used;
  const auto holds = [](std::uint8_t cell) { return cell != 0; };
  for (int row = 0; row < mask.rows; ++row) {
    const std::span cells(&mask.at(0, row), mask.columns);
    const auto first = std::ranges::find_if(cells, holds);
    if (first == cells.end()) continue;
    const Pixel left{static_cast<double>(first - cells.begin()) + 0.5, row + 0.5};
    const Pixel right{
        static_cast<double>(cells.rend() - std::find_if(cells.rbegin(), cells.rend(), holds)) - 0.5,
        row + 0.5};
    used = used.value_or(Box::round(left, 0, 0)).with(left).with(right);
  }
  return used ? used->grown(1.5).within(Box::of({mask.columns, mask.rows})) : Box{};
}

GroundNames names_on(const Plate& plate, const Camera& camera) {
  GroundNames ground{&plate.names.prominent, to_pixel({}, camera), plate.bounds};
  for (const Name& name : plate.names.names) {
    if (!name.place) continue;
    const Box box = name.boxes.front().shifted(ground.origin);
    if (!box.meets(Box::of(camera.size))) continue;
    ground.movable.push_back({name.text, name.ink, false, box, *name.place + ground.origin});
    if (name.is_great) ground.great = ground.movable.size();
  }
  return ground;
}

/// Where a unit, or the piece with that id, comes among the picture's blocks.
std::optional<std::size_t> block_index(const Picture& picture, const std::vector<KnownUnit>& shown,
                                       UnitId id) {
  const auto member = std::ranges::find(picture.units, id, &KnownUnit::id);
  if (member != picture.units.end() && member->piece) id = member->piece->id;
  const auto found = std::ranges::find(shown, id, &KnownUnit::id);
  return found == shown.end() ? std::nullopt : std::optional<std::size_t>(found - shown.begin());
}

/// Moved by less than a pixel, to where the ground is shown, so that pieces and ground slide as one.
Camera on_whole_pixels(Camera camera, cairo_t* cr) {
  const std::optional<double> scale = raster_scale(cr);
  if (!scale) return camera;
  const Pixel origin = to_pixel({}, camera);
  const auto slip = [&](double place) {
    return (nearest_pixel(place * *scale) / *scale - place) / camera.pixels_per_unit;
  };
  camera.centre = {camera.centre.x - slip(origin.x), camera.centre.y + slip(origin.y)};
  return camera;
}

void paint_edges(cairo_t* cr, const Map& chart, std::optional<int> contour_interval, const Camera& camera,
                 const Style& style) {
  if (shows_nothing(camera)) return;
  const FreshPen pen(cr, Box::of(camera.size));
  paint_grid_letters(cr, chart, camera, style);
  paint_footing(cr, chart, contour_interval, camera, style);
}

}  // namespace

struct MapPainter::Kept {
  /// For each of the last few charts, the one last used first. A debrief sets several side by side.
  std::list<Tiles> charts;
  /// Likewise. The console lays a seat's belief over the truth.
  std::list<Muster> musters;

  const Muster& muster_for(const Picture& picture, double zoom, const Style& style) {
    const auto held = std::ranges::find_if(
        musters, [&](const Muster& muster) { return muster.is_of(picture, zoom, style); });
    if (held != musters.end()) {
      musters.splice(musters.begin(), musters, held);
    } else {
      musters.emplace_front(picture, zoom, style);
    }
    if (musters.size() > 3) musters.pop_back();
    return musters.front();
  }

  Tiles& tiles_for(const std::shared_ptr<const Map>& chart, const Camera& camera, Style style) {
    style.nato_symbols = false;
    const auto held =
        std::ranges::find(charts, chart.get(), [](const Tiles& tiles) { return &tiles.plate().map; });
    if (held != charts.end() && held->plate().zoom == camera.pixels_per_unit &&
        held->plate().style == style) {
      charts.splice(charts.begin(), charts, held);
      return charts.front();
    }
    const Engraving* latest = charts.empty() ? nullptr : charts.front().plate().engraving.get();
    charts.emplace_front(Plate(Engraving::of(chart, latest), camera.pixels_per_unit, style));
    if (held != charts.end()) charts.erase(held);
    // A chart that only its engraving still holds can never be asked for again.
    charts.remove_if([&](const Tiles& tiles) {
      return &tiles != &charts.front() && tiles.plate().engraving->chart.use_count() == 1;
    });
    if (charts.size() > 3) charts.pop_back();
    return charts.front();
  }
};

MapPainter::MapPainter() : kept_(std::make_unique<Kept>()) {}
MapPainter::~MapPainter() = default;

void MapPainter::paint_ground(cairo_t* cr, const std::shared_ptr<const Map>& chart, const Camera& camera,
                              const Style& style) {
  if (!chart || shows_nothing(camera)) return;
  kept_->tiles_for(chart, camera, style).paint(cr, to_pixel({}, camera), Box::of(camera.size));
}

void MapPainter::paint_shading(cairo_t* cr, const Mask& mask, Colour tint, const Camera& camera) {
  if (mask.empty() || shows_nothing(camera)) return;
  const FreshPen pen(cr, Box::of(camera.size));
  const Box whole =
      Box::spanning(to_pixel({}, camera), to_pixel({mask.width.value, mask.height.value}, camera));
  const Pixel cell{whole.width() / mask.columns, whole.height() / mask.rows};
  const Box part = cells_in_use(mask);
  const int left = static_cast<int>(part.left);
  const int top = static_cast<int>(part.top);
  Raster raster{static_cast<int>(part.width()), static_cast<int>(part.height())};
  const std::uint32_t tinted = packed(tint);
  for (int row = top; row < top + raster.rows; ++row) {
    for (int column = left; column < left + raster.columns; ++column) {
      raster.pixels.push_back(mask.at(column, row) != 0 ? tinted : 0);
    }
  }
  paint_raster(cr, raster,
               Box{part.left * cell.x, part.top * cell.y, part.right * cell.x, part.bottom * cell.y}.shifted(
                   {whole.left, whole.top}));
}

void MapPainter::paint_pieces(cairo_t* cr, const Picture& picture, const Camera& view, const Style& style,
                              const std::vector<UnitId>& selected) {
  if (shows_nothing(view)) return;
  const Camera camera = on_whole_pixels(view, cr);
  const FreshPen pen(cr, Box::of(camera.size));
  GroundNames ground;
  if (picture.chart) ground = names_on(kept_->tiles_for(picture.chart, camera, style).plate(), camera);
  const Muster& muster = kept_->muster_for(picture, camera.pixels_per_unit, style);
  const Pieces pieces = muster.in_view(camera, picture.marks, std::move(ground));

  // Tokens lie on lines, and nothing hides a block.
  for (const bool tokens : {false, true}) {
    for (const Mark& mark : picture.marks) {
      if (is_token(mark) == tokens) paint_mark(cr, mark, camera, style);
    }
  }
  paint_blocks(cr, pieces.blocks, style);
  for (const Block& block : muster.blocks_with(selected, camera)) paint_selection(cr, block);
  paint_labels(cr, pieces.labels);
}

void MapPainter::paint_marks(cairo_t* cr, const std::vector<Mark>& marks, const Camera& camera,
                             const Style& style) {
  paint_pieces(cr, {.marks = marks}, camera, style);
}

void MapPainter::paint_margins(cairo_t* cr, const Map& chart, const Camera& camera, const Style& style) {
  paint_edges(cr, chart, std::nullopt, camera, style);
}

void MapPainter::paint(cairo_t* cr, const Picture& picture, const Camera& camera, const Style& style) {
  paint_ground(cr, picture.chart, camera, style);
  if (picture.chart) {
    const std::optional<int> interval =
        picture.chart->look() == Look::staff
            ? Engraving::of(picture.chart)->relief().contour_interval(camera.pixels_per_unit)
            : std::nullopt;
    paint_edges(cr, *picture.chart, interval, camera, style);
  }
  paint_pieces(cr, picture, camera, style);
}

std::optional<UnitId> unit_at(const Picture& picture, const Camera& camera, const Style& style, Pixel pixel) {
  constexpr double fingertip = 7;
  std::optional<UnitId> found;
  // Where blocks overlap, the one whose centre is nearest; a live one before a wreck, and troops before the
  // minefield that they stand in.
  std::tuple<bool, bool, double, double> best;
  const std::vector<KnownUnit> shown = shown_units(picture);
  const std::vector<Block> blocks = blocks_of(picture, camera, style);
  for (std::size_t i = 0; i < shown.size(); ++i) {
    const Block& block = blocks[i];
    const double off = std::min(block.pixels_from(pixel), length_of(block.true_place() - pixel));
    const std::tuple rank(block.state == UnitState::destroyed, block.marking == "minefield", off,
                          length_of(block.true_place() - pixel));
    if (off > fingertip || (found && best <= rank)) continue;
    found = shown[i].id;
    best = rank;
  }
  return found;
}

std::optional<Pixel> drawn_at(const Picture& picture, const Camera& camera, const Style& style,
                              const UnitId& id) {
  const std::optional<std::size_t> index = block_index(picture, shown_units(picture), id);
  return index ? std::optional(blocks_of(picture, camera, style)[*index].at) : std::nullopt;
}

}  // namespace kriegsspiel
