#pragma once

#include <cstdint>

#include "maps/measure/time.hpp"
#include "umpire/record/leaps.hpp"
#include "umpire/world/world.hpp"

namespace kriegsspiel {

/// A state that a game file can give back: the end of a command, or of a turn within it.
struct Juncture {
  std::int64_t command = 0;
  Turn turn;
  auto operator<=>(const Juncture&) const = default;
};

struct StoredCommand {
  std::string line;
  /// The clock when it was over.
  Turn turn;
  /// Where play goes on from, if not from the command before.
  std::optional<Juncture> resumes;
};

/// The line of play that led to a moment: where each of its commands ended, or was cut short by a rewind.
/// The commands are by their numbers, and the deployment is the first.
std::vector<Juncture> line_to(const std::vector<StoredCommand>& commands, Juncture end);

/// Every state that a game has been in, up to its last command, on whatever line of play. A state is worked
/// out when it is asked for, from the one asked for last, so one thread at a time may use it. Failures throw
/// InputError.
class Past {
 public:
  /// Before the deployment, when the world is empty.
  static constexpr Juncture nothing{-1, {}};

  const std::vector<StoredCommand>& commands() const { return commands_; }
  Juncture end_of(std::int64_t command) const;
  Juncture present() const { return line_.back(); }
  /// The line of play that is in force.
  const std::vector<Juncture>& line() const { return line_; }
  /// On that line: as the clock reached the turn, and after the last command given in it.
  Juncture first_of(Turn turn) const;
  Juncture last_of(Turn turn) const;

  /// The records that may differ, as they were at `to`. Their `before` is left out.
  std::vector<Change> between(Juncture from, Juncture to) const;
  /// Makes a world that stands at one moment stand at another.
  void carry(World& world, Juncture from, Juncture to) const;

 private:
  friend class GameFile;
  Past(std::string file, std::vector<StoredCommand> commands, std::vector<Juncture> states,
       Retracer retracer);
  void each_between(Juncture from, Juncture to,
                    const std::function<void(const std::string& name, const Stored& record)>& visit) const;

  std::string file_;
  std::vector<StoredCommand> commands_;
  std::vector<Juncture> line_;
  /// By their numbers.
  std::vector<Juncture> states_;
  mutable Retracer retracer_;
};

/// The number of the last of the states that is not after the moment.
std::int64_t state_at(const std::vector<Juncture>& states, Juncture moment);

/// Throws InputError, for a record of that file that is damaged.
void load_record(World& world, const std::string& file, const RecordName& name, const Stored& record);

}  // namespace kriegsspiel
