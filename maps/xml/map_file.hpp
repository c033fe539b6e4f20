#pragma once

#include <filesystem>
#include <string>

#include "maps/ground/map.hpp"
#include "maps/text/files.hpp"

namespace kriegsspiel {

/// Reads the map called `name`, with its heights and images. Throws InputError.
Map read_map(Files& files, const std::string& name, const Where& named_at = {});
Map read_map(const std::filesystem::path& file);

}  // namespace kriegsspiel
