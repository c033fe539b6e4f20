#pragma once

#include <ogr_spatialref.h>

#include <array>
#include <filesystem>
#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "maps/import/earth/bounds.hpp"

namespace kriegsspiel {

inline constexpr double metres_a_foot = 0.3048;

/// One grid of heights in a file. Its cells are counted from the first one's corner.
struct Raster {
  Where where;
  int columns = 0;
  int rows = 0;
  /// GDAL's six numbers, from cells to the projection's coordinates.
  std::array<double, 6> to_projected{};
  /// Empty if the file does not say.
  OGRSpatialReference projection;
  std::optional<double> no_data;
  /// Height in the file's unit = offset + scale × value.
  double scale = 1;
  double offset = 0;
  /// Nothing if the file does not say.
  std::optional<double> metres_a_unit;
  std::string credit;
  /// Part of one row, as it is stored. Throws InputError.
  std::function<void(int column, int row, std::span<float> values)> read;
};

/// The grids in an SRTM tile, a GeoTIFF or an ESRI ASCII grid, or in a zip or gzip of them. Throws
/// InputError.
std::vector<Raster> open_rasters(const std::filesystem::path& file);

/// Whether it only says something about the raster beside it, as a `.prj` does.
bool is_sidecar(const std::filesystem::path& file);

}  // namespace kriegsspiel
