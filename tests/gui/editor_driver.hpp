#pragma once

#include "tests/gui/console_driver.hpp"

namespace kriegsspiel::testing {

/// A teacher at the editor.
class EditorDriver : public ConsoleDriver {
 public:
  explicit EditorDriver(Classroom& room) : ConsoleDriver(room), room_(room) {}

  /// Starts the console on that scenario or map, and settles.
  void edit(const std::filesystem::path& file);
  /// From the start page, as far as the ground's own questions. `ground` is blank, imported, scanned or
  /// existing.
  void begin_scenario(const std::string& name, const std::string& ground);
  /// Starts the console, and makes a blank battlefield of 8,000 by 6,000 paces.
  void start_blank(const std::string& name = "Trial");
  /// Until the map, the troops and the problems have caught up with the last edit.
  void settle();
  /// ground, scan, forces, seats, rules, events or scenario.
  void go_to(const std::string& stage);
  /// Replaces what a field holds.
  void fill(std::string_view field, const std::string& words);
  /// Answers the system's file dialog of that title.
  void choose_file(std::string_view title, const std::filesystem::path& file);

  /// The scenario's file, which always holds the last edit.
  std::filesystem::path draft_file();
  /// Those in view, once settled.
  std::vector<std::string> problems();
  /// Clicks Play and confirms the seating. Throws unless those seats are then on the two projectors.
  void play_on_projectors(const std::string& first, const std::string& second);

 private:
  Classroom& room_;
};

}  // namespace kriegsspiel::testing
