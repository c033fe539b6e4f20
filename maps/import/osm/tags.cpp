#include "maps/import/osm/tags.hpp"

#include <glib.h>

#include <algorithm>
#include <array>

#include "maps/text/words.hpp"

namespace kriegsspiel {
namespace {

constexpr auto keys = std::to_array<std::string_view>(
    {"amenity", "bridge", "bridge:name", "building",  "expressway", "footway", "ford",    "highway",
     "landuse", "layer",  "man_made",    "motorroad", "name",       "name:en", "natural", "network",
     "place",   "ref",    "route",       "service",   "tunnel",     "type",    "waterway"});
static_assert(std::ranges::is_sorted(keys));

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
      "living_street", "pedestrian", "busway", "road", "ford", "minor"}},
    {RoadClass::track,
     "highway",
     {"track", "service", "byway", "unsurfaced", "raceway", "escape", "bus_guideway"}},
    {RoadClass::path, "man_made", {"pier"}},
};

/// Any other `highway` can at least be walked.
const std::vector<std::string_view> no_ways{
    "",          "no",       "proposed",   "planned",        "construction",
    "abandoned", "razed",    "dismantled", "demolished",     "removed",
    "rest_area", "services", "bus_stop",   "traffic_island", "street_lamp"};

const std::vector<Meaning<Vintage>> vintages{
    {Vintage::motorway, "highway", {"motorway", "motorway_link", "trunk_link"}},
    {Vintage::motorway, "motorroad", {"yes"}},
    {Vintage::motorway, "expressway", {"yes"}},
    {Vintage::sprawl, "service", {"parking_aisle", "driveway", "drive-through", "emergency_access"}},
    {Vintage::sprawl, "footway", {"sidewalk", "crossing", "traffic_island", "access_aisle"}},
    {Vintage::sprawl,
     "highway",
     {"service", "cycleway", "busway", "bus_guideway", "raceway", "escape", "platform", "corridor",
      "elevator", "primary_link", "secondary_link", "tertiary_link"}},
    {Vintage::street, "highway", {"residential", "living_street", "pedestrian"}},
    {Vintage::lane, "highway", {"footway", "path", "steps", "track"}},
};

const std::vector<Meaning<RiverKind>> rivers{
    {RiverKind::river, "waterway", {"river", "canal"}},
    {RiverKind::stream, "waterway", {"stream", "tidal_channel"}},
};

/// The first that fits counts, so a wooded marsh is a marsh.
const std::vector<Meaning<AreaKind>> areas{
    {AreaKind::water, "natural", {"water"}},
    {AreaKind::water, "landuse", {"reservoir", "basin"}},
    {AreaKind::water, "waterway", {"riverbank", "dock"}},
    {AreaKind::marsh, "natural", {"wetland", "marsh", "mud"}},
    {AreaKind::wood, "natural", {"wood"}},
    {AreaKind::wood, "landuse", {"forest"}},
    {AreaKind::village, "landuse", {"residential", "farmyard", "commercial", "retail", "industrial"}},
    {AreaKind::rough, "natural", {"scrub", "heath", "scree", "bare_rock", "sand", "dune", "glacier"}},
    {AreaKind::rough, "landuse", {"quarry", "landfill", "vineyard", "orchard", "allotments"}},
};

const std::vector<Meaning<PlaceKind>> places{
    {PlaceKind::town, "place", {"city", "town"}},
    {PlaceKind::village, "place", {"village", "suburb"}},
    {PlaceKind::hamlet, "place", {"hamlet", "quarter", "neighbourhood"}},
    {PlaceKind::farm, "place", {"farm", "isolated_dwelling"}},
    {PlaceKind::hill, "natural", {"peak", "hill", "volcano"}},
    {PlaceKind::locality, "place", {"locality", "island", "islet"}},
};

/// A suburb with a name of its own was a village once.
const std::vector<Meaning<double>> core_metres{
    {900, "place", {"city"}},   {450, "place", {"town"}},   {280, "place", {"village"}},
    {200, "place", {"suburb"}}, {140, "place", {"hamlet"}}, {70, "place", {"farm", "isolated_dwelling"}}};

const std::vector<Meaning<std::string_view>> routes{
    {"motorway",
     "network",
     {"BAB", "US:I", "AT:A-road", "FR:A-road", "IT:A-road", "NL:A", "BE:A-road", "ch:national"}},
    {"primary", "route", {"road"}},
    {"road", "route", {"bus", "trolleybus"}},
    {"path", "route", {"hiking", "foot", "walking", "horse", "bicycle", "mtb"}},
};

template <class Kind>
std::optional<Kind> meaning_of(const Tags& tags, const std::vector<Meaning<Kind>>& meanings) {
  for (const auto& [kind, key, values] : meanings) {
    const std::string_view value = tags(key);
    if (!value.empty() && std::ranges::count(values, value) > 0) return kind;
  }
  return std::nullopt;
}

bool is_set(std::string_view value) { return !value.empty() && value != "no"; }

}  // namespace

void Tags::add(std::string_view key, std::string_view value) {
  const auto known = std::ranges::lower_bound(keys, key);
  if (known == keys.end() || *known != key) return;
  value = trimmed(value);
  // A road that bears two numbers has both in one value.
  if (key == "ref") value = trimmed(value.substr(0, value.find(';')));
  if (value.empty()) return;
  // OpenStreetMap allows 255 characters, which is at most so many bytes.
  value = value.substr(0, std::size_t{4} * 255);
  // Nothing checks the text in a PBF.
  char* valid = g_utf8_make_valid(value.data(), static_cast<gssize>(value.size()));
  // An accent that was saved apart from its letter would not match what an umpire types.
  char* composed = g_utf8_normalize(valid, -1, G_NORMALIZE_NFC);
  tags_.emplace_back(*known, composed);
  g_free(composed);
  g_free(valid);
}

std::string_view Tags::operator()(std::string_view key) const {
  for (const auto& [known, value] : tags_) {
    if (known == key) return value;
  }
  return {};
}

std::string name_of(const Tags& tags) { return std::string(tags(tags("name").empty() ? "name:en" : "name")); }

std::optional<RoadClass> road_class_of(const Tags& tags) {
  if (const auto grade = meaning_of(tags, roads)) return grade;
  if (std::ranges::count(no_ways, tags("highway")) == 0) return RoadClass::path;
  return std::nullopt;
}

Vintage vintage_of(const Tags& tags) {
  if (tags("service") == "alley") return Vintage::street;
  return meaning_of(tags, vintages).value_or(Vintage::old);
}

int level_of(const Tags& tags) {
  const double unsaid = is_set(tags("bridge")) ? 1 : is_underground(tags) ? -1 : 0;
  return static_cast<int>(std::clamp(parse_number(tags("layer")).value_or(unsaid), -9.0, 9.0));
}

std::optional<RiverKind> river_kind_of(const Tags& tags) { return meaning_of(tags, rivers); }
std::optional<AreaKind> area_kind_of(const Tags& tags) { return meaning_of(tags, areas); }
std::optional<PlaceKind> place_kind_of(const Tags& tags) { return meaning_of(tags, places); }
Length core_radius_of(const Tags& tags) { return Length(meaning_of(tags, core_metres).value_or(0)); }
bool is_underground(const Tags& tags) { return is_set(tags("tunnel")); }
bool is_church(const Tags& tags) { return tags("amenity") == "place_of_worship"; }

std::optional<CrossingKind> crossing_kind_of(const Tags& tags) {
  if (is_set(tags("bridge"))) return CrossingKind::bridge;
  if (is_set(tags("ford")) || tags("highway") == "ford") return CrossingKind::ford;
  return std::nullopt;
}

Tags tags_for_members(const Tags& relation) {
  Tags tags;
  if (relation("type") == "waterway") {
    tags.add("waterway", relation("waterway").empty() ? "river" : relation("waterway"));
  } else if (const auto highway = meaning_of(relation, routes); highway && relation("type") == "route") {
    tags.add("highway", *highway);
  }
  if (!tags.empty()) tags.add("name", name_of(relation));
  return tags;
}

}  // namespace kriegsspiel
