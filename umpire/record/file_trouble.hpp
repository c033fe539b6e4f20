#pragma once

#include <string>

namespace kriegsspiel {

/// Why a game cannot be saved in its file.
struct FileTrouble {
  /// "the disk is full".
  std::string cause;
  /// The file no longer holds the game, which would end with the program.
  bool only_in_memory = false;
};

}  // namespace kriegsspiel
