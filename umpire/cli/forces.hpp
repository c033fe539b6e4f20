#pragma once

#include <filesystem>
#include <string>

namespace kriegsspiel::cli {

struct ReadForces {
  std::filesystem::path sheet;
  /// "men", "points", or empty to have it guessed.
  std::string counting;
  bool whole = false;
};

/// Prints a spreadsheet's order of battle as a scenario's sides, and on standard error what was guessed.
/// Throws InputError at the first row that is refused.
void read_forces(const ReadForces& call);

}  // namespace kriegsspiel::cli
