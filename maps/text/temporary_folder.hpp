#pragma once

#include <filesystem>
#include <string_view>

namespace kriegsspiel {

/// A new folder that only this user can enter, since it may hold a game's secrets. It goes with all in it.
class TemporaryFolder {
 public:
  /// The purpose is part of its name. Throws std::filesystem::filesystem_error.
  explicit TemporaryFolder(std::string_view purpose);
  ~TemporaryFolder();
  TemporaryFolder(const TemporaryFolder&) = delete;
  TemporaryFolder& operator=(const TemporaryFolder&) = delete;

  const std::filesystem::path& path() const { return path_; }

 private:
  std::filesystem::path path_;
};

}  // namespace kriegsspiel
