#include "umpire/console/debrief/page/debrief_page.hpp"

#include <fmt/core.h>
#include <wx/button.h>
#include <wx/frame.h>
#include <wx/sizer.h>
#include <wx/stattext.h>

#include <algorithm>
#include <utility>

#include "maps/text/language.hpp"
#include "maps/text/words.hpp"
#include "umpire/console/debrief/page/slide_view.hpp"
#include "umpire/console/debrief/page/topic_column.hpp"
#include "umpire/console/desk/desk.hpp"
#include "umpire/console/room/room.hpp"
#include "umpire/console/widgets/interlude.hpp"
#include "umpire/console/widgets/look.hpp"
#include "umpire/ending/ending.hpp"

namespace kriegsspiel::console {

const std::vector<std::string>& chapter_names() {
  static const std::vector<std::string> names{for_tr("Plans"), for_tr("Dispatches"), for_tr("Pictures"),
                                              for_tr("Moments"), for_tr("Orders")};
  return names;
}

DebriefPage::DebriefPage(wxWindow* parent, Debrief debrief, Desk& desk, Room& room, const Style& style,
                         std::function<void()> leave)
    : wxPanel(parent, wxID_ANY, {0, 0}, parent->GetClientSize()),
      presenter_(std::move(debrief)),
      desk_(desk),
      room_(room),
      style_(style),
      leave_(std::move(leave)) {
  SetName("debrief");
  view_ = new SlideView(this, presenter_, style_, [this] { steered(); });
  column_ = new TopicColumn(this, presenter_, [this] { steered(); }, [this] { play_or_pause(); });
  column_->SetMinSize({std::clamp(parent->GetClientSize().x / 5, FromDIP(270), FromDIP(340)), 1});
  bar_ = make_bar();
  auto* columns = new wxBoxSizer(wxHORIZONTAL);
  columns->Add(column_, wxSizerFlags().Expand());
  columns->Add(view_, wxSizerFlags(1).Expand());
  auto* page = new wxBoxSizer(wxVERTICAL);
  page->Add(bar_, wxSizerFlags().Expand());
  page->Add(columns, wxSizerFlags(1).Expand());
  SetSizer(page);
  Bind(wxEVT_CHAR_HOOK, [this](wxKeyEvent& event) { press_key(event); });
  Bind(wxEVT_TIMER, [this](wxTimerEvent&) { call_when_free(*this, [this] { play_a_turn(); }); });
  // The room can lower the curtain by itself, and the desk has notices.
  Bind(wxEVT_IDLE, [this](wxIdleEvent& event) {
    if (!desk_.is_busy()) refresh_bar();
    event.Skip();
  });
  refresh();
}

DebriefPage::~DebriefPage() {
  room_.present({});
  fill_screen(false);
  // They refer to the presenter, which as a member would otherwise go first.
  DestroyChildren();
}

wxWindow* DebriefPage::make_bar() {
  wxPanel* bar = make_panel(this, Tone::panel);
  auto* row = new wxBoxSizer(wxHORIZONTAL);
  const auto after = [&](int gap) { return wxSizerFlags().Centre().Border(wxLEFT, FromDIP(gap)); };
  row->Add(make_plain_button(bar, "back-to-game", tr("Back to the game"),
                             tr("The screens show their seats again (Esc)"), leave_),
           after(8));
  for (int index = 0; const std::string& name : chapter_names()) {
    tabs_.push_back(
        make_plain_button(bar, "chapter/" + lowered(name), tr(name), tr("Key {}", index + 1), [this, index] {
          presenter_.open(static_cast<Chapter>(index));
          steered();
        }));
    row->Add(tabs_.back(), after(index++ == 0 ? 20 : 4));
  }
  standing_ = make_label(bar, "", Face::small, Tone::attention);
  standing_->SetName("debrief-standing");
  row->Add(standing_, after(14).Proportion(1));
  project_ = make_plain_button(bar, "project", "", "", [this] {
    may_project() ? project(!room_.is_presenting()) : end_and_project();
  });
  row->Add(project_, after(4));
  curtain_ =
      make_plain_button(bar, "debrief-curtain", tr("Raise curtain"), tr("Cover all the players' screens (C)"),
                        [this] { room_.set_curtain(!room_.curtain_is_down()); });
  curtain_->SetMinSize(curtain_->GetBestSize());
  row->Add(curtain_, after(4));
  row->Add(FromDIP(8), FromDIP(48));
  bar->SetSizer(row);
  return bar;
}

bool DebriefPage::game_has_ended() const { return has_ended(desk_.game().situation()); }

void DebriefPage::project(bool on) {
  projecting_ = on;
  refresh();
}

void DebriefPage::end_and_project() {
  if (!desk_.run({"end-game"})) return;
  project(true);
  room_.set_curtain(false);
}

void DebriefPage::take_keyboard() { view_->SetFocus(); }

// It only marks what must be painted again. The toolkit then paints once for all the events of a frame.
void DebriefPage::refresh() {
  room_.present(projecting_ ? gate_.presentation(desk_.game(), presenter_, style_) : Presentation{});
  view_->refresh();
  column_->refresh(playing_);
}

void DebriefPage::refresh_bar() {
  const bool shown = room_.is_presenting();
  const bool curtained = room_.curtain_is_down();
  std::string standing = tr("Only you see this.");
  if (shown) {
    standing = is_own_story() ? tr("Only on the screen of {}.", presenter_.story().seats.front().name)
                              : tr("The players' screens follow you.");
    if (curtained) standing = tr("The curtain is down.");
  }
  if (!desk_.notice().text.empty()) standing = desk_.notice().text;
  const std::string offer = !may_project() ? tr("End the game and show the class")
                            : shown        ? tr("Take off the screens")
                                           : tr("Put on the screens");
  const auto chapter = static_cast<std::size_t>(presenter_.chapter());
  const std::string says = fmt::format("{} {} {} {} {}", standing, offer, curtained, chapter, GetSize().x);
  if (std::exchange(bar_says_, says) == says) return;

  for (std::size_t index = 0; index < tabs_.size(); ++index) emphasise(tabs_[index], index == chapter);
  project_->SetLabelText(to_wx(offer));
  emphasise(project_, !shown, Tone::attention);
  curtain_->SetLabel(to_wx(curtained ? tr("Raise curtain") : tr("Curtain")));
  emphasise(curtain_, curtained, Tone::refusal);
  standing_->SetMinSize({1, 1});
  bar_->Layout();
  standing_->SetForegroundColour(to_wx(desk_.notice().refusal ? Tone::refusal : Tone::attention));
  set_label(standing_, standing, std::max(standing_->GetSize().x, FromDIP(120)));
  standing_->SetMinSize({1, standing_->GetMinHeight()});
  Layout();
  bar_->Layout();
}

void DebriefPage::steered() {
  playing_ = false;
  desk_.tell({});
  take_keyboard();
  refresh();
}

void DebriefPage::press_key(wxKeyEvent& event) {
  const int key = event.GetKeyCode();
  if (event.HasModifiers()) return event.Skip();
  // No button may come to have the keyboard, or one key could end the game.
  if (key == WXK_TAB || key == WXK_RETURN || key == WXK_NUMPAD_ENTER) return;
  if (key == WXK_SPACE) return play_or_pause();
  if (key == WXK_F11 || (key == WXK_ESCAPE && !bar_->IsShown())) return fill_screen(bar_->IsShown());
  const int stride = event.ShiftDown() ? 5 : 1;
  if (key == WXK_LEFT || key == WXK_RIGHT) {
    presenter_.go_to(presenter_.turn() + (key == WXK_RIGHT ? stride : -stride));
  } else if (key == WXK_UP || key == WXK_DOWN) {
    presenter_.step_topic(key == WXK_DOWN);
  } else if (key == WXK_PAGEUP || key == WXK_PAGEDOWN) {
    presenter_.step_lesson(key == WXK_PAGEDOWN);
  } else {
    return event.Skip();
  }
  steered();
}

void DebriefPage::play_or_pause() {
  playing_ = !playing_;
  if (!playing_) return refresh();
  if (presenter_.chapter() == Chapter::orders) presenter_.open(Chapter::moments);
  if (presenter_.turn() == presenter_.story().last) presenter_.go_to({-1});
  play_a_turn();
}

void DebriefPage::play_a_turn() {
  if (!playing_) return;
  const Story& story = presenter_.story();
  presenter_.go_to(presenter_.turn() + 1);
  playing_ = presenter_.turn() < story.last;
  refresh();
  // Even a long game takes under a minute, and there is time to read each bookmark.
  const int usual = std::clamp(30'000 / std::max(story.last.number, 1), 120, 600);
  const bool marked = std::ranges::any_of(
      story.landmarks, [&](const auto& landmark) { return landmark.turn == presenter_.turn(); });
  player_.StartOnce(marked ? 2 * usual + 400 : usual);
}

void DebriefPage::fill_screen(bool on) {
  if (on != bar_->IsShown()) return;
  bar_->Show(!on);
  column_->Show(!on);
  static_cast<wxFrame*>(wxGetTopLevelParent(this))->ShowFullScreen(on);
  Layout();
}

}  // namespace kriegsspiel::console
