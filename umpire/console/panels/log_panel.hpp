#pragma once

#include <wx/panel.h>

#include <functional>

#include "umpire/console/desk/desk.hpp"
#include "umpire/console/widgets/chips.hpp"
#include "umpire/console/widgets/row_list.hpp"

class wxTextCtrl;

namespace kriegsspiel::console {

/// The log, and under it the command line.
class LogPanel : public wxPanel {
 public:
  /// `leave` is called when the umpire has done typing.
  LogPanel(wxWindow* parent, Desk& desk, std::function<void()> leave);

  void refresh();
  bool shows_only_notable() const { return only_notable_; }
  void show_only_notable(bool only);
  void focus_command_line();
  /// Empties the command line if `line` has carried out what was left there.
  void clear_if_within(const std::string& line);
  void copy_to_clipboard() const;

 private:
  void press_key(wxKeyEvent& event);
  void show_earlier();
  void submit();
  void recall(int step);
  void complete();
  void set_typed(const std::string& line);
  void offer_completions();

  Desk& desk_;
  std::function<void()> leave_;
  std::vector<CommandSpec> commands_;
  RowList* log_;
  wxStaticText* usage_;
  Chips* offered_;
  wxTextCtrl* field_;
  bool only_notable_ = false;
  /// It is read again after every command, so a long one is shown only in part.
  std::size_t most_lines_ = 500;
  Lines completions_;
  /// Its last line is the one being typed.
  Lines history_{""};
  std::size_t recalled_ = 0;
};

}  // namespace kriegsspiel::console
