#pragma once

#include <optional>
#include <string>
#include <vector>

#include "displays/picture/picture.hpp"

// What a debrief tells, as plain values to draw or write. All sentences are finished, and are text.

namespace kriegsspiel {

/// How good a seat's picture was at the end of one turn. A seat's own story has only the two ages and
/// `contacts`, because the rest needs the truth.
struct Accuracy {
  /// The mean age of his contacts, and of his news of the blocks that he commands. Nothing if he has none.
  std::optional<Duration> enemy_age;
  std::optional<Duration> own_age;
  /// The mean distance from each contact to the enemy that gave rise to it, and likewise for his own blocks.
  std::optional<Length> enemy_error;
  std::optional<Length> own_error;
  /// The contacts on his map, without those found gone.
  int contacts = 0;
  /// The enemy's real blocks in the field, and those of them for which he has no contact.
  int enemies = 0;
  int unknown = 0;
  /// Contacts with no troops behind them: decoys, rumours, the destroyed, and blocks counted twice.
  int phantoms = 0;
  bool operator==(const Accuracy&) const = default;
};

struct SeatStory {
  SeatId id;
  std::string name;
  std::string side;  ///< Its name.
  Livery livery = Livery::blue;
  std::string briefing;
  /// As he recorded it. Empty if he did not.
  std::string plan;
  /// One for each turn, from turn 0.
  std::vector<Accuracy> accuracy;
  /// A sentence or two on how well he was informed, and on how his dispatches fared.
  std::string on_picture;
  std::string on_dispatches;
  bool operator==(const SeatStory&) const = default;
};

/// A bookmark on the time slider.
struct Landmark {
  Turn turn;
  /// umpire, sighting, fight, ambush, decoy, lost-rider or correction; in a seat's own story also report.
  std::string kind;
  std::string text;
  std::optional<Point> at;
  bool operator==(const Landmark&) const = default;
};

/// One dispatch on the timeline. With neither `arrived` nor `lost` it was still on the road at the end, or,
/// in a seat's own story, he cannot know.
struct Passage {
  std::string kind;  ///< report, order or letter.
  /// Whose lane it is in: the author of an order, and the reader of anything else.
  SeatId seat;
  Livery livery = Livery::blue;
  std::string from;
  std::string to;
  std::string text;
  Turn written;
  Turn sent;
  std::optional<Turn> arrived;
  /// When an order's troops began to obey it, or when a report's reader next wrote an order about the ground
  /// that it told of.
  std::optional<Turn> acted;
  std::optional<Turn> lost;
  /// "Written 06:24, arrived 06:32, acted on 06:32."
  std::string fate;
  bool operator==(const Passage&) const = default;
};

/// One order, however many riders took it, and the light in which it was written.
struct OrderReview {
  SeatId seat;
  Turn written;
  std::string to;
  std::string text;
  /// The ground that it is about, if any.
  std::optional<Point> at;
  /// Sentences. A seat's own story has none of what was true, and of the rest only what has since come.
  std::vector<std::string> knew;
  std::vector<std::string> was_true;
  std::vector<std::string> on_its_way;
  /// What became of it.
  std::string fate;
  bool operator==(const OrderReview&) const = default;
};

/// A moment worth discussing.
struct TalkingPoint {
  Turn turn;
  /// stale-order, blind-order, overtaken-order, unseen-enemy, lost-dispatch, slow-report, phantom, ambush,
  /// old-picture, not-passed-on, stale-picture, fight or quiet.
  std::string kind;
  /// Whose belief to put beside the truth.
  SeatId seat;
  std::string title;  ///< A few words.
  std::string text;   ///< Two to four sentences.
  /// To put to the class.
  std::string question;
  std::optional<Point> at;
  /// Its place in `Story::orders`, if it is about one.
  std::optional<std::size_t> order;
  bool operator==(const TalkingPoint&) const = default;
};

/// Plans first, then communications, then decisions.
struct Story {
  std::string title;  ///< The scenario's name.
  Timetable timetable;
  Scale scale;
  Turn last;
  /// Set if this is that seat's own story, which holds nothing that he has not learnt.
  std::optional<SeatId> own;
  /// How things stood at the end, a sentence a side.
  std::vector<std::string> outcome;
  std::vector<SeatStory> seats;      ///< In the scenario's order.
  std::vector<Landmark> landmarks;   ///< Earliest first, and thinned.
  std::vector<Passage> passages;     ///< In the order of writing.
  std::vector<OrderReview> orders;   ///< Likewise.
  std::vector<TalkingPoint> points;  ///< The most telling first.

  /// "06:14", or "23 May".
  std::string when(Turn turn) const { return format_time(timetable, timetable.time_of(turn)); }
};

}  // namespace kriegsspiel
