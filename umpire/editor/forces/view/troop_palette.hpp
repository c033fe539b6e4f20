#pragma once

#include "displays/drawing/style.hpp"
#include "displays/player/cairo_canvas.hpp"
#include "umpire/console/widgets/layout_report.hpp"
#include "umpire/editor/forces/patterns.hpp"

namespace kriegsspiel::editor {

/// The kinds and the ready-made formations, drawn as their blocks. It only shows; the stage works it.
class TroopPalette : public CairoCanvas, public console::HasLandmarks {
 public:
  explicit TroopPalette(wxWindow* parent);

  /// `chosen` is the key of the one in hand, if any.
  void show(const std::vector<Kind>& kinds, Livery livery, const Style& style, const std::string& chosen);
  const TroopPattern* pattern_at(wxPoint position) const;
  const std::vector<TroopPattern>& patterns() const { return patterns_; }

  std::vector<console::Landmark> landmarks() const override;
  bool AcceptsFocus() const override { return false; }

 private:
  wxRect cell(std::size_t index) const;
  void paint(cairo_t* cr) const;

  std::vector<TroopPattern> patterns_;
  std::vector<std::string> markings_;
  Livery livery_ = Livery::blue;
  Style style_;
  std::string chosen_;
};

}  // namespace kriegsspiel::editor
