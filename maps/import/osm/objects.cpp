#include "maps/import/osm/objects.hpp"

#include <algorithm>
#include <stdexcept>

#include "maps/text/language.hpp"
#include "maps/text/words.hpp"

namespace kriegsspiel {
namespace {

/// Sorts by id, and keeps of each id the last of those that rank highest.
template <class Object, class Rank>
void keep_latest(std::vector<Object>& objects, const Rank& rank) {
  if (!std::ranges::is_sorted(objects, {}, &Object::id)) std::ranges::stable_sort(objects, {}, &Object::id);
  std::size_t kept = 0;
  for (std::size_t index = 0; index < objects.size(); ++index) {
    if (kept > 0 && objects[kept - 1].id == objects[index].id) {
      if (rank(objects[index]) < rank(objects[kept - 1])) continue;
      --kept;
    }
    if (kept != index) objects[kept] = std::move(objects[index]);
    ++kept;
  }
  objects.resize(kept);
}

template <class Object>
const Object* with_id(const std::vector<Object>& objects, OsmId id) {
  const auto found = std::ranges::lower_bound(objects, id, {}, &Object::id);
  return found != objects.end() && found->id == id ? &*found : nullptr;
}

/// Most ways are these, and it is enough to know where they stand.
bool is_mere_building(const Tags& tags) {
  return !tags("building").empty() && !is_church(tags) && !road_class_of(tags) && !area_kind_of(tags) &&
         !place_kind_of(tags);
}

}  // namespace

OsmLocation to_location(GeoPoint geo) {
  if (!(std::abs(geo.latitude) <= 90 && std::abs(geo.longitude) <= 360))
    throw std::invalid_argument(tr("{},{} is not on Earth", geo.latitude, geo.longitude));
  const auto fixed = [](double degrees) {
    return static_cast<std::int32_t>(std::lround(degrees * OsmLocation::per_degree));
  };
  return {fixed(geo.latitude), fixed(std::remainder(geo.longitude, 360))};
}

bool OsmElement::add_member(OsmId way, std::string_view role) {
  const std::string plain = lowered(trimmed(role));
  if (plain.starts_with("platform")) return false;
  members.push_back({way, plain == "inner"});
  return true;
}

void OsmObjects::declare(GeoBounds bounds) {
  if (bounds.west > bounds.east) bounds.east += 360;
  declared.push_back(bounds);
}

void OsmObjects::add(OsmElement&& element) {
  // Negative ids come first, file by file and in the order in which they were drawn.
  const auto set_apart = [&](OsmId& id) {
    if (id < 0 && id > INT64_MIN / 2) id = INT64_MIN + (OsmId{files_} << 44) - id;
  };
  set_apart(element.id);
  for (OsmId& id : element.nodes) set_apart(id);
  for (OsmMember& member : element.members) set_apart(member.way);
  // JOSM marks a change without counting a new version.
  if (element.edited && element.version < INT32_MAX) ++element.version;

  if (element.type == OsmType::node) {
    nodes_.push_back({element.id, element.deleted ? OsmLocation{} : element.location, element.version});
    if (element.deleted || !element.location.known()) return;

    if (!element.tags.empty()) tagged_nodes_.push_back(std::move(element));
  } else if (element.type == OsmType::relation) {
    relations_.push_back(std::move(element));
  } else if (!is_mere_building(element.tags) || (!ways_.empty() && ways_.back().id == element.id)) {
    ways_.push_back(std::move(element));
  } else if (!element.deleted && !(element.nodes.empty() && element.course.empty())) {
    buildings_.push_back({element.nodes.empty() ? 0 : element.nodes.front(),
                          element.course.empty() ? OsmLocation{} : element.course.front(), 0});
  }
}

void OsmObjects::settle() {
  keep_latest(nodes_, [](const Node& node) { return node.version; });
  // Overpass repeats an object as a skeleton, without its tags.
  const auto rank = [](const OsmElement& element) {
    return std::pair(element.version, element.deleted || !element.tags.empty());
  };
  for (auto* elements : {&tagged_nodes_, &ways_, &relations_}) {
    keep_latest(*elements, rank);
    std::erase_if(*elements, [](const OsmElement& element) { return element.deleted; });
  }
  std::erase_if(tagged_nodes_, [&](const OsmElement& tagged) {
    const Node& latest = *node(tagged.id);
    return latest.version > tagged.version || !latest.location.known();
  });

  const auto hold = [&](OsmLocation location) {
    if (location.known()) extent.add(location.geo());
  };
  for (const Node& node : nodes_) hold(node.location);
  for (const Node& corner : buildings_) hold(corner.location);
  for (const auto* elements : {&ways_, &relations_}) {
    for (const OsmElement& element : *elements) {
      hold(element.location);
      std::ranges::for_each(element.course, hold);
      for (const OsmMember& member : element.members) std::ranges::for_each(member.course, hold);
    }
  }
}

const OsmObjects::Node* OsmObjects::node(OsmId id) const { return with_id(nodes_, id); }

std::vector<OsmLocation> OsmObjects::buildings() const {
  std::vector<OsmLocation> corners;
  for (const Node& corner : buildings_) {
    const Node* known = corner.location.known() ? &corner : node(corner.id);
    if (known != nullptr && known->location.known()) corners.push_back(known->location);
  }
  return corners;
}

const OsmElement* OsmObjects::way(OsmId id) const { return with_id(ways_, id); }

std::vector<OsmLocation> OsmObjects::course_of(const OsmElement& way) const {
  std::vector<OsmLocation> course = way.course;
  course.resize(std::max(course.size(), way.nodes.size()));
  for (std::size_t index = 0; index < way.nodes.size(); ++index) {
    if (const Node* known = node(way.nodes[index]); known != nullptr && known->location.known())
      course[index] = known->location;
  }
  return course;
}

}  // namespace kriegsspiel
