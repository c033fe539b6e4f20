#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "maps/import/earth/bounds.hpp"
#include "maps/import/osm/tags.hpp"

// OpenStreetMap's nodes, ways and relations, whichever form of file they came in.

namespace kriegsspiel {

using OsmId = std::int64_t;

/// In OpenStreetMap's own ten-millionths of a degree, since a region has tens of millions of them.
struct OsmLocation {
  static constexpr std::int32_t nowhere = INT32_MAX;
  static constexpr double per_degree = 1e7;

  std::int32_t latitude = nowhere;
  std::int32_t longitude = nowhere;

  bool known() const { return latitude != nowhere; }
  GeoPoint geo() const { return {latitude / per_degree, longitude / per_degree}; }
};

/// Throws std::invalid_argument if it is not on Earth.
OsmLocation to_location(GeoPoint geo);

enum class OsmType { node, way, relation };

struct OsmMember {
  OsmId way = 0;
  bool inner = false;
  /// Overpass can give a way's course inside the relation.
  std::vector<OsmLocation> course;
};

struct OsmElement {
  OsmType type = OsmType::node;
  OsmId id = 0;
  std::int32_t version = 0;
  bool deleted = false;
  /// Drawn or moved in JOSM.
  bool edited = false;
  Tags tags;
  /// A node's own, or the centre that Overpass gives in place of a course.
  OsmLocation location;
  std::vector<OsmId> nodes;
  /// Of each node, where the way itself gives that.
  std::vector<OsmLocation> course;
  std::vector<OsmMember> members;

  /// False for a route's platform, which is no part of its course and is left out.
  bool add_member(OsmId way, std::string_view role);
};

/// All that some files hold. Objects come in any order, and may come several times.
class OsmObjects {
 public:
  /// Negative ids mean something only within one file.
  void begin_file() { ++files_; }
  void add(OsmElement&& element);
  /// Bounds whose west is more than their east span the 180th meridian.
  void declare(GeoBounds bounds);
  /// Leaves the latest version of each object, unless that is deleted. The rest is for afterwards.
  void settle();

  const std::vector<OsmElement>& tagged_nodes() const { return tagged_nodes_; }
  const std::vector<OsmElement>& ways() const { return ways_; }
  const std::vector<OsmElement>& relations() const { return relations_; }
  const OsmElement* way(OsmId id) const;
  /// A corner of each. They are not among the ways.
  std::vector<OsmLocation> buildings() const;
  /// Unknown where the files lack a node.
  std::vector<OsmLocation> course_of(const OsmElement& way) const;

  /// The bounds that the files declare.
  std::vector<GeoBounds> declared;
  /// Of all positions.
  GeoBounds extent;

  /// What the server said when it gave up.
  std::string complaint;

 private:
  struct Node {
    OsmId id;
    OsmLocation location;
    std::int32_t version;
  };

  const Node* node(OsmId id) const;

  int files_ = 0;
  std::vector<Node> nodes_;
  std::vector<Node> buildings_;
  std::vector<OsmElement> tagged_nodes_;
  std::vector<OsmElement> ways_;
  std::vector<OsmElement> relations_;
};

}  // namespace kriegsspiel
