#include "maps/roads/passes.hpp"

#include <array>
#include <iterator>
#include <utility>

namespace kriegsspiel {
namespace {

constexpr std::uint32_t nobody = std::numeric_limits<std::uint32_t>::max();
/// Opposite steps differ in the lowest bit of their position.
constexpr std::array<std::pair<int, int>, 4> side_steps{{{1, 0}, {-1, 0}, {0, 1}, {0, -1}}};
constexpr std::uint8_t at_home = side_steps.size();

/// Two cells that touch, and belong to different nodes.
struct Border {
  std::uint32_t node = 0;
  std::uint32_t other_node = 0;
  /// Counts up as the cells lie farther from their nodes.
  std::uint32_t rank = 0;
  std::uint32_t cell = 0;
  std::uint32_t other_cell = 0;
  auto operator<=>(const Border&) const = default;
};

}  // namespace

std::vector<Passes::Link> Passes::survey(std::uint16_t steepest, const Polyline& nodes) {
  steepest_ = steepest;
  const int columns = going_->columns();
  const int rows = going_->rows();
  const std::size_t count = static_cast<std::size_t>(columns) * rows;
  std::size_t first_steep = 0;
  while (first_steep < count && is_open(first_steep)) ++first_steep;
  if (first_steep == count) return {};

  homeward_.assign(count, at_home);
  std::vector<std::uint32_t> owners(count, nobody);
  std::vector<std::uint32_t> queue;
  for (std::uint32_t node = 0; node < nodes.size(); ++node) {
    const auto cell = static_cast<std::uint32_t>(going_->cell_of(nodes[node]));
    if (is_open(cell) && std::exchange(owners[cell], node) == nobody) queue.push_back(cell);
  }
  const auto each_neighbour = [&](std::uint32_t cell, const auto& visit) {
    const int column = static_cast<int>(cell % columns);
    const int row = static_cast<int>(cell / columns);
    for (std::uint8_t step = 0; step < side_steps.size(); ++step) {
      const auto [east, south] = side_steps[step];
      if (column + east >= 0 && column + east < columns && row + south >= 0 && row + south < rows)
        visit(cell + south * columns + east, step);
    }
  };
  std::vector<bool> by_steep_ground(nodes.size());
  for (std::size_t next = 0; next < queue.size(); ++next) {
    const std::uint32_t owner = owners[queue[next]];
    each_neighbour(queue[next], [&](std::uint32_t cell, std::uint8_t step) {
      if (owners[cell] != nobody) return;
      if (!is_open(cell)) {
        by_steep_ground[owner] = true;
        return;
      }
      owners[cell] = owner;
      homeward_[cell] = step ^ 1U;
      queue.push_back(cell);
    });
  }

  std::vector<Border> borders;
  for (std::uint32_t rank = 0; rank < queue.size(); ++rank) {
    const std::uint32_t owner = owners[queue[rank]];
    if (!by_steep_ground[owner]) continue;
    each_neighbour(queue[rank], [&](std::uint32_t cell, std::uint8_t /*step*/) {
      const std::uint32_t other = owners[cell];
      if (other != nobody && (owner < other || !by_steep_ground[other]))
        borders.push_back({owner, other, rank, queue[rank], cell});
    });
  }
  std::ranges::sort(borders);
  std::vector<Link> links;
  for (const Border& border : borders) {
    if (!links.empty() && links.back().from == border.node && links.back().to == border.other_node) continue;
    Link& link = links.emplace_back(Link{border.node, border.other_node});
    if (is_clear(nodes[link.from], nodes[link.to])) continue;
    Polyline line = walk_from(border.cell);
    line.push_back(nodes[link.from]);
    std::ranges::reverse(line);
    std::ranges::copy(walk_from(border.other_cell), std::back_inserter(line));
    line.push_back(nodes[link.to]);
    line = taut(line);
    link.bends.assign(line.begin() + 1, line.end() - 1);
  }
  return links;
}

Polyline Passes::way_out(Point point) const {
  if (homeward_.empty() || !is_open(going_->cell_of(point))) return {point};
  Polyline line = walk_from(going_->cell_of(point));
  if (is_clear(point, line.back())) return {point};
  line.insert(line.begin(), point);
  return taut(line);
}

bool Passes::is_clear(Point from, Point to) const {
  bool clear = true;
  if (from == to) return clear;
  going_->each_stretch({from, to},
                       [&](plane::Span, Underfoot footing) { return clear = footing.slope <= steepest_; });
  return clear;
}

Point Passes::centre_of(std::size_t cell) const {
  return plane::Box{{0, 0}, going_->size()}.nearest(going_->centre_of(cell));
}

Polyline Passes::walk_from(std::size_t cell) const {
  Polyline line{centre_of(cell)};
  while (homeward_[cell] != at_home) {
    const auto [east, south] = side_steps[homeward_[cell]];
    cell += south * going_->columns() + east;
    line.push_back(centre_of(cell));
  }
  return line;
}

Polyline Passes::taut(const Polyline& line) const {
  Polyline kept{line.front()};
  for (std::size_t i = 1; i + 1 < line.size(); ++i) {
    if (!is_clear(kept.back(), line[i + 1])) kept.push_back(line[i]);
  }
  kept.push_back(line.back());
  return kept;
}

}  // namespace kriegsspiel
