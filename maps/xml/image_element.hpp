#pragma once

#include <string>

#include "maps/ground/map.hpp"
#include "maps/text/files.hpp"
#include "maps/xml/reader.hpp"

namespace kriegsspiel {

/// Adds each `<image>` to a map whose size is known. Throws InputError.
void read_images(Reader& root, Files& files, const std::string& map_name, Map& map);

}  // namespace kriegsspiel
