#pragma once

#include <wx/timer.h>

#include <optional>

#include "displays/drawing/map_painter.hpp"
#include "displays/player/cairo_canvas.hpp"
#include "umpire/console/widgets/layout_report.hpp"

namespace kriegsspiel::console {

/// A map on the umpire's screen, with its camera and its style. The game and the editor each paint their own
/// things on one.
class MapCanvas : public CairoCanvas, public HasLandmarks {
 public:
  Camera camera() const;
  /// Keeps those places in view, or else the whole map, whatever the window's size.
  void fit(Polyline places = {});
  void pan(double dx, double dy);
  void zoom(double factor, std::optional<Pixel> fixed = {});
  /// Pans only if the point is out of view.
  void bring_into_view(Point point);
  /// Also rings it, for a moment.
  void point_out(Point point);

  const Style& style() const { return style_; }
  void set_style(const Style& style);

 protected:
  explicit MapCanvas(wxWindow* parent);

  virtual const Map& map() const = 0;
  virtual void paint(cairo_t* cr) = 0;
  void paint_pointing(cairo_t* cr) const;
  Landmark camera_landmark() const;

  MapPainter painter_;

 private:
  void set_camera(std::optional<Camera> camera);

  Style style_;
  /// Nothing while the view is fitted.
  std::optional<Camera> camera_;
  Polyline framed_;
  Point pointed_out_;
  wxTimer pointing_{this};
};

}  // namespace kriegsspiel::console
