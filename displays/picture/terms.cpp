#include "displays/picture/terms.hpp"

#include <algorithm>
#include <array>

#include "maps/text/language.hpp"

namespace kriegsspiel {

std::string term_for(std::string_view id) {
  static constexpr auto built_in = std::to_array<std::string_view>({
      // Kinds.
      for_tr("commander"),
      for_tr("infantry"),
      for_tr("skirmishers"),
      for_tr("light cavalry"),
      for_tr("heavy cavalry"),
      for_tr("foot artillery"),
      for_tr("horse artillery"),
      for_tr("patrol"),
      for_tr("picket"),
      for_tr("train"),
      for_tr("minefield"),
      for_tr("tank"),
      for_tr("half track"),
      for_tr("armoured car"),
      for_tr("anti tank gun"),
      for_tr("archers"),
      for_tr("knights"),
      for_tr("ship"),
      for_tr("submarine"),
      for_tr("unknown"),
      // Pieces, and the signs on tiles.
      for_tr("counter"),
      for_tr("marker"),
      for_tr("box"),
      for_tr("reserve"),
      for_tr("decoy"),
      for_tr("dummy"),
      for_tr("airborne"),
      for_tr("motorised"),
      for_tr("armour"),
      for_tr("scouts"),
      for_tr("artillery"),
      for_tr("headquarters"),
      // States and sizes.
      for_tr("ready"),
      for_tr("repulsed"),
      for_tr("defeated"),
      for_tr("routed"),
      for_tr("destroyed"),
      for_tr("strong"),
      for_tr("full"),
      for_tr("reduced"),
      for_tr("remnant"),
      // Weather.
      for_tr("clear"),
      for_tr("rain"),
      for_tr("mist"),
      for_tr("night"),
      // Colours.
      for_tr("blue"),
      for_tr("red"),
      for_tr("green"),
      for_tr("ochre"),
      for_tr("violet"),
      for_tr("grey"),
  });
  std::string words(id);
  std::ranges::replace(words, '-', ' ');
  return std::ranges::count(built_in, words) > 0 ? tr(words) : words;
}

std::string term_for(UnitState state) { return term_for(state_names().at(static_cast<std::size_t>(state))); }

}  // namespace kriegsspiel
