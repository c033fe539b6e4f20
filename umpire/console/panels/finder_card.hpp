#pragma once

#include <functional>
#include <string>
#include <vector>

#include "umpire/console/panels/card.hpp"
#include "umpire/console/widgets/actions.hpp"
#include "umpire/console/widgets/row_list.hpp"

class wxTextCtrl;

namespace kriegsspiel::console {

/// Finds anything in the menus by a part of its title.
class FinderCard : public Card {
 public:
  /// `take` is given the action that is chosen.
  FinderCard(wxWindow* parent, const std::vector<ActionMenu>& menus, std::function<void(Action)> take);

  void focus();

 private:
  struct Entry {
    std::string menu;
    Action action;
  };

  void search();
  void show(std::size_t cursor);

  std::function<void(Action)> take_;
  std::vector<Entry> entries_;
  std::vector<const Entry*> found_;
  std::size_t cursor_ = 0;
  wxTextCtrl* text_;
  RowList* list_;
};

}  // namespace kriegsspiel::console
