#pragma once

#include <filesystem>
#include <memory>
#include <string>

#include "maps/scans/image_file.hpp"

namespace kriegsspiel::editor::scan {

/// A scan that has been read to its end, and is ready to be shown.
struct BroughtScan {
  /// For its copy beside the map.
  std::string name;
  std::shared_ptr<const ImageFile> file;
  bool repacked = false;
};

/// Every game file holds its scan, so a larger file than this is kept as a JPEG of the same pixels.
constexpr std::size_t largest_file_kept = 48'000'000;

/// Takes seconds. Throws InputError.
BroughtScan bring_scan(const std::filesystem::path& file, const ShareDone& report = {},
                       std::size_t kept_up_to = largest_file_kept);

}  // namespace kriegsspiel::editor::scan
