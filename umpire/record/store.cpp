#include "umpire/record/store.hpp"

#include <fmt/core.h>

#include <cerrno>

#include "maps/text/language.hpp"
#include "umpire/record/seal.hpp"
#include "umpire/record/vetting.hpp"

// The file is opened anew for each commit, by its name. A connection that stayed open would go on writing to
// a file that has been deleted or replaced, and would not find a stick that has been plugged in again.

namespace kriegsspiel {

namespace fs = std::filesystem;

namespace {

FileTrouble played_elsewhere() { return {tr("the game is open in another program")}; }

void run_prepared(const Database& database, std::map<std::string, Statement>& prepared,
                  const std::string& sql, const SqlRow& values) {
  auto found = prepared.find(sql);
  if (found == prepared.end()) found = prepared.emplace(sql, database.prepare(sql)).first;
  found->second.with(values).step();
}

}  // namespace

Store::Store(Database memory, Formats formats) : formats_(formats), memory_(std::move(memory)) {}

Store::Store(Formats formats) : Store(Database::in_memory(tr("the game")), formats) {
  migrate(memory_, formats_);
}

Store::Store(const fs::path& file, bool read_only, Formats formats)
    : Store(Database::in_memory({}), formats) {
  file_ = fs::absolute(file);
  read_only_ = read_only;
  // In this order, a write that comes between is noticed.
  ours_ = stamp_now();
  memory_ = read_whole_game(file, formats_);
  seal_in_file_ = seal_of(memory_);
  if (memory_.integer("PRAGMA user_version") < std::ssize(formats_)) {
    migrate(memory_, formats_);
    set_seal(memory_, seal_due(memory_));
  }
  if (!read_only_) has_had_claim_ = claim_.take(*file_);
}

std::unique_ptr<Store> Store::copy_in_memory() const {
  return std::unique_ptr<Store>(new Store(memory_.copy_in_memory(), formats_));
}

void Store::write(Write change) {
  if (uncommitted_.empty()) memory_.execute("BEGIN");
  const Write& kept = uncommitted_.emplace_back(std::move(change));
  run_prepared(memory_, prepared_, kept.sql, kept.values);
}

void Store::insert(const std::string& table, SqlRow row) {
  std::string marks = "?";
  for (std::size_t more = 1; more < row.size(); ++more) marks += ", ?";
  gain_ += checksum_of(table, row);
  write({fmt::format("INSERT INTO {} VALUES({})", table, marks), std::move(row)});
}

void Store::erase(const std::string& table, const std::string& condition, SqlRow values) {
  gain_ -= checksum_of(memory_, table, condition, values);
  write({fmt::format("DELETE FROM {} WHERE {}", table, condition), std::move(values)});
}

void Store::update(const std::string& table, const std::string& assignments, const std::string& condition,
                   SqlRow values) {
  gain_ -= checksum_of(memory_, table, condition, values);
  write({fmt::format("UPDATE {} SET {} WHERE {}", table, assignments, condition), std::move(values)});
  gain_ += checksum_of(memory_, table, condition, uncommitted_.back().values);
}

void Store::commit() {
  if (read_only_) throw InputError({memory_.name()}, tr("is open only to be looked at"));
  if (uncommitted_.empty()) return;
  set_seal(memory_, seal_of(memory_) + gain_);
  if (file_) {
    std::optional<FileTrouble> hindrance = visible_trouble();
    try {
      if (!hindrance) write_to_file();
    } catch (const FileFailure& failure) {
      // SQLite's word for a disk that has just gone may be any of several.
      hindrance = stamp_now() ? failed_write_ = failure.trouble() : disk_trouble(ENOENT);
    } catch (const InputError&) {
      hindrance = changed_elsewhere();
    }
    if (hindrance) throw FileFailure(memory_.name(), tr("cannot be saved: {}", hindrance->cause), *hindrance);
  }
  memory_.execute("COMMIT");
  uncommitted_.clear();
  gain_ = 0;
}

void Store::write_to_file() {
  const auto alone = sole_use_of_game_files();
  // Closing it rolls back whatever is not committed.
  const Database file = connect_to_game(*file_, formats_);
  file.execute("BEGIN IMMEDIATE");
  if (seal_of(file) != seal_in_file_) throw FileFailure(file.name(), {}, changed_elsewhere());
  migrate(file, formats_);
  std::map<std::string, Statement> prepared;
  for (const auto& [sql, values] : uncommitted_) run_prepared(file, prepared, sql, values);
  const std::int64_t seal = seal_of(memory_);
  set_seal(file, seal);
  file.execute("COMMIT");
  seal_in_file_ = seal;
  failed_write_.reset();
  ours_ = stamp_now();
}

void Store::roll_back() noexcept {
  memory_.roll_back();
  uncommitted_.clear();
  gain_ = 0;
}

void Store::save_copy(const fs::path& file) const {
  // A journal left by a database that once had this name would be played back into the new one.
  if (std::error_code ignored; !fs::exists(fs::symlink_status(file, ignored))) {
    for (const char* ending : {"-journal", "-wal"}) fs::remove(fs::path(file) += ending, ignored);
  }
  write_new_file(file, memory_.image());
}

void Store::move_to(const fs::path& file) {
  save_copy(file);
  memory_.rename(file.string());
  file_ = fs::absolute(file);
  read_only_ = false;
  seal_in_file_ = seal_of(memory_);
  ours_ = stamp_now();
  not_ours_.reset();
  failed_write_.reset();
  has_had_claim_ = claim_.take(*file_);
}

std::optional<Store::Stamp> Store::stamp_now() const {
  std::error_code no_size;
  std::error_code no_time;
  const Stamp stamp{fs::file_size(*file_, no_size), fs::last_write_time(*file_, no_time)};
  return no_size || no_time ? std::nullopt : std::optional(stamp);
}

FileTrouble Store::changed_elsewhere() const {
  return {tr("another program has changed or replaced the file"), has_had_claim_};
}

std::optional<FileTrouble> Store::compare_with_file(Stamp stamp) {
  if (stamp == ours_) return std::nullopt;
  try {
    if (stamp != not_ours_ && seal_of(read_whole_game(*file_, formats_)) == seal_in_file_) {
      ours_ = stamp;
      return std::nullopt;
    }
  } catch (const FileFailure& failure) {
    return failure.trouble();
  } catch (const InputError&) {
    // What is damaged, or no game at all, is not this game either.
  }
  not_ours_ = stamp;
  return changed_elsewhere();
}

std::optional<FileTrouble> Store::trouble() {
  const std::optional<FileTrouble> seen = visible_trouble();
  return seen && (seen->only_in_memory || !failed_write_) ? seen : failed_write_;
}

std::optional<FileTrouble> Store::visible_trouble() {
  if (!file_ || read_only_) return std::nullopt;
  const std::optional<Stamp> stamp = stamp_now();
  if (!has_had_claim_ && stamp && !claim_.take(*file_)) return played_elsewhere();
  if (std::optional<FileTrouble> loss = stamp ? compare_with_file(*stamp) : disk_trouble(ENOENT)) {
    claim_.drop();
    return loss;
  }
  if (is_read_only(*file_)) return disk_trouble(EROFS);
  if (!claim_.take(*file_)) return played_elsewhere();
  has_had_claim_ = true;
  return std::nullopt;
}

}  // namespace kriegsspiel
