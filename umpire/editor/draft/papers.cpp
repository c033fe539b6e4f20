#include "umpire/editor/draft/papers.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "maps/text/files.hpp"
#include "maps/text/language.hpp"
#include "maps/text/words.hpp"
#include "maps/xml/named_files.hpp"

namespace kriegsspiel::editor {
namespace {

Node side_at(const std::string& id, const std::string& name, Point at, double facing, int decimals) {
  Node side("side", {{"id", id}, {"name", name}});
  side.add(Node("seat", {{"id", id}, {"name", name}, {"unit", id + "-hq"}}));
  Node& commander =
      side.add(Node("unit", {{"id", id + "-hq"}, {"name", tr("{} commander", name)}, {"kind", "commander"}}));
  commander.set_position(at, decimals);
  commander.set("facing", facing);
  return side;
}

void stretch(Node& node, Point factors, int decimals) {
  if (const auto at = node.position()) node.set_position({at->x * factors.x, at->y * factors.y}, decimals);
  if (Polyline points = node.points(); !points.empty()) {
    for (Point& point : points) point = {point.x * factors.x, point.y * factors.y};
    node.set_points(points, decimals);
  }
  for (Node& child : node.change_children()) stretch(child, factors, decimals);
}

/// The settlement nearest to a point, in the same half of the map, since real ground may have a river or a
/// cliff at the point itself.
Point quarters_near(Point wished, const Node& map) {
  const double width = map.number("width").value_or(0);
  const Extent ground{{}, {width, map.number("height").value_or(0)}};
  std::optional<Point> best;
  for (const Node& place : map.children()) {
    const std::string kind = lowered(place.get_or("kind"));
    const std::optional<Point> at = place.position();
    if (place.name() != "place" || kind == "hill" || kind == "locality" || !at || !ground.contains(*at))
      continue;
    if ((at->x < width / 2) != (wished.x < width / 2)) continue;
    if (!best || distance(*at, wished) < distance(*best, wished)) best = at;
  }
  return best.value_or(wished);
}

int decimals_for(double width) { return width < 500 ? 2 : 0; }

}  // namespace

std::string attach(MapPapers& map, std::string_view wished, std::string bytes) {
  std::string plain(wished.substr(wished.find_last_of("/\\") + 1));
  std::ranges::replace_if(
      plain,
      [](unsigned char c) { return c < ' ' || std::string_view(R"(<>:"|?*)").find(c) != std::string::npos; },
      '-');
  // As an attribute will hold it.
  plain = Node("file", {{"name", plain}}).get_or("name");
  if (plain.empty() || plain.starts_with('.')) plain.insert(0, "file");
  const std::size_t dot = std::min(plain.rfind('.'), plain.size());
  const auto taken = [&](const std::string& name) {
    return lowered(name).ends_with(".xml") ||
           std::ranges::any_of(map.files, [&](const auto& file) { return same_word(file.first, name); });
  };
  const std::string extension = lowered(plain).ends_with(".xml") ? ".data" : plain.substr(dot);
  std::string name = plain;
  for (int number = 2; taken(name); ++number)
    name = fmt::format("{}-{}{}", plain.substr(0, dot), number, extension);
  map.files[name] = std::make_shared<const std::string>(std::move(bytes));
  return name;
}

Bytes file_named_by(const Node& element, const MapPapers& map) {
  const auto found = map.files.find(element.get_or("file"));
  return found == map.files.end() ? nullptr : found->second;
}

MapPapers read_map_papers(Files& files, const std::string& name) {
  MapPapers map{parse_node(files.read(name), files.shown_name(name))};
  if (map.root.name() != "map")
    throw InputError({files.shown_name(name)}, tr("is no map; name a map's file"));
  for (const Node& child : map.root.children()) {
    const std::optional<std::string> file = child.get("file");
    if (!file || map.files.contains(*file) || (child.name() != "image" && child.name() != "elevation"))
      continue;
    try {
      const auto read_named = child.name() == "image" ? read_named_image : read_named_heights;
      map.files.emplace(*file,
                        std::make_shared<const std::string>(files.read(read_named(files, name, *file, {}))));
    } catch (const InputError&) {
      // The rest can still be edited, and the proof lists what is missing. A file that is not what it is
      // named for counts as that.
    }
  }
  return map;
}

MapPapers read_map_papers(const std::filesystem::path& file) {
  Files files = Files::on_disk(file);
  return read_map_papers(files, files.first());
}

MapPapers blank_map(std::string_view name, std::string_view unit, double width, double height) {
  Node root("map", {{"format", "1"}, {"name", std::string(name)}, {"unit", std::string(unit)}});
  root.set("width", width, 4);
  root.set("height", height, 4);
  return {root};
}

Papers new_papers(std::string_view name, MapPapers map) {
  Node scenario("scenario",
                {{"format", "1"}, {"name", std::string(name)}, {"map", "map.xml"}, {"start", "06:00"}});
  if (same_word(map.root.get_or("look"), "strategic")) scenario.set("turn-length", "1h");
  Node& rules = scenario.add(Node("rules"));
  for (const char* id : {"reisswitz", "couriers"}) rules.add(Node("rule", {{"id", id}}));
  const double width = map.root.number("width").value_or(0);
  const double height = map.root.number("height").value_or(0);
  const int decimals = decimals_for(width);
  scenario.add(
      side_at("blue", tr("Blue"), quarters_near({width * 0.15, height / 2}, map.root), 90, decimals));
  scenario.add(side_at("red", tr("Red"), quarters_near({width * 0.85, height / 2}, map.root), 270, decimals));
  return {std::move(scenario), std::move(map)};
}

void replace_map(Papers& papers, MapPapers map) {
  const auto factor = [&](const char* side) {
    const double was = papers.map.root.number(side).value_or(0);
    return was > 0 ? map.root.number(side).value_or(was) / was : 1;
  };
  if (const Point factors{factor("width"), factor("height")}; factors != Point{1, 1})
    stretch(papers.scenario, factors, decimals_for(map.root.number("width").value_or(0)));
  papers.map = std::move(map);
}

}  // namespace kriegsspiel::editor
