#include "maps/roads/waters.hpp"

#include <set>

#include "maps/ground/area_index.hpp"

namespace kriegsspiel {
using namespace plane;

namespace {

/// The share, below 1, at which the line passes from one bank to the other. Which bank a point is on depends
/// on that point alone, so of two lines that meet on the water exactly one crosses it, however they are
/// rounded.
std::optional<double> passing(const Segment& line, const Segment& water) {
  const double start = cross(water.b - water.a, line.a - water.a);
  const double end = cross(water.b - water.a, line.b - water.a);
  if ((start > 0) == (end > 0)) return std::nullopt;
  const double first = cross(line.b - line.a, water.a - line.a);
  const double second = cross(line.b - line.a, water.b - line.a);
  if (std::min(first, second) > 0 || std::max(first, second) < 0) return std::nullopt;
  return std::min(start / (start - end), 1 - 1e-12);
}

}  // namespace

Tolerances::Tolerances(const Map& map) {
  const double metre = 1 / metres_per_unit(map.scale);
  const double longer = std::max(map.width, map.height).value;
  bank = std::clamp(metre, longer * 1e-6, longer / 2000);
  berth = bank / 20;
  hair = bank * 1e-4;
  reach = std::max(std::min(10 * metre, longer / 20), 2 * bank) + hair;
}

Waters::Waters(const Terrain& terrain, const Tolerances& tolerances)
    : tolerances_(tolerances), courses_(terrain.map().rivers) {
  const Map& map = terrain.map();
  const Point size{map.width.value, map.height.value};
  // Moved by a trifle in an odd direction, no river runs exactly through a point that someone typed. Every
  // such point is then on one bank, and none is a way across.
  const Point trifle = Point{0.2718281828, 0.1414213562} * tolerances.hair;
  std::erase_if(courses_, [](const River& course) { return course.points.size() < 2; });
  for (River& course : courses_) {
    for (Point& point : course.points) point = point + trifle;
  }
  index_courses(size);
  for (std::uint32_t course = 0; course < courses_.size(); ++course) {
    for (int end = 0; end < 2; ++end) {
      std::ranges::reverse(courses_[course].points);
      close_gap(terrain, course);
    }
  }
  index_courses(size);

  std::vector<Segment> spots;
  for (std::uint32_t crossing = 0; crossing < map.crossings.size(); ++crossing) {
    const Point at = map.crossings[crossing].at;
    spots.push_back({at, at});
    services_.push_back({crossing, std::nullopt});
    std::set<std::uint32_t> done;
    for (const std::uint32_t piece : pieces_.within(at, tolerances.reach)) {
      if (!done.insert(course_of_[piece]).second) continue;
      const Point middle = pieces_[piece].nearest(at);
      spots.push_back({middle, middle});
      services_.push_back({crossing, course_of_[piece]});
      lay_decks(terrain, middle);
    }
  }
  served_ = Buckets(size, std::move(spots));
}

void Waters::index_courses(Point size) {
  std::vector<Segment> pieces;
  course_of_.clear();
  for (std::uint32_t course = 0; course < courses_.size(); ++course) {
    const Polyline& points = courses_[course].points;
    for (std::size_t i = 1; i < points.size(); ++i) pieces.push_back({points[i - 1], points[i]});
    course_of_.resize(pieces.size(), course);
  }
  pieces_ = Buckets(size, std::move(pieces));
}

/// A river that is drawn to within reach of the map's edge, another river or a lake is meant to meet it.
void Waters::close_gap(const Terrain& terrain, std::uint32_t course) {
  Polyline& points = courses_[course].points;
  const Point end = points.back();
  const Point onwards = unit(end - points[points.size() - 2]);
  const double overlap = tolerances_.berth / 10;
  const auto reach_out = [&](Point to, Point otherwise) {
    points.push_back(to + (norm(to - end) > tolerances_.hair ? unit(to - end) : otherwise) * overlap);
  };

  const Map& map = terrain.map();
  const std::pair<double, Point> edges[] = {{end.x, {-1, 0}},
                                            {end.y, {0, -1}},
                                            {map.width.value - end.x, {1, 0}},
                                            {map.height.value - end.y, {0, 1}}};
  if (const auto [gap, outwards] = std::ranges::min(edges); gap <= tolerances_.reach) {
    if (gap > -overlap) reach_out(end + outwards * gap, outwards);
    return;
  }
  const auto others = pieces_.within(end, tolerances_.reach, [&](std::uint32_t piece) {
    const River& other = courses_[course_of_[piece]];
    return course_of_[piece] != course &&
           (other.kind == RiverKind::river || other.kind == courses_[course].kind);
  });
  if (!others.empty()) {
    const Segment& other = pieces_[others.front()];
    if (other.a != end && other.b != end) reach_out(other.nearest(end), onwards);
    return;
  }
  const AreaIndex& areas = terrain.areas();
  constexpr AreaKinds wet = bit_of(AreaKind::water) | bit_of(AreaKind::marsh);
  const auto shores = areas.edges().within(
      end, tolerances_.reach, [&](std::uint32_t edge) { return (areas.kind_of_edge(edge) & wet) != 0; });
  if (!shores.empty() && areas.kinds_at(end, wet) == 0)
    reach_out(areas.edges()[shores.front()].nearest(end), onwards);
}

/// The rivers that leave a spot divide the ground round it: in two as a rule, in three at a confluence. Each
/// part gets a bank, and each pair of banks a deck.
void Waters::lay_decks(const Terrain& terrain, Point middle) {
  const double radius = tolerances_.bank;
  std::vector<double> angles;
  for (const std::uint32_t item : pieces_.within(middle, radius)) {
    const Segment& piece = pieces_[item];
    const Point foot = between(piece.a, piece.b, piece.share_of(middle)) - middle;
    const double half_chord = std::sqrt(std::max(0.0, radius * radius - dot(foot, foot)));
    for (const auto& [end, sense] : {std::pair(piece.a, -1), std::pair(piece.b, 1)}) {
      const Point leaves = foot + piece.direction() * (sense * half_chord);
      if (norm(end - middle) > radius) angles.push_back(std::atan2(leaves.y, leaves.x));
    }
  }
  std::ranges::sort(angles);
  Polyline banks;
  for (std::size_t i = 0; i < angles.size(); ++i) {
    const double next = i + 1 < angles.size() ? angles[i + 1] : angles.front() + 2 * std::numbers::pi;
    const Point outwards{std::cos((angles[i] + next) / 2), std::sin((angles[i] + next) / 2)};
    const Segment longest{middle, middle + outwards * (100 * tolerances_.reach)};
    const auto parts = terrain.areas().parts_of(longest, bit_of(AreaKind::water));
    const Point shore =
        parts.size() > 1 && parts.front().kinds != 0 ? longest.at(parts.front().span.to) : middle;
    const Point bank = shore + outwards * radius;
    if (!terrain.map().contains(bank)) continue;
    for (const Point other : banks) decks_.push_back({other, bank});
    banks.push_back(bank);
  }
}

std::vector<Waters::Meeting> Waters::met_by(const Segment& line) const {
  std::vector<Meeting> met;
  pieces_.along(line, [&](std::uint32_t piece) {
    const auto share = passing(line, pieces_[piece]);
    if (!share) return;
    const std::uint32_t course = course_of_[piece];
    const auto spots = served_.within(line.at(*share), tolerances_.reach, [&](std::uint32_t spot) {
      return services_[spot].course.value_or(course) == course;
    });
    met.push_back({*share, courses_[course].kind});
    if (!spots.empty()) met.back().crossing = services_[spots.front()].crossing;
  });
  if (met.size() < 2) return met;
  std::ranges::sort(met, {}, &Meeting::share);
  const double same = tolerances_.berth / line.length();
  const auto repeats = std::ranges::unique(met, [&](const Meeting& a, const Meeting& b) {
    return b.share - a.share < same && a.kind == b.kind && a.crossing == b.crossing;
  });
  met.erase(repeats.begin(), repeats.end());
  return met;
}

std::optional<Point> Waters::step_off(Point point) const {
  const auto under = pieces_.within(point, tolerances_.hair, [&](std::uint32_t piece) {
    return courses_[course_of_[piece]].kind == RiverKind::river;
  });
  if (under.empty()) return std::nullopt;
  return left_of(pieces_[under.front()].direction()) * tolerances_.berth;
}

}  // namespace kriegsspiel
