#include "umpire/console/widgets/chips.hpp"

#include <wx/control.h>
#include <wx/dcclient.h>

#include <algorithm>
#include <utility>

#include "umpire/console/widgets/look.hpp"

namespace kriegsspiel::console {

Chips::Chips(wxWindow* parent, const std::string& name, int width, std::function<void(std::size_t)> picked)
    : wxWindow(parent, wxID_ANY, wxDefaultPosition, wxDefaultSize, wxBORDER_NONE | wxWANTS_CHARS,
               to_wx(name)),
      width_(width),
      picked_(std::move(picked)) {
  SetBackgroundColour(parent->GetBackgroundColour());
  SetFont(font_of(Face::plain));
  Bind(wxEVT_PAINT, [this](wxPaintEvent&) { paint(); });
  Bind(wxEVT_KEY_DOWN, [this](wxKeyEvent& event) { press_key(event); });
  for (const auto& type : {wxEVT_SET_FOCUS, wxEVT_KILL_FOCUS}) {
    Bind(type, [this](wxFocusEvent& event) {
      Refresh();
      event.Skip();
    });
  }
  for (const auto& type : {wxEVT_LEFT_DOWN, wxEVT_LEFT_DCLICK}) {
    Bind(type, [this](wxMouseEvent& event) {
      const auto hit = std::ranges::find_if(
          places_, [&](const wxRect& place) { return place.Contains(event.GetPosition()); });
      if (hit != places_.end()) picked_(hit - places_.begin());
    });
  }
}

void Chips::set_choices(std::vector<std::string> labels, std::optional<std::size_t> chosen) {
  labels_ = std::move(labels);
  places_.clear();
  const int gap = FromDIP(3);
  const int height = GetCharHeight() + FromDIP(9);
  wxPoint at;
  wxRect all;
  for (const std::string& label : labels_) {
    const int width = std::min(std::max(GetTextExtent(to_wx(label)).x + FromDIP(14), height), width_);
    if (at.x + width > width_) at = {0, at.y + height + gap};
    all.Union(places_.emplace_back(at, wxSize(width, height)));
    at.x += width + gap;
  }
  SetMinSize(all.GetSize());
  set_chosen(chosen);
}

void Chips::set_chosen(std::optional<std::size_t> chosen) {
  set_all_chosen(chosen ? std::set{*chosen} : std::set<std::size_t>{});
}

void Chips::set_all_chosen(std::set<std::size_t> chosen) {
  chosen_ = std::move(chosen);
  Refresh();
}

std::optional<std::size_t> Chips::chosen() const {
  return chosen_.empty() ? std::nullopt : std::optional(*chosen_.begin());
}

void Chips::paint() {
  wxPaintDC dc(this);
  dc.SetFont(GetFont());
  for (std::size_t index = 0; index < labels_.size(); ++index) {
    const bool chosen = chosen_.contains(index);
    dc.SetPen(to_wx(HasFocus() && cursor_ == index ? Tone::ink : Tone::rule));
    dc.SetBrush(to_wx(chosen ? Tone::accent : Tone::white));
    dc.DrawRoundedRectangle(places_[index], FromDIP(4));
    dc.SetTextForeground(to_wx(chosen ? Tone::white : Tone::ink));
    dc.DrawLabel(wxControl::Ellipsize(to_wx(labels_[index]), dc, wxELLIPSIZE_END, width_ - FromDIP(8),
                                      wxELLIPSIZE_FLAGS_NONE),
                 places_[index], wxALIGN_CENTRE);
  }
}

void Chips::press_key(wxKeyEvent& event) {
#ifndef wxHAS_NATIVE_TAB_TRAVERSAL
  // A window that asks for the arrow keys gets Tab too.
  if (HandleAsNavigationKey(event)) return;
#endif
  const int key = event.GetKeyCode();
  const std::size_t count = labels_.size();
  if (count == 0) return event.Skip();
  if (key == WXK_SPACE) return picked_(cursor_ % count);
  if (key != WXK_LEFT && key != WXK_RIGHT) return event.Skip();
  cursor_ = (cursor_ + (key == WXK_RIGHT ? 1 : count - 1)) % count;
  Refresh();
}

std::vector<Landmark> Chips::landmarks() const {
  std::vector<Landmark> found;
  for (std::size_t index = 0; index < labels_.size(); ++index) {
    found.push_back(
        {to_utf8(GetName()) + "/" + labels_[index], places_[index], chosen_.contains(index) ? "chosen" : ""});
  }
  return found;
}

}  // namespace kriegsspiel::console
