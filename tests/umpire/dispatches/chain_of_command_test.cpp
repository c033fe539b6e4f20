#include <fmt/core.h>

#include "tests/umpire/dispatches/army.hpp"
#include "umpire/referee/post_seats.hpp"

namespace kriegsspiel::testing::dispatching::chain_of_command_test {
namespace {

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

}  // namespace
}  // namespace kriegsspiel::testing::dispatching::chain_of_command_test
