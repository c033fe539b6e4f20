#include "umpire/editor/page/stage_tabs.hpp"

#include <wx/dcclient.h>

#include <algorithm>

#include "maps/text/language.hpp"
#include "umpire/console/widgets/look.hpp"

namespace kriegsspiel::editor {

using namespace console;

StageTabs::StageTabs(wxWindow* parent, const std::function<void(StageName)>& picked)
    : wxWindow(parent, wxID_ANY) {
  SetName("stages");
  SetBackgroundColour(to_wx(Tone::panel));
  SetFont(font_of(Face::strong));
  SetCursor(wxCursor(wxCURSOR_HAND));
  int left = 0;
  for (const StageTitle& each : stage_titles) {
    places_.emplace_back(left, 0, GetTextExtent(to_wx(tr(each.title))).x + FromDIP(30), FromDIP(48));
    left += places_.back().width;
  }
  SetMinSize({left, FromDIP(48)});
  Bind(wxEVT_PAINT, [this](wxPaintEvent&) { paint(); });
  const auto press = [this, picked](const wxMouseEvent& event) {
    for (std::size_t index = 0; index < places_.size(); ++index) {
      if (places_[index].Contains(event.GetPosition())) picked(stage_titles[index].stage);
    }
  };
  Bind(wxEVT_LEFT_DOWN, press);
  Bind(wxEVT_LEFT_DCLICK, press);
}

void StageTabs::set_chosen(StageName stage) {
  chosen_ = stage;
  Refresh();
}

void StageTabs::mark(const std::vector<Problem>& problems) {
  dots_ = {};
  for (const Problem& problem : problems) {
    Dot& dot = dots_[static_cast<std::size_t>(problem.stage)];
    dot = std::max(dot, problem.stops_play ? Dot::fault : Dot::advice);
  }
  Refresh();
}

void StageTabs::paint() {
  wxPaintDC dc(this);
  dc.SetPen(*wxTRANSPARENT_PEN);
  dc.SetFont(GetFont());
  for (std::size_t index = 0; index < places_.size(); ++index) {
    const wxRect& place = places_[index];
    const bool chosen = stage_titles[index].stage == chosen_;
    if (chosen) {
      dc.SetBrush(to_wx(Tone::chosen));
      dc.DrawRectangle(place);
      dc.SetBrush(to_wx(Tone::accent));
      dc.DrawRectangle(place.x, place.height - FromDIP(3), place.width, FromDIP(3));
    }
    dc.SetTextForeground(to_wx(chosen ? Tone::accent : Tone::faint));
    dc.DrawLabel(to_wx(tr(stage_titles[index].title)), place, wxALIGN_CENTRE);
    if (dots_[index] == Dot::none) continue;
    dc.SetBrush(to_wx(dots_[index] == Dot::fault ? Tone::refusal : Tone::attention));
    dc.DrawCircle(place.GetRight() - FromDIP(9), FromDIP(15), FromDIP(3));
  }
}

std::vector<Landmark> StageTabs::landmarks() const {
  std::vector<Landmark> found{
      {"stage", wxRect(GetSize()), stage_titles[static_cast<std::size_t>(chosen_)].name}};
  for (std::size_t index = 0; index < places_.size(); ++index)
    found.push_back(
        {std::string("stage-") + stage_titles[index].name, places_[index], tr(stage_titles[index].title)});
  return found;
}

}  // namespace kriegsspiel::editor
