#include "displays/drawing/pieces/ships.hpp"

#include <fmt/core.h>

#include <array>

#include "displays/drawing/ground/line.hpp"
#include "displays/drawing/ink/palette.hpp"
#include "displays/drawing/ink/text.hpp"
#include "maps/text/language.hpp"

namespace kriegsspiel::drawing {
namespace {

/// What a box shows, in metres.
constexpr double widest = 200;
constexpr double tallest = 42;

/// These draw in metres, from the middle of the waterline, with y upwards.
class Profile {
 public:
  Profile(cairo_t* cr, const Silhouette& seen, Colour ink)
      : cr_(cr),
        seen_(seen),
        ink_(ink),
        length_(seen.length.value_or(0)),
        deck_(is_awash() ? 1.8 : 3.5 + length_ * 0.02) {}

  void paint() const {
    if (!seen_.length) return paint_smoke({-28, 0}, 1.5);
    if (!seen_.funnels && length_ > 75) paint_smoke({0, deck_ + 5}, 0.9);
    if (!seen_.turrets) paint_haze();
    const double half = length_ / 2;
    trace_polygon(cr_, {{3 - half, 0},
                        {-half, deck_ * 0.85},
                        {half * 0.3, deck_ * 0.9},
                        {half, deck_ * 1.3},
                        {half - 2.5, 0}});
    fill(cr_, ink_);
    if (is_awash()) return block(length_ * 0.04, length_ * 0.11, deck_ + 4.5);
    if (!seen_.funnels) return;
    block(0, length_ * 0.4, deck_ + 2.6);
    block(length_ * 0.19, length_ * 0.055, deck_ + 7.5);
    for (int i = 0; i < *seen_.funnels; ++i) paint_funnel(i);
    for (int i = 0; i < seen_.masts.value_or(0); ++i) paint_mast(i);
    for (int i = 0; i < seen_.turrets.value_or(0); ++i) paint_turret(i);
  }

 private:
  bool is_awash() const {
    return seen_.funnels == 0 && seen_.masts.value_or(0) == 0 && seen_.turrets.value_or(0) == 0;
  }

  void block(double middle, double width, double top) const {
    trace_box(cr_, {middle - width / 2, 0.5, middle + width / 2, top});
    fill(cr_, ink_);
  }

  void paint_smoke(Pixel source, double size) const {
    constexpr int puffs = 26;
    for (int i = 0; i < puffs; ++i) {
      const double along = 1.0 * i / puffs;
      const Pixel drift{(seen_.length ? -1 : 1) * along * along * 44,
                        std::sqrt(along) * 15 + 3 * scatter(i, 0, 0)};
      trace_circle(cr_, source + drift * size, (1.6 + along * 5) * size);
      fill(cr_, faded(ink_, 0.2 * (1 - along * 0.75)));
    }
  }

  /// The same whatever it hides.
  void paint_haze() const {
    for (int i = 0; i < 5; ++i) {
      const double half = length_ * (0.44 - 0.045 * i);
      const double top = deck_ + (is_awash() ? 1 : 2.2 + 1.2 * i);
      trace_polygon(cr_, {{-half, 1}, {-half * 0.85, top}, {half * 0.85, top}, {half, 1}});
      fill(cr_, faded(ink_, seen_.funnels ? 0.07 : 0.16));
    }
  }

  void paint_funnel(int index) const {
    const int count = *seen_.funnels;
    const double pitch = std::min(length_ * 0.34 / count, 15.0);
    const double x = ((count - 1) / 2.0 - index) * pitch - length_ * 0.025;
    const double half = std::min(pitch * 0.27, 2.9);
    const double top = deck_ + 11 + length_ * 0.03;
    trace_polygon(cr_,
                  {{x - half, deck_}, {x - half - 1, top}, {x + half - 1, top + 0.3}, {x + half, deck_}});
    fill(cr_, ink_);
  }

  /// Before and abaft the funnels by turns, and then farther out.
  void paint_mast(int index) const {
    const double x = length_ * (0.225 + 0.06 * std::floor(index / 2.0)) * (index % 2 == 0 ? 1 : -1);
    const double top = std::min(deck_ + 19 + length_ * 0.07, tallest - 3) - 1.5 * index;
    trace(cr_, {{x, deck_}, {x - 1.2, top}});
    trace(cr_, {{x - 4, top * 0.78}, {x + 2.2, top * 0.78}});
    stroke(cr_, ink_, 0.95);
  }

  /// Fore and aft by turns, the inner ones standing higher.
  void paint_turret(int index) const {
    const double end = index % 2 == 0 ? 1 : -1;
    const double rank = std::floor(index / 2.0);
    const double size = std::min(length_ * 0.026, 4.0);
    const double x = end * length_ * (0.375 - (*seen_.turrets > 4 ? 0.05 : 0.075) * rank);
    const double base = deck_ * (end > 0 ? 1.15 : 0.9) + rank * 3;
    block(x, size * 1.2, base + 0.8);
    trace_polygon(cr_, {{x - size * end, base + 0.6},
                        {x - size * end, base + 3.8},
                        {x + size * 0.5 * end, base + 3.8},
                        {x + size * end, base + 0.6}});
    fill(cr_, ink_);
    trace(cr_, {{x, base + 2.2}, {x + end * size * 2.5, base + 3.4}});
    stroke(cr_, ink_, 0.85);
  }

  cairo_t* cr_;
  Silhouette seen_;
  Colour ink_;
  double length_;
  double deck_;
};

std::string range_words(const Picture& picture, const Contact& contact) {
  if (!contact.in_sight)
    return tr("seen {}", format_time(picture.timetable, picture.timetable.time_of(contact.seen)));
  std::optional<Length> least;
  for (const KnownUnit& unit : picture.units) {
    if (unit.off_map || unit.state == UnitState::destroyed) continue;
    least = std::min(least.value_or(distance(unit.at, contact.at)), distance(unit.at, contact.at));
  }
  return least && picture.chart ? describe(*least, picture.chart->scale) : "";
}

void paint_sighted(cairo_t* cr, const Picture& picture, const Contact& contact, const Box& cell, double size,
                   const Style& style) {
  const Palette palette = palette_of(style);
  const Silhouette seen = silhouette_in(contact.holds).value_or(Silhouette());
  const Text range(range_words(picture, contact), {Face::sans, 20 * size});
  const Text caption(caption_of_ship(contact), {Face::sans_bold, 24 * size},
                     {std::max(cell.width() - range.width() - 8 * size, 1.0)});
  const Text words(as_read(in_words(seen)), {Face::sans, 19 * size}, {cell.width()});
  caption.paint(cr, {cell.left, cell.top}, {colour_of(contact.livery, style)});
  range.paint(cr, {cell.right - range.width(), cell.top + 3 * size}, {palette.faint_ink});
  const double foot = cell.bottom - words.height() - 6 * size;
  const double strength = seen.turrets ? 1 : seen.masts ? 0.85 : seen.funnels ? 0.7 : 0.55;
  paint_silhouette(cr, seen, {cell.left, cell.top + caption.height() * 0.8, cell.right, foot},
                   mixed(palette.margin, rgb(0x151c24), style.high_contrast ? 1 : strength));
  words.paint(cr, {cell.centre().x - words.width() / 2, foot + size}, {palette.ink});
}

}  // namespace

void trace_hull(cairo_t* cr, const Block& block) {
  const double x = block.front / 2;
  const double y = block.depth / 2;
  // The stern's width, and how far its middle stands out.
  constexpr std::array<Pixel, 6> sterns{
      {{1, 0}, {0.1, 0}, {0.6, 0.14}, {0.9, -0.22}, {0.5, -0.12}, {0.5, 0}}};
  const Pixel stern = sterns.at(static_cast<std::size_t>(block.livery));
  const double aft = y * (1 - std::max(stern.y, 0.0));
  cairo_move_to(cr, 0, -y);
  cairo_curve_to(cr, x * 0.8, -y * 0.65, x, -y * 0.35, x, 0);
  cairo_curve_to(cr, x, y * 0.45, x, y * 0.65, x * stern.x, aft);
  cairo_line_to(cr, 0, aft + y * stern.y);
  cairo_line_to(cr, -x * stern.x, aft);
  cairo_curve_to(cr, -x, y * 0.65, -x, y * 0.45, -x, 0);
  cairo_curve_to(cr, -x, -y * 0.35, -x * 0.8, -y * 0.65, 0, -y);
  cairo_close_path(cr);
}

void paint_deck(cairo_t* cr, const std::string& marking, const Box& face, Colour colour) {
  const double unit = face.height() / 10;
  if (marking == "submarine") {
    trace_circle(cr, face.centre(), unit * 0.9);
    return fill(cr, colour);
  }
  trace(cr, {face.centre() - Pixel{0, unit * 1.6}, face.centre() + Pixel{0, unit * 2.2}});
  stroke(cr, colour, unit * 0.8);
}

std::string caption_of_ship(const Contact& contact) {
  if (const std::string guess = guess_in(contact.holds); !guess.empty())
    return fmt::format("{}: {}{}", contact.label, guess, guess.ends_with('?') ? "" : "?");
  if (contact.holds == unidentified) return contact.label + "?";
  if (contact.holds.empty() || silhouette_in(contact.holds)) return contact.label;
  return fmt::format("{}: {}", contact.label, contact.holds);
}

void paint_silhouette(cairo_t* cr, const Silhouette& silhouette, const Box& box, Colour ink) {
  const double scale =
      std::min(box.width() / std::max(widest, silhouette.length.value_or(0) + 6.0), box.height() / tallest);
  if (scale <= 0) return;
  const double waterline = box.bottom - scale;
  {
    const FreshPen pen(cr, {box.centre().x, waterline}, 0);
    cairo_scale(cr, scale, -scale);
    Profile(cr, silhouette, ink).paint();
  }
  trace_box(cr, {box.left, waterline - scale * 0.2, box.right, box.bottom});
  fill(cr, rgb(0x7fa9c0));
}

std::vector<Contact> ships_sighted(const Picture& picture) {
  std::vector<Contact> ships = picture.contacts;
  std::erase_if(ships, [](const Contact& contact) {
    return contact.gone || !is_hull(contact.symbol.marking) || !silhouette_in(contact.holds);
  });
  std::ranges::stable_partition(ships, &Contact::in_sight);
  return ships;
}

double paint_lookout(cairo_t* cr, const Picture& picture, const Box& room, double size, const Style& style) {
  const std::vector<Contact> ships = ships_sighted(picture);
  const double whole = 146 * size;
  const auto count = static_cast<double>(ships.size());
  const double columns = count * whole * 0.68 > room.height() ? 2 : 1;
  const double rows =
      std::max(std::min(std::ceil(count / columns), std::floor(room.height() / (whole * 0.42))), 1.0);
  const double height = std::min(room.height() / rows, columns > 1 ? whole * 0.62 : whole);
  const double gutter = 14 * size;
  const double width = (room.width() + gutter) / columns - gutter;
  const double shown = std::min(count, rows * columns);
  for (double i = 0; i < shown; ++i) {
    const Pixel corner{room.left + std::fmod(i, columns) * (width + gutter),
                       room.top + std::floor(i / columns) * height};
    paint_sighted(cr, picture, ships[static_cast<std::size_t>(i)],
                  Box::spanning(corner, corner + Pixel{width, height}),
                  columns > 1 ? size * 0.62 : size * std::max(height / whole, 0.85), style);
  }
  if (shown == count) return rows * height;
  const Text more(tr("and {} more, on the slip", count - shown), {Face::serif_italic, 19 * size});
  more.paint(cr, {room.left, room.top + rows * height}, {palette_of(style).faint_ink});
  return rows * height + more.height();
}

}  // namespace kriegsspiel::drawing
