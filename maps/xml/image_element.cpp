#include "maps/xml/image_element.hpp"

#include "maps/scans/image_file.hpp"

namespace kriegsspiel {
namespace {

Image read_image(Reader& in, Files& files, const std::string& map_name, const Map& map) {
  const auto bound = [&](std::string_view side, double otherwise) {
    const auto value = in.optional(side);
    return value ? value->number(-1e8, 1e8) : otherwise;
  };
  const auto mode = in.optional("mode");
  const Value file = in.required("file");
  if (file.text().empty()) file.refuse("is empty; name a file beside the map");
  const std::string& bytes = files.read(Files::beside(map_name, file.text()), file.where());
  const Point south_west{bound("west", 0), bound("south", 0)};
  const Point north_east{bound("east", map.width.value), bound("north", map.height.value)};
  if (south_west.x >= north_east.x || south_west.y >= north_east.y) {
    in.refuse("<image> covers no ground; east must be more than west, and north more than south");
  }
  const bool alone = mode && mode->choice({"under", "only"}) == 1;
  return {std::make_shared<ImageFile>(bytes),
          {south_west.x, north_east.y},
          north_east,
          south_west,
          alone,
          alone ? 0 : 0.35};
}

}  // namespace

void read_images(Reader& root, Files& files, const std::string& map_name, Map& map) {
  for (const Element* element : root.children({"image"})) {
    Reader in(*element);
    map.images.push_back(read_image(in, files, map_name, map));
    in.finish();
  }
}

}  // namespace kriegsspiel
