#include "umpire/console/start/start_page.hpp"

#include <fmt/core.h>
#include <wx/button.h>
#include <wx/panel.h>
#include <wx/sizer.h>
#include <wx/stattext.h>

#include <utility>

#include "maps/text/input_error.hpp"
#include "umpire/console/desk/shelf.hpp"
#include "umpire/console/start/thumbnail.hpp"
#include "umpire/console/widgets/row_list.hpp"

namespace kriegsspiel::console {
namespace {

constexpr int thumbnail_width = 340;
constexpr int blurb_width = 240;
constexpr int games_width = 290;
constexpr int page_width = 930;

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
  page->Add(refusal_, wxSizerFlags().Border(wxTOP | wxBOTTOM, FromDIP(8)));
  page->Add(columns);
  auto* centred = new wxBoxSizer(wxVERTICAL);
  centred->AddStretchSpacer(1);
  centred->Add(page, wxSizerFlags().Centre().Border(wxTOP | wxBOTTOM, FromDIP(16)));
  centred->AddStretchSpacer(3);
  SetSizer(centred);
}

void StartPage::show_refusal(const std::string& reason) {
  set_label(refusal_, reason, FromDIP(page_width));
  FitInside();
  Layout();
}

wxWindow* StartPage::make_scenario(const BundledScenario& scenario) {
  const auto play = [this, file = scenario.file] { open_(file); };
  wxPanel* card = make_panel(this, Tone::paper);
  wxWindow* thumbnail = make_thumbnail(card, scenario.map, {thumbnail_width, thumbnail_width * 3 / 4});
  thumbnail->SetCursor(wxCursor(wxCURSOR_HAND));
  thumbnail->Bind(wxEVT_LEFT_UP, [play](wxMouseEvent&) { play(); });
  wxButton* button =
      make_button(card, "play/" + scenario.file.parent_path().filename().string(), "Play", play);
  emphasise(button);

  const int width = FromDIP(blurb_width);
  auto* blurb = new wxBoxSizer(wxVERTICAL);
  blurb->SetMinSize(width, -1);
  blurb->Add(make_label(card, scenario.name, Face::title, Tone::ink, width));
  blurb->Add(make_label(card, scenario.length, Face::plain, Tone::faint, width),
             wxSizerFlags().Border(wxTOP, FromDIP(2)));
  blurb->Add(make_label(card, scenario.summary, Face::plain, Tone::ink, width),
             wxSizerFlags(1).Border(wxTOP | wxBOTTOM, FromDIP(12)));
  blurb->Add(button, wxSizerFlags().Expand());
  auto* row = new wxBoxSizer(wxHORIZONTAL);
  row->Add(thumbnail, wxSizerFlags().Expand());
  row->Add(blurb, wxSizerFlags().Expand().Border(wxALL, FromDIP(16)));
  card->SetSizer(row);
  return card;
}

wxSizer* StartPage::make_scenarios() {
  auto* column = new wxBoxSizer(wxVERTICAL);
  column->Add(make_label(this, "PLAY A SCENARIO", Face::heading, Tone::faint));
  try {
    for (const BundledScenario& scenario : bundled_scenarios()) {
      column->Add(make_scenario(scenario), wxSizerFlags().Border(wxTOP, FromDIP(8)));
    }
  } catch (const InputError& error) {
    set_label(refusal_, error.what(), FromDIP(page_width));
  }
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
           .aside = format_time(heading.time),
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
