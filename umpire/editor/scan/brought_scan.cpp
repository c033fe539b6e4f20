#include "umpire/editor/scan/brought_scan.hpp"

#include <utility>

#include "maps/text/files.hpp"

namespace kriegsspiel::editor::scan {
namespace {

std::string as_jpeg(std::string_view bytes, const ShareDone& report) {
  const ImageHeader header = image_header(bytes);
  return encode_jpeg(header, 85, [&](const auto& add) {
    int rows = 0;
    const auto pass_on = [&](PixelRow row) {
      add(row);
      if (++rows % 64 == 0) report(1.0 * rows / header.rows);
    };
    decode_image(bytes, {[](const ImageHeader&) { return true; }, pass_on});
  });
}

}  // namespace

BroughtScan bring_scan(const std::filesystem::path& file, const ShareDone& report, std::size_t kept_up_to) {
  const auto between = [&](double from, double to) -> ShareDone {
    return [&report, from, to](double share) {
      if (report) report(from + (to - from) * share);
    };
  };
  BroughtScan scan;
  std::string bytes = read_file(file);
  const bool large = bytes.size() > kept_up_to;
  try {
    if (large) {
      std::string jpeg = as_jpeg(bytes, between(0, 0.7));
      scan.repacked = jpeg.size() < bytes.size();
      // Assigning might keep the larger buffer.
      if (scan.repacked) bytes.swap(jpeg);
    }
  } catch (const UnreadableImage& error) {
    throw InputError({file.string()}, error.what());
  }
  scan.file = std::make_shared<const ImageFile>(std::exchange(bytes, {}), file.string());
  scan.file->require_readable(between(large ? 0.7 : 0, 1));
  scan.name = file.stem().string() + extension_of(scan.file->header()->format);
  return scan;
}

}  // namespace kriegsspiel::editor::scan
