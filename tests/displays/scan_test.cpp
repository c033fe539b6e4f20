#include <gmock/gmock.h>

#include <sstream>

#include "displays/drawing/ink/palette.hpp"
#include "displays/drawing/sheet.hpp"
#include "maps/ground/chart.hpp"
#include "maps/scans/image_file.hpp"
#include "tests/displays/canvas.hpp"
#include "tests/support/known_leak.hpp"
#include "tests/support/workspace.hpp"

namespace kriegsspiel::testing::scan_test {
namespace {

using namespace drawing;
using ::testing::HasSubstr;

/// 200 by 100 pixels of 5 paces, turned by the angle of a 3-4-5 triangle: red, then blue, then `far_right`.
Map with_turned_scan(std::uint32_t far_right) {
  const Canvas scan({200, 100}, [&](cairo_t* cr) {
    for (const auto& [left, colour] : {std::pair{0.0, 0xff0000U}, {100.0, 0x0000ffU}, {170.0, far_right}}) {
      trace_box(cr, {left, 0, 200, 100});
      fill(cr, rgb(colour));
    }
  });
  Map map = plain();
  map.images = {placed(std::make_shared<ImageFile>(scan.png()), {{400, 400}, {4, 3}, {3, -4}})};
  map.images[0].replaces_drawing = true;
  return map;
}

Map west_of_1000(const Map& map) {
  Mask known{20, 10, map.width, map.height, std::vector<std::uint8_t>(200)};
  for (std::size_t cell = 0; cell < known.cells.size(); ++cell) known.cells[cell] = cell % 20 < 10 ? 1 : 0;
  return chart_of(map, known);
}

Canvas painted(const Map& map, const Camera& camera) {
  return {camera.size, [&](cairo_t* cr) { MapPainter().paint_ground(cr, shared(map), camera, {}); }};
}

TEST(TurnedScan, CoversJustItsOwnGroundAndFadesIntoThePaper) {
  Map map = with_turned_scan(0x00ff00);
  const Camera camera = camera_on(map, {800, 500});
  const auto at = [&](Point point) { return painted(map, camera).at(to_pixel(point, camera)); };
  EXPECT_LT(contrast(at({750, 350}), rgb(0xff0000)), 0.01);
  EXPECT_LT(contrast(at({1290, 750}), rgb(0x00ff00)), 0.01);
  EXPECT_LT(contrast(at({530, 850}), Palette{}.paper), 0.01);
  map.images[0].fade = 0.5;
  for (const bool alone : {true, false}) {
    map.images[0].replaces_drawing = alone;
    EXPECT_LT(contrast(at({750, 350}), mixed(rgb(0xff0000), Palette{}.paper, 0.5)), 0.02) << alone;
  }
}

TEST(TurnedScan, ShowsNothingOfUnexploredGroundOnAScreenOrInAFile) {
  // Column 170 begins at x = 1080.
  const Map one = with_turned_scan(0x00ff00);
  const Map other = with_turned_scan(0x000000);
  for (const double zoom : {0.02, 0.1, 0.4, 2.0}) {
    const Camera camera{{1050, 880}, zoom, {300, 200}};
    EXPECT_EQ(painted(west_of_1000(one), camera).differences(painted(west_of_1000(other), camera)), 0)
        << zoom;
    EXPECT_GT(painted(one, camera).differences(painted(other, camera)), 0) << zoom;
  }
  EXPECT_LT(contrast(painted(west_of_1000(one), {{750, 350}, 1, {20, 20}}).at({10, 10}), rgb(0xff0000)),
            0.01);

  const Scratch scratch;
  const auto file = [&](const Map& map, const char* name) {
    write_sheet(picture_of(shared(map)), scratch / name);
    return contents(scratch / name);
  };
  for (const char* name : {"sheet.pdf", "sheet.svg"}) {
    EXPECT_TRUE(file(west_of_1000(one), name) == file(west_of_1000(other), name)) << name;
    EXPECT_FALSE(file(one, name) == file(other, name)) << name;
  }
  EXPECT_THAT(file(one, "sheet.svg"), HasSubstr("image/jpeg"));
  // A mask on the image itself would be measured in its pixels, and cut off all beyond the page's size.
  Map faded = one;
  faded.images[0].replaces_drawing = false;
  faded.images[0].fade = 0.5;
  // Cairo 1.16 loses 472 bytes for each group that is painted with alpha into an SVG.
  const KnownLeak cairos;
  std::istringstream lines(file(faded, "sheet.svg"));
  for (std::string line; std::getline(lines, line);)
    EXPECT_FALSE(line.starts_with("<use xlink:href=\"#image") && line.find(" mask=") != std::string::npos)
        << line;
}

}  // namespace
}  // namespace kriegsspiel::testing::scan_test
