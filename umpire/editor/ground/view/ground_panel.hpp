#pragma once

#include <wx/scrolwin.h>

#include <functional>
#include <string>
#include <vector>

#include "umpire/editor/ground/toolbox.hpp"
#include "umpire/editor/page/stage.hpp"

class wxTextCtrl;

namespace kriegsspiel::editor::ground {

/// The tools, what the one in hand will draw, and the properties of the selection or else of the map.
class GroundPanel : public wxScrolledWindow {
 public:
  /// `actions` are the stage's, for buttons to ask for by name.
  GroundPanel(wxWindow* parent, Workbench& bench, Toolbox& tools, std::vector<console::Action> actions);

  /// Brings all up to date, and does little if nothing has changed.
  void refresh();
  /// Ready to be typed over.
  void focus_name();

 private:
  using Condition = std::function<bool()>;

  /// A line of text that is given to the draft as it is typed.
  struct Field {
    std::string name;
    std::function<std::string()> label;
    Condition shown;
    std::function<std::string()> value;
    /// Gives why it refuses the text, or nothing.
    std::function<std::string(const std::string&)> accept;
    /// Only on Enter, or on leaving it.
    bool waits = false;
  };

  void add_tools();
  void add_selection();
  void add_map();
  void add_map_size();

  void add_row(wxWindow* row, Condition shown, bool inset = true);
  void add_heading(std::function<std::string()> text, const Condition& shown);
  void add_note(const std::string& name, std::function<std::string()> text);
  void add_chips(const std::string& name, std::function<std::vector<std::string>()> choices,
                 std::function<std::string()> chosen, std::function<void(std::size_t)> picked);
  wxTextCtrl* add_field(const Field& field);
  void add_check(const std::string& name, const std::string& text, const Condition& shown, Condition checked,
                 std::function<void(bool)> changed);
  /// Each is on show while its action is enabled.
  void add_buttons(const std::vector<std::pair<std::string, std::string>>& names_and_titles);
  /// Of each selected feature.
  void change_selected(const std::string& name, const std::function<void(Node&, Sort)>& edit,
                       const std::string& group = {});
  void done();
  Scale scale() const;
  std::string length_label(const std::string& what) const;
  bool shows_map() const;

  Workbench& bench_;
  Toolbox& tools_;
  std::vector<console::Action> actions_;
  int width_;
  /// Each gives whether it changed the layout.
  std::vector<std::function<bool()>> updates_;
  /// Of the fields that wait. A chip takes no focus, so they would not know that they have been left.
  std::vector<std::function<void()>> offers_;
  wxTextCtrl* name_ = nullptr;
  wxTextCtrl* typed_in_ = nullptr;
};

}  // namespace kriegsspiel::editor::ground
