#pragma once

#include <cstdint>
#include <filesystem>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "displays/picture/picture.hpp"
#include "umpire/referee/command_spec.hpp"
#include "umpire/referee/log_line.hpp"
#include "umpire/referee/ruling.hpp"

namespace kriegsspiel {

class Situation;

/// The command was carried out, and saved if the game has a file.
struct Done {
  std::vector<LogLine> log;
  std::string printed;  ///< What `show` or `help` asked for.
};

/// The command changed nothing, for this reason.
struct Refusal {
  std::string reason;
  /// The line that would overrule it, if it is only a rule that objects.
  std::string overruling;
};

/// With a ruling nothing has changed either: run the same line again with the answer.
using Outcome = std::variant<Done, Refusal, Ruling>;

/// One game. Mouse, keyboard and script all change it through `run`.
class Game {
 public:
  /// Sets up a scenario at turn 0, released. It is stored in `save`, which must not exist, or not at all.
  /// This and `open` throw InputError.
  static Game start(const std::filesystem::path& scenario, std::optional<std::uint64_t> seed,
                    const std::optional<std::filesystem::path>& save);
  /// Continues a game in place, or in a copy.
  static Game open(const std::filesystem::path& file, const std::optional<std::filesystem::path>& copy = {});
  /// Opens a game to look at. Its file is never written.
  static Game inspect(const std::filesystem::path& file);

  Game(Game&&) noexcept;
  Game& operator=(Game&&) noexcept;
  ~Game();

  /// Runs one line. A blank line or a comment is done, with an empty log.
  Outcome run(std::string_view line, const Answers& answers = {});

  /// The line that `undo` would take back, or that `redo` would repeat.
  std::optional<std::string> next_undo() const;
  std::optional<std::string> next_redo() const;
  /// The log of all the commands in force, oldest first.
  std::vector<LogLine> log() const;
  /// The commands of the core and of this scenario's rules.
  std::vector<CommandSpec> commands() const;

  /// A seat's last released picture: the only thing that may go to its screen.
  Picture picture(const SeatId& seat) const;
  /// Every seat's, in the scenario's order.
  std::vector<Picture> pictures() const;
  /// The truth, for the umpire's questions in umpire/game/survey.hpp.
  const Situation& situation() const;

  std::string name() const;
  std::optional<std::filesystem::path> file() const;
  /// Throws InputError, also if the file exists.
  void save_copy(const std::filesystem::path& file) const;
  /// Reads the whole file, its history too. Throws InputError if any of it is damaged.
  void verify() const;

 private:
  struct State;
  explicit Game(std::unique_ptr<State> state);
  std::unique_ptr<State> state_;
};

}  // namespace kriegsspiel
