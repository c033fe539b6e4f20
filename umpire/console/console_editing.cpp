// The console's ways into the editor, and from it into a game.

#include <fmt/core.h>
#include <wx/button.h>
#include <wx/panel.h>
#include <wx/sizer.h>
#include <wx/stattext.h>

#include "maps/text/language.hpp"
#include "umpire/console/console.hpp"
#include "umpire/console/file_watch.hpp"
#include "umpire/console/game_page.hpp"
#include "umpire/console/widgets/long_work.hpp"
#include "umpire/editor/page/editor_page.hpp"

namespace kriegsspiel::console {

namespace fs = std::filesystem;

void Console::edit(editor::OpenedDraft draft, editor::StageName first) {
  clear();
  editor_ = new editor::EditorPage(this, std::move(draft), first,
                                   {.retitle = [this] { retitle(); },
                                    .replace_menus =
                                        [this] {
                                          if (!game_) set_menus(editor_->menus());
                                        },
                                    .update_menus = [this] { menus_.update(); },
                                    .rehearse = [this] { afterwards([this] { rehearse(); }); },
                                    .play = [this] { open(fs::path(editor_->file())); }});
  put_up(editor_, editor_->menus());
  editor_->map_window()->SetFocus();
}

void Console::open_in_editor(const fs::path& file) {
  afterwards([this, file] {
    if (!may_leave()) return;
    std::optional<editor::OpenedDraft> draft;
    run_long_work(this, tr("Opening the scenario"),
                  [&](Headway&) { draft = editor::open_to_edit(file, scenarios_folder()); });
    if (draft) edit(std::move(*draft));
  });
}

void Console::new_scenario(std::optional<editor::GroundSource> source) {
  afterwards([this, source] {
    if (!may_leave()) return;
    const auto made =
        source ? editor::ask_for_new_scenario(this, *source) : editor::ask_for_new_scenario(this);
    if (!made) return;
    std::optional<editor::DraftFiles> files;
    run_long_work(this, tr("Saving the new scenario"),
                  [&](Headway&) { files = editor::DraftFiles::create(scenarios_folder(), made->papers); });
    if (files) edit({std::move(*files)}, made->first_stage);
  });
}

bool Console::may_leave() {
  return editor_ ? editor_->may_close() : !file_watch_ || file_watch_->may_close();
}

// The game has a file like any other, so that handouts and the debrief can be tried too.
void Console::rehearse() {
  forget_rehearsal();
  const fs::path folder = rehearsal_folder_.emplace("rehearsal").path();
  std::optional<Game> game;
  const fs::path file = folder / (std::string("rehearsal") + game_extension);
  if (!run_long_work(this, tr("Setting up the rehearsal"),
                     [&, scenario = editor_->file()](Headway&) { game = Game::start(scenario, {}, file); })) {
    return;
  }
  editor_->Hide();
  rehearsal_bar_ = make_panel(this, Tone::attention_paper);
  auto* row = new wxBoxSizer(wxHORIZONTAL);
  row->Add(
      make_label(rehearsal_bar_, tr("This is a rehearsal. Nothing is kept, and the scenario stays as it is."),
                 Face::strong, Tone::attention),
      wxSizerFlags(1).Centre().Border(wxLEFT, FromDIP(12)));
  row->Add(make_button(rehearsal_bar_, "end-rehearsal", tr("Back to the editor"), [this] { close_page(); }),
           wxSizerFlags().Border(wxALL, FromDIP(2)));
  row->AddSpacer(FromDIP(8));
  rehearsal_bar_->SetSizer(row);
  GetSizer()->Add(rehearsal_bar_, wxSizerFlags().Expand());
  put_up_game({std::move(*game)}, false, {});
}

void Console::end_rehearsal() {
  close_game();
  editor_->Show();
  set_menus(editor_->menus());
  retitle();
  Layout();
  editor_->map_window()->SetFocus();
}

void Console::forget_rehearsal() {
  delete std::exchange(rehearsal_bar_, nullptr);
  rehearsal_folder_.reset();
}

}  // namespace kriegsspiel::console
