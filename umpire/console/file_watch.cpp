#include "umpire/console/file_watch.hpp"

#include <wx/button.h>
#include <wx/dialog.h>
#include <wx/filefn.h>
#include <wx/log.h>
#include <wx/sizer.h>
#include <wx/stattext.h>

#include <utility>

#include "maps/text/input_error.hpp"
#include "maps/text/language.hpp"
#include "maps/text/words.hpp"
#include "umpire/console/desk/shelf.hpp"
#include "umpire/console/widgets/file_choice.hpp"
#include "umpire/console/widgets/interlude.hpp"
#include "umpire/console/widgets/look.hpp"
#include "umpire/game/refuge.hpp"

namespace kriegsspiel::console {
namespace {

constexpr int milliseconds_before_a_look = 1000;

enum Remedy { to_games_folder = wxID_HIGHEST + 1, to_chosen_place, same_place };

bool is_on_the_home_disk(const std::filesystem::path& file) {
  wxStructStat there{};
  wxStructStat home{};
  return wxStat(path_text(file), &there) == 0 && wxStat(path_text(home_folder()), &home) == 0 &&
         there.st_dev == home.st_dev;
}

class UnsavedDialog : public wxDialog {
 public:
  UnsavedDialog(wxWindow* parent, const std::filesystem::path& file, const FileTrouble& trouble,
                const std::string& failure)
      : wxDialog(parent, wxID_ANY, to_wx(tr("Umpire – The game cannot be saved"))) {
    SetBackgroundColour(to_wx(Tone::paper));
    auto* column = new wxBoxSizer(wxVERTICAL);
    const auto below = [&](int gap) { return wxSizerFlags().Expand().Border(wxTOP, FromDIP(gap)); };
    const auto say = [&](const char* name, const std::string& text, Face face, Tone tone, int gap) {
      wxStaticText* label = make_label(this, text, face, tone, FromDIP(560));
      label->SetName(name);
      column->Add(label, below(gap));
    };
    say("unsaved", tr("The game cannot be saved"), Face::title, Tone::ink, 0);
    say("unsaved-cause", capitalised(trouble.cause) + ".", Face::strong, Tone::refusal, 10);
    auto* name = new wxStaticText(this, wxID_ANY, "", wxDefaultPosition, FromDIP(wxSize(560, -1)),
                                  wxST_ELLIPSIZE_MIDDLE | wxST_NO_AUTORESIZE);
    name->SetFont(font_of(Face::plain));
    name->SetForegroundColour(to_wx(Tone::faint));
    name->SetLabelText(to_wx(shown_path(file)));
    column->Add(name, below(2));
    say("unsaved-comfort",
        tr("Nothing is lost: the console has the whole game, with its history. Play goes on as soon as there "
           "is "
           "a place to save it."),
        Face::plain, Tone::ink, 12);
    if (!failure.empty()) say("unsaved-failure", failure, Face::plain, Tone::refusal, 12);

    auto* remedies = new wxFlexGridSizer(2, FromDIP(10), FromDIP(14));
    const auto offer = [&](int remedy, const char* id, const std::string& title, const std::string& help) {
      wxButton* button = make_button(this, id, title, [this, remedy] { EndModal(remedy); });
      button->SetMinSize({button->GetBestSize().x + FromDIP(16), FromDIP(44)});
      remedies->Add(button, wxSizerFlags().Expand());
      remedies->Add(make_label(this, help, Face::plain, Tone::faint, FromDIP(330)),
                    wxSizerFlags().CentreVertical());
      return button;
    };
    wxButton* first = offer(to_games_folder, "unsaved-refuge", tr("Go on in the games folder"),
                            tr("In a new file on this computer."));
    offer(to_chosen_place, "unsaved-elsewhere", tr("Choose another place…"), tr("On any disk or stick."));
    offer(same_place, "unsaved-again", tr("Try again"),
          tr("In the same file, once you have mended the cause."));
    offer(wxID_CANCEL, "unsaved-later", tr("Not now"), tr("You can look at the game, but not change it."));
    column->Add(remedies, below(18));

    auto* outer = new wxBoxSizer(wxVERTICAL);
    outer->Add(column, wxSizerFlags().Border(wxALL, FromDIP(18)));
    SetSizerAndFit(outer);
    CentreOnParent();
    emphasise(first);
    first->SetFocus();
  }
};

}  // namespace

FileWatch::FileWatch(wxWindow* window, Desk& desk, std::function<void()> changed)
    : window_(window), desk_(desk), changed_(std::move(changed)) {
  desk_.when_unsaved([this](const FileTrouble& trouble) { return ask(trouble); });
  // wxWidgets lets a timer's event throw, but not its `Notify`.
  Bind(wxEVT_TIMER, [this](wxTimerEvent&) { look(); });
  Bind(wxEVT_FSWATCHER, [this](wxFileSystemWatcherEvent&) { look_soon(); });
  look_soon();
}

FileWatch::~FileWatch() { stop_watching(); }

void FileWatch::look_soon() {
  if (!IsRunning()) StartOnce(milliseconds_before_a_look);
}

void FileWatch::stop_watching() {
  // wxWidgets would report the end of a watch on a disk that has gone.
  const wxLogNull quiet;
  watcher_.reset();
}

bool FileWatch::watch_folder() {
  // Afresh each time, since the folder may be a new one of the same name.
  stop_watching();
  const std::optional<std::filesystem::path> file = desk_.game().file();
  if (!file) return true;
  std::error_code failure;
  const std::filesystem::path whole = std::filesystem::canonical(*file, failure);
  // No watch is told of a stick that is pulled while a file on it is open.
  if (failure || !is_on_the_home_disk(whole)) return false;
  const wxLogNull quiet;
  watcher_ = std::make_unique<wxFileSystemWatcher>();
  watcher_->SetOwner(this);
  return watcher_->Add(wxFileName::DirName(path_text(whole.parent_path())),
                       wxFSW_EVENT_ALL & ~wxFSW_EVENT_ACCESS);
}

void FileWatch::look() {
  if (desk_.is_busy() || is_in_interlude() || wxWindow::GetCapture() != nullptr) return look_soon();
  const bool watched = watch_folder();
  std::optional<FileTrouble> now = desk_.game().file_trouble();
  // A stick that comes back, or another program that lets go, changes nothing in a watched folder.
  if (now || !watched) look_soon();
  if (now && trouble_ && now->cause == trouble_->cause) return;
  while (now && ask(*now)) now = desk_.game().file_trouble();
  note(now);
}

void FileWatch::note(std::optional<FileTrouble> trouble) {
  if (trouble) look_soon();
  if (std::exchange(trouble_, std::move(trouble)) || trouble_) changed_();
}

void FileWatch::note_move() {
  const std::filesystem::path file = desk_.game().file().value();
  remember_game(file);
  trouble_.reset();
  look_soon();
  changed_();
  desk_.tell({tr("The game goes on in {}", shown_path(file))});
}

bool FileWatch::ask(const FileTrouble& trouble, std::string failure) {
  note(trouble);
  const std::filesystem::path file = desk_.game().file().value();
  while (true) {
    const int remedy = UnsavedDialog(window_, file, trouble, failure).ShowModal();
    if (remedy != to_games_folder && remedy != to_chosen_place) return remedy == same_place;
    try {
      const Paths place = remedy == to_games_folder ? Paths{unused_game_file(file.stem().string())}
                                                    : choose_new_file(window_, tr("Go on in another place"),
                                                                      tr("Games") + "|*" + game_extension,
                                                                      file.filename(), Replacing::refused);
      if (place.empty()) continue;
      desk_.change_file([&](Game& game) { game.move_to(place.front()); });
      note_move();
      return true;
    } catch (const InputError& error) {
      failure = error.what();
    }
  }
}

bool FileWatch::may_close() {
  if (desk_.is_busy()) return true;
  const std::optional<FileTrouble> trouble = desk_.game().file_trouble();
  if (!trouble || !trouble->only_in_memory) return true;
  try {
    desk_.change_file(move_to_refuge);
    note_move();
    return true;
  } catch (const InputError& error) {
    if (std::exchange(has_held_back_, true)) return true;
    ask(*trouble, tr("{}. If you close the game once more without saving it, it is lost.", error.what()));
    return false;
  }
}

}  // namespace kriegsspiel::console
