#include <gmock/gmock.h>

#include <algorithm>

#include "maps/text/language.hpp"
#include "tests/sandbox/sandbox.hpp"
#include "umpire/debrief/debrief.hpp"
#include "umpire/referee/situation.hpp"

// A game may be played in one language, and mended or debriefed in another.

namespace kriegsspiel::testing::languages_test {
namespace {

/// While it lives, every phrase is in capitals, so that whatever reads one back fails to know it.
class Shouting {
 public:
  Shouting() { speak(std::make_shared<Capitals>()); }
  ~Shouting() { speak(nullptr); }
  Shouting(const Shouting&) = delete;
  Shouting& operator=(const Shouting&) = delete;

 private:
  class Capitals final : public Phrasebook {
    std::optional<std::string> find(std::string_view /*context*/, std::string_view english,
                                    std::optional<unsigned> /*count*/) const override {
      std::string words(english);
      bool in_field = false;
      for (char& letter : words) {
        if (letter == '{' || letter == '}') in_field = letter == '{';
        if (!in_field && letter >= 'a' && letter <= 'z') letter = static_cast<char>(letter - 'a' + 'A');
      }
      return words;
    }
  };
};

Sandbox the_defile() {
  const std::filesystem::path folder = source_folder() / "scenarios/library/defile";
  Sandbox game(Game::start(folder / "scenario.xml", 1, std::nullopt));
  game.play(contents(folder / "walkthrough.txt"));
  return game;
}

/// All of a story but its words.
std::vector<std::string> bones_of(const Story& story) {
  std::vector<std::string> bones;
  const auto add = [&](const std::string& kind, const SeatId& seat, Turn turn) {
    bones.push_back(kind + " " + seat.text + " " + std::to_string(turn.number));
  };
  for (const TalkingPoint& point : story.points) add(point.kind, point.seat, point.turn);
  for (const Passage& passage : story.passages)
    add(passage.kind, passage.seat, passage.acted.value_or(passage.sent));
  for (const OrderReview& order : story.orders) add(order.to, order.seat, order.written);
  for (const Landmark& landmark : story.landmarks) add(landmark.kind, {}, landmark.turn);
  return bones;
}

TEST(TwoLanguages, GiveTheSameDebriefWhicheverWasPlayedIn) {
  Sandbox plain = the_defile();
  const Story expected = Debrief::of(plain.game()).story();
  ASSERT_GE(expected.points.size(), 3U);
  Sandbox shouted = [&] {
    const Shouting shouting;
    const Story story = Debrief::of(plain.game()).story();
    EXPECT_NE(story.points.front().title, expected.points.front().title);
    EXPECT_EQ(bones_of(story), bones_of(expected));
    return the_defile();
  }();
  EXPECT_EQ(bones_of(Debrief::of(shouted.game()).story()), bones_of(expected));
}

/// The picket is six turns' ride from its commander, and sees the enemy.
Layout far_picket() {
  return {.rules = couriers,
          .blue = unit("picket", "picket", 5000, 1000) + unit("b", "infantry", 1000, 1050),
          .red = unit("r", "infantry", 7000, 1000),
          .blue_commander = {1000, 1000}};
}

TEST(TwoLanguages, LeaveAnOrderInTheOtherOneQuoted) {
  const auto told = [](Sandbox& game) {
    const Story story = Debrief::of(game.game()).story();
    const auto point = std::ranges::find(story.points, "stale-order", &TalkingPoint::kind);
    return point == story.points.end() ? "no such point" : point->text;
  };
  const std::string script = "advance\norder b march to 7000,1000\nadvance 8";
  Sandbox plain(far_picket());
  plain.play(script);
  EXPECT_TRUE(holds(told(plain), "ordered b to march"));
  Sandbox shouted(far_picket());
  {
    const Shouting shouting;
    shouted.play(script);
  }
  EXPECT_TRUE(holds(told(shouted), "wrote to b: “MARCH"));
}

TEST(TwoLanguages, NameTheSameDispatchAfterARewind) {
  Sandbox game(far_picket());
  game.play("advance\norder picket halt\nlose-dispatch 3\nadvance\nrewind to 06:02");
  const Shouting shouting;
  game.play("reenter all");
  const auto dispatches = game.game().situation().world().all<Dispatch>();
  const auto order = std::ranges::find(dispatches, DispatchKind::order, &Dispatch::kind);
  ASSERT_NE(order, dispatches.end());
  EXPECT_EQ((*order).lost, Turn{1});
}

TEST(TwoLanguages, ThrowTheSameDiceForEverybody) {
  const auto total = [] {
    Layout layout = far_picket();
    layout.blue = R"(<seat id="second" unit="picket"/>)" + layout.blue;
    const std::string log = Sandbox(layout).play("throw 20d100 tell all");
    return std::stoi(log.substr(log.find(" = ") + 3));
  };
  const int expected = total();
  const Shouting shouting;
  EXPECT_EQ(total(), expected);
}

TEST(TwoLanguages, GiveTheSameCauseForAMendThatChangesNothing) {
  Sandbox game(far_picket());
  game.play("step");
  const Shouting shouting;
  EXPECT_TRUE(holds(game.refusal("mend 06:02 order b withdraw"), "CANNOT OBEY"));
}

}  // namespace
}  // namespace kriegsspiel::testing::languages_test
