#include "maps/roads/road_plan.hpp"

#include <map>

namespace kriegsspiel {
namespace {
using namespace plane;

class Planner {
 public:
  explicit Planner(const Going& going) : going_(going), small_(going.tolerances()) {
    const Box box{{0, 0}, going.size()};
    std::map<Point, std::uint32_t> known;
    const auto node_at = [&](Point point) {
      const auto [entry, fresh] = known.emplace(box.nearest(point), plan_.nodes.size());
      if (fresh) plan_.nodes.push_back(entry->first);
      return entry->second;
    };
    std::vector<Segment> lines;
    for (std::uint32_t road = 0; road < going.map().roads.size(); ++road) {
      const Polyline& points = going.map().roads[road].points;
      for (std::size_t i = 1; i < points.size(); ++i) {
        const Segment whole{points[i - 1], points[i]};
        const auto span = clip(whole, box);
        if (!span || span->from == span->to || whole.a == whole.b) continue;
        const MeshWay way{node_at(whole.at(span->from)), node_at(whole.at(span->to)), road};
        pieces_.push_back({way, i == 1, i + 1 == points.size()});
        lines.push_back({plan_.nodes[way.from], plan_.nodes[way.to]});
      }
    }
    lines_ = Buckets(going.size(), std::move(lines));
  }

  RoadPlan finish(double longest_way) {
    for (std::uint32_t piece = 0; piece < pieces_.size(); ++piece) {
      if (joins_anywhere(piece)) {
        join_crossers(piece);
        join_node(piece, pieces_[piece].way.from, pieces_[piece].starts_road);
        join_node(piece, pieces_[piece].way.to, pieces_[piece].ends_road);
      }
      cut_at_changes(piece);
    }
    plan_.notable = static_cast<std::uint32_t>(plan_.nodes.size());
    for (Piece& piece : pieces_) {
      std::ranges::sort(piece.cuts);
      piece.cuts.emplace_back(1, piece.way.to);
      std::uint32_t from = piece.way.from;
      for (const auto& [share, node] : piece.cuts) {
        add_ways({from, node, piece.way.road}, longest_way);
        from = node;
      }
    }
    return std::move(plan_);
  }

 private:
  /// From one drawn point of a road to the next.
  struct Piece {
    MeshWay way;
    bool starts_road = false;
    bool ends_road = false;
    /// Nodes, by their share of the piece.
    std::vector<std::pair<double, std::uint32_t>> cuts;
  };

  bool joins_anywhere(std::uint32_t piece) const {
    return !going_.map().roads[*pieces_[piece].way.road].joins_only_at_points;
  }

  std::uint32_t add_node(Point point) {
    plan_.nodes.push_back(point);
    return static_cast<std::uint32_t>(plan_.nodes.size() - 1);
  }

  std::uint32_t cut(std::uint32_t piece, double share) {
    const Segment& line = lines_[piece];
    if (share * line.length() < small_.hair) return pieces_[piece].way.from;
    if ((1 - share) * line.length() < small_.hair) return pieces_[piece].way.to;
    for (const auto& [earlier, node] : pieces_[piece].cuts) {
      if (std::abs(earlier - share) * line.length() < small_.hair) return node;
    }
    return pieces_[piece].cuts.emplace_back(share, add_node(line.at(share))).second;
  }

  void link(std::uint32_t piece, std::uint32_t from, std::uint32_t to) {
    if (from != to) plan_.ways.push_back({from, to, pieces_[piece].way.road});
  }

  void join_crossers(std::uint32_t piece) {
    std::vector<std::uint32_t> others;
    lines_.along(lines_[piece], [&](std::uint32_t other) {
      if (other > piece && joins_anywhere(other)) others.push_back(other);
    });
    std::ranges::sort(others);
    others.erase(std::unique(others.begin(), others.end()), others.end());
    for (const std::uint32_t other : others) {
      const auto share = meeting(lines_[piece], lines_[other]);
      if (!share) continue;
      const std::uint32_t here = cut(piece, *share);
      join(piece, here, other);
    }
  }

  /// A road that ends just short of another is meant to meet it. One that passes by must touch.
  void join_node(std::uint32_t piece, std::uint32_t node, bool is_end) {
    for (const std::uint32_t other :
         lines_.within(plan_.nodes[node], is_end ? 2 * small_.bank : small_.berth)) {
      const MeshWay& way = pieces_[other].way;
      if (joins_anywhere(other) && way.from != node && way.to != node) join(piece, node, other);
    }
  }

  void join(std::uint32_t piece, std::uint32_t node, std::uint32_t other) {
    // A link belongs to the better road, or a path would part two roads that meet on it.
    const auto grade = [&](std::uint32_t of) { return going_.map().roads[*pieces_[of].way.road].grade; };
    link(grade(piece) <= grade(other) ? piece : other, node,
         cut(other, lines_[other].share_of(plan_.nodes[node])));
  }

  /// Nodes on the banks keep a bridge's way short, and those at the edges of areas are where one leaves the
  /// road.
  void cut_at_changes(std::uint32_t piece) {
    const Segment& line = lines_[piece];
    for (const Waters::Meeting& met : going_.waters().met_by(line)) {
      for (const double side : {-1, 1}) cut(piece, met.share + side * small_.bank / line.length());
    }
    for (const AreaIndex::Part& part : going_.terrain().areas().parts_of(line)) cut(piece, part.span.to);
  }

  void add_ways(MeshWay way, double longest) {
    if (way.from == way.to) return;
    const Segment line{plan_.nodes[way.from], plan_.nodes[way.to]};
    const double count = std::ceil(line.length() / longest);
    for (int i = 1; i < count; ++i) {
      const std::uint32_t node = add_node(line.at(i / count));
      plan_.ways.push_back({way.from, node, way.road});
      way.from = node;
    }
    plan_.ways.push_back(way);
  }

  const Going& going_;
  const Tolerances& small_;
  RoadPlan plan_;
  std::vector<Piece> pieces_;
  Buckets lines_;
};

}  // namespace

RoadPlan plan_roads(const Going& going, double longest_way) { return Planner(going).finish(longest_way); }

}  // namespace kriegsspiel
