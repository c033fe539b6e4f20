#pragma once

#include <optional>
#include <string>

#include "umpire/referee/shading.hpp"
#include "umpire/rules/phased-movement/chart.hpp"

namespace kriegsspiel::phased_movement {

bool is_aggression(const Intent& intent);
/// It takes the unit from its place.
bool is_movement(const Intent& intent);

/// What has been declared, what is assumed where nothing has, and what may be.
class Declarations {
 public:
  Declarations(const Situation& situation, const Chart& chart)
      : Declarations(situation, chart, situation.now()) {}
  /// For the phase that follows that turn.
  Declarations(const Situation& situation, const Chart& chart, Turn last)
      : situation_(situation), chart_(chart), bound_number_(chart.bound_after(last)) {}

  const Situation& situation() const { return situation_; }
  const Chart& chart() const { return chart_; }
  const Bound& bound() const { return situation_.world().get<Bound>(); }
  const Troop& troop(const Unit& unit) const { return situation_.world().get<Troop>(unit.id); }
  const Slate& slate(const Unit& unit) const { return situation_.world().get<Slate>(unit.id); }
  /// The side that answers.
  const SideId& second() const;
  Blocks units_of(const SideId& side) const;
  /// Null unless the intent names one who is still on the map.
  const Unit* enemy_in(const Intent& intent) const;

  Intent option(const Unit& unit, std::size_t number) const;
  /// The enemies whose options the unit answers: those who threaten it and those it was given, or else the
  /// nearest.
  Blocks opponents(const Unit& unit) const;
  /// Null if it is left to be assumed.
  const Intent* stated_answer(const Unit& unit, const Unit& enemy, std::size_t number) const;
  Intent answer(const Unit& unit, const Unit& enemy, std::size_t number) const;
  /// The opponent whose choice sets off the unit's answer, or null if it has none.
  const Unit* provoker(const Unit& unit) const;
  /// What the unit does if the turn is played as things stand.
  Intent deed(const Unit& unit) const;

  /// With the enemy or the point that it leaves unsaid. An answer is aimed at the opponent.
  Intent completed(const Unit& unit, Intent intent, const Unit* opponent = nullptr) const;
  /// Why the unit may not declare that, with the measurement. Empty if it may.
  std::string objection_to_option(const Unit& unit, const Intent& intent) const;
  std::string objection_to_answer(const Unit& unit, const Intent& intent, const Unit& enemy,
                                  std::size_t number) const;
  /// It may move in only one phase of a bound, and has.
  bool has_moved(const Unit& unit) const;
  /// Where it makes for, however far that is. Nothing if it stays.
  std::optional<Point> goal(const Unit& unit, const Intent& intent) const;
  /// How far it would get over open ground.
  Point reached(const Unit& unit, const Intent& intent) const;
  /// The ground that the act can reach. Nothing if it has no limit.
  std::optional<Shading> reach(const Unit& unit, Act act) const;

  /// "charge 1st Foot". The name of `understood` is left out.
  std::string words(const Intent& intent, const Unit* understood = nullptr) const;

 private:
  const Unit* nearest_enemy(const Unit& unit) const;
  std::optional<Point> nearest_cover(const Unit& unit) const;
  /// What its task has it do, if it has one.
  std::optional<Intent> by_task(const Unit& unit) const;
  /// `coming` is where the intent's enemy may come to.
  std::string objection(const Unit& unit, const Intent& intent, std::optional<Point> coming = {}) const;
  std::string objection_to_aim(const Unit& unit, const Intent& intent, std::optional<Point> coming) const;

  const Situation& situation_;
  const Chart& chart_;
  int bound_number_;
};

}  // namespace kriegsspiel::phased_movement
