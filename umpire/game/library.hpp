#pragma once

#include <filesystem>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "displays/picture/picture.hpp"
#include "maps/text/installation.hpp"
#include "scenarios/lesson.hpp"

namespace kriegsspiel {

enum class FileKind { map, scenario, game };

/// Told by the content. Throws InputError for any other file.
FileKind kind_of_file(const std::filesystem::path& file);

inline constexpr const char* game_extension = ".kriegsspiel";

/// What a scenario is called in the names of files: its own stem, or for a `scenario.xml` its folder.
std::string short_name(const std::filesystem::path& scenario);

/// A scenario on the start page.
struct BundledScenario {
  std::filesystem::path file;
  std::string name;
  std::string summary;  ///< One line.
  std::string length;   ///< How long it takes to play.
  std::shared_ptr<const Map> map;
  std::vector<std::string> rules;
  /// Its instructor's sheet, if it has one.
  std::optional<Lesson> lesson;
};

/// In the order of their folders. Those that name one map share it. Throws InputError.
std::vector<BundledScenario> bundled_scenarios();
/// The scenario of an instructor's sheet, wherever it lies. Throws InputError.
BundledScenario scenario_of_lesson(const std::filesystem::path& sheet);

/// A game that is played to its end, to show a newcomer the debrief.
struct ExampleGame {
  std::filesystem::path scenario;
  std::filesystem::path script;
};

ExampleGame example_game();

/// A game on the start page.
struct GameHeading {
  std::string name;
  Turn turn;
  ClockTime time;
  /// That time as the game names it: "06:14", "23 May".
  std::string when;
};

/// Quick: it does not read the map. Throws InputError.
GameHeading heading_of_game(const std::filesystem::path& file);

}  // namespace kriegsspiel
