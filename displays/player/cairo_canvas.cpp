#include "displays/player/cairo_canvas.hpp"

#include <cmath>
#include <utility>

#include "displays/player/platform.hpp"

namespace kriegsspiel {
namespace {

/// A hand that clicks moves a little too.
constexpr double click_slack = 4;
constexpr double zoom_a_notch = 1.25;
constexpr double pan_a_notch = 40;

}  // namespace

CairoCanvas::CairoCanvas(wxWindow* parent, Paint paint) {
  SetBackgroundStyle(wxBG_STYLE_PAINT);
  Create(parent, wxID_ANY, wxDefaultPosition, wxDefaultSize, wxFULL_REPAINT_ON_RESIZE | wxBORDER_NONE);
  Bind(wxEVT_PAINT, [this, paint = std::move(paint)](wxPaintEvent&) {
    if (size().width > 0 && size().height > 0)
      paint_with_cairo(*this, [&](cairo_t* cr) { paint(cr, size()); });
  });
}

// A key can close a page or a dialog in the middle of a drag, and wxWidgets would keep a pointer to the
// window that had the mouse.
CairoCanvas::~CairoCanvas() {
  if (HasCapture()) ReleaseMouse();
}

PixelSize CairoCanvas::size() const {
  const wxSize client = ToDIP(GetClientSize());
  return {client.x, client.y};
}

Pixel CairoCanvas::pixel_of(wxPoint position) const {
  const wxPoint at = ToDIP(position);
  return {static_cast<double>(at.x), static_cast<double>(at.y)};
}

Pixel CairoCanvas::pixel_of(const wxMouseEvent& event) const { return pixel_of(event.GetPosition()); }

void CairoCanvas::steer_with(Steering steering) {
  steering_ = std::move(steering);
  for (const auto& type : {wxEVT_LEFT_DOWN, wxEVT_MIDDLE_DOWN, wxEVT_RIGHT_DOWN}) {
    Bind(type, [this](wxMouseEvent& event) {
      press(event);
      event.Skip();
    });
  }
  Bind(wxEVT_MOTION, [this](wxMouseEvent& event) {
    drag(event);
    event.Skip();
  });
  Bind(wxEVT_MOUSEWHEEL, [this](wxMouseEvent& event) { scroll(event); });
  EnableTouchEvents(wxTOUCH_ZOOM_GESTURE);
  Bind(wxEVT_GESTURE_ZOOM, [this](wxZoomGestureEvent& event) { pinch(event); });
}

void CairoCanvas::press(const wxMouseEvent& event) {
  const bool pans = steering_.begins_pan ? steering_.begins_pan(event) : !event.RightDown();
  held_at_ = pans ? std::optional(pixel_of(event)) : std::nullopt;
  has_panned_ = false;
}

void CairoCanvas::drag(const wxMouseEvent& event) {
  if (!event.Dragging()) held_at_.reset();
  if (!held_at_) return;
  const Pixel now = pixel_of(event);
  const double dx = now.x - held_at_->x;
  const double dy = now.y - held_at_->y;
  if (!has_panned_ && std::hypot(dx, dy) < click_slack) return;
  has_panned_ = true;
  held_at_ = now;
  steering_.pan(dx, dy);
}

void CairoCanvas::scroll(const wxMouseEvent& event) {
  const double notches = static_cast<double>(event.GetWheelRotation()) / event.GetWheelDelta();
  if (event.GetWheelAxis() == wxMOUSE_WHEEL_HORIZONTAL) {
    steering_.pan(-std::round(notches * pan_a_notch), 0);
  } else if (scroll_is_from_touchpad() && !event.ControlDown()) {
    steering_.pan(0, std::round(notches * pan_a_notch));
  } else {
    steering_.zoom(std::pow(zoom_a_notch, notches), pixel_of(event));
  }
}

void CairoCanvas::pinch(const wxZoomGestureEvent& event) {
  if (event.IsGestureStart()) pinched_ = 1;
  if (event.GetZoomFactor() <= 0) return;
  steering_.zoom(event.GetZoomFactor() / pinched_, pixel_of(event.GetPosition()));
  pinched_ = event.GetZoomFactor();
}

}  // namespace kriegsspiel
