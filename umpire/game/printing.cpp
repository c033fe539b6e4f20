#include "umpire/game/printing.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "displays/picture/picture_xml.hpp"
#include "displays/picture/printout.hpp"
#include "maps/text/language.hpp"
#include "maps/text/words.hpp"
#include "umpire/mending/mending.hpp"
#include "umpire/referee/amending.hpp"
#include "umpire/referee/release.hpp"
#include "umpire/referee/rule.hpp"
#include "umpire/referee/sighting.hpp"

namespace kriegsspiel {
namespace {

std::string truth_xml(const Situation& situation) {
  Printout out("truth");
  out.with("turn", situation.now().number).with("time", format_time(situation.time()));
  const Timetable& timetable = situation.scenario().timetable;
  if (timetable.date) out.with("date", iso_date(timetable, situation.time()));
  for (const Unit* unit : situation.roster()) {
    out.child("unit").with("id", unit->id.text).with("side", unit->side.text).with("kind", unit->kind.text);
    unit->off_map ? out.with("off-map", "true") : out.at(unit->at);
    out.with("strength", unit->strength).with("state", state_names()[static_cast<std::size_t>(unit->state)]);
    out.with("name", unit->name).with("facing", unit->facing.degrees);
    if (const auto piece = news_of(situation, *unit).piece) print(out, *piece);
    for (const auto& rule : situation.setting().rules) {
      for (const Particular& each : rule->particulars(situation, *unit)) {
        if (!each.value.empty()) out.with(each.name.c_str(), each.value);
      }
    }
  }
  for (const auto& rule : situation.setting().rules) {
    for (const Journey& journey : rule->journeys(situation)) {
      const auto& dispatch = situation.world().get<Dispatch>(journey.dispatch);
      out.child("rider").with("side", dispatch.side.text).with("carries", id_for(dispatch.kind));
      out.with("from", dispatch.from)
          .with("to", dispatch.destination.text)
          .at(journey.at)
          .with("sent", dispatch.sent.number);
      if (journey.arrives) out.with("due", journey.arrives->number);
    }
  }
  for (const BridgeState& bridge : situation.world().all<BridgeState>()) {
    if (!bridge.down) continue;
    if (const auto* obstacle = situation.world().find<Obstacle>(bridge.id)) {
      out.child("obstacle").with("id", bridge.id.text).at(obstacle->line.front()).text(obstacle->name);
    } else {
      out.child("bridge").with("id", bridge.id.text).with("state", "destroyed");
    }
  }
  return out.str();
}

}  // namespace

std::vector<Command> all_commands(const Setting& setting) {
  std::vector<Command> commands = commands_with(setting, mending_commands());
  // Where no troops march with the clock, there is nothing to catch up.
  if (std::ranges::none_of(commands, &Command::gives_task)) {
    std::erase_if(commands, [](const Command& command) {
      return command.spec.name == "mend" || command.spec.name.ends_with("-missed");
    });
  }
  commands.push_back({{.name = "undo",
                       .title = tr("Undo"),
                       .help = tr("Takes back one command, and brings back the earlier pictures.")}});
  commands.push_back({{.name = "redo",
                       .title = tr("Redo"),
                       .help = tr("Does again what was undone, with the same results.")}});
  commands.push_back(
      {{.name = "show",
        .title = tr("Show"),
        .help = tr("Prints a seat's last released picture as XML, or with \"truth\" the world."),
        .parameters = {{"seat", ParameterType::word, "", tr("Which seat, or truth?")}}}});
  commands.push_back({{.name = "help",
                       .title = tr("Help"),
                       .help = tr("Explains one command, or all."),
                       .parameters = {{"command", ParameterType::word, "", tr("Which command?"), true}}}});
  return commands;
}

std::string shown_xml(const Situation& situation, const std::string& whose) {
  if (same_word(whose, "truth")) return truth_xml(situation);
  return to_xml(released_picture(situation, seat_named(situation, whose)));
}

std::string help_text(const std::vector<Command>& commands, const std::optional<std::string>& name) {
  const auto entry = [](const Command& command) {
    return fmt::format("{}\n    {}\n", usage(command.spec), command.spec.help);
  };
  if (name) return entry(command_named(commands, *name));
  std::string text;
  for (const Command& command : commands) text += entry(command);
  return text;
}

}  // namespace kriegsspiel
