#include "umpire/rules/target-identification/patrol.hpp"

#include "maps/text/language.hpp"
#include "maps/text/numerals.hpp"
#include "umpire/referee/core_commands.hpp"
#include "umpire/referee/tasks.hpp"
#include "umpire/referee/turn.hpp"

namespace kriegsspiel::target_identification {
namespace {

using Type = ParameterType;

bool has_way_by_water(const Situation& situation, Point from, Point to) {
  const auto& board = situation.map().board;
  if (!board) return !land_after(situation, from, to);
  const auto is_water = [&](Hex hex) { return board->ground(hex) == HexGround::water; };
  return situation.map().contains(to) &&
         std::ranges::all_of(board->line(board->hex_at(from), board->hex_at(to)), is_water);
}

/// Vessels that share a space lie side by side in it.
Point berth_at(const Terms& terms, const Situation& situation, const Unit& unit, Point wanted) {
  const Length room = terms.spaces.side() * 0.28;
  const auto is_free = [&](Point point) {
    return std::ranges::none_of(situation.living(), [&](const Unit* other) {
      // A target that made way for a boat which it cannot see would betray her.
      const bool unseen = other->side != unit.side && is_submarine(situation, *other);
      return other != &unit && !unseen && distance(other->at, point) < room * 0.9;
    });
  };
  if (is_free(wanted)) return wanted;
  for (const double way : {225, 45, 135, 315, 180, 0, 90, 270}) {
    const Point beside = moved(wanted, Bearing(way), room);
    if (terms.spaces.apart(wanted, beside) == 0 && is_afloat(situation, beside) && is_free(beside))
      return beside;
  }
  return wanted;
}

void sail(const Terms& terms, Referee& referee, const Call& call) {
  const Unit& unit = vessel_in(referee, call, "unit", is_vessel, tr("vessel"));
  const Point to = call.get<Point>("point");
  if (const auto bar = bar_to_sailing(terms, referee, unit, to)) referee.object(*bar);
  referee.change().edit<Vessel>(unit.id).spaces_moved += terms.spaces.apart(unit.at, to);
  if (to != unit.at) referee.change(unit).facing = bearing(unit.at, to);
  referee.change(unit).at = berth_at(terms, referee, unit, to);
  referee.change(unit).moved = true;
  referee.log(tr("{} sails to {}.", unit.name, square_name(referee.map(), to)));
}

void dive(Referee& referee, const Call& call) {
  const Unit& boat = vessel_in(referee, call, "unit", is_submarine, tr("boat"));
  const auto depth = std::ranges::find(depth_names, call.get<std::string>("depth")) - depth_names.begin();
  referee.change().edit<Vessel>(boat.id).depth = static_cast<Depth>(depth);
  referee.log(depth == 0   ? tr("{} surfaces.", boat.name)
              : depth == 1 ? tr("{} goes to periscope depth.", boat.name)
                           : tr("{} goes deep.", boat.name));
}

void set_under_way(Referee& referee, const Call& call) {
  const Unit& target = vessel_in(referee, call, "unit", is_target, tr("target"));
  const bool on = call.get<std::string>("state") == "on";
  referee.change().edit<Vessel>(target.id).under_way = on;
  referee.log(on ? tr("{} goes a space ahead in each turn.", target.name)
                 : tr("{} stays where it is.", target.name));
}

const Unit& target_in(const Situation& situation, const Call& call, const Unit& boat) {
  const Unit& target = vessel_in(situation, call, "target", is_target, tr("target"));
  if (target.side == boat.side)
    throw Refused{tr("{} is of the boat's own side; name a target of the enemy's", target.name)};
  return target;
}

int throw_for_size(const Terms& terms, Hearing& hearing, const std::string& subject) {
  const int thrown = hearing.throw_die("target-identification", subject, tr("Identification"), terms.faces);
  if (thrown <= terms.false_on) {
    hearing.explain(tr("The throw is {}: the contact was false, and is removed.", thrown));
    return 0;
  }
  if (!terms.big_ships || thrown < terms.faces) {
    hearing.explain(tr("The throw is {}: a ship of {}.", thrown, tons_words(thrown * terms.tons_per_pip)));
    return thrown * terms.tons_per_pip;
  }
  const int choice = hearing.throw_die("target-identification die", subject, tr("Which larger die"),
                                       static_cast<int>(terms.big_dice.size()));
  const int faces = terms.big_dice[static_cast<std::size_t>(choice - 1)];
  const int size = hearing.throw_die("target-identification size", subject, tr("Size"), faces);
  const int tons = std::max(size * terms.tons_per_pip, terms.big_least);
  const std::string ship =
      terms.hits_to_sink(tons) > 1 ? tr("{}, and she takes two hits", tons_words(tons)) : tons_words(tons);
  hearing.explain(tr("The throw is {}, a big ship. Then {} chooses a d{}, which throws {}: {}.", thrown,
                     choice, faces, size, ship));
  return tons;
}

void find_out(const Terms& terms, Referee& referee, const Unit& boat, const Unit& target) {
  const std::string label = label_for(referee, boat, target);
  const std::string space = square_name(referee.map(), target.at);
  Hearing hearing(referee, for_tr("identification"), tr("{} identifies {}", boat.name, label), target.at);
  hearing.explain(tr("{} looks at contact {}, in {}.", boat.name, label, space));
  const int known = referee.world().get<Target>(target.id).tons;
  if (known > 0) hearing.explain(tr("Her size has been thrown before: {}.", tons_words(known)));
  const int tons = known > 0 ? known : throw_for_size(terms, hearing, as_subject(target.at));
  hearing.close();
  auto& kept = referee.change().edit<Target>(target.id);
  kept.tons = tons;
  std::erase_if(kept.findings, [&](const Finding& finding) { return finding.side == boat.side; });
  kept.findings.push_back({boat.side, label, referee.now()});
  referee.bookmark(tons > 0 ? BookmarkKind::sighting : BookmarkKind::decoy,
                   tons > 0
                       ? tr("{} finds that contact {} is a ship of {}.", boat.name, label, tons_words(tons))
                       : tr("{} finds that contact {} is false.", boat.name, label),
                   target.at);
  if (tons == 0) take_off_map(referee, target);
}

void identify(const Terms& terms, Referee& referee, const Call& call) {
  const Unit& boat = vessel_in(referee, call, "unit", is_submarine, tr("boat"));
  const Unit& target = target_in(referee, call, boat);
  if (const auto& kept = referee.world().get<Target>(target.id);
      kept.tons > 0 && kept.finding_of(boat.side)) {
    throw Refused{tr("{} is already identified, at {}; name an unidentified target",
                     label_for(referee, boat, target), tons_words(kept.tons))};
  }
  if (const auto bar = bar_to_identifying(terms, referee, boat, target)) referee.object(*bar);
  referee.change().edit<Vessel>(boat.id).has_tried = true;
  find_out(terms, referee, boat, target);
  release_at_once(referee);
}

void hit(const Terms& terms, Referee& referee, const Call& call) {
  const Unit& boat = vessel_in(referee, call, "unit", is_submarine, tr("boat"));
  const Unit& target = target_in(referee, call, boat);
  const std::string label = label_for(referee, boat, target);
  if (const auto& kept = referee.world().get<Target>(target.id);
      kept.tons == 0 || !kept.finding_of(boat.side)) {
    referee.object(tr("{} is unidentified, and has no size yet; identify it first", label));
    find_out(terms, referee, boat, target);
    if (target.off_map) return release_at_once(referee);
  }
  auto& kept = referee.change().edit<Target>(target.id);
  std::string sentence = tr("{} hits {}, of {}. She stays afloat.", boat.name, label, tons_words(kept.tons));
  if (++kept.hits >= terms.hits_to_sink(kept.tons)) {
    kept.sunk_by = boat.id;
    destroy_block(referee, target);
    sentence = tr("{} sinks {}, of {}. That makes {}.", boat.name, label, tons_words(kept.tons),
                  tons_words(tons_sunk_by(referee, boat.id)));
  }
  referee.log(sentence, true);
  referee.bookmark(BookmarkKind::fight, sentence, target.at);
  release_at_once(referee);
}

Parameter target_parameter(bool identified) {
  const auto offers = [identified](const Situation& situation, const Wording& wording) {
    std::vector<Offer> all;
    const Unit* boat = unit_filled_in(situation, wording);
    for (const Unit* target : boat == nullptr ? Blocks() : situation.living()) {
      const bool known = situation.world().get<Target>(target->id).finding_of(boat->side) != nullptr;
      if (!is_target(situation, *target) || target->side == boat->side || known != identified) continue;
      all.push_back({target->id.text, tr("{}, in {}", label_for(situation, *boat, *target),
                                         square_name(situation.map(), target->at))});
    }
    return all;
  };
  return {.name = "target", .type = Type::unit, .prompt = tr("Which target?"), .offers = offers};
}

}  // namespace

bool is_target(const Situation& situation, const Unit& unit) { return is_surface_ship(situation, unit); }

std::string tons_words(int tons) { return tr("{} tons", numeral(tons)); }

int tons_sunk_by(const Situation& situation, const UnitId& boat) {
  int tons = 0;
  for (const Target& target : situation.world().all<Target>()) {
    if (target.sunk_by == boat && !situation.unit(target.id).alive()) tons += target.tons;
  }
  return tons;
}

std::string label_for(const Situation& situation, const Unit& boat, const Unit& target) {
  for (const Belief& belief : situation.world().get<Knowledge>(boat.seat).contacts) {
    if (belief.sighting.subject == target.id) return belief.label;
  }
  return tr("the target in {}", square_name(situation.map(), target.at));
}

Blocks targets_in_reach(const Terms& terms, const Situation& situation, const Unit& boat) {
  Blocks targets = situation.living();
  std::erase_if(targets, [&](const Unit* unit) {
    return unit->side == boat.side || !is_target(situation, *unit) ||
           terms.spaces.apart(boat.at, unit->at) > terms.reach;
  });
  return targets;
}

int spaces_left(const Terms& terms, const Situation& situation, const Unit& unit) {
  const auto& vessel = situation.world().get<Vessel>(unit.id);
  const int move = is_target(situation, unit)       ? terms.target_move
                   : vessel.depth == Depth::surface ? terms.surface_move
                                                    : terms.submerged_move;
  return std::max(move - vessel.spaces_moved, 0);
}

std::optional<std::string> bar_to_identifying(const Terms& terms, const Situation& situation,
                                              const Unit& boat, const Unit& target) {
  const auto& vessel = situation.world().get<Vessel>(boat.id);
  if (vessel.depth == Depth::deep)
    return tr("{} is deep; bring her to the surface or to periscope depth", boat.name);
  if (vessel.has_tried) return tr("{} has had her one try in this turn; wait for the next", boat.name);
  const int apart = terms.spaces.apart(boat.at, target.at);
  if (apart <= terms.reach) return std::nullopt;
  return tr("{} is {} from {}, whose reach is {}; choose a nearer target", label_for(situation, boat, target),
            tr_n("{} space", "{} spaces", apart), boat.name, terms.reach);
}

std::optional<std::string> bar_to_sailing(const Terms& terms, const Situation& situation, const Unit& unit,
                                          Point to) {
  const std::string space = square_name(situation.map(), to);
  const int apart = terms.spaces.apart(unit.at, to);
  if (const int left = spaces_left(terms, situation, unit); apart > left) {
    return tr("{} is {} away, and {} has {} left in this turn; choose a nearer one", space,
              tr_n("{} space", "{} spaces", apart), unit.name, left);
  }
  if (has_way_by_water(situation, unit.at, to)) return std::nullopt;
  return tr("there is land on the way to {}; go round it", space);
}

void begin_turn(const Terms& terms, Referee& referee) {
  for (const Unit* unit : referee.living()) {
    if (!is_vessel(referee, *unit)) continue;
    auto& vessel = referee.change().edit<Vessel>(unit->id);
    const bool goes = vessel.under_way && vessel.spaces_moved == 0 &&
                      std::ranges::count(referee.happenings().held, unit->id) == 0;
    vessel.has_tried = false;
    vessel.spaces_moved = 0;
    referee.change(*unit).moved = vessel.under_way;
    if (!goes) continue;
    const Point next = terms.spaces.ahead(unit->at, unit->facing);
    if (has_way_by_water(referee, unit->at, next)) {
      referee.change(*unit).at = next;
      continue;
    }
    vessel.under_way = referee.change(*unit).moved = false;
    referee.log(
        tr("{} can go no farther, and stays in {}.", unit->name, square_name(referee.map(), unit->at)));
  }
}

std::vector<Command> patrol_commands(const Terms& terms) {
  const Parameter boat = vessel_parameter("unit", tr("Which boat?"), is_submarine);
  std::vector<Command> commands{
      umpires_edit({.name = "sail",
                    .title = tr("Sail"),
                    .help = tr("Moves a boat or a target to another space, at once."),
                    .parameters = {vessel_parameter("unit", tr("Which vessel?"), is_vessel),
                                   {"point", Type::point, "to", tr("To which space?")}}},
                   [&terms](Referee& referee, const Call& call) { sail(terms, referee, call); }),
      umpires_edit(
          {.name = "dive",
           .title = tr("Dive or surface"),
           .help = tr("Takes a boat to the surface, to periscope depth or deep."),
           .parameters = {boat, {"depth", Type::choice, "", tr("Depth"), false, false, depth_names}}},
          dive),
      {{.name = "identify-target",
        .title = tr("Identify a target"),
        .help =
            tr("Throws for the size of a target in the boat's own space or an adjacent one, and releases."),
        .parameters = {boat, target_parameter(false)}},
       [&terms](Referee& referee, const Call& call) { identify(terms, referee, call); }},
      {{.name = "torpedo-hit",
        .title = tr("Enter a torpedo hit"),
        .help = tr("Enters one hit on a target, which may sink it, and releases."),
        .parameters = {boat, target_parameter(true)}},
       [&terms](Referee& referee, const Call& call) { hit(terms, referee, call); }},
      umpires_edit(
          {.name = "under-way",
           .title = tr("Start or stop a target"),
           .help = tr("While it is on, a target goes one space the way it faces in every turn."),
           .parameters = {vessel_parameter("unit", tr("Which target?"), is_target),
                          {"state", Type::choice, "", tr("Under way"), false, false, {"on", "off"}}}},
          set_under_way)};
  for (Command& command : commands) command.spec.menu = "Orders";
  return commands;
}

}  // namespace kriegsspiel::target_identification
