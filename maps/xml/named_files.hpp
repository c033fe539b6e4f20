#pragma once

#include <filesystem>
#include <string>
#include <string_view>

#include "maps/text/files.hpp"

// A stranger's file may name any file on this computer. So one on disk is let in only if it begins as what
// it is named for, and nothing is kept or quoted of one that does not. These throw InputError.

namespace kriegsspiel {

/// The bytes of the map called `name`.
const std::string& read_named_map(Files& files, const std::string& name, const Where& named_at);

/// Each reads the file that the map calls `written`, and gives its name among the files.
std::string read_named_heights(Files& files, const std::string& map_name, std::string_view written,
                               const Where& named_at);
/// Any photograph would pass for a scan, so it must also lie in the map's folder, or under it.
std::string read_named_image(Files& files, const std::string& map_name, std::string_view written,
                             const Where& named_at);

/// A scenario or a parcel.
Files open_named_scenario(const std::filesystem::path& file, const Where& named_at);

}  // namespace kriegsspiel
