#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "displays/picture/picture.hpp"
#include "maps/sight/sight.hpp"
#include "umpire/game/game.hpp"
#include "umpire/referee/matter.hpp"
#include "umpire/referee/shading.hpp"

// What the umpire can ask about the truth. Nothing here changes the game, and no answer is for a player.

namespace kriegsspiel {

/// The true map: every unit, marches as arrows, and riders with their arrival time.
Picture truth_picture(const Game& game);

/// What a seat believes, to lay over the truth: a picture of only its contacts and its out-of-date units,
/// with a line from each to the real unit.
Picture belief_overlay(const Game& game, const SeatId& seat);

struct Standing {
  /// A turn does not release by itself.
  bool holding = false;
  /// The world has changed since the last release.
  bool unreleased = false;
  /// Orders take time, so the mouse should give orders rather than move units.
  bool orders_ride = false;
};

Standing standing(const Game& game);

/// What needs the umpire's attention, the urgent first.
std::vector<Matter> attention(const Game& game);

/// A unit or a formation in an order of battle.
struct RosterEntry {
  UnitId id;
  std::string name;
  bool is_formation = false;
  /// "90 · marching", "6 blocks".
  std::string summary;
  std::vector<RosterEntry> members;
};

struct SideRoster {
  SideId id;
  std::string name;
  Livery livery = Livery::blue;
  std::vector<RosterEntry> members;
};

std::vector<SideRoster> orders_of_battle(const Game& game);

/// One line of a unit's details.
struct Detail {
  std::string label;
  std::string value;
  /// Followed by `as_word` of a new value, this is the command that changes it. Empty if it only informs.
  std::string command;
  std::vector<std::string> choices;  ///< Empty if the value is typed.
};

std::vector<Detail> details(const Game& game, const UnitId& unit);

struct DispatchOnRoad {
  Livery livery = Livery::blue;
  std::string kind;  ///< report, order or letter.
  std::string from;
  std::string to;
  std::string text;
  Point at;
  ClockTime sent;
  /// If the recipient stays where he is. Nothing while the rider has no way.
  std::optional<ClockTime> arrives;
  /// What the umpire's commands call it.
  int number = 0;
};

/// The soonest first.
std::vector<DispatchOnRoad> dispatches_on_road(const Game& game);

/// What a `march` or `attack` line would do, or an `order` for one: the unit's route, and the rider's.
struct Forecast {
  std::vector<Mark> marks;
  /// "Order arrives 06:08 · 1st Brigade arrives 06:40", or why it would be refused.
  std::string summary;
  bool possible = false;
};

Forecast forecast(const Game& game, std::string_view line);

/// Where the unit would see a man who is not concealed.
Mask view_of(const Game& game, const UnitId& unit);

/// The ground to shade while the umpire picks that parameter of that command, given what he has filled in.
std::optional<Shading> shading_for(const Game& game, std::string_view command, std::string_view parameter,
                                   const Wording& wording = {});

/// "Can A see B?"
struct SightVerdict {
  bool sees = false;
  std::string explanation;
  Point from;
  Point to;
  SightProfile profile;
};

SightVerdict can_see(const Game& game, const UnitId& observer, const UnitId& target);

/// Units, seats, places, roads, bridges or choices, as the type asks. None for numbers and text.
std::vector<Offer> offers(const Game& game, const Parameter& parameter, const Wording& wording = {});

/// The whole lines that could complete the last word of `typed`.
std::vector<std::string> completions(const Game& game, std::string_view typed);

}  // namespace kriegsspiel
