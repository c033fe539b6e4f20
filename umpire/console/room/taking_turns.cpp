// One screen for all the players: a projector, or the laptop itself.

#include "umpire/console/room/booth.hpp"
#include "umpire/console/room/room_state.hpp"

namespace kriegsspiel {

std::pair<std::string, SeatId> Room::State::shared_screen() const {
  for (const auto& [output, seat] : seating.screens) {
    if (!seat.empty()) return {output, seat};
  }
  return {};
}

SeatId Room::State::next_player() const {
  const SeatId next = player_after(seats(), shared_screen().second);
  return next.empty() ? player_after(seats(), {}) : next;
}

void Room::State::call(const SeatId& seat) {
  if (seating.set_up == RoomKind::laptop) return call_to_laptop(seat);
  const std::string output = shared_screen().first;
  if (output.empty() || dialog) return ask(false);
  covered_alone.clear();
  set_curtain(true);
  arrange(reseated(seating, output, seat));
}

void Room::State::call_to_laptop(const SeatId& seat) {
  players_at_laptop = true;
  guard.conceal_console();
  dialog.close();
  covered_alone.clear();
  set_curtain(true);
  const Picture* picture = picture_of(seat);
  in_booth = picture != nullptr ? projection_for(layout.home.output, *picture) : nullptr;
  if (in_booth) in_booth->set_called(true);
  exhibit();
  if (!booth) {
    booth = OwnedWindow(
        new Booth({.curtain = [this](bool down) { set_curtain(down); },
                   .next = [this] { call_to_laptop(player_after(seats(), in_booth->picture().seat)); },
                   .call_umpire = [this] { call_to_laptop({}); },
                   .first = [this] { call_to_laptop(player_after(seats(), {})); },
                   .leave = [this] { leave_booth(); }}));
    guard.watch(*booth);
    move_onto(*booth, layout.home.area);
  }
  static_cast<Booth&>(*booth).put_up(in_booth);
}

void Room::State::leave_booth() {
  booth.close();
  players_at_laptop = false;
  // The curtain was drawn for the laptop. Projectors that have been seated since wait for the umpire.
  if (open_screens.empty()) curtained = false;
  guard.reveal_console();
  announce();
}

}  // namespace kriegsspiel
