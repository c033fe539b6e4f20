#include "tests/displays/canvas.hpp"

#include <cstring>
#include <map>
#include <stdexcept>

#include "maps/xml/map_file.hpp"
#include "tests/support/workspace.hpp"

namespace kriegsspiel::testing {

using namespace drawing;

Canvas::Canvas(PixelSize size, const std::function<void(cairo_t*)>& paint, double device_scale)
    : size_{static_cast<int>(size.width * device_scale), static_cast<int>(size.height * device_scale)} {
  image_.reset(cairo_image_surface_create(CAIRO_FORMAT_RGB24, size_.width, size_.height));
  cairo_surface_set_device_scale(image_.get(), device_scale, device_scale);
  const Context cr(cairo_create(image_.get()));
  trace_box(cr.get(), Box::of(size));
  fill(cr.get(), white);
  paint(cr.get());
  if (cairo_status(cr.get()) != CAIRO_STATUS_SUCCESS) {
    throw std::runtime_error(cairo_status_to_string(cairo_status(cr.get())));
  }
  cairo_surface_flush(image_.get());
}

std::uint32_t Canvas::bits(int x, int y) const {
  if (x < 0 || y < 0 || x >= size_.width || y >= size_.height) throw std::out_of_range("off the canvas");
  std::uint32_t pixel = 0;
  std::memcpy(&pixel, cairo_image_surface_get_data(image_.get()) + (y * size_.width + x) * 4, 4);
  return pixel & 0xffffff;
}

Colour Canvas::at(Pixel pixel) const {
  return rgb(bits(static_cast<int>(pixel.x), static_cast<int>(pixel.y)));
}

int Canvas::differences(const Canvas& other, std::optional<Box> box) const {
  const Box part = box.value_or(Box::of(size_)).in_whole_pixels();
  int count = 0;
  for (int y = static_cast<int>(part.top); y < part.bottom; ++y) {
    for (int x = static_cast<int>(part.left); x < part.right; ++x) count += bits(x, y) != other.bits(x, y);
  }
  return count;
}

std::string Canvas::png() const {
  const Scratch scratch;
  cairo_surface_write_to_png(image_.get(), (scratch / "canvas.png").string().c_str());
  return contents(scratch / "canvas.png");
}

double contrast(Colour a, Colour b) {
  return std::max({std::abs(a.red - b.red), std::abs(a.green - b.green), std::abs(a.blue - b.blue)});
}

std::shared_ptr<const Map> shared(Map map) { return std::make_shared<const Map>(std::move(map)); }

Map plain() { return {.width = Length(2000), .height = Length(1000)}; }

std::shared_ptr<const Map> bundled(const std::string& folder) {
  static std::map<std::string, std::shared_ptr<const Map>> read;
  std::shared_ptr<const Map>& map = read[folder];
  if (!map) map = shared(read_map(source_folder() / "maps/library" / folder / "map.xml"));
  return map;
}

KnownUnit battalion(const std::string& id, Point at) {
  return {.id = UnitId(id),
          .name = id,
          .kind = "infantry",
          .symbol = {"infantry", Length(125), Length(30)},
          .at = at,
          .strength = 90,
          .as_of = {10}};
}

Contact enemy(const std::string& label, Point at, Turn seen) {
  return {.label = label,
          .kind = "infantry",
          .symbol = battalion("", at).symbol,
          .at = at,
          .seen = seen,
          .known = seen,
          .in_sight = seen == Turn{10},
          .noticed = seen};
}

Picture picture_of(std::shared_ptr<const Map> chart) {
  return {.seat = SeatId("blue"),
          .title = "Blue",
          .timetable = {ClockTime{6 * 3600}},
          .turn = {10},
          .new_after = {10},
          .chart = std::move(chart)};
}

}  // namespace kriegsspiel::testing
