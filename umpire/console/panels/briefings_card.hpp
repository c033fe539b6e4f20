#pragma once

#include <functional>

#include "umpire/console/panels/card.hpp"
#include "umpire/game/game.hpp"

namespace kriegsspiel::console {

/// What each seat has been told of its task.
class BriefingsCard : public Card {
 public:
  BriefingsCard(wxWindow* parent, const Game& game, std::function<void()> close);
};

}  // namespace kriegsspiel::console
