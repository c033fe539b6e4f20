#pragma once

#include <wx/event.h>

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "maps/measure/id.hpp"
#include "umpire/console/widgets/actions.hpp"

namespace kriegsspiel {
class Room;
}

namespace kriegsspiel::console {

class DebriefPage;
class GamePage;

/// Puts the debrief's page in the place of the game's, and takes it away. A game that has ended opens in it.
class Debriefing : private wxEvtHandler {
 public:
  using SetMenus = std::function<void(std::vector<ActionMenu>)>;

  /// The game's page must have its desk by now.
  Debriefing(GamePage& game_page, Room& room, SetMenus set_menus);
  ~Debriefing() override;

  /// For the game's page.
  ActionMenu menu();
  /// In place of `end-game`. It only opens the debrief, where a button ends the game.
  Action ending(std::string title);
  /// The end of the game opens the debrief, on the laptop alone. Any other change closes it.
  void game_changed();

 private:
  bool game_has_ended() const;
  /// Both wait until the event that asks for them is over, since they replace the menus.
  void open(std::optional<SeatId> own, bool projected);
  void leave();
  void show_page(const std::optional<SeatId>& own, bool projected);

  GamePage& game_page_;
  Room& room_;
  SetMenus set_menus_;
  DebriefPage* page_ = nullptr;
  bool ended_;
};

}  // namespace kriegsspiel::console
