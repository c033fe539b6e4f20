#pragma once

#include <wx/frame.h>

#include <filesystem>
#include <memory>
#include <string>
#include <vector>

#include "umpire/console/call.hpp"
#include "umpire/console/desk/shelf.hpp"
#include "umpire/console/room/room.hpp"
#include "umpire/console/widgets/actions.hpp"

namespace kriegsspiel::console {

class GamePage;
class StartPage;

/// The umpire's window. It shows the start page or one game, and owns the room.
class Console : public wxFrame {
 public:
  Console();
  ~Console() override;

  void show_start_page();
  /// Without `screens` it asks who sits where, if there are projectors. Throws InputError for a screen that
  /// cannot be had.
  void play(Opened opened, const std::vector<SeatAtScreen>& screens = {}, const RoomWishes& wishes = {});
  /// Tells the umpire, on whichever page is up, why something did not happen.
  void refuse(const std::string& reason);

 private:
  void first_shown(wxShowEvent& event);
  std::vector<Action> ways_in();
  ActionMenu file_menu();
  void open(const std::filesystem::path& file, const std::filesystem::path& script = {});
  void choose_and_open(const std::string& title, const std::string& filter);
  void save_copy();
  void export_sheet(const Picture& picture);
  void clear();
  void put_up(wxWindow* page, const std::string& title, std::vector<ActionMenu> menus);

  Menus menus_{this};
  std::unique_ptr<Room> room_;
  StartPage* start_ = nullptr;
  GamePage* game_ = nullptr;
};

}  // namespace kriegsspiel::console
