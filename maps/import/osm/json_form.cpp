#include <algorithm>
#include <array>
#include <nlohmann/json.hpp>

#include "maps/import/osm/forms.hpp"
#include "maps/text/decode.hpp"
#include "maps/text/language.hpp"
#include "maps/text/limits.hpp"
#include "maps/text/words.hpp"

namespace kriegsspiel {
namespace {

using Json = nlohmann::json;

/// Null if there is none.
const Json& field(const Json& object, const char* name) {
  static const Json none;
  const auto found = object.find(name);
  return found == object.end() ? none : *found;
}

std::string word_in(const Json& object, const char* name) {
  const Json& value = field(object, name);
  return value.is_string() ? lowered(trimmed(value.get_ref<const std::string&>())) : "";
}

/// Unknown for the null that stands for a node beyond the query's bounds.
OsmLocation location_of(const Json& object) {
  if (field(object, "lat").is_null()) return {};
  return to_location({object.at("lat").get<double>(), object.at("lon").get<double>()});
}

std::vector<OsmLocation> course_of(const Json& object) {
  std::vector<OsmLocation> course;
  for (const Json& point : field(object, "geometry")) course.push_back(location_of(point));
  return course;
}

/// Empty for the areas, counts and other things that a query can make, none of which has a place or members.
std::string type_of(const Json& object, const std::string& file) {
  std::string type = word_in(object, "type");
  if (type == "node" || type == "way" || type == "relation") return type;
  if (std::ranges::none_of(std::array{"lat", "nodes", "members", "ref"},
                           [&](const char* name) { return object.contains(name); }))
    return {};
  throw unreadable_osm({file}, tr("the type {} is not node, way or relation", in_quotes(type)));
}

void add_element(const Json& object, const std::string& file, OsmObjects& objects) {
  const std::string type = type_of(object, file);
  if (type.empty()) return;
  OsmElement element{.type = type == "node"  ? OsmType::node
                             : type == "way" ? OsmType::way
                                             : OsmType::relation,
                     .id = object.at("id").get<OsmId>(),
                     .version = object.value("version", 0),
                     .deleted = field(object, "visible") == false,
                     .location = location_of(type == "node" ? object : field(object, "center")),
                     .course = course_of(object)};
  for (const auto& tag : field(object, "tags").items()) {
    if (tag.value().is_null()) continue;
    element.tags.add(tag.key(),
                     tag.value().is_string() ? tag.value().get<std::string>() : tag.value().dump());
  }
  for (const Json& node : field(object, "nodes")) element.nodes.push_back(node.get<OsmId>());
  for (const Json& member : field(object, "members")) {
    if (type_of(member, file) == "way" &&
        element.add_member(member.at("ref").get<OsmId>(), word_in(member, "role")))
      element.members.back().course = course_of(member);
  }
  objects.add(std::move(element));
}

}  // namespace

void read_osm_json(const std::string& bytes, const std::string& file, OsmObjects& objects) {
  const std::string text = decode_text(bytes, file);
  // Each element is dropped once it is read, since a town's would fill gigabytes as a tree.
  const auto take = [&](int depth, Json::parse_event_t event, Json& parsed) {
    if (depth > limits::nesting)
      throw unreadable_osm({file}, tr("it nests more than {} deep", limits::nesting));
    if (depth != 2 || event != Json::parse_event_t::object_end) return true;
    try {
      add_element(parsed, file, objects);
    } catch (const InputError&) {
      throw;
    } catch (const std::exception&) {
      throw unreadable_osm({file}, tr("element {} has an id, a node or a position that is no fit number",
                                      field(parsed, "id").dump()));
    }
    return false;
  };
  try {
    const Json root = Json::parse(text, take);
    if (!field(root, "elements").is_array()) {
      throw InputError({file},
                       tr("is JSON, but not as Overpass writes it; in Overpass Turbo, export the raw OSM "
                          "data in place of GeoJSON"));
    }
    if (const Json& box = field(root, "bounds"); box.is_object()) {
      const auto side = [&](const char* name) { return box.at(name).get<double>(); };
      objects.declare({side("minlon"), side("minlat"), side("maxlon"), side("maxlat")});
    }
    if (root.contains("remark")) objects.complaint = trimmed(root.at("remark").get<std::string>());
  } catch (const Json::parse_error& error) {
    const std::string_view before = std::string_view(text).substr(0, error.byte);
    throw unreadable_osm(
        {file, static_cast<int>(std::ranges::count(before, '\n')) + 1},
        error.byte > text.size() ? tr("it breaks off before its end") : tr("the JSON is not well formed"));
  } catch (const Json::exception& error) {
    const std::string_view cause = error.what();
    throw unreadable_osm({file}, std::string(cause.substr(cause.find(' ') + 1)));
  }
}

}  // namespace kriegsspiel
