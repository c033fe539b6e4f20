#include "maps/text/language.hpp"
#include "umpire/mending/catching_up.hpp"
#include "umpire/mending/mending.hpp"
#include "umpire/mending/missed.hpp"
#include "umpire/mending/offering.hpp"
#include "umpire/mending/rewinding.hpp"

namespace kriegsspiel {
namespace {

using Type = ParameterType;

Parameter one_on_offer(std::string name, std::string prompt, decltype(Parameter::offers) offers) {
  return {.name = std::move(name), .prompt = std::move(prompt), .offers = std::move(offers)};
}

}  // namespace

Command mending::mend_command() {
  return {
      {.name = "mend",
       .menu = for_tr("Mend"),
       .title = tr("Mend forward"),
       .help =
           tr("Puts troops where they would now be had that unit command or order been entered at that time, "
              "and lists the sightings and fights that it would have brought. Nobody else is touched."),
       .parameters = {{"time", Type::time, "", tr("When should it have been entered?")},
                      {"command", Type::order, "", tr("Which command or order?")}}},
      [](Referee& referee, const Call& call) {
        mend(referee, turn_gone_by(referee, call, "time"), call.get<std::string>("command"));
      }};
}

std::vector<Command> mending_commands() {
  using namespace mending;
  const Parameter offer = one_on_offer("offer", tr("Which command?"), offers_open);
  const Parameter sighting = one_on_offer("sighting", tr("Which sighting?"), sightings_open);
  std::vector<Command> commands{
      mend_command(),
      {{.name = "report-missed",
        .title = tr("Report a missed sighting"),
        .help = tr("Gives a seat, at once, the report of a sighting that a mend has listed, or of all."),
        .parameters = {sighting}},
       report_missed},
      {{.name = "withhold-missed",
        .title = tr("Withhold a missed sighting"),
        .help = tr("Takes a sighting that a mend has listed, or all, off the list without telling anybody."),
        .parameters = {sighting}},
       withhold_missed},
      {{.name = "rewind",
        .title = tr("Rewind"),
        .help =
            tr("Goes back to the moment when the clock reached that time. The line of play is kept, and the "
               "commands given since are offered again."),
        .parameters = {{"span", Type::span, "", tr("By how much?"), true},
                       {"time", Type::time, "to", tr("Or back to"), true}}},
       rewind_game},
      {{.name = "reenter",
        .title = tr("Enter again"),
        .help =
            tr("Enters a command that a rewind took back, or all, when the clock reaches the time at which "
               "it was "
               "first given."),
        .parameters = {offer, {"now", Type::flag, "now", tr("Now, whatever its time"), true}}},
       reenter},
      {{.name = "leave-out",
        .title = tr("Leave out"),
        .help = tr("Drops a command that a rewind took back, or all that are still on offer."),
        .parameters = {offer}},
       leave_out},
      {{.name = "return-to",
        .title = tr("Return to a line of play"),
        .help =
            tr("Goes on from the end of a line of play that was left. The present one is kept in its turn."),
        .parameters = {one_on_offer("line", tr("Which line of play?"), lines_left)}},
       return_to},
      {{.name = "fork",
        .title = tr("Fork the game"),
        .help =
            tr("Writes a new game file that goes on from now, or from that time, perhaps with other dice. "
               "This game "
               "stays as it is."),
        .parameters = {{"file", Type::word, "", tr("New game file")},
                       {"time", Type::time, "at", tr("From the time"), true},
                       {"seed", Type::number, "seed", tr("With another seed"), true}}}},
      {{.name = "save-position",
        .title = tr("Save the position as a scenario"),
        .help = tr("Writes a new scenario that begins where the game now stands, with its map in a folder "
                   "beside it."),
        .parameters = {{"file", Type::word, "", tr("New scenario file")}}}},
  };
  for (Command& command : commands) command.spec.menu = for_tr("Mend");
  commands.push_back({{.name = "lines",
                       .title = tr("Lines of play"),
                       .help = tr("Lists the lines of play that were left by a rewind.")}});
  return commands;
}

}  // namespace kriegsspiel
