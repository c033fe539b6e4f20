#pragma once

#include "maps/text/language.hpp"
#include "umpire/world/forces.hpp"

// The one way from the world to a screen: sighting, report, dispatch, knowledge, what is shown.

namespace kriegsspiel {

/// Stands for one unbroken watch on one enemy. It is only ever compared for equality.
using WatchId = Id<struct OfWatch>;

struct Watch {
  UnitId subject;
  WatchId id;
  Turn since;
};

/// The enemies that a unit saw at the last sighting.
struct View {
  static constexpr const char* table = "views";
  UnitId id;
  std::vector<Watch> watches;
};

/// What was seen of one enemy block.
struct Sighting {
  /// For the umpire's overlay. Nothing that a seat learns may depend on it.
  UnitId subject;
  WatchId watch;
  SideId side;
  KindId kind;       ///< Empty if it could not be told.
  std::string size;  ///< Empty if it could not be told.
  Point at;
  std::optional<Bearing> heading;
  Turn seen;

  /// The look and number of the piece that hides it, and what contact has shown the piece to hold.
  std::string look;
  std::string number;
  std::string holds;
  /// It stands with others that look the same.
  bool in_crowd = false;
  /// It is on every map, whether anybody has sight of it or not.
  bool on_table = false;
};

/// How a unit of one's own side stood.
struct UnitNews {
  UnitId id;
  std::string name;
  KindId kind;
  SeatId seat;
  Point at;
  Bearing facing;
  int strength = 0;
  UnitState state = UnitState::ready;
  Turn as_of;
  std::optional<KnownPiece> piece;
  /// The newest order that had reached it, and whether it still had something to do.
  DispatchId last_heard;
  bool busy = false;
  bool off_map = false;
};

struct Gunfire {
  Point heard_at;
  Bearing bearing;
  Turn turn;
};

/// All that a party knew at one moment, frozen.
struct Report {
  Turn turn;
  /// Where its eyes were, and how far the weather let them see. These tell which places were found empty.
  std::vector<Point> lookouts;
  Length range;
  std::vector<Sighting> enemies;
  std::vector<UnitNews> friends;
  std::vector<BridgeState> bridges;
  std::vector<Gunfire> gunfire;
};

enum class DispatchKind { report, order, letter };

/// As XML spells it.
inline const char* id_for(DispatchKind kind) {
  return kind == DispatchKind::order ? "order" : kind == DispatchKind::letter ? "letter" : "report";
}
/// As people read it.
inline std::string noun_for(DispatchKind kind) {
  return kind == DispatchKind::order    ? tr_in("dispatch", "order")
         : kind == DispatchKind::letter ? tr_in("dispatch", "letter")
                                        : tr_in("dispatch", "report");
}

struct Dispatch {
  static constexpr const char* table = "dispatches";
  DispatchId id;
  DispatchKind kind = DispatchKind::report;
  SideId side;
  /// The id and name that it is signed with: a unit's, a formation's or a seat's.
  std::string from;
  std::string from_name;
  std::string to_name;
  /// The block where it is written, and the one to which it must be carried.
  UnitId origin;
  UnitId destination;
  /// A report or letter is for a seat, an order for blocks.
  SeatId seat;
  std::vector<UnitId> blocks;

  /// It names no unit, because the enemy may come to read it.
  std::string text;
  /// What only friends read.
  std::string particulars;
  /// An order's command. Empty for an order in prose, which the umpire interprets.
  std::string line;
  Report report;
  /// When it was written and sent off.
  Turn sent;
  std::optional<Turn> arrived;
  std::optional<Turn> lost;
  /// When the umpire entered it, if that was later than `sent`.
  std::optional<Turn> entered;
  /// When an order was obeyed or interpreted, or a letter's slip was handed over or withheld.
  std::optional<Turn> acted;
  /// The number on the paper that holds its words, or 0. No picture shows it.
  int slip = 0;
  /// The last turn in which the umpire keeps its rider standing.
  std::optional<Turn> held_until;
  /// The enemy who took it, if that is how it was lost.
  UnitId captor;
  /// The text as it was written, if the umpire has changed it.
  std::string unedited;

  /// It is on the road, or is of the few that the umpire may yet have to see to: prose, and slips.
  bool is_live() const {
    return (!arrived && !lost) || slip != 0 || (kind == DispatchKind::order && line.empty());
  }
};

/// A contact, with what the umpire knows of its making.
struct Belief {
  std::string label;
  Sighting sighting;
  /// The watches that have fed it, newest last.
  std::vector<WatchId> watches;
  Turn known;
  Source source = Source::sight;
  bool in_sight = false;
  std::optional<Turn> found_gone;
  Turn noticed;
};

/// All that has reached a seat, released or not.
struct Knowledge {
  static constexpr const char* table = "knowledge";
  SeatId id;
  std::vector<UnitNews> units;
  std::vector<Belief> contacts;  ///< In the order in which he learnt of them.
  int labels_used = 0;
  std::vector<BridgeState> bridges;
  std::vector<Gunfire> gunfire;
  int dispatches = 0;
};

/// Where a commander has ordered troops to go, as he drew it on his own map.
struct Intention {
  static constexpr const char* table = "intentions";
  DispatchId id;  ///< It comes just before those of the order's dispatches.
  SeatId seat;
  std::vector<UnitId> blocks;
  Polyline way;
};

/// A seat's inbox is numbered from 0, one record a dispatch.
struct InboxEntry {
  static constexpr const char* table = "inbox";
  Id<InboxEntry> id;
  ReceivedDispatch dispatch;
};

inline Id<InboxEntry> inbox_key(const SeatId& seat, int number) {
  return Id<InboxEntry>(seat.text + " " + std::to_string(number));
}

/// The changing part of a seat's last released picture.
struct Shown {
  static constexpr const char* table = "shown";
  SeatId id;
  Turn turn;
  std::vector<KnownUnit> units;
  std::vector<Contact> contacts;
  int dispatches = 0;
  std::vector<Mark> marks;
  std::vector<std::string> notices;
  std::vector<Listing> listings;
  std::string stage;
  /// Which ground he is shown, in the words of the game's Grounds. Empty for the map as it began.
  std::string chart;
};

}  // namespace kriegsspiel
