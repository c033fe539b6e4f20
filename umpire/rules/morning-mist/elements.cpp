#include <fmt/core.h>

#include <algorithm>

#include "maps/text/language.hpp"
#include "umpire/referee/core_commands.hpp"
#include "umpire/referee/prose.hpp"
#include "umpire/referee/tasks.hpp"
#include "umpire/referee/ways.hpp"
#include "umpire/rules/morning-mist/placing.hpp"

// The commands that put an element down, move it, and take it up.

namespace kriegsspiel::morning_mist {
namespace {

using Type = ParameterType;

constexpr int most_pips = 100;

std::optional<Bearing> facing_in(const Call& call) {
  return call.has("degrees") ? std::optional(Bearing(call.get<double>("degrees"))) : std::nullopt;
}

const Unit& visible_named(const Situation& situation, const UnitId& id) {
  const Unit& unit = element_named(situation, id);
  if (unit.off_map) throw Refused{tr("{} is in the pool; name an element on the table", unit.name)};
  return unit;
}

void set_down(Referee& referee, const Base& base) {
  put_on_map(referee, *base.unit, on_the_map(referee.map(), base.at));
  referee.change(*base.unit).facing = base.facing;
}

void spend(Referee& referee, int pips) {
  auto& bound = referee.change().edit<Bound>();
  bound.pips = std::max(bound.pips - pips, 0);
}

Verdict verdict_on(const Situation& situation, const Terms& terms, const Call& call) {
  const Unit& unit = element_named(situation, call.get<UnitId>("unit"));
  const Placing placing(situation, terms, unit);
  if (call.command->spec.name == "deploy")
    return placing.deploying(call.get<Point>("point"), facing_in(call));
  if (!unit.off_map) throw Refused{tr("{} is on the table already; name an element in the pool", unit.name)};
  return placing.appearing(call.get<Point>("point"), facing_in(call));
}

void enter(Referee& referee, const Verdict& verdict) {
  for (const std::string& objection : verdict.objections)
    referee.object(tr("{}; choose shaded ground", objection));
  set_down(referee, verdict.base);
  if (verdict.base.unit->side != bound_in(referee).side) return;
  spend(referee, verdict.cost);
  referee.change().edit<Bound>().arrivals.push_back({verdict.base.unit->id, verdict.entrance});
}

void deploy_element(Referee& referee, const Terms& terms, const Call& call) {
  const Verdict verdict = verdict_on(referee, terms, call);
  expect(referee, terms, verdict.base.unit->side, Stage::deploying, Stage::deploying);
  enter(referee, verdict);
  referee.log(tr("{} is deployed {}.", verdict.base.unit->name, referee.whereabouts(verdict.base.at)));
}

std::string account_of(const Verdict& verdict) {
  if (verdict.surprise.empty()) return fmt::format("{}: {}", verdict.how, price(verdict.cost));
  return tr("{}, in a surprise attack {}: {}", verdict.how, verdict.surprise, price(verdict.cost));
}

void appear(Referee& referee, const Terms& terms, const Call& call) {
  const Verdict verdict = verdict_on(referee, terms, call);
  const Unit& unit = *verdict.base.unit;
  expect(referee, terms, unit.side, Stage::appearing, Stage::appearing);
  enter(referee, verdict);
  const std::string sentence = tr("{} comes out of the mist {}.", unit.name, account_of(verdict));
  referee.log(sentence, !verdict.surprise.empty());
  if (!verdict.surprise.empty() || (verdict.entrance == Entrance::landing && verdict.cost > 0))
    referee.bookmark(BookmarkKind::ambush, sentence, unit.at);
}

struct Shift {
  /// Where each ends, the named element first.
  std::vector<Base> bases;
  int cost = 0;
  std::string account;
  std::vector<std::string> objections;
};

Blocks movers_in(const Situation& situation, const Terms& terms, const Call& call) {
  const Unit& leader = visible_named(situation, call.get<UnitId>("unit"));
  Blocks movers = call.has("group") ? group_with(situation, terms, leader) : Blocks{&leader};
  std::erase_if(movers, [&](const Unit* unit) { return unit != &leader && has_appeared(situation, *unit); });
  for (const UnitId& id : call.all<UnitId>("other")) {
    const Unit& other = visible_named(situation, id);
    if (other.side != leader.side)
      throw Refused{tr("{} is an enemy; name a friend after \"with\"", other.name)};
    if (std::ranges::count(movers, &other) == 0) movers.push_back(&other);
  }
  return movers;
}

Shift shift_in(const Situation& situation, const Terms& terms, const Call& call) {
  const Blocks movers = movers_in(situation, terms, call);
  const Unit& leader = *movers.front();
  const Blocks group = group_with(situation, terms, leader);
  const Placing placing(situation, terms, leader, movers);
  const Base goal = placing.snapped(call.get<Point>("point"), facing_in(call), leader.facing);
  const double wheel = goal.facing.degrees - leader.facing.degrees;
  Shift shift;
  for (const Unit* unit : movers) {
    const Point at =
        moved(goal.at, Bearing(bearing(leader.at, unit->at).degrees + wheel), distance(leader.at, unit->at));
    const Base& base = shift.bases.emplace_back(situation, *unit, at, Bearing(unit->facing.degrees + wheel));
    const Length most = situation.kind_of(*unit).rates.march;
    if (has_appeared(situation, *unit))
      shift.objections.push_back(
          tr("{} has come out of the pool in this bound; move other elements", unit->name));
    if (std::ranges::count(group, unit) == 0) {
      shift.objections.push_back(
          tr("{} is not in one group with {}; move it by itself", unit->name, leader.name));
    }
    if (!within(distance(unit->at, at), most + terms.contact)) {
      shift.objections.push_back(tr("{} would move {}, and its move is {}; choose a nearer point", unit->name,
                                    situation.describe(distance(unit->at, at)), situation.describe(most)));
    }
    if (const auto obstacle = placing.obstruction(base))
      shift.objections.push_back(tr("{}; choose another point", *obstacle));
  }
  const std::optional<std::string> astray = out_of_command(situation, terms, movers);
  shift.cost = call.has("pips") ? whole_number(call, "pips", 0, 0, most_pips) : astray ? 2 : 1;
  const Bound& bound = bound_in(situation);
  const auto explained = [&](const std::string& cost) {
    return astray && !call.has("pips") ? tr("{}, since {}", cost, *astray) : cost;
  };
  if (shift.cost > bound.pips) {
    shift.objections.push_back(tr("{}; go on to the combats", explained(tr("that costs {} with {} left",
                                                                           price(shift.cost), bound.pips))));
  }
  const std::string who =
      movers.size() > 1 ? tr("{}, with {} more,", leader.name, movers.size() - 1) : leader.name;
  const std::string length = situation.describe(distance(leader.at, goal.at));
  const std::string cost = explained(price(shift.cost));
  shift.account = std::ranges::count(bound.movers, leader.id) > 0
                      ? tr("{} moves again, {}: {}", who, length, cost)
                      : tr("{} moves {}: {}", who, length, cost);
  return shift;
}

void move_elements(Referee& referee, const Terms& terms, const Call& call) {
  const Shift shift = shift_in(referee, terms, call);
  const SideId& side = shift.bases.front().unit->side;
  expect(referee, terms, side, Stage::appearing, Stage::moving);
  for (const std::string& objection : shift.objections) referee.object(objection);
  for (const Base& base : shift.bases) set_down(referee, base);
  referee.log(shift.account + ".");
  auto& bound = referee.change().edit<Bound>();
  if (side != bound.side) return;
  spend(referee, shift.cost);
  for (const Base& base : shift.bases) bound.movers.push_back(base.unit->id);
  if (bound.stage == Stage::appearing) bound.stage = Stage::moving;
}

void enter_outcome(Referee& referee, const Terms& terms, const Call& call) {
  const Unit& unit = visible_named(referee, call.get<UnitId>("unit"));
  expect(referee, terms, bound_in(referee).side, Stage::fighting, Stage::fighting);
  if (call.get<std::string>("result") == "destroyed") {
    destroy_block(referee, unit);
    referee.log(tr("{} is destroyed.", unit.name), true);
    return referee.bookmark(BookmarkKind::fight, tr("{} is destroyed.", unit.name), unit.at);
  }
  const Length depth = referee.kind_of(unit).symbol.depth;
  const Base base(referee, unit, moved(unit.at, unit.facing, depth * -1), unit.facing);
  if (const auto obstacle = Placing(referee, terms, unit).obstruction(base))
    referee.object(tr("{}; make room first, or enter that it is destroyed", *obstacle));
  set_down(referee, base);
  referee.log(tr("{} recoils {}.", unit.name, referee.describe(depth)));
}

void vanish(Referee& referee, const Terms& terms, const Call& call) {
  const Unit& unit = visible_named(referee, call.get<UnitId>("unit"));
  expect(referee, terms, unit.side, Stage::fighting, Stage::fighting);
  if (!can_return(referee, terms, unit))
    referee.object(tr("{} is neither fast nor mounted; choose an element that is", unit.name));
  if (bound_in(referee).returned >= terms.returns) {
    referee.object(tr_n("{} element has gone back in this bound, and the limit is {}; end the bound",
                        "{} elements have gone back in this bound, and the limit is {}; end the bound",
                        bound_in(referee).returned, terms.returns));
  }
  if (unit.side == bound_in(referee).side) ++referee.change().edit<Bound>().returned;
  referee.log(tr("{} goes back into the pool.", unit.name));
  take_off_map(referee, unit);
}

}  // namespace

std::optional<Prospect> prospect_of(const Situation& situation, const Terms& terms, const Call& call) {
  const std::string& name = call.command->spec.name;
  if (name != "deploy" && name != "appear" && name != "move") return std::nullopt;
  const Unit& unit = element_named(situation, call.get<UnitId>("unit"));
  const Bound& bound = bound_in(situation);
  const bool in_turn =
      name == "deploy" ? bound.stage == Stage::deploying
                       : bound.stage == Stage::appearing || (name == "move" && bound.stage == Stage::moving);
  if (!in_turn || unit.side != bound.side) throw Refused{next_matter(situation, terms).text};
  Shift shift;
  if (name == "move") {
    shift = shift_in(situation, terms, call);
  } else {
    const Verdict verdict = verdict_on(situation, terms, call);
    shift = {.bases = {verdict.base},
             .account = name == "deploy" ? tr("Deploys here") : capitalised(account_of(verdict)),
             .objections = verdict.objections};
  }
  if (!shift.objections.empty()) throw Refused{shift.objections.front()};
  Prospect prospect{.summary = shift.account};
  for (const Base& base : shift.bases) {
    Polyline outline = base.corners();
    outline.push_back(outline.front());
    prospect.marks.push_back(
        {.shape = MarkShape::stroke, .points = outline, .livery = situation.livery_of(unit.side)});
  }
  return prospect;
}

std::vector<Command> element_commands(const Terms& terms) {
  const Parameter hidden =
      element_parameter("unit", tr("Which element?"), [](const Unit& each) { return each.off_map; });
  const Parameter visible =
      element_parameter("unit", tr("Which element?"), [](const Unit& each) { return !each.off_map; });
  const Parameter at{"point", Type::point, "at", tr("Where?")};
  const Parameter facing{"degrees", Type::number, "facing", tr("Facing, in degrees"), true};
  return {played_openly({.name = "deploy",
                         .title = tr("Deploy an element"),
                         .help = tr("Puts an element on the table before the first bound."),
                         .parameters = {hidden, at, facing}},
                        terms, deploy_element),
          played_openly(
              {.name = "appear",
               .title = tr("Bring out of the pool"),
               .help = tr("Brings an element out of the pool, in the cheapest way that the place allows."),
               .parameters = {hidden, at, facing}},
              terms, appear),
          played_openly(
              {.name = "move",
               .title = tr("Move elements"),
               .help = tr("Moves an element for a PIP: alone, with some others, or with its whole group."),
               .parameters = {visible,
                              {"point", Type::point, "to", tr("Where to?")},
                              facing,
                              {"other", Type::unit, "with", tr("Together with"), true, true},
                              {"group", Type::flag, "group", tr("With its whole group"), true},
                              {"pips", Type::number, "pips", tr("At another cost"), true}}},
              terms, move_elements),
          played_openly(
              {.name = "outcome",
               .title = tr("Enter a combat's outcome"),
               .help = tr("Enters what the players' combat did to an element. It recoils by its own depth."),
               .parameters = {unit_parameter(),
                              {"result",
                               Type::choice,
                               "",
                               tr("Outcome"),
                               false,
                               false,
                               {for_tr("recoils"), for_tr("destroyed")}}}},
              terms, enter_outcome),
          played_openly(
              {.name = "vanish",
               .title = tr("Take back into the pool"),
               .help = tr("Takes a fast or mounted element back into the pool, after the bound's combats."),
               .parameters = {visible}},
              terms, vanish)};
}

}  // namespace kriegsspiel::morning_mist
