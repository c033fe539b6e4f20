#include "umpire/cli/verbs.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <iostream>

#include "displays/drawing/sheet.hpp"
#include "maps/ground/gazetteer.hpp"
#include "maps/ground/height_file.hpp"
#include "maps/hexes/reach.hpp"
#include "maps/scans/image_file.hpp"
#include "maps/text/language.hpp"
#include "maps/text/words.hpp"
#include "maps/xml/map_file.hpp"
#include "umpire/game/library.hpp"
#include "umpire/game/refuge.hpp"
#include "umpire/game/script.hpp"
#include "umpire/game/setting_file.hpp"
#include "umpire/game/survey.hpp"
#include "umpire/referee/prose.hpp"
#include "umpire/rules/catalogue.hpp"

namespace kriegsspiel::cli {
namespace {

void print_log(const Situation& situation, const std::vector<LogLine>& log) {
  for (const LogLine& line : log) fmt::print("{}  {}\n", situation.when(line.time), line.text);
}

/// Whether a line of standard input can be run before the rest has come: UTF-16 and old Macintosh line ends
/// have to be decoded whole.
bool stands_alone(std::string_view line) {
  if (line.ends_with('\n')) line.remove_suffix(1);
  const std::size_t first_return = std::min(line.find('\r'), line.size());
  return first_return + 1 >= line.size() && line.find('\0') == std::string::npos &&
         !line.starts_with("\xFF\xFE") && !line.starts_with("\xFE\xFF");
}

/// Runs each line as it comes, so that a person or a program can play over a pipe.
void run_standard_input(Game& game, const std::function<void(const Done&)>& each_done) {
  for (Where where{"<stdin>", 1};; ++where.line) {
    std::string line = read_stream(std::cin, where, '\n');
    if (line.empty()) return;
    if (!stands_alone(line)) line += read_stream(std::cin, where);
    run_script(game, line, where.file, each_done, where.line);
  }
}

FileKind require_not_map(const std::string& file) {
  const FileKind kind = kind_of_file(file);
  if (kind == FileKind::map)
    throw InputError({file}, tr("is a map, which has no troops; name a scenario or a game"));
  return kind;
}

Point point_on(const Map& map, const std::string& file, const std::string& word) {
  const auto found = locate(map, word);
  if (const auto* missing = std::get_if<NoSuchPoint>(&found)) throw InputError({file}, missing->reason);
  return std::get<Point>(found);
}

std::shared_ptr<const Map> map_in(const std::string& file) {
  switch (kind_of_file(file)) {
    case FileKind::scenario:
      return Game::start(file, 0, std::nullopt).situation().setting().map;
    case FileKind::game:
      return Game::inspect(file).situation().setting().map;
    case FileKind::map:
      break;
  }
  return std::make_shared<const Map>(read_map(file));
}

InputError no_way(const FindRoute& call, const std::string& hindrance) {
  return InputError(
      {call.map},
      call.roads_only
          ? tr("there is no way from \"{}\" to \"{}\" by road; try without --roads-only", call.from, call.to)
          : tr("there is no way from \"{}\" to \"{}\"; {}", call.from, call.to, hindrance));
}

/// The cheapest way, whose length counts hexes.
void find_hex_route(const FindRoute& call, const Board& board, Point start, Point goal) {
  const auto hex_for = [&](Point point) {
    const Hex hex = board.hex_at(point);
    if (!call.roads_only) return hex;
    return std::ranges::min(
        board.all(), {}, [&](Hex each) { return std::pair(!board.has_road(each), board.apart(each, hex)); });
  };
  const std::optional<HexWay> way =
      (call.roads_only ? Reach::by_road : Reach::over_the_ground)(board, hex_for(start))
          .way_to(hex_for(goal));
  if (!way || (call.roads_only && board.roads.empty())) {
    throw no_way(call, tr("barred hexes lie between them"));
  }
  fmt::print("distance {}\ncost {}\nhexes", way->hexes.size() - 1, format_number(way->cost().points()));
  for (const Hex hex : way->hexes) fmt::print(" {}", board.name(hex));
  fmt::print("\n");
}

}  // namespace

void play(const Play& call) {
  const bool fresh = require_not_map(call.file) == FileKind::scenario;
  // A script that cannot be read must not leave a new game behind.
  const std::string script = call.script ? read_file(*call.script) : "";
  Game game = fresh ? Game::start(call.file, call.seed, call.save) : Game::open(call.file, call.save);
  const Situation& situation = game.situation();
  if (!fresh && call.seed && *call.seed != situation.desk().seed) {
    fmt::print(stderr, "{}: {}\n", call.file, tr("keeps its own seed, {}", situation.desk().seed));
  }
  if (const std::optional<FileTrouble> trouble = game.file_trouble())
    fmt::print(stderr, "{}\n", tr("{}: cannot be saved: {}", game.file().value().string(), trouble->cause));
  if (!call.quiet) {
    print_log(situation,
              fresh ? game.log()
                    : std::vector<LogLine>{{situation.time(), tr("{} goes on, at turn {}.", game.name(),
                                                                 situation.now().number)}});
  }
  const auto print = [&](const Done& done) {
    if (!call.quiet) print_log(situation, done.log);
    fmt::print("{}", done.printed);
    std::fflush(stdout);
  };
  std::fflush(stdout);
  play_unattended(game, [&] {
    call.script ? run_script(game, script, *call.script, print) : run_standard_input(game, print);
  });
}

void check(const std::string& file) {
  const FileKind kind = kind_of_file(file);
  if (kind == FileKind::map) {
    const Map map = read_map(file);
    require_readable_scans(map);
    fmt::print("{}: {}\n", file,
               tr("a sound map, \"{}\", {} by {}", map.name,
                  describe(map.board ? Length(map.board->columns) : map.width, map.scale),
                  describe(map.board ? Length(map.board->rows) : map.height, map.scale)));
    return;
  }
  const Game game = kind == FileKind::game ? Game::inspect(file) : Game::start(file, 0, std::nullopt);
  game.verify();
  const Situation& situation = game.situation();
  const std::string seats = tr_n("{} seat", "{} seats", game.pictures().size());
  const std::string units = tr_n("{} unit", "{} units", situation.roster().size());
  const int turn = situation.now().number;
  fmt::print(
      "{}: {}\n", file,
      kind == FileKind::game
          ? tr("a sound game, \"{}\", with {} and {}, at turn {}", game.name(), seats, units, turn)
          : tr("a sound scenario, \"{}\", with {} and {}, at turn {}", game.name(), seats, units, turn));
}

void find_route(const FindRoute& call) {
  const std::shared_ptr<const Map> map = map_in(call.map);
  const Point from = point_on(*map, call.map, call.from);
  const Point to = point_on(*map, call.map, call.to);
  if (map->board) return find_hex_route(call, *map->board, from, to);
  const Router router(std::make_shared<const Terrain>(map));
  std::optional<Route> route;
  std::string time;
  if (call.roads_only) {
    route = router.shortest_road(from, to);
  } else {
    const Figures figures = usual_figures(*map, {call.map});
    const Kind& infantry = figures.kind(KindId("infantry"));
    Traveller traveller{infantry.mobility};
    traveller.mobility.wading = infantry.rates.march * figures.wading;
    route = router.fastest(from, to, traveller);
    if (route)
      time = fmt::format("turns {}\n",
                         whole_turns(turns_along(*route, {}, infantry.rates.march, figures.wading)));
  }
  if (!route) throw no_way(call, tr("water, marsh, mountains or steep ground lies between them"));
  fmt::print("distance {}\n{}points",
             format_number(length_of(*route).value, metres_per_unit(map->scale) < 10 ? 2 : 4), time);
  for (const Point point : points_of(*route)) fmt::print(" {}", as_subject(point));
  fmt::print("\n");
}

void show_sight(const ShowSight& call) {
  const std::shared_ptr<const Map> map = map_in(call.map);
  const Point from = point_on(*map, call.map, call.point);
  const Figures figures = usual_figures(*map, {call.map});
  std::optional<Length> range = figures.ranges.noticed;
  if (call.range) {
    const std::optional<Measure> measure = parse_measure(*call.range, map->scale.unit);
    range = measure ? to_length(*measure, map->scale) : std::nullopt;
    if (!range || *range <= Length(0)) {
      throw InputError({call.map}, tr("\"{}\" is no range; give a number above 0, in {}", *call.range,
                                      unit_name(map->scale.unit)));
    }
  }
  const Mask seen = field_of_view(Terrain(map), figures.optics, from, *range);
  if (same_word(std::filesystem::path(call.out).extension().string(), ".asc")) {
    write_file(call.out, to_esri_ascii(seen));
  } else {
    write_shaded_map(map, seen, from, call.out);
  }
}

void render(const Render& call) {
  const bool fresh = require_not_map(call.game) == FileKind::scenario;
  const Game game = fresh ? Game::start(call.game, 0, std::nullopt) : Game::inspect(call.game);
  try {
    const Picture picture = same_word(call.seat, "truth")
                                ? truth_picture(game)
                                : game.picture(seat_named(game.situation(), call.seat));
    write_sheet(picture, call.out, {.high_contrast = call.high_contrast, .nato_symbols = call.nato});
  } catch (const Refused& refused) {
    throw InputError({call.game}, refused.reason);
  }
}

void list_rules() {
  for (const RuleListing& listing : catalogue()) fmt::print("{:<20} {}\n", listing.id, listing.summary);
}

}  // namespace kriegsspiel::cli
