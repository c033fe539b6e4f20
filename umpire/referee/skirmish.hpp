#pragma once

#include "umpire/referee/rule.hpp"
#include "umpire/referee/telling.hpp"

// What the rules of a skirmish share: two sides, units that act one at a time, dice that shift, and how much
// of each unit the enemy has spotted. Every action is released at once, so a turn has many releases.

namespace kriegsspiel::skirmish {

/// A quality, or a class of sensors or of sets, with its die.
struct Grade {
  std::string name;
  int faces = 4;
};

/// By the number of successes.
enum class Spotting { none, minor, major };

struct Squad {
  static constexpr const char* table = "skirmish.squads";
  UnitId id;
  Grade quality;
  Grade sensors;
  std::string weapons;
  int wounded = 0;
  int medics = 0;
  int suppression = 0;
  bool in_position = false;

  std::optional<Turn> activated;
  int activations = 0;
  int actions_left = 0;
  /// Counts all its actions, so that a second try in one turn has fresh dice.
  int deeds = 0;

  /// What the enemy's player knows of it by eye, and which of his units see it well enough to fire.
  Spotting spotted = Spotting::none;
  std::vector<UnitId> seen_by;
  /// The enemy follows it by electronic means, in sight or not.
  bool tracked = false;
  /// Mines do not move, so an enemy who has found them once knows where to look.
  bool located = false;
  /// The units that are, or have been, its dummies.
  std::vector<UnitId> dummies;

  bool is_hidden() const { return spotted == Spotting::none && !tracked; }
};

/// There is one, with an empty id.
struct Play {
  static constexpr const char* table = "skirmish.play";
  Id<Play> id;
  /// In one activation.
  int actions = 0;
  /// Empty if no rule has the sides take turns.
  SideId to_play;
  /// The sides that have noticed something since a rule last cleared this.
  std::vector<SideId> noticed;
  /// The last action hit this unit, and the umpire has yet to enter the outcome.
  UnitId struck;
};

void declare_tables(World& world);

inline const Squad& squad_of(const Situation& situation, const Unit& unit) {
  return situation.world().get<Squad>(unit.id);
}
inline Squad& change_squad(Referee& referee, const Unit& unit) {
  return referee.change().edit<Squad>(unit.id);
}

const SideId& opponent_of(const Situation& situation, const SideId& side);
/// The side's living units, on the table or off it, in an order that owes nothing to their ids.
Blocks units_of(const Situation& situation, const SideId& side);

/// Refuses a die that is not one of d4 to d12.
int read_die(const Value& value);
/// The children of that name, each with an id and a die.
std::vector<Grade> read_grades(Reader& figures, const std::string& name);
std::vector<std::string> names_of(const std::vector<Grade>& grades);

struct Shift {
  int steps = 0;
  std::string reason;
};

struct Die {
  int faces = 4;
  /// "d4, up 2 for hard cover: d8".
  std::string account;
};

Die shifted(int faces, const std::vector<Shift>& shifts);

/// Whether there is a line of sight within range, whatever cover the target has.
bool in_sight(const Situation& situation, const Unit& observer, const Unit& target);
/// The enemies who have it in sight.
Blocks onlookers(const Situation& situation, const Unit& unit);
/// Spots the unit if it is in sight in the open or gives itself away, and hides it if it is out of sight.
void review(Referee& referee, const Unit& unit, bool gives_itself_away = false);
void review_all(Referee& referee);
/// The enemy finds the unit, by that observer's eyes or, without one, by a set. A dummy goes.
void reveal(Referee& referee, const Unit& unit, const Unit* observer, Spotting spotting = Spotting::major);

/// What a major success tells: "6 figures, rifles, 1 wounded".
std::string looks_of(const Situation& situation, const Unit& unit);
/// What the enemy knows of a unit that is not hidden, and where it is.
std::string as_spotted(const Situation& situation, const Unit& unit);
/// "north of the Old Mill (C4)".
std::string place_of(const Situation& situation, Point point);

/// The same, for something that the side sees the enemy do.
void notice(Referee& referee, const SideId& side, const std::string& text);
/// Adds to what a seat's sheet says of one of its own units.
void note_on_sheet(Shown& shown, const Unit& unit, const std::string& words);
/// Releases, unless the umpire holds.
void publish(Referee& referee);

/// Throws Refused unless the parameter names one living unit.
const Unit& one_unit(const Situation& situation, const Call& call, const std::string& parameter = "unit");
/// The same, and it is not a mine.
const Unit& actor_of(const Situation& situation, const Call& call);
void activate(Referee& referee, const Unit& unit);
/// Objects if it has not so many left. `what` is what needs them.
void spend_actions(Referee& referee, const Unit& unit, int actions, const std::string& what);

/// The act of a command that a unit carries out in its activation. A rule knows such commands by this type.
struct Action {
  std::function<void(Referee&, const Call&, const Unit&)> act;
  void operator()(Referee& referee, const Call& call) const;
};

}  // namespace kriegsspiel::skirmish
