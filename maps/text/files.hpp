#pragma once

#include <filesystem>
#include <map>
#include <string>
#include <string_view>

#include "maps/text/input_error.hpp"

namespace kriegsspiel {

/// Throws InputError with the cause.
std::string read_file(const std::filesystem::path& file);
/// Writes beside the file and renames, so that a failure leaves nothing half written. Throws InputError.
void write_file(const std::filesystem::path& file, std::string_view bytes);

/// A file and those that it names: a scenario, its map, the map's heights and images. They come from disk
/// and are kept as they are read, so that a game file can store them and later stand in for the disk.
class Files {
 public:
  /// Names are relative to the first file's folder, with forward slashes.
  using Contents = std::map<std::string, std::string>;

  static Files on_disk(const std::filesystem::path& first);
  static Files in_memory(std::string first, Contents contents);

  const std::string& first() const { return first_; }
  /// The name of the file that `from` calls `relative`. Backslashes count as slashes.
  static std::string beside(const std::string& from, std::string_view relative);
  /// How an error should call the file.
  std::string shown_name(const std::string& name) const;
  /// Throws InputError, at `named_at` if that has a file, when it cannot be read.
  const std::string& read(const std::string& name, const Where& named_at = {});
  /// All that has been read.
  const Contents& contents() const { return contents_; }

 private:
  std::string first_;
  bool from_disk_ = false;
  std::filesystem::path folder_;
  Contents contents_;
};

}  // namespace kriegsspiel
