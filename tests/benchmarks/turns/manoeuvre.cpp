#include "tests/benchmarks/turns/manoeuvre.hpp"

#include <fmt/core.h>

#include <cmath>

#include "maps/roads/router.hpp"
#include "maps/xml/map_file.hpp"
#include "umpire/referee/situation.hpp"

namespace kriegsspiel::bench {
namespace {

namespace fs = std::filesystem;

constexpr int tile_width = 9000;
constexpr int tile_height = 8000;
constexpr int turns_one_way = 30;

std::string hills(int width, int height) {
  constexpr int cell = 50;
  std::string grid = fmt::format("ncols {}\nnrows {}\nxllcorner 0\nyllcorner 0\ncellsize {}\n", width / cell,
                                 height / cell, cell);
  for (int y = height - cell / 2; y > 0; y -= cell) {
    for (int x = cell / 2; x < width; x += cell) {
      const double east = 2 * std::numbers::pi * x / tile_width;
      const double north = 2 * std::numbers::pi * y / tile_height;
      grid += fmt::format("{:.1f} ", 400 + 25 * std::sin(2 * east) * std::cos(3 * north) +
                                         8 * std::sin(7 * east + 5 * north));
    }
    grid += '\n';
  }
  return grid;
}

std::string square_at(const char* kind, int x, int y, int side) {
  return fmt::format(R"(<area kind="{0}" points="{1},{2} {3},{2} {3},{4} {1},{4}"/>)", kind, x, y, x + side,
                     y + side);
}

}  // namespace

fs::path write_farmland(const testing::Scratch& folder, int tiles_east, int tiles_north) {
  const int width = tiles_east * tile_width;
  const int height = tiles_north * tile_height;
  const std::string name = fmt::format("farmland-{}-{}", tiles_east, tiles_north);
  folder.write(name + ".asc", hills(width, height));
  std::string xml = fmt::format(R"(<map format="1" name="Farmland" unit="m" width="{}" height="{}">
    <elevation file="{}.asc"/>)",
                                width, height, name);
  for (int x = 500; x < width; x += 1000)
    xml += fmt::format(R"(<road class="road" points="{0},0 {0},{1}"/>)", x, height);
  for (int y = 500; y < height; y += 1000) {
    xml += fmt::format(R"(<road class="road" points="0,{0} {1},{0}"/>)", y, width);
    for (int x = 500; x < width; x += 1000) {
      const int kind = (x % tile_width / 1000 * 2 + y % tile_height / 1000) % 5;
      if (kind == 0 || kind == 3) xml += square_at("wood", x + 100, y + 100, 350);
      if (kind != 1) continue;
      xml += square_at("village", x - 100, y - 100, 200);
      xml += fmt::format(R"(<place id="p{0}-{1}" name="Village {0} {1}" x="{0}" y="{1}"/>)", x, y);
    }
  }
  return folder.write(name + ".xml", xml + "</map>");
}

fs::path Marching::write_scenario(const Manoeuvre& manoeuvre, const testing::Scratch& folder) {
  const auto map = std::make_shared<const Map>(read_map(manoeuvre.map));
  const Terrain terrain(map);
  // Shares of a tile, moved on to open ground.
  const auto place = [&](int tile, double east, double north) {
    const int row = tile / manoeuvre.tiles_east;
    Point at{(tile % manoeuvre.tiles_east + east) * map->width.value / manoeuvre.tiles_east,
             (row + north) * map->height.value / manoeuvre.tiles_north};
    while (terrain.is_in(at, AreaKind::water) || terrain.is_in(at, AreaKind::marsh)) at.x += 25;
    return Point{std::round(at.x), std::round(at.y)};
  };
  const auto unit = [](const std::string& id, const char* kind, Point at, const std::string& more = "") {
    return fmt::format(R"(<unit id="{}" kind="{}" x="{}" y="{}" {}/>)", id, kind, at.x, at.y, more) + "\n";
  };
  std::string xml = fmt::format(R"(<scenario format="1" name="Manoeuvre" map="{}" start="06:00">
    <rules><rule id="reisswitz"/><rule id="couriers"/></rules>)",
                                fs::absolute(manoeuvre.map).generic_string());
  const int tiles = manoeuvre.tiles_east * manoeuvre.tiles_north;
  for (const std::string side : {"blue", "red"}) {
    const auto east = [&](double from_middle) {
      return side == "blue" ? 0.5 - from_middle : 0.5 + from_middle;
    };
    xml += fmt::format(R"(<side id="{0}" name="{0}">)", side);
    for (int wing = 0; wing < 2; ++wing) {
      const std::string seat = fmt::format("{}{}", side, wing + 1);
      const std::string answers = fmt::format(R"(seat="{}")", seat);
      // One wing starts in the south and the other in the north.
      const auto north = [&](double along) { return wing == 0 ? along : 1 - along; };
      xml += fmt::format(R"(<seat id="{0}" name="{0}" unit="{0}-hq"/>)", seat);
      lanes_.push_back(
          {seat + "-hq", place(tiles / 2, east(0.2), north(0.25)), place(tiles / 2, east(0.2), north(0.75))});
      xml += unit(seat + "-hq", "commander", lanes_.back().near_end, answers);
      for (int number = 0; number < tiles * manoeuvre.brigades; ++number) {
        const int tile = number / manoeuvre.brigades;
        const int rank = number % manoeuvre.brigades;
        const double lane = 0.07 + 0.04 * rank;
        const double start = 0.12 + 0.07 * (rank % 3);
        const std::string id = fmt::format("{}-{}", seat, number + 1);
        xml += fmt::format(R"(<formation id="{0}" name="Brigade {0}" {1}>)", id, answers);
        for (int block = 0; block < 6; ++block)
          xml += unit(fmt::format("{}-{}", id, block + 1), "infantry",
                      place(tile, east(lane), north(start - 0.012 * block)));
        lanes_.push_back(
            {id, place(tile, east(lane), north(start)), place(tile, east(lane), north(start + 0.62))});
        const double beat = 0.05 + 0.015 * rank;
        lanes_.push_back({id + "-p", place(tile, east(beat), north(0.03 + 0.02 * rank)),
                          place(tile, east(beat), north(0.97))});
        xml += "</formation>" + unit(id + "-p", "patrol", lanes_.back().near_end, answers);
      }
    }
    xml += "</side>";
  }
  return folder.write("scenario.xml", xml + "</scenario>");
}

Marching::Marching(const Manoeuvre& manoeuvre, const testing::Scratch& folder,
                   const std::optional<fs::path>& save)
    : game_(Game::start(write_scenario(manoeuvre, folder), 1, save)) {}

void Marching::turn_about() {
  for (Lane& lane : lanes_) {
    // One that is destroyed or has no way stands, and shows in the count of those that march.
    game_.run(fmt::format("march {} to {},{}", lane.unit, lane.far_end.x, lane.far_end.y));
    std::swap(lane.near_end, lane.far_end);
  }
}

void Marching::play(int turns) {
  for (int played = 0; played < turns; ++played) {
    if (game_.situation().now().number % turns_one_way == 0) turn_about();
    run(game_, "advance");
  }
}

void run(Game& game, const std::string& line) {
  const Outcome outcome = game.run(line);
  if (const auto* refusal = std::get_if<Refusal>(&outcome))
    throw std::runtime_error(line + ": " + refusal->reason);
}

}  // namespace kriegsspiel::bench
