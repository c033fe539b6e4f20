#include "maps/ground/chart.hpp"

#include <algorithm>
#include <boost/polygon/polygon.hpp>
#include <cmath>
#include <utility>

#include "maps/scans/image_file.hpp"

namespace kriegsspiel {
namespace {

namespace bp = boost::polygon;
using Region = bp::polygon_set_data<int>;
using Corner = bp::point_data<int>;

/// Cuts are made on a lattice so much finer than the cells. Rounding to it hides which far point a line ran
/// to.
constexpr int fineness = 256;

class Scissors {
 public:
  explicit Scissors(const Mask& known)
      : known_(known),
        step_{known.width.value / known.columns / fineness, known.height.value / known.rows / fineness} {
    for (int row = 0; row < known.rows; ++row) {
      for (int column = 0; column < known.columns; ++column) {
        const int first = column;
        while (column < known.columns && known.at(column, row) != 0) ++column;
        const int south = (known.rows - row - 1) * fineness;
        if (column > first)
          region_.insert(
              bp::rectangle_data<int>(first * fineness, south, column * fineness, south + fineness));
      }
    }
    region_.clean();
  }

  std::vector<Polyline> known_parts(const Polyline& line) const {
    std::vector<Polyline> parts;
    bool inside = false;
    for (std::size_t i = 1; i < line.size(); ++i) {
      const std::vector<double> cuts = cuts_between(line[i - 1], line[i]);
      const auto at = [&](double share) {
        return share == 0 ? line[i - 1] : to_point(to_corner(between(line[i - 1], line[i], share)));
      };
      for (std::size_t k = 1; k < cuts.size(); ++k) {
        const bool seen = holds_at(known_, between(line[i - 1], line[i], (cuts[k - 1] + cuts[k]) / 2));
        if (seen && !inside) parts.push_back({at(cuts[k - 1])});
        if (!seen && inside && cuts[k - 1] > 0) parts.back().push_back(at(cuts[k - 1]));
        inside = seen;
      }
      if (inside) parts.back().push_back(line[i]);
    }
    for (Polyline& part : parts) part.erase(std::unique(part.begin(), part.end()), part.end());
    std::erase_if(parts, [](const Polyline& part) { return part.size() < 2; });
    return parts;
  }

  std::vector<Area> known_parts(const Area& area) const {
    using namespace bp::operators;
    Region whole = region_of(area.outline);
    for (const Polyline& hole : area.holes) whole -= region_of(hole);
    whole &= region_;
    std::vector<bp::polygon_with_holes_data<int>> pieces;
    whole.get(pieces);
    std::vector<Area> parts;
    for (const auto& piece : pieces) {
      Area part{.kind = area.kind, .outline = ring_of(piece)};
      for (auto hole = piece.begin_holes(); hole != piece.end_holes(); ++hole)
        part.holes.push_back(ring_of(*hole));
      std::erase_if(part.holes, [](const Polyline& hole) { return hole.size() < 3; });
      if (part.outline.size() >= 3) parts.push_back(std::move(part));
    }
    if (!parts.empty())
      std::ranges::max_element(parts, {}, [](const Area& part) { return part.outline.size(); })->name =
          area.name;
    return parts;
  }

 private:
  Corner to_corner(Point point) const {
    const auto whole = [](double steps) {
      return static_cast<int>(std::lround(std::clamp(steps, -1e8, 1e8)));
    };
    return {whole(point.x / step_.x), whole(point.y / step_.y)};
  }
  Point to_point(Corner corner) const { return {corner.x() * step_.x, corner.y() * step_.y}; }

  /// The shares at which the line passes from cell to cell, with 0 and 1.
  std::vector<double> cuts_between(Point a, Point b) const {
    std::vector<double> cuts{0, 1};
    const auto cut = [&](double from, double to, double cell, int cells) {
      for (int edge = 0; edge <= cells; ++edge) {
        const double at = edge * cell;
        if (at > std::min(from, to) && at < std::max(from, to)) cuts.push_back((at - from) / (to - from));
      }
    };
    cut(a.x, b.x, step_.x * fineness, known_.columns);
    cut(a.y, b.y, step_.y * fineness, known_.rows);
    std::ranges::sort(cuts);
    cuts.erase(std::unique(cuts.begin(), cuts.end()), cuts.end());
    return cuts;
  }

  Region region_of(const Polyline& ring) const {
    std::vector<Corner> corners;
    for (const Point point : ring) corners.push_back(to_corner(point));
    Region region;
    region.insert(bp::polygon_data<int>(corners.begin(), corners.end()));
    return region;
  }

  template <class Ring>
  Polyline ring_of(const Ring& ring) const {
    Polyline points;
    for (const Corner& corner : ring) points.push_back(to_point(corner));
    if (points.size() > 1 && points.front() == points.back()) points.pop_back();
    std::ranges::rotate(points, std::ranges::min_element(points));
    return points;
  }

  const Mask& known_;
  Point step_;
  Region region_;
};

/// Ring by ring outwards, each cell takes the mean of its neighbours that have a height already.
HeightGrid known_heights(const Map& map, const Mask& known) {
  HeightGrid heights{known.columns, known.rows, known.width, known.height,
                     std::vector<float>(known.cells.size())};
  std::vector<std::uint8_t> filled = known.cells;
  std::vector<std::uint8_t> queued = known.cells;
  using Cell = std::pair<int, int>;
  const auto round = [&](Cell cell, const auto& visit) {
    for (int row = std::max(cell.second - 1, 0); row <= std::min(cell.second + 1, known.rows - 1); ++row) {
      for (int column = std::max(cell.first - 1, 0); column <= std::min(cell.first + 1, known.columns - 1);
           ++column)
        visit(Cell{column, row}, known.index(column, row));
    }
  };
  std::vector<Cell> ring;
  for (int row = 0; row < known.rows; ++row) {
    for (int column = 0; column < known.columns; ++column) {
      if (known.at(column, row) == 0) continue;
      heights.at(column, row) = static_cast<float>(height_at(map.heights, known.centre(column, row)).value);
      ring.emplace_back(column, row);
    }
  }
  if (std::ranges::all_of(heights.cells, [](float height) { return height == 0; })) return {};
  while (!ring.empty()) {
    std::vector<Cell> next;
    for (const Cell& cell : ring) {
      round(cell, [&](Cell beside, std::size_t index) {
        if (std::exchange(queued[index], 1) == 0) next.push_back(beside);
      });
    }
    for (const Cell& cell : next) {
      double sum = 0;
      int count = 0;
      round(cell, [&](Cell, std::size_t index) {
        if (filled[index] != 0) sum += heights.cells[index];
        count += filled[index];
      });
      heights.at(cell.first, cell.second) = static_cast<float>(sum / count);
    }
    for (const Cell& cell : next) filled[known.index(cell.first, cell.second)] = 1;
    ring = std::move(next);
  }
  return heights;
}

template <class Feature>
std::vector<Feature> known_lines(const Scissors& scissors, const std::vector<Feature>& features) {
  std::vector<Feature> known;
  for (const Feature& feature : features) {
    for (Polyline& part : scissors.known_parts(feature.points))
      known.emplace_back(feature).points = std::move(part);
  }
  return known;
}

template <class Feature>
std::vector<Feature> known_points(const Mask& known, std::vector<Feature> features) {
  std::erase_if(features, [&](const Feature& feature) { return !holds_at(known, feature.at); });
  return features;
}

}  // namespace

bool holds_at(const Mask& mask, Point point) {
  if (point.x < 0 || point.y < 0 || point.x > mask.width.value || point.y > mask.height.value) return false;
  const int column = std::min(static_cast<int>(point.x / mask.width.value * mask.columns), mask.columns - 1);
  const int from_south = std::min(static_cast<int>(point.y / mask.height.value * mask.rows), mask.rows - 1);
  return mask.at(column, mask.rows - 1 - from_south) != 0;
}

Map chart_of(const Map& map, const Mask& known) {
  const Scissors scissors(known);
  Map chart{.name = map.name,
            .credit = map.credit,
            .scale = map.scale,
            .width = map.width,
            .height = map.height,
            .heights = known_heights(map, known),
            .spot_heights = known_points(known, map.spot_heights),
            .places = known_points(known, map.places),
            .roads = known_lines(scissors, map.roads),
            .rivers = known_lines(scissors, map.rivers),
            .crossings = known_points(known, map.crossings),
            .georeference = map.georeference,
            .chosen_look = map.chosen_look,
            .off_road = map.off_road,
            .explored = known};
  for (const Area& area : map.areas)
    std::ranges::move(scissors.known_parts(area), std::back_inserter(chart.areas));
  for (const Image& image : map.images) chart.images.push_back(known_part(image, known));
  return chart;
}

}  // namespace kriegsspiel
