#pragma once

#include <stdexcept>
#include <string>
#include <utility>

namespace kriegsspiel {

/// A place in something that a person wrote. Line 0 means the whole file.
struct Where {
  std::string file;
  int line = 0;
};

/// Input that is refused. `what()` reads `file:line: what is wrong, and what would be right`.
class InputError : public std::runtime_error {
 public:
  InputError(const Where& where, const std::string& cause)
      : std::runtime_error(where.file + (where.line > 0 ? ":" + std::to_string(where.line) : "") + ": " +
                           cause) {}
};

}  // namespace kriegsspiel
