#include "umpire/editor/plan/view/slot_form.hpp"

#include <fmt/core.h>
#include <wx/button.h>
#include <wx/checkbox.h>
#include <wx/choice.h>
#include <wx/panel.h>
#include <wx/sizer.h>
#include <wx/stattext.h>
#include <wx/textctrl.h>

#include <algorithm>
#include <utility>

#include "maps/ground/gazetteer.hpp"
#include "maps/text/input_error.hpp"
#include "maps/text/language.hpp"
#include "maps/text/words.hpp"
#include "umpire/console/widgets/look.hpp"
#include "umpire/editor/page/stage.hpp"

namespace kriegsspiel::editor {
namespace {

using namespace console;

constexpr int margin = 10;
constexpr int label_width = 112;
/// GTK tells too little of a control until it has been shown.
constexpr int control_height = 34;

bool is_picked(SlotType type) { return type >= SlotType::point; }

bool same_shape(const FormRow& a, const FormRow& b) {
  return a.role == b.role && a.name == b.name && a.slot.label == b.slot.label && a.slot.type == b.slot.type &&
         a.resets == b.resets &&
         std::ranges::equal(a.buttons, b.buttons, {}, &FormButton::label, &FormButton::label) &&
         std::ranges::equal(a.buttons, b.buttons, {}, &FormButton::name, &FormButton::name);
}

/// A value that is none of the choices is shown as it is written.
SlotChoices offered(const FormRow& row) {
  SlotChoices choices = row.slot.choices;
  if (std::ranges::none_of(choices,
                           [&](const SlotChoice& choice) { return same_word(choice.value, row.value); })) {
    choices.insert(choices.begin(), {row.value, row.value.empty() ? tr_in("editor", "None") : row.value});
  } else if (row.resets && row.slot.usual.empty() && row.slot.first.empty() && !row.value.empty()) {
    choices.insert(choices.begin(), {"", tr_in("editor", "None")});
  }
  return choices;
}

std::string place_in_words(const FormRow& row, const Map& map) {
  if (row.value.empty()) return tr("Pick on the map");
  if (const auto point = parse_point(row.value)) return tr_in("editor", "In {}", square_name(map, *point));
  return row.slot.type == SlotType::line || row.slot.type == SlotType::area ? tr("Draw again") : row.value;
}

}  // namespace

FormRow heading_row(std::string text, std::vector<FormButton> buttons) {
  return {.role = FormRole::heading, .slot = {.label = std::move(text)}, .buttons = std::move(buttons)};
}

FormRow note_row(std::string text) { return {.role = FormRole::note, .slot = {.label = std::move(text)}}; }

FormRow button_row(std::vector<FormButton> buttons) {
  return {.role = FormRole::buttons, .buttons = std::move(buttons)};
}

SlotForm::SlotForm(wxWindow* parent, FormSurroundings surroundings)
    : wxScrolledWindow(parent, wxID_ANY, wxDefaultPosition, wxDefaultSize, wxVSCROLL | wxTAB_TRAVERSAL,
                       "form"),
      surroundings_(std::move(surroundings)) {
  SetBackgroundColour(to_wx(Tone::paper));
  SetScrollRate(0, FromDIP(12));
  SetSizer(new wxBoxSizer(wxVERTICAL));
}

void SlotForm::set(FormRows rows) {
  if (!std::ranges::equal(rows, rows_, same_shape)) {
    const wxWindow* focused = FindFocus();
    const std::string name =
        focused != nullptr && focused->GetParent() == this ? to_utf8(focused->GetName()) : "";
    const wxPoint scrolled = GetViewStart();
    // A control that loses the focus as it goes must find no row to change.
    rows_.clear();
    controls_.clear();
    before_typing_.reset();
    GetSizer()->Clear(true);
    rows_ = std::move(rows);
    build();
    Scroll(scrolled);
    if (wxWindow* again = name.empty() ? nullptr : FindWindow(to_wx(name))) again->SetFocus();
    return;
  }
  std::swap(rows, rows_);
  for (std::size_t i = 0; i < rows_.size(); ++i) {
    const FormRow& row = rows_[i];
    if (row.role != FormRole::field) continue;
    if (controls_[i].reset != nullptr) controls_[i].reset->Enable(row.value != row.slot.usual);
    if (!is_echo(i) && (row.value != rows[i].value || row.slot.choices != rows[i].slot.choices))
      show_value(i);
  }
}

bool SlotForm::is_echo(std::size_t index) const try {
  const auto* text = dynamic_cast<const wxTextCtrl*>(controls_[index].value);
  if (text == nullptr || !before_typing_ || !text->HasFocus()) return false;
  const FormRow& row = rows_[index];
  const std::string typed = spelt_for(row.slot, to_utf8(text->GetValue()), surroundings_.map().scale);
  return split_at_spaces(std::string_view(typed.empty() ? row.slot.usual : typed)) ==
             split_at_spaces(row.value) ||
         (parse_number(typed) && parse_number(typed) == parse_number(row.value));
} catch (const InputError&) {
  return true;
}

int SlotForm::whole_height() const { return GetSizer()->GetMinSize().y; }

void SlotForm::focus(const std::string& name) {
  wxWindow* control = FindWindow(to_wx(name));
  if (control == nullptr) return;
  control->SetFocus();
  if (auto* text = dynamic_cast<wxTextCtrl*>(control)) text->SelectAll();
}

void SlotForm::scroll_to(const std::string& name) {
  if (const wxWindow* control = FindWindow(to_wx(name)))
    Scroll(0, std::max(0, CalcUnscrolledPosition(control->GetPosition()).y / FromDIP(12) - 3));
}

void SlotForm::build() {
  controls_.resize(rows_.size());
  for (std::size_t i = 0; i < rows_.size(); ++i) {
    const FormRow& row = rows_[i];
    if (row.role == FormRole::field) {
      add_field(i);
    } else if (row.role == FormRole::heading) {
      wxPanel* band = make_heading(this, row.slot.label);
      band->GetSizer()->AddStretchSpacer();
      add_buttons(band, band->GetSizer(), i);
      band->GetSizer()->AddSpacer(FromDIP(margin));
      GetSizer()->Add(band, wxSizerFlags().Expand().Border(wxBOTTOM, FromDIP(4)));
    } else if (row.role == FormRole::note) {
      GetSizer()->Add(
          make_label(this, row.slot.label, Face::small, Tone::faint, FromDIP(panel_width - 3 * margin)),
          wxSizerFlags().Border(wxLEFT | wxRIGHT, FromDIP(margin)));
      GetSizer()->AddSpacer(FromDIP(6));
    } else {
      auto* line = new wxBoxSizer(wxHORIZONTAL);
      add_buttons(this, line, i);
      GetSizer()->Add(line, wxSizerFlags().Border(wxLEFT, FromDIP(margin - 4)));
      GetSizer()->AddSpacer(FromDIP(6));
    }
  }
  FitInside();
  Layout();
}

void SlotForm::add_buttons(wxWindow* parent, wxSizer* line, std::size_t index) {
  for (std::size_t number = 0; const FormButton& each : rows_[index].buttons) {
    wxButton* button = make_button(parent, each.name, each.label, [this, index, number] {
      const std::function<void()> pressed = rows_.at(index).buttons.at(number).pressed;
      pressed();
    });
    button->SetFont(font_of(Face::small));
    button->SetMinSize({button->GetTextExtent(to_wx(each.label)).x + FromDIP(36), FromDIP(control_height)});
    line->Add(button, wxSizerFlags().Centre().Border(wxLEFT, FromDIP(4)));
    ++number;
  }
}

void SlotForm::add_field(std::size_t index) {
  const FormRow& row = rows_[index];
  const SlotType type = row.slot.type;
  auto* line = new wxBoxSizer(type == SlotType::prose ? wxVERTICAL : wxHORIZONTAL);
  wxWindow*& control = controls_[index].value;
  if (type == SlotType::flag) {
    control = make_check(this, row.name, row.slot.label, [this, index] {
      change(index, dynamic_cast<wxCheckBox&>(*controls_[index].value).GetValue() ? "true" : "false");
    });
  } else {
    wxStaticText* label = make_label(this, row.slot.label, Face::small, Tone::faint,
                                     type == SlotType::prose ? 0 : FromDIP(label_width - 4));
    label->SetMinSize({std::max(label->GetMinSize().x, FromDIP(label_width)), label->GetMinSize().y});
    line->Add(label, type == SlotType::prose ? wxSizerFlags().Border(wxBOTTOM, FromDIP(2))
                                             : wxSizerFlags().Centre());
    control = type == SlotType::choice ? make_choice(index)
              : is_picked(type)
                  ? make_button(this, row.name, "", [this, index] { surroundings_.pick(rows_.at(index)); })
                  : make_text(index);
    control->SetFont(font_of(Face::plain));
    control->SetMinSize(FromDIP(wxSize(60, type == SlotType::prose ? 110 : control_height)));
  }
  line->Add(control, wxSizerFlags(1).Expand());
  add_buttons(this, line, index);
  if (row.resets && type != SlotType::flag && type != SlotType::choice && type != SlotType::prose) {
    auto* reset = new wxButton(this, wxID_ANY, to_wx("↺"), wxDefaultPosition, wxDefaultSize,
                               wxBU_EXACTFIT | wxBORDER_NONE);
    reset->SetName(to_wx(row.name + "-reset"));
    reset->SetToolTip(to_wx(row.slot.usual.empty() ? tr("Clear it") : tr("Back to {}", row.slot.usual)));
    reset->Bind(wxEVT_BUTTON, [this, index](wxCommandEvent&) { change(index, ""); });
    reset->Enable(row.value != row.slot.usual);
    line->Add(controls_[index].reset = reset, wxSizerFlags().Centre());
  }
  const bool fills = type == SlotType::prose && index + 1 == rows_.size();
  GetSizer()->Add(line, wxSizerFlags(fills ? 1 : 0).Expand().Border(wxLEFT | wxRIGHT, FromDIP(margin)));
  GetSizer()->AddSpacer(FromDIP(4));
  show_value(index);
}

wxWindow* SlotForm::make_text(std::size_t index) {
  const long style = rows_[index].slot.type == SlotType::prose ? wxTE_MULTILINE : wxTE_PROCESS_ENTER;
  auto* text = new wxTextCtrl(this, wxID_ANY, "", wxDefaultPosition, wxDefaultSize, style);
  text->SetName(to_wx(rows_[index].name));
  text->Bind(wxEVT_TEXT, [this, index](wxCommandEvent&) { type(index, false); });
  if (style == wxTE_PROCESS_ENTER)
    text->Bind(wxEVT_TEXT_ENTER, [this, index](wxCommandEvent&) { type(index, true); });
  text->Bind(wxEVT_KILL_FOCUS, [this, index](wxFocusEvent& event) {
    type(index, true);
    event.Skip();
  });
  return text;
}

wxWindow* SlotForm::make_choice(std::size_t index) {
  auto* list = new wxChoice(this, wxID_ANY);
  list->SetName(to_wx(rows_[index].name));
  list->Bind(wxEVT_CHOICE, [this, index](wxCommandEvent& event) {
    change(index, offered(rows_.at(index)).at(static_cast<std::size_t>(event.GetSelection())).value);
  });
  // GTK would change the choice that the pointer happens to pass while the form is scrolled.
  list->Bind(wxEVT_MOUSEWHEEL, [this](wxMouseEvent& event) {
    Scroll(0, std::max(0, GetViewStart().y - 3 * event.GetWheelRotation() / event.GetWheelDelta()));
  });
  return list;
}

void SlotForm::show_value(std::size_t index) {
  const FormRow& row = rows_[index];
  wxWindow* control = controls_[index].value;
  if (auto* text = dynamic_cast<wxTextCtrl*>(control)) {
    if (text->GetValue() != to_wx(row.value)) text->ChangeValue(to_wx(row.value));
    // The field's ground is the theme's, and may be dark.
    text->SetForegroundColour(wxNullColour);
  } else if (auto* check = dynamic_cast<wxCheckBox*>(control)) {
    check->SetValue(
        std::ranges::count(std::vector<std::string>{"true", "yes", "on", "1"}, lowered(row.value)) > 0);
  } else if (auto* list = dynamic_cast<wxChoice*>(control)) {
    list->Clear();
    for (const SlotChoice& choice : offered(row)) {
      const int place = list->Append(to_wx(choice.label));
      if (same_word(choice.value, row.value)) list->SetSelection(place);
    }
  } else {
    control->SetLabel(wxControl::EscapeMnemonics(to_wx(place_in_words(row, surroundings_.map()))));
  }
}

void SlotForm::change(std::size_t index, const std::string& value) {
  const std::function<void(const std::string&)> changed = rows_.at(index).change;
  changed(value);
}

void SlotForm::type(std::size_t index, bool finished) {
  if (index >= rows_.size() || (finished && !before_typing_)) return;
  auto& text = dynamic_cast<wxTextCtrl&>(*controls_[index].value);
  if (!before_typing_) before_typing_ = rows_[index].value;
  try {
    const std::string value =
        spelt_for(rows_[index].slot, to_utf8(text.GetValue()), surroundings_.map().scale);
    text.SetForegroundColour(wxNullColour);
    if (!finished) {
      change(index, value);
      return;
    }
    if (rows_[index].slot.type > SlotType::prose) {
      if (!value.empty()) rows_[index].value = value;
      show_value(index);
    }
  } catch (const InputError& error) {
    text.SetForegroundColour(to_wx(Tone::refusal));
    if (!finished) return;
    // The first letters of a mistake may have made sense, and must not stay.
    rows_[index].value = *before_typing_;
    change(index, rows_[index].value);
    show_value(index);
    surroundings_.refuse(error.what());
  }
  before_typing_.reset();
}

}  // namespace kriegsspiel::editor
