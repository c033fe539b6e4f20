#pragma once

#include <wx/panel.h>

#include <functional>
#include <string>
#include <vector>

#include "umpire/game/survey.hpp"
#include "umpire/referee/situation.hpp"

class wxCheckBox;
class wxTextCtrl;

namespace kriegsspiel::console {

class Chips;

/// The control that asks for one parameter, chosen by its type.
class FormField : public wxPanel {
 public:
  struct Listeners {
    std::function<void()> changed;
    std::function<void(FormField&)> entered;
    /// From among its offers, so that the form can go on to its next question.
    std::function<void(FormField&)> chosen;
    std::function<void(FormField&)> wants_file;
    std::function<void()> submitted;
    std::function<void(FormField&)> resized;
  };

  FormField(wxWindow* parent, int width, Parameter parameter, std::vector<Offer> offers,
            const Setting& setting, Listeners listeners);

  const Parameter& parameter() const { return parameter_; }
  bool is_typed() const { return text_ != nullptr; }
  bool is_picked_on_map() const;
  bool is_missing() const { return !parameter_.optional && values().empty() && check_ == nullptr; }
  void focus();

  void set_offers(std::vector<Offer> offers);
  /// Lays the offers out under the field, if they are few enough for that.
  void unfold_offers();

  /// As a command spells them, though the field shows names.
  std::vector<std::string> values() const;
  void set_values(const std::vector<std::string>& values);
  /// What it would hold after one more pick.
  std::vector<std::string> values_with(const std::string& picked) const;

 private:
  bool has_one_answer() const { return !parameter_.optional && offers_.size() == 1; }
  void build_chips();
  void build_text(const std::string& example);
  void add_button(wxSizer* row, const char* sign, std::function<void()> pressed);
  void show_chips();
  void pick_chip(std::size_t index);
  void turn_offers();
  void choose(const std::string& value);
  /// Those whose names hold what has been typed, or else all.
  std::vector<Offer> fitting_offers() const;

  int width_;
  Parameter parameter_;
  Listeners listeners_;
  std::vector<Offer> offers_;
  /// A name in the field keeps its meaning when the offers change.
  std::vector<Offer> ever_offered_;
  std::vector<Offer> on_chips_;
  /// Without a text, the chips hold the answer.
  std::vector<std::string> chosen_;
  bool unfolded_ = false;
  wxTextCtrl* text_ = nullptr;
  Chips* chips_ = nullptr;
  wxCheckBox* check_ = nullptr;
};

}  // namespace kriegsspiel::console
