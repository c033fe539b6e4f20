#pragma once

#include <filesystem>
#include <map>
#include <optional>

#include "umpire/record/disk.hpp"
#include "umpire/record/formats.hpp"

namespace kriegsspiel {

/// A game's tables. They are in memory, and all reading is done there, so that the game outlives its disk. A
/// file, if there is one, is given each transaction before that counts.
class Store {
 public:
  /// Empty, and with no file.
  explicit Store(Formats formats = game_formats());
  /// An older format is migrated in memory, and in the file with the first commit. Throws InputError.
  Store(const std::filesystem::path& file, bool read_only, Formats formats = game_formats());
  /// Of what has been committed, and with no file.
  std::unique_ptr<Store> copy_in_memory() const;

  /// To read from. It has the changes that are not yet committed.
  const Database& tables() const { return memory_; }

  void insert(const std::string& table, SqlRow row);
  void erase(const std::string& table, const std::string& condition, SqlRow values);
  /// The rows must still meet the condition afterwards, and it must use the last of the values.
  void update(const std::string& table, const std::string& assignments, const std::string& condition,
              SqlRow values);
  /// Throws FileFailure if the file cannot take the changes. `roll_back` must then follow.
  void commit();
  void roll_back() noexcept;
  /// Leaves no trace of erased rows, for the next copy.
  void compact() const { memory_.execute("VACUUM"); }

  /// Refuses to overwrite, and leaves nothing half written. Throws InputError.
  void save_copy(const std::filesystem::path& file) const;
  /// Saves a copy, and goes on in that.
  void move_to(const std::filesystem::path& file);
  /// What can be seen to stand in the way of a commit, or else why the last one failed. It reads the file
  /// only if somebody else has touched that.
  std::optional<FileTrouble> trouble();

 private:
  struct Write {
    std::string sql;
    SqlRow values;
  };
  struct Stamp {
    std::uintmax_t size = 0;
    std::filesystem::file_time_type time;
    bool operator==(const Stamp&) const = default;
  };

  Store(Database memory, Formats formats);
  void write(Write change);
  void write_to_file();
  std::optional<FileTrouble> visible_trouble();
  std::optional<Stamp> stamp_now() const;
  std::optional<FileTrouble> compare_with_file(Stamp stamp);
  FileTrouble changed_elsewhere() const;

  Formats formats_;
  Database memory_;
  std::map<std::string, Statement> prepared_;
  std::vector<Write> uncommitted_;
  /// What those add to the seal.
  std::int64_t gain_ = 0;

  std::optional<std::filesystem::path> file_;
  bool read_only_ = false;
  FileClaim claim_;
  /// Whether this program has ever been the one that plays the file.
  bool has_had_claim_ = false;
  std::int64_t seal_in_file_ = 0;
  /// How the file last looked when it held this game, and when it held another.
  std::optional<Stamp> ours_;
  std::optional<Stamp> not_ours_;
  std::optional<FileTrouble> failed_write_;
};

}  // namespace kriegsspiel
