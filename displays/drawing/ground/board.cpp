#include "displays/drawing/ground/board.hpp"

#include <array>
#include <numbers>

#include "maps/hexes/board.hpp"

namespace kriegsspiel::drawing {
namespace {

/// By HexGround.
constexpr std::array tints{rgb(0xf1e9c9), rgb(0xf8e3a0), rgb(0xdbe2ae), rgb(0xa9c487),
                           rgb(0xdcc497), rgb(0xc3dccb), rgb(0xe3cdb5), rgb(0xa5cbdd)};
constexpr std::array plain_tints{rgb(0xfdfcf6), rgb(0xffe680), rgb(0xd8eeaa), rgb(0x86c270),
                                 rgb(0xe0b880), rgb(0xa8e0d8), rgb(0xe8c0a0), rgb(0x7cc2f0)};

class BoardPainting {
 public:
  BoardPainting(cairo_t* cr, const Plate& plate, const Box& patch)
      : cr_(cr), plate_(plate), board_(*plate.map.board), zoom_(plate.zoom), patch_(patch) {
    const Box near = patch.grown(2 * zoom_ + 4);
    for (const Hex hex : board_.all()) {
      if (near.contains(middle(hex))) hexes_.push_back(hex);
    }
  }

  void paint() const {
    paint_notches();
    paint_tints();
    for (const Hex hex : hexes_) paint_signs(hex);
    for (const Hex hex : hexes_) trace_hex(hex);
    stroke(cr_, faded(plate_.palette.faint_ink, plate_.style.high_contrast ? 0.7 : 0.34),
           std::clamp(zoom_ / 45, 0.6, 1.4));
    paint_shores();
    paint_rivers();
    paint_roads();
    for (const Hex hex : hexes_) {
      if (board_.ground(hex) == HexGround::city) paint_houses(hex);
    }
    paint_hex_names();
  }

 private:
  Pixel middle(Hex hex) const { return on_plate(board_.centre(hex), zoom_); }
  static double chance(Hex hex, int which) { return scatter(hex.column, hex.row, which); }
  Colour tint(HexGround ground) const {
    return (plate_.style.high_contrast ? plain_tints : tints).at(static_cast<std::size_t>(ground));
  }
  bool is_water(Hex hex) const { return board_.ground(hex) == HexGround::water; }

  void trace_hex(Hex hex) const {
    std::vector<Pixel> corners;
    for (const Point corner : board_.corners(hex)) corners.push_back(on_plate(corner, zoom_));
    trace_polygon(cr_, corners);
  }

  /// The notches along the edge take the tint of the hexes beside them.
  void paint_notches() const {
    for (const Hex hex : hexes_) {
      if (board_.neighbours(hex).size() == 6) continue;
      trace_box(cr_, Box::round(middle(hex), zoom_ * 2, zoom_ * 2));
      fill(cr_, tint(is_water(hex) ? HexGround::water : HexGround::clear));
    }
  }

  void paint_tints() const {
    for (const Hex hex : hexes_) {
      Colour colour = tint(board_.ground(hex));
      if (!is_water(hex)) {
        colour = mixed(colour, plate_.palette.shadow, 0.06 * chance(hex, 0));
      } else if (!std::ranges::all_of(board_.neighbours(hex), [&](Hex next) { return is_water(next); })) {
        colour = mixed(colour, white, 0.28);
      }
      trace_hex(hex);
      fill_and_keep(cr_, colour);
      stroke(cr_, colour, 1);
    }
  }

  /// The middle of the hex, or one of six spots round it, a little astray.
  Pixel spot(Hex hex, int which) const {
    const Pixel ideal = which == 6 ? Pixel{} : turned({0.3, 0}, which * std::numbers::pi / 3);
    return middle(hex) +
           (ideal + Pixel{chance(hex, 10 + which) - 0.5, chance(hex, 20 + which) - 0.5} * 0.1) * zoom_;
  }

  void paint_signs(Hex hex) const {
    const HexGround ground = board_.ground(hex);
    const Palette& palette = plate_.palette;
    const double fine = std::max(0.6, zoom_ / 55);
    if (zoom_ < 9 || ground == HexGround::clear || ground == HexGround::city || ground == HexGround::water)
      return;
    for (const int which : {4, 5, 3, 6, 0, 1, 2}) {
      const Pixel at = spot(hex, which);
      const auto from = [&](double x, double y) { return at + Pixel{x, y} * zoom_; };
      if (ground == HexGround::wood) {
        trace_circle(cr_, at, zoom_ * (0.1 + 0.04 * chance(hex, 30 + which)));
        fill_and_keep(cr_, mixed(rgb(0x6f9a55), rgb(0x92b56c), chance(hex, 40 + which)));
        stroke(cr_, palette.wood_edge, fine);
      } else if (ground == HexGround::hedgerow && which < 6 && chance(hex, 30 + which) < 0.75) {
        const double angle = 0.35 + std::floor(chance(hex, 40 + which) * 4) * std::numbers::pi / 2;
        const auto corner = [&](double x, double y) { return at + turned({x, y}, angle) * zoom_; };
        trace(cr_, {corner(-0.1, -0.07), corner(0.09, -0.07), corner(0.09, 0.09)});
        stroke(cr_, faded(palette.wood_edge, 0.5), fine * 1.4);
      } else if (ground == HexGround::marsh && which % 2 == 0) {
        trace(cr_, {from(-0.11, 0.04), from(0.11, 0.04)});
        for (const double lean : {-0.04, 0.0, 0.04}) trace(cr_, {from(lean, 0.03), from(lean * 2, -0.07)});
        stroke(cr_, palette.water_edge, fine);
      } else if (ground == HexGround::rough && which % 2 == 1) {
        trace_polygon(cr_, {from(-0.16, 0.08), from(-0.02, -0.12), from(0.16, 0.08)});
        fill(cr_, faded(palette.index_contour, 0.35));
        trace(cr_, {from(-0.16, 0.08), from(-0.02, -0.12), from(0.16, 0.08)});
        stroke(cr_, palette.index_contour, fine);
      } else if (ground == HexGround::beach) {
        trace_circle(cr_, at, fine);
        fill(cr_, palette.index_contour);
      }
    }
  }

  void paint_shores() const {
    for (const Hex hex : hexes_) {
      if (!is_water(hex)) continue;
      for (const Hex next : board_.neighbours(hex)) {
        if (is_water(next)) continue;
        const Pixel half = (middle(next) - middle(hex)) * 0.5;
        const Pixel along = turned(half, std::numbers::pi / 2) * std::numbers::inv_sqrt3;
        trace(cr_, {middle(hex) + half - along, middle(hex) + half + along});
      }
    }
    stroke(cr_, plate_.palette.water_edge, std::max(1.0, zoom_ * 0.045));
  }

  void trace_eased(const Polyline& points) const {
    std::vector<Pixel> pixels;
    for (const Point point : rounded(rounded(points, Length(0.28)), Length(0.1)))
      pixels.push_back(on_plate(point, zoom_));
    trace(cr_, pixels);
  }

  void paint_rivers() const {
    for (const bool bank : {true, false}) {
      for (const River& river : plate_.map.rivers) {
        trace_eased(river.points);
        const double width = zoom_ * (river.kind == RiverKind::river ? 0.12 : 0.05);
        stroke(cr_, bank ? plate_.palette.water_edge : rgb(0x7db6d6), width + (bank ? 1.4 : 0));
      }
    }
  }

  void paint_roads() const {
    const Palette& palette = plate_.palette;
    const double width = std::clamp(zoom_ * 0.085, 1.7, 9.0);
    for (const Road& road : plate_.map.roads) {
      trace_eased(road.points);
      if (road.grade >= RoadClass::track) {
        stroke(cr_, palette.casing, width * 0.5, {width * 1.3, width * 1.3});
      } else {
        stroke(cr_, palette.casing, width * (road.grade == RoadClass::highway ? 1.1 : 0.8) + 1.4);
      }
    }
    for (const RoadClass grade : {RoadClass::road, RoadClass::highway}) {
      for (const Road& road : plate_.map.roads) {
        if (road.grade == grade) trace_eased(road.points);
      }
      const bool main = grade == RoadClass::highway;
      stroke(cr_, main ? palette.highway : palette.road, width * (main ? 1.1 : 0.8));
    }
  }

  void paint_houses(Hex hex) const {
    for (int which = 0; which < 7; ++which) {
      const FreshPen pen(cr_, middle(hex) + (spot(hex, which) - middle(hex)) * 0.8,
                         chance(hex, 50) + which % 2 * std::numbers::pi / 2);
      trace_box(cr_, Box::round({}, zoom_ * (0.14 + 0.07 * chance(hex, 30 + which)), zoom_ * 0.11));
      fill(cr_, plate_.palette.house);
    }
  }

  /// From farther away only some bear their names, so that those can still be read.
  void paint_hex_names() const {
    const double size = std::round(std::clamp(zoom_ * 0.2, 9.0, 17.0));
    const int every = zoom_ >= 34 ? 1 : zoom_ >= 22 ? 2 : 0;
    if (every == 0) return;
    for (const Hex hex : hexes_) {
      if (hex.column % every != 0 || hex.row % every != 0) continue;
      const Pixel at = middle(hex) - Pixel{0, zoom_ * (board_.flat_tops ? 0.48 : 0.42) - size * 0.6};
      if (!patch_.grown(size * 4).contains(at)) continue;
      Text(board_.name(hex), {Face::sans, size})
          .paint_centred(cr_, at, {plate_.palette.faint_ink, faded(tint(board_.ground(hex)), 0.8)});
    }
  }

  cairo_t* cr_;
  const Plate& plate_;
  const Board& board_;
  double zoom_;
  Box patch_;
  std::vector<Hex> hexes_;
};

}  // namespace

void paint_board(cairo_t* cr, const Plate& plate, const Box& patch) {
  const FreshPen pen(cr);
  BoardPainting(cr, plate, patch).paint();
}

void paint_board_letters(cairo_t* cr, const Map& map, const Camera& camera, const Style& style) {
  const Board& board = *map.board;
  const Palette palette = palette_of(style);
  const Font font{Face::serif_bold, std::round(std::clamp(camera.pixels_per_unit * 0.42, 11.0,
                                                          14 * std::max(style.lettering, 1.0)))};
  const Box frame =
      Box::spanning(to_pixel({}, camera), to_pixel({map.width.value, map.height.value}, camera)).grown(6);
  const double inset = font.size * 0.8;
  const auto every = [&](double room) {
    return static_cast<int>(std::ceil(room * font.size / camera.pixels_per_unit));
  };
  const auto letter = [&](const std::string& words, Pixel at) {
    if (Box::of(camera.size).contains(at))
      Text(words, font).paint_centred(cr, at, {palette.ink, palette.margin});
  };
  for (int column = 0; column < board.columns; column += every(2.2))
    letter(board.column_name(column),
           {to_pixel(board.centre({column, 0}), camera).x, std::max(frame.top - inset, inset)});
  for (int row = 0; row < board.rows; row += every(1.3)) {
    letter(board.row_name(row),
           {std::max(frame.left - inset, inset), to_pixel(board.centre({0, row}), camera).y});
    letter(board.row_name(row),
           {frame.right + inset, to_pixel(board.centre({board.columns - 1, row}), camera).y});
  }
}

}  // namespace kriegsspiel::drawing
