#pragma once

#include <wx/timer.h>

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "umpire/console/map/map_hand.hpp"
#include "umpire/console/panels/card.hpp"
#include "umpire/console/panels/form_page.hpp"

namespace kriegsspiel::console {

class Chips;

/// Asks for any command's parameters and runs it. A command within it, such as what to do next, gets a page
/// of its own, which covers the one before.
class CommandForm : public Card {
 public:
  /// It starts with the values `given`. `close` is called when the command has run or is given up.
  CommandForm(wxWindow* parent, Desk& desk, MapHand& hand, const CommandSpec& spec, const Wording& given,
              std::function<void()> close);

  /// Puts the keyboard, and the map, to the first question that has no answer yet.
  void ask_next();
  /// A letter was typed while no field had the keyboard. It begins the form's words, if they are next.
  void take_letter(char letter);
  void submit();
  /// A field or the game has changed.
  void change();

 private:
  FormPage& page() const { return *pages_.back(); }
  const CommandSpec& spec() const { return pages_.front()->spec(); }
  bool rides() const;
  void show_delivery();
  FormField::Listeners listeners();
  void add_page(CommandSpec spec, Wording given);
  void add_foot(const Wording& given);
  void open_inner_page(const std::string& command);
  void turn_back();
  void show_page();
  void fit();

  void answered(FormField& field);
  FormField* likeliest_next() const;
  bool choose_file(FormField& field);

  // Defined in command_form_map.cpp: the form's use of the map.
  void enter(FormField& field);
  void ask_map();
  void take(const std::string& picked);
  void take_line(const Polyline& line);
  bool take_unit(const UnitId& unit);
  void run_and_stay();
  Forecast foresee(const std::optional<std::string>& picked) const;
  void show_shading();

  /// All that has been filled in, with the page on show prevailing.
  Wording known() const;
  /// One line, or one a unit. None while an answer is missing. `picked` is tried in the field that has the
  /// map.
  Lines lines(const std::optional<std::string>& picked = {}) const;
  void refresh();

  Desk& desk_;
  MapHand& hand_;
  std::function<void()> close_;
  wxWindow* sheaf_;
  Chips* back_;
  wxStaticText* help_;
  std::vector<FormPage*> pages_;
  /// Who sends an order, and when he wrote it.
  FormPage* envelope_ = nullptr;
  CommandSpec order_;
  /// The field that has the keyboard, and the one that clicks on the map answer.
  FormField* active_ = nullptr;
  FormField* picking_ = nullptr;
  wxCheckBox* as_order_ = nullptr;
  wxStaticText* forecast_ = nullptr;
  /// The field in hand and the units named, which are all that the shading depends on.
  std::vector<std::string> shaded_for_;
  wxButton* go_ = nullptr;
  wxTimer typing_{this};
  std::optional<Wording> at_first_;
};

}  // namespace kriegsspiel::console
