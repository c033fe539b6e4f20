#include "maps/roads/router.hpp"
#include "maps/xml/map_file.hpp"
#include "tests/fuzz/readers.hpp"
#include "tests/support/workspace.hpp"

namespace kriegsspiel::fuzzing {

void try_map(std::string_view bytes) {
  static const std::string scan = testing::contents(testing::source_folder() / "tests/maps/images/plain.png");
  Files files = Files::in_memory("map.xml", {{"map.xml", std::string(bytes)},
                                             {"heights.pgm", "P5 2 2 255\nabcd"},
                                             {"heights.asc", "ncols 2\nnrows 2\n1 2\n3 40\n"},
                                             {"scan.png", scan}});
  const auto map = std::make_shared<const Map>(read_map(files, files.first()));
  const Router router(std::make_shared<const Terrain>(map));
  router.shortest_road({0, 0}, {map->width.value, map->height.value});
}

}  // namespace kriegsspiel::fuzzing
