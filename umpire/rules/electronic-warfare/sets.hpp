#pragma once

#include <optional>
#include <string>

#include "umpire/referee/skirmish.hpp"

// The sets, their markers and their dice.

namespace kriegsspiel::electronic_warfare {

inline constexpr const char* rule_id = "electronic-warfare";

struct Set {
  static constexpr const char* table = "electronic-warfare.sets";
  UnitId id;
  int faces = 0;
  int markers = 0;
  /// The activation of its unit in which it last went active. Its markers last until the next.
  std::optional<int> activation;
  /// Counts its throws, so that a second task in one turn has fresh dice.
  int throws = 0;
};

/// A task that waits for markers. There is at most one, with an empty id.
struct Contest {
  static constexpr const char* table = "electronic-warfare.contest";
  Id<Contest> id;
  /// Or else it is remote spotting.
  bool going_dark = false;
  UnitId attacker;
  /// The enemy's set, if it was active when the task began.
  UnitId defender;
  int attack = 0;
  int defence = 0;
  /// The defender has spent markers, and it is the attacker's word.
  bool answering = false;
};

std::string in_markers(int number);
/// None if the set is inactive or absent.
int markers_of(const Situation& situation, const UnitId& id);
/// An active set before an inactive one, and then the best. Null if the side has none.
const Unit* best_set(const Situation& situation, const SideId& side);
const Unit* active_set(const Situation& situation, const SideId& side);
/// Throws Refused if the unit has none.
void require_set(const Situation& situation, const Unit& unit);
/// Objects if the set has not so many.
void take_markers(Referee& referee, const UnitId& id, int number);

/// One die against another, in a ruling of its own.
class Duel {
 public:
  Duel(Referee& referee, const Unit& unit, const std::string& title);

  Hearing& hearing() { return hearing_; }
  const std::string& subject() const { return subject_; }

  int throw_for(const std::string& who, const skirmish::Die& die);
  void close(const std::string& verdict);

 private:
  Hearing hearing_;
  std::string subject_;
};

int throw_for_task(const Situation& situation, Duel& duel, const Unit& unit, int markers);

}  // namespace kriegsspiel::electronic_warfare
