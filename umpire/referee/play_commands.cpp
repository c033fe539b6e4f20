#include <fmt/core.h>

#include <algorithm>

#include "maps/text/language.hpp"
#include "maps/text/limits.hpp"
#include "maps/text/words.hpp"
#include "umpire/referee/amending.hpp"
#include "umpire/referee/core_commands.hpp"
#include "umpire/referee/obeying.hpp"
#include "umpire/referee/post_prose.hpp"
#include "umpire/referee/release.hpp"
#include "umpire/referee/rule.hpp"
#include "umpire/referee/turn.hpp"
#include "umpire/world/unannounced.hpp"

namespace kriegsspiel {
namespace {

using Type = ParameterType;

void end_play(Referee& referee) {
  if (is_stopped(referee)) return;
  const bool holding = referee.desk().holding;
  if (!holding) release(referee);
  const int turn = referee.now().number;
  referee.log(holding ? tr("Turn {} is held back from the screens.", turn)
                      : tr("Turn {} is on the screens.", turn));
}

void advance(Referee& referee, const Call& call) {
  int turns = call.maybe<int>("span").value_or(1);
  if (const auto until = call.maybe<ClockTime>("until")) {
    if (call.has("span"))
      throw Refused{tr("\"advance\" takes a number of turns or a time to play to, not both")};
    turns = referee.turn_at(*until) - referee.now();
    if (turns > limits::turns_in_a_command) {
      throw Refused{tr("\"{}\" is {} turns ahead; play at most {} at once", call.wording.at("until").front(),
                       turns, limits::turns_in_a_command)};
    }
    if (turns < 1) {
      throw Refused{tr("\"{}\" is not ahead; give a time after {}", call.wording.at("until").front(),
                       referee.when(referee.time()))};
    }
  }
  play_until(referee, referee.now() + turns);
  end_play(referee);
}

std::size_t news_so_far(const Situation& situation) {
  std::size_t news = 0;
  for (const Knowledge& knowledge : situation.world().all<Knowledge>()) {
    if (situation.world().find<UnannouncedSeat>(knowledge.id) != nullptr) continue;
    news += static_cast<std::size_t>(knowledge.labels_used + knowledge.dispatches);
  }
  return news;
}

/// Whole steps only, so that the clock does not show when the news came.
void run_on(Referee& referee, const Call& /*call*/) {
  const std::size_t before = news_so_far(referee);
  const int steps =
      std::min(referee.figures().longest_run, limits::turns_in_a_command / referee.turns_in_step());
  for (int step = 0; step < steps && news_so_far(referee) == before; ++step) {
    // The part of a step that was played before it stopped may have held news.
    const bool resumes = is_stopped(referee);
    play_until(referee, end_of_step(referee));
    if (resumes || is_stopped(referee)) return end_play(referee);
  }
  if (news_so_far(referee) == before) referee.log(tr("No seat has had news."));
  end_play(referee);
}

void release_now(Referee& referee, const Call& /*call*/) {
  judge_and_release(referee);
  referee.log(tr("The screens are brought up to date."));
}

void hold(Referee& referee, const Call& call) {
  const bool holding = call.get<std::string>("state") == "on";
  referee.change().edit<Desk>().holding = holding;
  referee.log(holding ? tr("Turns now wait for a release.") : tr("Turns now release by themselves."));
}

void set_step(Referee& referee, const Call& call) {
  auto& desk = referee.change().edit<Desk>();
  desk.step = call.get<int>("span");
  referee.log(tr_n("A step is now {} turn.", "A step is now {} turns.", *desk.step));
}

void accept(Referee& referee, const Call& call) {
  const std::string kind = lowered(call.get<std::string>("kind"));
  std::vector<std::string>& accepted = referee.change().edit<Desk>().accepted;
  if (!call.has("off")) {
    if (std::ranges::count(accepted, kind) == 0) accepted.push_back(kind);
    return referee.log(tr("From now on {} rulings take their proposed answer.", kind));
  }
  if (std::erase_if(accepted, [&](const std::string& each) { return kind == "all" || each == kind; }) == 0 &&
      kind != "all") {
    throw Refused{tr("\"{}\" is not always accepted; {}", kind,
                     accepted.empty() ? tr("no kind of ruling is") : suggestion(kind, accepted))};
  }
  referee.log(tr("The umpire is asked about {} rulings again.", kind));
}

void overrule(Referee& referee, const Call& call) {
  const std::vector<Command> commands = commands_of(referee.setting());
  const std::optional<Call> overruled =
      parse(referee, commands, call.get<std::string>("command"), call.written);
  if (!overruled || overruled->command->spec.name == call.command->spec.name)
    throw Refused{tr("\"overrule\" needs another command after it")};
  referee.overrule();
  perform(referee, *overruled);
}

}  // namespace

bool plays_turns(const Call& call) {
  const std::string& name = call.command->spec.name;
  return name == "advance" || name == "step" || name == "run-on";
}

std::vector<Command> play_commands() {
  return {
      {{.name = "advance",
        .title = tr("Advance"),
        .help = tr("Plays one turn or more, and then releases. A part of a turn counts as a whole one."),
        .parameters = {{"span", Type::span, "", tr("How long?"), true},
                       {"until", Type::time, "to", tr("Until"), true}}},
       advance},
      {{.name = "step",
        .title = tr("Next step"),
        .help = tr("Plays one step of the clock, which is ten minutes unless it has been changed, and then "
                   "releases.")},
       [](Referee& referee, const Call&) {
         play_until(referee, end_of_step(referee));
         end_play(referee);
       }},
      {{.name = "run-on",
        .title = tr("Run on"),
        .help = tr("Plays step after step until a seat has a new contact or dispatch, and then releases.")},
       run_on},
      {{.name = "release",
        .title = tr("Release"),
        .help = tr("Judges sight and releases, without playing a turn.")},
       release_now},
      {{.name = "hold",
        .title = tr_in("command", "Hold"),
        .help = tr("While it is on, turns wait for a release."),
        .parameters = {{"state",
                        Type::choice,
                        "",
                        tr("Hold the screens"),
                        false,
                        false,
                        {for_tr("on"), for_tr("off")}}}},
       hold},
      {{.name = "step-length",
        .menu = for_tr("Time"),
        .title = tr("Length of a step"),
        .help = tr("Sets how much a step plays."),
        .parameters = {{"span", Type::span, "", tr("How long is a step?")}}},
       set_step},
      {{.name = "accept",
        .title = tr("Always accept"),
        .help =
            tr("Rulings of that kind (fire, \"close combat\", capture, or all) take their proposed answer "
               "without asking, until it is turned off."),
        .parameters = {{"kind", Type::word, "", tr("Which kind of ruling?")},
                       {"off", Type::flag, "off", tr("Ask again"), true}}},
       accept},
      {{.name = "overrule",
        .title = tr("Overrule"),
        .help = tr("Carries out a command that a rule objects to."),
        .parameters = {{"command", Type::order, "", tr("Which command?")}}},
       overrule},
  };
}

std::vector<Command> commands_of(const Setting& setting) { return commands_with(setting, {}); }

std::vector<Command> commands_with(const Setting& setting, std::vector<Command> others) {
  std::vector<Command> commands = unit_commands();
  const auto add = [&](std::vector<Command> more) { std::ranges::move(more, std::back_inserter(commands)); };
  for (const auto& rule : setting.rules) add(rule->commands());
  add(post_commands());
  add(play_commands());
  add(umpire_commands(setting));
  add(obstacle_commands());
  add(std::move(others));
  for (const auto& rule : setting.rules) rule->amend(commands);
  return commands;
}

}  // namespace kriegsspiel
