#pragma once

#include <cstddef>
#include <functional>
#include <optional>
#include <string>
#include <unordered_map>
#include <vector>

#include "maps/ground/buckets.hpp"
#include "maps/ground/map.hpp"
#include "umpire/editor/draft/node.hpp"

// What is drawn on a map, as its file has it. A Map will not do: it has melted contours, hills and ridges
// into its heights, and does not know which element gave what.

namespace kriegsspiel::editor::ground {

enum class Sort { road, river, area, place, crossing, ridge, hill, contour, spot_height, wall, caption };

enum class Form { point, line, ring };

struct Feature {
  Node node;
  Sort sort = Sort::road;
  Form form = Form::line;
  /// Of a road that meets others only where they share a point, as imported ones do.
  bool joins_only_at_points = false;
  /// The line, the outline or the one point; then an area's holes. A ring does not repeat its first point.
  std::vector<Polyline> lines;
  plane::Box bounds;

  NodeId id() const { return node.id(); }
};

inline bool is_road(const Feature& feature) { return feature.sort == Sort::road; }

/// A point of a feature, or the piece that starts there.
struct Vertex {
  NodeId feature{};
  std::size_t line = 0;
  std::size_t index = 0;
  auto operator<=>(const Vertex&) const = default;
};

/// Nothing if the element is no feature, or its points cannot be read.
std::optional<Feature> read_feature(const Node& node);
/// An area's holes become as many as there are lines after the first.
void write_lines(Node& node, Form form, const std::vector<Polyline>& lines);

/// More than anybody types, so that a point which is only written back stays the same point.
inline constexpr int kept_decimals = 6;

/// The map's width and height.
Point size_of(const Node& map);
/// A map of its size and scale, with nothing on it.
Map bare_map(const Node& map);
Length length_along(const Polyline& line, Form form = Form::line);
/// A road's class, an area's or a place's kind, or else the element's name. In lower case.
std::string kind_of(const Node& node);

/// All the features of a map, indexed by where they lie.
class Features {
 public:
  using Wanted = std::function<bool(const Feature&)>;

  /// The spot on a piece that is nearest to some point.
  struct Foot {
    Vertex piece;
    Point at;
  };

  /// What is unchanged since `earlier` is not read again.
  explicit Features(const Node& map, const Features* earlier = nullptr);

  const std::vector<Feature>& all() const { return features_; }
  const Feature* find(NodeId id) const;
  Point at(const Vertex& vertex) const { return find(vertex.feature)->lines[vertex.line][vertex.index]; }

  /// The nearest first.
  std::vector<Foot> feet_near(Point point, Length reach, const Wanted& wanted) const;
  std::vector<Vertex> vertices_near(Point point, Length reach, const Wanted& wanted) const;
  /// Where the line meets their pieces, in order along it.
  std::vector<Foot> crossed_by(const plane::Segment& line, const Wanted& wanted) const;
  /// What a click there may mean, the likeliest first: points, then lines, then the areas and hills that hold
  /// it, from the smallest.
  std::vector<NodeId> under(Point point, Length reach) const;
  std::vector<NodeId> wholly_in(const plane::Box& box) const;

 private:
  std::vector<Feature> features_;
  std::unordered_map<NodeId, std::size_t> places_;
  std::vector<Vertex> starts_;
  Buckets pieces_;
};

}  // namespace kriegsspiel::editor::ground
