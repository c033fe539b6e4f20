#include "umpire/console/start/start_page.hpp"

#include <fmt/core.h>
#include <wx/button.h>
#include <wx/display.h>
#include <wx/panel.h>
#include <wx/sizer.h>
#include <wx/stattext.h>

#include <algorithm>
#include <map>
#include <utility>

#include "maps/text/input_error.hpp"
#include "umpire/console/desk/shelf.hpp"
#include "umpire/console/start/thumbnail.hpp"
#include "umpire/console/widgets/row_list.hpp"

namespace kriegsspiel::console {
namespace {

constexpr int games_width = 250;
constexpr int page_width = 930;
constexpr int card_gap = 12;
constexpr int card_margin = 10;

}  // namespace

StartPage::StartPage(wxWindow* parent, Open open, const std::vector<Action>& others)
    : wxScrolledWindow(parent),
      open_(std::move(open)),
      refusal_(make_label(this, "", Face::strong, Tone::refusal)) {
  SetName("start-page");
  SetBackgroundColour(to_wx(Tone::panel));
  SetScrollRate(FromDIP(16), FromDIP(16));
  refusal_->SetName("refusal");

  auto* columns = new wxBoxSizer(wxHORIZONTAL);
  columns->Add(make_scenarios());
  columns->Add(make_games(others), wxSizerFlags().Border(wxLEFT, FromDIP(28)));
  auto* page = new wxBoxSizer(wxVERTICAL);
  page->Add(make_label(this, "Kriegsspiel", Face::display));
  page->Add(make_label(this, "You hold the truth. Each player's screen shows only what that commander knows.",
                       Face::plain, Tone::faint));
  page->Add(refusal_, wxSizerFlags().Border(wxTOP | wxBOTTOM, FromDIP(2)));
  page->Add(columns);
  auto* centred = new wxBoxSizer(wxVERTICAL);
  centred->AddStretchSpacer(1);
  centred->Add(page, wxSizerFlags().Centre().Border(wxTOP | wxBOTTOM, FromDIP(10)));
  centred->AddStretchSpacer(3);
  SetSizer(centred);
}

void StartPage::show_refusal(const std::string& reason) {
  set_label(refusal_, reason, FromDIP(page_width));
  FitInside();
  Layout();
}

wxWindow* StartPage::make_scenario(const BundledScenario& scenario, wxSize picture, int earlier_views) {
  const auto play = [this, file = scenario.file] { open_(file); };
  wxPanel* card = make_panel(this, Tone::paper);
  wxWindow* thumbnail = make_thumbnail(card, scenario.map, picture, earlier_views);
  thumbnail->SetCursor(wxCursor(wxCURSOR_HAND));
  thumbnail->Bind(wxEVT_LEFT_UP, [play](wxMouseEvent&) { play(); });
  wxButton* button =
      make_button(card, "play/" + scenario.file.parent_path().filename().string(), "Play", play);
  emphasise(button);

  const int width = picture.x - FromDIP(2 * card_margin);
  auto* foot = new wxBoxSizer(wxHORIZONTAL);
  foot->Add(make_label(card, scenario.length, Face::small, Tone::faint), wxSizerFlags(1).Centre());
  foot->Add(button);
  auto* blurb = new wxBoxSizer(wxVERTICAL);
  blurb->Add(make_label(card, scenario.name, Face::strong, Tone::ink, width));
  blurb->Add(make_label(card, scenario.summary, Face::small, Tone::ink, width),
             wxSizerFlags(1).Border(wxTOP | wxBOTTOM, FromDIP(4)));
  blurb->Add(foot, wxSizerFlags().Expand());
  auto* column = new wxBoxSizer(wxVERTICAL);
  column->Add(thumbnail, wxSizerFlags().Expand());
  column->Add(blurb, wxSizerFlags(1).Expand().Border(wxALL, FromDIP(card_margin)));
  card->SetSizer(column);
  return card;
}

// Two rows of cards fill the screen, but for the heading and the cards' own words.
wxSizer* StartPage::make_scenarios() {
  const wxSize screen = wxDisplay(GetParent()).GetClientArea().GetSize();
  const int room = screen.x - FromDIP(games_width + 76);
  const int across = std::clamp(room / FromDIP(220 + card_gap), 1, 4);
  const int width = std::min(room / across - FromDIP(card_gap), FromDIP(340));
  const wxSize picture(width, std::clamp((screen.y - FromDIP(490)) / 2, width / 3, width * 3 / 4));
  auto* grid = new wxFlexGridSizer(across, FromDIP(wxSize(card_gap, card_gap)));
  try {
    std::map<std::string, int> views;
    for (const BundledScenario& scenario : bundled_scenarios()) {
      grid->Add(make_scenario(scenario, picture, views[scenario.map->name]++), wxSizerFlags().Expand());
    }
  } catch (const InputError& error) {
    set_label(refusal_, error.what(), FromDIP(page_width));
  }
  auto* column = new wxBoxSizer(wxVERTICAL);
  column->Add(make_label(this, "PLAY A SCENARIO", Face::heading, Tone::faint));
  column->Add(grid, wxSizerFlags().Border(wxTOP, FromDIP(8)));
  return column;
}

wxSizer* StartPage::make_games(const std::vector<Action>& others) {
  auto* column = new wxBoxSizer(wxVERTICAL);
  const int width = FromDIP(games_width);
  const auto below = [&](int gap) { return wxSizerFlags().Expand().Border(wxTOP, FromDIP(gap)); };
  if (const std::vector<RecentGame> games = recent_games(); !games.empty()) {
    auto* list = new RowList(this, "recent", [this, games](RowClick row) { open_(games[row.index].file); });
    std::vector<Row> rows;
    for (const auto& [file, heading] : games) {
      rows.push_back(
          {.key = std::to_string(rows.size() + 1),
           .text = heading.name,
           .aside = heading.when,
           .note = fmt::format("Turn {} · {}", heading.turn.number, to_utf8(path_text(file.stem()))),
           .face = Face::strong});
    }
    list->SetSize(width, -1);
    list->set_rows(std::move(rows));
    list->SetCursor(wxCursor(wxCURSOR_HAND));
    list->SetMinSize({width, list->whole_height()});
    column->Add(make_label(this, "RESUME A GAME", Face::heading, Tone::faint));
    column->Add(list, below(8));
    column->AddSpacer(FromDIP(20));
  }
  column->SetMinSize(width, -1);
  column->Add(make_label(this, "YOUR OWN", Face::heading, Tone::faint));
  for (const Action& action : others) {
    column->Add(make_button(this, action.name, action.title, action.run), below(8));
    column->Add(make_label(this, action.help, Face::small, Tone::faint, width), below(3));
  }
  return column;
}

}  // namespace kriegsspiel::console
