#include "maps/import/ground.hpp"

#include <algorithm>
#include <map>
#include <set>

#include "maps/import/housing.hpp"
#include "maps/import/outlines.hpp"
#include "maps/import/shapes.hpp"

namespace kriegsspiel {
namespace {

using Course = std::vector<OsmLocation>;

/// In metres: the largest old core's reach.
constexpr double beyond_the_edge = 1200;
/// So many points of roads tell which side of a shore is dry.
constexpr std::size_t dry_samples = 400;

GeoBounds bounds_of(const Course& course) {
  GeoBounds bounds;
  for (const OsmLocation location : course) {
    if (location.known()) bounds.add(location.geo());
  }
  return bounds;
}

std::optional<GeoBounds> declared_bounds(const OsmObjects& objects) {
  GeoBounds all;
  const auto size_of = [](const GeoBounds& box) { return (box.east - box.west) * (box.north - box.south); };
  double filled = 0;
  for (const GeoBounds& bounds : objects.declared) {
    all.add(bounds);
    filled += size_of(bounds);
  }
  // Someone who downloads scattered patches in JOSM works between and beyond them.
  if (filled < size_of(all) / 2) return std::nullopt;
  if (all.west >= all.east || all.south >= all.north || !all.meets(objects.extent)) return std::nullopt;
  return all;
}

/// Where the extract was cut. Its sides are measured beside the map, since far from it they curve.
plane::Box frame_of(const OsmObjects& objects, const Map& map) {
  const GeoBounds data = declared_bounds(objects).value_or(objects.extent);
  if (is_too_large(data)) return box_of(map);
  const Georeference& reference = map.georeference.value();
  const auto [latitude, longitude] = reference.origin;
  return {{to_point({latitude, data.west}, reference).x, to_point({data.south, longitude}, reference).y},
          {to_point({latitude, data.east}, reference).x, to_point({data.north, longitude}, reference).y}};
}

class GroundLaying {
 public:
  GroundLaying(const OsmObjects& objects, const Map& map)
      : objects_(objects), map_(map), reach_(reach_of(map)), frame_(frame_of(objects, map)) {}

  OsmGround ground() && {
    for (const OsmElement& node : objects_.tagged_nodes()) take_spot(node.tags, node.location.geo(), false);
    for (const OsmElement& way : objects_.ways()) take_way(way);
    for (const OsmElement& relation : objects_.relations()) take_route(relation);
    part_levels();
    for (const RoadWay& way : road_ways_) add_road(way);
    const std::size_t stride = ground_.roads.size() / dry_samples + 1;
    for (std::size_t road = 0; road < ground_.roads.size(); road += stride)
      dry_.push_back(ground_.roads[road].line.front());

    for (const OsmElement& relation : objects_.relations()) take_multipolygon(relation);
    for (const OsmElement& way : objects_.ways()) take_outline(way);
    ground_.sea = sea_within(box_of(map_), std::move(coast_));
    Polyline buildings;
    for (const OsmLocation corner : objects_.buildings()) {
      const auto [latitude, longitude] = corner.geo();
      if (reach_.meets({longitude, latitude, longitude, latitude}))
        buildings.push_back(on_map(corner.geo(), map_));
    }
    add_unmapped_villages(buildings, map_, ground_);
    return std::move(ground_);
  }

 private:
  struct RoadWay {
    Tags tags;
    std::vector<OsmId> nodes;
    std::vector<std::optional<Point>> points;
  };

  std::vector<std::optional<Point>> points_of(const Course& course) const {
    std::vector<std::optional<Point>> points;
    for (const OsmLocation location : course)
      points.push_back(location.known() ? std::optional(on_map(location.geo(), map_)) : std::nullopt);
    return points;
  }

  /// A way is broken where the file lacks a node, so that nothing is invented across the gap.
  static std::vector<Polyline> unbroken_parts(const std::vector<std::optional<Point>>& points) {
    std::vector<Polyline> parts(1);
    for (const auto& point : points) {
      if (point) {
        parts.back().push_back(*point);
      } else if (!parts.back().empty()) {
        parts.emplace_back();
      }
    }
    std::erase_if(parts, [](const Polyline& part) { return part.size() < 2; });
    return parts;
  }

  void take_spot(const Tags& tags, GeoPoint geo, bool is_outline) {
    const auto kind = place_kind_of(tags);
    const bool ford = !is_outline && crossing_kind_of(tags) == CrossingKind::ford;
    if (!kind && !ford && !is_church(tags)) return;
    // The far side of the Earth falls on the plane too.
    if (!reach_.meets({geo.longitude - 1, geo.latitude - 1, geo.longitude + 1, geo.latitude + 1})) return;
    const Point at = on_map(geo, map_);
    if (distance(at, box_of(map_).nearest(at)).value > beyond_the_edge) return;
    if (ford) ground_.fords.push_back(at);
    if (is_church(tags)) ground_.churches.push_back(at);
    const std::string name = name_of(tags);
    // A place often has both a node and an outline.
    if (kind && !name.empty() && (names_.insert(name).second || !is_outline))
      ground_.places.push_back({name, *kind, at, core_radius_of(tags)});
  }

  void take_middle(const OsmElement& element, const GeoBounds& bounds) {
    if (element.location.known()) {
      take_spot(element.tags, element.location.geo(), true);
    } else if (!bounds.empty()) {
      take_spot(element.tags, bounds.middle(), true);
    }
  }

  void take_way(const OsmElement& way) {
    const Tags& tags = way.tags;
    if (place_kind_of(tags) || is_church(tags)) take_middle(way, bounds_of(objects_.course_of(way)));
    if (road_class_of(tags) || river_kind_of(tags) || tags("natural") == "coastline")
      take_line(tags, way.nodes, objects_.course_of(way));
  }

  void take_line(const Tags& tags, const std::vector<OsmId>& nodes, const Course& course) {
    const GeoBounds bounds = bounds_of(course);
    if (bounds.empty() && road_class_of(tags)) ++ground_.roads_without_nodes;
    if (!reach_.meets(bounds)) return;
    const auto points = points_of(course);
    if (road_class_of(tags)) road_ways_.push_back({tags, nodes, points});
    const auto river = river_kind_of(tags);
    for (const Polyline& part : unbroken_parts(river ? run_out(points) : points)) {
      if (tags("natural") == "coastline") coast_.push_back(part);
      if (!river) continue;
      for (Polyline& line : clipped(part, box_of(map_)))
        ground_.rivers.push_back({name_of(tags), *river, is_underground(tags), std::move(line)});
    }
  }

  /// A river that the extract cuts runs on to its edge, or troops would slip round the end.
  std::vector<std::optional<Point>> run_out(const std::vector<std::optional<Point>>& points) const {
    std::vector<std::optional<Point>> longer;
    for (std::size_t index = 0; index < points.size(); ++index) {
      const auto& point = points[index];
      const auto edge = point ? edge_near(*point, frame_) : std::nullopt;
      if (edge && index > 0 && !points[index - 1]) longer.push_back(edge);
      longer.push_back(point);
      if (edge && index + 1 < points.size() && !points[index + 1]) longer.push_back(edge);
    }
    return longer;
  }

  Course course_of(const OsmMember& member) const {
    const OsmElement* way = objects_.way(member.way);
    return way != nullptr && member.course.empty() ? objects_.course_of(*way) : member.course;
  }

  void take_route(const OsmElement& relation) {
    const Tags tags = tags_for_members(relation.tags);
    if (tags.empty()) return;
    for (const OsmMember& member : relation.members) {
      const OsmElement* way = objects_.way(member.way);
      if (way != nullptr && !way->tags.empty()) continue;
      const Course course = course_of(member);
      if (!course.empty() && routed_.insert(member.way).second) take_line(tags, {}, course);
    }
  }

  /// On the map roads join where they share a point. So where a flyover's node happens to lie over another
  /// road's, it is moved by a hand's breadth.
  void part_levels() {
    struct Use {
      Point at;
      int level;
      OsmId node;
      bool is_end;
    };
    std::vector<Use> uses;
    for (const RoadWay& way : road_ways_) {
      const int level = level_of(way.tags);
      for (std::size_t index = 0; index < way.nodes.size(); ++index) {
        if (const auto at = way.points[index])
          uses.push_back({*at, level, way.nodes[index], index == 0 || index + 1 == way.nodes.size()});
      }
    }
    std::ranges::sort(uses, {},
                      [](const Use& use) { return std::tuple(use.at, use.level, use.node, use.is_end); });
    std::map<OsmId, Point> moved;
    for (std::size_t first = 0, index = 1; index < uses.size(); ++index) {
      const Use& use = uses[index];
      if (use.at != uses[first].at) first = index;
      const Use& lowest = uses[first];
      // Two ends that meet are one road, which the 180th meridian or a careless mapper has parted.
      if (use.level != lowest.level && use.node != lowest.node && !(use.is_end && lowest.is_end))
        moved.emplace(use.node, Point{use.at.x + 0.1 * (use.level - lowest.level), use.at.y + 0.1});
    }
    for (RoadWay& way : road_ways_) {
      for (std::size_t index = 0; !moved.empty() && index < way.nodes.size(); ++index) {
        if (const auto found = moved.find(way.nodes[index]); found != moved.end())
          way.points[index] = found->second;
      }
    }
  }

  void add_road(const RoadWay& way) {
    const Tags& tags = way.tags;
    const std::string name = name_of(tags);
    for (const Polyline& part : unbroken_parts(way.points)) {
      for (Polyline& line : clipped(part, box_of(map_))) {
        ground_.roads.push_back({name.empty() ? std::string(tags("ref")) : name, road_class_of(tags).value(),
                                 vintage_of(tags), crossing_kind_of(tags), is_underground(tags),
                                 std::string(tags("bridge:name")), std::move(line)});
      }
    }
  }

  /// Until 2017 a multipolygon could leave its tags on its outer ways.
  const Tags* area_tags(const OsmElement& relation) const {
    const Tags& own = relation.tags;
    if (area_kind_of(own)) return &own;
    // A meadow whose outline happens to be a wood's is still a meadow.
    for (const char* key : {"landuse", "natural", "building", "place", "amenity"}) {
      if (!own(key).empty()) return nullptr;
    }
    const Tags* shared = nullptr;
    for (const OsmMember& member : relation.members) {
      if (member.inner) continue;
      const OsmElement* way = objects_.way(member.way);
      if (way == nullptr || !area_kind_of(way->tags)) return nullptr;
      if (shared != nullptr && area_kind_of(*shared) != area_kind_of(way->tags)) return nullptr;
      shared = &way->tags;
    }
    return shared;
  }

  void take_multipolygon(const OsmElement& relation) {
    if (relation.tags("type") != "multipolygon" && relation.tags("type") != "boundary") return;
    const Tags* tags = area_tags(relation);
    if (tags == nullptr && !place_kind_of(relation.tags)) return;
    std::vector<std::pair<bool, Course>> courses;
    std::set<OsmId> seen;
    GeoBounds bounds;
    for (const OsmMember& member : relation.members) {
      if (seen.insert(member.way).second)
        bounds.add(bounds_of(courses.emplace_back(member.inner, course_of(member)).second));
    }
    take_middle(relation, bounds);
    if (tags == nullptr || !reach_.meets(bounds)) return;
    Shreds shreds;
    for (const auto& [inner, course] : courses)
      std::ranges::move(unbroken_parts(points_of(course)),
                        std::back_inserter(inner ? shreds.inner : shreds.outer));
    if (!add_area(*tags, name_of(name_of(relation.tags).empty() ? *tags : relation.tags), std::move(shreds)))
      return;
    for (const OsmId id : seen) {
      const OsmElement* way = objects_.way(id);
      if (way != nullptr && area_kind_of(way->tags) == area_kind_of(*tags)) spoken_for_.insert(id);
    }
  }

  void take_outline(const OsmElement& way) {
    if (!area_kind_of(way.tags) || spoken_for_.contains(way.id)) return;
    const Course course = objects_.course_of(way);
    if (course.size() < 4 || !reach_.meets(bounds_of(course))) return;
    const auto points = points_of(course);
    const bool same_node =
        !way.nodes.empty() && way.nodes.front() != 0 && way.nodes.front() == way.nodes.back();
    if (same_node || (points.front() && points.front() == points.back()))
      add_area(way.tags, name_of(way.tags), {.outer = unbroken_parts(points), .is_one_way = true});
  }

  bool add_area(const Tags& tags, std::string name, Shreds shreds) {
    const AreaKind kind = area_kind_of(tags).value();
    auto rings = rings_of(std::move(shreds), frame_, kind == AreaKind::water ? dry_ : Polyline{});
    if (rings.empty()) {
      ++ground_.broken_areas;
      return false;
    }
    ground_.areas.push_back({std::move(name), kind, std::string(tags("landuse")), std::move(rings)});
    return true;
  }

  const OsmObjects& objects_;
  const Map& map_;
  GeoBounds reach_;
  plane::Box frame_;
  OsmGround ground_;
  std::vector<RoadWay> road_ways_;
  std::vector<Polyline> coast_;
  Polyline dry_;
  std::set<std::string> names_;
  std::set<OsmId> routed_;
  /// Ways that a multipolygon has drawn, holes and all.
  std::set<OsmId> spoken_for_;
};

}  // namespace

GeoBounds bounds_of(const OsmObjects& objects) {
  if (const auto bounds = declared_bounds(objects); bounds && !is_too_large(*bounds)) return *bounds;
  return with_margin(objects.extent);
}

OsmGround ground_of(const OsmObjects& objects, const Map& map) { return GroundLaying(objects, map).ground(); }

}  // namespace kriegsspiel
