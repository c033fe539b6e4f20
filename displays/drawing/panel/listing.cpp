#include "displays/drawing/panel/listing.hpp"

#include <fmt/core.h>

#include <numeric>

#include "displays/drawing/ink/palette.hpp"
#include "displays/picture/silhouette.hpp"
#include "maps/text/language.hpp"

namespace kriegsspiel::drawing {
namespace {

/// As shares of the type's size.
constexpr double column_gutter = 0.8;
constexpr double leading = 0.24;

/// Narrow columns get what they want, and wide ones share the rest evenly. Room to spare is shared by all.
std::vector<double> shared_out(std::vector<double> wanted, double width) {
  std::vector<double> sorted = wanted;
  std::ranges::sort(sorted);
  double widest = width;
  double left = width;
  for (std::size_t i = 0; i < sorted.size(); left -= sorted[i++]) {
    widest = left / static_cast<double>(sorted.size() - i);
    if (sorted[i] > widest) break;
  }
  for (double& one : wanted) one = std::min(one, widest);
  const double spare = width - std::accumulate(wanted.begin(), wanted.end(), 0.0);
  for (double& one : wanted) one += spare / static_cast<double>(wanted.size());
  return wanted;
}

}  // namespace

SetListing::SetListing(const Listing& listing, double width, double type_size, const Style& style)
    : width_(width), size_(type_size), style_(style) {
  const auto measure = [&](const std::vector<std::string>& cells, Face face) {
    columns_.resize(std::max(columns_.size(), cells.size()));
    for (std::size_t i = 0; i < cells.size(); ++i)
      columns_[i] = std::max(columns_[i], Text(cells[i], {face, size_}).width() + column_gutter * size_ + 1);
  };
  measure(listing.columns, Face::sans_bold);
  for (const std::vector<std::string>& row : listing.rows) measure(row, Face::sans);
  columns_ = shared_out(columns_, width);
  headings_ = set_row(listing.columns, Face::sans_bold);
  for (const std::vector<std::string>& row : listing.rows) rows_.push_back(set_row(row, Face::sans));
}

SetListing::Row SetListing::set_row(const std::vector<std::string>& cells, Face face) const {
  Row row;
  for (std::size_t i = 0; i < cells.size(); ++i) {
    row.cells.emplace_back(cells[i], Font{face, size_},
                           Wrap{std::max(columns_[i] - column_gutter * size_, 1.0), 1000});
    row.height = std::max(row.height, row.cells.back().height() + leading * size_);
  }
  return row;
}

double SetListing::height(std::size_t first, std::size_t end) const {
  double sum = headings_.height;
  for (std::size_t i = first; i < end; ++i) sum += rows_[i].height;
  return sum;
}

std::size_t SetListing::end_within(std::size_t first, double height) const {
  std::size_t end = first;
  for (double sum = headings_.height; end < rows_.size() && (sum += rows_[end].height) <= height + 0.01;)
    ++end;
  return end;
}

void SetListing::paint_row(cairo_t* cr, const Row& row, Pixel corner, Colour ink) const {
  corner = corner + Pixel{column_gutter / 3, leading / 2} * size_;
  for (std::size_t i = 0; i < row.cells.size(); corner.x += columns_[i++])
    row.cells[i].paint(cr, corner, {ink});
}

void SetListing::paint(cairo_t* cr, Pixel corner, std::size_t first, std::size_t end) const {
  const Palette palette = palette_of(style_);
  const auto band = [&](double height, double strength) {
    trace_box(cr, Box::spanning(corner, corner + Pixel{width_, height}).in_whole_pixels());
    fill(cr, faded(palette.faint_ink, strength));
  };
  paint_row(cr, headings_, corner, palette.faint_ink);
  corner.y += headings_.height;
  band(1, 0.8);
  for (std::size_t i = first; i < end; corner.y += rows_[i++].height) {
    if (i % 2 == 1) band(rows_[i].height, 0.09);
    paint_row(cr, rows_[i], corner, palette.ink);
  }
}

std::vector<Leaf> leaves_of(const Picture& picture, PixelSize most, double type_size, const Style& style) {
  const Palette palette = palette_of(style);
  const Wrap wrap{1.0 * most.width, 2};
  std::vector<Leaf> leaves;
  for (const Listing& stored : picture.listings) {
    const Listing listing = as_read(stored);
    const auto set = std::make_shared<const SetListing>(listing, most.width, type_size, style);
    const Text title(listing.title, {Face::serif_bold, type_size * 1.7}, wrap);
    std::size_t first = 0;
    do {
      const Text whose(
          fmt::format("{}  ·  {}{}", picture.title.empty() ? picture.seat.text : picture.title,
                      tr("{}, turn {}", format_time(picture.timetable, picture.time()), picture.turn.number),
                      first > 0 ? "  ·  " + tr("continued") : ""),
          {Face::serif_italic, type_size}, wrap);
      const double head = title.height() + whose.height() + type_size * 0.7;
      const std::size_t end =
          std::min(std::max(set->end_within(first, most.height - head), first + 1), set->rows());
      leaves.push_back({[=](cairo_t* cr, Pixel corner) {
                          title.paint(cr, corner, {palette.ink});
                          whose.paint(cr, corner + Pixel{0, title.height()}, {palette.faint_ink});
                          set->paint(cr, corner + Pixel{0, head}, first, end);
                        },
                        head + set->height(first, end)});
      first = end;
    } while (first < set->rows());
  }
  return leaves;
}

}  // namespace kriegsspiel::drawing
