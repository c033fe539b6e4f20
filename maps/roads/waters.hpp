#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "maps/ground/buckets.hpp"
#include "maps/ground/terrain.hpp"

namespace kriegsspiel {

/// The small distances of route finding, in the map's unit. They shrink on a map that is itself small.
struct Tolerances {
  explicit Tolerances(const Map& map);

  /// 10 m: how far a bridge may stand from its river.
  double reach;
  /// 1 m: from a river's line to its bank.
  double bank;
  /// 5 cm: the berth that a route gives to a corner.
  double berth;
  /// 0.1 mm: nearer than this is the same spot.
  double hair;
};

/// A map's rivers and streams as lines to be crossed, with the bridges and fords that serve them.
class Waters {
 public:
  struct Meeting {
    double share = 0;
    RiverKind kind = RiverKind::river;
    /// The index of the map's crossing that serves the spot.
    std::optional<std::uint32_t> crossing;
  };

  Waters(const Terrain& terrain, const Tolerances& tolerances);

  /// In order along the line.
  std::vector<Meeting> met_by(const plane::Segment& line) const;
  /// If the point lies on a river, a short step from it that leads off the river.
  std::optional<Point> step_off(Point point) const;
  const std::vector<River>& courses() const { return courses_; }
  /// From bank to bank at each bridge and ford.
  const std::vector<plane::Segment>& decks() const { return decks_; }

 private:
  /// A spot that a crossing serves: its own, for any course, or the nearest on one course.
  struct Service {
    std::uint32_t crossing;
    std::optional<std::uint32_t> course;
  };

  void index_courses(Point size);
  void close_gap(const Terrain& terrain, std::uint32_t course);
  void lay_decks(const Terrain& terrain, Point middle);

  Tolerances tolerances_;
  std::vector<River> courses_;
  Buckets pieces_;
  std::vector<std::uint32_t> course_of_;
  Buckets served_;
  std::vector<Service> services_;
  std::vector<plane::Segment> decks_;
};

}  // namespace kriegsspiel
