#include <fmt/core.h>
#include <gdk-pixbuf/gdk-pixbuf.h>

#include <algorithm>
#include <cmath>
#include <map>
#include <stdexcept>

#include "displays/drawing/map_painter.hpp"
#include "displays/drawing/pieces/blind.hpp"
#include "displays/drawing/pieces/marks.hpp"
#include "displays/picture/silhouette.hpp"
#include "displays/picture/terms.hpp"
#include "maps/text/language.hpp"
#include "umpire/debrief/page/parts.hpp"
#include "umpire/debrief/take_home.hpp"

namespace kriegsspiel::debriefing {
namespace {

using drawing::Block;
using drawing::Box;
using drawing::Context;
using drawing::Presence;
using drawing::Surface;

constexpr double longer_side = 1100;
/// The images have this many dots to one of the page's pixels, so that they bear zooming and printing.
constexpr double ground_dots = 1.8;
constexpr double sprite_dots = 3;
/// A map on the page is about this many times smaller than the ground's image.
constexpr double reduction = 2;

/// So many states of a chart that changes are enough to see it grow, and keep the file small.
constexpr int most_grounds = 12;

Camera camera_for(const Map& map) {
  if (map.table) {
    const Map whole{
        .scale = map.scale, .width = map.width, .height = map.height, .chosen_look = map.chosen_look};
    return camera_for(whole);
  }
  const double shape = std::clamp(map.width / map.height, 0.3, 3.0);
  return camera_on(map, {static_cast<int>(longer_side * std::min(shape, 1.0)),
                         static_cast<int>(longer_side / std::max(shape, 1.0)) + 30});
}

std::string as_jpeg(cairo_surface_t* image) {
  cairo_surface_flush(image);
  const int width = cairo_image_surface_get_width(image);
  const int height = cairo_image_surface_get_height(image);
  std::vector<guchar> dots;
  dots.reserve(static_cast<std::size_t>(width) * height * 3);
  for (std::ptrdiff_t row = 0; row < height; ++row) {
    const auto* packed = reinterpret_cast<const std::uint32_t*>(cairo_image_surface_get_data(image) +
                                                                row * cairo_image_surface_get_stride(image));
    for (int column = 0; column < width; ++column) {
      for (const unsigned shift : {16U, 8U, 0U}) dots.push_back(static_cast<guchar>(packed[column] >> shift));
    }
  }
  const std::unique_ptr<GdkPixbuf, decltype(&g_object_unref)> picture(
      gdk_pixbuf_new_from_data(dots.data(), GDK_COLORSPACE_RGB, FALSE, 8, width, height, width * 3, nullptr,
                               nullptr),
      g_object_unref);
  gchar* bytes = nullptr;
  gsize size = 0;
  if (gdk_pixbuf_save_to_buffer(picture.get(), &bytes, &size, "jpeg", nullptr, "quality", "80", nullptr) ==
      FALSE)
    throw std::runtime_error(
        tr("the map cannot be written as a JPEG image; gdk-pixbuf lacks its JPEG module"));
  const std::unique_ptr<gchar, decltype(&g_free)> owned(bytes, g_free);
  return "data:image/jpeg;base64," + base64({bytes, size});
}

std::string as_png(cairo_surface_t* image) {
  std::string bytes;
  const auto append = [](void* to, const unsigned char* data, unsigned int length) {
    static_cast<std::string*>(to)->append(reinterpret_cast<const char*>(data), length);
    return CAIRO_STATUS_SUCCESS;
  };
  cairo_surface_write_to_png_stream(image, append, &bytes);
  return "data:image/png;base64," + base64(bytes);
}

Surface painted(cairo_format_t format, Pixel size, double dots, const std::function<void(cairo_t*)>& paint) {
  Surface image(cairo_image_surface_create(format, static_cast<int>(std::lround(size.x * dots)),
                                           static_cast<int>(std::lround(size.y * dots))));
  cairo_surface_set_device_scale(image.get(), dots, dots);
  const Context cr(cairo_create(image.get()));
  paint(cr.get());
  return image;
}

Datum ground_of(const std::shared_ptr<const Map>& map, const Camera& camera) {
  const auto paint = [&](cairo_t* cr) {
    MapPainter().paint(cr, {.chart = map}, camera, {.lettering = 1.25});
  };
  const Pixel size{1.0 * camera.size.width, 1.0 * camera.size.height};
  return words(as_jpeg(painted(CAIRO_FORMAT_RGB24, size, ground_dots, paint).get()));
}

/// Values that recur are written once, and named by their place.
class Shelf {
 public:
  Datum place_of(const std::string& key, const std::function<Datum()>& make) {
    const auto [found, fresh] = places_.try_emplace(key, items_.size());
    if (fresh) items_.push_back(make());
    return {std::to_string(found->second)};
  }
  Datum place_of(const Datum& item) {
    return place_of(item.json, [&] { return item; });
  }
  Datum all() const { return array(items_); }

 private:
  std::map<std::string, std::size_t> places_;
  std::vector<Datum> items_;
};

class Atlas {
 public:
  explicit Atlas(const Camera& camera) : camera_(camera), small_(camera) {
    small_.pixels_per_unit /= reduction;
  }

  /// The picture's turn, its pieces and its marks.
  Datum frame_of(const Picture& picture) {
    const std::vector<KnownUnit> units = drawing::shown_units(picture);
    const std::vector<Block> blocks = drawing::blocks_of(picture, small_, {});
    std::vector<Datum> pieces;
    auto block = blocks.begin();
    for (const KnownUnit& unit : units) {
      const std::string state = unit.state == UnitState::ready ? "" : ", " + term_for(unit.state);
      pieces.push_back(piece(*block++, unit.piece ? unit.piece->symbol : unit.symbol, unit.at, picture,
                             unit.name + state));
    }
    for (const Contact& contact : picture.contacts) {
      const std::string label = contact.gone   ? tr("gone")
                                : block->blind ? as_read(contact.holds)
                                               : contact.label;
      pieces.push_back(piece(*block++, contact.symbol, contact.at, picture, label));
    }
    std::vector<Datum> marks;
    for (const Mark& each : picture.marks) {
      if (!each.points.empty()) marks.push_back(marks_.place_of(mark(each)));
    }
    return array({number(picture.turn.number), array(pieces), array(marks)});
  }

  Shelf sprites;
  Shelf labels;
  Datum pieces() const { return pieces_.all(); }
  Datum marks() const { return marks_.all(); }

 private:
  Datum sprite(const std::string& key, double reach, Datum front, Datum least_scale,
               const std::function<void(cairo_t*)>& draw) {
    return sprites.place_of(key, [&] {
      const auto centred = [&](cairo_t* cr) {
        cairo_translate(cr, reach, reach);
        draw(cr);
      };
      const Surface image = painted(CAIRO_FORMAT_ARGB32, {2 * reach, 2 * reach}, sprite_dots, centred);
      return object({{"image", words(as_png(image.get()))},
                     {"reach", number(reach)},
                     {"front", std::move(front)},
                     {"scale", std::move(least_scale)}});
    });
  }

  /// The block facing north, at its smallest, as the projectors draw it.
  Datum sprite_of(Block block, const Symbol& symbol) {
    if (!block.blind) {
      const Block least = drawing::block_of(symbol, block.livery, {}, {.pixels_per_unit = 1e-9}, {});
      block.front = least.front;
      block.depth = least.depth;
    }
    block.at = {};
    block.tied_to.reset();
    block.age = 0;
    block.is_new = false;
    block.lost = std::ceil(block.lost * 4) / 4;
    if (block.facing) block.facing = Bearing();
    const drawing::Blind face = block.blind.value_or(drawing::Blind());
    // A minefield keeps to the ground, which the page reads from the sign.
    const double to_scale = block.marking == "minefield"
                                ? -reduction
                                : symbol.front.value * camera_.pixels_per_unit / block.front;
    const std::string key = fmt::format(
        "{} {} {} {} {} {} {} {} {} {} {} {} {}", block.marking, static_cast<int>(block.livery), block.front,
        to_scale, block.facing.has_value(), block.moving, static_cast<int>(block.presence),
        static_cast<int>(block.state), block.lost, face.arm, face.strength, face.is_false, face.number);
    const Box box = block.bounds();
    const double reach = std::ceil(std::max({-box.left, -box.top, box.right, box.bottom}) + 5);
    return sprite(key, reach, number(block.front), number(to_scale, 2),
                  [&](cairo_t* cr) { drawing::paint_blocks(cr, {block}, {}); });
  }

  Datum piece(const Block& block, const Symbol& symbol, Point at, const Picture& picture,
              const std::string& label) {
    const Pixel place = to_pixel(at, camera_);
    const Pixel aside = block.at - block.true_place();
    const Datum name = array({words(block.state == UnitState::destroyed ? "" : label), ink_of(block.livery)});
    std::vector<Datum> values{
        sprite_of(block, symbol),
        number(place.x),
        number(place.y),
        number(block.facing.value_or(Bearing()).degrees),
        labels.place_of(name),
        number(block.presence == Presence::reported ? picture.turn.number - block.age : -1)};
    if (block.tied_to) values.insert(values.end(), {number(aside.x), number(aside.y)});
    return pieces_.place_of(array(values));
  }

  Datum mark(const Mark& drawn) {
    static const std::map<MarkShape, std::string> shapes{
        {MarkShape::arrow, "arrow"},   {MarkShape::bearing, "bearing"}, {MarkShape::ring, "ring"},
        {MarkShape::stroke, "stroke"}, {MarkShape::note, "note"},       {MarkShape::barrier, "barrier"}};
    std::vector<Datum> line;
    Pixel last;
    for (const Point& point : drawn.points) {
      const Pixel pixel = to_pixel(point, camera_);
      if (!line.empty() && &point != &drawn.points.back() &&
          std::hypot(pixel.x - last.x, pixel.y - last.y) < 12)
        continue;
      line.insert(line.end(), {number(pixel.x), number(pixel.y)});
      last = pixel;
      if (drawing::is_token(drawn)) break;
    }
    Datum shape = words(shapes.contains(drawn.shape) ? shapes.at(drawn.shape) : "line");
    if (drawing::is_token(drawn)) {
      const Mark token{.shape = drawn.shape, .points = {{}}, .livery = drawn.livery};
      const int livery = drawn.livery ? static_cast<int>(*drawn.livery) : -1;
      shape = sprite(fmt::format("token {} {}", static_cast<int>(drawn.shape), livery), 24, number(16),
                     number(0), [&](cairo_t* cr) { drawing::paint_mark(cr, token, {}, {}); });
    }
    const std::string text =
        drawn.shape == MarkShape::rider || drawn.shape == MarkShape::arrow ? "" : drawn.text;
    return array({shape, array(line),
                  labels.place_of(array({words(text), ink_of(drawn.livery.value_or(Livery::grey))})),
                  number(drawn.tentative ? 1 : 0), number(drawn.radius.value * camera_.pixels_per_unit)});
  }

  Camera camera_;
  Camera small_;
  Shelf pieces_;
  Shelf marks_;
};

}  // namespace

Datum maps_of(const Debrief& debrief, const ShareDone& report) {
  const Story& story = debrief.story();
  const std::shared_ptr<const Map> map = chart_of(debrief);
  const Camera camera = camera_for(*map);
  Atlas atlas(camera);
  std::vector<std::shared_ptr<const Map>> charts;
  const double all_frames = (story.last.number + 1.0) * static_cast<double>(story.seats.size() + 1);
  int frames_done = 0;
  const auto reel = [&](const std::function<Picture(Turn)>& picture_at) {
    std::vector<Datum> frames;
    std::vector<Datum> under;
    const int every = story.last.number / most_grounds + 1;
    for (Turn turn; turn <= story.last; turn = turn + 1) {
      if (report) report(frames_done++ / all_frames);
      const Picture picture = picture_at(turn);
      frames.push_back(atlas.frame_of(picture));
      const bool renews = turn.number % every == 0 || turn == story.last;
      if (renews && std::ranges::count(charts, picture.chart) == 0) charts.push_back(picture.chart);
      under.push_back(
          renews ? number(static_cast<double>(std::ranges::find(charts, picture.chart) - charts.begin()))
                 : under.back());
    }
    return object({{"frames", array(frames)}, {"grounds", array(under)}});
  };
  const Datum beliefs = each(story.seats, [&](const SeatStory& seat) {
    return reel([&](Turn turn) { return debrief.belief(seat.id, turn); });
  });
  const Datum truth = story.own ? Datum() : reel([&](Turn turn) { return debrief.truth(turn); });
  return object({{"width", number(camera.size.width)},
                 {"height", number(camera.size.height)},
                 {"credit", words(map->credit)},
                 {"beliefs", beliefs},
                 {"truth", truth},
                 {"pieces", atlas.pieces()},
                 {"marks", atlas.marks()},
                 {"labels", atlas.labels.all()},
                 {"sprites", atlas.sprites.all()},
                 {"grounds", each(charts, [&](const auto& chart) { return ground_of(chart, camera); })}});
}

Datum spot(const Map& map, std::optional<Point> point) {
  if (!point) return {};
  const Pixel pixel = to_pixel(*point, camera_for(map));
  return array({number(pixel.x), number(pixel.y)});
}

}  // namespace kriegsspiel::debriefing
