#include <fmt/core.h>
#include <gtest/gtest.h>

#include <sstream>

#include "displays/drawing/ink/text.hpp"
#include "displays/drawing/sheet.hpp"
#include "maps/scans/image_file.hpp"
#include "maps/xml/map_file.hpp"
#include "tests/gui/editor_driver.hpp"
#include "umpire/game/survey.hpp"

namespace kriegsspiel::testing::editor_scan_test {
namespace {

using Spots = std::vector<ScanPoint>;

/// A scan, and what a teacher sees on it.
struct Survey {
  /// Begins the names of the screenshots.
  std::string name;
  std::filesystem::path file;
  ScanPoint size;
  Spots ends;
  std::string distance;
  double metres = 0;
  std::vector<Spots> roads;
  Spots wood;
  Spots ridge;
  /// On either side of the ridge.
  Spots commanders;
};

const std::filesystem::path orla = source_folder() / "maps/library/stale-report/map.xml";
constexpr Camera on_the_orla{{4000, 2560}, 0.25, {2120, 1500}};

Spots on_the_old_map(const Polyline& points) {
  Spots spots;
  for (const Point point : points)
    spots.push_back({to_pixel(point, on_the_orla).x, to_pixel(point, on_the_orla).y});
  return spots;
}

/// A bundled map in brown ink on yellowed paper, with a scale bar.
std::string old_map() {
  using namespace drawing;
  const auto [columns, rows] = on_the_orla.size;
  const Surface surface(cairo_image_surface_create(CAIRO_FORMAT_RGB24, columns, rows));
  const Context cr(cairo_create(surface.get()));
  MapPainter().paint_ground(cr.get(), std::make_shared<const Map>(read_map(orla)), on_the_orla,
                            {.lettering = 1.7});
  for (const double paces : {0, 1000, 2000, 3000}) {
    const Pixel at = to_pixel({paces, -170}, on_the_orla);
    if (paces > 0) trace_box(cr.get(), {at.x - 250, at.y - 4, at.x, at.y + 4});
    paces == 2000 ? stroke(cr.get(), rgb(0), 1.5) : fill(cr.get(), rgb(0));
    Text(fmt::format("{}{}", paces, paces == 3000 ? " paces" : ""), {Face::serif, 26})
        .paint_centred(cr.get(), at + Pixel{0, 28}, {rgb(0)});
  }
  cairo_surface_flush(surface.get());
  auto* pixels = reinterpret_cast<std::uint32_t*>(cairo_image_surface_get_data(surface.get()));
  return encode_jpeg(
      {.columns = columns, .rows = rows}, 90, [&, width = columns, height = rows](const auto& add) {
        for (int row = 0; row < height; ++row, pixels += width) {
          for (int i = 0; i < width; ++i) {
            const std::uint32_t light = (pixels[i] >> 8 & 255) * (pixels[i] >> 8 & 255) / 255;
            pixels[i] = 0xff382008 + (light * 199 / 255 << 16 | light * 210 / 255 << 8 | light * 180 / 255);
          }
          add(PixelRow(pixels, width));
        }
      });
}

double apart(ScanPoint a, ScanPoint b) { return std::hypot(a.column - b.column, a.row - b.row); }

double correlation(const std::vector<std::pair<double, double>>& pairs) {
  double n = 0, x = 0, y = 0, xx = 0, yy = 0, xy = 0;
  for (const auto& [a, b] : pairs) n += 1, x += a, y += b, xx += a * a, yy += b * b, xy += a * b;
  return (n * xy - x * y) / std::sqrt((n * xx - x * x) * (n * yy - y * y));
}

class EditorWithAScan : public ::testing::Test {
 protected:
  void keep_shot(const std::string& name) { room.steady_shot(screen).keep(name); }
  void use_small_laptop() {
    room.shrink_laptop();
    screen = small_laptop;
  }
  void return_to_editor() {
    room.focus(room.wait_for_window("Umpire – Survey"));
    teacher.settle();
  }
  Map drafted_map() { return *Game::start(teacher.draft_file(), 1, std::nullopt).pictures().at(0).chart; }

  /// Where one of a dialog's pictures now shows that point.
  Spot spot_on(const std::string& board, Point point) {
    const Control camera = teacher.wait_for(board + "-camera");
    Point centre;
    double zoom = 0;
    std::istringstream(camera.text) >> centre.x >> centre.y >> zoom;
    return {
        camera.area.x + static_cast<int>(std::lround(camera.area.width / 2.0 + (point.x - centre.x) * zoom)),
        camera.area.y +
            static_cast<int>(std::lround(camera.area.height / 2.0 - (point.y - centre.y) * zoom))};
  }
  /// Zooms in first, as one does to be exact.
  void click_on(const std::string& board, Point point) {
    room.click(teacher.wait_for(board + "-whole").area.centre());
    room.wait_until_idle();
    room.move_pointer(spot_on(board, point));
    room.xdotool({"click", "--repeat", "8", "--delay", "10", "4"});
    room.wait_until_idle();
    room.click(spot_on(board, point));
    room.wait_until_idle();
  }
  void click_scan(ScanPoint spot, ScanPoint size) { click_on("scan", {spot.column, size.row - spot.row}); }

  void scale(const Survey& survey, const std::string& distance) {
    room.focus(room.wait_for_window("Umpire – Scale the scan"));
    for (const ScanPoint end : survey.ends) click_scan(end, survey.size);
    EXPECT_FALSE(teacher.wait_for("scale-accept").enabled);
    teacher.type(distance);
    teacher.click("scan-whole");
    keep_shot(survey.name + "-scale");
    teacher.click("scale-accept");
    return_to_editor();
  }

  /// The whole scan, in the editor's view.
  void find_the_scan() {
    const Map map = drafted_map();
    const Camera camera = [&] {
      const Control control = teacher.wait_for("camera");
      Camera view{.size = {control.area.width, control.area.height}};
      std::istringstream(control.text) >> view.centre.x >> view.centre.y >> view.pixels_per_unit;
      return view;
    }();
    const Rect area = teacher.wait_for("camera").area;
    shown =
        drawing::Box::spanning(to_pixel({}, camera), to_pixel({map.width.value, map.height.value}, camera))
            .shifted({1.0 * area.x, 1.0 * area.y});
  }
  Spot spot_of(ScanPoint spot, const Survey& survey) const {
    return {static_cast<int>(std::lround(shown.left + spot.column / survey.size.column * shown.width())),
            static_cast<int>(std::lround(shown.top + spot.row / survey.size.row * shown.height()))};
  }
  /// Gives the length of the line through the screen's pixels that were clicked, in the scan's pixels.
  double trace(const Spots& line, const Survey& survey) {
    double length = 0;
    std::optional<Spot> last;
    for (const ScanPoint point : line) {
      const Spot spot = spot_of(point, survey);
      room.click(spot);
      room.wait_until_idle();
      if (last) length += std::hypot(spot.x - last->x, spot.y - last->y);
      last = spot;
    }
    teacher.press("Return");
    teacher.settle();
    return length * survey.size.row / shown.height();
  }

  /// Whether light and dark lie on the projector as they do in the file.
  void expect_on_projector(const Survey& survey, Rect projector, const Map& map) {
    const Camera camera = camera_on(map, map_area({projector.width, projector.height}));
    const Pixel corner = to_pixel({0, map.height.value}, camera);
    const Pyramid scan(contents(survey.file));
    const int columns = static_cast<int>(survey.size.column) / 64;
    const int rows = static_cast<int>(survey.size.row) / 64;
    const double cell = 64 * map.width.value * camera.pixels_per_unit / survey.size.column;
    const Shot seen = room.steady_shot(projector)
                          .part({static_cast<int>(corner.x), static_cast<int>(corner.y),
                                 static_cast<int>(columns * cell), static_cast<int>(rows * cell)})
                          .shrunk_to(columns, rows);
    const std::vector<std::uint32_t> stored = scan.pixels(6, {0, 0, columns, rows});
    std::vector<std::pair<double, double>> pairs;
    for (std::size_t i = 0; i < stored.size(); ++i)
      pairs.emplace_back(stored[i] >> 8 & 255, seen.pixels[i] >> 8 & 255);
    EXPECT_GT(correlation(pairs), 0.75);
  }

  void scale_trace_and_play(const Survey& survey, bool with_a_slip);

  Classroom room;
  EditorDriver teacher{room};
  Rect screen = laptop;
  drawing::Box shown;
};

/// `with_a_slip`, the distance is first given wrongly, and mended after the tracing.
void EditorWithAScan::scale_trace_and_play(const Survey& survey, bool with_a_slip) {
  teacher.start();
  teacher.begin_scenario("Survey", "scanned");
  teacher.choose_file("Choose a scanned map", survey.file);
  scale(survey, with_a_slip ? "2000 paces" : survey.distance);
  teacher.fill("scan-credit", "Smith & Son's survey, 1824");
  teacher.settle();
  find_the_scan();

  teacher.go_to("forces");
  const Map untraced = drafted_map();
  for (const int i : {0, 1}) {
    teacher.drag(teacher.spot_of({untraced.width.value * (i == 0 ? 0.15 : 0.85), untraced.height.value / 2}),
                 spot_of(survey.commanders[i], survey));
    teacher.settle();
  }
  teacher.go_to("ground");
  teacher.click("tool/Road");
  std::vector<double> clicked;
  for (const Spots& road : survey.roads) clicked.push_back(trace(road, survey));
  teacher.click("tool/Area");
  trace(survey.wood, survey);
  const Game without_ridge = Game::start(teacher.draft_file(), 1, std::nullopt);
  EXPECT_TRUE(can_see(without_ridge, UnitId("blue-hq"), UnitId("red-hq")).sees);
  EXPECT_EQ(without_ridge.picture(SeatId("blue")).contacts.size(), 1U);
  teacher.click("tool/Ridge");
  teacher.fill("draw-height", "25");
  teacher.press("Return");
  trace(survey.ridge, survey);
  keep_shot(survey.name + "-traced");
  teacher.go_to("scan");
  if (with_a_slip) {
    teacher.click("scan-scale");
    scale(survey, survey.distance);
  }
  keep_shot(survey.name + "-stage");

  teacher.play_on_projectors("Blue", "Red");
  const Game game = teacher.game();
  const Picture blue = game.picture(SeatId("blue"));
  const Map& map = *blue.chart;
  const double metres_a_pixel = survey.metres / apart(survey.ends[0], survey.ends[1]);
  const double unit = metres_per_unit(map.scale);
  const auto on_ground = [&](ScanPoint spot) {
    return Point{spot.column * metres_a_pixel / unit, (survey.size.row - spot.row) * metres_a_pixel / unit};
  };
  EXPECT_NEAR(map.height.value * unit, survey.size.row * metres_a_pixel, map.height.value * unit * 0.002);
  ASSERT_EQ(map.roads.size(), 2U);
  for (std::size_t i = 0; i < 2; ++i) {
    double metres = 0;
    for (std::size_t k = 1; k < map.roads[i].points.size(); ++k)
      metres += distance(map.roads[i].points[k - 1], map.roads[i].points[k]).value * unit;
    EXPECT_NEAR(metres, clicked[i] * metres_a_pixel, metres * 0.005) << i;
  }
  ASSERT_EQ(map.areas.size(), 1U);
  EXPECT_EQ(map.areas[0].kind, AreaKind::wood);
  EXPECT_LT(distance(map.areas[0].outline[0], on_ground(survey.wood[0])).value * unit, 20);
  for (const ScanPoint crest : survey.ridge)
    EXPECT_NEAR(height_at(map.heights, on_ground(crest)).value, 25, 1);
  for (const ScanPoint level : survey.commanders)
    EXPECT_EQ(height_at(map.heights, on_ground(level)).value, 0);
  EXPECT_LT(distance(teacher.unit("red-hq").at, on_ground(survey.commanders[1])).value * unit, 30);
  EXPECT_EQ(map.credit, "Smith & Son's survey, 1824");

  EXPECT_FALSE(can_see(game, UnitId("blue-hq"), UnitId("red-hq")).sees);
  EXPECT_TRUE(blue.contacts.empty());
  room.steady_shot(first_projector).keep(survey.name + "-blue");
  for (const Rect projector : {first_projector, second_projector})
    expect_on_projector(survey, projector, map);
}

// Lincoln Square, the Peach Orchard's crossroads, and the monuments of Pennsylvania and Virginia.
const Spots landmarks{{1051, 628}, {366, 2010}, {904, 1721}, {354, 1415}};
constexpr ScanPoint gettysburg_size{1500, 2500};

TEST_F(EditorWithAScan, OfGettysburgScalesTracesAndPlays) {
  const auto file = real_data("gettysburg/cope-park-commission-map.jpg");
  if (!file) GTEST_SKIP() << no_real_data;
  // The scan has no scale bar.
  scale_trace_and_play(
      {.name = "gettysburg",
       .file = *file,
       .size = gettysburg_size,
       .ends = {landmarks[0], landmarks[1]},
       .distance = "3,990 yards",
       .metres = 3990 * 0.9144,
       .roads = {{{979, 1071}, {839, 1330}, {764, 1468}, {598, 1679}, {446, 1871}, {366, 2010}},
                 {{979, 1071}, {1009, 1295}, {1054, 1571}, {1093, 1920}}},
       .wood = {{348, 1429}, {420, 1461}, {295, 1621}, {250, 1589}},
       .ridge = {{902, 1321}, {884, 1518}, {920, 1786}},
       .commanders = {{620, 1480}, {1150, 1500}}},
      false);
}

TEST_F(EditorWithAScan, ThatWasScaledWronglyIsMendedAfterTracing) {
  use_small_laptop();
  scale_trace_and_play(
      {.name = "scan",
       .file = room.scratch().write("Orla 1824.jpg", old_map()),
       .size = {2120, 1500},
       .ends = on_the_old_map({{0, -170}, {3000, -170}}),
       .distance = "3000 paces",
       .metres = 2250,
       .roads = {on_the_old_map({{1300, 4400},
                                 {2700, 4200},
                                 {3450, 4620},
                                 {4000, 4760},
                                 {5200, 4560},
                                 {6000, 3500},
                                 {7400, 3900}}),
                 on_the_old_map(
                     {{6000, 3500}, {5350, 1950}, {4400, 1200}, {3600, 1100}, {2700, 1200}, {1250, 950}})},
       .wood = on_the_old_map({{3620, 3780}, {3330, 3100}, {3500, 2550}, {3900, 2650}, {4080, 3200}}),
       .ridge = on_the_old_map({{4440, 3700}, {4440, 3000}, {4300, 1900}}),
       .commanders = on_the_old_map({{3600, 2200}, {5300, 2600}})},
      true);
}

TEST_F(EditorWithAScan, PlacesItByPairsOfClicksWhichCanBeMended) {
  use_small_laptop();
  Map ground = read_map(orla);
  ground = {.name = "Survey",
            .scale = ground.scale,
            .width = ground.width,
            .height = ground.height,
            .heights = ground.heights,
            .rivers = ground.rivers};
  write_map(ground, room.scratch() / "ground.xml");
  teacher.edit(room.scratch() / "ground.xml");
  return_to_editor();
  teacher.go_to("scan");
  teacher.click("scan-add");
  teacher.choose_file("Choose a scanned map", room.scratch().write("cut.jpg", old_map().substr(0, 50000)));
  room.focus(room.wait_for_window("This scan cannot be used"));
  keep_shot("scan-refused");
  teacher.press("Return");
  teacher.choose_file("Choose a scanned map", room.scratch().write("Orla 1824.jpg", old_map()));
  return_to_editor();
  teacher.click("scan-match");
  room.focus(room.wait_for_window("Umpire – Place the scan"));

  // Two summits and a ford, then a fourth point that is 400 paces out, and a fifth that is one too many.
  const Polyline spots{{240, 2120}, {7520, 2080}, {2700, 4200}, {4320, 2240}, {2700, 1200}};
  for (const Point spot : spots) {
    click_scan(on_the_old_map({spot})[0], {2120, 1500});
    click_on("ground", spot == spots[3] ? Point{spot.x + 400, spot.y} : spot);
  }
  teacher.press("Delete");
  for (const char* whole : {"scan-whole", "ground-whole"}) teacher.click(whole);
  keep_shot("scan-match");
  const auto corner_error = [&] {
    return distance(drafted_map().images.at(0).top_left, to_point({0, 0}, on_the_orla)).value;
  };
  EXPECT_GT(corner_error(), 50);
  EXPECT_FALSE(teacher.find("match-points/5"));
  teacher.click("match-done");
  return_to_editor();

  teacher.press("ctrl+m");
  room.focus(room.wait_for_window("Umpire – Place the scan"));
  teacher.drag(spot_on("ground", {spots[3].x + 400, spots[3].y}), spot_on("ground", spots[3]));
  teacher.click("match-done");
  return_to_editor();
  EXPECT_LT(corner_error(), 15);
  teacher.press("ctrl+z");
  teacher.settle();
  EXPECT_GT(corner_error(), 50);

  teacher.click("scan-alone");
  teacher.press("ctrl+bracketleft");
  teacher.settle();
  EXPECT_TRUE(drafted_map().images.at(0).replaces_drawing);
  EXPECT_EQ(drafted_map().images.at(0).fade, 0.35);
  teacher.click("scan-remove");
  teacher.settle();
  EXPECT_TRUE(drafted_map().images.empty());
}

TEST_F(EditorWithAScan, OfGettysburgLiesOverItsHeightsByTypedPositions) {
  const auto file = real_data("gettysburg/cope-park-commission-map.jpg");
  if (!file) GTEST_SKIP() << no_real_data;
  teacher.start();
  teacher.begin_scenario("Survey", "scanned");
  teacher.choose_file("Choose a scanned map", *file);
  teacher.click("scale-import");
  teacher.click("import-add-files");
  teacher.choose_file("OpenStreetMap data and heights", real_data("gettysburg/elevation-3857.tif").value());
  room.wait_until("the preview", [&] { return !teacher.find("import-progress"); });
  teacher.click("import-finish");
  return_to_editor();
  teacher.click("scan-match");
  room.focus(room.wait_for_window("Umpire – Place the scan"));
  const std::vector<std::string> positions{"39.83093, -77.23110", "39 48 5.4 N 77 15 0.4 W",
                                           "39.80764, -77.23524", "39.81421, -77.25029"};
  for (std::size_t i = 0; i < landmarks.size(); ++i) {
    click_scan(landmarks[i], gettysburg_size);
    teacher.type(positions[i]);
    teacher.press("Return");
  }
  teacher.click("scan-whole");
  keep_shot("gettysburg-match");
  teacher.click("match-done");
  return_to_editor();
  teacher.click("scan-crop");
  teacher.settle();
  keep_shot("gettysburg-placed");

  // No control point: the scan's Cemetery Hill is higher than its town square, and the town than Rock Creek.
  const Map map = drafted_map();
  EXPECT_NEAR(map.width.value, 1500 * 3990 * 0.9144 / apart(landmarks[0], landmarks[1]), 80);
  const ScanPlacement placement = placement_of(map.images.at(0));
  const auto height = [&](ScanPoint spot) { return height_at(map.heights, to_point(spot, placement)).value; };
  EXPECT_GT(height({1075, 1130}), height(landmarks[0]) + 15);
  EXPECT_GT(height(landmarks[0]), height({1420, 330}) + 8);
  EXPECT_NEAR(placement.pixel().value, 3990 * 0.9144 / apart(landmarks[0], landmarks[1]), 0.05);
}

}  // namespace
}  // namespace kriegsspiel::testing::editor_scan_test
