#include "umpire/rules/blind-activations/blind_activations.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "maps/text/input_error.hpp"
#include "maps/text/language.hpp"
#include "umpire/referee/core_commands.hpp"
#include "umpire/referee/skirmish.hpp"
#include "umpire/world/stored_form.hpp"

namespace kriegsspiel::blind_activations {
namespace {

using namespace skirmish;

constexpr const char* nothing_noticeable = for_tr("Nothing noticeable.");

/// How far the turn has come. There is one, with an empty id.
struct Round {
  static constexpr const char* table = "blind-activations.round";
  Id<Round> id;
  SideId first;
  /// The activations that are over, of both sides.
  int played = 0;
  UnitId acting;
  /// The sides that have passed the rest of the turn. They are shown no more of the count, so that its end
  /// does not tell them when the enemy ran out of units.
  std::vector<SideId> resting;
};
KRIEGSSPIEL_STORED(Round, id, first, played, acting, resting)

struct Leader {
  static constexpr const char* table = "blind-activations.leaders";
  SideId id;
  UnitId unit;
};
KRIEGSSPIEL_STORED(Leader, id, unit)

const Round& round_of(const Situation& situation) { return situation.world().get<Round>(); }

bool rests(const Situation& situation, const SideId& side) {
  return std::ranges::count(round_of(situation).resting, side) > 0;
}

const SideId& to_play(const Situation& situation) {
  const Round& round = round_of(situation);
  return round.played % 2 == 0 ? round.first : opponent_of(situation, round.first);
}

int number_in_play(const Situation& situation) { return round_of(situation).played / 2 + 1; }

/// In the scenario's order, with dummies and without mines.
Blocks troops_of(const Situation& situation, const SideId& side) {
  Blocks troops = situation.roster();
  std::erase_if(troops, [&](const Unit* unit) {
    return unit->side != side || !unit->alive() || situation.kind_of(*unit).fixed;
  });
  return troops;
}

Blocks yet_to_activate(const Situation& situation, const SideId& side) {
  Blocks troops = troops_of(situation, side);
  std::erase_if(troops,
                [&](const Unit* unit) { return squad_of(situation, *unit).activated == situation.now(); });
  return troops;
}

/// Null if the side has nobody left.
const Unit* leader_of(const Situation& situation, const SideId& side) {
  Blocks troops = troops_of(situation, side);
  std::erase_if(troops, [&](const Unit* unit) { return situation.is_false(*unit); });
  const auto named = std::ranges::find(troops, situation.world().get<Leader>(side).unit, &Unit::id);
  return named != troops.end() ? *named : troops.empty() ? nullptr : troops.front();
}

void end_activation(Referee& referee) {
  const SideId side = to_play(referee);
  const SideId& enemy = opponent_of(referee, side);
  auto& round = referee.change().edit<Round>();
  auto& play = referee.change().edit<Play>();
  const bool noticed = !round.acting.empty() && std::ranges::count(play.noticed, enemy) > 0;
  if (!noticed && !rests(referee, enemy))
    tell(referee, enemy, tr("{}'s activation {}", referee.name_of(side), number_in_play(referee)),
         tr(nothing_noticeable));
  if (!round.acting.empty()) referee.change().edit<Squad>(round.acting).actions_left = 0;
  round.acting = {};
  ++round.played;
  play.to_play = enemy;
}

SideId throw_for_first(Referee& referee) {
  const SideId& one = referee.scenario().sides.front().id;
  const SideId& other = opponent_of(referee, one);
  if (leader_of(referee, other) == nullptr) return one;
  if (leader_of(referee, one) == nullptr) return other;
  Hearing hearing(referee, for_tr("initiative"), tr("Who goes first"), leader_of(referee, one)->at);
  const auto throw_for = [&](const SideId& side) {
    const Unit& leader = *leader_of(referee, side);
    const Grade& quality = squad_of(referee, leader).quality;
    const int thrown =
        hearing.throw_die("blind-activations", side.text,
                          tr_in("whose die", "{} d{}", leader.name, quality.faces), quality.faces);
    hearing.explain(
        tr("{} throws {} on its quality d{} ({}).", leader.name, thrown, quality.faces, quality.name));
    return thrown;
  };
  for (;;) {
    const int ones = throw_for(one);
    const int others = throw_for(other);
    if (ones == others) {
      hearing.explain(tr("A tie is thrown again."));
      continue;
    }
    const SideId& first = ones > others ? one : other;
    hearing.explain(tr("{} goes first.", referee.name_of(first)));
    hearing.close();
    return first;
  }
}

class BlindActivations final : public Rule {
 public:
  BlindActivations(Reader& figures, const Setting& setting)
      : where_(figures.element().where), activations_(figures.required("activations").integer(2, 1000)) {
    std::vector<std::string> sides;
    for (const SideEntry& side : setting.scenario.sides) sides.push_back(side.id.text);
    first_ = SideId(sides[figures.required("first").choice(sides)]);
  }

  void declare_tables(World& world) const override {
    declare_table<Round>(world);
    declare_table<Leader>(world);
  }

  void deploy(Referee& referee, Claims& claims) const override {
    referee.change().put(Round{.first = first_});
    referee.change().edit<Play>().to_play = first_;
    for (const SideEntry& side : referee.scenario().sides) {
      if (const auto excess = excess_of(referee, side.id))
        throw InputError(where_, tr("{}; raise \"activations\"", *excess));
      const auto seat = std::ranges::find(referee.scenario().seats, side.id, &SeatEntry::side);
      Leader leader{side.id, seat != referee.scenario().seats.end() ? seat->commander : UnitId()};
      if (const auto named = claims.sides.at(side.id).optional("leader")) {
        std::vector<std::string> ids;
        for (const Unit* unit : troops_of(referee, side.id)) {
          if (!referee.is_false(*unit)) ids.push_back(unit->id.text);
        }
        leader.unit = UnitId(ids[named->choice(ids)]);
      }
      referee.change().put(leader);
    }
  }

  void arrange(Steps& steps) const override {
    steps.insert(std::ranges::find(steps, "clock", &Step::name),
                 {"last activations", [this](Referee& referee) { end_turn(referee); }});
    insert_after(steps, "clock", {"initiative", [this](Referee& referee) { begin_turn(referee); }});
  }

  std::vector<Command> commands() const override {
    return {
        {{.name = "activate",
          .menu = "Orders",
          .title = tr("Activate"),
          .help = tr("Begins a unit's activation, as its first action also does."),
          .parameters = {unit_parameter()}},
         Action{[](Referee&, const Call&, const Unit&) {}}},
        {{.name = "pass",
          .menu = "Orders",
          .title = tr("Pass"),
          .help = tr("Ends the activation that is in play, or passes it if no unit has acted. The side can "
                     "also pass the rest of the turn."),
          .parameters = {{"rest", ParameterType::flag, "rest", tr("And the rest of the turn"), true}}},
         [this](Referee& referee, const Call& call) { pass(referee, call.has("rest")); }}};
  }

  void amend(std::vector<Command>& commands) const override {
    for (Command& command : commands) {
      if (command.act.target<Action>() == nullptr) continue;
      command.act = [this, action = command.act](Referee& referee, const Call& call) {
        const Unit& unit = actor_of(referee, call);
        if (round_of(referee).acting != unit.id) begin_activation(referee, unit);
        action(referee, call);
        if (round_of(referee).acting != unit.id || (unit.alive() && squad_of(referee, unit).actions_left > 0))
          return;
        end_activation(referee);
        publish(referee);
      };
    }
  }

  void permit(Referee& referee, const Call& call) const override {
    if (!plays_turns(call) || is_between_turns(referee)) return;
    for (const SideEntry& side : referee.scenario().sides) {
      const auto left = static_cast<int>(yet_to_activate(referee, side.id).size());
      if (left == 0 || rests(referee, side.id)) continue;
      referee.object(tr(R"({} has {} yet to activate; play on until each side has said "pass rest")",
                        side.name, tr_n("{} unit", "{} units", left)));
    }
  }

  void show(const Situation& situation, const Knowledge& knowledge, Shown& shown) const override {
    const SideId& side = situation.seat(knowledge.id).side;
    shown.stage = rests(situation, side) ? tr("You have passed the rest of the turn") : stage_of(situation);
    const Unit* acting = situation.world().find<Unit>(round_of(situation).acting);
    for (const Unit* unit : troops_of(situation, side)) {
      const Squad& squad = squad_of(situation, *unit);
      if (squad.activated != situation.now()) continue;
      const std::string state =
          unit == acting ? tr_n("{} action left", "{} actions left", squad.actions_left) : tr("activated");
      if (unit->off_map) {
        note_on_sheet(shown, *unit, state);
      } else {
        shown.marks.push_back({MarkShape::ring,
                               {unit->at},
                               situation.figures().arrival,
                               state,
                               situation.livery_of(side),
                               unit != acting});
      }
    }
  }

  void show_truth(const Situation& situation, Picture& picture) const override {
    picture.stage = stage_of(situation);
  }

  std::vector<Matter> attention(const Situation& situation) const override {
    if (is_between_turns(situation)) {
      return {{.text = situation.now() == Turn() ? tr("Set up, and then begin the first turn")
                                                 : tr("Both sides have finished the turn"),
               .line = "advance",
               .button = tr("Next turn"),
               .urgent = true}};
    }
    const std::string stage = stage_of(situation);
    if (const Unit* unit = situation.world().find<Unit>(round_of(situation).acting)) {
      return {{tr("{}: {} has {} left", stage, unit->name,
                  tr_n("{} action", "{} actions", squad_of(situation, *unit).actions_left)),
               unit->off_map ? std::nullopt : std::optional(unit->at), unit->id, "pass", tr("End it"), true}};
    }
    const SideId& side = to_play(situation);
    if (rests(situation, side))
      return {{.text = tr("{}: it has passed the rest", stage),
               .line = "pass",
               .button = tr("Pass"),
               .urgent = true}};
    const Blocks waiting = yet_to_activate(situation, side);
    std::vector<Matter> matters{{.text = waiting.empty() ? tr("{}: no unit is left", stage)
                                                         : tr("{}: select a unit, and right-click", stage),
                                 .line = "pass",
                                 .button = tr("Pass"),
                                 .urgent = true},
                                {.text = tr("If {} has finished its turn", situation.name_of(side)),
                                 .line = "pass rest",
                                 .button = tr("Pass the rest"),
                                 .urgent = waiting.empty()}};
    for (const Unit* unit : waiting)
      matters.push_back({.text = tr("{} can be activated", unit->name), .unit = unit->id});
    return matters;
  }

  void enlist(Referee& referee, const Unit& unit) const override {
    if (const auto excess = excess_of(referee, unit.side)) referee.log(*excess + ".", true);
  }

 private:
  std::optional<std::string> excess_of(const Situation& situation, const SideId& side) const {
    const auto units = std::ssize(troops_of(situation, side));
    if (units < activations_) return std::nullopt;
    return tr("{} has {} units to activate, and a turn's {} activations must be more than that",
              situation.name_of(side), units, activations_);
  }

  bool is_between_turns(const Situation& situation) const {
    const Round& round = round_of(situation);
    return situation.now() == Turn() || round.played >= 2 * activations_ || round.resting.size() == 2;
  }

  std::string stage_of(const Situation& situation) const {
    if (is_between_turns(situation))
      return situation.now() == Turn() ? tr("Setting up") : tr("The turn is over");
    return tr("{}'s activation {} of {}", situation.name_of(to_play(situation)), number_in_play(situation),
              activations_);
  }

  std::string between_turns(const Situation& situation) const {
    return tr(R"({}; begin the next turn with "advance")",
              situation.now() == Turn() ? tr("this is the set-up") : tr("both sides have finished the turn"));
  }

  /// What the umpire allows out of turn is outside the count.
  void begin_activation(Referee& referee, const Unit& unit) const {
    if (is_between_turns(referee)) return referee.object(between_turns(referee));
    if (const UnitId& acting = round_of(referee).acting; !acting.empty()) {
      return referee.object(
          tr(R"({} is in its activation, with {} left; end that with "pass")", referee.name_of(acting),
             tr_n("{} action", "{} actions", referee.world().get<Squad>(acting).actions_left)));
    }
    if (unit.side != to_play(referee))
      return referee.object(tr(R"(it is {}; choose one of its units, or "pass")", stage_of(referee)));
    if (rests(referee, unit.side))
      referee.object(tr(R"({} has passed the rest of the turn; use "pass")", referee.name_of(unit.side)));
    if (squad_of(referee, unit).activated == referee.now())
      referee.object(tr("{} has been activated in this turn already; choose another unit", unit.name));
    referee.log(fmt::format("{}: {}.", stage_of(referee), unit.name));
    activate(referee, unit);
    referee.change().edit<Round>().acting = unit.id;
    referee.change().edit<Play>().noticed.clear();
  }

  void pass(Referee& referee, bool rest) const {
    if (is_between_turns(referee)) throw Refused{between_turns(referee)};
    const SideId side = to_play(referee);
    const std::string stage = stage_of(referee);
    const std::string end =
        round_of(referee).acting.empty() ? tr("{} is passed", stage) : tr("{} ends", stage);
    referee.log(rest ? tr("{}, and the side passes the rest of the turn.", end) : end + ".");
    end_activation(referee);
    if (rest && !rests(referee, side)) referee.change().edit<Round>().resting.push_back(side);
    publish(referee);
  }

  void end_turn(Referee& referee) const {
    if (referee.now() == Turn()) return;
    if (!round_of(referee).acting.empty()) end_activation(referee);
    const Round& round = round_of(referee);
    for (const SideEntry& side : referee.scenario().sides) {
      const SideId& enemy = opponent_of(referee, side.id);
      const int heard_of = (round.played + (enemy == round.first ? 1 : 0)) / 2;
      if (rests(referee, side.id) || heard_of < activations_)
        tell(referee, side.id, tr("{}'s other activations", referee.name_of(enemy)), tr(nothing_noticeable));
    }
  }

  /// The throws are not told, since they would hint at the leaders' quality.
  void begin_turn(Referee& referee) const {
    const SideId first = referee.now() == Turn() + 1 ? first_ : throw_for_first(referee);
    referee.change().put(Round{.first = first});
    referee.change().edit<Play>().to_play = first;
    for (const SideEntry& side : referee.scenario().sides)
      tell(referee, side.id, tr("Umpire"),
           tr("{} goes first in turn {}.", referee.name_of(first), referee.now().number));
  }

  Where where_;
  int activations_;
  SideId first_;
};

}  // namespace

RuleListing listing() {
  return {.id = "blind-activations",
          .summary = tr("The sides activate units in turn, and a pass looks like any unseen action"),
          .needs = {"blind-spotting"},
          .make = make_rule<BlindActivations>};
}

}  // namespace kriegsspiel::blind_activations
