#pragma once

#include <optional>
#include <string>
#include <vector>

#include "maps/measure/id.hpp"
#include "maps/measure/point.hpp"
#include "maps/measure/time.hpp"
#include "maps/text/files.hpp"
#include "maps/xml/reader.hpp"

namespace kriegsspiel {

/// What the scenario's reader did not understand of an element. The umpire offers it to the rules, and
/// refuses what none claims.
struct Unclaimed {
  Element element;
  std::vector<std::string> known_attributes;
  std::vector<std::string> known_children;

  /// It refers to this, and its suggestions include the names that were understood.
  Reader reader() const;
};

struct SideEntry {
  SideId id;
  std::string name;
  Unclaimed rest;
};

struct SeatEntry {
  SeatId id;
  std::string name;
  SideId side;
  /// The unit whose eyes are the seat's own. Empty if he is not on the map.
  UnitId commander;
  std::string briefing;
  Where where;
  /// The seat to which he answers, if any. It is of his side, and earlier in the file.
  SeatId superior;
};

/// What a unit and a formation have in common.
struct ForceEntry {
  UnitId id;
  std::string name;
  SideId side;
  SeatId seat;       ///< Empty only on a side without seats.
  UnitId formation;  ///< The one that it belongs to, if any.
  Unclaimed rest;
};

struct UnitEntry {
  ForceEntry force;
  std::string kind;
  Point at;
  Bearing facing;
  std::optional<int> strength;
  bool off_map = false;
};

struct RuleEntry {
  std::string id;
  Unclaimed settings;
};

/// A scenario file as plain values. Each list is in the file's order.
struct Scenario {
  std::string name;
  std::string summary;
  std::string playing_time;
  std::string map;   ///< Its name among the scenario's files.
  std::string date;  ///< Only if it is in words; a day of the calendar is in the timetable.
  Timetable timetable;
  std::vector<RuleEntry> rules;
  std::vector<SideEntry> sides;
  std::vector<SeatEntry> seats;
  std::vector<ForceEntry> formations;
  std::vector<UnitEntry> units;
  Unclaimed rest;

  const Where& where() const { return rest.element.where; }
};

inline constexpr int greatest_strength = 1'000'000;

/// Reads the first of the files. Throws InputError.
Scenario read_scenario(Files& files);

}  // namespace kriegsspiel
