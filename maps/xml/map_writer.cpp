#include <algorithm>
#include <pugixml.hpp>
#include <sstream>

#include "maps/ground/height_file.hpp"
#include "maps/scans/image_file.hpp"
#include "maps/text/words.hpp"
#include "maps/xml/image_element.hpp"
#include "maps/xml/map_file.hpp"
#include "maps/xml/map_words.hpp"

namespace kriegsspiel {
namespace {

/// An element being written. Empty text is left out.
class Tag {
 public:
  Tag(pugi::xml_node parent, const std::string& name, int decimals)
      : node_(parent.append_child(name.c_str())), decimals_(decimals) {}

  Tag child(const std::string& name) const { return {node_, name, decimals_}; }

  Tag& text(const char* name, std::string value) {
    std::ranges::replace_if(value, [](unsigned char c) { return c < ' '; }, ' ');
    if (!value.empty()) node_.append_attribute(name) = value.c_str();
    return *this;
  }
  Tag& number(const char* name, double value, int decimals) {
    return text(name, format_number(value, decimals));
  }
  Tag& coordinate(const char* name, double value) { return number(name, value, decimals_); }
  Tag& at(Point point) { return coordinate("x", point.x).coordinate("y", point.y); }
  Tag& points(const Polyline& line) { return text("points", spelt(line)); }

  /// Whether enough different points are left after rounding for the reader to take the line.
  bool holds(const Polyline& line, std::size_t fewest) const {
    const std::string text = spelt(line);
    auto words = split_at_spaces(text);
    std::ranges::sort(words);
    return static_cast<std::size_t>(std::unique(words.begin(), words.end()) - words.begin()) >= fewest;
  }

 private:
  std::string spelt(const Polyline& line) const {
    std::string text;
    for (const Point point : line) {
      text += (text.empty() ? "" : " ") + format_number(point.x, decimals_) + "," +
              format_number(point.y, decimals_);
    }
    return text;
  }

  pugi::xml_node node_;
  int decimals_;
};

template <class Kind>
const std::string& word_for(Kind kind, const std::vector<std::string>& words) {
  return words.at(static_cast<std::size_t>(kind));
}

void write_features(const Tag& root, const Map& map) {
  for (const SpotHeight& spot : map.spot_heights) {
    root.child("spot-height").at(spot.at).number("height", spot.height.value, 2);
  }
  for (const Place& place : map.places) {
    root.child("place")
        .text("id", place.id.text)
        .text("name", place.name)
        .text("kind", word_for(place.kind, place_kind_words))
        .at(place.at);
  }
  for (const Caption& caption : map.captions) {
    if (root.holds(caption.points, 2))
      root.child("caption").text("text", caption.text).points(caption.points);
  }
  for (const Area& area : map.areas) {
    if (!root.holds(area.outline, 3)) continue;
    const Tag tag = root.child("area")
                        .text("name", area.name)
                        .text("kind", word_for(area.kind, area_kind_words))
                        .points(area.outline);
    for (const Polyline& hole : area.holes) {
      if (root.holds(hole, 3)) tag.child("hole").points(hole);
    }
  }
  for (const River& river : map.rivers) {
    if (!root.holds(river.points, 2)) continue;
    root.child(word_for(river.kind, river_kind_words)).text("name", river.name).points(river.points);
  }
  for (const Crossing& crossing : map.crossings) {
    root.child(word_for(crossing.kind, crossing_kind_words))
        .text("id", crossing.id.text)
        .text("name", crossing.name)
        .at(crossing.at);
  }
  for (const Road& road : map.roads) {
    if (!root.holds(road.points, 2)) continue;
    root.child("road")
        .text("name", road.name)
        .text("class", word_for(road.grade, road_class_words))
        .text("joins", road.joins_only_at_points ? "points" : "")
        .points(road.points);
  }
}

/// Writes a companion of the map's file, and returns how the map names it.
std::string write_beside(const std::filesystem::path& file, const std::string& ending,
                         std::string_view bytes) {
  std::string name = file.stem().string() + ending;
  if (name == file.filename()) name += ending;
  write_file(file.parent_path() / name, bytes);
  return name;
}

void write_image(const Tag& root, const Image& image, const std::filesystem::path& file, std::size_t number) {
  const std::string extension = extension_of(image.file->header().value_or(ImageHeader{}).format);
  Tag tag =
      root.child("image")
          .text("file", write_beside(file, "-" + std::to_string(number) + extension, image.file->bytes()))
          .text("mode", image.replaces_drawing ? "only" : "under");
  if (image.fade != usual_fade(image.replaces_drawing)) tag.number("fade", image.fade, 2);
  const Point corner = image.top_left;
  if (corner.x == image.bottom_left.x && corner.y == image.top_right.y && corner.x < image.top_right.x &&
      corner.y > image.bottom_left.y) {
    tag.coordinate("west", corner.x)
        .coordinate("south", image.bottom_left.y)
        .coordinate("east", image.top_right.x)
        .coordinate("north", corner.y);
    return;
  }
  // The corners of a square, since those of a long strip would be taken for points on one line.
  const double side = std::max(image.file->size().column, image.file->size().row);
  for (const ScanPoint point : {ScanPoint{0, 0}, ScanPoint{side, 0}, ScanPoint{0, side}}) {
    tag.child("control")
        .number("column", point.column, 0)
        .number("row", point.row, 0)
        .at(to_point(point, placement_of(image)));
  }
}

}  // namespace

void write_map(const Map& map, const std::filesystem::path& file) {
  // To a centimetre on the ground, or finer.
  const int decimals = 2 + std::max(0, static_cast<int>(std::ceil(std::log10(metres_per_unit(map.scale)))));
  pugi::xml_document document;
  Tag root(document.root(), "map", decimals);
  root.number("format", map_format, 0)
      .text("name", map.name)
      .text("unit", std::string(unit_name(map.scale.unit)));
  if (map.scale.table_metres_per_unit) root.number("scale", *map.scale.table_metres_per_unit, 6);
  root.coordinate("width", map.width.value).coordinate("height", map.height.value).text("credit", map.credit);
  if (map.chosen_look) root.text("look", word_for(*map.chosen_look, look_words));
  if (map.off_road != 1) root.number("off-road", map.off_road, 6);

  if (const auto& reference = map.georeference) {
    root.child("georeference")
        .number("lat", reference->origin.latitude, 8)
        .number("lon", reference->origin.longitude, 8)
        .at(reference->at);
  }
  if (!map.heights.empty()) {
    const HeightCoding coding = coding_for(map.heights);
    root.child("elevation")
        .text("file", write_beside(file, ".pgm", to_pgm(map.heights, coding)))
        .number("base", coding.base.value, 2)
        .number("step", coding.step.value, 2);
  }
  for (std::size_t i = 0; i < map.images.size(); ++i) write_image(root, map.images[i], file, i + 1);
  write_features(root, map);

  std::ostringstream text;
  document.save(text, "  ", pugi::format_default, pugi::encoding_utf8);
  write_file(file, text.str());
}

}  // namespace kriegsspiel
