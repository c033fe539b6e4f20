#include "umpire/record/database.hpp"

#include <sqlite3.h>

#include "maps/text/input_error.hpp"

namespace kriegsspiel {

Statement::Statement(const Database& database, sqlite3_stmt* handle)
    : database_(&database), handle_(handle, sqlite3_finalize) {}

void Statement::reset() { sqlite3_reset(handle_.get()); }

void Statement::bind(int index, std::int64_t value) {
  database_->check(sqlite3_bind_int64(handle_.get(), index, value));
}

void Statement::bind(int index, const std::string& text) {
  database_->check(
      sqlite3_bind_text64(handle_.get(), index, text.data(), text.size(), SQLITE_TRANSIENT, SQLITE_UTF8));
}

void Statement::bind(int index, const std::optional<std::string>& text) {
  if (text) return bind(index, *text);
  database_->check(sqlite3_bind_null(handle_.get(), index));
}

void Statement::bind(int index, Blob blob) {
  database_->check(
      sqlite3_bind_blob64(handle_.get(), index, blob.bytes.data(), blob.bytes.size(), SQLITE_STATIC));
}

void Statement::bind(int index, std::optional<Blob> blob) {
  if (blob) return bind(index, *blob);
  database_->check(sqlite3_bind_null(handle_.get(), index));
}

bool Statement::step() {
  const int status = sqlite3_step(handle_.get());
  if (status != SQLITE_ROW && status != SQLITE_DONE) database_->check(status);
  return status == SQLITE_ROW;
}

Statement& Statement::first_row() {
  if (!step()) database_->check(SQLITE_CORRUPT);
  return *this;
}

std::int64_t Statement::integer(int column) const { return sqlite3_column_int64(handle_.get(), column); }

std::optional<std::string> Statement::maybe_text(int column) const {
  if (sqlite3_column_type(handle_.get(), column) == SQLITE_NULL) return std::nullopt;
  const auto* bytes = static_cast<const char*>(sqlite3_column_blob(handle_.get(), column));
  return bytes == nullptr
             ? ""
             : std::string(bytes, static_cast<std::size_t>(sqlite3_column_bytes(handle_.get(), column)));
}

Database::Database(const std::string& address, std::string name, int flags)
    : handle_(nullptr, sqlite3_close_v2), name_(std::move(name)) {
  sqlite3* handle = nullptr;
  const int status = sqlite3_open_v2(address.c_str(), &handle, flags, nullptr);
  handle_.reset(handle);
  check(status);
  sqlite3_busy_timeout(handle, 2000);
  // The rollback journal keeps the whole game in the one file between commands, so that it is safe to copy.
  execute("PRAGMA synchronous = FULL; PRAGMA trusted_schema = OFF");
}

Database Database::in_memory() {
  return {":memory:", "the game", SQLITE_OPEN_READWRITE | SQLITE_OPEN_CREATE};
}

Database Database::open(const std::filesystem::path& file) {
  // An absolute path cannot be mistaken for a "file:" address.
  return {std::filesystem::absolute(file).string(), file.string(), SQLITE_OPEN_READWRITE};
}

void Database::execute(const char* sql) const {
  check(sqlite3_exec(handle_.get(), sql, nullptr, nullptr, nullptr));
}

Statement Database::prepare(const char* sql) const {
  sqlite3_stmt* handle = nullptr;
  check(sqlite3_prepare_v2(handle_.get(), sql, -1, &handle, nullptr));
  return {*this, handle};
}

std::string Database::image() const {
  sqlite3_int64 size = 0;
  const std::unique_ptr<unsigned char, void (*)(void*)> bytes(
      sqlite3_serialize(handle_.get(), "main", &size, 0), sqlite3_free);
  if (!bytes) check(SQLITE_IOERR);
  return {reinterpret_cast<const char*>(bytes.get()), static_cast<std::size_t>(size)};
}

Database Database::copy_in_memory() const {
  Database copy = in_memory();
  sqlite3_backup* backup = sqlite3_backup_init(copy.handle_.get(), "main", handle_.get(), "main");
  if (backup == nullptr) check(SQLITE_IOERR);
  const int status = sqlite3_backup_step(backup, -1);
  sqlite3_backup_finish(backup);
  if (status != SQLITE_DONE) check(status);
  return copy;
}

void Database::check(int status) const {
  const Where where{name_};
  switch (status & 0xff) {
    case SQLITE_OK:
      return;
    case SQLITE_FULL:
      throw InputError(where,
                       "the disk is full; free some space, or save a copy elsewhere and go on from that");
    case SQLITE_READONLY:
    case SQLITE_CANTOPEN:
    case SQLITE_IOERR:
      throw InputError(where, std::string("cannot be written (") + sqlite3_errstr(status) +
                                  "); go on from a copy in a folder that can");
    case SQLITE_BUSY:
      throw InputError(where, "is in use by another program; close it there");
    default:
      throw InputError(
          where, std::string("is damaged (") + sqlite3_errstr(status) + "); open a copy of it that is whole");
  }
}

Transaction::Transaction(const Database& database) : open_(&database) { database.execute("BEGIN IMMEDIATE"); }

Transaction::~Transaction() {
  try {
    if (open_ != nullptr) open_->execute("ROLLBACK");
  } catch (const InputError&) {
    // After some failures SQLite has rolled back by itself.
  }
}

void Transaction::commit() {
  open_->execute("COMMIT");
  open_ = nullptr;
}

}  // namespace kriegsspiel
