#include "umpire/record/game_file.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "umpire/record/field_names.hpp"
#include "umpire/record/game_file_state.hpp"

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
  CREATE TABLE fields(names TEXT);
  CREATE TABLE files(name TEXT PRIMARY KEY, bytes BLOB);
  CREATE TABLE figures(id TEXT PRIMARY KEY, xml TEXT);
  CREATE TABLE commands(number INTEGER PRIMARY KEY, line TEXT, turn INTEGER, resumes INTEGER, resumes_turn INTEGER,
                        releases INTEGER, revision INTEGER);
  CREATE TABLE states(number INTEGER PRIMARY KEY, command INTEGER, turn INTEGER);
  CREATE TABLE leaps(state INTEGER, span INTEGER, changes BLOB, PRIMARY KEY(state, span));
  CREATE TABLE decisions(command INTEGER, ruling TEXT, question TEXT, chosen TEXT);
  CREATE TABLE log(command INTEGER, time INTEGER, text TEXT, notable INTEGER);
  CREATE INDEX decisions_by_command ON decisions(command);
  CREATE INDEX log_by_command ON log(command);
)";

std::map<std::string, std::string> pairs_in(Statement rows) {
  std::map<std::string, std::string> pairs;
  while (rows.step()) pairs[rows.text(0)] = rows.text(1);
  return pairs;
}

void insert_leap(const Database& database, Leap leap, const LeapWriter& writer) {
  database.prepare("INSERT INTO leaps VALUES(?, ?, ?)")
      .with(leap.state, leap.span, Blob{writer.finish()})
      .step();
}

}  // namespace

GameFile::GameFile(Database database) : database_(std::move(database)) {}
GameFile::GameFile(GameFile&&) noexcept = default;
GameFile::~GameFile() = default;

GameFile GameFile::create(const Origins& origins, const FieldNames& fields, Entry deployment) {
  GameFile file(Database::in_memory());
  const Database& database = file.database_;
  database.execute(fmt::format("PRAGMA application_id = {}; PRAGMA user_version = {}; {}", application_id,
                               static_cast<std::int64_t>(newest_format), schema)
                       .c_str());
  database.prepare("INSERT INTO game VALUES(?, ?, ?, ?, ?, -1, 0)")
      .with(origins.name, origins.scenario, origins.timetable.start.seconds,
            origins.timetable.turn_length.seconds, iso_date(origins.timetable, origins.timetable.start))
      .step();
  for (const auto& [name, bytes] : origins.files)
    database.prepare("INSERT INTO files VALUES(?, ?)").with(name, Blob{bytes}).step();
  for (const auto& [id, xml] : origins.figures)
    database.prepare("INSERT INTO figures VALUES(?, ?)").with(id, xml).step();
  database.prepare("INSERT INTO fields VALUES(?)").with(text_of(fields)).step();
  file.present_ = std::make_unique<Present>();
  file.append(std::move(deployment));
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
  return opened;
}

std::string GameFile::name() const { return database_.prepare("SELECT name FROM game").first_row().text(0); }

Timetable GameFile::timetable() const {
  Statement game = database_.prepare("SELECT start, turn_length, date FROM game");
  game.first_row();
  return {{game.integer(0)}, {game.integer(1)}, parse_date(game.text(2))};
}

Turn GameFile::turn() const {
  return turn_in(database_.prepare("SELECT turn FROM commands, game WHERE number = head").first_row(), 0);
}

Origins GameFile::origins() const {
  return {name(), timetable(), database_.prepare("SELECT scenario FROM game").first_row().text(0),
          pairs_in(database_.prepare("SELECT name, bytes FROM files")),
          pairs_in(database_.prepare("SELECT id, xml FROM figures"))};
}

void GameFile::load(World& world) {
  const FieldNames fields = world.field_names();
  const std::string in_file = database_.prepare("SELECT names FROM fields").first_row().text(0);
  if (std::string ours = text_of(fields); ours != in_file) {
    if (const std::optional<std::string> unknown = first_unknown_fields(in_file, fields)) {
      throw InputError(
          {shown_name()},
          fmt::format("holds records that this Kriegsspiel does not know (\"{}\"); use a newer one",
                      *unknown));
    }
    present().newer_fields = std::move(ours);
  }
  for (const auto& [name, record] : *present().records)
    load_record(world, shown_name(), parted_name(name), record);
}

void GameFile::require_sole_writer() const {
  if (database_.prepare("SELECT revision FROM game").first_row().integer(0) != present().revision)
    throw played_on_elsewhere(shown_name());
}

void GameFile::commit(Transaction& transaction, std::int64_t head) {
  Present& now = present();
  database_.prepare("UPDATE game SET head = ?, revision = ?").with(head, now.revision + 1).step();
  transaction.commit();
  now.head = head;
  ++now.revision;
}

void GameFile::drop_after(std::int64_t command, std::int64_t state) const {
  for (const char* sql : {"DELETE FROM commands WHERE number > ?", "DELETE FROM decisions WHERE command > ?",
                          "DELETE FROM log WHERE command > ?"}) {
    database_.prepare(sql).with(command).step();
  }
  for (const char* sql : {"DELETE FROM states WHERE number > ?", "DELETE FROM leaps WHERE state > ?"})
    database_.prepare(sql).with(state).step();
}

void GameFile::add_long_leap(Leap leap) const {
  Retracer back = retracer(leap.state - 1);
  // By the next shorter leaps, which are all stored by now.
  const std::int64_t shorter = *std::prev(std::ranges::find(leap_spans, leap.span));
  std::vector<const Alterations::value_type*> touched;
  for (std::int64_t state = leap.state; state > leap.state - leap.span; state -= shorter)
    back.take({state, shorter}, touched);
  touched.clear();
  for (const auto& altered : back.alterations()) touched.push_back(&altered);
  // Like records pack better side by side.
  std::ranges::sort(touched, {}, [](const auto* altered) -> const std::string& { return altered->first; });
  LeapWriter writer(leap);
  for (const auto* altered : touched) {
    const auto& [name, before] = *altered;
    writer.add(name, before ? &*before : nullptr, record_in(*present().records, name));
  }
  insert_leap(database_, leap, writer);
}

void GameFile::add_state(Turn turn, std::vector<Change> edits) {
  Present& now = present();
  if (!writing_) {
    writing_ = std::make_unique<Writing>(database_);
    require_sole_writer();
    if (now.head + 1 < std::ssize(now.commands)) drop_after(now.head, now.state_after(now.head));
  }
  const std::int64_t state = now.state_after(now.head) + std::ssize(writing_->states) + 1;
  LeapWriter writer({state, 1});
  for (Change& edit : edits) {
    const std::string name = joined_name(edit.table, edit.key);
    const auto held = now.records->find(name);
    std::string* before = held == now.records->end() ? nullptr : &held->second;
    if (!writer.add(name, before, edit.after ? &*edit.after : nullptr)) continue;
    writing_->releases = writing_->releases || edit.table == Shown::table;
    const auto [earlier, first] = writing_->earlier.try_emplace(name);
    if (first && before != nullptr) earlier->second = std::move(*before);
    // What is written once is kept for the whole game.
    if (before == nullptr) edit.after->shrink_to_fit();
    set_record(*now.records, name, std::move(edit.after));
  }
  writing_->states.push_back({now.head + 1, turn});
  database_.prepare("INSERT INTO states VALUES(?, ?, ?)")
      .with(state, now.head + 1, std::int64_t{turn.number})
      .step();
  insert_leap(database_, {state, 1}, writer);
  for (const std::int64_t span : leap_spans | std::views::drop(1)) {
    if (state > 0 && state % span == 0) add_long_leap({state, span});
  }
}

void GameFile::append(Entry entry) {
  add_state(entry.turn, std::move(entry.edits));
  Present& now = present();
  const std::int64_t number = now.head + 1;
  const std::int64_t first_state = now.state_after(now.head) + 1;
  const Juncture resumes = entry.resumes.value_or(Past::nothing);
  database_.prepare("INSERT INTO commands VALUES(?, ?, ?, ?, ?, ?, ?)")
      .with(number, entry.line, std::int64_t{entry.turn.number}, resumes.command,
            std::int64_t{resumes.turn.number}, std::int64_t{writing_->releases}, now.revision + 1)
      .step();
  Statement decisions = database_.prepare("INSERT INTO decisions VALUES(?, ?, ?, ?)");
  for (const Decision& each : entry.decisions)
    decisions.with(number, each.ruling, each.question, each.chosen).step();
  Statement log = database_.prepare("INSERT INTO log VALUES(?, ?, ?, ?)");
  for (const LogLine& line : entry.log)
    log.with(number, line.time.seconds, line.text, std::int64_t{line.notable}).step();
  if (now.newer_fields) database_.prepare("UPDATE fields SET names = ?").with(now.newer_fields).step();
  commit(writing_->transaction, number);

  now.newer_fields.reset();
  now.commands.resize(static_cast<std::size_t>(number));
  now.commands.push_back({std::move(entry.line), entry.turn, entry.resumes, now.revision});
  now.states.resize(static_cast<std::size_t>(first_state));
  now.states.insert(now.states.end(), writing_->states.begin(), writing_->states.end());
  writing_.reset();
}

std::vector<RecordName> GameFile::abandon() {
  std::vector<RecordName> names;
  if (!writing_) return names;
  for (auto& [name, record] : writing_->earlier) {
    set_record(*present().records, name, std::move(record));
    names.push_back(parted_name(name));
  }
  writing_.reset();
  return names;
}

void GameFile::cut_off(Juncture end) {
  Transaction transaction(database_);
  require_sole_writer();
  drop_after(end.command, state_at(present().states, end));
  if (end.turn < present().commands.at(static_cast<std::size_t>(end.command)).turn) {
    for (const char* sql :
         {"DELETE FROM log WHERE command = ?1 AND time > (SELECT start + turn_length * ?2 FROM game)",
          "UPDATE commands SET turn = ?2 WHERE number = ?1"}) {
      database_.prepare(sql).with(end.command, std::int64_t{end.turn.number}).step();
    }
  }
  commit(transaction, end.command);
  present_.reset();
  database_.execute("VACUUM");
}

void GameFile::replay(World& world, std::int64_t head) {
  Present& now = present();
  Transaction transaction(database_);
  require_sole_writer();
  Retracer there = retracer(std::ssize(now.states) - 1);
  there.go_to(now.state_after(head));
  try {
    for (const auto& [name, record] : there.alterations())
      load_record(world, shown_name(), parted_name(name), record);
    commit(transaction, head);
  } catch (const InputError&) {
    for (const auto& [name, record] : there.alterations()) {
      const std::string* was = record_in(*now.records, name);
      load_record(world, shown_name(), parted_name(name), was != nullptr ? Stored(*was) : std::nullopt);
    }
    throw;
  }
  for (auto& [name, record] : there.alterations()) set_record(*now.records, name, std::move(record));
}

void GameFile::undo(World& world) { replay(world, present().head - 1); }
void GameFile::redo(World& world) { replay(world, present().head + 1); }

GameFile GameFile::copy_in_memory() const { return GameFile(database_.copy_in_memory()); }

void GameFile::move_to(const fs::path& copy) {
  save_copy(copy);
  database_ = Database::open(copy);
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
