#include "maps/ground/terrain.hpp"

#include "maps/ground/area_index.hpp"

namespace kriegsspiel {
namespace {

AreaKinds bits_of(const std::vector<AreaKind>& kinds) {
  AreaKinds bits = 0;
  for (const AreaKind kind : kinds) bits |= bit_of(kind);
  return bits;
}

}  // namespace

Terrain::Terrain(std::shared_ptr<const Map> map)
    : map_(std::move(map)), areas_(std::make_unique<AreaIndex>(*map_)) {}

Terrain::~Terrain() = default;

bool Terrain::is_in(Point point, AreaKind kind) const { return areas_->kinds_at(point, bit_of(kind)) != 0; }

Length Terrain::length_in(Point from, Point to, const std::vector<AreaKind>& kinds) const {
  double share = 0;
  for (const AreaIndex::Part& part : areas_->parts_of({from, to}, bits_of(kinds))) {
    if (part.kinds != 0) share += part.span.to - part.span.from;
  }
  return distance(from, to) * share;
}

Mask Terrain::mask_of(const std::vector<AreaKind>& kinds) const {
  constexpr int cells_along = 800;
  const AreaKinds bits = bits_of(kinds);
  Mask mask = square_cells<std::uint8_t>(map_->width, map_->height, cells_along);
  for (int row = 0; row < mask.rows; ++row) {
    for (int column = 0; column < mask.columns; ++column) {
      mask.at(column, row) = areas_->kinds_at(mask.centre(column, row), bits) != 0 ? 1 : 0;
    }
  }
  return mask;
}

}  // namespace kriegsspiel
