#pragma once

#include <random>

#include "tests/sandbox/sandbox.hpp"

namespace kriegsspiel::testing {

/// The same on every machine, which the standard distributions are not.
class Chance {
 public:
  explicit Chance(int seed) : engine_(static_cast<unsigned>(seed)) {}
  int below(int limit) { return static_cast<int>(engine_() % static_cast<unsigned>(limit)); }
  std::string one_of(const std::vector<std::string>& choices) {
    return choices.at(static_cast<std::size_t>(below(static_cast<int>(choices.size()))));
  }

 private:
  std::mt19937 engine_;
};

/// How many seeds to try. KRIEGSSPIEL_SEEDS asks for a longer search.
int seeds(int usual);

/// Plays the lines, of which any may be refused. Passes if no refusal changes anything or is an internal
/// error, if a reopened copy undoes and redoes its way through every state, and if it then goes on as the
/// first game does.
::testing::AssertionResult can_be_retraced(Sandbox& game, const std::vector<std::string>& lines);

}  // namespace kriegsspiel::testing
