#include "umpire/rules/exploration/country.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <sstream>

#include "maps/ground/chart.hpp"
#include "maps/ground/relief.hpp"
#include "maps/text/language.hpp"
#include "maps/xml/map_words.hpp"

namespace kriegsspiel::exploration {
namespace {

/// Enough for every seat's, released and not, while one command runs.
constexpr std::size_t charts_kept = 32;

template <class Kind>
std::optional<Kind> kind_among(const std::vector<std::string>& words, const std::string& word) {
  const auto found = std::ranges::find(words, word);
  return found == words.end() ? std::nullopt : std::optional(static_cast<Kind>(found - words.begin()));
}

void add(Map& map, const Addition& addition) {
  const auto& [id, kind, name, points, height] = addition;
  if (const auto area = kind_among<AreaKind>(area_kind_words, kind))
    map.areas.push_back({name, *area, points});
  if (const auto road = kind_among<RoadClass>(road_class_words, kind))
    map.roads.push_back({name, *road, points});
  if (const auto river = kind_among<RiverKind>(river_kind_words, kind))
    map.rivers.push_back({name, *river, points});
  if (kind == "ford")
    map.crossings.push_back({CrossingId("ford-" + id.text), name, CrossingKind::ford, points.front()});
  if (kind == "hill") map.heights = with_hills(map, {{height, {.outline = points}}});
  if (kind == "place") map.places.push_back({PlaceId("place-" + id.text), name, points.front()});
}

void index(Ground& ground) {
  ground.terrain = std::make_shared<const Terrain>(ground.map);
  ground.router = std::make_shared<const Router>(ground.terrain);
}

}  // namespace

const std::vector<std::string>& addition_kinds() {
  static const std::vector<std::string> kinds{
      for_tr("wood"), for_tr("village"), for_tr("rough"), for_tr("marsh"),  for_tr("water"), for_tr("hill"),
      for_tr("road"), for_tr("track"),   for_tr("river"), for_tr("stream"), for_tr("ford"),  for_tr("place")};
  return kinds;
}

std::size_t fewest_points(const std::string& kind) {
  return kind == "ford" || kind == "place"                                 ? 1
         : kind == "hill" || std::ranges::count(area_kind_words, kind) > 0 ? 3
                                                                           : 2;
}

std::optional<Extent> table_in(const World& world) {
  const auto* table = world.find<Tabletop>({});
  return table != nullptr ? std::optional(Extent{table->south_west, table->north_east}) : std::nullopt;
}

Country::Country(const Setting& setting, int cells) : first_{setting.map, setting.terrain, setting.router} {
  const Map& map = *setting.map;
  const double long_ways = std::max(map.width / map.height, map.height / map.width);
  blank_ = square_cells<std::uint8_t>(map.width, map.height, static_cast<int>(std::sqrt(cells * long_ways)));
}

const Ground& Country::with_additions(const World& world, std::size_t count) const {
  if (count == 0) return first_;
  const auto additions = world.all<Addition>() | std::views::take(static_cast<std::ptrdiff_t>(count));
  const std::lock_guard guard(lock_);
  for (const auto& [held, ground] : truths_) {
    if (std::ranges::equal(held, additions)) return ground;
  }
  Map map = *first_.map;
  auto& [held, ground] = truths_.emplace_front();
  for (const Addition& addition : additions) add(map, held.emplace_back(addition));
  ground.map = std::make_shared<const Map>(std::move(map));
  index(ground);
  return ground;
}

const Ground& Country::truth(const World& world) const {
  return with_additions(world, world.all<Addition>().size());
}

std::string Country::words_for(const World& world, const SideId& side) {
  const auto* explored = world.find<Explored>(side);
  const std::size_t additions = world.all<Addition>().size();
  if (explored == nullptr) return std::to_string(additions);
  const auto [low, high] = table_in(world).value_or(Extent{});
  return fmt::format("{} {} {} {} {}:{}", additions, low.x, low.y, high.x, high.y, explored->cells);
}

std::string Country::cells_in(const std::string& words) {
  return words.substr(std::min(words.find(':'), words.size() - 1) + 1);
}

Ground& Country::charted(const World& world, const std::string& words) const {
  std::istringstream in(words);
  in.imbue(std::locale::classic());
  std::size_t additions = 0;
  Extent table;
  in >> additions >> table.south_west.x >> table.south_west.y >> table.north_east.x >> table.north_east.y;
  const Ground& whole = with_additions(world, additions);
  const auto found = std::ranges::find_if(
      charts_, [&](const Chart& chart) { return chart.truth == &whole && chart.words == words; });
  if (found != charts_.end()) {
    charts_.splice(charts_.begin(), charts_, found);
    return found->ground;
  }
  Map chart = chart_of(*whole.map, unpacked(cells_in(words)));
  if (table.north_east != Point{}) chart.table = table;
  if (charts_.size() >= charts_kept) charts_.pop_back();
  charts_.push_front({&whole, words, {std::make_shared<const Map>(std::move(chart))}});
  return charts_.front().ground;
}

const Router& Country::router(const World& world, const SideId& side) const {
  if (world.find<Explored>(side) == nullptr) return *truth(world).router;
  const std::lock_guard guard(lock_);
  Ground& ground = charted(world, words_for(world, side));
  if (!ground.router) {
    // A router is large, and a side plans only on its newest chart.
    for (Chart& older :
         charts_ | std::views::drop(static_cast<std::ptrdiff_t>(2 * world.all<Explored>().size() + 4)))
      older.ground = {older.ground.map};
    index(ground);
  }
  return *ground.router;
}

std::shared_ptr<const Map> Country::chart(const World& world, const std::string& words) const {
  // Before the first release nobody has been shown anything.
  if (words.empty()) return std::make_shared<const Map>(chart_of(*first_.map, blank_));
  if (words.find(':') == std::string::npos) return with_additions(world, std::stoul(words)).map;
  const std::lock_guard guard(lock_);
  return charted(world, words).map;
}

Mask Country::unpacked(const std::string& cells) const {
  Mask mask = blank_;
  std::istringstream in(cells);
  std::size_t at = 0;
  bool known = false;
  for (std::size_t run = 0; in >> run; known = !known) {
    for (; run > 0 && at < mask.cells.size(); --run) mask.cells[at++] = known ? 1 : 0;
  }
  return mask;
}

std::string Country::packed(const Mask& mask) {
  std::string cells;
  std::uint8_t known = 0;
  for (auto at = mask.cells.begin(); at != mask.cells.end(); known = 1 - known) {
    const auto end = std::find(at, mask.cells.end(), 1 - known);
    cells += fmt::format("{} ", end - at);
    at = end;
  }
  return cells;
}

}  // namespace kriegsspiel::exploration
