#pragma once

#include <functional>
#include <string>
#include <vector>

#include "umpire/game/survey.hpp"

class wxCheckBox;
class wxSizer;
class wxTextCtrl;
class wxWindow;

namespace kriegsspiel::console {

class Chips;

/// The control that asks for one parameter, chosen by its type.
class FormField {
 public:
  struct Listeners {
    std::function<void()> changed;
    std::function<void()> entered;
    /// From among a few choices, so that the form can go on to its next question.
    std::function<void()> chosen;
    std::function<void()> submitted;
  };

  /// The field must stay where it is in memory.
  FormField(wxWindow* parent, int width, Parameter parameter, std::vector<Offer> offers,
            const Timetable& timetable, Listeners listeners);
  FormField(const FormField&) = delete;

  const Parameter& parameter() const { return parameter_; }
  wxSizer* layout() const { return layout_; }
  bool is_typed() const { return text_ != nullptr; }
  bool is_picked_on_map() const;
  bool is_missing() const { return !parameter_.optional && values().empty() && check_ == nullptr; }
  void focus();

  /// As a command spells them, though the field shows names.
  std::vector<std::string> values() const;
  void set_values(const std::vector<std::string>& values);
  /// What it would hold after one more pick.
  std::vector<std::string> values_with(const std::string& picked) const;

 private:
  void build_chips(wxWindow* parent, int width);
  void build_text(wxWindow* parent, int width, const char* example);
  void choose_from_offers(wxWindow* button);

  Parameter parameter_;
  std::vector<Offer> offers_;
  Listeners listeners_;
  wxSizer* layout_;
  wxTextCtrl* text_ = nullptr;
  Chips* chips_ = nullptr;
  wxCheckBox* check_ = nullptr;
};

}  // namespace kriegsspiel::console
