#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "maps/measure/id.hpp"
#include "maps/measure/point.hpp"
#include "maps/measure/time.hpp"

// The records of the umpire's own desk.

namespace kriegsspiel {

struct WeatherChange {
  ClockTime from;
  std::string weather;
};

struct PreparedAnswer {
  std::string question;
  std::string choice;
};

/// There is one, with an empty id.
struct Desk {
  static constexpr const char* table = "desk";
  Id<Desk> id;
  std::uint64_t seed = 0;
  Turn turn;
  bool holding = false;
  bool unreleased = false;
  /// Numbers tasks and dispatches. No seat ever sees one.
  int serial = 0;
  /// Real throws and answers that wait to be used.
  std::vector<int> dice;
  std::vector<PreparedAnswer> answers;
  std::vector<WeatherChange> weather;  ///< Earliest first.
  /// The turns in a step, if the umpire has changed that.
  std::optional<int> step;
  /// The kinds of ruling that take their proposed answer without asking him.
  std::vector<std::string> accepted;
};

enum class BookmarkKind { umpire, sighting, fight, ambush, decoy, lost_rider, correction };

/// A moment to come back to in the debrief. It tells the truth, so no player may see it before then.
struct Bookmark {
  static constexpr const char* table = "bookmarks";
  Id<Bookmark> id;
  Turn turn;
  /// Its place among all bookmarks, in the order in which they were made.
  int number = 0;
  BookmarkKind kind = BookmarkKind::umpire;
  std::string text;
  std::optional<Point> at;
};

/// The umpire has forced or forbidden a sighting.
struct SightRuled {
  static constexpr const char* table = "sight_ruled";
  Id<SightRuled> id;
  bool sees = false;
};

inline Id<SightRuled> sight_key(const UnitId& observer, const UnitId& target) {
  return Id<SightRuled>(observer.text + " " + target.text);
}

}  // namespace kriegsspiel
