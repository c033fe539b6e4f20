#include "umpire/hand/rehearsal.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "maps/text/language.hpp"
#include "maps/text/limits.hpp"
#include "maps/text/words.hpp"
#include "umpire/hand/cues.hpp"
#include "umpire/hand/events.hpp"
#include "umpire/hand/notebook.hpp"
#include "umpire/hand/wording.hpp"

namespace kriegsspiel::hand {
namespace {

bool is_named(const Call& call, std::initializer_list<std::string_view> names) {
  return std::ranges::count(names, call.command->spec.name) > 0;
}

bool holds_another(const Call& call) { return is_named(call, {"at", "after", "when", "overrule"}); }
bool adds_troops(const Call& call) { return is_named(call, {"add", "group"}); }

}  // namespace

Call scheduled_call(const Situation& situation, const std::vector<Command>& commands,
                    const std::string& line) {
  const std::vector<Token> tokens = tokens_of(line);
  if (tokens.empty())
    throw Refused{tr("there is no command to give; write one, such as: march b1 to 500,800")};
  // Those on the game's history and its files are not among `commands` at all, and are here for the message.
  for (const std::string_view name :
       {"advance", "step", "run-on", "release", "hold", "end-game", "play-on", "backdate", "undo", "redo",
        "rewind", "return-to", "mend", "fork", "save-position"}) {
    if (!same_word(tokens.front().text, name)) continue;
    throw Refused{
        tr("\"{}\" cannot be scheduled, because the clock, the screens and the game's file are the "
           "umpire's; type it when it is due",
           name)};
  }
  return parse(situation, commands, line, situation.time()).value();
}

Rehearsal::Rehearsal(Referee& referee, std::vector<std::string> more_lines)
    : aside_(referee), commands_(commands_of(referee.setting())) {
  for (const Event* event : pending_events(referee)) {
    std::ranges::copy(event->lines, std::back_inserter(more_lines));
    for (const Option& option : event->options)
      std::ranges::copy(option.lines, std::back_inserter(more_lines));
  }
  // One line may add to a formation that a later one makes.
  while (std::erase_if(more_lines, [&](const std::string& line) { return tries_to_add(line); }) > 0) {
  }
}

bool Rehearsal::tries_to_add(const std::string& line) {
  try {
    Call call = scheduled_call(situation(), commands_, line);
    for (int depth = 0; holds_another(call) && depth < limits::commands_within_commands; ++depth)
      call = scheduled_call(situation(), commands_, call.get<std::string>("command"));
    if (!adds_troops(call)) return false;
    call.command->act(aside_.referee(), call);
    added_.insert(call.get<std::string>("id"));
    return true;
  } catch (const Refused&) {
    return false;
  }
}

void Rehearsal::check(const std::string& line, int depth) {
  if (depth >= limits::commands_within_commands)
    throw Refused{
        tr("commands lie more than {} deep in one another; use several", limits::commands_within_commands)};
  const Call call = scheduled_call(situation(), commands_, line);
  audience_of(situation(), call);
  if (is_named(call, {"when"})) cue_of(situation(), call);
  if (is_named(call, {"order"})) ordered_by(situation(), commands_, call);
  const bool vague = is_named(call, {"rumour"}) && same_word(call.get<std::string>("kind"), "unknown");
  if (is_named(call, {"add", "rumour"}) && !vague) kind_named(situation(), call.get<std::string>("kind"));
  if (is_named(call, {"throw"})) dice_named(call.get<std::string>("dice"));
  if (is_named(call, {"trigger", "choose", "cancel"})) {
    const Event& event = event_named(situation(), call.get<std::string>("event"));
    if (call.has("option")) option_named(event, call.get<std::string>("option"));
  }
  // Two options of an event may add the same troops.
  if (adds_troops(call) && !added_.contains(call.get<std::string>("id")))
    call.command->act(aside_.referee(), call);
  if (holds_another(call)) check(call.get<std::string>("command"), depth + 1);
}

}  // namespace kriegsspiel::hand
