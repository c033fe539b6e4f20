#include "umpire/rules/deployment-centres/position.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>

#include "maps/text/language.hpp"
#include "umpire/referee/core_commands.hpp"
#include "umpire/referee/forms.hpp"
#include "umpire/referee/turn.hpp"

namespace kriegsspiel::deployment_centres {
namespace {

bool blocks_sight(HexGround ground) {
  return ground == HexGround::hedgerow || ground == HexGround::wood || ground == HexGround::rough ||
         ground == HexGround::city;
}

}  // namespace

Phase Position::phase() const {
  return situation.now() == Turn() ? Phase::set_up
                                   : static_cast<Phase>(1 + world().get<Sequence>().stage % 3);
}

const SideId& Position::side_to_play() const {
  return situation.scenario().sides.at(static_cast<std::size_t>(world().get<Sequence>().stage / 3)).id;
}

bool Position::is_moving(const SideId& side) const {
  return side == side_to_play() && (phase() == Phase::first_movement || phase() == Phase::second_movement);
}

std::string Position::stage() const {
  constexpr std::array words{"", for_tr("first movement"), for_tr("combat"), for_tr("second movement")};
  if (phase() == Phase::set_up) return tr("Set-up");
  return fmt::format("{}: {}", situation.name_of(side_to_play()),
                     tr(words.at(static_cast<std::size_t>(phase()))));
}

std::string Position::name(Hex hex) const {
  for (const Place& place : situation.map().places) {
    if (board.hex_at(place.at) == hex) return fmt::format("{} ({})", place.name, board.name(hex));
  }
  return board.name(hex);
}

std::string Position::name(const Centre& centre) const {
  return tr("centre {} at {}", centre.number, name(centre.hex));
}

Blocks Position::members(const UnitId& id) const {
  const Unit* unit = world().find<Unit>(id);
  Blocks blocks = unit != nullptr ? Blocks{unit} : situation.roster_of(id);
  std::erase_if(blocks, [](const Unit* block) { return !block->alive(); });
  if (blocks.empty())
    throw Refused{tr(R"("{}" is destroyed; choose another unit, or restore it with "set")", id.text)};
  return blocks;
}

Blocks Position::standing_in(Hex hex, const SideId& side) const {
  Blocks blocks = situation.living();
  std::erase_if(blocks, [&](const Unit* block) { return block->side != side || hex_of(*block) != hex; });
  return blocks;
}

Blocks Position::enemies_in(Hex hex, const SideId& side) const {
  Blocks blocks = situation.living();
  std::erase_if(blocks, [&](const Unit* block) { return block->side == side || hex_of(*block) != hex; });
  return blocks;
}

std::set<Hex> Position::enemy_hexes(const SideId& side) const {
  std::set<Hex> hexes;
  for (const Unit& unit : world().all<Unit>()) {
    if (unit.on_map() && unit.side != side) hexes.insert(hex_of(unit));
  }
  return hexes;
}

std::set<Hex> Position::controlled_against(const SideId& side) const {
  std::set<Hex> hexes = enemy_hexes(side);
  for (const Unit& unit : world().all<Unit>()) {
    if (!unit.on_map() || unit.side == side || !counter(unit).has_zone) continue;
    for (const Hex next : board.neighbours(hex_of(unit))) {
      if (board.step_cost(hex_of(unit), next)) hexes.insert(next);
    }
  }
  return hexes;
}

std::vector<const Centre*> Position::centres_of(const SideId& side) const {
  std::vector<const Centre*> centres;
  for (const Centre& centre : world().all<Centre>()) {
    if (centre.side == side) centres.push_back(&centre);
  }
  std::ranges::sort(centres, {}, &Centre::number);
  return centres;
}

const Centre* Position::centre_at(Hex hex, const SideId& side) const {
  for (const Centre& centre : world().all<Centre>()) {
    if (centre.side == side && centre.hex == hex) return &centre;
  }
  return nullptr;
}

std::vector<const Centre*> Position::enemy_centres_at(Hex hex, const SideId& side) const {
  std::vector<const Centre*> centres;
  for (const Centre& centre : world().all<Centre>()) {
    if (centre.side != side && centre.hex == hex) centres.push_back(&centre);
  }
  return centres;
}

Blocks Position::hidden_in(const Centre& centre, bool and_bound_for_it) const {
  Blocks blocks;
  for (const Hiding& hiding : world().all<Hiding>()) {
    const Unit& unit = situation.unit(hiding.id);
    if (unit.side == centre.side && hiding.centre == centre.hex && (and_bound_for_it || !hiding.in_transit()))
      blocks.push_back(&unit);
  }
  std::ranges::sort(blocks, {}, &Unit::rank);
  return blocks;
}

std::optional<HexWay> Position::line_between(const SideId& side, Hex from, Hex to) const {
  for (const Communication& line : world().all<Communication>()) {
    if (line.side != side) continue;
    if (line.way.hexes.front() == from && line.way.hexes.back() == to) return line.way;
    if (line.way.hexes.front() == to && line.way.hexes.back() == from) return line.way.reversed();
  }
  return std::nullopt;
}

std::set<Hex> Position::usable_centres(const SideId& side) const {
  std::vector<Hex> supplied = world().get<Army>(side).bases;
  const bool invades = !supplied.empty();
  std::set<Hex> usable;
  const std::set<Hex> controlled = invades ? controlled_against(side) : std::set<Hex>();
  const std::vector<const Centre*> centres = centres_of(side);
  if (!invades) {
    for (const Centre* centre : centres) usable.insert(centre->hex);
  }
  for (std::size_t next = 0; next < supplied.size(); ++next) {
    for (const Centre* centre : centres) {
      if (!centre->held || usable.contains(centre->hex)) continue;
      const std::optional<HexWay> line = line_between(side, supplied[next], centre->hex);
      if (centre->hex != supplied[next] && (!line || cut_in(*line, controlled))) continue;
      usable.insert(centre->hex);
      supplied.push_back(centre->hex);
    }
  }
  return usable;
}

const Unit* Position::watcher_of(const Centre& centre) const {
  if (!terms.tactical || board.ground(centre.hex) != HexGround::clear) return nullptr;
  Blocks enemies = situation.living();
  std::erase_if(enemies, [&](const Unit* enemy) {
    const Hex eye = hex_of(*enemy);
    if (enemy->side == centre.side || board.apart(eye, centre.hex) > terms.sight) return true;
    // Cover is judged by whole hexes, and relief as on any map.
    Optics bare = situation.figures().optics;
    bare.wood = bare.village = Height(0);
    return std::ranges::any_of(board.line(eye, centre.hex),
                               [&](Hex hex) { return hex != eye && blocks_sight(board.ground(hex)); }) ||
           !in_line_of_sight(situation.terrain(), bare, enemy->at, board.centre(centre.hex));
  });
  return nearest_to(board.centre(centre.hex), enemies);
}

Hex Position::whereabouts(const Hiding& hiding) const {
  if (!hiding.in_transit()) return hiding.centre;
  const auto beyond = std::ranges::upper_bound(hiding.way.costs, hiding.travelled);
  return hiding.way.hexes.at(static_cast<std::size_t>(beyond - hiding.way.costs.begin() - 1));
}

int Position::phases_for(const Unit& unit, Cost cost) const {
  return (cost.parts + allowance(unit).parts - 1) / allowance(unit).parts;
}

std::string Position::due_after(const Unit& unit, Cost cost) const {
  const std::vector<SideEntry>& sides = situation.scenario().sides;
  const int first = 3 * static_cast<int>(std::ranges::find(sides, unit.side, &SideEntry::id) - sides.begin());
  const int now = world().get<Sequence>().stage;
  const int over = phase() == Phase::set_up
                       ? 0
                       : 2 * (situation.now().number - 1) + (now > first ? 1 : 0) + (now > first + 2 ? 1 : 0);
  const int then = over + phases_for(unit, cost);
  return tr("turn {}, phase {}", then / 2 + 1, then % 2 + 1);
}

std::optional<Hex> cut_in(const HexWay& line, const std::set<Hex>& controlled) {
  const auto cut = std::ranges::find_if(line.hexes, [&](Hex hex) { return controlled.contains(hex); });
  return cut == line.hexes.end() ? std::nullopt : std::optional(*cut);
}

void object_to(Referee& referee, const Objections& objections) {
  for (const std::string& objection : objections) referee.object(objection);
}

Command board_command(const Terms& terms, CommandSpec spec, Move move) {
  if (spec.menu.empty()) spec.menu = "Orders";
  return {std::move(spec), [&terms, move = std::move(move)](Referee& referee, const Call& call) {
            move(referee, Position(referee, terms), call);
            release_at_once(referee);
          }};
}

Parameter unit_where(const Terms& terms, std::function<bool(const Position&, const Unit&)> holds) {
  Parameter parameter = unit_parameter();
  parameter.offers = [&terms, holds = std::move(holds)](const Situation& situation, const Wording&) {
    std::vector<Offer> offers;
    for (const Unit* unit : situation.roster()) {
      if (unit->alive() && holds(Position(situation, terms), *unit))
        offers.push_back({unit->id.text, unit->name});
    }
    return offers;
  };
  return parameter;
}

Parameter unit_to_play(const Terms& terms) {
  return unit_where(terms, [](const Position& position, const Unit& unit) {
    return unit.on_map() && unit.side == position.side_to_play();
  });
}

Parameter centre_parameter(const Terms& terms, std::string keyword, bool optional) {
  Parameter parameter{"centre", ParameterType::point, std::move(keyword), tr("Which centre?"), optional};
  parameter.offers = [&terms](const Situation& situation, const Wording& wording) {
    const Position position(situation, terms);
    const Unit* unit = situation.world().find<Unit>(unit_on_form(wording));
    std::vector<Offer> offers;
    for (const SideEntry& side : situation.scenario().sides) {
      if (unit != nullptr && unit->side != side.id) continue;
      for (const Centre* centre : position.centres_of(side.id))
        offers.push_back({position.board.name(centre->hex), side.name + ", " + position.name(*centre)});
    }
    return offers;
  };
  return parameter;
}

Hex hex_in(const Position& position, const Call& call, const std::string& name) {
  return position.board.hex_at(call.get<Point>(name));
}

}  // namespace kriegsspiel::deployment_centres
