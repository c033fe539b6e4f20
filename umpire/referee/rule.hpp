#pragma once

#include <functional>
#include <optional>

#include "umpire/referee/command.hpp"
#include "umpire/referee/matter.hpp"
#include "umpire/referee/shading.hpp"

namespace kriegsspiel {

/// One part of a turn.
struct Step {
  std::string name;
  std::function<void(Referee&)> run;
  /// It also runs when the umpire releases between turns, and at turn 0.
  bool on_release = false;
};

using Steps = std::vector<Step>;

void insert_after(Steps& steps, std::string_view name, Step step);

/// What the scenario's reader left of its root, sides, formations and units, for the rules to claim.
struct Claims {
  Reader scenario;
  std::map<SideId, Reader> sides;
  std::map<UnitId, Reader> forces;
};

/// A close combat that is about to be thrown for.
struct Engagement {
  Blocks attackers;
  Blocks defenders;
  /// Each pair in touch: an attacker, and then a defender.
  std::vector<Touch> touches;
};

/// A dispatch's ride, or the rest of it.
struct Journey {
  DispatchId dispatch;
  Point at;
  Polyline way;
  /// Nothing if there is no way.
  std::optional<Turn> arrives;
};

/// Something that a rule keeps about a unit, for the umpire's eyes.
struct Particular {
  std::string name;  ///< As an attribute of `show truth`.
  std::string label;
  std::string value;  ///< The same in every language. Without one it is only on the unit's card.
  /// The command that changes it, up to the new value. Empty if it only informs.
  std::string command;
  std::vector<std::string> choices;
  /// Written beside the block on the true map, if it is not empty.
  std::string caption;
  /// What the unit's card says in place of the value, if it is not empty.
  std::string words;
};

/// A meeting that a rule brings about at a distance of its own, even in mid-move.
struct Encounter {
  Length within;
  /// Both stop and forget what they were doing, as when blocks touch. Otherwise only the piece stops, for
  /// this turn.
  bool halts_both = true;
};

/// What a command would do, shown before the click that gives it.
struct Prospect {
  std::vector<Mark> marks;
  std::string summary;
};

/// One rule system, as one scenario has set it. It keeps nothing that changes: that is in its tables.
/// Hooks run in the catalogue's order.
class Rule {
 public:
  virtual ~Rule() = default;

  virtual void declare_tables(World& /*world*/) const {}
  /// The units are on the map. Claims the rule's attributes of them, and makes its first records.
  virtual void deploy(Referee& /*referee*/, Claims& /*claims*/) const {}
  /// A unit has joined the game in play.
  virtual void enlist(Referee& /*referee*/, const Unit& /*unit*/) const {}
  /// Only one rule of a scenario can have these.
  virtual std::shared_ptr<const Grounds> grounds() const { return nullptr; }
  virtual std::vector<Command> commands() const { return {}; }
  /// Takes away or changes the commands of the core and of other rules.
  virtual void amend(std::vector<Command>& /*commands*/) const {}
  /// Adds to the steps of a turn, or replaces them.
  virtual void arrange(Steps& /*steps*/) const {}

  /// May object to any command, before it runs.
  virtual void permit(Referee& /*referee*/, const Call& /*call*/) const {}
  /// The ground that is legal for a parameter of one of its commands, given what has been filled in.
  virtual std::optional<Shading> legal_ground(const Situation& /*situation*/, std::string_view /*command*/,
                                              const Wording& /*wording*/) const {
    return std::nullopt;
  }

  /// The command that a right-click on the point gives the selected unit, in place of a march or an attack.
  virtual std::optional<std::string> pointed(const Situation& /*situation*/, const UnitId& /*unit*/,
                                             Point /*point*/) const {
    return std::nullopt;
  }
  /// For one of its own commands. Throws Refused if the command would be.
  virtual std::optional<Prospect> prospect(const Situation& /*situation*/, const Call& /*call*/) const {
    return std::nullopt;
  }

  /// Whether it has `encounter` or `spots`, which are asked only of a rule that says so. With no such rule, a
  /// turn need not consider enemies who are far apart.
  virtual bool judges_pairs() const { return false; }
  /// What stops a move, besides the touch of two blocks. It is asked of each pair of enemies, both ways
  /// round.
  virtual std::optional<Encounter> encounter(const Situation& /*situation*/, const Unit& /*piece*/,
                                             const Unit& /*enemy*/) const {
    return std::nullopt;
  }
  /// True puts a block on every map and false on none, whoever has sight of it. False wins.
  virtual std::optional<bool> shows(const Situation& /*situation*/, const Unit& /*unit*/) const {
    return std::nullopt;
  }
  /// Whether one block sees an enemy, whatever the ground says. False wins, and the umpire's word beats both.
  virtual std::optional<bool> spots(const Situation& /*situation*/, const Unit& /*observer*/,
                                    const Unit& /*enemy*/) const {
    return std::nullopt;
  }
  /// Changes what a sighting tells of an enemy. The observer is the block that saw him best.
  virtual void depict(const Situation& /*situation*/, const Unit& /*observer*/, const Unit& /*enemy*/,
                      Sighting& /*sighting*/) const {}
  /// Adds marks, notices and listings to a seat's picture at a release, from nothing but what that seat knows
  /// or all may know.
  virtual void show(const Situation& /*situation*/, const Knowledge& /*knowledge*/, Shown& /*shown*/) const {}
  /// Adds to the umpire's own map.
  virtual void show_truth(const Situation& /*situation*/, Picture& /*picture*/) const {}
  virtual std::vector<Matter> attention(const Situation& /*situation*/) const { return {}; }

  /// Whether news has to travel. If no rule says so, all that a side sees is known to its seats at once.
  virtual bool carries_word() const { return false; }
  /// Takes a dispatch on its way, to deliver later. If no rule does, it arrives at once.
  virtual bool carry(Referee& /*referee*/, const Dispatch& /*dispatch*/) const { return false; }
  /// The ride that `carry` would begin.
  virtual std::optional<Journey> foresee(const Situation& /*situation*/, const Dispatch& /*dispatch*/) const {
    return std::nullopt;
  }
  virtual std::vector<Journey> journeys(const Situation& /*situation*/) const { return {}; }

  virtual void before_combat(Referee& /*referee*/, const Engagement& /*engagement*/,
                             Hearing& /*hearing*/) const {}
  /// How many times its points a block counts when the die is chosen.
  virtual double weight_in_combat(const Situation& /*situation*/, const Unit& /*unit*/) const { return 1; }

  virtual std::vector<Particular> particulars(const Situation& /*situation*/, const Unit& /*unit*/) const {
    return {};
  }
};

/// A line of the catalogue.
struct RuleListing {
  std::string id;
  std::string summary;
  /// The rules without which it cannot work.
  std::vector<std::string> needs;
  /// Reads the rule's figures, as the scenario has overridden them. The setting lacks only its rules.
  std::shared_ptr<const Rule> (*make)(Reader& figures, const Setting& setting);
};

template <class Made>
std::shared_ptr<const Rule> make_rule(Reader& figures, const Setting& setting) {
  return std::make_shared<Made>(figures, setting);
}

bool word_travels(const Situation& situation);

}  // namespace kriegsspiel
