#include "umpire/console/desk/shelf.hpp"

#include <fmt/core.h>
#include <glib.h>

#include <array>
#include <ctime>
#include <fstream>
#include <string>

#include "maps/scans/image_file.hpp"
#include "maps/text/files.hpp"
#include "maps/text/language.hpp"
#include "umpire/referee/situation.hpp"

namespace kriegsspiel::console {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t most_remembered = 30;
constexpr std::size_t most_listed = 6;

fs::path data_folder() { return fs::path(g_get_user_data_dir()) / "kriegsspiel"; }
fs::path recent_list() { return data_folder() / "recent.txt"; }

std::vector<fs::path> remembered() {
  std::vector<fs::path> files;
  std::ifstream list(recent_list());
  for (std::string line; files.size() < most_remembered && std::getline(list, line);)
    files.emplace_back(line);
  return files;
}

std::string today() {
  std::array<char, 16> text{};
  const std::time_t now = std::time(nullptr);
  std::strftime(text.data(), text.size(), "%Y-%m-%d", std::localtime(&now));
  return text.data();
}

fs::path unused_game_file(const fs::path& scenario) {
  std::error_code error;
  fs::create_directories(games_folder(), error);
  if (error) {
    throw InputError({games_folder().string()},
                     tr("cannot make the folder for games ({}); choose a file with --save", error.message()));
  }
  // Every bundled scenario has the same file name, and is told by its folder.
  const fs::path name =
      scenario.stem() == "scenario" ? fs::absolute(scenario).parent_path().filename() : scenario.stem();
  for (int number = 1;; ++number) {
    fs::path file =
        games_folder() / fmt::format("{}-{}-{}{}", name.string(), today(), number, game_extension);
    if (!fs::exists(file, error)) return file;
  }
}

}  // namespace

fs::path games_folder() { return data_folder() / "games"; }
fs::path scenarios_folder() { return data_folder() / "scenarios"; }

Opened open_to_play(const fs::path& file, std::optional<std::uint64_t> seed,
                    const std::optional<fs::path>& save, const ShareDone& report) {
  const FileKind kind = kind_of_file(file);
  if (kind == FileKind::map) {
    throw InputError({file.string()},
                     tr("this is a map, which has no troops; open a scenario that names it"));
  }
  if (kind == FileKind::scenario) return {Game::start(file, seed, save ? *save : unused_game_file(file))};
  Opened opened{Game::open(file, save), true};
  // Otherwise the first paint would. A scan that cannot be read is left off the map.
  for (const Image& image : opened.game.situation().map().images) image.file->is_readable(report);
  return opened;
}

void remember_game(const fs::path& file) {
  std::error_code error;
  const fs::path whole = fs::weakly_canonical(fs::absolute(file), error);
  std::string list = whole.string() + "\n";
  for (const fs::path& other : remembered()) {
    if (other != whole) list += other.string() + "\n";
  }
  fs::create_directories(data_folder(), error);
  try {
    write_file(recent_list(), list);
  } catch (const InputError&) {
    // The list is a convenience, and must not stand between the umpire and a game that is saved elsewhere.
  }
}

std::vector<RecentGame> recent_games() {
  std::vector<RecentGame> games;
  for (const fs::path& file : remembered()) {
    if (games.size() == most_listed) break;
    try {
      games.push_back({file, heading_of_game(file)});
    } catch (const InputError&) {
      // It stays on the list, for it may be on a stick that is not plugged in.
    }
  }
  return games;
}

}  // namespace kriegsspiel::console
