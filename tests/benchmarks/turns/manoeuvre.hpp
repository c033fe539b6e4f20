#pragma once

#include "maps/ground/map.hpp"
#include "tests/support/workspace.hpp"
#include "umpire/game/game.hpp"

namespace kriegsspiel::bench {

/// Made-up farmland of 9 by 8 km a tile, with hills, woods, villages and a road every kilometre. Gives its
/// map.
std::filesystem::path write_farmland(const testing::Scratch& folder, int tiles_east, int tiles_north);

/// Two sides of two seats each, with couriers. On each tile of the map their brigades and patrols march up
/// and down in lanes, Blue's in the west and Red's in the east, in and out of each other's sight.
struct Manoeuvre {
  std::filesystem::path map;
  int tiles_east = 1;
  int tiles_north = 1;
  /// A seat has this many brigades of six blocks on each tile, and as many patrols. Seven make 200 blocks on
  /// one tile, with the commanders.
  int brigades = 7;
};

class Marching {
 public:
  Marching(const Manoeuvre& manoeuvre, const testing::Scratch& folder,
           const std::optional<std::filesystem::path>& save);

  /// Sends everybody to the far end of his lane.
  void turn_about();
  /// A command for each turn. All turn about in every 30th.
  void play(int turns);
  Game& game() { return game_; }

 private:
  struct Lane {
    std::string unit;
    Point near_end;
    Point far_end;
  };
  std::filesystem::path write_scenario(const Manoeuvre& manoeuvre, const testing::Scratch& folder);

  std::vector<Lane> lanes_;
  Game game_;
};

/// Throws unless the line is carried out.
void run(Game& game, const std::string& line);

}  // namespace kriegsspiel::bench
