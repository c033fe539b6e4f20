#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "maps/import/earth/bounds.hpp"

// Which files a place needs, and where a browser finds them. Nothing here uses the network.

namespace kriegsspiel {

/// A position as people paste it: `47.14, 9.52`, `47°08′28″N 9°31′16″E`, a `geo:` link, or the address of a
/// map on openstreetmap.org or Google Maps.
std::optional<GeoPoint> parse_position(std::string_view text);

struct Download {
  std::string name;
  std::string address;
};

/// The OpenStreetMap export of the bounds, in two parts if they straddle the 180th meridian.
std::vector<Download> osm_downloads(const GeoBounds& bounds);
inline constexpr std::string_view regional_extracts = "https://download.geofabrik.de/";

/// `N47E009`. A tile of heights is one degree square, and named for its south-west corner.
std::string tile_name(GeoPoint point);
std::vector<std::string> tiles_under(const GeoBounds& bounds);
Download tile_download(const std::string& tile);

}  // namespace kriegsspiel
