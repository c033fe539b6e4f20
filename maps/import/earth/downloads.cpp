#include "maps/import/earth/downloads.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "maps/text/language.hpp"
#include "maps/text/words.hpp"

namespace kriegsspiel {
namespace {

/// The number that the text begins with, which is then taken off it.
std::optional<double> take_number(std::string_view& text) {
  const std::size_t end =
      std::min(text.find_first_not_of("0123456789.", text.starts_with('-') ? 1 : 0), text.size());
  const auto number = parse_number(text.substr(0, end));
  text.remove_prefix(end);
  return number;
}

std::optional<double> number_after(std::string_view text, std::string_view key) {
  const std::size_t at = text.find(key);
  if (at == std::string_view::npos) return std::nullopt;
  text.remove_prefix(at + key.size());
  return take_number(text);
}

/// Two numbers with one character between them.
std::optional<GeoPoint> pair_at(std::string_view text) {
  const auto latitude = take_number(text);
  if (!latitude || text.empty()) return std::nullopt;
  text = trimmed(text.substr(1));
  const auto longitude = take_number(text);
  return longitude ? std::optional(GeoPoint{*latitude, *longitude}) : std::nullopt;
}

std::optional<GeoPoint> position_in_link(std::string_view link) {
  // A marker says more than the middle of the view does.
  for (const auto& [north, east] : {std::pair("lat=", "lon="), std::pair("!3d", "!4d")}) {
    const auto latitude = number_after(link, north);
    const auto longitude = number_after(link, east);
    if (latitude && longitude) return GeoPoint{*latitude, *longitude};
  }
  if (const std::size_t view = link.find("map="); view != std::string_view::npos)
    return pair_at(link.substr(link.find('/', view) + 1));
  for (const std::string_view key : {"/@", "?q=", "geo:"}) {
    const std::size_t at = link.find(key);
    if (at == std::string_view::npos) continue;
    if (const auto point = pair_at(trimmed(link.substr(at + key.size())))) return point;
  }
  return std::nullopt;
}

/// Degrees, and perhaps minutes and seconds.
std::optional<double> angle_of(const std::vector<double>& parts) {
  if (parts.empty() || parts.size() > 3) return std::nullopt;
  double angle = std::abs(parts[0]);
  for (std::size_t index = 1; index < parts.size(); ++index) {
    if (parts[index] < 0 || parts[index] >= 60) return std::nullopt;
    angle += parts[index] / std::pow(60, index);
  }
  return std::copysign(angle, parts[0]);
}

std::optional<GeoPoint> position_in_figures(std::string text) {
  // "47,14 9,52" has decimal commas, and "47,9" has none.
  const auto is_decimal = [&](std::size_t at) {
    return text[at] == ',' && at > 0 && is_digit(text[at - 1]) && is_digit(text[at + 1]);
  };
  if (text.find('.') == std::string::npos && text.find_first_of(" ;") != std::string::npos) {
    for (std::size_t at = 0; at < text.size(); ++at) text[at] = is_decimal(at) ? '.' : text[at];
  }
  std::vector<double> numbers;
  std::string sides;
  std::size_t first_count = 0;
  for (std::string_view rest = text; !rest.empty();) {
    const char letter = rest.front();
    if (is_digit(letter) || letter == '-') {
      const auto number = take_number(rest);
      if (!number) return std::nullopt;
      numbers.push_back(*number);
      continue;
    }
    if (letter >= 'a' && letter <= 'z') {
      if (std::string_view("nsew").find(letter) == std::string_view::npos) return std::nullopt;
      sides += letter;
      if (first_count == 0) first_count = numbers.size();
    }
    rest.remove_prefix(1);
  }
  const auto split =
      numbers.begin() + static_cast<std::ptrdiff_t>(sides.empty() ? numbers.size() / 2 : first_count);
  auto first = angle_of({numbers.begin(), split});
  auto second = angle_of({split, numbers.end()});
  if (!first || !second) return std::nullopt;
  if (sides.empty()) return numbers.size() % 2 == 0 ? std::optional(GeoPoint{*first, *second}) : std::nullopt;
  if (sides.front() == 'e' || sides.front() == 'w') {
    std::swap(first, second);
    std::ranges::reverse(sides);
  }
  if (sides != "ne" && sides != "nw" && sides != "se" && sides != "sw") return std::nullopt;
  return GeoPoint{sides[0] == 's' ? -std::abs(*first) : *first,
                  sides[1] == 'w' ? -std::abs(*second) : *second};
}

}  // namespace

std::optional<GeoPoint> parse_position(std::string_view text) {
  std::string plain = lowered(trimmed(text));
  for (const auto& [written, meant] :
       {std::pair<std::string_view, std::string_view>("−", "-"), {"%2c", ","}, {"%2f", "/"}}) {
    for (std::size_t at = 0; (at = plain.find(written)) != std::string::npos;)
      plain.replace(at, written.size(), meant);
  }
  const bool is_link = plain.starts_with("geo:") || plain.find_first_of("=@") != std::string::npos;
  const auto point = is_link ? position_in_link(plain) : position_in_figures(plain);
  if (!point || std::abs(point->latitude) > 90 || std::abs(point->longitude) > 180) return std::nullopt;
  return point;
}

std::vector<Download> osm_downloads(const GeoBounds& bounds) {
  const auto part = [&](const std::string& name, double west, double east) {
    return Download{name, "https://overpass-api.de/api/map?bbox=" +
                              format_bounds({west, bounds.south, east, bounds.north})};
  };
  const double west = std::remainder(bounds.west, 360);
  const double east = west + bounds.east - bounds.west;
  if (east <= 180) return {part("OpenStreetMap", west, east)};
  return {part(tr("OpenStreetMap, western part"), west, 180),
          part(tr("OpenStreetMap, eastern part"), -180, east - 360)};
}

std::string tile_name(GeoPoint point) {
  const int north = static_cast<int>(std::floor(point.latitude));
  const int east = (static_cast<int>(std::floor(point.longitude)) + 900) % 360 - 180;
  return fmt::format("{}{:02}{}{:03}", north < 0 ? 'S' : 'N', std::abs(north), east < 0 ? 'W' : 'E',
                     std::abs(east));
}

std::vector<std::string> tiles_under(const GeoBounds& bounds) {
  std::vector<std::string> tiles;
  for (int south = static_cast<int>(std::floor(bounds.south)); south < bounds.north; ++south) {
    for (int west = static_cast<int>(std::floor(bounds.west)); west < bounds.east; ++west)
      tiles.push_back(tile_name({south + 0.5, west + 0.5}));
  }
  return tiles;
}

Download tile_download(const std::string& tile) {
  return {tile, fmt::format("https://s3.amazonaws.com/elevation-tiles-prod/skadi/{}/{}.hgt.gz",
                            tile.substr(0, 3), tile)};
}

}  // namespace kriegsspiel
