#pragma once

#include "umpire/record/game_file.hpp"
#include "umpire/record/store.hpp"

// What the two source files of GameFile share.

namespace kriegsspiel {

struct GameFile::Present {
  /// The last command in force.
  std::int64_t head = -1;
  /// Counts the commits, so that no two leave the same seal.
  std::int64_t revision = 0;
  /// Both by their numbers, with those that are undone.
  std::vector<StoredCommand> commands;
  std::vector<Juncture> states;
  /// Byte for byte as the leaps make them, which an older program may have written. While a command is being
  /// written they are those of its last state.
  std::shared_ptr<StoredRecords> records = std::make_shared<StoredRecords>();
  /// This program knows more fields than the file names, and will store them with its first command.
  std::optional<std::string> newer_fields;

  std::int64_t state_after(std::int64_t command) const {
    return state_at(states, {command, {std::numeric_limits<int>::max()}});
  }
};

struct GameFile::Writing {
  std::vector<Juncture> states;
  /// The records as the command found them.
  Alterations earlier;
  bool releases = false;
};

inline Turn turn_in(const Statement& row, int column) { return {static_cast<int>(row.integer(column))}; }

/// Throws InputError if it is one that no scenario could give.
Timetable timetable_in(const Database& database);

}  // namespace kriegsspiel
