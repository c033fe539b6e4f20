#include "maps/xml/image_element.hpp"

#include "maps/scans/image_file.hpp"
#include "maps/text/language.hpp"
#include "maps/text/limits.hpp"
#include "maps/xml/named_files.hpp"

namespace kriegsspiel {
namespace {

double image_coordinate(const Value& value) { return value.number(-limits::coordinate, limits::coordinate); }

Image within_bounds(Reader& in, std::shared_ptr<const ImageFile> file, const Map& map) {
  const auto bound = [&](std::string_view side, double otherwise) {
    const auto value = in.optional(side);
    return value ? image_coordinate(*value) : otherwise;
  };
  const Point south_west{bound("west", 0), bound("south", 0)};
  const Point north_east{bound("east", map.width.value), bound("north", map.height.value)};
  if (south_west.x >= north_east.x || south_west.y >= north_east.y)
    in.refuse(tr("<image> covers no ground; east must be more than west, and north more than south"));
  return {std::move(file), {south_west.x, north_east.y}, north_east, south_west};
}

Image by_control_points(Reader& in, std::shared_ptr<const ImageFile> file,
                        const std::vector<ControlPoint>& points) {
  for (const char* side : {"west", "south", "east", "north"}) {
    if (const auto bound = in.optional(side))
      bound->refuse(tr("cannot be used beside two or more <control> points; keep one or the other"));
  }
  const std::optional<ScanPlacement> placement = fit_placement(points);
  if (!placement) {
    in.refuse(tr(
        "the <control> points squeeze the <image> flat; give spots that lie well apart, both on the scan and "
        "on the ground"));
  }
  return placed(std::move(file), *placement);
}

Image read_image(Reader& in, Files& files, const std::string& map_name, const Map& map) {
  const Value named = in.required("file");
  const std::string name = read_named_image(files, map_name, named.text(), named.where());
  auto file = std::make_shared<const ImageFile>(files.read(name), files.shown_name(name), named.where());
  const std::vector<ControlPoint> points = read_control_points(in);
  Image image = points.size() < 2 ? within_bounds(in, file, map) : by_control_points(in, file, points);
  if (points.size() == 1) {
    ScanPlacement placement = placement_of(image);
    const Point now = to_point(points[0].on_scan, placement);
    placement.top_left.x += points[0].on_ground.x - now.x;
    placement.top_left.y += points[0].on_ground.y - now.y;
    image = placed(file, placement);
  }
  const auto mode = in.optional("mode");
  image.replaces_drawing = mode && mode->choice({"under", "only"}) == 1;
  const auto fade = in.optional("fade");
  image.fade = fade ? fade->number(0, 1) : usual_fade(image.replaces_drawing);
  return image;
}

}  // namespace

std::vector<ControlPoint> read_control_points(Reader& image) {
  std::vector<ControlPoint> points;
  for (const Element* element : image.children({"control"})) {
    Reader in(*element);
    points.push_back({{image_coordinate(in.required("column")), image_coordinate(in.required("row"))},
                      {image_coordinate(in.required("x")), image_coordinate(in.required("y"))}});
    in.finish();
  }
  return points;
}

void read_images(Reader& root, Files& files, const std::string& map_name, Map& map) {
  for (const Element* element : root.children({"image"})) {
    Reader in(*element);
    map.images.push_back(read_image(in, files, map_name, map));
    const std::string credit = in.text_or("credit", "");
    if (map.credit.find(credit) == std::string::npos)
      map.credit += (map.credit.empty() ? "" : " · ") + credit;
    in.finish();
  }
}

}  // namespace kriegsspiel
