#include "displays/drawing/panel/legend_columns.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "displays/drawing/ink/palette.hpp"
#include "displays/drawing/ink/text.hpp"
#include "displays/drawing/pieces/marks.hpp"

namespace kriegsspiel::drawing {
namespace {

/// `beside` is what a column needs besides its words.
std::vector<double> legend_widths(const std::vector<LegendEntry>& entries, int rows, const Font& type,
                                  double beside) {
  std::vector<double> widths;
  for (int i = 0; i < std::ssize(entries); ++i) {
    if (i % rows == 0) widths.push_back(0);
    widths.back() = std::max(widths.back(), beside + Text(entries[i].meaning, type).width());
  }
  return widths;
}

}  // namespace

Style style_of_samples(Style style, double size) {
  style.lettering = std::pow(size * 1.25, 1 / 0.6);
  return style;
}

void paint_legend_entries(cairo_t* cr, const std::vector<LegendEntry>& entries, int rows, const Box& box,
                          double size, const Style& style) {
  const int columns = std::max((static_cast<int>(entries.size()) + rows - 1) / rows, 2);
  const double sample_width = (columns > 2 ? 39 : 48) * size;
  const double gutter = 12 * size;
  // The last column's gutter, and a little more, may lie in the panel's margin.
  const double room = box.width() + 2 * gutter;
  Font type;
  std::vector<double> widths;
  for (const double share : {1.0, 0.93, 0.86, 0.79, 0.72}) {
    type = {Face::sans, (columns > 2 ? 17.5 : 21) * share * size};
    widths = legend_widths(entries, rows, type, sample_width + gutter);
    if (std::accumulate(widths.begin(), widths.end(), 0.0) <= room) break;
  }
  double left = 0;
  for (int i = 0; i < std::ssize(entries); ++i) {
    const int column = i / rows;
    if (i % rows == 0 && i > 0) {
      const double latest = room - std::accumulate(widths.begin() + column, widths.end(), 0.0);
      left = std::max(left + widths[column - 1], std::min(box.width() * column / columns, latest));
    }
    const Pixel start{box.left + left, box.top + (i % rows + 0.5) * box.height() / rows};
    const Text meaning(entries[i].meaning, type);
    meaning.paint(cr, start + Pixel{sample_width, -meaning.height() / 2}, {palette_of(style).ink});
    const FreshPen pen(cr, start + Pixel{16 * size, 0}, 0);
    if (const Block* block = std::get_if<Block>(&entries[i].sample)) {
      paint_blocks(cr, {*block}, style_of_samples(style, size));
    } else {
      const Mark& mark = std::get<Mark>(entries[i].sample);
      paint_mark(cr, mark, Camera{},
                 {style.high_contrast, false, size * (mark.shape == MarkShape::clash ? 0.66 : 1.15)});
    }
  }
}

}  // namespace kriegsspiel::drawing
