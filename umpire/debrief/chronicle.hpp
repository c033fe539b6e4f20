#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "displays/story/story.hpp"
#include "umpire/debrief/phrasing.hpp"
#include "umpire/referee/situation.hpp"

// The facts of a game, turn by turn, in the form in which the debrief asks about them.

namespace kriegsspiel::debriefing {

/// A block as it really was.
struct Troop {
  UnitId id;
  /// The block that is seen for it: itself, unless it lies under a piece.
  UnitId bearer;
  /// What it is spoken of with: its piece, its innermost formation, or itself.
  UnitId body;
  SideId side;
  SeatId seat;
  Point at;
  int strength = 0;
  UnitState state = UnitState::ready;
  bool is_false = false;
  bool has_eyes = false;
  /// It is real, and neither a commander, a scout nor part of the ground.
  bool fights = false;

  bool real() const { return state != UnitState::destroyed && !is_false; }
};

using Troops = std::vector<const Troop*>;

enum class Substance { real, decoy, rumour, destroyed, counted_twice };

/// A contact that has not been found gone, and what lay behind it.
struct Notion {
  std::string label;
  std::string looks;
  UnitId subject;
  Point at;
  Turn seen;
  Substance substance = Substance::real;
};

struct OwnNews {
  Point at;
  Turn as_of;
  bool commanded = false;
};

/// What one seat believed.
struct Mind {
  std::vector<Notion> contacts;
  /// The living blocks of his side, as far as he knew.
  std::map<UnitId, OwnNews> units;
  /// For each enemy bearer on his map, its place in `contacts`.
  std::map<UnitId, std::size_t> pinned;

  const Notion* contact_for(const Troop& enemy) const;
};

/// One moment.
struct Page {
  Turn turn;
  Length range_of_sight;
  std::map<UnitId, Troop> troops;
  std::map<SeatId, Mind> minds;

  const Troop* find(const UnitId& id) const;
  /// Those of the blocks that are not destroyed.
  Troops living(const std::vector<UnitId>& ids) const;
  /// The real blocks of all other sides, by their body.
  std::map<UnitId, Troops> enemies_of(const SideId& side) const;
};

Page page_of(const Situation& situation);
Accuracy accuracy_of(const Page& page, const SeatEntry& seat, const Timetable& timetable);

/// One order as it was written, however many riders took it.
struct WrittenOrder {
  SeatId seat;
  Turn written;
  std::string to;
  std::string text;
  bool in_prose = false;
  /// The umpire entered it as an order, so its author is sure to know of it.
  bool entered = false;
  std::vector<UnitId> blocks;
  std::optional<Point> goal;
  /// The way there as its author drew it, if he did.
  Polyline way;
  /// None if the command was given directly.
  std::vector<DispatchId> dispatches;
  /// The truth when it was written, with the mind of its author as he had last been shown it.
  Page page;
  /// The turn of that showing.
  Turn informed;
  /// The game worded it, and would word it so in the language that it now speaks.
  bool in_stock_words = false;
};

struct Chronicle {
  /// At the end of the game.
  const Situation* end = nullptr;
  Phrasing say;
  /// How close two things must be to have to do with each other, at this game's scale.
  Length near;
  std::vector<Page> pages;  ///< One for each turn.
  std::vector<WrittenOrder> orders;

  const Page& at(Turn turn) const;
  Turn last() const { return pages.back().turn; }
  const Dispatch& dispatch(const DispatchId& id) const { return end->world().get<Dispatch>(id); }
  /// With its article.
  std::string name_of(const UnitId& id) const;
  /// One block by its own name, and several by their bodies.
  std::string name_of(const Troops& troops) const;
  std::string name_of(const SeatId& seat) const { return with_the(end->seat(seat).name); }
};

Length nearness_in(const Situation& situation);
/// The troop nearest to a point. There must be one.
const Troop& nearest_of(const Troops& troops, Point point);
/// Whether the seat had any of them on his map.
bool knows_of(const Mind& mind, const Troops& enemies);

}  // namespace kriegsspiel::debriefing
