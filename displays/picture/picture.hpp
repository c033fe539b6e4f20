#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "maps/ground/map.hpp"
#include "maps/measure/id.hpp"
#include "maps/measure/time.hpp"

namespace kriegsspiel {

/// A side's colour, with the shape or pattern that goes with it.
enum class Livery { blue, red, green, ochre, violet, grey };

/// How a block is drawn.
struct Symbol {
  /// commander, infantry, skirmishers, light-cavalry, heavy-cavalry, foot-artillery, horse-artillery, patrol,
  /// picket, train or unknown; or, for a piece that hides what it is, counter, marker, box or minefield.
  std::string marking;
  Length front;
  Length depth;
  bool operator==(const Symbol&) const = default;
};

enum class UnitState { ready, repulsed, defeated, routed, destroyed };

/// A piece that hides what it is, as its owner knows it.
struct KnownPiece {
  /// The units that share this lie under one piece, and are drawn as that piece alone.
  UnitId id;
  std::string name;
  Symbol symbol;
  /// What the enemy reads on it, if it has a number.
  std::string number;
  /// A decoy, a dummy or an empty box.
  bool is_false = false;
  bool operator==(const KnownPiece&) const = default;
};

/// A unit of one's own side, as last seen or reported.
struct KnownUnit {
  UnitId id;
  std::string name;
  std::string kind;
  Symbol symbol;
  Livery livery = Livery::blue;
  Point at;
  Bearing facing;
  int strength = 0;
  UnitState state = UnitState::ready;
  /// Earlier than the picture's turn if the unit is out of sight.
  Turn as_of;
  /// False for a unit that answers to an allied seat.
  bool commanded = true;
  /// That of a whole block of its kind.
  int full_strength = 0;
  std::optional<KnownPiece> piece;
  /// It has no place, and is not drawn: it is in a hidden pool, in transit, or yet to come.
  bool off_map = false;
  bool operator==(const KnownUnit&) const = default;
};

/// Whether the commander saw it himself or was told.
enum class Source { sight, report };

/// Something of the enemy's as one seat believes it to be. It has no field for what it really is.
struct Contact {
  std::string label;
  std::string kind;  ///< "unknown" if it could not be told.
  Symbol symbol;
  Livery livery = Livery::red;
  Point at;
  std::optional<Bearing> heading;  ///< Only of troops on the move.
  std::string size;                ///< Its rough strength (strong, full, reduced, remnant), or empty.
  Turn seen;
  Turn known;
  Source source = Source::sight;
  bool in_sight = false;
  /// Somebody has since looked at its place and found it empty.
  bool gone = false;
  /// When it last came as news: by a report, or into sight.
  Turn noticed;
  /// What a piece has been shown to hold, in a few words: "3 infantry, 1 light cavalry".
  std::string holds;
  bool operator==(const Contact&) const = default;
};

/// A dispatch that has arrived.
struct ReceivedDispatch {
  std::string from;  ///< The id of one's own unit or seat; empty for a captured dispatch.
  std::string from_name;
  Turn sent;
  Turn arrived;
  std::string text;
  bool operator==(const ReceivedDispatch&) const = default;
};

enum class MarkShape {
  arrow,    ///< Along `points`: a march, or an order.
  line,     ///< Thin, along `points`: a tie, a line of sight, a rider's way.
  rider,    ///< At the first point, with the rest of his way after it.
  bearing,  ///< From the first point towards the second, fading: guns heard.
  cross,    ///< At the first point: a broken bridge.
  ring,     ///< Of `radius` round the first point.
  clash,    ///< At the first point: a fight.
  stroke,   ///< Along `points`, as with a crayon: the umpire's drawing.
  note,     ///< Only its text, at the first point.
  barrier,  ///< Along `points`: an obstacle.
};

/// Anything else that is drawn on the map.
struct Mark {
  MarkShape shape = MarkShape::line;
  Polyline points;
  Length radius;
  std::string text;
  std::optional<Livery> livery;
  /// Intended rather than certain, and so dashed.
  bool tentative = false;
  bool operator==(const Mark&) const = default;
};

/// A key or a record sheet.
struct Listing {
  std::string title;
  std::vector<std::string> columns;  ///< One word each.
  std::vector<std::vector<std::string>> rows;
  bool operator==(const Listing&) const = default;
};

/// All that one seat knows: a plain value to draw, print or write as XML.
struct Picture {
  SeatId seat;
  std::string title;  ///< The seat's name.
  Livery livery = Livery::blue;
  std::string briefing;
  std::string date;
  Timetable timetable;
  Turn turn;
  /// What became known after this turn is new, and stands out.
  Turn new_after;
  /// Where a turn has parts, the one that is being played: "Blue's bound, movement".
  std::string stage;
  std::shared_ptr<const Map> chart;
  std::vector<KnownUnit> units;
  std::vector<Contact> contacts;
  std::vector<ReceivedDispatch> dispatches;  ///< Oldest first.
  std::vector<Mark> marks;
  std::vector<std::string> notices;
  std::vector<Listing> listings;

  ClockTime time() const { return timetable.time_of(turn); }
  bool operator==(const Picture&) const = default;
};

/// About how many whole blocks a contact of that size is.
double blocks_in(const std::string& size);

/// As files and commands spell them, in the order of each enumeration.
const std::vector<std::string>& livery_names();
const std::vector<std::string>& state_names();
const std::vector<std::string>& marking_names();

}  // namespace kriegsspiel
