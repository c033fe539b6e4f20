#include <ranges>
#include <set>

#include "displays/drawing/ground/clutter.hpp"
#include "displays/drawing/ground/layers.hpp"
#include "maps/ground/chart.hpp"
#include "maps/text/words.hpp"

namespace kriegsspiel::drawing {
namespace {

Box extent_of(const std::vector<Box>& boxes) {
  Box extent = boxes.front();
  for (const Box& box : boxes) extent = extent.with({box.left, box.top}).with({box.right, box.bottom});
  return extent;
}

/// Sets names in order of rank. One that finds no room is left out.
class Compositor {
 public:
  explicit Compositor(const Plate& plate)
      : plate_(plate),
        map_(plate.map),
        palette_(plate.palette),
        size_(plate.style.lettering *
              (is_table(map_) ? 1 : std::clamp(std::round(plate.gauge.fine() * 7) / 7, 0.86, 1.28))),
        name_room_(plate.bounds.width() * plate.bounds.height() /
                   (size_ * size_ * (is_strategic() ? 5000 : 15000))) {}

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
    set_.prominent = set_.all;
    if (!is_table(map_)) set_spot_heights();
    if (map_.look() == Look::staff) set_contours();
    std::vector<Box> extents;
    extents.reserve(set_.names.size());
    for (const Name& name : set_.names) extents.push_back(extent_of(name.boxes));
    set_.extents = BoxIndex(std::move(extents));
    return std::move(set_);
  }

 private:
  bool is_strategic() const { return map_.look() == Look::strategic; }

  Name name(const std::string& words, Face face, double size, Colour colour, double spacing = 0) const {
    const Font font{face, size * size_, spacing};
    return {words, Text(words, font, {font.size * 20}), {colour, palette_.halo}};
  }

  /// Whether so many more names would still leave the map open.
  bool has_room_for(std::ptrdiff_t more) const {
    return static_cast<double>(std::ssize(set_.names) + more) <= name_room_;
  }

  bool is_explored(Pixel pixel) const {
    return map_.explored.empty() || holds_at(map_.explored, {pixel.x / plate_.zoom, -pixel.y / plate_.zoom});
  }

  bool is_free(const Box& box) const {
    return plate_.bounds.contains(box) && set_.all.has_room_for(box.grown(2 * size_));
  }

  void keep(Name name) {
    for (const Box& box : name.boxes) set_.all.take(box);
    centres_[name.words].push_back(name.centre);
    set_.names.push_back(std::move(name));
  }

  bool is_repeated(const std::string& words, Pixel at, double within) {
    // The latest is the likeliest.
    return std::ranges::any_of(centres_[words] | std::views::reverse, [&](Pixel other) {
      return std::abs(other.x - at.x) < within && length_of(other - at) < within;
    });
  }

  /// Level, near the point, and up to `stray` farther off if that hides less. With no gap it may cover the
  /// point.
  bool set_beside(Name name, Pixel at, double gap, double stray) {
    const double width = name.text.width();
    const double height = name.text.height() * 0.85;
    std::vector<Box> places;
    if (gap == 0) places.push_back(Box::round(at, width, height));
    for (const double share : {0.0, 0.3, 0.6, 1.0}) {
      std::ranges::copy(places_beside(Box::round(at, 0, 0), width, height, gap + 2.5 * size_ + stray * share),
                        std::back_inserter(places));
    }
    // As the plate fills, a name needs more air round it.
    const double fullness = std::min(static_cast<double>(set_.names.size()) / name_room_, 1.0);
    const double air = std::pow(fullness, 3) * std::min(16 * size_, stray);
    std::erase_if(places,
                  [&](const Box& box) { return !is_free(box) || !set_.all.has_room_for(box.grown(air)); });
    if (places.empty()) return false;
    const Clutter clutter(plate_, Box::round(at, 2 * width, 2 * height).grown(gap + stray + 8));
    const auto cost = [&](const Box& box) {
      return clutter.under(box) + std::round(length_of(box.nearest_to(at) - at)) * 0.25 +
             std::round(length_of(box.centre() - at)) * 0.03;
    };
    std::vector<double> costs;
    std::ranges::transform(places, std::back_inserter(costs), cost);
    name.boxes = {places[std::ranges::min_element(costs) - costs.begin()]};
    name.centre = name.boxes.front().centre();
    keep(std::move(name));
    return true;
  }

  /// Bent to the line at `along`, and `lift` above it, unless the line winds too much there.
  bool set_on(const Name& unset, const Walk& walk, double along, double lift) {
    const double width = unset.text.width();
    const double height = unset.text.height() * 0.8;
    Pixel from = walk.at(along - width / 2);
    Pixel to = walk.at(along + width / 2);
    if (length_of(to - from) < width * 0.88) return false;
    if (to.x < from.x) std::swap(from, to);
    Name name = unset;
    const Pixel way = (to - from) * (1 / length_of(to - from));
    const auto slanted = [&](double x, double y) {
      return Pixel{x * way.x - y * way.y, x * way.y + y * way.x};
    };
    const Pixel middle = (from + to) * 0.5;
    const auto offset = [&](double share) {
      const Pixel off = walk.at(along + share * width / 2) - middle;
      return Pixel{off.x * way.x + off.y * way.y, off.y * way.x - off.x * way.y};
    };
    name.sag = std::clamp(-offset(0).y, -width * 0.08, width * 0.08);
    const auto curve = [&](double x) { return name.sag * (std::pow(2 * x / width, 2) - 1); };
    double clearance = 0;
    for (const double share : {-0.75, -0.5, -0.25, 0.0, 0.25, 0.5, 0.75}) {
      const Pixel off = offset(share);
      clearance = std::max(clearance, curve(off.x) - off.y);
    }
    if (clearance > height * 0.4) return false;
    const double raised = lift > 0 ? lift + clearance + height * 0.6 : 0;
    name.centre = middle + slanted(0, curve(0) - raised);
    name.angle = angle_of(way);
    const int links = static_cast<int>(width / height) + 1;
    name.boxes.reserve(links + 1);
    for (int i = 0; i <= links; ++i) {
      const double x = (width - height * 0.6) * (1.0 * i / links - 0.5);
      name.boxes.push_back(Box::round(middle + slanted(x, curve(x) - raised), height, height));
      if (!is_free(name.boxes.back()) || !is_explored(name.boxes.back().centre())) return false;
    }
    // From close up there are thousands of contour figures, and little for them to hide.
    if (lift > 0 || (plate_.gauge.growth() < 1.3 && !is_table(map_))) {
      const Clutter clutter(plate_, extent_of(name.boxes).grown(height * 0.1));
      const auto hides = [&](const Box& link) { return clutter.comes_within(height * 0.55, link.centre()); };
      // On a campaign map every river is crossed by a road before its name is out.
      if (std::ranges::count_if(name.boxes, hides) > (is_strategic() ? links / 3 : 0)) return false;
    }
    keep(std::move(name));
    return true;
  }

  void set_along(const std::function<Name()>& make, const Line& line, double lift, double repeat) {
    if (line.length().value * plate_.zoom < 90 * size_) return;
    const Name name = make();
    // A name follows a river's general course, not each of its loops.
    const Walk walk(line.pixels(plate_.zoom, lift == 0 ? 1 : is_strategic() ? 9 : 5));
    const double end = name.text.width() * 0.7;
    const double first = is_strategic() ? end
                                        : end + std::min(walk.length() / 2 - end, repeat / 2) *
                                                    scatter(std::ssize(set_.names), 0, 0);
    for (double along = std::max(first, end); along < walk.length() - end; along += is_strategic() ? 8 : 24) {
      if (is_repeated(name.words, walk.at(along), repeat)) {
        along += repeat / 8;
      } else if (set_on(name, walk, along, lift) || (lift > 0 && set_on(name, walk, along, lift + 7))) {
        along += repeat;
      }
    }
  }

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
      Name one = name(letter, Face::serif_bold, size, is_table(map_) ? palette_.ink : palette_.height_ink);
      one.centre = walk.at(along);
      one.angle = angle_of(walk.at(along + ahead) - walk.at(along - ahead));
      one.boxes = {Box::round(one.centre, size * size_ * 0.8, size * size_ * 0.8)};
      along += ahead;
      if (letter != " ") keep(std::move(one));
    }
  }

  Name name_of(const Place& place) const {
    if (is_strategic() && place.kind == PlaceKind::town)
      return name(capitals(place.name), Face::serif_bold, 15.5, palette_.ink, 0.05);
    if (is_table(map_) && place.kind > PlaceKind::village)
      return name(place.name, Face::serif_italic, 14, palette_.ink, 0.04);
    switch (place.kind) {
      case PlaceKind::town:
        return name(capitals(place.name), Face::serif_bold, 17, palette_.ink, 0.1);
      case PlaceKind::village:
        return name(place.name, Face::serif_bold, 16, palette_.ink, 0.02);
      case PlaceKind::hamlet:
        return name(place.name, Face::serif, 14.5, palette_.ink, 0.02);
      case PlaceKind::farm:
        return name(place.name, Face::serif, 12.5, palette_.ink);
      case PlaceKind::hill:
        return name(place.name, Face::serif_italic, 14, palette_.height_ink, 0.1);
      case PlaceKind::locality:
        break;
    }
    return name(place.name, Face::serif_italic, 12.5, palette_.ink, 0.02);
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

  void keep(Landmark landmark) {
    set_.all.take(Box::round(landmark.at, 4 * size_, 4 * size_));
    set_.landmarks.push_back(landmark);
  }

  /// Every place of a campaign map has its dot, whether or not there is room for its name.
  void mark_places() {
    for (const Place& place : map_.places) {
      if (const auto landmark = landmark_of(place)) keep({*landmark, on_plate(place.at, plate_.zoom)});
    }
  }

  void set_missing_scans() {
    for (const Scan& scan : plate_.engraving->scans) {
      if (scan.is_readable()) continue;
      const Pixel middle = scan.bounds(plate_.zoom).within(plate_.bounds).centre();
      set_beside(
          name("The scan is no readable JPEG, PNG or TIFF", Face::serif_italic, 16, palette_.faint_ink),
          middle, 0, 20);
    }
  }

  void set_places(PlaceKind kind) {
    const bool great = kind <= PlaceKind::village;
    if (!great && !has_room_for(std::ranges::count(map_.places, kind, &Place::kind) / 2)) return;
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
      if (set_beside(words, at, covers ? 0 : 4 * size_, stray)) {
        if (landmark && !is_strategic()) keep({*landmark, at});
      } else if (great && is_strategic()) {
        // Between two ranges there may be room only for two short lines.
        std::string broken = place.name;
        std::ranges::replace(broken, ' ', '\n');
        words.text = Text(broken, {Face::serif_bold, 14 * size_}, {140 * size_, 2, true});
        set_beside(words, at, 4 * size_, stray);
      }
    }
  }

  void set_crossings() {
    for (const Crossing& crossing : map_.crossings) {
      const Pixel at = on_plate(crossing.at, plate_.zoom);
      if (crossing.name.empty() || !has_room_for(std::ssize(map_.crossings))) continue;
      set_beside(name(crossing.name, Face::serif_italic, 12.5, palette_.ink), at,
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
      if (!has_room_for(1)) return;
      const bool wet = area.kind == AreaKind::water || area.kind == AreaKind::marsh;
      const Colour colour = wet                           ? palette_.water_ink
                            : area.kind == AreaKind::wood ? palette_.wood_ink
                                                          : palette_.faint_ink;
      const auto [at, width] = heart_of(Shape(plate_.engraving->areas[i], plate_.zoom), bounds);
      const bool broad = width > 130 * size_;
      const Name label =
          name(area.name, Face::serif_italic, broad ? 14.5 : 12.5, colour, broad ? 0.12 : 0.02);
      if (is_repeated(area.name, at, 400)) continue;
      if (width > label.text.width() * 0.6) {
        set_beside(label, at, 0, bounds.height() * 0.15);
      } else if (area.kind == AreaKind::water) {
        set_beside(label, at, bounds.height() / 2, width / 2);
      }
    }
  }

  void set_rivers(RiverKind kind) {
    for (std::size_t i = 0; i < map_.rivers.size(); ++i) {
      const River& river = map_.rivers[i];
      if (river.kind != kind || river.name.empty() || (kind == RiverKind::stream && !has_room_for(1)))
        continue;
      const double size = is_strategic() ? 11.5 : kind == RiverKind::river ? 15.5 : 12.5;
      const std::string words =
          kind == RiverKind::river && is_strategic() ? capitals(river.name) : river.name;
      set_along([&] { return name(words, Face::serif_italic, size, palette_.water_ink, 0.12); },
                plate_.engraving->rivers[i], plate_.gauge.width(kind) / 2 + 1, 620 * size_);
    }
  }

  void set_roads() {
    for (const RoadClass grade : {RoadClass::highway, RoadClass::road, RoadClass::track}) {
      const auto named = [&](const Road& road) { return road.grade == grade && !road.name.empty(); };
      if (grade > plate_.least_road || !has_room_for(std::ranges::count_if(map_.roads, named))) return;
      for (std::size_t i = 0; i < map_.roads.size(); ++i) {
        if (!named(map_.roads[i])) continue;
        // A strip of felt is wide enough to be written on.
        const auto words = [&] {
          Name one = name(map_.roads[i].name, Face::serif_italic, 12, palette_.casing, 0.08);
          if (is_table(map_)) one.ink.halo = palette_.road;
          return one;
        };
        set_along(words, plate_.engraving->roads[i], is_table(map_) ? 0 : plate_.gauge.width(grade) / 2 + 1,
                  700 * size_);
      }
    }
  }

  void set_spot_heights() {
    if (!has_room_for(std::ssize(map_.spot_heights) / 2)) return;
    for (const SpotHeight& spot : map_.spot_heights) {
      const Pixel at = on_plate(spot.at, plate_.zoom);
      const bool marked = std::ranges::any_of(
          set_.landmarks, [&](const Landmark& landmark) { return length_of(landmark.at - at) < 5 * size_; });
      if (!marked && !is_free(Box::round(at, 2, 2))) continue;
      const Name figure = name(format_number(spot.height.value, 0), Face::serif, 11.5, palette_.height_ink);
      if (set_beside(figure, at, (marked ? 4 : 1) * size_, 2 * size_) && !marked)
        keep({Landmark::spot_height, at});
    }
  }

  void set_contours() {
    const bool has_index = std::ranges::any_of(plate_.contours, &ContourLevel::index);
    for (const ContourLevel& level : plate_.contours) {
      if (has_index && !level.index) continue;
      const auto figure = [&] {
        return name(std::to_string(level.metres), Face::serif_italic, 10.5, palette_.height_ink);
      };
      for (const Line& line : *level.lines) set_along(figure, line, 0, 380 * size_);
    }
  }

  const Plate& plate_;
  const Map& map_;
  const Palette& palette_;
  /// It goes in a few steps, so that type is not set anew at every zoom.
  double size_;
  /// How many names the plate can bear.
  double name_room_;

  std::map<std::string, std::vector<Pixel>> centres_;
  Names set_;
};

}  // namespace

Names set_names(const Plate& plate) { return Compositor(plate).set_all(); }

}  // namespace kriegsspiel::drawing
