#include "umpire/game/refuge.hpp"

#include <glib.h>

#include <array>
#include <csignal>
#include <ctime>

#include "maps/text/input_error.hpp"
#include "maps/text/language.hpp"
#include "umpire/game/library.hpp"

namespace kriegsspiel {

namespace fs = std::filesystem;

namespace {

std::string date_today() {
  std::array<char, 16> text{};
  const std::time_t now = std::time(nullptr);
  std::strftime(text.data(), text.size(), "%Y-%m-%d", std::localtime(&now));
  return text.data();
}

fs::path unused_in(const fs::path& folder, const std::string& name) {
  std::error_code ignored;
  for (int number = 1;; ++number) {
    fs::path file = folder / fmt::format("{}-{}-{}{}", name, date_today(), number, game_extension);
    if (!fs::exists(file, ignored)) return file;
  }
}

/// What to tell the user, or nothing if the file holds the game.
std::optional<std::string> rescue(Game& game) {
  const std::optional<FileTrouble> trouble = game.file_trouble();
  if (!trouble || !trouble->only_in_memory) return std::nullopt;
  try {
    move_to_refuge(game);
  } catch (const InputError& error) {
    return tr("{}, and no other place would take the game ({})", trouble->cause, error.what());
  }
  return tr("{}; the game has been saved in \"{}\", so go on with that", trouble->cause,
            game.file().value().string());
}

}  // namespace

fs::path user_data_folder() { return fs::path(g_get_user_data_dir()) / "kriegsspiel"; }
fs::path games_folder() { return user_data_folder() / "games"; }

fs::path unused_game_file(const std::string& name) {
  std::error_code error;
  fs::create_directories(games_folder(), error);
  if (error) {
    throw InputError({games_folder().string()},
                     tr("cannot make the folder for games ({}); choose a file with --save", error.message()));
  }
  return unused_in(games_folder(), name);
}

void move_to_refuge(Game& game) {
  const std::string name = game.file().value().stem().string();
  try {
    game.move_to(unused_game_file(name));
  } catch (const InputError&) {
    game.move_to(unused_in(g_get_tmp_dir(), name));
  }
}

void play_unattended(Game& game, const std::function<void()>& play) {
  const Where file{game.file().value_or("").string()};
  try {
    play();
  } catch (const std::exception& error) {
    const std::optional<std::string> news = rescue(game);
    if (!news) throw;
    throw InputError({std::string(error.what()) + "\n" + file.file}, *news);
  }
  if (const std::optional<std::string> news = rescue(game)) throw InputError(file, *news);
}

void outlive_file_size_limit() {
#ifdef SIGXFSZ
  std::signal(SIGXFSZ, SIG_IGN);
#endif
}

}  // namespace kriegsspiel
