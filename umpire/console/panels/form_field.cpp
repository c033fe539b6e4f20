#include "umpire/console/panels/form_field.hpp"

#include <wx/button.h>
#include <wx/checkbox.h>
#include <wx/menu.h>
#include <wx/sizer.h>
#include <wx/stattext.h>
#include <wx/textctrl.h>

#include <algorithm>
#include <map>
#include <utility>

#include "maps/text/words.hpp"
#include "umpire/console/widgets/chips.hpp"
#include "umpire/console/widgets/look.hpp"

namespace kriegsspiel::console {
namespace {

constexpr std::size_t most_chips = 12;

/// A label must stand for one value only, since it is what the field shows.
std::vector<Offer> with_distinct_labels(std::vector<Offer> offers) {
  std::map<std::string, int> uses;
  for (const Offer& offer : offers) ++uses[offer.label];
  for (Offer& offer : offers) {
    if (offer.label.empty() || offer.label.find(';') != std::string::npos) {
      offer.label = offer.value;
    } else if (uses[offer.label] > 1) {
      offer.label += " (" + offer.value + ")";
    }
  }
  return offers;
}

const char* example_of(const Parameter& parameter, const Timetable& timetable) {
  const bool by_days = timetable.turn_length >= one_day;
  switch (parameter.type) {
    case ParameterType::unit:
      return "Click it on the map or in the list";
    case ParameterType::point:
    case ParameterType::way:
    case ParameterType::bridge:
      return "Click the map, or type a name";
    case ParameterType::time:
      return by_days && timetable.date ? "YYYY-MM-DD" : "HH:MM";
    case ParameterType::span:
      return by_days ? "3 or 7d" : "3 or 10min";
    default:
      return "";
  }
}

bool is_short(const Parameter& parameter) {
  using enum ParameterType;
  return parameter.type == time || parameter.type == span || parameter.type == length ||
         (parameter.type == number && !parameter.repeats);
}

std::string question_of(const Parameter& parameter) {
  return (parameter.prompt.empty() ? parameter.name : parameter.prompt) +
         (parameter.optional ? " (optional)" : "");
}

}  // namespace

FormField::FormField(wxWindow* parent, int width, Parameter parameter, std::vector<Offer> offers,
                     const Timetable& timetable, Listeners listeners)
    : parameter_(std::move(parameter)),
      offers_(with_distinct_labels(std::move(offers))),
      listeners_(std::move(listeners)),
      layout_(new wxBoxSizer(is_short(parameter_) ? wxHORIZONTAL : wxVERTICAL)) {
  const bool few_choices =
      (parameter_.type == ParameterType::choice || parameter_.type == ParameterType::seat) &&
      !parameter_.repeats && !offers_.empty() && offers_.size() <= most_chips;
  if (parameter_.type == ParameterType::flag) {
    check_ = make_check(parent, "field/" + parameter_.name,
                        parameter_.prompt.empty() ? parameter_.name : parameter_.prompt, listeners_.changed);
    layout_->Add(check_);
  } else if (few_choices) {
    build_chips(parent, width);
  } else {
    build_text(parent, width, example_of(parameter_, timetable));
  }
}

void FormField::build_chips(wxWindow* parent, int width) {
  chips_ = new Chips(parent, "field/" + parameter_.name, width, [this](std::size_t index) {
    const bool takes_back = parameter_.optional && chips_->chosen() == index;
    chips_->set_chosen(takes_back ? std::nullopt : std::optional(index));
    listeners_.changed();
    listeners_.chosen();
  });
  std::vector<std::string> labels;
  std::ranges::transform(offers_, std::back_inserter(labels), &Offer::label);
  chips_->set_choices(labels);
  layout_->Add(make_label(parent, question_of(parameter_), Face::small, Tone::faint, width));
  layout_->Add(chips_, wxSizerFlags().Border(wxTOP, parent->FromDIP(2)));
}

void FormField::build_text(wxWindow* parent, int width, const char* example) {
  const int short_width = parent->FromDIP(116);
  wxStaticText* label = make_label(parent, question_of(parameter_), Face::small, Tone::faint,
                                   is_short(parameter_) ? width - short_width : width);
  text_ = new wxTextCtrl(parent, wxID_ANY, "", wxDefaultPosition, {short_width, -1}, wxTE_PROCESS_ENTER);
  text_->SetName(to_wx("field/" + parameter_.name));
  text_->SetFont(font_of(Face::plain));
  text_->SetHint(example);
  text_->Bind(wxEVT_TEXT, [this](wxCommandEvent&) { listeners_.changed(); });
  text_->Bind(wxEVT_TEXT_ENTER, [this](wxCommandEvent&) { listeners_.submitted(); });
  text_->Bind(wxEVT_SET_FOCUS, [this](wxFocusEvent& event) {
    listeners_.entered();
    event.Skip();
  });
  if (is_short(parameter_)) {
    layout_->Add(label, wxSizerFlags(1).Centre());
    layout_->Add(text_);
    return;
  }
  auto* row = new wxBoxSizer(wxHORIZONTAL);
  row->Add(text_, wxSizerFlags(1));
  if (!offers_.empty()) {
    // A menu is built only when asked for, and a real map has hundreds of places.
    auto* button = new wxButton(parent, wxID_ANY, to_wx("▾"), wxDefaultPosition,
                                parent->FromDIP(wxSize(30, -1)), wxBU_EXACTFIT);
    button->DisableFocusFromKeyboard();
    button->Bind(wxEVT_BUTTON, [this, button](wxCommandEvent&) { choose_from_offers(button); });
    row->Add(button, wxSizerFlags().Expand().Border(wxLEFT, parent->FromDIP(3)));
  }
  layout_->Add(label);
  layout_->Add(row, wxSizerFlags().Expand().Border(wxTOP, parent->FromDIP(2)));
}

void FormField::choose_from_offers(wxWindow* button) {
  wxMenu menu;
  for (int id = 1; const Offer& offer : offers_)
    menu.Append(id++, wxControl::EscapeMnemonics(to_wx(offer.label)));
  const int id = button->GetPopupMenuSelectionFromUser(menu);
  if (id == wxID_NONE) return;
  set_values(values_with(offers_[id - 1].value));
  focus();
  listeners_.chosen();
}

bool FormField::is_picked_on_map() const {
  using enum ParameterType;
  const ParameterType type = parameter_.type;
  return type == unit || type == point || type == way || type == bridge;
}

void FormField::focus() {
  if (text_) {
    text_->SetFocus();
    text_->SetInsertionPointEnd();
  } else if (chips_) {
    chips_->SetFocus();
  }
}

std::vector<std::string> FormField::values() const {
  if (check_) return check_->GetValue() ? std::vector<std::string>{"yes"} : std::vector<std::string>{};
  if (chips_)
    return chips_->chosen() ? std::vector{offers_[*chips_->chosen()].value} : std::vector<std::string>{};
  wxString typed = text_->GetValue();
  if (parameter_.repeats && parameter_.type == ParameterType::number) typed.Replace(" ", ";");
  std::vector<std::string> values;
  for (const wxString& part : parameter_.repeats ? wxSplit(typed, ';', '\0') : wxArrayString(1, &typed)) {
    const std::string word(trimmed(to_utf8(part)));
    if (word.empty()) continue;
    const auto offer = std::ranges::find(offers_, word, &Offer::label);
    values.push_back(offer == offers_.end() ? word : offer->value);
  }
  return values;
}

void FormField::set_values(const std::vector<std::string>& values) {
  std::string shown;
  for (const std::string& value : values) {
    const auto offer = std::ranges::find(offers_, value, &Offer::value);
    shown += (shown.empty() ? "" : "; ") + (offer == offers_.end() ? value : offer->label);
  }
  text_->SetValue(to_wx(shown));
}

std::vector<std::string> FormField::values_with(const std::string& picked) const {
  std::vector<std::string> all = parameter_.repeats ? values() : std::vector<std::string>{};
  if (std::ranges::count(all, picked) == 0) all.push_back(picked);
  return all;
}

}  // namespace kriegsspiel::console
