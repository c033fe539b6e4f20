#include <fmt/core.h>

#include <algorithm>
#include <random>
#include <sstream>

#include "tests/sandbox/sandbox.hpp"
#include "umpire/game/history.hpp"
#include "umpire/game/survey.hpp"

namespace kriegsspiel::testing::mending_test {
namespace {

namespace fs = std::filesystem;

/// Nobody is in sight of the enemy. Infantry marches 200 paces a turn.
Layout apart(const std::string& rules = "") {
  return {.rules = rules,
          .blue = unit("b", "infantry", 3000, 1000) +
                  formation("bde", unit("b1", "infantry", 3000, 5000) + unit("b2", "infantry", 2875, 5000)),
          .red = unit("r", "infantry", 12'000, 1000),
          .blue_commander = {1000, 1000}};
}

std::vector<std::string> corrections(Sandbox& game) {
  std::vector<std::string> texts;
  for (const Bookmark& mark : game.game().situation().world().all<Bookmark>()) {
    if (mark.kind == BookmarkKind::correction) texts.push_back(mark.text);
  }
  return texts;
}

std::vector<std::string> buttons(Sandbox& game) {
  std::vector<std::string> lines;
  for (const Matter& matter : attention(game.game())) {
    if (!matter.line.empty()) lines.push_back(matter.line);
  }
  return lines;
}

Sandbox reopened(Sandbox& game, const fs::path& file) {
  game.game().save_copy(file);
  Game opened = Game::open(file);
  opened.verify();
  return Sandbox(std::move(opened));
}

TEST(Rewind, GoesToTheMiddleOfAStepWithTheScreensAsTheyWereThen) {
  Sandbox game(apart());
  game.play("march b to 9000,1000\nstep");
  const std::string screen = game.show("blue");
  game.play("step\nstep");
  const std::string before = game.everything();
  EXPECT_TRUE(holds(game.play("rewind to 06:15"), "The screens show 06:10"));
  EXPECT_EQ(game.game().situation().now(), Turn{7});
  EXPECT_TRUE(is_at(game.truth("b").at, 3000 + 7 * 200, 1000));
  EXPECT_EQ(game.show("blue"), screen);
  EXPECT_EQ(corrections(game), std::vector<std::string>{"The umpire rewinds the game from 06:30 to 06:14."});
  for (const LogLine& line : game.game().log()) EXPECT_LE(line.time, *parse_clock_time("06:14")) << line.text;

  const Scratch folder;
  Sandbox again = reopened(game, folder / "game");
  again.play("undo");
  EXPECT_EQ(again.everything(), before);
  again.play("redo\nhalt b\nadvance 3");
  History history(again.game());
  EXPECT_EQ(history.last_turn(), Turn{10});
  EXPECT_TRUE(is_at(history.seek({6}).unit(UnitId("b")).at, 4200, 1000));
  EXPECT_TRUE(is_at(history.seek({9}).unit(UnitId("b")).at, 4400, 1000));
  EXPECT_EQ(history.commands()[2].until, Turn{7});
}

TEST(Rewind, WithEveryOrderEnteredAgainPlaysTheSameGame) {
  for (unsigned seed = 1; seed <= 4; ++seed) {
    std::mt19937 chance(seed);
    Layout layout = apart(reisswitz + couriers);
    layout.red = unit("r", "infantry", 5000, 2500);
    Sandbox game(layout);
    for (int round = 0; round < 6; ++round) {
      const std::vector<std::string> units{"b", "bde", "r"};
      game.play(fmt::format("order {} march to {},{}", units[chance() % 3], 3000 + chance() % 2000,
                            1500 + chance() % 2000));
      game.play(fmt::format("advance {}", 2 + chance() % 3));
    }
    const std::string played = game.everything();
    const int end = game.game().situation().now().number;
    for (const int back : {5, end - 1}) {
      game.play(fmt::format("rewind {0}\nreenter all\nadvance {0}", back));
      EXPECT_EQ(game.everything(), played) << "seed " << seed << ", back " << back;
    }
  }
}

TEST(Rewind, OffersTheLaterCommandsOneByOne) {
  Sandbox game(apart());
  game.play("step\nmarch b to 3000,3000\nstep\nmarch bde to 9000,5000\nrelease\nstep\nrewind to 06:10");
  EXPECT_EQ(buttons(game), (std::vector<std::string>{"reenter all", "reenter 1", "reenter 2"}));
  const Scratch folder;
  Sandbox again = reopened(game, folder / "game");
  again.play("leave-out 1\nreenter 2\nstep");
  EXPECT_TRUE(is_at(again.truth("b1").at, 3000, 5000));
  again.play("step");
  EXPECT_TRUE(is_at(again.truth("b1").at, 4000, 5000));
  EXPECT_TRUE(is_at(again.truth("b").at, 3000, 1000));
  EXPECT_TRUE(holds(again.refusal("reenter 1"), "no offer is left"));
  game.play("reenter 2 now\nstep");
  EXPECT_TRUE(is_at(game.truth("b1").at, 4000, 5000));
  EXPECT_TRUE(holds(game.refusal("reenter 7"), "give 1, or all"));
}

TEST(Rewind, FlagsAnOfferThatIsRefusedAndPlaysOn) {
  Sandbox game(apart());
  game.play(
      "step\nhalt b\nmarch bde to 9000,5000\nstep\nrewind to 06:00\nreenter all\nset b state destroyed");
  EXPECT_TRUE(holds(game.play("advance 10"), "cannot be entered again"));
  EXPECT_TRUE(is_at(game.truth("b1").at, 4000, 5000));
  EXPECT_EQ(buttons(game), std::vector<std::string>{"leave-out 1"});
}

TEST(Rewind, KeepsTheOldLineOfPlayToReturnTo) {
  Sandbox game(apart());
  game.play("march b to 9000,1000\nstep\nstep");
  const std::string first = game.everything();
  game.play("rewind to 06:04\nmarch b to 3400,4000\nadvance 4");
  const std::string second = game.everything();
  const Scratch folder;
  Sandbox again = reopened(game, folder / "game");
  EXPECT_EQ(std::get<Done>(again.game().run("lines")).printed,
            "1. Played to 06:20 in 3 commands, and left by \"rewind to 06:04\"\n");
  again.play("return-to 1");
  EXPECT_EQ(again.everything(), first);
  EXPECT_TRUE(is_at(History(again.game()).seek({4}).unit(UnitId("b")).at, 3800, 1000));
  again.play("return-to 2");
  EXPECT_EQ(again.everything(), second);
  EXPECT_TRUE(holds(again.refusal("return-to 9"), "\"lines\" lists them"));
}

TEST(Rewind, RefusesTimesThatTheGameHasNotSeen) {
  Sandbox game(apart());
  game.play("step");
  EXPECT_TRUE(holds(game.refusal("rewind to 06:30"), "yet to come; give a time from 06:00 to 06:10"));
  EXPECT_TRUE(holds(game.refusal("rewind to 05:00"), "before the game began"));
  EXPECT_TRUE(holds(game.refusal("rewind 6"), "at most 5 turns"));
  EXPECT_TRUE(holds(game.refusal("rewind to 06:10"), "nothing has happened"));
  EXPECT_TRUE(holds(game.refusal("rewind"), "takes a time"));
}

TEST(Rewind, FindsATimeBeforeMidnight) {
  Layout layout = apart();
  layout.attributes = R"(turn-length="1h")";
  Sandbox game(layout);
  game.play("advance 20\nrewind to 23:00");
  EXPECT_EQ(game.game().situation().now(), Turn{17});
}

TEST(Corrections, AnUndoneTurnIsFlaggedOnlyIfTheScreensHadShownIt) {
  Sandbox game(apart());
  game.play("hold on\nstep\nundo\nhold off\nstep\nundo\nredo\nhalt b\nundo\nhalt bde");
  EXPECT_TRUE(corrections(game).empty());
  game.play("step\nundo\nhalt b");
  ASSERT_EQ(corrections(game).size(), 1u);
  EXPECT_TRUE(holds(corrections(game).front(), "from 06:10 to 06:20"));
}

TEST(Mend, MendsAMistakeOfFiveTurnsAgoAndLosesNobodysOrders) {
  Sandbox game(apart());
  game.play("march b to 9000,1000\nadvance 2\nmarch bde to 9000,5000\nmarch r to 12000,4000\nadvance 3");
  const std::string screens = game.show("blue") + game.show("red");
  const std::string before = game.everything();
  EXPECT_TRUE(holds(game.play("mend 06:00 march b to 3000,4000"), "No sighting was missed"));
  EXPECT_TRUE(is_at(game.truth("b").at, 3000, 2000));
  EXPECT_EQ(game.show("blue") + game.show("red"), screens);
  EXPECT_EQ(corrections(game).size(), 1u);
  const Scratch folder;
  Sandbox again = reopened(game, folder / "game");
  again.play("advance 2");
  EXPECT_TRUE(is_at(again.truth("b").at, 3000, 2400));
  EXPECT_TRUE(is_at(again.truth("b1").at, 4000, 5000));
  EXPECT_TRUE(is_at(again.truth("r").at, 12'000, 2000));
  again.play("undo\nundo");
  EXPECT_EQ(again.everything(), before);
}

TEST(Mend, PutsTroopsWhereThoseOrderedInTimeStand) {
  for (unsigned seed = 1; seed <= 12; ++seed) {
    std::mt19937 chance(seed);
    Layout layout = apart(couriers);
    layout.ground = area("wood", 3300, 1500, 4200, 3000);
    const std::string troops = seed % 3 == 0 ? "bde" : "b";
    const auto somewhere = [&] {
      const std::string goal = fmt::format("{},{}", 2000 + chance() % 3000, 500 + chance() % 5000);
      return chance() % 3 == 0 ? fmt::format("march {} to {}", troops, goal)
                               : fmt::format("order {} march to {}", troops, goal);
    };
    const unsigned then = 1 + chance() % 4;
    const std::string before = somewhere() + fmt::format("\nadvance {}\n", then);
    const std::string right = somewhere();
    std::string after = fmt::format("\nadvance {}\n", 1 + chance() % 7);
    if (seed % 2 == 0) after += fmt::format("march {} to 4000,4000\nadvance 2\n", troops);
    Sandbox in_time(layout);
    Sandbox mended(layout);
    in_time.play(before + right + after);
    mended.play(before + after + fmt::format("mend 06:{:02} {}", 2 * then, right));
    for (int look = 0; look < 3; ++look) {
      for (const char* id : {"b", "b1", "b2"}) {
        EXPECT_TRUE(is_at(mended.truth(id).at, in_time.truth(id).at.x, in_time.truth(id).at.y, 0.01))
            << before << right << after << "look " << look;
      }
      in_time.play("advance 4");
      mended.play("advance 4");
    }
  }
}

TEST(Mend, AnOrderOvertakesTheMistakenOneButNotALaterOne) {
  // The rider needs three turns for the 2,000 paces.
  Sandbox in_time(apart(couriers));
  Sandbox mended(apart(couriers));
  const std::string later = "advance\norder b march to 3000,100\n";
  in_time.play("order b march to 3000,4000\n" + later);
  mended.play("order b march to 9000,1000\n" + later);
  EXPECT_TRUE(holds(mended.play("mend 06:00 order b march to 3000,4000"), "still be on the road"));
  for (int turn = 0; turn < 12; ++turn) {
    in_time.play("advance");
    mended.play("advance");
    EXPECT_TRUE(is_at(mended.truth("b").at, in_time.truth("b").at.x, in_time.truth("b").at.y));
  }
  EXPECT_TRUE(is_at(mended.truth("b").at, 3000, 100));
}

TEST(Mend, ListsWhatItWouldHaveSeenAndWhoWouldHaveSeenIt) {
  Layout layout = apart();
  layout.blue = unit("b", "infantry", 3000, 1000);
  layout.red = unit("r", "infantry", 5000, 2000);
  layout.more = R"(<figures><sight noticed="1100pace"/></figures>)";
  Sandbox game(layout);
  game.play("advance 20");
  // It is within 1,100 paces while it is less than 458 from x = 5,000: in turns 8 to 12.
  const std::string log = game.play("mend 06:00 march b to 9000,1000");
  EXPECT_TRUE(holds(log, "b would have seen r from 06:16 to 06:24"));
  EXPECT_TRUE(holds(log, "r would have seen b from 06:16 to 06:24"));
  EXPECT_EQ(buttons(game),
            (std::vector<std::string>{"report-missed 1", "report-missed 2", "withhold-missed all"}));
  game.play("report-missed 2\nwithhold-missed all\nrelease");
  EXPECT_TRUE(game.picture("blue").contacts.empty());
  ASSERT_EQ(game.picture("red").contacts.size(), 1u);
  EXPECT_TRUE(is_at(game.picture("red").contacts.front().at, 5400, 1000));
  EXPECT_EQ(game.picture("red").contacts.front().seen, Turn{12});
  EXPECT_TRUE(buttons(game).empty());
}

TEST(Mend, HaltsOnSightAndStopsAtAFightThatItDoesNotThrowFor) {
  Layout layout = apart(reisswitz);
  layout.red = unit("r", "infantry", 5000, 1000, R"(fire="at-will")");
  layout.more = R"(<figures><sight noticed="1100pace"/></figures>)";
  Sandbox game(layout);
  game.play("advance 15\nmend 06:00 march b to 9000,1000 on-sight halt");
  EXPECT_TRUE(is_at(game.truth("b").at, 4000, 1000));
  const int strength = game.truth("b").strength;
  EXPECT_TRUE(holds(game.play("undo\nmend 06:00 march b to 9000,1000"), "b would have run into r at 06:20"));
  EXPECT_TRUE(is_at(game.truth("b").at, 5000 - game.game().situation().figures().touch.value, 1000, 0.01));
  EXPECT_EQ(game.truth("b").strength, strength);
  EXPECT_EQ(game.truth("r").strength, strength);
}

TEST(Mend, LeavesACourseFromWhichABackdatedOrderStarts) {
  Sandbox game(apart());
  game.play(
      "march b to 9000,1000\nstep\nmend 06:00 march b to 3000,4000\norder b written 06:04 march to 100,1400");
  // Two turns north, and then three west.
  EXPECT_TRUE(is_at(game.truth("b").at, 2400, 1400));
}

TEST(Mend, KeepsWhatALaterOrderInProseWasTakenToMean) {
  Sandbox game(apart());
  game.play("march b to 9000,1000\nadvance 2\ninstruct b Go west.\ninterpret 1 march to 100,1400");
  game.play("advance 3\nmend 06:00 march b to 3000,4000");
  EXPECT_TRUE(is_at(game.truth("b").at, 2400, 1400));
}

TEST(Mend, RefusesWhatItCannotCatchUp) {
  Sandbox game(apart(couriers));
  game.play("step\nstep\nset b2 state destroyed");
  const std::string before = game.everything();
  EXPECT_TRUE(holds(game.refusal("mend 06:20 halt b"), "is now"));
  EXPECT_TRUE(holds(game.refusal("mend 06:02 advance"), "sets no troops going"));
  EXPECT_TRUE(holds(game.refusal("mend 06:02 halt b2"), "rewind instead"));
  EXPECT_TRUE(holds(game.refusal("mend 06:02 order b withdraw"), "sees no enemy"));
  EXPECT_TRUE(holds(game.refusal("mend 06:02 march b to nowhere"), "nowhere"));
  EXPECT_EQ(game.everything(), before);
}

TEST(Mend, IsOfferedAtItsProperTimeAfterARewind) {
  Sandbox game(apart());
  game.play("step\nmend 06:04 march b to 9000,1000\nrewind to 06:00\nreenter all\nstep");
  EXPECT_TRUE(is_at(game.truth("b").at, 3600, 1000));
  game.play("step\nmend 06:02 march bde to 9000,5000\nrewind to 06:10\nreenter all");
  EXPECT_TRUE(is_at(game.truth("b1").at, 3800, 5000));
}

TEST(Fork, GoesOnFromAnyTurnAndHoldsNothingLater) {
  const Scratch folder;
  Sandbox game(apart(couriers));
  game.play("order b march to 9000,1000\nstep\nstep\nhalt b\nstep");
  const std::string before = game.everything();
  game.play(fmt::format("fork {} at 06:14 seed 77", as_word((folder / "second class").string())));
  EXPECT_EQ(game.everything(), before);
  EXPECT_EQ(game.game().next_undo(), "step");

  Sandbox fork(Game::open(folder / "second class"));
  fork.game().verify();
  Sandbox played(apart(couriers));
  played.play("order b march to 9000,1000\nstep");
  const std::string after_a_step = played.everything();
  played.play("hold on\nadvance 2");
  EXPECT_EQ(fork.everything(), played.everything());
  EXPECT_EQ(fork.game().situation().desk().seed, 77u);
  EXPECT_EQ(fork.game().next_redo(), std::nullopt);
  fork.play("undo\nundo");
  EXPECT_EQ(fork.everything(), after_a_step);
  fork.play("redo");
  EXPECT_EQ(fork.everything(), played.everything());
  fork.play("advance 3");
  played.play("hold off\nadvance 3");
  EXPECT_EQ(fork.everything(), played.everything());
}

TEST(NewFiles, NeverOverwriteAndAreOutOfAScenariosReach) {
  const Scratch folder;
  Sandbox game(apart());
  const std::string kept = as_word(folder.write("kept", "precious").string());
  for (const std::string command : {"fork ", "save-position "}) {
    EXPECT_TRUE(holds(game.refusal(command + kept), "already exists"));
    EXPECT_TRUE(
        holds(game.refusal(command + as_word((folder / "no/such").string())), "folder does not exist"));
  }
  EXPECT_EQ(contents(folder / "kept"), "precious");
  const std::string fresh = as_word((folder / "fresh").string());
  for (const std::string& line : {"fork " + fresh, "save-position " + fresh, "overrule fork " + fresh,
                                  std::string("rewind 1"), std::string("mend 06:00 halt b")}) {
    Layout layout = apart();
    layout.more = fmt::format(R"(<event id="e" at="06:02"><do>{}</do></event>)", line);
    EXPECT_NE(load_error(layout), "loaded") << line;
    EXPECT_NE(game.refusal("after 1 " + line), "not refused") << line;
  }
  EXPECT_FALSE(fs::exists(folder / "fresh"));
}

TEST(SavedPosition, LoadsByItselfAndPlaysOnAsTheGameDoes) {
  Layout layout = apart(reisswitz + couriers);
  layout.heights = "ncols 2\nnrows 1\nxllcorner 0\nyllcorner 0\ncellsize 10000\n5 5\n";
  layout.blue +=
      unit("guns", "foot-artillery", 500, 500, R"(guns="12-pounder")") + unit("lost", "infantry", 9, 9);
  layout.more = R"(<weather kind="mist" at="06:30"/>
                   <event id="late" at="06:24"><do>march r to 12000,3000</do></event>)";
  Sandbox game(layout);
  game.play(R"(march bde to 5000,5000 then march to 5000,8000
               set b strength 41 name "<Fusiliers> & \"Co\""
               set guns state repulsed
               fire guns at-will
               set lost state destroyed
               rumour blue unknown at 9000,9000 blocks 3
               step
               order b march to 3000,3000)");
  const Scratch folder;
  const std::string said = game.play("save-position " + as_word((folder / "noon.xml").string()));
  EXPECT_FALSE(holds(said, "left out")) << said;
  Sandbox saved(Game::start(folder / "noon.xml", 5, std::nullopt));
  EXPECT_EQ(saved.game().situation().time(), *parse_clock_time("06:10"));
  EXPECT_EQ(saved.truth("b").name, game.truth("b").name);
  EXPECT_EQ(saved.truth("b").strength, 41);
  EXPECT_EQ(saved.truth("guns").state, UnitState::repulsed);
  EXPECT_TRUE(holds(saved.show("truth"), R"(fire="at-will" guns="12-pounder")"));
  EXPECT_FALSE(holds(saved.show("truth"), "lost"));
  ASSERT_EQ(saved.contacts().size(), 3u);
  for (std::size_t i = 0; i < 3; ++i) {
    EXPECT_TRUE(is_at(saved.contacts()[i].at, game.contacts()[i].at.x, game.contacts()[i].at.y));
    EXPECT_EQ(saved.contacts()[i].kind, "unknown");
  }
  game.play("advance 12");
  saved.play("advance 12");
  for (const char* id : {"b", "b1", "b2", "r"})
    EXPECT_TRUE(is_at(saved.truth(id).at, game.truth(id).at.x, game.truth(id).at.y, 0.01)) << id;
  EXPECT_EQ(saved.game().situation().weather(), "mist");
}

TEST(SavedPosition, CanBeMadeInEveryBundledWalkthrough) {
  for (const fs::directory_entry& entry : fs::directory_iterator(source_folder() / "scenarios/library")) {
    if (!fs::exists(entry.path() / "walkthrough.txt")) continue;
    SCOPED_TRACE(entry.path());
    Sandbox game(Game::start(entry.path() / "scenario.xml", 1, std::nullopt));
    // No scenario can hold a transfer between centres, or what a squad has spotted.
    if (entry.path().filename() == "normandy" || entry.path().filename() == "relay-valley") {
      EXPECT_TRUE(holds(game.refusal("save-position end.xml"), "is no command"));
      continue;
    }
    std::istringstream lines(contents(entry.path() / "walkthrough.txt"));
    for (std::string line; game.game().situation().now() < Turn{15} && std::getline(lines, line);)
      game.play(line);
    const Scratch folder;
    game.play("save-position " + as_word((folder / "end.xml").string()));
    Sandbox saved(Game::start(folder / "end.xml", 1, std::nullopt));
    const Situation& was = game.game().situation();
    const Situation& is = saved.game().situation();
    for (const Unit* unit : was.roster()) {
      if (!unit->alive()) continue;
      EXPECT_EQ(is.unit(unit->id).off_map, unit->off_map) << unit->name;
      EXPECT_TRUE(is_at(is.unit(unit->id).at, unit->at.x, unit->at.y, 0.001)) << unit->name;
      EXPECT_EQ(is.unit(unit->id).strength, unit->strength) << unit->name;
      EXPECT_EQ(is.is_false(is.unit(unit->id)), was.is_false(*unit)) << unit->name;
    }
    EXPECT_EQ(saved.refusal("overrule advance"), "not refused");
  }
}

}  // namespace
}  // namespace kriegsspiel::testing::mending_test
