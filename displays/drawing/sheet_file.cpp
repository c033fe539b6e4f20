#include <cairo-pdf.h>
#include <cairo-svg.h>
#include <fmt/core.h>

#include <map>

#include "displays/drawing/ink/pen.hpp"
#include "displays/drawing/panel/listing.hpp"
#include "displays/drawing/sheet.hpp"
#include "maps/text/files.hpp"
#include "maps/text/language.hpp"
#include "maps/text/words.hpp"

namespace kriegsspiel {

using namespace drawing;

namespace {

using Painting = std::function<void(cairo_t*)>;

constexpr PixelSize page{1920, 1080};

cairo_status_t append(void* bytes, const unsigned char* data, unsigned int length) {
  static_cast<std::string*>(bytes)->append(reinterpret_cast<const char*>(data), length);
  return CAIRO_STATUS_SUCCESS;
}

void paint_on(const Surface& surface, const Painting& paint, const std::filesystem::path& file) {
  const Context cr(cairo_create(surface.get()));
  paint(cr.get());
  if (const cairo_status_t status = cairo_status(cr.get()); status != CAIRO_STATUS_SUCCESS) {
    throw InputError({file.string()}, tr("cannot be drawn: {}", cairo_status_to_string(status)));
  }
}

/// Cairo numbers an SVG's parts with a counter that runs through the whole process. That would tell a player
/// how much was drawn for others.
std::string renumbered(std::string_view svg) {
  std::map<std::string_view, std::size_t> numbers;
  std::string result;
  std::size_t copied = 0;
  for (std::size_t at = svg.find_first_of("\"#"); at != std::string_view::npos;
       at = svg.find_first_of("\"#", at + 1)) {
    for (const std::string_view stem : {"surface", "image", "source-"}) {
      if (!svg.substr(at + 1).starts_with(stem)) continue;
      const std::size_t digits = at + 1 + stem.size();
      const std::size_t end = svg.find_first_not_of("0123456789", digits);
      if (end == digits || end == std::string_view::npos) continue;
      result += svg.substr(copied, digits - copied);
      result +=
          std::to_string(numbers.try_emplace(svg.substr(at + 1, end - at - 1), numbers.size()).first->second);
      copied = end;
    }
  }
  return result += svg.substr(copied);
}

std::string png(PixelSize size, const Painting& paint, const std::filesystem::path& file) {
  std::string bytes;
  const Surface surface(cairo_image_surface_create(CAIRO_FORMAT_RGB24, size.width, size.height));
  paint_on(surface, paint, file);
  cairo_surface_write_to_png_stream(surface.get(), append, &bytes);
  return bytes;
}

std::string pdf(const Painting& paint, const std::filesystem::path& file) {
  std::string bytes;
  const Surface surface(cairo_pdf_surface_create_for_stream(append, &bytes, page.width, page.height));
  // The same picture gives the same file whenever it is written.
  cairo_pdf_surface_set_metadata(surface.get(), CAIRO_PDF_METADATA_CREATE_DATE, "2000-01-01T00:00:00Z");
  paint_on(surface, paint, file);
  cairo_surface_finish(surface.get());
  return bytes;
}

std::string svg(PixelSize size, const Painting& paint, const std::filesystem::path& file) {
  std::string bytes;
  const Surface surface(cairo_svg_surface_create_for_stream(append, &bytes, size.width, size.height));
  cairo_svg_surface_set_document_unit(surface.get(), CAIRO_SVG_UNIT_PX);
  paint_on(surface, paint, file);
  cairo_surface_finish(surface.get());
  return renumbered(bytes);
}

/// On A4, within margins that also suit American letter paper.
void add_pages(cairo_t* cr, const Picture& picture, const Style& style) {
  constexpr PixelSize a4{595, 842};
  constexpr int margin = 50;
  for (const Leaf& leaf : leaves_of(picture, {a4.width - 2 * margin, a4.height - 2 * margin}, 12, style)) {
    cairo_show_page(cr);
    cairo_pdf_surface_set_size(cairo_get_target(cr), a4.width, a4.height);
    leaf.paint(cr, {margin, margin});
  }
}

/// The sheet with its listings below it, two abreast, and the size of the whole.
std::pair<PixelSize, Painting> with_listings_below(const Painting& sheet, const Picture& picture,
                                                   const Style& style) {
  if (listings_fit(picture, page, style)) return {page, sheet};
  constexpr int margin = 48;
  constexpr int width = (page.width - 3 * margin) / 2;
  std::vector<std::pair<Leaf, Pixel>> placed;
  double top = 0;
  double bottom = page.height + margin;
  for (const Leaf& leaf : leaves_of(picture, {width, page.height}, 24, style)) {
    const bool on_left = placed.size() % 2 == 0;
    if (on_left) top = bottom;
    placed.emplace_back(leaf, Pixel{on_left ? margin : 2.0 * margin + width, top});
    bottom = std::max(bottom, std::ceil(top + leaf.height + margin));
  }
  return {{page.width, static_cast<int>(bottom)}, [=](cairo_t* cr) {
            sheet(cr);
            trace_box(cr, {0, page.height, page.width, bottom});
            fill(cr, white);
            for (const auto& [leaf, corner] : placed) leaf.paint(cr, corner);
          }};
}

Painting whole_sheet(const Picture& picture, const Style& style) {
  return [&](cairo_t* cr) {
    MapPainter painter;
    const PixelSize area = map_area(page);
    paint_sheet(cr, painter, picture, page,
                picture.chart ? camera_on(*picture.chart, area) : Camera{.size = area}, style);
  };
}

}  // namespace

std::string sheet_as_png(const Picture& picture, const Style& style) {
  const auto [size, whole] = with_listings_below(whole_sheet(picture, style), picture, style);
  return png(size, whole, picture.title);
}

void write_sheet(const Picture& picture, const std::filesystem::path& file, const Style& style) {
  const Painting paint = whole_sheet(picture, style);
  const std::string extension = file.extension().string();
  if (same_word(extension, ".pdf")) {
    const Painting pages = [&](cairo_t* cr) {
      paint(cr);
      add_pages(cr, picture, style);
    };
    return write_file(file, pdf(pages, file));
  }
  const auto [size, whole] = with_listings_below(paint, picture, style);
  if (same_word(extension, ".png")) return write_file(file, png(size, whole, file));
  if (same_word(extension, ".svg")) return write_file(file, svg(size, whole, file));
  throw InputError({file.string()},
                   tr("a sheet cannot be written as \"{}\"; end the name in .png, .pdf or .svg", extension));
}

void write_shaded_map(const std::shared_ptr<const Map>& map, const Mask& mask, Point focus,
                      const std::filesystem::path& file) {
  constexpr int width = 1600;
  const PixelSize size{width,
                       static_cast<int>(std::clamp(width * (map->height / map->width), 600.0, 1600.0)) + 40};
  const Painting paint = [&](cairo_t* cr) {
    MapPainter painter;
    const Camera camera = camera_on(*map, size);
    const Style style{.lettering = 1.2};
    painter.paint_ground(cr, map, camera, style);
    painter.paint_shading(cr, mask, rgb(0xff5a1e, 0.36), camera);
    const Mark ring{MarkShape::ring, {focus}, Length(10 / camera.pixels_per_unit)};
    painter.paint_pieces(cr, {.chart = map, .marks = {ring}}, camera, style);
    painter.paint_margins(cr, *map, camera, style);
  };
  write_file(file, png(size, paint, file));
}

}  // namespace kriegsspiel
