#include "maps/ground/relief.hpp"

#include <algorithm>
#include <set>

#include "maps/ground/area_index.hpp"
#include "maps/ground/plane.hpp"
#include "maps/ground/spline_surface.hpp"

// Within this file, positions are in the spline's knots, and heights are metres above the lowest one drawn.

namespace kriegsspiel {
namespace {
using namespace plane;

constexpr double cell_metres = 12;
constexpr double fewest_cells = 128;
constexpr double most_cells_across = 400;
constexpr int knots_along = 160;
/// Short enough to level out blank ground, long enough to round the hilltops.
constexpr double spline_slack = 14;

constexpr double contour_weight = 4;
constexpr double spot_weight = 20;
constexpr double floor_weight = 3;
constexpr double level_across_weight = 1;
/// A valley floor lies below the ground so many knots to either side, by this share of the contour interval.
constexpr double bank_width = 2;
constexpr double bank_height = 0.08;

/// Pieces at most a knot long, of what lies in the box.
std::vector<Segment> pieces_of(const Polyline& line, double knot, const Box& box) {
  std::vector<Segment> pieces;
  for (std::size_t i = 1; i < line.size(); ++i) {
    const Segment whole{line[i - 1] * (1 / knot), line[i] * (1 / knot)};
    const auto span = clip(whole, box);
    if (!span) continue;
    const Segment part{whole.at(span->from), whole.at(span->to)};
    const double count = std::ceil(part.length());
    for (int k = 0; k < count; ++k) pieces.push_back({part.at(k / count), part.at((k + 1) / count)});
  }
  return pieces;
}

struct Weighted {
  double value;
  double weight;
};

/// The nearest sequence that never rises, found by pooling neighbours that do.
std::vector<double> never_rising(const std::vector<Weighted>& wanted) {
  std::vector<std::pair<Weighted, std::size_t>> pools;
  for (std::size_t i = 0; i < wanted.size(); ++i) {
    Weighted pool = wanted[i];
    for (; !pools.empty() && pools.back().first.value < pool.value; pools.pop_back()) {
      const Weighted before = pools.back().first;
      const double weight = pool.weight + before.weight;
      pool = {(pool.value * pool.weight + before.value * before.weight) / weight, weight};
    }
    pools.emplace_back(pool, i + 1);
  }
  std::vector<double> fitted;
  for (const auto& [pool, end] : pools) fitted.resize(end, pool.value);
  return fitted;
}

/// Rivers are drawn from either end, so the ground decides which way they fall.
std::vector<double> falling_one_way(const std::vector<Weighted>& wanted) {
  const std::vector<double> forwards = never_rising(wanted);
  std::vector<double> backwards = never_rising({wanted.rbegin(), wanted.rend()});
  std::ranges::reverse(backwards);
  double lead = 0;
  for (std::size_t i = 0; i < wanted.size(); ++i) {
    const auto miss = [&](double got) {
      return wanted[i].weight * (got - wanted[i].value) * (got - wanted[i].value);
    };
    lead += miss(backwards[i]) - miss(forwards[i]);
  }
  return lead >= 0 ? forwards : backwards;
}

class DrawnRelief {
 public:
  DrawnRelief(const Map& map, const std::vector<Contour>& contours)
      : knot_(std::max(map.width, map.height).value / knots_along),
        box_{{0, 0}, Point{map.width.value, map.height.value} * (1 / knot_)} {
    for (const Contour& contour : contours) {
      for (const Segment& piece : pieces_of(contour.points, knot_, box_)) {
        demands_.push_back({piece.at(0.5), contour.height.value, contour_weight * piece.length()});
        contour_pieces_.emplace_back(piece, demands_.size() - 1);
      }
    }
    for (const SpotHeight& spot : map.spot_heights) {
      if (!map.contains(spot.at)) continue;
      demands_.push_back({spot.at * (1 / knot_), spot.height.value, spot_weight});
      fixed_points_.push_back(demands_.size() - 1);
    }
    if (demands_.empty()) return;
    measure_heights();
    for (const River& river : map.rivers) courses_.push_back(pieces_of(river.points, knot_, box_));
    // The longest first, so that tributaries find their river's height settled.
    std::ranges::stable_sort(courses_, std::greater(), &std::vector<Segment>::size);
    fit();
  }

  bool empty() const { return !surface_; }

  /// Ground beyond the heights that are drawn levels off before it would have earned another contour.
  double height_at(Point point) const {
    const double height = surface_->at(point * (1 / knot_));
    const double drawn = std::clamp(height, 0.0, range_);
    return lowest_ + drawn + (interval_ > 0 ? interval_ * std::tanh((height - drawn) / interval_) : 0);
  }

 private:
  void measure_heights() {
    const auto [low, high] = std::ranges::minmax(demands_, {}, &Demand::value);
    lowest_ = low.value;
    range_ = high.value - low.value;
    for (Demand& demand : demands_) demand.value -= lowest_;
    std::set<double> levels;
    for (const auto& [piece, demand] : contour_pieces_) levels.insert(demands_[demand].value);
    interval_ = levels.size() > 1
                    ? (*levels.rbegin() - *levels.begin()) / static_cast<double>(levels.size() - 1)
                    : range_ / 4;
  }

  void fit() {
    const auto solve = [&] {
      surface_.emplace(static_cast<int>(std::ceil(box_.high.x - 1e-6)),
                       static_cast<int>(std::ceil(box_.high.y - 1e-6)), spline_slack, demands_);
    };
    solve();
    if (courses_.empty()) return;
    for (const auto& course : courses_) lay_floor(course);
    solve();
  }

  /// The height that a contour, a spot height or another river gives to this piece of a river.
  std::optional<double> fixed_height(const Segment& piece) const {
    for (const std::size_t point : fixed_points_) {
      if (piece.distance_to(demands_[point].at) < 0.75) return demands_[point].value;
    }
    for (const auto& [other, demand] : contour_pieces_) {
      if (std::abs(other.a.x - piece.a.x) <= 2 && meeting(piece, other)) return demands_[demand].value;
    }
    return std::nullopt;
  }

  void lay_floor(const std::vector<Segment>& course) {
    std::vector<Weighted> wanted;
    std::vector<double> along;
    std::optional<std::size_t> last_fixed;
    for (std::size_t i = 0; i < course.size(); ++i) {
      along.push_back(i == 0 ? 0 : along.back() + (course[i - 1].length() + course[i].length()) / 2);
      const auto fixed = fixed_height(course[i]);
      wanted.push_back(fixed ? Weighted{*fixed, 1e6} : Weighted{below_banks(course[i]), 1});
      if (!fixed) continue;
      for (std::size_t k = last_fixed.value_or(i) + 1; k < i; ++k) {
        const double share = (along[k] - along[*last_fixed]) / (along[i] - along[*last_fixed]);
        wanted[k].value = std::lerp(wanted[*last_fixed].value, *fixed, share);
      }
      last_fixed = i;
    }
    const std::vector<double> floor = falling_one_way(wanted);
    for (std::size_t i = 0; i < course.size(); ++i) {
      const Segment& piece = course[i];
      demands_.push_back(
          {piece.at(0.5), 0, level_across_weight * piece.length(), left_of(piece.direction())});
      demands_.push_back({piece.at(0.5), floor[i], floor_weight * piece.length()});
      fixed_points_.push_back(demands_.size() - 1);
    }
  }

  double below_banks(const Segment& piece) const {
    double lowest = infinity;
    for (const double side : {-bank_width, 0.0, bank_width}) {
      lowest =
          std::min(lowest, surface_->at(box_.nearest(piece.at(0.5) + left_of(piece.direction()) * side)));
    }
    return lowest - bank_height * interval_;
  }

  double knot_;
  Box box_;
  std::vector<Demand> demands_;
  /// Each with the index of its demand.
  std::vector<std::pair<Segment, std::size_t>> contour_pieces_;
  std::vector<std::size_t> fixed_points_;
  std::vector<std::vector<Segment>> courses_;
  double lowest_ = 0;
  double range_ = 0;
  double interval_ = 0;
  std::optional<SplineSurface> surface_;
};

HeightGrid level_ground(const Map& map) {
  const double metres = std::max(map.width, map.height).value * metres_per_unit(map.scale);
  return square_cells<float>(
      map.width, map.height,
      static_cast<int>(std::clamp(metres / cell_metres, fewest_cells, most_cells_across)));
}

/// Calls `visit(cell, centre)` for the cells whose centres lie in the box.
template <class Visit>
void each_cell_in(const HeightGrid& heights, const Box& box, const Visit& visit) {
  const auto step = [](double share, int count) {
    return static_cast<int>(std::clamp(share * count, 0.0, count - 1.0));
  };
  const int west = step(box.low.x / heights.width.value, heights.columns);
  const int east = step(box.high.x / heights.width.value, heights.columns);
  const int north = step(1 - box.high.y / heights.height.value, heights.rows);
  const int south = step(1 - box.low.y / heights.height.value, heights.rows);
  for (int row = north; row <= south; ++row) {
    for (int column = west; column <= east; ++column) {
      if (const Point at = heights.centre(column, row); box.contains(at))
        visit(heights.index(column, row), at);
    }
  }
}

Box box_round(const Polyline& points, double margin) {
  Box box{points.front(), points.front()};
  for (const Point point : points) {
    box = {{std::min(box.low.x, point.x), std::min(box.low.y, point.y)},
           {std::max(box.high.x, point.x), std::max(box.high.y, point.y)}};
  }
  return {box.low - Point{margin, margin}, box.high + Point{margin, margin}};
}

/// The cells under the hill, each with its distance from the nearest edge.
using Depths = std::vector<std::pair<std::size_t, double>>;

Depths depths_in(const Hill& hill, const HeightGrid& heights) {
  const AreaIndex foot(Map{.width = heights.width, .height = heights.height, .areas = {hill.foot}});
  Depths depths;
  each_cell_in(heights, box_round(hill.foot.outline, 0), [&](std::size_t cell, Point at) {
    if (foot.kinds_at(at) == 0) return;
    double depth = infinity;
    for (std::uint32_t edge = 0; edge < foot.edges().size(); ++edge)
      depth = std::min(depth, foot.edges()[edge].distance_to(at));
    depths.emplace_back(cell, depth);
  });
  return depths;
}

double run_over(const Hill& hill, const Depths& depths) {
  if (hill.run) return hill.run->value;
  return depths.empty() ? 0 : std::ranges::max(depths, {}, &Depths::value_type::second).second;
}

void raise(HeightGrid& heights, const Hill& hill) {
  const Depths depths = depths_in(hill, heights);
  const double run = run_over(hill, depths);
  if (run == 0) return;
  for (const auto& [cell, depth] : depths) {
    heights.cells[cell] +=
        static_cast<float>(hill.height.value * std::sin(std::min(depth / run, 1.0) * std::numbers::pi / 2));
  }
}

double cell_diagonal(const HeightGrid& heights) {
  return std::hypot(heights.width.value / heights.columns, heights.height.value / heights.rows);
}

/// Divided by an odd number, the old centres stay centres, so the ground keeps its shape exactly.
HeightGrid in_thirds(const HeightGrid& coarse) {
  HeightGrid fine{coarse.columns * 3, coarse.rows * 3, coarse.width, coarse.height};
  for (int row = 0; row < fine.rows; ++row) {
    for (int column = 0; column < fine.columns; ++column)
      fine.cells.push_back(static_cast<float>(height_at(coarse, fine.centre(column, row)).value));
  }
  return fine;
}

/// The cells that the crest runs through form an unbroken chain, and their centres lie within half a diagonal
/// of it. A level top of that breadth therefore leaves no notch for sight to pass through.
void add_rise(std::vector<float>& rise, const HeightGrid& heights, const Ridge& ridge) {
  const double top = cell_diagonal(heights) / 2;
  const double foot = std::max(ridge.width, narrowest_ridge(heights)).value / 2;
  for (std::size_t i = 1; i < ridge.crest.size(); ++i) {
    const Segment piece{ridge.crest[i - 1], ridge.crest[i]};
    each_cell_in(heights, box_round({piece.a, piece.b}, foot), [&](std::size_t cell, Point at) {
      const double down = std::clamp((piece.distance_to(at) - top) / (foot - top), 0.0, 1.0);
      const double here = ridge.height.value * (1 + std::cos(down * std::numbers::pi)) / 2;
      rise[cell] = std::max(rise[cell], static_cast<float>(here));
    });
  }
}

}  // namespace

Length run_of(const Hill& hill, const HeightGrid& heights) {
  return Length(run_over(hill, depths_in(hill, heights)));
}

Length narrowest_ridge(const HeightGrid& heights) {
  return Length(heights.empty() ? 0 : 2 * cell_diagonal(heights));
}

HeightGrid with_ridges(const Map& map, const std::vector<Ridge>& ridges) {
  if (ridges.empty()) return map.heights;
  // Sight and routes cost by the cell, so only a grid that stays small is divided.
  constexpr std::size_t most_cells_to_divide = 30000;
  HeightGrid heights = map.heights.empty() ? level_ground(map) : map.heights;
  const Length narrowest = std::ranges::min(ridges, {}, &Ridge::width).width;
  while (narrowest_ridge(heights) > narrowest && heights.cells.size() <= most_cells_to_divide)
    heights = in_thirds(heights);
  std::vector<float> rise(heights.cells.size());
  for (const Ridge& ridge : ridges) add_rise(rise, heights, ridge);
  std::ranges::transform(heights.cells, rise, heights.cells.begin(), std::plus());
  return heights;
}

HeightGrid with_hills(const Map& map, const std::vector<Hill>& hills) {
  HeightGrid heights = map.heights.empty() && !hills.empty() ? level_ground(map) : map.heights;
  for (const Hill& hill : hills) raise(heights, hill);
  return heights;
}

HeightGrid interpolate_relief(const Map& map, const std::vector<Contour>& contours) {
  const DrawnRelief relief(map, contours);
  if (relief.empty()) return {};
  HeightGrid heights = level_ground(map);
  for (int row = 0; row < heights.rows; ++row) {
    for (int column = 0; column < heights.columns; ++column) {
      heights.at(column, row) = static_cast<float>(relief.height_at(heights.centre(column, row)));
    }
  }
  return heights;
}

}  // namespace kriegsspiel
