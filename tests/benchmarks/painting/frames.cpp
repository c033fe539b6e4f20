#include <fmt/core.h>

#include "displays/drawing/ground/line.hpp"
#include "displays/drawing/map_painter.hpp"
#include "displays/drawing/pieces/layers.hpp"
#include "maps/xml/map_file.hpp"
#include "tests/benchmarks/harness/bench.hpp"
#include "tests/benchmarks/harness/grounds.hpp"
#include "tests/benchmarks/painting/plain_cairo.hpp"

namespace kriegsspiel::bench {
namespace {

using namespace drawing;

constexpr PixelSize full_hd{1920, 1080};

struct Frame {
  explicit Frame(PixelSize size = full_hd)
      : image(cairo_image_surface_create(CAIRO_FORMAT_RGB24, size.width, size.height)),
        cr(cairo_create(image.get())) {}

  Surface image;
  Context cr;
};

std::shared_ptr<const Map> map_of(const SampleGround& ground) {
  return std::make_shared<Map>(read_map(ground.map));
}

/// Nothing is left of any earlier painting but the loaded fonts.
void paint_from_scratch(cairo_t* cr, const std::shared_ptr<const Map>& map) {
  forget_texts();
  MapPainter().paint(cr, {.chart = map}, camera_on(*map, full_hd), {});
}

/// Strewn over the view. No two have the same name, and hardly any the same facing.
std::vector<KnownUnit> units_in(const Camera& camera, int count) {
  const std::vector<std::string> kinds{"infantry", "light-cavalry", "infantry", "foot-artillery",
                                       "skirmishers"};
  std::vector<KnownUnit> units;
  units.reserve(count);
  for (int i = 0; i < count; ++i) {
    const std::string& kind = kinds[i % kinds.size()];
    units.push_back(
        {.id = UnitId(fmt::format("u{}", i)),
         .name = fmt::format("{}. Fusiliers", i + 1),
         .kind = kind,
         .symbol = {kind, Length(32 / camera.pixels_per_unit), Length(8 / camera.pixels_per_unit)},
         .livery = i % 2 == 0 ? Livery::blue : Livery::red,
         .at = to_point({scatter(i, 0, 0) * full_hd.width, scatter(i, 1, 0) * full_hd.height}, camera),
         .facing = Bearing(scatter(i, 2, 0) * 360)});
  }
  return units;
}

void race_a_pan(Results& results, const SampleGround& ground, int blocks, double goal) {
  const auto map = map_of(ground);
  const Camera middle = zoomed(camera_on(*map, full_hd), 4, Box::of(full_hd).centre(), *map);
  // There and back, farther than the painter keeps ground beside its view.
  constexpr int steps = 30;
  constexpr Pixel step{24, 10};
  std::vector<Camera> cameras;
  for (int frame = 0; frame < 2 * steps; ++frame) {
    const Pixel off = step * (std::abs(frame - steps) - steps / 2.0);
    cameras.push_back(panned(middle, off.x, off.y, *map));
  }
  const Picture picture{.chart = map, .units = units_in(middle, blocks)};
  const Frame frame;
  MapPainter painter;

  Camera all = middle;
  all.size = {full_hd.width + static_cast<int>(step.x) * steps,
              full_hd.height + static_cast<int>(step.y) * steps};
  const Frame cached(all.size);
  paint_plain_ground(cached.cr.get(), *map, all);
  const PlainBlocks plain(frame.cr.get(), picture.units);
  const auto baseline = [&] {
    for (const Camera& camera : cameras) {
      const Pixel corner = to_pixel({}, camera) - to_pixel({}, all);
      cairo_set_source_surface(frame.cr.get(), cached.image.get(), std::round(corner.x),
                               std::round(corner.y));
      cairo_paint(frame.cr.get());
      plain.paint(frame.cr.get(), camera);
    }
  };
  results.race({.work = fmt::format("A frame while panning, {} blocks", blocks),
                .ground = ground.name,
                .rival = "cached ground and Pango labels",
                .goal = goal,
                .ours =
                    [&] {
                      for (const Camera& camera : cameras) painter.paint(frame.cr.get(), picture, camera, {});
                    },
                .baseline = baseline,
                .pieces = 2 * steps,
                .least_rounds = blocks > 1000 ? 1 : 3,
                .least_time = Milliseconds(0)});
}

Milliseconds median_of(std::vector<Milliseconds> times) {
  std::ranges::sort(times);
  return times[times.size() / 2];
}

void note_zooms_and_edits(Results& results, const SampleGround& ground) {
  std::shared_ptr<const Map> map = map_of(ground);
  const Frame frame;
  MapPainter painter;
  Camera camera = camera_on(*map, full_hd);
  const auto paint = [&] { painter.paint(frame.cr.get(), {.chart = map}, camera, {}); };
  const auto note = [&](const std::string& work, Milliseconds time) {
    results.note({.work = work, .ground = ground.name, .value = time.count(), .unit = "ms"});
  };
  paint();
  std::vector<Milliseconds> times;
  for (int notch = 0; notch < 13; ++notch) {
    camera = zoomed(camera, 1.25, Box::of(full_hd).centre(), *map);
    times.push_back(time_of(paint));
  }
  note("A notch of the wheel, median of 13", median_of(times));
  note("A notch of the wheel, slowest of 13", std::ranges::max(times));

  camera = zoomed(camera_on(*map, full_hd), 4, Box::of(full_hd).centre(), *map);
  paint();
  times.clear();
  for (std::size_t edit = 0; edit < 7; ++edit) {
    Map edited = *map;
    edited.roads[edit * 101 % edited.roads.size()].points.front().x += 10;
    map = std::make_shared<Map>(std::move(edited));
    times.push_back(time_of(paint));
  }
  note("A frame after an edit of one road", median_of(times));
}

}  // namespace

KRIEGSSPIEL_BENCHMARK(whole_map) {
  const Frame frame;
  const auto race = [&](const SampleGround& ground, std::optional<double> goal) {
    const auto map = map_of(ground);
    results.race({.work = "Whole map from scratch, 1920 x 1080",
                  .ground = ground.name,
                  .rival = "plain Cairo roads, woods and shading",
                  .goal = goal,
                  .ours = [&] { paint_from_scratch(frame.cr.get(), map); },
                  .baseline = [&] { paint_plain_ground(frame.cr.get(), *map, camera_on(*map, full_hd)); },
                  .least_time = Milliseconds(1000)});
  };
  race(north_bayreuth(), 1.5);
  if (const SampleGround large = liechtenstein(); large.real) race(large, std::nullopt);
}

KRIEGSSPIEL_BENCHMARK(panning) {
  race_a_pan(results, north_bayreuth(), 200, 1);
  race_a_pan(results, north_bayreuth(), 2000, 0.25);
  forget_blocks();
}

KRIEGSSPIEL_BENCHMARK(zooming_and_editing) {
  note_zooms_and_edits(results, north_bayreuth());
  if (const SampleGround large = liechtenstein(); large.real) note_zooms_and_edits(results, large);
}

}  // namespace kriegsspiel::bench
