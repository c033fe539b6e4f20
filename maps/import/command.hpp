#pragma once

#include "maps/import/import.hpp"

namespace kriegsspiel {

/// What the command line asks for.
struct ImportCall {
  ImportWishes wishes;
  std::filesystem::path out;
  std::string name;
  /// Lines for the editor to read, in place of the bar and the summary.
  bool reports = false;
};

/// Writes the whole map or nothing, and says what it did. Throws InputError.
void carry_out(const ImportCall& call);

}  // namespace kriegsspiel
