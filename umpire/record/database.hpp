#pragma once

#include <cstdint>
#include <filesystem>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

struct sqlite3;
struct sqlite3_stmt;

namespace kriegsspiel {

/// Bytes that are not text.
struct Blob {
  std::string_view bytes;
};

class Database;

/// One SQL statement. Every failure throws InputError, naming the file.
class Statement {
 public:
  /// Starts it afresh with these values.
  template <class... Values>
  Statement& with(const Values&... values) {
    reset();
    int index = 0;
    (bind(++index, values), ...);
    return *this;
  }
  /// Moves to the next row, if there is one.
  bool step();
  /// Moves to the first row, which must exist.
  Statement& first_row();

  std::int64_t integer(int column) const;
  std::optional<std::string> maybe_text(int column) const;
  std::string text(int column) const { return maybe_text(column).value_or(""); }

 private:
  friend class Database;
  Statement(const Database& database, sqlite3_stmt* handle);
  void reset();
  void bind(int index, std::int64_t value);
  void bind(int index, const std::string& text);
  void bind(int index, const std::optional<std::string>& text);
  void bind(int index, Blob blob);
  void bind(int index, std::optional<Blob> blob);

  const Database* database_;
  std::unique_ptr<sqlite3_stmt, int (*)(sqlite3_stmt*)> handle_;
};

class Database {
 public:
  static Database in_memory();
  /// The file must exist.
  static Database open(const std::filesystem::path& file);

  void execute(const char* sql) const;
  Statement prepare(const char* sql) const;
  /// The bytes of a file that holds the whole database as it now is.
  std::string image() const;
  Database copy_in_memory() const;
  const std::string& name() const { return name_; }

 private:
  friend class Statement;
  Database(const std::string& address, std::string name, int flags);
  void check(int status) const;

  std::unique_ptr<sqlite3, int (*)(sqlite3*)> handle_;
  std::string name_;
};

/// Rolls back unless it is committed.
class Transaction {
 public:
  explicit Transaction(const Database& database);
  ~Transaction();
  Transaction(const Transaction&) = delete;
  Transaction& operator=(const Transaction&) = delete;

  void commit();

 private:
  const Database* open_;
};

}  // namespace kriegsspiel
