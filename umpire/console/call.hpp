#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <variant>
#include <vector>

#include "maps/measure/id.hpp"
#include "umpire/console/room/set_up.hpp"

namespace kriegsspiel::console {

struct SeatAtScreen {
  SeatId seat;
  int screen = 0;
};

/// What the command line asks for.
struct Call {
  std::optional<std::filesystem::path> file;
  std::optional<std::uint64_t> seed;
  std::optional<std::filesystem::path> script;
  std::optional<std::filesystem::path> save;
  std::vector<SeatAtScreen> screens;
  RoomWishes room;
  /// A scenario or a map for the editor, in place of `file`.
  std::optional<std::filesystem::path> edit;
  /// Nobody reads standard error.
  bool from_desktop = false;
};

/// The call, or the status to exit with once help or the fault of a wrong call has been printed.
std::variant<Call, int> read_call(int argc, char** argv);

}  // namespace kriegsspiel::console
