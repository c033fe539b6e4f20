#include "maps/ground/spline_surface.hpp"

#include <algorithm>
#include <array>
#include <numeric>

// Solved by conjugate gradients with a multigrid cycle as the preconditioner. A spline on every second knot
// is also a spline on all of them, so each coarser level poses the very same problem.

namespace kriegsspiel {
namespace {

using Values = std::vector<double>;
using Triple = std::array<double, 3>;
/// How a coefficient bears on the five nearest in a line.
using Band = std::array<double, 5>;

constexpr int halvings = 5;
constexpr int most_rounds = 40;

int rounded_up(int knots) { return (std::max(knots - 1, 0) / (1 << halvings) + 1) << halvings; }

/// Coefficients lie row by row, with a rim of two zeros so that no stencil needs a test for the edge.
struct KnotLayout {
  int columns;
  int rows;

  std::size_t index(int column, int row) const {
    return static_cast<std::size_t>(row + 2) * (columns + 6) + column + 2;
  }
  std::size_t size() const { return index(-2, rows + 4); }
};

/// The three basis functions that are not zero at a position.
struct Basis {
  int first;
  Triple value;
  Triple slope;

  Basis(double position, int knots) : first(std::clamp(static_cast<int>(position), 0, knots - 1)) {
    const double t = position - first;
    value = {(1 - t) * (1 - t) / 2, 0.5 + t - t * t, t * t / 2};
    slope = {t - 1, 1 - 2 * t, t};
  }
};

/// The integrals of the products of basis functions, or of their first or second derivatives.
std::vector<Band> products(int knots, int derivative) {
  constexpr std::array<std::array<Triple, 3>, 3> on_one_interval{{
      {{{6, 13, 1}, {13, 54, 13}, {1, 13, 6}}},
      {{{40, -20, -20}, {-20, 40, -20}, {-20, -20, 40}}},
      {{{120, -240, 120}, {-240, 480, -240}, {120, -240, 120}}},
  }};
  std::vector<Band> bands(knots + 2);
  for (int interval = 0; interval < knots; ++interval) {
    for (int i = 0; i < 3; ++i) {
      for (int j = 0; j < 3; ++j) bands[interval + i][j - i + 2] += on_one_interval[derivative][i][j] / 120;
    }
  }
  return bands;
}

/// The equations on knots that are `spacing` apart.
class Level {
 public:
  Level(KnotLayout on, int spacing, double slack, const std::vector<Demand>& demands)
      : layout(on), load(on.size()), stencils_(on.size()) {
    const std::array across{products(on.columns, 0), products(on.columns, 1), products(on.columns, 2)};
    const std::array up{products(on.rows, 0), products(on.rows, 1), products(on.rows, 2)};
    const double stiffness = 1.0 / (spacing * spacing);
    const double tension = 1 / (slack * slack);
    each([&](int column, int row) {
      for (int j = 0; j < 5; ++j) {
        for (int i = 0; i < 5; ++i) {
          const auto term = [&](int dx, int dy) { return across[dx][column][i] * up[dy][row][j]; };
          stencils_[on.index(column, row)][j][i] =
              stiffness * (term(2, 0) + 2 * term(1, 1) + term(0, 2)) + tension * (term(1, 0) + term(0, 1));
        }
      }
    });
    for (const Demand& demand : demands) add(demand, spacing);
  }

  template <class Visit>
  void each(const Visit& visit, bool backwards = false) const {
    for (int j = 0; j < layout.rows + 2; ++j) {
      for (int i = 0; i < layout.columns + 2; ++i) {
        visit(backwards ? layout.columns + 1 - i : i, backwards ? layout.rows + 1 - j : j);
      }
    }
  }

  Values times(const Values& values) const {
    Values product(layout.size());
    each([&](int column, int row) { product[layout.index(column, row)] = row_times(column, row, values); });
    return product;
  }

  /// One sweep of Gauss and Seidel.
  void relax(Values& values, const Values& wanted, bool backwards) const {
    each(
        [&](int column, int row) {
          const std::size_t at = layout.index(column, row);
          values[at] += (wanted[at] - row_times(column, row, values)) / stencils_[at][2][2];
        },
        backwards);
  }

  KnotLayout layout;
  Values load;

 private:
  double row_times(int column, int row, const Values& values) const {
    const auto& stencil = stencils_[layout.index(column, row)];
    double sum = 0;
    for (int j = 0; j < 5; ++j) {
      const double* line = &values[layout.index(column - 2, row + j - 2)];
      const Band& band = stencil[j];
      sum += (band[0] * line[0] + band[1] * line[1]) + (band[3] * line[3] + band[4] * line[4]) +
             band[2] * line[2];
    }
    return sum;
  }

  void add(const Demand& demand, int spacing) {
    const Basis x(demand.at.x / spacing, layout.columns);
    const Basis y(demand.at.y / spacing, layout.rows);
    std::array<double, 9> effect{};
    for (int k = 0; k < 9; ++k) {
      const int i = k % 3;
      const int j = k / 3;
      effect[k] = demand.direction ? (demand.direction->x * x.slope[i] * y.value[j] +
                                      demand.direction->y * x.value[i] * y.slope[j]) /
                                         spacing
                                   : x.value[i] * y.value[j];
    }
    for (int k = 0; k < 9; ++k) {
      const std::size_t at = layout.index(x.first + k % 3, y.first + k / 3);
      load[at] += demand.weight * effect[k] * demand.value;
      for (int j = 0; j < 3; ++j) {
        for (int i = 0; i < 3; ++i)
          stencils_[at][j - k / 3 + 2][i - k % 3 + 2] += demand.weight * effect[k] * effect[j * 3 + i];
      }
    }
  }

  std::vector<std::array<Band, 5>> stencils_;
};

/// Visits each fine coefficient with the four coarse ones that it is blended from.
template <class Visit>
void each_blend(const Level& fine, const Level& coarse, const Visit& visit) {
  fine.each([&](int column, int row) {
    for (int j = 0; j < 2; ++j) {
      for (int i = 0; i < 2; ++i) {
        visit(fine.layout.index(column, row), coarse.layout.index(column / 2 + i, row / 2 + j),
              (i == column % 2 ? 0.75 : 0.25) * (j == row % 2 ? 0.75 : 0.25));
      }
    }
  });
}

Values cycle(const std::vector<Level>& levels, std::size_t depth, const Values& wanted) {
  const Level& level = levels[depth];
  // Coarse levels cost little, and the demands weigh most there.
  const int sweeps = 1 << depth;
  Values values(wanted.size());
  for (int i = 0; i < sweeps; ++i) level.relax(values, wanted, false);
  if (depth + 1 < levels.size()) {
    const Level& coarse = levels[depth + 1];
    const Values got = level.times(values);
    Values lacking(coarse.layout.size());
    each_blend(level, coarse, [&](std::size_t i, std::size_t j, double share) {
      lacking[j] += share * (wanted[i] - got[i]);
    });
    const Values remedy = cycle(levels, depth + 1, lacking);
    each_blend(level, coarse,
               [&](std::size_t i, std::size_t j, double share) { values[i] += share * remedy[j]; });
  }
  for (int i = 0; i < sweeps; ++i) level.relax(values, wanted, true);
  return values;
}

double inner(const Values& a, const Values& b) {
  return std::inner_product(a.begin(), a.end(), b.begin(), 0.0);
}

}  // namespace

SplineSurface::SplineSurface(int columns, int rows, double slack, const std::vector<Demand>& demands)
    : columns_(rounded_up(columns)), rows_(rounded_up(rows)) {
  std::vector<Level> levels;
  for (int depth = 0; depth <= halvings; ++depth) {
    levels.emplace_back(KnotLayout{columns_ >> depth, rows_ >> depth}, 1 << depth, slack, demands);
  }
  Values lacking = levels.front().load;
  coefficients_.resize(lacking.size());
  Values heading = cycle(levels, 0, lacking);
  double error = inner(lacking, heading);
  const double good_enough = error * 1e-10;
  for (int round = 0; round < most_rounds && error > good_enough; ++round) {
    const Values effect = levels.front().times(heading);
    const double step = error / inner(heading, effect);
    for (std::size_t i = 0; i < lacking.size(); ++i) {
      coefficients_[i] += step * heading[i];
      lacking[i] -= step * effect[i];
    }
    const Values remedy = cycle(levels, 0, lacking);
    const double left = inner(lacking, remedy);
    for (std::size_t i = 0; i < lacking.size(); ++i) heading[i] = remedy[i] + left / error * heading[i];
    error = left;
  }
}

double SplineSurface::at(Point point) const {
  const KnotLayout layout{columns_, rows_};
  const Basis x(point.x, columns_);
  const Basis y(point.y, rows_);
  double height = 0;
  for (int j = 0; j < 3; ++j) {
    for (int i = 0; i < 3; ++i)
      height += x.value[i] * y.value[j] * coefficients_[layout.index(x.first + i, y.first + j)];
  }
  return height;
}

}  // namespace kriegsspiel
