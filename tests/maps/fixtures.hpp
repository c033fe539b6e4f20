#pragma once

#include <functional>
#include <memory>
#include <random>
#include <string>

#include "maps/ground/terrain.hpp"
#include "maps/roads/router.hpp"
#include "maps/text/files.hpp"

namespace kriegsspiel::testing {

/// Reads `m.xml`, a map of 4,000 by 3,000 of the unit whose children start on line 2.
Map map_of(const std::string& children, Files::Contents beside = {}, const std::string& unit = "m");
/// Gives the map heights, in cells of that side.
Map with_heights(Map map, double cell, const std::function<double(Point)>& height);
std::shared_ptr<const Terrain> terrain_of(Map map);
/// An `<area>` with its sides along the axes.
std::string block(const std::string& kind, double west, double south, double east, double north);

/// The message of the InputError that the action throws, or "accepted".
std::string refusal(const std::function<void()>& action);

/// The same numbers on every platform, which the standard distributions do not give.
class Luck {
 public:
  explicit Luck(unsigned seed) : engine_(seed) {}

  double between(double low, double high) {
    return low + (high - low) * static_cast<double>(engine_()) / 0x1p32;
  }
  Point point() { return {between(0, 4000), between(0, 3000)}; }
  /// A polygon with dents that does not cross itself.
  Area blob(AreaKind kind, double radius);
  /// Hills with slopes of up to about `height` in 150.
  std::function<double(Point)> hills(double height);

 private:
  std::mt19937 engine_;
};

/// By the winding angle, which the product does not use.
bool lies_in(const Area& area, Point point);

/// With the rules' figures, for a map in metres.
Traveller foot();
Traveller rider();
Traveller gun();

/// The length of road that would take as long.
double time_of(const Route& route, const Traveller& traveller);

}  // namespace kriegsspiel::testing
