#pragma once

#include <fmt/core.h>
#include <gmock/gmock.h>

#include "tests/sandbox/sandbox.hpp"
#include "tests/support/capped.hpp"

namespace kriegsspiel::testing {

/// The pattern so many times, with {0} counting from 0 and {1} from 1.
inline std::string repeated(int times, std::string_view pattern) {
  std::string text;
  for (int i = 0; i < times; ++i) text += fmt::format(fmt::runtime(pattern), i, i + 1);
  return text;
}

/// Status 1, which a program that is ended at its cap does not give, and these words.
MATCHER_P(IsRefusedWith, words, "") {
  *result_listener << "status " << arg.status << ": " << arg.err.substr(0, 500);
  return arg.status == 1 && arg.err.find(words) != std::string::npos;
}

class Input : public ::testing::Test {
 protected:
  static Finished cli(const std::vector<std::string>& arguments, std::string_view input = "") {
    return run_capped("kriegsspiel-cli", arguments, input);
  }

  Finished check(const Layout& layout) { return cli({"check", write_scenario(scratch, layout)}); }

  Finished play(const Layout& layout, std::string_view script) {
    return cli({"play", write_scenario(scratch, layout), "--seed", "1"}, script);
  }

  static std::string sample_scan() { return contents(source_folder() / "tests/maps/images/plain.png"); }

  Scratch scratch;
};

}  // namespace kriegsspiel::testing
