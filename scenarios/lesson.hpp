#pragma once

#include <filesystem>
#include <string>
#include <vector>

namespace kriegsspiel {

/// A part of the class's time.
struct LessonStage {
  int minutes = 0;
  std::string text;
};

/// One of the scenario's events that waits for the umpire, and when to use it.
struct LessonEvent {
  std::string id;
  std::string name;
  std::string text;
};

/// An instructor's sheet. It gives the game away, so no game reads it or stores it.
struct Lesson {
  std::filesystem::path scenario;
  std::string name;  ///< The scenario's.
  /// Who plays, and on what screens.
  std::string room;
  std::string point;
  std::string victory;
  std::vector<std::string> secrets;
  std::vector<LessonStage> stages;
  std::vector<std::string> mistakes;
  std::vector<LessonEvent> events;
  std::vector<std::string> questions;
};

/// What a sheet is called in its scenario's folder.
inline constexpr const char* lesson_file_name = "lesson.xml";

/// Also reads its scenario, for the name and the events. Throws InputError.
Lesson read_lesson(const std::filesystem::path& file);

}  // namespace kriegsspiel
