#pragma once

#include <cairo.h>

#include <memory>
#include <optional>
#include <vector>

#include "displays/drawing/camera.hpp"
#include "displays/drawing/style.hpp"
#include "displays/picture/picture.hpp"

namespace kriegsspiel {

/// Paints one view of the map, layer by layer, at the origin of a Cairo context. It keeps the ground and the
/// lettering between frames, so that a pan costs little. What it paints never depends on what it painted
/// before.
class MapPainter {
 public:
  MapPainter();
  ~MapPainter();

  /// Paper, relief, woods, water, roads, villages, place names and the grid's lines.
  void paint_ground(cairo_t* cr, const std::shared_ptr<const Map>& chart, const Camera& camera,
                    const Style& style);
  /// Tints the cells of the mask: a field of view, or legal ground.
  void paint_shading(cairo_t* cr, const Mask& mask, Colour tint, const Camera& camera);
  /// The picture's marks, contacts and units with their labels. The selected units and pieces are outlined.
  /// The places of a campaign map or a table are lettered now, so that no piece hides a name.
  void paint_pieces(cairo_t* cr, const Picture& picture, const Camera& camera, const Style& style,
                    const std::vector<UnitId>& selected = {});
  void paint_marks(cairo_t* cr, const std::vector<Mark>& marks, const Camera& camera, const Style& style);
  /// The grid's letters and numbers along the edges, the scale bar and the map's credit.
  void paint_margins(cairo_t* cr, const Map& chart, const Camera& camera, const Style& style);

  /// Ground, pieces and margins.
  void paint(cairo_t* cr, const Picture& picture, const Camera& camera, const Style& style);

 private:
  struct Kept;
  std::unique_ptr<Kept> kept_;
};

/// The unit whose block is drawn at, or within a fingertip of, that pixel. For units under a piece, the
/// piece's id.
std::optional<UnitId> unit_at(const Picture& picture, const Camera& camera, const Style& style, Pixel pixel);
/// The middle of a unit's block or of a piece, which in a stack is beside its true place.
std::optional<Pixel> drawn_at(const Picture& picture, const Camera& camera, const Style& style,
                              const UnitId& id);

}  // namespace kriegsspiel
