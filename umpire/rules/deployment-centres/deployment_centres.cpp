#include "umpire/rules/deployment-centres/deployment_centres.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "displays/picture/tile.hpp"
#include "maps/text/language.hpp"
#include "maps/text/words.hpp"
#include "maps/xml/board_file.hpp"
#include "umpire/ending/ending.hpp"
#include "umpire/referee/forms.hpp"
#include "umpire/referee/turn.hpp"
#include "umpire/rules/deployment-centres/position.hpp"
#include "umpire/world/stored_form.hpp"

namespace kriegsspiel {

KRIEGSSPIEL_STORED(Hex, column, row)
KRIEGSSPIEL_STORED(Cost, parts)
KRIEGSSPIEL_STORED(HexWay, hexes, costs)

namespace deployment_centres {

KRIEGSSPIEL_STORED_VALUES(Phase, set_up, first_movement, combat, second_movement)
KRIEGSSPIEL_STORED(Army, id, centres, air_chance, bases)
KRIEGSSPIEL_STORED(Centre, id, side, number, hex, held)
KRIEGSSPIEL_STORED(Communication, id, side, way)
KRIEGSSPIEL_STORED(Hiding, id, centre, way, travelled, rested, forced)
KRIEGSSPIEL_STORED(Reinforcement, id, entry, due)
KRIEGSSPIEL_STORED(Activity, id, spent, stopped, attacked, must_attack, surprised)
KRIEGSSPIEL_STORED(Fight, hex, from, attack, defence)
KRIEGSSPIEL_STORED(Sequence, id, stage, anybody_moved, may_fly, fights)

namespace {

constexpr int most_centres = 30;

/// They are about marches, riders, sight or a running clock, and a board game has none of those. Nor can a
/// scenario hold a phase or a transfer.
const std::set<std::string, std::less<>> idle_commands{
    "order",        "instruct",       "interpret",      "backdate",         "forward",
    "report",       "delay-dispatch", "lose-dispatch",  "capture-dispatch", "edit-dispatch",
    "edit-order",   "obstacle",       "clear-obstacle", "destroy",          "repair",
    "sighting",     "weather",        "run-on",         "step-length",      "pin",
    "unpin",        "rumour",         "reveal",         "identify",         "retract",
    "save-position"};

Terms read_terms(Reader& figures, const Setting& setting) {
  if (!setting.map->board)
    figures.refuse(tr(R"(rule "deployment-centres" needs a board of hexes; use a map with unit="hex")"));
  Terms terms{.centres = figures.required("centres").integer(0, most_centres),
              .stack = figures.required("stack").integer(1, 20),
              .surprised = figures.required("surprised").number(0, 1),
              .tactical = figures.required("tactical").flag(),
              .sight = figures.required("sight").integer(1, 200),
              .air = figures.required("air").flag(),
              .air_chance = figures.required("air-chance").integer(0, 6)};
  terms.centre_stack = terms.stack * figures.required("centre-stacks").integer(1, 20);
  std::map<KindId, Counter> given;
  const std::vector<std::string> kinds = setting.figures.kind_names();
  for (const Element* element : figures.children({"counter"})) {
    Reader in(*element);
    const KindId kind(kinds[in.required("id").choice(kinds)]);
    const auto zone = in.optional("zone");
    given[kind] = {tile_signs[in.required("sign").choice(tile_signs)],
                   in.required("allowance").integer(1, 99), !zone || zone->flag()};
    in.finish();
  }
  for (const Kind& kind : setting.figures.kinds)
    terms.counters[kind.id] = given[given.contains(kind.id)    ? kind.id
                                    : given.contains(kind.arm) ? kind.arm
                                                               : KindId("picket")];
  return terms;
}

void deploy_side(Referee& referee, const Position& position, const SideId& side, Reader& in) {
  const auto centres = in.optional("centres");
  const auto chance = in.optional("air-chance");
  const auto bases = in.optional("invades-from");
  referee.change().put(Army{side, centres ? centres->integer(0, most_centres) : position.terms.centres,
                            chance ? chance->integer(0, 6) : position.terms.air_chance,
                            bases ? hexes_in(*bases, position.board) : std::vector<Hex>()});
  for (const Element* element : in.children({"centre"})) {
    Reader centre(*element);
    const Value value = centre.required("hex");
    const Hex hex = kriegsspiel::hex_in(value, position.board);
    if (position.centre_at(hex, side) != nullptr)
      value.refuse(tr("is given twice; give each centre its own hex"));
    for (const std::string& objection : objections_to_centre(position, side, hex))
      value.refuse(tr("cannot be: {}", objection));
    found_centre(referee, position, side, hex);
    centre.finish();
  }
}

void deploy_unit(Referee& referee, const Position& position, const Unit& unit, Reader& in) {
  const auto centre = in.optional("centre");
  const auto entry = in.optional("enters");
  if (!centre && !entry) return;
  const Value& value = centre ? *centre : *entry;
  if (!unit.off_map || (centre && entry))
    value.refuse(
        tr(R"(is for a unit that has no other place; give it off-map="true", and either centre or enters)"));
  const Hex hex = kriegsspiel::hex_in(value, position.board);
  if (entry) {
    referee.change().put(Reinforcement{unit.id, hex, Turn{in.required("turn").integer(1, 10'000)}});
    return;
  }
  const Centre* home = position.centre_at(hex, unit.side);
  if (home == nullptr) value.refuse(tr("is no centre of its side; give the side a <centre> there"));
  if (std::ssize(position.hidden_in(*home)) >= position.terms.centre_stack)
    value.refuse(tr("is full; a centre holds {} units", position.terms.centre_stack));
  // All can see which centres an invader holds, so that must owe nothing to what is in them.
  if (!home->held && position.standing_in(hex, unit.side).empty())
    value.refuse(tr("has not been taken; put a unit on its hex, or add the hex to invades-from"));
  put_in_centre(referee, unit, hex);
}

void throw_for_aircraft(Referee& referee, const Position& position) {
  const SideId& side = position.side_to_play();
  const int chance = referee.world().get<Army>(side).air_chance;
  const auto all = referee.world().all<Centre>();
  const auto target = std::ranges::find_if(all, [&](const Centre& centre) { return centre.side != side; });
  if (!position.terms.air || chance == 0 || target == all.end()) return;
  Hearing hearing(referee, for_tr("air reconnaissance"), tr("Air reconnaissance: {}", referee.name_of(side)),
                  position.board.centre((*target).hex));
  const int face = hearing.throw_die("deployment-centres",
                                     std::to_string(referee.world().get<Sequence>().stage), tr("Die"));
  hearing.explain(tr("{} throws {} for air reconnaissance, and needs {} or less: {}.", referee.name_of(side),
                     face, chance,
                     face <= chance ? tr("one enemy centre can be flown over") : tr("nothing flies")));
  hearing.close();
  referee.change().edit<Sequence>().may_fly = face <= chance;
}

void begin_phase(Referee& referee, const Position& position, int stage) {
  referee.change().put(Sequence{.stage = stage});
  referee.log(tr("Turn {}. {}.", referee.now().number, position.stage()));
  if (position.phase() != Phase::first_movement) return;
  for (const Unit* unit : referee.roster()) {
    if (unit->side != position.side_to_play()) continue;
    if (referee.world().get<Activity>(unit->id).surprised)
      referee.change().edit<Activity>(unit->id).surprised = false;
    const auto* hiding = referee.world().find<Hiding>(unit->id);
    if (hiding != nullptr && !hiding->in_transit()) referee.change().edit<Hiding>(unit->id).rested = true;
  }
  throw_for_aircraft(referee, position);
}

void end_phase(Referee& referee, const Position& position) {
  for (const Matter& matter : unfinished_in(position))
    referee.object(tr("{}; see to that first", matter.text));
  const bool combat = position.phase() == Phase::combat;
  if (!combat) advance_transits(referee, position, position.side_to_play());
  settle(referee, position);
  for (const Unit* unit : referee.roster()) {
    const Activity was = referee.world().get<Activity>(unit->id);
    referee.change().erase<Activity>(unit->id);
    const bool attacks = unit->side == position.side_to_play();
    const Activity left{.id = unit->id,
                        .must_attack = combat && attacks ? std::nullopt : was.must_attack,
                        .surprised = was.surprised && !combat};
    if (left.must_attack || left.surprised) referee.change().put(left);
  }
}

/// False if the turn has no more.
bool next_phase(Referee& referee, const Position& position) {
  const int next = referee.world().get<Sequence>().stage + 1;
  if (position.phase() == Phase::set_up || next == 3 * std::ssize(referee.scenario().sides)) return false;
  end_phase(referee, position);
  begin_phase(referee, position, next);
  return true;
}

const Unit* unit_in(const Position& position, const Wording& wording) {
  const Unit* unit = position.world().find<Unit>(unit_on_form(wording));
  return unit != nullptr && unit->alive() ? unit : nullptr;
}

std::vector<Hex> open_centres(const Position& position, const SideId& side, Hex from) {
  const std::set<Hex> controlled = position.controlled_against(side);
  std::vector<Hex> hexes;
  for (const Hex hex : position.usable_centres(side)) {
    const std::optional<HexWay> line = position.line_between(side, from, hex);
    if (line && !cut_in(*line, controlled)) std::ranges::copy(line->hexes, std::back_inserter(hexes));
  }
  return hexes;
}

class DeploymentCentres final : public Rule {
 public:
  DeploymentCentres(Reader& figures, const Setting& setting) : terms_(read_terms(figures, setting)) {}

  void declare_tables(World& world) const override {
    declare_table<Army>(world);
    declare_table<Centre>(world);
    declare_table<Communication>(world);
    declare_table<Hiding>(world);
    declare_table<Reinforcement>(world);
    declare_table<Activity>(world);
    declare_table<Sequence>(world);
  }

  void deploy(Referee& referee, Claims& claims) const override {
    const Position position(referee, terms_);
    for (auto& [side, reader] : claims.sides) deploy_side(referee, position, side, reader);
    for (const Unit* unit : referee.roster()) {
      if (claims.forces.contains(unit->id)) deploy_unit(referee, position, *unit, claims.forces.at(unit->id));
    }
  }

  std::vector<Command> commands() const override {
    std::vector<Command> all = moving_commands(terms_);
    std::ranges::move(fighting_commands(terms_), std::back_inserter(all));
    std::ranges::move(centre_commands(terms_), std::back_inserter(all));
    std::ranges::move(placing_commands(terms_), std::back_inserter(all));
    return all;
  }

  void amend(std::vector<Command>& all) const override {
    std::erase_if(all, [](const Command& command) {
      return command.spec.for_unit || idle_commands.contains(command.spec.name);
    });
    for (Command& command : all) {
      if (command.spec.name == "step") {
        command.spec.title = tr("Next phase");
        command.spec.help = tr("Ends the phase, begins the next, and then releases.");
        command.act = [this](Referee& referee, const Call&) {
          // A game that has ended refuses the turn.
          if (has_ended(referee) || !next_phase(referee, Position(referee, terms_))) play_turn(referee);
          release_at_once(referee);
        };
      }
      if (!command.act) continue;
      // The umpire's own hand cuts a line as surely as a march does.
      command.act = [this, act = std::move(command.act)](Referee& referee, const Call& call) {
        act(referee, call);
        settle(referee, Position(referee, terms_));
      };
    }
  }

  void arrange(Steps& steps) const override {
    insert_after(steps, "set off", {"last phases", [this](Referee& referee) {
                                      const Position position(referee, terms_);
                                      while (next_phase(referee, position)) continue;
                                      if (position.phase() != Phase::set_up) end_phase(referee, position);
                                    }});
    insert_after(steps, "clock", {"first phase", [this](Referee& referee) {
                                    begin_phase(referee, Position(referee, terms_), 0);
                                  }});
    insert_after(steps, "recover",
                 {"settle", [this](Referee& referee) { settle(referee, Position(referee, terms_)); }, true});
  }

  void permit(Referee& referee, const Call& call) const override {
    if (call.command->spec.name == "place") object_to_placing(referee, Position(referee, terms_), call);
  }

  std::optional<Shading> legal_ground(const Situation& situation, std::string_view command,
                                      const Wording& wording) const override {
    const Position position(situation, terms_);
    const Board& board = position.board;
    if (command == "place-centre") {
      SideId side;
      for (const SeatEntry& seat : situation.scenario().seats) {
        if (wording.contains("seat") && std::ranges::count(wording.at("seat"), seat.id.text) > 0)
          side = seat.side;
      }
      std::vector<Hex> hexes = board.all();
      std::erase_if(hexes, [&](Hex hex) { return !suits_a_centre(position, side, hex); });
      return Shading{board.mask_of(hexes), tr("A centre can stand here")};
    }
    const Unit* unit = unit_in(position, wording);
    if (unit == nullptr || (command != "march" && command != "enter" && command != "transfer"))
      return std::nullopt;
    if (const auto* hiding = situation.world().find<Hiding>(unit->id))
      return Shading{board.mask_of(hiding->in_transit() ? hiding->way.hexes
                                                        : open_centres(position, unit->side, hiding->centre)),
                     tr("These lines are open")};
    const bool fights = position.phase() == Phase::combat && unit->on_map();
    return Shading{
        board.mask_of(fights ? board.neighbours(position.hex_of(*unit)) : reach_of(position, *unit)),
        tr("It can get here in one phase")};
  }

  std::optional<std::string> pointed(const Situation& situation, const UnitId& id,
                                     Point point) const override {
    const Position position(situation, terms_);
    const Blocks members = situation.roster_of(id);
    const auto first = std::ranges::find_if(members, &Unit::alive);
    if (first == members.end()) return std::nullopt;
    const Unit& unit = **first;
    const Hex hex = position.board.hex_at(point);
    const auto line = [&](const char* verb, const char* joint) {
      return fmt::format("{} {} {}{}", verb, as_word(id.text), joint, position.board.name(hex));
    };
    const bool centre = position.centre_at(hex, unit.side) != nullptr;
    const auto* hiding = situation.world().find<Hiding>(unit.id);
    if (hiding != nullptr && hiding->centre == hex) return "emerge " + as_word(id.text);
    if (situation.world().find<Reinforcement>(unit.id) != nullptr)
      return line("enter", centre && position.usable_centres(unit.side).contains(hex) &&
                                   comes_within_reach(position, unit, hex)
                               ? "into "
                               : "to ");
    if (position.phase() == Phase::set_up) return centre ? line("hide", "in ") : line("place", "at ");
    if (hiding != nullptr) return line("transfer", "to ");
    if (centre && position.hex_of(unit) == hex) return "hide " + as_word(id.text);
    if (position.phase() != Phase::combat) return line("march", "to ");
    if (unit.side != position.side_to_play()) return line("retreat", "to ");
    if (!situation.world().get<Activity>(unit.id).attacked) return line("attack", "");
    return line(std::ranges::count(situation.world().get<Sequence>().fights, hex, &Fight::hex) > 0
                    ? "pursue"
                    : "retreat",
                "to ");
  }

  std::optional<Prospect> prospect(const Situation& situation, const Call& call) const override {
    const Position position(situation, terms_);
    const CommandSpec& spec = call.command->spec;
    if (spec.name == "transfer") return prospect_of_transfer(position, call);
    if (spec.name == "attack") return prospect_of_attack(position, call);
    if (spec.name == "march" || (spec.name == "enter" && call.has("hex")))
      return prospect_of_move(position, call);
    const std::map<std::string, std::string> deeds{
        {"enter", tr("bring on a reinforcement")}, {"retreat", tr_in("a deed", "retreat")},
        {"pursue", tr("advance after combat")},    {"eliminate", tr("eliminate")},
        {"hide", tr("go into a centre")},          {"emerge", tr("return to the board")}};
    if (!deeds.contains(spec.name)) return std::nullopt;
    return Prospect{.summary = situation.name_of(call.get<UnitId>("unit")) + ": " + deeds.at(spec.name)};
  }

  std::optional<bool> shows(const Situation& /*situation*/, const Unit& /*unit*/) const override {
    return true;
  }

  /// A counter on the board lies face up.
  void depict(const Situation& situation, const Unit& /*observer*/, const Unit& enemy,
              Sighting& sighting) const override {
    sighting.kind = enemy.kind;
    sighting.size.clear();
    sighting.number = enemy.name;
    sighting.holds = figures_on(Position(situation, terms_), enemy);
  }

  void show(const Situation& situation, const Knowledge& knowledge, Shown& shown) const override {
    show_side(Position(situation, terms_), situation.seat(knowledge.id).side, shown);
  }

  void show_truth(const Situation& situation, Picture& picture) const override {
    show_all(Position(situation, terms_), picture);
  }

  std::vector<Matter> attention(const Situation& situation) const override {
    return matters_in(Position(situation, terms_));
  }

  std::vector<Particular> particulars(const Situation& situation, const Unit& unit) const override {
    const Position position(situation, terms_);
    const auto points = [](const char* name, const std::string& label, Cost cost) {
      return Particular{
          .name = name, .label = label, .value = format_number(cost.points()), .words = describe(cost)};
    };
    std::vector<Particular> all{points("allowance", tr("Allowance"), position.allowance(unit))};
    if (unit.on_map()) {
      all.push_back({"hex", tr("Hex"), position.board.name(position.hex_of(unit))});
      all.push_back(points("spent", tr("Spent"), situation.world().get<Activity>(unit.id).spent));
    }
    const auto* hiding = situation.world().find<Hiding>(unit.id);
    if (hiding == nullptr) return all;
    const std::string centre = position.board.name(hiding->centre);
    all.push_back(hiding->in_transit() ? Particular{"bound-for", tr("Bound for"), centre}
                                       : Particular{"centre", tr("In the centre"), centre});
    if (hiding->in_transit())
      all.push_back(
          {.label = tr("Due"), .words = position.due_after(unit, hiding->way.cost() - hiding->travelled)});
    return all;
  }

 private:
  Terms terms_;
};

}  // namespace

RuleListing listing() {
  return {.id = "deployment-centres",
          .summary = tr("On a board of hexes, units vanish into centres and travel between them unseen"),
          .make = make_rule<DeploymentCentres>};
}

}  // namespace deployment_centres
}  // namespace kriegsspiel
