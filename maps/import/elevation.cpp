#include "maps/import/elevation.hpp"

#include <fmt/core.h>
#include <gdal_alg.h>
#include <gdal_priv.h>
#include <gdal_utils.h>

#include <algorithm>
#include <array>
#include <set>

#include "maps/text/files.hpp"
#include "maps/text/words.hpp"

namespace kriegsspiel {
namespace {

constexpr float no_height = -32768;
constexpr double lowest = -1000;
constexpr double highest = 9000;
/// A raster's cells are divided down to this many metres, so that its slopes are drawn smoothly.
constexpr double coarsest_cell = 30;
constexpr double finest_cell = 5;
constexpr int most_cells = 1500;
/// How finely edges are traced, and cover is checked.
constexpr int samples = 64;

constexpr const char* remedy = "give an SRTM tile under its own name, such as N49E011.hgt, or a GeoTIFF";

using Transformation = std::unique_ptr<OGRCoordinateTransformation>;

Transformation transformation(OGRSpatialReference from, OGRSpatialReference to) {
  from.SetAxisMappingStrategy(OAMS_TRADITIONAL_GIS_ORDER);
  to.SetAxisMappingStrategy(OAMS_TRADITIONAL_GIS_ORDER);
  return Transformation(OGRCreateCoordinateTransformation(&from, &to));
}

/// SRTM names a tile for its south-west corner.
std::string tile_name(GeoPoint point) {
  const int north = static_cast<int>(std::floor(point.latitude));
  const int east = static_cast<int>(std::floor(point.longitude));
  return fmt::format("{}{:02}{}{:03}.hgt", north < 0 ? 'S' : 'N', std::abs(north), east < 0 ? 'W' : 'E',
                     std::abs(east));
}

CPLStringList arguments(const std::vector<std::string>& words) {
  CPLStringList list;
  for (const std::string& word : words) list.AddString(word.c_str());
  return list;
}

/// Joins rasters of one grid, so that interpolation runs across their seams.
GDALDatasetUniquePtr mosaic_of(std::vector<GDALDatasetH> parts) {
  return GDALDatasetUniquePtr(GDALDataset::FromHandle(
      GDALBuildVRT("", static_cast<int>(parts.size()), parts.data(), nullptr, nullptr, nullptr)));
}

/// The ellipsoidal orthographic projection is the tangent plane of georeference.hpp.
GDALDatasetUniquePtr warped(std::vector<GDALDatasetH> sources, const Map& map, const HeightGrid& grid) {
  const auto& [origin, at, metres] = *map.georeference;
  CPLStringList words = arguments({"-of",
                                   "MEM",
                                   "-ot",
                                   "Float32",
                                   "-r",
                                   "cubic",
                                   "-et",
                                   "0.01",
                                   "-novshift",
                                   "-dstnodata",
                                   format_number(no_height),
                                   "-t_srs",
                                   fmt::format("+proj=ortho +datum=WGS84 +lat_0={} +lon_0={} +x_0={} +y_0={}",
                                               origin.latitude, origin.longitude, at.x, at.y),
                                   "-te",
                                   "0",
                                   "0",
                                   format_number(map.width.value),
                                   format_number(map.height.value),
                                   "-ts",
                                   std::to_string(grid.columns),
                                   std::to_string(grid.rows)});
  GDALWarpAppOptions* options = GDALWarpAppOptionsNew(words.List(), nullptr);
  GDALDatasetH result =
      GDALWarp("", nullptr, static_cast<int>(sources.size()), sources.data(), options, nullptr);
  GDALWarpAppOptionsFree(options);
  return GDALDatasetUniquePtr(GDALDataset::FromHandle(result));
}

bool copy_cells(GDALRasterBand& band, HeightGrid& grid) {
  return band.RasterIO(GF_Read, 0, 0, grid.columns, grid.rows, grid.cells.data(), grid.columns, grid.rows,
                       GDT_Float32, 0, 0) == CE_None;
}

}  // namespace

struct Elevation::Raster {
  explicit Raster(const std::filesystem::path& file) : where{file.string()} {
    // Reading it whole is the way to learn why nothing can be read.
    if (!std::filesystem::is_regular_file(file)) read_file(file);
    dataset.reset(
        GDALDataset::Open(std::filesystem::absolute(file).c_str(), GDAL_OF_RASTER | GDAL_OF_READONLY));
    if (!dataset) throw InputError(where, fmt::format("cannot be read as heights; {}", remedy));
    if (dataset->GetRasterCount() != 1 || dataset->GetRasterBand(1)->GetColorTable() != nullptr) {
      throw InputError(where, fmt::format("is a picture, not heights; {}", remedy));
    }
    GDALRasterBand& band = *dataset->GetRasterBand(1);
    const std::string unit = lowered(band.GetUnitType());
    if (band.GetScale() != 1 || band.GetOffset() != 0 || !(unit.empty() || unit.starts_with('m'))) {
      throw InputError(where, "does not hold plain metres; convert it with gdal_translate");
    }
    const OGRSpatialReference* projection = dataset->GetSpatialRef();
    if (projection != nullptr) {
      to_earth = transformation(*projection, *OGRSpatialReference::GetWGS84SRS());
      from_earth = transformation(*OGRSpatialReference::GetWGS84SRS(), *projection);
    }
    if (!to_earth || !from_earth || dataset->GetGeoTransform(to_projected.data()) != CE_None ||
        !GDALInvGeoTransform(to_projected.data(), to_cell.data())) {
      throw InputError(where,
                       "does not say where on Earth it lies; put its .prj file beside it, or give it a "
                       "projection with gdal_translate -a_srs");
    }
  }

  /// Each share runs from 0 at the first cell's corner to 1 at the last one's.
  GeoPoint geo_at(double across, double down) const {
    const double column = across * dataset->GetRasterXSize();
    const double row = down * dataset->GetRasterYSize();
    double x = to_projected[0] + column * to_projected[1] + row * to_projected[2];
    double y = to_projected[3] + column * to_projected[4] + row * to_projected[5];
    to_earth->Transform(1, &x, &y);
    return {y, x};
  }

  bool covers(GeoPoint point) const {
    double x = point.longitude;
    double y = point.latitude;
    if (!from_earth->Transform(1, &x, &y)) return false;
    // Half a cell's grace, for bounds that were copied from the raster's own and rounded.
    const auto within = [](double at, int count) { return at >= -0.5 && at <= count + 0.5; };
    return within(to_cell[0] + x * to_cell[1] + y * to_cell[2], dataset->GetRasterXSize()) &&
           within(to_cell[3] + x * to_cell[4] + y * to_cell[5], dataset->GetRasterYSize());
  }

  GeoBounds inner_bounds() const {
    const bool north_first = geo_at(0.5, 0).latitude > geo_at(0.5, 1).latitude;
    GeoBounds inner{-180, -90, 180, 90};
    for (int step = 0; step <= samples; ++step) {
      const double share = static_cast<double>(step) / samples;
      inner = {std::max(inner.west, geo_at(0, share).longitude),
               std::max(inner.south, geo_at(share, north_first ? 1 : 0).latitude),
               std::min(inner.east, geo_at(1, share).longitude),
               std::min(inner.north, geo_at(share, north_first ? 0 : 1).latitude)};
    }
    return inner;
  }

  /// The shorter side of a cell, in metres on the ground.
  double cell_size() const {
    const Georeference here{.origin = geo_at(0.5, 0.5)};
    const auto metres_to = [&](GeoPoint next) { return distance({}, to_point(next, here)).value; };
    return std::min(metres_to(geo_at(0.5 + 1.0 / dataset->GetRasterXSize(), 0.5)),
                    metres_to(geo_at(0.5, 0.5 + 1.0 / dataset->GetRasterYSize())));
  }

  bool shares_grid_with(const Raster& other) const {
    const auto same = [&](int index) {
      return std::abs(to_projected[index] - other.to_projected[index]) <=
             1e-6 * std::abs(to_projected[index]);
    };
    return to_projected[2] == 0 && to_projected[5] < 0 && same(1) && same(2) && same(5) &&
           dataset->GetSpatialRef()->IsSame(other.dataset->GetSpatialRef()) &&
           dataset->GetDriver() == other.dataset->GetDriver() &&
           dataset->GetRasterBand(1)->GetRasterDataType() ==
               other.dataset->GetRasterBand(1)->GetRasterDataType();
  }

  Where where;
  GDALDatasetUniquePtr dataset;
  Transformation to_earth;
  Transformation from_earth;
  std::array<double, 6> to_projected{};
  std::array<double, 6> to_cell{};
};

Elevation::Elevation(const std::vector<std::filesystem::path>& files) {
  if (!files.empty()) GDALAllRegister();
  for (const auto& file : files) rasters_.emplace_back(file);
  std::ranges::sort(rasters_, std::greater(), &Raster::cell_size);
}

Elevation::~Elevation() = default;

GeoBounds Elevation::bounds() const {
  GeoBounds all;
  for (const Raster& raster : rasters_) all.add(raster.inner_bounds());
  return all;
}

std::string Elevation::credit() const {
  const auto is_srtm = [](const Raster& raster) {
    return std::string_view(raster.dataset->GetDriverName()) == "SRTMHGT";
  };
  return std::ranges::any_of(rasters_, is_srtm) ? "Heights: SRTM, NASA/USGS" : "";
}

void Elevation::check_cover(const GeoBounds& bounds) const {
  std::set<std::string> missing;
  // Just inside the bounds, since their northern and eastern edges may be another tile's first.
  const auto share = [](int step) { return std::clamp(static_cast<double>(step) / samples, 1e-6, 1 - 1e-6); };
  for (int row = 0; row <= samples; ++row) {
    for (int column = 0; column <= samples; ++column) {
      const GeoPoint point{std::lerp(bounds.south, bounds.north, share(row)),
                           std::lerp(bounds.west, bounds.east, share(column))};
      if (std::ranges::none_of(rasters_, [&](const Raster& raster) { return raster.covers(point); })) {
        missing.insert(tile_name(point));
      }
    }
  }
  if (missing.empty()) return;
  throw InputError(
      rasters_.front().where,
      fmt::format(
          "the heights do not cover all of {}; add {} with --elevation, or choose less ground with --bounds",
          format_bounds(bounds), listed({missing.begin(), missing.end()}, "and")));
}

Heights Elevation::heights_for(const Map& map, const GeoBounds& bounds) const {
  check_cover(bounds);
  const double cell = std::clamp(rasters_.back().cell_size(), finest_cell, coarsest_cell);
  const int along = static_cast<int>(std::max(map.width, map.height).value / cell * 1.2);
  Heights heights{square_cells<float>(map.width, map.height, std::clamp(along, 8, most_cells))};

  // From coarse to fine, since each is painted over those before it.
  std::vector<GDALDatasetUniquePtr> mosaics;
  std::vector<GDALDatasetH> sources;
  for (auto first = rasters_.begin(); first != rasters_.end();) {
    std::vector<GDALDatasetH> parts{first->dataset.get()};
    auto next = first + 1;
    for (; next != rasters_.end() && first->shares_grid_with(*next); ++next)
      parts.push_back(next->dataset.get());
    sources.push_back(parts.size() == 1 ? parts.front() : mosaics.emplace_back(mosaic_of(parts)).get());
    first = next;
  }
  const Where& where = rasters_.back().where;
  const bool joined = std::ranges::count(sources, nullptr) == 0;
  const GDALDatasetUniquePtr result = joined ? warped(sources, map, heights.grid) : nullptr;
  if (!result || !copy_cells(*result->GetRasterBand(1), heights.grid)) {
    throw InputError(
        where, fmt::format("the heights cannot be read ({}); download them again", CPLGetLastErrorMsg()));
  }

  heights.voids = static_cast<int>(std::ranges::count(heights.grid.cells, no_height));
  if (std::cmp_equal(heights.voids, heights.grid.cells.size())) {
    throw InputError(where, fmt::format("has only voids in {}; give other heights", format_bounds(bounds)));
  }
  if (heights.voids > 0) {
    constexpr int smoothings = 4;
    GDALFillNodata(result->GetRasterBand(1), nullptr, 2 * most_cells, 0, smoothings,
                   arguments({"TEMP_FILE_DRIVER=MEM"}).List(), nullptr, nullptr);
    copy_cells(*result->GetRasterBand(1), heights.grid);
  }
  const auto absurd =
      std::ranges::find_if(heights.grid.cells, [](float h) { return !(h >= lowest && h <= highest); });
  if (absurd != heights.grid.cells.end()) {
    throw InputError(
        where,
        fmt::format("gives a height of {:.0f} m; if that marks a void, say so with gdal_translate -a_nodata",
                    *absurd));
  }
  return heights;
}

}  // namespace kriegsspiel
