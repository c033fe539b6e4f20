#pragma once

#include <filesystem>
#include <memory>
#include <string>
#include <vector>

#include "maps/import/bounds.hpp"

namespace kriegsspiel {

struct Heights {
  HeightGrid grid;
  /// How many cells had no height in any raster, and were filled from their surroundings.
  int voids = 0;
};

/// Rasters of heights in metres, in any projection. All throws InputError.
class Elevation {
 public:
  explicit Elevation(const std::vector<std::filesystem::path>& files);
  ~Elevation();

  /// The ground that they cover, less the corners by which a projected raster is askew.
  GeoBounds bounds() const;
  /// Who should be thanked, if the kind of file tells.
  std::string credit() const;
  /// Square cells over the whole map, which was made from these `bounds`. Where rasters overlap, the finest
  /// counts.
  Heights heights_for(const Map& map, const GeoBounds& bounds) const;

 private:
  struct Raster;

  void check_cover(const GeoBounds& bounds) const;

  std::vector<Raster> rasters_;
};

}  // namespace kriegsspiel
