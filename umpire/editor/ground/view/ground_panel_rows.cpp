// The kinds of row that the panel is made of. Each is made once, and asks afresh what it should show.

#include <wx/button.h>
#include <wx/checkbox.h>
#include <wx/panel.h>
#include <wx/sizer.h>
#include <wx/stattext.h>
#include <wx/textctrl.h>

#include "maps/text/words.hpp"
#include "umpire/console/widgets/chips.hpp"
#include "umpire/console/widgets/look.hpp"
#include "umpire/editor/ground/view/ground_panel.hpp"

namespace kriegsspiel::editor::ground {
using namespace console;

namespace {

/// Gives whether it changed.
template <class Value>
bool renew(Value& kept, const Value& now) {
  if (kept == now) return false;
  kept = now;
  return true;
}

/// Keeps a label to its text.
std::function<bool()> following(wxStaticText* label, std::function<std::string()> text, int width) {
  return [label, text = std::move(text), width, shown = std::string()]() mutable {
    if (!renew(shown, text())) return false;
    set_label(label, shown, width);
    return true;
  };
}

}  // namespace

void GroundPanel::refresh() {
  bool changed = false;
  for (const auto& update : updates_) changed |= update();
  if (!changed) return;
  FitInside();
  Layout();
  for (wxWindow* row : GetChildren()) row->Layout();
}

void GroundPanel::done() {
  refresh();
  bench_.map_window()->SetFocus();
  bench_.repaint();
}

void GroundPanel::focus_name() {
  refresh();
  name_->SetFocus();
  name_->SelectAll();
}

void GroundPanel::add_row(wxWindow* row, Condition shown, bool inset) {
  auto* margins = new wxBoxSizer(wxVERTICAL);
  margins->Add(row, wxSizerFlags().Expand().Border(wxBOTTOM, FromDIP(7)));
  GetSizer()->Add(margins, wxSizerFlags().Expand().Border(wxLEFT | wxRIGHT, inset ? FromDIP(10) : 0));
  updates_.emplace_back([row, shown = std::move(shown)] { return row->Show(shown()); });
}

void GroundPanel::add_heading(std::function<std::string()> text, const Condition& shown) {
  wxPanel* band = make_heading(this, "");
  const auto capitals = [text = std::move(text), shown] {
    return shown() ? console::in_capitals(text()) : "";
  };
  updates_.push_back(following(dynamic_cast<wxStaticText*>(band->GetChildren().front()), capitals, 0));
  add_row(band, shown, false);
}

void GroundPanel::add_note(const std::string& name, std::function<std::string()> text) {
  wxStaticText* label = make_label(this, "", Face::small, Tone::faint);
  label->SetName(to_wx(name));
  updates_.push_back(following(label, std::move(text), width_));
  add_row(label, [label] { return !label->GetLabel().empty(); });
}

void GroundPanel::add_chips(const std::string& name, std::function<std::vector<std::string>()> choices,
                            std::function<std::string()> chosen, std::function<void(std::size_t)> picked) {
  auto* chips = new Chips(this, name, width_, [this, picked = std::move(picked)](std::size_t index) {
    for (const auto& offer : offers_) offer();
    picked(index);
    done();
  });
  const auto labels = std::make_shared<std::vector<std::string>>();
  updates_.emplace_back([chips, labels, choices = std::move(choices), chosen = std::move(chosen)] {
    const bool changed = renew(*labels, choices());
    if (changed) chips->set_choices(*labels);
    if (labels->empty()) return changed;
    const std::string word = chosen();
    const auto found =
        std::ranges::find_if(*labels, [&](const std::string& label) { return same_word(label, word); });
    const auto index =
        found == labels->end() ? std::nullopt : std::optional<std::size_t>(found - labels->begin());
    if (index != chips->chosen()) chips->set_chosen(index);
    return changed;
  });
  add_row(chips, [labels] { return !labels->empty(); });
}

wxTextCtrl* GroundPanel::add_field(const Field& field) {
  wxPanel* row = make_panel(this, Tone::paper);
  wxStaticText* label = make_label(row, "");
  auto* entry = new wxTextCtrl(row, wxID_ANY, "", wxDefaultPosition, wxDefaultSize, wxTE_PROCESS_ENTER);
  entry->SetName(to_wx(field.name));
  entry->SetFont(font_of(Face::plain));
  auto* words = new wxBoxSizer(wxHORIZONTAL);
  words->Add(label, wxSizerFlags().Centre());
  words->SetMinSize(FromDIP(112), 0);
  auto* line = new wxBoxSizer(wxHORIZONTAL);
  line->Add(words, wxSizerFlags().Centre());
  line->Add(entry, wxSizerFlags(1));
  row->SetSizer(line);
  updates_.push_back(following(label, [field] { return field.shown() ? field.label() : ""; }, 0));
  add_row(row, field.shown);

  const auto objection = std::make_shared<std::string>();
  const auto offer = [this, entry, field, objection] {
    const std::string text(trimmed(to_utf8(entry->GetValue())));
    if (!field.shown()) return;
    *objection = text == field.value() ? "" : field.accept(text);
    typed_in_ = field.waits ? nullptr : entry;
    refresh();
    typed_in_ = nullptr;
    bench_.repaint();
  };
  if (!field.waits) entry->Bind(wxEVT_TEXT, [offer](wxCommandEvent&) { offer(); });
  entry->Bind(wxEVT_TEXT_ENTER, [this, offer, objection](wxCommandEvent&) {
    offer();
    if (objection->empty()) done();
  });
  if (field.waits) {
    offers_.emplace_back(offer);
    entry->Bind(wxEVT_KILL_FOCUS, [this, offer](wxFocusEvent& event) {
      event.Skip();
      CallAfter(offer);
    });
  }
  // What is being typed stays as it is, unless the value changes behind it.
  updates_.emplace_back(
      [this, entry, field, objection, last = std::string(), of = std::vector<NodeId>()]() mutable {
        if (!field.shown()) {
          objection->clear();
          if (!entry->IsEmpty()) entry->ChangeValue("");
          last.clear();
          return false;
        }
        const std::string value = field.value();
        const bool other = renew(of, tools_.easel.selection());
        const bool changed = renew(last, value);
        if (other || (changed && typed_in_ != entry) || (!field.waits && !entry->HasFocus())) {
          if (entry->GetValue() != to_wx(value)) entry->ChangeValue(to_wx(value));
          objection->clear();
        }
        return false;
      });
  wxStaticText* complaint = make_label(this, "", Face::small, Tone::refusal);
  complaint->SetName(to_wx(field.name + "-objection"));
  updates_.push_back(following(complaint, [objection] { return *objection; }, width_));
  add_row(complaint, [objection] { return !objection->empty(); });
  return entry;
}

void GroundPanel::add_check(const std::string& name, const std::string& text, const Condition& shown,
                            Condition checked, std::function<void(bool)> changed) {
  wxCheckBox* check = make_check(this, name, text, [this, checked, changed = std::move(changed)] {
    changed(!checked());
    done();
  });
  updates_.emplace_back([check, shown, checked = std::move(checked)] {
    if (shown()) check->SetValue(checked());
    return false;
  });
  add_row(check, shown);
}

void GroundPanel::add_buttons(const std::vector<std::pair<std::string, std::string>>& names_and_titles) {
  wxPanel* row = make_panel(this, Tone::paper);
  row->SetSizer(new wxBoxSizer(wxHORIZONTAL));
  for (const auto& [name, title] : names_and_titles) {
    const Action& action = *std::ranges::find(actions_, name, &Action::name);
    wxButton* button = make_button(row, name, title, [this, run = action.run] {
      bench_.map_window()->SetFocus();
      run();
      refresh();
      bench_.repaint();
    });
    button->SetToolTip(to_wx(action.help));
    row->GetSizer()->Add(button, wxSizerFlags().Border(wxRIGHT, FromDIP(6)));
    updates_.emplace_back([button, enabled = action.enabled] { return button->Show(enabled()); });
  }
  add_row(row, [row] {
    return std::any_of(row->GetChildren().begin(), row->GetChildren().end(), std::mem_fn(&wxWindow::IsShown));
  });
}

}  // namespace kriegsspiel::editor::ground
