#pragma once

#include "umpire/record/game_file.hpp"

namespace kriegsspiel {

/// Is called before each turn that the running command plays, in the game or in a copy of it. It may throw.
using TurnWatcher = std::function<void(const Referee&)>;

/// Joins a world to its file. It gathers what a command changes, turn by turn, and then either stores all of
/// it or takes all of it back.
class Recorder {
 public:
  Recorder(World& world, GameFile file) : world_(&world), file_(std::move(file)) {}

  const World& world() const { return *world_; }
  GameFile& file() { return file_; }

  /// If the running command has already played a turn, the world as that left it becomes a moment of its own.
  void turn_begins(const Referee& referee);
  /// Until the command is stored or abandoned.
  void watch_turns(TurnWatcher watcher) { watcher_ = std::move(watcher); }
  /// Puts the world back, or forward, to a juncture from which play is to go on. What the running command had
  /// changed is dropped.
  void resume(const Past& past, Juncture moment);
  /// Sets a record of any table from its stored form. The running command must not have edited it.
  void add_record(const RecordName& name, const Stored& record);

  void store(const std::string& line, const Referee& referee);
  void abandon();

 private:
  std::vector<Change> gather();
  void forget();

  World* world_;
  GameFile file_;
  /// The records that were set from their stored form, which the world does not count as changes.
  std::map<RecordName, Stored> loaded_;
  TurnWatcher watcher_;
  std::optional<Juncture> resumes_;
  int turns_begun_ = 0;
};

/// A world with the tables of that setting, and no records.
World world_for(const Setting& setting);

/// Has every turn that is played in the recorder's world recorded, and lets commands reach the game's past.
void attach_recorder(Setting& setting, std::shared_ptr<Recorder> recorder);
/// The setting as it was before that.
Setting without_recorder(Setting setting);
/// That of the game whose present this is. Throws Refused if it is only a copy of one.
Recorder& recorder_of(const Situation& situation);

}  // namespace kriegsspiel
