#include "umpire/referee/orders/intentions.hpp"

#include <algorithm>
#include <unordered_map>

#include "maps/text/language.hpp"
#include "umpire/referee/orders/tasking.hpp"

namespace kriegsspiel {
namespace {

bool is_on_the_map(const UnitNews& news) { return news.state != UnitState::destroyed && !news.off_map; }

const UnitNews* news_in(const Knowledge& knowledge, const UnitId& id) {
  const auto found = std::ranges::find(knowledge.units, id, &UnitNews::id);
  return found != knowledge.units.end() && is_on_the_map(*found) ? &*found : nullptr;
}

/// The troops that an order names, where and as their commander believes them to be.
std::vector<Unit> as_believed(const Knowledge& knowledge, const Blocks& blocks) {
  std::vector<Unit> believed;
  for (const Unit* block : blocks) {
    if (const UnitNews* news = news_in(knowledge, block->id))
      believed.push_back({.id = news->id,
                          .kind = news->kind,
                          .side = block->side,
                          .at = news->at,
                          .bridges = knowledge.bridges});
  }
  return believed;
}

Polyline way_ordered(const Situation& situation, const Knowledge& knowledge, const Call& call,
                     const std::vector<Unit>& believed) {
  Blocks party;
  for (const Unit& unit : believed) party.push_back(&unit);
  if (party.empty()) return {};
  const Point from = party.front()->at;
  if (const std::optional<Point> enemy = believed_place(situation, call)) return {from, *enemy};
  if (const std::optional<UnitId> leader = call.maybe<UnitId>("leader")) {
    const std::vector<Unit> ahead = as_believed(knowledge, situation.roster_of(*leader));
    return ahead.empty() ? Polyline() : Polyline{from, ahead.back().at};
  }
  if (!call.has("goal") && !call.has("place")) return {};
  const Point goal = call.get<Point>(call.has("goal") ? "goal" : "place");
  const std::optional<ColumnPlan> plan = plan_column(situation, party, goal, call.all<Via>("via"), false);
  return plan ? points_of(plan->routes.front()) : Polyline{from, goal};
}

}  // namespace

void note_intention(Referee& referee, const DispatchId& order, const Call& call) {
  if (!call.command->gives_task) return;
  const auto& unit = call.get<UnitId>("unit");
  const auto& knowledge = referee.world().get<Knowledge>(referee.seat_of(unit));
  // All the blocks that it names, and not those of one rider: how they are really parted may be news to him.
  const Blocks named = referee.roster_of(unit);
  const auto all = referee.world().all<Intention>();
  for (const Intention& older : std::vector(all.begin(), all.end())) {
    if (older.seat != knowledge.id) continue;
    std::vector<UnitId> left = older.blocks;
    for (const Unit* block : named) std::erase(left, block->id);
    if (left.empty()) {
      referee.change().erase<Intention>(older.id);
    } else if (left != older.blocks) {
      referee.change().edit<Intention>(older.id).blocks = left;
    }
  }
  std::vector<Unit> believed = as_believed(knowledge, named);
  const std::vector<Command> commands = commands_of(referee.setting());
  Polyline way;
  for (std::optional<Call> part = call; part; part = sequel_of(referee, commands, *part)) {
    const Polyline stretch = way_ordered(referee, knowledge, *part, believed);
    if (stretch.empty()) continue;
    way.insert(way.end(), stretch.begin() + (way.empty() ? 0 : 1), stretch.end());
    for (Unit& block : believed) block.at = way.back();
  }
  if (way.size() > 1) referee.change().put(Intention{order, knowledge.id, ids_of(named), std::move(way)});
}

void mark_intentions(const Situation& situation, const Knowledge& knowledge, std::vector<Mark>& marks) {
  if (situation.world().all<Intention>().empty()) return;
  std::unordered_map<std::string_view, const UnitNews*> on_the_map;
  for (const UnitNews& news : knowledge.units) {
    if (is_on_the_map(news)) on_the_map.emplace(news.id.text, &news);
  }
  for (const Intention& intention : situation.world().all<Intention>()) {
    if (intention.seat != knowledge.id) continue;
    bool confirmed = false;
    bool open = false;
    for (const UnitId& block : intention.blocks) {
      const auto found = on_the_map.find(block.text);
      if (found == on_the_map.end()) continue;
      const UnitNews* news = found->second;
      confirmed = confirmed || news->last_heard >= intention.id;
      open = open || news->last_heard < intention.id || news->busy;
    }
    if (!open) continue;
    marks.push_back({.shape = MarkShape::arrow,
                     .points = intention.way,
                     .text = confirmed ? "" : tr("ordered, not confirmed"),
                     .livery = situation.livery_of(situation.seat(knowledge.id).side),
                     .tentative = !confirmed});
  }
}

}  // namespace kriegsspiel
