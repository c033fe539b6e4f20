#include "umpire/console/desk/shelf.hpp"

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

fs::path recent_list() { return user_data_folder() / "recent.txt"; }

std::vector<fs::path> remembered() {
  std::vector<fs::path> files;
  std::ifstream list(recent_list());
  for (std::string line; files.size() < most_remembered && std::getline(list, line);)
    files.emplace_back(line);
  return files;
}

}  // namespace

fs::path scenarios_folder() { return user_data_folder() / "scenarios"; }

Opened open_to_play(const fs::path& file, std::optional<std::uint64_t> seed,
                    const std::optional<fs::path>& save, const ShareDone& report) {
  const FileKind kind = kind_of_file(file);
  if (kind == FileKind::map) {
    throw InputError({file.string()},
                     tr("this is a map, which has no troops; open a scenario that names it"));
  }
  if (kind == FileKind::scenario)
    return {Game::start(file, seed, save ? *save : unused_game_file(short_name(file)))};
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
  fs::create_directories(user_data_folder(), error);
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
