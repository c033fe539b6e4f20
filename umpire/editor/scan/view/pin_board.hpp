#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "displays/player/cairo_canvas.hpp"
#include "maps/scans/image_file.hpp"
#include "umpire/console/widgets/layout_report.hpp"

class wxSizer;

namespace kriegsspiel::editor::scan {

struct Pin {
  Point at;
  std::string label;
  /// It has no partner yet.
  bool waiting = false;
};

/// A picture to zoom and pan, in which pins are set by clicking and moved by dragging or with the arrow keys.
class PinBoard : public CairoCanvas, public console::HasLandmarks {
 public:
  struct Hand {
    /// Paints the whole of what lies under the pins.
    std::function<void(cairo_t*, const Camera&)> paint;
    std::function<void(Point)> click;
    /// `ended` is false while the button is still down.
    std::function<void(std::size_t pin, Point to, bool ended)> move;
    std::function<void(std::size_t pin)> choose;
    std::function<void(std::size_t pin)> remove;
  };

  /// The picture reaches from 0,0 to `corner`, and can be enlarged to `closest` pixels to its unit.
  PinBoard(wxWindow* parent, const std::string& name, Point corner, double closest, Hand hand);

  void show(std::vector<Pin> pins, std::optional<std::size_t> chosen);
  /// Pans only if the point is out of view.
  void bring_into_view(Point point);
  /// A row of buttons that zoom, for a hand without a wheel.
  wxSizer* make_zoom_buttons();

  std::vector<console::Landmark> landmarks() const override;

 private:
  Camera camera() const;
  Camera whole() const;
  void pan(double dx, double dy);
  void zoom(double factor, Pixel fixed);
  void zoom(double factor);
  void fit();
  Point inside(Point point) const;
  std::optional<std::size_t> pin_at(Pixel pixel) const;
  void press(const wxMouseEvent& event);
  void move(const wxMouseEvent& event);
  void release(const wxMouseEvent& event);
  void press_key(wxKeyEvent& event);
  void paint(cairo_t* cr);

  struct Grip {
    std::size_t pin = 0;
    /// From the pointer to the pin, so that taking hold does not shift it.
    Pixel offset;
    bool moved = false;
  };

  Point corner_;
  double closest_;
  Hand hand_;
  /// Nothing while the whole picture is fitted.
  std::optional<Camera> camera_;
  std::vector<Pin> pins_;
  std::optional<std::size_t> chosen_;
  std::optional<Grip> grip_;
  bool pressed_ = false;
};

/// A scan by itself lies on a board with one unit to its pixel.
ScanPlacement on_a_board(const ImageFile& file);
void paint_scan(cairo_t* cr, const Image& image, const Camera& camera);
/// What the hand paints, if anything, goes over the scan.
PinBoard* make_scan_board(wxWindow* parent, const std::shared_ptr<const ImageFile>& file,
                          PinBoard::Hand hand);
/// Nearly as large as the umpire's window, and over it.
void fill_most_of_parent(wxWindow* dialog);

}  // namespace kriegsspiel::editor::scan
