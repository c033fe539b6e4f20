#include "umpire/game/history.hpp"

#include <algorithm>

#include "umpire/game/game.hpp"
#include "umpire/record/recorder.hpp"

namespace kriegsspiel {

struct History::State {
  Setting setting;
  Past past;
  std::vector<LogLine> log;
  World world = world_for(setting);
  Situation situation{setting, world};
  Juncture shown = Past::nothing;
  std::vector<PastCommand> commands;

  const Situation& go_to(Juncture moment) {
    past.carry(world, shown, moment);
    shown = moment;
    return situation;
  }

  std::vector<Juncture>::const_iterator end_of(const PastCommand& command) const {
    const auto found = std::ranges::find(past.line(), command.number, &Juncture::command);
    if (found == past.line().begin() || found == past.line().end())
      throw std::logic_error("the command is not of this history");
    return found;
  }
};

History::History(const Game& game) {
  const GameFile& file = recorder_of(game.situation()).file();
  state_.reset(new State{without_recorder(game.situation().setting()), file.copy_of_past(), file.log()});
  const std::vector<Juncture>& line = state_->past.line();
  for (std::size_t i = 1; i < line.size(); ++i) {
    const StoredCommand& stored = state_->past.commands()[static_cast<std::size_t>(line[i].command)];
    state_->commands.push_back({line[i].command, stored.line, line[i - 1].turn, line[i].turn});
  }
  state_->go_to(line.back());
}

History::History(History&&) noexcept = default;
History& History::operator=(History&&) noexcept = default;
History::~History() = default;

const Situation& History::situation() const { return state_->situation; }
Turn History::last_turn() const { return state_->past.present().turn; }
const std::vector<PastCommand>& History::commands() const { return state_->commands; }
const std::vector<LogLine>& History::log() const { return state_->log; }

const Situation& History::seek(Turn turn) { return state_->go_to(state_->past.last_of(turn)); }
const Situation& History::seek_start(Turn turn) { return state_->go_to(state_->past.first_of(turn)); }

const Situation& History::seek_before(const PastCommand& command) {
  return state_->go_to(*std::prev(state_->end_of(command)));
}

const Situation& History::seek_after(const PastCommand& command) {
  return state_->go_to(*state_->end_of(command));
}

}  // namespace kriegsspiel
