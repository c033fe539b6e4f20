#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <vector>

#include "umpire/referee/log_line.hpp"
#include "umpire/referee/situation.hpp"

namespace kriegsspiel {

class Game;

/// A command of the line of play that is in force.
struct PastCommand {
  /// It rises along the line, with gaps where the game was rewound.
  std::int64_t number = 0;
  std::string line;
  /// The clock when it was given, and when it was over.
  Turn turn;
  Turn until;
};

/// A game's past, from its stored records alone: it runs no rule and changes nothing. It is a copy, so the
/// game may play on or be closed meanwhile. It starts at the present. Throws InputError if the file is
/// damaged.
class History {
 public:
  explicit History(const Game& game);
  History(History&&) noexcept;
  History& operator=(History&&) noexcept;
  ~History();

  /// Always the same object. A seek changes what it holds, and spoils pointers to its records.
  const Situation& situation() const;

  Turn last_turn() const;
  /// Oldest first, without those that were undone or left behind by a rewind.
  const std::vector<PastCommand>& commands() const;
  const std::vector<LogLine>& log() const;

  /// The last that was known of that turn: after all the commands given in it. A turn outside the game means
  /// the nearest one.
  const Situation& seek(Turn turn);
  /// The game as the clock reached that turn, before any command given in it.
  const Situation& seek_start(Turn turn);
  /// The command must be one of `commands`.
  const Situation& seek_before(const PastCommand& command);
  const Situation& seek_after(const PastCommand& command);

 private:
  struct State;
  std::unique_ptr<State> state_;
};

}  // namespace kriegsspiel
