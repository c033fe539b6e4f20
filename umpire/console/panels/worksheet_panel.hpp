#pragma once

#include <wx/panel.h>

#include <cstddef>
#include <functional>
#include <string>
#include <vector>

#include "umpire/console/desk/desk.hpp"
#include "umpire/console/map/map_hand.hpp"

class wxButton;
class wxStaticText;

namespace kriegsspiel {
struct CellChoice;
}

namespace kriegsspiel::console {

class WorksheetGrid;

/// A rule's worksheet. It shares a column with the orders of battle, and two tabs choose between them.
class WorksheetPanel : public wxPanel {
 public:
  /// Null if no rule of the game has a worksheet. Otherwise `forces` becomes its child. `clear` is called
  /// before it uses the map.
  static WorksheetPanel* beside(wxWindow* forces, Desk& desk, MapHand& hand, std::function<void()> clear);

  void refresh();

 private:
  WorksheetPanel(wxWindow* forces, Desk& desk, MapHand& hand, std::function<void()> clear);

  void show_sheet(bool shown);
  /// Asks for the choice's blanks one by one, and then runs its line.
  void take(CellChoice choice);

  Desk& desk_;
  MapHand& hand_;
  std::function<void()> clear_;
  wxWindow* forces_;
  int width_;
  wxPanel* sheet_ = nullptr;
  wxButton* sheet_tab_ = nullptr;
  wxButton* forces_tab_ = nullptr;
  wxStaticText* title_ = nullptr;
  wxStaticText* hint_ = nullptr;
  WorksheetGrid* grid_ = nullptr;
  std::vector<wxButton*> buttons_;
};

}  // namespace kriegsspiel::console
