#include "maps/roads/mesh.hpp"

#include <numeric>
#include <utility>

#include "maps/ground/share_out.hpp"

namespace kriegsspiel {
using namespace plane;

namespace {

/// Shared out among the landmarks. On a simple map each is linked to all, which makes its routes exact.
constexpr std::size_t landmark_links = 24000;
constexpr std::size_t links_of_a_bank = 24;

double lattice_spacing(const Going& going) {
  constexpr double finest_metres = 30;
  constexpr double fewest_along = 60;
  const Map& map = going.map();
  const double most_nodes = map.heights.empty() ? 10000 : 40000;
  const double longer = std::max(map.width, map.height).value;
  const double wanted = std::min(finest_metres / metres_per_unit(map.scale), longer / fewest_along);
  return std::max({wanted, std::sqrt(map.width.value * map.height.value / most_nodes), longer / 2000});
}

Buckets spots(Point size, const Polyline& points) {
  std::vector<Segment> segments;
  for (const Point point : points) segments.push_back({point, point});
  return {size, std::move(segments)};
}

}  // namespace

SlopeLimits slope_limits_of(const Mobility& mobility) {
  constexpr double upright = 90 * slope_steps_per_degree;
  SlopeLimits limits;
  for (const SlopeBand& band : mobility.slopes) {
    const double limit = std::clamp(band.up_to.value * slope_steps_per_degree + 1e-9, 0.0, upright);
    limits.push_back(static_cast<std::uint16_t>(limit));
  }
  for (auto band = mobility.slopes.rbegin(); limits.size() > 1 && band->share <= 0; ++band) limits.pop_back();
  if (limits.empty()) limits.push_back(static_cast<std::uint16_t>(upright));
  return limits;
}

Mesh::Mesh(const Going& going) : going_(going), spacing_(lattice_spacing(going)), passes_(going) {
  RoadPlan plan = plan_roads(going, spacing_);
  nodes_ = std::move(plan.nodes);
  ways_ = std::move(plan.ways);
  landmarks_.resize(plan.notable);
  std::iota(landmarks_.begin(), landmarks_.end(), 0);
  for (const Segment& deck : going.waters().decks()) {
    ways_.push_back({add_node(deck.a), add_node(deck.b)});
    landmarks_.insert(landmarks_.end(), {ways_.back().from, ways_.back().to});
  }
  std::vector<Segment> lines;
  for (const MeshWay& way : ways_) {
    add_edge(steps_, way.from, way.to, way.road ? Manner::road : Manner::deck);
    lines.push_back({nodes_[way.from], nodes_[way.to]});
  }
  way_lines_ = Buckets(going.size(), std::move(lines));
}

Mesh::Mesh(Mesh roads, const SlopeLimits& limits, int threads) : Mesh(std::move(roads)) {
  for (const std::uint16_t limit : limits)
    bands_.resize(std::max<std::size_t>(bands_.size(), limit + 1), limit);
  for (const River& course : going_.waters().courses()) add_corners(course.points, 0);
  for (const Area& area : going_.map().areas) {
    add_corners(area.outline, bit_of(area.kind));
    for (const Polyline& hole : area.holes) add_corners(hole, bit_of(area.kind));
  }
  add_lattice(static_cast<std::uint16_t>(bands_.size() - 1));
  node_spots_ = spots(going_.size(), nodes_);
  for (const MeshWay& way : ways_) {
    if (way.road) continue;
    for (const std::uint32_t bank : {way.from, way.to}) {
      for (const std::uint32_t node : node_spots_.nearest(nodes_[bank], links_of_a_bank)) link(bank, node);
    }
  }
  link_landmarks();
  survey_links(threads);
}

void Mesh::survey_links(int threads) {
  constexpr std::size_t links_a_job = 16384;
  std::vector<Steps> parts((links_.size() + links_a_job - 1) / links_a_job);
  share_out(static_cast<int>(parts.size()), threads, [&](int job) {
    Steps part;
    for (std::size_t i = job * links_a_job; i < std::min((job + 1) * links_a_job, links_.size()); ++i)
      add_edge(part, links_[i].first, links_[i].second, Manner::open);
    parts[job] = std::move(part);
  });
  links_.clear();
  links_.shrink_to_fit();
  std::size_t edges = steps_.edges.size();
  std::size_t stretches = 0;
  for (const Steps& part : parts) {
    edges += part.edges.size();
    stretches += part.stretches.size();
  }
  steps_.edges.reserve(edges);
  steps_.ends.reserve(edges);
  steps_.stretches.reserve(stretches);
  for (Steps& part : parts) {
    const auto before = static_cast<std::uint32_t>(steps_.stretches.size());
    for (const std::uint32_t end : part.ends) steps_.ends.push_back(before + end);
    steps_.edges.insert(steps_.edges.end(), part.edges.begin(), part.edges.end());
    steps_.stretches.insert(steps_.stretches.end(), part.stretches.begin(), part.stretches.end());
    part = {};
  }
}

std::uint32_t Mesh::add_node(Point point) {
  nodes_.push_back(point);
  return static_cast<std::uint32_t>(nodes_.size() - 1);
}

void Mesh::add_edge(Steps& steps, std::uint32_t from, std::uint32_t to, Manner manner) const {
  const Segment line{nodes_[from], nodes_[to]};
  Edge edge{.from = from, .to = to, .manner = manner};
  for (const Waters::Meeting& meeting : going_.waters().met_by(line)) {
    const WaterPassage passage = passage_of(going_.map(), meeting, manner);
    if (passage == WaterPassage::barred) edge.barred = true;
    if (passage == WaterPassage::wade) ++edge.wades;
    if (passage == WaterPassage::bridge) edge.bridge = *meeting.crossing;
  }
  if (manner == Manner::open) {
    if (edge.barred || from == to) return;
    std::vector<Stretch>& stretches = steps.stretches;
    const std::size_t first = stretches.size();
    const double length = line.length();
    bool too_steep = false;
    going_.each_stretch(line, [&](Span span, Underfoot footing) {
      too_steep = footing.slope >= bands_.size();
      if (too_steep) return false;
      footing.slope = bands_[footing.slope];
      if (stretches.size() == first || stretches.back().footing != footing) stretches.push_back({0, footing});
      stretches.back().length += static_cast<float>(length * (span.to - span.from));
      return true;
    });
    if (too_steep) return stretches.resize(first);
  }
  steps.edges.push_back(edge);
  steps.ends.push_back(static_cast<std::uint32_t>(steps.stretches.size()));
}

/// A landmark just outside each bend of a river, or of a ring of an area of that kind, and beyond a river's
/// ends.
void Mesh::add_corners(const Polyline& line, AreaKinds ring_of) {
  const std::size_t count = line.size();
  std::vector<std::uint32_t> corners;
  for (std::size_t i = 0; i < count; ++i) {
    const Point before = ring_of == 0 && i == 0 ? line[i] : line[(i + count - 1) % count];
    const Point after = ring_of == 0 && i + 1 == count ? line[i] : line[(i + 1) % count];
    const Point outwards = unit(line[i] - before) + unit(line[i] - after);
    // A little askew, or the landmark beyond a river's end would lie on the river that continues it.
    const Point corner = line[i] + unit(outwards + left_of(outwards) * 0.1) * going_.tolerances().berth;
    if (norm(outwards) < 1e-6 || !going_.map().contains(corner) ||
        going_.terrain().areas().kinds_at(corner, ring_of) != 0)
      continue;
    corners.push_back(add_node(corner));
  }
  for (std::size_t i = 1; i < corners.size(); ++i) link(corners[i - 1], corners[i]);
  if (ring_of != 0 && corners.size() > 2) link(corners.back(), corners.front());
  landmarks_.insert(landmarks_.end(), corners.begin(), corners.end());
}

/// Each point is linked in 24 directions, and every other node to the four points round it. No line is then
/// more than 1.3% longer by the lattice.
void Mesh::add_lattice(std::uint16_t steepest) {
  // Off centre, so that no link runs exactly through the corners of the cells of the heights.
  constexpr Point offset{0.4871, 0.5317};
  const int columns = static_cast<int>(std::ceil(going_.size().x / spacing_));
  const int rows = static_cast<int>(std::ceil(going_.size().y / spacing_));
  const Point cell{going_.size().x / columns, going_.size().y / rows};
  const auto first = static_cast<std::uint32_t>(nodes_.size());
  const auto link_to = [&](std::uint32_t node, int column, int row) {
    if (column >= 0 && column < columns && row >= 0 && row < rows) link(node, first + row * columns + column);
  };
  for (int row = 0; row < rows; ++row) {
    for (int column = 0; column < columns; ++column)
      add_node({(column + offset.x) * cell.x, (row + offset.y) * cell.y});
  }
  const auto end = static_cast<std::uint32_t>(nodes_.size());
  for (const Passes::Link& pass : passes_.survey(steepest, nodes_)) {
    if (pass.bends.empty() && std::min(pass.from, pass.to) >= first &&
        distance(nodes_[pass.from], nodes_[pass.to]).value < 1.5 * spacing_)
      continue;
    std::uint32_t last = pass.from;
    for (const Point bend : pass.bends) {
      const std::uint32_t node = add_node(bend);
      link(std::exchange(last, node), node);
    }
    link(last, pass.to);
  }
  for (std::uint32_t node = 0; node < nodes_.size(); ++node) {
    if (node >= first && node < end) continue;
    const int column = static_cast<int>(std::floor(nodes_[node].x / cell.x - offset.x));
    const int row = static_cast<int>(std::floor(nodes_[node].y / cell.y - offset.y));
    for (int corner = 0; corner < 4; ++corner) link_to(node, column + corner % 2, row + corner / 2);
  }
  constexpr std::pair<int, int> directions[] = {{1, 0}, {3, 1},  {2, 1},  {1, 1},  {1, 2},  {1, 3},
                                                {0, 1}, {-1, 3}, {-1, 2}, {-1, 1}, {-2, 1}, {-3, 1}};
  for (int i = 0; i < columns * rows; ++i) {
    for (const auto& [east, north] : directions) link_to(first + i, i % columns + east, i / columns + north);
  }
}

void Mesh::link_landmarks() {
  Polyline points;
  for (const std::uint32_t node : landmarks_) points.push_back(nodes_[node]);
  landmark_spots_ = spots(going_.size(), points);
  if (points.empty() || points.size() > landmark_links / 2) return;
  std::vector<std::pair<std::uint32_t, std::uint32_t>> pairs;
  for (std::size_t i = 0; i < points.size(); ++i) {
    for (const std::uint32_t other : landmark_spots_.nearest(points[i], landmark_links / points.size())) {
      pairs.emplace_back(std::minmax(landmarks_[i], landmarks_[other]));
    }
  }
  std::ranges::sort(pairs);
  pairs.erase(std::unique(pairs.begin(), pairs.end()), pairs.end());
  links_.insert(links_.end(), pairs.begin(), pairs.end());
}

std::vector<std::uint32_t> Mesh::nodes_near(Point point, std::size_t count) const {
  std::vector<std::uint32_t> near = node_spots_.nearest(point, count);
  for (const std::uint32_t landmark :
       landmark_spots_.nearest(point, 2 * landmark_links / (landmarks_.size() + 1))) {
    near.push_back(landmarks_[landmark]);
  }
  // In a village the nearest nodes may all lie on one street.
  for (const std::uint32_t node : node_spots_.within(point, 1.5 * spacing_)) near.push_back(node);
  std::ranges::sort(near);
  near.erase(std::unique(near.begin(), near.end()), near.end());
  return near;
}

std::vector<float> Mesh::costs(const Walker& walker) const {
  std::vector<float> costs(steps_.edges.size());
  std::size_t stretch = 0;
  for (std::size_t edge = 0; edge < steps_.edges.size(); ++edge) {
    double cost = 0;
    for (; stretch < steps_.ends[edge]; ++stretch) {
      const double share = walker.share(steps_.stretches[stretch].footing);
      cost += share > 0 ? steps_.stretches[stretch].length / share : infinity;
    }
    if (edge < ways_.size()) {
      const auto road = ways_[edge].road;
      const bool closed = steps_.edges[edge].barred || (road && !walker.may_use(going_.map().roads[*road]));
      cost = closed ? infinity : way_lines_[static_cast<std::uint32_t>(edge)].length();
    }
    costs[edge] = static_cast<float>(steps_.edges[edge].manner == Manner::road ? cost : cost * off_road_bias);
  }
  return costs;
}

}  // namespace kriegsspiel
