#pragma once

#include "maps/text/files.hpp"
#include "umpire/record/database.hpp"
#include "umpire/record/past.hpp"
#include "umpire/referee/referee.hpp"

namespace kriegsspiel {

/// What a game was started from. Its file holds this once.
struct Origins {
  std::string name;
  Timetable timetable;
  std::string scenario;  ///< Its name among the files.
  Files::Contents files;
  /// The built-in figures as they then were, by "core" or the rule's id.
  std::map<std::string, std::string> figures;
};

/// What changed in a turn that was not the last of its command.
struct Interim {
  Turn turn;
  std::vector<Change> changes;
};

/// One finished command, with its results.
struct Entry {
  std::string line;
  std::vector<Decision> decisions;
  std::vector<LogLine> log;
  /// From its start to its end, with every record that any of its turns changed.
  std::vector<Change> changes;
  /// The clock at its end.
  Turn turn;
  std::vector<Interim> interims;
  std::optional<Juncture> resumes;
};

/// A game as SQLite stores it: results, and not recipes. Nothing here runs a rule. Failures throw InputError,
/// and leave the file at its last whole command.
class GameFile {
 public:
  /// In memory, with the deployment as its first entry.
  static GameFile create(const Origins& origins, const Entry& deployment);
  static GameFile open(const std::filesystem::path& file, bool read_only = false);

  Origins origins() const;
  /// Reads neither the map nor the world.
  std::string name() const;
  Timetable timetable() const;
  Turn turn() const;

  void load(World& world) const;
  /// Drops whatever could have been redone.
  void append(const Entry& entry);
  std::optional<std::string> next_undo() const;
  std::optional<std::string> next_redo() const;
  void undo(World& world);
  void redo(World& world);
  /// Of the line of play in force.
  std::vector<LogLine> log() const;
  /// By their numbers, up to the last that is not undone.
  std::vector<StoredCommand> commands() const;
  Past past() const;

  /// Checks every page, and reads every record that undo or redo could bring back into `scratch`.
  void verify(World& scratch) const;
  /// Refuses to overwrite, and leaves nothing half written.
  void save_copy(const std::filesystem::path& file) const;
  /// Forgets for good all that came after that juncture of its past.
  void cut_off(const Past& past, Juncture end);
  /// The latest turn that a command which is now undone had put on the screens.
  std::optional<Turn> last_undone_release() const;
  /// A copy that can be played on without touching this one.
  GameFile copy_in_memory() const;
  /// What an error calls it.
  const std::string& shown_name() const { return database_.name(); }

 private:
  explicit GameFile(Database database);
  std::optional<std::string> line_at(std::int64_t number) const;
  Change change_in(const Statement& row) const;
  void load_into(World& world, const std::string& table, const std::string& key, const Stored& record) const;
  void insert(std::int64_t number, const Entry& entry) const;
  void insert_interims(std::int64_t number, const Entry& entry) const;
  void drop_after(std::int64_t number) const;
  void store(const std::vector<Change>& changes) const;
  void replay(World& world, std::int64_t number, bool forwards);
  /// Ends a transaction with `head` as the last command in force.
  void commit(Transaction& transaction, std::int64_t head);

  Database database_;
  std::int64_t head_ = 0;
  /// Counts the writes, so that a second program on the same file is noticed.
  std::int64_t revision_ = 0;
};

}  // namespace kriegsspiel
