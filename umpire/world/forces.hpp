#pragma once

#include <optional>
#include <string>
#include <vector>

#include "displays/picture/picture.hpp"
#include "maps/roads/route.hpp"

// The records of the troops, and of what they are doing.

namespace kriegsspiel {

using KindId = Id<struct OfKind>;
using TaskId = Id<struct OfTask>;
using DispatchId = Id<struct OfDispatch>;

/// A bridge as it is, or as somebody last knew it.
struct BridgeState {
  static constexpr const char* table = "bridges";
  CrossingId id;
  bool down = false;
  /// Counts the times that it was destroyed or repaired, so that newer news wins.
  int version = 0;
};

/// A line that nobody can cross. News of it goes about as news of a bridge does, under the same id: while it
/// stands, its state is `down`.
struct Obstacle {
  static constexpr const char* table = "obstacles";
  CrossingId id;
  std::string name;
  Polyline line;
};

struct Unit {
  static constexpr const char* table = "units";
  UnitId id;
  std::string name;
  KindId kind;
  SideId side;
  SeatId seat;
  UnitId formation;
  /// Its place in the scenario, which is its place in the order of march.
  int rank = 0;

  Point at;
  Bearing facing;
  int strength = 0;
  UnitState state = UnitState::ready;
  /// When a beaten unit can attack again. Nothing if only the umpire will say.
  std::optional<Turn> ready_at;

  // In the turn last played:
  bool moved = false;
  bool in_column = false;
  bool fired = false;

  /// The turns that it has spent in a stream which it has not yet got across.
  std::optional<double> waded;

  /// The piece that it lies under, if any.
  UnitId blind;
  TaskId task;
  /// The newest order that gave it a task. An older one that arrives later is out of date.
  DispatchId last_order;
  /// The newest order for a task that has reached it, whether it could obey or not.
  DispatchId last_heard;
  std::vector<BridgeState> bridges;

  /// It has no place, whatever `at` says, and takes no part in anything until it is put on the map.
  bool off_map = false;

  bool on_map() const { return alive() && !off_map; }
  bool alive() const { return state != UnitState::destroyed; }
};

struct Formation {
  static constexpr const char* table = "formations";
  UnitId id;
  std::string name;
  SideId side;
  SeatId seat;
  UnitId formation;
};

/// A piece that shows the enemy that something is there, but not what: a counter, a marker, a box or a
/// minefield. A false one lies over an ordinary unit, and so moves and reports by the same code as a real
/// one.
struct Blind {
  static constexpr const char* table = "blinds";
  /// That of the unit or formation that it is named for.
  UnitId id;
  std::string look;
  /// They stand and move as one.
  std::vector<UnitId> members;
  bool is_false = false;
  /// New whenever the piece is made up afresh, so that no watch follows one part of it through a split.
  std::string making;
  /// What anybody can read on it.
  std::string number;
  /// Its troops are shown as themselves, and only the number is left of it.
  bool lifted = false;
  /// Its troops neither fire nor fight.
  bool idle = true;
  /// It moves as this kind, whatever it holds, at `pace` times the rate.
  KindId moves_as;
  double pace = 1;
};

enum class Duty { march, attack, ambush, withdraw, fall_back, form };
enum class Reaction { carry_on, halt, attack, withdraw };

/// How far along a route somebody is.
struct Progress {
  int leg = 0;
  Length into;
  /// Turns already spent wading at the start of this leg.
  double waded = 0;
};

struct Member {
  UnitId unit;
  Progress progress;
  UnitId enemy;  ///< In an attack.
  /// It is of the advance guard, which is at the head of the members.
  bool guard = false;
};

/// Somewhere to pass through: a point, a named road, or, with neither, roads all the way.
struct Via {
  std::optional<Point> point;
  std::string road;
  /// How far along the leader's route it is behind him.
  Length passed_after;
};

struct Ambush {
  std::optional<Length> within;
  std::optional<Point> trigger;
  bool lets_patrols_pass = false;
};

/// Whom a march keeps up with: friends whom it follows, or an enemy whom it shadows.
struct Keeping {
  /// Empty for an enemy.
  UnitId friends;
  Length distance;
  /// Where the enemy was last seen.
  Point last_seen;
};

/// What a party of blocks is doing as one.
struct Task {
  static constexpr const char* table = "tasks";
  TaskId id;
  Duty duty = Duty::march;
  std::vector<Member> members;  ///< In the order of march.

  /// March: the goal. Attack: where to look for an enemy who is not in sight, or nothing to follow him
  /// wherever he is. Fall back: the place to get away from.
  std::optional<Point> place;
  std::vector<Via> via;
  Reaction on_sight = Reaction::carry_on;
  bool gallops = false;
  /// Also on a march that ends in one.
  std::optional<Ambush> ambush;
  /// Those whom it attacks or withdraws from. Troops that go by their own eyes keep only those who have been
  /// in sight ever since.
  std::vector<UnitId> enemies;
  /// Fall back: the last turn of it.
  Turn until;
  /// March: how far the advance guard keeps ahead of the main body.
  Length lead;
  /// March: its goal moves with somebody, and it does not end on getting there.
  std::optional<Keeping> keeping;
  /// Form: the way to face.
  Bearing front;
  /// March: if it withdraws on sighting the enemy, it still goes home afterwards.
  bool patrols = false;
};

/// A marching unit's route. It stands apart from the task, so that a turn's march stores only the progress.
struct Way {
  static constexpr const char* table = "ways";
  UnitId id;
  Route route;
};

/// The way that a unit came, up to the start of its present one.
struct Trail {
  static constexpr const char* table = "trails";
  UnitId id;
  Route route;
};

/// A unit command whose time has not come.
struct Waiting {
  static constexpr const char* table = "waiting";
  TaskId id;
  std::string line;
  ClockTime written;
  std::vector<UnitId> blocks;
  Turn from;
  /// It comes after what the blocks are doing now, and that many turns later. The enemy can cut it off.
  std::optional<int> after_task;
};

}  // namespace kriegsspiel
