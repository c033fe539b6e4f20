#pragma once

#include <array>
#include <chrono>
#include <optional>
#include <string_view>

#include "maps/text/language.hpp"

namespace kriegsspiel {

/// How the players come by their pictures.
enum class RoomKind { teams, against_umpire, turns, laptop, post };

struct RoomKindName {
  RoomKind set_up;
  /// As `--room` spells it.
  const char* word;
  const char* title;
  const char* summary;
};

inline constexpr std::array<RoomKindName, 5> set_up_names{{
    {RoomKind::teams, "teams", for_tr("A projector a team"),
     for_tr("Each shows its senior seat. The others get slips.")},
    {RoomKind::against_umpire, "umpire", for_tr("The class against the umpire"),
     for_tr("One side has the projector. You or the script play the other.")},
    {RoomKind::turns, "turns", for_tr("One projector, taking turns"),
     for_tr("Q calls the next player, and C lifts the curtain.")},
    {RoomKind::laptop, "laptop", for_tr("This screen alone, or mirrored"),
     for_tr("Q covers the console and calls the players.")},
    {RoomKind::post, "post", for_tr("By post or chat"), for_tr("Ctrl+E exports each seat's map and news.")},
}};

/// What the command line asks of the room.
struct RoomWishes {
  std::optional<RoomKind> set_up;
  /// The real time that a step takes once the clock runs.
  std::optional<std::chrono::seconds> pace;
};

/// These three throw std::runtime_error, with what would be right.
RoomKind read_set_up(std::string_view word);
std::chrono::seconds read_pace(std::string_view words);
/// `screens` is how often `--screen` was given.
void check_wishes(const RoomWishes& wishes, std::size_t screens);

inline bool uses_projectors(RoomKind set_up) {
  return set_up != RoomKind::laptop && set_up != RoomKind::post;
}

}  // namespace kriegsspiel
