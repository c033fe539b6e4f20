#pragma once

#include <array>
#include <optional>
#include <string>
#include <vector>

#include "umpire/world/forces.hpp"

namespace kriegsspiel::phased_movement {

enum class Quality { elite, grenadier, regular, conscript };
enum class Order { formed, disordered, square };

/// What the chart needs to know of a unit.
struct Troop {
  static constexpr const char* table = "phased-movement.troops";
  UnitId id;
  Quality quality = Quality::regular;
  int morale = 0;
  Order order = Order::formed;
  bool limbered = false;
  /// The last bound in which it moved, or 0.
  int moved_in = 0;
};

/// To march is to go on with the unit's task.
enum class Act { stand, advance, retire, move, march, fire, charge, rally, square, cover, reform };

/// One option, or one answer.
struct Intent {
  Act act = Act::stand;
  UnitId enemy;
  std::optional<Point> to;
  /// The umpire has let it stand against an objection, so its range is not measured again.
  bool overruled = false;
};

struct Reply {
  UnitId enemy;
  /// Which of his options it answers: 0 or 1.
  std::size_t option = 0;
  Intent intent;
};

/// What has been declared for a unit in this phase. What is not here is assumed.
struct Slate {
  static constexpr const char* table = "phased-movement.slates";
  UnitId id;
  std::array<std::optional<Intent>, 2> options;
  std::size_t taken = 0;
  UnitId watched;
  std::vector<Reply> replies;
  /// Its two options or answers when it last declared, or none.
  std::vector<Intent> last;
};

/// One pair, as both screens show it.
struct Sum {
  UnitId aggressor;
  UnitId target;
  Point from;
  Point to;
  std::string pair;
  /// Empty if there was no throw.
  std::string working;
  std::string result;
};

/// A test of the host game's, on which the rest of a unit's phase waits.
struct MoraleTest {
  UnitId unit;
  /// Where it comes on to if it passes. Nothing if the test is to rally.
  std::optional<Point> to;
  /// Those who fire only if it comes on.
  std::vector<UnitId> holding;
  bool charged = false;
  std::optional<bool> passed;
};

enum class Stage { between, options, answers, choice };

/// There is one, with an empty id.
struct Bound {
  static constexpr const char* table = "phased-movement.bound";
  Id<Bound> id;
  Stage stage = Stage::between;
  /// The side that has the initiative, the bound that it has it for, and the throws that gave it.
  SideId first;
  int thrown_for = 0;
  std::string throws;
  /// Of the phase last played.
  std::vector<Sum> sums;
  std::vector<MoraleTest> tests;
};

}  // namespace kriegsspiel::phased_movement
