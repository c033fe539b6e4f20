#include "displays/drawing/paper/pages.hpp"

#include <cairo-pdf.h>

#include <algorithm>
#include <numeric>
#include <stdexcept>

#include "displays/drawing/ink/palette.hpp"
#include "displays/drawing/map_painter.hpp"
#include "displays/drawing/paper/passage.hpp"
#include "maps/text/language.hpp"

namespace kriegsspiel {

using namespace drawing;

namespace {

constexpr PixelSize a4{595, 842};
constexpr double margin = 52;
constexpr double body_size = 11.5;
constexpr double table_size = 10;
constexpr double gutter = 12;
constexpr double cell_padding = 2.5;
constexpr Palette palette;

using Row = std::vector<Passage>;

cairo_status_t append(void* bytes, const unsigned char* data, unsigned int length) {
  static_cast<std::string*>(bytes)->append(reinterpret_cast<const char*>(data), length);
  return CAIRO_STATUS_SUCCESS;
}

/// Narrow columns get what they need, and the wide ones share the rest.
std::vector<double> column_widths(const Listing& listing, double width) {
  std::vector<double> widths;
  const auto widen = [&](const std::vector<std::string>& cells, Face face) {
    widths.resize(std::max(widths.size(), cells.size()));
    for (std::size_t i = 0; i < cells.size(); ++i)
      widths[i] = std::max(widths[i], Passage(cells[i], {face, table_size}).width() + gutter + 1);
  };
  widen(listing.columns, Face::sans_bold);
  for (const auto& row : listing.rows) widen(row, Face::serif);
  std::vector<double> rising = widths;
  std::ranges::sort(rising);
  double left = width;
  for (std::size_t i = 0; i < rising.size(); ++i) {
    const double share = left / static_cast<double>(rising.size() - i);
    if (rising[i] > share) {
      for (double& each : widths) each = std::min(each, share);
      return widths;
    }
    left -= rising[i];
  }
  for (double& each : widths) each *= width / (width - left);
  return widths;
}

Row set_row(const std::vector<std::string>& cells, const std::vector<double>& widths, Face face) {
  Row row;
  for (std::size_t i = 0; i < cells.size(); ++i)
    row.emplace_back(cells[i], Font{face, table_size}, std::max(widths[i] - gutter, 1.0));
  return row;
}

int lines_in(const Row& row) {
  return std::accumulate(row.begin(), row.end(), 0,
                         [](int most, const Passage& cell) { return std::max(most, cell.lines()); });
}

}  // namespace

struct Pages::State {
  std::string bytes;
  Surface surface{cairo_pdf_surface_create_for_stream(append, &bytes, a4.width, a4.height)};
  Context context{cairo_create(surface.get())};
  cairo_t* cr = context.get();
  MapPainter painter;

  std::string part;
  Colour accent = palette.ink;
  Orientation orientation = Orientation::upright;
  /// What is still free of the page.
  Box free;
  bool blank = true;
  int pages_before = 0;
  int number = 1;

  void turn_page(Orientation next) {
    if (!blank) {
      paint_foot();
      cairo_show_page(cr);
      ++pages_before;
      ++number;
    }
    orientation = next;
    const PixelSize size = next == Orientation::upright ? a4 : PixelSize{a4.height, a4.width};
    cairo_pdf_surface_set_size(surface.get(), size.width, size.height);
    free = Box::of(size).grown(-margin);
    free.bottom -= 10;
    blank = true;
  }

  void paint_foot() const {
    const Font type{Face::sans, 8.5};
    const Passage page(std::to_string(number), type);
    Passage(part, type, free.width() - 30)
        .paint_line(cr, 0, {free.left, free.bottom + 14}, palette.faint_ink);
    page.paint(cr, {free.right - page.width(), free.bottom + 14}, palette.faint_ink);
  }

  /// True if that took a new page.
  bool make_room(double height) {
    if (blank || height <= free.height()) return false;
    turn_page(orientation);
    return true;
  }

  void skip(double height) {
    if (!blank) free.top += height;
  }

  void use(double height) {
    free.top += height;
    blank = false;
  }

  void rule(Colour colour, double thickness) const {
    trace_box(cr, {free.left, free.top, free.right, free.top + thickness});
    fill(cr, colour);
  }

  void flow(const std::string& words, const Font& font, Colour ink, double indent = 0) {
    const Passage passage(words, font, free.width() - indent);
    make_room(std::min(passage.lines(), 2) * passage.leading());
    for (int line = 0; line < passage.lines(); ++line) {
      make_room(passage.leading());
      passage.paint_line(cr, line, {free.left + indent, free.top}, ink);
      use(passage.leading());
    }
  }

  /// A row that is higher than a page is parted between its lines.
  void paint_row(const Row& row, const std::vector<double>& widths, Colour ink) {
    use(cell_padding);
    for (int line = 0; line < lines_in(row); ++line) {
      make_room(row.front().leading());
      double left = free.left;
      for (std::size_t i = 0; i < row.size(); left += widths[i++])
        row[i].paint_line(cr, line, {left, free.top}, ink);
      use(row.front().leading());
    }
    use(cell_padding);
  }
};

Pages::Pages(const std::string& title) : state_(std::make_unique<State>()) {
  cairo_surface_t* surface = state_->surface.get();
  cairo_pdf_surface_set_metadata(surface, CAIRO_PDF_METADATA_TITLE, title.c_str());
  // A date would tell when a file was made, and the same words must give the same file.
  cairo_pdf_surface_set_metadata(surface, CAIRO_PDF_METADATA_CREATE_DATE, "2000-01-01T00:00:00Z");
  state_->part = title;
  state_->turn_page(Orientation::upright);
}

Pages::~Pages() = default;

void Pages::begin_part(const std::string& name, Colour accent, Orientation orientation) {
  State& state = *state_;
  state.turn_page(orientation);
  state.part = name;
  state.accent = accent;
  state.number = 1;
  const std::string link = "page=" + std::to_string(state.pages_before + 1) + " pos=[0 0]";
  cairo_pdf_surface_add_outline(state.surface.get(), CAIRO_PDF_OUTLINE_ROOT, name.c_str(), link.c_str(), {});
}

void Pages::new_page(Orientation orientation) { state_->turn_page(orientation); }

void Pages::title(const std::string& words, const std::string& subtitle) {
  State& state = *state_;
  state.skip(18);
  state.make_room(110);
  state.flow(words, {Face::serif_bold, 28}, state.accent);
  if (!subtitle.empty()) state.flow(subtitle, {Face::serif_italic, 13}, palette.faint_ink);
  state.use(6);
  state.rule(state.accent, 1.6);
  state.use(3.2);
  state.rule(state.accent, 0.5);
  state.use(12);
}

void Pages::heading(const std::string& words) {
  State& state = *state_;
  state.skip(9);
  state.make_room(72);
  state.flow(words, {Face::serif_bold, 15}, state.accent);
  state.use(4);
}

void Pages::subheading(const std::string& words) {
  State& state = *state_;
  state.skip(3);
  state.make_room(54);
  state.flow(words, {Face::sans_bold, 10.5}, state.accent);
  state.use(1);
}

void Pages::paragraph(const std::string& words, Voice voice) {
  const Face face = voice == Voice::plain    ? Face::serif
                    : voice == Voice::strong ? Face::serif_bold
                                             : Face::serif_italic;
  state_->flow(words, {face, voice == Voice::aside ? table_size : body_size},
               voice == Voice::aside ? palette.faint_ink : palette.ink);
  state_->use(6);
}

void Pages::item(const std::string& words, const std::string& mark) {
  State& state = *state_;
  const Passage bullet(mark, {Face::serif, body_size});
  state.make_room(2 * bullet.leading());
  bullet.paint(state.cr, {state.free.left + 2, state.free.top}, state.accent);
  state.flow(words, {Face::serif, body_size}, palette.ink, std::max(18.0, bullet.width() + 8));
  state.use(4);
}

void Pages::table(const Listing& listing) {
  State& state = *state_;
  if (!listing.title.empty()) heading(listing.title);
  const std::vector<double> widths = column_widths(listing, width());
  const Row headings = set_row(listing.columns, widths, Face::sans_bold);
  const auto paint_headings = [&] {
    if (!headings.empty()) state.paint_row(headings, widths, state.accent);
    state.rule(state.accent, 0.8);
  };
  state.make_room(48);
  paint_headings();
  for (const auto& cells : listing.rows) {
    const Row row = set_row(cells, widths, Face::serif);
    if (row.empty()) continue;
    if (state.make_room(std::min(lines_in(row), 12) * row.front().leading() + 2 * cell_padding))
      paint_headings();
    state.paint_row(row, widths, palette.ink);
    state.rule(faded(palette.faint_ink, 0.3), 0.4);
  }
  state.use(10);
}

void Pages::figure(double height, const Drawing& draw, const std::string& caption) {
  State& state = *state_;
  const double below =
      caption.empty() ? 0 : Passage(caption, {Face::serif_italic, table_size}, width()).height() + 5;
  state.make_room(height + below);
  const PixelSize size{static_cast<int>(width()), static_cast<int>(std::min(height, room() - below))};
  {
    const FreshPen moved(state.cr, {state.free.left, state.free.top}, 0);
    const FreshPen kept_within(state.cr, Box::of(size));
    draw(state.cr, size);
  }
  state.use(size.height + 4);
  caption.empty() ? state.use(6) : paragraph(caption, Voice::aside);
}

void Pages::map(const Picture& picture, double most_height, const Style& style, const std::string& caption) {
  // Paper is read from nearer than a screen, and takes finer lines.
  constexpr double fineness = 1.6;
  const Map& chart = *picture.chart;
  const auto draw = [&](cairo_t* cr, PixelSize size) {
    const double across = std::min(1.0 * size.width, size.height * (chart.width / chart.height) + 40);
    cairo_translate(cr, (size.width - across) / 2, 0);
    cairo_scale(cr, 1 / fineness, 1 / fineness);
    const PixelSize fine{static_cast<int>(across * fineness), static_cast<int>(size.height * fineness)};
    state_->painter.paint(cr, picture, camera_on(chart, fine), style);
  };
  figure(std::min(most_height, width() * (chart.height / chart.width) + 30), draw, caption);
}

void Pages::space(double height) { state_->skip(height); }
double Pages::width() const { return state_->free.width(); }
double Pages::room() const { return state_->free.height(); }

std::string Pages::finish() {
  State& state = *state_;
  state.turn_page(state.orientation);
  const cairo_status_t status = cairo_status(state.cr);
  cairo_surface_finish(state.surface.get());
  if (status != CAIRO_STATUS_SUCCESS)
    throw std::runtime_error(tr("the pages cannot be drawn: {}", cairo_status_to_string(status)));
  return std::move(state.bytes);
}

}  // namespace kriegsspiel
