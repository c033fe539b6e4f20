#pragma once

#include <wx/panel.h>

#include <functional>
#include <set>

#include "umpire/console/desk/desk.hpp"
#include "umpire/console/widgets/row_list.hpp"

namespace kriegsspiel::console {

/// Every side's order of battle.
class RosterPanel : public wxPanel {
 public:
  /// `offer` is shown each unit that is clicked, and says whether it has taken it in place of the selection.
  RosterPanel(wxWindow* parent, Desk& desk, std::function<bool(const UnitId&)> offer);

  void refresh();
  /// Unfolds and scrolls as needed.
  void show_selection();

 private:
  void add_rows(const std::vector<RosterEntry>& entries, int depth, bool chosen,
                std::vector<Row>& rows) const;
  Fold fold_of(const std::string& key) const;
  /// Folds formations, the innermost first, until every side can be seen at once.
  void fold_to_fit();
  void click(RowClick click);

  Desk& desk_;
  std::function<bool(const UnitId&)> offer_;
  RowList* list_;
  std::set<std::string> shut_;
  /// Those that were unfolded only to show the selection, until another is made or the clock moves.
  std::set<std::string> opened_;
  Turn turn_;
  bool clicked_ = false;
  /// From then on the folds are the umpire's.
  bool touched_ = false;
};

}  // namespace kriegsspiel::console
