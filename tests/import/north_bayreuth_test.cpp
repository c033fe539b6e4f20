// The map made from the PBF and the SRTM tiles, against sums over the same ground's XML and ASCII forms.

#include <gtest/gtest.h>

#include <algorithm>
#include <map>
#include <sstream>

#include "maps/ground/plane.hpp"
#include "maps/xml/map_file.hpp"
#include "tests/import/survey.hpp"

namespace kriegsspiel::testing::north_bayreuth_test {
namespace {

constexpr GeoPoint south_west{49.9721, 11.4807};
constexpr GeoPoint north_east{50.047, 11.6053};

bool is_in_bounds(GeoPoint at) {
  return at.latitude >= south_west.latitude && at.latitude <= north_east.latitude &&
         at.longitude >= south_west.longitude && at.longitude <= north_east.longitude;
}

std::string attribute(const std::string& line, const std::string& name) {
  const std::size_t from = line.find(" " + name + "=\"") + name.size() + 3;
  return line.substr(from, line.find('"', from) - from);
}

struct OsmObject {
  std::vector<GeoPoint> points;
  std::map<std::string, std::string> tags;
};

/// Nodes and ways, from a file with one element a line.
std::vector<OsmObject> objects_in(const std::string& xml) {
  std::map<std::string, GeoPoint> nodes;
  std::vector<OsmObject> objects;
  std::istringstream lines(xml);
  for (std::string line; std::getline(lines, line) && line.find("<relation") == std::string::npos;) {
    const auto is = [&](const char* element) { return line.find(element) != std::string::npos; };
    if (is("<node ")) {
      const GeoPoint at{std::stod(attribute(line, "lat")), std::stod(attribute(line, "lon"))};
      nodes[attribute(line, "id")] = at;
      objects.push_back({{at}});
    }
    if (is("<way ")) objects.emplace_back();
    if (is("<nd ")) objects.back().points.push_back(nodes.at(attribute(line, "ref")));
    if (is("<tag ")) objects.back().tags[attribute(line, "k")] = attribute(line, "v");
  }
  return objects;
}

/// Each stretch is walked in short steps, and those in the bounds are counted.
double metres_in_bounds(const std::vector<GeoPoint>& line) {
  constexpr int steps = 50;
  double metres = 0;
  for (std::size_t index = 1; index < line.size(); ++index) {
    const GeoPoint a = line[index - 1];
    const GeoPoint b = line[index];
    for (int step = 0; step < steps; ++step) {
      const double share = (step + 0.5) / steps;
      if (is_in_bounds(
              {std::lerp(a.latitude, b.latitude, share), std::lerp(a.longitude, b.longitude, share)})) {
        metres += metres_between(a, b) / steps;
      }
    }
  }
  return metres;
}

class NorthBayreuth : public ::testing::Test {
 protected:
  void SetUp() override {
    const auto found = real_data("north-bayreuth");
    if (!found) GTEST_SKIP() << no_real_data;
    data = *found;
    const Finished finished =
        run_import({data / "north-bayreuth.osm.pbf", "--elevation", data / "N49E011.hgt.zip", "--elevation",
                    data / "N50E011.hgt.zip", "--out", scratch / "map.xml"});
    ASSERT_EQ(finished.status, 0) << finished.err;
    map = read_map(scratch / "map.xml");
  }

  std::vector<OsmObject> source() const {
    return objects_in(run_program({"gzip", "-dc", data / "north-bayreuth.osm.gz"}).out);
  }

  std::filesystem::path data;
  Scratch scratch;
  Map map;
};

TEST_F(NorthBayreuth, HasTheSizeOfItsBoundsAndTheLengthOfItsRoads) {
  const double middle = (south_west.latitude + north_east.latitude) / 2;
  EXPECT_NEAR(map.width.value, metres_between({middle, south_west.longitude}, {middle, north_east.longitude}),
              1);
  EXPECT_NEAR(map.height.value, metres_between({south_west.latitude, 0}, {north_east.latitude, 0}), 1);
  double expected = 0;
  for (const OsmObject& way : source())
    expected += way.tags.contains("highway") ? metres_in_bounds(way.points) : 0;
  double imported = 0;
  for (const Road& road : map.roads) imported += length_of(road.points);
  EXPECT_GT(expected, 100'000);
  EXPECT_NEAR(imported, expected, expected * 0.002);
}

TEST_F(NorthBayreuth, HasEveryVillageAtItsDistanceFromEveryOther) {
  std::vector<std::pair<GeoPoint, Point>> villages;
  for (OsmObject& node : source()) {
    if (node.tags["place"] != "village" || !is_in_bounds(node.points.at(0))) continue;
    const auto place = std::ranges::find(map.places, node.tags["name"], &Place::name);
    ASSERT_NE(place, map.places.end()) << node.tags["name"];
    villages.emplace_back(node.points[0], place->at);
  }
  EXPECT_GT(villages.size(), 10U);
  for (const auto& [geo, at] : villages) {
    for (const auto& [other_geo, other_at] : villages)
      EXPECT_NEAR(distance(at, other_at).value, metres_between(geo, other_geo), 0.5);
  }
}

TEST_F(NorthBayreuth, NoRiverCutsARoad) {
  int meetings = 0;
  const auto segments_of = [](const Polyline& line, std::vector<plane::Segment>& segments) {
    for (std::size_t index = 1; index < line.size(); ++index)
      segments.push_back({line[index - 1], line[index]});
  };
  std::vector<plane::Segment> roads;
  std::vector<plane::Segment> rivers;
  for (const Road& road : map.roads) segments_of(road.points, roads);
  for (const River& river : map.rivers) {
    if (river.kind == RiverKind::river) segments_of(river.points, rivers);
  }
  for (const plane::Segment& road : roads) {
    for (const plane::Segment& river : rivers) {
      const auto share = plane::meeting(road, river);
      if (!share) continue;
      ++meetings;
      const auto serves = [&](const Crossing& crossing) {
        return distance(crossing.at, road.at(*share)) <= Length(10);
      };
      EXPECT_TRUE(std::ranges::any_of(map.crossings, serves)) << road.a.x << "," << road.a.y;
    }
  }
  EXPECT_GT(meetings, 3);
}

TEST_F(NorthBayreuth, HasTheHeightsOfTheSource) {
  std::istringstream ascii(contents(data / "elevation-wgs84.asc"));
  std::map<std::string, double> header;
  for (std::string key; std::isalpha((ascii >> std::ws).peek()) && ascii >> key;) ascii >> header[key];
  int compared = 0;
  double squares = 0;
  for (int row = 0; row < header.at("nrows"); ++row) {
    for (int column = 0; column < header.at("ncols"); ++column) {
      double height = 0;
      ascii >> height;
      const GeoPoint at{header.at("yllcorner") + (header.at("nrows") - row - 0.5) * header.at("cellsize"),
                        header.at("xllcorner") + (column + 0.5) * header.at("cellsize")};
      if (!is_in_bounds(at) || height < 0) continue;
      const double error = height_at(map.heights, to_point(at, *map.georeference)).value - height;
      ASSERT_LT(std::abs(error), 4) << at.latitude << "," << at.longitude;
      squares += error * error;
      ++compared;
    }
  }
  EXPECT_GT(compared, 10'000);
  // The source is rounded to whole metres.
  EXPECT_LT(std::sqrt(squares / compared), 0.5);
}

}  // namespace
}  // namespace kriegsspiel::testing::north_bayreuth_test
