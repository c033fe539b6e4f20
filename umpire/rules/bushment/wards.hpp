#pragma once

#include <optional>
#include <string>
#include <vector>

#include "umpire/referee/rule.hpp"

// A ward is an outermost formation. In reserve its blocks are off the map; in a bushment they are on it, and
// on no enemy's picture. Either way its chit lies where it did, and that is all that the enemy is shown.

namespace kriegsspiel::bushment {

struct Ward {
  static constexpr const char* table = "bushment.wards";
  UnitId id;
  /// Its own commander's, if it is not the host's.
  std::optional<int> forwardness;
  std::optional<Point> chit;
  /// What hides it, while it lies in a bushment.
  std::string hiding;
  /// It has lain in one.
  bool has_lain = false;
  /// It has drawn for the middle third: low enough, or else this card.
  bool passed_card = false;
  std::optional<int> failed_card;
  /// When it came to light, and what all are told of that.
  std::optional<Turn> told_at;
  std::string tidings;
  bool must_check = false;
};

/// In the scenario's order.
std::vector<UnitId> wards_of(const Situation& situation, const SideId& side);
std::vector<UnitId> all_wards(const Situation& situation);
/// The ward that a unit or a formation belongs to, or is. Empty for a unit that is in none.
UnitId ward_of(const Situation& situation, const UnitId& id);
/// That of the call's unit. Throws Refused if there is none.
UnitId ward_in(const Situation& situation, const Call& call);
/// Its living blocks, on the map or not.
Blocks troops_of(const Situation& situation, const UnitId& ward);

inline bool has_begun(const Situation& situation) { return situation.now() > Turn{}; }
bool in_reserve(const Situation& situation, const UnitId& ward);
bool in_bushment(const Situation& situation, const UnitId& ward);
bool lies_hidden(const Situation& situation, const Unit& unit);
/// The places of the side's chits, in their own order.
std::vector<Point> chits_of(const Situation& situation, const SideId& side);

/// The ward leaves the table, and a chit takes its place unless it has one.
void keep_back(Referee& referee, const UnitId& ward);
enum class Discovery { sprung, found };
/// The chit goes, and all are told why.
void bring_to_light(Referee& referee, const UnitId& ward, Discovery how);

struct Neighbour {
  UnitId ward;
  Length apart;
};
/// The enemy's wards that stand openly on the table, the nearest first.
std::vector<Neighbour> enemy_wards(const Situation& situation, const UnitId& ward);

/// The enemy's chits; and the seat's own, its bushment and its Falter checks.
void show_wards(const Situation& situation, const SideId& side, Shown& shown);
void mark_own_wards(const Situation& situation, const SideId& side, std::vector<Mark>& marks);

}  // namespace kriegsspiel::bushment
