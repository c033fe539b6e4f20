#pragma once

#include <memory>
#include <string>
#include <vector>

#include "scenarios/scenario.hpp"
#include "umpire/referee/figures.hpp"
#include "umpire/world/desk.hpp"
#include "umpire/world/word.hpp"
#include "umpire/world/world.hpp"

namespace kriegsspiel {

class Grounds;
class Rule;

/// All of a game that never changes.
struct Setting {
  Scenario scenario;
  std::shared_ptr<const Map> map;
  std::shared_ptr<const Terrain> terrain;
  std::shared_ptr<const Router> router;
  Figures figures;
  std::map<SideId, Livery> liveries;
  std::vector<WeatherChange> weather;
  /// In the catalogue's order, and then the standing ones.
  std::vector<std::shared_ptr<const Rule>> rules;
  /// Null unless a rule lets the ground change, or keeps it from a side.
  std::shared_ptr<const Grounds> grounds;
};

/// Blocks, in their order of march. The pointers stay good for a whole command.
using Blocks = std::vector<const Unit*>;

inline Point centre_of(const Blocks& blocks) { return mean_of(blocks, &Unit::at); }

/// A game at one moment, to be read.
class Situation {
 public:
  Situation(const Setting& setting, const World& world) : setting_(&setting), world_(&world) {}

  const Setting& setting() const { return *setting_; }
  const World& world() const { return *world_; }
  const Scenario& scenario() const { return setting_->scenario; }
  const Figures& figures() const { return setting_->figures; }
  const Map& map() const;
  const Terrain& terrain() const;
  const Router& router() const;
  /// Over the ground as that side knows it.
  const Router& router(const SideId& side) const;
  /// The true map, and the one that a seat was last shown.
  std::shared_ptr<const Map> chart() const;
  std::shared_ptr<const Map> chart(const SeatId& seat) const;
  const Desk& desk() const { return world_->get<Desk>(); }

  Turn now() const { return desk().turn; }
  ClockTime time() const { return time_of(now()); }
  ClockTime time_of(Turn turn) const { return scenario().timetable.time_of(turn); }
  /// The first turn that ends at or after that time.
  Turn turn_at(ClockTime time) const;
  /// How a moment is named: by the clock, or in a campaign by the date.
  std::string when(ClockTime time) const { return format_time(scenario().timetable, time); }
  std::string when(Turn turn) const { return when(time_of(turn)); }
  std::string weather() const;
  int turns_in_step() const { return desk().step.value_or(figures().turns_in_step); }

  const Unit& unit(const UnitId& id) const;
  const Kind& kind_of(const Unit& unit) const { return figures().kind(unit.kind); }
  const Task* task_of(const Unit& unit) const { return world_->find<Task>(unit.task); }
  bool has_duty(const Unit& unit, Duty duty) const;
  /// It has a task, or one that waits for its time.
  bool is_busy(const Unit& unit) const;
  const SeatEntry& seat(const SeatId& id) const;
  const std::string& name_of(const SideId& side) const;
  /// These three take a unit or a formation.
  const std::string& name_of(const UnitId& id) const;
  const SideId& side_of(const UnitId& id) const;
  const SeatId& seat_of(const UnitId& id) const;
  Livery livery_of(const SideId& side) const { return setting_->liveries.at(side); }

  /// Every unit, destroyed ones too, in the scenario's order.
  Blocks roster() const;
  /// Those of a unit or a formation.
  Blocks roster_of(const UnitId& id) const;
  /// Those that are alive and on the map.
  Blocks living() const;
  /// The living blocks of a unit or a formation.
  Blocks blocks_of(const UnitId& id) const;
  /// Those of the units that are alive.
  Blocks blocks_of(const std::vector<UnitId>& ids) const;
  Blocks blocks_of(const Task& task) const;
  /// The piece that hides the block, unless it has been lifted.
  const Blind* blind_over(const Unit& unit) const;
  bool is_false(const Unit& unit) const { return blind_over(unit) != nullptr && blind_over(unit)->is_false; }
  /// One block of a piece marches, sees and is seen for all. The others are carried along.
  const Unit& bearer_of(const Unit& unit) const;
  Blocks bearers_of(const Blocks& blocks) const;
  Blocks with_carried(const Blocks& bearers) const;
  /// The living blocks that are not carried.
  Blocks standing() const { return bearers_of(living()); }
  /// The blocks that act when a unit, a formation or a piece is named.
  Blocks acting_for(const UnitId& id) const;

  /// The formations that a unit or a formation is in, innermost first.
  std::vector<UnitId> formations_of(const UnitId& id) const;
  /// The outermost formation that it is in, or else itself.
  UnitId body_of(const Unit& unit) const;
  /// Parts blocks into the groups that are together.
  std::vector<Blocks> parties_in(const Blocks& blocks) const;
  /// The block itself if it is alone, or else the smallest formation that holds them all.
  UnitId signature_of(const Blocks& party) const;
  const std::string& name_of(const Blocks& party) const { return name_of(signature_of(party)); }

  bool in_cover(Point point) const;
  std::string describe(Length length) const { return kriegsspiel::describe(length, map().scale); }
  std::string whereabouts(Point point) const;

 private:
  const Setting* setting_;
  const World* world_;
};

std::vector<UnitId> ids_of(const Blocks& blocks);

/// The block nearest the point, or null if there is none. A tie goes by what can be seen of them, never by
/// id.
const Unit* nearest_to(Point point, const Blocks& blocks);

/// Parts the numbers up to `count` into the groups that `linked` chains together, each in rising order.
std::vector<std::vector<std::size_t>> chained(std::size_t count,
                                              const std::function<bool(std::size_t, std::size_t)>& linked);

}  // namespace kriegsspiel
