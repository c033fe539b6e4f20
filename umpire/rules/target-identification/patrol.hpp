#pragma once

#include "maps/text/language.hpp"
#include "umpire/referee/ships.hpp"
#include "umpire/rules/target-identification/spaces.hpp"

namespace kriegsspiel::target_identification {

struct Terms {
  Spaces spaces;
  int reach = 0;
  int faces = 0;
  /// A throw of this or less makes the contact false.
  int false_on = 0;
  int tons_per_pip = 0;
  bool big_ships = false;
  /// The faces of the larger die, for each face of the die that chooses it.
  std::vector<int> big_dice;
  int big_least = 0;
  int two_hits_from = 0;
  int surface_move = 0;
  int submerged_move = 0;
  int target_move = 0;

  int hits_to_sink(int tons) const { return big_ships && tons >= two_hits_from ? 2 : 1; }
};

enum class Depth { surface, periscope, deep };
inline const std::vector<std::string> depth_names{for_tr("surface"), for_tr("periscope"), for_tr("deep")};

/// A boat or a target.
struct Vessel {
  static constexpr const char* table = "target-identification.vessels";
  UnitId id;
  Depth depth = Depth::surface;
  /// It goes a space ahead in every turn by itself.
  bool under_way = false;
  /// In the turn that is being played.
  bool has_tried = false;
  int spaces_moved = 0;
};

/// What one side has learnt of a target, under the label that its first seat then had for it.
struct Finding {
  SideId side;
  std::string label;
  Turn turn;
};

/// A target has no size until it is thrown for.
struct Target {
  static constexpr const char* table = "target-identification.targets";
  UnitId id;
  /// 0 for one that proved false.
  int tons = 0;
  std::vector<Finding> findings;
  int hits = 0;
  UnitId sunk_by;

  const Finding* finding_of(const SideId& side) const {
    const auto found = std::ranges::find(findings, side, &Finding::side);
    return found == findings.end() ? nullptr : &*found;
  }
};

bool is_target(const Situation& situation, const Unit& unit);
/// "11,000 tons".
std::string tons_words(int tons);
int tons_sunk_by(const Situation& situation, const UnitId& boat);
/// What the boat's player calls the target: "B".
std::string label_for(const Situation& situation, const Unit& boat, const Unit& target);
/// The enemy's targets in the boat's own space and those about it.
Blocks targets_in_reach(const Terms& terms, const Situation& situation, const Unit& boat);
int spaces_left(const Terms& terms, const Situation& situation, const Unit& unit);
/// Why the rule forbids it, or nothing.
std::optional<std::string> bar_to_identifying(const Terms& terms, const Situation& situation,
                                              const Unit& boat, const Unit& target);
std::optional<std::string> bar_to_sailing(const Terms& terms, const Situation& situation, const Unit& unit,
                                          Point to);

/// They refer to the terms, which must outlive them.
std::vector<Command> patrol_commands(const Terms& terms);
/// The step that takes the place of marching.
void begin_turn(const Terms& terms, Referee& referee);

}  // namespace kriegsspiel::target_identification
