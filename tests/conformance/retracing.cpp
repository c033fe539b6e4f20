#include "tests/conformance/retracing.hpp"

namespace kriegsspiel::testing {

int seeds(int usual) {
  const char* asked = std::getenv("KRIEGSSPIEL_SEEDS");
  return asked != nullptr ? std::atoi(asked) : usual;
}

::testing::AssertionResult can_be_retraced(Sandbox& game, const std::vector<std::string>& lines) {
  std::vector<std::string> states{game.everything()};
  std::string played;
  for (const std::string& line : lines) {
    const std::string refusal = game.refusal(line);
    // These only inform: they must change nothing, and take no step of undo.
    const bool informs = line == "events" || line.starts_with("measure ");
    if (refusal == "not refused" && !informs) {
      states.push_back(game.everything());
      played += line + "\n";
    }
    if (holds(refusal, "not carried out") || game.everything() != states.back()) {
      return ::testing::AssertionFailure() << played << line << ": " << refusal;
    }
  }
  const Scratch folder;
  game.game().save_copy(folder / "game");
  Sandbox reopened(Game::open(folder / "game"));
  for (std::size_t step = 0; step < 2 * states.size() - 1; ++step) {
    const bool back = step < states.size();
    if (step > 0) reopened.play(back ? "undo" : "redo");
    if (reopened.everything() != states[back ? states.size() - 1 - step : step + 1 - states.size()]) {
      return ::testing::AssertionFailure() << played << "differs after " << step << " steps of undo and redo";
    }
  }
  if (reopened.refusal("advance 8") != game.refusal("advance 8") ||
      reopened.everything() != game.everything()) {
    return ::testing::AssertionFailure() << played << "goes on differently after reopening";
  }
  return ::testing::AssertionSuccess();
}

}  // namespace kriegsspiel::testing
