#pragma once

#include "umpire/mending/records.hpp"
#include "umpire/record/past.hpp"
#include "umpire/referee/command.hpp"

namespace kriegsspiel::mending {

/// The last turn that the clock reached by the time that the parameter gives. Throws Refused if that is yet
/// to come, or before the game.
Turn turn_gone_by(const Situation& situation, const Call& call, const std::string& parameter);

struct GivenCommand {
  Turn turn;
  std::string line;
  std::optional<NamedDispatch> dispatch;
};

/// What the umpire has entered on the line in force since that juncture, other than to move the clock or the
/// screens, by the turns in which it took effect. A mended command counts as given at its proper time.
std::vector<GivenCommand> commands_given(const Situation& situation, const Past& past, Juncture since);

void rewind_game(Referee& referee, const Call& call);
void return_to(Referee& referee, const Call& call);
std::vector<Offer> lines_left(const Situation& situation, const Wording& wording);
/// What `lines` prints.
std::string lines_text(const Situation& situation);

/// Flags it for the debrief, if the umpire plays on after undoing turns that the screens had shown.
void flag_undone_turns(Referee& referee);

}  // namespace kriegsspiel::mending
