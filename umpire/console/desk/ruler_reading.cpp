#include "umpire/console/desk/ruler_reading.hpp"

#include <optional>

#include "maps/hexes/board.hpp"
#include "maps/text/language.hpp"
#include "umpire/hand/measuring.hpp"
#include "umpire/referee/ways.hpp"

namespace kriegsspiel::console {

std::string ruler_reading(const Game& game, const Polyline& line) {
  const Situation& situation = game.situation();
  const auto in_words = [&](std::optional<int> turns) {
    return turns ? describe(situation.scenario().timetable.turn_length * *turns) : tr("no way");
  };
  const auto marching = [&](const char* kind) {
    const auto march = hand::measure_march(situation, situation.figures().kind(KindId(kind)), line);
    return in_words(march ? std::optional(march->turns) : std::nullopt);
  };
  Length length;
  for (std::size_t index = 1; index < line.size(); ++index)
    length += distance_on(situation.map(), line[index - 1], line[index]);
  if (situation.map().board) return situation.describe(length);
  std::string reading = situation.describe(length) + "\n" +
                        tr("Foot {} · horse {}", marching("infantry"), marching("light-cavalry"));
  if (word_travels(situation))
    reading += " · " + tr("rider {}", in_words(hand::measure_ride(situation, line.front(), line.back())));
  return reading;
}

}  // namespace kriegsspiel::console
