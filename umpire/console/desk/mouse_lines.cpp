#include "umpire/console/desk/mouse_lines.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "maps/hexes/board.hpp"
#include "maps/text/language.hpp"
#include "maps/text/words.hpp"
#include "umpire/referee/rule.hpp"

namespace kriegsspiel::console {
namespace {

/// Each forecast searches for a route, and the pointer must not wait for dozens.
constexpr std::size_t most_forecasts = 6;

std::vector<const KnownUnit*> standing_blocks(const Desk& desk, const Selection& selection) {
  std::vector<const KnownUnit*> blocks;
  for (const UnitId& id : blocks_of(desk.truth(), desk.rosters(), selection)) {
    const KnownUnit* block = find_block(desk.truth(), id);
    if (block && block->state != UnitState::destroyed) blocks.push_back(block);
  }
  return blocks;
}

std::optional<std::string> line_by_rules(const Situation& situation, const UnitId& unit, Point goal) {
  for (const auto& rule : situation.setting().rules) {
    if (auto line = rule->pointed(situation, unit, goal)) return line;
  }
  return std::nullopt;
}

}  // namespace

std::string point_word(Point point, const Map& map) {
  if (map.board) return map.board->name(map.board->hex_at(point));
  const double size = std::max(map.width, map.height).value;
  const int decimals = size >= 1000 ? 0 : size >= 20 ? 2 : 3;
  return format_number(point.x, decimals) + "," + format_number(point.y, decimals);
}

Point carried(Point point, Point from, Point to, const Map& map) {
  return on_the_map(map, {point.x + to.x - from.x, point.y + to.y - from.y});
}

Lines right_click_lines(const Desk& desk, Point goal, const std::optional<UnitId>& pointed_at,
                        bool as_order) {
  const Map& map = *desk.truth().chart;
  const KnownUnit* target = pointed_at ? find_block(desk.truth(), *pointed_at) : nullptr;
  const Point centre = mean_of(standing_blocks(desk, desk.selection()), &KnownUnit::at);
  Lines lines;
  for (const UnitId& id : desk.selection()) {
    if (auto line = line_by_rules(desk.game().situation(), id, goal)) {
      lines.push_back(std::move(*line));
      continue;
    }
    const auto blocks = standing_blocks(desk, {id});
    if (blocks.empty()) continue;
    const bool attacks = target && !target->piece && target->state != UnitState::destroyed &&
                         target->livery != blocks.front()->livery;
    const char* verb = attacks ? "attack" : "march";
    const std::string rest =
        attacks ? as_word(target->id.text)
                : "to " + point_word(carried(mean_of(blocks, &KnownUnit::at), centre, goal, map), map);
    lines.push_back(as_order ? fmt::format("order {} {} {}", as_word(id.text), verb, rest)
                             : fmt::format("{} {} {}", verb, as_word(id.text), rest));
  }
  return lines;
}

Lines drag_lines(const Desk& desk, Point from, Point to) {
  const Map& map = *desk.truth().chart;
  Lines lines;
  for (const UnitId& id : desk.selection()) {
    // A formation is placed by its leading block.
    const auto blocks = standing_blocks(desk, {id});
    if (blocks.empty()) continue;
    const Point at = carried(blocks.front()->at, from, to, map);
    lines.push_back(fmt::format("place {} at {}", as_word(id.text), point_word(at, map)));
  }
  return lines;
}

Forecast joint_forecast(const Game& game, const Lines& lines) {
  Forecast joint{.possible = true};
  const auto say = [&](const std::string& sentence) {
    if (!sentence.empty()) joint.summary += (joint.summary.empty() ? "" : "\n") + sentence;
  };
  for (std::size_t index = 0; index < std::min(lines.size(), most_forecasts); ++index) {
    const Forecast one = forecast(game, lines[index]);
    joint.marks.insert(joint.marks.end(), one.marks.begin(), one.marks.end());
    joint.possible = joint.possible && one.possible;
    say(one.summary);
  }
  if (lines.size() > most_forecasts) say(tr("and {} more", lines.size() - most_forecasts));
  return joint;
}

}  // namespace kriegsspiel::console
