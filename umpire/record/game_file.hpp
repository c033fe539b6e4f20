#pragma once

#include <limits>

#include "maps/text/files.hpp"
#include "umpire/record/file_trouble.hpp"
#include "umpire/record/past.hpp"
#include "umpire/referee/referee.hpp"

namespace kriegsspiel {

class Database;
class Store;

/// What a game was started from. Its file holds this once.
struct Origins {
  std::string name;
  Timetable timetable;
  std::string scenario;  ///< Its name among the files.
  Files::Contents files;
  /// The built-in figures as they then were, by "core" or the rule's id.
  std::map<std::string, std::string> figures;
};

/// One finished command, with its results.
struct Entry {
  std::string line;
  std::vector<Decision> decisions;
  std::vector<LogLine> log;
  /// The records that it may have changed since its last stored state, as it left them.
  std::vector<Change> edits;
  /// The clock at its end.
  Turn turn;
  std::optional<Juncture> resumes;
};

/// What the start page says of a game.
struct StoredHeading {
  std::string name;
  Timetable timetable;
  Turn turn;
};

/// A game as SQLite stores it: results, and not recipes. Nothing here runs a rule. Failures throw InputError,
/// and leave the file at its last whole command.
class GameFile {
 public:
  /// In memory, with the deployment as its first entry.
  static GameFile create(const Origins& origins, const FieldNames& fields, Entry deployment);
  static GameFile open(const std::filesystem::path& file, bool read_only = false);
  /// Quick, since it reads and checks little of the file.
  static StoredHeading heading(const std::filesystem::path& file);
  GameFile(GameFile&&) noexcept;
  GameFile& operator=(GameFile&&) = delete;
  ~GameFile();

  Origins origins() const;

  /// Does the part of `load` that needs no world.
  void unpack_present() const { present(); }
  /// Refuses a file whose records the world would misread.
  void load(World& world);
  /// Null if the present has no such record.
  const std::string* stored(const RecordName& name) const;
  /// Stores how a turn left the world that is not the last of the running command. Nothing of it is in the
  /// file until `append`.
  void add_state(Turn turn, std::vector<Change> edits);
  /// Drops whatever could have been redone.
  void append(Entry entry);
  /// Follows `add_state` in place of `append`, and either if it fails. Gives the records that it puts back.
  std::vector<RecordName> abandon();
  std::optional<std::string> next_undo() const;
  std::optional<std::string> next_redo() const;
  void undo(World& world);
  void redo(World& world);
  /// The last lines of the line of play in force, oldest first.
  std::vector<LogLine> log(std::size_t most = std::numeric_limits<std::size_t>::max(),
                           bool only_notable = false) const;
  /// By their numbers, up to the last that is not undone.
  std::vector<StoredCommand> commands() const;
  /// It is good until the game next changes.
  Past past() const;
  /// One that holds all that it needs.
  Past copy_of_past() const;

  /// Reads every record that undo or redo could bring back into `scratch`.
  void verify(World& scratch) const;
  /// Refuses to overwrite, and leaves nothing half written.
  void save_copy(const std::filesystem::path& file) const;
  /// Saves a copy, and goes on in that.
  void move_to(const std::filesystem::path& copy);
  std::optional<FileTrouble> trouble();
  /// Forgets for good all that came after that juncture of its past.
  void cut_off(Juncture end);
  /// The latest turn that a command which is now undone had put on the screens.
  std::optional<Turn> last_undone_release() const;
  /// A copy that can be played on without touching this one.
  GameFile copy_in_memory() const;
  /// What an error calls it.
  const std::string& shown_name() const;

 private:
  struct Present;
  struct Writing;

  explicit GameFile(std::unique_ptr<Store> store);
  const Database& tables() const;
  /// It is read when it is first needed.
  Present& present() const;
  Retracer retracer(std::int64_t last) const;
  Past past_from(Retracer retracer) const;
  void add_long_leap(Leap leap) const;
  void drop_after(std::int64_t command, std::int64_t state) const;
  void replay(World& world, std::int64_t head);
  /// Ends a transaction with `head` as the last command in force.
  void commit(std::int64_t head);

  std::unique_ptr<Store> store_;
  mutable std::unique_ptr<Present> present_;
  /// Null between commands.
  std::unique_ptr<Writing> writing_;
};

}  // namespace kriegsspiel
