#include "umpire/console/debrief/page/debriefing.hpp"

#include <fmt/core.h>
#include <wx/sizer.h>

#include <utility>

#include "maps/text/language.hpp"
#include "umpire/console/debrief/page/debrief_page.hpp"
#include "umpire/console/game_page.hpp"
#include "umpire/console/widgets/interlude.hpp"
#include "umpire/ending/ending.hpp"

namespace kriegsspiel::console {

Debriefing::Debriefing(GamePage& game_page, Room& room, SetMenus set_menus)
    : game_page_(game_page), room_(room), set_menus_(std::move(set_menus)), ended_(game_has_ended()) {
  if (ended_) open(std::nullopt, true);
}

Debriefing::~Debriefing() { delete page_; }

bool Debriefing::game_has_ended() const { return has_ended(game_page_.desk().game().situation()); }

ActionMenu Debriefing::menu() {
  Desk& desk = game_page_.desk();
  const auto no_ruling = [&desk] { return !desk.ruling(); };
  ActionMenu menu{
      tr("Debrief"),
      {{"debrief", tr("Open the debrief"), "Ctrl+D", tr("Only you see it until you end the game there"),
        [this] { open(std::nullopt, ended_); }, no_ruling},
       {}}};
  for (int number = 1; const Picture& picture : desk.game().pictures()) {
    menu.actions.push_back({"", tr("Review {}'s own story", picture.title),
                            number <= 9 ? fmt::format("Ctrl+Shift+F{}", number++) : "",
                            tr("Only what that seat has learnt, and only on its screen"),
                            [this, seat = picture.seat] { open(seat, true); }, no_ruling});
  }
  return menu;
}

Action Debriefing::ending(std::string title) {
  return {.name = "end-game",
          .title = std::move(title),
          .help = tr("Opens the debrief, for you alone. Its button ends the game and shows the class"),
          .run = [this] { open(std::nullopt, false); },
          .enabled = [this] { return !game_page_.desk().ruling() && !game_has_ended(); }};
}

void Debriefing::game_changed() {
  const bool was_ended = std::exchange(ended_, game_has_ended());
  if (was_ended || !ended_) return leave();
  // A scheduled event or a slip in a menu may have ended it, so nothing is projected unasked.
  if (page_ == nullptr) open(std::nullopt, false);
}

void Debriefing::open(std::optional<SeatId> own, bool projected) {
  call_when_free(*this, [=, this] {
    if (page_ == nullptr) show_page(own, projected);
  });
}

void Debriefing::show_page(const std::optional<SeatId>& own, bool projected) {
  Desk& desk = game_page_.desk();
  desk.tell({});
  std::optional<Debrief> debrief = gather_debrief(desk, own);
  if (!debrief) return;
  wxWindow* frame = game_page_.GetParent();
  page_ = new DebriefPage(frame, std::move(*debrief), desk, room_, game_page_.style(), [this] { leave(); });
  game_page_.Hide();
  frame->GetSizer()->Add(page_, wxSizerFlags(1).Expand());
  frame->Layout();
  page_->project(projected);
  set_menus_(page_->menus());
  page_->take_keyboard();
}

void Debriefing::leave() {
  if (page_ == nullptr) return;
  page_->project(false);
  call_when_free(*this, [this] {
    if (page_ == nullptr) return;
    set_menus_(game_page_.menus());
    delete std::exchange(page_, nullptr);
    game_page_.Show();
    game_page_.GetParent()->Layout();
    game_page_.focus_map();
  });
}

}  // namespace kriegsspiel::console
