#pragma once

#include <vector>

#include "maps/import/ground.hpp"

// Roads as stretches between junctions, for taking some away without tearing the rest apart.

namespace kriegsspiel {

struct RoadStretch {
  const OsmRoad* road = nullptr;
  Polyline line;
  std::size_t from = 0;
  std::size_t to = 0;
  double length = 0;
  bool kept = true;
};

class RoadNetwork {
 public:
  /// The roads must outlive it.
  explicit RoadNetwork(const std::vector<OsmRoad>& roads);

  /// Keeps again the shortest stretches that link the places, and any large part of what is kept, as they
  /// were linked: by wheels if they were. Drops the scraps that are left hanging.
  void mend(const Polyline& places);
  std::vector<OsmRoad> kept_roads() const;

  std::vector<RoadStretch> stretches;

 private:
  struct Mending {
    bool paths;
    bool motorways;
  };

  void link(const std::vector<std::size_t>& anchors, Mending by);
  void drop_scraps(const std::vector<std::size_t>& anchors);

  Polyline nodes_;
  std::vector<std::vector<std::size_t>> stretches_at_;
};

}  // namespace kriegsspiel
