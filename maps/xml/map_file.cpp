#include "maps/xml/map_file.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <map>

#include "maps/ground/height_file.hpp"
#include "maps/ground/relief.hpp"
#include "maps/ground/walls.hpp"
#include "maps/text/language.hpp"
#include "maps/text/limits.hpp"
#include "maps/text/numerals.hpp"
#include "maps/text/words.hpp"
#include "maps/xml/board_file.hpp"
#include "maps/xml/image_element.hpp"
#include "maps/xml/map_words.hpp"
#include "maps/xml/named_files.hpp"
#include "maps/xml/reader.hpp"

namespace kriegsspiel {
namespace {

constexpr double farthest = limits::coordinate;

double coordinate(const Value& value) { return value.number(-farthest, farthest); }

Point position(Reader& in) { return {coordinate(in.required("x")), coordinate(in.required("y"))}; }

/// On a board, a hex serves for x and y.
Point position(Reader& in, const std::optional<Board>& board) {
  const auto hex = board ? in.optional("hex") : std::nullopt;
  return hex ? board->centre(hex_in(*hex, *board)) : position(in);
}

Height height_of(const Value& value) {
  return Height(value.number(-greatest_height.value, greatest_height.value));
}

double positive(const Value& value) {
  if (value.number() <= 0) value.refuse(tr("must be more than 0"));
  return value.number(1e-4, farthest);
}

template <class Kind>
Kind kind_or(const std::optional<Value>& value, const std::vector<std::string>& words, Kind otherwise) {
  return value ? static_cast<Kind>(value->choice(words)) : otherwise;
}

/// Without points that merely repeat the one before.
Polyline line_of(const Value& value, std::size_t fewest = 2) {
  Polyline points = value.points(fewest);
  points.erase(std::unique(points.begin(), points.end()), points.end());
  if (points.size() < fewest) value.refuse(tr("has too few points; give at least {} different ones", fewest));
  if (std::ranges::any_of(points,
                          [](Point p) { return std::max(std::abs(p.x), std::abs(p.y)) > farthest; })) {
    value.refuse(
        tr("runs absurdly far off the map; give points in the map's unit, from its south-west corner"));
  }
  return points;
}

/// On a board, hexes serve for points.
Polyline course_of(Reader& in, const std::optional<Board>& board) {
  const auto hexes = board ? in.optional("hexes") : std::nullopt;
  if (!hexes) return line_of(in.required("points"));
  Polyline points;
  for (const Hex hex : hexes_in(*hexes, *board)) points.push_back(board->centre(hex));
  points.erase(std::unique(points.begin(), points.end()), points.end());
  if (points.size() < 2) hexes->refuse(tr("has too few hexes; give at least 2 different ones"));
  return points;
}

Polyline ring_of(const Value& value) {
  Polyline points = line_of(value, 3);
  if (points.front() == points.back()) points.pop_back();
  if (points.size() < 3) value.refuse(tr("has too few points; give at least 3 different ones"));
  return points;
}

/// Counted by their commas, before any is read.
std::ptrdiff_t points_in(const Element& element) {
  const auto points = std::ranges::find(element.attributes, "points", &Attribute::name);
  std::ptrdiff_t count = points == element.attributes.end() ? 0 : std::ranges::count(points->value, ',');
  for (const Element& child : element.children) count += points_in(child);
  return count;
}

/// Reads each child of these names strictly.
template <class Read>
void read_each(Reader& parent, const std::vector<std::string>& names, const Read& read) {
  for (const Element* element : parent.children(names)) {
    Reader in(*element);
    read(in);
    in.finish();
  }
}

template <class Read>
void read_one(Reader& parent, const std::string& name, const Read& read) {
  if (parent.child(name) != nullptr) read_each(parent, {name}, read);
}

Scale read_scale(Reader& root) {
  const Value unit = root.required("unit");
  const auto parsed = parse_unit(unit.text());
  if (!parsed) {
    unit.refuse(tr("is not known; {}",
                   suggestion(unit.text(), {"pace", "m", "km", "mile", "inch", "foot", "bw", "hex"})));
  }
  Scale scale{.unit = *parsed};
  if (const auto metres = root.optional("scale")) {
    if (to_length({1, LengthUnit::metre}, scale)) {
      metres->refuse(
          tr("is only for a table, in inch, foot, bw or hex; remove it, since this unit lies on the ground"));
    }
    scale.table_metres_per_unit = positive(*metres);
  }
  return scale;
}

/// Places and crossings share one set of ids, since a command can name either.
class LandmarkIds {
 public:
  std::string read(Reader& in) {
    const auto value = in.optional("id");
    if (!value) return {};
    const auto [earlier, fresh] = lines_.emplace(value->id(), value->where().line);
    if (!fresh) value->refuse(tr("is already used on line {}; give each its own id", earlier->second));
    return earlier->first;
  }

  /// Comes after all that are written, so as not to take one of theirs.
  std::string invent(std::string stem, bool numbered) {
    std::ranges::replace_if(
        stem, [](char c) { return std::string_view(" \t\n\"',#").find(c) != std::string_view::npos; }, '-');
    if (!numbered && lines_.emplace(stem, 0).second) return stem;
    for (int& number = last_numbers_[stem];;) {
      std::string id = fmt::format("{}-{}", stem, ++number);
      if (lines_.emplace(id, 0).second) return id;
    }
  }

 private:
  std::map<std::string, int> lines_;
  std::map<std::string, int> last_numbers_;
};

void read_landmarks(Reader& root, Map& map, const std::optional<Board>& board) {
  LandmarkIds ids;
  std::map<std::string, int> bearers;
  read_each(root, {"place"}, [&](Reader& in) {
    Place place{.id = PlaceId(ids.read(in))};
    place.name = in.text_or("name", place.id.text);
    place.at = position(in, board);
    place.kind = kind_or(in.optional("kind"), place_kind_words, PlaceKind::hamlet);
    in.finish();
    if (place.name.empty() && place.id.empty())
      in.refuse(tr("<place> has neither an id nor a name; give it one"));
    ++bearers[place.name];
    map.places.push_back(std::move(place));
  });
  read_each(root, crossing_kind_words, [&](Reader& in) {
    const CrossingKind kind = in.element().name == "ford" ? CrossingKind::ford : CrossingKind::bridge;
    map.crossings.push_back({CrossingId(ids.read(in)), in.text_or("name", ""), kind, position(in)});
  });
  // A name that several bear must stay ambiguous, so none of them gets it as its id.
  for (Place& place : map.places) {
    if (place.id.empty()) place.id.text = ids.invent(place.name, bearers[place.name] > 1);
  }
  for (Crossing& crossing : map.crossings) {
    if (crossing.id.empty())
      crossing.id.text = ids.invent(crossing_kind_words[static_cast<std::size_t>(crossing.kind)], true);
  }
}

Height rise_of(const Value& value) { return Height(value.number(0, greatest_height.value)); }

std::optional<Length> run_in(Reader& in) {
  const auto run = in.optional("run");
  return run ? std::optional(Length(positive(*run))) : std::nullopt;
}

/// The name of each becomes a caption along its crest.
std::vector<Ridge> read_ridges(Reader& root, Map& map) {
  std::vector<Ridge> ridges;
  read_each(root, {"ridge"}, [&](Reader& in) {
    ridges.push_back({rise_of(in.required("height")), Length(positive(in.required("width"))),
                      line_of(in.required("points"))});
    if (const std::string name = in.text_or("name", ""); !name.empty())
      map.captions.push_back({name, ridges.back().crest});
  });
  return ridges;
}

/// Returns the hills and the mountains that have a height.
std::vector<Hill> read_features(Reader& root, Map& map, const std::optional<Board>& board) {
  std::vector<Hill> hills;
  read_each(root, {"hill"}, [&](Reader& in) {
    hills.push_back(
        {rise_of(in.required("height")), {.outline = ring_of(in.required("points"))}, run_in(in)});
  });
  read_each(root, {"caption"},
            [&](Reader& in) { map.captions.push_back({in.required("text").text(), course_of(in, board)}); });
  read_each(root, {"road"}, [&](Reader& in) {
    const auto joins = in.optional("joins");
    map.roads.push_back({in.text_or("name", ""),
                         kind_or(in.optional("class"), road_class_words, RoadClass::road),
                         course_of(in, board), joins && joins->choice({"anywhere", "points"}) == 1});
  });
  read_each(root, {"area"}, [&](Reader& in) {
    Area area{in.text_or("name", ""), static_cast<AreaKind>(in.required("kind").choice(area_kind_words)),
              ring_of(in.required("points"))};
    read_each(in, {"hole"}, [&](Reader& hole) { area.holes.push_back(ring_of(hole.required("points"))); });
    if (const auto height = in.optional("height")) {
      if (area.kind != AreaKind::mountain)
        height->refuse(tr("is only for a mountain; remove it, or draw a <hill> under the area"));
      hills.push_back({rise_of(*height), area, run_in(in)});
    }
    map.areas.push_back(std::move(area));
  });
  read_each(root, {"wall"}, [&](Reader& in) {
    const double most = thickest_wall(map).value;
    const auto thickness = in.optional("thickness");
    map.areas.push_back(wall_along(line_of(in.required("points")),
                                   Length(thickness ? thickness->number(most / 20, most) : most / 2)));
  });
  read_each(root, river_kind_words, [&](Reader& in) {
    const RiverKind kind = in.element().name == "stream" ? RiverKind::stream : RiverKind::river;
    map.rivers.push_back({in.text_or("name", ""), kind, line_of(in.required("points"))});
  });
  return hills;
}

HeightGrid read_elevation(Reader& in, Files& files, const std::string& map_name) {
  const Value file = in.required("file");
  const auto base = in.optional("base");
  const auto step = in.optional("step");
  const std::string name = read_named_heights(files, map_name, file.text(), file.where());
  const std::string& bytes = files.read(name);
  if (is_pgm(bytes)) {
    return read_pgm(bytes, files.shown_name(name),
                    {base ? height_of(*base) : Height(0), Height(step ? step->number(1e-4, 100) : 1)});
  }
  if (base || step)
    (base ? base : step)->refuse(tr("is only for a PGM; remove it, since ESRI ASCII holds metres"));
  return read_esri_ascii(bytes, files.shown_name(name));
}

void read_relief(Reader& root, Files& files, const std::string& map_name, Map& map) {
  read_one(root, "elevation", [&](Reader& in) {
    map.heights = read_elevation(in, files, map_name);
    map.heights.width = map.width;
    map.heights.height = map.height;
  });
  std::vector<Contour> contours;
  read_each(root, {"contour"}, [&](Reader& in) {
    if (!map.heights.empty())
      in.refuse(tr("<contour> cannot be used beside an <elevation> grid; keep one or the other"));
    const auto flag = in.optional("closed");
    const bool closed = flag && flag->flag();
    Contour contour{height_of(in.required("height")),
                    (closed ? ring_of(in.required("points")) : line_of(in.required("points")))};
    if (closed) contour.points.push_back(contour.points.front());
    contours.push_back(std::move(contour));
  });
  if (map.heights.empty()) map.heights = interpolate_relief(map, contours);
}

}  // namespace

Map read_map(Files& files, const std::string& name, const Where& named_at, KeptGround* kept) {
  const Element element = parse_xml(read_named_map(files, name, named_at), files.shown_name(name));
  Reader root(element);
  read_format(root, "map", map_format);
  if (points_in(element) > limits::points_on_a_map)
    root.refuse(tr("the map has more than {} points, which is the limit; divide it, or thin its lines",
                   numeral(limits::points_on_a_map)));
  Map map{.name = root.text_or("name", std::filesystem::path(name).stem().string()),
          .credit = root.text_or("credit", ""),
          .scale = read_scale(root),
          .width = Length(positive(root.required("width"))),
          .height = Length(positive(root.required("height")))};
  std::optional<Board> board;
  if (map.scale.unit == LengthUnit::hex) {
    board = read_board(root);
    map.width = board->width();
    map.height = board->height();
    // A board is lettered as a campaign map is.
    map.chosen_look = Look::strategic;
  }
  if (const auto look = board ? std::nullopt : root.optional("look"))
    map.chosen_look = static_cast<Look>(look->choice(look_words));
  if (const auto share = root.optional("off-road")) map.off_road = share->number(0.05, 1);
  read_one(root, "georeference", [&](Reader& in) {
    map.georeference = {{in.required("lat").number(-90, 90), in.required("lon").number(-180, 180)},
                        position(in),
                        metres_per_unit(map.scale)};
  });
  read_landmarks(root, map, board);
  const std::vector<Hill> hills = read_features(root, map, board);
  const std::vector<Ridge> ridges = read_ridges(root, map);
  if (board) lay_board(std::move(*board), map);
  read_each(root, {"spot-height"}, [&](Reader& in) {
    map.spot_heights.push_back({position(in), height_of(in.required("height"))});
  });
  root.also_known({}, {"elevation", "contour", "image"});
  const auto unless_kept = [&](auto KeptGround::* store, auto& part, const auto& make) {
    if (kept && kept->*store) {
      part = *(kept->*store);
      return;
    }
    make();
    if (kept) kept->*store = part;
  };
  unless_kept(&KeptGround::heights, map.heights, [&] {
    unless_kept(&KeptGround::without_hills, map.heights, [&] { read_relief(root, files, name, map); });
    if (!hills.empty()) map.heights = with_hills(map, hills);
    if (!ridges.empty()) map.heights = with_ridges(map, ridges);
  });
  unless_kept(&KeptGround::images, map.images, [&] { read_images(root, files, name, map); });
  root.finish();
  return map;
}

Map read_map(const std::filesystem::path& file) {
  Files files = Files::on_disk(file);
  return read_map(files, files.first());
}

}  // namespace kriegsspiel
