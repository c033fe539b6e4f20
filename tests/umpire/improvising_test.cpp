#include <fmt/core.h>

#include <algorithm>

#include "tests/sandbox/sandbox.hpp"
#include "umpire/game/survey.hpp"
#include "umpire/hand/drawings.hpp"
#include "umpire/hand/records.hpp"
#include "umpire/referee/situation.hpp"

namespace kriegsspiel::testing::improvising_test {
namespace {

/// Blue has a second seat, and the two sides are out of each other's sight.
Layout field(const std::string& rules = reisswitz) {
  return {.rules = rules,
          .blue = R"(<seat id="aide" name="Aide" unit="aide-hq" superior="blue"/>)" +
                  unit("aide-hq", "commander", 0, 9000) +
                  formation("1bde", unit("b1", "infantry", 1000, 1000, R"(name="Fusiliers")")),
          .red = unit("r1", "infantry", 9000, 1000, R"(name="Guards")")};
}

const World& world_of(Sandbox& game) { return game.game().situation().world(); }

TEST(Tell, ReachesItsAudienceAtTheNextRelease) {
  Sandbox game(field());
  game.play("tell blue that One\ntell side:blue that Two\ntell all that Three\ntell aide red that Four");
  EXPECT_TRUE(game.picture().dispatches.empty());
  game.play("release");
  const auto inbox = [&](const std::string& seat) {
    std::string texts;
    for (const ReceivedDispatch& dispatch : game.picture(seat).dispatches) texts += dispatch.text;
    return texts;
  };
  EXPECT_EQ(inbox("blue"), "OneTwoThree");
  EXPECT_EQ(inbox("aide"), "TwoThreeFour");
  EXPECT_EQ(inbox("red"), "ThreeFour");
  EXPECT_TRUE(holds(game.refusal("tell bleu that Five"), "did you mean \"blue\""));
  EXPECT_TRUE(holds(game.refusal("tell blue that \" \""), "blank"));
}

TEST(Tell, IsDatedWhenWrittenAndSignedByAnybodyButAnEnemyUnit) {
  Sandbox game(field(couriers));
  game.play("tell blue from b1 after 6min that Help\ntell blue from r1 after 4 that Yield\nadvance 2");
  EXPECT_TRUE(game.picture().dispatches.empty());
  game.play("advance 2");
  EXPECT_EQ(game.picture().dispatches,
            (std::vector<ReceivedDispatch>{{"b1", "Fusiliers", Turn{0}, Turn{3}, "Help"},
                                           {"", "r1", Turn{0}, Turn{4}, "Yield"}}));
}

TEST(Tell, GoesOnceToWhoeverPlaysAMergedSeat) {
  Sandbox game(field(couriers));
  game.play(
      "merge-seat aide into blue\ntell aide that One\ntell all that Two\nwrite 9,9 for aide text Ford\n"
      "release");
  const Picture picture = game.picture();
  EXPECT_EQ(std::ranges::count(picture.dispatches, "One", &ReceivedDispatch::text), 1);
  EXPECT_EQ(std::ranges::count(picture.dispatches, "Two", &ReceivedDispatch::text), 1);
  EXPECT_EQ(std::ranges::count(picture.marks, "Ford", &Mark::text), 1);
}

TEST(Rumour, FromHearsayPutsAColumnOnOneSeatsMap) {
  Sandbox game(field());
  game.play("rumour blue infantry at 6000,6000 blocks 4 towards 0,6000 from \"A miller\"\nrelease");
  const std::vector<Contact> contacts = game.contacts();
  ASSERT_EQ(contacts.size(), 4U);
  EXPECT_TRUE(is_at(contacts[3].at, 6375, 6000));
  EXPECT_EQ(contacts[0].livery, Livery::red);
  EXPECT_TRUE(holds(game.picture().dispatches.at(0).text, "About two battalions, marching west"));
  EXPECT_TRUE(game.contacts("aide").empty());
  EXPECT_EQ(belief_overlay(game.game(), SeatId("blue")).contacts.size(), 4U);
  game.play("order b1 attack r1\nplace b1 at 5000,6000\nadvance");
  EXPECT_TRUE(game.contacts().empty());
}

TEST(Rumour, FromAUnitMarchesLastsAStepAndIsThenFoundGone) {
  Sandbox game(field());
  game.play("rumour blue infantry at 2000,1000 towards 2000,5000 from b1\nadvance 5");
  ASSERT_EQ(game.contacts().size(), 1U);
  EXPECT_TRUE(is_at(game.contacts()[0].at, 2000, 1800));
  EXPECT_EQ(game.contacts()[0].label, "A");
  EXPECT_EQ(truth_picture(game.game()).marks.back().text, "imagined by Fusiliers");
  game.play("advance");
  EXPECT_TRUE(game.contacts().empty());
}

TEST(Rumour, CanBeAttackedByItsLabel) {
  Sandbox game(field());
  game.play("rumour blue infantry at 4500,1000\nrelease\norder b1 attack contact A\nadvance 2");
  EXPECT_TRUE(is_at(game.truth("b1").at, 1500, 1000));
}

TEST(Rumour, RefusesWhatCannotBeMeant) {
  Sandbox game(field());
  EXPECT_TRUE(holds(game.refusal("rumour blue infantry at 1,1 of blue"), "no enemy of Blue"));
  EXPECT_TRUE(holds(game.refusal("rumour aide infantry at 1,1 from b1"), "reports to \"blue\""));
  EXPECT_TRUE(holds(game.refusal("rumour blue infantry at 1,1 for 3"), "from UNIT"));
  EXPECT_TRUE(holds(game.refusal("reveal blue b1"), "same side"));
}

TEST(Identify, HoldsWhileTheEnemyIsWatchedAndNoLonger) {
  Sandbox game(field());
  game.play("place r1 at 1600,1000\nrelease\nidentify blue a as heavy-cavalry size strong\nadvance 2");
  EXPECT_EQ(game.contacts().at(0).kind, "heavy-cavalry");
  EXPECT_EQ(game.contacts().at(0).size, "strong");
  EXPECT_EQ(game.contacts("aide").at(0).kind, "infantry");
  game.play("identify blue A as-seen\nrelease");
  EXPECT_EQ(game.contacts().at(0).kind, "infantry");
  game.play("identify blue A as unknown\nplace r1 at 9000,1000\nadvance\nplace r1 at 1600,1000\nadvance");
  ASSERT_EQ(game.contacts().size(), 1U);
  EXPECT_EQ(game.contacts().at(0).kind, "infantry");
  EXPECT_TRUE(holds(game.refusal("identify blue Q as patrol"), "Blue has no contact \"Q\"; use A"));
}

TEST(Retract, TakesTheContactOffAndIsFlaggedForTheDebrief) {
  Sandbox game(field());
  game.play("rumour blue infantry at 6000,6000\nrumour blue patrol at 2000,1000 from b1\nrelease");
  ASSERT_EQ(game.contacts().size(), 2U);
  game.play("retract blue A from b1 correction It was cattle.\nretract blue B\nadvance");
  EXPECT_TRUE(game.picture().contacts.empty());
  ASSERT_EQ(game.picture().dispatches.size(), 2U);
  EXPECT_EQ(game.picture().dispatches.back().text, "It was cattle.");
  EXPECT_EQ(std::ranges::count(world_of(game).all<Bookmark>(), BookmarkKind::correction, &Bookmark::kind), 2);
}

TEST(Add, BringsTroopsIntoAFormationOrForASeat) {
  Sandbox game(field(reisswitz + couriers));
  game.play(
      "add b2 infantry at 875,1000 into 1bde\n"
      "add horse light-cavalry at 3000,5000 for aide blocks 3 facing 90 name Hussars\n"
      "add spy patrol at 3000,7000 for blue unannounced\nmarch 1bde to 3000,1000\nadvance");
  EXPECT_TRUE(is_at(game.truth("b2").at, 1075, 1000));
  EXPECT_TRUE(is_at(game.known("horse-3", "aide").at, 2750, 5000));
  EXPECT_EQ(game.known("horse-3").name, "Hussars 3");
  EXPECT_FALSE(holds(game.show("blue"), "spy"));
  EXPECT_EQ(std::ranges::count(attention(game.game()), "No orders for Hussars", &Matter::text), 1);
  EXPECT_TRUE(holds(game.refusal("add b2 infantry at 1,1 for blue"), "choose another"));
  EXPECT_TRUE(holds(game.refusal("add b3 infantry at 1,1"), "whose"));
  EXPECT_TRUE(holds(game.refusal("add b3 infantry at 1,1 for red into 1bde"), "another side"));
  EXPECT_TRUE(holds(game.refusal("group g 1bde into 1bde"), "inside itself"));
  EXPECT_TRUE(holds(game.refusal("group g b1 r1"), "another side"));
}

TEST(Add, GunsThatComeOnCanFire) {
  Sandbox game(field());
  game.play("add guns foot-artillery at 8600,1000 for blue facing 90\nfire guns at r1\nadvance 3");
  EXPECT_LT(game.truth("r1").strength, 90);
}

TEST(Remove, LeavesNoWreckAndNoReportOfALoss) {
  Layout layout = field(couriers);
  layout.blue += unit("b2", "patrol", 8000, 1000);
  Sandbox game(layout);
  // Its report of the enemy is on the road, and so is an order for it.
  game.play("order b2 march to 8000,3000\nadvance\nremove b2\nadvance 30");
  EXPECT_FALSE(holds(game.show("truth"), "<unit id=\"b2\""));
  EXPECT_FALSE(holds(game.show("blue"), "<unit id=\"b2\""));
  EXPECT_FALSE(holds(game.everything(), "destroyed"));
  EXPECT_EQ(game.contacts().size(), 1U);
  EXPECT_TRUE(holds(game.refusal("set b2 state ready"), "no longer in the game"));
  EXPECT_TRUE(holds(game.refusal("remove aide-hq"), "cannot leave the game"));
  game.play("undo\nundo");
  EXPECT_EQ(game.truth("b2").state, UnitState::ready);
}

TEST(Pin, StopsAMarchUntilItIsLifted) {
  Sandbox game(field());
  game.play("march b1 to 3000,1000\nadvance\npin 1bde\nadvance 3");
  EXPECT_TRUE(is_at(game.truth("b1").at, 1200, 1000));
  EXPECT_TRUE(holds(game.show("truth"), "pinned=\"true\""));
  game.play("unpin b1\nadvance");
  EXPECT_TRUE(is_at(game.truth("b1").at, 1400, 1000));
  EXPECT_TRUE(holds(game.refusal("unpin b1"), "not pinned"));
}

TEST(Throw, UsesRealDiceAndCanBeTold) {
  Sandbox game(field());
  EXPECT_TRUE(holds(game.play("dice 5 2\nthrow 2D6-1 tell blue for the ford\nrelease"), "5 + 2 - 1 = 6"));
  EXPECT_EQ(game.picture().dispatches.at(0).text, "A throw of 2d6-1 for the ford: 5 + 2 - 1 = 6.");
  EXPECT_TRUE(game.picture("red").dispatches.empty());
  for (const char* dice : {"6", "d", "0d6", "d1", "21d6", "d101", "2d6+", "2d6+-1", "d6x", "99999999999d6"})
    EXPECT_TRUE(holds(game.refusal(fmt::format("throw {}", dice)), "cannot be thrown")) << dice;
}

TEST(Throw, IsFreshEachTimeButUndoDoesNotThrowAgain) {
  Sandbox game(field());
  const std::string first = game.play("throw 5d100");
  game.play("undo");
  EXPECT_EQ(game.play("throw 5d100"), first);
  EXPECT_NE(game.play("throw 5d100"), first);
}

TEST(Drawing, IsShownToItsSeatsUntilItIsErased) {
  Sandbox game(field());
  game.play(
      "draw line 0,0 10,10\ndraw ring 500,500 800,900 for aide for red colour green label Marsh?\n"
      "write 100,100 for side:blue text Ford\nrelease");
  ASSERT_EQ(game.picture("red").marks.size(), 1U);
  EXPECT_EQ(game.picture("red").marks[0],
            (Mark{MarkShape::stroke, {{500, 500}}, Length(500), "Marsh?", Livery::green}));
  EXPECT_EQ(game.picture("aide").marks.size(), 2U);
  const std::vector<Mark> marks = truth_picture(game.game()).marks;
  EXPECT_EQ(marks.at(0).text, "1 · for the umpire alone");
  EXPECT_EQ(marks.at(1).text, "Marsh?\n2 · for Aide and Red");
  EXPECT_EQ(hand::without_private_drawings(truth_picture(game.game())).marks,
            (std::vector{marks[1], marks[2]}));
  game.play("erase 2\nrelease");
  EXPECT_TRUE(game.picture("red").marks.empty());
  game.play("undo\nundo");
  EXPECT_EQ(truth_picture(game.game()).marks, marks);
  game.play("erase all\nrelease");
  EXPECT_TRUE(game.picture().marks.empty());
  EXPECT_TRUE(holds(game.refusal("draw area 0,0 10,10"), "give it from 3"));
  EXPECT_TRUE(holds(game.refusal("draw ring 0,0"), "radius"));
}

TEST(Measure, GivesDistanceBearingAndTimes) {
  Sandbox game(field(couriers));
  const std::string before = game.everything();
  const std::string log = std::get<Done>(game.game().run("measure 1000,1000 to 1000,2200")).printed;
  EXPECT_TRUE(holds(log, "1,200 paces in a straight line, bearing 0° (north)"));
  EXPECT_TRUE(holds(log, "Infantry: 1,200 paces in 12 min, there at 06:12"));
  EXPECT_TRUE(holds(log, "Light cavalry: 1,200 paces in 4 min"));
  EXPECT_TRUE(holds(log, "A rider, by his own way: 4 min"));
  EXPECT_EQ(game.everything(), before);
}

TEST(Measure, TakesTroopsAndRidersRoundAnObstacle) {
  Sandbox game(field(couriers));
  game.play("obstacle 0,1600 3000,1600");
  const std::string log = std::get<Done>(game.game().run("measure 1000,1000 to 1000,2200")).printed;
  // Round its east end it is 2 × √(2000² + 600²) = 4,176 paces: 21 turns on foot. A rider takes
  // 2000 / 900 + 2176 / 700 = 5.3, and so 6.
  EXPECT_TRUE(holds(log, "in 42 min"));
  EXPECT_TRUE(holds(log, "A rider, by his own way: 12 min"));
}

TEST(Notebook, KeepsPlansNotesAndBookmarksInTheFile) {
  const Scratch folder;
  {
    Sandbox game(Game::start(write_scenario(folder, field()), 1, folder / "game"));
    game.play(
        "plan blue Go left\nplan blue Go right\nnote First\nadvance\nnote Second\nbookmark Red dithers");
    EXPECT_TRUE(holds(game.refusal("plan red Too late"), "before the first turn"));
  }
  Sandbox game(Game::open(folder / "game"));
  EXPECT_EQ(world_of(game).get<hand::Plan>(SeatId("blue")).text, "Go right");
  EXPECT_EQ(world_of(game).all<hand::Note>().back().text, "Second");
  const Bookmark& bookmark = world_of(game).all<Bookmark>().front();
  EXPECT_EQ(bookmark.text, "Red dithers");
  EXPECT_EQ(bookmark.turn, Turn{1});
}

}  // namespace
}  // namespace kriegsspiel::testing::improvising_test
