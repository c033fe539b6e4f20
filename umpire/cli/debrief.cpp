#include "umpire/cli/debrief.hpp"

#include <fmt/core.h>

#include <cstdio>

#include "maps/text/input_error.hpp"
#include "maps/text/language.hpp"
#include "umpire/debrief/debrief.hpp"
#include "umpire/ending/ending.hpp"
#include "umpire/game/library.hpp"
#include "umpire/referee/command.hpp"

namespace kriegsspiel::cli {

void debrief(const WriteDebrief& call) {
  if (kind_of_file(call.game) != FileKind::game)
    throw InputError({call.game}, tr("has not been played; name a game, such as one from play --save"));
  const Game game = Game::inspect(call.game);
  std::error_code absent;
  if (std::filesystem::equivalent(call.game, call.out, absent))
    throw InputError({call.out}, tr("this is the game itself; give --out another name"));
  try {
    write_debrief(
        call.seat ? Debrief::own_story(game, seat_named(game.situation(), *call.seat)) : Debrief::of(game),
        call.out);
  } catch (const Refused& refused) {
    throw InputError({call.game}, refused.reason);
  }
  if (!call.seat && !has_ended(game.situation())) {
    fmt::print(stderr, "{}\n",
               tr("{} shows the truth of a game that has not ended. For a player, add --seat.", call.out));
  }
}

}  // namespace kriegsspiel::cli
