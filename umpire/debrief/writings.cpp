#include "umpire/debrief/writings.hpp"

#include <algorithm>
#include <ranges>
#include <set>

#include "maps/text/language.hpp"
#include "umpire/referee/core_commands.hpp"
#include "umpire/referee/travel.hpp"

namespace kriegsspiel::debriefing {
namespace {

/// Nothing for a line that is no command of the referee's, or that no longer reads as one.
std::optional<Call> understood(const Situation& situation, const std::vector<Command>& commands,
                               std::string_view line, Turn written) {
  constexpr std::string_view overruling = "overrule ";
  if (line.starts_with(overruling)) line.remove_prefix(overruling.size());
  try {
    return parse(situation, commands, line, situation.time_of(written));
  } catch (const Refused&) {
    return std::nullopt;
  }
}

std::optional<Point> goal_of(const Situation& situation, const Call& call) {
  for (const char* name : {"goal", "place"}) {
    if (call.has(name) && std::holds_alternative<Point>(call.arguments.at(name).front()))
      return call.get<Point>(name);
  }
  try {
    return believed_place(situation, call);
  } catch (const Refused&) {
    return std::nullopt;
  }
}

bool has_stock_words(const Situation& situation, Call call, const std::string& text) {
  try {
    return call.command->write_order && call.command->write_order(situation, call) == text;
  } catch (const Refused&) {
    return false;
  }
}

class Reading {
 public:
  explicit Reading(History& history)
      : history_(&history), commands_(commands_of(history.situation().setting())) {}

  void read(const PastCommand& command) {
    const std::optional<Call> call =
        understood(history_->seek_before(command), commands_, command.line, command.turn);
    const std::string name = call ? call->command->spec.name : "";
    const std::string to =
        name == "order" || name == "instruct" ? history_->situation().name_of(call->get<UnitId>("unit")) : "";
    const bool interprets = read_interpretations(command);
    if (call && call->command->spec.for_unit && !interprets) read_direct(command, *call);

    std::vector<Dispatch> fresh;
    for (const Dispatch& dispatch : history_->seek_after(command).world().all<Dispatch>()) {
      if (dispatch.kind != DispatchKind::report && read_.insert(dispatch.id).second)
        fresh.push_back(dispatch);
    }
    const std::size_t first = writings_.orders.size();
    for (const Dispatch& dispatch : fresh) {
      if (dispatch.kind == DispatchKind::order) {
        read_order(command, dispatch, first, to);
      } else if (name == "letter" && dispatch.from == call->get<SeatId>("from").text) {
        writings_.letters.push_back(dispatch);
      }
    }
  }

  Writings finish() {
    std::ranges::stable_sort(writings_.orders, {}, &WrittenOrder::written);
    return std::move(writings_);
  }

 private:
  /// Leaves the history at the moment of writing.
  const Situation& set_in_its_light(WrittenOrder& order, const PastCommand& command) {
    const auto seek = [&]() -> const Situation& {
      return order.written == command.turn ? history_->seek_before(command) : history_->seek(order.written);
    };
    order.page = page_of(seek());
    order.informed = history_->situation().world().get<Shown>(order.seat).turn;
    if (order.informed >= order.written) return history_->situation();
    order.page.minds[order.seat] = page_of(history_->seek(order.informed)).minds.at(order.seat);
    return seek();
  }

  /// An order in prose takes its goal from the task that the umpire made of it. False if he made none now.
  bool read_interpretations(const PastCommand& command) {
    const Situation& after = history_->seek_after(command);
    const auto is_settled = [&](const std::pair<std::size_t, DispatchId>& waiting) {
      const auto& dispatch = after.world().get<Dispatch>(waiting.second);
      if (!dispatch.acted) return false;
      WrittenOrder& order = writings_.orders[waiting.first];
      for (const Unit* block : after.blocks_of(dispatch.blocks)) {
        const Task* task = after.task_of(*block);
        if (order.goal || task == nullptr || block->last_order != dispatch.id) continue;
        order.goal = task->place;
        if (const Way* way = after.world().find<Way>(block->id)) order.way = points_of(way->route);
      }
      return true;
    };
    return std::erase_if(prose_, is_settled) > 0;
  }

  void read_direct(const PastCommand& command, Call call) {
    const Situation& before = history_->seek_before(command);
    const UnitId unit = call.get<UnitId>("unit");
    WrittenOrder order{.seat = before.seat_of(unit),
                       .written = command.turn,
                       .to = before.name_of(unit),
                       .blocks = ids_of(call.blocks),
                       .goal = goal_of(before, call)};
    if (order.seat.empty() || order.blocks.empty() || !call.command->write_order) return;
    try {
      order.text = call.command->write_order(before, call);
      order.in_stock_words = true;
    } catch (const Refused&) {
      return;
    }
    set_in_its_light(order, command);
    const Situation& after = history_->seek_after(command);
    const Way* way = after.world().find<Way>(order.blocks.front());
    if (way != nullptr && order.goal && within(distance(way->route.end(), *order.goal), nearness_in(after)))
      order.way = points_of(way->route);
    writings_.orders.push_back(std::move(order));
  }

  /// The orders from `first` on are this command's. `to` is empty unless it was entered as an order.
  void read_order(const PastCommand& command, const Dispatch& dispatch, std::size_t first,
                  const std::string& to) {
    const auto& seats = history_->situation().scenario().seats;
    if (std::ranges::count(seats, SeatId(dispatch.from), &SeatEntry::id) == 0) return;
    if (writings_.orders.size() > first && dispatch.line == last_line_ &&
        writings_.orders.back().written == dispatch.sent &&
        writings_.orders.back().text == words_of(dispatch)) {
      WrittenOrder& same = writings_.orders.back();
      same.dispatches.push_back(dispatch.id);
      if (same.in_prose) prose_.emplace_back(writings_.orders.size() - 1, dispatch.id);
      same.blocks.insert(same.blocks.end(), dispatch.blocks.begin(), dispatch.blocks.end());
      return;
    }
    last_line_ = dispatch.line;
    WrittenOrder order{.seat = SeatId(dispatch.from),
                       .written = dispatch.sent,
                       .to = to.empty() ? dispatch.to_name : to,
                       .text = words_of(dispatch),
                       .in_prose = dispatch.line.empty(),
                       .entered = !to.empty(),
                       .blocks = dispatch.blocks,
                       .dispatches = {dispatch.id}};
    const Situation& then = set_in_its_light(order, command);
    if (order.in_prose) prose_.emplace_back(writings_.orders.size(), dispatch.id);
    if (const std::optional<Call> call = understood(then, commands_, dispatch.line, order.written)) {
      order.goal = goal_of(then, *call);
      order.in_stock_words = has_stock_words(then, *call, order.text);
      order.to = then.name_of(call->get<UnitId>("unit"));
      order.entered =
          order.entered || command.line.starts_with("mend ") || command.line.starts_with("reenter ");
    }
    for (const Intention& drawn : history_->seek_after(command).world().all<Intention>()) {
      if (order.goal && drawn.id < dispatch.id && std::ranges::count(drawn.blocks, order.blocks.front()) > 0)
        order.way = drawn.way;
    }
    writings_.orders.push_back(std::move(order));
  }

  History* history_;
  std::vector<Command> commands_;
  std::set<DispatchId> read_;
  std::string last_line_;
  /// The riders with prose that has yet to be interpreted, each with the place of its order.
  std::vector<std::pair<std::size_t, DispatchId>> prose_;
  Writings writings_;
};

}  // namespace

Writings writings_in(History& history, Turn until) {
  Reading reading(history);
  for (const PastCommand& command : history.commands()) {
    if (command.turn <= until) reading.read(command);
  }
  return reading.finish();
}

std::string words_of(const Dispatch& dispatch) {
  return dispatch.text.empty() ? tr("On a paper slip.") : dispatch.text;
}

}  // namespace kriegsspiel::debriefing
