#include <fmt/core.h>
#include <wx/button.h>
#include <wx/dialog.h>
#include <wx/sizer.h>
#include <wx/stattext.h>
#include <wx/textctrl.h>

#include "maps/text/language.hpp"
#include "maps/text/words.hpp"
#include "umpire/console/widgets/chips.hpp"
#include "umpire/console/widgets/look.hpp"
#include "umpire/editor/draft/blank_ground.hpp"
#include "umpire/editor/draft/prover.hpp"
#include "umpire/editor/page/new_ground.hpp"

namespace kriegsspiel::editor {
namespace {

using namespace console;

constexpr int dialog_width = 440;

template <class Titled>
std::vector<std::string> titles_of(const std::vector<Titled>& all) {
  std::vector<std::string> titles;
  titles.reserve(all.size());
  for (const Titled& each : all) titles.push_back(tr(each.title));
  return titles;
}

class BlankDialog : public wxDialog {
 public:
  explicit BlankDialog(wxWindow* parent) : wxDialog(parent, wxID_ANY, to_wx(tr("Umpire – Blank ground"))) {
    SetBackgroundColour(to_wx(Tone::paper));
    kinds_ =
        new Chips(this, "blank-kind", FromDIP(dialog_width), [this](std::size_t kind) { choose(kind, 0); });
    kinds_->set_choices(titles_of(blank_kinds()));
    help_ = make_label(this, " ", Face::small, Tone::faint);
    units_ = new Chips(this, "blank-unit", FromDIP(dialog_width),
                       [this](std::size_t unit) { choose(kinds_->chosen().value_or(0), unit); });
    auto* figures = new wxBoxSizer(wxHORIZONTAL);
    const auto add_field = [&](const char* name, const std::string& title) {
      auto* pair = new wxBoxSizer(wxVERTICAL);
      pair->Add(make_label(this, title, Face::heading, Tone::faint));
      auto* field = new wxTextCtrl(this, wxID_ANY, "", wxDefaultPosition, FromDIP(wxSize(130, -1)), 0,
                                   wxDefaultValidator, name);
      pair->Add(field, wxSizerFlags().Border(wxTOP, FromDIP(4)));
      figures->Add(pair, wxSizerFlags().Border(wxRIGHT, FromDIP(12)));
      return field;
    };
    width_ = add_field("blank-width", tr("WEST TO EAST"));
    height_ = add_field("blank-height", tr("SOUTH TO NORTH"));
    scale_ = add_field("blank-scale", tr("METRES IN EACH"));
    refusal_ = make_label(this, " \n ", Face::small, Tone::refusal);
    refusal_->SetName("blank-refusal");
    auto* buttons = new wxBoxSizer(wxHORIZONTAL);
    buttons->Add(new wxButton(this, wxID_CANCEL, to_wx(tr("Cancel"))),
                 wxSizerFlags().Border(wxRIGHT, FromDIP(6)));
    wxButton* make = make_button(this, "make-blank", tr("Make it"), [this] { accept(); });
    emphasise(make);
    make->SetDefault();
    buttons->Add(make);
    choose(0, 0);

    const auto below = [&](int gap) { return wxSizerFlags().Border(wxTOP, FromDIP(gap)); };
    auto* column = new wxBoxSizer(wxVERTICAL);
    column->SetMinSize(FromDIP(dialog_width), -1);
    column->Add(make_label(this, tr("Blank ground"), Face::title));
    column->Add(kinds_, below(12));
    column->Add(help_, below(4));
    column->Add(make_label(this, tr("MEASURED IN"), Face::heading, Tone::faint), below(14));
    column->Add(units_, below(4));
    column->Add(figures, below(14));
    column->Add(refusal_, below(6));
    column->Add(buttons, below(4).Right());
    auto* outer = new wxBoxSizer(wxVERTICAL);
    outer->Add(column, wxSizerFlags().Border(wxALL, FromDIP(18)));
    SetSizerAndFit(outer);
    CentreOnParent();
    width_->SetFocus();
  }

  const MapPapers& ground() const { return ground_; }

 private:
  const BlankKind& kind() const { return blank_kinds()[kinds_->chosen().value_or(0)]; }
  const BlankMeasure& measure() const { return kind().measures[units_->chosen().value_or(0)]; }

  void choose(std::size_t kind_index, std::size_t unit_index) {
    kinds_->set_chosen(kind_index);
    units_->set_choices(titles_of(kind().measures), unit_index);
    set_label(help_, tr(kind().help));
    width_->ChangeValue(format_number(measure().width));
    height_->ChangeValue(format_number(measure().height));
    scale_->ChangeValue(measure().scale > 0 ? format_number(measure().scale) : "");
    scale_->Enable(measure().scale > 0);
    Layout();
  }

  void refuse(const std::string& reason) {
    refusal_->SetLabelText(wrapped(refusal_, refusal_->GetFont(), to_wx(reason), FromDIP(dialog_width)));
  }

  bool read(wxTextCtrl* field, double& figure) {
    if (!field->IsEnabled()) return true;
    const std::string text(trimmed(to_utf8(field->GetValue())));
    figure = parse_number(text).value_or(0);
    if (figure > 0) return true;
    refuse(tr("“{}” is no size. Give a number above 0, such as 6000 or 4.5, with no comma.", text));
    field->SetFocus();
    return false;
  }

  void accept() {
    BlankMeasure given = measure();
    if (!read(width_, given.width) || !read(height_, given.height) || !read(scale_, given.scale)) return;
    ground_ = blank_ground(kind(), given);
    const std::vector<Problem> problems = GroundProver().prove(ground_).problems;
    problems.empty() ? EndModal(wxID_OK) : refuse(problems.front().text);
  }

  Chips* kinds_;
  wxStaticText* help_;
  Chips* units_;
  wxTextCtrl* width_;
  wxTextCtrl* height_;
  wxTextCtrl* scale_;
  wxStaticText* refusal_;
  MapPapers ground_;
};

}  // namespace

std::optional<MapPapers> ask_for_blank_ground(wxWindow* parent) {
  BlankDialog dialog(parent);
  return dialog.ShowModal() == wxID_OK ? std::optional(dialog.ground()) : std::nullopt;
}

}  // namespace kriegsspiel::editor
