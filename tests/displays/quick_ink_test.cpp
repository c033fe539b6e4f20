#include <gtest/gtest.h>

#include "displays/drawing/ground/engraving.hpp"
#include "displays/drawing/ground/line.hpp"
#include "displays/drawing/ink/box_index.hpp"
#include "displays/drawing/ink/burin.hpp"
#include "displays/drawing/ink/typesetting.hpp"
#include "displays/drawing/map_painter.hpp"
#include "displays/drawing/pieces/layers.hpp"
#include "tests/displays/canvas.hpp"

// The quick ways of drawing, against the slow ones and against painting from scratch.

namespace kriegsspiel::testing::quick_ink_test {
namespace {

using namespace drawing;

/// Wider than a stencil.
constexpr PixelSize strip{300, 60};

double worst_contrast(const Canvas& a, const Canvas& b, PixelSize size) {
  double worst = 0;
  for (int y = 0; y < size.height; ++y) {
    for (int x = 0; x < size.width; ++x)
      worst = std::max(worst, contrast(a.at({1.0 * x, 1.0 * y}), b.at({1.0 * x, 1.0 * y})));
  }
  return worst;
}

/// On the strip, or well off any side of it.
Pixel somewhere(int seed, int which) {
  return {scatter(seed, which, 0) * 400 - 50, scatter(seed, which, 1) * 120 - 30};
}

TEST(Burin, FillsAndStrokesAsCairoDoes) {
  for (int seed = 0; seed < 24; ++seed) {
    const bool fills = seed % 2 == 0;
    const double width = 0.6 + seed * 0.4;
    const auto inked = [&](bool by_cairo) {
      return Canvas(strip, [&](cairo_t* cr) {
        const FreshPen pen(cr, {3, 2, 290, 55});
        trace(cr, {somewhere(seed, 0), somewhere(seed, 1)});
        if (fills) cairo_line_to(cr, somewhere(seed, 2).x, somewhere(seed, 2).y);
        if (!by_cairo) {
          EXPECT_TRUE(fills ? engrave_fill(cr, rgb(0x0040ff, 0.8))
                            : engrave_stroke(cr, rgb(0x0040ff, 0.8), width, {}));
          return;
        }
        cairo_set_source_rgba(cr, 0, 0.25, 1, 0.8);
        cairo_set_line_width(cr, width);
        cairo_set_tolerance(cr, 0.01);
        (fills ? cairo_fill : cairo_stroke)(cr);
      });
    };
    EXPECT_LT(worst_contrast(inked(false), inked(true), strip), 0.12) << "seed " << seed;
  }
}

TEST(Burin, DashesKeepTheirPlaceAlongALineThatComesFromAfar) {
  const Canvas canvas(strip, [](cairo_t* cr) {
    const FreshPen pen(cr);
    use_quick_ends(cr);
    trace(cr, {{-1000, 510.5}, {-1000, 10.5}, {1000, 10.5}});
    stroke(cr, rgb(0), 1, {12, 8});
  });
  for (double x = 0; x < strip.width; x += 20) {
    EXPECT_LT(contrast(canvas.at({x + 6, 10}), rgb(0)), 0.01);
    EXPECT_LT(contrast(canvas.at({x + 16, 10}), white), 0.01);
  }
}

TEST(BoxIndex, FindsWhatASearchOfAllWould) {
  const auto box = [](int i) { return Box::round(somewhere(i, 0), scatter(i, 1, 0) * 90, i % 7); };
  std::vector<Box> boxes(300);
  for (int i = 0; i < 300; ++i) boxes[i] = box(i);
  const BoxIndex index(boxes);
  for (int seed = 300; seed < 350; ++seed) {
    std::vector<std::uint32_t> expected;
    for (std::uint32_t i = 0; i < boxes.size(); ++i) {
      if (boxes[i].meets(box(seed))) expected.push_back(i);
    }
    EXPECT_EQ(index.meeting(box(seed)), expected);
  }
}

TEST(Stamps, HoldAllOfABlockAsItsLinesDrawIt) {
  constexpr PixelSize size{130, 130};
  int seed = 0;
  for (const char* marking : {"infantry", "commander", "unknown", "counter", "marker", "box", "minefield",
                              "reserve", "tile shown armour 6-8"}) {
    for (const UnitState state : {UnitState::ready, UnitState::routed, UnitState::destroyed}) {
      Block block = block_of({marking, Length(60), Length(20)}, static_cast<Livery>(++seed % 6), {},
                             {.size = size}, {});
      block.state = state;
      block.is_new = seed % 2 == 0;
      block.moving = !block.blind && seed % 3 == 0;
      if (!block.blind) block.facing = Bearing(seed * 45);
      if (block.blind) block.blind = {1, "12", "infantry", 90, seed % 2 == 0};
      // On the steps to which stamps are rounded.
      block.depth = std::round(block.depth);
      const Canvas stamped(size, [&](cairo_t* cr) { paint_blocks(cr, {block}, {}); });
      const Canvas drawn(size, [&](cairo_t* cr) {
        for (const BlockLayer layer : {BlockLayer::glow, BlockLayer::trimmings, BlockLayer::body})
          draw_layer(cr, block, layer, {});
      });
      EXPECT_LT(worst_contrast(stamped, drawn, size), 0.03) << marking << " " << static_cast<int>(state);
    }
  }
}

Picture battle_on(std::shared_ptr<const Map> chart, int blocks) {
  Picture picture = picture_of(std::move(chart));
  for (int i = 0; i < blocks; ++i) {
    KnownUnit& unit = picture.units.emplace_back(
        battalion(std::to_string(i), {1500 + scatter(i, 0, 0) * 2400, 1500 + scatter(i, 1, 0) * 1600}));
    unit.facing = Bearing(i * 7.3);
  }
  picture.contacts = {enemy("A", {2700, 2300}, {10}), enemy("B", {2500, 2500}, {4})};
  return picture;
}

constexpr Camera over_the_defile{{2700, 2300}, 0.25, {600, 400}};

Canvas frame_of(MapPainter& painter, const Picture& picture, const Camera& camera = over_the_defile) {
  return {camera.size, [&](cairo_t* cr) { painter.paint(cr, picture, camera, {}); }};
}

/// With nothing kept from before, not even of the chart.
Canvas from_scratch(Picture picture, const Camera& camera = over_the_defile) {
  forget_texts();
  forget_blocks();
  picture.chart = shared(*picture.chart);
  MapPainter painter;
  return frame_of(painter, picture, camera);
}

TEST(Painting, IsTheSameOnAnyNumberOfThreads) {
  const Picture picture = battle_on(defile(), 400);
  set_drawing_threads(1);
  const Canvas alone = from_scratch(picture);
  for (const unsigned threads : {2, 5}) {
    set_drawing_threads(threads);
    EXPECT_EQ(from_scratch(picture).differences(alone), 0) << threads;
  }
  set_drawing_threads(0);
}

TEST(Painting, ShowsNothingOfEarlierPicturesOrOfOtherWindows) {
  const std::vector<std::function<void(Picture&)>> changes{
      [](Picture& picture) { picture.units[3].at.x += 2; },
      [](Picture& picture) { picture.units[4].facing = Bearing(200); },
      [](Picture& picture) { picture.units[5].livery = Livery::green; },
      [](Picture& picture) { picture.units[6].name = "Guards"; },
      [](Picture& picture) { picture.contacts[0].symbol.marking = "train"; },
      [](Picture& picture) { picture.new_after = {2}; },
      [](Picture& picture) { picture.turn = {11}; },
      [](Picture& picture) { picture.contacts.pop_back(); }};
  Picture picture = battle_on(shared({.width = Length(6000), .height = Length(5000)}), 12);
  MapPainter painter;
  for (std::size_t i = 0; i < changes.size(); ++i) {
    MapPainter other_window;
    frame_of(other_window, picture, panned(over_the_defile, 0.3, 9.6, *picture.chart));
    const Canvas before = frame_of(painter, picture);
    changes[i](picture);
    const Canvas after = frame_of(painter, picture);
    EXPECT_GT(after.differences(before), 0) << i;
    EXPECT_EQ(after.differences(from_scratch(picture)), 0) << i;
  }
}

TEST(Painting, OfAnEditedMapIsAsFromScratch) {
  const Polyline square{{2400, 2100}, {3000, 2100}, {3000, 2500}, {2400, 2500}};
  const std::vector<std::function<void(Map&)>> edits{
      [&](Map& map) { map.areas.insert(map.areas.begin(), {"", AreaKind::village, square}); },
      [](Map& map) { map.roads.push_back({"", RoadClass::road, {{2000, 2200}, {3400, 2400}}}); },
      [](Map& map) { map.roads.back().points.back().y -= 250; },
      [](Map& map) { map.roads.back().grade = RoadClass::path; },
      [](Map& map) { map.areas.front().holes = {{{2600, 2200}, {2800, 2200}, {2700, 2400}}}; },
      [](Map& map) { map.areas.erase(map.areas.begin()); },
      [](Map& map) { map.heights.at(map.heights.columns / 2, map.heights.rows / 2) += 60; },
      [](Map& map) { map.chosen_look = Look::strategic; }};
  Picture picture = picture_of(defile());
  MapPainter painter;
  for (std::size_t i = 0; i < edits.size(); ++i) {
    const Canvas before = frame_of(painter, picture);
    Map map = *picture.chart;
    edits[i](map);
    picture.chart = shared(std::move(map));
    const Canvas after = frame_of(painter, picture);
    EXPECT_GT(after.differences(before), 0) << i;
    EXPECT_EQ(after.differences(from_scratch(picture)), 0) << i;
  }
}

TEST(Engraving, OfAnEditedMapTakesOverWhatIsUnchanged) {
  const Engraving before(defile());
  Map map = *defile();
  map.roads.front().points.front().x += 1;
  const Engraving after(shared(map), &before);
  EXPECT_EQ(&after.relief(), &before.relief());
  EXPECT_TRUE(after.roads.back() == before.roads.back());
  EXPECT_FALSE(after.roads.front() == before.roads.front());
}

TEST(Painting, LetsGoOfChartsThatNobodyElseHolds) {
  MapPainter painter;
  Picture picture = battle_on(shared(plain()), 1);
  const std::weak_ptr first = picture.chart;
  frame_of(painter, picture);
  picture.chart = shared(plain());
  frame_of(painter, picture);
  EXPECT_TRUE(first.expired());
}

}  // namespace
}  // namespace kriegsspiel::testing::quick_ink_test
