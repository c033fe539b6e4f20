#include "umpire/editor/ground/crop.hpp"

#include <set>

#include "maps/ground/gazetteer.hpp"
#include "maps/ground/height_file.hpp"
#include "maps/ground/relief.hpp"
#include "maps/ground/ring.hpp"
#include "maps/text/input_error.hpp"
#include "maps/text/language.hpp"
#include "maps/text/words.hpp"
#include "umpire/editor/ground/edits.hpp"
#include "umpire/editor/ground/snap.hpp"

namespace kriegsspiel::editor::ground {
using namespace plane;

namespace {

Box grown(const Box& box, double by) { return {box.low - Point{by, by}, box.high + Point{by, by}}; }

bool overlap(const Box& a, const Box& b) {
  return a.low.x <= b.high.x && b.low.x <= a.high.x && a.low.y <= b.high.y && b.low.y <= a.high.y;
}

std::vector<Polyline> parts_in(const Polyline& line, const Box& box, Point size) {
  std::vector<Polyline> parts;
  for (std::size_t i = 1; i < line.size(); ++i) {
    const Segment piece{line[i - 1], line[i]};
    const auto span = clip(piece, box);
    if (!span) continue;
    const Point from = span->from == 0 ? piece.a : box.nearest(rounded(piece.at(span->from), size));
    const Point to = span->to == 1 ? piece.b : box.nearest(rounded(piece.at(span->to), size));
    if (norm(to - from) < 1e-5) continue;
    if (parts.empty() || parts.back().back() != from) parts.push_back({from});
    parts.back().push_back(to);
  }
  return parts;
}

/// Sutherland and Hodgman's. Parts that the box separates stay tied along its edge. Empty if nothing is left.
Polyline ring_in(Polyline ring, const Box& box, Point size) {
  for (const auto axis : {&Point::x, &Point::y}) {
    for (const auto& [edge, sense] : {std::pair(box.low.*axis, 1), std::pair(box.high.*axis, -1)}) {
      Polyline kept;
      for (std::size_t i = 0; i < ring.size(); ++i) {
        const Point a = ring[i];
        const Point b = ring[(i + 1) % ring.size()];
        const bool inside = (a.*axis - edge) * sense >= 0;
        if (inside) kept.push_back(a);
        if (inside != ((b.*axis - edge) * sense >= 0))
          kept.push_back(rounded(between(a, b, (edge - a.*axis) / (b.*axis - a.*axis)), size));
      }
      ring = std::move(kept);
    }
  }
  ring.erase(std::unique(ring.begin(), ring.end()), ring.end());
  return std::set(ring.begin(), ring.end()).size() < 3 ? Polyline{} : ring;
}

bool shows_in(const Polyline& ring, const Box& box) {
  for (std::size_t i = 0; i < ring.size(); ++i) {
    if (clip({ring[i], ring[(i + 1) % ring.size()]}, box)) return true;
  }
  return encloses(ring, box.low);
}

bool rises(const Feature& feature) {
  return feature.sort == Sort::hill || (feature.sort == Sort::area && feature.node.get("height"));
}

/// What is left of it in the box: each entry is the lines of one element.
std::vector<std::vector<Polyline>> remains_of(const Feature& feature, const Box& box, Point size) {
  if (feature.form == Form::point)
    return box.contains(feature.lines[0][0]) ? std::vector<std::vector<Polyline>>{feature.lines}
                                             : std::vector<std::vector<Polyline>>{};
  const double girth = feature.sort == Sort::ridge ? feature.node.number("width").value_or(0) : 0;
  if (!overlap(feature.bounds, grown(box, girth))) return {};
  // To cut these would change the ground that is kept.
  if (rises(feature) || feature.sort == Sort::ridge || feature.sort == Sort::contour) return {feature.lines};
  std::vector<std::vector<Polyline>> remains;
  if (feature.form == Form::line) {
    for (const Polyline& part : parts_in(feature.lines[0], box, size)) remains.push_back({part});
    if (feature.sort == Sort::caption && remains.size() > 1) remains.resize(1);
    return remains;
  }
  if (!shows_in(feature.lines[0], box)) return {};
  // A little beyond the map, where neither the cut edge is seen nor the ties between parts are met.
  const double margin = std::max(box.high.x - box.low.x, box.high.y - box.low.y) / 200;
  std::vector<Polyline> rings{ring_in(feature.lines[0], grown(box, 2 * margin), size)};
  if (rings[0].empty()) return {};
  for (std::size_t hole = 1; hole < feature.lines.size(); ++hole) {
    if (Polyline ring = ring_in(feature.lines[hole], grown(box, margin), size); !ring.empty())
      rings.push_back(std::move(ring));
  }
  return {rings};
}

/// A hill's crest is where it is deepest on the map, so one that the box cuts must remember where that was.
void keep_slope(Node& node, const Feature& feature, const Map& map, const Box& box) {
  if (!rises(feature) || node.get("run") || map.heights.empty()) return;
  if (box.contains(feature.bounds.low) && box.contains(feature.bounds.high)) return;
  const Area foot{.outline = feature.lines[0], .holes = {feature.lines.begin() + 1, feature.lines.end()}};
  if (const Length run = run_of({.foot = foot}, map.heights); run.value > 1e-3) node.set("run", run.value, 4);
}

void shift_position(Node& node, Point origin) {
  if (const auto at = node.position()) node.set_position(*at - origin, kept_decimals);
}

/// Without bounds or control points, a scan would stretch over whatever the map becomes.
void shift_image(Node& image, Point origin, Point old_size) {
  int controls = 0;
  for (Node& child : image.change_children()) {
    controls += child.name() == "control" ? 1 : 0;
    shift_position(child, origin);
  }
  if (controls >= 2) return;
  image.set("west", image.number("west").value_or(0) - origin.x, kept_decimals);
  image.set("south", image.number("south").value_or(0) - origin.y, kept_decimals);
  image.set("east", image.number("east").value_or(old_size.x) - origin.x, kept_decimals);
  image.set("north", image.number("north").value_or(old_size.y) - origin.y, kept_decimals);
}

void crop_features(Node& root, const Map& map, const Box& box) {
  const Point size = size_of(root);
  std::vector<Node> kept;
  for (Node child : root.children()) {
    const auto feature = read_feature(child);
    if (!feature) {
      if (child.name() == "georeference") shift_position(child, box.low);
      if (child.name() == "image") shift_image(child, box.low, size);
      kept.push_back(std::move(child));
      continue;
    }
    keep_slope(child, *feature, map, box);
    bool first = true;
    for (std::vector<Polyline>& lines : remains_of(*feature, box, size)) {
      for (Polyline& line : lines) {
        for (Point& point : line) point = point - box.low;
      }
      write_lines(kept.emplace_back(std::exchange(first, false) ? child : child.duplicate()), feature->form,
                  lines);
    }
  }
  root.change_children() = std::move(kept);
}

/// The cells are copied, not resampled, so the box grows to their edges.
Box crop_heights(MapPapers& papers, const Box& box) {
  const Node* element = papers.root.child("elevation");
  const Bytes bytes = element ? file_named_by(*element, papers) : nullptr;
  if (!bytes) return box;
  const std::string name = element->get_or("file");
  HeightCoding coding{Height(element->number("base").value_or(0)),
                      Height(element->number("step").value_or(1))};
  const HeightGrid whole = is_pgm(*bytes) ? read_pgm(*bytes, name, coding) : read_esri_ascii(*bytes, name);
  const Point size = size_of(papers.root);
  const Point cell{size.x / whole.columns, size.y / whole.rows};
  const int west = static_cast<int>(box.low.x / cell.x + 1e-9);
  const int south = static_cast<int>(box.low.y / cell.y + 1e-9);
  const int east = std::min(whole.columns, static_cast<int>(std::ceil(box.high.x / cell.x - 1e-9)));
  const int north = std::min(whole.rows, static_cast<int>(std::ceil(box.high.y / cell.y - 1e-9)));
  HeightGrid part{east - west, north - south};
  for (int row = whole.rows - north; row < whole.rows - south; ++row) {
    for (int column = west; column < east; ++column) part.cells.push_back(whole.at(column, row));
  }
  if (!is_pgm(*bytes)) coding = coding_for(part);
  Node& changed = papers.root.change_child("elevation");
  changed.set("file", attach(papers, "heights.pgm", to_pgm(part, coding)));
  changed.set("base", coding.base.value, kept_decimals);
  changed.set("step", coding.step.value, kept_decimals);
  return {rounded({west * cell.x, south * cell.y}, size), rounded({east * cell.x, north * cell.y}, size)};
}

/// Keeps a scenario's points on their ground when the map becomes the box.
class Resettling {
 public:
  Resettling(const Map& map, const Box& box) : map_(map), box_(box) {}

  int run(Node& scenario) && {
    gather_ids(scenario);
    resettle(scenario);
    return strays_;
  }

 private:
  void gather_ids(const Node& node) {
    ids_.insert(lowered(node.get_or("id")));
    for (const Node& child : node.children()) gather_ids(child);
  }

  Point brought_in(Point point) {
    if (box_.contains(point)) return point - box_.low;
    ++strays_;
    const Point size = box_.high - box_.low;
    return rounded(grown(box_, -std::min(size.x, size.y) / 50).nearest(point) - box_.low, size);
  }

  /// A grid square is another piece of ground on the new map, so it becomes coordinates.
  std::optional<Point> point_in(std::string_view word, std::string_view before) const {
    if (const auto point = parse_point(word)) return point;
    const std::set<std::string> leads{"to", "at", "via", "facing", "from"};
    if (!leads.contains(lowered(before)) || ids_.contains(lowered(word))) return std::nullopt;
    const auto found = locate(map_, word);
    const Point* point = std::get_if<Point>(&found);
    if (!point || !same_word(square_name(map_, *point), word)) return std::nullopt;
    return std::ranges::count(map_.places, *point, &Place::at) == 0 ? std::optional(*point) : std::nullopt;
  }

  /// Of a command or a list of points. What stands in quotes is a name or a message.
  std::string resettled(std::string_view text) {
    std::string result;
    std::string_view before;
    bool quoted = false;
    std::size_t done = 0;
    const auto words = split_at_spaces(text);
    for (std::size_t i = 0; i < words.size(); ++i) {
      std::string_view word = words[i];
      if (word.ends_with(',') && i + 1 < words.size()) {
        const std::string_view both(word.data(), words[i + 1].data() + words[i + 1].size());
        if (parse_point(both)) word = both;
      }
      i += word.size() > words[i].size() ? 1 : 0;
      const auto point = quoted ? std::nullopt : point_in(word, before);
      quoted ^= std::ranges::count(word, '"') % 2 == 1;
      before = word;
      if (!point) continue;
      const auto start = static_cast<std::size_t>(word.data() - text.data());
      const Point moved = brought_in(*point);
      result.append(text.substr(done, start - done));
      result += format_number(moved.x, kept_decimals) + "," + format_number(moved.y, kept_decimals);
      done = start + word.size();
    }
    return result.append(text.substr(done));
  }

  void resettle(Node& node) {
    if (const auto at = node.position(); at && (box_.low != Point{} || !box_.contains(*at)))
      node.set_position(brought_in(*at), kept_decimals);
    if (Polyline points = node.points(); !points.empty() && box_.low != Point{}) {
      for (Point& point : points) point = point - box_.low;
      node.set_points(points, kept_decimals);
    }
    for (const auto& [name, value] : node.attributes()) {
      if (name == "when" || name == "at" || name.ends_with("-at")) node.set(name, resettled(value));
    }
    if (node.name() == "do") node.set_text(resettled(node.text()));
    for (Node& child : node.change_children()) resettle(child);
  }

  const Map& map_;
  Box box_;
  std::set<std::string> ids_;
  int strays_ = 0;
};

void set_size(Node& root, Point size) {
  root.set("width", size.x, kept_decimals);
  root.set("height", size.y, kept_decimals);
  const double thickest = std::max(size.x, size.y) / 60;
  for (Node& child : root.change_children()) {
    const auto thickness = child.name() == "wall" ? child.number("thickness") : std::nullopt;
    if (thickness && (*thickness > thickest || *thickness < thickest / 20)) child.unset("thickness");
  }
}

}  // namespace

int crop(Papers& papers, const Map& map, Box box) {
  if (map.board) throw InputError({}, tr("A board of hexes cannot be cropped."));
  const Point size = size_of(papers.map.root);
  const Box whole{{0, 0}, size};
  box = {whole.nearest(rounded(box.low, size)), whole.nearest(rounded(box.high, size))};
  if (std::min(box.high.x - box.low.x, box.high.y - box.low.y) < std::max(size.x, size.y) / 500)
    throw InputError({}, tr("That box holds too little of the map. Drag a larger one."));
  box = crop_heights(papers.map, box);
  crop_features(papers.map.root, map, box);
  set_size(papers.map.root, box.high - box.low);
  return Resettling(map, box).run(papers.scenario);
}

int resize(Papers& papers, const Map& map, Point size) {
  Node& root = papers.map.root;
  if (map.board || root.child("elevation"))
    throw InputError({}, tr("This map's size is that of its heights. Use Crop to make it smaller."));
  const Point old_size = size_of(root);
  for (Node& child : root.change_children()) {
    if (child.name() == "image") shift_image(child, {}, old_size);
  }
  set_size(root, size);
  return Resettling(map, {{0, 0}, size}).run(papers.scenario);
}

}  // namespace kriegsspiel::editor::ground
