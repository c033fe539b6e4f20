#include <set>

#include "displays/drawing/ground/compositor.hpp"
#include "displays/drawing/ground/layers.hpp"
#include "maps/text/language.hpp"
#include "maps/text/words.hpp"

namespace kriegsspiel::drawing {
namespace {

/// Says what is named, in what type and in what order. A name that finds no room is left out.
class Namer {
 public:
  explicit Namer(const Plate& plate)
      : plate_(plate), map_(plate.map), palette_(plate.palette), type_(plate), size_(type_.size()) {}

  Names set_all() && {
    set_missing_scans();
    if (is_strategic()) mark_places();
    for (const Caption& caption : map_.captions) set_caption(caption);
    for (const PlaceKind kind : {PlaceKind::town, PlaceKind::village}) set_places(kind);
    // The gaps decide a campaign.
    if (is_strategic()) set_places(PlaceKind::locality);
    set_rivers(RiverKind::river);
    for (const PlaceKind kind : {PlaceKind::hamlet, PlaceKind::hill, PlaceKind::farm}) set_places(kind);
    set_crossings();
    if (!is_strategic()) set_places(PlaceKind::locality);
    set_areas();
    set_rivers(RiverKind::stream);
    set_roads();
    type_.end_prominent();
    if (!is_table(map_)) set_spot_heights();
    if (map_.look() == Look::staff) set_contours();
    return std::move(type_).finish();
  }

 private:
  bool is_strategic() const { return map_.look() == Look::strategic; }

  /// Letter by letter, as large as the line's length allows.
  void set_caption(const Caption& caption) {
    const Walk walk(Line(caption.points).pixels(plate_.zoom));
    const std::vector<std::string> letters = letters_of(capitals(caption.text));
    const double step = walk.length() / static_cast<double>(std::max<std::size_t>(letters.size(), 1));
    const double size = std::min(std::floor(step / size_ * 1.1), 19.0);
    if (size < 12) return;
    const bool backwards = walk.at(0).x > walk.at(walk.length()).x;
    double along = backwards ? walk.length() - step / 2 : step / 2;
    const double ahead = backwards ? -step : step;
    for (const std::string& letter : letters) {
      Name one =
          type_.name(letter, Face::serif_bold, size, is_table(map_) ? palette_.ink : palette_.height_ink);
      one.centre = walk.at(along);
      one.angle = angle_of(walk.at(along + ahead) - walk.at(along - ahead));
      one.boxes = {Box::round(one.centre, size * size_ * 0.8, size * size_ * 0.8)};
      along += ahead;
      if (letter != " ") type_.keep(std::move(one));
    }
  }

  Name name_of(const Place& place) const {
    if (is_strategic() && place.kind == PlaceKind::town)
      return type_.name(capitals(place.name), Face::serif_bold, 15.5, palette_.ink, 0.05);
    if (is_table(map_) && place.kind > PlaceKind::village)
      return type_.name(place.name, Face::serif_italic, 14, palette_.ink, 0.04);
    switch (place.kind) {
      case PlaceKind::town:
        return type_.name(capitals(place.name), Face::serif_bold, 17, palette_.ink, 0.1);
      case PlaceKind::village:
        return type_.name(place.name, Face::serif_bold, 16, palette_.ink, 0.02);
      case PlaceKind::hamlet:
        return type_.name(place.name, Face::serif, 14.5, palette_.ink, 0.02);
      case PlaceKind::farm:
        return type_.name(place.name, Face::serif, 12.5, palette_.ink);
      case PlaceKind::hill:
        return type_.name(place.name, Face::serif_italic, 14, palette_.height_ink, 0.1);
      case PlaceKind::locality:
        break;
    }
    return type_.name(place.name, Face::serif_italic, 12.5, palette_.ink, 0.02);
  }

  std::ptrdiff_t houses_near(Point point, Length reach) const {
    const Box near = Box::round(on_plate(point, 1), 0, 0).grown(reach.value);
    return std::ranges::count_if(houses_level_with(plate_.houses, near, 1),
                                 [&](const House& house) { return distance(house.at, point) < reach; });
  }

  std::optional<Landmark::Kind> landmark_of(const Place& place) const {
    if (is_table(map_)) return std::nullopt;
    if (place.kind == PlaceKind::hill) return Landmark::summit;
    if (place.kind == PlaceKind::locality) return Landmark::site;
    if (is_strategic()) {
      return place.kind == PlaceKind::town      ? Landmark::town
             : place.kind == PlaceKind::village ? Landmark::village
                                                : Landmark::hamlet;
    }
    const bool has_houses = houses_near(place.at, Length(5 * plate_.gauge.house() / plate_.zoom)) > 0;
    return has_houses ? std::nullopt : std::optional(Landmark::dwelling);
  }

  /// Every place of a campaign map has its dot, whether or not there is room for its name.
  void mark_places() {
    for (const Place& place : map_.places) {
      if (const auto landmark = landmark_of(place)) type_.keep({*landmark, on_plate(place.at, plate_.zoom)});
    }
  }

  void set_missing_scans() {
    for (const Scan& scan : plate_.engraving->scans) {
      if (scan.is_readable()) continue;
      const Pixel middle = scan.bounds(plate_.zoom).within(plate_.bounds).centre();
      type_.set_beside(type_.name(tr("The scan is no readable JPEG, PNG or TIFF"), Face::serif_italic, 16,
                                  palette_.faint_ink),
                       middle, 0, 20);
    }
  }

  void set_places(PlaceKind kind) {
    const bool great = kind <= PlaceKind::village;
    if (!great && !type_.has_room_for(std::ranges::count(map_.places, kind, &Place::kind) / 2)) return;
    for (const Place& place : map_.places) {
      if (place.kind != kind || place.name.empty()) continue;
      const Pixel at = on_plate(place.at, plate_.zoom);
      const std::optional<Landmark::Kind> landmark = landmark_of(place);
      // A name may stand clear of its own houses, but no farther off, lest it be taken for a neighbour's.
      const Length reach((great ? 70 : 30) * plate_.gauge.growth() / plate_.zoom);
      const double built_up = std::sqrt(houses_near(place.at, reach)) * plate_.gauge.house() * 1.3;
      const double stray = landmark ? 6 * size_ : std::min(reach.value * plate_.zoom, 6 * size_ + built_up);
      Name words = name_of(place);
      if (map_.look() != Look::staff) words.place = at;
      const bool covers = is_table(map_) && place.kind >= PlaceKind::hill;
      words.is_great = great;
      if (type_.set_beside(words, at, covers ? 0 : 4 * size_, stray)) {
        if (landmark && !is_strategic()) type_.keep({*landmark, at});
      } else if (great && is_strategic()) {
        // Between two ranges there may be room only for two short lines.
        std::string broken = place.name;
        std::ranges::replace(broken, ' ', '\n');
        words.text = Text(broken, {Face::serif_bold, 14 * size_}, {140 * size_, 2, true});
        type_.set_beside(words, at, 4 * size_, stray);
      }
    }
  }

  void set_crossings() {
    for (const Crossing& crossing : map_.crossings) {
      const Pixel at = on_plate(crossing.at, plate_.zoom);
      if (crossing.name.empty() || !type_.has_room_for(std::ssize(map_.crossings))) continue;
      type_.set_beside(type_.name(crossing.name, Face::serif_italic, 12.5, palette_.ink), at,
                       std::max(8 * plate_.gauge.growth(), plate_.gauge.width(RoadClass::highway) * 0.8), 12);
    }
  }

  /// The middle of the shape's widest row, favouring the middle rows, and that row's width.
  static std::pair<Pixel, double> heart_of(const Shape& shape, const Box& bounds) {
    std::pair<Pixel, double> heart;
    for (const double share : {0.5, 0.4, 0.6, 0.3, 0.7}) {
      const double y = bounds.top + bounds.height() * share;
      const std::vector<double> crossings = shape.crossings(y);
      for (std::size_t i = 1; i < crossings.size(); i += 2) {
        const double width = crossings[i] - crossings[i - 1];
        if (width > heart.second * 1.2) heart = {{crossings[i] - width / 2, y}, width};
      }
    }
    return heart;
  }

  void set_areas() {
    std::set<std::string> place_names;
    for (const Place& place : map_.places) place_names.insert(place.name);
    for (std::size_t i = 0; i < map_.areas.size(); ++i) {
      const Area& area = map_.areas[i];
      const Box bounds = plate_.engraving->areas[i].front().bounds(plate_.zoom);
      if (area.name.empty() || place_names.contains(area.name) || bounds.width() < 24 * size_) continue;
      if (area.kind == AreaKind::mountain && !map_.captions.empty()) continue;
      if (!type_.has_room_for(1)) return;
      const bool wet = area.kind == AreaKind::water || area.kind == AreaKind::marsh;
      const Colour colour = wet                           ? palette_.water_ink
                            : area.kind == AreaKind::wood ? palette_.wood_ink
                                                          : palette_.faint_ink;
      const auto [at, width] = heart_of(Shape(plate_.engraving->areas[i], plate_.zoom), bounds);
      const bool broad = width > 130 * size_;
      const Name label =
          type_.name(area.name, Face::serif_italic, broad ? 14.5 : 12.5, colour, broad ? 0.12 : 0.02);
      if (type_.is_repeated(area.name, at, 400)) continue;
      if (width > label.text.width() * 0.6) {
        type_.set_beside(label, at, 0, bounds.height() * 0.15);
      } else if (area.kind == AreaKind::water) {
        type_.set_beside(label, at, bounds.height() / 2, width / 2);
      }
    }
  }

  void set_rivers(RiverKind kind) {
    for (std::size_t i = 0; i < map_.rivers.size(); ++i) {
      const River& river = map_.rivers[i];
      if (river.kind != kind || river.name.empty() || (kind == RiverKind::stream && !type_.has_room_for(1)))
        continue;
      const double size = is_strategic() ? 11.5 : kind == RiverKind::river ? 15.5 : 12.5;
      const std::string words =
          kind == RiverKind::river && is_strategic() ? capitals(river.name) : river.name;
      type_.set_along([&] { return type_.name(words, Face::serif_italic, size, palette_.water_ink, 0.12); },
                      plate_.engraving->rivers[i], plate_.gauge.width(kind) / 2 + 1, 620 * size_);
    }
  }

  void set_roads() {
    for (const RoadClass grade : {RoadClass::highway, RoadClass::road, RoadClass::track}) {
      const auto named = [&](const Road& road) { return road.grade == grade && !road.name.empty(); };
      if (grade > plate_.least_road || !type_.has_room_for(std::ranges::count_if(map_.roads, named))) return;
      for (std::size_t i = 0; i < map_.roads.size(); ++i) {
        if (!named(map_.roads[i])) continue;
        // A strip of felt is wide enough to be written on.
        const auto words = [&] {
          Name one = type_.name(map_.roads[i].name, Face::serif_italic, 12, palette_.casing, 0.08);
          if (is_table(map_)) one.ink.halo = palette_.road;
          return one;
        };
        type_.set_along(words, plate_.engraving->roads[i],
                        is_table(map_) ? 0 : plate_.gauge.width(grade) / 2 + 1, 700 * size_);
      }
    }
  }

  void set_spot_heights() {
    if (!type_.has_room_for(std::ssize(map_.spot_heights) / 2)) return;
    for (const SpotHeight& spot : map_.spot_heights) {
      const Pixel at = on_plate(spot.at, plate_.zoom);
      const bool marked = std::ranges::any_of(type_.landmarks(), [&](const Landmark& landmark) {
        return length_of(landmark.at - at) < 5 * size_;
      });
      if (!marked && !type_.is_free(Box::round(at, 2, 2))) continue;
      const Name figure =
          type_.name(format_number(spot.height.value, 0), Face::serif, 11.5, palette_.height_ink);
      if (type_.set_beside(figure, at, (marked ? 4 : 1) * size_, 2 * size_) && !marked)
        type_.keep({Landmark::spot_height, at});
    }
  }

  void set_contours() {
    const bool has_index = std::ranges::any_of(plate_.contours, &ContourLevel::index);
    for (const ContourLevel& level : plate_.contours) {
      if (has_index && !level.index) continue;
      const auto figure = [&] {
        return type_.name(std::to_string(level.metres), Face::serif_italic, 10.5, palette_.height_ink);
      };
      for (const Line& line : *level.lines) type_.set_along(figure, line, 0, 380 * size_);
    }
  }

  const Plate& plate_;
  const Map& map_;
  const Palette& palette_;
  Compositor type_;
  double size_;
};

}  // namespace

Names set_names(const Plate& plate) { return Namer(plate).set_all(); }

}  // namespace kriegsspiel::drawing
