#include "umpire/ending/ending.hpp"

#include <fmt/core.h>

#include "maps/text/language.hpp"
#include "umpire/referee/rule.hpp"
#include "umpire/world/stored_form.hpp"

namespace kriegsspiel {
namespace {

/// There is one, with an empty id, from `end-game` until `play-on`.
struct Ending {
  static constexpr const char* table = "ending";
  Id<Ending> id;
  Turn turn;
};

KRIEGSSPIEL_STORED(Ending, id, turn)

void end_game(Referee& referee, const Call& /*call*/) {
  if (has_ended(referee)) throw Refused{tr(R"(the game has already ended; "play-on" takes it up again)")};
  referee.change().put(Ending{.turn = referee.now()});
  referee.log(tr("The umpire ends the game at {}.", referee.when(referee.now())), true);
}

void play_on(Referee& referee, const Call& /*call*/) {
  if (!has_ended(referee)) throw Refused{tr(R"(the game has not ended; "advance" plays the next turn)")};
  referee.change().erase<Ending>({});
  referee.log(tr("The game goes on."), true);
}

void refuse_after_the_end(const Situation& situation) {
  if (!has_ended(situation)) return;
  throw Refused{tr(R"(the game ended at {}; "play-on" takes it up again)",
                   situation.when(situation.world().get<Ending>().turn))};
}

class EndOfGame final : public Rule {
 public:
  void declare_tables(World& world) const override { declare_table<Ending>(world); }

  std::vector<Command> commands() const override {
    return {{{.name = "end-game",
              .menu = for_tr("Time"),
              .title = tr("End the game"),
              .help = tr("Stops the clock, so that the debrief may show the players the truth.")},
             end_game},
            {{.name = "play-on",
              .menu = for_tr("Time"),
              .title = tr("Play on"),
              .help = tr("Takes up a game that was ended, and makes the truth a secret again.")},
             play_on}};
  }

  // A step stops every command that plays a turn, whichever rule brings it.
  void arrange(Steps& steps) const override { steps.insert(steps.begin(), {"ending", refuse_after_the_end}); }
};

}  // namespace

std::shared_ptr<const Rule> ending_rule() { return std::make_shared<EndOfGame>(); }

bool has_ended(const Situation& situation) { return situation.world().find<Ending>({}) != nullptr; }

}  // namespace kriegsspiel
