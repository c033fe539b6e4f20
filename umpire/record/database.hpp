#pragma once

#include <cstdint>
#include <filesystem>
#include <memory>
#include <string>
#include <variant>
#include <vector>

#include "maps/text/input_error.hpp"
#include "umpire/record/file_trouble.hpp"

struct sqlite3;
struct sqlite3_stmt;

namespace kriegsspiel {

/// Bytes that are not text.
struct Blob {
  std::string bytes;
};

using SqlValue = std::variant<std::monostate, std::int64_t, std::string, Blob>;
using SqlRow = std::vector<SqlValue>;

/// The file is sound, as far as is known, but the disk or another program stands in the way.
class FileFailure : public InputError {
 public:
  FileFailure(const std::string& file, const std::string& message, FileTrouble trouble)
      : InputError({file}, message), trouble_(std::move(trouble)) {}
  const FileTrouble& trouble() const { return trouble_; }

 private:
  FileTrouble trouble_;
};

InputError damaged_game(const std::string& file, const std::string& how);

class Database;

/// One SQL statement. It must not outlive its database. Every failure throws InputError, naming the file.
class Statement {
 public:
  /// Starts it afresh with these values.
  Statement& with(const SqlRow& values);
  /// Moves to the next row, if there is one.
  bool step();
  /// Moves to the first row, which must exist.
  Statement& first_row();

  std::int64_t integer(int column) const;
  /// Of text or a blob.
  std::string text(int column) const;
  SqlRow row() const;

 private:
  friend class Database;
  Statement(const Database& database, sqlite3_stmt* handle);

  const Database* database_;
  std::unique_ptr<sqlite3_stmt, int (*)(sqlite3_stmt*)> handle_;
};

/// A connection to SQLite that runs no trigger and no view, whoever wrote the file.
class Database {
 public:
  /// Errors call it `name`.
  static Database in_memory(std::string name);
  /// The file must exist. If a program died while writing it, this takes the half-written command back.
  static Database open(const std::filesystem::path& file);
  /// Whether the file cannot be read as it lies, as when `open` would have to take such a command back.
  static bool awaits_recovery(const std::filesystem::path& file);

  void execute(const std::string& sql) const;
  Statement prepare(const std::string& sql) const;
  /// The first value of the first row.
  std::int64_t integer(const std::string& sql) const { return prepare(sql).first_row().integer(0); }
  /// Ends any transaction without its changes.
  void roll_back() const noexcept;
  /// The bytes of a file that holds the whole database as it now is.
  std::string image() const;
  Database copy_in_memory() const;

  const std::string& name() const { return name_; }
  void rename(std::string name) { name_ = std::move(name); }

 private:
  friend class Statement;
  Database(const std::string& address, std::string name, int flags);
  void check(int status) const;

  std::unique_ptr<sqlite3, int (*)(sqlite3*)> handle_;
  std::string name_;
};

}  // namespace kriegsspiel
