#include "umpire/editor/ground/snap.hpp"

namespace kriegsspiel::editor::ground {
using namespace plane;

namespace {

class Snapper {
 public:
  Snapper(const Features& features, Point size, Point point, Length reach,
          const std::vector<NodeId>& left_out)
      : features_(features), size_(size), point_(point), reach_(reach), left_out_(left_out) {}

  std::optional<Snap> to_landmark(Sort sort) const {
    const auto near = features_.vertices_near(point_, reach_, only(sort));
    if (near.empty()) return std::nullopt;
    return Snap{features_.at(near.front()), Snap::To::landmark, near.front().feature};
  }

  std::optional<Snap> to_line(Sort sort) const {
    const auto near = features_.vertices_near(point_, reach_, only(sort));
    for (const Vertex& vertex : near) {
      if (vertex.index == 0 || vertex.index + 1 == features_.find(vertex.feature)->lines[0].size())
        return Snap{features_.at(vertex), Snap::To::end, vertex.feature};
    }
    if (!near.empty()) return Snap{features_.at(near.front()), Snap::To::point, near.front().feature};
    return along(sort);
  }

  std::optional<Snap> along(Sort sort) const {
    const auto feet = features_.feet_near(point_, reach_, only(sort));
    if (feet.empty()) return std::nullopt;
    return Snap{rounded(feet.front().at, size_), Snap::To::line, feet.front().piece.feature};
  }

  std::optional<Snap> to_road_over_water() const {
    std::optional<Snap> best;
    Length least = reach_ * 2;
    for (const Features::Foot& foot : features_.feet_near(point_, least, only(Sort::river))) {
      const Polyline& river = features_.find(foot.piece.feature)->lines[0];
      const Segment piece{river[foot.piece.index], river[foot.piece.index + 1]};
      for (const Features::Foot& road : features_.crossed_by(piece, only(Sort::road))) {
        if (distance(road.at, point_) > least) continue;
        least = distance(road.at, point_);
        best = {rounded(road.at, size_), Snap::To::crossing, foot.piece.feature};
      }
    }
    return best;
  }

  std::optional<Snap> to_edge() const {
    Point at = rounded(point_, size_);
    bool near = false;
    for (const auto axis : {&Point::x, &Point::y}) {
      for (const double edge : {0.0, size_.*axis}) {
        if (std::abs(point_.*axis - edge) > reach_.value) continue;
        at.*axis = edge;
        near = true;
      }
    }
    return near ? std::optional(Snap{at, Snap::To::edge}) : std::nullopt;
  }

 private:
  Features::Wanted only(Sort sort) const {
    return [this, sort](const Feature& feature) {
      return feature.sort == sort && std::ranges::find(left_out_, feature.id()) == left_out_.end();
    };
  }

  const Features& features_;
  Point size_;
  Point point_;
  Length reach_;
  const std::vector<NodeId>& left_out_;
};

}  // namespace

Point rounded(Point point, Point map_size) {
  const double per_unit =
      std::pow(10, std::clamp(std::ceil(5 - std::log10(std::max(map_size.x, map_size.y))), 1.0, 6.0));
  return {std::round(point.x * per_unit) / per_unit, std::round(point.y * per_unit) / per_unit};
}

Snap snapped(const Features& features, Point map_size, Sort sort, Point point, Length reach,
             const std::vector<NodeId>& left_out) {
  const Snapper snapper(features, map_size, point, reach, left_out);
  std::optional<Snap> snap;
  if (sort == Sort::road || sort == Sort::river) snap = snapper.to_landmark(Sort::crossing);
  if (!snap && sort == Sort::road) snap = snapper.to_landmark(Sort::place);
  if (!snap && (sort == Sort::road || sort == Sort::river || sort == Sort::wall))
    snap = snapper.to_line(sort);
  if (sort == Sort::crossing) snap = snapper.to_road_over_water();
  if (!snap && sort == Sort::crossing) snap = snapper.along(Sort::river);
  if (sort == Sort::place) snap = snapper.to_line(Sort::road);
  if (!snap && sort != Sort::place && sort != Sort::crossing && sort != Sort::spot_height)
    snap = snapper.to_edge();
  return snap.value_or(Snap{rounded(point, map_size)});
}

}  // namespace kriegsspiel::editor::ground
