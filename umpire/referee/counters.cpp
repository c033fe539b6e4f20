#include "umpire/referee/counters.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <cmath>

#include "displays/picture/terms.hpp"
#include "maps/text/language.hpp"
#include "maps/text/words.hpp"
#include "umpire/referee/core_commands.hpp"
#include "umpire/referee/post.hpp"
#include "umpire/referee/prose.hpp"
#include "umpire/referee/sighting.hpp"
#include "umpire/referee/tasks.hpp"

namespace kriegsspiel {
namespace {

bool is_counter(const Situation& situation, const Unit& unit) {
  return situation.blind_over(unit) != nullptr && situation.blind_over(unit)->look == CounterRule::look;
}

/// The counter as one who is in contact with it sees it: its blocks by arm, but no names and no points.
Sighting opened(const Situation& situation, const Unit& piece) {
  Sighting sighting = sighting_of(situation, piece, Length(0));
  const Blocks blocks = situation.with_carried({&piece});
  std::vector<std::string> arms;
  std::ptrdiff_t most = 0;
  for (const Kind& kind : situation.figures().kinds) {
    const auto count = std::ranges::count_if(
        blocks, [&](const Unit* block) { return situation.kind_of(*block).arm == kind.id; });
    if (count == 0) continue;
    const std::string arm = term_for(kind.id.text);
    arms.push_back(count == 1 && !kind.attacks ? tr_in("one block, and its kind", "a {}", arm)
                                               : tr_in("blocks, and their kind", "{} {}", count, arm));
    const std::ptrdiff_t weight = 2 * count - (kind.attacks ? 0 : 1);
    if (weight > most) sighting.kind = kind.id;
    most = std::max(most, weight);
  }
  sighting.holds = listed(arms, "and");
  return sighting;
}

/// By road, or in a straight line on a map without roads. Nothing if the roads do not join.
std::optional<Length> way_between(const Situation& situation, Point from, Point to) {
  if (from == to || situation.map().roads.empty()) return distance(from, to);
  const std::optional<Route> road = situation.router().shortest_road(from, to);
  if (!road) return std::nullopt;
  return distance(from, road->from) + length_of(*road) + distance(road->end(), to);
}

/// The unit's outermost formation, or the one that holds it and no other formation, or else the unit itself.
UnitId counter_for(const Situation& situation, const Unit& unit, bool innermost) {
  const std::vector<UnitId> formations = situation.formations_of(unit.id);
  if (formations.empty()) return unit.id;
  if (!innermost) return formations.back();
  return std::ranges::count(situation.world().all<Formation>(), unit.formation, &Formation::formation) > 0
             ? unit.id
             : unit.formation;
}

/// Shares a loss out over the counter's blocks, by their strengths.
void take_losses(Referee& referee, const Blocks& blocks, int points) {
  std::int64_t left = 0;
  for (const Unit* block : blocks) left += block->strength;
  for (const Unit* block : blocks) {
    if (block->strength == 0) continue;
    const int share = static_cast<int>(
        std::min<std::int64_t>((std::int64_t{points} * block->strength + left / 2) / left, block->strength));
    left -= block->strength;
    points -= share;
    referee.change(*block).strength -= share;
    if (block->strength == 0) destroy_block(referee, *block);
  }
}

}  // namespace

const Unit& counter_named(const Situation& situation, const Call& call, const std::string& parameter) {
  const auto& id = call.get<UnitId>(parameter);
  const Blocks bearers = situation.acting_for(id);
  if (bearers.size() != 1 || !is_counter(situation, *bearers.front())) {
    throw Refused{tr("\"{}\" is not one counter on the map; name a counter", id.text)};
  }
  return *bearers.front();
}

void CounterRule::deploy(Referee& referee, Claims& claims) const {
  for (const Unit* unit : referee.roster()) {
    const UnitId id = counter_for(referee, *unit, terms_.innermost);
    const auto is_exempt = [&](const Unit* block) {
      const Kind& kind = referee.kind_of(*block);
      return kind.arm.text == "commander" || kind.fixed || (terms_.has_scouts && kind.scouts);
    };
    const bool exempt = std::ranges::all_of(referee.blocks_of(id), is_exempt);
    if (exempt || id != unit->id) {
      if (claim_flag(claims, unit->id, terms_.noun)) {
        claims.forces.at(unit->id).refuse(tr(
            R"(unit "{}" is no counter of its own, so it cannot be a {}; mark troops outside any formation, or a whole formation)",
            unit->id.text, term_for(terms_.noun)));
      }
    }
    if (exempt || !unit->blind.empty()) continue;
    cover(referee, {.id = id, .look = look, .is_false = claim_flag(claims, id, terms_.noun)},
          referee.blocks_of(id));
  }
  limit_false_pieces(referee, claims, pieces(referee, look), terms_.noun, [&](const SideId&, int real) {
    return static_cast<int>(std::floor(real * terms_.false_allowed + 1e-9));
  });
}

bool CounterRule::makes_contact(const Situation& situation, const Unit& unit) const {
  return is_counter(situation, unit) || (terms_.has_scouts && situation.kind_of(unit).scouts);
}

std::optional<Encounter> CounterRule::encounter(const Situation& situation, const Unit& piece,
                                                const Unit& enemy) const {
  if (!is_counter(situation, piece) || !makes_contact(situation, enemy)) return std::nullopt;
  return Encounter{terms_.contact};
}

std::optional<bool> CounterRule::shows(const Situation& situation, const Unit& unit) const {
  return is_counter(situation, unit) && !word_travels(situation) ? std::optional(true) : std::nullopt;
}

const Unit* CounterRule::contact_of(const Situation& situation, const Unit& piece) const {
  return nearest_enemy(situation, piece.side, piece.at, [&](const Unit& enemy) {
    return makes_contact(situation, enemy) && within(distance(piece.at, enemy.at), terms_.contact);
  });
}

const Unit* CounterRule::nearest_real(const Situation& situation, const Unit& piece) {
  std::vector<std::tuple<bool, Length, Point, const Unit*>> ways;
  for (const Unit* other : pieces(situation, look)) {
    if (other->side != piece.side || situation.is_false(*other)) continue;
    const std::optional<Length> way = way_between(situation, piece.at, other->at);
    ways.emplace_back(!way, way.value_or(distance(piece.at, other->at)), other->at, other);
  }
  const auto shortness = [](const auto& way) {
    return std::tuple(std::get<bool>(way), std::get<Length>(way), std::get<Point>(way));
  };
  return ways.empty() ? nullptr : std::get<const Unit*>(std::ranges::min(ways, {}, shortness));
}

void CounterRule::settle_contacts(Referee& referee) const {
  Happenings& happenings = referee.happenings();
  const auto is_fresh = [&](const Unit* one, const Unit* other) {
    return std::ranges::any_of(happenings.touches, [&](const Touch& touch) {
      return touch.fresh && std::minmax(touch.one, touch.other) == std::minmax(one, other);
    });
  };
  // All contacts are found before any false counter is moved, and are told in the order of their places.
  Blocks counters = pieces(referee, look);
  std::ranges::stable_sort(counters, {},
                           [&](const Unit* piece) { return std::pair(piece->at, referee.is_false(*piece)); });
  std::vector<std::pair<const Unit*, Blocks>> contacts;
  for (const Unit* piece : counters) {
    Blocks finders = referee.standing();
    std::erase_if(finders, [&](const Unit* enemy) {
      return enemy->side == piece->side || !makes_contact(referee, *enemy) ||
             !within(distance(piece->at, enemy->at), terms_.contact);
    });
    if (!finders.empty()) contacts.emplace_back(piece, finders);
  }
  for (const auto& [piece, finders] : contacts) {
    const std::string where = referee.whereabouts(piece->at);
    std::optional<std::string> exposure;
    for (const Unit* finder : finders) {
      const bool fresh = is_fresh(piece, finder);
      if (referee.is_false(*piece)) {
        if (!exposure) exposure = found(referee, *piece, *finder, fresh);
        if (exposure && finder->alive() && has_eyes(referee, *finder))
          happenings.occurrences.push_back({finder->id, *exposure});
      } else if (has_eyes(referee, *finder)) {
        const Sighting sighting = opened(referee, *piece);
        happenings.glimpses.emplace(finder->id, sighting);
        if (!fresh) continue;
        referee.log(tr("{} makes contact with {} {}, and finds {}.", referee.name_of({finder}),
                       referee.name_of({piece}), where, sighting.holds),
                    true);
        happenings.occurrences.push_back(
            {finder->id, tr("We are in contact {} with {}.", where, sighting.holds)});
      }
    }
  }
}

void CounterRule::arrange(Steps& steps) const {
  insert_after(steps, "move", {"contact", [this](Referee& referee) { settle_contacts(referee); }, true});
}

void CounterRule::enter_battle(Referee& referee, const Call& call) const {
  const Unit& winner = counter_named(referee, call, "winner");
  const Unit& loser = counter_named(referee, call, "loser");
  const std::array names{referee.name_of({&winner}), referee.name_of({&loser})};
  if (winner.side == loser.side)
    throw Refused{tr("{} and {} are of one side; name two enemies", names[0], names[1])};
  if (referee.is_false(winner) || referee.is_false(loser)) {
    throw Refused{tr("{} is a {}, with nobody to fight; name a real counter",
                     names[referee.is_false(winner) ? 0 : 1], term_for(terms_.noun))};
  }
  if (const Length apart = distance(winner.at, loser.at); !within(apart, terms_.contact)) {
    referee.object(tr("{} and {} are {} apart, and contact is {}; bring them together", names[0], names[1],
                      referee.describe(apart), referee.describe(terms_.contact)));
  }
  const std::string where = referee.whereabouts(between(winner.at, loser.at, 0.5));
  const std::array blocks{referee.with_carried({&winner}), referee.with_carried({&loser})};
  const std::optional<Point> retreat = call.maybe<Point>("retreat");
  if (retreat) {
    const Length most = rate_of(referee, {&loser}, &Rates::gallop);
    if (const Length way = way_between(referee, loser.at, *retreat).value_or(distance(loser.at, *retreat));
        !within(way, most)) {
      referee.object(tr("{} would retreat {}, and a forced march is {}; choose a nearer place", names[1],
                        referee.describe(way), referee.describe(most)));
    }
    Unit beyond = loser;
    beyond.at = *retreat;
    beyond.moved = beyond.in_column = false;
    put_with(referee, loser, beyond);
  }
  referee.log(retreat ? tr("{} beats {} {}, and drives him {}.", names[0], names[1], where,
                           to_phrase(referee, *retreat))
                      : tr("{} beats {} {}.", names[0], names[1], where),
              true);
  referee.bookmark(BookmarkKind::fight, tr("{} beat {} {}.", names[0], names[1], where), winner.at);
  for (const std::size_t side : {0U, 1U}) {
    const std::string parameter = side == 0 ? "winner-loss" : "loser-loss";
    const int loss = call.has(parameter) ? whole_number(call, parameter, 0, 0, greatest_strength) : 0;
    take_losses(referee, blocks.at(side), loss);
    if (loss > 0) referee.log(tr_n("{1} loses {0} point.", "{1} loses {0} points.", loss, names.at(side)));
    const Blocks left = referee.bearers_of(referee.blocks_of(ids_of(blocks.at(side))));
    if (!left.empty())
      write_back(referee, left,
                 {side == 0 ? tr("We have won a battle {}, with a loss of {}.", where, loss)
                            : tr("We have lost a battle {}, with a loss of {}.", where, loss)});
  }
}

std::vector<Command> CounterRule::commands() const {
  std::vector<Command> commands = regrouping_commands();
  commands.push_back(umpires_edit(
      {.name = "battle",
       .title = tr("Enter a battle"),
       .shortcut = "Ctrl+Shift+K",
       .help =
           tr("Enters the result of a battle between two counters in contact. Losses are in points, and the "
              "loser retreats at once."),
       .parameters = {{"winner", ParameterType::unit, "", tr("Who won?")},
                      {"loser", ParameterType::unit, "", tr("Who lost?")},
                      {"winner-loss", ParameterType::number, "winner-loses", tr("The winner loses"), true},
                      {"loser-loss", ParameterType::number, "loser-loses", tr("The loser loses"), true},
                      {"retreat", ParameterType::point, "retreats-to", tr("The loser retreats to"), true}}},
      [this](Referee& referee, const Call& call) { enter_battle(referee, call); }));
  return commands;
}

}  // namespace kriegsspiel
