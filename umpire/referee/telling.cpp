#include "umpire/referee/telling.hpp"

#include "umpire/referee/post.hpp"

namespace kriegsspiel {

void tell(Referee& referee, const SideId& side, const std::string& from, const std::string& text) {
  for (const SeatEntry& seat : referee.scenario().seats) {
    if (seat.side != side) continue;
    send(referee, {.side = side,
                   .from_name = from,
                   .to_name = seat.name,
                   .origin = seat.commander,
                   .destination = seat.commander,
                   .seat = seat.id,
                   .text = text,
                   .report = {.turn = referee.now()},
                   .sent = referee.now()});
  }
}

}  // namespace kriegsspiel
