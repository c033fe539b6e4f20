#pragma once

#include <filesystem>
#include <mutex>
#include <string_view>

#include "umpire/record/file_trouble.hpp"

// What a game needs of the operating system beyond SQLite. Each call has a portable fallback.

namespace kriegsspiel {

/// For a value of `errno`.
FileTrouble disk_trouble(int error);

/// Closing a file drops every POSIX lock that the process has on it, SQLite's too. So whoever opens or closes
/// a game file holds this meanwhile.
std::unique_lock<std::recursive_mutex> sole_use_of_game_files();

/// The file appears whole or not at all, never in place of another, and is on the disk when this returns.
/// Throws InputError.
void write_new_file(const std::filesystem::path& file, std::string_view bytes);

/// A journal has to be made beside a game, so its folder counts too.
bool is_read_only(const std::filesystem::path& file);

/// Marks a file as being played, for other copies of the program to see. It hinders no reader, and ends with
/// the process, however that ends.
class FileClaim {
 public:
  FileClaim() = default;
  ~FileClaim() { drop(); }
  FileClaim(const FileClaim&) = delete;
  FileClaim& operator=(const FileClaim&) = delete;

  /// Of the file that now has this name. False only if somebody else has it: where the disk knows no such
  /// marks, everybody succeeds.
  bool take(const std::filesystem::path& file);
  void drop();

 private:
  int descriptor_ = -1;
};

}  // namespace kriegsspiel
