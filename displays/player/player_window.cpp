#include "displays/player/player_window.hpp"

#include <wx/frame.h>

#include <utility>

#include "displays/player/platform.hpp"

namespace kriegsspiel {
namespace {

std::string title_of(const Projection& projection) { return projection.picture().title + " – Kriegsspiel"; }

/// The sheet takes the window's size in the screen's own pixels, and so stays sharp at 200%.
void fit_sheet(Projection& projection, const wxWindow& window) {
  const wxSize size = window.ToPhys(window.GetClientSize());
  if (size.x > 0 && size.y > 0) projection.resize({size.x, size.y});
}

CairoCanvas::Paint painting(const std::shared_ptr<Projection>& projection) {
  return [projection](cairo_t* cr, PixelSize size) { projection->paint(cr, size); };
}

}  // namespace

OwnedWindow& OwnedWindow::operator=(OwnedWindow&& other) noexcept {
  close();
  window_ = other.window_;
  other.window_.Release();
  return *this;
}

void OwnedWindow::close() {
  wxWindow* window = window_.get();
  window_.Release();
  if (window == nullptr) return;
  // A frame is destroyed only when the program is next idle.
  window->Hide();
  window->Destroy();
}

OwnedWindow make_painted_cover(const std::string& title, const DesktopArea& area, CairoCanvas::Paint paint) {
  OwnedWindow cover(make_cover(title, area));
  auto* canvas = new CairoCanvas(&*cover, std::move(paint));
  canvas->SetSize(0, 0, area.width, area.height);
  canvas->SetCanFocus(false);
  canvas->SetCursor(wxCursor(wxCURSOR_BLANK));
  return cover;
}

OwnedWindow make_projector_window(const std::shared_ptr<Projection>& projection, const DesktopArea& area) {
  OwnedWindow window = make_painted_cover(title_of(*projection), area, painting(projection));
  wxWindow& canvas = *window->GetChildren().front();
  fit_sheet(*projection, canvas);
  projection->add_viewer(canvas);
  return window;
}

OwnedWindow make_ordinary_window(const std::shared_ptr<Projection>& projection,
                                 std::function<void()> closing) {
  auto* frame = new wxFrame(nullptr, wxID_ANY, wxString::FromUTF8(title_of(*projection)));
  frame->SetClientSize(frame->FromDIP(wxSize(1120, 630)));
  frame->SetMinClientSize(frame->FromDIP(wxSize(480, 270)));
  frame->Bind(wxEVT_CLOSE_WINDOW, [closing = std::move(closing)](wxCloseEvent&) { closing(); });
  auto* canvas = new CairoCanvas(frame, painting(projection));
  canvas->Bind(wxEVT_SIZE, [projection, canvas](wxSizeEvent& event) {
    fit_sheet(*projection, *canvas);
    event.Skip();
  });
  projection->add_viewer(*canvas);
  Projection::steer_from(*canvas, projection);
  return OwnedWindow(frame);
}

}  // namespace kriegsspiel
