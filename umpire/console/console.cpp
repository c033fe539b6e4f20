#include "umpire/console/console.hpp"

#include <fmt/core.h>
#include <wx/dialog.h>
#include <wx/display.h>
#include <wx/sizer.h>
#include <wx/statusbr.h>

#include <algorithm>
#include <array>
#include <utility>

#include "displays/drawing/sheet.hpp"
#include "maps/text/files.hpp"
#include "maps/text/input_error.hpp"
#include "maps/text/language.hpp"
#include "maps/text/parcel.hpp"
#include "umpire/console/desk/routes_ahead.hpp"
#include "umpire/console/file_watch.hpp"
#include "umpire/console/game_page.hpp"
#include "umpire/console/language_choice.hpp"
#include "umpire/console/manual/help_menu.hpp"
#include "umpire/console/start/start_page.hpp"
#include "umpire/console/widgets/file_choice.hpp"
#include "umpire/editor/page/editor_page.hpp"
#include "umpire/game/script.hpp"

namespace kriegsspiel::console {
namespace {

enum StatusField { hint_field, file_field };

std::string game_filter() { return tr("Games") + "|*" + game_extension; }

}  // namespace

Console::Console()
    : wxFrame(nullptr, wxID_ANY, to_wx(tr("Umpire – Kriegsspiel")), wxDefaultPosition,
              wxDisplay().GetGeometry().GetSize() * 0.85) {
  SetName("console");
  SetMinSize(FromDIP(wxSize(950, 480)));

  place_on_umpires_screen(this);
  Bind(wxEVT_SHOW, &Console::first_shown, this);
  CreateStatusBar(2, wxSTB_ELLIPSIZE_MIDDLE | wxFULL_REPAINT_ON_RESIZE)->SetFont(font_of(Face::small));
  SetSizer(new wxBoxSizer(wxVERTICAL));
  // This event comes while GTK hands out sizes. A page that changes its own just then is never laid out
  // again.
  Bind(wxEVT_SIZE, [this](wxSizeEvent&) { CallAfter([this] { Layout(); }); });
  Bind(wxEVT_CLOSE_WINDOW, &Console::asked_to_close, this);
  room_ = std::make_unique<Room>(this, [this] {
    if (game_) game_->room_changed();
  });
}

// Until now GTK has the window one pixel wide. It would complain of a menu bar, and forget the size to
// restore.
void Console::first_shown(wxShowEvent& event) {
  event.Skip();
  Unbind(wxEVT_SHOW, &Console::first_shown, this);
  call_when_free(*this, [this] {
    Maximize();
    menus_.attach();
  });
}

void Console::asked_to_close(wxCloseEvent& event) {
  const bool forced = !event.CanVeto();
  // The end of the session cannot be refused, but a game that has lost its file can still be given another.
  if (forced && !editor_ && !is_in_interlude()) may_leave();
  if (!is_in_interlude()) return forced || may_leave() ? event.Skip() : event.Veto();
  // What opened a dialog is still running, and long work still has the game. Closing its dialog cancels it.
  for (wxWindow* window : wxTopLevelWindows) {
    if (auto* dialog = dynamic_cast<wxDialog*>(window); dialog && dialog->IsModal()) dialog->Close();
  }
  if (!forced) event.Veto();
  call_when_free(*this, [this, forced] { Close(forced); });
}

std::optional<bool> Console::curtain_is_down() const {
  return game_ ? std::optional(room_->curtain_is_down()) : std::nullopt;
}

Console::~Console() { clear(); }

void Console::close_game() {
  menus_.set({});
  file_watch_.reset();
  delete std::exchange(game_, nullptr);
  room_->show({});
  forget_rehearsal();
}

void Console::clear() {
  close_game();
  delete std::exchange(start_, nullptr);
  delete std::exchange(editor_, nullptr);
}

void Console::set_menus(std::vector<ActionMenu> menus) {
  menus.insert(menus.begin(), file_menu());
  add_help_menu(menus, *this, game_ ? "console" : editor_ ? "editor" : "contents");
  menus_.set(menus);
}

void Console::retitle() {
  std::string title = "Kriegsspiel";
  std::string saved = tr("Games are saved as you play, in {}", shown_path(games_folder()));
  if (editor_ && game_) {
    title = tr("{} (rehearsal)", editor_->name());
    saved = tr("A rehearsal is not kept");
  } else if (editor_) {
    title = tr("{} (editing)", editor_->name());
    saved = editor_->is_saved() ? tr("Always saved, in {}", shown_path(editor_->file())) : tr("Not saved");
  } else if (game_) {
    title = game_->desk().game().name();
    const std::optional<FileTrouble>& trouble = file_watch_->trouble();
    saved = trouble ? tr("Not saved: {}", trouble->cause)
                    : tr("Always saved, in {}", shown_path(*game_->desk().game().file()));
  }
  SetTitle(to_wx(tr("Umpire – {}", title)));
  const int wanted = GetStatusBar()->GetTextExtent(to_wx(saved)).x + FromDIP(24);
  const std::array widths{-1, std::min(wanted, wxDisplay(this).GetClientArea().width * 45 / 100)};
  SetStatusWidths(widths.size(), widths.data());
  SetStatusText("", hint_field);
  SetStatusText(to_wx(saved), file_field);
}

void Console::put_up(wxWindow* page, std::vector<ActionMenu> menus) {
  set_menus(std::move(menus));
  retitle();
  GetSizer()->Add(page, wxSizerFlags(1).Expand());
  Layout();
}

void Console::show_start_page() {
  clear();
  start_ = new StartPage(
      this, [this](const auto& file, const auto& script) { open(file, script); },
      [this](const auto& file) { open_in_editor(file); }, ways_in());
  put_up(start_, {language_menu(this)});
}

void Console::put_up_game(Opened opened, bool curtained, const RoomWishes& wishes) {
  room_->set_curtain(curtained);
  preparing_routes_ = prepare_routes(opened.game);
  game_ = new GamePage(this, std::move(opened.game), *room_,
                       {.hint = [this](const std::string& text) { SetStatusText(to_wx(text), hint_field); },
                        .update_menus = [this] { menus_.update(); },
                        .menus = [this] { return menus_.all(); },
                        .set_menus = [this](std::vector<ActionMenu> menus) { set_menus(std::move(menus)); }});
  file_watch_ = std::make_unique<FileWatch>(this, game_->desk(), [this] { retitle(); });
  put_up(game_, game_->menus());
  game_->focus_map();
  game_->duties().begin(wishes, opened.resumed);
}

void Console::play(Opened opened, const std::vector<SeatAtScreen>& screens, const RoomWishes& wishes) {
  clear();
  const bool curtained = opened.resumed && screens.empty();
  put_up_game(std::move(opened), curtained, wishes);
  for (const auto& [seat, screen] : screens) room_->seat_at(seat, screen);
  remember_game(*game_->desk().game().file());
  if (screens.empty()) {
    // The question goes over the console, which must be on its screen first.
    game_->CallAfter([this, curtained] {
      if (room_->has_projectors()) room_->ask_for_seating(curtained);
    });
  }
}

void Console::refuse(const std::string& reason) {
  if (game_) {
    game_->desk().tell({reason, true});
  } else if (editor_) {
    editor_->refuse(reason);
  }
  if (start_) start_->show_refusal(reason);
}

// The page whose button or menu asks for a change may be destroyed by it, so its event must end first. A
// double-click asks twice, and must not start two games.
void Console::afterwards(const std::function<void()>& change) {
  if (std::exchange(change_is_due_, true)) return;
  call_when_free(*this, [this, change] {
    try {
      change();
    } catch (const std::exception& error) {
      refuse(error.what());
    }
    change_is_due_ = false;
  });
}

void Console::close_page() {
  afterwards([this] {
    if (game_ && editor_) return end_rehearsal();
    if (may_leave()) show_start_page();
  });
}

void Console::open(const std::filesystem::path& file, const std::filesystem::path& script) {
  afterwards([this, file, script] {
    if (!may_leave()) return;
    std::optional<Opened> opened;
    const auto read = [&](Headway& headway) {
      opened = open_to_play(file, {}, {}, headway.reporter());
      if (script.empty()) return;
      run_script(opened->game, read_file(script), script.string(),
                 [&](const Done&) { headway.throw_if_cancelled(); });
    };
    if (run_long_work(this, tr("Opening the game"), read)) return play(std::move(*opened));
    if (!opened || opened->resumed) return;
    const std::filesystem::path unwanted = *opened->game.file();
    opened.reset();
    std::filesystem::remove(unwanted);
  });
}

void Console::save_copy() {
  Desk& desk = game_->desk();
  std::filesystem::path proposed = desk.game().file()->stem();
  proposed += std::string("-copy") + game_extension;
  for (const std::filesystem::path& file :
       choose_new_file(this, tr("Save a copy"), game_filter(), proposed, Replacing::refused)) {
    const auto copy = [&](const Game& game, const Headway& headway) {
      game.save_copy(file);
      if (!headway.cancelled()) return;
      std::filesystem::remove(file);
      headway.throw_if_cancelled();
    };
    if (desk.work(tr("Saving a copy"), copy)) desk.tell({tr("A copy is in {}", shown_path(file))});
  }
}

void Console::export_sheet(const Picture& picture) {
  std::string time = format_time(picture.timetable, picture.time());
  std::erase(time, ':');
  std::ranges::replace(time, ' ', '-');
  for (const std::filesystem::path& file :
       choose_new_file(this, tr("Export the sheet of {}", picture.title), "PNG|*.png|PDF|*.pdf|SVG|*.svg",
                       picture.seat.text + "-" + time)) {
    const auto write = [&, style = game_->style()](const Game&, Headway&) {
      write_sheet(picture, file, style);
    };
    if (game_->desk().work(tr("Drawing the map"), write))
      game_->desk().tell({tr("The sheet is in {}", shown_path(file))});
  }
}

std::vector<Action> Console::ways_in() {
  const std::string scenarios = std::string("*.xml;*") + parcel_extension;
  return {
      {"new", tr("New scenario…"), "Ctrl+N", tr("On a real place, a scanned map or blank ground"),
       [this] { new_scenario(); }},
      {"import", tr("Import real ground…"), "Ctrl+I",
       tr("A new scenario, on ground from OpenStreetMap and heights"),
       [this] { new_scenario(editor::GroundSource::imported); }},
      {"open", tr("Open…"), "Ctrl+O", tr("Continue a game, or start a scenario, from any file"),
       [this, filter = tr("Games and scenarios") + "|" + scenarios + ";*" + game_extension] {
         for (const auto& file : choose_files(this, tr("Open a game or a scenario"), filter)) open(file);
       }},
      {"edit", tr("Open in the editor…"), "Ctrl+Shift+O", tr("A scenario, one that you were sent, or a map"),
       [this, filter = tr("Scenarios and maps") + "|" + scenarios] {
         for (const auto& file : choose_files(this, tr("Edit a scenario or a map"), filter))
           open_in_editor(file);
       }}};
}

ActionMenu Console::file_menu() {
  ActionMenu menu{tr("File"), ways_in()};
  std::vector<Action>& actions = menu.actions;
  if (game_) {
    const Desk& desk = game_->desk();
    actions.emplace_back();
    actions.push_back({"", tr("Save a copy…"), "Ctrl+S", tr("The game itself is saved at every command"),
                       [this] { save_copy(); }});
    for (int number = 1; const Picture& picture : desk.game().pictures()) {
      actions.push_back({"", tr("Export the sheet of {}…", picture.title),
                         number <= 9 ? fmt::format("Alt+{}", number++) : "",
                         tr("Only what that seat has been shown"),
                         [this, &desk, seat = picture.seat] { export_sheet(desk.game().picture(seat)); }});
    }
    actions.push_back({"", tr("Export the truth…"), "Alt+0", tr("Not for the players"),
                       [this, &desk] { export_sheet(desk.truth()); }});
    actions.emplace_back();
    actions.push_back(
        {"", editor_ ? tr("Back to the editor") : tr("Close the game"), "Ctrl+W",
         editor_ ? tr("The rehearsal is not kept") : tr("Back to the start page. The game is saved"),
         [this] { close_page(); }});
  } else if (editor_) {
    actions.emplace_back();
    std::ranges::move(editor_->file_actions(), std::back_inserter(actions));
    actions.emplace_back();
    actions.push_back({"", tr("Close the editor"), "Ctrl+W",
                       tr("Back to the start page. The scenario is saved"), [this] { close_page(); }});
  }
  actions.push_back({"", tr("Quit"), "Ctrl+Q", "", [this] { Close(); }});
  return menu;
}

}  // namespace kriegsspiel::console
