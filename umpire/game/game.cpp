#include "umpire/game/game.hpp"

#include <fmt/core.h>

#include <future>
#include <random>

#include "maps/scans/image_file.hpp"
#include "maps/text/language.hpp"
#include "maps/text/words.hpp"
#include "umpire/game/printing.hpp"
#include "umpire/game/setting_file.hpp"
#include "umpire/game/survey.hpp"
#include "umpire/mending/forking.hpp"
#include "umpire/mending/rewinding.hpp"
#include "umpire/record/database.hpp"
#include "umpire/record/recorder.hpp"
#include "umpire/referee/obeying.hpp"
#include "umpire/referee/release.hpp"
#include "umpire/referee/rule.hpp"
#include "umpire/referee/turn.hpp"

namespace kriegsspiel {
namespace {

namespace fs = std::filesystem;

/// Short enough to read out and type again.
std::uint64_t fresh_seed() { return std::random_device()() % 1'000'000; }

/// No rule catches this.
struct BrokenOff {};

TurnWatcher telling(const Onlooker& onlooker) {
  return [&onlooker, played = 0](const Referee& referee) mutable {
    TurnsPlayed so_far{.played = played++, .time = referee.time()};
    if (const std::optional<Turn> goal = referee.goal())
      so_far.planned = so_far.played + (*goal - referee.now());
    if (!onlooker(so_far)) throw BrokenOff{};
  };
}

}  // namespace

struct Game::State {
  Setting setting;
  World world = world_for(setting);
  Situation situation{setting, world};
  std::vector<Command> commands = all_commands(setting);
  std::shared_ptr<Recorder> recorder;
  std::optional<fs::path> file;

  GameFile& record() const { return recorder->file(); }

  void keep_in(GameFile game_file) {
    recorder = std::make_shared<Recorder>(world, std::move(game_file));
    attach_recorder(setting, recorder);
  }

  static std::unique_ptr<State> from(GameFile record, const fs::path& file) {
    Origins origins = record.origins();
    Files files = Files::in_memory(origins.scenario, std::move(origins.files));
    // In a long game this takes about as long as reading the map.
    std::future<void> unpacking = std::async(std::launch::async, [&] { record.unpack_present(); });
    std::unique_ptr<State> state(new State{read_setting(files, origins.figures)});
    unpacking.get();
    record.load(state->world);
    state->keep_in(std::move(record));
    state->file = file;
    return state;
  }

  void move_to(const fs::path& copy) {
    record().move_to(copy);
    file = copy;
  }

  Done retrace(bool forwards) {
    const std::optional<std::string> line = forwards ? record().next_redo() : record().next_undo();
    if (!line)
      throw Refused{forwards ? tr("there is nothing to redo; \"redo\" follows an \"undo\"")
                             : tr("there is nothing to undo; the game is at its start")};
    forwards ? record().redo(world) : record().undo(world);
    return {.log = {{situation.time(), forwards ? tr("Redone: {}", *line) : tr("Undone: {}", *line)}}};
  }

  Done saying(const std::vector<std::string>& sentences) const {
    Done done;
    for (const std::string& sentence : sentences) done.log.push_back({situation.time(), sentence});
    return done;
  }

  /// A command that only informs is not stored, so it takes no step of undo and leaves the redo alone.
  Done answering(const Call& call) {
    const Answers none;
    Referee referee(setting, world, none);
    perform(referee, call);
    Done done;
    for (const LogLine& line : referee.written_log()) done.printed += line.text + "\n";
    recorder->abandon();
    return done;
  }

  Done run(std::string_view line, const Answers& answers, const Onlooker& onlooker) {
    const std::optional<Call> call = parse(situation, commands, line, situation.time());
    if (!call) return {};
    const std::string& name = call->command->spec.name;
    if (name == "undo" || name == "redo") return retrace(name == "redo");
    if (name == "show") return {.printed = shown_xml(situation, call->get<std::string>("seat"))};
    if (name == "help") return {.printed = help_text(commands, call->maybe<std::string>("command"))};
    if (name == "lines") return {.printed = mending::lines_text(situation)};
    if (name == "fork") return saying(mending::fork_game(situation, *call));
    if (name == "save-position") {
      const auto read = [](Files& files) { return read_setting(files, {}); };
      return saying(mending::save_position(situation, *call, read));
    }

    if (name == "events" || name == "measure") return answering(*call);

    Referee referee(setting, world, answers);
    if (onlooker) recorder->watch_turns(telling(onlooker));
    mending::flag_undone_turns(referee);
    perform(referee, *call);
    recorder->store(call->line(), referee);
    return {.log = referee.written_log()};
  }
};

Game::Game(std::unique_ptr<State> state) : state_(std::move(state)) {}
Game::Game(Game&&) noexcept = default;
Game& Game::operator=(Game&&) noexcept = default;
Game::~Game() = default;

Game Game::start(const fs::path& scenario, std::optional<std::uint64_t> seed,
                 const std::optional<fs::path>& save) {
  Files files = Files::on_disk(scenario);
  std::unique_ptr<State> state(new State{read_setting(files, {})});
  require_readable_scans(*state->setting.map);
  const Answers proposed;
  Referee referee(state->setting, state->world, proposed);
  deploy(referee, seed ? *seed : fresh_seed());

  const Scenario& read = state->setting.scenario;
  Origins origins{
      read.name, read.timetable, files.first(), files.contents(), {{"core", built_in_figures().at("core")}}};
  for (const RuleEntry& rule : read.rules) origins.figures[rule.id] = built_in_figures().at(rule.id);
  state->keep_in(GameFile::create(origins, state->world.field_names(),
                                  {"", referee.decisions(), referee.written_log(), state->world.edits()}));
  state->world.keep_changes();
  if (save) state->move_to(*save);
  return Game(std::move(state));
}

Game Game::open(const fs::path& file, const std::optional<fs::path>& copy) {
  std::unique_ptr<State> state = State::from(GameFile::open(file, copy.has_value()), file);
  if (copy) state->move_to(*copy);
  return Game(std::move(state));
}

Game Game::inspect(const fs::path& file) { return Game(State::from(GameFile::open(file, true), file)); }

Outcome Game::run(std::string_view line, const Answers& answers, const Onlooker& onlooker) {
  Outcome outcome;
  try {
    return state_->run(line, answers, onlooker);
  } catch (const BrokenOff&) {
    outcome = Refusal{.reason = tr("the command was cancelled, and has changed nothing"), .cancelled = true};
  } catch (const Refused& refused) {
    outcome = Refusal{refused.reason, refused.can_be_overruled ? fmt::format("overrule {}", line) : ""};
  } catch (Ruling& ruling) {
    ruling.scene = std::make_shared<const Picture>(truth_picture(*this));
    outcome = std::move(ruling);
  } catch (const FileFailure& failure) {
    outcome = Refusal{.reason = failure.what(), .trouble = failure.trouble()};
  } catch (const std::exception& error) {
    outcome = Refusal{tr("the command was not carried out: {}", error.what())};
  }
  state_->recorder->abandon();
  return outcome;
}

std::optional<std::string> Game::next_undo() const { return state_->record().next_undo(); }
std::optional<std::string> Game::next_redo() const { return state_->record().next_redo(); }
std::vector<LogLine> Game::log() const { return state_->record().log(); }

std::vector<LogLine> Game::log_tail(std::size_t most, bool only_notable) const {
  return state_->record().log(most, only_notable);
}

std::vector<CommandSpec> Game::commands() const {
  std::vector<CommandSpec> specs;
  for (const Command& command : state_->commands) specs.push_back(command.spec);
  return specs;
}

Picture Game::picture(const SeatId& seat) const { return released_picture(state_->situation, seat); }

std::vector<Picture> Game::pictures() const {
  std::vector<Picture> pictures;
  for (const SeatEntry& seat : state_->setting.scenario.seats) pictures.push_back(picture(seat.id));
  return pictures;
}

const Situation& Game::situation() const { return state_->situation; }
std::string Game::name() const { return state_->setting.scenario.name; }
std::optional<fs::path> Game::file() const { return state_->file; }
void Game::save_copy(const fs::path& file) const { state_->record().save_copy(file); }
void Game::move_to(const fs::path& file) { state_->move_to(file); }
std::optional<FileTrouble> Game::file_trouble() const { return state_->record().trouble(); }

void Game::verify() const {
  World scratch = world_for(state_->setting);
  state_->record().verify(scratch);
}

}  // namespace kriegsspiel
