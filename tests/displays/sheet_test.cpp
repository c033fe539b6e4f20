#include "displays/drawing/sheet.hpp"

#include <gtest/gtest.h>

#include "displays/drawing/panel/legend.hpp"
#include "displays/drawing/panel/listing.hpp"
#include "maps/text/input_error.hpp"
#include "tests/displays/canvas.hpp"
#include "tests/support/workspace.hpp"

namespace kriegsspiel::testing::sheet_test {
namespace {

using namespace drawing;

constexpr PixelSize screen{1024, 768};

Canvas sheet_of(const Picture& picture, PixelSize size = screen, const Style& style = {}) {
  return {size, [&](cairo_t* cr) {
            MapPainter painter;
            paint_sheet(cr, painter, picture, size, camera_on(*picture.chart, map_area(size)), style);
          }};
}

Picture skirmish(std::shared_ptr<const Map> chart = shared(plain())) {
  Picture picture = picture_of(std::move(chart));
  picture.units = {battalion("1st Fusiliers", {500, 500})};
  picture.contacts = {enemy("A", {1500, 600}, {4})};
  picture.dispatches = {{"patrol", "Patrol", {4}, {9}, "About one battalion, halted."}};
  return picture;
}

std::vector<std::string> meanings(const Picture& picture) {
  std::vector<std::string> all;
  for (const LegendEntry& entry : legend_of(picture, {})) all.push_back(entry.meaning);
  return all;
}

std::string written(const Picture& picture, const std::string& name) {
  const Scratch scratch;
  write_sheet(picture, scratch / name);
  return contents(scratch / name);
}

Picture with_key(int rows) {
  Picture picture = skirmish();
  picture.listings = {{"Key", {"Marker", "Holds"}}};
  for (int row = 0; row < rows; ++row) picture.listings[0].rows.push_back({std::to_string(row), "Fusiliers"});
  return picture;
}

TEST(Listings, ReachEveryExportToTheirLastRow) {
  for (const int rows : {2, 90}) {
    Picture other = with_key(rows);
    other.listings[0].rows.back().back() = "Dummy";
    for (const char* name : {"a.png", "a.pdf", "a.svg"}) {
      const std::string bytes = written(with_key(rows), name);
      EXPECT_TRUE(bytes != written(other, name)) << rows << name;
      EXPECT_TRUE(bytes == written(with_key(rows), name)) << rows << name;
    }
  }
}

TEST(Listings, LengthenAnImageOnlyIfThePanelIsTooSmall) {
  const auto keeps_its_size = [](int rows) {
    return written(with_key(rows), "a.svg").find("0 0 1920 1080") != std::string::npos;
  };
  EXPECT_TRUE(keeps_its_size(5));
  EXPECT_FALSE(keeps_its_size(60));
}

TEST(Listings, KeepWithinTheirPagesWhateverTheirShape) {
  Picture picture = with_key(100);
  picture.listings.push_back({"Empty"});
  picture.listings.push_back({"Ragged", {"One"}, {{}, {"a", std::string(400, 'b'), "c"}}});
  const std::vector<Leaf> leaves = leaves_of(picture, {500, 700}, 12, {});
  // A hundred lines of at least 12 cannot go on one page.
  EXPECT_GE(leaves.size(), 4U);
  for (const Leaf& leaf : leaves) {
    EXPECT_LE(leaf.height, 700.1);
    const Canvas page({600, 800}, [&](cairo_t* cr) { leaf.paint(cr, {}); });
    const Canvas blank({600, 800}, [](cairo_t*) {});
    EXPECT_GT(page.differences(blank), 0);
    EXPECT_EQ(page.differences(blank), page.differences(blank, Box{0, 0, 502, leaf.height + 2}));
  }
}

TEST(Sheet, GivesMostOfAnyScreenToTheMap) {
  for (const PixelSize size : {PixelSize{1920, 1080}, screen, PixelSize{3440, 1440}, PixelSize{1080, 1920}}) {
    EXPECT_EQ(map_area(size).height, size.height);
    EXPECT_GE(map_area(size).width, size.width * 0.66);
    EXPECT_LE(map_area(size).width, size.width * 0.85);
  }
}

TEST(Sheet, ShowsEachThingThatThePictureSaysInItsPanel) {
  const Canvas before = sheet_of(skirmish());
  const std::vector<std::function<void(Picture&)>> changes{
      [](Picture& picture) { picture.title = "General Blau"; },
      [](Picture& picture) { picture.date = "14 October"; },
      [](Picture& picture) { picture.timetable.date = Date{1806, 10, 14}; },
      [](Picture& picture) { picture.listings = {{"Key", {"Marker"}, {{"7"}}}}; },
      [](Picture& picture) { picture.briefing = "Hold the mill."; },
      [](Picture& picture) { picture.notices = {"Fog"}; },
      [](Picture& picture) { picture.dispatches.back().text = "Nothing seen."; },
      [](Picture& picture) { picture.dispatches.back().from_name = "Picket"; },
      [](Picture& picture) { picture.new_after = {8}; }};
  for (const auto& change : changes) {
    Picture picture = skirmish();
    change(picture);
    const Canvas after = sheet_of(picture);
    EXPECT_GT(after.differences(before), 0) << &change - changes.data();
    EXPECT_EQ(after.differences(before, Box::of(map_area(screen))), 0);
  }
}

TEST(Sheet, KeepsTheLatestDispatchesWhenThereAreTooMany) {
  Picture picture = skirmish();
  picture.dispatches.resize(40, picture.dispatches.front());
  const Canvas before = sheet_of(picture);
  picture.dispatches.front().text = "The oldest.";
  EXPECT_EQ(sheet_of(picture).differences(before), 0);
  picture.dispatches.back().text = "The latest.";
  EXPECT_GT(sheet_of(picture).differences(before), 0);
}

TEST(Sheet, SetsNewDispatchesSmallerSoThatAllCanBeRead) {
  Picture picture = skirmish();
  picture.new_after = {8};
  picture.dispatches.front().text =
      "We have fought north-east of the mill, and were repulsed. About a battalion, marching north-east, at "
      "the "
      "lodge. Troops, too far off to tell their arm, halted, east of the bridge. We are at the mill";
  picture.dispatches.resize(4, picture.dispatches.front());
  const Canvas before = sheet_of(picture, {1920, 1080});
  picture.dispatches.front().text += "!";
  EXPECT_GT(sheet_of(picture, {1920, 1080}).differences(before), 0);
}

TEST(Sheet, KeepsLongWordsOffItsLegend) {
  const Canvas before = sheet_of(skirmish());
  const Box legend{1.0 * map_area(screen).width, 700, 1024, 768};
  std::string paragraphs;
  for (int i = 0; i < 60; ++i) paragraphs += "March at dawn, and report whatever you see on the way.\n";
  for (const std::string& words : {paragraphs, std::string(4000, 'm')}) {
    Picture briefed = skirmish();
    briefed.briefing = words;
    Picture told = skirmish();
    told.dispatches.back().text = words;
    Picture warned = skirmish();
    warned.notices = {words, words};
    for (const Picture& picture : {briefed, told, warned}) {
      const Canvas after = sheet_of(picture);
      EXPECT_GT(after.differences(before), 5000);
      EXPECT_EQ(after.differences(before, legend), 0);
    }
  }
}

TEST(Sheet, OfTheTruthHasStrengthsInPlaceOfDispatches) {
  Picture picture = skirmish();
  picture.seat = SeatId("truth");
  const Canvas with_dispatches = sheet_of(picture);
  picture.dispatches.clear();
  EXPECT_EQ(sheet_of(picture).differences(with_dispatches), 0);
  picture.units.front().strength = 72;
  EXPECT_GT(sheet_of(picture).differences(with_dispatches), 0);
}

TEST(Sheet, KeepsNothingOfThePictureBefore) {
  const Picture picture = skirmish();
  Picture secret = picture;
  secret.contacts.push_back(enemy("B", {900, 300}, {10}));
  secret.notices = {"A secret"};
  MapPainter painter;
  const Canvas reused(screen, [&](cairo_t* cr) {
    const Camera camera = camera_on(*picture.chart, map_area(screen));
    paint_sheet(cr, painter, secret, screen, camera, {});
    paint_sheet(cr, painter, picture, screen, camera, {});
  });
  EXPECT_EQ(reused.differences(sheet_of(picture)), 0);
  EXPECT_GT(reused.differences(sheet_of(secret)), 0);
}

TEST(Sheet, CanBePaintedInAWindowOfAnySize) {
  for (const PixelSize size : {PixelSize{0, 0}, PixelSize{1, 1}, PixelSize{40, 3}, PixelSize{8, 600}}) {
    EXPECT_NO_THROW(sheet_of(skirmish(defile()), size));
    EXPECT_NO_THROW(Canvas(size, [&](cairo_t* cr) { paint_curtain(cr, size, "Blue", "Wait"); }));
  }
}

TEST(Sheet, InHighContrastHasWhiterPaper) {
  const Picture picture = skirmish();
  const Pixel open_ground = to_pixel({930, 130}, camera_on(*picture.chart, map_area(screen)));
  EXPECT_LT(contrast(sheet_of(picture, screen, {.high_contrast = true}).at(open_ground), white), 0.05);
  EXPECT_GT(contrast(sheet_of(picture).at(open_ground), white), 0.1);
}

TEST(Legend, ExplainsOnlyWhatThePictureHolds) {
  using Words = std::vector<std::string>;
  Picture picture = picture_of(nullptr);
  EXPECT_EQ(meanings(picture), Words{});
  picture.units = {battalion("1st", {}), battalion("2nd", {})};
  EXPECT_EQ(meanings(picture), Words{"Infantry"});
  picture.units.back().state = UnitState::routed;
  picture.contacts = {enemy("A", {}, {4})};
  picture.contacts.back().symbol.marking = "light-cavalry";
  picture.marks = {{MarkShape::rider}, {MarkShape::rider}};
  EXPECT_EQ(meanings(picture),
            (Words{"Own side", "Enemy", "Infantry", "Light cavalry", "Reported", "Routed", "Rider"}));
}

TEST(Curtain, HidesAllThatWasBehindIt) {
  const auto curtain = [](cairo_t* cr) { paint_curtain(cr, screen, "Blue", "Please wait"); };
  const Canvas over_the_game(screen, [&](cairo_t* cr) {
    MapPainter painter;
    paint_sheet(cr, painter, skirmish(), screen, camera_on(plain(), map_area(screen)), {});
    curtain(cr);
  });
  EXPECT_EQ(over_the_game.differences(Canvas(screen, curtain)), 0);
}

TEST(SheetFiles, AreTheSameBytesWhateverWasDrawnInBetween) {
  for (const auto& [name, signature] :
       {std::pair("a.png", "\x89PNG"), {"a.PDF", "%PDF"}, {"a.svg", "<?xml"}}) {
    const std::string first = written(skirmish(defile()), name);
    EXPECT_TRUE(first.starts_with(signature));
    Picture other = skirmish(defile());
    other.contacts.front().at.x += 100;
    EXPECT_FALSE(written(other, name) == first) << name;
    EXPECT_TRUE(written(skirmish(shared(*defile())), name) == first) << name;
  }
}

TEST(SheetFiles, HoldNoTimeOfWriting) {
  EXPECT_NE(written(skirmish(), "a.pdf").find("20000101000000"), std::string::npos);
}

TEST(SheetFiles, StayVectorExceptForTheShading) {
  EXPECT_EQ(written(skirmish(), "a.svg").find("<image"), std::string::npos);
  const std::string hills = written(skirmish(defile()), "a.svg");
  EXPECT_NE(hills.find("<image"), std::string::npos);
  EXPECT_EQ(hills.find("<image"), hills.rfind("<image"));
}

TEST(SheetFiles, OfAnUnknownTypeOrInNoFolderAreRefused) {
  const Scratch scratch;
  EXPECT_THROW(write_sheet(skirmish(), scratch / "missing/a.png"), InputError);
  try {
    write_sheet(skirmish(), scratch / "a.jpg");
    FAIL();
  } catch (const InputError& error) {
    EXPECT_TRUE(
        std::string(error.what())
            .ends_with("a.jpg: a sheet cannot be written as \".jpg\"; end the name in .png, .pdf or .svg"));
  }
  EXPECT_FALSE(std::filesystem::exists(scratch / "a.jpg"));
}

TEST(ShadedMap, ShowsTheMaskAndTheFocus) {
  const Scratch scratch;
  const auto file = [&](std::vector<std::uint8_t> cells, Point focus) {
    write_shaded_map(shared(plain()), {2, 1, Length(2000), Length(1000), std::move(cells)}, focus,
                     scratch / "a.png");
    return contents(scratch / "a.png");
  };
  const std::string first = file({1, 0}, {500, 500});
  EXPECT_TRUE(first.starts_with("\x89PNG"));
  EXPECT_FALSE(file({0, 1}, {500, 500}) == first);
  EXPECT_FALSE(file({1, 0}, {600, 500}) == first);
}

}  // namespace
}  // namespace kriegsspiel::testing::sheet_test
