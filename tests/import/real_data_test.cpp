// Every file of the real data, on its own. The lengths were summed on the ellipsoid over what osmium-tool and
// a plain XML parser read, and the heights are those of single cells as GDAL reads them.

#include <set>

#include "tests/import/fixture.hpp"

namespace kriegsspiel::testing::real_data_test {
namespace {

struct SourceSample {
  const char* file;
  /// Of all ways that can be walked, within the bounds.
  double road_metres = 0;
  /// A cell's centre, its height, and how far the map's own cells may smooth that.
  GeoPoint at;
  double height = 0;
  double smoothing = 0;
  const char* credit = "OpenStreetMap";
  const char* refusal = nullptr;
};

const std::vector<SourceSample> samples{
    {"elevation-forms/colorado-srtm-degrees.asc", 0, {40.12, -105.47}, 2643, 2, "SRTM"},
    {"elevation-forms/eu-dem-laea.TIF", 0, {42.606133, -1.388909}, 637, 3, "European Union"},
    {"elevation-forms/pennsylvania-1arcsec-deflate.tif", 0, {40.562361, -76.649861}, 354, 2, "pennsylvania"},
    {.file = "gettysburg/cope-park-commission-map.jpg",
     .refusal = "is a picture, not heights; to play on a scanned map"},
    {"gettysburg/elevation-3857.tif", 0, {39.806855, -77.231698}, 162, 1, "elevation-3857.tif"},
    {"lauf/lauf-200115.osm.pbf", 256'879},
    {"liechtenstein/N47E009.hgt", 0, {47.7, 9.7}, 640, 5, "SRTM"},
    {"liechtenstein/liechtenstein-2013-08-03.osm.bz2", 955'971},
    {"liechtenstein/liechtenstein-2021.osm.pbf", 1'317'852},
    {"north-bayreuth/N49E011.hgt.zip", 0, {49.25, 11.4}, 431, 5, "SRTM"},
    {"north-bayreuth/N50E011.hgt.zip", 0, {50.7, 11.7}, 380, 5, "SRTM"},
    {"north-bayreuth/elevation-utm32.tif", 0, {50.03273, 11.590479}, 445, 1, "elevation-utm32.tif"},
    {"north-bayreuth/elevation-wgs84.asc", 0, {50.038333, 11.586667}, 477, 2, "elevation-wgs84.asc"},
    {.file = "north-bayreuth/elevation-wgs84.prj",
     .refusal = "only describes a grid of heights; give the grid itself"},
    {"north-bayreuth/north-bayreuth.osm.gz", 539'468},
    {"north-bayreuth/north-bayreuth.osm.pbf", 539'468},
    {"osm-forms/api-export-dreieich.osm.gz", 55'270},
    {"osm-forms/josm-edited.osm", 6'889},
    {"osm-forms/overpass-out-geom-relation.osm", 39'881},
    {"osm-forms/overpass-out-geom.json", 338.8},
    {.file = "osm-forms/overpass-timeout-remark.osm",
     .refusal = "after 2 seconds.); download it again, with less ground"},
    {"osm-forms/overpass-ways-before-nodes.osm", 690'912}};

class RealData : public Import {
 protected:
  void SetUp() override {
    const auto found = real_data("north-bayreuth");
    if (!found) GTEST_SKIP() << no_real_data;
    data = found->parent_path();
  }

  void check(const SourceSample& sample) {
    const std::string file = data / sample.file;
    std::filesystem::remove(scratch / "map.xml");
    if (sample.refusal != nullptr) return expect_refusal({file}, 1, file + ": ", sample.refusal);
    const Map map =
        map_from(sample.smoothing > 0 ? std::vector<std::string>{"--elevation", file} : std::vector{file});
    double metres = 0;
    for (const Road& road : map.roads) metres += length_of(road.points);
    EXPECT_NEAR(metres, sample.road_metres, sample.road_metres * 0.002);
    EXPECT_NEAR(height_at(map.heights, to_point(sample.at, map.georeference.value())).value, sample.height,
                sample.smoothing);
    EXPECT_THAT(map.credit, HasSubstr(sample.credit));
  }

  std::filesystem::path data;
};

TEST_F(RealData, EveryFileImportsTrulyOrIsRefusedWithARemedy) {
  std::size_t checked = 0;
  for (const auto& entry : std::filesystem::recursive_directory_iterator(data)) {
    if (entry.is_directory() || entry.path().extension() == ".md") continue;
    const std::string name = entry.path().lexically_relative(data).generic_string();
    SCOPED_TRACE(name);
    const auto sample = std::ranges::find(samples, name, &SourceSample::file);
    ASSERT_NE(sample, samples.end()) << "add a row for it";
    check(*sample);
    ++checked;
  }
  EXPECT_EQ(checked, samples.size());
}

TEST_F(RealData, TheMapDoesNotDependOnTheNumberOfThreads) {
  std::set<std::string> maps;
  for (const char* threads : {"OSMIUM_POOL_THREADS=1", "OSMIUM_POOL_THREADS=5"}) {
    ASSERT_EQ(run_program({"env", threads, program("kriegsspiel-import"), data / "lauf/lauf-200115.osm.pbf",
                           "--period", "--elevation", data / "north-bayreuth/N49E011.hgt.zip", "--out",
                           scratch / "map.xml"})
                  .status,
              0);
    maps.insert(contents(scratch / "map.xml") + contents(scratch / "map.pgm"));
  }
  EXPECT_EQ(maps.size(), 1U);
}

}  // namespace
}  // namespace kriegsspiel::testing::real_data_test
