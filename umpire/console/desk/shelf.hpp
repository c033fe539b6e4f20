#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <vector>

#include "maps/scans/pyramid.hpp"
#include "umpire/game/game.hpp"
#include "umpire/game/library.hpp"
#include "umpire/game/refuge.hpp"

// Where the umpire's games are kept, and which he had open lately.

namespace kriegsspiel::console {

/// Beside the games folder: the scenarios that he has made, each in a folder of its own.
std::filesystem::path scenarios_folder();

struct Opened {
  Game game;
  /// It has been played before, so its screens start curtained.
  bool resumed = false;
};

/// Starts a scenario, in `save` or else in the games folder, or continues a game, and decodes its scans.
/// Throws InputError.
Opened open_to_play(const std::filesystem::path& file, std::optional<std::uint64_t> seed = {},
                    const std::optional<std::filesystem::path>& save = {}, const ShareDone& report = {});

struct RecentGame {
  std::filesystem::path file;
  GameHeading heading;
};

void remember_game(const std::filesystem::path& file);
/// The latest first. Games that have gone, or cannot be read, are left out.
std::vector<RecentGame> recent_games();

}  // namespace kriegsspiel::console
