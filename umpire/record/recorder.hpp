#pragma once

#include "umpire/record/game_file.hpp"

namespace kriegsspiel {

/// Joins a world to its file. It gathers what a command changes, turn by turn, and then either stores all of
/// it or takes all of it back.
class Recorder {
 public:
  Recorder(World& world, GameFile file) : world_(&world), file_(std::move(file)) {}

  const World& world() const { return *world_; }
  GameFile& file() { return file_; }

  /// If the running command has already played a turn, the world as that left it becomes a moment of its own.
  void turn_begins();
  /// Puts the world back, or forward, to a juncture from which play is to go on. What the running command had
  /// changed is dropped.
  void resume(const Past& past, Juncture moment);
  /// Makes a record of any table from its stored form. The key must be new.
  void add_record(const RecordName& name, const Stored& record);

  void store(const std::string& line, const Referee& referee);
  void abandon();

 private:
  std::vector<Change> gather();
  void add(const Change& change);
  void forget();

  World* world_;
  GameFile file_;
  /// What the running command has done, but for what the world still remembers by itself.
  std::map<RecordName, Change> gathered_;
  std::vector<Interim> interims_;
  std::optional<Juncture> resumes_;
  bool playing_ = false;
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
