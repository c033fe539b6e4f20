#pragma once

#include <filesystem>
#include <functional>
#include <string>

#include "umpire/game/game.hpp"

// Where a game goes that has been given no file, or has lost it.

namespace kriegsspiel {

/// The user's own, for this program. Neither of these may exist yet.
std::filesystem::path user_data_folder();
std::filesystem::path games_folder();

/// In the games folder, which it makes: the name, today's date and a number. Throws InputError.
std::filesystem::path unused_game_file(const std::string& name);

/// Moves the game to the games folder, or failing that to the folder for temporary files. Throws InputError.
void move_to_refuge(Game& game);

/// For a program that has nobody to ask. If the file has lost the game when `play` ends, however it ends,
/// this moves it to a refuge and throws InputError to say where.
void play_unattended(Game& game, const std::function<void()>& play);

/// From now on a write beyond the user's limit for a file fails, where it would have ended the program.
void outlive_file_size_limit();

}  // namespace kriegsspiel
