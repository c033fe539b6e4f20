#pragma once

#include <wx/panel.h>

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "umpire/console/desk/desk.hpp"
#include "umpire/console/panels/card.hpp"
#include "umpire/console/room/room.hpp"
#include "umpire/console/widgets/row_list.hpp"

namespace kriegsspiel::console {

/// The business in hand, what needs attention, the dispatches on the road, and the previews of the players'
/// screens.
class RightColumn : public wxPanel {
 public:
  struct Listeners {
    /// Is given the place of a row that is clicked.
    std::function<void(Point)> look_at;
    std::function<void(const std::string& command, const Wording& given)> open_form;
    /// What needs attention in the room, rather than in the game.
    std::function<std::vector<Matter>()> room_matters;
  };

  RightColumn(wxWindow* parent, int width, Desk& desk, Room& room, Listeners listeners);

  void refresh();
  Card* card() const { return card_; }
  /// Replaces the card with another of this column's children, or with none.
  void set_card(Card* card);

 private:
  void list_matters();
  void list_dispatches();
  void click_matter(RowClick click);
  void click_dispatch(RowClick click);
  void share_height();

  Desk& desk_;
  Listeners listeners_;
  bool orders_ride_ = false;
  std::vector<Matter> matters_;
  std::vector<DispatchOnRoad> on_road_;
  /// The number of the dispatch whose text and buttons are on show.
  std::optional<int> opened_;
  Card* card_ = nullptr;
  wxWindow* attention_heading_;
  RowList* attention_;
  wxWindow* dispatches_heading_;
  RowList* dispatches_;
  wxWindow* previews_heading_;
  wxWindow* previews_;
};

}  // namespace kriegsspiel::console
