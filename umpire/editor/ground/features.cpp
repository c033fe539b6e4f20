#include "umpire/editor/ground/features.hpp"

#include <map>

#include "maps/ground/ring.hpp"
#include "maps/text/words.hpp"

namespace kriegsspiel::editor::ground {
using namespace plane;

namespace {

std::optional<std::pair<Sort, Form>> sort_of(const Node& node) {
  static const std::map<std::string, std::pair<Sort, Form>> sorts{
      {"road", {Sort::road, Form::line}},
      {"river", {Sort::river, Form::line}},
      {"stream", {Sort::river, Form::line}},
      {"area", {Sort::area, Form::ring}},
      {"place", {Sort::place, Form::point}},
      {"bridge", {Sort::crossing, Form::point}},
      {"ford", {Sort::crossing, Form::point}},
      {"ridge", {Sort::ridge, Form::line}},
      {"hill", {Sort::hill, Form::ring}},
      {"contour", {Sort::contour, Form::line}},
      {"spot-height", {Sort::spot_height, Form::point}},
      {"wall", {Sort::wall, Form::line}},
      {"caption", {Sort::caption, Form::line}}};
  const auto found = sorts.find(node.name());
  if (found == sorts.end()) return std::nullopt;
  const std::string closed = lowered(node.get_or("closed"));
  if (node.name() == "contour" && (closed == "true" || closed == "yes" || closed == "on" || closed == "1"))
    return {{Sort::contour, Form::ring}};
  return found->second;
}

Polyline line_of(const Node& node, Form form) {
  if (form == Form::point) return node.position() ? Polyline{*node.position()} : Polyline{};
  Polyline points = node.points();
  points.erase(std::unique(points.begin(), points.end()), points.end());
  if (form == Form::ring && points.size() > 1 && points.front() == points.back()) points.pop_back();
  return points;
}

double extent_of(const Feature& feature) {
  const Point size = feature.bounds.high - feature.bounds.low;
  return size.x * size.y;
}

bool holds(const Feature& feature, Point point) {
  if (feature.sort != Sort::area && feature.sort != Sort::hill) return false;
  return feature.bounds.contains(point) &&
         std::ranges::count_if(feature.lines, [&](const Polyline& ring) { return encloses(ring, point); }) %
                 2 ==
             1;
}

}  // namespace

Point size_of(const Node& map) { return {map.number("width").value_or(1), map.number("height").value_or(1)}; }

Map bare_map(const Node& map) {
  return {.scale = {parse_unit(map.get_or("unit")).value_or(LengthUnit::metre), map.number("scale")},
          .width = Length(size_of(map).x),
          .height = Length(size_of(map).y)};
}

Length length_along(const Polyline& line, Form form) {
  Length length;
  for (std::size_t i = 1; i < line.size(); ++i) length += distance(line[i - 1], line[i]);
  if (form == Form::ring && line.size() > 2) length += distance(line.back(), line.front());
  return length;
}

std::string kind_of(const Node& node) {
  if (node.name() != "road" && node.name() != "area" && node.name() != "place") return node.name();
  const std::string kind = lowered(node.get_or(node.name() == "road" ? "class" : "kind"));
  if (!kind.empty()) return kind;
  return node.name() == "place" ? "hamlet" : node.name();
}

std::optional<Feature> read_feature(const Node& node) {
  const auto sort = sort_of(node);
  if (!sort) return std::nullopt;
  Feature feature{node, sort->first, sort->second, same_word(node.get_or("joins"), "points")};
  feature.lines.push_back(line_of(node, feature.form));
  for (const Node& child : node.children()) {
    if (feature.sort == Sort::area && child.name() == "hole")
      feature.lines.push_back(line_of(child, Form::ring));
  }
  if (std::ranges::any_of(feature.lines, &Polyline::empty)) return std::nullopt;
  Box& box = feature.bounds = {feature.lines[0][0], feature.lines[0][0]};
  for (const Point point : feature.lines[0]) {
    box = {{std::min(box.low.x, point.x), std::min(box.low.y, point.y)},
           {std::max(box.high.x, point.x), std::max(box.high.y, point.y)}};
  }
  return feature;
}

void write_lines(Node& node, Form form, const std::vector<Polyline>& lines) {
  if (form == Form::point) return node.set_position(lines[0][0], kept_decimals);
  node.set_points(lines[0], kept_decimals);
  std::vector<NodeId> holes;
  for (const Node& child : node.children()) {
    if (child.name() == "hole") holes.push_back(child.id());
  }
  for (std::size_t line = 1; line < lines.size(); ++line) {
    Node& hole = line <= holes.size() ? *node.change(holes[line - 1]) : node.add(Node("hole"));
    hole.set_points(lines[line], kept_decimals);
  }
  for (std::size_t spare = lines.size() - 1; spare < holes.size(); ++spare) node.remove(holes[spare]);
}

Features::Features(const Node& map, const Features* earlier) {
  std::vector<Segment> pieces;
  for (const Node& child : map.children()) {
    const Feature* known = earlier ? earlier->find(child.id()) : nullptr;
    auto feature = known && known->node.is_same(child) ? *known : read_feature(child);
    if (!feature) continue;
    for (std::size_t line = 0; line < feature->lines.size(); ++line) {
      const Polyline& points = feature->lines[line];
      const std::size_t count = points.size() - (feature->form == Form::line ? 1 : 0);
      for (std::size_t index = 0; index < count; ++index) {
        pieces.push_back({points[index], points[(index + 1) % points.size()]});
        starts_.push_back({child.id(), line, index});
      }
    }
    places_[child.id()] = features_.size();
    features_.push_back(std::move(*feature));
  }
  pieces_ = Buckets(size_of(map), std::move(pieces));
}

const Feature* Features::find(NodeId id) const {
  const auto found = places_.find(id);
  return found == places_.end() ? nullptr : &features_[found->second];
}

std::vector<Features::Foot> Features::feet_near(Point point, Length reach, const Wanted& wanted) const {
  std::vector<Foot> feet;
  for (const std::uint32_t piece : pieces_.within(point, reach.value)) {
    if (wanted(*find(starts_[piece].feature)))
      feet.push_back({starts_[piece], pieces_[piece].nearest(point)});
  }
  return feet;
}

std::vector<Vertex> Features::vertices_near(Point point, Length reach, const Wanted& wanted) const {
  std::vector<std::pair<Length, Vertex>> found;
  for (const Foot& foot : feet_near(point, reach, wanted)) {
    Vertex next = foot.piece;
    next.index = (next.index + 1) % find(next.feature)->lines[next.line].size();
    for (const Vertex& vertex : {foot.piece, next}) {
      if (const Length away = distance(at(vertex), point); away <= reach) found.emplace_back(away, vertex);
    }
  }
  std::sort(found.begin(), found.end());
  std::vector<Vertex> vertices;
  for (const auto& [away, vertex] : found) {
    if (vertices.empty() || vertices.back() != vertex) vertices.push_back(vertex);
  }
  return vertices;
}

std::vector<Features::Foot> Features::crossed_by(const Segment& line, const Wanted& wanted) const {
  std::map<std::pair<double, Vertex>, Point> met;
  pieces_.along(line, [&](std::uint32_t piece) {
    const auto share = meeting(line, pieces_[piece]);
    if (share && wanted(*find(starts_[piece].feature))) met[{*share, starts_[piece]}] = line.at(*share);
  });
  std::vector<Foot> feet;
  feet.reserve(met.size());
  for (const auto& [key, point] : met) feet.push_back({key.second, point});
  return feet;
}

std::vector<NodeId> Features::under(Point point, Length reach) const {
  std::vector<NodeId> ids;
  const auto add = [&](NodeId id) {
    if (std::ranges::find(ids, id) == ids.end()) ids.push_back(id);
  };
  for (const Form form : {Form::point, Form::line, Form::ring}) {
    for (const Foot& foot : feet_near(point, reach, [&](const Feature& f) { return f.form == form; }))
      add(foot.piece.feature);
  }
  std::vector<std::pair<double, NodeId>> holders;
  for (const Feature& feature : features_) {
    if (holds(feature, point)) holders.emplace_back(extent_of(feature), feature.id());
  }
  std::ranges::sort(holders);
  for (const auto& [extent, id] : holders) add(id);
  return ids;
}

std::vector<NodeId> Features::wholly_in(const Box& box) const {
  std::vector<NodeId> ids;
  for (const Feature& feature : features_) {
    if (box.contains(feature.bounds.low) && box.contains(feature.bounds.high)) ids.push_back(feature.id());
  }
  return ids;
}

}  // namespace kriegsspiel::editor::ground
