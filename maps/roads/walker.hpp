#pragma once

#include <array>
#include <vector>

#include "maps/roads/going.hpp"
#include "maps/roads/router.hpp"

namespace kriegsspiel {

/// How a straight step is made.
enum class Manner : std::uint8_t {
  /// Across country. Rivers bar it everywhere, since a planned way crosses them by road or deck.
  open,
  /// Across country without a plan, over any bridge or ford that the line happens to meet.
  headlong,
  /// Off ground where the traveller should not be.
  struggle,
  road,
  deck,
};

struct PathStep {
  Point to;
  Manner manner = Manner::open;
};

/// A way before it is divided into legs. The first step only says where it starts.
using Path = std::vector<PathStep>;

enum class WaterPassage { dry, wade, bridge, barred };

/// How the water is passed while every bridge stands.
WaterPassage passage_of(const Map& map, const Waters::Meeting& meeting, Manner manner);

/// Off the road costs this much more, so that of equally fast ways the road is taken.
inline constexpr double off_road_bias = 1 + 1e-5;

/// One traveller on one map. A cost is the length of road that he would cover in the same time.
class Walker {
 public:
  Walker(const Going& going, const Traveller& traveller);

  const Going& going() const { return going_; }
  const Mobility& mobility() const { return mobility_; }
  bool is_broken(std::uint32_t crossing) const { return broken_[crossing]; }
  bool has_barriers() const { return !barriers_.empty(); }
  bool is_barred(Point from, Point to) const;
  bool may_use(const Road& road) const { return mobility_.uses_paths || road.grade != RoadClass::path; }
  double share(Underfoot footing) const { return slope_shares_[footing.slope] * area_shares_[footing.kinds]; }

  /// Infinite if the step cannot be made, or once it is clear that it costs more than `most`.
  double cost(Point from, PathStep step, double most = plane::infinity) const;
  double cost(const Path& path) const;
  /// As far as the path can be followed.
  Route follow(const Path& path) const;

 private:
  struct Change;

  WaterPassage passage(const Waters::Meeting& meeting, Manner manner) const;
  std::vector<Change> changes(const plane::Segment& line, Manner manner) const;
  bool add_legs(Route& route, PathStep step) const;

  const Going& going_;
  Mobility mobility_;
  std::vector<Barrier> barriers_;
  std::vector<bool> broken_;
  std::array<double, 90 * slope_steps_per_degree + 1> slope_shares_{};
  std::array<double, all_area_kinds + 1> area_shares_{};
};

}  // namespace kriegsspiel
