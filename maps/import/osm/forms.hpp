#pragma once

#include <filesystem>
#include <functional>
#include <string>

#include "maps/import/advance.hpp"
#include "maps/import/osm/objects.hpp"

// The forms in which OpenStreetMap data are saved. All that reads throws InputError.

namespace kriegsspiel {

/// Whether the file, unpacked if need be, begins as PBF, XML or JSON does.
bool looks_like_osm(const std::filesystem::path& file);
void read_osm(const std::filesystem::path& file, OsmObjects& objects, const Advance& advance);

/// Gives the next piece of a file, and "" at its end.
using Pieces = std::function<std::string()>;

void read_osm_xml(const Pieces& next, const std::string& file, OsmObjects& objects);
void read_osm_json(const std::string& bytes, const std::string& file, OsmObjects& objects);

InputError unreadable_osm(const Where& where, const std::string& cause);

}  // namespace kriegsspiel
