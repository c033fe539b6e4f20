#include "maps/sight/sweep.hpp"

#include <algorithm>

#include "maps/ground/patch.hpp"

// An octant is turned so that the eye is at the origin, x runs away from it and 0 <= y <= x, both in cells.
// It is divided into narrow wedges, and swept outwards a line of cell centres at a time. The elevation of a
// point is its height above the eye divided by x. For each wedge the sweep keeps two elevations, between
// which lies the horizon of every ray in it. A man above the one is seen, one below the other is hidden, and
// the few between are left to the exact line. The bounds allow for rounding, so they never decide a close
// case.

namespace kriegsspiel {
namespace {
using namespace plane;

/// Wedges are passed over in sheaves of so many, where the ground and a man on it are below all their
/// horizons.
constexpr int sheaf = 16;
/// There are enough that none is wider than a cell.
constexpr int fewest_sheaves = 8;
/// A wedge remembers how high the ground reached in each of so many stages, so that a doubt is soon settled.
constexpr int most_stages = 100;
/// Metres: more than floats can lose of any height on Earth.
constexpr float rounding = 4e-3F;
constexpr float lowest = -std::numeric_limits<float>::infinity();

/// Positions that step evenly are counted in whole numbers of this, which is exact and quick to round.
constexpr int fraction_bits = 32;

std::int64_t fixed(double value) { return static_cast<std::int64_t>(value * 0x1p32); }

void fetch_early([[maybe_unused]] const float* height) {
#if defined(__GNUC__)
  __builtin_prefetch(height);
#endif
}

/// What a ray meets when it reaches a line between one row and the next.
struct Strand {
  /// Metres above the eye at the first row, and from there to the next.
  float ground;
  float rise;
  /// How far the elevations in its wedge may differ from its own.
  float slack;
  /// How far its own may have stood above those at this line and the last.
  float bulge;
};

/// The lines of cell centres that cross one axis of the octant. Line 1 is the first beyond the eye.
class Lines {
 public:
  Lines(double eye, int sense, int cells, int stride, double side, double range)
      : side_(side),
        sense_(sense),
        cells_(cells),
        eye_(eye),
        origin_(static_cast<int>(sense > 0 ? std::floor(eye) : std::ceil(eye))) {
    const int to_edge = sense > 0 ? cells - 1 - origin_ : origin_;
    last_ = static_cast<int>(std::min<double>(to_edge, range / side + 2));
    for (int line = -spare; line <= std::max(last_, 0) + spare; ++line)
      offsets_.push_back(std::clamp(cell(line), 0, cells - 1) * stride);
  }

  /// The last that has cells within range.
  int last() const { return last_; }
  /// In the map's unit.
  double side() const { return side_; }
  int cell(int line) const { return origin_ + sense_ * line; }
  double at(int line) const { return (cell(line) - eye_) * sense_; }
  /// A line through the eye belongs to the octants on one side of it only.
  bool owns(int line) const {
    return cell(line) >= 0 && cell(line) < cells_ && (at(line) > 0 || (at(line) == 0 && sense_ > 0));
  }
  /// Into the heights, which are level beyond the outermost.
  int offset(int line) const { return offsets_[line + spare]; }

 private:
  static constexpr int spare = 4;

  double side_;
  int sense_;
  int cells_;
  double eye_;
  int origin_;
  int last_ = 0;
  std::vector<int> offsets_;
};

class Sweeper {
 public:
  Sweeper(const Vantage& vantage, const Lines& along, const Lines& across, bool turned)
      : vantage_(vantage),
        along_(along),
        across_(across),
        turned_(turned),
        wedges_(sheaf * std::max(fewest_sheaves, along.last() / sheaf + 1)),
        stage_length_(along.last() / most_stages + 1),
        lows_(wedges_, lowest),
        highs_(wedges_, lowest),
        latest_(wedges_, lowest),
        stage_highs_(static_cast<std::size_t>(wedges_) * (along.last() / stage_length_ + 1), lowest),
        met_(wedges_),
        sheaf_lows_(wedges_ / sheaf, lowest),
        strands_(across.last() + 2) {
    for (auto* rows : {&ground_, &ground_before_, &rises_, &twists_})
      rows->resize(across.last() + behind + 4);
  }

  SweptCells run() {
    // The cell that the eye stands on has no direction.
    if (!turned_ && along_.owns(0) && across_.owns(0) && along_.at(0) == 0 && across_.at(0) == 0)
      swept_.doubtful.emplace_back(cell_at(0, 0), Span{});
    const double range = vantage_.range.value;
    read_line(0, std::min(across_.last(), 3));
    for (int line = 1; line <= along_.last(); ++line) {
      const double ahead = along_.at(line) * along_.side();
      const double aside = std::sqrt(std::max(range * range - ahead * ahead, 0.0)) / across_.side();
      const int last_row =
          static_cast<int>(std::min<double>(across_.last(), std::min(aside, along_.at(line)) + 1.01));
      std::swap(ground_, ground_before_);
      // Two rows more, for the next line, which may be longer.
      read_line(line, std::min(across_.last(), last_row + 2));
      find_fans(line, last_row);
      for (const Fan& fan : fans_) {
        measure_rows(line, fan);
        raise_horizon(line, fan);
      }
      if (along_.owns(line)) judge(line, last_row);
    }
    return std::move(swept_);
  }

 private:
  /// The arrays of rows start so many before row 0.
  static constexpr int behind = 2;

  /// Neighbouring wedges in which something may show at the line in hand, and the rows that their rays meet.
  struct Fan {
    int first_wedge;
    int end_wedge;
    int first_row;
    int last_row;
  };

  /// In rows, where the middle ray of the first wedge meets the line, and how much farther each next one
  /// does.
  std::pair<std::int64_t, std::int64_t> rays_at(int line) const {
    const double step = along_.at(line) / wedges_;
    return {fixed(step / 2 - across_.at(0)), fixed(step)};
  }

  SweptCells::Cell cell_at(int line, int row) const {
    if (turned_) return {across_.cell(row), along_.cell(line)};
    return {along_.cell(line), across_.cell(row)};
  }

  void read_line(int line, int last_row) {
    const float* heights = vantage_.heights.cells.data() + along_.offset(line);
    const auto eye = static_cast<float>(vantage_.eye.value);
    float* ground = ground_.data() + behind;
    for (int row = -behind; row <= last_row + 3; ++row) ground[row] = heights[across_.offset(row)] - eye;
    // Waiting for memory would take as long as all the arithmetic.
    constexpr int in_a_cache_line = 16;
    const float* later =
        vantage_.heights.cells.data() + along_.offset(std::min(line + in_a_cache_line, along_.last()));
    for (int row = line % in_a_cache_line; row <= std::min(last_row + in_a_cache_line, across_.last());
         row += in_a_cache_line)
      fetch_early(later + across_.offset(row));
  }

  void find_fans(int line, int last_row) {
    const auto [first, step] = rays_at(line);
    const auto count = static_cast<int>(std::min<std::int64_t>(
        wedges_, (fixed(last_row + 1.5) - first) / std::max<std::int64_t>(step, 1) + 1));
    const auto far = static_cast<float>(1 / along_.at(line));
    const auto near = static_cast<float>(1 / std::max(along_.at(line - 1), 1e-20));
    const float man = static_cast<float>(std::max(vantage_.target.value, 0.0));
    const float* ground = ground_.data() + behind;
    const float* before = ground_before_.data() + behind;
    fans_.clear();
    for (int wedge = 0; wedge < count; wedge += sheaf) {
      const int end = std::min(wedge + sheaf, count);
      const Fan fan{wedge, end, static_cast<int>((first + step * wedge) >> fraction_bits),
                    static_cast<int>((first + step * (end - 1)) >> fraction_bits)};
      float top = lowest;
      float top_before = lowest;
      for (int row = fan.first_row - 2; row <= fan.last_row + 2; ++row) {
        top = std::max(top, ground[row]);
        top_before = std::max(top_before, before[row]);
      }
      // No point of a patch has a greater elevation than its corners.
      if (std::max((top + man + rounding) * far, (top_before + rounding) * near) <
          sheaf_lows_[wedge / sheaf]) {
        std::fill_n(&latest_[wedge], sheaf, top * far);
      } else if (!fans_.empty() && fans_.back().end_wedge == wedge) {
        fans_.back().end_wedge = end;
        fans_.back().last_row = fan.last_row;
      } else {
        fans_.push_back(fan);
      }
    }
  }

  void measure_rows(int line, Fan fan) {
    const float* ground = ground_.data() + behind;
    const float* before = ground_before_.data() + behind;
    float* rises = rises_.data() + behind;
    float* twists = twists_.data() + behind;
    for (int row = fan.first_row - 2; row <= fan.last_row + 1; ++row) {
      const float rise = ground[row + 1] - ground[row];
      const float rise_before = before[row + 1] - before[row];
      rises[row] = std::max(std::abs(rise), std::abs(rise_before));
      twists[row] = std::max(rise_before - rise, 0.0F);
    }
    const auto far = static_cast<float>(1 / along_.at(line));
    const auto near = static_cast<float>(1 / std::max(along_.at(line - 1), 0.25));
    const float half_wedge = 0.5F / static_cast<float>(wedges_) + 1e-6F;
    const float lost = rounding * std::max(near, far);
    Strand* __restrict strands = strands_.data();
    for (int row = fan.first_row; row <= fan.last_row; ++row) {
      const float sideways =
          std::max(std::max(rises[row - 2], rises[row - 1]), std::max(rises[row], rises[row + 1]));
      // Under a ray the ground bulges where a patch is twisted, and where two patches meet in a ridge.
      const float ridge = std::max(std::max(2 * ground[row] - ground[row - 1] - ground[row + 1], 0.0F),
                                   2 * before[row] - before[row - 1] - before[row + 1]);
      const float slant = std::min(static_cast<float>(row + 1) * far, 1.0F);
      strands[row] = {ground[row], ground[row + 1] - ground[row], sideways * half_wedge + lost,
                      (std::max(twists[row - 1], twists[row]) + ridge) * slant * (near / 4)};
    }
  }

  void raise_horizon(int line, Fan fan) {
    const auto [origin, step] = rays_at(line);
    const int start = fan.first_wedge;
    const int count = fan.end_wedge - start;
    const std::int64_t first = origin + step * start;
    const Strand* strands = strands_.data();
    Strand* met = met_.data();
    // In two loops, because the second can then be done several wedges at a time.
    std::int64_t y = first;
    for (int wedge = 0; wedge < count; ++wedge, y += step) met[wedge] = strands[y >> fraction_bits];
    raise(count, static_cast<float>(1 / along_.at(line)), static_cast<std::uint32_t>(first),
          static_cast<std::uint32_t>(step), met, &lows_[start], &highs_[start], &latest_[start],
          &stage_highs_[static_cast<std::size_t>((line - 1) / stage_length_) * wedges_ + start]);
    // An old figure is only too low, so it need not be taken at every line.
    for (int wedge = start; line % 4 == 0 && wedge < fan.end_wedge; wedge += sheaf)
      sheaf_lows_[wedge / sheaf] = *std::min_element(&lows_[wedge], &lows_[wedge] + sheaf);
  }

  /// `between` is how far the first ray is from one row to the next, and wraps round as it steps.
  static void raise(int count, float far, std::uint32_t between, std::uint32_t step, const Strand* met,
                    float* __restrict lows, float* __restrict highs, float* __restrict latest,
                    float* __restrict stage_highs) {
    for (int wedge = 0; wedge < count; ++wedge, between += step) {
      const float share = static_cast<float>(static_cast<std::int32_t>(between >> 8)) * 0x1p-24F;
      const float elevation = (met[wedge].ground + met[wedge].rise * share) * far;
      const float high = std::max(elevation, latest[wedge]) + met[wedge].bulge + met[wedge].slack;
      latest[wedge] = elevation;
      lows[wedge] = std::max(lows[wedge], elevation - met[wedge].slack);
      highs[wedge] = std::max(highs[wedge], high);
      stage_highs[wedge] = std::max(stage_highs[wedge], high);
    }
  }

  void judge(int line, int last_row) {
    const double x = along_.at(line);
    const double range = vantage_.range.value;
    const double ahead = x * along_.side();
    const double surely_in_range =
        std::sqrt(std::max(range * range * (1 - 1e-6) - ahead * ahead, 0.0)) / across_.side() - 1e-6;
    int first_row = 0;
    while (first_row <= last_row && !across_.owns(first_row)) ++first_row;
    while (last_row >= first_row && (across_.at(last_row) > x || (across_.at(last_row) == x && turned_)))
      --last_row;
    for (; last_row >= first_row && (x < 1 || across_.at(last_row) > surely_in_range); --last_row) {
      const double aside = across_.at(last_row) * across_.side();
      if (ahead * ahead + aside * aside <= range * range * (1 + 1e-6) + 1e-12)
        swept_.doubtful.emplace_back(cell_at(line, last_row), Span{});
    }

    for (const Fan& fan : fans_) {
      judge_rows(line, std::max(first_row, fan.first_row), std::min(last_row, fan.last_row + 1));
      first_row = std::max(first_row, fan.last_row + 2);
    }
  }

  void judge_rows(int line, int first_row, int last_row) {
    const double x = along_.at(line);
    const auto far = static_cast<float>(1 / x);
    const auto target = static_cast<float>(vantage_.target.value);
    if (last_row < first_row) return;
    const std::int64_t step = fixed(wedges_ / x);
    std::int64_t slant = fixed(across_.at(first_row) * wedges_ / x);
    const float* ground = ground_.data() + behind;
    const float* lows = lows_.data();
    for (int row = first_row, top = wedges_ - 1; row <= last_row; ++row, slant += step) {
      const int wedge = std::min(static_cast<int>(slant >> fraction_bits), top);
      const float elevation = (ground[row] + target) * far;
      if (elevation < lows[wedge]) continue;
      if (elevation > highs_[wedge]) {
        swept_.clear.push_back(cell_at(line, row));
      } else {
        doubt(line, row, wedge, elevation);
      }
    }
  }

  /// Lists the cell with each run of stages whose ground may reach that elevation.
  void doubt(int line, int row, int wedge, float elevation) {
    const double far = 1 / along_.at(line);
    bool in_run = false;
    const float* high = &stage_highs_[wedge];
    for (int start = 0, stage = 0; start < line; start += stage_length_, ++stage) {
      const bool reaches = high[static_cast<std::size_t>(stage) * wedges_] >= elevation;
      if (reaches) {
        if (!in_run)
          swept_.doubtful.emplace_back(cell_at(line, row), Span{std::max(along_.at(start) * far, 0.0)});
        swept_.doubtful.back().second.to = std::min(along_.at(start + stage_length_) * far, 1.0);
      }
      in_run = reaches;
    }
  }

  const Vantage& vantage_;
  const Lines& along_;
  const Lines& across_;
  /// Whether x runs north or south.
  bool turned_;
  int wedges_;
  /// In lines.
  int stage_length_;

  // By wedge. `latest_` is the elevation of its middle ray at the last line.
  std::vector<float> lows_;
  std::vector<float> highs_;
  std::vector<float> latest_;
  std::vector<float> stage_highs_;
  std::vector<Strand> met_;
  /// No more than the least of each sheaf's `lows_`.
  std::vector<float> sheaf_lows_;
  std::vector<Fan> fans_;

  // By row. The ground is in metres above the eye.
  std::vector<float> ground_;
  std::vector<float> ground_before_;
  std::vector<float> rises_;
  std::vector<float> twists_;
  std::vector<Strand> strands_;

  SweptCells swept_;
};

}  // namespace

SweptCells sweep(const Vantage& vantage, int octant) {
  const HeightGrid& grid = vantage.heights;
  const Point eye = among_centres(grid, vantage.from);
  const Lines columns(eye.x, (octant & 1) != 0 ? 1 : -1, grid.columns, 1, grid.width.value / grid.columns,
                      vantage.range.value);
  const Lines rows(eye.y, (octant & 2) != 0 ? 1 : -1, grid.rows, grid.columns, grid.height.value / grid.rows,
                   vantage.range.value);
  if (columns.last() < 0 || rows.last() < 0) return {};
  const bool turned = (octant & 4) != 0;
  return Sweeper(vantage, turned ? rows : columns, turned ? columns : rows, turned).run();
}

}  // namespace kriegsspiel
