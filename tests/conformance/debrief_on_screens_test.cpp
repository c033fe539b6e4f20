#include <gtest/gtest.h>

#include <algorithm>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "displays/drawing/ink/pen.hpp"
#include "tests/sandbox/sandbox.hpp"
#include "umpire/console/debrief/lesson/gate.hpp"

namespace kriegsspiel::testing::debrief_on_screens_test {
namespace {

using console::Chapter;
using console::Gate;
using console::Presenter;
using console::Topic;
using Names = std::vector<std::string>;

const SeatId blue("blue");
const SeatId red("red");

/// Blue's patrol is 4,000 paces from its commander, so that its first report takes six turns.
Layout far_patrol(const std::string& enemy) {
  return {.rules = reisswitz + couriers,
          .blue = unit("p", "patrol", 4500, 2000) + unit("b", "infantry", 700, 2000),
          .red = enemy,
          .blue_commander = {500, 2000},
          .red_commander = {8900, 3900},
          .map_attributes = R"(unit="pace" width="9000" height="4000")"};
}

const Layout infantry_ahead = far_patrol(unit("r", "infantry", 5500, 2000));

std::size_t pixels_of(const Exhibit& exhibit) {
  constexpr PixelSize size{960, 540};
  const drawing::Surface image(cairo_image_surface_create(CAIRO_FORMAT_RGB24, size.width, size.height));
  exhibit(drawing::Context(cairo_create(image.get())).get(), size);
  cairo_surface_flush(image.get());
  const auto* bytes = reinterpret_cast<const char*>(cairo_image_surface_get_data(image.get()));
  return std::hash<std::string_view>{}({bytes, std::size_t{4} * size.width * size.height});
}

/// Blue's screen at every topic of every chapter of his own story, and then at every turn.
std::vector<std::size_t> own_story_on_screen(const Game& game) {
  Presenter presenter(Debrief::own_story(game, blue));
  const Gate gate;
  std::vector<std::size_t> screens;
  const auto look = [&] {
    screens.push_back(pixels_of(gate.presentation(game, presenter, {})({blue, 0, 2})));
  };
  for (int chapter = 0; chapter <= static_cast<int>(Chapter::orders); ++chapter) {
    presenter.open(static_cast<Chapter>(chapter));
    for (const Topic& topic : presenter.topics()) {
      presenter.choose(topic);
      look();
    }
  }
  presenter.open(Chapter::moments);
  for (Turn turn; turn <= presenter.story().last; turn = turn + 1) {
    presenter.go_to(turn);
    look();
  }
  return screens;
}

Names maps_on(const Slide& slide) {
  Names names;
  for (const Picture& picture : slide.maps) names.push_back(picture.seat.text);
  return names;
}

TEST(DebriefGate, LetsTheTruthPassOnlyWhileTheGameIsEnded) {
  Sandbox game(infantry_ahead);
  game.play("advance 2");
  const Presenter presenter(Debrief::of(game.game()));
  const auto passes = [&] { return static_cast<bool>(Gate().presentation(game.game(), presenter, {})); };
  EXPECT_FALSE(passes());
  game.play("end-game");
  EXPECT_TRUE(passes());
  game.play("undo");
  EXPECT_FALSE(passes());
  game.play("redo");
  EXPECT_TRUE(passes());
  game.play("play-on");
  EXPECT_FALSE(passes());
}

TEST(DebriefGate, GivesAnOwnStoryToNoOtherSeat) {
  Sandbox game(infantry_ahead);
  const Presentation shown =
      Gate().presentation(game.game(), Presenter(Debrief::own_story(game.game(), blue)), {});
  EXPECT_TRUE(shown({blue, 0, 2}));
  EXPECT_FALSE(shown({red, 1, 2}));
}

TEST(DebriefGate, AnOwnStoryShowsNothingUntilItsRiderArrives) {
  Sandbox one(infantry_ahead);
  Sandbox other(far_patrol(unit("r", "heavy-cavalry", 5400, 1500) + unit("r2", "train", 8000, 500)));
  other.play("order r2 march to 8000,3000");
  for (Sandbox* game : {&one, &other}) game->play("order b march to 1200,2000\norder p halt\nadvance 5");
  ASSERT_TRUE(one.contacts().empty());
  EXPECT_EQ(own_story_on_screen(one.game()), own_story_on_screen(other.game()));

  for (Sandbox* game : {&one, &other}) game->play("advance 2");
  ASSERT_FALSE(one.contacts().empty());
  EXPECT_NE(own_story_on_screen(one.game()), own_story_on_screen(other.game()));
}

TEST(Presenter, TheLessonGoesFromPlansThroughCommunicationsToTheEnd) {
  Sandbox game(infantry_ahead);
  game.play("advance 2\norder b march to 5500,2000\nadvance 8");
  Presenter presenter(Debrief::of(game.game()));
  EXPECT_EQ(presenter.slide().board, Tableau::plans);
  presenter.step_lesson(true);
  EXPECT_EQ(presenter.slide().board, Tableau::timeline);
  presenter.step_lesson(true);
  EXPECT_EQ(presenter.slide().board, Tableau::plots);
  ASSERT_FALSE(presenter.story().points.empty());
  for (std::size_t count = 0; count < presenter.story().points.size(); ++count) {
    const Turn before = presenter.turn();
    presenter.step_lesson(true);
    EXPECT_EQ(presenter.topic().kind, Topic::Kind::point);
    EXPECT_GE(presenter.turn(), before);
    EXPECT_FALSE(presenter.slide().caption.empty());
  }
  presenter.step_lesson(true);
  EXPECT_EQ(presenter.turn(), Turn{10});
  EXPECT_EQ(presenter.slide().heading, "How it ended");
}

TEST(Presenter, KeepsTheClockInTheGameAndAMapOnTheScreen) {
  Sandbox game(infantry_ahead);
  game.play("advance 3");
  Presenter presenter(Debrief::of(game.game()));
  presenter.go_to({99});
  EXPECT_EQ(presenter.turn(), Turn{3});
  EXPECT_EQ(maps_on(presenter.slide()), (Names{"blue", "truth", "red"}));
  presenter.toggle_truth();
  presenter.toggle(red);
  presenter.toggle(blue);
  EXPECT_EQ(maps_on(presenter.slide()), Names{"blue"});
  presenter.toggle_truth();
  presenter.toggle(blue);
  presenter.toggle_truth();
  EXPECT_EQ(maps_on(presenter.slide()), Names{"truth"});
}

TEST(Presenter, AMomentBringsInTheSeatsWhoseTroopsWereThere) {
  Layout layout = infantry_ahead;
  layout.blue += R"(<seat id="wing" unit="wing-hq"/>)" +
                 unit("wing-hq", "commander", 5000, 1500, R"(seat="wing")") +
                 unit("w", "infantry", 5400, 2000, R"(seat="wing")");
  Sandbox game(layout);
  game.play("attack w r\nadvance 3");
  Presenter presenter(Debrief::of(game.game()));
  const std::vector<Landmark>& landmarks = presenter.story().landmarks;
  const auto fight = std::ranges::find(landmarks, "fight", &Landmark::kind);
  ASSERT_NE(fight, landmarks.end());
  const Topic topic{Topic::Kind::landmark, static_cast<std::size_t>(fight - landmarks.begin())};
  presenter.choose(topic);
  EXPECT_EQ(maps_on(presenter.slide()), (Names{"wing", "truth", "red"}));
  presenter.show_only(blue);
  presenter.choose(topic);
  EXPECT_EQ(maps_on(presenter.slide()), (Names{"blue", "truth"}));
}

TEST(Presenter, AGameOfNoTurnsHasEveryChapter) {
  Sandbox game(infantry_ahead);
  game.play("end-game");
  Presenter presenter(Debrief::of(game.game()));
  std::vector<std::size_t> screens;
  for (const Chapter chapter : {Chapter::orders, Chapter::pictures, Chapter::dispatches, Chapter::plans}) {
    presenter.open(chapter);
    presenter.step_topic(false);
    const std::size_t screen = pixels_of(Gate().presentation(game.game(), presenter, {})({blue}));
    EXPECT_EQ(std::ranges::count(screens, screen), 0);
    screens.push_back(screen);
  }
}

}  // namespace
}  // namespace kriegsspiel::testing::debrief_on_screens_test
