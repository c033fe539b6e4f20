#include "umpire/console/room/booth.hpp"

#include <wx/button.h>
#include <wx/sizer.h>

#include <tuple>
#include <utility>

#include "displays/drawing/sheet.hpp"
#include "maps/text/language.hpp"

namespace kriegsspiel {

Booth::Booth(Wishes wishes)
    : wxFrame(nullptr, wxID_ANY, "", wxDefaultPosition, {960, 600}), wishes_(std::move(wishes)) {
  SetBackgroundColour(wxColour(0x1f, 0x28, 0x24));
  auto* row = new wxBoxSizer(wxHORIZONTAL);
  for (const auto& [wish, name, label] :
       {std::tuple(Wish::look, "look", tr("Show the map (Enter)")),
        std::tuple(Wish::cover, "cover", tr("Cover it (C)")),
        std::tuple(Wish::next, "next-player", tr("Next player (Q)")),
        std::tuple(Wish::umpire, "call-umpire", tr("Call the umpire (Esc)")),
        std::tuple(Wish::console, "show-console", tr("Show the console (Alt+S)"))}) {
    auto* button = new wxButton(this, wxID_ANY, wxString::FromUTF8(label));
    button->SetName(name);
    button->SetCanFocus(false);
    button->Bind(wxEVT_BUTTON, [this, asked = wish](wxCommandEvent&) { grant(asked); });
    row->Add(button, wxSizerFlags().Border(wxALL, FromDIP(3)));
    buttons_.emplace_back(wish, button);
  }
  SetSizer(new wxBoxSizer(wxVERTICAL));
  GetSizer()->Add(row, wxSizerFlags().Centre());
  Bind(wxEVT_CHAR_HOOK, [this](wxKeyEvent& event) { press(event); });
  Bind(wxEVT_CLOSE_WINDOW, [this](wxCloseEvent& event) {
    if (!event.CanVeto()) return event.Skip();
    event.Veto();
    grant(Wish::umpire);
  });
}

void Booth::put_up(const std::shared_ptr<Projection>& projection) {
  projection_ = projection;
  if (canvas_ != nullptr) canvas_->Destroy();
  canvas_ = new CairoCanvas(this, [projection](cairo_t* cr, PixelSize size) {
    if (projection) return projection->paint(cr, size);
    paint_curtain(cr, size, tr("The umpire"), tr("may look next. All players, please look away"));
  });
  if (projection) {
    canvas_->Bind(wxEVT_SIZE, [projection, canvas = canvas_](wxSizeEvent& event) {
      const wxSize size = canvas->ToPhys(canvas->GetClientSize());
      if (size.x > 0 && size.y > 0) projection->resize({size.x, size.y});
      event.Skip();
    });
    projection->add_viewer(*canvas_);
    Projection::steer_from(*canvas_, projection);
  }
  canvas_->SetName("booth");
  SetTitle(wxString::FromUTF8((projection ? projection->picture().title : tr("Curtain")) + " – Kriegsspiel"));
  GetSizer()->Insert(0, canvas_, wxSizerFlags(1).Expand());
  Layout();
  if (!IsShown()) {
    Show();
    ShowFullScreen(true);
    Raise();
  }
  enable_buttons();
  canvas_->SetFocus();
}

bool Booth::can(Wish wish) const {
  if (!IsShown()) return false;
  if (!projection_) return wish == Wish::next || wish == Wish::console;
  if (wish == Wish::look || wish == Wish::cover) return projection_->curtained() == (wish == Wish::look);
  return wish != Wish::console;
}

// Later, since it may destroy the canvas whose key is being dealt with.
void Booth::grant(Wish wish) {
  CallAfter([this, wish] {
    if (!can(wish)) return;
    if (wish == Wish::look || wish == Wish::cover) wishes_.curtain(wish == Wish::cover);
    if (wish == Wish::next) projection_ ? wishes_.next() : wishes_.first();
    if (wish == Wish::umpire) wishes_.call_umpire();
    if (wish == Wish::console) wishes_.leave();
    enable_buttons();
  });
}

void Booth::press(wxKeyEvent& event) {
  const int key = event.GetKeyCode();
  if (key == 'S' && event.AltDown()) return grant(Wish::console);
  if (event.HasModifiers()) return event.Skip();
  if (key == WXK_RETURN || key == WXK_NUMPAD_ENTER) grant(Wish::look);
  if (key == 'C' || key == WXK_F12) grant(Wish::cover);
  if (key == 'Q') grant(Wish::next);
  if (key == WXK_ESCAPE) grant(Wish::umpire);
}

void Booth::enable_buttons() {
  for (const auto& [wish, button] : buttons_) button->Enable(can(wish));
}

}  // namespace kriegsspiel
