#include "maps/xml/board_file.hpp"

#include <algorithm>
#include <cmath>
#include <memory>

#include "maps/ground/plane.hpp"
#include "maps/ground/ring.hpp"
#include "maps/text/language.hpp"
#include "maps/text/limits.hpp"
#include "maps/text/numerals.hpp"
#include "maps/text/words.hpp"
#include "maps/xml/map_words.hpp"

namespace kriegsspiel {
namespace {

const std::vector<std::string> ground_words{"clear", "beach", "hedgerow", "wood",
                                            "rough", "marsh", "city",     "water"};

/// The first ground of each kind of area is what such an area makes of a hex.
constexpr std::array<std::pair<HexGround, AreaKind>, 6> likenesses{{{HexGround::wood, AreaKind::wood},
                                                                    {HexGround::city, AreaKind::village},
                                                                    {HexGround::marsh, AreaKind::marsh},
                                                                    {HexGround::water, AreaKind::water},
                                                                    {HexGround::rough, AreaKind::rough},
                                                                    {HexGround::rough, AreaKind::mountain}}};

std::optional<Cost> cost_in(const Value& value, bool may_be_free) {
  if (same_word(value.text(), "barred")) return std::nullopt;
  const std::string_view text = value.text();
  const std::size_t slash = text.find('/');
  const std::optional<double> over = parse_number(trimmed(text.substr(0, slash)));
  const std::optional<double> under = slash == text.npos ? 1 : parse_number(trimmed(text.substr(slash + 1)));
  const double points = over && under && *under > 0 ? *over / *under : -1;
  if (points < (may_be_free ? 0 : 0.05) || points > 99)
    value.refuse(
        tr("is no cost; give movement points up to 99, as in \"2\", \"0.5\" or \"1/3\", or \"barred\""));
  return Cost{static_cast<int>(std::lround(points * Cost::parts_in_point))};
}

HexCosts read_costs(Reader in) {
  HexCosts costs;
  const auto read = [&](const std::vector<std::string>& words, auto& into, bool may_be_free) {
    for (std::size_t i = 0; i < into.size(); ++i) {
      if (const auto value = in.optional(words[i])) into[i] = cost_in(*value, may_be_free);
    }
  };
  read(ground_words, costs.grounds, false);
  read(road_class_words, costs.roads, false);
  read(river_kind_words, costs.rivers, true);
  in.finish();
  return costs;
}

Hex hex_called(std::string_view word, const Value& value, const Board& board) {
  const std::optional<Hex> hex = board.named(word);
  if (!hex || !board.contains(*hex)) {
    value.refuse(tr("names {}, which is no hex of the map; they run from {} to {}", in_quotes(word),
                    board.name({}), board.name({board.columns - 1, board.rows - 1})));
  }
  return *hex;
}

void lay_areas(Board& board, Map& map) {
  using Likeness = std::pair<HexGround, AreaKind>;
  for (const Area& area : map.areas) {
    const auto like = std::ranges::find(likenesses, area.kind, &Likeness::second);
    for (const Hex hex : board.all()) {
      const auto holds = [&](const Polyline& ring) { return encloses(ring, board.centre(hex)); };
      if (like != likenesses.end() && holds(area.outline) && std::ranges::none_of(area.holes, holds))
        board.grounds[board.index(hex)] = like->first;
    }
  }
  map.areas.clear();
  for (const Hex hex : board.all()) {
    const auto like = std::ranges::find(likenesses, board.ground(hex), &Likeness::first);
    if (like != likenesses.end()) map.areas.push_back({.kind = like->second, .outline = board.corners(hex)});
  }
}

void lay_road(Board& board, Road& road) {
  Hex last = board.hex_at(road.points.front());
  Polyline centres{board.centre(last)};
  for (const Point point : road.points) {
    for (const Hex hex : board.line(last, board.hex_at(point))) {
      if (hex == last) continue;
      RoadClass& grade = board.roads.try_emplace(side_between(last, hex), road.grade).first->second;
      grade = std::min(grade, road.grade);
      centres.push_back(board.centre(last = hex));
    }
  }
  if (centres.size() > 1) road.points = std::move(centres);
}

/// It parts the neighbours between whose centres it runs.
void lay_river(Board& board, const River& river) {
  for (std::size_t i = 1; i < river.points.size(); ++i) {
    const plane::Segment reach{river.points[i - 1], river.points[i]};
    for (const Hex passed : board.line(board.hex_at(reach.a), board.hex_at(reach.b))) {
      for (const Hex one : board.neighbours(passed)) {
        for (const Hex other : board.neighbours(one)) {
          if (!plane::meeting({board.centre(one), board.centre(other)}, reach)) continue;
          RiverKind& kind = board.rivers.try_emplace(side_between(one, other), river.kind).first->second;
          kind = std::min(kind, river.kind);
        }
      }
    }
  }
}

}  // namespace

Hex hex_in(const Value& value, const Board& board) { return hex_called(value.text(), value, board); }

std::vector<Hex> hexes_in(const Value& value, const Board& board) {
  std::vector<Hex> hexes;
  for (const std::string_view word : split_at_spaces(value.text())) {
    const std::size_t dash = word.find('-');
    const Hex first = hex_called(word.substr(0, dash), value, board);
    const Hex last = dash == word.npos ? first : hex_called(word.substr(dash + 1), value, board);
    std::ranges::copy(board.line(first, last), std::back_inserter(hexes));
    if (std::ssize(hexes) > limits::points_on_a_map)
      value.refuse(tr("has more than {} points, which is the limit", numeral(limits::points_on_a_map)));
  }
  if (hexes.empty()) value.refuse(tr("names no hex; list them as in \"{}\"", board.name({})));
  return hexes;
}

Board read_board(Reader& root) {
  Board board{.columns = root.required("width").integer(2, limits::hexes_across),
              .rows = root.required("height").integer(2, limits::hexes_across),
              .flat_tops = root.required("orientation").choice({"flat", "pointy"}) == 0,
              .lettered = root.required("naming").choice({"letters", "numbers"}) == 0};
  if (const auto shifted = root.optional("shifted")) board.shifts_odd = shifted->choice({"even", "odd"}) == 1;
  if (const Element* costs = root.child("costs")) board.costs = read_costs(Reader(*costs));
  const auto ground = root.optional("ground");
  board.grounds.assign(static_cast<std::size_t>(board.columns) * board.rows,
                       static_cast<HexGround>(ground ? ground->choice(ground_words) : 0));
  for (const Element* element : root.children({"terrain"})) {
    Reader terrain(*element);
    const auto kind = static_cast<HexGround>(terrain.required("kind").choice(ground_words));
    for (const Hex hex : hexes_in(terrain.required("hexes"), board)) board.grounds[board.index(hex)] = kind;
    terrain.finish();
  }
  return board;
}

void lay_board(Board board, Map& map) {
  lay_areas(board, map);
  for (Road& road : map.roads) lay_road(board, road);
  for (const River& river : map.rivers) lay_river(board, river);
  map.board = std::make_shared<const Board>(std::move(board));
}

}  // namespace kriegsspiel
