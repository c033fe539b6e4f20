#include "umpire/rules/exploration/scrolling.hpp"

#include <algorithm>

#include "maps/ground/gazetteer.hpp"
#include "maps/text/language.hpp"
#include "umpire/referee/core_commands.hpp"
#include "umpire/referee/sighting.hpp"
#include "umpire/rules/exploration/country.hpp"

namespace kriegsspiel::exploration {
namespace {

const std::vector<std::string> directions{"north", "east", "south", "west"};

Extent extent_of(const Blocks& blocks) {
  Extent extent{blocks.front()->at, blocks.front()->at};
  for (const Unit* block : blocks) {
    extent.south_west = {std::min(extent.south_west.x, block->at.x),
                         std::min(extent.south_west.y, block->at.y)};
    extent.north_east = {std::max(extent.north_east.x, block->at.x),
                         std::max(extent.north_east.y, block->at.y)};
  }
  return extent;
}

/// As far as the map reaches. Returns whether it moved.
bool shift(Referee& referee, Point by) {
  const Extent table = *table_in(referee.world());
  by = {
      std::clamp(by.x, -table.south_west.x, std::max(0.0, referee.map().width.value - table.north_east.x)),
      std::clamp(by.y, -table.south_west.y, std::max(0.0, referee.map().height.value - table.north_east.y))};
  if (distance(by, {}) < Length(1e-6)) return false;
  referee.change().put(Tabletop{{},
                                {table.south_west.x + by.x, table.south_west.y + by.y},
                                {table.north_east.x + by.x, table.north_east.y + by.y}});
  return true;
}

void scroll(Referee& referee, const Call& call) {
  const auto& direction = call.get<std::string>("direction");
  const Bearing towards(90.0 *
                        static_cast<double>(std::ranges::find(directions, direction) - directions.begin()));
  const Point by = moved({}, towards, call.get<Length>("length"));
  if (!shift(referee, direction == "north" || direction == "south" ? Point{0, by.y} : Point{by.x, 0}))
    throw Refused{tr("the table cannot go farther {}, as the map ends there; choose another direction",
                     compass_word(towards))};
  const auto [low, high] = *table_in(referee.world());
  for (const Unit* block : explorers_in(referee)) {
    const Length off =
        distance(block->at, {std::clamp(block->at.x, low.x, high.x), std::clamp(block->at.y, low.y, high.y)});
    if (off > Length(0))
      referee.object(
          tr("{} would be left {} off the table; scroll less", block->name, referee.describe(off)));
  }
  referee.log(tr("The table scrolls {}.", compass_word(towards)));
}

}  // namespace

Blocks explorers_in(const Situation& situation) {
  Blocks blocks = situation.living();
  std::erase_if(blocks,
                [&](const Unit* block) { return situation.world().find<Explored>(block->side) == nullptr; });
  return blocks;
}

void lay_table(Referee& referee, const TableTerms& terms, const Where& where) {
  const Point size{std::min(terms.width, referee.map().width).value,
                   std::min(terms.depth, referee.map().height).value};
  referee.change().put(Tabletop{{}, {}, size});
  const Blocks explorers = explorers_in(referee);
  if (explorers.empty()) return;
  const auto [low, high] = extent_of(explorers);
  if (high.x - low.x > size.x || high.y - low.y > size.y) {
    throw InputError(where,
                     tr("the explorers stand on {} by {}, and do not fit on the table; make it larger",
                        referee.describe(Length(high.x - low.x)), referee.describe(Length(high.y - low.y))));
  }
  shift(referee, {(low.x + high.x - size.x) / 2, (low.y + high.y - size.y) / 2});
}

void follow_the_column(Referee& referee) {
  const Blocks explorers = explorers_in(referee);
  if (explorers.empty()) return;
  const Extent table = *table_in(referee.world());
  const Extent column = extent_of(explorers);
  const double sight = ranges_now(referee).noticed.value;
  const double spare = referee.figures().together.value;
  const auto along = [&](double Point::* axis) {
    const double ahead = table.north_east.*axis - column.north_east.*axis;
    const double behind = column.south_west.*axis - table.south_west.*axis;
    const auto any_goes = [&](double way) {
      return std::ranges::any_of(referee.happenings().tracks, [&](const auto& each) {
        const auto& [id, track] = each;
        return std::ranges::count(explorers, id, &Unit::id) > 0 &&
               (track.back().at.*axis - track.front().at.*axis) * way > 1e-9;
      });
    };
    if (any_goes(1) && ahead < sight) return std::max(0.0, std::min(sight - ahead, behind - spare));
    return any_goes(-1) && behind < sight ? -std::max(0.0, std::min(sight - behind, ahead - spare)) : 0.0;
  };
  shift(referee, {along(&Point::x), along(&Point::y)});
}

Command scroll_command() {
  return umpires_edit(
      {.name = "scroll",
       .title = tr("Scroll the table"),
       .help = tr("Moves the table over the country. Ground that leaves it behind is forgotten."),
       .parameters = {{"direction", ParameterType::choice, "", tr("Towards"), false, false, directions},
                      {"length", ParameterType::length, "by", tr("How far?")}}},
      scroll);
}

}  // namespace kriegsspiel::exploration
