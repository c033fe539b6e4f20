#include "maps/sight/sight.hpp"

#include <array>
#include <future>
#include <thread>

#include "maps/ground/area_index.hpp"
#include "maps/ground/patch.hpp"

// Nothing is sampled. Between four cell centres the ground under a straight line is a parabola, so where the
// line runs below the ground, or below the treetops, is solved for.

namespace kriegsspiel {
namespace {
using namespace plane;

constexpr AreaKinds cover_kinds = bit_of(AreaKind::wood) | bit_of(AreaKind::village);
/// Metres. A line that only grazes the ground or the treetops is clear.
constexpr double graze = 1e-4;

struct Cover {
  AreaKind kind;
  Height height;
};

/// The taller, where a wood and a village overlap.
std::optional<Cover> cover_of(AreaKinds kinds, const Optics& optics) {
  const bool wood = (kinds & bit_of(AreaKind::wood)) != 0;
  const bool village = (kinds & bit_of(AreaKind::village)) != 0;
  if (wood && (!village || optics.wood >= optics.village)) return Cover{AreaKind::wood, optics.wood};
  if (village) return Cover{AreaKind::village, optics.village};
  return std::nullopt;
}

/// Calls `visit(span)`, until it returns false, for the parts of `span` where a + b s + c s² is negative,
/// with s counted from the span's start.
template <class Visit>
bool each_negative(double a, double b, double c, Span span, const Visit& visit) {
  const double length = span.to - span.from;
  if (std::min(a, a + (b + c * length) * length) >= std::max(c, 0.0) * length * length / 4) return true;
  std::array<double, 4> cuts{0, 0, 0, length};
  if (const double square = b * b - 4 * a * c; square > 0) {
    const double half = -(b + std::copysign(std::sqrt(square), b)) / 2;
    cuts[1] = std::clamp(a / half, 0.0, length);
    cuts[2] = c == 0 ? 0 : std::clamp(half / c, 0.0, length);
    if (cuts[1] > cuts[2]) std::swap(cuts[1], cuts[2]);
  }
  for (std::size_t i = 1; i < cuts.size(); ++i) {
    const double middle = (cuts[i - 1] + cuts[i]) / 2;
    const bool negative = cuts[i] > cuts[i - 1] && a + (b + c * middle) * middle < 0;
    if (negative && !visit(Span{span.from + cuts[i - 1], span.from + cuts[i]})) return false;
  }
  return true;
}

/// The part of a line that is enough to stop sight. It ends where sight does.
struct Block {
  Span span;
  std::optional<AreaKind> cover;
  /// A share at which the line is well inside that cover.
  double inside = 0;
};

class SightLine {
 public:
  SightLine(const Terrain& terrain, const Optics& optics, Point from, Point to)
      : eye(height_at(terrain.map().heights, from) + optics.eye),
        target(height_at(terrain.map().heights, to) + optics.target),
        line{from, to},
        terrain_(terrain),
        optics_(optics) {}

  std::optional<Block> by_ground(Span span = {}) const {
    std::optional<Block> block;
    each_below(Height(0), span, [&](Span below) {
      block = Block{{below.from, below.from}};
      return false;
    });
    return block;
  }

  std::optional<Block> by_cover(Span span = {}) const {
    const Length length = distance(line.a, line.b);
    if (within(length * (span.to - span.from), optics_.through_cover)) return std::nullopt;
    std::optional<Block> block;
    Length passed;
    double first = span.to;
    for (const auto& part : terrain_.areas().parts_of({line.at(span.from), line.at(span.to)}, cover_kinds)) {
      const auto cover = cover_of(part.kinds, optics_);
      if (!cover) continue;
      const Span covered{std::lerp(span.from, span.to, part.span.from),
                         std::lerp(span.from, span.to, part.span.to)};
      each_below(cover->height, covered, [&](Span below) {
        first = std::min(first, below.from);
        passed += length * (below.to - below.from);
        if (within(passed, optics_.through_cover)) return true;
        block = {{first, below.to - (passed - optics_.through_cover) / length},
                 cover->kind,
                 (below.from + below.to) / 2};
        return false;
      });
      if (block) break;
    }
    return block;
  }

  std::optional<Block> any_block() const {
    const auto ground = by_ground();
    return ground ? ground : by_cover();
  }

  Height eye;
  Height target;
  Segment line;

 private:
  /// Visits the parts of `span` where the line is less than `height` above the ground.
  template <class Visit>
  void each_below(Height height, Span span, const Visit& visit) const {
    const HeightGrid& grid = terrain_.map().heights;
    const double start = (eye - height).value + graze;
    const double rise = (target - eye).value;
    if (grid.empty()) {
      each_negative(start + rise * span.from, rise, 0, span, visit);
      return;
    }
    const Segment path{among_centres(grid, line.a), among_centres(grid, line.b)};
    const Point run = path.b - path.a;
    walk_squares(path, span, [&](int column, int row, Span part) {
      const Patch patch = patch_at(grid, column, row);
      const Point at = path.a + run * part.from - Point{1.0 * column, 1.0 * row};
      return each_negative(start + rise * part.from - patch.height(at), rise - dot(patch.gradient(at), run),
                           -patch.twist * run.x * run.y, part, visit);
    });
  }

  const Terrain& terrain_;
  const Optics& optics_;
};

Obstruction obstruction_of(const Terrain& terrain, const Segment& line, const Block& block) {
  Obstruction obstruction{Length(line.length() * block.span.to), line.at(block.span.to), block.cover};
  for (const std::size_t index : terrain.areas().areas_at(line.at(block.inside))) {
    const Area& area = terrain.map().areas[index];
    if (area.kind == block.cover && obstruction.name.empty()) obstruction.name = area.name;
  }
  return obstruction;
}

void view_row(Mask& view, int row, const Terrain& terrain, const Optics& optics, Point from, Length range) {
  const double cell = view.width.value / view.columns;
  // What hid the last cell will usually hide the next, so that part of the line is tried first.
  std::optional<Block> last;
  double last_length = 0;
  for (int column = 0; column < view.columns; ++column) {
    const Point to = view.centre(column, row);
    const Length length = distance(from, to);
    if (!within(length, range)) continue;
    const SightLine sight(terrain, optics, from, to);
    if (last && length > Length(0)) {
      const Span near{std::clamp((last->span.from * last_length - cell) / length.value, 0.0, 1.0),
                      std::min((last->span.to * last_length + 3 * cell) / length.value, 1.0)};
      last = last->cover ? sight.by_cover(near) : sight.by_ground(near);
    } else {
      last.reset();
    }
    if (!last) last = sight.any_block();
    last_length = length.value;
    view.at(column, row) = last ? 0 : 1;
  }
}

}  // namespace

bool in_line_of_sight(const Terrain& terrain, const Optics& optics, Point from, Point to) {
  return !SightLine(terrain, optics, from, to).any_block();
}

SightProfile sight_profile(const Terrain& terrain, const Optics& optics, Point from, Point to) {
  constexpr double samples = 300;
  const SightLine sight(terrain, optics, from, to);
  SightProfile profile{.eye = sight.eye, .target = sight.target};
  // Each part has a sample at both its ends, so that the edge of a wood stands upright.
  for (const auto& part : terrain.areas().parts_of(sight.line, cover_kinds)) {
    const auto cover = cover_of(part.kinds, optics);
    const double steps = std::ceil((part.span.to - part.span.from) * samples);
    for (int step = 0; step <= steps; ++step) {
      const double share = std::lerp(part.span.from, part.span.to, step / steps);
      const Height ground = height_at(terrain.map().heights, sight.line.at(share));
      profile.samples.push_back({distance(from, to) * share, ground,
                                 cover ? std::optional(cover->kind) : std::nullopt,
                                 cover ? ground + cover->height : ground});
    }
  }
  auto block = sight.by_ground();
  if (const auto cover = sight.by_cover(); cover && (!block || cover->span.to < block->span.to))
    block = cover;
  if (block) profile.obstruction = obstruction_of(terrain, sight.line, *block);
  return profile;
}

Mask field_of_view(const Terrain& terrain, const Optics& optics, Point from, Length range) {
  constexpr int cells_along = 400;
  const Map& map = terrain.map();
  Mask view = map.heights.empty() ? square_cells<std::uint8_t>(map.width, map.height, cells_along)
                                  : Mask{map.heights.columns, map.heights.rows, map.width, map.height,
                                         std::vector<std::uint8_t>(map.heights.cells.size())};
  const int threads = static_cast<int>(std::clamp(std::thread::hardware_concurrency(), 1U, 4U));
  std::vector<std::future<void>> shares;
  for (int first = 0; first < threads; ++first) {
    shares.push_back(std::async([&, first] {
      for (int row = first; row < view.rows; row += threads)
        view_row(view, row, terrain, optics, from, range);
    }));
  }
  for (std::future<void>& share : shares) share.get();
  return view;
}

}  // namespace kriegsspiel
