#include "umpire/rules/reisswitz/combat.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <set>

#include "maps/text/language.hpp"
#include "maps/text/words.hpp"
#include "umpire/referee/blinds.hpp"
#include "umpire/referee/tasks.hpp"

namespace kriegsspiel::reisswitz {
namespace {

constexpr int greatest_shift = 6;

std::string names_of(const Blocks& blocks) {
  std::vector<std::string> names;
  for (const Unit* block : blocks) names.push_back(block->name);
  return listed(names, "and");
}

int points_of(const Blocks& blocks, const std::function<bool(const Unit*)>& counts) {
  int points = 0;
  for (const Unit* block : blocks) points += counts(block) ? block->strength : 0;
  return points;
}

bool most_of(const Blocks& blocks, const std::function<bool(const Unit*)>& counts) {
  return points_of(blocks, counts) > points_of(blocks, std::not_fn(counts));
}

bool counts(const Situation& situation, const Touch& touch) {
  const auto present = [&](const Unit* block) { return block->alive() && takes_part(situation, *block); };
  return !touch.claimed && present(touch.one) && present(touch.other);
}

/// A train is taken, and a commander or a scout gets away, without a throw.
void scatter_non_combatants(Referee& referee, const Tables& tables) {
  std::map<const Unit*, Blocks> touched;
  for (const Touch& touch : referee.happenings().touches) {
    if (!counts(referee, touch)) continue;
    touched[touch.one].push_back(touch.other);
    touched[touch.other].push_back(touch.one);
  }
  std::vector<std::pair<const Unit*, Travelled>> flights;
  Blocks taken;
  for (const Unit* block : referee.living()) {
    if (!touched.contains(block) || referee.kind_of(*block).attacks) continue;
    const Blocks& enemies = touched[block];
    if (!tables.arms.at(block->kind).taken_when_touched) {
      const Length rate = referee.kind_of(*block).rates.march;
      stand_down(referee, *block);
      const Route way = way_away(referee, *block, centre_of(enemies), rate);
      flights.emplace_back(block, travel(way, {}, one_turn(referee, rate)));
      lay_trail(referee, *block, part_before(way, flights.back().second.progress));
    } else if (std::ranges::any_of(enemies, [&](const Unit* enemy) {
                 return !tables.arms.at(enemy->kind).taken_when_touched;
               })) {
      taken.push_back(block);
    }
  }
  for (const auto& [block, flight] : flights) {
    Unit& unit = referee.change(*block);
    unit.at = flight.end();
    unit.facing = flight.heading.value_or(unit.facing);
    unit.moved = true;
    referee.log(tr("{} falls back {} before {}.", unit.name, referee.describe(flight.covered),
                   names_of(touched[block])),
                true);
    referee.happenings().occurrences.push_back({unit.id, tr("We ran into the enemy, and have fallen back.")});
  }
  for (const Unit* block : taken) {
    destroy_block(referee, *block);
    referee.log(tr("{} is taken by {}.", block->name, names_of(touched[block])), true);
    referee.happenings().occurrences.push_back({block->id, tr("Our train is taken.")});
    for (const Unit* captor : touched[block])
      referee.happenings().occurrences.push_back({captor->id, tr("We have taken a train.")});
  }
}

/// The side ordered to attack, else the one moving, else the umpire's choice.
SideId attacking_side(Referee& referee, Hearing& hearing, const Blocks& blocks) {
  const std::vector<UnitId>& attacking = referee.happenings().attacking;
  std::vector<SideId> sides;
  std::vector<std::string> names;
  std::vector<std::pair<int, int>> claims;
  for (const SideEntry& side : referee.scenario().sides) {
    int claim = 0;
    for (const Unit* block : blocks) {
      if (block->side != side.id || block->state != UnitState::ready) continue;
      claim = std::max(claim, std::ranges::count(attacking, block->id) > 0 ? 3 : block->moved ? 2 : 1);
    }
    if (claim == 0) continue;
    sides.push_back(side.id);
    names.push_back(side.id.text);
    claims.emplace_back(claim, points_of(blocks, [&](const Unit* block) { return block->side == side.id; }));
  }
  const auto best = std::ranges::max_element(claims);
  if (std::ranges::count(claims, best->first, &std::pair<int, int>::first) > 1) {
    hearing.explain(tr("Neither side is plainly the attacker, so that is the umpire's to settle."));
  }
  return sides[hearing.choose("attacker", tr("Attacker"), names,
                              static_cast<std::size_t>(best - claims.begin()))];
}

Engagement engagement_of(const Blocks& blocks, const std::vector<Touch>& touches, const SideId& attacker) {
  Engagement engagement;
  for (const Unit* block : blocks)
    (block->side == attacker ? engagement.attackers : engagement.defenders).push_back(block);
  for (Touch touch : touches) {
    if (touch.other->side == attacker) std::swap(touch.one, touch.other);
    if (touch.one->side == attacker) engagement.touches.push_back(touch);
  }
  return engagement;
}

/// In dice, in the attacker's favour.
int settle_shift(const Situation& situation, const Shifts& shifts, const Engagement& engagement,
                 Hearing& hearing) {
  int shift = 0;
  std::vector<std::string> reasons;
  const auto add = [&](int dice, const std::string& reason) {
    shift += dice;
    reasons.push_back(fmt::format("{:+} {}", dice, reason));
  };
  const auto attacked_beyond = [&](Degrees angle) {
    return std::ranges::any_of(engagement.touches, [&](const Touch& touch) {
      return lies_beyond(angle, *touch.other, touch.one->at);
    });
  };
  if (most_of(engagement.defenders, [](const Unit* block) { return block->state != UnitState::ready; })) {
    add(shifts.beaten, tr("against beaten troops"));
  }
  if (attacked_beyond(shifts.rear_from)) {
    add(shifts.rear, tr("for the rear"));
  } else if (attacked_beyond(shifts.flank_from)) {
    add(shifts.flank, tr("for a flank"));
  }
  if (most_of(engagement.defenders, [&](const Unit* block) { return situation.in_cover(block->at); })) {
    add(-shifts.cover, tr("for the defender's cover"));
  }
  shift = std::clamp(shift, -greatest_shift, greatest_shift);
  if (!reasons.empty()) hearing.explain(tr("Shifts for the attacker: {}.", listed(reasons, "and")));

  std::vector<std::string> choices;
  for (int each = -greatest_shift; each <= greatest_shift; ++each)
    choices.push_back(each == 0 ? "0" : fmt::format("{:+}", each));
  const std::size_t chosen = hearing.choose("shift", tr("Shift for the attacker"), choices,
                                            static_cast<std::size_t>(shift + greatest_shift));
  if (static_cast<int>(chosen) - greatest_shift != shift)
    hearing.explain(tr("The umpire makes the shift {}.", choices[chosen]));
  return static_cast<int>(chosen) - greatest_shift;
}

double weighed_points(const Situation& situation, const Blocks& blocks) {
  double points = 0;
  for (const Unit* block : blocks) {
    double weight = 1;
    for (const auto& rule : situation.setting().rules) weight *= rule->weight_in_combat(situation, *block);
    points += weight * block->strength;
  }
  return points;
}

struct Verdict {
  bool attacker_loses = false;
  UnitState result = UnitState::defeated;
};

std::string result_words(UnitState result) {
  if (result == UnitState::repulsed) return tr_in("in combat", "repulsed");
  return result == UnitState::defeated ? tr_in("in combat", "defeated") : tr_in("in combat", "routed");
}

Verdict throw_for(const Situation& situation, const Tables& tables, const Engagement& engagement,
                  Hearing& hearing) {
  const double attack = weighed_points(situation, engagement.attackers);
  const double defence = weighed_points(situation, engagement.defenders);
  const double weaker = std::min(attack, defence);
  const auto fits = [&](const Die& die) { return std::abs(attack - defence) <= die.excess * weaker + 1e-9; };
  int level = static_cast<int>(std::ranges::find_if(tables.dice, fits) - tables.dice.begin());
  bool attacker_favoured = attack >= defence;
  const auto odds = [&] {
    const std::string& side =
        situation.name_of((attacker_favoured ? engagement.attackers : engagement.defenders).front()->side);
    if (level >= std::ssize(tables.dice)) return tr("past die {}, for {}", tables.dice.back().name, side);
    return tr("die {} ({}), for {}", tables.dice[level].name, tables.dice[level].odds, side);
  };
  hearing.explain(tr("{} points against {}: {}.", format_number(attack), format_number(defence), odds()));

  if (const int shift = settle_shift(situation, tables.shifts, engagement, hearing); shift != 0) {
    level += attacker_favoured ? shift : -shift;
    if (level < 0) attacker_favoured = !attacker_favoured;
    level = std::abs(level);
    hearing.explain(tr("That makes it {}.", odds()));
  }
  if (level >= std::ssize(tables.dice)) {
    hearing.explain(tr("There is no throw."));
    return {!attacker_favoured, UnitState::defeated};
  }
  const std::string subject = as_subject(centre_of(engagement.defenders));
  for (std::string label = tr("Throw");; label = tr("Throw again")) {
    const int thrown = hearing.throw_die("reisswitz combat", subject, label);
    const Face& face = tables.dice[level].faces.at(static_cast<std::size_t>(thrown - 1));
    if (!face.result) {
      hearing.explain(tr("The throw is {}: throw again.", thrown));
      continue;
    }
    const Verdict verdict{attacker_favoured == face.against_favoured, *face.result};
    const std::string result = result_words(verdict.result);
    hearing.explain(verdict.attacker_loses ? tr("The throw is {}: the attacker is {}.", thrown, result)
                                           : tr("The throw is {}: the defender is {}.", thrown, result));
    return verdict;
  }
}

void apply(Referee& referee, const Tables& tables, const Engagement& engagement, Verdict verdict,
           Hearing& hearing) {
  const Blocks& losers = verdict.attacker_loses ? engagement.attackers : engagement.defenders;
  const Blocks& winners = verdict.attacker_loses ? engagement.defenders : engagement.attackers;
  const std::string result = result_words(verdict.result);
  const std::string where = referee.whereabouts(centre_of(engagement.defenders));
  const Recovery& recovery = tables.recovery.at(verdict.result);
  const auto lose = [&](const Unit& block, int points, const std::string& report) {
    lose_points(referee, block, points);
    referee.happenings().occurrences.push_back({block.id, report});
    return block.alive() ? tr("{} loses {}, leaving {}", block.name, points, block.strength)
                         : tr("{} is destroyed", block.name);
  };
  for (const Unit* block : losers) {
    std::string told = lose(*block, tables.arms.at(block->kind).loss.at(verdict.result),
                            tr("We have fought {}, and were {}.", where, result));
    if (block->alive()) {
      const Turn was_running =
          referee.has_duty(*block, Duty::fall_back) ? referee.task_of(*block)->until : Turn();
      const Turn until = std::max(was_running, referee.now() + recovery.defend);
      Unit& unit = referee.change(*block);
      unit.state = std::max(unit.state, verdict.result);
      unit.ready_at = std::max(unit.ready_at.value_or(Turn()), referee.now() + recovery.attack);
      begin_falling_back(referee, unit, centre_of(winners), until);
      told = tr("{}; it falls back until {}, and can attack from {}", told, referee.when(until),
                referee.when(*unit.ready_at));
    }
    hearing.explain(told + ".");
  }
  for (const Unit* block : winners) {
    hearing.explain(lose(*block, tables.arms.at(block->kind).winner_loss,
                         tr("We have fought {}, and {} the enemy.", where, result)) +
                    ".");
  }
}

void fight(Referee& referee, const Tables& tables, const std::vector<Touch>& touches) {
  Blocks blocks = referee.living();
  std::erase_if(blocks, [&](const Unit* block) {
    return std::ranges::none_of(
        touches, [&](const Touch& touch) { return touch.one == block || touch.other == block; });
  });
  if (std::ranges::count(blocks, UnitState::ready, &Unit::state) == 0) return;

  const Point at = centre_of(blocks);
  Hearing hearing(referee, for_tr("close combat"), tr("Close combat {}", referee.whereabouts(at)), at);
  const Engagement engagement = engagement_of(blocks, touches, attacking_side(referee, hearing, blocks));
  const std::string attackers = names_of(engagement.attackers);
  const std::string defenders = names_of(engagement.defenders);
  hearing.explain(engagement.attackers.size() == 1 ? tr("{} attacks {}.", attackers, defenders)
                                                   : tr("{} attack {}.", attackers, defenders));
  for (const auto& rule : referee.setting().rules) rule->before_combat(referee, engagement, hearing);
  const Verdict verdict = throw_for(referee, tables, engagement, hearing);
  const std::string& attacker = referee.name_of(engagement.attackers);
  const std::string& defender = referee.name_of(engagement.defenders);
  const std::string where = referee.whereabouts(at);
  referee.bookmark(BookmarkKind::fight,
                   verdict.attacker_loses ? tr("{} attacked {} {}, and lost.", attacker, defender, where)
                                          : tr("{} attacked {} {}, and won.", attacker, defender, where),
                   at);
  apply(referee, tables, engagement, verdict, hearing);
  hearing.close();
}

}  // namespace

void fight_close_combats(Referee& referee, const Tables& tables) {
  scatter_non_combatants(referee, tables);
  std::vector<Touch> touches = referee.happenings().touches;
  std::erase_if(touches, [&](const Touch& touch) {
    const auto fights = [&](const Unit* block) { return referee.kind_of(*block).attacks; };
    // Beaten troops that cannot get away are left alone until somebody goes for them.
    const bool resting =
        !touch.fresh && (touch.one->state != UnitState::ready || touch.other->state != UnitState::ready);
    return resting || !counts(referee, touch) || !fights(touch.one) || !fights(touch.other);
  });
  const auto share_a_block = [&](std::size_t a, std::size_t b) {
    const auto has = [&](const Unit* block) { return touches[b].one == block || touches[b].other == block; };
    return has(touches[a].one) || has(touches[a].other);
  };
  for (const std::vector<std::size_t>& linked : chained(touches.size(), share_a_block)) {
    std::vector<Touch> combat;
    for (const std::size_t index : linked) combat.push_back(touches[index]);
    fight(referee, tables, combat);
  }
}

}  // namespace kriegsspiel::reisswitz
