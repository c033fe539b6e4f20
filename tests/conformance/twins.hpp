#pragma once

#include "tests/sandbox/sandbox.hpp"

namespace kriegsspiel::testing {

/// One of two games that are played side by side.
struct Twin {
  Layout layout;
  /// Run first, without comparing.
  std::string secret;
};

/// Plays `script` in both, and passes if Blue has the same XML and pixels after every line, and the same
/// exports at the end. Then plays `telling` in both as the control, after which XML, pixels and every export
/// must differ.
::testing::AssertionResult secret_is_kept(const Twin& one, const Twin& other, const std::string& script,
                                          const std::string& telling);

}  // namespace kriegsspiel::testing
