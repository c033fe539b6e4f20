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
struct RoadAtRiver {
  Point at;
  const OsmRoad* road;
  const River* river;
};

/// A river would cut a road that has no crossing, so one is supplied where the mappers gave none.
std::optional<CrossingKind> kind_at(const RoadAtRiver& meeting, const Polyline& fords, bool culvert) {
  if (meeting.road->crossing == CrossingKind::bridge) return CrossingKind::bridge;
  if (meeting.river->kind == RiverKind::stream) return std::nullopt;
  const auto is_here = [&](Point ford) { return distance(ford, meeting.at) < same_crossing; };
  // A map has no tunnels, and a bridge is as dry.
  if (meeting.road->underground) return CrossingKind::bridge;
  if (meeting.road->crossing || std::ranges::any_of(fords, is_here)) return CrossingKind::ford;
  return culvert || meeting.road->grade <= RoadClass::road ? CrossingKind::bridge : CrossingKind::ford;
}

/// `sources` has the origin of each of the map's roads. Returns the stem of each crossing's id.
std::vector<std::string> add_crossings(const OsmGround& ground, const std::vector<const OsmRoad*>& sources,
                                       const std::vector<bool>& culverts, Map& map) {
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
        const auto kind = kind_at({at, sources[road], &river}, ground.fords, culverts[water]);
        if (!kind) continue;
        found.push_back({{.name = sources[road]->bridge_name, .kind = *kind, .at = at},
                         id_stem(river.name + (kind == CrossingKind::bridge ? " bridge" : " ford"))});
      }
    }
  }
  // Bridges first, so that a ford beside one gives way to it.
  std::ranges::stable_sort(found, {},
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

void add_features(const OsmGround& ground, Map& map, const Advance& advance) {
  std::vector<const OsmRoad*> sources;
  const Polyline junctions = junctions_of(ground.roads);
  for (const OsmRoad& road : ground.roads) {
    map.roads.push_back({road.name, road.grade, thinned(road.line, junctions), true});
    sources.push_back(&road);
  }
  std::vector<bool> culverts;
  const Polyline confluences = junctions_of(ground.rivers);
  for (const OsmRiver& river : ground.rivers) {
    // A stream in a pipe wets nobody's feet. A river is kept whole, or troops would slip through the gap.
    if (river.underground && river.kind == RiverKind::stream) continue;
    map.rivers.push_back({river.name, river.kind, thinned(river.line, confluences)});
    culverts.push_back(river.underground);
  }
  map.areas = areas_on_map({.kind = AreaKind::water, .rings = ground.sea}, map);
  for (std::size_t index = 0; index < ground.areas.size(); ++index) {
    std::ranges::move(areas_on_map(ground.areas[index], map), std::back_inserter(map.areas));
    advance(static_cast<double>(index) / static_cast<double>(ground.areas.size()));
  }

  for (const OsmPlace& place : ground.places) {
    if (map.contains(place.at))
      map.places.push_back({.name = place.name, .at = place.at, .kind = place.kind});
  }
  std::ranges::sort(map.places, {},
                    [](const Place& place) { return std::tie(place.kind, place.name, place.at); });
  std::vector<std::string> stems;
  for (const Place& place : map.places) stems.push_back(id_stem(place.name));
  std::ranges::move(add_crossings(ground, sources, culverts, map), std::back_inserter(stems));
  give_ids(std::move(stems), map);
}

}  // namespace kriegsspiel
