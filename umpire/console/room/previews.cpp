#include "umpire/console/room/previews.hpp"

#include <wx/button.h>
#include <wx/sizer.h>
#include <wx/stattext.h>

#include <algorithm>
#include <utility>

namespace kriegsspiel {
namespace {

constexpr int gap = 4;
/// Narrower than this nothing can be made out, and the column scrolls instead.
constexpr int least_width = 130;

}  // namespace

Previews::Previews(wxWindow* parent, std::function<void()> assign)
    : wxScrolledWindow(parent, wxID_ANY, wxDefaultPosition, wxDefaultSize, wxVSCROLL),
      assign_(std::move(assign)) {
  SetScrollRate(0, FromDIP(10));
  SetMinSize(FromDIP(wxSize(least_width, 110)));
  Bind(wxEVT_SIZE, [this](wxSizeEvent& event) {
    arrange();
    event.Skip();
  });
  show_none();
}

void Previews::show(const std::vector<Preview>& previews) {
  SetSizer(nullptr);
  DestroyChildren();
  rows_.clear();
  for (const auto& [projection, where] : previews) {
    const std::string words =
        projection->picture().title + " · " + where + (projection->curtained() ? " · curtained" : "");
    auto* caption =
        new wxStaticText(this, wxID_ANY, "", wxDefaultPosition, wxDefaultSize, wxST_ELLIPSIZE_END);
    caption->SetLabelText(wxString::FromUTF8(words));
    auto* canvas =
        new CairoCanvas(this, [shown = projection](cairo_t* cr, PixelSize size) { shown->paint(cr, size); });
    canvas->SetName(wxString::FromUTF8("preview-" + projection->picture().seat.text));
    canvas->SetCanFocus(false);
    canvas->SetCursor(wxCursor(wxCURSOR_HAND));
    canvas->SetToolTip("Drag and scroll to move this player's view. Double-click for the whole map.");
    projection->add_viewer(*canvas);
    Projection::steer_from(*canvas, projection);
    rows_.push_back({caption, canvas});
  }
  if (rows_.empty()) show_none();
  arrange();
}

void Previews::show_none() {
  auto* button = new wxButton(this, wxID_ANY, wxString::FromUTF8("Assign screens…"));
  button->SetCanFocus(false);
  button->Bind(wxEVT_BUTTON, [this](wxCommandEvent&) { assign_(); });
  auto* column = new wxBoxSizer(wxVERTICAL);
  column->AddStretchSpacer();
  column->Add(new wxStaticText(this, wxID_ANY, "No player has a screen."), wxSizerFlags().Centre().Border());
  column->Add(button, wxSizerFlags().Centre());
  column->AddStretchSpacer();
  SetSizer(column);
  FitInside();
  Layout();
}

void Previews::arrange() {
  if (rows_.empty()) return;
  const wxSize room = GetClientSize();
  const int count = static_cast<int>(rows_.size());
  const int space = FromDIP(gap);
  const int caption = GetCharHeight() + space;
  // As many columns as let all be seen at once, and largest.
  int columns = 1;
  int width = 0;
  for (int tried = 1; tried <= count; ++tried) {
    const int lines = (count + tried - 1) / tried;
    const int across = (room.x - space) / tried - space;
    const int fitting =
        std::min(across, std::max(FromDIP(least_width), (room.y / lines - caption - space) * 16 / 9));
    if (fitting < width || (tried > 1 && fitting < FromDIP(least_width))) continue;
    width = fitting;
    columns = tried;
  }
  // Whole sixteenths, so that a wide-screen sheet fills its canvas to the pixel.
  width = std::max(width / 16, 1) * 16;
  const wxSize cell(width + space, width * 9 / 16 + caption + space);
  const int left = (room.x - columns * cell.x + space) / 2;
  for (int index = 0; index < count; ++index) {
    const wxPoint at = CalcScrolledPosition({left + index % columns * cell.x, index / columns * cell.y});
    rows_[index].caption->SetSize(at.x, at.y + space / 2, width, caption - space / 2, wxSIZE_ALLOW_MINUS_ONE);
    rows_[index].canvas->SetSize(at.x, at.y + caption, width, width * 9 / 16, wxSIZE_ALLOW_MINUS_ONE);
  }
  SetVirtualSize(0, (count + columns - 1) / columns * cell.y);
}

}  // namespace kriegsspiel
