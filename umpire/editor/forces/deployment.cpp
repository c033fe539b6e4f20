#include "umpire/editor/forces/deployment.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "maps/hexes/board.hpp"
#include "maps/text/language.hpp"
#include "maps/text/words.hpp"
#include "umpire/editor/forces/references.hpp"
#include "umpire/editor/plan/rule_forms.hpp"
#include "umpire/referee/situation.hpp"

namespace kriegsspiel::editor {
namespace {

constexpr std::size_t longest_line = 8;

const Kind* kind_of(const Node& unit, const Proof& proof) {
  return proof.setting ? proof.setting->figures.find_kind(unit.get_or("kind")) : nullptr;
}

Symbol symbol_of(const Node& unit, const Proof& proof) {
  const Kind* kind = kind_of(unit, proof);
  return kind != nullptr ? kind->symbol : Symbol{"unknown", proof.map->width / 60, proof.map->width / 120};
}

/// Moves them all alike back over the edge, and squeezes only what is larger than the map.
Postings kept_on(Postings postings, const Map& map) {
  Point push;
  for (const Posting& posting : postings) {
    const Point inside = on_the_map(map, posting.at);
    if (std::abs(inside.x - posting.at.x) > std::abs(push.x)) push.x = inside.x - posting.at.x;
    if (std::abs(inside.y - posting.at.y) > std::abs(push.y)) push.y = inside.y - posting.at.y;
  }
  for (Posting& posting : postings)
    posting.at = on_the_map(map, {posting.at.x + push.x, posting.at.y + push.y});
  return postings;
}

/// A formation that fits in a line is not parted between two.
void fold_into_lines(const Node& force, const Nodes& fighting, std::vector<Nodes>& lines) {
  Nodes own = units_in(force);
  std::erase_if(own, [&](const Node* unit) { return std::ranges::count(fighting, unit) == 0; });
  if (own.size() > longest_line) {
    for (const Node& member : force.children()) fold_into_lines(member, fighting, lines);
    return;
  }
  if (own.empty()) return;
  if (lines.empty() || lines.back().size() + own.size() > longest_line) lines.emplace_back();
  lines.back().insert(lines.back().end(), own.begin(), own.end());
}

Postings in_line(const Nodes& forces, const Nodes& units, Point at, Bearing facing, const Proof& proof) {
  Nodes ahead;
  Nodes fighting;
  Nodes behind;
  Length front;
  for (const Node* unit : units) {
    const Symbol symbol = symbol_of(*unit, proof);
    const auto is = [&](const char* marking) { return symbol.marking == marking; };
    (is("skirmishers") || is("patrol") || is("picket") ? ahead
     : is("commander") || is("train")                  ? behind
                                                       : fighting)
        .push_back(unit);
    front = std::max({front, symbol.front, symbol.depth});
  }
  const Length pitch = proof.map->board ? Length(1) : front * 1.2;
  std::vector<Nodes> lines;
  for (const Node* force : forces) fold_into_lines(*force, fighting, lines);
  const double first = !ahead.empty() && !lines.empty() ? 1 : 0;
  if (!ahead.empty()) lines.insert(lines.begin(), ahead);
  if (!behind.empty()) lines.push_back(behind);
  Postings postings;
  for (double rank = first; const Nodes& line : lines) {
    const Point middle = moved(at, facing, pitch * rank--);
    // The senior stands on the right.
    for (double file = (static_cast<double>(line.size()) - 1) / 2; const Node* unit : line)
      postings.push_back({unit->id(), moved(middle, Bearing(facing.degrees + 90), pitch * file--), facing});
  }
  return postings;
}

bool is_afloat(const Node& unit, const Proof& proof) {
  const Kind* kind = kind_of(unit, proof);
  return kind == nullptr || kind->fixed || kind->mobility.water > 0 || proof.map->look() == Look::sea;
}

std::optional<Point> nearest_dry_ground(Point from, const Terrain& terrain) {
  const Map& map = terrain.map();
  for (Length reach = map.width / 1000; reach < map.width + map.height; reach = reach * 1.2) {
    for (int degrees = 0; degrees < 360; degrees += 15) {
      const auto dry = [&](Point point) {
        return map.contains(point) && !terrain.is_in(point, AreaKind::water);
      };
      const Point inland = moved(from, Bearing(degrees), reach * 1.1);
      if (dry(moved(from, Bearing(degrees), reach)) && dry(inland)) return inland;
    }
  }
  return std::nullopt;
}

Remedy posting_remedy(std::string title, Postings postings, const Proof& proof) {
  return {std::move(title), [postings = std::move(postings), map = proof.map](Papers& papers) {
            post(papers.scenario, postings, *map);
          }};
}

void gather_placed(const Node& node, std::set<std::string>& placed) {
  const std::vector<std::string> words =
      node.name() == "do" ? command_words(node.text()) : std::vector<std::string>();
  if (words.size() > 1 && same_word(words[0], "place")) placed.insert(words[1]);
  for (const Node& child : node.children()) gather_placed(child, placed);
}

/// The largest bodies of which no block is on the map, or is brought on by an event.
void gather_waiting(const Node& parent, const std::set<std::string>& placed, const Map& map, Nodes& waiting) {
  for (const Node& force : parent.children()) {
    if (!is_force(force) || placed.contains(force.get_or("id"))) continue;
    const bool awaited = std::ranges::any_of(
        forces_in(force), [&](const Node* each) { return placed.contains(each->get_or("id")); });
    if (!awaited && postings_of({&force}, map).empty()) {
      waiting.push_back(&force);
    } else {
      gather_waiting(force, placed, map, waiting);
    }
  }
}

bool has_only_commanders(const Node& side, const Node& scenario) {
  const auto commands = [](const Node* unit) { return same_word(unit->get_or("kind"), "commander"); };
  // An event may bring its troops.
  return children_called(scenario, "event").empty() && std::ranges::all_of(units_in(side), commands);
}

std::optional<Problem> undeployed(const Node& side, const Proof& proof) {
  const Node& scenario = proof.papers.scenario;
  std::set<std::string> placed;
  for (const Node* event : children_called(scenario, "event")) gather_placed(*event, placed);
  Nodes waiting;
  gather_waiting(side, placed, *proof.map, waiting);
  if (waiting.empty()) return std::nullopt;
  Problem problem{
      .text =
          waiting.size() == 1
              ? tr("{} of {} is not on the map. Drag it there, or bring it on by an event.",
                   title_of(*waiting[0]), title_of(side))
              : tr("{} and {} more of {} are not on the map. Drag them there, or bring them on by an event.",
                   title_of(*waiting[0]), waiting.size() - 1, title_of(side)),
      .stage = StageName::forces,
      .node = waiting[0]->id()};
  if (const Postings there = postings_of({&side}, *proof.map); !there.empty()) {
    const Bearing facing = facing_the_enemy(scenario, side.id(), middle_of(there), *proof.map);
    const Point ahead = moved(middle_of(there), facing, proof.map->width / 12);
    problem.remedies.push_back(posting_remedy(tr_in("editor", "Deploy"),
                                              drawn_up(waiting, ahead, facing, Drill::line, proof), proof));
  }
  return problem;
}

}  // namespace

const std::vector<Kind>& kinds_in(const Proof& proof) {
  static const std::vector<Kind> none;
  return proof.setting ? proof.setting->figures.kinds : none;
}

Livery livery_of(const Node& side, const Proof& proof) {
  const std::vector<std::string>& names = livery_names();
  const auto named = std::ranges::find(names, lowered(side.get_or("colour")));
  if (named != names.end()) return static_cast<Livery>(named - names.begin());
  const SideId id(side.get_or("id"));
  return proof.setting && proof.setting->liveries.contains(id) ? proof.setting->liveries.at(id)
                                                               : Livery::grey;
}

std::optional<Posting> posting_of(const Node& unit, const Map& map) {
  std::optional<Point> at = unit.position();
  if (const auto hex = map.board ? map.board->named(unit.get_or("hex")) : std::nullopt; hex && !at)
    at = map.board->centre(*hex);
  if (!at) return std::nullopt;
  return Posting{unit.id(), *at, Bearing(unit.number("facing").value_or(0))};
}

Postings postings_of(const Nodes& forces, const Map& map) {
  Postings postings;
  for (const Node* force : forces) {
    for (const Node* unit : units_in(*force)) {
      if (const auto posting = posting_of(*unit, map)) postings.push_back(*posting);
    }
  }
  return postings;
}

Point middle_of(const Postings& postings) { return mean_of(postings, &Posting::at); }

Postings drawn_up(const Nodes& forces, Point at, Bearing facing, Drill drill, const Proof& proof) {
  Nodes units;
  for (const Node* force : forces) std::ranges::copy(units_in(*force), std::back_inserter(units));
  if (drill == Drill::line) return kept_on(in_line(forces, units, at, facing, proof), *proof.map);
  const Length interval = proof.setting && !proof.map->board ? proof.setting->figures.interval : Length(1);
  Postings postings;
  for (double place = 0; const Node* unit : units)
    postings.push_back({unit->id(), moved(at, facing, interval * place--), facing});
  return kept_on(std::move(postings), *proof.map);
}

Postings carried(Postings postings, Point from, Point to, const Map& map) {
  for (Posting& posting : postings) {
    const Point shown = on_the_map(map, posting.at);
    posting.at = {shown.x + to.x - from.x, shown.y + to.y - from.y};
  }
  return kept_on(std::move(postings), map);
}

Postings wheeled(Postings postings, Point pivot, Degrees by, const Map& map) {
  for (Posting& posting : postings) {
    posting.at =
        moved(pivot, Bearing(bearing(pivot, posting.at).degrees + by.value), distance(pivot, posting.at));
    posting.facing = Bearing(posting.facing.degrees + by.value);
  }
  return kept_on(std::move(postings), map);
}

Bearing facing_the_enemy(const Node& scenario, NodeId side, Point from, const Map& map) {
  Nodes others = children_called(scenario, "side");
  std::erase_if(others, [&](const Node* other) { return other->id() == side; });
  const Postings enemy = postings_of(others, map);
  const Point towards = enemy.empty() ? Point{map.width.value / 2, map.height.value / 2} : middle_of(enemy);
  return Bearing(45 * std::round(bearing(from, towards).degrees / 45));
}

int decimals_for(const Map& map) {
  return map.width.value < 50 ? 3 : map.width.value < 500 ? 2 : map.width.value < 2000 ? 1 : 0;
}

void post(Node& scenario, const Postings& postings, const Map& map) {
  const double parts = std::pow(10, decimals_for(map));
  for (const Posting& posting : postings) {
    Node* unit = scenario.change(posting.unit);
    if (unit == nullptr) continue;
    unit->unset("off-map");
    if (map.board) {
      unit->unset("x");
      unit->unset("y");
      unit->set("hex", map.board->name(map.board->hex_at(posting.at)));
    } else {
      // Rounding must not carry a block over the edge.
      unit->set_position({std::min(posting.at.x, std::floor(map.width.value * parts) / parts),
                          std::min(posting.at.y, std::floor(map.height.value * parts) / parts)},
                         decimals_for(map));
    }
    const Bearing facing(std::round(posting.facing.degrees));
    if (facing != Bearing(unit->number("facing").value_or(0))) unit->set("facing", facing.degrees);
  }
}

void take_off_map(Node& scenario, const std::vector<NodeId>& forces) {
  const Node before = scenario;
  for (const Node* force : outermost(before, forces)) {
    for (const Node* unit : units_in(*force)) {
      Node& changed = *scenario.change(unit->id());
      for (const char* attribute : {"x", "y", "hex"}) changed.unset(attribute);
      changed.set("off-map", "true");
    }
  }
}

std::vector<KnownUnit> blocks_as_drafted(const Node& scenario, const Proof& proof) {
  std::vector<KnownUnit> blocks;
  for (const Node* side : children_called(scenario, "side")) {
    const Livery livery = livery_of(*side, proof);
    for (const Node* unit : units_in(*side)) {
      const std::optional<Posting> posting = posting_of(*unit, *proof.map);
      const Kind* kind = kind_of(*unit, proof);
      const int full = kind != nullptr ? kind->strength : 0;
      blocks.push_back({.id = UnitId(unit->get_or("id")),
                        .name = title_of(*unit),
                        .kind = unit->get_or("kind"),
                        .symbol = symbol_of(*unit, proof),
                        .livery = livery,
                        .at = on_the_map(*proof.map, posting.value_or(Posting()).at),
                        .facing = posting.value_or(Posting()).facing,
                        .strength = static_cast<int>(std::clamp<double>(
                            unit->number("strength").value_or(full), 0, greatest_strength)),
                        .full_strength = full,
                        .off_map = !posting});
    }
  }
  return blocks;
}

std::vector<Problem> deployment_problems(const Proof& proof) {
  const Node& scenario = proof.papers.scenario;
  const bool rule_deploys = std::ranges::any_of(rules_in(scenario), [&](const Node* rule) {
    return rule_form(rule->get_or("id"), scenario, {}).deploys;
  });
  std::vector<Problem> problems;
  for (const Node* side : children_called(scenario, "side")) {
    for (const Node* unit : units_in(*side)) {
      const std::optional<Posting> posting = posting_of(*unit, *proof.map);
      if (!posting || !proof.setting || is_afloat(*unit, proof) || !proof.map->contains(posting->at) ||
          !proof.setting->terrain->is_in(posting->at, AreaKind::water))
        continue;
      Problem& problem =
          problems.emplace_back(Problem{tr("{} of {} stands in water.", title_of(*unit), title_of(*side)),
                                        StageName::forces, unit->id(), posting->at});
      if (const auto shore = nearest_dry_ground(posting->at, *proof.setting->terrain))
        problem.remedies.push_back(
            posting_remedy(tr("Put ashore"), {{unit->id(), *shore, posting->facing}}, proof));
    }
    Postings beyond = postings_of({side}, *proof.map);
    std::erase_if(beyond, [&](const Posting& posting) { return proof.map->contains(posting.at); });
    // Each is refused by itself, but after a change of ground they are best moved together.
    if (beyond.size() > 1) {
      problems.push_back({tr("Troops of {} stand beyond the edge of the map.", title_of(*side)),
                          StageName::forces,
                          beyond[0].unit,
                          on_the_map(*proof.map, beyond[0].at),
                          {posting_remedy(tr("Move them on"), kept_on(beyond, *proof.map), proof)}});
    }
    if (has_only_commanders(*side, scenario))
      problems.push_back({tr("{} has no troops.", title_of(*side)), StageName::forces, side->id()});
    if (auto problem = rule_deploys ? std::nullopt : undeployed(*side, proof))
      problems.push_back(std::move(*problem));
  }
  return problems;
}

}  // namespace kriegsspiel::editor
