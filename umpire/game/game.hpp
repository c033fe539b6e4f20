#pragma once

#include <cstdint>
#include <filesystem>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "displays/picture/picture.hpp"
#include "umpire/record/file_trouble.hpp"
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
  /// Its onlooker broke it off, so nothing is wrong.
  bool cancelled = false;
  /// Nothing is wrong with the command, but it could not be saved. It can be run again after `move_to`.
  std::optional<FileTrouble> trouble;
};

/// With a ruling nothing has changed either: run the same line again with the answer.
using Outcome = std::variant<Done, Refusal, Ruling>;

/// How far a command that plays turns has come.
struct TurnsPlayed {
  int played = 0;
  /// The turns in all, as far as they are known. `run-on` plans a step at a time.
  std::optional<int> planned;
  ClockTime time;
};

/// Is told before each turn, on the thread that runs the command, and must leave the game alone. By answering
/// false it cancels the command, which then changes nothing.
using Onlooker = std::function<bool(const TurnsPlayed&)>;

/// One game. Mouse, keyboard and script all change it through `run`. Any thread may use it, but only one at a
/// time, even to read. Pictures are values, and may be drawn meanwhile.
class Game {
 public:
  /// Sets up a scenario at turn 0, released. It is stored in `save`, which must not exist, or not at all.
  /// This and `open` throw InputError.
  static Game start(const std::filesystem::path& scenario, std::optional<std::uint64_t> seed,
                    const std::optional<std::filesystem::path>& save);
  /// Continues a game in place, or in a copy.
  static Game open(const std::filesystem::path& file, const std::optional<std::filesystem::path>& copy = {});
  /// Opens a game to look at, as it now stands. It takes no commands that would change it.
  static Game inspect(const std::filesystem::path& file);

  Game(Game&&) noexcept;
  Game& operator=(Game&&) noexcept;
  ~Game();

  /// Runs one line. A blank line or a comment is done, with an empty log.
  Outcome run(std::string_view line, const Answers& answers = {}, const Onlooker& onlooker = {});

  /// The line that `undo` would take back, or that `redo` would repeat.
  std::optional<std::string> next_undo() const;
  std::optional<std::string> next_redo() const;
  /// The log of all the commands in force, oldest first.
  std::vector<LogLine> log() const;
  /// Its last lines, at a cost that does not grow with the game. Fewer than `most` means that there are no
  /// more.
  std::vector<LogLine> log_tail(std::size_t most, bool only_notable = false) const;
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
  /// Saves a copy, and goes on in that. The old file need not be there. Throws as `save_copy` does.
  void move_to(const std::filesystem::path& file);
  /// What would keep the next command from being saved, as far as that shows without writing. It is quick.
  std::optional<FileTrouble> file_trouble() const;
  /// Retraces the whole history. Throws InputError if any of it is damaged.
  void verify() const;

 private:
  struct State;
  explicit Game(std::unique_ptr<State> state);
  std::unique_ptr<State> state_;
};

}  // namespace kriegsspiel
