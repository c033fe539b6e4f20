#include "umpire/console/desk/pointing.hpp"

#include <algorithm>
#include <cmath>
#include <limits>

namespace kriegsspiel::console {
namespace {

struct Nearest {
  Length reach;
  std::optional<std::string> name;

  void consider(const std::string& candidate, Length away) {
    if (away > reach) return;
    reach = away;
    name = candidate;
  }
};

Length distance_to_line(const Polyline& line, Point point) {
  Length least =
      line.empty() ? Length(std::numeric_limits<double>::infinity()) : distance(line.front(), point);
  for (std::size_t index = 1; index < line.size(); ++index)
    least = std::min(least, distance(point, nearest_on_segment(point, line[index - 1], line[index])));
  return least;
}

}  // namespace

std::optional<std::string> bridge_near(const Map& map, Point point, Length reach) {
  Nearest nearest{reach};
  for (const Crossing& crossing : map.crossings) {
    if (crossing.kind == CrossingKind::bridge)
      nearest.consider(crossing.id.text, distance(crossing.at, point));
  }
  return nearest.name;
}

std::optional<std::string> place_near(const Map& map, Point point, Length reach) {
  Nearest nearest{reach};
  for (const Place& place : map.places) nearest.consider(place.id.text, distance(place.at, point));
  for (const Crossing& crossing : map.crossings) {
    if (!crossing.name.empty()) nearest.consider(crossing.id.text, distance(crossing.at, point));
  }
  return nearest.name;
}

std::optional<std::string> road_near(const Map& map, Point point, Length reach) {
  Nearest nearest{reach};
  for (const Road& road : map.roads) {
    if (!road.name.empty()) nearest.consider(road.name, distance_to_line(road.points, point));
  }
  return nearest.name;
}

std::optional<std::string> contact_near(const std::vector<Contact>& contacts, Point point, Length reach) {
  Nearest nearest{reach};
  for (const Contact& contact : contacts) {
    if (!contact.label.empty()) nearest.consider(contact.label, distance(contact.at, point));
  }
  return nearest.name;
}

Length distance_to(const Mark& mark, Point point) {
  const Length away = distance_to_line(mark.points, point);
  return mark.points.size() == 1 ? Length(std::abs((away - mark.radius).value)) : away;
}

}  // namespace kriegsspiel::console
