#pragma once

#include <functional>
#include <memory>
#include <optional>

#include "displays/drawing/map_painter.hpp"
#include "displays/player/cairo_canvas.hpp"
#include "umpire/console/widgets/layout_report.hpp"
#include "umpire/editor/import/crop.hpp"

namespace kriegsspiel::editor {

/// The ground as it would be imported. Dragging draws the box that is kept; the wheel, a pinch, two fingers
/// and the right button move the view.
class CropView : public CairoCanvas, public console::HasLandmarks {
 public:
  CropView(wxWindow* parent, std::function<void()> cropped);

  /// The box and the view stay if it is the same ground. Null for none.
  void show(std::shared_ptr<const Map> map, bool same_ground);
  const std::shared_ptr<const Map>& map() const { return map_; }
  const std::optional<Extent>& box() const { return box_; }
  void keep_all();

  std::vector<console::Landmark> landmarks() const override;

 private:
  Camera camera() const;
  void paint(cairo_t* cr, PixelSize view);
  void paint_box(cairo_t* cr, const Extent& box) const;
  CropDrag drag_from(const wxMouseEvent& event) const;
  void follow(const wxMouseEvent& event);
  void let_go();

  std::function<void()> cropped_;
  std::shared_ptr<const Map> map_;
  MapPainter painter_;
  /// Nothing while it shows the whole map.
  std::optional<Camera> steered_;
  std::optional<Extent> box_;
  std::optional<Extent> box_before_;
  std::optional<CropDrag> drag_;
};

/// "4.2 × 3.0 km".
std::string size_in_km(const Extent& box);

}  // namespace kriegsspiel::editor
