#pragma once

#include "tests/support/workspace.hpp"

namespace kriegsspiel::testing {

/// Runs kriegsspiel-cli to its end.
inline Finished cli(std::vector<std::string> words, std::string_view input = "") {
  words.insert(words.begin(), program("kriegsspiel-cli").string());
  return run_program(words, input);
}

}  // namespace kriegsspiel::testing
