#include "displays/drawing/debrief/prose.hpp"

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <sstream>

#include "displays/drawing/ink/palette.hpp"
#include "maps/text/words.hpp"

namespace kriegsspiel::drawing {
namespace {

constexpr double leading = 1.2;
constexpr double gap_share = 0.36;

/// Pango limits the lines of each paragraph, so each must be a text of its own.
std::vector<Stanza> without_breaks(const std::vector<Stanza>& stanzas) {
  std::vector<Stanza> parts;
  for (const Stanza& stanza : stanzas) {
    std::istringstream lines(stanza.words);
    for (std::string line; std::getline(lines, line);) {
      if (!trimmed(line).empty())
        parts.push_back({std::string(trimmed(line)), stanza.face, stanza.colour, stanza.share});
    }
  }
  return parts;
}

/// Errs on the low side. Setting type is slow, and this spares most of the trials.
double guessed_height(const std::vector<Stanza>& stanzas, double size, double width) {
  double height = 0;
  for (const Stanza& stanza : stanzas) {
    const double each = size * stanza.share;
    height += std::ceil(static_cast<double>(stanza.words.size()) * each * 0.38 / width) * each * 1.1;
  }
  return height;
}

struct Setting {
  std::vector<Text> texts;
  double height = 0;
  bool whole = true;
};

Setting set_in(const Box& box, const std::vector<Stanza>& stanzas, double size) {
  Setting setting;
  for (const Stanza& stanza : stanzas) {
    const Font font{stanza.face, size * stanza.share};
    const double gap = setting.texts.empty() ? 0 : size * gap_share;
    const int lines = static_cast<int>((box.height() - setting.height - gap) / (font.size * leading));
    if (lines > 0) {
      setting.texts.emplace_back(stanza.words, font, Wrap{box.width(), lines});
      setting.height += gap + setting.texts.back().height();
    }
    setting.whole = lines > 0 && !setting.texts.back().is_cut();
    if (!setting.whole) break;
  }
  return setting;
}

double tick_spacing(const Font& font) { return font.size * 5; }

}  // namespace

void paint_prose(cairo_t* cr, const Box& box, const std::vector<Stanza>& stanzas, double largest,
                 double drop) {
  if (box.width() < 1 || box.height() < 1) return;
  constexpr double step = 0.92;
  const std::vector<Stanza> parts = without_breaks(stanzas);
  double size = largest;
  const auto may_shrink = [&] { return size * step >= largest / 2; };
  while (may_shrink() && guessed_height(parts, size, box.width()) > box.height()) size *= step;
  Setting setting = set_in(box, parts, size);
  while (!setting.whole && may_shrink()) setting = set_in(box, parts, size *= step);
  double y = box.top + (box.height() - setting.height) * drop;
  for (std::size_t i = 0; i < setting.texts.size(); ++i) {
    setting.texts[i].paint(cr, {box.left, y}, {parts[i].colour});
    y += setting.texts[i].height() + size * gap_share;
  }
}

Text one_line(const std::string& words, Font font, double width) {
  const Text whole(words, font);
  if (whole.width() <= width) return whole;
  font.size *= std::max(0.98 * width / whole.width(), 0.62);
  return {words, font, {std::max(width, 1.0)}};
}

void paint_band(cairo_t* cr, const Box& band, Colour colour, const std::string& title,
                const std::string& note) {
  trace_box(cr, band.in_whole_pixels());
  fill(cr, colour);
  const double inset = band.height() * 0.3;
  const Text large = one_line(title, {Face::serif_bold, band.height() * 0.68}, band.width() - 2 * inset);
  large.paint(cr, {band.left + inset, band.centre().y - large.height() / 2}, {white});
  if (note.empty()) return;
  const double room = band.width() - large.width() - 3 * inset;
  const Text small = one_line(note, {Face::sans, band.height() * 0.46}, room);
  if (!small.is_cut())
    small.paint(cr, {band.right - inset - small.width(), band.centre().y - small.height() * 0.46}, {white});
}

std::vector<Box> cells_of(const Box& box, std::size_t count, std::size_t columns, double gap) {
  std::vector<Box> cells;
  if (count == 0) return cells;
  const std::size_t rows = (count + columns - 1) / columns;
  gap = std::round(gap);
  const double across = std::floor((box.width() + gap) / static_cast<double>(columns));
  const double down = std::floor((box.height() + gap) / static_cast<double>(rows));
  for (std::size_t i = 0; i < count; ++i) {
    const std::size_t row = i / columns;
    const std::size_t missing = row + 1 == rows ? rows * columns - count : 0;
    const double left =
        box.left + (static_cast<double>(i % columns) + static_cast<double>(missing) / 2) * across;
    const Pixel corner{std::round(left), std::round(box.top + static_cast<double>(row) * down)};
    cells.push_back(Box{0, 0, std::max(across - gap, 1.0), std::max(down - gap, 1.0)}.shifted(corner));
  }
  return cells;
}

std::vector<const SeatStory*> seats_of(const Story& story, const std::vector<SeatId>& seats) {
  std::vector<const SeatStory*> found;
  for (const SeatId& id : seats) {
    const auto seat = std::ranges::find(story.seats, id, &SeatStory::id);
    if (seat != story.seats.end()) found.push_back(&*seat);
  }
  return found;
}

double TimeAxis::x(Turn turn) const {
  return std::lerp(left, right, std::clamp(1.0 * turn.number / std::max(story.last.number, 1), 0.0, 1.0));
}

std::vector<Turn> TimeAxis::ticks(double spacing) const {
  const std::int64_t length = std::max<std::int64_t>(story.timetable.turn_length.seconds, 1);
  const double least = spacing * std::max(story.last.number, 1) / std::max(right - left, 1.0);
  std::int64_t every = static_cast<std::int64_t>(std::ceil(least));
  for (const std::int64_t minutes : {1, 2, 5, 10, 20, 30, 60, 120, 180, 360, 720, 1440, 2880, 10080}) {
    if (minutes * 60 % length != 0 || minutes * 60 / length < every) continue;
    every = minutes * 60 / length;
    break;
  }
  std::vector<Turn> found;
  for (std::int64_t turn = 0; turn <= story.last.number; turn += std::max<std::int64_t>(every, 1))
    found.push_back({static_cast<int>(turn)});
  return found;
}

void TimeAxis::paint_times(cairo_t* cr, double y, const Font& font, Colour colour) const {
  for (const Turn tick : ticks(tick_spacing(font)))
    Text(story.when(tick), font).paint_centred(cr, {x(tick), y}, {colour});
}

void TimeAxis::paint_rules(cairo_t* cr, double top, double bottom, const Font& font, Colour colour) const {
  for (const Turn tick : ticks(tick_spacing(font)))
    trace_box(cr, Box{x(tick), top, x(tick) + 1, bottom}.in_whole_pixels());
  fill(cr, colour);
}

Colour card_colour(const Style& style) { return mixed(palette_of(style).margin, white, 0.5); }

}  // namespace kriegsspiel::drawing
