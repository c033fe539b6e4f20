#include <fstream>

#include "displays/drawing/ink/pen.hpp"
#include "displays/drawing/map_painter.hpp"
#include "maps/scans/image_file.hpp"
#include "maps/text/files.hpp"
#include "tests/benchmarks/harness/bench.hpp"
#include "tests/benchmarks/harness/grounds.hpp"
#include "tests/gui/console_driver.hpp"

namespace kriegsspiel::bench {
namespace {

constexpr PixelSize screen{1920, 1080};

/// Wavy lines and a grid on grainy paper, which packs about as badly as an engraved map.
std::string large_scan() {
  constexpr ImageHeader header{.columns = 9000, .rows = 12000};
  std::vector<int> wave(header.columns);
  for (int column = 0; column < header.columns; ++column)
    wave[column] = static_cast<int>(400 + 300 * std::sin(column / 700.0) + 40 * std::sin(column / 90.0));
  return encode_jpeg(header, 85, [&](const auto& add) {
    std::vector<std::uint32_t> pixels(header.columns);
    std::uint32_t grain = 1;
    for (int row = 0; row < header.rows; ++row) {
      for (int column = 0; column < header.columns; ++column) {
        grain = grain * 1664525 + 1013904223;
        const bool inked = (row + wave[column]) % 60 < 3 || column % 500 < 4;
        pixels[column] = (inked ? 0xff403020 : 0xffe0d0a8) + (grain >> 28) * 0x010101;
      }
      add(pixels);
    }
  });
}

std::filesystem::path scenario_on_large_scan() {
  const std::filesystem::path folder = cache_folder() / "large-scan";
  std::filesystem::create_directories(folder);
  if (!std::filesystem::exists(folder / "scan.jpg")) write_file(folder / "scan.jpg", large_scan());
  write_file(folder / "map.xml", R"(<map format="1" unit="m" width="9000" height="12000">
    <image file="scan.jpg" fade="0.25"/></map>)");
  write_file(folder / "scenario.xml", R"(<scenario format="1" map="map.xml">
    <side id="blue"><seat id="blue"/><unit id="b" kind="infantry" x="4000" y="6000"/></side>
    <side id="red"><seat id="red"/><unit id="r" kind="infantry" x="5000" y="6000"/></side></scenario>)");
  return folder / "scenario.xml";
}

/// In megabytes, as Linux accounts for it.
double peak_memory(const testing::Process& process) {
  std::ifstream status("/proc/" + std::to_string(process.id()) + "/status");
  for (std::string word; status >> word;) {
    if (double kibibytes = 0; word == "VmHWM:" && status >> kibibytes) return kibibytes * 1024 / 1e6;
  }
  throw std::runtime_error("this system does not tell a process's memory");
}

const std::string ground = "9,000 × 12,000 JPEG";

}  // namespace

KRIEGSSPIEL_BENCHMARK(scan_of_108_million_pixels) {
  const std::filesystem::path scenario = scenario_on_large_scan();
  std::optional<Game> game;
  const Milliseconds opening = time_of([&] {
    game = Game::start(scenario, 1, std::nullopt);
    require_readable_scans(*game->pictures().front().chart);
  });
  results.note(
      {.work = "Opening a game on a scan", .ground = ground, .value = opening.count(), .unit = "ms"});

  const drawing::Surface surface(cairo_image_surface_create(CAIRO_FORMAT_RGB24, screen.width, screen.height));
  const drawing::Context cr(cairo_create(surface.get()));
  const std::shared_ptr<const Map> map = game->pictures().front().chart;
  MapPainter painter;

  Map turned = *map;
  turned.images = {placed(map->images[0].file, {{-900, 11200}, {0.98, 0.17}, {0.17, -0.98}})};
  turned.images[0].fade = map->images[0].fade;
  for (const auto& [work, chart] :
       {std::pair{"A frame while panning a scan", map},
        {"The same, with the scan turned", std::make_shared<const Map>(turned)}}) {
    // At this zoom most pixels are read for each one that is shown.
    Camera camera{{2000, 3000}, 0.63, screen};
    const auto frame = [&, shown = chart] { painter.paint_ground(cr.get(), shown, camera, {}); };
    frame();
    constexpr int frames = 150;
    const Milliseconds all = time_of([&] {
      for (int i = 0; i < frames; ++i) {
        camera = panned(camera, -20, 20, *map);
        frame();
      }
    });
    results.note(
        {.work = work, .ground = ground, .value = all.count() / frames, .unit = "ms", .at_most = 16.7});
  }
  Camera camera = camera_on(*map, screen);
  const Milliseconds zooming = median_time_of(
      [&] {
        camera.pixels_per_unit *= 1.25;
        painter.paint_ground(cr.get(), map, camera, {});
      },
      15);
  results.note(
      {.work = "A step of zoom on a scan", .ground = ground, .value = zooming.count(), .unit = "ms"});
}

KRIEGSSPIEL_BENCHMARK(console_on_a_large_scan) {
  testing::Classroom room;
  testing::ConsoleDriver umpire(room);
  umpire.start({scenario_on_large_scan(), "--screen", "blue=2", "--screen", "red=3"});
  room.wait_for_window("red – ");
  room.wait_until_idle();
  for (const char* name : {"camera", "preview-blue", "preview-red"}) {
    const testing::Rect view = umpire.wait_for(name).area;
    room.wheel(view.centre(), 10);
    room.drag(view.at(0.8, 0.8), view.at(0.2, 0.2), testing::Button::middle);
  }
  room.steady_shot(room.desktop()).keep("console-on-a-large-scan");
  results.note({.work = "Console with two projectors on a scan, peak memory",
                .ground = ground,
                .value = peak_memory(room.console()),
                .unit = "MB",
                .at_most = 1000});
}

}  // namespace kriegsspiel::bench
