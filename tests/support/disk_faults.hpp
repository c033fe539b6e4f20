#pragma once

#include <cstdlib>
#include <filesystem>
#include <string>
#include <vector>

#include "tests/support/workspace.hpp"

namespace kriegsspiel::testing {

/// The environment of a program whose writes, syncs, renames and deletions in `folder` are counted from 0. At
/// number `at` the fault strikes: "kill" is SIGKILL, halfway through if it is a write; "full" fails this and
/// all later writes; "broken" fails this and all later calls; "none" does nothing. `trace` gets a line a
/// call.
inline std::vector<std::string> disk_fault(const std::filesystem::path& folder, const std::string& fault,
                                           std::size_t at, const std::filesystem::path& trace = {}) {
  const char* sanitizer = std::getenv("ASAN_OPTIONS");
  return {"LD_PRELOAD=" + (build_folder() / "test-bin/libdisk_faults.so").string(),
          "ASAN_OPTIONS=verify_asan_link_order=0:" + std::string(sanitizer != nullptr ? sanitizer : ""),
          "DISK_FAULT_FOLDER=" + std::filesystem::weakly_canonical(folder).string(),
          "DISK_FAULT=" + fault,
          "DISK_FAULT_AT=" + std::to_string(at),
          "DISK_FAULT_TRACE=" + trace.string()};
}

/// How many faults a test is to try: `usual`, unless KRIEGSSPIEL_FAULTS says.
inline std::size_t faults_to_try(std::size_t usual) {
  const char* given = std::getenv("KRIEGSSPIEL_FAULTS");
  return given != nullptr ? std::stoul(given) : usual;
}

}  // namespace kriegsspiel::testing
