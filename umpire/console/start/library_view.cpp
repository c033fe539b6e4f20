#include "umpire/console/start/library_view.hpp"

#include <wx/button.h>
#include <wx/hyperlink.h>
// It needs the header above.
#include <wx/generic/hyperlink.h>
#include <wx/sizer.h>
#include <wx/stattext.h>

#include <algorithm>
#include <iterator>
#include <map>
#include <set>
#include <utility>

#include "maps/text/language.hpp"
#include "umpire/console/start/thumbnail.hpp"
#include "umpire/console/widgets/chips.hpp"
#include "umpire/console/widgets/look.hpp"
#include "umpire/editor/plan/rule_forms.hpp"

namespace kriegsspiel::console {
namespace {

constexpr int card_gap = 10;
constexpr int card_margin = 8;
constexpr int least_lesson_width = 215;
constexpr int least_card_width = 320;
/// What the page needs for all but the lessons' pictures, with two rows of small cards in view.
constexpr int height_of_the_rest = 570;

std::string group_of(const BundledScenario& scenario) {
  if (scenario.lesson) return for_tr("LESSONS");
  switch (scenario.map->look()) {
    case Look::staff:
      return for_tr("BATTLES ON A MAP");
    case Look::strategic:
      return for_tr("CAMPAIGNS");
    case Look::sea:
      return for_tr("AT SEA");
    case Look::table:
      break;
  }
  return for_tr("GAMES ON A TABLE");
}

/// The ids of the rules that they use, by their titles.
std::map<std::string, std::string> rules_of(const std::vector<BundledScenario>& scenarios) {
  std::set<std::string> ids;
  for (const BundledScenario& scenario : scenarios) ids.insert(scenario.rules.begin(), scenario.rules.end());
  std::map<std::string, std::string> rules;
  for (const std::string& id : ids) rules[editor::rule_form(id, editor::Node("scenario"), {}).title] = id;
  return rules;
}

}  // namespace

LibraryView::LibraryView(wxWindow* parent, Sideline& sideline, std::vector<BundledScenario> scenarios,
                         wxSize room, Choose play, Choose read, Choose edit)
    : wxPanel(parent),
      sideline_(sideline),
      scenarios_(std::move(scenarios)),
      play_(std::move(play)),
      read_(std::move(read)),
      edit_(std::move(edit)) {
  SetBackgroundColour(to_wx(Tone::panel));
  chips_ = new Chips(this, "rule", room.x, [this](std::size_t choice) { filter(choice); });
  std::vector<std::string> titles{tr("Any rule")};
  for (const auto& [title, id] : rules_of(scenarios_)) {
    titles.push_back(title);
    filters_.push_back(id);
  }
  chips_->set_choices(titles, 0);
  SetSizer(new wxBoxSizer(wxVERTICAL));
  GetSizer()->SetMinSize(room.x, -1);
  GetSizer()->Add(chips_);
  for (const char* heading : {"LESSONS", "BATTLES ON A MAP", "CAMPAIGNS", "GAMES ON A TABLE", "AT SEA"}) {
    std::vector<const BundledScenario*> members;
    for (const BundledScenario& scenario : scenarios_) {
      if (group_of(scenario) == heading) members.push_back(&scenario);
    }
    if (!members.empty()) add_group(heading, members, room);
  }
}

void LibraryView::add_group(const std::string& heading, const std::vector<const BundledScenario*>& members,
                            wxSize room) {
  const bool lessons = members.front()->lesson.has_value();
  const int gap = FromDIP(card_gap);
  const int across = std::clamp(
      (room.x + gap) / (FromDIP(lessons ? least_lesson_width : least_card_width) + gap), 1, lessons ? 4 : 3);
  const int width = (room.x + gap) / across - gap;
  const wxSize picture(width, std::clamp(room.y - FromDIP(height_of_the_rest), width / 3, width * 2 / 3));
  Group group{make_label(this, tr(heading), Face::heading, Tone::faint),
              new wxFlexGridSizer(across, gap, gap)};
  group.heading->SetName(to_wx("group/" + heading));
  for (const BundledScenario* scenario : members) {
    wxWindow* card = lessons ? make_lesson_card(*scenario, picture) : make_small_card(*scenario, width);
    group.cards.push_back({scenario, card});
    group.grid->Add(card, wxSizerFlags().Expand());
  }
  GetSizer()->Add(group.heading, wxSizerFlags().Border(wxTOP, gap));
  GetSizer()->Add(group.grid, wxSizerFlags().Border(wxTOP, FromDIP(4)));
  groups_.push_back(std::move(group));
}

wxWindow* LibraryView::make_picture(wxWindow* card, const BundledScenario& scenario, wxSize size) {
  const auto earlier_views = std::ranges::count_if(scenarios_, [&](const BundledScenario& other) {
    return other.map == scenario.map && &other < &scenario;
  });
  wxWindow* thumbnail = make_thumbnail(card, sideline_, scenario, size, static_cast<int>(earlier_views));
  thumbnail->SetCursor(wxCursor(wxCURSOR_HAND));
  thumbnail->Bind(wxEVT_LEFT_UP, [this, &scenario](wxMouseEvent&) { play_(scenario); });
  return thumbnail;
}

wxWindow* LibraryView::make_edit_link(wxWindow* card, const BundledScenario& scenario) {
  auto* link = new wxGenericHyperlinkCtrl(card, wxID_ANY, to_wx(tr("Edit a copy")), "", wxDefaultPosition,
                                          wxDefaultSize, wxHL_ALIGN_LEFT | wxBORDER_NONE,
                                          to_wx("edit/" + short_name(scenario.file)));
  link->SetFont(font_of(Face::small).Underlined());
  link->SetMinSize(link->GetTextExtent(link->GetLabel()));
  link->SetBackgroundColour(to_wx(Tone::paper));
  link->SetNormalColour(to_wx(Tone::accent));
  link->SetVisitedColour(to_wx(Tone::accent));
  link->SetHoverColour(to_wx(Tone::ink));
  link->Bind(wxEVT_HYPERLINK, [this, &scenario](wxHyperlinkEvent&) { edit_(scenario); });
  return link;
}

wxWindow* LibraryView::make_lesson_card(const BundledScenario& scenario, wxSize picture) {
  wxPanel* card = make_panel(this, Tone::paper);
  const std::string name = short_name(scenario.file);
  const int width = picture.x - FromDIP(2 * card_margin);
  wxButton* sheet = make_button(card, "sheet/" + name, tr("Sheet"), [this, &scenario] { read_(scenario); });
  sheet->SetToolTip(to_wx(tr("The instructor's sheet. It gives the game away")));
  wxButton* play = make_button(card, "play/" + name, tr("Play"), [this, &scenario] { play_(scenario); });
  emphasise(play);

  auto* foot = new wxBoxSizer(wxHORIZONTAL);
  auto* aside = new wxBoxSizer(wxVERTICAL);
  aside->Add(make_label(card, scenario.length, Face::small, Tone::faint));
  aside->Add(make_edit_link(card, scenario));
  foot->Add(aside, wxSizerFlags(1).Centre());
  for (wxButton* button : {sheet, play})
    foot->Add(button, wxSizerFlags().Border(wxLEFT, FromDIP(4)))->SetMinSize(FromDIP(wxSize(72, -1)));
  auto* blurb = new wxBoxSizer(wxVERTICAL);
  blurb->Add(make_label(card, scenario.name, Face::strong, Tone::ink, width));
  blurb->Add(make_label(card, scenario.summary, Face::small, Tone::ink, width),
             wxSizerFlags(1).Border(wxTOP | wxBOTTOM, FromDIP(3)));
  blurb->Add(foot, wxSizerFlags().Expand());
  auto* column = new wxBoxSizer(wxVERTICAL);
  column->Add(make_picture(card, scenario, picture), wxSizerFlags().Expand());
  column->Add(blurb, wxSizerFlags(1).Expand().Border(wxALL, FromDIP(card_margin)));
  card->SetSizer(column);
  return card;
}

wxWindow* LibraryView::make_small_card(const BundledScenario& scenario, int width) {
  wxPanel* card = make_panel(this, Tone::paper);
  const wxSize picture(width / 4, FromDIP(72));
  const int words = width - picture.x - FromDIP(2 * card_margin);
  wxButton* play = make_button(card, "play/" + short_name(scenario.file), tr("Play"),
                               [this, &scenario] { play_(scenario); });
  const wxSize button = FromDIP(wxSize(62, -1));
  play->SetMinSize(button);

  auto* titles = new wxBoxSizer(wxVERTICAL);
  titles->Add(make_label(card, scenario.name, Face::strong, Tone::ink, words - button.x - FromDIP(4)));
  auto* aside = new wxBoxSizer(wxHORIZONTAL);
  aside->Add(make_label(card, scenario.length, Face::small, Tone::faint));
  aside->Add(make_edit_link(card, scenario), wxSizerFlags().Border(wxLEFT, FromDIP(8)));
  titles->Add(aside);
  auto* head = new wxBoxSizer(wxHORIZONTAL);
  head->Add(titles, wxSizerFlags(1));
  head->Add(play);
  auto* blurb = new wxBoxSizer(wxVERTICAL);
  blurb->Add(head, wxSizerFlags().Expand());
  blurb->Add(make_label(card, scenario.summary, Face::small, Tone::ink, words),
             wxSizerFlags().Border(wxTOP, FromDIP(2)));
  auto* row = new wxBoxSizer(wxHORIZONTAL);
  row->SetMinSize(width, -1);
  row->Add(make_picture(card, scenario, picture), wxSizerFlags().Expand());
  row->Add(blurb, wxSizerFlags(1).Border(wxALL, FromDIP(card_margin - 1)));
  card->SetSizer(row);
  return card;
}

// A hidden card would keep its cell, so each grid is filled afresh.
void LibraryView::filter(std::size_t choice) {
  chips_->set_chosen(choice);
  for (const Group& group : groups_) {
    group.grid->Clear();
    for (const auto& [scenario, window] : group.cards) {
      const bool passes = choice == 0 || std::ranges::count(scenario->rules, filters_[choice - 1]) > 0;
      window->Show(passes);
      if (passes) group.grid->Add(window, wxSizerFlags().Expand());
    }
    group.heading->Show(!group.grid->IsEmpty());
  }
  InvalidateBestSize();
  GetGrandParent()->FitInside();
  GetGrandParent()->Layout();
  Layout();
}

}  // namespace kriegsspiel::console
