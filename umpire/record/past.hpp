#pragma once

#include <cstdint>
#include <functional>

#include "maps/measure/time.hpp"
#include "umpire/world/world.hpp"

namespace kriegsspiel {

/// A state that a game file can give back: the end of a command, or of a turn within it.
struct Juncture {
  std::int64_t command = 0;
  Turn turn;
  auto operator<=>(const Juncture&) const = default;
};

/// A record's table and key.
using RecordName = std::pair<std::string, std::string>;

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

/// Every state that a game has been in, up to its last command, on whatever line of play. Records stay packed
/// until they are asked for. Failures throw InputError.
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

  /// The records that differ, as they were at `to`. Their `before` is left out.
  std::vector<Change> between(Juncture from, Juncture to) const;
  Stored record(const RecordName& name, Juncture moment) const;
  /// Makes a world that stands at one moment stand at another.
  void carry(World& world, Juncture from, Juncture to) const;
  void each_version(const std::function<void(const RecordName&, const Stored&)>& visit) const;

 private:
  friend class GameFile;
  struct Version {
    Juncture from;
    Stored record;
    /// The record as the command found it, with which this one is packed.
    std::shared_ptr<const Stored> like;
  };
  static const Version* version_at(const std::vector<Version>& versions, Juncture moment);
  Stored unpack(const RecordName& name, const Version* version) const;

  std::string file_;
  std::vector<StoredCommand> commands_;
  std::vector<Juncture> line_;
  /// Oldest first.
  std::map<RecordName, std::vector<Version>> versions_;
};

/// These throw InputError, for a record of that file that is damaged.
void load_record(World& world, const std::string& file, const RecordName& name, const Stored& record);
Stored unpack_record(const std::string& file, const RecordName& name, Stored record, const Stored& like);
/// A short record stays as it is, since packing it would cost time and save little.
Stored pack_record(const Stored& record, const Stored& like);

}  // namespace kriegsspiel
