#include "umpire/editor/page/save_bar.hpp"

#include <fmt/core.h>
#include <wx/button.h>
#include <wx/sizer.h>
#include <wx/stattext.h>

#include "maps/text/language.hpp"
#include "umpire/console/desk/shelf.hpp"
#include "umpire/console/widgets/file_choice.hpp"
#include "umpire/console/widgets/look.hpp"
#include "umpire/editor/draft/bookshelf.hpp"

namespace kriegsspiel::editor {

using namespace console;

SaveBar::SaveBar(wxWindow* parent, DraftFiles files, Page page)
    : wxPanel(parent),
      files_(std::move(files)),
      page_(std::move(page)),
      words_(make_label(this, "", Face::strong, Tone::refusal)),
      again_(make_button(this, "save-again", tr("Try again"), [this] { save(); })),
      mine_(make_button(this, "keep-mine", tr("Keep mine"), [this] { keep_mine(); })),
      theirs_(make_button(this, "take-theirs", tr("Take theirs"), [this] { take_theirs(); })) {
  SetBackgroundColour(to_wx(Tone::attention_paper));
  words_->SetName("not-saved");
  mine_->SetToolTip(to_wx(tr("The other version is kept in a file beside it")));
  theirs_->SetToolTip(to_wx(tr("Undo brings yours back")));
  auto* row = new wxBoxSizer(wxHORIZONTAL);
  row->Add(words_, wxSizerFlags(1).Centre().Border(wxALL, FromDIP(10)));
  wxButton* elsewhere =
      make_button(this, "save-elsewhere", tr("Save elsewhere…"), [this] { save_elsewhere(); });
  for (wxButton* button : {again_, mine_, theirs_, elsewhere})
    row->Add(button, wxSizerFlags().Centre().Border(wxRIGHT | wxTOP | wxBOTTOM, FromDIP(6)));
  SetSizer(row);
  Hide();
}

void SaveBar::attempt(const std::function<void()>& work) {
  try {
    work();
    if (!Hide()) return;
  } catch (const ChangedOnDisk& error) {
    show_failure(tr("Your changes are not saved, because {} has been changed by another program.",
                    shown_path(error.file)),
                 true);
  } catch (const InputError& error) {
    show_failure(tr("Your changes are not saved, but they are still here. {}.", error.what()), false);
  }
  GetParent()->Layout();
  page_.changed();
}

void SaveBar::show_failure(const std::string& text, bool changed_on_disk) {
  constexpr int for_the_buttons = 420;
  set_label(words_, text, GetParent()->GetClientSize().x - FromDIP(for_the_buttons));
  again_->Show(!changed_on_disk);
  mine_->Show(changed_on_disk);
  theirs_->Show(changed_on_disk);
  InvalidateBestSize();
  Show();
  Layout();
}

void SaveBar::save() {
  attempt([this] {
    const std::filesystem::path map = files_.map_file();
    files_.save(page_.papers());
    if (files_.map_file() == map) return;
    page_.tell(tr("Other scenarios may use that map, so this one now has a copy of its own: {}",
                  shown_path(files_.map_file())));
  });
}

void SaveBar::save_elsewhere() {
  for (const std::filesystem::path& folder :
       choose_folder(GetParent(), tr("Choose where the scenario's folder goes"))) {
    attempt([&] {
      files_ = DraftFiles::create(folder, page_.papers());
      remember_draft(file(), scenarios_folder());
      page_.tell(tr("From now on it is saved in {}", shown_path(file())));
    });
    page_.changed();
  }
}

void SaveBar::keep_mine() {
  attempt([this] {
    for (const std::filesystem::path& copy : files_.set_theirs_aside())
      page_.tell(tr("The other version is kept in {}", shown_path(copy)));
    files_.save(page_.papers());
  });
}

void SaveBar::take_theirs() {
  try {
    files_ = DraftFiles::open(file());
  } catch (const InputError& error) {
    show_failure(tr("The other version cannot be read. {}.", error.what()), true);
    GetParent()->Layout();
    return;
  }
  page_.take(Papers(files_.papers()));
  save();
}

}  // namespace kriegsspiel::editor
