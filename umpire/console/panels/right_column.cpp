#include "umpire/console/panels/right_column.hpp"

#include <wx/app.h>

#include <algorithm>
#include <utility>

namespace kriegsspiel::console {

RightColumn::RightColumn(wxWindow* parent, int width, const Desk& desk, Room& room,
                         std::function<void(Point)> look_at)
    : wxPanel(parent), desk_(desk) {
  SetBackgroundColour(to_wx(Tone::paper));
  SetMinSize({width, 1});
  dispatches_heading_ = make_heading(this, "Dispatches on the road");
  dispatches_ = new RowList(this, "dispatches", [this, look_at = std::move(look_at)](RowClick row) {
    if (row.index < on_road_.size()) look_at(on_road_[row.index].at);
  });
  previews_heading_ = make_heading(this, "What the players see");
  previews_ = room.make_previews(this);
  Bind(wxEVT_SIZE, [this](wxSizeEvent&) { share_height(); });
}

void RightColumn::refresh_dispatches() {
  on_road_ = dispatches_on_road(desk_.game());
  std::vector<Row> rows;
  for (const DispatchOnRoad& dispatch : on_road_) {
    rows.push_back({.key = dispatch.kind,
                    .chip = dispatch.livery,
                    .text = dispatch.from + " → " + dispatch.to,
                    .aside = dispatch.arrives ? "due " + desk_.when(*dispatch.arrives) : "no way",
                    .note = to_utf8(to_wx(dispatch.kind).Capitalize()) + " of " + desk_.when(dispatch.sent) +
                            ": " + dispatch.text});
  }
  if (rows.empty()) rows.push_back({.text = "No rider is out.", .tone = Tone::faint});
  dispatches_->set_rows(std::move(rows));
}

void RightColumn::set_card(Card* card) {
  if (Card* old = std::exchange(card_, card)) {
    // One of its own buttons may be what asks for this.
    old->Hide();
    wxTheApp->ScheduleForDestruction(old);
  }
  share_height();
}

// The card comes first, then the previews, which the umpire steers by; the dispatches also ride on the map.
void RightColumn::share_height() {
  const wxSize size = GetClientSize();
  const int heading = previews_heading_->GetBestSize().y;
  const int wanted = card_ ? card_->wanted_height() : 0;
  const int card = card_ && wanted + heading + FromDIP(90) > size.y ? size.y : wanted;
  const int rest = size.y - card;
  const bool lists_riders = standing(desk_.game()).orders_ride && rest >= FromDIP(280);
  const int dispatches = !lists_riders ? 0 : std::max(rest / 3, rest - heading - size.x * 5 / 4);
  const int previews = rest - dispatches;

  int top = 0;
  const auto stack = [&](wxWindow* part, int height) {
    part->Show(height > 0);
    if (height > 0) part->SetSize(0, std::exchange(top, top + height), size.x, height);
  };
  if (card_) stack(card_, card);
  stack(dispatches_heading_, std::min(heading, dispatches));
  stack(dispatches_, dispatches - heading);
  stack(previews_heading_, std::min(heading, previews));
  stack(previews_, previews - heading);
}

}  // namespace kriegsspiel::console
