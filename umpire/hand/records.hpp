#pragma once

#include <optional>
#include <string>
#include <vector>

#include "umpire/world/word.hpp"

// The records of what the umpire improvises, and of a scenario's script.

namespace kriegsspiel::hand {

/// What a seat meant to do, before the first turn. It is for the debrief, and is on no screen until then.
struct Plan {
  static constexpr const char* table = "plans";
  SeatId id;
  std::string text;
};

/// The umpire's own. Their keys sort oldest first.
struct Note {
  static constexpr const char* table = "notes";
  Id<Note> id;
  Turn turn;
  std::string text;
};

/// Dice that the umpire threw for a reason of his own.
struct Throw {
  static constexpr const char* table = "throws";
  Id<Throw> id;
  Turn turn;
  std::string dice;
  std::string reason;
  std::vector<SeatId> told;
  int total = 0;
};

struct Drawing {
  static constexpr const char* table = "drawings";
  /// Its number, which no seat ever sees.
  Id<Drawing> id;
  int number = 0;
  Mark mark;
  /// Empty if it is for the umpire alone.
  std::vector<SeatId> seats;
};

enum class Happening { sights, reaches, fights, beaten, destroyed, down };

/// What an event waits for. Troops are named by the id of a unit, a formation or a side.
struct Cue {
  std::string subject;
  Happening happening = Happening::sights;
  /// Empty for any enemy.
  std::string enemy;
  Point place;
  Length within;
};

/// One of the ways that an event can go.
struct Option {
  std::string id;
  std::string name;
  std::vector<std::string> lines;
};

enum class EventState { pending, happened, cancelled };

/// Commands that wait for a time, for a cue or, with neither, for the umpire. It happens at most once.
struct Event {
  static constexpr const char* table = "events";
  Id<Event> id;
  /// Those that fall due together happen in this order.
  int number = 0;
  std::string name;
  std::optional<Turn> due;
  std::optional<Cue> cue;
  /// The turns from its cue until it is due.
  int delay = 0;
  std::vector<std::string> lines;
  std::vector<Option> options;
  /// The option whose lines follow its own.
  int chosen = 0;
  EventState state = EventState::pending;
  /// Its lines that were refused, with the reasons, until the umpire dismisses them.
  std::vector<std::string> refusals;
  /// Another event scheduled it, so it is part of a script and no news to the umpire.
  bool sequel = false;
};

/// A dispatch of the umpire's making, which has no rider and arrives when he said.
struct Posting {
  static constexpr const char* table = "postings";
  DispatchId id;
  Turn due;
};

/// Troops that are not there.
struct FalseTroops {
  SideId side;
  KindId kind;
  /// Of the leading block.
  Point at;
  std::optional<Point> towards;
  int blocks = 1;
};

/// False troops that a unit believes it sees, and so reports like any others.
struct Phantom {
  static constexpr const char* table = "phantoms";
  Id<Phantom> id;
  UnitId observer;
  FalseTroops troops;
  /// One for each block. That of a block which has been retracted is empty.
  std::vector<WatchId> watches;
  Turn from;
  int turns = 1;
  std::optional<Turn> first_seen;
};

/// What the umpire has made a seat take a contact for. It holds until the enemy is sighted afresh.
struct Misreading {
  static constexpr const char* table = "misreadings";
  Id<Misreading> id;
  SeatId seat;
  std::string label;
  std::optional<KindId> kind;
  std::optional<std::string> size;
  /// What was really seen, and in which watch or, without one, in which turn.
  KindId seen_kind;
  std::string seen_size;
  WatchId watch;
  Turn seen;
};

/// A block that stays where it is, whatever its orders.
struct Pin {
  static constexpr const char* table = "pins";
  UnitId id;
};

}  // namespace kriegsspiel::hand
