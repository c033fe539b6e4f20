// Downloads that are out of the ordinary, or were made to do harm.

#include <netinet/in.h>
#include <sys/socket.h>
#include <unistd.h>

#include "tests/import/fixture.hpp"
#include "tests/support/capped.hpp"

namespace kriegsspiel::testing::guard_test {
namespace {

class ImportGuard : public Import {
 protected:
  /// Of 4 by 4 cells of 0.001°, from its four rows.
  std::string grid(const std::string& row, const std::string& last_row) {
    return scratch.write("grid.asc", "ncols 4\nnrows 4\nxllcorner 11\nyllcorner 50\ncellsize 0.001\n" + row +
                                         row + row + last_row);
  }

  std::string tiff(const std::string& from, std::vector<std::string> options,
                   const char* tool = "gdal_translate") {
    options.insert(options.begin(), tool);
    options.insert(options.end(), {from, scratch / "heights.tif"});
    const Finished made = run_program(options);
    EXPECT_EQ(made.status, 0) << made.err;
    return scratch / "heights.tif";
  }

  void expect_level(const std::string& file, float metres) {
    EXPECT_THAT(map_from({"--elevation", file}).heights.cells,
                AllOf(Not(IsEmpty()), ::testing::Each(::testing::FloatNear(metres, 0.02F))));
  }

  void expect_capped_refusal(const std::string& file, const std::string& words) {
    const Finished done = run_capped("kriegsspiel-import", {file, "--out", scratch / "map.xml"});
    EXPECT_EQ(done.status, 1);
    EXPECT_THAT(done.err, HasSubstr(words));
  }

  /// Gzips may be joined end to end, so that one of gigabytes is quickly made.
  std::string bomb(const std::string& start, const std::string& filling) {
    const auto packed = [](const std::string& bytes) { return run_program({"gzip", "-9c"}, bytes).out; };
    std::string part;
    while (part.size() < 10'000'000) part += filling;
    part = packed(part);
    std::string bytes = packed(start);
    for (int i = 0; i < 110; ++i) bytes += part;
    return scratch.write("bomb.gz", bytes);
  }

  const std::string level = "500 500 500 500\n";
};

TEST_F(ImportGuard, VoidsUnderAMaskOrAnAlphaBandAreNotTakenForSeaLevel) {
  const std::string holed = grid(level, "500 0 0 500\n");
  expect_level(tiff(holed, {"-mask", "1", "--config", "GDAL_TIFF_INTERNAL_MASK", "YES"}), 500);
  expect_level(tiff(holed, {"-mask", "1", "--config", "GDAL_TIFF_INTERNAL_MASK", "NO"}), 500);
  expect_level(tiff(holed, {"-overwrite", "-ot", "Float32", "-srcnodata", "0", "-dstalpha"}, "gdalwarp"),
               500);
}

TEST_F(ImportGuard, TheStarsOfAGrassGridAreVoids) {
  const std::string header = "north: 50.003\nsouth: 50\neast: 11.003\nwest: 11\nrows: 3\ncols: 3\n";
  for (const char* mark : {"", "null: *\n"})
    expect_level(scratch.write("grass.asc", header + mark + "500 500 500\n500 * 500\n500 500 500\n"), 500);
}

TEST_F(ImportGuard, AHeightInCentimetresIsNotTakenForAVoid) {
  const std::string row = "9999 9999 9999 9999\n";
  expect_level(tiff(grid(row, row), {"-a_scale", "0.01", "-a_nodata", "-1"}), 99.99F);
}

TEST_F(ImportGuard, ARasterCannotBringInAnotherFile) {
  const auto naming = [](const std::string& file) {
    return "<VRTDataset rasterXSize='4' "
           "rasterYSize='4'><GeoTransform>11,0.001,0,50.004,0,-0.001</GeoTransform>"
           "<Metadata><MDI key='INTERNAL_MASK_FLAGS_1'>2</MDI></Metadata><VRTRasterBand dataType='Byte' "
           "band='1'>"
           "<SimpleSource><SourceFilename>" +
           file + "</SourceFilename></SimpleSource></VRTRasterBand></VRTDataset>";
  };
  const std::string heights = tiff(grid(level, level), {});
  const std::string disguised = scratch.write("other.tif", naming(heights));
  expect_refusal({"--elevation", disguised}, 1, disguised, "nor heights");
  expect_refusal({"--elevation", "/vsisubfile/0," + heights}, 1, "/vsisubfile/", "no such file");
  // If it were read, this mask would make every cell a void.
  scratch.write("heights.tif.msk", naming(grid("0 0 0 0\n", "0 0 0 0\n")));
  expect_level(heights, 500);
}

TEST_F(ImportGuard, ARasterCannotCallAServer) {
  const int server = socket(AF_INET, SOCK_STREAM | SOCK_NONBLOCK, 0);
  sockaddr_in address{.sin_family = AF_INET, .sin_addr = {htonl(INADDR_LOOPBACK)}};
  auto* any = reinterpret_cast<sockaddr*>(&address);
  socklen_t size = sizeof address;
  ASSERT_TRUE(bind(server, any, size) == 0 && listen(server, 8) == 0 && getsockname(server, any, &size) == 0);
  const std::string heights = tiff(grid(level, level), {});
  for (const char* prefix : {"/vsicurl/", "/vsicurl_streaming/", "/vsicurl?url=", "/vsizip//vsicurl/", ""}) {
    scratch.write(
        "heights.tif.aux.xml",
        fmt::format("<PAMDataset><Metadata domain='OVERVIEWS'><MDI "
                    "key='OVERVIEW_FILE'>{}http://127.0.0.1:{}/a.zip/a.tif</MDI></Metadata></PAMDataset>",
                    prefix, ntohs(address.sin_port)));
    const Finished done = run_program({"env", "GDAL_HTTP_TIMEOUT=2", "no_proxy=127.0.0.1",
                                       program("kriegsspiel-import"), heights, "--out", scratch / "map.xml"});
    EXPECT_EQ(done.status, 0) << done.err;
    EXPECT_EQ(accept(server, nullptr, nullptr), -1) << prefix;
  }
  close(server);
}

TEST_F(ImportGuard, WhatUnpacksWithoutEndIsRefused) {
  expect_capped_refusal(bomb("<osm>", "          "), "more than 200 times its size");
  expect_capped_refusal(bomb("ncols 9\nnrows 9\n", "1 1 1 1 1 "), "more than 1000 MB");
}

TEST_F(ImportGuard, WhatNestsWithoutEndIsRefused) {
  std::string xml = "<osm>";
  for (int i = 0; i < 100'000; ++i) xml += "<a>";
  expect_capped_refusal(scratch.write("deep", xml), "more than 100 deep");
  expect_capped_refusal(scratch.write("deep", "{\"elements\":" + std::string(100'000, '[')),
                        "more than 100 deep");
}

TEST_F(ImportGuard, ARoadWithTwoNumbersTakesTheFirstAndAPlatformIsNoRoad) {
  osm.way({{100, 100}, {900, 100}}, {{"highway", "primary"}, {"ref", "B 2;B 85"}});
  const int platform = osm.way({{100, 500}, {300, 500}}, {{"public_transport", "platform"}});
  std::string text = osm.text();
  text.insert(text.rfind("</osm>"),
              fmt::format("<relation id='1'><member type='way' ref='{}' role='platform'/>"
                          "<tag k='type' v='route'/><tag k='route' v='bus'/></relation>",
                          platform));
  EXPECT_THAT(map_from({scratch.write("ground", text)}).roads, ElementsAre(Field(&Road::name, "B 2")));
}

TEST_F(ImportGuard, JsonIsReadWhateverTheCaseOfItsTypes) {
  const std::string json =
      R"({"elements":[{"type":"Node","id":1,"lat":50,"lon":11},{"type":" node","id":2,"lat":50.01,"lon":11},
    {"type":"WAY","id":3,"nodes":[1,2],"tags":{"highway":"primary"}}]})";
  EXPECT_THAT(map_from({scratch.write("ground", json)}).roads, SizeIs(1));
}

TEST_F(ImportGuard, JsonWithAMisspeltTypeIsRefusedButACountIsPassedOver) {
  const auto with = [&](const std::string& element) {
    return scratch
        .write("ground", R"({"elements":[{"type":"node","id":1,"lat":50,"lon":11},
      {"type":"node","id":2,"lat":50.01,"lon":11},{"type":"way","id":3,"nodes":[1,2],"tags":{"highway":"primary"}},)" +
                             element + "]}")
        .string();
  };
  for (const char* element : {R"({"type":"way.","id":4,"nodes":[1,2]})",
                              R"({"type":"relation","id":4,"members":[{"type":"way.","ref":3}]})"}) {
    const std::string file = with(element);
    expect_refusal({file}, 1, file, R"("way." is not node, way or relation)");
  }
  EXPECT_THAT(map_from({with(R"({"type":"count","id":0,"tags":{"nodes":"2"}})")}).roads, SizeIs(1));
}

}  // namespace
}  // namespace kriegsspiel::testing::guard_test
