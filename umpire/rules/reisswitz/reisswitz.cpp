#include "umpire/rules/reisswitz/reisswitz.hpp"

#include <algorithm>

#include "maps/text/language.hpp"
#include "umpire/referee/core_commands.hpp"
#include "umpire/referee/tasks.hpp"
#include "umpire/rules/reisswitz/combat.hpp"
#include "umpire/rules/reisswitz/fire.hpp"
#include "umpire/world/stored_form.hpp"

namespace kriegsspiel::reisswitz {

KRIEGSSPIEL_STORED(FireOrders, id, guns, at_will, target, place)

namespace {

const std::vector<std::string> fire_choices{for_tr("when-told"), for_tr("at-will")};

void require_one_fire_order(const Situation& situation, const Call& call) {
  if (call.wording.size() != 2)
    throw Refused{
        tr(R"("fire" takes one of "at ENEMY", "contact LABEL", "near POINT", "at-will" and "when-told")")};
  if (call.has("enemy")) enemies_in(situation, call);
}

std::string write_fire(const Situation& situation, Call& call) {
  require_one_fire_order(situation, call);
  if (call.has("at-will")) return tr("Fire at will.");
  if (call.has("when-told")) return tr("Hold your fire.");
  const std::optional<Point> place =
      call.has("enemy") ? believed_place(situation, call) : pin_enemy(situation, call);
  return place ? tr("Fire at the enemy {}.", situation.whereabouts(*place)) : tr("Fire at the enemy.");
}

class Reisswitz final : public Rule {
 public:
  Reisswitz(Reader& figures, const Setting& setting) : tables_(read_tables(figures, setting)) {
    read_orders(figures, usual_);
  }

  void declare_tables(World& world) const override { declare_table<FireOrders>(world); }

  void deploy(Referee& referee, Claims& claims) const override {
    for (const Unit* unit : referee.roster()) {
      FireOrders orders = usual_;
      orders.id = unit->id;
      read_orders(claims.sides.at(unit->side), orders);
      const std::vector<UnitId> formations = referee.formations_of(unit->id);
      for (const UnitId& formation : formations | std::views::reverse)
        read_orders(claims.forces.at(formation), orders);
      read_orders(claims.forces.at(unit->id), orders);
      referee.change().put(orders);
    }
  }

  void enlist(Referee& referee, const Unit& unit) const override {
    FireOrders orders = usual_;
    orders.id = unit.id;
    referee.change().put(orders);
  }

  std::vector<Command> commands() const override {
    return {
        {{.name = "fire",
          .menu = "Orders",
          .title = tr("Fire"),
          .shortcut = "Ctrl+Shift+F",
          .help = tr("Fires at that enemy, or at whoever is about that place, in every turn in which he is "
                     "in sight and range; or at will, at the nearest; or only when told."),
          .parameters = {unit_parameter(),
                         enemy_parameter("at", true),
                         contact_parameter(),
                         {"near", ParameterType::point, "near", tr("Or whoever is near"), true},
                         {"at-will", ParameterType::flag, "at-will", tr("At will"), true},
                         {"when-told", ParameterType::flag, "when-told", tr("Hold fire until told"), true}},
          .for_unit = true},
         [this](Referee& referee, const Call& call) { order_fire(referee, call); },
         write_fire}};
  }

  void arrange(Steps& steps) const override {
    insert_after(steps, "move", {"fire", [this](Referee& referee) { exchange_fire(referee, tables_); }});
    insert_after(steps, "fire",
                 {"close combat", [this](Referee& referee) { fight_close_combats(referee, tables_); }});
  }

  std::vector<Particular> particulars(const Situation& situation, const Unit& unit) const override {
    const Weapon weapon = tables_.arms.at(unit.kind).weapon;
    if (weapon == Weapon::none) return {};
    const auto& orders = situation.world().get<FireOrders>(unit.id);
    std::vector<Particular> all{{"fire", tr("Fires"), fire_choices[orders.at_will ? 1 : 0],
                                 "fire " + as_word(unit.id.text), fire_choices}};
    if (!orders.target.empty()) all.push_back({"target", tr("Target"), orders.target.text});
    if (weapon == Weapon::gun) all.push_back({"guns", tr("Guns"), orders.guns});
    return all;
  }

 private:
  void read_orders(Reader& reader, FireOrders& orders) const {
    if (const auto fire = reader.optional("fire")) orders.at_will = fire->choice(fire_choices) == 1;
    if (const auto guns = reader.optional("guns"))
      orders.guns = tables_.gun_names()[guns->choice(tables_.gun_names())];
  }

  void order_fire(Referee& referee, const Call& call) const {
    require_one_fire_order(referee, call);
    Blocks armed = call.blocks;
    std::erase_if(armed, [&](const Unit* block) { return !reach_of(referee, tables_, *block); });
    if (armed.empty()) {
      throw Refused{tr("{} has neither muskets nor guns; choose infantry, skirmishers or artillery",
                       referee.name_of(call.blocks)),
                    tr("We have nothing to fire with.")};
    }
    const UnitId target = call.maybe<UnitId>("enemy").value_or(UnitId());
    const std::optional<Point> place = target.empty() ? believed_place(referee, call) : std::nullopt;
    const bool aims = place || !target.empty();
    for (const Unit* block : armed) {
      auto& orders = referee.change().edit<FireOrders>(block->id);
      orders.target = target;
      orders.place = place;
      if (!aims) orders.at_will = call.has("at-will");
      // Troops who are told to fire cannot also lie silent.
      if (aims && referee.has_duty(*block, Duty::ambush)) stand_down(referee, *block);
    }
    const Length reach = *reach_of(referee, tables_, *armed.front());
    const std::string& name = referee.name_of(armed);
    if (!aims)
      return referee.log(call.has("at-will") ? tr("{} fires at will.", name)
                                             : tr("{} fires only when told.", name));
    referee.log(place ? tr("{} fires at the enemy {} whenever he is in sight within {}.", name,
                           referee.whereabouts(*place), referee.describe(reach))
                      : tr("{} fires at {} whenever he is in sight within {}.", name, referee.name_of(target),
                           referee.describe(reach)));
  }

  Tables tables_;
  FireOrders usual_;
};

}  // namespace

RuleListing listing() {
  return {.id = "reisswitz",
          .summary = tr("Fire and close combat by the dice of 1824"),
          .make = make_rule<Reisswitz>};
}

}  // namespace kriegsspiel::reisswitz
