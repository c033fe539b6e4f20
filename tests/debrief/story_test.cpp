#include <fmt/core.h>
#include <gmock/gmock.h>

#include <algorithm>

#include "tests/sandbox/sandbox.hpp"
#include "umpire/debrief/debrief.hpp"
#include "umpire/debrief/findings.hpp"
#include "umpire/ending/ending.hpp"
#include "umpire/game/survey.hpp"

namespace kriegsspiel::testing::story_test {
namespace {

using ::testing::Contains;
using ::testing::ElementsAre;

Duration minutes(int count) { return {60L * count}; }

TalkingPoint point_of(const Story& story, const std::string& kind) {
  for (const TalkingPoint& point : story.points) {
    if (point.kind == kind && point.seat == SeatId("blue")) return point;
  }
  return {.text = "no such point"};
}

/// Blue's commander is at 1000,1000, and sees 2,700 paces. His picket is 4,000 paces east, which is six turns
/// for a rider. A Red battalion stands at the ford, 2,000 paces beyond it, and Red's commander is far off.
Layout the_ford() {
  return {.rules = couriers,
          .ground = R"(<place id="ford" name="Ford" x="7000" y="1000"/>)",
          .blue = unit("picket", "picket", 5000, 1000, R"(name="1st Picket")") +
                  unit("b1", "infantry", 1000, 1050, R"(name="1st Brigade")"),
          .red = unit("r1", "infantry", 7000, 1000, R"(name="Grenadiers")"),
          .blue_commander = {1000, 1000}};
}

TEST(Ending, StopsTheClockUntilItIsUndoneOrPlayedOn) {
  const Scratch folder;
  {
    Sandbox game(Game::start(write_scenario(folder, the_ford()), 1, folder / "game"));
    EXPECT_TRUE(holds(game.refusal("play-on"), "has not ended"));
    game.play("advance 2\nend-game");
  }
  Sandbox game(Game::open(folder / "game"));
  EXPECT_TRUE(has_ended(game.game().situation()));
  for (const char* line : {"advance", "step", "run-on", "overrule advance"})
    EXPECT_TRUE(holds(game.refusal(line), "the game ended at 06:04")) << line;
  EXPECT_TRUE(holds(game.refusal("end-game"), "already ended"));
  game.play("undo");
  EXPECT_FALSE(has_ended(game.game().situation()));
  game.play("redo\nplay-on\nadvance");
  EXPECT_FALSE(has_ended(game.game().situation()));
  EXPECT_EQ(game.picture().turn.number, 3);
}

TEST(Measures, AreThoseWorkedOutByHand) {
  // The battalion is seen at turn 0, and the report arrives at turn 6. It marches east at 200 paces a turn,
  // so it has moved 400 by turn 2; but a second report is not due before turn 5, and cannot arrive before 11.
  Sandbox game(the_ford());
  game.play("march r1 to 12000,1000\nadvance 10");
  const std::vector<Accuracy> blue = Debrief::of(game.game()).story().seats.at(0).accuracy;
  ASSERT_EQ(blue.size(), 11U);
  for (int turn = 0; turn <= 10; ++turn) {
    const bool told = turn >= 6;
    const Accuracy& now = blue[static_cast<std::size_t>(turn)];
    SCOPED_TRACE(turn);
    EXPECT_EQ(now.contacts, told ? 1 : 0);
    EXPECT_EQ(now.enemies, 2);
    EXPECT_EQ(now.unknown, told ? 1 : 2);
    EXPECT_EQ(now.phantoms, 0);
    EXPECT_EQ(now.enemy_age, told ? std::optional(minutes(2 * turn)) : std::nullopt);
    EXPECT_NEAR(now.enemy_error.value_or(Length(-1)).value, told ? 200 * turn : -1, 1e-6);
    // His brigade is under his eyes, and his news of the picket is as old as the game.
    EXPECT_EQ(now.own_age, minutes(turn));
    EXPECT_EQ(now.own_error, Length(0));
  }
}

TEST(Measures, AverageOverContactsAndCountDecoysAndRumoursAsPhantoms) {
  Sandbox game(
      {.rules = R"(<rule id="decoys"/>)",
       .blue = unit("b1", "infantry", 5000, 1000),
       .red = unit("r1", "infantry", 6000, 1000) + unit("d1", "infantry", 5000, 3000, R"(decoy="true")")});
  game.play("rumour blue infantry at 15000,5000 from miller\nadvance 3");
  const Accuracy last = Debrief::of(game.game()).story().seats.at(0).accuracy.at(3);
  EXPECT_EQ(last.contacts, 3);
  EXPECT_EQ(last.phantoms, 2);
  EXPECT_EQ(last.enemies, 2);
  EXPECT_EQ(last.unknown, 1);
  // Two contacts are in sight, and the rumour is six minutes old.
  EXPECT_EQ(last.enemy_age, minutes(2));
  EXPECT_EQ(last.enemy_error, Length(0));
}

TEST(Maps, FollowEveryTurnOfAStepAndForgetWhatWasUndone) {
  Sandbox game(the_ford());
  game.play("march r1 to 7000,9000\nadvance 20\nundo\nundo\nmarch r1 to 12000,1000\nadvance 8");
  const Debrief debrief = Debrief::of(game.game());
  EXPECT_EQ(debrief.story().last.number, 8);
  const Picture truth = debrief.truth({3});
  EXPECT_TRUE(is_at(std::ranges::find(truth.units, UnitId("r1"), &KnownUnit::id)->at, 7600, 1000));
  EXPECT_TRUE(debrief.belief(SeatId("blue"), {5}).contacts.empty());
  EXPECT_TRUE(debrief.belief(SeatId("blue"), {5}).dispatches.empty());
  EXPECT_TRUE(is_at(debrief.belief(SeatId("blue"), {6}).contacts.at(0).at, 7000, 1000));
  EXPECT_EQ(debrief.belief(SeatId("blue"), {8}), game.picture());
  EXPECT_THROW(Debrief::own_story(game.game(), SeatId("blue")).truth({}), std::logic_error);
}

TEST(Orders, AreSetBesideWhatWasKnownTrueAndOnTheRoad) {
  Sandbox game(the_ford());
  game.play("plan blue Take the ford.\nadvance 4\norder b1 march to ford\nadvance 4");
  const Story story = Debrief::of(game.game()).story();
  EXPECT_EQ(story.seats.at(0).plan, "Take the ford.");
  const OrderReview& order = story.orders.at(0);
  EXPECT_EQ(order.written.number, 4);
  EXPECT_THAT(order.knew, Contains("He knew of no enemy at all."));
  EXPECT_THAT(order.was_true, ElementsAre("The Grenadiers stood at the Ford, unknown to him."));
  EXPECT_TRUE(holds(order.on_its_way.at(0), "A report from the 1st Picket was 4 minutes away"));
  EXPECT_EQ(order.fate, "It arrived at once, and was obeyed.");
  EXPECT_EQ(story.points.at(0).text,
            "At 06:08 Blue ordered the 1st Brigade to march to the Ford. He had no report of that ground. "
            "A rider with the news that the Grenadiers stood at the Ford was 4 minutes away.");
  EXPECT_EQ(story.points.at(0).order, 0U);
}

TEST(Orders, TellTheAgeOfTheNewestReportOfTheirGround) {
  Sandbox game(the_ford());
  game.play("advance 7\norder b1 march to ford\nadvance");
  const Story story = Debrief::of(game.game()).story();
  EXPECT_THAT(story.orders.at(0).knew, Contains("His newest report of that ground was 14 minutes old."));
  EXPECT_THAT(story.orders.at(0).was_true, ElementsAre("The Grenadiers stood where he thought."));
  EXPECT_EQ(point_of(story, "stale-order").text, "no such point");
}

TEST(Orders, InProseAreJudgedByWhatTheUmpireMadeOfThem) {
  Sandbox game(the_ford());
  game.play("advance 4\ninstruct b1 Seize the crossing.\nmarch b1 to ford\nadvance 4");
  const Story story = Debrief::of(game.game()).story();
  ASSERT_EQ(story.orders.size(), 1U);
  EXPECT_TRUE(is_at(story.orders[0].at.value(), 7000, 1000));
  EXPECT_TRUE(
      holds(point_of(story, "stale-order").text, "Blue wrote to the 1st Brigade: “Seize the crossing.”"));
  EXPECT_FALSE(Debrief::own_story(game.game(), SeatId("blue")).story().orders.at(0).at.has_value());
}

TEST(Timeline, HasEachDispatchFromItsWritingToItsEffect) {
  Sandbox game(the_ford());
  game.play("order picket march to 5000,2000\nadvance 7\norder b1 march to ford\nadvance");
  std::vector<std::tuple<std::string, int, int, int>> blue;
  const Story story = Debrief::of(game.game()).story();
  for (const Passage& each : story.passages) {
    if (each.seat == SeatId("blue") && each.arrived)
      blue.emplace_back(each.kind, each.written.number, each.arrived->number,
                        each.acted.value_or(Turn{-1}).number);
  }
  EXPECT_THAT(blue, ElementsAre(std::tuple("report", 0, 6, 7), std::tuple("order", 0, 6, 6),
                                std::tuple("order", 7, 7, 7)));
}

TEST(TalkingPoints, FindAReportThatNeverArrived) {
  Sandbox game(the_ford());
  game.play("advance 2");
  game.play(fmt::format("lose-dispatch {}\nadvance 6", dispatches_on_road(game.game()).at(0).number));
  const Story story = Debrief::of(game.game()).story();
  EXPECT_EQ(point_of(story, "lost-dispatch").text,
            "At 06:00 the 1st Picket reported the Grenadiers at the Ford. The rider was lost at 06:04. "
            "Blue never learnt of them.");
  EXPECT_EQ(std::ranges::count(story.passages, Turn{2}, &Passage::lost), 1);
}

TEST(TalkingPoints, DoNotCallItNewsWhatWasOnHisMapWhenTheRiderLeft) {
  Sandbox game(Game::start(source_folder() / "scenarios/library/defile/scenario.xml", 628789, std::nullopt));
  game.play(
      "ambush grenadiers within 200 let-patrols-pass\norder patrol-1 march to 2682,2308\n"
      "order brigade march to 4990,2212\nadvance 10");
  // Before the ambush is sprung, only the Jägers can be on his map. Later the Grenadiers are taken for them.
  ASSERT_THAT(game.game().picture(SeatId("blue")).contacts, ::testing::SizeIs(1));
  game.play("advance 4");
  const Story story = Debrief::of(game.game()).story();
  for (const TalkingPoint& point : story.points)
    EXPECT_FALSE(point.text.starts_with("At 06:22 the 1st Patrol reported the Jägers")) << point.text;
}

TEST(TalkingPoints, FindAnOrderThatEventsOvertook) {
  Layout layout = the_ford();
  layout.red = unit("r1", "infantry", 8200, 1000, R"(name="Grenadiers")");
  Sandbox game(layout);
  game.play("order picket march to ford\nmarch r1 to ford\nadvance 7");
  EXPECT_EQ(
      point_of(Debrief::of(game.game()).story(), "overtaken-order").text,
      "At 06:00 Blue ordered the 1st Picket to march to the Ford. The rider took 12 minutes, and arrived at "
      "06:12. Meanwhile the Grenadiers had reached that ground.");
}

TEST(TalkingPoints, FindAnEnemyLongNearAndUnknownWithoutRidersOrOrders) {
  Sandbox game({.ground = area("wood", 5400, 800, 5800, 1200),
                .blue = unit("b1", "infantry", 5000, 1000, R"(name="1st Brigade")"),
                .red = unit("r1", "infantry", 5600, 1000, R"(name="Grenadiers")")});
  game.play("advance 10");
  const std::string text = point_of(Debrief::of(game.game()).story(), "unseen-enemy").text;
  EXPECT_TRUE(holds(text, "From 06:00 to 06:20 Blue had the Grenadiers close to his troops"));
  EXPECT_TRUE(holds(text, "only 600 paces from the 1st Brigade"));
}

TEST(TalkingPoints, FindNewsThatAJuniorKeptFromHisSuperior) {
  Layout layout = the_ford();
  layout.blue = R"(<seat id="east" name="Yorck" unit="east-hq" superior="blue"/>)" +
                unit("east-hq", "commander", 5000, 1000, R"(seat="east")");
  Sandbox game(layout);
  game.play("advance 10\nforward east\nadvance 10");
  // The rider takes six turns.
  EXPECT_EQ(
      point_of(Debrief::of(game.game()).story(), "not-passed-on").text,
      "At 06:00 Yorck had the Grenadiers on his map. They reached the map of Blue, his superior, only 32 "
      "minutes later. He first wrote to him at 06:20.");
}

TEST(TalkingPoints, FindAnOrderGivenOnAnOldPicture) {
  Sandbox game(the_ford());
  game.play("march r1 to 12000,1000\nadvance 7\norder b1 march to ford\nadvance");
  const std::string text = point_of(Debrief::of(game.game()).story(), "old-picture").text;
  EXPECT_TRUE(holds(text, "The nearest enemy on his map, at the Ford, had been seen 14 minutes before."));
  EXPECT_TRUE(holds(text, "1,400 paces from there."));
}

TEST(TalkingPoints, FindAMarchAtARumour) {
  Sandbox game(the_ford());
  game.play("rumour blue infantry at 7000,6000 from miller\nrelease\norder b1 march to 7000,6000\nadvance");
  const std::string text = point_of(Debrief::of(game.game()).story(), "phantom").text;
  EXPECT_TRUE(holds(
      text, "but it was only a rumour. The nearest real enemy, the Grenadiers, stood 5,000 paces away."));
}

TEST(Walkthroughs, EachGiveAWholeDebrief) {
  for (const auto& folder : std::filesystem::directory_iterator(source_folder() / "scenarios/library")) {
    SCOPED_TRACE(folder.path());
    Sandbox game(Game::start(folder.path() / "scenario.xml", 1, std::nullopt));
    game.play(contents(folder.path() / "walkthrough.txt"));
    const Story story = Debrief::of(game.game()).story();
    ASSERT_FALSE(story.points.empty());
    for (const SeatStory& seat : story.seats) EXPECT_EQ(std::ssize(seat.accuracy), story.last.number + 1);
    for (const TalkingPoint& point : story.points)
      EXPECT_EQ(std::ranges::count(story.points, point.text, &TalkingPoint::text), 1) << point.text;
    if (folder.path().filename() == "defile") {
      EXPECT_EQ(story.points.front().kind, "ambush");
      EXPECT_EQ(story.points.front().seat, SeatId("blue"));
    }
  }
}

TEST(Bookmarks, AreThinnedButKeepTheUmpiresOwnAndTheFirstOfEachKind) {
  std::vector<Landmark> marks;
  for (int turn = 0; turn < 200; ++turn) {
    marks.push_back({{turn}, "sighting", "seen", Point{turn * 1000.0, 0}});
    if (turn >= 50) marks.push_back({{turn}, "fight", "fought", Point{0, turn * 1000.0}});
    if (turn >= 100 && turn < 105) marks.push_back({{turn}, "umpire", "noted"});
  }
  const std::vector<Landmark> kept = debriefing::thinned(marks, {200}, Length(500));
  EXPECT_LE(kept.size(), 24U);
  EXPECT_TRUE(std::ranges::is_sorted(kept, {}, &Landmark::turn));
  EXPECT_EQ(std::ranges::count(kept, "umpire", &Landmark::kind), 5);
  EXPECT_EQ(kept.front().turn.number, 0);
  EXPECT_EQ(std::ranges::find(kept, "fight", &Landmark::kind)->turn.number, 50);
  EXPECT_GT(kept.back().turn.number, 150);
}

TEST(Phrases, FitTheScaleOfTheGame) {
  const auto miles = std::make_shared<const Map>(Map{.scale = {LengthUnit::mile}});
  const debriefing::Phrasing campaign({.turn_length = one_day, .date = Date{1862, 5, 20}}, miles);
  EXPECT_EQ(campaign.at({3}), "on 23 May");
  EXPECT_EQ(campaign.span(1), "1 day");
  EXPECT_EQ(campaign.span(2.5), "2.5 days");
  EXPECT_EQ(campaign.length(Length(12.34)), "12 miles");
  EXPECT_EQ(debriefing::Phrasing({}, miles).span(35), "1 hour 10 minutes");
}

}  // namespace
}  // namespace kriegsspiel::testing::story_test
