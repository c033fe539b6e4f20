#include <fmt/core.h>

#include <algorithm>
#include <set>

#include "tests/sandbox/sandbox.hpp"
#include "umpire/game/survey.hpp"
#include "umpire/referee/post_seats.hpp"
#include "umpire/referee/situation.hpp"

// A rider makes 900 paces a turn, infantry 200, and a commander 600. A turn is two minutes and a step five
// turns.

namespace kriegsspiel::testing::dispatches_test {
namespace {

/// Blue is two turns' ride from his block `b` and from Blue 2, and one from Blue 3. Blue 2's block `j` is one
/// turn's ride from Blue 2, and four from Blue.
Layout army(const std::string& red = "", const std::string& rules = couriers) {
  return {.rules = rules,
          .blue = R"(<seat id="second" name="Blue 2" unit="hq2" superior="blue"/>)"
                  R"(<seat id="third" name="Blue 3" unit="hq3" superior="blue"/>)" +
                  unit("hq2", "commander", 1000, 2800) + unit("hq3", "commander", 1000, 100) +
                  unit("b", "infantry", 2800, 1000) + unit("j", "infantry", 1000, 3700, R"(seat="second")"),
          .red = red,
          .blue_commander = {1000, 1000}};
}

/// Only Blue 2 and his block see him. The first dispatch is then `j`'s report, and the second his own.
const std::string enemy_in_the_north = unit("r", "infantry", 1000, 5400);
/// One turn's ride from Red, and out of Blue's sight.
const std::string enemy_far_off = unit("r", "infantry", 19'100, 10'000);

const Dispatch& dispatch(Sandbox& game, int number) {
  const auto all = game.game().situation().world().all<Dispatch>();
  if (number > std::ssize(all)) throw std::runtime_error("there is no such dispatch");
  return *std::ranges::next(all.begin(), number - 1);
}

std::string matters(Sandbox& game) {
  std::string text;
  for (const Matter& matter : attention(game.game())) text += matter.text + " [" + matter.line + "]\n";
  return text;
}

std::vector<std::string> offered(Sandbox& game, const std::string& command, const std::string& name,
                                 const Wording& wording = {}) {
  const std::vector<CommandSpec> specs = game.game().commands();
  const std::vector<Parameter>& parameters =
      std::ranges::find(specs, command, &CommandSpec::name)->parameters;
  std::vector<std::string> values;
  for (const Offer& offer :
       offers(game.game(), *std::ranges::find(parameters, name, &Parameter::name), wording))
    values.push_back(offer.value);
  return values;
}

std::vector<Polyline> arrows(Sandbox& game, const std::string& seat) {
  std::vector<Polyline> ways;
  for (const Mark& mark : game.picture(seat).marks) {
    if (mark.shape == MarkShape::arrow) ways.push_back(mark.points);
  }
  return ways;
}

std::string lost_riders(Sandbox& game) {
  std::string text;
  for (const Bookmark& bookmark : game.game().situation().world().all<Bookmark>()) {
    if (bookmark.kind == BookmarkKind::lost_rider) text += bookmark.text;
  }
  return text;
}

using Words = std::vector<std::string>;

TEST(Slips, AreHandedOverWhenTheyArriveAndTickedOff) {
  Sandbox game(army());
  game.play("letter blue second slip 17\nadvance");
  EXPECT_EQ(matters(game), "");
  EXPECT_TRUE(holds(game.refusal("handed 17"), "is not due"));
  game.play("advance");
  EXPECT_EQ(matters(game), "Hand slip 17 to Blue 2 [handed 17]\n");
  EXPECT_EQ(game.picture("second").dispatches.at(0).text, "See the slip that the umpire hands you.");
  game.play("handed 17");
  EXPECT_EQ(matters(game), "");
  EXPECT_EQ(dispatch(game, 1).acted, Turn{2});
  game.play("undo");
  EXPECT_TRUE(holds(matters(game), "Hand slip 17"));
}

TEST(Slips, WaitForTheScreens) {
  Sandbox game(army());
  game.play("hold on\nletter blue second slip 17\nstep");
  EXPECT_EQ(matters(game), "");
  game.play("release");
  EXPECT_TRUE(holds(matters(game), "Hand slip 17"));
}

TEST(Slips, GetNumbersThatDifferAndCountNothing) {
  Sandbox game(army());
  std::vector<int> numbers;
  for (int slip = 1; slip <= 92; ++slip) {
    const std::string log = game.play("letter blue second");
    numbers.push_back(dispatch(game, slip).slip);
    ASSERT_TRUE(holds(log, fmt::format("Write {} on the slip", numbers.back())));
  }
  EXPECT_EQ(std::set(numbers.begin(), numbers.end()).size(), 92U);
  EXPECT_EQ(std::ranges::count_if(numbers, [](int number) { return number >= 10 && number <= 99; }), 90);
  EXPECT_FALSE(std::is_sorted(numbers.begin(), numbers.begin() + 10));
}

TEST(Slips, RefuseANumberThatIsInUseOrIsNone) {
  Sandbox game(army());
  game.play("letter blue second slip 17");
  EXPECT_TRUE(holds(game.refusal("letter third blue slip 17"), "slip 17 is still on its way"));
  EXPECT_TRUE(holds(game.refusal("letter third blue slip 1.5"), "whole number"));
  EXPECT_TRUE(holds(game.refusal("letter third blue slip 4 Come"), "either typed or on a slip"));
  game.play("step\nhanded 17\nletter third blue slip 17");
}

TEST(Slips, GoToTheCaptorOrAreWithheld) {
  Sandbox game(army(enemy_far_off));
  game.play(
      "letter blue second slip 17\nletter blue second slip 18\ncapture-dispatch 1 by r\nlose-dispatch 2");
  EXPECT_EQ(matters(game), "Withhold slip 18: it never reaches Blue 2 [handed 18]\n");
  game.play("handed 18\nstep");
  EXPECT_EQ(matters(game), "Hand slip 17 to Red [handed 17]\n");
  EXPECT_EQ(game.picture("red").dispatches.at(0).text,
            "Taken from an enemy rider, dated 06:00: see the slip.");
  EXPECT_TRUE(game.picture("second").dispatches.empty());
}

TEST(Letters, MayBeginWithAKeyword) {
  Sandbox game(army());
  game.play(
      "letter blue third Slip away by night.\nletter blue third Written in haste.\nletter blue third slip");
  EXPECT_EQ(dispatch(game, 1).text, "Slip away by night.");
  EXPECT_EQ(dispatch(game, 2).text, "Written in haste.");
  EXPECT_TRUE(holds(game.refusal("letter blue third written 6h99 Come"), "is not a time"));
}

TEST(Prose, StopsTheStepWithoutReleasingAndThenPlaysTheRest) {
  Sandbox game(army());
  game.play("instruct b Push on to the east.");
  const std::string before = game.show("blue");
  EXPECT_TRUE(holds(game.play("step"), "Play stops"));
  EXPECT_EQ(game.game().situation().now(), Turn{2});
  EXPECT_EQ(game.show("blue"), before);
  EXPECT_TRUE(
      holds(matters(game), "Interpret for b, from Blue at 06:00: Push on to the east. [interpret 1]"));
  game.play("march b to 9000,1000\nstep");
  EXPECT_EQ(game.picture().turn, Turn{5});
  EXPECT_TRUE(is_at(game.truth("b").at, 2800 + 3 * 200, 1000));
  EXPECT_EQ(dispatch(game, 1).acted, Turn{2});
  EXPECT_EQ(matters(game), "");
  game.play("step");
  EXPECT_EQ(game.picture().turn, Turn{10});
}

TEST(Prose, TakesAnyOrderForItsMeaningWithoutASecondRide) {
  Sandbox game(army());
  game.play("instruct b slip 40\nrun-on");
  EXPECT_TRUE(holds(matters(game), "Slip 40."));
  EXPECT_TRUE(holds(forecast(game.game(), "order b march to 9000,1000").summary, "heard at once"));
  game.play("order b march to 2800,9000\norder b march to 9000,1000");
  EXPECT_TRUE(dispatches_on_road(game.game()).empty());
  game.play("step");
  EXPECT_TRUE(is_at(game.truth("b").at, 2800 + 3 * 200, 1000));
  game.play("order b halt");
  EXPECT_EQ(dispatches_on_road(game.game()).size(), 1U);
}

TEST(Prose, LeavesWhatIsEnteredMeanwhileDatedAtTheStartOfTheStep) {
  Sandbox game(army());
  game.play("step\ninstruct b Go east.\nstep\nletter second third Hello.");
  EXPECT_EQ(dispatch(game, 2).sent, Turn{5});
  EXPECT_EQ(dispatch(game, 2).entered, Turn{7});
  EXPECT_TRUE(holds(game.refusal("forward second"), "while play is stopped"));
}

TEST(Prose, IsCaughtUpIfItIsInterpretedLate) {
  for (const char* script : {"step\nstep", "accept prose\nstep"}) {
    Sandbox game(army());
    game.play(fmt::format("instruct b Go east.\n{}\ninterpret 1 march to 9000,1000", script));
    EXPECT_EQ(game.picture().turn, Turn{5});
    EXPECT_TRUE(is_at(game.truth("b").at, 2800 + 3 * 200, 1000)) << script;
    EXPECT_TRUE(holds(game.refusal("interpret 1"), "is no order in prose that waits"));
  }
}

TEST(Prose, CanBeTickedOffAndNeedsNoRiders) {
  Sandbox game(army("", ""));
  game.play("instruct b Stay alert.");
  EXPECT_TRUE(holds(matters(game), "Stay alert."));
  EXPECT_TRUE(holds(game.refusal("interpret 2"), "from 1 to 1"));
  game.play("interpret 1");
  EXPECT_EQ(matters(game), "");
}

TEST(Backdating, GivesARiderTheMinutesThatHeHasLost) {
  Sandbox game(army());
  game.play("advance\nletter blue second written 06:00 Come.");
  EXPECT_TRUE(is_at(dispatches_on_road(game.game()).at(0).at, 1000, 1900));
  game.play("advance");
  EXPECT_EQ(game.picture("second").dispatches.at(0).sent, Turn{0});
  EXPECT_EQ(dispatch(game, 1).entered, Turn{1});
}

TEST(Backdating, StartsFromWhereTheCommanderThenWas) {
  Sandbox game(army());
  game.play("march blue-hq to 9000,1000\nadvance 2\nletter blue second written 06:00 Come.");
  // From 2200,1000, where he now is, it would take three turns.
  EXPECT_EQ(dispatch(game, 1).arrived, Turn{2});
}

TEST(Backdating, LeavesTroopsWhereAnOrderEnteredInTimeWouldHave) {
  for (const char* order :
       {"march to 2800,9000", "halt", "march to 2800,9000 at 06:08", "march to 3400,1300"}) {
    Sandbox prompt(army());
    Sandbox late(army());
    prompt.play(fmt::format("march b to 9000,1000\norder b {}\nstep", order));
    late.play(fmt::format("march b to 9000,1000\nstep\norder b written 06:00 {}", order));
    EXPECT_EQ(dispatch(late, 1).arrived, dispatch(prompt, 1).arrived) << order;
    EXPECT_EQ(dispatch(late, 1).acted.has_value(), true) << order;
    for (int step = 0; step < 2; ++step) {
      const Point at = prompt.truth("b").at;
      EXPECT_TRUE(is_at(late.truth("b").at, at.x, at.y)) << order;
      prompt.play("step");
      late.play("step");
    }
  }
}

TEST(Backdating, MakesUpNoTimePastTheEnemy) {
  Sandbox game(army(unit("r", "infantry", 6000, 1000)));
  // From 2800 he is first within 2,700 paces of the enemy at 3400.
  const std::string log = game.play("advance 10\norder b written 06:00 march to 9000,1000 on-sight halt");
  EXPECT_TRUE(holds(log, "about to meet the enemy"));
  EXPECT_TRUE(is_at(game.truth("b").at, 3200, 1000));
  game.play("advance 3");
  EXPECT_TRUE(is_at(game.truth("b").at, 3400, 1000));
}

TEST(Backdating, DoesNotPutAnOlderOrderBeforeANewerOne) {
  Sandbox game(army());
  game.play(
      "advance 2\norder b march to 9000,1000\nadvance 3\norder b written 06:00 march to 2800,9000\nadvance");
  EXPECT_TRUE(is_at(game.truth("b").at, 2800 + 2 * 200, 1000));
  EXPECT_FALSE(dispatch(game, 2).acted);
  EXPECT_TRUE(is_at(arrows(game, "blue").at(0).back(), 9000, 1000));
}

TEST(Backdating, CanBeSaidOnceUntilTheClockMoves) {
  Sandbox game(army());
  game.play("step\nbackdate 06:03\nletter blue second A\ninstruct j B\nletter blue second written 06:08 C");
  EXPECT_TRUE(holds(matters(game), "dated 06:02 [backdate]"));
  game.play("interpret 2\nadvance\nletter blue second D");
  std::vector<int> sent;
  for (int number = 1; number <= 4; ++number) sent.push_back(dispatch(game, number).sent.number);
  EXPECT_EQ(sent, (std::vector{1, 1, 4, 6}));
}

TEST(Backdating, RefusesTheFutureAndTheFarPast) {
  Sandbox game(army());
  game.play("advance 35");
  EXPECT_TRUE(holds(game.refusal("backdate 07:11"), "still to come; give a time from 06:10 to 07:10"));
  EXPECT_TRUE(holds(game.refusal("order b written 06:09 halt"), "too far back"));
}

TEST(ChainOfCommand, LetsASuperiorOrderFromWhereHeStands) {
  Sandbox game(army());
  game.play("order j march to 5000,3700\norder j from blue march to 1000,9000\nadvance 4");
  EXPECT_EQ(dispatch(game, 1).arrived, Turn{1});
  EXPECT_EQ(dispatch(game, 2).arrived, Turn{4});
  EXPECT_EQ(dispatch(game, 2).from, "blue");
  EXPECT_TRUE(is_at(arrows(game, "blue").at(0).back(), 1000, 9000));
  EXPECT_TRUE(is_at(arrows(game, "second").at(0).back(), 5000, 3700));
  EXPECT_TRUE(game.known("j", "second").commanded);
}

TEST(ChainOfCommand, AndBackdatingShowInTheForecast) {
  Sandbox game(army());
  game.play("advance");
  EXPECT_EQ(forecast(game.game(), "order j halt").summary, "Order arrives 06:04");
  EXPECT_EQ(forecast(game.game(), "order j from blue halt").summary, "Order arrives 06:10");
  EXPECT_EQ(forecast(game.game(), "order j from blue written 06:00 halt").summary, "Order arrives 06:08");
}

TEST(ChainOfCommand, ObjectsToOthers) {
  Sandbox game(army());
  EXPECT_TRUE(holds(game.refusal("order j from third halt"), "does not answer to \"third\""));
  EXPECT_EQ(game.refusal("overrule order j from third halt"), "not refused");
  EXPECT_TRUE(holds(game.refusal("overrule order j from red halt"), "another side"));
}

TEST(ChainOfCommand, OffersTheNaturalAddresseeFirst) {
  Sandbox game(army());
  EXPECT_EQ(offered(game, "letter", "to", {{"from", {"third"}}}), (Words{"blue", "second", "red"}));
  EXPECT_EQ(offered(game, "forward", "to", {{"from", {"blue"}}}), (Words{"second", "third"}));
}

TEST(Forwarding, BringsTheContactsWithTheirOwnTimes) {
  for (const auto& [line, seen] : {std::pair("forward second report 1", 0), std::pair("forward second", 3)}) {
    Sandbox game(army(enemy_in_the_north));
    game.play(fmt::format("advance 3\nplace r at 15000,5000\n{}\nadvance", line));
    EXPECT_TRUE(game.contacts().empty());
    game.play("advance");
    const Contact contact = game.contacts().at(0);
    EXPECT_TRUE(is_at(contact.at, 1000, 5400));
    EXPECT_EQ(contact.seen, Turn{seen});
    EXPECT_EQ(contact.known, Turn{5});
    EXPECT_TRUE(game.contacts("third").empty());
  }
}

TEST(Forwarding, RefusesWhatASeatDoesNotHave) {
  Sandbox game(army(enemy_in_the_north));
  EXPECT_TRUE(
      holds(game.refusal("forward second report 1"), "is no report or typed letter that Blue 2 has had"));
  game.play("advance");
  EXPECT_TRUE(holds(game.refusal("forward third report 1"), "that Blue 3 has had"));
  EXPECT_TRUE(holds(game.refusal("forward blue"), "has no superior"));
  EXPECT_TRUE(holds(game.refusal("forward second to red"), "another side"));
}

TEST(Merging, GivesTheTroopsAndTheirReportsToTheSuperior) {
  Sandbox game(army(enemy_in_the_north));
  game.play("merge-seat second\norder j halt\nadvance 4");
  EXPECT_TRUE(is_merged(game.game().situation(), SeatId("second")));
  EXPECT_TRUE(game.known("j").commanded);
  EXPECT_FALSE(game.known("j", "second").commanded);
  EXPECT_TRUE(holds(game.show("blue"), "You also command the troops of Blue 2."));
  EXPECT_EQ(dispatch(game, 1).seat, SeatId("blue"));
  EXPECT_EQ(dispatch(game, 1).arrived, Turn{4});
  EXPECT_EQ(dispatch(game, 4).from, "blue");
  EXPECT_TRUE(game.picture("second").dispatches.empty());
}

TEST(Merging, MakesTheAbsentCommanderReportWhatHeSees) {
  Sandbox game(army(enemy_far_off));
  game.play("place j at 9000,9000\nmerge-seat second\nplace r at 1000,5400\nadvance 3");
  EXPECT_EQ(game.picture().dispatches.at(0).from, "hq2");
  EXPECT_EQ(game.contacts().size(), 1U);
}

TEST(Merging, IsUndoneWhenThePlayerComes) {
  Sandbox game(army(unit("r", "infantry", 5400, 1000)));
  game.play("merge-seat second into third\nmerge-seat third\nletter red second slip 5");
  EXPECT_EQ(dispatch(game, 3).seat, SeatId("blue"));
  EXPECT_TRUE(holds(game.refusal("letter blue second Hello"), "he plays \"second\" too"));
  EXPECT_TRUE(holds(game.refusal("letter second blue Hello"), "restore-seat second"));
  EXPECT_TRUE(holds(game.refusal("merge-seat blue into second"), "is merged into \"blue\""));
  EXPECT_TRUE(holds(game.refusal("merge-seat blue into red"), "another side"));
  game.play("advance 2\nrestore-seat second\nrestore-seat third\nadvance");
  EXPECT_TRUE(game.known("j", "second").commanded);
  EXPECT_FALSE(game.known("j").commanded);
  EXPECT_TRUE(game.contacts("second").empty());
  game.play("advance");
  EXPECT_EQ(game.contacts("second").size(), 1U);
  EXPECT_TRUE(holds(game.refusal("restore-seat second"), "is not merged"));
}

TEST(Meddling, DelaysARider) {
  Sandbox game(army());
  game.play("letter blue second A\ndelay-dispatch 1 4min\ndelay-dispatch 1 1");
  EXPECT_EQ(dispatches_on_road(game.game()).at(0).arrives, game.game().situation().time_of(Turn{5}));
  game.play("advance 6");
  EXPECT_EQ(dispatch(game, 1).arrived, Turn{5});
  EXPECT_TRUE(holds(game.refusal("lose-dispatch 1"), "arrived at 06:10"));
}

TEST(Meddling, LosesARiderAndKeepsTheOthersNumbers) {
  Sandbox game(army());
  game.play("order b march to 9000,1000\nletter blue second A\nlose-dispatch 1");
  EXPECT_EQ(offered(game, "lose-dispatch", "dispatch"), Words{"2"});
  EXPECT_EQ(dispatches_on_road(game.game()).at(0).number, 2);
  game.play("step");
  EXPECT_TRUE(is_at(game.truth("b").at, 2800, 1000));
  EXPECT_EQ(lost_riders(game), "The order from Blue to b is lost.");
}

TEST(Meddling, GarblesAnOrderButNotItsArrow) {
  Sandbox game(army());
  game.play("order b march to 9000,1000\nedit-order 1 march to 2800,9000\nstep");
  EXPECT_TRUE(is_at(game.truth("b").at, 2800, 1000 + 3 * 200));
  EXPECT_TRUE(is_at(arrows(game, "blue").at(0).back(), 9000, 1000));
  EXPECT_NE(dispatch(game, 1).unedited, dispatch(game, 1).text);
}

TEST(Meddling, RewordsALetterAndTurnsAnOrderIntoProse) {
  Sandbox game(army());
  game.play(
      "letter blue third Attack.\norder b halt\nedit-dispatch 1 Retreat.\nedit-dispatch 2 Do as you like.");
  EXPECT_TRUE(holds(game.refusal("edit-order 1 halt"), "is a letter"));
  game.play("advance\nadvance");
  EXPECT_EQ(game.picture("third").dispatches.at(0).text, "Retreat.");
  EXPECT_EQ(dispatch(game, 1).unedited, "Attack.");
  EXPECT_TRUE(holds(matters(game), "Do as you like."));
}

TEST(Meddling, GivesARiderToTheNearestEnemy) {
  Sandbox game(army(enemy_far_off));
  game.play("letter blue second Attack at dawn.");
  EXPECT_TRUE(holds(game.refusal("capture-dispatch 1 by b"), "troops of his enemy"));
  game.play("capture-dispatch 1\nadvance");
  EXPECT_EQ(dispatch(game, 1).captor, UnitId("r"));
  EXPECT_TRUE(holds(game.picture("red").dispatches.at(0).text, "“Attack at dawn.”"));
}

TEST(Riders, WhomTheRuleGivesToTheEnemyAreBookmarked) {
  Sandbox game(army(unit("r", "train", 1050, 1600), R"(<rule id="couriers" capture="true"/>)"));
  game.play("letter blue second A\ndice 1 1 1\nadvance");
  EXPECT_TRUE(holds(lost_riders(game), "The letter from Blue to Blue 2 is taken by r."));
}

}  // namespace
}  // namespace kriegsspiel::testing::dispatches_test
