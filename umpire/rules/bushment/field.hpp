#pragma once

#include <optional>
#include <string>
#include <vector>

#include "umpire/referee/zones.hpp"

namespace kriegsspiel::bushment {

struct Host {
  SideId side;
  /// Its own edge of the table, and the way that it faces from there.
  std::string edge;
  Bearing forward;
  int forwardness = 0;
  bool sets_bushments = true;
  bool wary_eye = false;
};

/// A ward drawn up in ranks about a point.
struct Array {
  Point centre;
  Bearing facing;
  Length front;
  Length depth;
  /// Of its blocks, from the left of the first rank.
  std::vector<Point> places;

  Polyline corners() const { return corners_of(centre, facing, front, depth); }
};

Array array_of(const Situation& situation, const Blocks& blocks, Point centre, Bearing facing, int ranks);

enum class Third { own, middle, far };

/// The table as the hosts have it: their edges, its thirds, and what can hide a ward.
class Field {
 public:
  Field(Reader& figures, const Setting& setting);

  const Host& host(const SideId& side) const;
  /// An enemy whose commander can set a bushment, or null.
  const Host* rival_of(const Host& host) const;

  Length third_of_table(const Map& map, const Host& host) const;
  /// From the host's edge to the foremost corner.
  Length reach_of(const Map& map, const Host& host, const Array& array) const;
  Third third_of(const Map& map, const Host& host, const Array& array) const;

  /// "in a wood", "behind buildings". Empty unless one thing hides the whole of it.
  std::string hiding_of(const Situation& situation, const Host& host, const Array& array) const;
  /// For a ward that is not hidden, by how much.
  std::string exposure_of(const Situation& situation, const Host& host, const Array& array) const;

  const std::vector<Zone>& hollows() const { return hollows_; }
  /// The lines between the thirds.
  std::vector<Mark> thirds(const Map& map, const Host& host) const;

 private:
  enum class Cover { wood, hollow, buildings };
  bool hides(const Situation& situation, const Host& host, Cover cover, Point point) const;
  Length distance_to(const Situation& situation, Cover cover, Point point) const;

  std::vector<Host> hosts_;
  std::vector<Zone> hollows_;
  Length behind_buildings_;
};

}  // namespace kriegsspiel::bushment
