#include "displays/drawing/ground/tiles.hpp"

namespace kriegsspiel::drawing {
namespace {

/// In the device's pixels.
constexpr int tile_side = 256;
/// So many rings of tiles are kept round the view.
constexpr int spare = 1;

}  // namespace

Surface Tiles::painted(Index index) const {
  Surface image(cairo_image_surface_create(CAIRO_FORMAT_RGB24, tile_side, tile_side));
  const Context cr(cairo_create(image.get()));
  const Box square =
      Box{0, 0, tile_side, tile_side}.shifted(Pixel{1.0 * index.first, 1.0 * index.second} * tile_side);
  cairo_translate(cr.get(), -square.left, -square.top);
  cairo_scale(cr.get(), scale_, scale_);
  plate_.paint(cr.get(), square.scaled(1 / scale_));
  return image;
}

void Tiles::paint_missing(const std::vector<Index>& wanted) {
  std::vector<std::pair<Index, Surface*>> missing;
  for (const Index& index : wanted) {
    if (Surface& image = images_[index]; !image) missing.emplace_back(index, &image);
  }
  share_out(missing.size(), [&](std::size_t i) { *missing[i].second = painted(missing[i].first); }, 2);
}

void Tiles::paint(cairo_t* cr, Pixel origin, const Box& view) {
  const FreshPen pen(cr, view);
  const Box patch = view.shifted(origin * -1);
  const std::optional<double> scale = raster_scale(cr);
  if (!scale) {
    cairo_translate(cr, origin.x, origin.y);
    plate_.paint(cr, patch);
    return;
  }
  if (*scale != scale_) images_.clear();
  scale_ = *scale;

  const Box seen = patch.scaled(scale_).grown(1).scaled(1.0 / tile_side);
  std::vector<Index> wanted;
  for (int row = static_cast<int>(std::floor(seen.top)); row <= seen.bottom; ++row) {
    for (int column = static_cast<int>(std::floor(seen.left)); column <= seen.right; ++column) {
      wanted.emplace_back(column, row);
    }
  }
  std::erase_if(images_, [&](const auto& tile) {
    return !seen.grown(spare).contains(Pixel{tile.first.first + 0.5, tile.first.second + 0.5});
  });
  paint_missing(wanted);
  const DevicePixels device(cr, origin);
  for (const Index& index : wanted)
    device.copy(images_[index].get(), index.first * tile_side, index.second * tile_side);
}

}  // namespace kriegsspiel::drawing
