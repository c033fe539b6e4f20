#include "umpire/editor/ground/edits.hpp"

#include <set>

#include "maps/ground/ring.hpp"
#include "maps/roads/waters.hpp"
#include "maps/text/input_error.hpp"
#include "maps/text/language.hpp"
#include "maps/xml/map_words.hpp"
#include "umpire/editor/ground/snap.hpp"

namespace kriegsspiel::editor::ground {
using namespace plane;

namespace {

std::size_t fewest_points(Form form) { return form == Form::ring ? 3 : form == Form::line ? 2 : 1; }

Polyline without_repeats(Polyline line, Form form) {
  line.erase(std::unique(line.begin(), line.end()), line.end());
  if (form == Form::ring && line.size() > 1 && line.front() == line.back()) line.pop_back();
  return line;
}

Polyline checked(const Polyline& line, Form form) {
  Polyline kept = without_repeats(line, form);
  if (kept.size() >= fewest_points(form)) return kept;
  throw InputError({}, form == Form::ring ? tr("An outline needs at least three different points.")
                                          : tr("A line needs at least two different points."));
}

std::vector<Polyline>& lines_in(Shapes& shapes, const Features& features, NodeId id) {
  return shapes.try_emplace(id, features.find(id)->lines).first->second;
}

void write(Node& map, const Features& features, const Shapes& shapes) {
  if (shapes.empty()) return;
  for (Node& child : map.change_children()) {
    const auto shape = shapes.find(child.id());
    if (shape == shapes.end()) continue;
    const Form form = features.find(child.id())->form;
    std::vector<Polyline> lines;
    for (const Polyline& line : shape->second) lines.push_back(checked(line, form));
    write_lines(child, form, lines);
  }
}

/// Gives roads that meet a point in common. An imported road needs one before anybody can turn there, and for
/// any road it keeps the junction whole when that is dragged.
class Knitting {
 public:
  Knitting(const Node& map, const Features& earlier)
      : features_(map, &earlier), size_(size_of(map)), near_(2 * Tolerances(bare_map(map)).bank) {}

  /// Only round its `fresh` points, so that an imported flyover stays one. It gains junctions where it
  /// crosses others only if it is `level` with them.
  void knit(NodeId id, const std::set<Point>& fresh, bool level) {
    const Feature& road = *features_.find(id);
    const Polyline& line = road.lines[0];
    const auto other = [&](const Feature& feature) { return is_road(feature) && feature.id() != id; };
    for (std::size_t i = 0; i < line.size(); ++i) {
      if (fresh.contains(line[i])) touch(line[i], other);
      if (!level || i == 0 || !(fresh.contains(line[i - 1]) || fresh.contains(line[i]))) continue;
      for (const Features::Foot& met : features_.crossed_by({line[i - 1], line[i]}, other)) {
        if (!road.joins_only_at_points && !features_.find(met.piece.feature)->joins_only_at_points) continue;
        const Point at = distance(met.at, line[i]) <= near_       ? line[i]
                         : distance(met.at, line[i - 1]) <= near_ ? line[i - 1]
                                                                  : rounded(met.at, size_);
        added_[{id, 0, i - 1}].push_back(at);
        if (!has_point(met.piece.feature, at)) added_[met.piece].push_back(at);
      }
    }
  }

  void finish(Node& map) {
    Shapes shapes;
    // From the last piece back, so that the earlier ones keep their places.
    for (auto entry = added_.rbegin(); entry != added_.rend(); ++entry) {
      auto& [piece, points] = *entry;
      Polyline& line = lines_in(shapes, features_, piece.feature)[0];
      const Point start = line[piece.index];
      std::ranges::sort(points, {}, [&](Point point) { return distance(start, point); });
      line.insert(line.begin() + static_cast<std::ptrdiff_t>(piece.index) + 1, points.begin(), points.end());
    }
    write(map, features_, shapes);
  }

 private:
  bool has_point(NodeId id, Point point) const {
    return std::ranges::count(features_.find(id)->lines[0], point) > 0;
  }

  void touch(Point point, const Features::Wanted& other) {
    std::set<NodeId> done;
    for (const Features::Foot& foot : features_.feet_near(point, near_, other)) {
      if (done.insert(foot.piece.feature).second && !has_point(foot.piece.feature, point))
        added_[foot.piece].push_back(point);
    }
  }

  Features features_;
  Point size_;
  Length near_;
  std::map<Vertex, Polyline> added_;
};

void reshape_and_knit(Node& map, const Features& features, const Shapes& shapes, bool newly_drawn) {
  write(map, features, shapes);
  std::optional<Knitting> knitting;
  for (const auto& [id, lines] : shapes) {
    const Feature& before = *features.find(id);
    if (!is_road(before)) continue;
    if (!knitting) knitting.emplace(map, features);
    std::set<Point> fresh(lines[0].begin(), lines[0].end());
    for (const Point point : before.lines[0]) fresh.erase(point);
    knitting->knit(id, fresh, newly_drawn || !before.joins_only_at_points);
  }
  if (knitting) knitting->finish(map);
}

/// The points of roads that are that very point.
std::vector<Vertex> road_points_at(const Features& features, Point point) {
  return features.vertices_near(point, Length(1e-7), is_road);
}

}  // namespace

bool is_end(const Features& features, const Vertex& vertex) {
  const Feature& feature = *features.find(vertex.feature);
  return feature.form == Form::line && (vertex.index == 0 || vertex.index + 1 == feature.lines[0].size());
}

Shapes with_point_moved(const Features& features, const Vertex& vertex, Point to, bool alone) {
  Shapes shapes;
  lines_in(shapes, features, vertex.feature)[vertex.line][vertex.index] = to;
  if (alone || !is_road(*features.find(vertex.feature))) return shapes;
  const std::vector<Vertex> meeting = road_points_at(features, features.at(vertex));
  const auto ends = [&](const Vertex& one) { return is_end(features, one); };
  if (ends(vertex) && !std::ranges::all_of(meeting, ends)) return shapes;
  for (const Vertex& other : meeting) lines_in(shapes, features, other.feature)[0][other.index] = to;
  return shapes;
}

Shapes with_point_added(const Features& features, const Vertex& piece, Point at) {
  Shapes shapes;
  Polyline& line = lines_in(shapes, features, piece.feature)[piece.line];
  line.insert(line.begin() + static_cast<std::ptrdiff_t>(piece.index) + 1, at);
  return shapes;
}

Shapes with_features_moved(const Features& features, const std::vector<NodeId>& ids, Point by, bool alone) {
  // As it will be written, so that a moved point can be told again.
  const auto shifted = [&](Point point) {
    const double per_unit = std::pow(10, kept_decimals);
    return Point{std::round((point.x + by.x) * per_unit) / per_unit,
                 std::round((point.y + by.y) * per_unit) / per_unit};
  };
  Shapes shapes;
  for (const NodeId id : ids) {
    for (Polyline& line : lines_in(shapes, features, id)) std::ranges::transform(line, line.begin(), shifted);
  }
  for (const NodeId id : ids) {
    if (alone || !is_road(*features.find(id))) continue;
    for (const Point point : features.find(id)->lines[0]) {
      for (const Vertex& other : road_points_at(features, point)) {
        if (is_end(features, other))
          lines_in(shapes, features, other.feature)[0][other.index] = shifted(point);
      }
    }
  }
  return shapes;
}

void reshape(Node& map, const Features& features, const Shapes& shapes) {
  reshape_and_knit(map, features, shapes, false);
}

NodeId add_feature(Node& map, const Features& features, Node node, Form form, const Polyline& points) {
  write_lines(node, form, {checked(points, form)});
  const bool road = node.name() == "road";
  const NodeId id = map.add(std::move(node)).id();
  if (road) {
    Knitting knitting(map, features);
    knitting.knit(id, {points.begin(), points.end()}, true);
    knitting.finish(map);
  }
  return id;
}

void extend(Node& map, const Features& features, const Vertex& end, const Polyline& more) {
  Shapes shapes;
  Polyline& line = lines_in(shapes, features, end.feature)[0];
  if (end.index == 0) {
    line.insert(line.begin(), more.rbegin(), more.rend());
  } else {
    line.insert(line.end(), more.begin(), more.end());
  }
  reshape_and_knit(map, features, shapes, true);
}

NodeId add_hole(Node& map, const Features& features, const Polyline& ring) {
  const Polyline hole = checked(ring, Form::ring);
  for (const NodeId id : features.under(hole.front(), Length(0))) {
    const Feature& area = *features.find(id);
    if (area.sort != Sort::area) continue;
    if (!std::ranges::all_of(hole, [&](Point point) { return encloses(area.lines[0], point); })) continue;
    Shapes shapes;
    lines_in(shapes, features, id).push_back(hole);
    write(map, features, shapes);
    return id;
  }
  throw InputError(
      {}, tr("A clearing or an island must lie wholly inside one area. Draw the wood or the lake first."));
}

void remove_features(Node& map, const std::vector<NodeId>& ids) {
  // One by one keeps the comments above them, but takes a pass over the map for each.
  constexpr std::size_t few = 100;
  if (ids.size() <= few) {
    for (const NodeId id : ids) map.remove(id);
    return;
  }
  const std::set<NodeId> gone(ids.begin(), ids.end());
  std::erase_if(map.change_children(), [&](const Node& child) { return gone.contains(child.id()); });
}

void remove_point(Node& map, const Features& features, const Vertex& vertex) {
  const Form form = features.find(vertex.feature)->form;
  Shapes shapes;
  std::vector<Polyline>& lines = lines_in(shapes, features, vertex.feature);
  Polyline& line = lines[vertex.line];
  line.erase(line.begin() + static_cast<std::ptrdiff_t>(vertex.index));
  if (without_repeats(line, form).size() < fewest_points(form)) {
    if (vertex.line == 0) return remove_features(map, {vertex.feature});
    lines.erase(lines.begin() + static_cast<std::ptrdiff_t>(vertex.line));
  }
  write(map, features, shapes);
}

bool can_split(const Features& features, const Vertex& vertex) {
  return features.find(vertex.feature)->form == Form::line && !is_end(features, vertex);
}

NodeId split(Node& map, const Features& features, const Vertex& vertex) {
  const Feature& feature = *features.find(vertex.feature);
  const Polyline& line = feature.lines[0];
  const auto cut = line.begin() + static_cast<std::ptrdiff_t>(vertex.index);
  Node second = feature.node.duplicate();
  write_lines(second, Form::line, {checked({cut, line.end()}, Form::line)});
  write(map, features, {{vertex.feature, {Polyline(line.begin(), cut + 1)}}});
  return map.add(std::move(second)).id();
}

const std::vector<std::string>& kinds_of(Sort sort) {
  static const std::vector<std::string> none;
  if (sort == Sort::road) return road_class_words;
  if (sort == Sort::river) return river_kind_words;
  if (sort == Sort::area) return area_kind_words;
  if (sort == Sort::place) return place_kind_words;
  return sort == Sort::crossing ? crossing_kind_words : none;
}

void set_kind(Node& node, Sort sort, const std::string& kind) {
  if (kinds_of(sort).empty()) return;
  if (sort == Sort::river || sort == Sort::crossing) return node.rename(kind);
  node.set(sort == Sort::road ? "class" : "kind", kind);
  if (sort == Sort::area && kind != "mountain") {
    node.unset("height");
    node.unset("run");
  }
}

std::string name_attribute(Sort sort) {
  if (sort == Sort::caption) return "text";
  const bool nameless =
      sort == Sort::hill || sort == Sort::contour || sort == Sort::spot_height || sort == Sort::wall;
  return nameless ? "" : "name";
}

Polyline thinned(const Polyline& line, Length tolerance) {
  if (line.size() < 3) return line;
  Polyline kept{line.front()};
  std::vector<std::size_t> ahead{line.size() - 1};
  for (std::size_t from = 0; !ahead.empty();) {
    const Segment chord{line[from], line[ahead.back()]};
    std::size_t farthest = from;
    double greatest = tolerance.value;
    for (std::size_t i = from + 1; i < ahead.back(); ++i) {
      if (const double away = chord.distance_to(line[i]); away > greatest) {
        greatest = away;
        farthest = i;
      }
    }
    if (farthest != from) {
      ahead.push_back(farthest);
      continue;
    }
    from = ahead.back();
    ahead.pop_back();
    kept.push_back(line[from]);
  }
  return kept;
}

}  // namespace kriegsspiel::editor::ground
