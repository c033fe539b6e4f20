#include <fmt/core.h>

#include <algorithm>
#include <regex>

#include "tests/conformance/retracing.hpp"

// Seeded battles on broken ground, with every sort of command.

namespace kriegsspiel::testing::random_games_test {
namespace {

/// On a coarse grid, so that ties and shared spots are common.
std::string point_by(Chance& chance) {
  const int x = 100 * chance.below(31);
  return fmt::format("{},{}", x, 100 * chance.below(21));
}

const std::vector<std::string> kinds{"infantry",      "infantry",      "skirmishers",
                                     "light-cavalry", "heavy-cavalry", "foot-artillery",
                                     "patrol",        "picket",        "train"};

/// A formation of three, and four blocks on their own.
std::vector<std::string> forces(Chance& chance, const std::string& side, int west) {
  std::vector<std::string> blocks;
  for (int i = 0; i < 7; ++i) {
    const int x = west + 100 * chance.below(i < 3 ? 3 : 9);
    const int y = i < 3 ? 900 + 100 * i : 100 * chance.below(21);
    blocks.push_back(unit(fmt::format("{}{}", side, i), chance.one_of(kinds), x, y, R"(fire="at-will")"));
  }
  return {formation(side + "7", blocks[0] + blocks[1] + blocks[2]), blocks[3], blocks[4], blocks[5],
          blocks[6]};
}

std::string command(Chance& chance) {
  const bool blue = chance.below(2) == 0;
  const std::string own = fmt::format("{}{}", blue ? "b" : "r", chance.below(8));
  const std::string enemy = fmt::format("{}{}", blue ? "r" : "b", chance.below(8));
  const std::string point = point_by(chance);
  const std::string reaction = chance.one_of({"continue", "halt", "attack", "withdraw"});
  const std::string form = chance.one_of({"advance",
                                          "advance",
                                          "advance",
                                          "advance 2",
                                          "advance 3",
                                          "release",
                                          "march {0} to {2} on-sight {3}",
                                          "march {0} to {2} via roads",
                                          "order {0} march to {2} on-sight {3}",
                                          "order {0} march to {2} at 06:20",
                                          "attack {0} {1}",
                                          "order {0} attack {1}",
                                          "order {0} attack {1}",
                                          "ambush {0} within 400",
                                          "order {0} ambush in {2} within 300 let-patrols-pass",
                                          "withdraw {0}",
                                          "order {0} halt facing {2}",
                                          "order {0} fire at {1}",
                                          "place {0} at {2}",
                                          "set {0} strength 12",
                                          "set {0} state ready",
                                          "set {0} kind train",
                                          "destroy north",
                                          "repair north",
                                          "weather mist",
                                          "weather clear",
                                          "sighting {0} {1} force",
                                          "march blue-hq to {2}"});
  return fmt::format(fmt::runtime(form), own, enemy, point, reaction);
}

/// Red's ids, spelt so that they sort the other way round.
std::string renamed(std::string text) {
  for (int i = 0; i < 8; ++i)
    text = std::regex_replace(text, std::regex(fmt::format("\\br{}\\b", i)), fmt::format("a{}", 9 - i));
  return text;
}

struct Battle {
  Layout layout;
  Layout renamed_and_reordered;
  std::vector<std::string> script;
};

Battle battle(int seed) {
  Chance chance(seed);
  Battle made;
  made.layout = {
      .rules = reisswitz + ueberfall + (seed % 3 == 0 ? "" : R"(<rule id="couriers" capture="true"/>)"),
      .ground =
          area("wood", 950, 1150, 1350, 1750) + area("village", 1850, 350, 2250, 750) +
          area("marsh", 450, 250, 750, 550) +
          R"(<river points="1550,0 1550,2000"/><bridge id="north" x="1550" y="1000"/><ford x="1550" y="300"/><road points="0,1000 3000,1000"/>)",
      .blue_commander = {100, 1000},
      .red_commander = {2900, 1000},
      .map_attributes = R"(unit="pace" width="3000" height="2000")",
      .seed = static_cast<std::uint64_t>(seed)};
  for (const std::string& force : forces(chance, "b", 500)) made.layout.blue += force;
  made.renamed_and_reordered = made.layout;
  for (const std::string& force : forces(chance, "r", 1600)) {
    made.layout.red += force;
    made.renamed_and_reordered.red.insert(0, renamed(force));
  }
  for (int i = 0; i < 70; ++i) made.script.push_back(command(chance));
  return made;
}

TEST(RandomGames, RenamingAndReorderingTheEnemyChangesNothingThatASeatSees) {
  int fights = 0;
  for (int seed = 0; seed < seeds(12); ++seed) {
    const Battle made = battle(seed);
    Sandbox one(made.layout);
    Sandbox other(made.renamed_and_reordered);
    for (const std::string& line : made.script) {
      one.refusal(line);
      other.refusal(renamed(line));
      ASSERT_EQ(one.show("blue"), other.show("blue")) << "seed " << seed << ", after " << line;
    }
    EXPECT_NE(one.show("red"), other.show("red"));
    for (const LogLine& line : one.game().log()) fights += holds(line.text, "points against") ? 1 : 0;
  }
  EXPECT_GE(fights, seeds(12) / 2);
}

TEST(RandomGames, ARefusalChangesNothingAndUndoAndRedoRetraceEveryStepAfterReopening) {
  for (int seed = 0; seed < seeds(12); ++seed) {
    const Battle made = battle(seed);
    Sandbox game(made.layout);
    EXPECT_TRUE(can_be_retraced(game, made.script)) << "seed " << seed;
  }
}

TEST(RandomGames, ManyTurnsAtOnceAreTheSameAsTurnByTurn) {
  for (int seed = 0; seed < seeds(12); ++seed) {
    const Battle made = battle(seed);
    Sandbox at_once(made.layout);
    Sandbox one_by_one(made.layout);
    for (const std::string& line : made.script) {
      const bool several = line.starts_with("advance ");
      at_once.refusal(line);
      for (int turn = 0; turn < (several ? line.back() - '0' : 1); ++turn)
        one_by_one.refusal(several ? "advance" : line);
    }
    EXPECT_EQ(at_once.everything(), one_by_one.everything()) << "seed " << seed;
  }
}

}  // namespace
}  // namespace kriegsspiel::testing::random_games_test
