#include "umpire/console/console.hpp"

#include <fmt/core.h>
#include <wx/display.h>
#include <wx/sizer.h>
#include <wx/statusbr.h>
#include <wx/utils.h>

#include <algorithm>
#include <array>
#include <utility>

#include "displays/drawing/sheet.hpp"
#include "maps/text/files.hpp"
#include "maps/text/input_error.hpp"
#include "umpire/console/game_page.hpp"
#include "umpire/console/start/import_dialog.hpp"
#include "umpire/console/start/start_page.hpp"
#include "umpire/console/widgets/file_choice.hpp"
#include "umpire/game/script.hpp"

namespace kriegsspiel::console {
namespace {

enum StatusField { hint_field, file_field };

std::string game_filter() { return std::string("Games|*") + game_extension; }

}  // namespace

Console::Console()
    : wxFrame(nullptr, wxID_ANY, to_wx("Umpire – Kriegsspiel"), wxDefaultPosition,
              wxDisplay(0U).GetGeometry().GetSize() * 0.85) {
  SetName("console");
  SetMinSize(FromDIP(wxSize(950, 480)));

  place_on_umpires_screen(this);
  Bind(wxEVT_SHOW, &Console::first_shown, this);
  CreateStatusBar(2, wxSTB_ELLIPSIZE_MIDDLE | wxFULL_REPAINT_ON_RESIZE)->SetFont(font_of(Face::small));
  SetSizer(new wxBoxSizer(wxVERTICAL));
  // This event comes while GTK hands out sizes. A page that changes its own just then is never laid out
  // again.
  Bind(wxEVT_SIZE, [this](wxSizeEvent&) { CallAfter([this] { Layout(); }); });
  room_ = std::make_unique<Room>(this, [this] {
    if (game_) game_->room_changed();
  });
}

// Until now GTK has the window one pixel wide. It would complain of a menu bar, and forget the size to
// restore.
void Console::first_shown(wxShowEvent& event) {
  event.Skip();
  Unbind(wxEVT_SHOW, &Console::first_shown, this);
  CallAfter([this] {
    Maximize();
    menus_.attach();
  });
}

Console::~Console() { clear(); }

void Console::clear() {
  menus_.set({});
  delete std::exchange(start_, nullptr);
  delete std::exchange(game_, nullptr);
  room_->show({});
}

void Console::put_up(wxWindow* page, const std::string& title, std::vector<ActionMenu> menus) {
  SetTitle(to_wx("Umpire – " + title));
  menus.insert(menus.begin(), file_menu());
  menus_.set(menus);
  const std::string saved = game_ ? "Always saved, in " + shown_path(*game_->desk().game().file())
                                  : "Games are saved as you play, in " + shown_path(games_folder());
  const int wanted = GetStatusBar()->GetTextExtent(to_wx(saved)).x + FromDIP(24);
  const std::array widths{-1, std::min(wanted, wxDisplay(this).GetClientArea().width * 45 / 100)};
  SetStatusWidths(widths.size(), widths.data());
  SetStatusText("", hint_field);
  SetStatusText(to_wx(saved), file_field);
  GetSizer()->Add(page, wxSizerFlags(1).Expand());
  Layout();
}

void Console::show_start_page() {
  clear();
  start_ =
      new StartPage(this, [this](const auto& file, const auto& script) { open(file, script); }, ways_in());
  put_up(start_, "Kriegsspiel", {});
}

void Console::play(Opened opened, const std::vector<SeatAtScreen>& screens, const RoomWishes& wishes) {
  clear();
  const bool curtained = opened.resumed && screens.empty();
  room_->set_curtain(curtained);
  game_ = new GamePage(this, std::move(opened.game), *room_,
                       {.hint = [this](const std::string& text) { SetStatusText(to_wx(text), hint_field); },
                        .update_menus = [this] { menus_.update(); },
                        .menus = [this] { return menus_.all(); },
                        .set_menus =
                            [this](std::vector<ActionMenu> menus) {
                              menus.insert(menus.begin(), file_menu());
                              menus_.set(menus);
                            }});
  const Game& game = game_->desk().game();
  put_up(game_, game.name(), game_->menus());
  game_->focus_map();
  game_->duties().begin(wishes, opened.resumed);
  for (const auto& [seat, screen] : screens) room_->seat_at(seat, screen);
  remember_game(*game.file());
  if (screens.empty()) {
    // The question goes over the console, which must be on its screen first.
    game_->CallAfter([this, curtained] {
      if (room_->has_projectors()) room_->ask_for_seating(curtained);
    });
  }
}

void Console::refuse(const std::string& reason) {
  if (game_) game_->desk().tell({reason, true});
  if (start_) start_->show_refusal(reason);
}

// The page whose button or menu asks for this is about to be destroyed, so its event must end first. A
// double-click asks twice, and must not start two games.
void Console::open(const std::filesystem::path& file, const std::filesystem::path& script) {
  wxWindow* asking = game_ ? static_cast<wxWindow*>(game_) : start_;
  if (!asking->Disable()) return;
  CallAfter([this, asking, file, script] {
    asking->Enable();
    try {
      const wxBusyCursor busy;
      Opened opened = open_to_play(file);
      if (!script.empty()) run_script(opened.game, read_file(script), script.string(), [](const Done&) {});
      play(std::move(opened));
    } catch (const InputError& error) {
      refuse(error.what());
    }
  });
}

void Console::choose_and_open(const std::string& title, const std::string& filter) {
  for (const std::filesystem::path& file : choose_files(this, title, filter)) open(file);
}

void Console::save_copy() {
  const Game& game = game_->desk().game();
  std::filesystem::path proposed = game.file()->stem();
  proposed += std::string("-copy") + game_extension;
  for (const std::filesystem::path& file :
       choose_new_file(this, "Save a copy", game_filter(), proposed, Replacing::refused)) {
    game.save_copy(file);
    game_->desk().tell({"A copy is in " + shown_path(file)});
  }
}

void Console::export_sheet(const Picture& picture) {
  std::string time = format_time(picture.timetable, picture.time());
  std::erase(time, ':');
  std::ranges::replace(time, ' ', '-');
  for (const std::filesystem::path& file :
       choose_new_file(this, "Export the sheet of " + picture.title, "PNG|*.png|PDF|*.pdf|SVG|*.svg",
                       picture.seat.text + "-" + time)) {
    write_sheet(picture, file, game_->style());
    game_->desk().tell({"The sheet is in " + shown_path(file)});
  }
}

std::vector<Action> Console::ways_in() {
  return {{"open", "Open…", "Ctrl+O", "Continue a game, or start a scenario, from any file",
           [this] {
             choose_and_open("Open a game or a scenario",
                             std::string("Games and scenarios|*.xml;*") + game_extension);
           }},
          {"new", "New game…", "Ctrl+N", "From a scenario file of your own",
           [this] { choose_and_open("Start a scenario of your own", "Scenarios|*.xml"); }},
          {"import", "Import real ground…", "Ctrl+I", "Make a map from OpenStreetMap and heights",
           [this] { import_ground(this); }}};
}

ActionMenu Console::file_menu() {
  ActionMenu menu{"File", ways_in()};
  std::vector<Action>& actions = menu.actions;
  if (game_) {
    const Desk& desk = game_->desk();
    actions.emplace_back();
    actions.push_back(
        {"", "Save a copy…", "Ctrl+S", "The game itself is saved at every command", [this] { save_copy(); }});
    for (int number = 1; const Picture& picture : desk.game().pictures()) {
      actions.push_back({"", "Export the sheet of " + picture.title + "…",
                         number <= 9 ? fmt::format("Alt+{}", number++) : "",
                         "Only what that seat has been shown",
                         [this, &desk, seat = picture.seat] { export_sheet(desk.game().picture(seat)); }});
    }
    actions.push_back({"", "Export the truth…", "Alt+0", "Not for the players",
                       [this, &desk] { export_sheet(desk.truth()); }});
    actions.emplace_back();
    actions.push_back({"", "Close the game", "Ctrl+W", "Back to the start page. The game is saved",
                       [this] { CallAfter([this] { show_start_page(); }); }});
  }
  actions.push_back({"", "Quit", "Ctrl+Q", "", [this] { Close(); }});
  return menu;
}

}  // namespace kriegsspiel::console
