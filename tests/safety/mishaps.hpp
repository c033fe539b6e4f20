#pragma once

#include <fmt/core.h>

#include <map>

#include "maps/text/input_error.hpp"
#include "tests/sandbox/sandbox.hpp"

namespace kriegsspiel::testing::mishaps {

/// Two patrols that will meet, far from their commanders.
inline Layout meeting() {
  return {.rules = reisswitz + couriers,
          .blue = unit("b", "patrol", 3000, 1000) + unit("b2", "infantry", 1500, 5000),
          .red = unit("r", "patrol", 4500, 6000),
          .blue_commander = {1000, 5000},
          .red_commander = {7000, 5000}};
}

/// All that the umpire could miss.
inline std::string all_of(Game& game) {
  std::string text = game.next_undo().value_or("-") + "\n" + game.next_redo().value_or("-") + "\n";
  text += std::get<Done>(game.run("show truth")).printed;
  for (const Picture& picture : game.pictures())
    text += std::get<Done>(game.run("show " + picture.seat.text)).printed;
  for (const LogLine& line : game.log()) text += line.text + "\n";
  return text;
}

inline std::string all_in(const std::filesystem::path& file) {
  Game game = Game::inspect(file);
  game.verify();
  return all_of(game);
}

/// Each file's name and bytes.
inline std::map<std::string, std::string> files_in(const std::filesystem::path& folder) {
  std::map<std::string, std::string> files;
  for (const auto& entry : std::filesystem::directory_iterator(folder))
    files[entry.path().filename().string()] = contents(entry.path());
  return files;
}

template <class Action>
std::string error_of(const Action& action) {
  try {
    action();
  } catch (const InputError& error) {
    return error.what();
  }
  return "no error";
}

/// A scenario, an empty folder called "stick", and a home of its own for the command line.
class OnAStick : public ::testing::Test {
 protected:
  OnAStick() { std::filesystem::create_directory(stick); }

  Finished cli(const std::vector<std::string>& arguments, const std::string& input = "",
               const std::vector<std::string>& environment = {}) const {
    std::vector<std::string> words{"env", "XDG_DATA_HOME=" + (folder / "home").string()};
    words.insert(words.end(), environment.begin(), environment.end());
    words.push_back(program("kriegsspiel-cli").string());
    words.insert(words.end(), arguments.begin(), arguments.end());
    return run_program(words, input);
  }

  /// The one game in that home, which `message` must name.
  std::filesystem::path rescued(const std::string& message) const {
    const std::filesystem::path game =
        std::filesystem::directory_iterator(folder / "home/kriegsspiel/games")->path();
    EXPECT_TRUE(holds(message, "has been saved in \"" + game.string()));
    return game;
  }

  Scratch folder;
  std::filesystem::path scenario = write_scenario(folder, meeting());
  std::filesystem::path stick = std::filesystem::weakly_canonical(folder / "stick");
  std::filesystem::path file = stick / "Übung 1?.kriegsspiel";
};

}  // namespace kriegsspiel::testing::mishaps
