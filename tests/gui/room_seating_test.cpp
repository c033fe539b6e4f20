#include <gtest/gtest.h>

#include "tests/support/workspace.hpp"
#include "umpire/console/room/beat.hpp"
#include "umpire/console/room/seating.hpp"
#include "umpire/game/game.hpp"

namespace kriegsspiel {
namespace {

Screen at(const std::string& output, int x, bool primary = false) {
  return {.output = output, .area = {x, 0, 1920, 1080}, .primary = primary};
}

const Screen panel = at("eDP-1", 0);
const Screen hdmi = at("HDMI-1", 1920);
const Screen dock = at("DP-1", 3840);
const Layout classroom{{panel, hdmi, dock}, panel};
const DesktopArea console{100, 100, 1400, 900};

const SeatId blue{"blue"};
const SeatId red{"red"};
const SeatId nobody;
const std::vector<SeatName> seats{{blue, "Blue", Livery::blue},
                                  {SeatId("blue-2"), "Blue's cavalry", Livery::blue},
                                  {red, "Red", Livery::red}};

using Sitters = std::map<std::string, SeatId>;

TEST(Screens, CountFromTheLeftWhateverTheOrderOfTheSockets) {
  const Screens screens = left_to_right({dock, panel, hdmi});
  EXPECT_EQ(number_of(panel, screens), 1);
  EXPECT_EQ(number_of(hdmi, screens), 2);
  EXPECT_EQ(number_of(dock, screens), 3);
}

TEST(Screens, TheBuiltInPanelIsTheUmpiresEvenIfAProjectorIsPrimary) {
  EXPECT_EQ(umpires_screen({at("HDMI-1", 0, true), at("eDP-1", 1920)}).output, "eDP-1");
}

TEST(Screens, WithoutAPanelTheUmpireKeepsHisUsualScreenOrTakesThePrimary) {
  const Screens screens{at("DP-1", 0), at("DP-2", 1920, true)};
  EXPECT_EQ(umpires_screen(screens).output, "DP-2");
  EXPECT_EQ(umpires_screen(screens, "DP-1").output, "DP-1");
}

TEST(Screens, LosingAProjectorDoesNotExposeTheConsole) {
  EXPECT_FALSE(exposes_console({panel, dock}, panel, {console}));
  EXPECT_FALSE(exposes_console({panel, at("DP-1", 1920)}, panel, {console}));
}

TEST(Screens, OnePixelOfOverlapExposesTheConsole) {
  EXPECT_TRUE(exposes_console({panel, at("HDMI-1", 1919)}, panel, {console}));
  EXPECT_TRUE(exposes_console({panel, hdmi, at("DP-1", 3839)}, panel, {console}));
}

TEST(Screens, AHomeThatGoesOrMovesExposesTheConsole) {
  EXPECT_TRUE(exposes_console({hdmi, dock}, panel, {console}));
  EXPECT_TRUE(exposes_console({at("HDMI-1", 0), at("eDP-1", 1920)}, panel, {}));
}

TEST(Screens, AWindowThatReachesOntoAProjectorExposesTheConsole) {
  EXPECT_TRUE(exposes_console({panel, hdmi}, panel, {console, {1800, 0, 121, 100}}));
  EXPECT_FALSE(exposes_console({panel, hdmi}, panel, {console, {1800, 0, 120, 100}}));
}

TEST(Seating, ProposesTheFirstSeatOfEachSide) {
  EXPECT_EQ(proposed_seating(seats, classroom, {}).screens, (Sitters{{"HDMI-1", blue}, {"DP-1", red}}));
}

TEST(Seating, AProjectorKeepsItsSeatWhenItSlidesIntoAnothersPlace) {
  const Seating before{{{"HDMI-1", blue}, {"DP-1", red}}};
  const Layout after{{panel, at("DP-1", 1920)}, panel};
  EXPECT_EQ(proposed_seating(seats, after, before).screens, (Sitters{{"DP-1", red}}));
}

TEST(Seating, ACableMovedToAnotherSocketIsOfferedToTheSideThatLostIt) {
  const Seating before{{{"HDMI-1", blue}, {"DP-1", red}}};
  const Layout after{{panel, hdmi, at("DP-2", 3840)}, panel};
  EXPECT_EQ(proposed_seating(seats, after, before).screens, (Sitters{{"HDMI-1", blue}, {"DP-2", red}}));
}

TEST(Seating, AScreenLeftToNobodyStaysSo) {
  const Seating before{{{"HDMI-1", nobody}, {"DP-1", blue}}};
  EXPECT_EQ(proposed_seating(seats, classroom, before), before);
}

TEST(Seating, NobodyIsProposedForAnOutputWithoutACable) {
  Layout layout = classroom;
  layout.screens[1].connected = false;
  const Seating before{{{"HDMI-1", blue}, {"DP-1", red}}};
  EXPECT_EQ(proposed_seating(seats, layout, before).screens, (Sitters{{"HDMI-1", nobody}, {"DP-1", red}}));
}

TEST(Seating, MirroredScreensAreOfferedToNobody) {
  const Layout projectors_mirrored{{panel, hdmi, at("DP-1", 1920)}, panel};
  EXPECT_TRUE(proposed_seating(seats, projectors_mirrored, {}).screens.empty());
  EXPECT_EQ(why_unusable(hdmi, projectors_mirrored), "mirrors screen 3");
}

TEST(Seating, NoOrdinaryWindowReturnsOnAMirroredLaptop) {
  const Seating before{.windows = {blue}};
  EXPECT_EQ(proposed_seating(seats, {{panel}, panel}, before).windows, before.windows);
  EXPECT_TRUE(proposed_seating(seats, {{panel, at("HDMI-1", 0)}, panel}, before).windows.empty());
}

TEST(Seating, GivingASeatAnothersScreenSwapsTheTwo) {
  const Seating before{{{"HDMI-1", blue}, {"DP-1", red}}};
  EXPECT_EQ(reseated(before, "HDMI-1", red).screens, (Sitters{{"HDMI-1", red}, {"DP-1", blue}}));
  EXPECT_EQ(reseated(before, "HDMI-1", nobody).screens, (Sitters{{"HDMI-1", nobody}, {"DP-1", red}}));
}

TEST(Seating, TheUsualRoomFollowsFromTheScreensAndTheSeats) {
  const Layout one_projector{{panel, hdmi}, panel};
  std::vector<SeatName> scripted = seats;
  scripted.back().briefed = false;
  EXPECT_EQ(usual_set_up(seats, classroom), RoomKind::teams);
  EXPECT_EQ(usual_set_up(seats, one_projector), RoomKind::turns);
  EXPECT_EQ(usual_set_up(scripted, one_projector), RoomKind::against_umpire);
  EXPECT_EQ(usual_set_up({seats[0], seats[1]}, classroom), RoomKind::against_umpire);
  EXPECT_EQ(usual_set_up(seats, {{panel}, panel}), RoomKind::laptop);
  EXPECT_EQ(usual_set_up(seats, {{panel, at("HDMI-1", 0)}, panel}), RoomKind::laptop);
}

TEST(Seating, EachRoomSaysWhoHasAScreenAndWhoGetsSlips) {
  using Seats = std::vector<SeatId>;
  const SeatId second = seats[1].id;
  const auto seated = [](RoomKind set_up) { return proposed_seating(seats, classroom, {.set_up = set_up}); };
  EXPECT_EQ(served_by_slip(seats, seated(RoomKind::teams)), Seats{second});
  EXPECT_EQ(seated(RoomKind::against_umpire).screens, (Sitters{{"HDMI-1", blue}, {"DP-1", second}}));
  EXPECT_EQ(served_by_slip(seats, seated(RoomKind::against_umpire)), Seats{});
  EXPECT_EQ(seated(RoomKind::turns).screens, (Sitters{{"HDMI-1", blue}, {"DP-1", nobody}}));
  EXPECT_EQ(reseated(seated(RoomKind::turns), "DP-1", red).screens,
            (Sitters{{"HDMI-1", nobody}, {"DP-1", red}}));
  EXPECT_EQ(served_by_slip(seats, seated(RoomKind::laptop)), Seats{});
  EXPECT_EQ(served_by_slip(seats, seated(RoomKind::post)), (Seats{blue, second, red}));
}

TEST(Seating, AnAbsentSeatHasNoScreenNoSlipAndNoTurn) {
  std::vector<SeatName> present = seats;
  present[0].absent = true;
  const Seating seating = proposed_seating(present, classroom, {});
  EXPECT_EQ(seating.screens, (Sitters{{"HDMI-1", seats[1].id}, {"DP-1", red}}));
  EXPECT_TRUE(served_by_slip(present, seating).empty());
  EXPECT_EQ(player_after(present, nobody), seats[1].id);
  EXPECT_EQ(player_after(present, red), nobody);
}

TEST(Seating, TheCommandLineRefusesARoomOrAPaceThatCannotBe) {
  EXPECT_EQ(read_set_up(" Turns"), RoomKind::turns);
  EXPECT_EQ(read_pace("1.5min").count(), 90);
  EXPECT_THROW(read_set_up("hall"), std::runtime_error);
  for (const char* pace : {"3", "1s", "2h"}) EXPECT_THROW(read_pace(pace), std::runtime_error) << pace;
  EXPECT_THROW(check_wishes({RoomKind::post}, 1), std::runtime_error);
  EXPECT_THROW(check_wishes({RoomKind::turns}, 2), std::runtime_error);
}

struct Watched {
  /// For each second, the countdown's words and whether the screens were released.
  std::vector<std::string> seconds;
  int rulings = 0;
};

/// Two beats of the bundled ambush, at an umpire who never answers.
Watched two_beats(const std::vector<std::string>& secret, std::chrono::seconds pace) {
  Game game =
      Game::start(testing::source_folder() / "scenarios/library/defile/scenario.xml", 1, std::nullopt);
  for (const std::string& line : secret) EXPECT_TRUE(std::holds_alternative<Done>(game.run(line))) << line;
  Watched watched;
  bool open = false;
  Beat beat(
      pace,
      {.play =
           [&] { watched.rulings += open = std::holds_alternative<Ruling>(game.run("step", {.ask = true})); },
       .settle = [&] { game.run(open ? "step" : ""); },
       .release = [&] { watched.seconds.back() += ", released"; }});
  for (int second = 0; second < 2 * pace.count(); ++second) {
    watched.seconds.push_back(beat.words(false));
    beat.pass(std::chrono::seconds(1));
  }
  return watched;
}

TEST(Countdown, KeepsTheSameBeatThroughARulingAndAHold) {
  const Watched quiet = two_beats({}, std::chrono::seconds(80));
  const Watched fought =
      two_beats({"place jaegers at 1000,2400", "attack jaegers b1", "hold on"}, std::chrono::seconds(80));
  ASSERT_EQ(quiet.rulings, 0);
  ASSERT_GT(fought.rulings, 0);
  EXPECT_EQ(quiet.seconds, fought.seconds);
  EXPECT_NE(quiet.seconds, two_beats({}, std::chrono::seconds(64)).seconds);
  // Three quarters of the pace are for orders.
  EXPECT_EQ(quiet.seconds[0], "Orders due in 1:00");
  EXPECT_EQ(quiet.seconds[59], "Orders due in 0:01");
  EXPECT_EQ(quiet.seconds[60], "Orders are in");
  EXPECT_EQ(quiet.seconds[79], "Orders are in, released");
  EXPECT_EQ(quiet.seconds[80], "Orders due in 1:00");
}

TEST(Countdown, PlaysOneStepAfterTheLaptopHasSleptAndLeavesTheUmpireHisInterval) {
  int steps = 0;
  Beat beat(std::chrono::minutes(10), {.play = [&] { ++steps; }});
  beat.pass(std::chrono::hours(1));
  EXPECT_EQ(steps, 1);
  EXPECT_EQ(beat.left(), std::chrono::seconds(45 - 3));
}

}  // namespace
}  // namespace kriegsspiel
