#include "umpire/console/room/seating.hpp"

#include <algorithm>
#include <tuple>

#include "maps/text/language.hpp"

namespace kriegsspiel {
namespace {

bool is_seated(const Seating& seating, const SeatId& seat) {
  return seating.windows.contains(seat) ||
         std::ranges::any_of(seating.screens, [&](const auto& screen) { return screen.second == seat; });
}

std::set<Livery> seated_sides(const std::vector<SeatName>& seats, const Seating& seating) {
  std::set<Livery> sides;
  for (const SeatName& seat : seats) {
    if (is_seated(seating, seat.id)) sides.insert(seat.livery);
  }
  return sides;
}

/// Empty if nobody should have one more screen.
SeatId first_in_need(const std::vector<SeatName>& seats, const Seating& seating) {
  const std::set<Livery> sides = seated_sides(seats, {.screens = seating.screens});
  if (seating.set_up == RoomKind::turns && !sides.empty()) return {};
  std::vector<SeatName> waiting = seats;
  std::erase_if(waiting, [&](const SeatName& seat) {
    const bool umpires =
        seating.set_up == RoomKind::against_umpire && !sides.empty() && !sides.contains(seat.livery);
    return seat.absent || umpires || is_seated({.screens = seating.screens}, seat.id);
  });
  const auto first = std::ranges::min_element(waiting, {}, [&](const SeatName& seat) {
    return std::tuple(sides.contains(seat.livery), seat.junior,
                      seating.set_up == RoomKind::against_umpire && !seat.briefed);
  });
  return first == waiting.end() ? SeatId() : first->id;
}

}  // namespace

bool home_is_public(const Layout& layout) {
  return layout.displaced || mirror_of(layout.home, layout.screens) != nullptr;
}

std::optional<std::string> why_unusable(const Screen& screen, const Layout& layout) {
  if (screen.output == layout.home.output) return tr("holds the console");
  if (const Screen* mirror = mirror_of(screen, layout.screens)) {
    return tr("mirrors screen {}", std::to_string(number_of(*mirror, layout.screens)));
  }
  return std::nullopt;
}

RoomKind usual_set_up(const std::vector<SeatName>& seats, const Layout& layout) {
  const auto projectors = std::ranges::count_if(layout.screens, [&](const Screen& screen) {
    return screen.connected && !why_unusable(screen, layout);
  });
  std::set<Livery> sides;
  std::set<Livery> briefed_sides;
  for (const SeatName& seat : seats) {
    if (seat.absent) continue;
    sides.insert(seat.livery);
    if (seat.briefed) briefed_sides.insert(seat.livery);
  }
  if (projectors == 0 || home_is_public(layout)) return RoomKind::laptop;
  if (sides.size() == 1 || (projectors == 1 && briefed_sides.size() == 1)) return RoomKind::against_umpire;
  return projectors < std::ssize(sides) ? RoomKind::turns : RoomKind::teams;
}

Seating proposed_seating(const std::vector<SeatName>& seats, const Layout& layout, const Seating& before) {
  const bool projected = uses_projectors(before.set_up);
  Seating seating{.windows = home_is_public(layout) || !projected ? std::set<SeatId>{} : before.windows,
                  .set_up = before.set_up};
  std::vector<std::string> fresh;
  for (const Screen& screen : layout.screens) {
    if (why_unusable(screen, layout)) continue;
    seating.screens[screen.output] = {};
    // An output without a cable is offered but not proposed: some old projectors are never detected.
    if (!screen.connected || !projected) continue;
    const auto known = before.screens.find(screen.output);
    if (known == before.screens.end()) {
      fresh.push_back(screen.output);
    } else if (std::ranges::count(seats, known->second, &SeatName::id) > 0) {
      seating = reseated(seating, screen.output, known->second);
    }
  }
  for (const std::string& output : fresh) seating.screens[output] = first_in_need(seats, seating);
  return seating;
}

Seating reseated(Seating seating, const std::string& output, const SeatId& seat) {
  const SeatId displaced = seating.screens[output];
  for (auto& [other, sitter] : seating.screens) {
    if (seat.empty()) break;
    if (sitter == seat) sitter = displaced;
    if (seating.set_up == RoomKind::turns) sitter = {};
  }
  seating.screens[output] = seat;
  return seating;
}

std::vector<SeatId> served_by_slip(const std::vector<SeatName>& seats, const Seating& seating) {
  if (seating.set_up == RoomKind::turns || seating.set_up == RoomKind::laptop) return {};
  const std::set<Livery> sides = seated_sides(seats, seating);
  std::vector<SeatId> served;
  for (const SeatName& seat : seats) {
    const bool umpires = seating.set_up == RoomKind::against_umpire && !sides.contains(seat.livery);
    if (!seat.absent && !umpires && !is_seated(seating, seat.id)) served.push_back(seat.id);
  }
  return served;
}

SeatId player_after(const std::vector<SeatName>& seats, const SeatId& seat) {
  const auto last = std::ranges::find(seats, seat, &SeatName::id);
  const auto next = std::ranges::find(last == seats.end() ? seats.begin() : last + 1, seats.end(), false,
                                      &SeatName::absent);
  return next == seats.end() ? SeatId() : next->id;
}

}  // namespace kriegsspiel
