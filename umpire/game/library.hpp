#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "displays/picture/picture.hpp"

namespace kriegsspiel {

enum class FileKind { map, scenario, game };

/// Told by the content. Throws InputError for any other file.
FileKind kind_of_file(const std::filesystem::path& file);

inline constexpr const char* game_extension = ".kriegsspiel";

/// Where the running program lies.
std::filesystem::path program_folder();

/// A scenario on the start page.
struct BundledScenario {
  std::filesystem::path file;
  std::string name;
  std::string summary;  ///< One line.
  std::string length;   ///< How long it takes to play.
  std::shared_ptr<const Map> map;
};

std::vector<BundledScenario> bundled_scenarios();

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
