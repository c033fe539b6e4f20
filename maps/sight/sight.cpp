#include "maps/sight/sight.hpp"

#include <array>

#include "maps/ground/area_index.hpp"
#include "maps/ground/patch.hpp"
#include "maps/ground/share_out.hpp"
#include "maps/sight/sweep.hpp"

// Nothing is sampled. Between four cell centres the ground under a straight line is a parabola, so where the
// line runs below the ground, or below the treetops, is solved for.

namespace kriegsspiel {
namespace {
using namespace plane;

constexpr AreaKinds cover_kinds = bit_of(AreaKind::wood) | bit_of(AreaKind::village);
/// Metres. A line that only grazes the ground or the treetops is clear.
constexpr double graze = 1e-4;
/// Shares of a line, the likeliest to be under ground first.
constexpr std::array soundings{0.5, 0.2, 0.8, 0.07, 0.93, 0.35, 0.65};

struct StandingCover {
  AreaKind kind;
  Height height;
};

/// The taller, where a wood and a village overlap.
std::optional<StandingCover> cover_of(AreaKinds kinds, const Optics& optics) {
  const bool wood = (kinds & bit_of(AreaKind::wood)) != 0;
  const bool village = (kinds & bit_of(AreaKind::village)) != 0;
  if (wood && (!village || optics.wood >= optics.village)) return StandingCover{AreaKind::wood, optics.wood};
  if (village) return StandingCover{AreaKind::village, optics.village};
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
struct Blockage {
  Span span;
  std::optional<AreaKind> cover;
  /// A share at which the line is well inside that cover.
  double inside = 0;
};

class SightLine {
 public:
  SightLine(const Terrain& terrain, const Optics& optics, Point from, Point to)
      : SightLine(terrain, optics, from, height_at(terrain.map().heights, from) + optics.eye, to) {}

  SightLine(const Terrain& terrain, const Optics& optics, Point from, Height eye_above_sea, Point to)
      : eye(eye_above_sea),
        target(height_at(terrain.map().heights, to) + optics.target),
        line{from, to},
        terrain_(terrain),
        optics_(optics) {}

  std::optional<Blockage> by_ground(Span span = {}) const {
    std::optional<Blockage> block;
    each_below(Height(0), span, [&](Span below) {
      block = Blockage{{below.from, below.from}};
      return false;
    });
    return block;
  }

  std::optional<Blockage> by_cover(Span span = {}) const {
    const Length length = distance(line.a, line.b);
    if (within(length * (span.to - span.from), optics_.through_cover)) return std::nullopt;
    std::optional<Blockage> block;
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

  /// Most lines that the ground stops are well under it, and a few soundings show that sooner than a walk.
  bool is_buried() const {
    const HeightGrid& grid = terrain_.map().heights;
    if (grid.empty()) return false;
    const Point start = among_centres(grid, line.a);
    const Point run = among_centres(grid, line.b) - start;
    return std::ranges::any_of(soundings, [&](double share) {
      const double across = std::clamp(start.x + run.x * share, 0.0, grid.columns - 1.0);
      const double down = std::clamp(start.y + run.y * share, 0.0, grid.rows - 1.0);
      const int column = static_cast<int>(across);
      const int row = static_cast<int>(down);
      return patch_at(grid, column, row).height({across - column, down - row}) >
             (eye + (target - eye) * share).value + 2 * graze;
    });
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

Obstruction obstruction_of(const Terrain& terrain, const Segment& line, const Blockage& block) {
  Obstruction obstruction{Length(line.length() * block.span.to), line.at(block.span.to), block.cover};
  for (const std::size_t index : terrain.areas().areas_at(line.at(block.inside))) {
    const Area& area = terrain.map().areas[index];
    if (area.kind == block.cover && obstruction.name.empty()) obstruction.name = area.name;
  }
  return obstruction;
}

/// Settles one octant: what the sweep leaves in doubt, and then the woods and villages.
void view_octant(Mask& view, const Vantage& vantage, int octant, const Terrain& terrain,
                 const Optics& optics) {
  SweptCells swept = sweep(vantage, octant);
  const Height eye = height_at(terrain.map().heights, vantage.from) + optics.eye;
  for (auto next = swept.doubtful.begin(); next != swept.doubtful.end();) {
    const SweptCells::Cell cell = next->first;
    const SightLine sight(terrain, optics, vantage.from, eye, view.centre(cell.column, cell.row));
    bool clear = within(Length(sight.line.length()), vantage.range);
    for (; next != swept.doubtful.end() && next->first == cell; ++next)
      clear = clear && !sight.by_ground(next->second);
    if (clear) swept.clear.push_back(cell);
  }
  const bool bare = terrain.map().areas.empty();
  const double side = view.width.value / view.columns;
  // What hid the last cell will usually hide the next, so that part of the line is tried first.
  std::optional<Blockage> last;
  double last_length = 0;
  for (const auto [column, row] : swept.clear) {
    if (!bare) {
      const SightLine sight(terrain, optics, vantage.from, eye, view.centre(column, row));
      const double length = sight.line.length();
      if (last && length > 0) {
        last = sight.by_cover({std::clamp((last->span.from * last_length - side) / length, 0.0, 1.0),
                               std::min((last->span.to * last_length + 3 * side) / length, 1.0)});
      }
      if (!last || length == 0) last = sight.by_cover();
      last_length = length;
    }
    view.at(column, row) = last ? 0 : 1;
  }
}

}  // namespace

bool in_line_of_sight(const Terrain& terrain, const Optics& optics, Point from, Point to) {
  const SightLine sight(terrain, optics, from, to);
  return !sight.is_buried() && !sight.by_ground() && !sight.by_cover();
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
  return field_of_view(terrain, optics, from, range, usual_threads());
}

Mask field_of_view(const Terrain& terrain, const Optics& optics, Point from, Length range, int threads) {
  constexpr int cells_along = 400;
  const Map& map = terrain.map();
  const HeightGrid plain =
      map.heights.empty() ? square_cells<float>(map.width, map.height, cells_along) : HeightGrid{};
  const HeightGrid& grid = map.heights.empty() ? plain : map.heights;
  const Vantage vantage{grid, from, range, height_at(grid, from) + optics.eye + Height(graze),
                        optics.target + Height(graze)};
  Mask view{grid.columns, grid.rows, map.width, map.height, std::vector<std::uint8_t>(grid.cells.size())};
  share_out(octants, threads, [&](int octant) { view_octant(view, vantage, octant, terrain, optics); });
  return view;
}

}  // namespace kriegsspiel
