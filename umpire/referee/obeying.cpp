#include "umpire/referee/obeying.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "displays/picture/terms.hpp"
#include "maps/text/language.hpp"
#include "umpire/referee/post.hpp"
#include "umpire/referee/rule.hpp"
#include "umpire/referee/tasks.hpp"

namespace kriegsspiel {
namespace {

/// Starts a sequel's pause when the task before it ends.
bool is_due(Referee& referee, const TaskId& id) {
  const Waiting* waiting = referee.world().find<Waiting>(id);
  if (waiting == nullptr || waiting->from > referee.now()) return false;
  if (!waiting->after_task) return true;
  const Blocks blocks = referee.blocks_of(waiting->blocks);
  if (std::ranges::any_of(blocks, [](const Unit* block) { return !block->task.empty(); })) return false;
  if (*waiting->after_task == 0) return true;
  auto& paused = referee.change().edit<Waiting>(id);
  paused.from = referee.now() + std::exchange(*paused.after_task, 0);
  return false;
}

}  // namespace

void obey(Referee& referee, const std::string& line, ClockTime written, const std::vector<UnitId>& ids,
          const DispatchId& order) {
  Blocks blocks = referee.bearers_of(referee.blocks_of(ids));
  if (blocks.empty()) return;
  const std::vector<Command> commands = commands_of(referee.setting());
  try {
    Call call = parse(referee, commands, line, written).value();
    const bool supersedes = call.command->gives_task && !order.empty();
    if (supersedes && std::erase_if(blocks, [&](const Unit* block) {
                        return is_later(referee, block->last_order, order);
                      }) > 0) {
      referee.log(tr("The order is set aside by those who already have a later one."));
      if (blocks.empty()) return;
    }
    call.blocks = blocks;
    for (const Unit* block : supersedes ? blocks : Blocks())
      referee.change(*block).last_heard = std::max(block->last_heard, order);
    perform(referee, call);
    if (!order.empty()) referee.change().edit<Dispatch>(order).acted = referee.now();
    for (const Unit* block : supersedes ? blocks : Blocks()) referee.change(*block).last_order = order;
  } catch (const Refused& refused) {
    referee.log(tr("{} cannot obey: {}.", referee.name_of(blocks), refused.reason), true);
    write_back(referee, blocks, {refused.answer});
  }
}

void perform(Referee& referee, const Call& call) {
  if (call.command->spec.for_unit && call.blocks.empty()) {
    const UnitId& unit = call.get<UnitId>("unit");
    const Blocks named = referee.roster_of(unit);
    if (std::ranges::any_of(named, &Unit::alive))
      throw Refused{tr("\"{}\" is not on the map; bring it on first", unit.text)};
    throw Refused{tr("\"{}\" is destroyed; choose another unit, or restore it with \"set\"", unit.text)};
  }
  const auto fixed = [&](const Unit* block) { return referee.kind_of(*block).fixed; };
  if (const auto found = std::ranges::find_if(call.blocks, fixed); found != call.blocks.end()) {
    throw Refused{tr("{} is a {}, which takes no orders; move it with \"place\"", (*found)->name,
                     term_for((*found)->kind.text))};
  }
  for (const auto& rule : referee.setting().rules) rule->permit(referee, call);
  if (!call.command->gives_task) return call.command->act(referee, call);
  const TaskId before(referee.next_serial());
  call.command->act(referee, call);
  forget_waiting(referee, call.blocks, [&](const Waiting& waiting) { return waiting.id <= before; });
}

void set_off(Referee& referee) {
  // What takes no time, such as detaching, must not cost its sequel a turn.
  for (bool any = true; std::exchange(any, false);) {
    const auto all = referee.world().all<Waiting>();
    for (const Waiting& each : std::vector(all.begin(), all.end())) {
      if (!is_due(referee, each.id)) continue;
      const Waiting waiting = referee.world().get<Waiting>(each.id);
      referee.change().erase<Waiting>(waiting.id);
      obey(referee, waiting.line, waiting.written, waiting.blocks, {});
      any = true;
    }
  }
}

}  // namespace kriegsspiel
