#pragma once

#include <array>

#include "umpire/referee/rule.hpp"

namespace kriegsspiel::reisswitz {

inline constexpr int faces_of_a_die = 6;
using PointsByFace = std::array<double, faces_of_a_die>;

struct Face {
  /// What becomes of the loser. Nothing means that the die is thrown again.
  std::optional<UnitState> result;
  bool against_favoured = false;
};

struct Die {
  std::string name;
  std::string odds;
  double excess = 0;
  std::array<Face, faces_of_a_die> faces;
};

struct Shifts {
  int beaten = 0;
  int flank = 0;
  int rear = 0;
  int cover = 0;
  Degrees flank_from;
  Degrees rear_from;
};

struct Recovery {
  int defend = 0;
  int attack = 0;
};

enum class Weapon { none, musket, gun };

struct Arm {
  Weapon weapon = Weapon::none;
  std::map<UnitState, int> loss;
  int winner_loss = 0;
  bool taken_when_touched = false;
};

struct Volley {
  Length range;
  PointsByFace points{};
};

struct Musketry {
  double full = 1;
  double cover = 1;
  std::vector<Volley> volleys;  ///< Nearest first.
};

struct Gun {
  double share = 1;
  Length canister;
  Length aimed;
  Length ricochet;
};

struct Gunnery {
  double full = 1;
  PointsByFace good{};
  PointsByFace bad{};
  double aimed = 1;
  double canister = 1;
  double cover = 1;
  double canister_cover = 1;
  double column = 1;
  std::map<std::string, Gun> guns;
};

struct Tables {
  Shifts shifts;
  std::vector<Die> dice;
  std::map<UnitState, Recovery> recovery;
  std::map<KindId, Arm> arms;  ///< For every kind.
  Musketry musketry;
  Gunnery gunnery;

  std::vector<std::string> gun_names() const;
};

Tables read_tables(Reader& figures, const Setting& setting);

/// Whether `from` lies more than that angle off the block's facing.
bool lies_beyond(Degrees angle, const Unit& block, Point from);

/// Takes points from a block, and destroys it if they are its last.
void lose_points(Referee& referee, const Unit& block, int points);

}  // namespace kriegsspiel::reisswitz
