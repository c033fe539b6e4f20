#include <gtest/gtest.h>

#include "displays/drawing/map_painter.hpp"
#include "displays/drawing/panel/legend.hpp"
#include "displays/drawing/pieces/blind.hpp"
#include "displays/drawing/pieces/pieces.hpp"
#include "tests/displays/canvas.hpp"

namespace kriegsspiel::testing::blinds_test {
namespace {

using namespace drawing;

constexpr Point middle{1000, 500};
const Camera camera{middle, 0.4, {800, 400}};

KnownUnit under(const std::string& piece, const std::string& id, Point at = middle,
                const std::string& marking = "counter") {
  KnownUnit unit = battalion(id, at);
  unit.piece = KnownPiece{UnitId(piece), piece, {marking, Length(300), Length(100)}};
  return unit;
}

Contact blind(const std::string& label, Point at = middle, const std::string& marking = "counter") {
  Contact contact = enemy(label, at, {10});
  contact.kind = "unknown";
  contact.symbol = {marking, Length(300), Length(100)};
  return contact;
}

Picture with(std::vector<KnownUnit> units, std::vector<Contact> contacts = {}) {
  static const auto chart = shared(plain());
  Picture picture = picture_of(chart);
  picture.units = std::move(units);
  picture.contacts = std::move(contacts);
  return picture;
}

Canvas drawn(const Picture& picture, const std::vector<UnitId>& selected = {}) {
  return {camera.size, [&](cairo_t* cr) { MapPainter().paint_pieces(cr, picture, camera, {}, selected); }};
}

TEST(Blinds, StandForAllTheirLivingMembers) {
  Picture picture = with({under("ewell", "dead"), under("ewell", "horse"), under("ewell", "a"),
                          battalion("free", {100, 100}), under("ewell", "b")});
  picture.units[0].state = UnitState::destroyed;
  picture.units[1].symbol.marking = "light-cavalry";
  picture.units[1].strength = 150;
  const std::vector<KnownUnit> shown = shown_units(picture);
  ASSERT_EQ(shown.size(), 2U);
  EXPECT_EQ(shown[0].id.text, "ewell");
  EXPECT_EQ(shown[0].strength, 150 + 90 + 90);
  EXPECT_EQ(shown[0].symbol.marking, "infantry");
  EXPECT_EQ(shown[0].state, UnitState::ready);
}

TEST(Blinds, AreClickedAsOneAndSelectedByAnyOfTheirIds) {
  const Picture picture = with({under("ewell", "a"), under("ewell", "b")});
  EXPECT_EQ(unit_at(picture, camera, {}, to_pixel(middle, camera)), UnitId("ewell"));
  const Canvas selected = drawn(picture, {UnitId("ewell")});
  EXPECT_GT(selected.differences(drawn(picture)), 100);
  EXPECT_EQ(selected.differences(drawn(picture, {UnitId("b")})), 0);
  EXPECT_EQ(selected.differences(drawn(picture, {UnitId("a"), UnitId("b"), UnitId("nobody")})), 0);
}

TEST(Blinds, OfTheEnemyShowTheirLabelAndWhatIsKnownButNoHeadingOrSize) {
  for (const std::string& marking : blind_markings()) {
    Contact contact = blind("7", middle, marking);
    const Canvas plain_face = drawn(with({}, {contact}));
    EXPECT_GT(plain_face.differences(drawn(with({}, {blind("4", middle, marking)}))), 15) << marking;
    contact.heading = Bearing(70);
    contact.size = "remnant";
    EXPECT_EQ(plain_face.differences(drawn(with({}, {contact}))), 0) << marking;
    contact.holds = "3 infantry";
    EXPECT_GT(plain_face.differences(drawn(with({}, {contact}))), 100) << marking;
  }
}

TEST(Blinds, ThatAreFalseLookQuiteDifferentToTheirOwnerAndAreInTheLegend) {
  for (const std::string& marking : blind_markings()) {
    const Picture real = with({under("p", "a", middle, marking)});
    Picture sham = real;
    sham.units[0].piece->is_false = true;
    EXPECT_GT(drawn(real).differences(drawn(sham)), 400) << marking;
    EXPECT_NE(legend_of(real, {}).at(0).meaning, legend_of(sham, {}).at(0).meaning);
  }
}

TEST(Blinds, KeepTheirSizeAtAnyZoomButForAMinefield) {
  const Style projector{.lettering = 1.3};
  for (const double zoom : {0.001, 2.0}) {
    const Block counter = blocks_of(with({}, {blind("A")}), {middle, zoom, camera.size}, projector).at(0);
    EXPECT_NEAR(counter.depth, 42, 4);
  }
  const Block field = blocks_of(with({}, {blind("1", middle, "minefield")}), camera, projector).at(0);
  EXPECT_DOUBLE_EQ(field.front, 300 * 0.4);
  EXPECT_DOUBLE_EQ(field.depth, field.front);
}

TEST(Stacks, FanOutSoThatEachPieceCanBeSeenAndClicked) {
  for (const Point spot : {middle, Point{0, 1000}, Point{2000, 0}}) {
    Picture picture = with({battalion("general", spot)}, {blind("A", spot)});
    picture.units[0].symbol = {"commander"};
    for (int i = 0; i < 9; ++i) {
      const std::string id = "p" + std::to_string(i);
      picture.units.push_back(under(id, id + "-unit", {std::abs(spot.x - 15 * i), spot.y}));
    }
    const std::vector<Block> blocks = blocks_of(picture, camera, {});
    for (const Block& block : blocks) {
      EXPECT_TRUE(!block.tied_to || Box::of(camera.size).contains(block.bounds()));
      EXPECT_EQ(std::ranges::count_if(
                    blocks, [&](const Block& other) { return other.bounds().meets(block.bounds()); }),
                1);
    }
    EXPECT_EQ(length_of(blocks.back().true_place() - to_pixel(spot, camera)), 0);
    for (const KnownUnit& unit : shown_units(picture)) {
      EXPECT_EQ(unit_at(picture, camera, {}, drawn_at(picture, camera, {}, unit.id).value()), unit.id);
    }
  }
}

TEST(Stacks, FindRoomWithoutMovingTheirNeighbours) {
  const Picture picture = with({under("north", "n", {1000, 620}), under("a", "a1"), under("b", "b1")});
  const std::vector<Block> blocks = blocks_of(picture, camera, {});
  EXPECT_FALSE(blocks[0].tied_to);
  for (const Block& fanned : {blocks[1], blocks[2]}) {
    EXPECT_FALSE(fanned.bounds().meets(blocks[0].bounds()));
    EXPECT_LT(length_of(fanned.at - fanned.true_place()), 2 * fanned.front);
  }
}

TEST(Stacks, RunFromWestToEastAndOnOneSpotInThePicturesOrder) {
  const std::vector<Block> blocks = blocks_of(
      with({}, {blind("Z", {1010, 500}), blind("M", {990, 500}), blind("A", {990, 500})}), camera, {});
  EXPECT_LT(blocks[1].at.x, blocks[2].at.x);
  EXPECT_LT(blocks[2].at.x, blocks[0].at.x);
}

TEST(Stacks, LeaveAloneTroopsInAMinefieldAndFieldsThatAdjoin) {
  const Picture picture =
      with({under("west", "w", middle, "minefield"), under("east", "e", {1300, 500}, "minefield"),
            under("marker", "m", middle, "marker")});
  for (const Block& block : blocks_of(picture, camera, {})) EXPECT_FALSE(block.tied_to);
  EXPECT_EQ(unit_at(picture, camera, {}, to_pixel(middle, camera)), UnitId("marker"));
}

TEST(Blinds, DoNotHideTheNameOfTheirTown) {
  const Pixel town = to_pixel(middle, camera);
  const Text name("Strasburg", {});
  const GroundNames ground{.movable = {{name, {}, false, Box::round(town + Pixel{35, 0}, 60, 14), town}}};
  EXPECT_EQ(lay_out(with({}), camera, {}, ground).labels.at(0).box.left, town.x + 5);
  const Pieces pieces = lay_out(with({}, {blind("A")}), camera, {}, ground);
  EXPECT_FALSE(pieces.labels.at(0).box.meets(pieces.blocks.at(0).bounds()));
  EXPECT_EQ(lay_out(with({battalion("Guards", middle)}), camera, {}, ground).labels.size(), 2U);
}

TEST(Blinds, SayWhatTheyHoldEvenAmongManyNames) {
  Contact contact = blind("A");
  contact.holds = "3 infantry";
  GroundNames ground;
  const Box everywhere = Box::of(camera.size);
  Box left = everywhere;
  Box right = everywhere;
  left.right = everywhere.centre().x - 25;
  right.left = everywhere.centre().x + 25;
  ground.movable = {{Text("West", {}), {}, false, left, Pixel{}},
                    {Text("East", {}), {}, false, right, Pixel{}}};
  EXPECT_EQ(std::ranges::count(lay_out(with({}, {contact}), camera, {}, ground).labels, true,
                               &PlacedLabel::on_slip),
            1);
}

TEST(Blinds, ThatWereReportedInACampaignAreDatedByTheDay) {
  Picture picture = with({}, {enemy("A", middle, {8})});
  picture.timetable = {{}, one_day, Date{1862, 5, 13}};
  EXPECT_EQ(age_captions(blocks_of(picture, camera, {}), picture, 100).at(0).wordings.at(0),
            "seen 21 May, 2 days ago");
}

}  // namespace
}  // namespace kriegsspiel::testing::blinds_test
