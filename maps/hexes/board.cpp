#include "maps/hexes/board.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <cstdlib>
#include <numbers>

#include "maps/text/words.hpp"

namespace kriegsspiel {
namespace {

/// From a centre to a corner, and from one straight file of hexes to the next.
constexpr double radius = std::numbers::inv_sqrt3;
constexpr double pitch = 1.5 * radius;

/// A hex whichever way the board lies: its straight file, and how many half hexes along that it is.
struct Filed {
  int file = 0;
  int halves = 0;
};

int shift_of(const Board& board, int file) { return (file % 2 == 0) == board.shifts_odd ? 1 : 0; }

Filed filed(const Board& board, Hex hex) {
  const int file = board.flat_tops ? hex.column : hex.row;
  return {file, 2 * (board.flat_tops ? hex.row : hex.column) + shift_of(board, file)};
}

Hex in_file(const Board& board, int file, int place) {
  return board.flat_tops ? Hex{file, place} : Hex{place, file};
}

double across_files(int files) { return 2 * radius + (files - 1) * pitch; }

int digits_in_name(const Board& board) { return std::max(board.columns, board.rows) > 99 ? 3 : 2; }

}  // namespace

std::string describe(Cost cost) {
  static const std::map<int, std::string> fractions{{30, "¼"}, {40, "⅓"}, {60, "½"}, {80, "⅔"}, {90, "¾"}};
  const auto fraction = fractions.find(cost.parts % Cost::parts_in_point);
  if (fraction == fractions.end()) return format_number(cost.points());
  const int whole = cost.parts / Cost::parts_in_point;
  return (whole > 0 ? std::to_string(whole) : "") + fraction->second;
}

Length Board::width() const { return Length(flat_tops ? across_files(columns) : columns + 0.5); }
Length Board::height() const { return Length(flat_tops ? rows + 0.5 : across_files(rows)); }

std::vector<Hex> Board::all() const {
  std::vector<Hex> hexes;
  for (int row = 0; row < rows; ++row) {
    for (int column = 0; column < columns; ++column) hexes.push_back({column, row});
  }
  return hexes;
}

Point Board::centre(Hex hex) const {
  const auto [file, halves] = filed(*this, hex);
  const double across = radius + file * pitch;
  const double along = (halves + 1) / 2.0;
  return flat_tops ? Point{across, height().value - along} : Point{along, height().value - across};
}

Polyline Board::corners(Hex hex) const {
  const Point middle = centre(hex);
  Polyline ring;
  for (int i = 0; i < 6; ++i)
    ring.push_back(moved(middle, Bearing(60 * i + (flat_tops ? 30 : 0)), Length(radius)));
  return ring;
}

Hex Board::hex_at(Point point) const {
  const double south = height().value - point.y;
  const double across = flat_tops ? point.x : south;
  const double along = flat_tops ? south : point.x;
  const auto among = [](double at, int count) { return static_cast<int>(std::clamp(at, 0.0, count - 1.0)); };
  const auto candidate = [&](int step) {
    const int file = among(std::floor((across - radius) / pitch) + step, flat_tops ? columns : rows);
    return in_file(*this, file, among(along - shift_of(*this, file) / 2.0, flat_tops ? rows : columns));
  };
  const Hex one = candidate(0);
  const Hex other = candidate(1);
  return distance(centre(other), point) < distance(centre(one), point) ? other : one;
}

std::vector<Hex> Board::neighbours(Hex hex) const {
  const Filed from = filed(*this, hex);
  std::vector<Hex> near;
  near.reserve(6);
  for (const Filed step : {Filed{0, -2}, {1, -1}, {1, 1}, {0, 2}, {-1, 1}, {-1, -1}}) {
    const int file = from.file + step.file;
    const Hex next = in_file(*this, file, (from.halves + step.halves - shift_of(*this, file)) / 2);
    if (contains(next)) near.push_back(next);
  }
  return near;
}

int Board::apart(Hex a, Hex b) const {
  const Filed one = filed(*this, a);
  const Filed other = filed(*this, b);
  const int files = std::abs(one.file - other.file);
  return files + std::max(0, (std::abs(one.halves - other.halves) - files) / 2);
}

std::vector<Hex> Board::line(Hex from, Hex to) const {
  std::vector<Hex> chain{from};
  const int steps = apart(from, to);
  for (int step = 1; step <= steps; ++step) {
    const Point ideal = between(centre(from), centre(to), static_cast<double>(step) / steps);
    // Rounded, so that a line along a hexside falls the same way on every machine.
    chain.push_back(std::ranges::min(neighbours(chain.back()), {}, [&](Hex next) {
      return std::pair(apart(next, to), std::lround(distance(centre(next), ideal).value * 1e4));
    }));
  }
  return chain;
}

std::string Board::column_name(int column) const {
  if (!lettered) return fmt::format("{:0{}}", column + 1, digits_in_name(*this));
  return std::string(static_cast<std::size_t>(column / 26 + 1), static_cast<char>('A' + column % 26));
}

std::string Board::row_name(int row) const {
  return fmt::format("{:0{}}", row + 1, lettered ? 1 : digits_in_name(*this));
}

std::string Board::name(Hex hex) const { return column_name(hex.column) + row_name(hex.row); }

std::optional<Hex> Board::named(std::string_view word) const {
  const std::string lower = lowered(trimmed(word));
  if (lower.empty() || lower.size() > 12) return std::nullopt;
  const std::size_t head = lettered ? lower.find_first_not_of(lower.front()) : digits_in_name(*this);
  const auto is_number = [&](std::size_t from) {
    return from < lower.size() && lower.size() - from <= 6 &&
           lower.find_first_not_of("0123456789", from) == std::string::npos;
  };
  if (lettered ? lower.front() < 'a' || lower.front() > 'z' || !is_number(head)
               : lower.size() != 2 * head || !is_number(0)) {
    return std::nullopt;
  }
  const int column = lettered ? static_cast<int>(head - 1) * 26 + (lower.front() - 'a')
                              : std::stoi(lower.substr(0, head)) - 1;
  return Hex{column, std::stoi(lower.substr(head)) - 1};
}

bool Board::has_road(Hex hex) const {
  return std::ranges::any_of(neighbours(hex),
                             [&](Hex next) { return roads.contains(side_between(hex, next)); });
}

std::optional<Cost> Board::road_cost(Hex from, Hex to) const {
  const auto road = roads.find(side_between(from, to));
  return road == roads.end() ? std::nullopt : costs.roads.at(static_cast<std::size_t>(road->second));
}

std::optional<Cost> Board::step_cost(Hex from, Hex to) const {
  std::optional<Cost> cost = costs.grounds.at(static_cast<std::size_t>(ground(to)));
  if (const auto river = rivers.find(side_between(from, to)); cost && river != rivers.end()) {
    const std::optional<Cost> wading = costs.rivers.at(static_cast<std::size_t>(river->second));
    cost = wading ? std::optional(*cost + *wading) : std::nullopt;
  }
  const std::optional<Cost> by_road = road_cost(from, to);
  return by_road && (!cost || *by_road < *cost) ? by_road : cost;
}

Mask Board::mask_of(const std::vector<Hex>& hexes) const {
  Mask mask =
      square_cells<std::uint8_t>(width(), height(), std::clamp(16 * std::max(columns, rows), 400, 1200));
  const double per_unit = mask.columns / width().value;
  const auto cell = [&](double at, int count) {
    return std::clamp(static_cast<int>(at * per_unit), 0, count - 1);
  };
  for (const Hex hex : hexes) {
    const Point middle = centre(hex);
    const double south = height().value - middle.y;
    for (int row = cell(south - 0.7, mask.rows); row <= cell(south + 0.7, mask.rows); ++row) {
      const double down = std::abs(mask.centre(0, row).y - middle.y);
      if (down > (flat_tops ? 0.5 : radius)) continue;
      const double half = flat_tops ? radius * (1 - down) : std::min(0.5, 1 - down / radius);
      const int last = cell(middle.x + half, mask.columns);
      for (int column = cell(middle.x - half, mask.columns); column <= last; ++column)
        mask.at(column, row) = 1;
    }
  }
  return mask;
}

Length distance_on(const Map& map, Point a, Point b) {
  return map.board ? Length(map.board->apart(map.board->hex_at(a), map.board->hex_at(b))) : distance(a, b);
}

}  // namespace kriegsspiel
