#pragma once

#include <wx/panel.h>

#include <functional>
#include <optional>

#include "umpire/console/desk/desk.hpp"
#include "umpire/console/widgets/row_list.hpp"

class wxTextCtrl;

namespace kriegsspiel::console {

/// The selected unit's details. A click on one edits it in place.
class DetailsPanel : public wxPanel {
 public:
  /// `edited` is called when the field closes and the keyboard is free again.
  DetailsPanel(wxWindow* parent, Desk& desk, std::function<void()> edited);

  void refresh();

 private:
  void edit(std::size_t index);
  void close_field(bool keep);
  void change(const Detail& detail, const std::string& value);

  Desk& desk_;
  std::function<void()> edited_;
  RowList* list_;
  wxTextCtrl* field_;
  std::vector<Detail> details_;
  std::optional<Detail> in_field_;
};

}  // namespace kriegsspiel::console
