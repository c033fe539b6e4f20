#pragma once

#include <filesystem>
#include <string>

#include "maps/text/files.hpp"

// A parcel is a scenario and all the files that it names, as one ZIP file to send to a colleague.
// `Files::on_disk` opens one as if it were the scenario.

namespace kriegsspiel {

inline constexpr const char* parcel_extension = ".kriegsspiel-scenario";

struct Parcel {
  /// The scenario's name among the contents, or the map's if there is no scenario.
  std::string first;
  /// No name is absolute or climbs out of the parcel, so they can be unpacked into a folder.
  Files::Contents contents;
};

/// Told by the content.
bool is_parcel(const std::filesystem::path& file);

/// Also reads a folder that somebody has zipped. Throws InputError.
Parcel read_parcel(const std::filesystem::path& file);

/// The names are relative to the first file's folder, as `Files` has them, and may climb out of it. Throws
/// InputError, and leaves nothing half written.
void write_parcel(const std::filesystem::path& file, const std::string& first,
                  const Files::Contents& contents);

}  // namespace kriegsspiel
