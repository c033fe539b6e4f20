#include "umpire/console/game_page.hpp"

#include <wx/display.h>
#include <wx/sizer.h>
#include <wx/splitter.h>
#include <wx/textentry.h>

#include <algorithm>
#include <utility>

#include "maps/text/language.hpp"
#include "umpire/console/desk/form_meanings.hpp"
#include "umpire/console/map/crowding.hpp"
#include "umpire/console/panels/command_form.hpp"
#include "umpire/console/panels/details_panel.hpp"
#include "umpire/console/panels/finder_card.hpp"
#include "umpire/console/panels/log_panel.hpp"
#include "umpire/console/panels/right_column.hpp"
#include "umpire/console/panels/roster_panel.hpp"
#include "umpire/console/panels/ruling_card.hpp"
#include "umpire/console/panels/slip_card.hpp"
#include "umpire/console/panels/text_card.hpp"
#include "umpire/console/panels/top_bar.hpp"
#include "umpire/console/panels/worksheet_panel.hpp"
#include "umpire/console/widgets/interlude.hpp"

namespace kriegsspiel::console {
namespace {

constexpr int milliseconds_for_a_notice = 5000;

/// Its lower pane keeps the height that it is given here or by the umpire's hand, as far as there is room.
wxSplitterWindow* make_splitter(wxWindow* parent, int lower_height) {
  auto* splitter = new wxSplitterWindow(parent, wxID_ANY, wxDefaultPosition, wxDefaultSize,
                                        wxSP_LIVE_UPDATE | wxSP_THIN_SASH);
  splitter->SetMinimumPaneSize(parent->FromDIP(90));
  const auto lower = std::make_shared<int>(lower_height);
  splitter->Bind(wxEVT_SPLITTER_SASH_POS_CHANGING, [=](wxSplitterEvent& event) {
    *lower = splitter->GetClientSize().y - event.GetSashPosition();
  });
  splitter->Bind(wxEVT_SIZE, [=](wxSizeEvent&) {
    const int height = splitter->GetClientSize().y;
    splitter->SetSashPosition(std::max(height - *lower, height / 3));
  });
  return splitter;
}

wxPanel* make_rule(wxWindow* parent) {
  wxPanel* rule = make_panel(parent, Tone::rule);
  rule->SetMinSize({1, 1});
  rule->DisableFocusFromKeyboard();
  return rule;
}

}  // namespace

GamePage::GamePage(wxWindow* parent, Game game, Room& room, Frame frame)
    : wxPanel(parent, wxID_ANY, {0, 0}, parent->GetClientSize()),
      room_(room),
      frame_(std::move(frame)),
      desk_(std::move(game), parent, [this](Change change) { note(change); }) {
  room_.set_style({});
  room_.show(desk_.game().pictures());
  lay_out();
  Bind(wxEVT_TIMER, [this](wxTimerEvent&) {
    if (!desk_.notice().refusal) desk_.tell({});
  });
  Bind(wxEVT_CHAR_HOOK, [this](wxKeyEvent& event) { guard_typing(event); });
  changes_ = {Change::game};
  refresh();
}

// The panels refer to the desk and the hand, which as members would otherwise go first.
GamePage::~GamePage() { DestroyChildren(); }

Duties::Page GamePage::page_for_duties() {
  return {.column = [this] { return right_; },
          .put_up =
              [this](Card* card) {
                close_card();
                right_->set_card(card);
              },
          .style = [this] { return style(); }};
}

void GamePage::lay_out() {
  const wxSize screen = wxDisplay(this).GetClientArea().GetSize();
  wxSplitterWindow* left = make_splitter(
      this, is_crowded(desk_.truth()) ? screen.y / 5 : std::min(screen.y * 32 / 100, FromDIP(300)));
  wxSplitterWindow* centre = make_splitter(this, screen.y / 5);
  map_ = new MapView(centre, desk_);
  hand_ = std::make_unique<MapHand>(*map_, desk_, frame_.hint, [this] { overrule(); });
  log_ = new LogPanel(centre, desk_, [this] { focus_map(); });
  roster_ = new RosterPanel(left, desk_, [this](const UnitId& unit) {
    if (hand_->offer_unit(unit)) return true;
    focus_map();
    if (const KnownUnit* block = find_block(desk_.truth(), unit)) map_->bring_into_view(block->at);
    return false;
  });
  details_ = new DetailsPanel(left, desk_, [this] { focus_map(); });
  right_ = new RightColumn(this, std::clamp(screen.x * 22 / 100, FromDIP(320), FromDIP(420)), desk_, room_,
                           {.look_at =
                                [this](Point point) {
                                  map_->point_out(point);
                                  if (!right_->card()) focus_map();
                                },
                            .open_form =
                                [this](const std::string& command, const Wording& given) {
                                  if (!desk_.ruling())
                                    open_form(*command_called(desk_.game(), command), given);
                                },
                            .room_matters = [this] { return duties_.matters(); }});
  top_ = new TopBar(this, menus(), [this] {
    if (!dynamic_cast<CommandForm*>(right_->card())) focus_map();
    refresh_bars();
  });
  left->SetMinSize({std::clamp(screen.x * 19 / 100, FromDIP(190), FromDIP(330)), 1});
  centre->SetMinSize({1, 1});
  left->SplitHorizontally(roster_, details_);
  centre->SplitHorizontally(map_, log_);
  worksheet_ = WorksheetPanel::beside(left, desk_, *hand_, [this] { close_card(); });

  auto* columns = new wxBoxSizer(wxHORIZONTAL);
  columns->Add(worksheet_ ? static_cast<wxWindow*>(worksheet_) : left, wxSizerFlags().Expand());
  columns->Add(make_rule(this), wxSizerFlags().Expand());
  columns->Add(centre, wxSizerFlags(1).Expand());
  columns->Add(make_rule(this), wxSizerFlags().Expand());
  columns->Add(right_, wxSizerFlags().Expand());
  auto* page = new wxBoxSizer(wxVERTICAL);
  page->Add(top_, wxSizerFlags().Expand());
  page->Add(make_rule(this), wxSizerFlags().Expand());
  page->Add(columns, wxSizerFlags(1).Expand());
  SetSizer(page);
}

void GamePage::note(Change change) {
  // The one place from which anything reaches the players: their released pictures, once they are saved.
  if (change == Change::game) room_.show(desk_.game().pictures());
  if (change == Change::game) duties_.game_changed();
  if (change == Change::game) debriefing_.game_changed();
  // A panel may be in the middle of the event that made the change, and one event may make several.
  if (changes_.empty()) call_when_free(*this, [this] { refresh(); });
  changes_.insert(change);
}

void GamePage::refresh() {
  const std::set<Change> changes = std::exchange(changes_, {});
  if (changes.contains(Change::game) || changes.contains(Change::selection)) {
    roster_->refresh();
    details_->refresh();
    map_->survey();
    right_->refresh();
    if (worksheet_) worksheet_->refresh();
  }
  if (changes.contains(Change::selection)) roster_->show_selection();
  if (changes.contains(Change::game)) {
    log_->refresh();
    if (auto* form = dynamic_cast<CommandForm*>(right_->card())) form->change();
    if (const auto& [line, text] = desk_.printout(); !text.empty())
      open_text("printout", line, {{text, Face::small}});
  }
  if (changes.contains(Change::ruling)) refresh_ruling();
  if (changes.contains(Change::notice)) notice_timer_.StartOnce(milliseconds_for_a_notice);
  hand_->reconsider();
  map_->Refresh();
  refresh_bars();
}

void GamePage::refresh_ruling() {
  const auto* old = dynamic_cast<RulingCard*>(right_->card());
  const std::optional<Ruling>& ruling = desk_.ruling();
  if (!old && !ruling) return;
  const bool same = old && ruling && old->key() == ruling->key;
  const int scrolled = same ? old->scrolled() : 0;
  close_card();
  if (!ruling) return;
  right_->set_card(new RulingCard(right_, desk_));
  right_->card()->scroll_to(scrolled);
  if (!same) map_->bring_into_view(ruling->at);
}

void GamePage::room_changed() {
  if (desk_.is_busy()) return call_when_free(*this, [this] { room_changed(); });
  right_->refresh();
  refresh_bars();
}

void GamePage::refresh_bars() {
  top_->refresh(desk_, room_.curtain_is_down());
  frame_.update_menus();
}

void GamePage::focus_map() { map_->SetFocus(); }

void GamePage::set_style(const Style& style) {
  map_->set_style(style);
  room_.set_style(style);
}

void GamePage::open_form(const CommandSpec& spec, Wording given) {
  if (spec.parameters.empty()) {
    desk_.run({spec.name});
    return;
  }
  close_card();
  desk_.tell({});
  if (spec.name == "draw") given.try_emplace("shape", Lines{"line"});
  auto* form = new CommandForm(right_, desk_, *hand_, spec, given, [this] { close_card(); });
  right_->set_card(form);
  form->ask_next();
}

void GamePage::open_finder() {
  close_card();
  auto* finder = new FinderCard(right_, frame_.menus(), [this](const Action& action) {
    close_card();
    action.run();
    refresh_bars();
  });
  right_->set_card(finder);
  finder->focus();
}

void GamePage::open_slips() {
  close_card();
  desk_.tell({});
  auto* slips = new SlipCard(right_, desk_, [this] { close_card(); });
  right_->set_card(slips);
  slips->focus();
}

// Words meant for a form must not play turns because a tick box happens to have the keyboard.
void GamePage::guard_typing(wxKeyEvent& event) {
  auto* form = dynamic_cast<CommandForm*>(right_->card());
  const bool letter = event.GetUnicodeKey() > WXK_SPACE && !event.HasModifiers();
  if (!form || !letter || dynamic_cast<wxTextEntry*>(FindFocus())) return event.Skip();
  const int key = event.GetKeyCode();
  if (key < 'A' || key > 'Z') return form->ask_next();
  form->take_letter(static_cast<char>(event.ShiftDown() ? key : key - 'A' + 'a'));
}

void GamePage::open_briefings() {
  if (right_->card() && right_->card()->GetName() == "briefings") return close_card();
  std::vector<Paragraph> paragraphs;
  for (const Picture& picture : desk_.game().pictures()) {
    paragraphs.push_back({picture.title, Face::title});
    paragraphs.push_back({picture.briefing.empty() ? tr("This seat has no briefing.") : picture.briefing});
  }
  open_text("briefings", tr("Briefings"), paragraphs);
}

void GamePage::open_text(const std::string& name, const std::string& title,
                         const std::vector<Paragraph>& paragraphs) {
  close_card();
  right_->set_card(new TextCard(right_, name, title, paragraphs, [this] { close_card(); }));
}

void GamePage::close_card() {
  if (right_->card() && right_->card()->IsDescendant(FindFocus())) focus_map();
  right_->set_card(nullptr);
  hand_->ask(std::nullopt);
  hand_->shade(std::nullopt);
}

void GamePage::ask_who_sees_whom() {
  if (!desk_.ruling()) close_card();
  map_->show_sight(std::nullopt);
  const std::vector<UnitId> blocks = desk_.selected_blocks();
  if (blocks.size() == 1) return ask_whom_seen_by(blocks.front());
  hand_->ask(Pick{.type = ParameterType::unit,
                  .prompt = tr("Who is looking? Click a block."),
                  .take = [this](const std::string& observer) {
                    if (find_block(desk_.truth(), UnitId(observer))) ask_whom_seen_by(UnitId(observer));
                  }});
}

void GamePage::ask_whom_seen_by(const UnitId& observer) {
  hand_->ask(Pick{.type = ParameterType::unit,
                  .prompt = tr("Can {} see … ? Click the other block.", name_of(desk_.rosters(), observer)),
                  .take = [this, observer](const std::string& target) {
                    if (!find_block(desk_.truth(), UnitId(target))) return;
                    hand_->ask(std::nullopt);
                    map_->show_sight(std::pair(observer, UnitId(target)));
                  }});
}

void GamePage::take_back(bool forward) {
  const auto line = forward ? desk_.game().next_redo() : desk_.game().next_undo();
  if (desk_.run({forward ? "redo" : "undo"}) && line)
    desk_.tell({forward ? tr("Redone: {}", *line) : tr("Taken back: {}", *line)});
}

void GamePage::confirm() {
  if (auto* form = dynamic_cast<CommandForm*>(right_->card())) return form->submit();
  desk_.accept();
}

void GamePage::overrule() {
  const Lines lines = desk_.notice().overruling;
  if (lines.empty()) return;
  if (dynamic_cast<CommandForm*>(right_->card())) close_card();
  log_->clear_if_within(lines.front());
  desk_.run(lines);
}

void GamePage::escape() {
  if (right_->card() && !desk_.ruling()) {
    desk_.tell({});
    return close_card();
  }
  if (hand_->let_go()) return;
  if (desk_.notice().refusal) return desk_.tell({});
  if (map_->lift_overlay()) return;
  if (desk_.ruling()) return desk_.cancel_ruling();
  desk_.select({});
}

}  // namespace kriegsspiel::console
