#pragma once

#include <wx/panel.h>
#include <wx/timer.h>

#include <functional>
#include <string>
#include <vector>

#include "umpire/console/debrief/lesson/gate.hpp"
#include "umpire/console/widgets/actions.hpp"

class wxButton;
class wxStaticText;

namespace kriegsspiel {
class Room;
}

namespace kriegsspiel::console {

class Desk;
class SlideView;
class TopicColumn;

/// The console during a debrief, or a seat's own story.
class DebriefPage : public wxPanel {
 public:
  /// `leave` asks for the game's page, and must not destroy this one before it has returned.
  DebriefPage(wxWindow* parent, Debrief debrief, Desk& desk, Room& room, const Style& style,
              std::function<void()> leave);
  ~DebriefPage() override;

  /// All but the File menu. Defined in debrief_menus.cpp, as are the parts below.
  std::vector<ActionMenu> menus();
  /// Has the players' screens follow, as far as the gate allows.
  void project(bool on);
  void take_keyboard();
  bool is_own_story() const { return presenter_.story().own.has_value(); }

 private:
  ActionMenu debrief_menu();
  ActionMenu go_menu();
  ActionMenu view_menu();
  ActionMenu screens_menu();
  Action steering(const std::string& title, const std::string& keys, const std::string& help,
                  std::function<void()> steer);

  wxWindow* make_bar();
  void refresh();
  void refresh_bar();
  /// The umpire has taken over, so the clock stops running.
  void steered();
  void press_key(wxKeyEvent& event);
  void play_or_pause();
  void play_a_turn();
  void fill_screen(bool on);
  bool game_has_ended() const;
  bool may_project() const { return is_own_story() || game_has_ended(); }
  void end_and_project();

  Presenter presenter_;
  Gate gate_;
  Desk& desk_;
  Room& room_;
  Style style_;
  std::function<void()> leave_;
  bool projecting_ = false;
  bool playing_ = false;
  wxTimer player_{this};

  wxWindow* bar_ = nullptr;
  std::vector<wxButton*> tabs_;
  wxStaticText* standing_ = nullptr;
  wxButton* project_ = nullptr;
  wxButton* curtain_ = nullptr;
  /// What the bar was last made to say.
  std::string bar_says_;
  TopicColumn* column_ = nullptr;
  SlideView* view_ = nullptr;
};

/// As the tabs and the menu name them, in English.
const std::vector<std::string>& chapter_names();

/// With the truth, or that seat's own story. Nothing if it is cancelled.
std::optional<Debrief> gather_debrief(Desk& desk, const std::optional<SeatId>& own);
/// Asks where, and writes a page or a PDF. The desk is told the result.
void take_home(wxWindow* parent, Desk& desk, const Debrief& debrief, bool as_pdf);

}  // namespace kriegsspiel::console
