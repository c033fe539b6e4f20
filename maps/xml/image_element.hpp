#pragma once

#include <string>
#include <vector>

#include "maps/ground/map.hpp"
#include "maps/scans/placement.hpp"
#include "maps/text/files.hpp"
#include "maps/xml/reader.hpp"

namespace kriegsspiel {

/// Adds each `<image>`, and its credit, to a map whose size is known. Throws InputError.
void read_images(Reader& root, Files& files, const std::string& map_name, Map& map);

/// The `<control>` points of an `<image>`. Throws InputError.
std::vector<ControlPoint> read_control_points(Reader& image);

/// How far a scan is faded unless its element says otherwise.
constexpr double usual_fade(bool replaces_drawing) { return replaces_drawing ? 0 : 0.35; }

}  // namespace kriegsspiel
