#include "maps/import/earth/bounds.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <stdexcept>
#include <vector>

#include "maps/text/language.hpp"
#include "maps/text/words.hpp"

namespace kriegsspiel {
namespace {

/// The same ground, in the longitudes that are nearest to those of `beside`.
GeoBounds turned_to(GeoBounds bounds, const GeoBounds& beside) {
  const double apart = (beside.west + beside.east - bounds.west - bounds.east) / 2;
  if (std::abs(apart) <= 180) return bounds;
  bounds.west += 360 * std::round(apart / 360);
  bounds.east += 360 * std::round(apart / 360);
  return bounds;
}

/// Where the middles of the four sides lie, on the plane that touches the Earth at the middle.
Extent extent_of(const GeoBounds& bounds) {
  const Georeference plane{.origin = bounds.middle()};
  const auto [latitude, longitude] = plane.origin;
  const double east = to_point({latitude, bounds.east}, plane).x;
  return {{-east, to_point({bounds.south, longitude}, plane).y},
          {east, to_point({bounds.north, longitude}, plane).y}};
}

}  // namespace

GeoPoint GeoBounds::middle() const { return {(south + north) / 2, std::remainder((west + east) / 2, 360)}; }

void GeoBounds::add(GeoPoint point) {
  add({point.longitude, point.latitude, point.longitude, point.latitude});
}

void GeoBounds::add(const GeoBounds& other) {
  if (other.empty()) return;
  if (empty()) {
    *this = other;
    return;
  }
  const GeoBounds turned = turned_to(other, *this);
  *this = {std::min(west, turned.west), std::min(south, turned.south), std::max(east, turned.east),
           std::max(north, turned.north)};
}

bool GeoBounds::meets(const GeoBounds& other) const {
  if (empty() || other.empty()) return false;
  const GeoBounds turned = turned_to(other, *this);
  return west <= turned.east && turned.west <= east && south <= turned.north && turned.south <= north;
}

GeoBounds parse_bounds(std::string_view text) {
  const auto refuse = [&](std::string_view cause) {
    throw std::invalid_argument(tr("\"{}\" {}", text, cause));
  };
  std::vector<double> numbers;
  bool all_numbers = true;
  for (std::size_t from = 0; from <= text.size();) {
    const std::size_t comma = std::min(text.find(',', from), text.size());
    const auto number = parse_number(trimmed(text.substr(from, comma - from)));
    all_numbers &= number.has_value();
    numbers.push_back(number.value_or(0));
    from = comma + 1;
  }
  if (numbers.size() != 4 || !all_numbers) {
    refuse(tr("is not four numbers; give west,south,east,north in degrees, such as 11.48,49.97,11.61,50.05"));
  }
  GeoBounds bounds{numbers[0], numbers[1], numbers[2], numbers[3]};
  if (bounds.west - bounds.east > 180) bounds.east += 360;
  if (bounds.west >= bounds.east || bounds.south >= bounds.north)
    refuse(tr(
        "holds no ground; give west,south,east,north, with west less than east and south less than north"));
  if (std::abs(bounds.west) > 180 || bounds.east > 360 || bounds.south < -90 || bounds.north > 90) {
    refuse(tr("is not on Earth; longitudes run from -180 to 180, and latitudes from -90 to 90"));
  }
  return bounds;
}

std::string format_bounds(const GeoBounds& bounds, int decimals) {
  return fmt::format("{},{},{},{}", format_number(std::remainder(bounds.west, 360), decimals),
                     format_number(bounds.south, decimals),
                     format_number(std::remainder(bounds.east, 360), decimals),
                     format_number(bounds.north, decimals));
}

GeoBounds bounds_round(GeoPoint middle, Length width, Length height) {
  const Georeference plane{.origin = middle};
  const double up =
      (to_geo({0, height.value / 2}, plane).latitude - to_geo({0, -height.value / 2}, plane).latitude) / 2;
  const double parallel_radius = to_point({middle.latitude, middle.longitude + 90}, plane).x;
  const double across = std::asin(std::min(1.0, width.value / 2 / parallel_radius)) * 180 / std::numbers::pi;
  return {middle.longitude - across, std::max(-90.0, middle.latitude - up), middle.longitude + across,
          std::min(90.0, middle.latitude + up)};
}

GeoBounds bounds_of(const Extent& part, const Georeference& reference) {
  const auto [low, high] = part;
  return bounds_round(to_geo(between(low, high, 0.5), reference), Length(high.x - low.x),
                      Length(high.y - low.y));
}

GeoBounds with_margin(const GeoBounds& bounds) {
  if (is_too_large(bounds)) return bounds;
  const Georeference plane{.origin = bounds.middle()};
  Point farthest;
  for (const double latitude : {bounds.south, bounds.north}) {
    for (const double longitude : {bounds.east, plane.origin.longitude}) {
      const Point at = to_point({latitude, longitude}, plane);
      farthest = {std::max(farthest.x, at.x), std::max(farthest.y, std::abs(at.y))};
    }
  }
  const double room = shortest_side.value + std::max(farthest.x, farthest.y) / 100;
  return bounds_round(plane.origin, Length(2 * (farthest.x + room)), Length(2 * (farthest.y + room)));
}

GeoBounds reach_of(const Map& map) {
  GeoBounds reach;
  for (const double across : {0.5, 0.0, 1.0}) {
    for (const double up : {0.5, 0.0, 1.0})
      reach.add(to_geo({across * map.width.value, up * map.height.value}, map.georeference.value()));
  }
  return reach;
}

bool is_too_large(const GeoBounds& bounds) {
  const auto [low, high] = extent_of(bounds);
  // The plane folds back on itself beyond a quarter of the globe.
  return distance(low, high) > longest_diagonal || bounds.east - bounds.west > 90;
}

Map blank_map(const GeoBounds& bounds, const Where& source) {
  if (is_too_large(bounds)) {
    throw InputError(source, tr("{} is too large for a flat map, which is at most {} km from corner to "
                                "corner; choose a part of it with --bounds W,S,E,N",
                                format_bounds(bounds), longest_diagonal.value / 1000));
  }
  const auto [low, high] = extent_of(bounds);
  const Length width(std::round(high.x - low.x));
  const Length height(std::round(high.y - low.y));
  if (std::min(width, height) < shortest_side) {
    throw InputError(source, tr("{} is less than {} m across; choose more ground with --bounds W,S,E,N",
                                format_bounds(bounds), shortest_side.value));
  }
  return {
      .scale = {.unit = LengthUnit::metre},
      .width = width,
      .height = height,
      .georeference = Georeference{.origin = bounds.middle(), .at = {width.value / 2, std::round(-low.y)}}};
}

}  // namespace kriegsspiel
