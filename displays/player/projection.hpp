#pragma once

#include <cairo.h>
#include <wx/event.h>
#include <wx/weakref.h>
#include <wx/window.h>

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "displays/drawing/map_painter.hpp"
#include "displays/player/cairo_canvas.hpp"
#include "displays/player/exhibit.hpp"

namespace kriegsspiel {

/// What one player's screen shows: a picture through its own camera, or the curtain. It is drawn once, in the
/// screen's own pixels, and the player's window and its preview both copy that.
class Projection {
 public:
  Projection(Picture picture, const Style& style, bool curtained);

  const Picture& picture() const { return picture_; }
  bool curtained() const { return curtained_; }
  PixelSize size() const { return size_; }

  /// The camera stays where it is, unless this is another map.
  void show(Picture picture);
  /// Takes the sheet's place, until an empty one is given. The curtain covers it too.
  void exhibit(Exhibit exhibit);
  void set_style(const Style& style);
  void set_curtain(bool down);
  /// The curtain says that this seat may look next, rather than that it should wait.
  void set_called(bool called);
  /// Written over the sheet or the curtain, which need not be drawn again for it.
  void set_countdown(const std::string& words);
  void resize(PixelSize size);

  /// Lets the hand on a canvas that shows this projection move its camera. A double click shows the whole
  /// map.
  static void steer_from(CairoCanvas& canvas, const std::shared_ptr<Projection>& projection);

  /// Refreshes the window whenever the projection changes, for as long as the window lives.
  void add_viewer(wxWindow& window);
  /// Fills a canvas, in the projection's own proportions.
  void paint(cairo_t* cr, PixelSize canvas);

 private:
  using Surface = std::shared_ptr<cairo_surface_t>;

  Camera camera() const;
  void steer(std::optional<Camera> camera);
  void changed();
  void refresh_viewers();
  /// The sheet, halved until it is less than twice that wide.
  cairo_surface_t* sheet_for(double width);

  Picture picture_;
  Exhibit exhibit_;
  Style style_;
  bool curtained_;
  bool called_ = false;
  std::string countdown_;
  PixelSize size_{1920, 1080};
  /// Nothing while the whole map is in view.
  std::optional<Camera> steered_;
  MapPainter painter_;
  /// The sheet and then each half of the one before, as far as they have been needed since the last change.
  std::vector<Surface> sheets_;
  std::vector<wxWeakRef<wxWindow>> viewers_;
};

}  // namespace kriegsspiel
