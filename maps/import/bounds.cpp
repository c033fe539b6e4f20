#include "maps/import/bounds.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <stdexcept>
#include <vector>

#include "maps/text/words.hpp"

namespace kriegsspiel {
namespace {

/// At the edge of such a map, a length on the plane is short by one part in 5,000.
constexpr double longest_side = 250'000;
constexpr double shortest_side = 50;

}  // namespace

void GeoBounds::add(GeoPoint point) {
  add({point.longitude, point.latitude, point.longitude, point.latitude});
}

void GeoBounds::add(const GeoBounds& other) {
  *this = {std::min(west, other.west), std::min(south, other.south), std::max(east, other.east),
           std::max(north, other.north)};
}

bool GeoBounds::meets(const GeoBounds& other) const {
  return west <= other.east && other.west <= east && south <= other.north && other.south <= north;
}

GeoBounds parse_bounds(std::string_view text) {
  const auto refuse = [&](std::string_view cause) {
    throw std::invalid_argument(fmt::format("\"{}\" {}", text, cause));
  };
  std::vector<std::optional<double>> numbers;
  for (std::size_t from = 0; from <= text.size();) {
    const std::size_t comma = std::min(text.find(',', from), text.size());
    numbers.push_back(parse_number(trimmed(text.substr(from, comma - from))));
    from = comma + 1;
  }
  if (numbers.size() != 4 || std::ranges::count(numbers, std::optional<double>()) > 0) {
    refuse("is not four numbers; give west,south,east,north in degrees, such as 11.48,49.97,11.61,50.05");
  }
  const GeoBounds bounds{*numbers[0], *numbers[1], *numbers[2], *numbers[3]};
  if (bounds.empty())
    refuse("holds no ground; give west,south,east,north, with west less than east and south less than north");
  if (bounds.west < -180 || bounds.east > 180 || bounds.south < -90 || bounds.north > 90) {
    refuse("is not on Earth; longitudes run from -180 to 180, and latitudes from -90 to 90");
  }
  return bounds;
}

std::string format_bounds(const GeoBounds& bounds) {
  return fmt::format("{},{},{},{}", format_number(bounds.west, 4), format_number(bounds.south, 4),
                     format_number(bounds.east, 4), format_number(bounds.north, 4));
}

Map blank_map(const GeoBounds& bounds, const Where& source) {
  const GeoPoint middle{(bounds.south + bounds.north) / 2, (bounds.west + bounds.east) / 2};
  Georeference reference{.origin = middle};
  const double west = to_point({middle.latitude, bounds.west}, reference).x;
  const double south = to_point({bounds.south, middle.longitude}, reference).y;
  const double width = std::round(-2 * west);
  const double height = std::round(to_point({bounds.north, middle.longitude}, reference).y - south);
  // The plane folds back on itself beyond a quarter of the globe.
  if (std::max(width, height) > longest_side || bounds.east - bounds.west > 90) {
    throw InputError(source,
                     fmt::format("{} is more than {} km across; choose a part of it with --bounds W,S,E,N",
                                 format_bounds(bounds), longest_side / 1000));
  }
  if (std::min(width, height) < shortest_side) {
    throw InputError(source,
                     fmt::format("{} is less than {} m across; choose more ground with --bounds W,S,E,N",
                                 format_bounds(bounds), shortest_side));
  }
  reference.at = {width / 2, std::round(-south)};
  return {.scale = {.unit = LengthUnit::metre},
          .width = Length(width),
          .height = Length(height),
          .georeference = reference};
}

}  // namespace kriegsspiel
