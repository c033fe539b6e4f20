#include "displays/drawing/ground/clutter.hpp"

namespace kriegsspiel::drawing {

Clutter::Clutter(const Plate& plate, const Box& part) : column_reach_(17 * plate.style.lettering) {
  const auto add = [&](const Line& line, const Box& within, std::vector<Pixel>& to) {
    for (const Station& station : line.stations(plate.zoom, within, 4)) to.push_back(station.at);
  };
  for (const std::size_t i : plate.engraving->roads_in(part.grown(column_reach_), plate.zoom)) {
    const RoadClass grade = plate.map.roads[i].grade;
    if (grade <= RoadClass::road) add(plate.engraving->roads[i], part, points_);
    if (grade == RoadClass::highway) add(plate.engraving->roads[i], part.grown(column_reach_), on_highways_);
  }
  for (const std::size_t i : plate.engraving->rivers_in(part, plate.zoom))
    add(plate.engraving->rivers[i], part, points_);
  for (const House& house : houses_level_with(plate.houses, part, plate.zoom)) {
    if (const Pixel at = on_plate(house.at, plate.zoom); part.contains(at)) points_.push_back(at);
  }
}

double Clutter::under(const Box& box) const {
  const auto count = [](const std::vector<Pixel>& pixels, const Box& in) {
    return static_cast<double>(
        std::ranges::count_if(pixels, [&](Pixel pixel) { return in.contains(pixel); }));
  };
  return count(points_, box.grown(3)) + 0.5 * count(on_highways_, box.grown(column_reach_));
}

bool Clutter::comes_within(double radius, Pixel of) const {
  return std::ranges::any_of(points_, [&](Pixel pixel) { return length_of(pixel - of) < radius; });
}

}  // namespace kriegsspiel::drawing
