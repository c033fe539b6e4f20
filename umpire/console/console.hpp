#pragma once

#include <wx/frame.h>

#include <filesystem>
#include <future>
#include <memory>
#include <string>
#include <vector>

#include "maps/text/temporary_folder.hpp"
#include "umpire/console/call.hpp"
#include "umpire/console/desk/shelf.hpp"
#include "umpire/console/room/room.hpp"
#include "umpire/console/widgets/actions.hpp"
#include "umpire/console/widgets/interlude.hpp"
#include "umpire/console/widgets/long_work.hpp"
#include "umpire/editor/draft/bookshelf.hpp"
#include "umpire/editor/page/new_scenario.hpp"

namespace kriegsspiel::editor {
class EditorPage;
}

namespace kriegsspiel::console {

class FileWatch;
class GamePage;
class StartPage;

/// The umpire's window. It shows the start page, one game or the editor, and owns the room.
class Console : public wxFrame, public HasCurtain {
 public:
  Console();
  ~Console() override;

  void show_start_page();
  /// Without `screens` it asks who sits where, if there are projectors. Throws InputError for a screen that
  /// cannot be had.
  void play(Opened opened, const std::vector<SeatAtScreen>& screens = {}, const RoomWishes& wishes = {});
  void edit(editor::OpenedDraft draft, editor::StageName first = editor::StageName::ground);
  /// Tells the umpire, on whichever page is up, why something did not happen.
  void refuse(const std::string& reason);

  std::optional<bool> curtain_is_down() const override;
  void set_curtain(bool down) override { room_->set_curtain(down); }

 private:
  void asked_to_close(wxCloseEvent& event);
  void first_shown(wxShowEvent& event);
  std::vector<Action> ways_in();
  ActionMenu file_menu();
  void open(const std::filesystem::path& file, const std::filesystem::path& script = {});
  void save_copy();
  void export_sheet(const Picture& picture);
  /// Runs `change` once the event that asks for it has ended. What it throws is refused.
  void afterwards(const std::function<void()>& change);
  /// Back to the editor from a rehearsal, and otherwise to the start page.
  void close_page();
  void close_game();
  void clear();
  void put_up(wxWindow* page, std::vector<ActionMenu> menus);
  void put_up_game(Opened opened, bool curtained, const RoomWishes& wishes);
  void set_menus(std::vector<ActionMenu> menus);
  void retitle();

  // These are in console_editing.cpp.
  void open_in_editor(const std::filesystem::path& file);
  void new_scenario(std::optional<editor::GroundSource> source = {});
  bool may_leave();
  void rehearse();
  void end_rehearsal();
  void forget_rehearsal();

  DialogInterludes interludes_;
  Menus menus_{this};
  std::unique_ptr<Room> room_;
  StartPage* start_ = nullptr;
  GamePage* game_ = nullptr;
  std::unique_ptr<FileWatch> file_watch_;
  std::future<void> preparing_routes_;
  /// It waits, hidden, while its scenario is rehearsed.
  editor::EditorPage* editor_ = nullptr;
  wxWindow* rehearsal_bar_ = nullptr;
  std::optional<TemporaryFolder> rehearsal_folder_;
  bool change_is_due_ = false;
};

}  // namespace kriegsspiel::console
