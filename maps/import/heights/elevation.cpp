#include "maps/import/heights/elevation.hpp"

#include <gdal_alg.h>
#include <gdal_priv.h>

#include <algorithm>
#include <set>

#include "maps/import/earth/downloads.hpp"
#include "maps/import/heights/resampling.hpp"
#include "maps/import/shapes.hpp"
#include "maps/text/language.hpp"
#include "maps/text/numerals.hpp"
#include "maps/text/words.hpp"

namespace kriegsspiel {
namespace {

/// In metres. A raster's cells are divided down to this, so that its slopes are drawn smoothly; but into no
/// more than so many parts.
constexpr double coarsest_cell = 30;
constexpr double most_parts = 12;
constexpr double finest_cell = 5;
constexpr int most_cells = 1500;
/// How finely edges are traced, and cover is checked.
constexpr int samples = 64;

void remark_once(std::vector<std::string>& remarks, std::string remark) {
  if (std::ranges::count(remarks, remark) == 0) remarks.push_back(std::move(remark));
}

void apply(const HeightHints& hints, Raster& raster, std::vector<std::string>& remarks) {
  const auto limits = OGRSpatialReference::SET_FROM_USER_INPUT_LIMITATIONS_get();
  if (raster.projection.IsLocal() != 0) raster.projection.Clear();
  // An SRTM tile beside the doubtful grid is in no doubt.
  const bool is_tile = raster.metres_a_unit == 1 && raster.projection.IsGeographic() != 0;
  if (!hints.projection.empty() && !is_tile &&
      raster.projection.SetFromUserInput(hints.projection.c_str(), limits) != OGRERR_NONE) {
    throw InputError({"--projection"}, tr("{} is no known projection; give its number, as in EPSG:27700",
                                          in_quotes(hints.projection)));
  }
  if (raster.projection.IsEmpty() && looks_like_degrees(raster)) {
    raster.projection = *OGRSpatialReference::GetWGS84SRS();
    remark_once(remarks, tr("The heights name no projection, and were taken to be in degrees of WGS 84."));
  }
  if (hints.metres_a_unit && !is_tile) raster.metres_a_unit = hints.metres_a_unit;
  if (!raster.metres_a_unit && raster.projection.IsProjected() != 0 &&
      std::abs(raster.projection.GetLinearUnits() - metres_a_foot) < 1e-3) {
    raster.metres_a_unit = metres_a_foot;
    remark_once(
        remarks,
        tr("The heights were taken to be in feet, as their grid is. If they are in metres, say so with "
           "--height-unit m."));
  }
}

Point middle_of(const Raster& raster) {
  const auto& affine = raster.to_projected;
  return {affine[0] + affine[1] * raster.columns / 2, affine[3] + affine[5] * raster.rows / 2};
}

void fill_voids(HeightGrid& grid) {
  constexpr float mark = -32768;
  std::ranges::replace_if(grid.cells, [](float height) { return std::isnan(height); }, mark);
  const GDALDatasetUniquePtr copy(GetGDALDriverManager()->GetDriverByName("MEM")->Create(
      "", grid.columns, grid.rows, 1, GDT_Float32, nullptr));
  GDALRasterBand& band = *copy->GetRasterBand(1);
  const auto transfer = [&](GDALRWFlag way) {
    return band.RasterIO(way, 0, 0, grid.columns, grid.rows, grid.cells.data(), grid.columns, grid.rows,
                         GDT_Float32, 0, 0) == CE_None;
  };
  band.SetNoDataValue(mark);
  CPLStringList options;
  options.AddString("TEMP_FILE_DRIVER=MEM");
  constexpr int smoothings = 4;
  if (!transfer(GF_Write) ||
      GDALFillNodata(&band, nullptr, 2 * most_cells, 0, smoothings, options.List(), nullptr, nullptr) !=
          CE_None ||
      !transfer(GF_Read))
    throw std::runtime_error(tr("the voids in the heights cannot be filled: {}", CPLGetLastErrorMsg()));
}

}  // namespace

Elevation::Elevation(std::vector<Raster> rasters, const HeightHints& hints,
                     const std::optional<GeoBounds>& ground, bool may_lie_nowhere,
                     std::vector<std::string>& remarks)
    : remarks_(remarks) {
  for (Raster& raster : rasters) apply(hints, raster, remarks);
  const bool all_unplaced =
      std::ranges::all_of(rasters, [](const Raster& raster) { return raster.projection.IsEmpty(); });
  const Point middle = middle_of(rasters.front());
  const auto place = [&](const Raster& raster) {
    if (!raster.projection.IsEmpty()) return PlacedRaster(raster);
    if (may_lie_nowhere && all_unplaced && (!ground || ground->meets({-1, -1, 1, 1}))) {
      on_earth_ = false;
      remark_once(
          remarks,
          tr("The heights do not say where on Earth they lie. Their cells were taken to be in metres, "
             "and the map has no geo: points."));
      return placed_nowhere(raster, middle);
    }
    if (auto guess = ground ? placed_by_guess(raster, *ground) : std::nullopt) {
      remark_once(remarks, tr("The heights name no projection. They fit the ground in {}.",
                              guess->raster().projection.GetName()));
      return *std::move(guess);
    }
    throw InputError(raster.where,
                     tr("does not say where on Earth it lies; put its .prj file beside it, or name its "
                        "projection, as in --projection EPSG:27700"));
  };
  for (const Raster& raster : rasters) {
    PlacedRaster placed = place(raster);
    const auto layer = std::ranges::find_if(
        layers_, [&](const auto& others) { return others.front().shares_grid_with(placed); });
    (layer == layers_.end() ? layers_.emplace_back() : *layer).push_back(std::move(placed));
  }
  std::ranges::stable_sort(layers_, std::greater(),
                           [](const auto& layer) { return layer.front().cell_size(); });
}

bool Elevation::covers(GeoPoint point, double grace) const {
  return std::ranges::any_of(layers_, [&](const auto& layer) {
    return std::ranges::any_of(layer,
                               [&](const PlacedRaster& raster) { return raster.covers(point, grace); });
  });
}

GeoBounds Elevation::bounds() const {
  GeoBounds outer;
  for (const auto& layer : layers_) {
    for (const PlacedRaster& raster : layer) outer.add(raster.outer_bounds());
  }
  // A projected raster lies askew. The side that has most of its length off the rasters is drawn in, by
  // turns.
  GeoBounds inner = outer;
  const double across = (outer.east - outer.west) / 400;
  const double up = (outer.north - outer.south) / 400;
  const std::array<std::pair<double*, double>, 4> sides{
      {{&inner.west, across}, {&inner.east, -across}, {&inner.south, up}, {&inner.north, -up}}};
  while (!inner.empty()) {
    std::array<int, 4> off{};
    for (int step = 0; step <= samples; ++step) {
      const double latitude = std::lerp(inner.south, inner.north, 1.0 * step / samples);
      const double longitude = std::lerp(inner.west, inner.east, 1.0 * step / samples);
      const std::array<GeoPoint, 4> points{{{latitude, inner.west},
                                            {latitude, inner.east},
                                            {inner.south, longitude},
                                            {inner.north, longitude}}};
      for (std::size_t side = 0; side < 4; ++side) off[side] += covers(points[side], 0.05) ? 0 : 1;
    }
    const int worst = std::ranges::max(off);
    if (worst == 0) break;
    for (std::size_t side = 0; side < 4; ++side)
      *sides[side].first += off[side] == worst ? sides[side].second : 0;
  }
  const double kept =
      inner.empty() ? 0 : (inner.east - inner.west) / across * (inner.north - inner.south) / up / 400 / 400;
  // Tiles that make no rectangle are better completed than cut down, and the refusal names what they lack.
  if (kept < 0.7 && (layers_.size() > 1 || layers_.front().size() > 1 || inner.empty())) inner = outer;
  if (is_too_large(inner))
    remarks_.emplace_back(
        tr("The heights cover more than one map can hold, so this is their middle. Choose another part with "
           "--bounds."));
  while (is_too_large(inner)) {
    const double inwards = (inner.east - inner.west) / 200;
    const double downwards = (inner.north - inner.south) / 200;
    inner = {inner.west + inwards, inner.south + downwards, inner.east - inwards, inner.north - downwards};
  }
  return inner;
}

std::string Elevation::credit() const {
  std::vector<std::string> credits;
  for (const auto& layer : layers_) {
    for (const PlacedRaster& raster : layer) remark_once(credits, raster.raster().credit);
  }
  // A survey in a hundred tiles may have only its files' names.
  constexpr std::size_t most = 4;
  if (credits.size() > most) {
    credits.resize(most);
    credits.back() = tr("others");
  }
  return listed(credits, "and");
}

std::vector<std::string> Elevation::missing_tiles(const GeoBounds& bounds, const Map& map,
                                                  const std::vector<Polyline>& sea) const {
  Mask wet = square_cells<std::uint8_t>(map.width, map.height, 8 * samples);
  mark_inside(sea, wet);
  const auto cell = [](double share, int count) {
    return std::clamp(static_cast<int>(share * count), 0, count - 1);
  };
  // Just inside the bounds, since their northern and eastern edges may be another tile's first.
  const auto share = [](int step) { return std::clamp(static_cast<double>(step) / samples, 1e-6, 1 - 1e-6); };
  std::set<std::string> missing;
  for (int row = 0; row <= samples; ++row) {
    for (int column = 0; column <= samples; ++column) {
      const GeoPoint point{std::lerp(bounds.south, bounds.north, share(row)),
                           std::lerp(bounds.west, bounds.east, share(column))};
      const Point at = on_map(point, map);
      // There are no tiles of the open sea. And half a cell's grace, for bounds that were copied from a
      // raster's own and rounded.
      if (wet.at(cell(at.x / map.width.value, wet.columns), cell(1 - at.y / map.height.value, wet.rows)) ==
              0 &&
          !covers(point, 0.5))
        missing.insert(tile_name(point));
    }
  }
  return {missing.begin(), missing.end()};
}

HeightGrid Elevation::blank_grid(const Map& map) const {
  const double source = layers_.back().front().cell_size().value;
  const double cell = std::max(std::clamp(source, finest_cell, coarsest_cell), source / most_parts);
  const double side = std::max(map.width, map.height).value;
  if (source > side / 10 && source > 100) {
    remarks_.push_back(
        tr("The heights are {} km apart, too far to show the hills of so small a map. Give finer ones.",
           numeral(source / 1000, 1)));
  }
  HeightGrid grid = square_cells<float>(map.width, map.height,
                                        std::clamp(static_cast<int>(side / cell * 1.2), 32, most_cells));
  std::ranges::fill(grid.cells, NAN);
  return grid;
}

HeightGrid Elevation::heights_for(const Map& map, const std::vector<Polyline>& sea, bool fill,
                                  const Advance& advance) const {
  HeightGrid grid = blank_grid(map);
  const double each = 0.9 / static_cast<double>(layers_.size());
  double done = 0;
  for (const auto& layer : layers_) {
    lay_heights(layer, map.georeference.value(), grid, part_of(advance, done, done + each));
    done += each;
  }
  // Some rasters have the sea's bed, but it is the surface that one looks across.
  Mask wet{grid.columns, grid.rows, grid.width, grid.height, std::vector<std::uint8_t>(grid.cells.size())};
  mark_inside(sea, wet);
  std::size_t voids = 0;
  float lowest = INFINITY;
  for (std::size_t cell = 0; cell < grid.cells.size(); ++cell) {
    if (wet.cells[cell] != 0) grid.cells[cell] = 0;
    voids += std::isnan(grid.cells[cell]) ? 1 : 0;
    lowest = std::min(lowest, grid.cells[cell]);
  }
  if (voids == 0) return grid;
  if (!fill) {
    std::ranges::replace_if(grid.cells, [](float height) { return std::isnan(height); }, lowest);
    return voids == grid.cells.size() ? HeightGrid{} : grid;
  }
  if (voids == grid.cells.size())
    throw InputError(layers_.back().front().raster().where,
                     tr("has only voids on this ground; give other heights"));
  fill_voids(grid);
  remarks_.push_back(tr("Heights filled in from their surroundings: {} of {}.", voids, grid.cells.size()));
  return grid;
}

}  // namespace kriegsspiel
