#include "maps/text/temporary_folder.hpp"

#include <fmt/core.h>

#include <random>

namespace kriegsspiel {

namespace fs = std::filesystem;

TemporaryFolder::TemporaryFolder(std::string_view purpose) {
  do {
    path_ = fs::temp_directory_path() / fmt::format("kriegsspiel-{}-{:08x}", purpose, std::random_device()());
  } while (!fs::create_directory(path_));
  // Some disks know no owners.
  std::error_code ignored;
  fs::permissions(path_, fs::perms::owner_all, ignored);
}

TemporaryFolder::~TemporaryFolder() {
  std::error_code ignored;
  fs::remove_all(path_, ignored);
}

}  // namespace kriegsspiel
