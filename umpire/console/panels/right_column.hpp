#pragma once

#include <wx/panel.h>

#include <functional>

#include "umpire/console/desk/desk.hpp"
#include "umpire/console/panels/card.hpp"
#include "umpire/console/room/room.hpp"
#include "umpire/console/widgets/row_list.hpp"

namespace kriegsspiel::console {

/// The business in hand, the dispatches on the road, and the previews of the players' screens.
class RightColumn : public wxPanel {
 public:
  /// `look_at` is given the place of a dispatch that is clicked.
  RightColumn(wxWindow* parent, int width, const Desk& desk, Room& room, std::function<void(Point)> look_at);

  void refresh_dispatches();
  Card* card() const { return card_; }
  /// Replaces the card with another of this column's children, or with none.
  void set_card(Card* card);

 private:
  void share_height();

  const Desk& desk_;
  std::vector<DispatchOnRoad> on_road_;
  Card* card_ = nullptr;
  wxWindow* dispatches_heading_;
  RowList* dispatches_;
  wxWindow* previews_heading_;
  wxWindow* previews_;
};

}  // namespace kriegsspiel::console
