#include "umpire/mending/offering.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "maps/text/language.hpp"
#include "umpire/hand/aside.hpp"
#include "umpire/mending/catching_up.hpp"
#include "umpire/mending/choosing.hpp"
#include "umpire/mending/named_dispatch.hpp"
#include "umpire/mending/records.hpp"
#include "umpire/referee/obeying.hpp"
#include "umpire/referee/prose.hpp"
#include "umpire/world/post.hpp"

namespace kriegsspiel::mending {
namespace {

std::vector<Offered> still_on_offer(const Situation& situation) {
  std::vector<Offered> found;
  for (const Offered& offered : situation.world().all<Offered>()) {
    if (offered.state == Offering::open || offered.state == Offering::timed) found.push_back(offered);
  }
  return found;
}

std::vector<Offered> offers_named(const Situation& situation, const Call& call) {
  const auto& word = call.get<std::string>("offer");
  return chosen_by(word, still_on_offer(situation),
                   tr("no offer is left to settle; the attention list shows any that is"),
                   [&](const std::string& numbers) {
                     return tr("there is no offer \"{}\" to settle; give {}, or all", word, numbers);
                   });
}

/// A step is on offer only if it played no turn: it ended a stop in the last turn of the step before. Orders
/// that follow it are dated differently without it. Where there are no orders in prose, such a step ended a
/// phase.
bool ends_a_stop(const Situation& situation, const Offered& offered) {
  const auto is_prose = [](const Command& command) { return command.spec.name == "instruct"; };
  return offered.line == "step" && std::ranges::any_of(commands_of(situation.setting()), is_prose);
}

std::string label_of(const Situation& situation, const Offered& offered) {
  return fmt::format("{} {}{}", situation.when(offered.turn),
                     ends_a_stop(situation, offered) ? tr("play on after the order in prose") : offered.line,
                     offered.dispatch ? " (" + offered.dispatch->title + ")" : "");
}

void enter(Referee& referee, const Offered& offered) {
  std::vector<Command> commands = commands_of(referee.setting());
  commands.push_back(mend_command());
  const std::string line =
      offered.dispatch ? renumbered(referee, offered.line, *offered.dispatch) : offered.line;
  if (!ends_a_stop(referee, offered) || referee.world().get<Postbag>().stopped_short_of == referee.now()) {
    const Call call = parse(referee, commands, line, referee.time()).value();
    hand::Aside aside(referee);
    perform(aside.referee(), call);
    referee.log(tr("Entered again: {}", line));
    aside.keep();
  }
  referee.change().put(
      Offered{offered.id, offered.number, referee.now(), line, Offering::entered, "", offered.dispatch});
}

/// One that is refused does not hold up the others, or the clock.
void enter_or_flag(Referee& referee, const Offered& offered) {
  try {
    enter(referee, offered);
  } catch (const Refused& refused) {
    referee.log(tr("\"{}\" cannot be entered again: {}.", offered.line, refused.reason), true);
    auto& flagged = referee.change().edit<Offered>(offered.id);
    flagged.state = Offering::open;
    flagged.refusal = refused.reason;
  }
}

}  // namespace

void reenter(Referee& referee, const Call& call) {
  const std::vector<Offered> chosen = offers_named(referee, call);
  for (const Offered& offered : chosen) {
    if (offered.turn > referee.now() && !call.has("now")) {
      referee.change().edit<Offered>(offered.id).state = Offering::timed;
      referee.log(tr("To be entered at {}: {}", referee.when(offered.turn), offered.line));
    } else if (chosen.size() == 1) {
      enter(referee, offered);
    } else {
      enter_or_flag(referee, offered);
    }
  }
}

void leave_out(Referee& referee, const Call& call) {
  for (const Offered& offered : offers_named(referee, call)) {
    referee.change().edit<Offered>(offered.id).state = Offering::left_out;
    referee.log(tr("Left out: {}", offered.line));
  }
}

void enter_those_due(Referee& referee) {
  for (const Offered& offered : still_on_offer(referee)) {
    if (offered.state == Offering::timed && offered.turn <= referee.now()) enter_or_flag(referee, offered);
  }
}

std::vector<Offer> offers_open(const Situation& situation, const Wording& /*wording*/) {
  std::vector<Offer> offers;
  for (const Offered& offered : still_on_offer(situation))
    offers.push_back({std::to_string(offered.number), label_of(situation, offered)});
  if (offers.size() > 1) offers.push_back({"all", tr("All of them")});
  return offers;
}

std::vector<Matter> offers_to_settle(const Situation& situation) {
  std::vector<Matter> matters;
  std::vector<Turn> timed;
  int open = 0;
  for (const Offered& offered : still_on_offer(situation)) {
    if (offered.state == Offering::timed) {
      timed.push_back(offered.turn);
    } else if (offered.refusal.empty()) {
      ++open;
      matters.push_back({.text = tr("Offer {}: {}", offered.number, label_of(situation, offered)),
                         .line = fmt::format("reenter {}", offered.number),
                         .button = tr("Enter again"),
                         .urgent = offered.turn <= situation.now()});
    } else {
      matters.push_back({.text = tr("Refused again: {} ({})", label_of(situation, offered), offered.refusal),
                         .line = fmt::format("leave-out {}", offered.number),
                         .button = tr("Leave out"),
                         .urgent = true});
    }
  }
  if (open > 1) {
    matters.insert(matters.begin(), {.text = tr("The rewind took back {} commands", open),
                                     .line = "reenter all",
                                     .button = tr("Enter all"),
                                     .urgent = true});
  }
  if (!timed.empty()) {
    matters.push_back({.text = tr_n("{} command will be entered again, from {} on",
                                    "{} commands will be entered again, from {} on", timed.size(),
                                    situation.when(timed.front()))});
  }
  return matters;
}

}  // namespace kriegsspiel::mending
