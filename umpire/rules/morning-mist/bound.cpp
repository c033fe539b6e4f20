#include "umpire/rules/morning-mist/bound.hpp"

#include <algorithm>
#include <numeric>

#include "maps/text/language.hpp"
#include "maps/text/words.hpp"
#include "umpire/referee/tasks.hpp"
#include "umpire/referee/turn.hpp"

namespace kriegsspiel::morning_mist {
namespace {

using Type = ParameterType;

constexpr const char* rule_id = "morning-mist";

Point middle_of(const Map& map) { return {map.width.value / 2, map.height.value / 2}; }

int count_visible(const Situation& situation, const SideId& side) {
  return static_cast<int>(visible_of(situation, side).size());
}

std::string not_now(const Situation& situation, const Terms& terms) {
  return tr("that is out of turn; {}", next_matter(situation, terms).text);
}

void explain_scouting(Hearing& hearing, const Situation& situation) {
  const Bound& bound = bound_in(situation);
  std::vector<std::string> faces;
  for (const int face : bound.dice) faces.push_back(std::to_string(face));
  hearing.explain(tr("The scouting dice show {}: {} must put at least {} on the table.", listed(faces, "and"),
                     situation.name_of(bound.side),
                     tr_n("{} element", "{} elements", must_deploy(situation))));
}

void scout(Referee& referee, const Terms& terms, const Call& /*call*/) {
  if (bound_in(referee).stage != Stage::scouting) throw Refused{not_now(referee, terms)};
  const SideId scouts = bound_in(referee).side;
  Hearing hearing(referee, for_tr("scouting"), tr("Scouting by {}", referee.name_of(scouts)),
                  middle_of(referee.map()));
  Bound bound{.stage = Stage::deploying, .side = terms.enemy_of(scouts)};
  for (int die = 1; die <= terms.scouting_dice; ++die) {
    bound.dice.push_back(
        hearing.throw_die(rule_id, "scouting " + scouts.text, tr("Die {}", die), terms.faces));
  }
  std::ranges::sort(bound.dice);
  referee.change().put(bound);
  explain_scouting(hearing, referee);
  hearing.close();
}

void rethrow(Referee& referee, const Terms& terms, const Call& call) {
  if (bound_in(referee).stage != Stage::deploying) throw Refused{not_now(referee, terms)};
  if (const auto bar = bar_to_rethrow(referee, terms)) referee.object(tr("{}; keep the throw", *bar));
  auto& bound = referee.change().edit<Bound>();
  const SideId& scouts = terms.enemy_of(bound.side);
  int& die = call.get<std::string>("die") == "low" ? bound.dice.front() : bound.dice.back();
  Hearing hearing(referee, for_tr("scouting"), tr("A second throw by {}", referee.name_of(scouts)),
                  middle_of(referee.map()));
  hearing.explain(tr("The {} is thrown again, and the new result stands.", die));
  die = hearing.throw_die(rule_id, "scouting again " + scouts.text, tr("The new throw"), terms.faces);
  bound.rethrown = true;
  std::ranges::sort(bound.dice);
  explain_scouting(hearing, referee);
  hearing.close();
}

void end_deployment(Referee& referee, const Terms& terms, const Call& /*call*/) {
  if (bound_in(referee).stage != Stage::deploying) throw Refused{not_now(referee, terms)};
  const SideId side = bound_in(referee).side;
  const int visible = count_visible(referee, side);
  if (visible < must_deploy(referee)) {
    referee.object(tr("{} has {} on the table, and the scouting throw asks for {}; deploy {} more",
                      referee.name_of(side), tr_n("{} element", "{} elements", visible), must_deploy(referee),
                      must_deploy(referee) - visible));
  }
  referee.log(tr("{} has deployed {}, and keeps {} in the pool.", referee.name_of(side), visible,
                 std::ssize(elements_of(referee, side)) - visible));
  referee.change().put(
      Bound{.stage = side == terms.defender ? Stage::scouting : Stage::exchanging, .side = terms.defender});
}

void exchange(Referee& referee, const Terms& terms, const Call& call) {
  const Unit one = element_named(referee, call.get<UnitId>("unit"));
  const Unit other = element_named(referee, call.get<UnitId>("other"));
  if (one.id == other.id || one.side != other.side)
    throw Refused{
        tr("an exchange is of two elements of one side; name two of {}", referee.name_of(one.side))};
  if (one.off_map && other.off_map) {
    throw Refused{
        tr("{} and {} are both in the pool; name at least one that is visible", one.name, other.name)};
  }
  expect(referee, terms, one.side, Stage::exchanging, Stage::exchanging);
  const auto take_place = [&](const Unit& taker, const Unit& giver) {
    if (giver.off_map) return take_off_map(referee, taker);
    // Bases differ in depth, and it is the front that keeps its place.
    const Length back = (referee.kind_of(giver).symbol.depth - referee.kind_of(taker).symbol.depth) / 2;
    const Point at = moved(giver.at, giver.facing, back);
    put_on_map(referee, taker, referee.map().contains(at) ? at : giver.at);
    referee.change(taker).facing = giver.facing;
  };
  take_place(one, other);
  take_place(other, one);
  referee.log(tr("{} and {} are exchanged.", one.name, other.name));
  if (bound_in(referee).stage == Stage::exchanging) begin_next_bound(referee, terms);
}

void throw_pips(Referee& referee, const Terms& terms, const Call& /*call*/) {
  if (bound_in(referee).stage > Stage::throwing) throw Refused{not_now(referee, terms)};
  if (bound_in(referee).stage < Stage::exchanging) referee.object(not_now(referee, terms));
  if (bound_in(referee).stage < Stage::throwing) begin_next_bound(referee, terms);
  auto& bound = referee.change().edit<Bound>();
  const std::string& name = referee.name_of(bound.side);
  Hearing hearing(referee, for_tr("pips"), tr("PIPs for {}", name), middle_of(referee.map()));
  bound.pips = hearing.throw_die(rule_id, "pips", tr("The PIP die"), terms.faces);
  bound.dice = {bound.pips};
  bound.stage = Stage::appearing;
  hearing.explain(tr("{} has {} in this bound.", name, price(bound.pips)));
  hearing.close();
}

void begin_combats(Referee& referee, const Terms& terms, const Call& /*call*/) {
  const Stage stage = bound_in(referee).stage;
  if (stage != Stage::appearing && stage != Stage::moving) throw Refused{not_now(referee, terms)};
  referee.change().edit<Bound>().stage = Stage::fighting;
  referee.log(tr("The moves are over, and the players fight their combats."));
}

}  // namespace

Blocks elements_of(const Situation& situation, const SideId& side) {
  Blocks elements = situation.roster();
  std::erase_if(elements, [&](const Unit* unit) {
    return unit->side != side || !unit->alive() || unit->kind.text == "commander";
  });
  return elements;
}

Blocks visible_of(const Situation& situation, const SideId& side) {
  Blocks elements = elements_of(situation, side);
  std::erase_if(elements, [](const Unit* unit) { return unit->off_map; });
  return elements;
}

bool is_among(const Situation& situation, const Unit& unit, const std::vector<std::string>& kinds) {
  return std::ranges::count(kinds, unit.kind.text) +
             std::ranges::count(kinds, situation.kind_of(unit).arm.text) >
         0;
}

bool is_fast(const Situation& situation, const Terms& terms, const Unit& unit) {
  return situation.world().get<Traits>(unit.id).fast.value_or(is_among(situation, unit, terms.fast));
}

bool can_return(const Situation& situation, const Terms& terms, const Unit& unit) {
  return is_fast(situation, terms, unit) || is_among(situation, unit, terms.mounted);
}

bool has_appeared(const Situation& situation, const Unit& unit) {
  return std::ranges::count(bound_in(situation).arrivals, unit.id, &Arrival::unit) > 0;
}

std::optional<std::string> out_of_command(const Situation& situation, const Terms& terms,
                                          const Blocks& group) {
  for (const Unit* general : situation.roster()) {
    if (general->side != group.front()->side || !situation.world().get<Traits>(general->id).general) continue;
    if (!general->alive()) return tr("the general is lost");
    const Length apart = distance(general->at, nearest_to(general->at, group)->at);
    if (general->off_map || within(apart, terms.command)) return std::nullopt;
    return tr("the general is {} away", situation.describe(apart));
  }
  return std::nullopt;
}

int must_deploy(const Situation& situation) {
  const Bound& bound = bound_in(situation);
  return std::min(std::accumulate(bound.dice.begin(), bound.dice.end(), 0),
                  static_cast<int>(elements_of(situation, bound.side).size()));
}

std::optional<std::string> bar_to_rethrow(const Situation& situation, const Terms& terms) {
  const Bound& bound = bound_in(situation);
  const SideId& scouts = terms.enemy_of(bound.side);
  const auto light_of = [&](const SideId& side) {
    return static_cast<int>(std::ranges::count_if(elements_of(situation, side), [&](const Unit* unit) {
      return is_among(situation, *unit, terms.light);
    }));
  };
  if (light_of(scouts) <= light_of(bound.side)) {
    return tr("{} has {} against {}, and needs more", situation.name_of(scouts),
              tr_n("{} light element", "{} light elements", light_of(scouts)), light_of(bound.side));
  }
  if (bound.rethrown) return tr("one die has been thrown again already");
  if (!bound.arrivals.empty()) return tr("{} has begun to deploy", situation.name_of(bound.side));
  return std::nullopt;
}

std::string price(int pips) {
  return pips == 0 ? tr_in("of no cost", "free") : tr_n("{} PIP", "{} PIPs", pips);
}

Matter next_matter(const Situation& situation, const Terms& terms) {
  const Bound& bound = bound_in(situation);
  const std::string& name = situation.name_of(bound.side);
  const auto matter = [](std::string text, std::string line, std::string button) {
    return Matter{.text = std::move(text), .line = std::move(line), .button = std::move(button)};
  };
  switch (bound.stage) {
    case Stage::scouting:
      return matter(tr("{} is to throw for scouting", name), "scout", tr_in("verb", "Scout"));
    case Stage::deploying:
      if (const int more = must_deploy(situation) - count_visible(situation, bound.side); more > 0)
        return matter(tr("{} is to deploy at least {} more", name, more), "", "");
      return matter(tr("{} may deploy more, or have done", name), "deployed", tr("Deployed"));
    case Stage::exchanging:
      return matter(
          tr("{} may exchange two elements, before {} throws for PIPs", name, situation.name_of(terms.first)),
          "pips", tr("Throw PIPs"));
    case Stage::throwing:
      return matter(tr("{} is to throw for PIPs", name), "pips", tr("Throw PIPs"));
    case Stage::appearing:
      return matter(tr("{} may bring elements out of the pool, and then move", name), "combats",
                    tr("Combats"));
    case Stage::moving:
      return matter(tr("{} has begun to move, and the combats come next", name), "combats", tr("Combats"));
    case Stage::fighting:
      break;
  }
  return matter(tr("After the combats {} may take {} back into the pool", name,
                   std::max(terms.returns - bound.returned, 0)),
                "advance", tr("End bound"));
}

void begin_next_bound(Referee& referee, const Terms& terms) {
  const Bound& last = bound_in(referee);
  referee.change().put(Bound{.stage = Stage::throwing,
                             .side = last.stage < Stage::throwing ? terms.first : terms.enemy_of(last.side)});
}

Command played_openly(CommandSpec spec, const Terms& terms,
                      void (*act)(Referee&, const Terms&, const Call&)) {
  spec.menu = "Orders";
  return {std::move(spec), [&terms, act](Referee& referee, const Call& call) {
            act(referee, terms, call);
            release_at_once(referee);
          }};
}

Parameter element_parameter(std::string name, std::string prompt, bool (*counts)(const Unit&)) {
  return {.name = std::move(name),
          .type = Type::unit,
          .prompt = std::move(prompt),
          .offers = [counts](const Situation& situation, const Wording&) {
            std::vector<Offer> offers;
            for (const Unit* unit : elements_of(situation, bound_in(situation).side)) {
              if (counts(*unit)) offers.push_back({unit->id.text, unit->name});
            }
            return offers;
          }};
}

const Unit& element_named(const Situation& situation, const UnitId& id) {
  const Unit* unit = situation.world().find<Unit>(id);
  if (unit == nullptr) throw Refused{tr("\"{}\" is a formation; name one of its elements", id.text)};
  if (!unit->alive()) throw Refused{tr("{} is destroyed; name another element", unit->name)};
  return *unit;
}

void expect(Referee& referee, const Terms& terms, const SideId& side, Stage first, Stage last) {
  const Bound& bound = bound_in(referee);
  if (bound.side != side || bound.stage < first || bound.stage > last)
    referee.object(not_now(referee, terms));
}

std::vector<Command> sequence_commands(const Terms& terms) {
  const auto any = [](const Unit&) { return true; };
  return {
      played_openly({.name = "scout",
                     .title = tr("Throw for scouting"),
                     .help = tr("Throws for how many elements the enemy must deploy: first for the attacker, "
                                "and then for the defender.")},
                    terms, scout),
      played_openly(
          {.name = "rethrow",
           .title = tr("Throw a scouting die again"),
           .help = tr("Throws one scouting die again, for the side with more light elements."),
           .parameters =
               {{"die", Type::choice, "", tr("Which die?"), false, false, {for_tr("low"), for_tr("high")}}}},
          terms, rethrow),
      played_openly({.name = "deployed",
                     .title = tr("End a side's deployment"),
                     .help = tr("Ends a side's deployment, and leaves the rest of it in the pool.")},
                    terms, end_deployment),
      played_openly(
          {.name = "exchange",
           .title = tr("Exchange two elements"),
           .help = tr("Exchanges two of the defender's visible elements, or a visible and a hidden one."),
           .parameters = {element_parameter("unit", tr("Which element?"), any),
                          element_parameter("other", tr("With which?"), any)}},
          terms, exchange),
      played_openly(
          {.name = "pips", .title = tr("Throw for PIPs"), .help = tr("Begins a bound with its PIP throw.")},
          terms, throw_pips),
      played_openly({.name = "combats",
                     .title = tr("Go on to the combats"),
                     .help = tr("Ends the bound's moves. The players then fight their combats.")},
                    terms, begin_combats)};
}

}  // namespace kriegsspiel::morning_mist
