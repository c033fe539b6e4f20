#include "maps/ground/gazetteer.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>

#include "maps/hexes/board.hpp"
#include "maps/text/language.hpp"
#include "maps/text/words.hpp"

namespace kriegsspiel {
namespace {

using Located = std::variant<Point, NoSuchPoint>;

/// A place or a crossing.
struct NamedSpot {
  std::string_view id;
  std::string_view name;
  Point at;
  /// Within so many metres one is at it.
  double extent;
  /// How much nearer than a hamlet it seems when one picks a name to describe a spot by.
  double renown;
};

std::vector<NamedSpot> landmarks(const Map& map) {
  constexpr std::array extents{450.0, 250.0, 150.0, 100.0, 150.0, 150.0};
  constexpr std::array renowns{2.0, 1.5, 1.0, 0.8, 1.0, 0.7};
  std::vector<NamedSpot> all;
  for (const Place& place : map.places) {
    const auto kind = static_cast<std::size_t>(place.kind);
    all.push_back({place.id.text, place.name, place.at, extents.at(kind), renowns.at(kind)});
  }
  for (const Crossing& crossing : map.crossings)
    all.push_back({crossing.id.text, crossing.name, crossing.at, 75, 0.7});
  return all;
}

Located on_map(const Map& map, Point point, std::string_view word) {
  if (map.contains(point)) return point;
  return NoSuchPoint{tr("{} is off the map; x runs from 0 to {} and y from 0 to {}", in_quotes(word),
                        format_number(map.width.value), format_number(map.height.value))};
}

Located locate_geo(const Map& map, std::string_view word) {
  if (!map.georeference) {
    return NoSuchPoint{
        tr("{} needs a map that is tied to the Earth, as imported ones are; use x,y", in_quotes(word))};
  }
  const auto pair = parse_point(word.substr(word.find(':') + 1));
  if (!pair || std::abs(pair->x) > 90 || std::abs(pair->y) > 180) {
    return NoSuchPoint{
        tr("{} is not a position; write geo:LAT,LON in degrees, as in geo:49.98,11.57", in_quotes(word))};
  }
  const Point point = to_point({pair->x, pair->y}, *map.georeference);
  const GeoPoint back = to_geo(point, *map.georeference);
  // The far side of the Earth falls on the map too.
  const bool near_side =
      std::abs(back.latitude - pair->x) + std::abs(std::remainder(back.longitude - pair->y, 360)) < 1;
  if (map.contains(point) && near_side) return point;
  const GeoPoint low = to_geo({0, 0}, *map.georeference);
  const GeoPoint high = to_geo({map.width.value, map.height.value}, *map.georeference);
  return NoSuchPoint{tr("{} is off the map, which runs from geo:{:.4f},{:.4f} to geo:{:.4f},{:.4f}",
                        in_quotes(word), low.latitude, low.longitude, high.latitude, high.longitude)};
}

std::optional<Located> locate_landmark(const Map& map, const std::vector<NamedSpot>& all,
                                       std::string_view word) {
  for (const bool exactly : {true, false}) {
    for (const auto field : {&NamedSpot::id, &NamedSpot::name}) {
      std::vector<std::string> choices;
      Point at;
      for (const NamedSpot& landmark : all) {
        if (exactly ? landmark.*field != word : !same_word(landmark.*field, word)) continue;
        at = landmark.at;
        choices.push_back(tr("{} (square {})", landmark.id, square_name(map, at)));
      }
      if (choices.size() == 1) return on_map(map, at, word);
      if (choices.size() > 1)
        return NoSuchPoint{tr("{} is ambiguous; use {}", in_quotes(word), listed(choices))};
    }
  }
  return std::nullopt;
}

std::optional<Located> locate_hex(const Board& board, std::string_view word) {
  const std::optional<Hex> hex = board.named(word);
  if (!hex) return std::nullopt;
  if (board.contains(*hex)) return board.centre(*hex);
  return NoSuchPoint{tr("hex {} is off the map; its hexes run from {} to {}", in_quotes(word), board.name({}),
                        board.name({board.columns - 1, board.rows - 1}))};
}

std::optional<Located> locate_square(const Map& map, std::string_view word) {
  if (map.board) return locate_hex(*map.board, word);
  const std::string lower = lowered(word);
  const std::size_t digits = lower.find_first_not_of("abcdefghijklmnopqrstuvwxyz");
  if (digits == 0 || digits > 2 || lower.size() > digits + 3 ||
      lower.find_first_not_of("0123456789", digits) != std::string::npos) {
    return std::nullopt;
  }
  int column = 0;
  for (const char letter : lower.substr(0, digits)) column = column * 26 + (letter - 'a' + 1);
  const int row = std::stoi(lower.substr(digits));
  const LetteredGrid grid = lettered_grid(map);
  if (column > grid.columns || row < 1 || row > grid.rows) {
    return NoSuchPoint{tr("square {} is off the map; its squares run from A1 to {}{}", in_quotes(word),
                          column_letters(grid.columns - 1), grid.rows)};
  }
  // The map's edge may cut the last square short.
  const auto middle = [&](int count, Length end) {
    return (grid.side * (count - 1) + std::min(grid.side * count, end)).value / 2;
  };
  return Point{middle(column, map.width), middle(row, map.height)};
}

/// English wants "the Old Mill", but "Aubach".
std::string with_article(std::string_view name) {
  const auto things = split_at_spaces(
      "bridge chapel church cross crossroads defile ford inn kiln lodge mill oak quarry tower");
  const std::string lower = lowered(name);
  const auto words = split_at_spaces(lower);
  const bool wanted =
      !words.empty() && words.front() != "the" && std::ranges::count(things, words.back()) > 0;
  return wanted ? tr_in("before an English name such as Old Mill", "the {}", name) : std::string(name);
}

Locality hex_locality(const Map& map, Hex hex) {
  for (const Place& place : map.places) {
    if (map.board->hex_at(place.at) != hex) continue;
    const std::string name = fmt::format("{} ({})", place.name, map.board->name(hex));
    return {tr_in("place", "at {}", name), name, true};
  }
  return {.where = tr_in("hex", "in {}", map.board->name(hex)), .names_square = true};
}

std::size_t octant_of(Bearing bearing) {
  return static_cast<std::size_t>(std::lround(bearing.degrees / 45)) % 8;
}

}  // namespace

LetteredGrid lettered_grid(const Map& map) {
  constexpr double most_squares = 12;
  const double least = std::max(map.width, map.height).value / most_squares;
  if (least <= 0) return {Length(1), 1, 1};
  const double decade = std::pow(10, std::floor(std::log10(least)));
  double side = decade;
  for (const double round : {2, 5, 10}) {
    if (!within(Length(least), Length(side))) side = decade * round;
  }
  const auto count = [&](Length length) {
    return std::max(1, static_cast<int>(std::ceil(length.value / side - 1e-9)));
  };
  return {Length(side), count(map.width), count(map.height)};
}

std::string column_letters(int column) {
  return (column < 26 ? "" : column_letters(column / 26 - 1)) + static_cast<char>('A' + column % 26);
}

std::string square_name(const Map& map, Point point) {
  if (map.board) return map.board->name(map.board->hex_at(point));
  const LetteredGrid grid = lettered_grid(map);
  const auto square = [&](double at, int count) {
    return static_cast<int>(std::clamp(at / grid.side.value, 0.0, count - 1.0));
  };
  return column_letters(square(point.x, grid.columns)) + std::to_string(square(point.y, grid.rows) + 1);
}

Located locate(const Map& map, std::string_view word) {
  word = trimmed(word);
  if (word.empty()) return NoSuchPoint{tr("a point is missing; give x,y, a place or a grid square")};
  if (const auto point = parse_point(word)) {
    if (map.board && map.contains(*point)) return map.board->centre(map.board->hex_at(*point));
    return on_map(map, *point, word);
  }
  if (lowered(word).starts_with("geo:")) return locate_geo(map, word);
  const std::vector<NamedSpot> all = landmarks(map);
  if (const auto found = locate_landmark(map, all, word)) return *found;
  if (const auto found = locate_square(map, word)) return *found;

  std::vector<std::string> known;
  for (const NamedSpot& landmark : all) {
    known.emplace_back(landmark.name);
    known.emplace_back(landmark.id);
  }
  const auto nearest = nearest_word(word, known);
  const std::string advice = nearest ? suggestion(word, {*nearest})
                             : map.board
                                 ? tr("give a place's id or name, or a hex such as {}", map.board->name({}))
                                 : tr("give x,y, a place's id or name, or a grid square such as A1");
  return NoSuchPoint{tr("{} is no point on this map; {}", in_quotes(word), advice)};
}

std::string compass_word(Bearing bearing) {
  constexpr std::array words{for_tr("north"), for_tr("north-east"), for_tr("east"), for_tr("south-east"),
                             for_tr("south"), for_tr("south-west"), for_tr("west"), for_tr("north-west")};
  return tr(words.at(octant_of(bearing)));
}

Locality locality_of(const Map& map, Point point) {
  if (map.board) return hex_locality(map, map.board->hex_at(point));
  const Length side = lettered_grid(map).side;
  // On a campaign map a town stands for the country round it.
  const double spread = map.look() == Look::strategic ? 4 : 1;
  const auto is_at = [&](const NamedSpot& landmark) {
    return within(distance(landmark.at, point),
                  std::min(Length(landmark.extent * spread / metres_per_unit(map.scale)), side / 2));
  };
  std::optional<NamedSpot> best;
  std::pair<bool, Length> best_rank{true, side * 1.5};
  for (const NamedSpot& landmark : landmarks(map)) {
    const std::pair rank{!is_at(landmark), distance(landmark.at, point) / landmark.renown};
    if (landmark.name.empty() || rank >= best_rank) continue;
    best = landmark;
    best_rank = rank;
  }
  if (!best) return square_locality(map, point);
  const std::string name = with_article(best->name);
  if (is_at(*best)) return {tr_in("place", "at {}", name), name};
  constexpr std::array sides{
      for_tr("north of {}"), for_tr("north-east of {}"), for_tr("east of {}"), for_tr("south-east of {}"),
      for_tr("south of {}"), for_tr("south-west of {}"), for_tr("west of {}"), for_tr("north-west of {}")};
  return {phrase({}, sides.at(octant_of(bearing(best->at, point))), fmt::make_format_args(name))};
}

Locality square_locality(const Map& map, Point point) {
  return {.where = tr("in square {}", square_name(map, point)), .names_square = true};
}

std::string whereabouts(const Map& map, Point point) { return locality_of(map, point).where; }

std::string with_square(const Locality& locality, const std::string& square) {
  return locality.names_square ? locality.where : fmt::format("{} ({})", locality.where, square);
}

}  // namespace kriegsspiel
