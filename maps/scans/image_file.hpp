#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "maps/ground/map.hpp"
#include "maps/scans/placement.hpp"
#include "maps/scans/pyramid.hpp"
#include "maps/text/input_error.hpp"

namespace kriegsspiel {

/// A scan's file. All in the process that have the same bytes share one copy of them, and one pyramid, which
/// is built when it is first needed. Any thread may use it.
class ImageFile {
 public:
  /// Reads only the header, and never throws. `named_at` and `name` are for `require_readable`.
  explicit ImageFile(std::string_view bytes, std::string name = "the scan", Where named_at = {});

  /// Empty in the chart of partly explored ground.
  std::string_view bytes() const;
  /// Nothing if even the header cannot be read.
  const std::optional<ImageHeader>& header() const;
  /// The bottom right corner. One pixel, if there is no header.
  ScanPoint size() const;

  /// These decode the whole file, unless that has been done.
  bool is_readable(const ShareDone& report = {}) const;
  /// Throws InputError with the cause.
  void require_readable(const ShareDone& report = {}) const;

  /// As the pyramid's, of a file that is readable. Unexplored ground is transparent.
  int levels() const;
  PixelWindow whole(int level) const;
  bool is_opaque() const;
  std::vector<std::uint32_t> pixels(int level, const PixelWindow& window) const;

  friend Image known_part(const Image& image, const Mask& known);

 private:
  struct Contents;
  struct Veil;

  std::shared_ptr<Contents> contents_;
  std::shared_ptr<const Veil> veil_;
  std::string name_;
  Where named_at_;
};

/// Gives out no pixel that owes anything to ground outside the known cells.
Image known_part(const Image& image, const Mask& known);

/// Of the upright picture.
ScanPlacement placement_of(const Image& image);
/// Of the pixels as they are stored, and as `ImageFile::pixels` gives them.
ScanPlacement stored_placement_of(const Image& image);
Image placed(std::shared_ptr<const ImageFile> file, const ScanPlacement& placement);

/// Throws InputError for the first scan that is damaged, too large or no image. Reading a map does not, since
/// that would cost seconds, and a saved game must open whatever it holds.
void require_readable_scans(const Map& map);

}  // namespace kriegsspiel
