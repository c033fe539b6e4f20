#pragma once

#include <set>

#include "umpire/hand/aside.hpp"
#include "umpire/referee/command.hpp"

// Finding what is wrong with a command long before it is due.

namespace kriegsspiel::hand {

/// Reads a line that an event holds. Throws Refused, also for a command that no event may give.
Call scheduled_call(const Situation& situation, const std::vector<Command>& commands,
                    const std::string& line);

/// For its scope, the game has all the troops that the pending events and `more_lines` may yet add, so that a
/// line can name them.
class Rehearsal {
 public:
  Rehearsal(Referee& referee, std::vector<std::string> more_lines);

  const Situation& situation() { return aside_.referee(); }
  /// Throws Refused for what would be wrong whenever the line was given.
  void check(const std::string& line, int depth = 0);

 private:
  bool tries_to_add(const std::string& line);

  Aside aside_;
  std::vector<Command> commands_;
  std::set<std::string> added_;
};

}  // namespace kriegsspiel::hand
