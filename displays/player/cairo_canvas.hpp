#pragma once

#include <cairo.h>
#include <wx/window.h>

#include <functional>
#include <optional>

#include "displays/drawing/camera.hpp"

namespace kriegsspiel {

/// What a hand can do to a view. Distances are in the canvas's pixels.
struct Steering {
  std::function<void(double dx, double dy)> pan;
  std::function<void(double factor, Pixel fixed)> zoom;
  /// Whether this press of a button begins a pan. If not given, the left and the middle button do.
  std::function<bool(const wxMouseEvent& press)> begins_pan;
};

/// A window that is painted with Cairo, at the screen's full resolution, and only when it is refreshed.
class CairoCanvas : public wxWindow {
 public:
  using Paint = std::function<void(cairo_t* cr, PixelSize size)>;

  /// `paint` must cover the whole canvas.
  CairoCanvas(wxWindow* parent, Paint paint);
  ~CairoCanvas() override;

  PixelSize size() const;
  Pixel pixel_of(const wxMouseEvent& event) const;

  /// Dragging or a two-finger scroll pans. The wheel, a pinch or Ctrl with a scroll zooms at the pointer. The
  /// owner refreshes the canvas. Presses, motion and releases still reach the owner's own handlers.
  void steer_with(Steering steering);
  /// Whether the latest press has turned into a pan, so that its release is no click.
  bool has_panned() const { return has_panned_; }

 private:
  Pixel pixel_of(wxPoint position) const;
  void press(const wxMouseEvent& event);
  void drag(const wxMouseEvent& event);
  void scroll(const wxMouseEvent& event);
  void pinch(const wxZoomGestureEvent& event);

  Steering steering_;
  std::optional<Pixel> held_at_;
  bool has_panned_ = false;
  double pinched_ = 1;
};

}  // namespace kriegsspiel
