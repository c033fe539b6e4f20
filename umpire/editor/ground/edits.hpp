#pragma once

#include <map>
#include <vector>

#include "umpire/editor/ground/features.hpp"

// Changes to what is drawn on a map. Each takes the features as they are before it, and throws InputError
// rather than leave a map that cannot be read.

namespace kriegsspiel::editor::ground {

/// The new lines of some features.
using Shapes = std::map<NodeId, std::vector<Polyline>>;

/// With the point moved, and with it the roads that meet there. A road that only ends on another leaves it
/// be, as does any that is moved `alone`.
Shapes with_point_moved(const Features& features, const Vertex& vertex, Point to, bool alone);
/// With a new point after that one.
Shapes with_point_added(const Features& features, const Vertex& piece, Point at);
/// With the features moved, and unless `alone` the ends of the roads that end on them.
Shapes with_features_moved(const Features& features, const std::vector<NodeId>& ids, Point by, bool alone);

/// Roads are then joined to what their new points touch, and what their new pieces cross.
void reshape(Node& map, const Features& features, const Shapes& shapes);
/// Adds the element with those points, joined in the same way.
NodeId add_feature(Node& map, const Features& features, Node node, Form form, const Polyline& points);
/// Carries a line on from its first point or its last.
void extend(Node& map, const Features& features, const Vertex& end, const Polyline& more);
/// Into the smallest area that holds the whole ring, which is returned.
NodeId add_hole(Node& map, const Features& features, const Polyline& ring);

void remove_features(Node& map, const std::vector<NodeId>& ids);
/// A line, an outline or a hole that is left with too few points goes altogether.
void remove_point(Node& map, const Features& features, const Vertex& vertex);
bool is_end(const Features& features, const Vertex& vertex);
bool can_split(const Features& features, const Vertex& vertex);
/// Returns the second part.
NodeId split(Node& map, const Features& features, const Vertex& vertex);

/// The words that `kind_of` may give for that sort. Empty if it has no kinds.
const std::vector<std::string>& kinds_of(Sort sort);
void set_kind(Node& node, Sort sort, const std::string& kind);
/// The attribute that holds its name. Empty if it has none.
std::string name_attribute(Sort sort);

/// Without the points that lie within the tolerance of the line that the others make (Douglas and Peucker).
Polyline thinned(const Polyline& line, Length tolerance);

}  // namespace kriegsspiel::editor::ground
