#pragma once

#include <wx/panel.h>

#include <functional>
#include <memory>
#include <optional>
#include <set>

#include "umpire/console/debrief/page/debriefing.hpp"
#include "umpire/console/desk/desk.hpp"
#include "umpire/console/map/map_hand.hpp"
#include "umpire/console/room/duties/duties.hpp"
#include "umpire/console/room/room.hpp"
#include "umpire/console/widgets/actions.hpp"

namespace kriegsspiel::console {

struct Paragraph;
class DetailsPanel;
class LogPanel;
class RightColumn;
class RosterPanel;
class TopBar;
class WorksheetPanel;

/// The console while a game is open: the panels round the true map, kept in step with the desk.
class GamePage : public wxPanel {
 public:
  struct Frame {
    std::function<void(const std::string&)> hint;
    /// What is enabled or checked in the menus may have changed.
    std::function<void()> update_menus;
    /// The window's whole menu bar.
    std::function<std::vector<ActionMenu>()> menus;
    Debriefing::SetMenus set_menus;
  };

  GamePage(wxWindow* parent, Game game, Room& room, Frame frame);
  ~GamePage() override;

  Desk& desk() { return desk_; }
  Duties& duties() { return duties_; }
  const Style& style() const { return map_->style(); }
  /// All but the File menu. Its parts are in game_menus.cpp and command_menus.cpp.
  std::vector<ActionMenu> menus();
  /// The curtain or the seating has changed.
  void room_changed();
  void refresh_bars();
  void focus_map();

 private:
  ActionMenu edit_menu();
  std::vector<Action> own_actions();
  std::vector<ActionMenu> command_menus();
  ActionMenu view_menu();
  ActionMenu screens_menu();
  Action form_action(CommandSpec spec);
  Action line_action(Action action, const std::string& line);

  Duties::Page page_for_duties();
  void lay_out();
  void note(Change change);
  void refresh();
  void refresh_ruling();
  void set_style(const Style& style);

  void open_form(const CommandSpec& spec, Wording given = {});
  void open_finder();
  void open_slips();
  void guard_typing(wxKeyEvent& event);
  void open_briefings();
  void open_text(const std::string& name, const std::string& title, const std::vector<Paragraph>& paragraphs);
  void close_card();
  void ask_who_sees_whom();
  void ask_whom_seen_by(const UnitId& observer);
  void take_back(bool forward);
  void confirm();
  void overrule();
  /// Gives up the innermost thing that is going on.
  void escape();

  Room& room_;
  Frame frame_;
  Desk desk_;
  Debriefing debriefing_{*this, room_, frame_.set_menus};
  std::set<Change> changes_;
  MapView* map_ = nullptr;
  std::unique_ptr<MapHand> hand_;
  TopBar* top_ = nullptr;
  RosterPanel* roster_ = nullptr;
  DetailsPanel* details_ = nullptr;
  RightColumn* right_ = nullptr;
  LogPanel* log_ = nullptr;
  /// Null unless a rule has a worksheet.
  WorksheetPanel* worksheet_ = nullptr;
  wxTimer notice_timer_{this};
  Duties duties_{desk_, room_, page_for_duties()};
};

}  // namespace kriegsspiel::console
