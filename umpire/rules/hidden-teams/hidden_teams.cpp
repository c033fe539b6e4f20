#include "umpire/rules/hidden-teams/hidden_teams.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "maps/text/language.hpp"
#include "umpire/referee/blinds.hpp"
#include "umpire/referee/core_commands.hpp"
#include "umpire/referee/keeping_position.hpp"
#include "umpire/referee/open_table.hpp"
#include "umpire/referee/tasks.hpp"
#include "umpire/referee/zones.hpp"
#include "umpire/rules/hidden-teams/lurking.hpp"
#include "umpire/world/stored_form.hpp"

namespace kriegsspiel::hidden_teams {

KRIEGSSPIEL_STORED(Team, id, team_class, training, revealed, checked, passed, actions)

namespace {

using Type = ParameterType;

int actions_of(const Situation& situation, const Unit& unit) {
  const auto& team = situation.world().get<Team>(unit.id);
  return unit.on_map() && team.checked == situation.now() ? team.actions : 0;
}

std::vector<Offer> offer_those_who_may_act(const Situation& situation, const Wording& /*wording*/) {
  std::vector<Offer> offers;
  for (const Unit* unit : situation.living()) {
    if (actions_of(situation, *unit) > 0) offers.push_back({unit->id.text, unit->name});
  }
  return offers;
}

/// The team itself, or a formation's next one. Null if none is hidden.
const Unit* hidden_in(const Situation& situation, const UnitId& id) {
  for (const Unit* unit : situation.roster_of(id)) {
    if (unit->alive() && unit->off_map) return unit;
  }
  return nullptr;
}

const Unit& team_to_reveal(const Situation& situation, const Call& call) {
  const auto& id = call.get<UnitId>("unit");
  if (const Unit* team = hidden_in(situation, id)) return *team;
  throw Refused{tr("\"{}\" is not hidden; name a team that is still off the table", id.text)};
}

const Unit& one_team(const Situation& situation, const Call& call) {
  const auto& id = call.get<UnitId>("unit");
  const Unit* unit = situation.world().find<Unit>(id);
  if (unit == nullptr || !unit->on_map())
    throw Refused{tr("\"{}\" is not one team on the table; name one", id.text)};
  return *unit;
}

/// Why a team cannot dash straight to the point in one move, or nothing if it can.
std::optional<std::string> fault_of_dash(const Situation& situation, const Unit& unit, Point to) {
  const Length rate = situation.kind_of(unit).rates.march;
  const Length apart = distance(unit.at, to);
  if (!within(apart, rate))
    return tr("that is {} away, and {} moves {}", situation.describe(apart), unit.name,
              situation.describe(rate));
  const Route route = situation.router().straight(unit.at, to, traveller_of(situation, {&unit}, rate));
  if (!within(distance(route.end(), to), rate / 1000))
    return tr("the ground stops {} after {}", unit.name, situation.describe(length_of(route)));
  const Length cost = rate * turns_along(route, {}, rate, situation.figures().wading);
  if (within(cost, rate)) return std::nullopt;
  return tr("over that ground it counts as {}, and {} moves {}", situation.describe(cost), unit.name,
            situation.describe(rate));
}

void act_again(Referee& referee, const Call& call) {
  const Unit& unit = one_team(referee, call);
  if (actions_of(referee, unit) == 0) {
    referee.object(tr("{} has no further action in this turn; it needs to pass a training check", unit.name));
  } else {
    --referee.change().edit<Team>(unit.id).actions;
  }
  const std::optional<Point> to = call.maybe<Point>("point");
  if (!to) return referee.log(tr("{} acts again, where it stands.", unit.name));
  if (const auto fault = fault_of_dash(referee, unit, *to))
    referee.object(tr("{}; choose a nearer point", *fault));
  stand_down(referee, unit);
  referee.change().erase<Trail>(unit.id);
  Unit& dashing = referee.change(unit);
  if (*to != unit.at) dashing.facing = bearing(unit.at, *to);
  dashing.at = *to;
  dashing.moved = true;
  referee.log(tr("{} acts again, and is now {}.", unit.name, referee.whereabouts(*to)));
}

class HiddenTeams final : public Rule, public KeepsPosition {
 public:
  HiddenTeams(Reader& figures, const Setting& setting)
      : lurking_(figures, setting), training_(figures.required("training").integer(1, 6)) {}

  void declare_tables(World& world) const override { declare_table<Team>(world); }

  void deploy(Referee& referee, Claims& claims) const override {
    const std::vector<std::string> classes = lurking_.class_names();
    // Outer formations come first, so the nearest word counts.
    const auto claim = [&](const UnitId& id) {
      const std::optional<Value> team_class = claims.forces.at(id).optional("class");
      const std::optional<Value> training = claims.forces.at(id).optional("training");
      for (const Unit* unit : team_class || training ? referee.roster_of(id) : Blocks()) {
        Team& team = referee.change().edit<Team>(unit->id);
        if (team_class) team.team_class = classes[team_class->choice(classes)];
        if (training) team.training = training->integer(1, 6);
      }
    };
    for (const ForceEntry& formation : referee.scenario().formations) claim(formation.id);
    for (const UnitEntry& entry : referee.scenario().units) {
      claim(entry.force.id);
      if (!entry.off_map || !lurking_.zones_of(entry.force.side).empty()) continue;
      claims.forces.at(entry.force.id)
          .refuse(tr(
              R"(the hidden team "{}" has nowhere to appear; add <zone side="{}" points="…"/> to the rule)",
              entry.force.id.text, entry.force.side.text));
    }
  }

  std::vector<Command> commands() const override {
    std::vector<Command> all{
        umpires_edit(
            {.name = "reveal-team",
             .title = tr("Reveal a hidden team"),
             .help =
                 tr("Puts a hidden team, or a formation's next one, on the table. It costs no order point."),
             .parameters =
                 {{.name = "unit", .type = Type::unit, .prompt = tr("Which team?"), .offers = pool_offers},
                  {"point", Type::point, "at", tr("Where?")},
                  {"facing", Type::number, "facing", tr("Facing, in degrees"), true}}},
            [this](Referee& referee, const Call& call) { reveal(referee, call); }),
        umpires_edit({.name = "act-again",
                      .title = tr("A recon team acts again"),
                      .help = tr("Spends the action that a training check gave: on a straight move, or where "
                                 "the team stands."),
                      .parameters = {{.name = "unit",
                                      .type = Type::unit,
                                      .prompt = tr("Which team?"),
                                      .offers = offer_those_who_may_act},
                                     {"point", Type::point, "to", tr("Moving to"), true}}},
                     act_again),
        umpires_edit(
            {.name = "team",
             .title = tr("Class and training"),
             .help = tr("Changes what a team counts as when an enemy is revealed, or its training value."),
             .parameters = {unit_parameter(),
                            {"class", Type::choice, "class", tr("Counts as"), true, false,
                             lurking_.class_names()},
                            {"training", Type::number, "training", tr("Training value"), true}}},
            change_team)};
    all[0].spec.menu = all[1].spec.menu = "Orders";
    return all;
  }

  /// Lying in wait is what a hidden team does.
  void amend(std::vector<Command>& commands) const override {
    std::erase_if(commands, [](const Command& command) { return command.spec.name == "ambush"; });
  }

  std::optional<bool> shows(const Situation& situation, const Unit& unit) const override {
    return lurking_.open_table() && !situation.kind_of(unit).fixed ? std::optional(true) : std::nullopt;
  }

  std::optional<Shading> legal_ground(const Situation& situation, std::string_view command,
                                      const Wording& wording) const override {
    if (!side_in(situation, wording)) return std::nullopt;
    const UnitId id(wording.at("unit").front());
    const Unit* team = hidden_in(situation, id);
    if (team != nullptr &&
        (command == "reveal-team" || (command == "march" && is_all_hidden(situation, id)))) {
      return Shading{lurking_.legal_ground(situation, *team),
                     tr("{} can be revealed here, for no order point", team->name)};
    }
    const Unit* unit = situation.world().find<Unit>(id);
    if (unit == nullptr || !unit->on_map()) return std::nullopt;
    if (command != "act-again" && (command != "march" || actions_of(situation, *unit) == 0))
      return std::nullopt;
    const auto reaches = [&](Point point) {
      return within(distance(unit->at, point), situation.kind_of(*unit).rates.march) &&
             !fault_of_dash(situation, *unit, point);
    };
    return Shading{mask_where(situation.map(), reaches),
                   tr("{} can move here, for its further action", unit->name)};
  }

  std::optional<std::string> pointed(const Situation& situation, const UnitId& id,
                                     Point point) const override {
    if (is_all_hidden(situation, id) ||
        (hidden_in(situation, id) != nullptr && is_being_revealed(situation, id)))
      return fmt::format("reveal-team {} at {}", as_word(id.text), as_subject(point));
    const Unit* unit = situation.world().find<Unit>(id);
    if (unit == nullptr || actions_of(situation, *unit) == 0) return std::nullopt;
    return fmt::format("act-again {} to {}", as_word(id.text), as_subject(point));
  }

  std::optional<Prospect> prospect(const Situation& situation, const Call& call) const override {
    const std::string& name = call.command->spec.name;
    if ((name != "reveal-team" && name != "act-again") || !call.has("point")) return std::nullopt;
    const Point point = call.get<Point>("point");
    if (name == "act-again") {
      const Unit& unit = one_team(situation, call);
      if (const auto fault = fault_of_dash(situation, unit, point)) throw Refused{*fault};
      return Prospect{
          {{.shape = MarkShape::arrow, .points = {unit.at, point}, .livery = situation.livery_of(unit.side)}},
          tr("{} moves here at once, for its further action", unit.name)};
    }
    const Unit& team = team_to_reveal(situation, call);
    if (const auto fault = lurking_.fault_at(situation, team, point))
      throw Refused{fault->substr(0, fault->find(';'))};
    Prospect prospect{.summary = tr("Reveal {} here, for no order point", team.name)};
    for (const Unit* recon : lurking_.recon_that_sees(situation, team, point)) {
      prospect.marks.push_back({.shape = MarkShape::line, .points = {recon->at, point}, .tentative = true});
      prospect.summary += " · " + tr("{} would take a check", recon->name);
    }
    return prospect;
  }

  void depict(const Situation& situation, const Unit& /*observer*/, const Unit& enemy,
              Sighting& sighting) const override {
    show_facing(situation, enemy, sighting);
  }

  void show(const Situation& situation, const Knowledge& knowledge, Shown& shown) const override {
    const SideId& side = situation.seat(knowledge.id).side;
    list_pool(knowledge, tr("Hidden teams"), shown);
    mark_zones(situation, side, shown.marks);
    for (const Unit* unit : situation.living()) {
      const auto& team = situation.world().get<Team>(unit->id);
      if (unit->side != side || team.checked != situation.now()) continue;
      if (team.actions > 0) {
        shown.notices.push_back(tr("{} has revealed an enemy, and may act again.", unit->name));
      } else if (!team.passed) {
        shown.notices.push_back(tr("{} has revealed an enemy, but failed its training check.", unit->name));
      }
    }
  }

  void show_truth(const Situation& situation, Picture& picture) const override {
    for (const SideEntry& side : situation.scenario().sides) mark_zones(situation, side.id, picture.marks);
  }

  std::vector<Matter> attention(const Situation& situation) const override {
    std::vector<Matter> matters;
    for (const Unit* unit : situation.living()) {
      if (awaits_release(situation, *unit))
        matters.push_back({tr("{} is revealed, but not yet on the screens", unit->name), unit->at, unit->id,
                           "release", tr("Release"), true});
      if (actions_of(situation, *unit) > 0) {
        matters.push_back({tr("{} may act again: click here, and right-click to move it", unit->name),
                           unit->at, unit->id, "act-again " + as_word(unit->id.text), tr("It stays"), true});
      }
    }
    for (const SideEntry& side : situation.scenario().sides) {
      const Blocks pool = pool_of(situation, side.id);
      if (pool.empty()) continue;
      matters.push_back({.text = tr("{}: {}. Select one, and right-click where it appears", side.name,
                                    tr_n("{} hidden team", "{} hidden teams", pool.size())),
                         .unit = pool.front()->id});
    }
    return matters;
  }

  std::vector<SavedAttribute> position(const Situation& situation) const override {
    std::vector<SavedAttribute> saved;
    for (const Team& team : situation.world().all<Team>()) {
      if (!team.team_class.empty()) saved.push_back({"force", team.id.text, "class", team.team_class});
      if (team.training) saved.push_back({"force", team.id.text, "training", std::to_string(*team.training)});
    }
    return saved;
  }

  std::vector<Particular> particulars(const Situation& situation, const Unit& unit) const override {
    if (situation.kind_of(unit).fixed) return {};
    const TeamClass& team_class = lurking_.class_of(situation, unit);
    const std::string command = "team " + as_word(unit.id.text);
    std::vector<Particular> all{
        {"class", tr("Counts as"), team_class.id, command + " class", lurking_.class_names()}};
    if (team_class.reveals)
      all.push_back(
          {"training", tr("Training"), std::to_string(training_of(situation, unit)), command + " training"});
    return all;
  }

 private:
  static bool is_all_hidden(const Situation& situation, const UnitId& id) {
    return hidden_in(situation, id) != nullptr && situation.blocks_of(id).empty();
  }

  /// A platoon is put down with one click a team.
  static bool is_being_revealed(const Situation& situation, const UnitId& id) {
    return std::ranges::all_of(situation.blocks_of(id), [&](const Unit* unit) {
      return situation.world().get<Team>(unit->id).revealed == situation.now();
    });
  }

  static bool awaits_release(const Situation& situation, const Unit& unit) {
    const auto& shown = situation.world().get<Shown>(unit.seat).units;
    const auto known = std::ranges::find(shown, unit.id, &KnownUnit::id);
    return situation.desk().unreleased && known != shown.end() && known->off_map;
  }

  static void change_team(Referee& referee, const Call& call) {
    if (call.wording.size() == 1)
      throw Refused{tr("\"team\" has nothing to change; write: {}", usage(call.command->spec))};
    const auto& id = call.get<UnitId>("unit");
    for (const Unit* unit : referee.roster_of(id)) {
      Team& team = referee.change().edit<Team>(unit->id);
      if (call.has("class")) team.team_class = call.get<std::string>("class");
      if (call.has("training")) team.training = whole_number(call, "training", 0, 1, 6);
    }
    const std::string& name = referee.name_of(id);
    if (call.has("class"))
      referee.log(tr("The class of {} is now {}.", name, call.wording.at("class").front()));
    if (call.has("training"))
      referee.log(tr("The training of {} is now {}.", name, call.wording.at("training").front()));
  }

  int training_of(const Situation& situation, const Unit& unit) const {
    return situation.world().get<Team>(unit.id).training.value_or(training_);
  }

  void mark_zones(const Situation& situation, const SideId& side, std::vector<Mark>& marks) const {
    if (pool_of(situation, side).empty()) return;
    for (const Zone& zone : lurking_.zones_of(side)) marks.push_back(outline_mark(situation, zone));
  }

  void reveal(Referee& referee, const Call& call) const {
    const Unit& team = team_to_reveal(referee, call);
    const Point point = call.get<Point>("point");
    if (const auto fault = lurking_.fault_at(referee, team, point)) referee.object(*fault);
    const Blocks watching = lurking_.recon_that_sees(referee, team, point);
    put_on_map(referee, team, point);
    Unit& unit = referee.change(team);
    if (const auto facing = call.maybe<double>("facing")) unit.facing = Bearing(*facing);
    // Like troops that fire, it has given itself away until the next turn.
    unit.fired = true;
    referee.change().edit<Team>(team.id).revealed = referee.now();
    const std::string sentence = tr("{} is revealed {}.", team.name, referee.whereabouts(point));
    referee.log(tr("{} That costs no order point.", sentence), true);
    referee.bookmark(watcher_of(referee, team) != nullptr ? BookmarkKind::ambush : BookmarkKind::sighting,
                     sentence, point);
    for (const Unit* recon : watching) check_training(referee, *recon, team);
  }

  void check_training(Referee& referee, const Unit& recon, const Unit& enemy) const {
    Hearing hearing(referee, for_tr("training check"), tr("{} takes a training check", recon.name), recon.at);
    const int needed = training_of(referee, recon);
    const int thrown = hearing.throw_die("hidden-teams", as_subject(recon.at) + " " + as_subject(enemy.at),
                                         tr("Training check"));
    hearing.explain(tr("{} reveals {}, at {}. It needs {} or more, and throws {}: {}.", recon.name,
                       enemy.name, referee.describe(distance(recon.at, enemy.at)), needed, thrown,
                       thrown >= needed ? tr("it may act again") : tr("it fails")));
    const int actions = actions_of(referee, recon) + (thrown >= needed ? 1 : 0);
    Team& team = referee.change().edit<Team>(recon.id);
    team.checked = referee.now();
    team.passed = thrown >= needed;
    team.actions = actions;
    hearing.close();
  }

  Lurking lurking_;
  int training_;
};

}  // namespace

RuleListing listing() {
  return {.id = "hidden-teams",
          .summary = tr("Teams have no position until their owner reveals them, out of sight or in cover"),
          .make = make_rule<HiddenTeams>};
}

}  // namespace kriegsspiel::hidden_teams
