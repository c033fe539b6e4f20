#include "umpire/rules/blind-spotting/blind_spotting.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <set>

#include "maps/text/input_error.hpp"
#include "maps/text/language.hpp"
#include "maps/text/words.hpp"
#include "umpire/referee/blinds.hpp"
#include "umpire/referee/core_commands.hpp"
#include "umpire/referee/forms.hpp"
#include "umpire/referee/sighting.hpp"
#include "umpire/referee/tasks.hpp"
#include "umpire/rules/blind-spotting/actions.hpp"
#include "umpire/rules/blind-spotting/counters.hpp"

namespace kriegsspiel::blind_spotting {
namespace {

using namespace skirmish;
using Type = ParameterType;

/// They need a running clock, or riders. Nor can a scenario hold what has been spotted.
const std::set<std::string> out_of_place{
    "order",  "instruct",    "interpret",      "backdate",      "edit-order",       "forward",
    "pin",    "unpin",       "delay-dispatch", "lose-dispatch", "capture-dispatch", "edit-dispatch",
    "run-on", "step-length", "save-position"};

const Grade& grade_named(const std::vector<Grade>& grades, const std::string& name) {
  return *std::ranges::find(grades, name, &Grade::name);
}

const Grade& read_grade(const std::vector<Grade>& grades, const Value& value) {
  return grades[value.choice(names_of(grades))];
}

int actions_left(const Situation& situation, const Unit& unit) {
  const Squad& squad = squad_of(situation, unit);
  return squad.activated == situation.now() ? squad.actions_left : situation.world().get<Play>().actions;
}

Length reach_of(const Situation& situation, const Unit& unit) {
  return one_move(situation, unit) * actions_left(situation, unit);
}

std::string exposure_of(const Squad& squad) {
  if (squad.spotted != Spotting::none)
    return squad.spotted == Spotting::major ? for_tr("spotted") : for_tr("minor");
  return squad.tracked ? for_tr("tracked") : for_tr("hidden");
}

/// Troops that a lookout only imagines must read like those that he has spotted.
void depict_imagined(const Situation& situation, const Knowledge& knowledge, std::vector<Contact>& contacts) {
  for (const Belief& belief : knowledge.contacts) {
    const Sighting& seen = belief.sighting;
    const auto contact = std::ranges::find(contacts, belief.label, &Contact::label);
    if (!seen.subject.empty() || belief.source != Source::sight || seen.kind.empty() ||
        contact == contacts.end())
      continue;
    const Kind& kind = situation.figures().kind(seen.kind);
    contact->size.clear();
    contact->holds = kind.fixed ? kind.seen_as : tr_n("{} figure", "{} figures", std::max(kind.strength, 1));
  }
}

/// Cover would leave the contact standing, though those who watched the unit have seen it fall.
void strike_off_contacts(Referee& referee, const Unit& unit) {
  for (const SeatEntry& seat : referee.scenario().seats) {
    for (Belief& belief : referee.change().edit<Knowledge>(seat.id).contacts) {
      if (belief.in_sight && belief.sighting.subject == unit.id) belief.found_gone = referee.now();
    }
  }
}

class BlindSpotting final : public Rule {
 public:
  BlindSpotting(Reader& figures, const Setting& setting)
      : qualities_(read_grades(figures, "quality")),
        sensors_(read_grades(figures, "sensors")),
        usual_quality_(read_grade(qualities_, figures.required("quality"))),
        usual_sensors_(read_grade(sensors_, figures.required("sensors"))),
        actions_(figures.required("actions").integer(1, 10)),
        counters_{figures.required("counters").flag(), figures.required("dummies").integer(0, 10),
                  figures.required("mine-dummies").integer(0, 10)} {
    if (setting.scenario.sides.size() != 2) {
      throw InputError(figures.element().where,
                       tr("a skirmish needs two sides, and this has {}", setting.scenario.sides.size()));
    }
    const auto length = [&](std::string_view name) {
      const Value value = figures.required(name);
      if (value.length(setting.map->scale) <= Length(0)) value.refuse(tr("must be more than nothing"));
      return value.length(setting.map->scale);
    };
    const auto shift = [&](std::string_view name) { return figures.required(name).integer(0, 4); };
    odds_ = {length("area"),
             length("range-step"),
             read_die(figures.required("target-die")),
             shift("soft-cover"),
             shift("hard-cover"),
             shift("in-position"),
             figures.required("most-suppression").integer(1, 100)};
  }

  void declare_tables(World& world) const override { skirmish::declare_tables(world); }

  void deploy(Referee& referee, Claims& claims) const override {
    referee.change().put(Play{.actions = actions_});
    std::map<UnitId, Polyline> places;
    for (const Unit* unit : referee.roster()) {
      Reader& reader = claims.forces.at(unit->id);
      enlist(referee, *unit);
      Squad& squad = change_squad(referee, *unit);
      if (const auto value = reader.optional("quality")) squad.quality = read_grade(qualities_, *value);
      if (const auto value = reader.optional("sensors")) squad.sensors = read_grade(sensors_, *value);
      if (const auto value = reader.optional("wounded")) squad.wounded = value->integer(0, unit->strength);
      if (const auto value = reader.optional("medics")) squad.medics = value->integer(0, unit->strength);
      squad.weapons = reader.text_or("weapons", "");
      squad.in_position = claim_flag(claims, unit->id, "in-position");
      if (const auto value = reader.optional("dummies-at")) {
        const Polyline& points = places[unit->id] = value->points(1);
        if (std::ssize(points) > counters_.dummies_of(referee, *unit))
          value->refuse(
              tr("has too many points; the unit has {} dummies", counters_.dummies_of(referee, *unit)));
        if (!std::ranges::all_of(points, [&](Point point) { return referee.map().contains(point); }))
          value->refuse(tr("has a point off the map"));
      }
    }
    review_all(referee);
    counters_.lay(referee, places);
  }

  void enlist(Referee& referee, const Unit& unit) const override {
    referee.change().put(Squad{.id = unit.id, .quality = usual_quality_, .sensors = usual_sensors_});
  }

  void arrange(Steps& steps) const override {
    // Nothing moves with the clock, and blocks that touch learn nothing by it.
    std::ranges::find(steps, "move", &Step::name)->run = [](Referee& referee) {
      for (const Unit* unit : referee.living()) referee.change(*unit).moved = false;
    };
    insert_after(steps, "recover",
                 {"spot",
                  [this](Referee& referee) {
                    review_all(referee);
                    counters_.lay(referee, {});
                  },
                  true});
  }

  void amend(std::vector<Command>& commands) const override {
    std::erase_if(commands, [](const Command& command) {
      return command.spec.for_unit || out_of_place.contains(command.spec.name);
    });
    const std::vector<Command> actions = action_commands(odds_);
    commands.insert(commands.begin(), actions.begin(), actions.end());
  }

  std::vector<Command> commands() const override {
    return {
        {{.name = "outcome",
          .menu = "Umpire",
          .title = tr("Outcome of fire or mines"),
          .help = tr("Enters what the players' dice did to a unit, and releases. Whoever suppresses it is "
                     "told its total of markers."),
          .parameters = {unit_parameter(),
                         {"killed", Type::number, "killed", tr("Figures killed"), true},
                         {"wounded", Type::number, "wounded", tr("Figures wounded"), true},
                         {"suppressed", Type::flag, "suppressed", tr("Suppressed by the enemy"), true}}},
         [this](Referee& referee, const Call& call) { enter_outcome(referee, call); }},
        umpires_edit(
            {.name = "equip",
             .title = tr("Change a squad"),
             .help = tr("Changes what the skirmish rules keep about a unit, and tells the enemy nothing."),
             .parameters =
                 {unit_parameter(),
                  {"quality", Type::choice, "quality", tr("Quality"), true, false, names_of(qualities_)},
                  {"sensors", Type::choice, "sensors", tr("Sensors"), true, false, names_of(sensors_)},
                  {"weapons", Type::word, "weapons", tr("Weapons"), true},
                  {"wounded", Type::number, "wounded", tr("Wounded"), true},
                  {"medics", Type::number, "medics", tr("Medics"), true},
                  {"suppression", Type::number, "suppression", tr("Suppression markers"), true},
                  {"position", Type::choice, "in-position", tr("In position"), true, false, {"yes", "no"}}}},
            [this](Referee& referee, const Call& call) { equip(referee, call); })};
  }

  std::optional<Shading> legal_ground(const Situation& situation, std::string_view command,
                                      const Wording& wording) const override {
    const Unit* unit = situation.world().find<Unit>(unit_on_form(wording));
    if (unit == nullptr || !unit->on_map()) return std::nullopt;
    if (command == "spot") {
      return Shading{field_of_view(situation.terrain(), situation.figures().optics, unit->at,
                                   ranges_now(situation).noticed),
                     tr("The area must hold some of this ground")};
    }
    if (command != "march") return std::nullopt;
    const Length reach = reach_of(situation, *unit);
    return Shading{
        mask_where(situation.map(), [&](Point point) { return within(distance(point, unit->at), reach); }),
        tr("Within its move, if the ground is open")};
  }

  /// A click on an enemy whom the unit cannot fire at, or on cover that it cannot reach, is an attempt to
  /// spot.
  std::optional<std::string> pointed(const Situation& situation, const UnitId& id,
                                     Point point) const override {
    const Unit* unit = situation.world().find<Unit>(id);
    if (unit == nullptr || !unit->on_map() || !has_eyes(situation, *unit)) return std::nullopt;
    const Unit* enemy = nearest_enemy(situation, unit->side, point, [&](const Unit& each) {
      return !situation.kind_of(each).fixed &&
             within(distance(point, each.at), situation.kind_of(each).symbol.front / 2);
    });
    if (enemy != nullptr && std::ranges::count(squad_of(situation, *enemy).seen_by, id) > 0)
      return fmt::format("attack {} {}", as_word(id.text), as_word(enemy->id.text));
    const bool far_cover =
        situation.in_cover(point) && !within(distance(point, unit->at), reach_of(situation, *unit));
    if (enemy == nullptr && !far_cover)
      return fmt::format("march {} to {}", as_word(id.text), as_subject(point));
    return fmt::format("spot {} at {}", as_word(id.text), as_subject(point));
  }

  std::optional<Prospect> prospect(const Situation& situation, const Call& call) const override {
    const std::string& name = call.command->spec.name;
    if (name != "march" && name != "spot" && name != "attack") return std::nullopt;
    const Unit& unit = actor_of(situation, call);
    Mark mark{.livery = situation.livery_of(unit.side), .tentative = true};
    if (name == "march") {
      const PlannedMove move = move_of(situation, call, unit);
      const std::string cost = tr_n("{} action", "{} actions", move.actions);
      if (move.actions > actions_left(situation, unit))
        throw Refused{
            tr("{}: {}, and {} has {} left", move.measure, cost, unit.name, actions_left(situation, unit))};
      mark.shape = MarkShape::arrow;
      mark.points = points_of(move.route);
      mark.text = cost;
      return Prospect{{mark}, tr("{} moves {}: {}", unit.name, move.measure, cost)};
    }
    const Point at = name == "spot" ? call.get<Point>("area") : one_unit(situation, call, "enemy").at;
    if (unit.off_map) return Prospect{{}, tr("{} is off the table", unit.name)};
    mark.points = {unit.at, at};
    const std::string range = situation.describe(distance(unit.at, at));
    Prospect prospect{
        {mark},
        name == "spot" ? tr("{} spots at {}", unit.name, range) : tr("{} fires at {}", unit.name, range)};
    if (name == "spot")
      prospect.marks.push_back({MarkShape::ring, {at}, odds_.area / 2, "", mark.livery, true});
    return prospect;
  }

  std::optional<bool> shows(const Situation& situation, const Unit& unit) const override {
    return situation.blind_over(unit) != nullptr ? std::optional(true) : std::nullopt;
  }

  bool judges_pairs() const override { return true; }

  std::optional<bool> spots(const Situation& situation, const Unit& observer,
                            const Unit& enemy) const override {
    const Squad& squad = squad_of(situation, enemy);
    return squad.tracked || (squad.spotted != Spotting::none && in_sight(situation, observer, enemy));
  }

  void depict(const Situation& situation, const Unit& /*observer*/, const Unit& enemy,
              Sighting& sighting) const override {
    if (situation.blind_over(enemy) == nullptr) depict_spotted(situation, enemy, sighting);
  }

  void show(const Situation& situation, const Knowledge& knowledge, Shown& shown) const override {
    const SideId& side = situation.seat(knowledge.id).side;
    // Its owner always sees a counter, or losing it would tell him that it has been spotted.
    for (KnownUnit& own : shown.units) {
      if (counters_.in_use && !own.piece && !own.off_map && own.state != UnitState::destroyed)
        own.piece =
            KnownPiece{own.id, own.name, piece_symbol(situation, look_of(situation, situation.unit(own.id)))};
    }
    depict_imagined(situation, knowledge, shown.contacts);
    Listing seen{tr("The enemy"), {for_tr("Contact"), for_tr("Seen")}};
    for (const Contact& contact : shown.contacts) {
      if (!contact.gone && !contact.holds.empty() && contact.symbol.marking != "minefield")
        seen.rows.push_back({contact.label, contact.holds});
    }
    for (const Unit* enemy : units_of(situation, opponent_of(situation, side))) {
      if (enemy->off_map && squad_of(situation, *enemy).tracked)
        seen.rows.push_back({"–", as_spotted(situation, *enemy)});
    }
    if (!seen.rows.empty()) shown.listings.push_back(seen);
    for (const Unit* unit : situation.roster()) {
      if (unit->side != side || !unit->alive() || situation.is_false(*unit)) continue;
      const Squad& squad = squad_of(situation, *unit);
      if (unit->off_map) note_on_sheet(shown, *unit, tr("off the table"));
      if (squad.in_position) note_on_sheet(shown, *unit, tr("in position"));
      if (squad.suppression > 0) note_on_sheet(shown, *unit, tr("suppression {}", squad.suppression));
      if (squad.wounded > 0) note_on_sheet(shown, *unit, tr("{} wounded", squad.wounded));
    }
  }

  std::vector<Matter> attention(const Situation& situation) const override {
    const Unit* unit = situation.world().find<Unit>(situation.world().get<Play>().struck);
    if (unit == nullptr || !unit->on_map()) return {};
    const std::string line = "outcome " + as_word(unit->id.text);
    return {{tr("Throw for {}. Enter losses under Umpire ▸ Outcome, or:", unit->name), unit->at, unit->id,
             fmt::format("{} suppressed", line), tr("Suppressed"), true},
            {tr("{} is unharmed", unit->name), unit->at, unit->id, line, tr("No effect"), true}};
  }

  std::vector<Particular> particulars(const Situation& situation, const Unit& unit) const override {
    const Squad& squad = squad_of(situation, unit);
    std::vector<Particular> all{{.name = "exposure",
                                 .label = tr("To the enemy"),
                                 .value = exposure_of(squad),
                                 .caption = squad.is_hidden() ? "" : tr(exposure_of(squad))}};
    if (situation.kind_of(unit).fixed || situation.is_false(unit)) return all;
    const auto add = [&](const std::string& name, const std::string& label, std::string value,
                         std::vector<std::string> choices) {
      all.push_back({name, label, std::move(value), fmt::format("equip {} {}", as_word(unit.id.text), name),
                     std::move(choices)});
    };
    add("quality", tr("Quality"), squad.quality.name, names_of(qualities_));
    add("sensors", tr("Sensors"), squad.sensors.name, names_of(sensors_));
    add("in-position", tr("In position"), squad.in_position ? "yes" : "no", {"yes", "no"});
    add("suppression", tr("Suppression"), std::to_string(squad.suppression), {});
    add("wounded", tr("Wounded"), std::to_string(squad.wounded), {});
    return all;
  }

 private:
  void enter_outcome(Referee& referee, const Call& call) const {
    const Unit& unit = actor_of(referee, call);
    if (referee.is_false(unit)) throw Refused{tr(R"({} is a dummy; take it away with "remove")", unit.name)};
    Squad& squad = change_squad(referee, unit);
    const int figures = std::max(unit.strength, 1);
    const int killed = call.has("killed") ? whole_number(call, "killed", 0, 0, figures) : 0;
    const int left = figures - killed;
    squad.wounded = std::min(squad.wounded, left);
    squad.medics = std::min(squad.medics, left);
    const int wounded = call.has("wounded") ? whole_number(call, "wounded", 0, 0, left - squad.wounded) : 0;
    squad.wounded += wounded;
    referee.log(tr("{} has {} killed and {} wounded.", unit.name, killed, wounded));
    if (killed + wounded > 0)
      tell(referee, unit.side, unit.name, tr("We have {} killed and {} wounded.", killed, wounded));
    if (left == 0) {
      strike_off_contacts(referee, unit);
      destroy_block(referee, unit);
    } else {
      referee.change(unit).strength -= killed;
      if (call.has("suppressed")) suppress(referee, odds_, unit, tr("The target"));
    }
    referee.change().edit<Play>().struck = {};
    publish(referee);
  }

  void equip(Referee& referee, const Call& call) const {
    const Unit& unit = one_unit(referee, call);
    if (call.wording.size() == 1)
      throw Refused{tr("\"equip\" has nothing to change; write: {}", usage(call.command->spec))};
    Squad& squad = change_squad(referee, unit);
    if (const auto name = call.maybe<std::string>("quality")) squad.quality = grade_named(qualities_, *name);
    if (const auto name = call.maybe<std::string>("sensors")) squad.sensors = grade_named(sensors_, *name);
    if (const auto answer = call.maybe<std::string>("position")) squad.in_position = *answer == "yes";
    squad.weapons = call.maybe<std::string>("weapons").value_or(squad.weapons);
    if (call.has("wounded")) squad.wounded = whole_number(call, "wounded", 0, 0, unit.strength);
    if (call.has("medics")) squad.medics = whole_number(call, "medics", 0, 0, unit.strength);
    if (call.has("suppression"))
      squad.suppression = whole_number(call, "suppression", 0, 0, odds_.most_suppression);
    std::vector<std::string> changes;
    for (const auto& [name, values] : call.wording) {
      if (name != "unit") changes.push_back(name + " " + values.front());
    }
    referee.log(tr("The umpire gives {} {}.", unit.name, listed(changes, "and")));
  }

  std::vector<Grade> qualities_;
  std::vector<Grade> sensors_;
  Grade usual_quality_;
  Grade usual_sensors_;
  int actions_;
  Counters counters_;
  Odds odds_;
};

}  // namespace

RuleListing listing() {
  return {.id = "blind-spotting",
          .summary = tr("Squads act one at a time, and spot each other with shifting dice"),
          .make = make_rule<BlindSpotting>};
}

}  // namespace kriegsspiel::blind_spotting
