#include "umpire/editor/page/new_scenario.hpp"

#include <wx/button.h>
#include <wx/dialog.h>
#include <wx/sizer.h>
#include <wx/stattext.h>
#include <wx/textctrl.h>

#include "maps/text/language.hpp"
#include "maps/text/parcel.hpp"
#include "maps/text/words.hpp"
#include "umpire/console/widgets/file_choice.hpp"
#include "umpire/console/widgets/long_work.hpp"
#include "umpire/console/widgets/look.hpp"
#include "umpire/editor/draft/draft_files.hpp"
#include "umpire/editor/page/new_ground.hpp"

namespace kriegsspiel::editor {
namespace {

using namespace console;

class NewScenarioDialog : public wxDialog {
 public:
  explicit NewScenarioDialog(wxWindow* parent)
      : wxDialog(parent, wxID_ANY, to_wx(tr("Umpire – New scenario"))) {
    SetBackgroundColour(to_wx(Tone::paper));
    name_ = new wxTextCtrl(this, wxID_ANY, "", wxDefaultPosition, wxDefaultSize, 0, wxDefaultValidator,
                           "new-name");
    name_->SetHint(to_wx(tr("You can change it later")));
    auto* ways = new wxFlexGridSizer(2, FromDIP(10), FromDIP(14));
    const auto add = [&](GroundSource way, const char* id, const std::string& title,
                         const std::string& help) {
      wxButton* button = make_button(this, id, title, [this, way] {
        source_ = way;
        EndModal(wxID_OK);
      });
      button->SetMinSize({std::max(FromDIP(170), button->GetBestSize().x), FromDIP(44)});
      ways->Add(button, wxSizerFlags().Expand());
      ways->Add(make_label(this, help, Face::plain, Tone::faint, FromDIP(350)),
                wxSizerFlags().CentreVertical());
    };
    add(GroundSource::imported, "new-imported", tr("A real place…"),
        tr("Your town or a battlefield, from OpenStreetMap and a survey of heights."));
    add(GroundSource::scanned, "new-scanned", tr("A scanned map…"),
        tr("Any picture of a map. It can be played as it is, or traced where it matters."));
    add(GroundSource::blank, "new-blank", tr("Blank ground…"),
        tr("An open plain, a table or a sea, to draw on."));
    add(GroundSource::existing, "new-existing", tr("A map you have…"),
        tr("A copy of a map, or of another scenario's."));

    const int margin = FromDIP(18);
    const auto below = [&](int gap) { return wxSizerFlags().Expand().Border(wxTOP, FromDIP(gap)); };
    auto* column = new wxBoxSizer(wxVERTICAL);
    column->Add(make_label(this, tr("New scenario"), Face::title));
    column->Add(make_label(this, tr("ITS NAME"), Face::heading, Tone::faint), below(12));
    column->Add(name_, below(4));
    column->Add(make_label(this, tr("ITS GROUND"), Face::heading, Tone::faint), below(16));
    column->Add(ways, below(6));
    column->Add(new wxButton(this, wxID_CANCEL, to_wx(tr("Cancel"))),
                wxSizerFlags().Right().Border(wxTOP, FromDIP(12)));
    auto* outer = new wxBoxSizer(wxVERTICAL);
    outer->Add(column, wxSizerFlags().Border(wxALL, margin));
    SetSizerAndFit(outer);
    CentreOnParent();
    name_->SetFocus();
  }

  GroundSource source() const { return source_; }
  std::string name() const { return std::string(trimmed(to_utf8(name_->GetValue()))); }

 private:
  wxTextCtrl* name_;
  GroundSource source_ = GroundSource::blank;
};

std::optional<MapPapers> ask_for_ground(wxWindow* parent, GroundSource source) {
  if (source == GroundSource::imported) return ask_for_imported_ground(parent);
  if (source == GroundSource::scanned) return ask_for_scanned_ground(parent);
  return source == GroundSource::blank ? ask_for_blank_ground(parent) : ask_for_existing_ground(parent);
}

}  // namespace

std::optional<MapPapers> ask_for_existing_ground(wxWindow* parent) {
  for (const std::filesystem::path& file :
       choose_files(parent, tr("Choose a map or a scenario"),
                    tr("Maps and scenarios") + "|*.xml;*" + parcel_extension)) {
    MapPapers map;
    if (run_long_work(parent, tr("Reading the map"), [&](Headway&) { map = read_papers(file).map; }))
      return map;
  }
  return std::nullopt;
}

std::optional<NewScenario> ask_for_new_scenario(wxWindow* parent, GroundSource source) {
  std::optional<MapPapers> ground = ask_for_ground(parent, source);
  if (!ground) return std::nullopt;
  const std::string name = ground->root.get_or("name");
  return NewScenario{new_papers(name.empty() ? tr("New scenario") : name, std::move(*ground)),
                     source == GroundSource::scanned ? StageName::scan : StageName::ground};
}

// Cancelling the ground's own questions comes back to the choice.
std::optional<NewScenario> ask_for_new_scenario(wxWindow* parent) {
  NewScenarioDialog dialog(parent);
  while (dialog.ShowModal() == wxID_OK) {
    std::optional<NewScenario> made = ask_for_new_scenario(parent, dialog.source());
    if (!made) continue;
    if (dialog.name().empty()) return made;
    made->papers.scenario.set("name", dialog.name());
    // The map's name is printed on the players' screens, where a scan's file name has no business.
    if (dialog.source() == GroundSource::blank || dialog.source() == GroundSource::scanned)
      made->papers.map.root.set("name", dialog.name());
    return made;
  }
  return std::nullopt;
}

}  // namespace kriegsspiel::editor
