#include "maps/import/tags.hpp"

#include <algorithm>
#include <vector>

namespace kriegsspiel {
namespace {

template <class Kind>
struct Meaning {
  Kind kind;
  const char* key;
  std::vector<std::string_view> values;
};

const std::vector<Meaning<RoadClass>> roads{
    {RoadClass::highway,
     "highway",
     {"motorway", "motorway_link", "trunk", "trunk_link", "primary", "primary_link"}},
    {RoadClass::road,
     "highway",
     {"secondary", "secondary_link", "tertiary", "tertiary_link", "unclassified", "residential",
      "living_street", "pedestrian", "busway", "road", "ford"}},
    {RoadClass::track, "highway", {"track", "service"}},
    {RoadClass::path, "highway", {"path", "footway", "cycleway", "bridleway", "steps"}},
};

const std::vector<Meaning<RiverKind>> rivers{
    {RiverKind::river, "waterway", {"river", "canal"}},
    {RiverKind::stream, "waterway", {"stream"}},
};

/// The first that fits counts, so a wooded marsh is a marsh.
const std::vector<Meaning<AreaKind>> areas{
    {AreaKind::water, "natural", {"water"}},
    {AreaKind::water, "landuse", {"reservoir", "basin"}},
    {AreaKind::water, "waterway", {"riverbank"}},
    {AreaKind::marsh, "natural", {"wetland", "marsh", "mud"}},
    {AreaKind::wood, "natural", {"wood"}},
    {AreaKind::wood, "landuse", {"forest"}},
    {AreaKind::village, "landuse", {"residential", "farmyard", "commercial", "retail", "industrial"}},
    {AreaKind::rough, "natural", {"scrub", "heath", "scree", "bare_rock", "sand"}},
    {AreaKind::rough, "landuse", {"quarry", "landfill", "vineyard", "orchard", "allotments"}},
};

const std::vector<Meaning<PlaceKind>> places{
    {PlaceKind::town, "place", {"city", "town"}},
    {PlaceKind::village, "place", {"village", "suburb"}},
    {PlaceKind::hamlet, "place", {"hamlet", "quarter", "neighbourhood"}},
    {PlaceKind::farm, "place", {"farm", "isolated_dwelling"}},
    {PlaceKind::hill, "natural", {"peak", "hill"}},
    {PlaceKind::locality, "place", {"locality"}},
};

template <class Kind>
std::optional<Kind> meaning_of(const Tags& tags, const std::vector<Meaning<Kind>>& meanings) {
  for (const auto& [kind, key, values] : meanings) {
    if (std::ranges::count(values, tags(key)) > 0) return kind;
  }
  return std::nullopt;
}

bool is_set(std::string_view value) { return !value.empty() && value != "no"; }

}  // namespace

std::optional<RoadClass> road_class_of(const Tags& tags) { return meaning_of(tags, roads); }
std::optional<RiverKind> river_kind_of(const Tags& tags) { return meaning_of(tags, rivers); }
std::optional<AreaKind> area_kind_of(const Tags& tags) { return meaning_of(tags, areas); }
std::optional<PlaceKind> place_kind_of(const Tags& tags) { return meaning_of(tags, places); }
bool is_underground(const Tags& tags) { return is_set(tags("tunnel")); }

std::optional<CrossingKind> crossing_kind_of(const Tags& tags) {
  if (is_set(tags("bridge"))) return CrossingKind::bridge;
  if (is_set(tags("ford")) || tags("highway") == "ford") return CrossingKind::ford;
  return std::nullopt;
}

}  // namespace kriegsspiel
