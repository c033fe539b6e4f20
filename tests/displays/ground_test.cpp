#include <gtest/gtest.h>

#include "displays/drawing/ground/margins.hpp"
#include "displays/drawing/ground/plate.hpp"
#include "displays/drawing/map_painter.hpp"
#include "maps/scans/image_file.hpp"
#include "tests/displays/canvas.hpp"

namespace kriegsspiel::testing::ground_test {
namespace {

using namespace drawing;

constexpr PixelSize view{800, 500};

Canvas ground(const std::shared_ptr<const Map>& map, const Camera& camera, const Style& style = {},
              double scale = 1) {
  return {camera.size, [&](cairo_t* cr) { MapPainter().paint_ground(cr, map, camera, style); }, scale};
}

/// The plain with a cone on it: 100 m high at 1000,500, falling 1 m in 5 paces.
Map cone() {
  Map map = plain();
  map.heights = {200, 100, map.width, map.height, std::vector<float>(200 * 100)};
  for (int row = 0; row < 100; ++row) {
    for (int column = 0; column < 200; ++column) {
      const double from_top = distance(map.heights.centre(column, row), {1000, 500}).value;
      map.heights.at(column, row) = static_cast<float>(100 - from_top / 5);
    }
  }
  return map;
}

Polyline square(Point low, Point high) { return {low, {high.x, low.y}, high, {low.x, high.y}}; }

TEST(Camera, NorthIsUpAndEastIsRight) {
  const Camera camera{{1000, 500}, 0.5, view};
  const Pixel pixel = to_pixel({1200, 600}, camera);
  EXPECT_DOUBLE_EQ(pixel.x, 400 + 100);
  EXPECT_DOUBLE_EQ(pixel.y, 250 - 50);
  EXPECT_EQ(to_point(pixel, camera), (Point{1200, 600}));
}

TEST(Camera, ShowsTheWholeMapInAViewOfAnyShape) {
  for (const PixelSize size : {PixelSize{1920, 1080}, PixelSize{300, 900}, PixelSize{120, 60}}) {
    const Camera camera = camera_on(plain(), size);
    const Box shown = Box::spanning(to_pixel({0, 0}, camera), to_pixel({2000, 1000}, camera));
    EXPECT_TRUE(Box::of(size).grown(-1).contains(shown));
    EXPECT_GT(std::max(shown.width() / size.width, shown.height() / size.height), 0.8);
  }
}

TEST(Camera, ZoomsAboutThePointerAndWithinLimits) {
  const Camera whole = camera_on(plain(), view);
  const Pixel pointer{250, 180};
  const Camera closer = zoomed(whole, 2, pointer, plain());
  EXPECT_DOUBLE_EQ(closer.pixels_per_unit, 2 * whole.pixels_per_unit);
  EXPECT_LT(distance(to_point(pointer, closer), to_point(pointer, whole)).value, 1e-6);
  EXPECT_GT(zoomed(whole, 1e-9, pointer, plain()).pixels_per_unit, whole.pixels_per_unit / 2);
  EXPECT_LE(zoomed(whole, 1e9, pointer, plain()).pixels_per_unit, whole.pixels_per_unit * 100);
}

TEST(Camera, FollowsTheHandButKeepsTheMapInView) {
  const Camera camera{{1000, 500}, 0.5, view};
  EXPECT_EQ(panned(camera, 50, 20, plain()).centre, (Point{900, 540}));
  EXPECT_TRUE(plain().contains(panned(camera, 1e6, -1e6, plain()).centre));
}

TEST(Contours, OfAConeAreCircles) {
  const std::vector<Line> lines = Relief(cone().heights, 0.75).contours(40);
  ASSERT_EQ(lines.size(), 1U);
  const std::vector<Pixel> ring = lines.front().pixels(1);
  EXPECT_LT(length_of(ring.front() - ring.back()), 1e-9);
  for (const Pixel& pixel : ring) EXPECT_NEAR(length_of(pixel - on_plate({1000, 500}, 1)), (100 - 40) * 5, 1);
}

TEST(Contours, ThatLeaveTheMapRunFromEdgeToEdge) {
  // A circle of 700 paces is cut in two by the north and south edges.
  const std::vector<Line> lines = Relief(cone().heights, 0.75).contours(-40);
  ASSERT_EQ(lines.size(), 2U);
  for (const Line& line : lines) EXPECT_DOUBLE_EQ(line.bounds(1).height(), 1000);
}

TEST(Contours, ThinAsTheMapShrinksAndAreAbsentFromAPlain) {
  const Relief relief(cone().heights, 0.75);
  for (const double zoom : {0.05, 0.1, 0.3}) {
    const double pixels_apart = relief.contour_interval(zoom).value() * 5 * zoom;
    EXPECT_GT(pixels_apart, 8);
    EXPECT_LT(pixels_apart, 25);
  }
  HeightGrid level = cone().heights;
  std::ranges::fill(level.cells, 300.0F);
  EXPECT_FALSE(Relief(level, 0.75).contour_interval(1));
  EXPECT_FALSE(Relief({}, 0.75).contour_interval(1));
}

TEST(Shading, LightsHillsFromTheNorthWest) {
  const Raster shading = Relief(cone().heights, 0.75).shading({});
  const auto green_at = [&](double across, double down) {
    return rgb(shading.pixels[static_cast<int>(down * shading.rows) * shading.columns +
                              static_cast<int>(across * shading.columns)])
        .green;
  };
  EXPECT_GT(green_at(0.4, 0.3), Palette{}.paper.green);
  EXPECT_LT(green_at(0.6, 0.7), Palette{}.paper.green - 0.05);
}

TEST(Ground, LeavesAnIslandDryAndCoversOverlappingPonds) {
  Map map = plain();
  map.areas = {{"", AreaKind::water, square({210, 210}, {790, 790}), {square({410, 410}, {590, 590})}},
               {"", AreaKind::water, {{650, 650}, {650, 950}, {950, 950}, {950, 650}}}};
  const Camera camera = camera_on(map, view);
  const Canvas canvas = ground(shared(map), camera);
  EXPECT_LT(contrast(canvas.at(to_pixel({330, 330}, camera)), Palette{}.water), 0.01);
  EXPECT_LT(contrast(canvas.at(to_pixel({720, 720}, camera)), Palette{}.water), 0.01);
  EXPECT_LT(contrast(canvas.at(to_pixel({470, 470}, camera)), Palette{}.paper), 0.01);
}

TEST(Ground, HousesLineTheStreetInsideTheirVillage) {
  Map map = plain();
  map.areas = {{"", AreaKind::village, square({800, 400}, {1200, 600})}};
  map.roads = {{"", RoadClass::road, {{0, 500}, {2000, 500}}}};
  const Engraving engraving(shared(map));
  for (const double zoom : {0.1, 0.4, 2.0}) {
    const std::vector<House>& houses = engraving.houses(zoom);
    EXPECT_GT(houses.size(), 8U);
    for (const House& house : houses) {
      EXPECT_TRUE((Box{800, 400, 1200, 600}.contains(Pixel{house.at.x, house.at.y})));
      EXPECT_GT(std::abs(house.at.y - 500) * zoom, engraving.gauge(zoom).width(RoadClass::road) / 2);
      EXPECT_NEAR(std::sin(2 * house.angle), 0, 1e-9);
    }
  }
}

TEST(Ground, ABridgeLiesAlongItsRoadOrElseAcrossItsRiver) {
  Map map = plain();
  map.rivers = {{"", RiverKind::river, {{500, 0}, {500, 1000}}}};
  map.roads = {{"", RoadClass::highway, {{0, 0}, {1000, 1000}}}};
  map.crossings = {{.at = {500, 500}}, {.at = {500, 900}}};
  const Engraving engraving(shared(map));
  EXPECT_NEAR(engraving.crossings[0].angle, -std::numbers::pi / 4, 1e-9);
  EXPECT_NEAR(std::sin(engraving.crossings[1].angle), 0, 1e-9);
}

TEST(Ground, PathsGoFirstWhenTheyWouldBeATangle) {
  Map map = plain();
  for (int x = 50; x < 2000; x += 100)
    map.roads.push_back({"", RoadClass::path, {{1.0 * x, 0}, {1.0 * x, 1000}}});
  const auto engraving = Engraving::of(shared(map));
  EXPECT_EQ(Plate(engraving, 1, {}).least_road, RoadClass::path);
  EXPECT_EQ(Plate(engraving, 0.1, {}).least_road, RoadClass::track);
}

TEST(Names, NeverOverlapOrLeaveTheMap) {
  const auto engraving = Engraving::of(defile());
  for (const double zoom : {0.06, 0.13, 0.25, 0.6}) {
    const Plate plate(engraving, zoom, {.lettering = 1.3});
    EXPECT_GE(plate.names.names.size(), 2U);
    std::vector<Box> earlier;
    for (const Name& name : plate.names.names) {
      for (const Box& box : name.boxes) {
        EXPECT_TRUE(plate.bounds.contains(box)) << name.words;
        EXPECT_TRUE(std::ranges::none_of(earlier, [&](const Box& other) { return other.meets(box); }))
            << name.words;
      }
      earlier.insert(earlier.end(), name.boxes.begin(), name.boxes.end());
    }
  }
}

TEST(Names, OfSmallThingsGoAsTheMapShrinks) {
  const auto engraving = Engraving::of(defile());
  const auto shows = [&](double zoom, const std::string& words) {
    return std::ranges::count(Plate(engraving, zoom, {}).names.names, words, &Name::words) > 0;
  };
  for (const char* words : {"Westheim", "Old Mill", "Post Road", "Schwarze Laue", "Finstertann", "350"}) {
    EXPECT_TRUE(shows(0.25, words)) << words;
  }
  EXPECT_TRUE(shows(0.06, "Westheim"));
  EXPECT_FALSE(shows(0.06, "Old Mill"));
}

TEST(Text, IsDrawnToItsLastLetterHoweverLong) {
  const Text text(std::string(120, 'M'), {Face::serif, 6});
  const PixelSize size{static_cast<int>(text.width()), 10};
  const Canvas written(size, [&](cairo_t* cr) { text.paint(cr, {}, {rgb(0)}); });
  EXPECT_GT(
      written.differences(Canvas(size, [](cairo_t*) {}), Box{size.width - 4.0, 0, 1.0 * size.width, 10}), 0);
}

TEST(Text, TakesMarkupAndBrokenBytesAsLetters) {
  EXPECT_GT(Text("<b>x</b>", {}).width(), 4 * Text("x", {}).width());
  EXPECT_GT(Text("M\xfchle", {}).width(), Text("Mhle", {}).width());
}

TEST(ScaleBar, IsARoundLengthThatFits) {
  EXPECT_DOUBLE_EQ(scale_bar(0.25, 300).length.value, 1000);
  EXPECT_DOUBLE_EQ(scale_bar(0.1, 300).length.value, 2000);
  EXPECT_DOUBLE_EQ(scale_bar(400, 300).length.value, 0.5);
}

TEST(Ground, AfterPansZoomsAndOtherChartsIsAsFromScratch) {
  for (const double scale : {1.0, 1.5}) {
    MapPainter painter;
    Camera camera{{2700, 2300}, 0.4, {500, 300}};
    const auto frame = [&](const std::shared_ptr<const Map>& map, const Style& style) {
      return Canvas(camera.size, [&](cairo_t* cr) { painter.paint_ground(cr, map, camera, style); }, scale);
    };
    frame(shared(plain()), {});
    frame(defile(), {.high_contrast = true});
    for (const Pixel hand : {Pixel{0, 0}, Pixel{37.3, -11.8}, Pixel{-900, 400}, Pixel{850.5, -380}}) {
      camera = panned(camera, hand.x, hand.y, *defile());
      EXPECT_EQ(frame(defile(), {}).differences(ground(defile(), camera, {}, scale)), 0);
    }
    camera = zoomed(camera, 1.2, {}, *defile());
    EXPECT_EQ(frame(defile(), {}).differences(ground(defile(), camera, {}, scale)), 0);
  }
}

void expect_no_seams(const std::shared_ptr<const Map>& map, const Camera& camera) {
  const Pixel origin = to_pixel({}, camera);
  const Canvas tiled = ground(map, camera);
  // Cairo smooths a line differently where an image cuts it, so this one reaches beyond the view.
  constexpr int beyond = 16;
  const Canvas whole({view.width + 2 * beyond, view.height + 2 * beyond}, [&](cairo_t* cr) {
    cairo_translate(cr, origin.x + beyond, origin.y + beyond);
    Plate(Engraving::of(map), camera.pixels_per_unit, {}).paint(cr, Box::of(view).shifted(origin * -1));
  });
  double worst = 0;
  for (int y = 0; y < view.height; ++y) {
    for (int x = 0; x < view.width; ++x) {
      worst = std::max(
          worst, contrast(tiled.at({1.0 * x, 1.0 * y}), whole.at({1.0 * x + beyond, 1.0 * y + beyond})));
    }
  }
  EXPECT_LT(worst, 0.2) << map->name;
}

TEST(Ground, ShowsNoSeamsBetweenItsTiles) {
  expect_no_seams(defile(), {{2500, 2500}, 0.4, view});
  expect_no_seams(bundled("shenandoah"), {{60, 50}, 10, view});
  expect_no_seams(bundled("table"), {{25, 30}, 20, view});
}

TEST(Ground, IsDrawnInTheFinerPixelsOfADenseScreen) {
  const Camera camera{{2700, 2300}, 0.3, {200, 200}};
  const Canvas dense = ground(defile(), camera, {}, 2);
  // An enlarged image would repeat each pixel, or blur it.
  double sharpest = 0;
  for (int y = 0; y < 400; ++y) {
    for (int x = 0; x < 400; x += 2) {
      sharpest = std::max(sharpest, contrast(dense.at({1.0 * x, 1.0 * y}), dense.at({x + 1.0, 1.0 * y})));
    }
  }
  EXPECT_GT(sharpest, 0.6);
}

TEST(Ground, IsPreparedOnceForAllWhoDrawTheChart) {
  const auto chart = shared(plain());
  const auto first = Engraving::of(chart);
  EXPECT_EQ(Engraving::of(chart), first);
  EXPECT_NE(Engraving::of(shared(plain())), first);
}

TEST(Ground, OfATableIsGreen) {
  const Map table{.scale = {LengthUnit::inch}, .width = Length(72), .height = Length(48)};
  const Camera camera = camera_on(table, view);
  const Colour cloth = ground(shared(table), camera).at(to_pixel({33, 27}, camera));
  EXPECT_GT(cloth.green, std::max(cloth.red, cloth.blue));
}

TEST(Ground, OfATableHasAWoodenEdgeAndLighterHills) {
  const Camera camera = camera_on(*bundled("table"), view);
  const Canvas canvas = ground(bundled("table"), camera);
  const Colour edge = canvas.at(to_pixel({0, 27.5}, camera) - Pixel{8, 0});
  EXPECT_GT(edge.red, edge.green + 0.1);
  EXPECT_GT(canvas.at(to_pixel({33, 33.5}, camera)).red, canvas.at(to_pixel({3, 27}, camera)).red + 0.1);
}

TEST(Ground, OfACampaignHasHachuresAndNoHouses) {
  const Plate plate(Engraving::of(bundled("shenandoah")), 8.76, {.lettering = 1.3});
  EXPECT_TRUE(plate.houses.empty());
  for (const Place& place : plate.map.places) {
    if (place.kind > PlaceKind::village) continue;
    EXPECT_TRUE(std::ranges::any_of(plate.names.names, [&](const Name& name) {
      return capitals(name.words) == capitals(place.name);
    })) << place.name;
  }
  // Across the southern Massanutten the ink comes and goes from pixel to pixel, which no shading does.
  const Camera camera{{60, 36.5}, 30, {100, 100}};
  const Canvas canvas = ground(bundled("shenandoah"), camera);
  int strokes = 0;
  for (double y = 0; y < 99; ++y)
    strokes += contrast(canvas.at({85, y}), canvas.at({85, y + 1})) > 0.1 ? 1 : 0;
  EXPECT_GT(strokes, 15);
}

/// Red in its northern half and blue in its southern.
std::string flag(PixelSize size) {
  return Canvas(size,
                [&](cairo_t* cr) {
                  trace_box(cr, Box::of(size));
                  fill(cr, rgb(0x0000ff));
                  trace_box(cr, Box::of({size.width, size.height / 2}));
                  fill(cr, rgb(0xff0000));
                })
      .png();
}

Image laid(std::string bytes, Point south_west, Point north_east, bool alone) {
  return {std::make_shared<ImageFile>(std::move(bytes)),
          {south_west.x, north_east.y},
          north_east,
          south_west,
          alone,
          alone ? 0 : 0.35};
}

TEST(Scans, LieUprightUnderOrInPlaceOfTheDrawing) {
  Map map = plain();
  map.roads = {{"", RoadClass::highway, {{0, 720}, {2000, 720}}}};
  map.images = {laid(flag({40, 40}), {0, 0}, {1000, 1000}, true),
                laid(flag({40, 40}), {1000, 0}, {1800, 1000}, false)};
  const Camera camera = camera_on(map, view);
  const Canvas canvas = ground(shared(map), camera);
  const auto at = [&](Point point) { return canvas.at(to_pixel(point, camera)); };
  EXPECT_LT(contrast(at({330, 720}), rgb(0xff0000)), 0.01);
  EXPECT_LT(contrast(at({330, 230}), rgb(0x0000ff)), 0.01);
  EXPECT_LT(contrast(at({1330, 720}), palette_of({}, map).highway), 0.01);
  EXPECT_GT(at({1330, 230}).blue, at({1330, 230}).red + 0.3);
  EXPECT_LT(contrast(at({1930, 230}), Palette{}.paper), 0.01);
}

TEST(Scans, ThatAreVeryWideShowAtEveryZoom) {
  Map map = plain();
  map.images = {laid(flag({30000, 130}), {0, 0}, {2000, 1000}, true)};
  const auto chart = shared(map);
  for (const double zoom : {0.3, 20.0}) {
    EXPECT_LT(contrast(ground(chart, {{1930, 830}, zoom, {20, 20}}).at({10, 10}), rgb(0xff0000)), 0.01);
  }
}

TEST(Scans, OfAHundredMillionPixelsShowToTheirCornersAtEveryZoom) {
  Map map = plain();
  map.images = {laid(flag({9000, 12000}), {0, 0}, {750, 1000}, true)};
  const auto chart = shared(map);
  for (const double zoom : {0.3, 2.0, 20.0}) {
    const auto colour_at = [&](Point point) { return ground(chart, {point, zoom, {20, 20}}).at({10, 10}); };
    EXPECT_LT(contrast(colour_at({30, 970}), rgb(0xff0000)), 0.01) << zoom;
    EXPECT_LT(contrast(colour_at({720, 30}), rgb(0x0000ff)), 0.01) << zoom;
  }
}

TEST(Scans, ThatCannotBeReadSaySoAndLeaveTheDrawing) {
  Map map = plain();
  map.images = {laid("not an image", {0, 0}, {2000, 1000}, true)};
  const auto chart = shared(map);
  const Camera camera = camera_on(map, view);
  EXPECT_LT(contrast(ground(chart, camera).at(to_pixel({330, 230}, camera)), Palette{}.paper), 0.01);
  const Plate plate(Engraving::of(chart), camera.pixels_per_unit, {});
  ASSERT_EQ(plate.names.names.size(), 1U);
  EXPECT_TRUE(plate.names.names.front().words.starts_with("The scan"));
}

TEST(Shading, TintsJustTheCellsOfTheMask) {
  Mask mask{20, 10, Length(2000), Length(1000), std::vector<std::uint8_t>(200)};
  for (const int column : {14, 15, 16}) {
    for (const int row : {1, 2, 3}) mask.at(column, row) = 1;
  }
  const Camera camera = camera_on(plain(), view);
  const Canvas canvas(view,
                      [&](cairo_t* cr) { MapPainter().paint_shading(cr, mask, rgb(0x00ff00), camera); });
  EXPECT_LT(contrast(canvas.at(to_pixel({1550, 750}, camera)), rgb(0x00ff00)), 0.01);
  for (const Point clear : {Point{1550, 250}, Point{1330, 750}, Point{1550, 530}}) {
    EXPECT_EQ(contrast(canvas.at(to_pixel(clear, camera)), white), 0);
  }
}

}  // namespace
}  // namespace kriegsspiel::testing::ground_test
