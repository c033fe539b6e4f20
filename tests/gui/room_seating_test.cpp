#include <gtest/gtest.h>

#include "umpire/console/room/seating.hpp"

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

}  // namespace
}  // namespace kriegsspiel
