#include <gmock/gmock.h>

#include "maps/ground/chart.hpp"
#include "maps/scans/image_file.hpp"
#include "maps/xml/map_file.hpp"
#include "tests/maps/fixtures.hpp"
#include "tests/support/workspace.hpp"

namespace kriegsspiel::testing::scan_test {
namespace {

using ::testing::HasSubstr;
using namespace std::string_literals;

constexpr std::uint32_t red = 0xffc82828;
constexpr std::uint32_t green = 0xff28b43c;
constexpr std::uint32_t blue = 0xff2832dc;
constexpr std::uint32_t black = 0xff000000;

/// See images/make.
std::string sample(const std::string& name) { return contents(source_folder() / "tests/maps/images" / name); }

int difference(std::uint32_t a, std::uint32_t b) {
  int most = 0;
  for (const int shift : {0, 8, 16, 24})
    most = std::max(most, std::abs(static_cast<int>(a >> shift & 255) - static_cast<int>(b >> shift & 255)));
  return most;
}

Image image_of(const std::string& bytes, const std::string& rest = "/>") {
  return map_of("<image file='scan' " + rest, {{"scan", bytes}}).images.at(0);
}

std::uint32_t colour_at(const Image& image, Point point) {
  const ScanPoint at = to_scan(point, stored_placement_of(image));
  const int column = static_cast<int>(at.column);
  const int row = static_cast<int>(at.row);
  return image.file->pixels(0, {column, row, column + 1, row + 1}).at(0);
}

/// North-west, north-east, south-west and south-east.
std::vector<std::uint32_t> quarters(const Image& image) {
  return {colour_at(image, {500, 2600}), colour_at(image, {3500, 2600}), colour_at(image, {500, 400}),
          colour_at(image, {3500, 400})};
}

MATCHER(IsAlike, "") { return difference(std::get<0>(arg), std::get<1>(arg)) <= 6; }

auto are(const std::vector<std::uint32_t>& colours) { return ::testing::Pointwise(IsAlike(), colours); }

std::string jpeg_of(int columns, int rows, const std::function<std::uint32_t(int, int)>& colour) {
  return encode_jpeg({.columns = columns, .rows = rows}, 95, [&](const auto& add) {
    std::vector<std::uint32_t> pixels(columns);
    for (int row = 0; row < rows; ++row) {
      for (int column = 0; column < columns; ++column) pixels[column] = colour(column, row);
      add(pixels);
    }
  });
}

TEST(ScanFile, IsReadInEveryUsualFormWhateverItsName) {
  for (const char* name : {"plain.jpg", "progressive.jpg", "cmyk.jpg", "plain.png", "palette.png", "deep.png",
                           "interlaced.png", "lzw.tif", "deep.tif", "palette.tif", "cmyk.tif", "sideways.tif",
                           "tiled.tif", "big.tif", "planes.tif", "jpeg.tif"}) {
    const Image image = image_of(sample(name));
    ASSERT_EQ(refusal([&] { image.file->require_readable(); }), "accepted") << name;
    EXPECT_EQ(image.file->size(), (ScanPoint{50, 38})) << name;
    EXPECT_THAT(quarters(image), are({red, green, blue, black})) << name;
    EXPECT_TRUE(image.file->is_opaque()) << name;
  }
  // By Rec. 709: 0.2126 of the red, 0.7152 of the green and 0.0722 of the blue.
  for (const char* name : {"grey.jpg", "grey.png"})
    EXPECT_THAT(quarters(image_of(sample(name))), are({0xff4a4a4a, 0xff8e8e8e, 0xff3c3c3c, black})) << name;
  EXPECT_THAT(quarters(image_of(sample("fax.tif"))), are({~0U, ~0U, ~0U, black}));
  EXPECT_THAT(quarters(image_of(sample("alpha.png"))), are({red, green, blue, 0}));
  EXPECT_FALSE(image_of(sample("alpha.png")).file->is_opaque());
}

TEST(ScanFile, GivesTheSamePixelsHoweverTheyAreOrdered) {
  const auto all = [](const char* name) { return Pyramid(sample(name)).pixels(0, {0, 0, 50, 38}); };
  EXPECT_EQ(all("progressive.jpg"), all("plain.jpg"));
  for (const char* name : {"interlaced.png", "lzw.tif", "tiled.tif", "planes.tif"})
    EXPECT_EQ(all(name), all("plain.png")) << name;
}

TEST(ScanFile, IsTurnedUprightAsItsExifSays) {
  const std::vector<std::vector<std::uint32_t>> seen{{red, green, blue, black}, {green, red, black, blue},
                                                     {black, blue, green, red}, {blue, black, red, green},
                                                     {red, blue, green, black}, {blue, red, black, green},
                                                     {black, green, blue, red}, {green, black, red, blue}};
  for (char orientation = 1; orientation <= 8; ++orientation) {
    const std::string exif = "\xff\xe1\0\x22"s + "Exif\0\0II*\0\x08\0\0\0\x01\0\x12\x01\x03\0\x01\0\0\0"s +
                             orientation + std::string(7, '\0');
    const std::string bytes = sample("plain.jpg").insert(2, exif);
    const Image image = image_of(bytes);
    EXPECT_THAT(quarters(image), are(seen[orientation - 1])) << int{orientation};
    EXPECT_EQ(image.file->size().column, orientation <= 4 ? 50 : 38);
    const std::string again = encode_jpeg(image_header(bytes), 95, [&](const auto& add) {
      decode_image(bytes, {[](const ImageHeader&) { return true; }, add});
    });
    EXPECT_THAT(quarters(image_of(again)), are(seen[orientation - 1])) << int{orientation};
  }
}

TEST(ScanFile, ThatIsDamagedForeignOrTooLargeIsRefusedWithItsLine) {
  const auto refused = [](const std::string& bytes) {
    const Map map = map_of("<image file='scan'/>", {{"scan", bytes}});
    return refusal([&] { require_readable_scans(map); });
  };
  for (const char* name :
       {"plain.jpg", "progressive.jpg", "plain.png", "interlaced.png", "tiled.tif", "big.tif"}) {
    const std::string whole = sample(name);
    for (const std::size_t kept : {std::size_t{9}, whole.size() - 30})
      EXPECT_THAT(refused(whole.substr(0, kept)), HasSubstr("m.xml:2: \"scan\" is a damaged"))
          << name << kept;
  }
  EXPECT_THAT(refused(""), HasSubstr("is empty"));
  EXPECT_THAT(refused("%PDF-1.4"), HasSubstr("is a PDF; open it in a viewer and save it as JPEG"));
  EXPECT_THAT(refused("<html>404</html>"), HasSubstr("is no JPEG, PNG or TIFF"));
  EXPECT_THAT(refused(sample("heights.tif")), HasSubstr("if they are heights, import them"));
  std::string vast = sample("plain.jpg");
  vast.replace(vast.find("\xff\xc0") + 5, 4, "\x4e\x20\x4e\x20");
  EXPECT_THAT(refused(vast), HasSubstr("has 20000 by 20000 pixels, and a scan may have 200 million"));
  // Many programs leave off the mark that ends a JPEG, or add to it.
  const std::string jpeg = sample("plain.jpg");
  EXPECT_EQ(refused(jpeg.substr(0, jpeg.size() - 2)), "accepted");
  EXPECT_EQ(refused(jpeg + "trailer"), "accepted");
}

TEST(ScanFile, IsHeldOnceAndCanBeReadAfterACancelledAttempt) {
  const std::string bytes = jpeg_of(40, 200, [](int, int) { return red; });
  const Image one = image_of(bytes);
  EXPECT_EQ(one.file->bytes().data(), image_of(bytes).file->bytes().data());
  EXPECT_THROW(one.file->is_readable([](double) { throw std::logic_error("cancelled"); }), std::logic_error);
  EXPECT_LE(difference(colour_at(one, {10, 10}), red), 3);
}

TEST(ScanPyramid, HoldsMeansAndKeepsTheFineLinesOfALargeScan) {
  const Pyramid pyramid(sample("plain.png"));
  EXPECT_EQ(pyramid.whole(2).right, 13);
  EXPECT_EQ(pyramid.whole(2).bottom, 10);
  // Columns 24 and 25 are red and green, and rows 18 and 19 are above and below.
  EXPECT_EQ(pyramid.pixels(1, {12, 0, 13, 1}).at(0), 0xff786e32);
  EXPECT_EQ(pyramid.pixels(1, {12, 9, 13, 10}).at(0), 0xff464450);

  const std::string hatched =
      jpeg_of(33, 21, [](int column, int) { return column % 2 == 0 ? 0xffe0d0a0 : 0xff504010; });
  EXPECT_THAT(Pyramid(hatched, {}, 0).pixels(0, {3, 2, 33, 21}),
              are(Pyramid(hatched).pixels(0, {3, 2, 33, 21})));
}

TEST(ScanFit, OfTwoPointsMovesTurnsAndScales) {
  // The scan's top is to the west, at 2 m a pixel.
  const auto placement = fit_placement({{{10, 10}, {100, 100}}, {{110, 10}, {100, 300}}});
  ASSERT_TRUE(placement);
  EXPECT_LT(distance(to_point({10, 60}, *placement), {200, 100}).value, 1e-9);
  EXPECT_NEAR(to_scan({200, 100}, *placement).row, 60, 1e-9);
  EXPECT_FALSE(placement->is_mirrored());
}

TEST(ScanFit, OfMorePointsFindsAnyAffineMapping) {
  Luck luck(8);
  for (int round = 0; round < 50; ++round) {
    const double a = luck.between(1, 3), b = luck.between(-0.9, 0.9), c = luck.between(-0.9, 0.9),
                 d = luck.between(-3, -1);
    const auto truth = [&](ScanPoint p) {
      return Point{700 + a * p.column + b * p.row, 90 + c * p.column + d * p.row};
    };
    std::vector<ControlPoint> points;
    for (int i = 0; i < 3 + round % 4; ++i) {
      const ScanPoint spot{i % 2 * 900 + luck.between(0, 300), (i - i % 2) * 450 + luck.between(0, 300)};
      points.push_back({spot, truth(spot)});
    }
    EXPECT_LT(distance(to_point({4000, -500}, fit_placement(points).value()), truth({4000, -500})).value,
              1e-6);
  }
}

TEST(ScanFit, SharesAnErrorAmongTheCornersOfASquare) {
  // Least squares leaves a quarter of one corner's error at each.
  const std::vector<ControlPoint> points{
      {{0, 0}, {0, 100}}, {{100, 0}, {100, 100}}, {{0, 100}, {0, 0}}, {{100, 100}, {112, 16}}};
  for (const ControlPoint& point : points)
    EXPECT_NEAR(residual(point, *fit_placement(points)).value, 5, 1e-9);
}

TEST(ScanFit, IsNotStretchedByPointsInALineAndNeedsTwoSpots) {
  const std::vector<ControlPoint> line{{{0, 0}, {0, 0}}, {{500, 1}, {1000, -20}}, {{1000, 0}, {2000, 0}}};
  EXPECT_FALSE(fix_a_stretch(line));
  EXPECT_NEAR(fit_placement(line)->down.y, -2, 0.01);
  EXPECT_FALSE(fit_placement({}));
  EXPECT_FALSE(fit_placement({{{5, 5}, {0, 0}}, {{5, 5}, {9, 9}}}));
  EXPECT_FALSE(fit_placement({{{5, 5}, {9, 9}}, {{50, 5}, {9, 9}}}));
  EXPECT_TRUE(fit_placement({{{0, 0}, {0, 0}}, {{9, 0}, {9, 0}}, {{0, 9}, {0, 9}}})->is_mirrored());
}

const std::string turned =
    "><control column='0' row='0' x='1000' y='500'/><control column='50' row='0' x='1000' y='2500'/></image>";

TEST(ScanElement, IsPlacedByControlPointsAndWrittenBack) {
  const Map map =
      map_of("<image file='scan' fade='0.5' credit='Cope, 1904'" + turned, {{"scan", sample("lzw.tif")}});
  EXPECT_EQ(map.credit, "Cope, 1904");
  const Scratch scratch;
  write_map(map, scratch / "again.xml");
  for (const Image& image : {map.images.at(0), read_map(scratch / "again.xml").images.at(0)}) {
    EXPECT_LT(distance(image.bottom_left, {1000 + 38 * 40, 500}).value, 0.01);
    EXPECT_EQ(colour_at(image, {1200, 2300}), green);
    EXPECT_EQ(image.fade, 0.5);
  }
  EXPECT_EQ(contents(scratch / "again-1.tif"), sample("lzw.tif"));
  EXPECT_EQ(
      image_of(sample("plain.png"), "><control column='25' row='19' x='2100' y='1500'/></image>").top_left,
      (Point{100, 3000}));
  EXPECT_THAT(refusal([] { image_of("", "west='5'" + turned); }), HasSubstr("keep one or the other"));
  EXPECT_THAT(
      refusal([] {
        image_of(
            "",
            "><control column='1' row='1' x='0' y='0'/><control column='1' row='1' x='5' y='5'/></image>");
      }),
      HasSubstr("well apart"));
}

TEST(ScanOnAChart, OwesNothingToUnexploredGround) {
  // The scan lies askew, and the known ground is the western half with a hole in it.
  Mask known = square_cells<std::uint8_t>(Length(4000), Length(3000), 40);
  for (int row = 0; row < known.rows; ++row) {
    for (int column = 0; column < known.columns / 2; ++column)
      known.at(column, row) = column == 9 && row == 14 ? 0 : 1;
  }
  const std::string askew =
      "><control column='0' row='0' x='300' y='2300'/><control column='160' row='0' x='3200' "
      "y='2950'/></image>";
  // An uncompressed TIFF, so that no pixel bleeds into its neighbours.
  const auto scan = [&](std::uint32_t secret) {
    std::string tiff = "II*\0\x08\0\0\0\x06\0"s;
    for (const auto [tag, value] :
         {std::pair{256, 160}, {257, 110}, {258, 8}, {262, 1}, {273, 86}, {279, 160 * 110}}) {
      for (const int word : {tag, 3, 1, 0, value, 0})
        tiff += {static_cast<char>(word), static_cast<char>(word >> 8)};
    }
    tiff += std::string(4, '\0');
    const ScanPlacement lying = placement_of(image_of(tiff + std::string(160 * 110, '\0'), askew));
    for (int row = 0; row < 110; ++row) {
      for (int column = 0; column < 160; ++column)
        tiff += static_cast<char>(holds_at(known, to_point({column + 0.5, row + 0.5}, lying)) ? 100 : secret);
    }
    return map_of("<image file='scan'" + askew, {{"scan", tiff}});
  };
  const Map one = scan(0);
  const Map other = scan(255);
  const Image seen = chart_of(one, known).images.at(0);
  const Image twin = chart_of(other, known).images.at(0);
  for (int level = 0; level < seen.file->levels(); ++level) {
    const PixelWindow whole = seen.file->whole(level);
    EXPECT_EQ(seen.file->pixels(level, whole), twin.file->pixels(level, whole)) << level;
    EXPECT_NE(one.images[0].file->pixels(level, whole), other.images[0].file->pixels(level, whole)) << level;
  }
  EXPECT_EQ(colour_at(seen, {1500, 2000}), 0xff646464);
  EXPECT_EQ(colour_at(seen, {2500, 2000}), 0U);
  EXPECT_TRUE(seen.file->bytes().empty());
}

}  // namespace
}  // namespace kriegsspiel::testing::scan_test
