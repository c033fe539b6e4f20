#include "umpire/record/game_file.hpp"

#include <algorithm>

#include "maps/text/language.hpp"
#include "umpire/record/field_names.hpp"
#include "umpire/record/game_file_state.hpp"
#include "umpire/record/vetting.hpp"

namespace kriegsspiel {
namespace {

namespace fs = std::filesystem;

std::map<std::string, std::string> pairs_in(Statement rows) {
  std::map<std::string, std::string> pairs;
  while (rows.step()) pairs[rows.text(0)] = rows.text(1);
  return pairs;
}

void insert_leap(Store& store, Leap leap, const LeapWriter& writer) {
  store.insert("leaps", {leap.state, leap.span, Blob{writer.finish()}});
}

}  // namespace

GameFile::GameFile(std::unique_ptr<Store> store) : store_(std::move(store)) {}
GameFile::GameFile(GameFile&&) noexcept = default;
GameFile::~GameFile() = default;

const Database& GameFile::tables() const { return store_->tables(); }
const std::string& GameFile::shown_name() const { return tables().name(); }

GameFile GameFile::create(const Origins& origins, const FieldNames& fields, Entry deployment) {
  GameFile file(std::make_unique<Store>());
  Store& store = *file.store_;
  const Timetable& clock = origins.timetable;
  store.insert("game", {origins.name, origins.scenario, clock.start.seconds, clock.turn_length.seconds,
                        iso_date(clock, clock.start)});
  for (const auto& [name, bytes] : origins.files) store.insert("files", {name, Blob{bytes}});
  for (const auto& [id, xml] : origins.figures) store.insert("figures", {id, xml});
  store.insert("fields", {text_of(fields)});
  file.present_ = std::make_unique<Present>();
  file.append(std::move(deployment));
  return file;
}

GameFile GameFile::open(const fs::path& file, bool read_only) {
  return GameFile(std::make_unique<Store>(file, read_only));
}

StoredHeading GameFile::heading(const fs::path& file) {
  const auto alone = sole_use_of_game_files();
  // So these tables must be read alike in every format.
  const Database game = connect_to_game(file, game_formats());
  return {game.prepare("SELECT name FROM game").first_row().text(0), timetable_in(game),
          turn_in(game.prepare("SELECT turn FROM commands, present WHERE number = head").first_row(), 0)};
}

Origins GameFile::origins() const {
  Statement game = tables().prepare("SELECT name, scenario FROM game");
  game.first_row();
  return {game.text(0), timetable_in(tables()), game.text(1),
          pairs_in(tables().prepare("SELECT name, bytes FROM files")),
          pairs_in(tables().prepare("SELECT id, xml FROM figures"))};
}

void GameFile::load(World& world) {
  const FieldNames fields = world.field_names();
  const std::string in_file = tables().prepare("SELECT names FROM fields").first_row().text(0);
  if (std::string ours = text_of(fields); ours != in_file) {
    if (const std::optional<std::string> unknown = first_unknown_fields(in_file, fields)) {
      throw InputError(
          {shown_name()},
          tr("holds records that this Kriegsspiel does not know (\"{}\"); use a newer one", *unknown));
    }
    present().newer_fields = std::move(ours);
  }
  for (const auto& [name, record] : *present().records)
    load_record(world, shown_name(), parted_name(name), record);
}

void GameFile::commit(std::int64_t head) {
  Present& now = present();
  store_->erase("present", "true", {});
  store_->insert("present", {head, now.revision + 1});
  store_->commit();
  now.head = head;
  ++now.revision;
}

void GameFile::drop_after(std::int64_t command, std::int64_t state) const {
  store_->erase("commands", "number > ?", {command});
  for (const char* table : {"decisions", "log"}) store_->erase(table, "command > ?", {command});
  store_->erase("states", "number > ?", {state});
  store_->erase("leaps", "state > ?", {state});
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
  insert_leap(*store_, leap, writer);
}

void GameFile::add_state(Turn turn, std::vector<Change> edits) {
  Present& now = present();
  if (!writing_) {
    writing_ = std::make_unique<Writing>();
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
  store_->insert("states", {state, now.head + 1, turn.number});
  insert_leap(*store_, {state, 1}, writer);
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
  store_->insert("commands", {number, entry.line, entry.turn.number, resumes.command, resumes.turn.number,
                              std::int64_t{writing_->releases}});
  for (const Decision& each : entry.decisions)
    store_->insert("decisions", {number, each.ruling, each.question, each.chosen});
  for (const LogLine& line : entry.log)
    store_->insert("log", {number, line.time.seconds, line.text, std::int64_t{line.notable}});
  if (now.newer_fields) {
    store_->erase("fields", "true", {});
    store_->insert("fields", {*now.newer_fields});
  }
  commit(number);

  now.newer_fields.reset();
  now.commands.resize(static_cast<std::size_t>(number));
  now.commands.push_back({std::move(entry.line), entry.turn, entry.resumes});
  now.states.resize(static_cast<std::size_t>(first_state));
  now.states.insert(now.states.end(), writing_->states.begin(), writing_->states.end());
  writing_.reset();
}

std::vector<RecordName> GameFile::abandon() {
  store_->roll_back();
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
  drop_after(end.command, state_at(present().states, end));
  if (end.turn < present().commands.at(static_cast<std::size_t>(end.command)).turn) {
    store_->erase("log", "command = ? AND time > ?",
                  {end.command, timetable_in(tables()).time_of(end.turn).seconds});
    store_->update("commands", "turn = ?1", "number = ?2", {end.turn.number, end.command});
  }
  commit(end.command);
  present_.reset();
  store_->compact();
}

void GameFile::replay(World& world, std::int64_t head) {
  Present& now = present();
  Retracer there = retracer(std::ssize(now.states) - 1);
  there.go_to(now.state_after(head));
  try {
    for (const auto& [name, record] : there.alterations())
      load_record(world, shown_name(), parted_name(name), record);
    commit(head);
  } catch (const std::exception&) {
    store_->roll_back();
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

GameFile GameFile::copy_in_memory() const { return GameFile(store_->copy_in_memory()); }
void GameFile::save_copy(const fs::path& file) const { store_->save_copy(file); }
void GameFile::move_to(const fs::path& copy) { store_->move_to(copy); }
std::optional<FileTrouble> GameFile::trouble() { return store_->trouble(); }

}  // namespace kriegsspiel
