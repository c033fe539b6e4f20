#pragma once

#include <string>

#include "tests/gui/console_driver.hpp"

namespace kriegsspiel::testing {

/// An umpire whose every action is counted: a click, a key or a shortcut, or the words typed into one field.
/// The click that leads into a field counts too. He cannot reach the command line.
class Tally {
 public:
  explicit Tally(ConsoleDriver& umpire) : umpire_(umpire) {}

  int actions() const { return actions_; }
  Game game() const { return umpire_.game(); }

  void click(const std::string& name) {
    ++actions_;
    umpire_.click(name);
  }
  void click_map(Point point, Button button = Button::left) {
    ++actions_;
    umpire_.click_map(point, button);
  }
  void press(const std::string& keys) {
    ++actions_;
    umpire_.press(keys);
  }
  /// Into the field that has the keyboard.
  void type(const std::string& words) {
    ++actions_;
    umpire_.type(words);
  }
  void fill(const std::string& field, const std::string& words) {
    click("field/" + field);
    type(words);
  }

  /// Selects troops by their row, and opens a form by its key.
  void begin(const std::string& unit, const std::string& key) {
    click("roster/" + unit);
    press(key);
  }
  /// The same, for a form that has no key.
  void begin_by_title(const std::string& unit, const std::string& words) {
    click("roster/" + unit);
    find(words);
  }
  void find(const std::string& words) {
    press("ctrl+f");
    type(words);
    press("Return");
  }
  void right_click(const std::string& unit, Point goal) {
    click("roster/" + unit);
    click_map(goal, Button::right);
  }
  void then(const std::string& title) {
    click("more/command/▾");
    click("offer/command/" + title);
  }
  void pass_slip(const std::string& from, const std::string& to) {
    press("e");
    click("slip/" + from + "/" + to);
  }

 private:
  ConsoleDriver& umpire_;
  int actions_ = 0;
};

}  // namespace kriegsspiel::testing
