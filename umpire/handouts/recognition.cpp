#include "umpire/handouts/recognition.hpp"

#include <fmt/core.h>

#include "displays/drawing/ink/palette.hpp"
#include "displays/drawing/paper/pages.hpp"
#include "displays/drawing/paper/passage.hpp"
#include "displays/drawing/pieces/ships.hpp"
#include "displays/picture/silhouette.hpp"
#include "maps/text/language.hpp"

namespace kriegsspiel {

void write_recognition_sheet(Pages& pages, const Listing& sheet) {
  using namespace drawing;
  constexpr Palette colours;
  pages.new_page();
  pages.title(as_read(sheet.title),
              tr("All to one scale. A ship may wear a disguise, and not all of these need be at sea."));
  for (const std::vector<std::string>& row : sheet.rows) {
    const double words_width = pages.width() * 0.38;
    const Passage name(row.at(0), {Face::serif_bold, 13}, words_width);
    const Passage facts(as_read(row.at(1)) + "\n" + tr("{} knots. {}", row.at(2), row.at(3)),
                        {Face::serif, 10}, words_width);
    pages.figure(std::max(name.height() + facts.height() + 8, 68.0), [&](cairo_t* cr, PixelSize size) {
      name.paint(cr, {0, 6}, colours.ink);
      facts.paint(cr, {0, 8 + name.height()}, colours.ink);
      paint_silhouette(cr, silhouette_in(row.at(1)).value_or(Silhouette()),
                       {words_width + 10, 0, 1.0 * size.width, 64}, rgb(0x151c24));
    });
  }
}

std::string recognition_sheet_as_pdf(const Listing& sheet) {
  Pages pages(as_read(sheet.title));
  pages.begin_part(as_read(sheet.title), drawing::Palette().water_ink);
  write_recognition_sheet(pages, sheet);
  return pages.finish();
}

}  // namespace kriegsspiel
