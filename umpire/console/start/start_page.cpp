#include "umpire/console/start/start_page.hpp"

#include <fmt/core.h>
#include <wx/button.h>
#include <wx/datetime.h>
#include <wx/display.h>
#include <wx/frame.h>
#include <wx/msgdlg.h>
#include <wx/panel.h>
#include <wx/sizer.h>
#include <wx/stattext.h>

#include <algorithm>
#include <utility>

#include "maps/text/input_error.hpp"
#include "maps/text/language.hpp"
#include "umpire/console/desk/shelf.hpp"
#include "umpire/console/manual/manual_window.hpp"
#include "umpire/console/start/lesson_view.hpp"
#include "umpire/console/start/library_view.hpp"
#include "umpire/console/widgets/file_choice.hpp"
#include "umpire/console/widgets/interlude.hpp"
#include "umpire/console/widgets/long_work.hpp"
#include "umpire/console/widgets/row_list.hpp"
#include "umpire/editor/draft/bookshelf.hpp"

namespace kriegsspiel::console {
namespace {

constexpr int games_width = 230;
constexpr int games_gap = 22;
/// For both margins and a scroll bar.
constexpr int beside_the_page = 56;
constexpr int widest_page = 1640;

wxSize screen_of(const wxWindow* window) { return wxDisplay(window).GetClientArea().GetSize(); }

}  // namespace

/// All that the page reads from files, some of which may lie on a slow stick.
struct StartPage::Shelves {
  Shelves() : games(recent_games()), drafts(editor::shelved_drafts(scenarios_folder())) {
    try {
      scenarios = bundled_scenarios();
    } catch (const InputError& error) {
      fault = error.what();
    }
  }

  std::vector<RecentGame> games;
  std::vector<editor::ShelvedDraft> drafts;
  std::vector<BundledScenario> scenarios;
  std::string fault;
};

StartPage::StartPage(wxWindow* parent, Open open, Edit edit, std::vector<Action> others)
    : wxScrolledWindow(parent),
      open_(std::move(open)),
      edit_(std::move(edit)),
      width_(std::min(screen_of(parent).x - FromDIP(beside_the_page), FromDIP(widest_page))),
      front_(make_panel(this, Tone::panel)),
      refusal_(make_label(front_, "", Face::strong, Tone::refusal)) {
  SetName("start-page");
  SetBackgroundColour(to_wx(Tone::panel));
  SetScrollRate(FromDIP(16), FromDIP(16));
  // Until it is painted the window may be one pixel wide, and GTK would complain of a scroll bar.
  ShowScrollbars(wxSHOW_SB_NEVER, wxSHOW_SB_NEVER);
  front_->Bind(wxEVT_PAINT, [this, first = true](wxPaintEvent& event) mutable {
    event.Skip();
    if (std::exchange(first, false))
      CallAfter([this] { ShowScrollbars(wxSHOW_SB_DEFAULT, wxSHOW_SB_DEFAULT); });
  });
  refusal_->SetName("refusal");
  refusal_->Hide();
  others.push_back({"open-lesson", tr("Open a lesson…"), "", tr("Read an instructor's sheet of your own"),
                    [this] { choose_lesson(); }});

  auto* head = new wxBoxSizer(wxHORIZONTAL);
  head->Add(make_label(front_, "Kriegsspiel", Face::display));
  head->Add(
      make_label(front_, tr("You hold the truth. Each player's screen shows only what that commander knows."),
                 Face::plain, Tone::faint),
      wxSizerFlags().Centre().Border(wxLEFT, FromDIP(18)));
  auto* page = new wxBoxSizer(wxVERTICAL);
  page->Add(head);
  page->Add(refusal_, wxSizerFlags().Border(wxBOTTOM, FromDIP(4)));
  page->SetMinSize(width_, -1);
  front_->SetSizer(page);

  auto* centred = new wxBoxSizer(wxVERTICAL);
  centred->AddSpacer(screen_of(parent).y / 80);
  centred->Add(front_, wxSizerFlags().Centre().Border(wxTOP | wxBOTTOM, FromDIP(8)));
  SetSizer(centred);
  sideline_.add(*this, [this, others] {
    return [this, others, shelves = std::make_shared<const Shelves>()] { fill(*shelves, others); };
  });
}

void StartPage::lay_out() {
  front_->InvalidateBestSize();
  FitInside();
  Layout();
  front_->Layout();
}

void StartPage::show_refusal(const std::string& reason) {
  close_lesson();
  set_label(refusal_, reason, width_);
  refusal_->Show();
  lay_out();
  Scroll(0, 0);
}

void StartPage::fill(const Shelves& shelves, const std::vector<Action>& others) {
  auto* columns = new wxBoxSizer(wxHORIZONTAL);
  columns->Add(new LibraryView(
      front_, sideline_, shelves.scenarios,
      {width_ - FromDIP(games_width + games_gap), screen_of(GetParent()).y},
      [this](const BundledScenario& scenario) { open_(scenario.file, {}); },
      [this](const BundledScenario& scenario) { show_lesson(scenario); },
      [this](const BundledScenario& scenario) { edit_(scenario.file); }));
  columns->Add(make_games(shelves, others), wxSizerFlags().Border(wxLEFT, FromDIP(games_gap)));
  front_->GetSizer()->Add(columns, wxSizerFlags().Border(wxTOP, FromDIP(4)));
  shelves.fault.empty() ? lay_out() : show_refusal(shelves.fault);
}

void StartPage::choose_lesson() {
  for (const std::filesystem::path& file :
       choose_files(GetParent(), tr("Open an instructor's sheet"), tr("Lessons") + "|*.xml")) {
    try {
      BundledScenario scenario;
      if (run_long_work(this, tr("Opening the lesson"),
                        [&](Headway&) { scenario = scenario_of_lesson(file); }))
        show_lesson(scenario);
    } catch (const InputError& error) {
      show_refusal(error.what());
    }
  }
}

void StartPage::show_lesson(const BundledScenario& scenario) {
  if (lesson_ != nullptr) return;
  // The button that asks to go back is destroyed by that, so its event must end first.
  lesson_ = make_lesson_view(
      this, sideline_, scenario, std::min(width_, FromDIP(1340)),
      [this, file = scenario.file] { open_(file, {}); },
      [this] { call_when_free(*this, [this] { close_lesson(); }); });
  front_->Hide();
  refusal_->Hide();
  GetSizer()->Insert(1, lesson_, wxSizerFlags().Centre().Border(wxTOP | wxBOTTOM, FromDIP(8)));
  lay_out();
  Scroll(0, 0);
  lesson_->SetFocus();
}

void StartPage::close_lesson() {
  if (lesson_ == nullptr) return;
  std::exchange(lesson_, nullptr)->Destroy();
  front_->Show();
  lay_out();
  front_->SetFocus();
}

wxWindow* StartPage::make_example() {
  wxPanel* card = make_panel(front_, Tone::chosen);
  const int margin = FromDIP(10);
  auto* column = new wxBoxSizer(wxVERTICAL);
  column->Add(make_label(card, tr("New here?"), Face::strong), wxSizerFlags().Border(wxALL, margin));
  wxButton* read = make_button(card, "first-game", tr("Read a first game"), [this] {
    show_manual(*static_cast<wxFrame*>(wxGetTopLevelParent(this)), "first-game");
  });
  wxButton* see = make_button(card, "example", tr("See a finished game"), [this] {
    const auto [scenario, script] = example_game();
    open_(scenario, script);
  });
  see->SetToolTip(to_wx(tr("What two commanders believed, beside what was true")));
  column->Add(read, wxSizerFlags().Expand().Border(wxLEFT | wxRIGHT, margin));
  column->AddSpacer(FromDIP(4));
  column->Add(see, wxSizerFlags().Expand().Border(wxLEFT | wxRIGHT | wxBOTTOM, margin));
  card->SetSizer(column);
  return card;
}

wxWindow* StartPage::make_own_scenarios(const Shelves& shelves) {
  own_ = new RowList(front_, "own", [this](RowClick row) {
    const editor::ShelvedDraft draft = drafts_.at(row.index);
    if (row.button == 2U) return CallAfter([this, draft] { remove_own_scenario(draft); });
    row.button == 1U ? open_(draft.file, {}) : edit_(draft.file);
  });
  own_->SetSize(FromDIP(games_width), -1);
  own_->SetCursor(wxCursor(wxCURSOR_HAND));
  drafts_ = shelves.drafts;
  list_own_scenarios();
  return own_;
}

void StartPage::remove_own_scenario(const editor::ShelvedDraft& draft) {
  const std::filesystem::path shelf = scenarios_folder();
  wxMessageDialog question(this, to_wx(tr("Remove “{}” from your own scenarios?", draft.name)),
                           to_wx(tr("Umpire – Remove a scenario")), wxOK | wxCANCEL | wxICON_QUESTION);
  question.SetExtendedMessage(
      to_wx(editor::is_on_shelf(draft.file, shelf)
                ? tr("Its folder moves into {}.", shown_path(editor::removed_drafts_folder(shelf)))
                : tr("It stays in {}.", shown_path(draft.file))));
  question.SetOKCancelLabels(to_wx(tr("Remove")), to_wx(tr("Cancel")));
  if (question.ShowModal() != wxID_OK) return;
  try {
    editor::remove_draft(draft.file, shelf);
    std::erase_if(drafts_, [&](const editor::ShelvedDraft& each) { return each.file == draft.file; });
  } catch (const InputError& error) {
    show_refusal(error.what());
  }
  list_own_scenarios();
  lay_out();
}

void StartPage::list_own_scenarios() {
  own_->Show(!drafts_.empty());
  std::vector<Row> rows;
  for (const editor::ShelvedDraft& draft : drafts_) {
    const auto age = std::filesystem::file_time_type::clock::now() - draft.changed;
    const wxDateTime changed =
        wxDateTime::Now() -
        wxTimeSpan::Seconds(std::chrono::duration_cast<std::chrono::seconds>(age).count());
    rows.push_back(
        {.key = short_name(draft.file),
         .text = draft.name,
         .aside = to_utf8(changed.Format(
             changed.IsSameDate(wxDateTime::Now()) ? wxString("%H:%M") : to_wx(tr_in("strftime", "%d %b")))),
         .face = Face::strong,
         .buttons = {tr("Edit"), tr("Play"), tr("Remove")}});
  }
  constexpr int most_in_view = 3;
  const int count = std::max(static_cast<int>(rows.size()), 1);
  own_->set_rows(std::move(rows));
  own_->SetMinSize({FromDIP(games_width), own_->whole_height() * std::min(count, most_in_view) / count});
}

wxSizer* StartPage::make_games(const Shelves& shelves, const std::vector<Action>& others) {
  auto* column = new wxBoxSizer(wxVERTICAL);
  const int width = FromDIP(games_width);
  const auto below = [&](int gap) { return wxSizerFlags().Expand().Border(wxTOP, FromDIP(gap)); };
  column->SetMinSize(width, -1);
  column->Add(make_example(), below(0));
  if (const std::vector<RecentGame>& games = shelves.games; !games.empty()) {
    auto* list =
        new RowList(front_, "recent", [this, games](RowClick row) { open_(games[row.index].file, {}); });
    std::vector<Row> rows;
    for (const auto& [file, heading] : games) {
      rows.push_back({.key = std::to_string(rows.size() + 1),
                      .text = heading.name,
                      .aside = heading.when,
                      .note = tr("Turn {} · {}", heading.turn.number, to_utf8(path_text(file.stem()))),
                      .face = Face::strong});
    }
    list->SetSize(width, -1);
    list->set_rows(std::move(rows));
    list->SetCursor(wxCursor(wxCURSOR_HAND));
    list->SetMinSize({width, list->whole_height()});
    column->Add(make_label(front_, tr("RESUME A GAME"), Face::heading, Tone::faint), below(14));
    column->Add(list, below(4));
  }
  column->Add(make_label(front_, tr("YOUR OWN"), Face::heading, Tone::faint), below(14));
  column->Add(make_own_scenarios(shelves), below(4));
  for (const Action& action : others) {
    wxButton* button = make_button(front_, action.name, action.title, action.run);
    button->SetToolTip(to_wx(action.help));
    column->Add(button, below(4));
  }
  return column;
}

}  // namespace kriegsspiel::console
