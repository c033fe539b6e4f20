#include "maps/import/features.hpp"

#include <glib.h>

#include <algorithm>
#include <cctype>
#include <map>

#include "maps/ground/plane.hpp"
#include "maps/import/shapes.hpp"
#include "maps/text/words.hpp"

namespace kriegsspiel {
namespace {

/// A crossing serves the roads within 10 m of it, so one that near another is not needed.
constexpr Length same_crossing{8};

/// Lower case and hyphens, in ASCII where the script allows: "Groß Müllen" gives "gross-muellen".
std::string id_stem(const std::string& name) {
  char* ascii = g_str_to_ascii(name.c_str(), "de");
  const std::string letters =
      lowered(std::string_view(ascii).find('?') == std::string_view::npos ? ascii : name);
  g_free(ascii);
  std::string stem;
  for (const unsigned char letter : letters) {
    if (letter >= 0x80 || std::isalnum(letter)) {
      stem += static_cast<char>(letter);
    } else if (!stem.empty() && stem.back() != '-' && letter != '\'') {
      stem += '-';
    }
  }
  if (stem.ends_with('-')) stem.pop_back();
  // A bare number would be read as something else, and "truth" is reserved.
  return stem.empty() || stem == "truth" || parse_number(stem) ? id_stem("place " + stem) : stem;
}

/// `stems` holds each place's and then each crossing's. Where several share one, all are numbered, so that a
/// name that several bear stays ambiguous.
void give_ids(std::vector<std::string> stems, Map& map) {
  std::map<std::string, int> bearers;
  for (const std::string& stem : stems) ++bearers[stem];
  std::map<std::string, int> last_number;
  for (std::string& stem : stems) {
    if (bearers.at(stem) == 1) continue;
    std::string numbered;
    do {
      numbered = stem + "-" + std::to_string(++last_number[stem]);
    } while (bearers.contains(numbered));
    stem = numbered;
  }
  auto stem = stems.begin();
  for (Place& place : map.places) place.id = PlaceId(*stem++);
  for (Crossing& crossing : map.crossings) crossing.id = CrossingId(*stem++);
}

/// The points that more than one line uses, or one line twice.
template <class Lines>
std::set<Point> junctions_of(const Lines& lines, const Map& map) {
  Polyline all;
  for (const auto& each : lines) {
    for (const GeoPoint geo : each.line) all.push_back(on_map(geo, map));
  }
  std::ranges::sort(all);
  std::set<Point> junctions;
  for (std::size_t index = 1; index < all.size(); ++index) {
    if (all[index] == all[index - 1]) junctions.insert(junctions.end(), all[index]);
  }
  return junctions;
}

plane::Box box_of(const Polyline& line) {
  const auto [west, east] = std::ranges::minmax(line, {}, &Point::x);
  const auto [south, north] = std::ranges::minmax(line, {}, &Point::y);
  return {{west.x, south.y}, {east.x, north.y}};
}

bool boxes_meet(const plane::Box& a, const plane::Box& b) {
  return a.low.x <= b.high.x && b.low.x <= a.high.x && a.low.y <= b.high.y && b.low.y <= a.high.y;
}

Polyline meetings(const Polyline& road, const Polyline& river) {
  Polyline points;
  for (std::size_t along = 1; along < road.size(); ++along) {
    const plane::Segment stretch{road[along - 1], road[along]};
    for (std::size_t down = 1; down < river.size(); ++down) {
      if (const auto share = plane::meeting(stretch, {river[down - 1], river[down]}))
        points.push_back(stretch.at(*share));
    }
  }
  return points;
}

/// Where a road meets a river or a stream.
struct Meeting {
  Point at;
  const OsmRoad* road;
  const River* river;
};

/// A river would cut a road that has no crossing, so one is supplied where the mappers gave none.
std::optional<CrossingKind> kind_at(const Meeting& meeting, const Polyline& fords, bool culvert) {
  if (meeting.road->crossing == CrossingKind::bridge) return CrossingKind::bridge;
  if (meeting.river->kind == RiverKind::stream) return std::nullopt;
  const auto is_here = [&](Point ford) { return distance(ford, meeting.at) < same_crossing; };
  if (meeting.road->crossing || std::ranges::any_of(fords, is_here)) return CrossingKind::ford;
  return culvert || meeting.road->grade <= RoadClass::road ? CrossingKind::bridge : CrossingKind::ford;
}

/// `sources` has the origin of each of the map's roads. Returns the stem of each crossing's id.
std::vector<std::string> add_crossings(const OsmGround& ground, const std::vector<const OsmRoad*>& sources,
                                       const std::vector<bool>& culverts, Map& map) {
  Polyline fords;
  for (const GeoPoint ford : ground.fords) fords.push_back(on_map(ford, map));
  std::vector<plane::Box> boxes;
  for (const Road& road : map.roads) boxes.push_back(box_of(road.points));

  struct Found {
    Crossing crossing;
    std::string stem;
  };
  std::vector<Found> found;
  for (std::size_t water = 0; water < map.rivers.size(); ++water) {
    const River& river = map.rivers[water];
    const plane::Box box = box_of(river.points);
    for (std::size_t road = 0; road < map.roads.size(); ++road) {
      if (!boxes_meet(box, boxes[road])) continue;
      for (const Point at : meetings(map.roads[road].points, river.points)) {
        const auto kind = kind_at({at, sources[road], &river}, fords, culverts[water]);
        if (!kind) continue;
        found.push_back({{.name = sources[road]->bridge_name, .kind = *kind, .at = at},
                         id_stem(river.name + (kind == CrossingKind::bridge ? " bridge" : " ford"))});
      }
    }
  }
  // Bridges first, so that a ford beside one gives way to it.
  std::ranges::sort(found, {},
                    [](const Found& each) { return std::pair(each.crossing.kind, each.crossing.at); });
  std::vector<std::string> stems;
  for (const Found& each : found) {
    const auto serves = [&](const Crossing& other) {
      return distance(other.at, each.crossing.at) < same_crossing;
    };
    if (std::ranges::any_of(map.crossings, serves)) continue;
    map.crossings.push_back(each.crossing);
    stems.push_back(each.stem);
  }
  return stems;
}

}  // namespace

void add_features(const OsmGround& ground, Map& map) {
  std::vector<const OsmRoad*> sources;
  const std::set<Point> junctions = junctions_of(ground.roads, map);
  for (const OsmRoad& road : ground.roads) {
    for (Polyline& points : lines_on_map(road.line, map, junctions)) {
      map.roads.push_back({road.name, road.grade, std::move(points), true});
      sources.push_back(&road);
    }
  }
  std::vector<bool> culverts;
  const std::set<Point> confluences = junctions_of(ground.rivers, map);
  for (const OsmRiver& river : ground.rivers) {
    // A stream in a pipe wets nobody's feet. A river is kept whole, or troops would slip through the gap.
    if (river.underground && river.kind == RiverKind::stream) continue;
    for (Polyline& points : lines_on_map(river.line, map, confluences)) {
      map.rivers.push_back({river.name, river.kind, std::move(points)});
      culverts.push_back(river.underground);
    }
  }
  for (const OsmArea& area : ground.areas)
    std::ranges::move(areas_on_map(area, map), std::back_inserter(map.areas));

  for (const OsmPlace& place : ground.places) {
    const Point at = on_map(place.at, map);
    if (map.contains(at)) map.places.push_back({.name = place.name, .at = at, .kind = place.kind});
  }
  std::ranges::sort(map.places, {},
                    [](const Place& place) { return std::tie(place.kind, place.name, place.at); });
  std::vector<std::string> stems;
  for (const Place& place : map.places) stems.push_back(id_stem(place.name));
  std::ranges::move(add_crossings(ground, sources, culverts, map), std::back_inserter(stems));
  give_ids(std::move(stems), map);
}

}  // namespace kriegsspiel
