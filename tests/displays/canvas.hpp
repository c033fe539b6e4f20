#pragma once

#include <functional>
#include <memory>
#include <string>

#include "displays/drawing/ink/pen.hpp"

namespace kriegsspiel::testing {

/// What a painting leaves on a white image.
class Canvas {
 public:
  Canvas(PixelSize size, const std::function<void(cairo_t*)>& paint, double device_scale = 1);

  /// In the image's own pixels.
  Colour at(Pixel pixel) const;
  /// How many of them differ from the other's, within the box if there is one.
  int differences(const Canvas& other, std::optional<drawing::Box> box = std::nullopt) const;
  std::string png() const;

 private:
  std::uint32_t bits(int x, int y) const;

  drawing::Surface image_;
  PixelSize size_;
};

/// The largest difference in red, green or blue.
double contrast(Colour a, Colour b);

std::shared_ptr<const Map> shared(Map map);
/// Flat and empty, 2,000 by 1,000 paces.
Map plain();
/// From the library, read once.
std::shared_ptr<const Map> bundled(const std::string& folder);
inline std::shared_ptr<const Map> defile() { return bundled("defile"); }

/// A half battalion facing north, in sight at turn 10.
KnownUnit battalion(const std::string& id, Point at);
Contact enemy(const std::string& label, Point at, Turn seen);
/// Blue's, at turn 10 of a game that began at 06:00, with nothing on it.
Picture picture_of(std::shared_ptr<const Map> chart);

}  // namespace kriegsspiel::testing
