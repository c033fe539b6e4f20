#include "umpire/console/room/seating.hpp"

#include <algorithm>

namespace kriegsspiel {

bool home_is_public(const Layout& layout) {
  return layout.displaced || mirror_of(layout.home, layout.screens) != nullptr;
}

std::optional<std::string> why_unusable(const Screen& screen, const Layout& layout) {
  if (screen.output == layout.home.output) return "holds the console";
  if (const Screen* mirror = mirror_of(screen, layout.screens)) {
    return "mirrors screen " + std::to_string(number_of(*mirror, layout.screens));
  }
  return std::nullopt;
}

Seating proposed_seating(const std::vector<SeatName>& seats, const Layout& layout, const Seating& before) {
  Seating seating{.windows = home_is_public(layout) ? std::set<SeatId>{} : before.windows};
  std::set<Livery> seated_sides;
  std::vector<std::string> fresh;
  for (const Screen& screen : layout.screens) {
    if (why_unusable(screen, layout)) continue;
    SeatId& sitter = seating.screens[screen.output];
    // An output without a cable is offered but not proposed: some old projectors are never detected.
    if (!screen.connected) continue;
    const auto known = before.screens.find(screen.output);
    if (known == before.screens.end()) {
      fresh.push_back(screen.output);
    } else if (const auto seat = std::ranges::find(seats, known->second, &SeatName::id);
               seat != seats.end()) {
      sitter = seat->id;
      seated_sides.insert(seat->livery);
    }
  }
  auto output = fresh.begin();
  for (const SeatName& seat : seats) {
    if (output != fresh.end() && seated_sides.insert(seat.livery).second)
      seating.screens[*output++] = seat.id;
  }
  return seating;
}

Seating reseated(Seating seating, const std::string& output, const SeatId& seat) {
  const SeatId displaced = seating.screens[output];
  for (auto& [other, sitter] : seating.screens) {
    if (!seat.empty() && sitter == seat) sitter = displaced;
  }
  seating.screens[output] = seat;
  return seating;
}

}  // namespace kriegsspiel
