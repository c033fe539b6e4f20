#pragma once

#include <gtest/gtest.h>

#include <string>
#include <vector>

#include "tests/gui/console_driver.hpp"

namespace kriegsspiel::testing {

/// The bundled ambush, in a classroom whose cables can be pulled.
class RoomTest : public ::testing::Test {
 protected:
  static constexpr const char* console_title = "Umpire – ";
  static constexpr const char* question_title = "Screens";

  static std::string scenario();
  void start(const std::vector<std::string>& options = {}, const std::vector<std::string>& environment = {});
  /// With Blue on the first projector and Red on the second.
  void start_seated(const std::vector<std::string>& environment = {});
  /// Presses Enter in the question about the screens.
  void confirm();
  /// Clicks that seat under that screen's number.
  void choose(const std::string& seat, int screen);
  /// Of the windows that are up, in the order of the alphabet.
  std::vector<std::string> titles() const;

  /// Whether the screen shows that seat's sheet of the whole map, pixel for pixel as drawn from the game's
  /// file.
  ::testing::AssertionResult shows_sheet(Rect screen, const std::string& seat);
  ::testing::AssertionResult shows_curtain(Rect screen, const std::string& name,
                                           const std::string& note = "Please wait for the umpire");
  /// Whether the area has no colour at all, apart from the question about the screens. Maps and troops are
  /// coloured; the bare desktop and the screens' numbers are not.
  ::testing::AssertionResult shows_no_map(Rect area);

  Classroom room;
  ConsoleDriver umpire{room};
};

}  // namespace kriegsspiel::testing
