#include "umpire/record/game_file.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace kriegsspiel {
namespace {

namespace fs = std::filesystem;

constexpr std::int64_t application_id = 0x4b726965;  // "Krie"

/// Append only. Each later format needs a migration here that works on the stored data, and a fixture.
enum Format : std::int64_t {
  first_format = 1,
  newest_format = first_format,
};

constexpr const char* schema = R"(
  CREATE TABLE game(name TEXT, scenario TEXT, start INTEGER, turn_length INTEGER, date TEXT,
                    head INTEGER, revision INTEGER);
  CREATE TABLE files(name TEXT PRIMARY KEY, bytes BLOB);
  CREATE TABLE figures(id TEXT PRIMARY KEY, xml TEXT);
  CREATE TABLE records(tab TEXT, key TEXT, value TEXT NOT NULL, PRIMARY KEY(tab, key));
  CREATE TABLE commands(number INTEGER PRIMARY KEY, line TEXT, turn INTEGER, resumes INTEGER, resumes_turn INTEGER);
  CREATE TABLE changes(command INTEGER, tab TEXT, key TEXT, before BLOB, after BLOB);
  CREATE TABLE interims(command INTEGER, turn INTEGER, tab TEXT, key TEXT, after BLOB);
  CREATE TABLE decisions(command INTEGER, ruling TEXT, question TEXT, chosen TEXT);
  CREATE TABLE log(command INTEGER, time INTEGER, text TEXT, notable INTEGER);
  CREATE INDEX changes_by_command ON changes(command);
  CREATE INDEX interims_by_command ON interims(command);
  CREATE INDEX decisions_by_command ON decisions(command);
  CREATE INDEX log_by_command ON log(command);
)";

std::map<std::string, std::string> pairs_in(Statement rows) {
  std::map<std::string, std::string> pairs;
  while (rows.step()) pairs[rows.text(0)] = rows.text(1);
  return pairs;
}

Turn turn_in(const Statement& row, int column) { return {static_cast<int>(row.integer(column))}; }

std::optional<Blob> blob_of(const Stored& bytes) {
  return bytes ? std::optional(Blob{*bytes}) : std::nullopt;
}

}  // namespace

GameFile::GameFile(Database database) : database_(std::move(database)) {}

GameFile GameFile::create(const Origins& origins, const Entry& deployment) {
  GameFile file(Database::in_memory());
  const Database& database = file.database_;
  database.execute(fmt::format("PRAGMA application_id = {}; PRAGMA user_version = {}; {}", application_id,
                               static_cast<std::int64_t>(newest_format), schema)
                       .c_str());
  database.prepare("INSERT INTO game VALUES(?, ?, ?, ?, ?, 0, 0)")
      .with(origins.name, origins.scenario, origins.timetable.start.seconds,
            origins.timetable.turn_length.seconds, iso_date(origins.timetable, origins.timetable.start))
      .step();
  for (const auto& [name, bytes] : origins.files)
    database.prepare("INSERT INTO files VALUES(?, ?)").with(name, Blob{bytes}).step();
  for (const auto& [id, xml] : origins.figures)
    database.prepare("INSERT INTO figures VALUES(?, ?)").with(id, xml).step();
  file.insert(0, deployment);
  return file;
}

GameFile GameFile::open(const fs::path& file, bool read_only) {
  const Where where{file.string()};
  std::error_code error;
  if (!fs::is_regular_file(file, error))
    throw InputError(where, "there is no such file; check the name and the folder");
  GameFile opened(Database::open(file));
  const Database& database = opened.database_;
  if (read_only) database.execute("PRAGMA query_only = ON");
  if (database.prepare("PRAGMA application_id").first_row().integer(0) != application_id) {
    throw InputError(where, "is another program's database; name a Kriegsspiel game");
  }
  const std::int64_t format = database.prepare("PRAGMA user_version").first_row().integer(0);
  if (format < first_format || format > newest_format) {
    throw InputError(
        where, fmt::format("is a game of format {}, and this Kriegsspiel reads up to {}; use a newer one",
                           format, static_cast<std::int64_t>(newest_format)));
  }
  Statement game = database.prepare("SELECT head, revision FROM game");
  opened.head_ = game.first_row().integer(0);
  opened.revision_ = game.integer(1);
  return opened;
}

std::string GameFile::name() const { return database_.prepare("SELECT name FROM game").first_row().text(0); }

Timetable GameFile::timetable() const {
  Statement game = database_.prepare("SELECT start, turn_length, date FROM game");
  game.first_row();
  return {{game.integer(0)}, {game.integer(1)}, parse_date(game.text(2))};
}

Turn GameFile::turn() const {
  Statement desk = database_.prepare("SELECT json_extract(value, '$.turn') FROM records WHERE tab = ?");
  return {static_cast<int>(desk.with(std::string(Desk::table)).first_row().integer(0))};
}

Origins GameFile::origins() const {
  return {name(), timetable(), database_.prepare("SELECT scenario FROM game").first_row().text(0),
          pairs_in(database_.prepare("SELECT name, bytes FROM files")),
          pairs_in(database_.prepare("SELECT id, xml FROM figures"))};
}

void GameFile::load_into(World& world, const std::string& table, const std::string& key,
                         const Stored& record) const {
  load_record(world, shown_name(), {table, key}, record);
}

Change GameFile::change_in(const Statement& row) const {
  const RecordName record{row.text(0), row.text(1)};
  const Stored before = unpack_record(shown_name(), record, row.maybe_text(2), std::nullopt);
  return {record.first, record.second, before,
          unpack_record(shown_name(), record, row.maybe_text(3), before)};
}

void GameFile::load(World& world) const {
  Statement rows = database_.prepare("SELECT tab, key, value FROM records");
  while (rows.step()) load_into(world, rows.text(0), rows.text(1), rows.text(2));
}

void GameFile::verify(World& scratch) const {
  if (const std::string verdict = database_.prepare("PRAGMA integrity_check(1)").first_row().text(0);
      verdict != "ok") {
    throw InputError({database_.name()}, "is damaged; open a copy of it that is whole");
  }
  Statement rows = database_.prepare("SELECT tab, key, before, after FROM changes");
  while (rows.step()) {
    const Change change = change_in(rows);
    for (const Stored& record : {change.before, change.after})
      load_into(scratch, change.table, change.key, record);
  }
  past().each_version([&](const RecordName& record, const Stored& version) {
    load_record(scratch, shown_name(), record, version);
  });
}

void GameFile::store(const std::vector<Change>& changes) const {
  Statement put = database_.prepare("INSERT OR REPLACE INTO records VALUES(?, ?, ?)");
  Statement erase = database_.prepare("DELETE FROM records WHERE tab = ? AND key = ?");
  for (const Change& change : changes) {
    (change.after ? put.with(change.table, change.key, change.after) : erase.with(change.table, change.key))
        .step();
  }
}

void GameFile::insert_interims(std::int64_t number, const Entry& entry) const {
  if (entry.interims.empty()) return;
  std::map<RecordName, const Stored*> before;
  for (const Change& change : entry.changes) before[{change.table, change.key}] = &change.before;
  Statement row = database_.prepare("INSERT INTO interims VALUES(?, ?, ?, ?, ?)");
  for (const Interim& interim : entry.interims) {
    for (const Change& change : interim.changes) {
      const Stored after = pack_record(change.after, *before.at({change.table, change.key}));
      row.with(number, std::int64_t{interim.turn.number}, change.table, change.key, blob_of(after)).step();
    }
  }
}

void GameFile::insert(std::int64_t number, const Entry& entry) const {
  const Juncture resumes = entry.resumes.value_or(Past::nothing);
  database_.prepare("INSERT INTO commands VALUES(?, ?, ?, ?, ?)")
      .with(number, entry.line, std::int64_t{entry.turn.number}, resumes.command,
            std::int64_t{resumes.turn.number})
      .step();
  insert_interims(number, entry);
  Statement changes = database_.prepare("INSERT INTO changes VALUES(?, ?, ?, ?, ?)");
  for (const Change& change : entry.changes) {
    changes
        .with(number, change.table, change.key, blob_of(pack_record(change.before, std::nullopt)),
              blob_of(pack_record(change.after, change.before)))
        .step();
  }
  Statement decisions = database_.prepare("INSERT INTO decisions VALUES(?, ?, ?, ?)");
  for (const Decision& each : entry.decisions)
    decisions.with(number, each.ruling, each.question, each.chosen).step();
  Statement log = database_.prepare("INSERT INTO log VALUES(?, ?, ?, ?)");
  for (const LogLine& line : entry.log)
    log.with(number, line.time.seconds, line.text, std::int64_t{line.notable}).step();
  store(entry.changes);
}

void GameFile::commit(Transaction& transaction, std::int64_t head) {
  if (database_.prepare("SELECT revision FROM game").first_row().integer(0) != revision_) {
    throw InputError({database_.name()},
                     "has been played on in another program; close it here, and open it again");
  }
  database_.prepare("UPDATE game SET head = ?, revision = ?").with(head, revision_ + 1).step();
  transaction.commit();
  head_ = head;
  ++revision_;
}

void GameFile::drop_after(std::int64_t number) const {
  for (const char* sql : {"DELETE FROM commands WHERE number > ?", "DELETE FROM changes WHERE command > ?",
                          "DELETE FROM interims WHERE command > ?", "DELETE FROM decisions WHERE command > ?",
                          "DELETE FROM log WHERE command > ?"}) {
    database_.prepare(sql).with(number).step();
  }
}

void GameFile::cut_off(const Past& past, Juncture end) {
  Transaction transaction(database_);
  drop_after(end.command);
  store(past.between(past.present(), end));
  if (end < past.end_of(end.command)) {
    // The command now ends with that turn. A turn's records are packed as the command's own are.
    for (const char* sql :
         {"DELETE FROM interims WHERE command = ?1 AND turn > ?2",
          "DELETE FROM changes WHERE command = ?1 AND (tab, key) NOT IN "
          "(SELECT tab, key FROM interims WHERE command = ?1 AND turn <= ?2)",
          "UPDATE changes SET after = newest.after FROM (SELECT tab, key, after, max(turn) FROM interims "
          "WHERE command = ?1 AND turn <= ?2 GROUP BY tab, key) AS newest "
          "WHERE command = ?1 AND changes.tab = newest.tab AND changes.key = newest.key",
          "DELETE FROM interims WHERE command = ?1 AND turn = ?2",
          "DELETE FROM log WHERE command = ?1 AND time > (SELECT start + turn_length * ?2 FROM game)",
          "UPDATE commands SET turn = ?2 WHERE number = ?1"}) {
      database_.prepare(sql).with(end.command, std::int64_t{end.turn.number}).step();
    }
  }
  commit(transaction, end.command);
  database_.execute("VACUUM");
}

std::optional<Turn> GameFile::last_undone_release() const {
  Statement row = database_.prepare(
      "SELECT turn FROM commands WHERE number > ? AND EXISTS "
      "(SELECT 1 FROM changes WHERE command = number AND tab = ?) ORDER BY turn DESC");
  return row.with(head_, std::string(Shown::table)).step() ? std::optional(turn_in(row, 0)) : std::nullopt;
}

void GameFile::append(const Entry& entry) {
  Transaction transaction(database_);
  drop_after(head_);
  insert(head_ + 1, entry);
  commit(transaction, head_ + 1);
}

std::optional<std::string> GameFile::line_at(std::int64_t number) const {
  Statement row = database_.prepare("SELECT line FROM commands WHERE number = ? AND number > 0");
  return row.with(number).step() ? row.maybe_text(0) : std::nullopt;
}

std::optional<std::string> GameFile::next_undo() const { return line_at(head_); }
std::optional<std::string> GameFile::next_redo() const { return line_at(head_ + 1); }

void GameFile::replay(World& world, std::int64_t number, bool forwards) {
  Transaction transaction(database_);
  std::vector<Change> changes;
  Statement rows = database_.prepare("SELECT tab, key, before, after FROM changes WHERE command = ?");
  for (rows.with(number); rows.step();) {
    Change& change = changes.emplace_back(change_in(rows));
    if (!forwards) std::swap(change.before, change.after);
  }
  std::size_t loaded = 0;
  try {
    for (; loaded < changes.size(); ++loaded)
      load_into(world, changes[loaded].table, changes[loaded].key, changes[loaded].after);
    store(changes);
    commit(transaction, forwards ? number : number - 1);
  } catch (const InputError&) {
    for (std::size_t i = 0; i < loaded; ++i)
      load_into(world, changes[i].table, changes[i].key, changes[i].before);
    throw;
  }
}

void GameFile::undo(World& world) { replay(world, head_, false); }
void GameFile::redo(World& world) { replay(world, head_ + 1, true); }

std::vector<StoredCommand> GameFile::commands() const {
  std::vector<StoredCommand> stored;
  Statement rows = database_.prepare(
      "SELECT line, turn, resumes, resumes_turn, number FROM commands WHERE number <= ? ORDER BY number");
  for (rows.with(head_); rows.step();) {
    const Juncture resumes{rows.integer(2), turn_in(rows, 3)};
    const Turn turn = turn_in(rows, 1);
    const Turn earliest = resumes.command >= 0 ? resumes.turn : stored.empty() ? turn : stored.back().turn;
    const bool follows = rows.integer(4) == std::ssize(stored) && resumes.command < rows.integer(4);
    if (!follows || turn < earliest || earliest < Turn() || (stored.empty() && turn != Turn())) break;
    stored.push_back({rows.text(0), turn, resumes.command < 0 ? std::nullopt : std::optional(resumes)});
  }
  if (stored.empty() || std::ssize(stored) != head_ + 1)
    throw InputError({shown_name()}, "is damaged in its list of commands; open a copy of it that is whole");
  return stored;
}

std::vector<LogLine> GameFile::log() const {
  const std::vector<StoredCommand> stored = commands();
  const Timetable clock = timetable();
  std::vector<LogLine> log;
  Statement rows = database_.prepare("SELECT time, text, notable FROM log WHERE command = ? ORDER BY rowid");
  for (const Juncture& end : line_to(stored, {head_, stored.back().turn})) {
    const bool cut_short = end.turn < stored[static_cast<std::size_t>(end.command)].turn;
    for (rows.with(end.command); rows.step();) {
      const ClockTime time{rows.integer(0)};
      if (!cut_short || time <= clock.time_of(end.turn))
        log.push_back({time, rows.text(1), rows.integer(2) != 0});
    }
  }
  return log;
}

Past GameFile::past() const {
  Past past;
  past.file_ = shown_name();
  past.commands_ = commands();
  past.line_ = line_to(past.commands_, past.end_of(head_));
  Statement ends = database_.prepare("SELECT tab, key, before, after FROM changes WHERE command = ?");
  Statement interims =
      database_.prepare("SELECT tab, key, turn, after FROM interims WHERE command = ? ORDER BY rowid");
  for (std::int64_t number = 0; number <= head_; ++number) {
    for (ends.with(number); ends.step();) {
      past.versions_[{ends.text(0), ends.text(1)}].push_back(
          {past.end_of(number), ends.maybe_text(3), std::make_shared<const Stored>(ends.maybe_text(2))});
    }
    for (interims.with(number); interims.step();) {
      std::vector<Past::Version>& versions = past.versions_[{interims.text(0), interims.text(1)}];
      if (versions.empty())
        throw InputError({shown_name()}, "is damaged in its history; open a copy of it that is whole");
      versions.insert(versions.end() - 1,
                      {{number, turn_in(interims, 2)}, interims.maybe_text(3), versions.back().like});
    }
  }
  return past;
}

GameFile GameFile::copy_in_memory() const {
  GameFile copy(database_.copy_in_memory());
  copy.head_ = head_;
  copy.revision_ = revision_;
  return copy;
}

void GameFile::save_copy(const fs::path& file) const {
  std::error_code error;
  if (fs::exists(fs::symlink_status(file, error))) {
    throw InputError({file.string()}, "already exists, and is not overwritten; choose another name");
  }
  // A journal left by a game that once had this name would be played back into the new one.
  fs::remove(file.string() + "-journal", error);
  write_file(file, database_.image());
}

}  // namespace kriegsspiel
