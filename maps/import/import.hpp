#pragma once

#include <filesystem>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "maps/import/earth/bounds.hpp"
#include "maps/import/period.hpp"

namespace kriegsspiel {

struct ImportWishes {
  /// OpenStreetMap data and heights, told apart by their content.
  std::vector<std::filesystem::path> files;
  std::optional<GeoBounds> bounds;
  PeriodLook period;
  std::optional<double> metres_a_height_unit;
  std::string projection;
  std::string heights_credit;
  /// Ground that the heights do not cover is left level, and not refused.
  bool is_preview = false;
};

/// Who follows an import as it goes.
struct ImportListener {
  std::function<void(double share, std::string_view stage)> progress;
  /// `kind` is "osm", "heights" or "sidecar".
  std::function<void(std::string_view kind, const std::filesystem::path& file)> source;
};

struct Imported {
  /// It is named for its chief place, if it has any.
  Map map;
  GeoBounds bounds;
  std::vector<std::string> missing_tiles;
  /// What was missing from the sources, or had to be assumed, in sentences.
  std::vector<std::string> remarks;
};

/// Real ground as a map in metres. Its progress runs up to `share_before_writing`. Throws InputError.
Imported import_ground(const ImportWishes& wishes, const ImportListener& listener);
inline constexpr double share_before_writing = 0.88;

}  // namespace kriegsspiel
