#include "displays/drawing/pieces/pieces.hpp"

#include <gtest/gtest.h>

#include <set>

#include "displays/drawing/map_painter.hpp"
#include "tests/displays/canvas.hpp"

namespace kriegsspiel::testing::pieces_test {
namespace {

using namespace drawing;

constexpr Point middle{1000, 500};
const Camera close{middle, 0.8, {400, 300}};

Picture with(const KnownUnit& unit) {
  Picture picture = picture_of(nullptr);
  picture.units = {unit};
  return picture;
}

Picture with(const Contact& contact) {
  Picture picture = picture_of(nullptr);
  picture.contacts = {contact};
  return picture;
}

Canvas blocks_alone(const Picture& picture, const Style& style = {}) {
  return {close.size, [&](cairo_t* cr) { paint_blocks(cr, blocks_of(picture, close, style), style); }};
}

/// On a half battalion that faces north in the middle, clear of its marking.
Colour face_of(const Picture& picture) { return blocks_alone(picture).at(to_pixel({1020, 508}, close)); }

TEST(Blocks, AreToScaleButNeverTooSmallToRead) {
  const Picture picture = with(battalion("1st", middle));
  EXPECT_DOUBLE_EQ(blocks_of(picture, close, {}).front().front, 125 * 0.8);
  const Block far = blocks_of(picture, {middle, 0.001, close.size}, {}).front();
  EXPECT_GE(far.front, 20);
  EXPECT_GE(far.depth, 10);
}

TEST(Blocks, StandAcrossTheWayTheyFace) {
  KnownUnit unit = battalion("1st", middle);
  unit.facing = Bearing(90);
  const Canvas canvas = blocks_alone(with(unit));
  EXPECT_LT(contrast(canvas.at(to_pixel({1008, 550}, close)), colour_of(Livery::blue)), 0.01);
  EXPECT_EQ(contrast(canvas.at(to_pixel({1050, 500}, close)), white), 0);
  const Box bounds = blocks_of(with(unit), close, {}).front().bounds();
  EXPECT_GT(bounds.right - 200, 200 - bounds.left) << "the nose points east";
}

TEST(Blocks, OfEveryArmLookDifferentInBothSetsOfSymbols) {
  for (const bool nato : {false, true}) {
    std::set<std::string> looks;
    for (const std::string& marking : marking_names()) {
      const Style style{.nato_symbols = nato};
      const Camera tiny{middle, 0.01, {40, 40}};
      looks.insert(Canvas(tiny.size, [&](cairo_t* cr) {
                     paint_blocks(cr, {block_of({marking}, Livery::blue, middle, tiny, style)}, style);
                   }).png());
    }
    EXPECT_EQ(looks.size(), marking_names().size());
  }
}

TEST(Blocks, OfEverySideDifferInShape) {
  std::set<std::vector<bool>> silhouettes;
  for (std::size_t livery = 0; livery < livery_names().size(); ++livery) {
    KnownUnit unit = battalion("1st", middle);
    unit.livery = static_cast<Livery>(livery);
    const Canvas canvas = blocks_alone(with(unit));
    std::vector<bool> inked;
    // The corners and the middles of the ends, of a block 100 pixels by 24.
    for (const double x : {-49, -46, 46, 49}) {
      for (const double y : {-10, -6, 0, 6, 10})
        inked.push_back(contrast(canvas.at({200 + x, 150 + y}), white) > 0.4);
    }
    silhouettes.insert(inked);
  }
  EXPECT_EQ(silhouettes.size(), livery_names().size());
}

TEST(Blocks, ShowEveryStateAndADestroyedOneHasNoBody) {
  std::set<std::string> looks;
  KnownUnit unit = battalion("1st", middle);
  for (std::size_t state = 0; state < state_names().size(); ++state) {
    unit.state = static_cast<UnitState>(state);
    looks.insert(blocks_alone(with(unit)).png());
  }
  EXPECT_EQ(looks.size(), state_names().size());
  unit.state = UnitState::destroyed;
  EXPECT_EQ(contrast(face_of(with(unit)), white), 0);
}

TEST(Blocks, ShowTheirLosses) {
  KnownUnit unit = battalion("1st", middle);
  unit.full_strength = 90;
  const Canvas whole = blocks_alone(with(unit));
  unit.strength = 60;
  const Canvas weakened = blocks_alone(with(unit));
  // The block runs from 150 to 250, so its last third begins at 217.
  EXPECT_EQ(contrast(whole.at({212, 142}), weakened.at({212, 142})), 0);
  EXPECT_GT(contrast(whole.at({222, 142}), weakened.at({222, 142})), 0.2);
}

TEST(Blocks, AreSolidInSightAndPalerTheOlderTheReport) {
  const auto strength = [](int seen) { return contrast(face_of(with(enemy("A", middle, {seen}))), white); };
  EXPECT_LT(contrast(face_of(with(enemy("A", middle, {10}))), colour_of(Livery::red)), 0.01);
  EXPECT_LT(strength(9), strength(10) / 2);
  EXPECT_LT(strength(0), strength(9));
  EXPECT_GT(strength(0), 0);

  KnownUnit away = battalion("1st", middle);
  away.as_of = {9};
  EXPECT_GT(contrast(face_of(with(away)), colour_of(Livery::blue)), 0.4);
}

TEST(Blocks, ThatAreNewGoneOrMovingEachLookIt) {
  Contact contact = enemy("A", middle, {7});
  std::set<std::string> looks{blocks_alone(with(contact)).png()};
  Picture fresh = with(contact);
  fresh.new_after = {6};
  looks.insert(blocks_alone(fresh).png());
  contact.heading = Bearing(0);
  looks.insert(blocks_alone(with(contact)).png());
  contact.gone = true;
  looks.insert(blocks_alone(with(contact)).png());
  EXPECT_EQ(looks.size(), 4U);
}

TEST(AgeCaptions, GiveTheTimeAndTheAge) {
  const Picture picture = with(enemy("A", middle, {3}));
  const auto captions = age_captions(blocks_of(picture, close, {}), picture, 100);
  ASSERT_EQ(captions.size(), 1U);
  EXPECT_EQ(captions.front().wordings.front(), "seen 06:06, 14 min ago");
}

TEST(AgeCaptions, AreSharedByNeighboursOfOneAgeAndAbsentInSight) {
  Picture picture = picture_of(nullptr);
  picture.contacts = {enemy("A", {100, 500}, {3}),    enemy("B", {300, 500}, {3}),
                      enemy("C", {200, 500}, {3}),    enemy("older", {200, 550}, {2}),
                      enemy("far", {1500, 500}, {3}), enemy("seen", {200, 450}, {10})};
  std::multiset<std::size_t> sizes;
  for (const AgeCaption& caption : age_captions(blocks_of(picture, close, {}), picture, 100)) {
    sizes.insert(caption.blocks.size());
  }
  EXPECT_EQ(sizes, (std::multiset<std::size_t>{1, 1, 3}));
}

/// Two columns of thirty, 125 paces apart, on nine kilometres of map.
class Columns : public ::testing::Test {
 protected:
  Columns() {
    for (int i = 0; i < 30; ++i) {
      picture.units.push_back(battalion(std::to_string(i + 1) + ". Fusiliers", {1000.0 + 125 * i, 5000}));
      picture.units.back().facing = Bearing(90);
      picture.contacts.push_back(enemy(std::to_string(i), {5500, 4000.0 + 125 * i}, {4}));
    }
  }
  Picture picture = picture_of(nullptr);
  Camera camera = camera_on({.width = Length(12000), .height = Length(10667)}, {1420, 1080});
  Style style{.lettering = 1.3};
};

TEST_F(Columns, KeepTheirBlocksApart) {
  for (const Block& block : blocks_of(picture, camera, style)) {
    EXPECT_LT(block.depth, 125 * camera.pixels_per_unit);
    EXPECT_GT(block.depth, 8);
  }
}

TEST_F(Columns, HaveFewerLabelsWhichCoverNothing) {
  const Pieces pieces = lay_out(picture, camera, style);
  EXPECT_GT(pieces.labels.size(), 8U);
  EXPECT_LT(pieces.labels.size(), 40U);
  EXPECT_EQ(std::ranges::count(pieces.labels, true, &PlacedLabel::on_slip), 1);
  std::vector<Box> taken;
  for (const Block& block : pieces.blocks) taken.push_back(block.bounds());
  for (const PlacedLabel& label : pieces.labels) {
    EXPECT_TRUE(Box::of(camera.size).contains(label.box));
    EXPECT_TRUE(std::ranges::none_of(taken, [&](const Box& other) { return other.meets(label.box); }));
    taken.push_back(label.box);
  }
}

TEST_F(Columns, GiveEachUnitToAClickOnItsCentre) {
  for (const KnownUnit& unit : picture.units) {
    EXPECT_EQ(unit_at(picture, camera, style, to_pixel(unit.at, camera)), unit.id);
  }
}

TEST(Labels, StayInViewBesideABlockAtItsEdge) {
  const Pieces pieces =
      lay_out(with(battalion("A rather long name", to_point({395, 150}, close))), close, {});
  ASSERT_EQ(pieces.labels.size(), 1U);
  EXPECT_TRUE(Box::of(close.size).contains(pieces.labels.front().box));
}

TEST(Labels, LeaveThePlaceNamesReadableWhereTheyCan) {
  const Picture picture = with(battalion("1st", middle));
  const Box usual = lay_out(picture, close, {}).labels.at(0).box;
  Crowd names;
  names.take(usual);
  EXPECT_FALSE(lay_out(picture, close, {}, {&names}).labels.at(0).box.meets(usual));
}

TEST(UnitAt, ReachesAFingertipBeyondTheBlock) {
  const Picture picture = with(battalion("1st", middle));
  EXPECT_EQ(unit_at(picture, close, {}, {200 + 50 + 5, 150}), UnitId("1st"));
  EXPECT_FALSE(unit_at(picture, close, {}, {200 + 50 + 15, 150}));
  EXPECT_FALSE(unit_at(picture, close, {}, {200, 150 + 50}));
}

TEST(Selection, OutlinesOnlyTheUnitsNamed) {
  const auto painted = [](const char* id) {
    return Canvas(close.size, [&](cairo_t* cr) {
      MapPainter().paint_pieces(cr, with(battalion("1st", middle)), close, {}, {UnitId(id)});
    });
  };
  EXPECT_GT(painted("1st").differences(painted("2nd")), 200);
  EXPECT_EQ(painted("2nd").differences(painted("3rd")), 0);
}

TEST(Marks, NeverHideABlock) {
  for (const MarkShape shape : {MarkShape::rider, MarkShape::clash, MarkShape::cross}) {
    Picture picture = with(battalion("1st", middle));
    picture.marks = {{shape, {{1020, 508}}}};
    const Canvas canvas(close.size, [&](cairo_t* cr) { MapPainter().paint_pieces(cr, picture, close, {}); });
    EXPECT_LT(contrast(canvas.at(to_pixel({1020, 508}, close)), colour_of(Livery::blue)), 0.01);
  }
}

TEST(Marks, OfEveryShapeLookDifferentAndSurviveTooFewPoints) {
  std::set<std::string> looks;
  constexpr int shapes = static_cast<int>(MarkShape::clash) + 1;
  for (int shape = 0; shape < shapes; ++shape) {
    const auto painted = [&](const Polyline& points) {
      const Mark mark{static_cast<MarkShape>(shape), points, Length(60), "note"};
      return Canvas(close.size, [&](cairo_t* cr) { MapPainter().paint_marks(cr, {mark}, close, {}); });
    };
    looks.insert(painted({middle, {1150, 600}}).png());
    for (const Polyline& few : {Polyline{}, Polyline{middle}, Polyline{middle, middle}})
      EXPECT_NO_THROW(painted(few));
  }
  EXPECT_EQ(std::ssize(looks), shapes);
}

}  // namespace
}  // namespace kriegsspiel::testing::pieces_test
