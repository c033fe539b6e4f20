#pragma once

#include <wx/panel.h>

#include <functional>
#include <map>
#include <string>
#include <vector>

#include "umpire/console/desk/desk.hpp"
#include "umpire/console/widgets/actions.hpp"
#include "umpire/console/widgets/look.hpp"

namespace kriegsspiel::console {

/// The clock, and buttons for the actions that drive the game.
class TopBar : public wxPanel {
 public:
  /// `pressed` follows each button's action.
  TopBar(wxWindow* parent, const std::vector<ActionMenu>& menus, const std::function<void()>& pressed);

  void refresh(const Desk& desk, bool curtain_is_down);

 private:
  struct Control {
    wxButton* button;
    Action action;
  };

  wxSizer* time_;
  wxStaticText* clock_;
  wxStaticText* turn_;
  wxStaticText* standing_;
  std::map<std::string, Control> controls_;
};

}  // namespace kriegsspiel::console
