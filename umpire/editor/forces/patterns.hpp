#pragma once

#include "umpire/editor/draft/node.hpp"
#include "umpire/editor/forces/sheet/troops.hpp"

namespace kriegsspiel {
struct Kind;
}

namespace kriegsspiel::editor {

/// Something on the palette: one block of a kind, or a ready-made formation.
struct TroopPattern {
  std::string key;
  Troops troops;
};

/// Every kind in force, and then the formations.
std::vector<TroopPattern> troop_patterns(const std::vector<Kind>& kinds);
/// With the first ordinal that the side has not used for such troops: "3rd Brigade".
Troops numbered_for(const Node& side, Troops troops);

}  // namespace kriegsspiel::editor
