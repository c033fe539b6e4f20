#pragma once

#include <functional>
#include <optional>
#include <vector>

#include "displays/player/cairo_canvas.hpp"
#include "umpire/console/debrief/lesson/presenter.hpp"
#include "umpire/console/widgets/layout_report.hpp"

namespace kriegsspiel::console {

/// The slide on the laptop. Its slider, bookmarks, dispatches and maps answer to the mouse.
class SlideView : public CairoCanvas, public HasLandmarks {
 public:
  /// `steered` is called when the mouse has changed the presenter.
  SlideView(wxWindow* parent, Presenter& presenter, const Style& style, std::function<void()> steered);

  /// The presenter or the style has changed.
  void refresh();
  /// About the middle of the maps.
  void zoom(double factor) { zoom(factor, std::nullopt); }

  std::vector<Landmark> landmarks() const override;

 private:
  const Slide& slide() const;
  SlideParts parts() const { return parts_of(slide(), size(), style_); }
  std::vector<drawing::Box> panes() const;
  std::optional<std::size_t> passage_at(Pixel pixel) const;

  void press(Pixel pixel);
  void move(const wxMouseEvent& event);
  void follow_pointer();
  void slide_to(Pixel pixel);
  void pan(double dx, double dy);
  void zoom(double factor, std::optional<Pixel> fixed);

  Presenter& presenter_;
  const Style& style_;
  std::function<void()> steered_;
  MapPainter painter_;
  /// Made when it is first needed after a change.
  mutable std::optional<Slide> slide_;
  bool sliding_ = false;
};

}  // namespace kriegsspiel::console
