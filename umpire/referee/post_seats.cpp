#include "umpire/referee/post_seats.hpp"

#include "umpire/world/post.hpp"

namespace kriegsspiel {

bool is_merged(const Situation& situation, const SeatId& seat) {
  return !situation.world().get<Merger>(seat).into.empty();
}

SeatId acting_seat(const Situation& situation, const SeatId& seat) {
  SeatId acting = seat;
  while (is_merged(situation, acting)) acting = situation.world().get<Merger>(acting).into;
  return acting;
}

SeatId superior_of(const Situation& situation, const SeatId& seat) {
  for (SeatId above = situation.seat(seat).superior; !above.empty(); above = situation.seat(above).superior) {
    if (acting_seat(situation, above) != seat) return acting_seat(situation, above);
  }
  return {};
}

bool has_command_over(const Situation& situation, const SeatId& senior, const SeatId& junior) {
  for (SeatId above = junior; !above.empty(); above = situation.seat(above).superior) {
    if (acting_seat(situation, above) == senior) return true;
  }
  return false;
}

}  // namespace kriegsspiel
