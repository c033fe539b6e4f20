#include <fmt/core.h>

#include <algorithm>

#include "tests/sandbox/sandbox.hpp"
#include "umpire/game/survey.hpp"

// The rules for a table: `markers`, `boxes` and `minefields`.

namespace kriegsspiel::testing::table_test {
namespace {

const std::string dummy = R"(dummy="true")";

/// 200 by 100 feet, each of 100 paces, so that infantry marches 2 a turn.
Layout floor_game(const std::string& rules, const std::string& blue, const std::string& red,
                  const std::string& ground = "") {
  return {.rules = rules,
          .ground = ground,
          .blue = blue,
          .red = red,
          .blue_commander = {0, 100},
          .red_commander = {200, 100},
          .map_attributes = R"(unit="foot" scale="75" width="200" height="100")"};
}

std::optional<Contact> contact_at(const Sandbox& game, double x, double y, const std::string& seat = "blue") {
  for (const Contact& contact : game.contacts(seat)) {
    if (is_at(contact.at, x, y)) return contact;
  }
  return std::nullopt;
}

std::string look_at(const Sandbox& game, double x, double y) {
  const std::optional<Contact> contact = contact_at(game, x, y);
  return contact ? contact->symbol.marking : "nothing";
}

bool is_legal(Sandbox& game, const std::string& command, const std::string& id, double x, double y) {
  const Mask mask = shading_for(game.game(), command, "unit", {{"unit", {id}}}).value().mask;
  return mask.at(static_cast<int>(x / 200 * mask.columns), static_cast<int>((1 - y / 100) * mask.rows)) != 0;
}

const std::string markers = R"(<rule id="markers" most-dummies="2"/>)";
const std::string watcher = unit("b", "infantry", 10, 10);

TEST(Markers, AUnitIsANumberUntilItIsSightedAndThenItself) {
  Sandbox game(floor_game(markers, watcher, unit("r", "heavy-cavalry", 37.01, 10)));
  EXPECT_EQ(look_at(game, 37.01, 10), "marker");
  const std::string number = contact_at(game, 37.01, 10)->label;
  game.play("march r to 37,10\nadvance");
  EXPECT_EQ(look_at(game, 37, 10), "heavy-cavalry");
  game.play("march r to 49,10\nadvance 2");
  EXPECT_EQ(look_at(game, 49, 10), "heavy-cavalry");
  EXPECT_EQ(contact_at(game, 49, 10)->label, number);
}

TEST(Markers, ADummySeesNothingAndGoesWhenItIsSighted) {
  Sandbox game(floor_game(markers, watcher, unit("d", "infantry", 39, 10, dummy)));
  game.play("march d to 0,10\nadvance");
  EXPECT_EQ(look_at(game, 37, 10), "nothing");
  EXPECT_EQ(contact_at(game, 10, 10, "red")->kind, "unknown");
  EXPECT_TRUE(holds(game.picture().dispatches.at(0).text, "was a dummy"));
}

TEST(Markers, NumbersAreDealtAtRandomAndOnlyTheOwnerHasTheKey) {
  std::map<std::string, int> dummys_number;
  for (std::uint64_t seed = 0; seed < 30; ++seed) {
    Layout layout =
        floor_game(markers, watcher,
                   unit("r", "infantry", 90, 10, R"(name="Guards")") + unit("d", "infantry", 90, 20, dummy));
    layout.seed = seed;
    Sandbox game(layout);
    const std::string number = contact_at(game, 90, 20)->label;
    ++dummys_number[number];
    const Listing key = game.picture("red").listings.at(0);
    EXPECT_EQ(key.rows.at(std::stoul(number) - 1), (std::vector<std::string>{number, "d", "dummy"}));
    EXPECT_FALSE(holds(game.show("blue"), "Guards"));
  }
  EXPECT_EQ(dummys_number.size(), 3U);
}

TEST(Markers, ASideMayAddDummiesOutOfSightUpToItsLimit) {
  Sandbox game(floor_game(markers, watcher, unit("r", "infantry", 90, 10)));
  EXPECT_TRUE(is_legal(game, "add-dummy", "r", 40, 10));
  EXPECT_FALSE(is_legal(game, "add-dummy", "r", 35, 10));
  game.play("add-dummy r\nadd-dummy r\nrelease");
  std::set<std::string> numbers;
  for (const Contact& contact : game.contacts()) numbers.insert(contact.label);
  EXPECT_EQ(numbers, (std::set<std::string>{"1", "2", "3", "4"}));
  EXPECT_TRUE(holds(game.refusal("add-dummy r"), "has 2 dummies, and may have 2"));
  game.play("overrule add-dummy r\nplace r at 30,10");
  EXPECT_TRUE(holds(game.refusal("add-dummy r"), "sees that place, at 20 feet"));
}

TEST(Markers, AHiddenUnitThatFiresIsShown) {
  Sandbox game(
      floor_game(markers + reisswitz, watcher, unit("r", "infantry", 13, 10), area("wood", 12.5, 0, 20, 20)));
  EXPECT_EQ(look_at(game, 13, 10), "marker");
  game.play("fire r at b\nadvance");
  EXPECT_EQ(look_at(game, 13, 10), "infantry");
}

const std::string boxes = R"(<rule id="boxes"/>)";
const std::string scout = unit("b", "light-cavalry", 10, 10);
const std::string boxed = R"(<formation id="f" box="true">)" + unit("r1", "heavy-cavalry", 60, 10) +
                          unit("r2", "infantry", 61, 10) + "</formation>";

TEST(Boxes, EachSideSeesOnlyItsOwnUntilTheCurtainIsLiftedForBoth) {
  Sandbox game(floor_game(boxes, scout, boxed + unit("near", "infantry", 12, 10)));
  EXPECT_TRUE(game.contacts().empty());
  EXPECT_TRUE(game.contacts("red").empty());
  for (const char* line : {"advance", "step", "run-on"}) EXPECT_TRUE(holds(game.refusal(line), "\"lift\""));
  game.play("place f at 70,10\nlift\nrelease");
  EXPECT_EQ(look_at(game, 70, 10), "box");
  EXPECT_EQ(look_at(game, 12, 10), "infantry");
  EXPECT_EQ(game.contacts("red").size(), 2U);
}

TEST(Boxes, MoveAsOneAtTwoOrThreeTimesTheRateWhateverTheyHold) {
  for (const int pace : {2, 3}) {
    Sandbox game(floor_game(fmt::format(R"(<rule id="boxes" curtain="false" pace="{}"/>)", pace), scout,
                            boxed + unit("horse", "light-cavalry", 60, 20, R"(box="true")") +
                                unit("none", "train", 60, 30, R"(box="empty")")));
    game.play("march f to 99,10\nmarch horse to 99,20\nmarch none to 99,30\nadvance");
    for (const char* id : {"r1", "r2", "horse", "none"})
      EXPECT_NEAR(game.truth(id).at.x, 60 + 2 * pace, 1e-6) << id;
  }
}

TEST(Boxes, OpenAtTenFeetFromAScoutEvenInMidMoveAndTheirTroopsGoOnAsUsual) {
  const auto passing = [](const std::string& kind, double gap) {
    Sandbox game(floor_game(boxes, unit("b", kind, 57, 10 + gap), boxed));
    game.play("lift\nmarch f to 20,10\nadvance");
    return game;
  };
  EXPECT_EQ(look_at(passing("light-cavalry", 10.01), 56, 10), "box");
  EXPECT_EQ(look_at(passing("infantry", 5), 56, 10), "box");
  Sandbox game = passing("light-cavalry", 10);
  EXPECT_TRUE(is_at(game.truth("r1").at, 57, 10, 1e-3));
  EXPECT_TRUE(is_at(game.truth("r2").at, 58.25, 10, 1e-3));
  EXPECT_TRUE(holds(game.show("blue"), "heavy-cavalry"));
  EXPECT_FALSE(holds(game.show("blue"), "box"));
  game.play("advance");
  EXPECT_TRUE(is_at(game.truth("r1").at, 55, 10, 1e-3));
}

TEST(Boxes, AnEmptyOneIsTakenAwayWhenItIsOpened) {
  Sandbox game(floor_game(boxes, scout, unit("none", "infantry", 25, 10, R"(box="empty")")));
  game.play("lift\nmarch b to 40,10\nadvance");
  EXPECT_EQ(look_at(game, 25, 10), "nothing");
  EXPECT_TRUE(is_at(game.truth("b").at, 16, 10));
}

TEST(Boxes, TroopsCanBeBoxedAgainWithNoEnemyWithinTwentyFeet) {
  Sandbox game(floor_game(boxes, scout, unit("r", "infantry", 30, 10)));
  game.play("lift");
  EXPECT_TRUE(holds(game.refusal("box r"), "r is 20 feet from b, and no enemy may be within 20 feet"));
  EXPECT_FALSE(is_legal(game, "box", "r", 28, 10));
  EXPECT_TRUE(is_legal(game, "box", "r", 32, 10));
  game.play("overrule box r\nunbox r\nplace r at 30.01,10\nbox r\nrelease");
  EXPECT_EQ(look_at(game, 30.01, 10), "box");
}

std::string mines(int cohesion) {
  return fmt::format(R"(<rule id="minefields" cohesion="{}" attack="0 1 2 30 40 90"/>)", cohesion);
}

TEST(Minefields, EightRealOnesBringTwoFourOrEightDummies) {
  const auto with = [](int cohesion, int dummies) {
    std::string fields;
    for (int i = 0; i < 8 + dummies; ++i)
      fields += unit(fmt::format("m{}", i), "minefield", 50 + 5 * i, 50, i < 8 ? "" : dummy);
    return load_error(floor_game(mines(cohesion), watcher, fields));
  };
  for (const auto& [cohesion, dummies] : std::map<int, int>{{11, 2}, {12, 4}, {14, 4}, {15, 8}}) {
    EXPECT_EQ(with(cohesion, dummies), "loaded");
    EXPECT_TRUE(holds(with(cohesion, dummies + 1), fmt::format("may have {}", dummies)));
  }
  EXPECT_TRUE(
      holds(load_error(floor_game(R"(<rule id="minefields"/>)", watcher, unit("m", "minefield", 50, 50))),
            "attack="));
}

/// Blue has marched into a field of 0.65 feet in radius, at 12,10, and is told to march on.
Sandbox stuck_in(const std::string& attributes) {
  Sandbox game(floor_game(mines(14), watcher,
                          unit("m", "minefield", 12, 10, attributes) + unit("m2", "minefield", 90, 10) +
                              unit("m3", "minefield", 95, 10)));
  game.play("march b to 30,10\nadvance 2\nmarch b to 30,10");
  return game;
}

TEST(Minefields, AStandStopsInAnyAndOnTwelveStaysAndLearnsNothing) {
  for (const std::string& attributes : {std::string(), dummy}) {
    Sandbox game = stuck_in(attributes);
    game.play("dice 12\nadvance");
    EXPECT_TRUE(is_at(game.truth("b").at, 11.35, 10));
    EXPECT_EQ(contact_at(game, 12, 10).value().holds, "");
    EXPECT_EQ(game.truth("b").strength, 90);
  }
}

TEST(Minefields, OnElevenItLeavesAndADummyIsRemoved) {
  Sandbox game = stuck_in(dummy);
  game.play("dice 11\nadvance");
  EXPECT_TRUE(is_at(game.truth("b").at, 13.35, 10));
  EXPECT_EQ(look_at(game, 12, 10), "nothing");
  EXPECT_TRUE(holds(game.show("red"), R"(place="12,10" field="dummy, removed")"));
  EXPECT_FALSE(holds(game.show("blue"), "Minefield record"));
}

TEST(Minefields, ARealOneAttacksOnTheScenariosColumnAndStopsTheStandAgainIfItComesBack) {
  Sandbox game = stuck_in("");
  game.play("dice 11 4\nadvance 2");
  EXPECT_EQ(game.truth("b").strength, 60);
  EXPECT_EQ(contact_at(game, 12, 10).value().holds, "live mines");
  game.play("march b to 0,10\nadvance 3");
  EXPECT_TRUE(is_at(game.truth("b").at, 12.65, 10));
  EXPECT_TRUE(holds(game.refusal("march m to 0,0"), "takes no orders"));
}

TEST(Minefields, AStandInUnseenCoverCanBeRecordedAndHasNoMarkerUntilItIsSeen) {
  const std::string wood = area("wood", 20, 0, 30, 20);
  const std::string recorded = R"(recorded="true")";
  EXPECT_TRUE(holds(load_error(floor_game(mines(14), watcher, unit("r", "infantry", 15, 10, recorded), wood)),
                    "b sees r, at 5 feet"));
  EXPECT_TRUE(holds(load_error(floor_game(mines(14), watcher, unit("r", "infantry", 90, 10, recorded), wood)),
                    "in no wood"));
  Sandbox game(floor_game(mines(14) + markers, watcher,
                          unit("r", "infantry", 20.5, 10, recorded) + unit("other", "infantry", 90, 10),
                          wood));
  EXPECT_EQ(look_at(game, 20.5, 10), "nothing");
  EXPECT_TRUE(is_legal(game, "record", "other", 25, 10));
  EXPECT_FALSE(is_legal(game, "record", "other", 90, 10));
  EXPECT_TRUE(holds(game.refusal("record other at 15,10"), "b sees other, at 5 feet"));
  game.play("overrule record other at 15,10\nrelease");
  EXPECT_EQ(look_at(game, 15, 10), "nothing");
  game.play("undo\nundo\nrecord other at 25,15\nmarch b to 19.5,10\nadvance 4");
  EXPECT_EQ(game.contacts().size(), 1U);
  game.play("advance");
  EXPECT_EQ(look_at(game, 20.5, 10), "infantry");
  EXPECT_TRUE(holds(game.refusal("record r at 28,2"), "this is turn 5"));
}

}  // namespace
}  // namespace kriegsspiel::testing::table_test
