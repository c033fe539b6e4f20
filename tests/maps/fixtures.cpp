#include "tests/maps/fixtures.hpp"

#include <fmt/core.h>

#include "maps/xml/map_file.hpp"

namespace kriegsspiel::testing {

Map map_of(const std::string& children, Files::Contents beside, const std::string& unit) {
  beside["m.xml"] =
      "<map format='1' unit='" + unit + "' width='4000' height='3000'>\n" + children + "\n</map>";
  Files files = Files::in_memory("m.xml", std::move(beside));
  return read_map(files, "m.xml");
}

Map with_heights(Map map, double cell, const std::function<double(Point)>& height) {
  HeightGrid& grid = map.heights;
  grid = {static_cast<int>(map.width.value / cell), static_cast<int>(map.height.value / cell), map.width,
          map.height};
  for (int row = 0; row < grid.rows; ++row) {
    for (int column = 0; column < grid.columns; ++column)
      grid.cells.push_back(static_cast<float>(height(grid.centre(column, row))));
  }
  return map;
}

std::shared_ptr<const Terrain> terrain_of(Map map) {
  return std::make_shared<Terrain>(std::make_shared<Map>(std::move(map)));
}

std::string block(const std::string& kind, double west, double south, double east, double north) {
  return fmt::format("<area kind='{0}' points='{1},{2} {3},{2} {3},{4} {1},{4}'/>", kind, west, south, east,
                     north);
}

std::string refusal(const std::function<void()>& action) {
  try {
    action();
  } catch (const InputError& error) {
    return error.what();
  }
  return "accepted";
}

Area Luck::blob(AreaKind kind, double radius) {
  Area area{.kind = kind};
  const Point middle = point();
  for (double angle = 0; angle < 330; angle += between(25, 70)) {
    area.outline.push_back(moved(middle, Bearing(angle), Length(radius * between(0.4, 1))));
  }
  return area;
}

std::function<double(Point)> Luck::hills(double height) {
  const Point shift = point();
  return [=](Point p) {
    return 300 + height * (std::sin((p.x + shift.x) / 310) * std::cos((p.y + shift.y) / 270) +
                           std::sin((p.x - p.y + shift.y) / 190) / 2);
  };
}

bool lies_in(const Area& area, Point point) {
  const auto surrounds = [&](const Polyline& ring) {
    double turned = 0;
    double last = bearing(point, ring.back()).degrees;
    for (const Point corner : ring) {
      const double next = bearing(point, corner).degrees;
      turned += std::remainder(next - last, 360);
      last = next;
    }
    return std::abs(turned) > 180;
  };
  for (const Polyline& hole : area.holes) {
    if (surrounds(hole)) return false;
  }
  return surrounds(area.outline);
}

Traveller foot() {
  return {{.slopes = {{Degrees(5), 1}, {Degrees(10), 0.75}, {Degrees(15), 0.5}, {Degrees(20), 0.25}},
           .wood = 0.5,
           .village = 0.5,
           .rough = 0.5,
           .wading = Length(75)}};
}

Traveller rider() {
  Traveller traveller = foot();
  traveller.mobility.wood = 0.25;
  traveller.mobility.wading = Length(337.5);
  return traveller;
}

Traveller gun() {
  Traveller traveller = foot();
  traveller.mobility.wood = 0;
  traveller.mobility.uses_paths = false;
  return traveller;
}

double time_of(const Route& route, const Traveller& traveller) {
  double time = 0;
  Point from = route.from;
  for (const Leg& leg : route.legs) {
    time += distance(from, leg.to).value / leg.share + (leg.wades ? traveller.mobility.wading.value : 0);
    from = leg.to;
  }
  return time;
}

}  // namespace kriegsspiel::testing
