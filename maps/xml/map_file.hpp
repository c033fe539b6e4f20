#pragma once

#include <filesystem>
#include <string>

#include "maps/ground/map.hpp"
#include "maps/text/files.hpp"

namespace kriegsspiel {

/// Reads the map called `name`, with its heights and images. Throws InputError.
Map read_map(Files& files, const std::string& name, const Where& named_at = {});
Map read_map(const std::filesystem::path& file);

/// The heights go beside the file as NAME.pgm, and so do the images. Throws InputError.
void write_map(const Map& map, const std::filesystem::path& file);

}  // namespace kriegsspiel
