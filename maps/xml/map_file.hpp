#pragma once

#include <filesystem>
#include <string>

#include "maps/ground/map.hpp"
#include "maps/text/files.hpp"

namespace kriegsspiel {

/// The costly parts of a map, for one who reads it again and again, and drops each part when its sources
/// change. A reading takes those that are here on trust, and fills in the others.
struct KeptGround {
  std::optional<HeightGrid> without_hills;
  std::optional<HeightGrid> heights;
  std::optional<std::vector<Image>> images;
};

/// Reads the map called `name`, with its heights and images. Throws InputError.
Map read_map(Files& files, const std::string& name, const Where& named_at = {}, KeptGround* kept = nullptr);
Map read_map(const std::filesystem::path& file);

/// The heights go beside the file as NAME.pgm, and so do the images. Throws InputError.
void write_map(const Map& map, const std::filesystem::path& file);

}  // namespace kriegsspiel
