#include "umpire/mending/rewinding.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <set>
#include <utility>

#include "maps/text/language.hpp"
#include "maps/text/words.hpp"
#include "umpire/mending/named_dispatch.hpp"
#include "umpire/mending/records.hpp"
#include "umpire/record/recorder.hpp"
#include "umpire/referee/prose.hpp"
#include "umpire/world/post.hpp"

namespace kriegsspiel::mending {
namespace {

/// The last turn that the clock reached by then. A time of day that is ahead means yesterday's, if the game
/// was on.
Turn turn_by(const Situation& situation, ClockTime time) {
  const Timetable& timetable = situation.scenario().timetable;
  const ClockTime yesterday = time + one_day * -1;
  if (time > situation.time() && yesterday >= timetable.start && yesterday <= situation.time())
    time = yesterday;
  if (time < timetable.start) return {-1};
  return {static_cast<int>((time - timetable.start).seconds / timetable.turn_length.seconds)};
}

/// The command that a line of `mend` holds, if it was to take effect in `earliest` or later.
std::optional<GivenCommand> mended_in(const Situation& situation, const GivenCommand& given, Turn earliest) {
  const std::vector<Token> tokens = tokens_of(given.line);
  if (tokens.size() < 3 || tokens[0].text != "mend") return std::nullopt;
  const Timetable& timetable = situation.scenario().timetable;
  const ClockTime written = situation.time_of(given.turn);
  const std::optional<Date> date = parse_date(tokens[1].text);
  ClockTime time =
      date ? time_on(timetable, *date).value()
           : parse_clock_time(tokens[1].text).value() + one_day * (written.seconds / one_day.seconds);
  if (time >= situation.time_of(given.turn + 1)) time = time + one_day * -1;
  const Turn turn = turn_by(situation, time);
  if (turn < earliest) return std::nullopt;
  return GivenCommand{turn, given.line.substr(tokens[2].start)};
}

bool is_worth_repeating(const std::string& line) {
  static const std::set<std::string> passing{"release",   "rewind",        "return-to",       "reenter",
                                             "leave-out", "report-missed", "withhold-missed", "fork",
                                             "end-game",  "play-on"};
  return !passing.contains(line.substr(0, line.find(' ')));
}

struct LineLeft {
  Juncture end;
  std::string label;
};

/// Each command that went on from somewhere else left one, numbered from 1.
std::vector<LineLeft> all_lines_left(const Situation& situation) {
  const std::vector<StoredCommand> commands = recorder_of(situation).file().commands();
  std::vector<LineLeft> lines;
  for (std::size_t number = 1; number < commands.size(); ++number) {
    if (!commands[number].resumes) continue;
    const Juncture end{static_cast<std::int64_t>(number) - 1, commands[number - 1].turn};
    const int length = static_cast<int>(line_to(commands, end).size()) - 1;
    lines.push_back({end, tr_n("Played to {1} in {0} command, and left by \"{2}\"",
                               "Played to {1} in {0} commands, and left by \"{2}\"", length,
                               situation.when(end.turn), commands[number].line)});
  }
  return lines;
}

void say_what_screens_show(Referee& referee) {
  if (referee.scenario().seats.empty()) return;
  const Turn shown = referee.world().get<Shown>(referee.scenario().seats.front().id).turn;
  if (shown == referee.now()) return;
  referee.log(tr("The screens show {}, as they did then, and will not betray this time until a release.",
                 referee.when(shown)));
}

/// So that the next release falls on a step, and the clock does not show the players which turn mattered.
void stop_short_of_the_step(Referee& referee) {
  if (referee.scenario().seats.empty()) return;
  const int step = referee.turns_in_step();
  const int into =
      (referee.now() - referee.world().get<Shown>(referee.scenario().seats.front().id).turn) % step;
  if (into > 0) referee.change().edit<Postbag>().stopped_short_of = referee.now() + (step - into);
}

Turn turn_to_rewind_to(const Situation& situation, const Call& call) {
  if (call.has("span") == call.has("time"))
    throw Refused{tr(R"("rewind" takes a time or a number of turns; write "rewind to 06:20" or "rewind 5")")};
  if (call.has("time")) return turn_gone_by(situation, call, "time");
  if (call.get<int>("span") > situation.now().number) {
    throw Refused{tr_n("\"{1}\" goes back before the game began; give at most {0} turn",
                       "\"{1}\" goes back before the game began; give at most {0} turns",
                       situation.now().number, call.wording.at("span").front())};
  }
  return situation.now() + -call.get<int>("span");
}

}  // namespace

Turn turn_gone_by(const Situation& situation, const Call& call, const std::string& parameter) {
  const Turn turn = turn_by(situation, call.get<ClockTime>(parameter));
  if (turn >= Turn() && turn <= situation.now()) return turn;
  const std::string& word = call.wording.at(parameter).front();
  const std::string first = situation.when(Turn());
  const std::string last = situation.when(situation.now());
  throw Refused{turn < Turn()
                    ? tr("\"{}\" is before the game began; give a time from {} to {}", word, first, last)
                    : tr("\"{}\" is yet to come; give a time from {} to {}", word, first, last)};
}

std::vector<GivenCommand> commands_given(const Situation& situation, const Past& past, Juncture since) {
  std::vector<GivenCommand> given;
  for (const Offered& offered : situation.world().all<Offered>()) {
    if (offered.state == Offering::entered && offered.turn >= since.turn)
      given.push_back({offered.turn, offered.line, offered.dispatch});
  }
  World then = world_for(situation.setting());
  Juncture shown = Past::nothing;
  const std::vector<Juncture>& line = past.line();
  for (std::size_t i = 1; i < line.size(); ++i) {
    const StoredCommand& command = past.commands()[static_cast<std::size_t>(line[i].command)];
    if (line[i].command <= since.command || command.turn != line[i - 1].turn ||
        !is_worth_repeating(command.line))
      continue;
    given.push_back({command.turn, command.line});
    if (!names_dispatch(command.line)) continue;
    past.carry(then, std::exchange(shown, line[i - 1]), line[i - 1]);
    given.back().dispatch = dispatch_in(Situation(situation.setting(), then), command.line);
  }
  for (GivenCommand& each : given) each = mended_in(situation, each, since.turn).value_or(each);
  std::ranges::stable_sort(given, {}, &GivenCommand::turn);
  return given;
}

void rewind_game(Referee& referee, const Call& call) {
  const Turn from = referee.now();
  const Turn to = turn_to_rewind_to(referee, call);
  Recorder& recorder = recorder_of(referee);
  const Past past = recorder.file().past();
  const Juncture juncture = past.first_of(to);
  if (juncture == past.present())
    throw Refused{tr("nothing has happened since {}; give an earlier time", referee.when(to))};

  std::vector<GivenCommand> given = commands_given(referee, past, juncture);
  for (GivenCommand& each : given) {
    // What it mends lies before the rewind, so it is wrong already.
    if (each.line.starts_with("mend ")) each.turn = to;
  }
  for (const Offered& offered : referee.world().all<Offered>()) {
    if (offered.state == Offering::open || offered.state == Offering::timed)
      given.push_back({offered.turn, offered.line, offered.dispatch});
  }
  std::ranges::stable_sort(given, {}, &GivenCommand::turn);
  std::vector<Offered> entered_before;
  for (const Offered& offered : referee.world().all<Offered>()) {
    if (offered.state == Offering::entered && offered.turn < to) entered_before.push_back(offered);
  }

  recorder.resume(past, juncture);
  if (juncture < past.end_of(juncture.command)) stop_short_of_the_step(referee);
  World& world = referee.change();
  while (!world.all<Offered>().empty()) world.erase<Offered>(Id<Offered>(world.all<Offered>().front().id));
  int number = 0;
  for (const GivenCommand& each : given) {
    ++number;
    world.put(
        Offered{numbered<Offered>(number), number, each.turn, each.line, Offering::open, "", each.dispatch});
  }
  // A later rewind may go back over these too.
  for (const Offered& each : entered_before) {
    ++number;
    world.put(Offered{numbered<Offered>(number), number, each.turn, each.line, Offering::entered, "",
                      each.dispatch});
  }

  const std::string done =
      tr("The umpire rewinds the game from {} to {}.", referee.when(from), referee.when(to));
  referee.bookmark(BookmarkKind::correction, done, std::nullopt);
  referee.log(tr("{} What was played is kept as line {}.", done, all_lines_left(referee).size() + 1), true);
  say_what_screens_show(referee);
  for (std::size_t i = 0; i < given.size(); ++i)
    referee.log(tr("Offer {}, given at {}: {}", i + 1, referee.when(given[i].turn), given[i].line));
}

void return_to(Referee& referee, const Call& call) {
  const std::vector<LineLeft> lines = all_lines_left(referee);
  const auto& word = call.get<std::string>("line");
  std::size_t index = 0;
  while (index < lines.size() && std::to_string(index + 1) != word) ++index;
  if (index == lines.size()) {
    throw Refused{tr("there is no line of play \"{}\"; {}", word,
                     lines.empty() ? tr("only \"rewind\" leaves one") : tr("\"lines\" lists them"))};
  }
  const Turn from = referee.now();
  Recorder& recorder = recorder_of(referee);
  recorder.resume(recorder.file().past(), lines[index].end);
  const std::string done =
      tr("The umpire returns to this line of play from another, which stood at {}.", referee.when(from));
  referee.bookmark(BookmarkKind::correction, done, std::nullopt);
  referee.log(tr("{} That one is kept as line {}.", done, lines.size() + 1), true);
  say_what_screens_show(referee);
}

std::vector<Offer> lines_left(const Situation& situation, const Wording& /*wording*/) {
  std::vector<Offer> offers;
  for (const LineLeft& line : all_lines_left(situation))
    offers.push_back({std::to_string(offers.size() + 1), line.label});
  return offers;
}

std::string lines_text(const Situation& situation) {
  std::string text;
  for (const Offer& line : lines_left(situation, {})) text += fmt::format("{}. {}\n", line.value, line.label);
  return text.empty() ? tr("There is only the present line of play.") + "\n" : text;
}

void flag_undone_turns(Referee& referee) {
  const std::optional<Turn> shown = recorder_of(referee).file().last_undone_release();
  if (!shown || *shown <= referee.now()) return;
  referee.bookmark(BookmarkKind::correction,
                   tr("The umpire takes back the play from {} to {}, which the screens had shown.",
                      referee.when(referee.now()), referee.when(*shown)),
                   std::nullopt, fmt::format("undone {} {}", referee.now().number, shown->number));
}

}  // namespace kriegsspiel::mending
