#include <gmock/gmock.h>

#include "umpire/editor/import/crop.hpp"
#include "umpire/editor/import/request.hpp"

namespace kriegsspiel::editor {
namespace {

using ::testing::ElementsAre;
using ::testing::Field;

TEST(ImportCrop, ABoxIsDrawnMovedAndResizedWithoutLeavingTheMap) {
  const Map map{.width = Length(1000), .height = Length(800)};
  const auto dragged = [&](Point from, Point to) {
    const auto [low, high] = CropDrag(Extent{{200, 200}, {600, 500}}, from, Length(10), map).box_at(to);
    return Polyline{low, high};
  };
  EXPECT_EQ(dragged({900, 700}, {700, -50}), (Polyline{{700, 0}, {900, 700}}));
  EXPECT_EQ(dragged({400, 400}, {2000, 450}), (Polyline{{600, 250}, {1000, 550}}));
  EXPECT_EQ(dragged({595, 505}, {695, 605}), (Polyline{{200, 200}, {700, 600}}));
  EXPECT_EQ(dragged({200, 300}, {800, 400}), (Polyline{{600, 200}, {800, 500}}));
}

TEST(ImportReport, IsHeardInAnyPiecesAndLeavesOnlyTheMissingTileToDownload) {
  ImportReport report;
  for (const char letter :
       std::string("source osm /my files/map\nsource heights /N49E011.hgt\nprogress 40 Reading the heights\n"
                   "bounds 11.4,49.9,11.6,50.1\nmissing N50E011\nprogress 9"))
    report.hear({&letter, 1});
  EXPECT_EQ(report.percent, 40);
  EXPECT_EQ(report.stage, "Reading the heights");
  EXPECT_EQ(report.sources.at("/my files/map"), SourceKind::osm);
  EXPECT_THAT(downloads_wanted(report.bounds.value(), report),
              ElementsAre(Field(&Download::name, "N50E011")));
  EXPECT_THAT(downloads_wanted({11.4, 49.9, 11.6, 49.99}, report), ElementsAre());
}

TEST(ImportReport, TheImportersOptionsBecomeTheWindowsControlsInAnyLanguage) {
  EXPECT_EQ(in_window_words("/maps/a.tif: add N50E011 with --elevation, or choose less ground with --bounds",
                            {"/maps/a.tif"}),
            "a.tif: add N50E011 with “Add files”, or choose less ground with a place and a size, or a box");
  EXPECT_EQ(in_window_words("Die Höhen sind in Fuß. Sonst hilft --height-unit m. Die Karte ist flach.", {}),
            "Die Höhen sind in Fuß. Die Karte ist flach.");
}

}  // namespace
}  // namespace kriegsspiel::editor
