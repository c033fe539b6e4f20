#include <gmock/gmock.h>

#include <sstream>

#include "tests/gui/editor_driver.hpp"
#include "tests/import/invented_town.hpp"
#include "umpire/referee/situation.hpp"

namespace kriegsspiel::testing::editor_import_test {
namespace {

using ::testing::HasSubstr;
using ::testing::StartsWith;

class ImportWindowOnALaptop : public ::testing::Test {
 protected:
  void open() {
    room.emplace().shrink_laptop();
    create_directory(room->scratch() / "temporary");
    teacher.emplace(*room).start({}, {"TMPDIR=" + (room->scratch() / "temporary").string()});
    teacher->click("import");
    focus();
  }

  void focus() { room->focus(room->wait_for_window("Umpire – Import real ground")); }

  void add_file(const std::filesystem::path& file) {
    teacher->click("import-add-files");
    teacher->choose_file("OpenStreetMap data and heights", file);
    focus();
    wait_for_preview();
  }

  void wait_for_preview() {
    room->wait_until("the preview", [&] { return !teacher->find("import-progress"); });
    room->wait_until_idle();
  }

  /// Returns the ground that a pixel covers.
  double crop(Point from, Point to) {
    const Control camera = teacher->wait_for("import-camera");
    Point centre;
    double zoom = 0;
    std::istringstream(camera.text) >> centre.x >> centre.y >> zoom;
    const auto spot = [&](Point at) {
      return Spot{camera.area.centre().x + static_cast<int>(std::lround((at.x - centre.x) * zoom)),
                  camera.area.centre().y - static_cast<int>(std::lround((at.y - centre.y) * zoom))};
    };
    teacher->drag(spot(from), spot(to));
    return 1 / zoom;
  }

  void give_period_look() {
    teacher->click("import-no-motorways");
    teacher->click("import-no-sprawl");
    wait_for_preview();
  }

  void finish() {
    teacher->click("import-finish");
    room->focus(room->wait_for_window("Umpire – Around"));
    teacher->settle();
  }

  void keep_shot(const std::string& name) { room->steady_shot(small_laptop).keep(name); }

  bool left_files_behind() {
    const std::filesystem::directory_iterator files(room->scratch() / "temporary");
    return std::ranges::any_of(files, [](const auto& file) {
      return file.path().filename().string().starts_with("kriegsspiel-import");
    });
  }

  std::optional<Classroom> room;
  std::optional<EditorDriver> teacher;
};

TEST_F(ImportWindowOnALaptop, SaysWhatToDownloadRefusesAStrayFileAndCanBeCancelled) {
  open();
  teacher->fill("import-place", "geo:48.5,-20.5");
  // Three kilometres are 0.0406° east and 0.0270° north here.
  EXPECT_THAT(teacher->text("import-address/OpenStreetMap"), StartsWith("https://overpass-api.de/"));
  std::string address = teacher->text("import-address/OpenStreetMap");
  std::erase(address, ' ');
  EXPECT_THAT(address, HasSubstr("bbox=-20.5406,48.473,-20.4594,48.527"));
  EXPECT_TRUE(teacher->find("import-open/N48W021"));
  EXPECT_FALSE(teacher->wait_for("import-finish").enabled);
  keep_shot("import-downloads");

  add_file(room->scratch().write("R&D notes.txt", "Buy chalk."));
  EXPECT_THAT(teacher->text("import-message"), StartsWith("R&&D notes.txt: is not OpenStreetMap data"));
  keep_shot("import-refusal");
  teacher->click("import-remove/R&D notes.txt");
  add_file(room->scratch().write("map", streets_of_aldenbruck()));
  EXPECT_EQ(teacher->text("import-file/map"), "OpenStreetMap data");
  EXPECT_FALSE(teacher->find("import-open/OpenStreetMap"));
  EXPECT_TRUE(teacher->find("import-open/N48W021"));
  add_file(room->scratch().write("hills.asc", heights_of_aldenbruck()));
  EXPECT_EQ(teacher->text("import-file/hills.asc"), "Heights");
  EXPECT_FALSE(teacher->find("import-open/N48W021"));
  keep_shot("import-preview");

  crop({5500, 5500}, {1000, 1500});
  EXPECT_THAT(teacher->text("import-size"), StartsWith("4.5 × 4.0 km"));
  crop({1000, 3000}, {300, 3100});
  give_period_look();
  EXPECT_THAT(teacher->text("import-size"), StartsWith("5.2 × 4.0 km"));
  keep_shot("import-period");

  room->xdotool({"key", "ctrl+Return", "Escape"});
  teacher->wait_for_text("import-message", "Cancelled");
  EXPECT_FALSE(left_files_behind());
  finish();
  EXPECT_FALSE(left_files_behind());
  keep_shot("import-editor");
  const std::string map = contents(teacher->draft_file().parent_path() / "map.xml");
  EXPECT_THAT(map, HasSubstr("Ostfeld"));
  EXPECT_EQ(map.find("Weiler"), std::string::npos);
}

/// Where a position lies on a map, by a surveyor's sums from its middle.
Point surveyed(GeoPoint geo, const Map& map) {
  const GeoPoint middle = map.georeference.value().origin;
  return {map.width.value / 2 + (geo.longitude - middle.longitude) * metres_a_degree_east(geo.latitude),
          map.height.value / 2 + (geo.latitude - middle.latitude) * metres_a_degree_north(middle.latitude)};
}

/// The length on the map of each name that only through roads bear, as GDAL reads the extract.
std::map<std::string, double> through_roads(const std::filesystem::path& extract, const Map& map) {
  const Finished listed = run_program({"ogr2ogr", "-f", "CSV", "/vsistdout/", extract, "lines", "-select",
                                       "highway,name", "-where", "highway IS NOT NULL AND name IS NOT NULL",
                                       "-lco", "GEOMETRY=AS_WKT", "-lco", "LINEFORMAT=LF"});
  std::map<std::string, double> metres;
  std::set<std::string> others;
  std::istringstream rows(listed.out);
  for (std::string row; std::getline(rows, row);) {
    if (!row.starts_with("\"LINESTRING")) continue;
    const std::size_t kind_at = row.find(")\",") + 3;
    const std::size_t name_at = row.find(',', kind_at) + 1;
    const std::string kind = row.substr(kind_at, name_at - kind_at - 1);
    const std::string name = row.substr(name_at);
    std::istringstream points(row.substr(row.find('(')));
    std::optional<GeoPoint> last;
    double length = 0;
    for (GeoPoint geo; points.ignore() >> geo.longitude >> geo.latitude; last = geo) {
      constexpr int steps = 100;
      if (!last) continue;
      const Point from = surveyed(*last, map);
      const Point to = surveyed(geo, map);
      int inside = 0;
      for (int step = 0; step < steps; ++step)
        inside += map.contains(between(from, to, (step + 0.5) / steps)) ? 1 : 0;
      length += metres_between(*last, geo) * inside / steps;
    }
    metres[name] += length;
    if (length > 0 && kind != "primary" && kind != "secondary" && kind != "tertiary") others.insert(name);
  }
  std::erase_if(metres, [&](const auto& road) { return road.second < 1000 || others.contains(road.first); });
  return metres;
}

void expect_heights_of(const std::string& tile, const Map& map) {
  double squares = 0;
  int compared = 0;
  for (std::size_t row = 800; row < 1200; ++row) {
    for (std::size_t column = 550; column < 800; ++column) {
      const Point at =
          surveyed({48 - static_cast<double>(row) / 1200, 9 + static_cast<double>(column) / 1200}, map);
      const std::size_t byte = 2 * (row * 1201 + column);
      const auto height =
          static_cast<std::int16_t>(tile[byte] * 256 + static_cast<unsigned char>(tile[byte + 1]));
      if (!map.contains(at) || height < 0) continue;
      squares += std::pow(height_at(map.heights, at).value - height, 2);
      ++compared;
    }
  }
  EXPECT_GT(compared, 5000);
  // On these slopes, to be out by one cell would be to be out by tens of metres.
  EXPECT_LT(std::sqrt(squares / compared), 1.5);
}

TEST_F(ImportWindowOnALaptop, LiechtensteinIsCroppedGivenAPeriodLookDeployedOnAndPlayed) {
  const auto data = real_data("liechtenstein");
  if (!data) GTEST_SKIP() << no_real_data;
  open();
  add_file(*data / "liechtenstein-2021.osm.pbf");
  EXPECT_TRUE(teacher->find("import-open/N47E009"));
  add_file(*data / "N47E009.hgt");
  EXPECT_THAT(teacher->text("import-size"), StartsWith("12.5 × 24.9 km"));
  const double pixel = crop({1500, 7000}, {7500, 15'000});
  give_period_look();
  keep_shot("liechtenstein-import");
  finish();

  teacher->go_to("forces");
  const std::vector<std::pair<std::string, Point>> posts{{"blue", {1500, 6500}}, {"red", {2200, 1500}}};
  for (const auto& [side, at] : posts) {
    teacher->click(side == "blue" ? "side/Blue" : "side/Red");
    teacher->click("palette/infantry");
    teacher->click_map(at);
    teacher->settle();
    teacher->drag(teacher->wait_for("forces/" + side + "-hq").area.centre(),
                  teacher->spot_of({at.x, at.y - 500}));
    teacher->settle();
  }
  keep_shot("liechtenstein-forces");
  const double editor_pixel = teacher->pixel_length().value;
  teacher->play_on_projectors("Blue", "Red");
  teacher->play("next-turn");
  const Shot blue = room->steady_shot(first_projector).keep("liechtenstein-blue");
  EXPECT_GT(pixels_differing(blue, room->steady_shot(second_projector)), 500);

  const Game game = teacher->game();
  for (const auto& [side, at] : posts) {
    const auto stands_there = [&, there = at](const KnownUnit& unit) {
      return unit.kind == "infantry" && distance(unit.at, there).value < 2 * editor_pixel;
    };
    EXPECT_EQ(std::ranges::count_if(game.picture(SeatId(side)).units, stands_there), 1) << side;
  }
  const Map& map = game.situation().map();
  EXPECT_THAT(map.credit, ::testing::AllOf(HasSubstr("OpenStreetMap contributors"), HasSubstr("SRTM")));
  // The box was dragged on a map of the extract's own bounds, whose middle is here and 6,262 by 12,426 m in.
  const Point middle = surveyed({47.15951, 9.5536475}, map);
  EXPECT_NEAR(middle.x, 6262 - 1500, 2 * pixel);
  EXPECT_NEAR(middle.y, 12'426 - 7000, 2 * pixel);
  EXPECT_NEAR(map.width.value, 6000, 2 * pixel);
  EXPECT_NEAR(map.height.value, 8000, 2 * pixel);

  std::map<std::string, double> imported;
  for (const Road& road : map.roads) imported[road.name] += length_of(road.points);
  const auto expected = through_roads(*data / "liechtenstein-2021.osm.pbf", map);
  EXPECT_GE(expected.size(), 4U);
  for (const auto& [name, metres] : expected) EXPECT_NEAR(imported[name], metres, metres * 0.005) << name;
  // The street of an industrial estate has gone, and that of a church has not.
  EXPECT_FALSE(imported.contains("Gewerbeweg"));
  EXPECT_TRUE(imported.contains("Kirchstrasse"));
  expect_heights_of(contents(*data / "N47E009.hgt"), map);
}

}  // namespace
}  // namespace kriegsspiel::testing::editor_import_test
