#include "umpire/referee/turn.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "displays/picture/terms.hpp"
#include "maps/text/language.hpp"
#include "maps/text/words.hpp"
#include "maps/xml/board_file.hpp"
#include "umpire/referee/movement.hpp"
#include "umpire/referee/obeying.hpp"
#include "umpire/referee/orders/keeping.hpp"
#include "umpire/referee/post.hpp"
#include "umpire/referee/release.hpp"
#include "umpire/referee/rule.hpp"
#include "umpire/referee/sighting.hpp"
#include "umpire/referee/tasks.hpp"

namespace kriegsspiel {
namespace {

void move_the_clock(Referee& referee) {
  const std::string weather = referee.weather();
  auto& desk = referee.change().edit<Desk>();
  ++desk.turn.number;
  desk.unreleased = true;
  if (referee.weather() != weather) referee.log(tr("The weather is now: {}.", term_for(referee.weather())));
}

void run_steps(Referee& referee, bool whole_turn) {
  Steps steps{{"set off", set_off},
              {"keep up", keep_up},
              {"clock", move_the_clock},
              {"move", move_everything},
              {"recover", recover},
              {"sight", judge_sight, true},
              {"react", react_to_sightings, true},
              {"report", tell_occurrences, true}};
  for (const auto& rule : referee.setting().rules) rule->arrange(steps);
  for (const Step& step : steps) {
    if (whole_turn || step.on_release) step.run(referee);
  }
  referee.happenings() = {};
}

Unit unit_of(const Situation& situation, const UnitEntry& entry, int rank) {
  const ForceEntry& force = entry.force;
  const Where& where = force.rest.element.where;
  const Kind* kind = situation.figures().find_kind(entry.kind);
  if (kind == nullptr) {
    throw InputError(where, tr("kind=\"{}\" of unit \"{}\" is unknown; {}", entry.kind, force.id.text,
                               suggestion(entry.kind, situation.figures().kind_names())));
  }
  const Map& map = situation.map();
  if (!map.contains(entry.at)) {
    throw InputError(where, tr("unit \"{}\" at \"{}\" is off the map; x runs from 0 to {} and y from 0 to {}",
                               force.id.text, as_subject(entry.at), format_number(map.width.value),
                               format_number(map.height.value)));
  }
  const int strength = entry.strength.value_or(kind->strength);
  if (strength == 0 && kind->strength > 0) {
    throw InputError(where,
                     tr("strength=\"0\" would destroy unit \"{}\"; give it at least 1", force.id.text));
  }
  return {.id = force.id,
          .name = force.name,
          .kind = kind->id,
          .side = force.side,
          .seat = force.seat,
          .formation = force.formation,
          .rank = rank,
          .at = entry.at,
          .facing = entry.facing,
          .strength = strength,
          .off_map = entry.off_map};
}

}  // namespace

void insert_after(Steps& steps, std::string_view name, Step step) {
  const auto earlier = std::ranges::find(steps, name, &Step::name);
  if (earlier == steps.end()) throw std::logic_error(fmt::format("there is no step \"{}\"", name));
  steps.insert(earlier + 1, std::move(step));
}

void play_turn(Referee& referee) { run_steps(referee, true); }

void release_at_once(Referee& referee) {
  referee.change().edit<Desk>().unreleased = true;
  if (!referee.desk().holding) judge_and_release(referee);
}

void judge_and_release(Referee& referee) {
  run_steps(referee, false);
  release(referee);
}

void deploy(Referee& referee, std::uint64_t seed) {
  const Scenario& scenario = referee.scenario();
  World& world = referee.change();
  world.put(Desk{.seed = seed, .weather = referee.setting().weather});
  referee.log(tr("{} begins, with seed {}.", scenario.name, seed));

  Claims claims{scenario.rest.reader()};
  // These have been read with the setting.
  claims.scenario.children({"figures", "weather"});
  for (const SideEntry& side : scenario.sides) {
    // The colour has been read with the setting.
    claims.sides.emplace(side.id, side.rest.reader()).first->second.optional("colour");
  }
  for (const ForceEntry& force : scenario.formations) {
    world.put(Formation{force.id, force.name, force.side, force.seat, force.formation});
    claims.forces.emplace(force.id, force.rest.reader());
  }
  int rank = 0;
  for (const UnitEntry& entry : scenario.units) {
    Unit& unit = world.put(unit_of(referee, entry, rank++));
    Reader& rest = claims.forces.emplace(unit.id, entry.force.rest.reader()).first->second;
    if (const Board* board = referee.map().board.get(); board != nullptr && !unit.off_map) {
      const std::optional<Value> hex = rest.optional("hex");
      unit.at = board->centre(hex ? hex_in(*hex, *board) : board->hex_at(unit.at));
    }
  }
  for (const auto& rule : referee.setting().rules) rule->deploy(referee, claims);
  claims.scenario.finish();
  for (const auto& [id, reader] : claims.sides) reader.finish();
  for (const auto& [id, reader] : claims.forces) reader.finish();
  // Every commander knows how his own army was drawn up.
  for (const SeatEntry& seat : scenario.seats) {
    for (const Unit* unit : referee.roster()) {
      if (seat.side == unit->side) world.edit<Knowledge>(seat.id).units.push_back(news_of(referee, *unit));
    }
  }
  judge_and_release(referee);
}

}  // namespace kriegsspiel
