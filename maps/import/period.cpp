#include "maps/import/period.hpp"

#include <map>

#include "maps/ground/buckets.hpp"
#include "maps/import/network.hpp"
#include "maps/import/shapes.hpp"

namespace kriegsspiel {
namespace {

/// In metres. A church so near a place's name marks its old middle better than the name does.
constexpr double church_reach = 350;
constexpr double mask_cell = 15;
constexpr int most_mask_cells = 3000;
/// Where nobody has mapped the land's use, a suburb is so much street within a square of three such cells.
constexpr double street_cell = 150;
constexpr double suburban_street = 1500;
/// In square metres. So small a cluster of houses, away from any streets, is a farm, with or without a name.
constexpr double steading = 15'000;

bool is_through_road(const OsmRoad& road) {
  return road.vintage == Vintage::old && road.grade <= RoadClass::road;
}

/// The outline of each place's old core, which reached farthest along the roads that lead out of it.
std::vector<Polyline> old_cores(const OsmGround& ground, const Map& map) {
  std::vector<plane::Segment> segments;
  for (const OsmRoad& road : ground.roads) {
    for (std::size_t index = 1; is_through_road(road) && index < road.line.size(); ++index)
      segments.push_back({road.line[index - 1], road.line[index]});
  }
  const bool has_roads = !segments.empty();
  const Buckets roads(box_of(map).high, std::move(segments));
  std::vector<Polyline> cores;
  for (const OsmPlace& place : ground.places) {
    const double radius = place.core_radius.value;
    if (radius == 0) continue;
    Point middle = place.at;
    double nearest = std::min(church_reach, radius * 1.25);
    for (const Point church : ground.churches) {
      if (const double away = distance(church, place.at).value; away < nearest) {
        nearest = away;
        middle = between(place.at, church, 0.5);
      }
    }
    Polyline& core = cores.emplace_back();
    for (int degrees = 0; degrees < 360; degrees += 6) {
      const Point probe = moved(middle, Bearing(degrees), Length(radius));
      const double reach = radius / 2;
      const auto near = has_roads ? roads.within(probe, reach) : std::vector<std::uint32_t>{};
      const double closeness = near.empty() ? 0 : 1 - roads[near.front()].distance_to(probe) / reach;
      core.push_back(between(middle, probe, 0.75 + 0.6 * closeness * closeness));
    }
  }
  return cores;
}

/// Tells the streets of suburbs from those of old cores and of the open country.
class Suburbs {
 public:
  Suburbs(const OsmGround& ground, const std::vector<Polyline>& cores, const Map& map)
      : built_(square_cells<std::uint8_t>(
            map.width, map.height,
            std::clamp(static_cast<int>(std::max(map.width, map.height).value / mask_cell), 8,
                       most_mask_cells))),
        old_(built_) {
    for (const OsmArea& area : ground.areas) {
      if (area.kind == AreaKind::village && area.land_use != "farmyard") mark_inside(area.rings, built_);
    }
    for (const Polyline& core : cores) mark_inside({core}, old_);
    for (const OsmRoad& road : ground.roads) {
      for (std::size_t index = 1; road.vintage == Vintage::street && index < road.line.size(); ++index) {
        const plane::Segment segment{road.line[index - 1], road.line[index]};
        const int steps = static_cast<int>(segment.length() / street_cell) + 1;
        for (int step = 0; step < steps; ++step)
          streets_[cell_of(segment.at((step + 0.5) / steps))] += segment.length() / steps;
      }
    }
  }

  bool claim(const RoadStretch& stretch) const {
    const Vintage vintage = stretch.road->vintage;
    if (vintage != Vintage::street && vintage != Vintage::lane) return vintage == Vintage::sprawl;
    double suburban = 0;
    for (std::size_t index = 1; index < stretch.line.size(); ++index) {
      const plane::Segment segment{stretch.line[index - 1], stretch.line[index]};
      const Point at = segment.at(0.5);
      if (!is_set(old_, at) && (is_set(built_, at) || street_round(at) > suburban_street))
        suburban += segment.length();
    }
    return suburban > stretch.length * (vintage == Vintage::street ? 0.3 : 0.5);
  }

  bool is_lonely(Point at) const { return street_round(at) < suburban_street / 4; }

 private:
  static std::pair<int, int> cell_of(Point at) {
    return {static_cast<int>(at.x / street_cell), static_cast<int>(at.y / street_cell)};
  }

  static bool is_set(const Mask& mask, Point at) {
    const auto cell = [](double share, int count) {
      return std::clamp(static_cast<int>(share * count), 0, count - 1);
    };
    return mask.at(cell(at.x / mask.width.value, mask.columns),
                   cell(1 - at.y / mask.height.value, mask.rows)) != 0;
  }

  double street_round(Point at) const {
    const auto [column, row] = cell_of(at);
    double length = 0;
    for (int near = 0; near < 9; ++near) {
      const auto found = streets_.find({column + near % 3 - 1, row + near / 3 - 1});
      if (found != streets_.end()) length += found->second;
    }
    return length;
  }

  Mask built_;
  Mask old_;
  std::map<std::pair<int, int>, double> streets_;
};

std::vector<OsmArea> old_areas(std::vector<OsmArea> areas, const std::vector<Polyline>& cores,
                               const Suburbs& suburbs) {
  std::vector<plane::Box> boxes;
  for (const Polyline& core : cores) boxes.push_back(box_of(core));
  std::vector<OsmArea> kept;
  for (OsmArea& area : areas) {
    const std::string& use = area.land_use;
    if (use == "industrial" || use == "landfill" || use == "basin" || use == "allotments") continue;
    double size = 0;
    for (const Polyline& ring : area.rings) size += std::abs(signed_area(ring));
    const bool may_be_farm =
        use == "residential" && size < steading && suburbs.is_lonely(area.rings.front().front());
    if (area.kind != AreaKind::village || use == "farmyard" || may_be_farm) {
      kept.push_back(std::move(area));
      continue;
    }
    // An old market street is mapped as retail, so shops too stay inside a core.
    for (std::size_t core = 0; core < cores.size(); ++core) {
      const auto is_near = [&](const Polyline& ring) { return boxes_meet(box_of(ring), boxes[core]); };
      if (std::ranges::any_of(area.rings, is_near)) kept.emplace_back(area).only_within = cores[core];
    }
  }
  return kept;
}

}  // namespace

void give_period_look(OsmGround& ground, const Map& map, PeriodLook look) {
  if (!look.without_motorways && !look.without_sprawl) return;
  RoadNetwork network(ground.roads);
  for (RoadStretch& stretch : network.stretches)
    stretch.kept = !look.without_motorways || stretch.road->vintage != Vintage::motorway;
  if (look.without_sprawl) {
    const std::vector<Polyline> cores = old_cores(ground, map);
    const Suburbs suburbs(ground, cores, map);
    for (RoadStretch& stretch : network.stretches) stretch.kept &= !suburbs.claim(stretch);
    ground.areas = old_areas(std::move(ground.areas), cores, suburbs);
    std::erase_if(ground.places, [](const OsmPlace& place) {
      return place.kind == PlaceKind::hamlet && place.core_radius == Length(0);
    });
  }
  Polyline settlements;
  for (const OsmPlace& place : ground.places) {
    if (place.kind <= PlaceKind::farm && map.contains(place.at)) settlements.push_back(place.at);
  }
  network.mend(settlements);
  ground.roads = network.kept_roads();
  for (OsmRoad& road : ground.roads) {
    if (!look.without_motorways || road.vintage != Vintage::motorway) continue;
    road.grade = RoadClass::road;
    road.name.clear();
  }
}

}  // namespace kriegsspiel
