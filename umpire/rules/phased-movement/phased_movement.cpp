#include "umpire/rules/phased-movement/phased_movement.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <set>
#include <utility>

#include "maps/text/language.hpp"
#include "umpire/referee/core_commands.hpp"
#include "umpire/rules/phased-movement/commands.hpp"
#include "umpire/rules/phased-movement/settling.hpp"
#include "umpire/rules/phased-movement/sheet.hpp"
#include "umpire/rules/phased-movement/showing.hpp"
#include "umpire/world/stored_form.hpp"

namespace kriegsspiel::phased_movement {

KRIEGSSPIEL_STORED_VALUES(Quality, elite, grenadier, regular, conscript)
KRIEGSSPIEL_STORED_VALUES(Order, formed, disordered, square)
KRIEGSSPIEL_STORED_VALUES(Act, stand, advance, retire, move, march, fire, charge, rally, square, cover,
                          reform)
KRIEGSSPIEL_STORED_VALUES(Stage, between, options, answers, choice)
KRIEGSSPIEL_STORED(Troop, id, quality, morale, order, limbered, moved_in)
KRIEGSSPIEL_STORED(Intent, act, enemy, to, overruled)
KRIEGSSPIEL_STORED(Reply, enemy, option, intent)
KRIEGSSPIEL_STORED(Slate, id, options[0], options[1], taken, watched, replies, last)
KRIEGSSPIEL_STORED(Sum, aggressor, target, from, to, pair, working, result)
KRIEGSSPIEL_STORED(MoraleTest, unit, to, holding, charged, passed)
KRIEGSSPIEL_STORED(Bound, id, stage, first, thrown_for, throws, sums, tests)

namespace {

class PhasedMovement final : public Rule, public HasWorksheet {
 public:
  PhasedMovement(Reader& figures, const Setting& setting) : chart_(read_chart(figures, setting)) {}

  void declare_tables(World& world) const override {
    declare_table<Troop>(world);
    declare_table<Slate>(world);
    declare_table<Bound>(world);
  }

  void deploy(Referee& referee, Claims& claims) const override {
    for (const Unit* unit : referee.roster()) enlist(referee, *unit);
    // A formation comes before those inside it, whose own word then counts.
    for (const ForceEntry& formation : referee.scenario().formations) claim(referee, claims, formation.id);
    for (const UnitEntry& unit : referee.scenario().units) claim(referee, claims, unit.force.id);
  }

  void enlist(Referee& referee, const Unit& unit) const override {
    Troop troop = chart_.troop;
    troop.id = unit.id;
    referee.change().put(troop);
  }

  std::vector<Command> commands() const override { return bound_commands(chart_); }

  /// Nothing is hidden on this table, and nobody acts on a sighting.
  void amend(std::vector<Command>& commands) const override {
    static const std::set<std::string> useless{"ambush",   "shadow", "patrol",  "withdraw",
                                               "sighting", "reveal", "identify"};
    std::erase_if(commands, [](const Command& command) { return useless.contains(command.spec.name); });
  }

  void arrange(Steps& steps) const override {
    Step& move = *std::ranges::find(steps, "move", &Step::name);
    move.run = [this, march = move.run](Referee& referee) {
      const std::vector<Slate> slates = slates_for_next_phase({referee, chart_, referee.now() + -1});
      settle(referee, chart_, march);
      for (const Slate& slate : slates) referee.change().put(slate);
      referee.change().edit<Bound>().stage = Stage::between;
    };
  }

  void permit(Referee& referee, const Call& call) const override {
    const std::string& name = call.command->spec.name;
    const bool plays = plays_turns(call);
    if (!plays && name != "proceed" && name != "initiative") return;
    if (const Blocks waiting = waiting_on_morale(referee); !waiting.empty()) {
      referee.object(tr("{} has a morale test to take; enter it with \"morale\"", waiting.front()->name));
    }
    const Stage stage = referee.world().get<Bound>().stage;
    if (plays && (stage == Stage::options || stage == Stage::answers)) {
      referee.object(stage == Stage::options ? tr("the options have not been shown; go on with \"proceed\"")
                                             : tr("the answers have not been shown; go on with \"proceed\""));
    }
  }

  std::optional<Shading> legal_ground(const Situation& situation, std::string_view command,
                                      const Wording& wording) const override {
    const auto one = [&](const char* name) {
      return wording.contains(name) && wording.at(name).size() == 1 ? wording.at(name).front()
                                                                    : std::string();
    };
    const Unit* unit = situation.world().find<Unit>(UnitId(one("unit")));
    const auto act = std::ranges::find(act_names(), one("act"));
    if ((command != "option" && command != "reply") || unit == nullptr || act == act_names().end())
      return std::nullopt;
    return Declarations(situation, chart_).reach(*unit, static_cast<Act>(act - act_names().begin()));
  }

  std::optional<bool> shows(const Situation& /*situation*/, const Unit& /*unit*/) const override {
    return true;
  }

  /// The declarations name enemy units, so the screens must too.
  void depict(const Situation& /*situation*/, const Unit& /*observer*/, const Unit& enemy,
              Sighting& sighting) const override {
    if (!sighting.look.empty()) return;
    sighting.holds = enemy.name;
    sighting.heading = enemy.facing;
  }

  void show(const Situation& situation, const Knowledge& /*knowledge*/, Shown& shown) const override {
    for (Contact& contact : shown.contacts) {
      if (!contact.holds.empty()) contact.label = std::exchange(contact.holds, {});
    }
    show_to_all({situation, chart_}, shown);
  }

  void show_truth(const Situation& situation, Picture& picture) const override {
    show_to_umpire({situation, chart_}, picture);
  }

  std::vector<Matter> attention(const Situation& situation) const override {
    return matters_of({situation, chart_});
  }

  Worksheet worksheet(const Situation& situation) const override { return sheet_of({situation, chart_}); }

  std::vector<Particular> particulars(const Situation& situation, const Unit& unit) const override {
    const auto& troop = situation.world().get<Troop>(unit.id);
    const std::string command = "condition " + as_word(unit.id.text);
    std::vector<Particular> all{
        {"quality", tr("Quality"), quality_names().at(static_cast<std::size_t>(troop.quality)),
         fmt::format("{} quality", command), quality_names()},
        {"order", tr_in("formed or not", "Order"), order_names().at(static_cast<std::size_t>(troop.order)),
         fmt::format("{} order", command), order_names()}};
    if (chart_.uses_earlier)
      all.push_back(
          {"morale", tr("Morale"), std::to_string(troop.morale), fmt::format("{} morale", command)});
    if (is_among(situation, unit, chart_.horse_guns))
      all.push_back({"limbered",
                     tr("Limbered"),
                     troop.limbered ? "yes" : "no",
                     fmt::format("{} limbered", command),
                     {"yes", "no"}});
    return all;
  }

 private:
  static void claim(Referee& referee, Claims& claims, const UnitId& id) {
    Reader& reader = claims.forces.at(id);
    const std::optional<Value> quality = reader.optional("quality");
    const std::optional<Value> order = reader.optional("order");
    const std::optional<Value> morale = reader.optional("morale");
    const std::optional<Value> limbered = reader.optional("limbered");
    for (const Unit* unit : referee.roster_of(id)) {
      auto& troop = referee.change().edit<Troop>(unit->id);
      if (quality) troop.quality = static_cast<Quality>(quality->choice(quality_names()));
      if (order) troop.order = static_cast<Order>(order->choice(order_names()));
      if (morale) troop.morale = morale->integer(0, greatest_morale);
      if (limbered) troop.limbered = limbered->flag();
    }
  }

  Chart chart_;
};

}  // namespace

RuleListing listing() {
  return {.id = "phased-movement",
          .summary = tr("Simultaneous movement by options and answers, with a chart for who acts first"),
          .make = make_rule<PhasedMovement>};
}

}  // namespace kriegsspiel::phased_movement
