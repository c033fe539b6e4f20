#include <map>
#include <sstream>
#include <stdexcept>

#include "maps/text/decode.hpp"
#include "maps/text/words.hpp"
#include "tests/fuzz/readers.hpp"
#include "tests/support/workspace.hpp"
#include "umpire/game/game.hpp"

namespace kriegsspiel::fuzzing {
namespace {

/// Turns are by far the slowest part.
constexpr int turns_for_an_input = 2;

std::map<std::string, Game> bundled_games() {
  std::map<std::string, Game> games;
  for (const auto& folder :
       std::filesystem::directory_iterator(testing::source_folder() / "scenarios/library"))
    games.emplace(folder.path().filename().string(), Game::start(folder.path() / "scenario.xml", 1, {}));
  return games;
}

/// The fuzzer must not leave files about.
bool may_write(const std::string& line) {
  const std::string lower = lowered(line);
  return lower.find("fork") != std::string::npos || lower.find("save-position") != std::string::npos;
}

std::string truth_of(Game& game) { return std::get<Done>(game.run("show truth")).printed; }

}  // namespace

void try_commands(std::string_view bytes) {
  static std::map<std::string, Game> games = bundled_games();
  std::istringstream lines(decode_text(bytes, "script"));
  std::string line;
  std::getline(lines, line);
  const auto named = games.find(line);
  if (named == games.end()) return;
  Game& game = named->second;
  const std::string at_first = truth_of(game);

  int turns = 0;
  while (std::getline(lines, line)) {
    // A redo would bring back an earlier input's commands.
    if (may_write(line) || lowered(line).find("redo") != std::string::npos) continue;
    const Outcome outcome =
        game.run(line, {}, [&](const TurnsPlayed&) { return ++turns <= turns_for_an_input; });
    const auto* refusal = std::get_if<Refusal>(&outcome);
    if (refusal != nullptr && refusal->reason.starts_with("the command was not carried out"))
      throw std::logic_error(line + ": " + refusal->reason);
  }
  while (game.next_undo()) std::get<Done>(game.run("undo"));
  if (truth_of(game) != at_first) throw std::logic_error("undo did not lead back to the start");
}

}  // namespace kriegsspiel::fuzzing
