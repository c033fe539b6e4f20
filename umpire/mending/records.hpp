#pragma once

#include <optional>
#include <string>
#include <vector>

#include "umpire/world/word.hpp"

namespace kriegsspiel::mending {

enum class Offering { open, timed, entered, left_out };

/// What tells a dispatch from the others on any line of play, and in any language.
struct NamedDispatch {
  /// For the umpire.
  std::string title;
  /// Its kind, turn, sender and reader.
  std::string address;
  std::string words;
  /// An order's command, or where a report puts the enemy: what stays the same if the game words it anew.
  std::optional<std::string> substance;
};

/// A command that a rewind took back, and that the umpire can enter again.
struct Offered {
  static constexpr const char* table = "offered";
  Id<Offered> id;
  int number = 0;
  /// When it was first given or, once it is entered, when it was given again.
  Turn turn;
  std::string line;
  Offering state = Offering::open;
  /// Why it could not be entered by itself.
  std::string refusal;
  std::optional<NamedDispatch> dispatch;
};

/// The last that one watch would have shown of an enemy.
struct Glimpse {
  UnitId subject;
  WatchId watch;
  KindId kind;
  std::string size;
  Point at;
  std::optional<Bearing> heading;
  Turn seen;
  std::string look;
  std::string number;
};

/// What one body of troops would have seen, had a mended command been entered in time.
struct Missed {
  static constexpr const char* table = "missed";
  Id<Missed> id;
  int number = 0;
  /// A unit or a formation.
  UnitId observer;
  SeatId seat;
  /// For the umpire.
  std::string text;
  std::vector<Glimpse> glimpses;
  bool settled = false;
};

/// It sorts by the number.
template <class Record>
Id<Record> numbered(int number) {
  const std::string digits = std::to_string(number);
  return Id<Record>(std::string(digits.size() < 8 ? 8 - digits.size() : 0, '0') + digits);
}

}  // namespace kriegsspiel::mending
