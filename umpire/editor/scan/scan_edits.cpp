#include "umpire/editor/scan/scan_edits.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>

#include "maps/text/language.hpp"
#include "maps/text/words.hpp"
#include "maps/xml/image_element.hpp"

namespace kriegsspiel::editor::scan {
namespace {

constexpr std::array sides{"west", "south", "east", "north"};
/// A millimetre on the ground, or a metre on a map in kilometres.
constexpr int decimals = 3;
/// Enough for blocks and traced lines to stand out from a dense engraving.
constexpr double first_fade = 0.25;

Point size_of(const Node& map) { return {map.number("width").value_or(0), map.number("height").value_or(0)}; }

Extent bounds_of(const Node& image, Point ground) {
  return {{image.number("west").value_or(0), image.number("south").value_or(0)},
          {image.number("east").value_or(ground.x), image.number("north").value_or(ground.y)}};
}

void set_bounds(Node& image, Point middle, Point size) {
  image.set("west", middle.x - size.x / 2, decimals);
  image.set("south", middle.y - size.y / 2, decimals);
  image.set("east", middle.x + size.x / 2, decimals);
  image.set("north", middle.y + size.y / 2, decimals);
}

void centre(Node& image, ScanPoint size, Point ground) {
  const double pixel = std::min(ground.x / size.column, ground.y / size.row);
  set_bounds(image, {ground.x / 2, ground.y / 2}, {size.column * pixel, size.row * pixel});
}

Node& attach_scan(MapPapers& map, const BroughtScan& scan) {
  const std::string name = attach(map, scan.name, std::string(scan.file->bytes()));
  Node& image = map.root.add(Node("image", {{"file", name}}));
  image.set("fade", first_fade);
  return image;
}

/// A command, or a list of points, with each `x,y` multiplied. What is quoted, and the prose that ends some
/// commands, may hold a "1,000" and is left alone.
std::string with_points_scaled(std::string_view line, double factor) {
  constexpr std::array prose{"that", "text",     "label",  "correction", "note",
                             "plan", "bookmark", "letter", "instruct"};
  std::string scaled;
  std::size_t copied = 0;
  bool quoted = false;
  bool in_prose = false;
  const char* last = line.data();
  for (const std::string_view word : split_at_spaces(line)) {
    if (std::string_view(last, word.data()).find('\n') != std::string_view::npos) quoted = in_prose = false;
    last = word.data();
    if (std::ranges::count(word, '"') % 2 == 1) quoted = !quoted;
    in_prose = in_prose || (!quoted && std::ranges::count(prose, lowered(word)) > 0);
    const std::optional<Point> point = quoted || in_prose ? std::nullopt : parse_point(word);
    if (!point) continue;
    const auto at = static_cast<std::size_t>(word.data() - line.data());
    scaled +=
        fmt::format("{}{},{}", line.substr(copied, at - copied), format_number(point->x * factor, decimals),
                    format_number(point->y * factor, decimals));
    copied = at + word.size();
  }
  return scaled += line.substr(copied);
}

void scale_all(Node& node, double factor) {
  const auto scale = [&](const char* attribute) {
    if (const auto value = node.number(attribute)) node.set(attribute, *value * factor, decimals);
  };
  scale("x");
  scale("y");
  if (node.name() == "map" || node.name() == "ridge") scale("width");
  if (node.name() == "map") scale("height");
  if (node.name() == "image") std::ranges::for_each(sides, scale);
  if (Polyline points = node.points(); !points.empty()) {
    for (Point& point : points) point = {point.x * factor, point.y * factor};
    node.set_points(points, decimals);
  }
  for (const char* attribute : {"when", "dummies-at"}) {
    if (const auto value = node.get(attribute)) node.set(attribute, with_points_scaled(*value, factor));
  }
  if (node.name() == "do") node.set_text(with_points_scaled(node.text(), factor));
  for (Node& child : node.change_children()) scale_all(child, factor);
}

std::optional<Problem> problem_with(const Proof& proof, const Node& node, const Image& image) {
  Problem problem{.stage = StageName::scan, .node = node.id()};
  const Map& map = *proof.map;
  try {
    ImageFile(image.file->bytes(), node.get_or("file")).require_readable();
  } catch (const InputError& error) {
    problem.text = tr("The scan cannot be shown. {}.", error.what());
    problem.remedies = {
        {tr("Remove the scan"), [id = node.id()](Papers& papers) { papers.map.root.remove(id); }}};
    problem.stops_play = true;
    return problem;
  }
  const std::vector<ControlPoint> points = control_points(node);
  const ScanPlacement placement = placement_of(image);
  if (map.georeference && points.size() < 2) {
    problem.text = tr("The scan has not been matched to the ground. Place it by control points.");
    return problem;
  }
  if (!ground_under(image, map)) {
    problem.text = tr("The scan lies wholly off the map, so nobody will see it.");
    return problem;
  }
  const auto worst =
      std::ranges::max_element(points, {}, [&](const auto& point) { return residual(point, placement); });
  // A fiftieth of the scan's diagonal is more than an old survey or an unsteady click accounts for.
  if (worst == points.end() ||
      residual(*worst, placement) < distance(image.top_right, image.bottom_left) / 50)
    return std::nullopt;
  problem.text = tr("The scan's control points disagree by {}. One of them may be on the wrong spot.",
                    describe(residual(*worst, placement), map.scale));
  problem.at = worst->on_ground;
  return problem;
}

}  // namespace

std::vector<NodeId> scans_of(const MapPapers& map) {
  std::vector<NodeId> scans;
  for (const Node& child : map.root.children()) {
    if (child.name() == "image") scans.push_back(child.id());
  }
  return scans;
}

const Image* image_of(const Proof& proof, NodeId image) {
  // The map has the images in the order of their elements, but for any that were refused.
  auto next = proof.map->images.begin();
  const std::vector<NodeId> scans = scans_of(proof.papers.map);
  for (const NodeId id : scans) {
    if (next == proof.map->images.end()) break;
    const Bytes bytes = file_named_by(*proof.papers.map.root.find(id), proof.papers.map);
    if (scans.size() != proof.map->images.size() && (!bytes || *bytes != next->file->bytes())) continue;
    if (id == image) return &*next;
    ++next;
  }
  return nullptr;
}

std::optional<std::string> objection_to_scale(ScanPoint size, double metres_a_pixel) {
  const double longer = std::max(size.column, size.row) * metres_a_pixel;
  if (longer < 50) return tr("The whole scan would be less than 50 m long. Is the unit right?");
  if (longer > 5e6) return tr("The whole scan would be more than 5,000 km long. Is the unit right?");
  return std::nullopt;
}

MapPapers scanned_ground(const BroughtScan& scan, double metres_a_pixel, bool in_paces) {
  const LengthUnit unit = in_paces ? LengthUnit::pace : LengthUnit::metre;
  const double pixel = metres_a_pixel / metres_per_unit({unit});
  const ScanPoint size = scan.file->size();
  MapPapers map = blank_map(scan.name.substr(0, scan.name.rfind('.')), unit_name(unit), size.column * pixel,
                            size.row * pixel);
  attach_scan(map, scan);
  return map;
}

NodeId add_scan(MapPapers& map, const BroughtScan& scan) {
  const Point ground = size_of(map.root);
  Node& image = attach_scan(map, scan);
  centre(image, scan.file->size(), ground);
  return image.id();
}

bool is_the_ground(const MapPapers& map, NodeId image) {
  const Node* node = map.root.find(image);
  if (node == nullptr || node->child("control") != nullptr || map.root.child("georeference") != nullptr ||
      map.root.child("elevation") != nullptr)
    return false;
  const Point size = size_of(map.root);
  const auto [low, high] = bounds_of(*node, size);
  // Cropping rounds.
  constexpr double slack = 0.01;
  return low.x <= slack && low.y <= slack && high.x >= size.x - slack && high.y >= size.y - slack;
}

std::optional<Extent> ground_under(const Image& image, const Map& map) {
  const ScanPlacement placement = placement_of(image);
  const Point last = to_point(image.file->size(), placement);
  const auto [west, east] = std::minmax({image.top_left.x, image.top_right.x, image.bottom_left.x, last.x});
  const auto [south, north] = std::minmax({image.top_left.y, image.top_right.y, image.bottom_left.y, last.y});
  const Point low{std::max(west, 0.0), std::max(south, 0.0)};
  const Point high{std::min(east, map.width.value), std::min(north, map.height.value)};
  if (high.x <= low.x || high.y <= low.y) return std::nullopt;
  return Extent{low, high};
}

void rescale(Papers& papers, NodeId image, double factor) {
  if (is_the_ground(papers.map, image)) {
    scale_all(papers.map.root, factor);
    scale_all(papers.scenario, factor);
    return;
  }
  const Point ground = size_of(papers.map.root);
  Node* node = papers.map.root.change(image);
  if (node == nullptr || control_points(*node).size() >= 2) return;
  const auto [low, high] = bounds_of(*node, ground);
  set_bounds(*node, between(low, high, 0.5), {(high.x - low.x) * factor, (high.y - low.y) * factor});
}

std::vector<ControlPoint> control_points(const Node& image) {
  std::vector<ControlPoint> points;
  for (const Node& child : image.children()) {
    const auto column = child.number("column");
    const auto row = child.number("row");
    const auto at = child.position();
    if (child.name() == "control" && column && row && at) points.push_back({{*column, *row}, *at});
  }
  return points;
}

void set_control_points(MapPapers& map, NodeId image, const std::vector<ControlPoint>& points,
                        ScanPoint size) {
  const Point ground = size_of(map.root);
  Node* node = map.root.change(image);
  if (node == nullptr) return;
  const bool was_placed = control_points(*node).size() >= 2;
  std::erase_if(node->change_children(), [](const Node& child) { return child.name() == "control"; });
  for (const auto& [on_scan, on_ground] : points) {
    Node& control = node->add(Node("control"));
    control.set("column", on_scan.column);
    control.set("row", on_scan.row);
    control.set_position(on_ground, decimals);
  }
  if (points.size() >= 2) {
    for (const char* side : sides) node->unset(side);
  } else if (was_placed) {
    centre(*node, size, ground);
  }
}

std::optional<std::string> objection_to(const std::vector<ControlPoint>& points) {
  if (points.size() < 2) return std::nullopt;
  const std::optional<ScanPlacement> placement = fit_placement(points);
  if (!placement)
    return tr(
        "These points would squeeze the scan flat. Move them well apart, on the scan and on the ground.");
  if (placement->is_mirrored())
    return tr("These points would turn the scan into its mirror image. Two of them may be swapped.");
  return std::nullopt;
}

bool is_shown_alone(const Node& image) { return same_word(image.get_or("mode"), "only"); }

double fade_of(const Node& image) {
  return std::clamp(image.number("fade").value_or(usual_fade(is_shown_alone(image))), 0.0, 1.0);
}

void show_alone(MapPapers& map, NodeId image, bool alone) {
  Node* node = map.root.change(image);
  if (node == nullptr) return;
  node->set("fade", fade_of(*node));
  node->set("mode", alone ? "only" : "under");
}

std::vector<Problem> scan_problems(const Proof& proof) {
  std::vector<Problem> problems;
  for (const NodeId id : scans_of(proof.papers.map)) {
    const Image* image = image_of(proof, id);
    if (image == nullptr) continue;
    if (auto problem = problem_with(proof, *proof.papers.map.root.find(id), *image))
      problems.push_back(std::move(*problem));
  }
  return problems;
}

}  // namespace kriegsspiel::editor::scan
