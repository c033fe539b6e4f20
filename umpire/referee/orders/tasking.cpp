#include "umpire/referee/orders/tasking.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cctype>

#include "maps/text/language.hpp"
#include "maps/text/limits.hpp"
#include "maps/text/words.hpp"

namespace kriegsspiel {
namespace {

/// The order's text, with all that is to follow. Each part may complete its own wording.
std::string write_sequence(const Situation& situation, Call& call, const std::string& first) {
  const std::vector<Command> commands = commands_of(situation.setting());
  std::optional<Call> next = sequel_of(situation, commands, call);
  if (!next) return first;
  const std::string text = next->command->write_order(situation, *next);
  next->wording.erase("unit");
  call.wording["command"] = {next->line()};
  std::string uncapitalised = text;
  uncapitalised.front() = static_cast<char>(std::tolower(static_cast<unsigned char>(text.front())));
  return tr_in("{1} is the next order, and {2} the same in lower case", "{0} Then {2}", first, text,
               uncapitalised);
}

void queue_sequel(Referee& referee, const Call& call, const TaskId& before) {
  Blocks blocks = call.blocks;
  // Those whose start is put off, or who have a way back to make, carry the sequel along with that.
  for (const Waiting& waiting : referee.world().all<Waiting>()) {
    if (waiting.id > before)
      std::erase_if(blocks,
                    [&](const Unit* block) { return std::ranges::count(waiting.blocks, block->id) > 0; });
  }
  if (blocks.empty()) return;
  const std::vector<Command> commands = commands_of(referee.setting());
  do_next(referee, blocks, sequel_of(referee, commands, call)->line(), call.written,
          call.maybe<int>("pause").value_or(0));
  referee.log(tr("After that: {}.", call.wording.at("command").front()));
}

}  // namespace

Parameter unit_parameter() {
  return {.name = "unit", .type = ParameterType::unit, .prompt = tr("Which unit or formation?")};
}

std::string as_word(Point point) { return fmt::format("{},{}", point.x, point.y); }

std::optional<Call> sequel_of(const Situation& situation, const std::vector<Command>& commands,
                              const Call& call) {
  if (!call.has("command")) return std::nullopt;
  const auto parts = std::ranges::count_if(tokens_of(call.get<std::string>("command")),
                                           [](const Token& token) { return same_word(token.text, "then"); });
  if (parts + 2 > limits::parts_of_an_order)
    throw Refused{
        tr("the order has {} parts; give at most {} at once", parts + 2, limits::parts_of_an_order)};
  return ordered_by(situation, commands, call);
}

void do_next(Referee& referee, const Blocks& blocks, std::string line, ClockTime written, int pause) {
  referee.change().put(
      Waiting{TaskId(referee.next_serial()), std::move(line), written, ids_of(blocks), referee.now(), pause});
}

Command task_command(CommandSpec spec, decltype(Command::act) act, decltype(Command::write_order) write) {
  spec.menu = for_tr("Orders");
  spec.for_unit = true;
  spec.parameters.insert(spec.parameters.begin(), unit_parameter());
  spec.parameters.push_back({"command", ParameterType::order, "then", tr("And then"), true});
  const auto act_and_queue = [act = std::move(act)](Referee& referee, const Call& call) {
    if (!call.has("command")) return act(referee, call);
    // A slip in a later part is refused now, while the umpire still has the order in his hand.
    Call trial = call;
    write_sequence(referee, trial, "");
    const TaskId before(referee.next_serial());
    act(referee, call);
    queue_sequel(referee, call, before);
  };
  const auto write_all = [write = std::move(write)](const Situation& situation, Call& call) {
    return write_sequence(situation, call, write(situation, call));
  };
  return {std::move(spec), act_and_queue, write_all, true};
}

Blocks in_hand(const Situation& situation, const Call& call) {
  Blocks blocks = call.blocks;
  std::erase_if(blocks, [&](const Unit* block) { return situation.has_duty(*block, Duty::fall_back); });
  if (!blocks.empty()) return blocks;
  const Unit& first = *call.blocks.front();
  throw Refused{tr(R"({} is falling back until {}; wait, or overrule it with "set {} state ready")",
                   first.name, situation.when(situation.task_of(first)->until), first.id.text),
                tr("We are falling back, and cannot carry out the order.")};
}

std::vector<Command> unit_commands() {
  std::vector<Command> commands;
  for (const auto some : {marching_commands, fighting_commands, keeping_commands, forming_commands})
    std::ranges::move(some(), std::back_inserter(commands));
  return commands;
}

}  // namespace kriegsspiel
