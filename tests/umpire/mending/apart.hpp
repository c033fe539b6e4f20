#pragma once

#include <algorithm>

#include "tests/sandbox/sandbox.hpp"
#include "tests/sandbox/shorthand.hpp"
#include "umpire/game/survey.hpp"
#include "umpire/referee/situation.hpp"

namespace kriegsspiel::testing::mended {

namespace fs = std::filesystem;

/// Nobody is in sight of the enemy. Infantry marches 200 paces a turn.
inline Layout apart(const std::string& rules = "") {
  return {.rules = rules,
          .blue = unit("b", "infantry", 3000, 1000) +
                  formation("bde", unit("b1", "infantry", 3000, 5000) + unit("b2", "infantry", 2875, 5000)),
          .red = unit("r", "infantry", 12'000, 1000),
          .blue_commander = {1000, 1000}};
}

inline std::vector<std::string> corrections(Sandbox& game) {
  std::vector<std::string> texts;
  for (const Bookmark& mark : game.game().situation().world().all<Bookmark>()) {
    if (mark.kind == BookmarkKind::correction) texts.push_back(mark.text);
  }
  return texts;
}

inline Sandbox reopened(Sandbox& game, const fs::path& file) {
  game.game().save_copy(file);
  Game opened = Game::open(file);
  opened.verify();
  return Sandbox(std::move(opened));
}

}  // namespace kriegsspiel::testing::mended
