#include <fmt/format.h>
#include <gdal.h>
#include <gdal_alg.h>

#include <algorithm>
#include <array>

#include "maps/sight/sight.hpp"
#include "tests/benchmarks/harness/bench.hpp"
#include "tests/benchmarks/harness/process.hpp"
#include "tests/benchmarks/ways/samples.hpp"
#include "tests/support/workspace.hpp"

namespace kriegsspiel::bench {
namespace {

constexpr double range_metres = 2025;

Optics optics_on(const Map& map) {
  return {Height(2.5), Height(2), Height(15), Height(8), in_metres(75, map)};
}

using Raster = std::unique_ptr<void, decltype([](GDALDatasetH raster) { GDALClose(raster); })>;

/// The same cells, for GDAL.
Raster raster_of(const HeightGrid& heights, const char* driver, const std::string& file) {
  GDALAllRegister();
  Raster raster(GDALCreate(GDALGetDriverByName(driver), file.c_str(), heights.columns, heights.rows, 1,
                           GDT_Float32, nullptr));
  std::array<double, 6> placing{0, heights.width.value / heights.columns, 0, heights.height.value,
                                0, -heights.height.value / heights.rows};
  if (!raster || GDALSetGeoTransform(raster.get(), placing.data()) != CE_None ||
      GDALRasterIO(GDALGetRasterBand(raster.get(), 1), GF_Write, 0, 0, heights.columns, heights.rows,
                   const_cast<float*>(heights.cells.data()), heights.columns, heights.rows, GDT_Float32, 0,
                   0) != CE_None)
    throw std::runtime_error("GDAL cannot hold the heights");
  return raster;
}

Raster viewshed(const Raster& heights, const Optics& optics, Point from, Length range) {
  Raster view(GDALViewshedGenerate(GDALGetRasterBand(heights.get(), 1), "MEM", "", nullptr, from.x, from.y,
                                   optics.eye.value, optics.target.value, 1, 0, 0, -1, 0, GVM_Edge,
                                   range.value, nullptr, nullptr, GVOT_NORMAL, nullptr));
  if (!view) throw std::runtime_error("GDAL gave no viewshed");
  return view;
}

/// GDAL's answer covers only the square round the observer.
Mask as_mask(const Raster& view, const HeightGrid& grid) {
  Mask mask{grid.columns, grid.rows, grid.width, grid.height, std::vector<std::uint8_t>(grid.cells.size())};
  std::array<double, 6> placing{};
  GDALGetGeoTransform(view.get(), placing.data());
  std::uint8_t& corner =
      mask.at(static_cast<int>(std::lround(placing[0] / placing[1])),
              static_cast<int>(std::lround((placing[3] - grid.height.value) / placing[5])));
  const int columns = GDALGetRasterXSize(view.get());
  const int rows = GDALGetRasterYSize(view.get());
  if (GDALRasterIO(GDALGetRasterBand(view.get(), 1), GF_Read, 0, 0, columns, rows, &corner, columns, rows,
                   GDT_Byte, 1, grid.columns) != CE_None)
    throw std::runtime_error("GDAL's viewshed cannot be read");
  return mask;
}

/// Steps along the line, a quarter of a cell at a time. It shares nothing with the product's sight.
bool marched(const HeightGrid& grid, const Optics& optics, Point from, Point to) {
  const double eye = (height_at(grid, from) + optics.eye).value;
  const double target = (height_at(grid, to) + optics.target).value;
  const int steps = static_cast<int>(4 * (distance(from, to) / grid.width) * grid.columns);
  // In several passes, each between the steps of those before, since most lines are well hidden.
  for (const int first : {8, 16, 4, 12, 2, 6, 10, 14, 1, 3, 5, 7, 9, 11, 13, 15}) {
    for (int step = first; step < steps; step += 16) {
      const double share = 1.0 * step / steps;
      if (height_at(grid, between(from, to, share)).value > eye + (target - eye) * share) return false;
    }
  }
  return true;
}

/// The cells that both see, as a share of those that either sees.
struct Overlap {
  double both = 0;
  double either = 0;

  void add(bool one, bool other) {
    both += one && other ? 1 : 0;
    either += one || other ? 1 : 0;
  }
  double percent() const { return 100 * both / either; }
};

/// On cell centres, where GDAL puts them anyway, and with the whole range on the map.
Polyline observers_on(const HeightGrid& grid, Length range, int count) {
  const int across = static_cast<int>(range / grid.width * grid.columns) + 1;
  const int down = static_cast<int>(range / grid.height * grid.rows) + 1;
  Scatter scatter;
  Polyline observers;
  while (std::ssize(observers) < count) {
    const int column = across + scatter.below(grid.columns - 2 * across);
    observers.push_back(grid.centre(column, down + scatter.below(grid.rows - 2 * down)));
  }
  return observers;
}

KRIEGSSPIEL_BENCHMARK(sight_field) {
  const SampleGround ground = gettysburg();
  const Terrain terrain(std::make_shared<const Map>(heights_of(ground)));
  const Optics optics = optics_on(terrain.map());
  const Length range = in_metres(range_metres, terrain.map());
  const Polyline observers = observers_on(terrain.map().heights, range, 40);
  const Raster raster = raster_of(terrain.map().heights, "MEM", "");
  results.race({.work = "Field of view to 2,025 m",
                .ground = ground.name,
                .rival = "GDAL's ViewshedGenerate",
                .goal = 1,
                .ours =
                    [&] {
                      for (const Point from : observers) keep(field_of_view(terrain, optics, from, range));
                    },
                .baseline =
                    [&] {
                      for (const Point from : observers) keep(viewshed(raster, optics, from, range));
                    },
                .pieces = static_cast<int>(observers.size())});
}

KRIEGSSPIEL_BENCHMARK(sight_overlap) {
  const SampleGround ground = gettysburg();
  const Terrain terrain(std::make_shared<const Map>(heights_of(ground)));
  const HeightGrid& grid = terrain.map().heights;
  const Optics optics = optics_on(terrain.map());
  const Length range = in_metres(range_metres, terrain.map());
  const Raster raster = raster_of(grid, "MEM", "");
  Overlap ours;
  Overlap theirs;
  double disputed = 0;
  for (const Point from : observers_on(grid, range, 40)) {
    const Mask our_view = field_of_view(terrain, optics, from, range);
    const Mask their_view = as_mask(viewshed(raster, optics, from, range), grid);
    // One cell in seven, or the march alone would take a minute.
    for (int cell = 0; cell < std::ssize(grid.cells); cell += 7) {
      const Point to = grid.centre(cell % grid.columns, cell / grid.columns);
      if (distance(from, to) > range) continue;
      const bool seen = marched(grid, optics, from, to);
      ours.add(seen, our_view.cells[cell] != 0);
      disputed += in_line_of_sight(terrain, optics, from, to) != (our_view.cells[cell] != 0) ? 1 : 0;
      theirs.add(seen, their_view.cells[cell] != 0);
    }
  }
  results.note({"Field of view's overlap with a ray march", ground.name, ours.percent(), "%", {}, 99});
  results.note({"GDAL's overlap with a ray march", ground.name, theirs.percent(), "%"});
  results.note({"Field of view against the referee's lines", ground.name, disputed, "cells", 0});
}

KRIEGSSPIEL_BENCHMARK(sight_process) {
  const SampleGround ground = gettysburg();
  const testing::Scratch scratch;
  const Map map = heights_of(ground);
  const std::string ours = (scratch / "map.xml").string();
  const std::string theirs = (scratch / "heights.tif").string();
  write_map(map, ours);
  raster_of(map.heights, "GTiff", theirs);
  const Length range = in_metres(range_metres, map);
  const Polyline observers = observers_on(map.heights, range, 5);
  const auto text = [](double number) { return fmt::format("{}", number); };
  // Both write new files. Replacing one, ours would wait for the disk so as not to lose it, and GDAL would
  // not.
  const std::filesystem::path out = scratch / "views";
  const auto clear_out = [&] {
    std::filesystem::remove_all(out);
    std::filesystem::create_directory(out);
  };
  const auto our_process = [&](Point from) {
    run_process({testing::program("kriegsspiel-cli").string(), "sight", ours,
                 text(from.x) + "," + text(from.y), "--range", text(range.value), "--out",
                 (out / (text(from.x) + ".asc")).string()});
  };
  const auto their_process = [&](Point from) {
    run_process({"gdal_viewshed", "-q", "-ox", text(from.x), "-oy", text(from.y), "-oz", "2.5", "-tz", "2",
                 "-cc", "0", "-md", text(range.value), theirs, (out / (text(from.x) + ".tif")).string()});
  };
  results.race({.work = "`sight`, whole process",
                .ground = ground.name,
                .rival = "gdal_viewshed",
                .goal = 0.5,
                .ours = [&] { std::ranges::for_each(observers, our_process); },
                .baseline = [&] { std::ranges::for_each(observers, their_process); },
                .before_ours = clear_out,
                .before_baseline = clear_out,
                .pieces = static_cast<int>(observers.size()),
                .least_rounds = 3});
}

KRIEGSSPIEL_BENCHMARK(sight_among_woods) {
  const SampleGround ground = north_bayreuth();
  const Terrain terrain(std::make_shared<const Map>(read_map(ground.map)));
  const Map& map = terrain.map();
  const Optics optics = optics_on(map);
  const Length range = in_metres(range_metres, map);
  Scatter scatter;
  std::vector<std::pair<Point, Point>> lines(20000);
  for (auto& line : lines) line = scatter.apart(map, Length(0), range);
  const auto all_lines = [&] {
    for (const auto& [from, to] : lines) keep(in_line_of_sight(terrain, optics, from, to));
  };
  results.note(
      {"Line of sight, up to 2,025 m", ground.name, median_time_of(all_lines, 5).count() / 20, "µs"});
  const auto all_fields = [&] {
    for (int i = 0; i < 30; ++i) keep(field_of_view(terrain, optics, lines[i].first, range));
  };
  results.note({"Field of view among woods and villages", ground.name,
                median_time_of(all_fields, 3).count() / 30, "ms"});
}

}  // namespace
}  // namespace kriegsspiel::bench
