#include <algorithm>

#include "maps/text/language.hpp"
#include "umpire/record/game_file_state.hpp"

// The half of GameFile that reads what has been played.

namespace kriegsspiel {
namespace {

InputError damaged_commands(const Database& database) {
  return damaged_game(database.name(), tr("its list of commands is out of order"));
}

InputError damaged_turns(const Database& database) {
  return damaged_game(database.name(), tr("its list of turns is out of order"));
}

std::vector<StoredCommand> commands_in(const Database& database) {
  std::vector<StoredCommand> stored;
  Statement rows =
      database.prepare("SELECT line, turn, resumes, resumes_turn, number FROM commands ORDER BY number");
  while (rows.step()) {
    const Juncture resumes{rows.integer(2), turn_in(rows, 3)};
    const Turn turn = turn_in(rows, 1);
    const Turn earliest = resumes.command >= 0 ? resumes.turn : stored.empty() ? turn : stored.back().turn;
    const bool follows = rows.integer(4) == std::ssize(stored) && resumes.command < rows.integer(4);
    if (!follows || turn < earliest || earliest < Turn() || (stored.empty() && turn != Turn()))
      throw damaged_commands(database);
    if (resumes.command >= 0 && resumes.turn > stored[static_cast<std::size_t>(resumes.command)].turn)
      throw damaged_commands(database);
    stored.push_back({rows.text(0), turn, resumes.command < 0 ? std::nullopt : std::optional(resumes)});
  }
  return stored;
}

/// Each command has one or more, of which the last is its end.
std::vector<Juncture> states_in(const Database& database, const std::vector<StoredCommand>& commands) {
  std::vector<Juncture> states;
  const auto ends_command = [&](Juncture state) {
    return state == Past::nothing || state.turn == commands[static_cast<std::size_t>(state.command)].turn;
  };
  Juncture last = Past::nothing;
  Statement rows = database.prepare("SELECT number, command, turn FROM states ORDER BY number");
  while (rows.step()) {
    const Juncture state{rows.integer(1), turn_in(rows, 2)};
    const bool follows = state.command == last.command
                             ? state.command >= 0 && state.turn >= last.turn
                             : state.command == last.command + 1 && ends_command(last);
    if (!follows || rows.integer(0) != std::ssize(states) || state.command >= std::ssize(commands))
      throw damaged_turns(database);
    states.push_back(last = state);
  }
  if (last.command != std::ssize(commands) - 1 || !ends_command(last)) throw damaged_turns(database);
  return states;
}

LeapSource leaps_in(const Database& database) {
  return [&database](Leap leap) {
    Statement row = database.prepare("SELECT changes FROM leaps WHERE state = ? AND span = ?");
    return row.with({leap.state, leap.span}).step() ? Stored(row.text(0)) : std::nullopt;
  };
}

}  // namespace

Timetable timetable_in(const Database& database) {
  constexpr std::int64_t most_seconds = std::int64_t{1} << 37;
  Statement game = database.prepare("SELECT start, turn_length, date FROM game");
  const std::int64_t start = game.first_row().integer(0);
  const std::int64_t turn_length = game.integer(1);
  if (start < 0 || start > most_seconds || turn_length < 1 || turn_length > most_seconds)
    throw damaged_game(database.name(), tr("its clock is wrong"));
  return {{start}, {turn_length}, parse_date(game.text(2))};
}

GameFile::Present& GameFile::present() const {
  if (present_) return *present_;
  auto now = std::make_unique<Present>();
  Statement game = tables().prepare("SELECT head, revision FROM present");
  now->head = game.first_row().integer(0);
  now->revision = game.integer(1) & std::numeric_limits<std::uint32_t>::max();
  now->commands = commands_in(tables());
  if (now->head < 0 || now->head >= std::ssize(now->commands)) throw damaged_commands(tables());
  now->states = states_in(tables(), now->commands);
  const std::int64_t state = now->state_after(now->head);
  Retracer from_nothing(now->records, -1, state, leaps_in(tables()), shown_name());
  from_nothing.go_to(state);
  now->records->reserve(from_nothing.alterations().size());
  for (auto& [name, record] : from_nothing.alterations()) set_record(*now->records, name, std::move(record));
  return *(present_ = std::move(now));
}

Retracer GameFile::retracer(std::int64_t last) const {
  const Present& now = present();
  const std::int64_t state = now.state_after(now.head) + (writing_ ? std::ssize(writing_->states) : 0);
  return {now.records, state, last, leaps_in(tables()), shown_name()};
}

const std::string* GameFile::stored(const RecordName& name) const {
  return record_in(*present().records, joined_name(name.first, name.second));
}

std::optional<std::string> GameFile::next_undo() const {
  const Present& now = present();
  if (now.head == 0) return std::nullopt;
  return now.commands[static_cast<std::size_t>(now.head)].line;
}

std::optional<std::string> GameFile::next_redo() const {
  const Present& now = present();
  if (now.head + 1 == std::ssize(now.commands)) return std::nullopt;
  return now.commands[static_cast<std::size_t>(now.head) + 1].line;
}

std::optional<Turn> GameFile::last_undone_release() const {
  if (!next_redo()) return std::nullopt;
  Statement row =
      tables().prepare("SELECT turn FROM commands WHERE number > ? AND releases ORDER BY turn DESC");
  return row.with({present().head}).step() ? std::optional(turn_in(row, 0)) : std::nullopt;
}

std::vector<StoredCommand> GameFile::commands() const {
  const Present& now = present();
  return {now.commands.begin(), now.commands.begin() + now.head + 1};
}

std::vector<LogLine> GameFile::log(std::size_t most, bool only_notable) const {
  const std::vector<StoredCommand>& stored = present().commands;
  const Timetable clock = timetable_in(tables());
  std::vector<LogLine> log;
  // One query reads back as far as a command that resumes another, or the deployment.
  Statement rows = tables().prepare(
      "SELECT time, text, notable, command FROM log WHERE command BETWEEN ? AND ? AND notable >= ? "
      "ORDER BY command DESC, rowid DESC");
  const auto numbered = [&](std::int64_t number) { return &stored[static_cast<std::size_t>(number)]; };
  std::optional end = Juncture{present().head, numbered(present().head)->turn};
  while (end && log.size() < most) {
    std::int64_t first = end->command;
    while (first > 0 && !numbered(first)->resumes) --first;
    const bool cut_short = end->turn < numbered(end->command)->turn;
    for (rows.with({first, end->command, std::int64_t{only_notable}}); log.size() < most && rows.step();) {
      const ClockTime time{rows.integer(0)};
      if (!cut_short || rows.integer(3) != end->command || time <= clock.time_of(end->turn))
        log.push_back({time, rows.text(1), rows.integer(2) != 0});
    }
    end = numbered(first)->resumes;
  }
  std::ranges::reverse(log);
  return log;
}

Past GameFile::past_from(Retracer retracer) const {
  const Present& now = present();
  return {shown_name(),
          commands(),
          {now.states.begin(), now.states.begin() + now.state_after(now.head) + 1},
          std::move(retracer)};
}

Past GameFile::past() const {
  const Present& now = present();
  return past_from(retracer(now.state_after(now.head)));
}

Past GameFile::copy_of_past() const {
  const Present& now = present();
  const std::int64_t state = now.state_after(now.head);
  auto leaps = std::make_shared<std::map<Leap, Stored>>();
  Statement rows = tables().prepare("SELECT state, span, changes FROM leaps WHERE state <= ?");
  for (rows.with({state}); rows.step();) leaps->emplace(Leap{rows.integer(0), rows.integer(1)}, rows.text(2));
  const auto source = [leaps](Leap leap) {
    const auto found = leaps->find(leap);
    return found == leaps->end() ? std::nullopt : found->second;
  };
  return past_from({std::make_shared<const StoredRecords>(*now.records), state, state, source, shown_name()});
}

void GameFile::verify(World& scratch) const {
  const Present& now = present();
  // One goes by each span, and all must come to the same records.
  std::vector<Retracer> goers(
      leap_spans.size(), {std::make_shared<const StoredRecords>(), -1, 0, leaps_in(tables()), shown_name()});
  for (Retracer& goer : goers | std::views::drop(1)) goer.go_to(0);
  for (std::int64_t state = 0; state < std::ssize(now.states); ++state) {
    for (const auto* touched : goers.front().go_to(state))
      load_record(scratch, shown_name(), parted_name(touched->first), touched->second);
    for (std::size_t level = 1; level < goers.size() && state > 0 && state % leap_spans.at(level) == 0;
         ++level) {
      std::vector<const Alterations::value_type*> touched;
      goers[level].take({state, leap_spans.at(level)}, touched);
      for (const auto* each : touched) {
        const std::string* record = goers.front().find(each->first);
        if (record != nullptr ? each->second != *record : each->second.has_value())
          throw damaged_game(shown_name(), tr("its history contradicts itself"));
      }
    }
  }
}

}  // namespace kriegsspiel
