#include "umpire/game/true_map.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

#include "maps/text/language.hpp"
#include "umpire/game/survey.hpp"
#include "umpire/referee/post.hpp"
#include "umpire/referee/release.hpp"
#include "umpire/referee/rule.hpp"
#include "umpire/referee/sighting.hpp"
#include "umpire/referee/ways.hpp"

namespace kriegsspiel {
namespace {

/// The outline of the ground within `reach` of any of the places: of each ring, what lies in no other.
void mark_reach(const Polyline& places, Length reach, Livery livery, std::vector<Mark>& marks) {
  constexpr int steps = 120;
  Mark mark{.livery = livery, .tentative = true};
  for (const Point& centre : places) {
    const auto overlaps = [&](Point other) { return other != centre && distance(other, centre) < reach * 2; };
    if (std::ranges::none_of(places, overlaps)) {
      marks.push_back({.shape = MarkShape::ring,
                       .points = {centre},
                       .radius = reach,
                       .livery = livery,
                       .tentative = true});
      continue;
    }
    for (int step = 0; step <= steps; ++step) {
      const double angle = 2 * std::numbers::pi * step / steps;
      const Point rim{centre.x + reach.value * std::cos(angle), centre.y + reach.value * std::sin(angle)};
      const bool outside = std::ranges::none_of(
          places, [&](Point other) { return other != centre && distance(other, rim) < reach; });
      if (outside) mark.points.push_back(rim);
      if (outside && step < steps) continue;
      if (mark.points.size() > 1) marks.push_back(mark);
      mark.points.clear();
    }
  }
}

void mark_task(const Situation& situation, const Task& task, std::vector<Mark>& marks) {
  const Member& leader = task.members.front();
  const Livery livery = situation.livery_of(situation.unit(leader.unit).side);
  if (const Way* way = situation.world().find<Way>(leader.unit)) {
    const Route ahead = part_after(way->route, leader.progress);
    if (!ahead.legs.empty())
      marks.push_back({.shape = MarkShape::arrow,
                       .points = points_of(ahead),
                       .livery = livery,
                       .tentative = task.duty == Duty::withdraw});
  }
  Polyline places;
  for (const Member& member : task.members) {
    const Point at = situation.unit(member.unit).at;
    if (task.duty == Duty::attack) {
      marks.push_back({.shape = MarkShape::arrow,
                       .points = {at, member.enemy.empty() ? *task.place : situation.unit(member.enemy).at},
                       .livery = livery});
    }
    places.push_back(at);
  }
  if (task.duty == Duty::ambush && task.ambush->within)
    mark_reach(places, *task.ambush->within, livery, marks);
  if (task.duty == Duty::ambush && task.ambush->trigger) {
    marks.push_back({.shape = MarkShape::ring,
                     .points = {*task.ambush->trigger},
                     .radius = situation.figures().arrival,
                     .text = tr("springs the ambush"),
                     .livery = livery,
                     .tentative = true});
  }
}

std::vector<Journey> all_journeys(const Situation& situation) {
  std::vector<Journey> journeys;
  for (const auto& rule : situation.setting().rules)
    std::ranges::move(rule->journeys(situation), std::back_inserter(journeys));
  std::ranges::stable_sort(
      journeys, {}, [](const Journey& journey) { return std::pair(!journey.arrives, journey.arrives); });
  return journeys;
}

void mark_riders(const Situation& situation, std::vector<Mark>& marks) {
  for (const Journey& journey : all_journeys(situation)) {
    marks.push_back({.shape = MarkShape::rider,
                     .points = journey.way.empty() ? Polyline{journey.at} : journey.way,
                     .text = journey.arrives ? situation.when(*journey.arrives) : tr("no way"),
                     .livery = situation.livery_of(situation.world().get<Dispatch>(journey.dispatch).side)});
  }
}

/// One caption serves the blocks of a party that share it.
void mark_particulars(const Situation& situation, std::vector<Mark>& marks) {
  std::map<std::string, Blocks> captioned;
  for (const Unit* unit : situation.living()) {
    for (const auto& rule : situation.setting().rules) {
      for (const Particular& each : rule->particulars(situation, *unit)) {
        if (!each.caption.empty()) captioned[each.caption].push_back(unit);
      }
    }
  }
  for (const auto& [caption, blocks] : captioned) {
    for (const Blocks& party : situation.parties_in(blocks)) {
      for (const Unit* block : party) {
        marks.push_back({.shape = MarkShape::ring,
                         .points = {block->at},
                         .radius = situation.figures().arrival,
                         .text = block == party.front() ? caption : "",
                         .livery = situation.livery_of(block->side)});
      }
    }
  }
}

}  // namespace

Picture truth_picture(const Game& game) { return truth_picture(game.situation()); }

Picture truth_picture(const Situation& situation) {
  Picture picture = blank_picture(situation, situation.now());
  picture.seat = SeatId("truth");
  picture.title = tr("The truth");
  for (const Unit* unit : situation.roster())
    picture.units.push_back(as_known(situation, news_of(situation, *unit), unit->side));
  for (const Task& task : situation.world().all<Task>()) mark_task(situation, task, picture.marks);
  for (const BridgeState& bridge : situation.world().all<BridgeState>()) {
    if (bridge.down) picture.marks.push_back(broken_bridge_mark(situation, bridge.id));
  }
  mark_riders(situation, picture.marks);
  mark_particulars(situation, picture.marks);
  for (const auto& rule : situation.setting().rules) rule->show_truth(situation, picture);
  return picture;
}

Picture belief_overlay(const Game& game, const SeatId& seat) {
  return belief_overlay(game.situation(), seat);
}

Picture belief_overlay(const Situation& situation, const SeatId& seat) {
  const SeatEntry& entry = situation.seat(seat);
  const auto& knowledge = situation.world().get<Knowledge>(seat);
  Picture picture = blank_picture(situation, situation.now());
  picture.seat = seat;
  picture.title = entry.name;
  picture.livery = situation.livery_of(entry.side);
  const auto tie = [&](Point believed, const UnitId& real) {
    if (situation.unit(real).off_map) return false;
    const Point at = situation.unit(real).at;
    if (at != believed)
      picture.marks.push_back({.shape = MarkShape::line, .points = {believed, at}, .livery = picture.livery});
    return at != believed;
  };
  for (const Belief& belief : knowledge.contacts) {
    picture.contacts.push_back(as_contact(situation, belief));
    if (!belief.found_gone && !belief.sighting.subject.empty())
      tie(belief.sighting.at, belief.sighting.subject);
  }
  for (const UnitNews& news : knowledge.units) {
    if (!news.off_map && tie(news.at, news.id))
      picture.units.push_back(as_known(situation, news, entry.side));
  }
  return picture;
}

Standing standing(const Game& game) {
  const Situation& situation = game.situation();
  return {situation.desk().holding, situation.desk().unreleased, word_travels(situation)};
}

std::vector<DispatchOnRoad> dispatches_on_road(const Game& game) {
  const Situation& situation = game.situation();
  std::vector<DispatchOnRoad> all;
  for (const Journey& journey : all_journeys(situation)) {
    const auto& dispatch = situation.world().get<Dispatch>(journey.dispatch);
    all.push_back({situation.livery_of(dispatch.side), id_for(dispatch.kind), dispatch.from_name,
                   dispatch.to_name, gist_of(dispatch), journey.at, situation.time_of(dispatch.sent)});
    all.back().number = number_of(situation, dispatch.id);
    if (journey.arrives) all.back().arrives = situation.time_of(*journey.arrives);
  }
  return all;
}

}  // namespace kriegsspiel
