#include "displays/drawing/paper/passage.hpp"

#include "displays/drawing/ink/typesetting.hpp"

namespace kriegsspiel::drawing {

struct Passage::Type {
  Owned<PangoLayout> layout;
};

Passage::Passage(const std::string& words, const Font& font, double width)
    : type_(std::make_shared<Type>(Type{laid_out(words, font, {width, 2})})),
      size_(font.size),
      leading_(font.size * 1.3) {
  PangoLayout* layout = type_->layout.get();
  pango_layout_set_ellipsize(layout, PANGO_ELLIPSIZE_NONE);
  // Some viewers cannot find a word that has a ligature in it.
  pango_attr_list_insert(pango_layout_get_attributes(layout), pango_attr_font_features_new("liga 0"));
  pango_layout_context_changed(layout);
  PangoRectangle extent;
  pango_layout_get_extents(layout, nullptr, &extent);
  width_ = pango_units_to_double(extent.width) * size_ / master_size;
}

int Passage::lines() const { return pango_layout_get_line_count(type_->layout.get()); }

void Passage::paint(cairo_t* cr, Pixel corner, Colour ink) const {
  for (int line = 0; line < lines(); ++line) paint_line(cr, line, corner + Pixel{0, line * leading_}, ink);
}

void Passage::paint_line(cairo_t* cr, int line, Pixel corner, Colour ink) const {
  if (line >= lines()) return;
  const FreshPen pen(cr, corner + Pixel{0, size_ * 0.96}, 0);
  cairo_scale(cr, size_ / master_size, size_ / master_size);
  cairo_set_source_rgba(cr, ink.red, ink.green, ink.blue, ink.alpha);
  cairo_move_to(cr, 0, 0);
  pango_cairo_show_layout_line(cr, pango_layout_get_line_readonly(type_->layout.get(), line));
  cairo_new_path(cr);
}

}  // namespace kriegsspiel::drawing
