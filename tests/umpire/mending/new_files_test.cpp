#include <fmt/core.h>

#include <sstream>

#include "tests/umpire/mending/apart.hpp"

namespace kriegsspiel::testing::mended::new_files_test {
namespace {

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
}  // namespace kriegsspiel::testing::mended::new_files_test
