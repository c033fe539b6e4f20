#include "umpire/rules/bushment/field.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <limits>

#include "maps/text/language.hpp"

namespace kriegsspiel::bushment {
namespace {

constexpr Length nowhere(std::numeric_limits<double>::infinity());
/// A ward's ground is tried at the crossings of so many strips each way.
constexpr int strips = 8;

bool runs_north(const Host& host) { return host.edge == "south" || host.edge == "north"; }

Length from_edge(const Map& map, const Host& host, Point point) {
  const Length along(runs_north(host) ? point.y : point.x);
  if (host.edge == "south" || host.edge == "west") return along;
  return (runs_north(host) ? map.height : map.width) - along;
}

std::vector<Point> ground_of(const Array& array) {
  const Polyline corners = array.corners();
  std::vector<Point> points = corners;
  for (int row = 0; row <= strips; ++row) {
    const Point left = between(corners[0], corners[3], static_cast<double>(row) / strips);
    const Point right = between(corners[1], corners[2], static_cast<double>(row) / strips);
    for (int column = 0; column <= strips; ++column) {
      if (row % strips != 0 || column % strips != 0)
        points.push_back(between(left, right, static_cast<double>(column) / strips));
    }
  }
  return points;
}

Length distance_to_edge(const Polyline& outline, Point point) {
  Length least = nowhere;
  for (std::size_t i = 0; i < outline.size(); ++i)
    least = std::min(
        least, distance(point, nearest_on_segment(point, outline[i], outline[(i + 1) % outline.size()])));
  return least;
}

}  // namespace

Array array_of(const Situation& situation, const Blocks& blocks, Point centre, Bearing facing, int ranks) {
  const int count = static_cast<int>(blocks.size());
  const int files = (count + ranks - 1) / ranks;
  Length front;
  Length depth;
  for (const Unit* block : blocks) {
    front = std::max(front, situation.kind_of(*block).symbol.front);
    depth = std::max(depth, situation.kind_of(*block).symbol.depth);
  }
  const int filled = (count + files - 1) / files;
  Array array{centre, facing, front * files, depth * filled};
  for (int i = 0; i < count; ++i) {
    const int rank = i / files;
    const int abreast = std::min(files, count - rank * files);
    array.places.push_back(moved(moved(centre, facing, depth * ((filled - 1) / 2.0 - rank)),
                                 Bearing(facing.degrees + 90), front * (i % files - (abreast - 1) / 2.0)));
  }
  return array;
}

Field::Field(Reader& figures, const Setting& setting)
    : hollows_(read_zones(figures, setting, "hollow")),
      behind_buildings_(figures.required("behind-buildings").length(setting.map->scale)) {
  const std::vector<std::string> edges{"south", "west", "north", "east"};
  const int forwardness = figures.required("forwardness").integer(0, 100);
  for (const Element* child : figures.children({"host"})) {
    Reader reader(*child);
    const Value side = reader.required("side");
    const std::size_t edge = reader.required("edge").choice(edges);
    Host read{side_named(side, setting.scenario), edges[edge], Bearing(90.0 * static_cast<double>(edge)),
              forwardness};
    if (std::ranges::count(hosts_, read.side, &Host::side) > 0)
      side.refuse(tr("already has a host; leave one out"));
    if (const auto own = reader.optional("forwardness")) read.forwardness = own->integer(0, 100);
    if (const auto sets = reader.optional("sets-bushments")) read.sets_bushments = sets->flag();
    if (const auto wary = reader.optional("wary-eye")) read.wary_eye = wary->flag();
    reader.finish();
    hosts_.push_back(std::move(read));
  }
  for (const SideEntry& side : setting.scenario.sides) {
    if (std::ranges::count(hosts_, side.id, &Host::side) == 0)
      figures.refuse(tr(R"({} has no edge of the table; add <host side="{}" edge="south"/> to the rule)",
                        side.name, side.id.text));
  }
}

const Host& Field::host(const SideId& side) const { return *std::ranges::find(hosts_, side, &Host::side); }

const Host* Field::rival_of(const Host& host) const {
  const auto found = std::ranges::find_if(
      hosts_, [&](const Host& other) { return other.side != host.side && other.sets_bushments; });
  return found == hosts_.end() ? nullptr : &*found;
}

Length Field::third_of_table(const Map& map, const Host& host) const {
  return (runs_north(host) ? map.height : map.width) / 3;
}

Length Field::reach_of(const Map& map, const Host& host, const Array& array) const {
  Length reach;
  for (const Point corner : array.corners()) reach = std::max(reach, from_edge(map, host, corner));
  return reach;
}

Third Field::third_of(const Map& map, const Host& host, const Array& array) const {
  const Length reach = reach_of(map, host, array);
  const Length third = third_of_table(map, host);
  return within(reach, third) ? Third::own : within(reach, third * 2) ? Third::middle : Third::far;
}

bool Field::hides(const Situation& situation, const Host& host, Cover cover, Point point) const {
  if (cover == Cover::wood) return situation.terrain().is_in(point, AreaKind::wood);
  if (cover == Cover::hollow) return within(distance_to(situation, cover, point), Length(0));
  return !situation.terrain().is_in(point, AreaKind::water) &&
         situation.terrain().length_in(point, moved(point, host.forward, behind_buildings_),
                                       {AreaKind::village}) > Length(0);
}

Length Field::distance_to(const Situation& situation, Cover cover, Point point) const {
  Length least = nowhere;
  if (cover == Cover::hollow) {
    for (const Zone& hollow : hollows_) least = std::min(least, hollow.distance_to(point));
    return least;
  }
  if (situation.terrain().is_in(point, AreaKind::wood)) return Length(0);
  for (const Area& area : situation.map().areas) {
    if (area.kind != AreaKind::wood) continue;
    least = std::min(least, distance_to_edge(area.outline, point));
    for (const Polyline& hole : area.holes) least = std::min(least, distance_to_edge(hole, point));
  }
  return least;
}

std::string Field::hiding_of(const Situation& situation, const Host& host, const Array& array) const {
  constexpr std::array phrases{for_tr("in a wood"), for_tr("in a hollow"), for_tr("behind buildings")};
  for (const Cover cover : {Cover::wood, Cover::hollow, Cover::buildings}) {
    const auto hidden = [&](Point point) { return hides(situation, host, cover, point); };
    if (hidden(array.centre) && std::ranges::all_of(ground_of(array), hidden))
      return tr(phrases[static_cast<std::size_t>(cover)]);
  }
  return "";
}

std::string Field::exposure_of(const Situation& situation, const Host& host, const Array& array) const {
  const std::vector<Point> ground = ground_of(array);
  const auto hidden_by = [&](Cover cover) {
    return std::ranges::count_if(ground, [&](Point point) { return hides(situation, host, cover, point); });
  };
  const Cover best = std::ranges::max({Cover::wood, Cover::hollow, Cover::buildings}, {}, hidden_by);
  if (hidden_by(best) == 0) {
    const Length nearest = std::min(distance_to(situation, Cover::wood, array.centre),
                                    distance_to(situation, Cover::hollow, array.centre));
    return nearest == nowhere ? tr("nothing hides it there")
                              : tr("nothing hides it there (the nearest wood or hollow is {} off)",
                                   situation.describe(nearest));
  }
  if (best == Cover::buildings) {
    return tr("only {}% of it is within {} behind the buildings", 100 * hidden_by(best) / std::ssize(ground),
              situation.describe(behind_buildings_));
  }
  Length most;
  for (const Point point : ground) most = std::max(most, distance_to(situation, best, point));
  return best == Cover::wood ? tr("it sticks out of the wood by {}", situation.describe(most))
                             : tr("it sticks out of the hollow by {}", situation.describe(most));
}

std::vector<Mark> Field::thirds(const Map& map, const Host& host) const {
  std::vector<Mark> lines;
  for (const int number : {1, 2}) {
    const double at = third_of_table(map, host).value * number;
    lines.push_back({.shape = MarkShape::line,
                     .points = runs_north(host) ? Polyline{{0, at}, {map.width.value, at}}
                                                : Polyline{{at, 0}, {at, map.height.value}},
                     .tentative = true});
  }
  return lines;
}

}  // namespace kriegsspiel::bushment
