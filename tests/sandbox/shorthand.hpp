#pragma once

#include "tests/sandbox/sandbox.hpp"
#include "umpire/game/survey.hpp"

namespace kriegsspiel::testing {

/// A new game of a scenario in the library.
inline Sandbox bundled_game(const std::string& name, std::uint64_t seed = 1) {
  return Sandbox(
      Game::start(source_folder() / "scenarios/library" / name / "scenario.xml", seed, std::nullopt));
}

/// A unit that starts off the map.
inline std::string pooled(const std::string& id, const std::string& kind,
                          const std::string& attributes = "") {
  return "<unit id=\"" + id + "\" kind=\"" + kind + R"(" off-map="true" )" + attributes + "/>";
}

/// The lines that the buttons of the attention list give.
inline std::vector<std::string> buttons(Sandbox& game) {
  std::vector<std::string> lines;
  for (const Matter& matter : attention(game.game())) {
    if (!matter.line.empty()) lines.push_back(matter.line);
  }
  return lines;
}

inline bool is_shaded(const Shading& shading, Point point) {
  const Mask& mask = shading.mask;
  return mask.at(static_cast<int>(point.x / mask.width.value * mask.columns),
                 static_cast<int>((1 - point.y / mask.height.value) * mask.rows)) != 0;
}

}  // namespace kriegsspiel::testing
