#include "tests/gui/harness/shot.hpp"

#include <cairo.h>

#include <algorithm>
#include <cstdlib>
#include <stdexcept>
#include <string>

#include "tests/support/workspace.hpp"

namespace kriegsspiel::testing {
namespace {

Rgb to_rgb(std::uint32_t pixel) {
  return {static_cast<int>(pixel >> 16 & 255), static_cast<int>(pixel >> 8 & 255),
          static_cast<int>(pixel & 255)};
}

}  // namespace

bool alike(Rgb a, Rgb b, int tolerance) {
  return std::abs(a.red - b.red) <= tolerance && std::abs(a.green - b.green) <= tolerance &&
         std::abs(a.blue - b.blue) <= tolerance;
}

Rgb Shot::at(Spot spot) const { return to_rgb(pixels.at(static_cast<std::size_t>(spot.y) * width + spot.x)); }

Shot Shot::part(Rect rect) const {
  if (rect.x < 0 || rect.y < 0 || rect.x + rect.width > width || rect.y + rect.height > height) {
    throw std::out_of_range("the part reaches outside the shot");
  }
  Shot cut{rect.width, rect.height};
  for (int y = rect.y; y < rect.y + rect.height; ++y) {
    const auto row = pixels.begin() + static_cast<std::ptrdiff_t>(y) * width + rect.x;
    cut.pixels.insert(cut.pixels.end(), row, row + rect.width);
  }
  return cut;
}

Shot Shot::shrunk_to(int new_width, int new_height) const {
  Shot small{new_width, new_height};
  for (int row = 0; row < new_height; ++row) {
    for (int column = 0; column < new_width; ++column) {
      Rgb sum;
      int covered = 0;
      for (int y = row * height / new_height; y < (row + 1) * height / new_height; ++y) {
        for (int x = column * width / new_width; x < (column + 1) * width / new_width; ++x, ++covered) {
          const Rgb pixel = at({x, y});
          sum = {sum.red + pixel.red, sum.green + pixel.green, sum.blue + pixel.blue};
        }
      }
      small.pixels.push_back((sum.red / covered) << 16 | (sum.green / covered) << 8 | sum.blue / covered);
    }
  }
  return small;
}

int Shot::count(const std::function<bool(Rgb)>& wanted) const {
  return static_cast<int>(
      std::ranges::count_if(pixels, [&](std::uint32_t pixel) { return wanted(to_rgb(pixel)); }));
}

const Shot& Shot::keep(std::string_view name) const {
  const auto folder = build_folder() / "screenshots";
  std::filesystem::create_directories(folder);
  std::vector<std::uint32_t> copy = pixels;
  cairo_surface_t* surface = cairo_image_surface_create_for_data(
      reinterpret_cast<unsigned char*>(copy.data()), CAIRO_FORMAT_RGB24, width, height, width * 4);
  const auto file = folder / (std::string(name) + ".png");
  const cairo_status_t status = cairo_surface_write_to_png(surface, file.c_str());
  cairo_surface_destroy(surface);
  if (status != CAIRO_STATUS_SUCCESS) throw std::runtime_error("cannot write " + file.string());
  return *this;
}

int pixels_differing(const Shot& a, const Shot& b, int tolerance) {
  if (a.width != b.width || a.height != b.height) throw std::invalid_argument("the shots differ in size");
  int differing = 0;
  for (std::size_t index = 0; index < a.pixels.size(); ++index) {
    if (a.pixels[index] != b.pixels[index] &&
        !alike(to_rgb(a.pixels[index]), to_rgb(b.pixels[index]), tolerance)) {
      ++differing;
    }
  }
  return differing;
}

}  // namespace kriegsspiel::testing
