#include "maps/import/osm.hpp"

#include <algorithm>
#include <fstream>
#include <map>
#include <osmium/io/bzip2_compression.hpp>
#include <osmium/io/gzip_compression.hpp>
#include <osmium/io/pbf_input.hpp>
#include <osmium/io/xml_input.hpp>
#include <osmium/osm.hpp>

#include "maps/import/tags.hpp"
#include "maps/text/files.hpp"
#include "maps/text/words.hpp"

namespace kriegsspiel {
namespace {

using OsmId = osmium::object_id_type;
using Locations = std::vector<osmium::Location>;

constexpr const char* remedy = "give an OpenStreetMap extract: .osm.pbf, .osm, .osm.gz or .osm.bz2";

/// Osmium goes by a file's name, and we by its content.
std::string format_of(const std::filesystem::path& file) {
  std::string start(256, '\0');
  std::ifstream in(file, std::ios::binary);
  in.read(start.data(), static_cast<std::streamsize>(start.size()));
  // Reading it whole is the way to learn why nothing can be read.
  if (in.gcount() == 0 && read_file(file).empty())
    throw InputError({file.string()}, std::string("is empty; ") + remedy);
  if (start.starts_with("\x1f\x8b")) return "osm.gz";
  if (start.starts_with("BZh")) return "osm.bz2";
  if (start.find("OSMHeader") < 16) return "pbf";
  const std::size_t first = start.find_first_not_of(std::string_view(" \t\r\n\xef\xbb\xbf\xfe\xff\0", 10));
  if (first != std::string::npos && start[first] == '<') return "osm";
  if (first != std::string::npos && start[first] == '{') {
    throw InputError({file.string()}, "is JSON, which cannot be imported; ask Overpass for [out:xml]");
  }
  throw InputError({file.string()},
                   std::string("is not OpenStreetMap data; ") + remedy + ", and heights after --elevation");
}

/// JOSM keeps what its user has deleted, under a mark that Osmium does not read.
void refuse_deletions(const std::filesystem::path& file) {
  const std::string text = read_file(file);
  const std::size_t at = std::min(text.find("action='delete'"), text.find("action=\"delete\""));
  if (at == std::string::npos) return;
  const auto line = std::count(text.begin(), text.begin() + static_cast<std::ptrdiff_t>(at), '\n') + 1;
  throw InputError({file.string(), static_cast<int>(line)},
                   "objects marked as deleted cannot be imported; purge them in JOSM, and save again");
}

Tags tags_of(const osmium::OSMObject& object) {
  return [&object](const char* key) { return std::string_view(object.tags().get_value_by_key(key, "")); };
}

std::string name_of(const Tags& tags) { return std::string(trimmed(tags("name"))); }

GeoPoint to_geo(osmium::Location location) { return {location.lat(), location.lon()}; }

/// The nodes that the file has.
GeoLine to_line(const Locations& locations) {
  GeoLine line;
  for (const osmium::Location location : locations) {
    if (location.valid()) line.push_back(to_geo(location));
  }
  return line;
}

/// A way is broken where the file lacks a node, so that no road is invented across the gap.
std::vector<GeoLine> unbroken_parts(const Locations& locations) {
  std::vector<GeoLine> parts(1);
  for (const osmium::Location location : locations) {
    if (location.valid()) {
      parts.back().push_back(to_geo(location));
    } else if (!parts.back().empty()) {
      parts.emplace_back();
    }
  }
  std::erase_if(parts, [](const GeoLine& part) { return part.size() < 2; });
  return parts;
}

struct Multipolygon {
  std::string name;
  std::optional<AreaKind> kind;
  std::vector<OsmId> ways;
  std::vector<OsmId> outer_ways;
};

/// A way that is, or may be part of, an area's outline.
struct Outline {
  std::string name;
  std::optional<AreaKind> kind;
  OsmId first = 0;
  OsmId last = 0;
  GeoLine line;
  /// A multipolygon has drawn it, holes and all.
  bool spoken_for = false;
};

/// Joins ways end to end. Nothing if some ring stays open.
std::optional<std::vector<GeoLine>> rings_of(std::vector<const Outline*> ways) {
  std::vector<GeoLine> rings;
  while (!ways.empty()) {
    const OsmId start = ways.back()->first;
    GeoLine ring;
    OsmId end = start;
    do {
      const auto next = std::find_if(ways.rbegin(), ways.rend(), [&](const Outline* way) {
        return way->first == end || way->last == end;
      });
      if (next == ways.rend()) return std::nullopt;
      const Outline& way = **next;
      if (way.first == end) {
        ring.insert(ring.end(), way.line.begin(), way.line.end());
      } else {
        ring.insert(ring.end(), way.line.rbegin(), way.line.rend());
      }
      end = way.first == end ? way.last : way.first;
      ways.erase(std::next(next).base());
    } while (end != start);
    rings.push_back(std::move(ring));
  }
  return rings;
}

/// Reads the file twice, nodes and relations first, so that the order of its objects does not matter.
class OsmReading {
 public:
  OsmReading(const std::filesystem::path& file, const std::optional<GeoBounds>& wanted)
      : file_(std::filesystem::absolute(file).string(), format_of(file)) {
    const osmium::io::Header header = read(osmium::osm_entity_bits::node | osmium::osm_entity_bits::relation);
    if (header.get("generator") == "JOSM") refuse_deletions(file);
    for (const osmium::Box& box : header.boxes()) {
      if (!box.valid()) continue;
      ground_.bounds.add(to_geo(box.bottom_left()));
      ground_.bounds.add(to_geo(box.top_right()));
    }
    if (wanted) ground_.bounds = *wanted;
    if (!std::ranges::is_sorted(nodes_, {}, &Node::id)) std::ranges::sort(nodes_, {}, &Node::id);
    read(osmium::osm_entity_bits::way);
    for (const Multipolygon& multipolygon : multipolygons_) assemble(multipolygon);
    for (const auto& [id, way] : outlines_) {
      if (way.kind && !way.spoken_for && way.first == way.last && is_near(way.line)) {
        ground_.areas.push_back({way.name, *way.kind, {way.line}});
      }
    }
    if (ground_.bounds.empty()) ground_.bounds = ground_.extent;
  }

  OsmGround ground() && { return std::move(ground_); }

 private:
  struct Node {
    OsmId id;
    osmium::Location location;
  };

  osmium::io::Header read(osmium::osm_entity_bits::type kinds) {
    osmium::io::Reader reader(file_, kinds);
    osmium::io::Header header = reader.header();
    while (const osmium::memory::Buffer buffer = reader.read()) {
      for (const auto& node : buffer.select<osmium::Node>()) take(node);
      for (const auto& way : buffer.select<osmium::Way>()) take(way);
      for (const auto& relation : buffer.select<osmium::Relation>()) take(relation);
    }
    reader.close();
    return header;
  }

  bool is_near(const GeoLine& line) const {
    if (ground_.bounds.empty()) return !line.empty();
    GeoBounds box;
    for (const GeoPoint point : line) box.add(point);
    return box.meets(ground_.bounds);
  }

  void take(const osmium::Node& node) {
    if (!node.visible() || !node.location().valid()) return;
    nodes_.push_back({node.id(), node.location()});
    const GeoPoint at = to_geo(node.location());
    ground_.extent.add(at);
    if (node.tags().empty()) return;
    const Tags tags = tags_of(node);
    if (crossing_kind_of(tags) == CrossingKind::ford) ground_.fords.push_back(at);
    if (const auto kind = place_kind_of(tags); kind && !name_of(tags).empty()) {
      ground_.places.push_back({name_of(tags), *kind, at});
    }
  }

  void take(const osmium::Relation& relation) {
    const Tags tags = tags_of(relation);
    if (!relation.visible() || tags("type") != "multipolygon") return;
    Multipolygon multipolygon{name_of(tags), area_kind_of(tags)};
    for (const osmium::RelationMember& member : relation.members()) {
      if (member.type() != osmium::item_type::way || std::ranges::count(multipolygon.ways, member.ref()) > 0)
        continue;
      multipolygon.ways.push_back(member.ref());
      if (std::string_view(member.role()) != "inner") multipolygon.outer_ways.push_back(member.ref());
      outlines_.try_emplace(member.ref());
    }
    // A meadow whose outline happens to be a wood's is still a meadow.
    const bool is_something_else =
        !tags("landuse").empty() || !tags("natural").empty() || !tags("building").empty();
    if (multipolygon.kind || !is_something_else) multipolygons_.push_back(std::move(multipolygon));
  }

  Locations locations_of(const osmium::Way& way) {
    Locations locations;
    for (const osmium::NodeRef& reference : way.nodes()) {
      const auto node = std::ranges::lower_bound(nodes_, reference.ref(), {}, &Node::id);
      const bool known = node != nodes_.end() && node->id == reference.ref();
      // Overpass can put the coordinates in the way itself.
      if (!known && reference.location().valid()) ground_.extent.add(to_geo(reference.location()));
      locations.push_back(known ? node->location : reference.location());
    }
    return locations;
  }

  void take(const osmium::Way& way) {
    if (!way.visible() || way.nodes().size() < 2) return;
    const Tags tags = tags_of(way);
    const auto grade = road_class_of(tags);
    const auto river = river_kind_of(tags);
    const auto area = area_kind_of(tags);
    const bool outlines = area || outlines_.contains(way.id());
    if (!grade && !river && !outlines) return;
    const Locations locations = locations_of(way);
    const std::string name = name_of(tags);
    if (outlines) {
      outlines_[way.id()] = {name, area, way.nodes().front().ref(), way.nodes().back().ref(),
                             to_line(locations)};
    }
    if (!grade && !river) return;
    for (const GeoLine& line : unbroken_parts(locations)) {
      if (!is_near(line)) continue;
      if (grade) {
        ground_.roads.push_back({name.empty() ? std::string(tags("ref")) : name, *grade,
                                 crossing_kind_of(tags), std::string(tags("bridge:name")), line});
      }
      if (river) ground_.rivers.push_back({name, *river, is_underground(tags), line});
    }
  }

  /// Until 2017 a multipolygon could leave its tags on its outer ways.
  const Outline* tagged_outline(const Multipolygon& multipolygon) const {
    const Outline* tagged = nullptr;
    for (const OsmId id : multipolygon.outer_ways) {
      const Outline& way = outlines_.at(id);
      if (!way.kind || (tagged != nullptr && tagged->kind != way.kind)) return nullptr;
      tagged = &way;
    }
    return tagged;
  }

  void assemble(Multipolygon multipolygon) {
    if (!multipolygon.kind) {
      const Outline* tagged = tagged_outline(multipolygon);
      if (tagged == nullptr) return;
      multipolygon.kind = tagged->kind;
      if (multipolygon.name.empty()) multipolygon.name = tagged->name;
    }
    // An extract leaves out ways that lie wholly beyond it. If those are whole rings, nothing is lost.
    std::vector<const Outline*> ways;
    GeoLine all;
    for (const OsmId id : multipolygon.ways) {
      const Outline& way = outlines_.at(id);
      if (way.line.empty()) continue;
      ways.push_back(&way);
      all.insert(all.end(), way.line.begin(), way.line.end());
    }
    if (!is_near(all)) return;
    const auto rings = rings_of(ways);
    const auto present = [&](OsmId id) { return !outlines_.at(id).line.empty(); };
    if (!rings || std::ranges::none_of(multipolygon.outer_ways, present)) {
      ++ground_.broken_areas;
      return;
    }
    ground_.areas.push_back({multipolygon.name, *multipolygon.kind, *rings});
    for (const OsmId id : multipolygon.ways)
      outlines_.at(id).spoken_for |= outlines_.at(id).kind == multipolygon.kind;
  }

  osmium::io::File file_;
  OsmGround ground_;
  std::vector<Node> nodes_;
  std::vector<Multipolygon> multipolygons_;
  std::map<OsmId, Outline> outlines_;
};

}  // namespace

OsmGround read_osm(const std::filesystem::path& file, const std::optional<GeoBounds>& wanted) {
  const auto unreadable = [&](int line, const std::string& cause) {
    return InputError({file.string(), line}, "cannot be read as OpenStreetMap data (" + cause +
                                                 "); download it again, or " + remedy);
  };
  try {
    return OsmReading(file, wanted).ground();
  } catch (const InputError&) {
    throw;
  } catch (const osmium::xml_error& error) {
    throw unreadable(static_cast<int>(error.line), error.error_string);
  } catch (const std::exception& error) {
    throw unreadable(0, error.what());
  }
}

}  // namespace kriegsspiel
