// With wxWidgets alone a change of screens is heard only when the program is idle, and two screens that
// mirror each other look like one.

#include "displays/player/platform.hpp"

#include <wx/dcclient.h>
#include <wx/display.h>
#include <wx/frame.h>
#include <wx/image.h>
#include <wx/timer.h>
#include <wx/weakref.h>

#include <algorithm>
#include <cstdint>
#include <utility>

namespace kriegsspiel {
namespace {

using Windows = std::vector<wxWeakRef<wxWindow>>;

bool is_among(const wxWindow* window, const Windows& windows) {
  return std::ranges::any_of(windows, [&](const auto& each) { return each.get() == window; });
}

DesktopArea to_area(const wxRect& rect) { return {rect.x, rect.y, rect.width, rect.height}; }

wxImage to_image(cairo_surface_t* surface) {
  cairo_surface_flush(surface);
  wxImage image(cairo_image_surface_get_width(surface), cairo_image_surface_get_height(surface), false);
  // Rows of 32-bit pixels have no padding.
  const auto* from = reinterpret_cast<const std::uint32_t*>(cairo_image_surface_get_data(surface));
  unsigned char* to = image.GetData();
  for (int left = image.GetWidth() * image.GetHeight(); left > 0; --left, ++from) {
    for (const int shift : {16, 8, 0}) *to++ = static_cast<unsigned char>(*from >> shift);
  }
  return image;
}

/// It leaves the keyboard to the console, and only its owner can close it.
class Cover : public wxFrame {
 public:
  Cover(const std::string& title, const DesktopArea& area)
      : wxFrame(nullptr, wxID_ANY, wxString::FromUTF8(title), {area.x, area.y}, {area.width, area.height},
                wxBORDER_NONE | wxSTAY_ON_TOP | wxFRAME_NO_TASKBAR) {
    Bind(wxEVT_CLOSE_WINDOW, [](wxCloseEvent& event) { event.CanVeto() ? event.Veto() : event.Skip(); });
  }

  bool Show(bool show) override {
    // Under GTK `ShowWithoutActivating` calls this again.
    if (!show || IsShown() || std::exchange(appearing_, true)) return wxFrame::Show(show);
    ShowWithoutActivating();
    appearing_ = false;
    return true;
  }

 private:
  bool appearing_ = false;
};

}  // namespace

void prepare_window_system() {}

void paint_with_cairo(wxWindow& window, const std::function<void(cairo_t*)>& paint) {
  const wxSize size = window.ToPhys(window.GetClientSize());
  cairo_surface_t* surface = cairo_image_surface_create(CAIRO_FORMAT_RGB24, size.x, size.y);
  cairo_surface_set_device_scale(surface, window.GetDPIScaleFactor(), window.GetDPIScaleFactor());
  cairo_t* cr = cairo_create(surface);
  paint(cr);
  cairo_destroy(cr);
  wxBitmap bitmap(to_image(surface));
  cairo_surface_destroy(surface);
  bitmap.SetScaleFactor(window.GetContentScaleFactor());
  wxPaintDC(&window).DrawBitmap(bitmap, 0, 0);
}

bool scroll_is_from_touchpad() { return false; }

Screens current_screens() {
  Screens screens;
  for (unsigned index = 0; index < wxDisplay::GetCount(); ++index) {
    const wxDisplay display(index);
    const std::string name = display.GetName().utf8_string();
    screens.push_back({.output = name.empty() ? "display " + std::to_string(index + 1) : name,
                       .area = to_area(display.GetGeometry()),
                       .primary = display.IsPrimary()});
  }
  return left_to_right(std::move(screens));
}

wxWindow* make_cover(const std::string& title, const DesktopArea& area) { return new Cover(title, area); }

void move_onto(wxWindow& window, const DesktopArea& area) {
  const DesktopArea now = to_area(window.GetScreenRect());
  if (window.IsShown() && holds(area, now)) return;
  const DesktopArea to = centred_in(area, now);
  window.SetSize(to.x, to.y, to.width, to.height);
}

struct Guard::State : wxEvtHandler {
  /// The console's windows that are on the screen.
  Windows consoles() const {
    Windows found;
    for (wxWindow* window : wxTopLevelWindows) {
      if (window->IsShown() && !is_among(window, players) && !is_among(window, spared))
        found.emplace_back(window);
    }
    return found;
  }

  void conceal() {
    concealed = true;
    for (const auto& window : consoles()) {
      window->Hide();
      hidden.push_back(window);
    }
  }

  void hear(wxDisplayChangedEvent& event) {
    event.Skip();
    trip();
  }

  void look(wxTimerEvent& /*event*/) {
    if (current_screens() != known) trip();
  }

  void trip() {
    known = current_screens();
    std::erase_if(players, [](const auto& window) { return !window; });
    for (const auto& window : players) window->Hide();
    std::vector<DesktopArea> areas;
    for (const auto& window : consoles()) areas.push_back(to_area(window->GetScreenRect()));
    if (secret && exposes_console(known, home, areas)) conceal();
    tell();
  }

  std::function<void()> tell;
  Screens known = current_screens();
  wxTimer watch{this};
  Windows players;
  Windows spared;
  Windows hidden;
  Screen home;
  bool secret = false;
  bool concealed = false;
};

Guard::Guard(wxWindow& console, std::function<void()> tripped) : state_(std::make_unique<State>()) {
  state_->tell = std::move(tripped);
  console.Bind(wxEVT_DISPLAY_CHANGED, &State::hear, state_.get());
  // Only Windows is sure to send that event.
  constexpr int milliseconds_between_looks = 50;
  state_->Bind(wxEVT_TIMER, &State::look, state_.get());
  state_->watch.Start(milliseconds_between_looks);
}

Guard::~Guard() = default;

void Guard::watch(wxWindow& players_window) { state_->players.emplace_back(&players_window); }
void Guard::spare(wxWindow& harmless) { state_->spared.emplace_back(&harmless); }
void Guard::set_home(const Screen& consoles_screen) { state_->home = consoles_screen; }
void Guard::set_secret(bool secret) { state_->secret = secret; }
void Guard::conceal_console() { state_->conceal(); }
bool Guard::console_is_concealed() const { return state_->concealed; }

void Guard::reveal_console() {
  state_->concealed = false;
  for (const auto& window : std::exchange(state_->hidden, {})) {
    if (!window) continue;
    move_onto(*window, state_->home.area);
    window->Show();
  }
}

}  // namespace kriegsspiel
