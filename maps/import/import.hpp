#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "maps/import/bounds.hpp"

namespace kriegsspiel {

/// At least one file must be given.
struct ImportSources {
  std::optional<std::filesystem::path> osm;
  std::vector<std::filesystem::path> elevation;
  std::optional<GeoBounds> bounds;
};

struct Imported {
  /// It is named for its chief place, if it has any.
  Map map;
  /// What was missing from the sources, in sentences.
  std::vector<std::string> remarks;
};

/// Real ground as a map in metres. Throws InputError.
Imported import_ground(const ImportSources& sources);

}  // namespace kriegsspiel
