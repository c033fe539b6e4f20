#pragma once

#include <wx/timer.h>

#include <deque>
#include <functional>

#include "umpire/console/map/map_hand.hpp"
#include "umpire/console/panels/card.hpp"
#include "umpire/console/panels/form_field.hpp"

namespace kriegsspiel::console {

/// Asks for any command's parameters and runs it. It knows the types of parameter, and no command.
class CommandForm : public Card {
 public:
  /// `close` is called when the command has run or is given up.
  CommandForm(wxWindow* parent, Desk& desk, MapHand& hand, CommandSpec spec, std::function<void()> close);

  /// Puts the keyboard, and the map, to the first question that has no answer yet.
  void ask_next();
  void submit();

 private:
  void add_field(Parameter parameter, bool takes_selection);
  void add_foot();
  void enter(FormField& field);
  /// One line, or one a unit. None while an answer is missing. `picked` is tried in the active field.
  Lines lines(const std::optional<std::string>& picked = {}) const;
  void change();
  void show_forecast();
  void show_shading();

  Desk& desk_;
  MapHand& hand_;
  CommandSpec spec_;
  std::function<void()> close_;
  std::deque<FormField> fields_;
  FormField* active_ = nullptr;
  wxCheckBox* as_order_ = nullptr;
  wxStaticText* forecast_ = nullptr;
  /// The field in hand and the units named, which are all that the shading depends on.
  std::vector<std::string> shaded_for_;
  wxTimer typing_{this};
};

}  // namespace kriegsspiel::console
