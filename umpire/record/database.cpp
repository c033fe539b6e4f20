#include "umpire/record/database.hpp"

#include <sqlite3.h>

#include <cerrno>
#include <new>

#include "maps/text/language.hpp"
#include "umpire/record/disk.hpp"

namespace kriegsspiel {
namespace {

/// Another program holds the file only while it copies it or adds one command.
constexpr int longest_wait_ms = 5000;
/// The schema of a stranger's file is parsed before it can be looked at.
constexpr int longest_statement = 100'000;

int bind_value(sqlite3_stmt* statement, int index, const SqlValue& value) {
  if (const auto* number = std::get_if<std::int64_t>(&value))
    return sqlite3_bind_int64(statement, index, *number);
  if (const auto* text = std::get_if<std::string>(&value))
    return sqlite3_bind_text64(statement, index, text->data(), text->size(), SQLITE_TRANSIENT, SQLITE_UTF8);
  if (const auto* blob = std::get_if<Blob>(&value))
    return sqlite3_bind_blob64(statement, index, blob->bytes.data(), blob->bytes.size(), SQLITE_TRANSIENT);
  return sqlite3_bind_null(statement, index);
}

/// An absolute path cannot be mistaken for ":memory:" or a "file:" address. SQLite wants UTF-8 everywhere.
std::string address_of(const std::filesystem::path& file) {
  const std::u8string address = std::filesystem::absolute(file).u8string();
  return {address.begin(), address.end()};
}

}  // namespace

InputError damaged_game(const std::string& file, const std::string& how) {
  return InputError({file}, tr("is damaged ({}); open a copy of it that is whole", how));
}

Statement::Statement(const Database& database, sqlite3_stmt* handle)
    : database_(&database), handle_(handle, sqlite3_finalize) {}

Statement& Statement::with(const SqlRow& values) {
  sqlite3_reset(handle_.get());
  for (int index = 1; const SqlValue& value : values)
    database_->check(bind_value(handle_.get(), index++, value));
  return *this;
}

bool Statement::step() {
  const int status = sqlite3_step(handle_.get());
  if (status != SQLITE_ROW && status != SQLITE_DONE) database_->check(status);
  return status == SQLITE_ROW;
}

Statement& Statement::first_row() {
  if (!step()) throw damaged_game(database_->name(), tr("a part is missing"));
  return *this;
}

std::int64_t Statement::integer(int column) const { return sqlite3_column_int64(handle_.get(), column); }

std::string Statement::text(int column) const {
  const auto* bytes = static_cast<const char*>(sqlite3_column_blob(handle_.get(), column));
  if (bytes != nullptr) return {bytes, static_cast<std::size_t>(sqlite3_column_bytes(handle_.get(), column))};
  if (sqlite3_errcode(database_->handle_.get()) == SQLITE_NOMEM) throw std::bad_alloc();
  return {};
}

SqlRow Statement::row() const {
  SqlRow values(static_cast<std::size_t>(sqlite3_column_count(handle_.get())));
  for (int column = 0; SqlValue & value : values) {
    const int type = sqlite3_column_type(handle_.get(), column);
    if (type == SQLITE_INTEGER) value = integer(column);
    if (type == SQLITE_TEXT || type == SQLITE_FLOAT) value = text(column);
    if (type == SQLITE_BLOB) value = Blob{text(column)};
    ++column;
  }
  return values;
}

Database::Database(const std::string& address, std::string name, int flags)
    : handle_(nullptr, sqlite3_close_v2), name_(std::move(name)) {
  sqlite3* handle = nullptr;
  const int status = sqlite3_open_v2(address.c_str(), &handle, flags, nullptr);
  handle_.reset(handle);
  check(status);
  sqlite3_busy_timeout(handle, longest_wait_ms);
  sqlite3_limit(handle, SQLITE_LIMIT_SQL_LENGTH, longest_statement);
  check(sqlite3_db_config(handle, SQLITE_DBCONFIG_DEFENSIVE, 1, nullptr));
  for (const int feature :
       {SQLITE_DBCONFIG_TRUSTED_SCHEMA, SQLITE_DBCONFIG_ENABLE_TRIGGER, SQLITE_DBCONFIG_ENABLE_VIEW})
    check(sqlite3_db_config(handle, feature, 0, nullptr));
  // The rollback journal keeps the whole game in the one file between commands, so that it is safe to copy.
  // Deleting the journal is what commits, and only EXTRA waits until the disk has that too.
  execute(
      "PRAGMA cell_size_check = ON; PRAGMA mmap_size = 0; PRAGMA temp_store = MEMORY; "
      "PRAGMA fullfsync = ON; PRAGMA synchronous = EXTRA");
}

Database Database::in_memory(std::string name) {
  return {":memory:", std::move(name), SQLITE_OPEN_READWRITE};
}

Database Database::open(const std::filesystem::path& file) {
  return {address_of(file), file.string(), SQLITE_OPEN_READWRITE};
}

bool Database::awaits_recovery(const std::filesystem::path& file) try {
  // A reader waits for a writer that is alive, and fails at the journal of one that is dead.
  Database(address_of(file), file.string(), SQLITE_OPEN_READONLY).integer("PRAGMA schema_version");
  return false;
} catch (const FileFailure&) {
  return true;
}

void Database::execute(const std::string& sql) const {
  check(sqlite3_exec(handle_.get(), sql.c_str(), nullptr, nullptr, nullptr));
}

Statement Database::prepare(const std::string& sql) const {
  sqlite3_stmt* handle = nullptr;
  check(sqlite3_prepare_v2(handle_.get(), sql.c_str(), -1, &handle, nullptr));
  return {*this, handle};
}

void Database::roll_back() const noexcept {
  // After some failures SQLite has rolled back by itself.
  if (sqlite3_get_autocommit(handle_.get()) == 0)
    sqlite3_exec(handle_.get(), "ROLLBACK", nullptr, nullptr, nullptr);
}

std::string Database::image() const {
  sqlite3_int64 size = 0;
  const std::unique_ptr<unsigned char, void (*)(void*)> bytes(
      sqlite3_serialize(handle_.get(), "main", &size, 0), sqlite3_free);
  if (!bytes) throw std::bad_alloc();
  return {reinterpret_cast<const char*>(bytes.get()), static_cast<std::size_t>(size)};
}

Database Database::copy_in_memory() const {
  Database copy = in_memory(name_);
  sqlite3_backup* backup = sqlite3_backup_init(copy.handle_.get(), "main", handle_.get(), "main");
  if (backup == nullptr) copy.check(sqlite3_errcode(copy.handle_.get()));
  const int status = sqlite3_backup_step(backup, -1);
  sqlite3_backup_finish(backup);
  if (status != SQLITE_DONE) check(status);
  return copy;
}

void Database::check(int status) const {
  // Where a commit fails, SQLite does not keep the system's number.
  const int latest = errno;
  FileTrouble trouble;
  switch (status & 0xff) {
    case SQLITE_OK:
      return;
    case SQLITE_NOMEM:
      throw std::bad_alloc();
    case SQLITE_TOOBIG:
      throw InputError({name_}, tr("has a part that is too large for a game file"));
    case SQLITE_BUSY:
      trouble = {tr("another program is using it")};
      break;
    case SQLITE_FULL:
      trouble = disk_trouble(ENOSPC);
      break;
    case SQLITE_READONLY:
    case SQLITE_PERM:
      trouble = disk_trouble(EROFS);
      break;
    case SQLITE_CANTOPEN:
    case SQLITE_IOERR: {
      const int kept = sqlite3_system_errno(handle_.get());
      trouble = disk_trouble(kept != 0 ? kept : latest);
      break;
    }
    default:
      throw damaged_game(name_, sqlite3_errstr(status));
  }
  throw FileFailure(name_, tr("cannot be opened: {}", trouble.cause), trouble);
}

}  // namespace kriegsspiel
