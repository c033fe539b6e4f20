#pragma once

#include <filesystem>
#include <iosfwd>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <system_error>

#include "maps/text/input_error.hpp"

namespace kriegsspiel {

/// Throws InputError with the cause, also for a file beyond the limits.
std::string read_file(const std::filesystem::path& file);
/// What comes next from a pipe, up to and with the byte `last`, or else to the end. It waits for no more than
/// that. Throws InputError beyond the limit.
std::string read_stream(std::istream& in, const Where& where, std::optional<char> last = {});
/// Nothing unless it is a plain file that can be read: looking into a pipe would use up its first bytes.
std::optional<std::string> start_of_file(const std::filesystem::path& file, std::size_t most);
/// Writes beside the file and renames, so that a failure leaves nothing half written. Throws InputError.
void write_file(const std::filesystem::path& file, std::string_view bytes);

/// What the system reports, as the end of a sentence.
std::string cause_of(std::error_code error);

/// One of `Files` is not there.
class MissingFile : public InputError {
 public:
  using InputError::InputError;
};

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
  /// Nothing if the files are in memory.
  std::optional<std::filesystem::path> path_of(const std::string& name) const;
  /// Throws InputError, at `named_at` if that has a file, when it cannot be read. One that another names is
  /// read through maps/xml/named_files.hpp.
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
