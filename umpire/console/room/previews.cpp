#include "umpire/console/room/previews.hpp"

#include <wx/button.h>
#include <wx/sizer.h>
#include <wx/stattext.h>

#include <algorithm>
#include <utility>

#include "maps/text/language.hpp"

namespace kriegsspiel {
namespace {

constexpr int gap = 4;
/// Narrower than this nothing can be made out, and the column scrolls instead.
constexpr int least_width = 112;

}  // namespace

Previews::Previews(wxWindow* parent, std::function<void()> assign, std::function<void(const SeatId&)> cover)
    : wxScrolledWindow(parent, wxID_ANY, wxDefaultPosition, wxDefaultSize, wxVSCROLL),
      assign_(std::move(assign)),
      cover_(std::move(cover)) {
  SetScrollRate(0, FromDIP(10));
  SetMinSize(FromDIP(wxSize(least_width, 110)));
  Bind(wxEVT_SIZE, [this](wxSizeEvent& event) {
    arrange();
    event.Skip();
  });
  show({});
}

void Previews::show(const std::vector<Preview>& previews) {
  SetSizer(nullptr);
  DestroyChildren();
  rows_.clear();
  make_remark();
  for (const auto& [projection, where, covered_alone] : previews) {
    const std::string words = projection->picture().title + " · " + where +
                              (projection->curtained() ? " · " + tr("curtained") : "");
    auto* caption =
        new wxStaticText(this, wxID_ANY, "", wxDefaultPosition, wxDefaultSize, wxST_ELLIPSIZE_END);
    caption->SetLabelText(wxString::FromUTF8(words));
    caption->SetToolTip(wxString::FromUTF8(words));
    auto* cover =
        new wxStaticText(this, wxID_ANY, wxString::FromUTF8(covered_alone ? tr("Lift") : tr("Cover")));
    cover->SetName(wxString::FromUTF8("curtain-" + projection->picture().seat.text));
    cover->SetFont(GetFont().Smaller().Underlined());
    cover->SetCursor(wxCursor(wxCURSOR_HAND));
    cover->SetToolTip(wxString::FromUTF8(tr("A curtain for this screen alone")));
    cover->Bind(wxEVT_LEFT_DOWN, [this, seat = projection->picture().seat](wxMouseEvent&) { cover_(seat); });
    auto* canvas =
        new CairoCanvas(this, [shown = projection](cairo_t* cr, PixelSize size) { shown->paint(cr, size); });
    canvas->SetName(wxString::FromUTF8("preview-" + projection->picture().seat.text));
    canvas->SetCanFocus(false);
    canvas->SetCursor(wxCursor(wxCURSOR_HAND));
    canvas->SetToolTip(wxString::FromUTF8(
        tr("Drag and scroll to move this player's view. Double-click for the whole map.")));
    projection->add_viewer(*canvas);
    Projection::steer_from(*canvas, projection);
    rows_.push_back({caption, cover, canvas});
  }
  if (rows_.empty()) show_none();
  arrange();
}

void Previews::make_remark() {
  remark_ = new wxStaticText(this, wxID_ANY, "", wxDefaultPosition, wxDefaultSize,
                             wxST_ELLIPSIZE_END | wxST_NO_AUTORESIZE | wxALIGN_CENTRE_HORIZONTAL);
  remark_->SetName("room-remark");
  remark_->SetFont(GetFont().Bold());
  remark_->SetLabel(wxControl::EscapeMnemonics(wxString::FromUTF8(words_)));
}

void Previews::set_remark(const std::string& remark) {
  const bool was_empty = std::exchange(words_, remark).empty();
  remark_->SetLabel(wxControl::EscapeMnemonics(wxString::FromUTF8(words_)));
  if (was_empty != words_.empty()) arrange();
}

void Previews::show_none() {
  auto* button = new wxButton(this, wxID_ANY, wxString::FromUTF8(tr("Assign screens…")));
  button->SetCanFocus(false);
  button->Bind(wxEVT_BUTTON, [this](wxCommandEvent&) { assign_(); });
  auto* column = new wxBoxSizer(wxVERTICAL);
  column->AddStretchSpacer();
  column->Add(remark_, wxSizerFlags().Expand());
  column->Add(new wxStaticText(this, wxID_ANY, wxString::FromUTF8(tr("No player has a screen."))),
              wxSizerFlags().Centre().Border());
  column->Add(button, wxSizerFlags().Centre());
  column->AddStretchSpacer();
  SetSizer(column);
  FitInside();
  Layout();
}

void Previews::arrange() {
  if (rows_.empty()) return;
  const int count = static_cast<int>(rows_.size());
  const int space = FromDIP(gap);
  const int caption = GetCharHeight() + space;
  const int top = words_.empty() ? 0 : caption;
  const wxSize room = GetClientSize() - wxSize(0, top);
  remark_->Show(top > 0);
  remark_->SetSize(wxRect(CalcScrolledPosition({0, space}), wxSize(room.x, caption - space)));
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
    const wxPoint at =
        CalcScrolledPosition({left + index % columns * cell.x, top + index / columns * cell.y});
    const wxSize link = rows_[index].cover->GetBestSize();
    // The link must not run into the name of the next screen.
    const int words = width - link.x - (columns > 1 ? 2 * space : 0);
    rows_[index].cover->SetSize(at.x + words, at.y + caption - link.y - space / 2, link.x, link.y,
                                wxSIZE_ALLOW_MINUS_ONE);
    rows_[index].caption->SetSize(at.x, at.y + space / 2, words - space, caption - space / 2,
                                  wxSIZE_ALLOW_MINUS_ONE);
    rows_[index].canvas->SetSize(at.x, at.y + caption, width, width * 9 / 16, wxSIZE_ALLOW_MINUS_ONE);
  }
  SetVirtualSize(0, top + (count + columns - 1) / columns * cell.y);
}

}  // namespace kriegsspiel
