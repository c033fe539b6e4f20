#pragma once

#include <optional>
#include <string>
#include <vector>

#include "displays/picture/picture.hpp"

// What lies under the pointer, as a command would name it. Each gives the nearest within `reach`.

namespace kriegsspiel::console {

std::optional<std::string> bridge_near(const Map& map, Point point, Length reach);
/// A place, or a bridge or ford that has a name.
std::optional<std::string> place_near(const Map& map, Point point, Length reach);
std::optional<std::string> road_near(const Map& map, Point point, Length reach);
std::optional<std::string> contact_near(const std::vector<Contact>& contacts, Point point, Length reach);

/// To its ink: the rim of a ring, or any part of a line.
Length distance_to(const Mark& mark, Point point);

}  // namespace kriegsspiel::console
