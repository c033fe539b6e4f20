#include "umpire/console/panels/form_field.hpp"

#include <wx/button.h>
#include <wx/checkbox.h>
#include <wx/menu.h>
#include <wx/sizer.h>
#include <wx/stattext.h>
#include <wx/textctrl.h>

#include <algorithm>
#include <map>
#include <set>
#include <utility>

#include "maps/text/language.hpp"
#include "maps/text/words.hpp"
#include "umpire/console/desk/form_meanings.hpp"
#include "umpire/console/widgets/chips.hpp"
#include "umpire/console/widgets/interlude.hpp"
#include "umpire/console/widgets/look.hpp"

namespace kriegsspiel::console {
namespace {

constexpr std::size_t most_choice_chips = 12;
constexpr std::size_t most_unfolded = 20;
constexpr std::size_t shortlist = 3;
constexpr int label_width = 108;
constexpr int line_height = 28;

/// A label must stand for one value only, since it is what the field shows.
std::vector<Offer> with_distinct_labels(std::vector<Offer> offers) {
  std::map<std::string, int> uses;
  for (const Offer& offer : offers) ++uses[offer.label];
  for (Offer& offer : offers) {
    std::ranges::replace(offer.label, ';', ',');
    if (offer.label.empty()) {
      offer.label = offer.value;
    } else if (uses[offer.label] > 1) {
      offer.label += " (" + offer.value + ")";
    }
    offer.label = std::string(trimmed(offer.label));
  }
  return offers;
}

std::string example_of(const Parameter& parameter, const Setting& setting) {
  const Timetable& timetable = setting.scenario.timetable;
  const bool by_days = timetable.turn_length >= one_day;
  if (names_contact(parameter) || names_drawing(parameter)) return tr("Click it on the map");
  switch (parameter.type) {
    case ParameterType::unit:
      return tr("Click it, or its row");
    case ParameterType::way:
      return tr("Click roads, points");
    case ParameterType::point:
    case ParameterType::bridge:
      return tr("Click, or type a name");
    case ParameterType::time:
      return by_days && timetable.date ? tr("YYYY-MM-DD") : "HH:MM";
    case ParameterType::length:
      return tr("A number ({})", unit_name(setting.map->scale.unit));
    case ParameterType::span:
      return by_days ? tr("3 or 7d") : tr("3 or 10min");
    case ParameterType::order:
      return tr("Choose, or type");
    default:
      return "";
  }
}

std::string question_of(const Parameter& parameter) {
  return parameter.prompt.empty() ? parameter.name : parameter.prompt;
}

/// What must be answered stands out, which takes less room than to call the rest optional.
wxStaticText* make_question(wxWindow* parent, const Parameter& parameter, int width) {
  return make_label(parent, question_of(parameter), Face::small, parameter.optional ? Tone::faint : Tone::ink,
                    width);
}

bool suits_chips(const Parameter& parameter) {
  if (parameter.type == ParameterType::seat) return parameter.repeats || !parameter.optional;
  return parameter.type == ParameterType::choice || names_audience(parameter);
}

bool has_shortlist(const Parameter& parameter) {
  return parameter.type == ParameterType::unit && parameter.optional && parameter.offers;
}

}  // namespace

FormField::FormField(wxWindow* parent, int width, Parameter parameter, std::vector<Offer> offers,
                     const Setting& setting, Listeners listeners)
    : wxPanel(parent), width_(width), parameter_(std::move(parameter)), listeners_(std::move(listeners)) {
  SetBackgroundColour(parent->GetBackgroundColour());
  SetSizer(new wxBoxSizer(wxVERTICAL));
  set_offers(std::move(offers));
  if (parameter_.type == ParameterType::flag) {
    check_ = make_check(this, "field/" + parameter_.name, question_of(parameter_), listeners_.changed);
    GetSizer()->Add(check_);
  } else if (suits_chips(parameter_) && !offers_.empty() && offers_.size() <= most_choice_chips) {
    build_chips();
  } else {
    build_text(example_of(parameter_, setting));
  }
}

void FormField::build_chips() {
  if (has_one_answer()) chosen_ = {offers_.front().value};
  chips_ =
      new Chips(this, "field/" + parameter_.name, width_, [this](std::size_t index) { pick_chip(index); });
  show_chips();
  const bool in_one_row = !parameter_.offers && chips_->GetMinWidth() <= width_ - FromDIP(label_width);
  auto* row = new wxBoxSizer(in_one_row ? wxHORIZONTAL : wxVERTICAL);
  wxStaticText* label = make_question(this, parameter_, in_one_row ? FromDIP(label_width - 4) : width_);
  label->SetMinSize({std::max(label->GetMinWidth(), FromDIP(label_width)), label->GetMinHeight()});
  row->Add(label, in_one_row ? wxSizerFlags().Centre() : wxSizerFlags().Border(wxBOTTOM, FromDIP(2)));
  row->Add(chips_);
  GetSizer()->Add(row);
}

void FormField::build_text(const std::string& example) {
  const bool wide =
      parameter_.type == ParameterType::text || names_file(parameter_) ||
      wrapped(this, font_of(Face::small), to_wx(question_of(parameter_)), FromDIP(label_width - 4))
              .Freq('\n') > 1;
  wxStaticText* label = make_question(this, parameter_, wide ? width_ : FromDIP(label_width - 4));
  text_ = new wxTextCtrl(this, wxID_ANY, "", wxDefaultPosition, FromDIP(wxSize(60, line_height)),
                         wxTE_PROCESS_ENTER);
  text_->SetName(to_wx("field/" + parameter_.name));
  text_->SetFont(font_of(Face::plain));
  text_->SetHint(to_wx(example));
  text_->Bind(wxEVT_TEXT, [this](wxCommandEvent&) { listeners_.changed(); });
  text_->Bind(wxEVT_TEXT_ENTER, [this](wxCommandEvent&) { listeners_.submitted(); });
  text_->Bind(wxEVT_SET_FOCUS, [this](wxFocusEvent& event) {
    listeners_.entered(*this);
    event.Skip();
  });
  text_->Bind(wxEVT_KEY_DOWN, [this](wxKeyEvent& event) {
    if (event.GetKeyCode() != WXK_DOWN || offers_.empty()) return event.Skip();
    turn_offers();
    if (unfolded_) chips_->SetFocus();
  });

  auto* row = new wxBoxSizer(wxHORIZONTAL);
  if (wide) {
    GetSizer()->Add(label, wxSizerFlags().Border(wxBOTTOM, FromDIP(2)));
  } else {
    label->SetMinSize({FromDIP(label_width), label->GetMinHeight()});
    row->Add(label, wxSizerFlags().Centre());
  }
  row->Add(text_, wxSizerFlags(1).Centre());
  if (names_file(parameter_)) {
    add_button(row, "…", [this] { listeners_.wants_file(*this); });
  } else if (!offers_.empty() || parameter_.offers) {
    add_button(row, "▾", [this] { turn_offers(); });
  }
  GetSizer()->Add(row, wxSizerFlags().Expand());
  chips_ =
      new Chips(this, "offer/" + parameter_.name, width_, [this](std::size_t index) { pick_chip(index); });
  chips_->DisableFocusFromKeyboard();
  GetSizer()->Add(chips_, wxSizerFlags().Right().Border(wxTOP | wxBOTTOM, FromDIP(3)));
  show_chips();
}

void FormField::add_button(wxSizer* row, const char* sign, std::function<void()> pressed) {
  auto* button = new Chips(this, "more/" + parameter_.name, width_,
                           [pressed = std::move(pressed)](std::size_t) { pressed(); });
  button->set_choices({sign});
  button->DisableFocusFromKeyboard();
  row->Add(button, wxSizerFlags().Centre().Border(wxLEFT, FromDIP(3)));
}

void FormField::set_offers(std::vector<Offer> offers) {
  for (Offer& offer : offers) {
    if (parameter_.type == ParameterType::choice && offer.label == offer.value) offer.label = tr(offer.value);
  }
  offers_ = with_distinct_labels(std::move(offers));
  std::erase_if(ever_offered_,
                [&](const Offer& old) { return std::ranges::count(offers_, old.label, &Offer::label) > 0; });
  ever_offered_.insert(ever_offered_.begin(), offers_.begin(), offers_.end());
  std::erase_if(chosen_, [&](const std::string& value) {
    return std::ranges::count(offers_, value, &Offer::value) == 0;
  });
  if (chips_) show_chips();
}

std::vector<Offer> FormField::fitting_offers() const {
  const std::string typed = lowered(trimmed(to_utf8(text_->GetValue().AfterLast(';'))));
  std::vector<Offer> fitting;
  for (const Offer& offer : offers_) {
    const std::string label = lowered(offer.label);
    if (label == typed) return offers_;
    if (label.find(typed) != std::string::npos) fitting.push_back(offer);
  }
  return fitting.empty() ? offers_ : fitting;
}

void FormField::show_chips() {
  on_chips_ = text_ && unfolded_ ? fitting_offers() : offers_;
  if (text_) {
    const std::size_t most = unfolded_ ? most_unfolded : has_shortlist(parameter_) ? shortlist : 0;
    on_chips_.resize(std::min(on_chips_.size(), most));
  } else if (names_audience(parameter_) && parameter_.optional) {
    on_chips_.insert(on_chips_.begin(), {"", tr("Only me")});
  }
  const std::vector<std::string> answers = values();
  std::vector<std::string> labels;
  std::set<std::size_t> lit;
  for (const Offer& offer : on_chips_) {
    if (offer.value.empty() ? answers.empty() : std::ranges::count(answers, offer.value) > 0)
      lit.insert(labels.size());
    labels.push_back(offer.label);
  }
  chips_->set_choices(labels);
  // A shortlist keeps to one line.
  while (text_ && !unfolded_ && labels.size() > 1 && chips_->GetMinHeight() > FromDIP(line_height) * 3 / 2) {
    labels.pop_back();
    chips_->set_choices(labels);
  }
  chips_->set_all_chosen(lit);
  chips_->Show(!labels.empty());
  InvalidateBestSize();
}

void FormField::pick_chip(std::size_t index) {
  const std::string value = on_chips_[index].value;
  if (text_) return choose(value);
  const bool was_chosen = std::erase(chosen_, value) > 0;
  if (!parameter_.repeats || value.empty()) chosen_.clear();
  if (!value.empty() && (!was_chosen || has_one_answer() || !(parameter_.optional || parameter_.repeats)))
    chosen_.push_back(value);
  show_chips();
  listeners_.changed();
  listeners_.chosen(*this);
}

void FormField::unfold_offers() {
  if (!text_ || unfolded_ || fitting_offers().size() > most_unfolded) return;
  unfolded_ = true;
  show_chips();
  listeners_.resized(*this);
}

void FormField::turn_offers() {
  if (std::exchange(unfolded_, false)) {
    show_chips();
    return listeners_.resized(*this);
  }
  unfold_offers();
  if (unfolded_) return;
  // A menu is built only when asked for, and a real map has hundreds of places.
  const std::vector<Offer> offers = fitting_offers();
  wxMenu menu;
  std::map<wxString, wxMenu*> groups;
  for (int id = 1; const Offer& offer : offers) {
    const wxString label = menu_label(offer.label);
    const bool grouped = label.Contains(": ") &&
                         (parameter_.type == ParameterType::unit || parameter_.type == ParameterType::order);
    wxMenu*& group = groups[grouped ? label.BeforeFirst(':') : wxString()];
    if (!group)
      group = grouped ? menu.AppendSubMenu(new wxMenu, label.BeforeFirst(':'))->GetSubMenu() : &menu;
    group->Append(id++, grouped ? label.AfterFirst(':').Trim(false) : label);
  }
  if (const auto id = choose_from(menu, *text_)) choose(offers[*id - 1].value);
}

void FormField::choose(const std::string& value) {
  // The part of a name that narrowed the offers has served its turn.
  if (fitting_offers().size() < offers_.size()) text_->ChangeValue(text_->GetValue().BeforeLast(';'));
  unfolded_ = false;
  set_values(values_with(value));
  listeners_.resized(*this);
  listeners_.chosen(*this);
}

bool FormField::is_picked_on_map() const {
  using enum ParameterType;
  const ParameterType type = parameter_.type;
  return type == unit || type == point || type == way || type == bridge || names_contact(parameter_) ||
         names_drawing(parameter_);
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
  if (!text_) return chosen_;
  wxString typed = text_->GetValue();
  if (parameter_.repeats && parameter_.type == ParameterType::number) typed.Replace(" ", ";");
  std::vector<std::string> values;
  for (const wxString& part : parameter_.repeats ? wxSplit(typed, ';', '\0') : wxArrayString(1, &typed)) {
    const std::string word(trimmed(to_utf8(part)));
    if (word.empty()) continue;
    const auto offer = std::ranges::find(ever_offered_, word, &Offer::label);
    values.push_back(offer == ever_offered_.end() ? word : offer->value);
  }
  return values;
}

void FormField::set_values(const std::vector<std::string>& values) {
  if (check_) return check_->SetValue(!values.empty());
  if (text_) {
    std::string shown;
    for (const std::string& value : values) {
      const auto offer = std::ranges::find(ever_offered_, value, &Offer::value);
      shown += (shown.empty() ? "" : "; ") + (offer == ever_offered_.end() ? value : offer->label);
    }
    text_->ChangeValue(to_wx(shown));
  } else {
    chosen_ = values;
  }
  show_chips();
  listeners_.changed();
}

std::vector<std::string> FormField::values_with(const std::string& picked) const {
  std::vector<std::string> all = parameter_.repeats ? values() : std::vector<std::string>{};
  // A line may come back to a point, but a unit is named once.
  const bool again = parameter_.type == ParameterType::unit ? std::ranges::count(all, picked) > 0
                                                            : !all.empty() && all.back() == picked;
  if (!again) all.push_back(picked);
  return all;
}

}  // namespace kriegsspiel::console
