#include <algorithm>
#include <cmath>
#include <stdexcept>

#include "maps/ground/height_file.hpp"
#include "tests/fuzz/readers.hpp"

namespace kriegsspiel::fuzzing {

void try_heights(std::string_view bytes) {
  const HeightGrid grid = is_pgm(bytes) ? read_pgm(bytes, "heights", {}) : read_esri_ascii(bytes, "heights");
  const auto known = [](float height) { return std::isfinite(height); };
  if (grid.cells.size() != grid.index(0, grid.rows) || !std::ranges::all_of(grid.cells, known))
    throw std::logic_error("a grid with holes was accepted");
}

}  // namespace kriegsspiel::fuzzing
