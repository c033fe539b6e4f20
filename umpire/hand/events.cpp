#include "umpire/hand/events.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "maps/text/language.hpp"
#include "maps/text/words.hpp"
#include "umpire/hand/cues.hpp"
#include "umpire/hand/rehearsal.hpp"
#include "umpire/referee/obeying.hpp"
#include "umpire/referee/prose.hpp"

namespace kriegsspiel::hand {
namespace {

using Type = ParameterType;

const Option* option_of(const Event& event) {
  return event.options.empty() ? nullptr : &event.options.at(static_cast<std::size_t>(event.chosen));
}

/// "The column's road (the north road)".
std::string title_of(const Event& event) {
  return option_of(event) != nullptr ? fmt::format("{} ({})", event.name, option_of(event)->name)
                                     : event.name;
}

std::string moment_of(const Situation& situation, const Event& event) {
  if (event.due) return tr_in("time", "at {}", situation.when(*event.due));
  if (!event.cue) return tr("when triggered");
  const std::string phrase = cue_phrase(situation, *event.cue);
  if (event.delay == 0) return tr("when {}", phrase);
  return tr_in("a while after something happens", "{} after {}",
               describe(situation.scenario().timetable.turn_length * event.delay), phrase);
}

std::string summary_of(const Situation& situation, const Event& event) {
  return fmt::format("{}: {}", capitalised(moment_of(situation, event)), title_of(event));
}

/// A refused line changes nothing, and the others still happen.
void give(Referee& referee, const std::vector<Command>& commands, const Id<Event>& id,
          const std::string& line) {
  std::string reason;
  try {
    Aside aside(referee);
    perform(aside.referee(), scheduled_call(referee, commands, line));
    return aside.keep();
  } catch (const Refused& refused) {
    reason = refused.reason;
  }
  const std::string refusal = tr("\"{}\" was refused at {}: {}", line, referee.when(referee.now()), reason);
  referee.log(tr("Event {}: {}.", id.text, refusal), true);
  referee.change().edit<Event>(id).refusals.push_back(refusal);
}

/// It counts as past before its first line runs, so events that trigger each other come to an end.
void happen(Referee& referee, const Id<Event>& id) {
  referee.change().edit<Event>(id).state = EventState::happened;
  const Event event = referee.world().get<Event>(id);
  const std::string title = title_of(event);
  referee.log(title == event.id.text ? tr("Event {} happens.", title)
                                     : tr("Event {} happens: {}.", event.id.text, title),
              !event.sequel);
  const int known = static_cast<int>(referee.world().all<Event>().size());
  const std::vector<Command> commands = commands_of(referee.setting());
  for (const std::string& line : event.lines) give(referee, commands, event.id, line);
  if (const Option* option = option_of(event)) {
    for (const std::string& line : option->lines) give(referee, commands, event.id, line);
  }
  for (const Event* each : pending_events(referee)) {
    if (each->number > known) referee.change().edit<Event>(each->id).sequel = true;
  }
}

/// Events that others schedule for now happen too. Each holds a shorter line than its maker, so this ends.
void run_events(Referee& referee, bool with_cues) {
  for (bool again = true; again;) {
    again = false;
    std::vector<Id<Event>> ids;
    for (const Event* event : pending_events(referee)) ids.push_back(event->id);
    for (const Id<Event>& id : ids) {
      const Event& event = referee.world().get<Event>(id);
      if (event.state != EventState::pending) continue;
      if (with_cues && event.cue && !event.due && has_come(referee, *event.cue)) {
        referee.change().edit<Event>(id).due = referee.now() + event.delay;
        referee.log(tr("Event {} is due {}, as {}.", id.text, moment_of(referee, event),
                       cue_phrase(referee, *event.cue)));
      }
      if (!event.due || *event.due > referee.now()) continue;
      happen(referee, id);
      again = true;
    }
  }
}

void schedule(Referee& referee, const Call& call) {
  const auto& line = call.get<std::string>("command");
  Event event{.name = line, .delay = call.maybe<int>("span").value_or(0), .lines = {line}};
  {
    Rehearsal rehearsal(referee, {line});
    if (call.has("happening")) event.cue = cue_of(rehearsal.situation(), call);
    rehearsal.check(line);
  }
  if (const auto time = call.maybe<ClockTime>("time")) {
    event.due = turn_to_come(referee, *time, call.wording.at("time").front());
  } else if (!event.cue) {
    event.due = referee.now() + event.delay;
  }
  event.number = static_cast<int>(referee.world().all<Event>().size()) + 1;
  int key = 1;
  while (referee.world().find<Event>(Id<Event>(std::to_string(key))) != nullptr) ++key;
  event.id = Id<Event>(std::to_string(key));
  referee.log(tr("Event {} will happen {}: {}", key, moment_of(referee, event), line));
  referee.change().put(std::move(event));
}

Event& pending_named(Referee& referee, const Call& call) {
  const Event& event = event_named(referee, call.get<std::string>("event"));
  if (event.state != EventState::pending) {
    throw Refused{event.state == EventState::happened
                      ? tr(R"(event "{}" has happened; "events" lists those to come)", event.id.text)
                      : tr(R"(event "{}" was cancelled; "events" lists those to come)", event.id.text)};
  }
  const int chosen = call.has("option") ? option_named(event, call.get<std::string>("option")) : event.chosen;
  Event& changing = referee.change().edit<Event>(event.id);
  changing.chosen = chosen;
  return changing;
}

void trigger(Referee& referee, const Call& call) {
  happen(referee, Id<Event>(pending_named(referee, call).id));
}

void choose(Referee& referee, const Call& call) {
  const Event& event = pending_named(referee, call);
  referee.log(tr("Event {} will happen {}: {}.", event.id.text, moment_of(referee, event), title_of(event)));
}

void cancel(Referee& referee, const Call& call) {
  Event& event = pending_named(referee, call);
  event.state = EventState::cancelled;
  referee.log(tr("Event {} is cancelled: {}.", event.id.text, event.name));
}

void dismiss(Referee& referee, const Call& call) {
  const Event& event = event_named(referee, call.get<std::string>("event"));
  if (event.refusals.empty()) {
    throw Refused{
        tr(R"(nothing of event "{}" was refused; to stop it happening, use "cancel")", event.id.text)};
  }
  referee.change().edit<Event>(event.id).refusals.clear();
  referee.log(tr("What was refused of event {} is off the attention list.", event.id.text));
}

void list_events(Referee& referee, const Call& /*call*/) {
  const std::vector<const Event*> pending = pending_events(referee);
  if (pending.empty()) referee.log(tr("No event is to come."));
  for (const Event* event : pending) {
    std::vector<std::string> others;
    for (const Option& option : event->options) {
      if (&option != option_of(*event)) others.push_back(option.id);
    }
    const std::string coming =
        tr("Event {}, {}: {}", event->id.text, moment_of(referee, *event), title_of(*event));
    referee.log(others.empty() ? coming + "." : tr("{}, unless you choose {}.", coming, listed(others)));
  }
}

Parameter event_parameter(bool (*fits)(const Event&)) {
  return {.name = "event",
          .prompt = tr("Which event?"),
          .offers = [fits](const Situation& situation, const Wording&) {
            std::vector<Offer> all;
            for (const Event& event : situation.world().all<Event>()) {
              if (fits(event)) all.push_back({event.id.text, summary_of(situation, event)});
            }
            return all;
          }};
}

Parameter option_parameter(bool optional) {
  return {.name = "option",
          .prompt = tr_in("an event goes", "Which way?"),
          .optional = optional,
          .offers = [](const Situation& situation, const Wording& wording) {
            std::vector<Offer> all;
            if (!wording.contains("event")) return all;
            for (const Option& option :
                 situation.world().get<Event>(Id<Event>(wording.at("event").front())).options)
              all.push_back({option.id, option.name});
            return all;
          }};
}

bool is_pending(const Event& event) { return event.state == EventState::pending; }

}  // namespace

std::vector<const Event*> pending_events(const Situation& situation) {
  std::vector<const Event*> pending;
  for (const Event& event : situation.world().all<Event>()) {
    if (is_pending(event)) pending.push_back(&event);
  }
  std::ranges::sort(pending, {}, &Event::number);
  return pending;
}

const Event& event_named(const Situation& situation, const std::string& word) {
  if (const Event* event = situation.world().find<Event>(Id<Event>(word))) return *event;
  std::vector<std::string> ids;
  for (const Event& event : situation.world().all<Event>()) {
    if (same_word(event.id.text, word)) return event;
    if (is_pending(event)) ids.push_back(event.id.text);
  }
  throw Refused{tr("there is no event {}; {}", in_quotes(word),
                   ids.empty() ? tr("none is to come") : suggestion(word, ids))};
}

int option_named(const Event& event, const std::string& word) {
  std::vector<std::string> ids;
  for (const Option& option : event.options) {
    if (same_word(option.id, word) || same_word(option.name, word)) return static_cast<int>(ids.size());
    ids.push_back(option.id);
  }
  throw Refused{tr("event \"{}\" has no option {}; {}", event.id.text, in_quotes(word),
                   ids.empty() ? tr("it can go only one way") : suggestion(word, ids))};
}

Turn turn_to_come(const Situation& situation, ClockTime time, const std::string& word) {
  if (time >= situation.time()) return situation.turn_at(time);
  throw Refused{tr("\"{}\" is past; give {} or later", word, situation.when(situation.time()))};
}

void run_events_due(Referee& referee) { run_events(referee, false); }
void run_events_cued(Referee& referee) { run_events(referee, true); }

std::vector<Matter> event_matters(const Situation& situation) {
  std::vector<Matter> matters;
  for (const Event& event : situation.world().all<Event>()) {
    for (const std::string& refusal : event.refusals) {
      matters.push_back({.text = refusal,
                         .line = "dismiss " + as_word(event.id.text),
                         .button = tr("Dismiss"),
                         .urgent = true});
    }
  }
  for (const Event* event : pending_events(situation)) {
    const std::string id = as_word(event->id.text);
    if (!event->due && !event->cue) {
      matters.push_back({.text = tr("If you wish: {}", title_of(*event)),
                         .line = "trigger " + id,
                         .button = tr("Trigger")});
    } else if (event->options.size() > 1) {
      const Option& next =
          event->options[static_cast<std::size_t>(event->chosen + 1) % event->options.size()];
      matters.push_back({.text = summary_of(situation, *event),
                         .line = fmt::format("choose {} {}", id, as_word(next.id)),
                         .button = tr_in("an event to its next option", "Switch")});
    } else if (!event->sequel && event->due && *event->due <= situation.now() + situation.turns_in_step()) {
      matters.push_back({.text = summary_of(situation, *event),
                         .line = "cancel " + id,
                         .button = tr_in("an event", "Cancel")});
    }
  }
  return matters;
}

void mark_cues(const Situation& situation, std::vector<Mark>& marks) {
  for (const Event* event : pending_events(situation)) {
    if (event->due || !event->cue || event->cue->happening != Happening::reaches) continue;
    marks.push_back({.shape = MarkShape::ring,
                     .points = {event->cue->place},
                     .radius = event->cue->within,
                     .text = tr("event {}", event->id.text),
                     .tentative = true});
  }
}

std::vector<Command> event_commands() {
  const Parameter command{"command", Type::order, "", tr("Which command?")};
  std::vector<Parameter> cued = cue_parameters();
  cued.push_back({"span", Type::span, "after", tr("How long after?"), true});
  cued.push_back({"command", Type::order, "do", tr("Which command?")});
  std::vector<Command> commands{
      {{.name = "at",
        .title = tr("Schedule for a time"),
        .help = tr("Gives a command when the clock shows that time."),
        .parameters = {{"time", Type::time, "", tr("When?")}, command}},
       schedule},
      {{.name = "after",
        .title = tr("Schedule after a delay"),
        .help = tr("Gives a command after so many turns, or so long."),
        .parameters = {{"span", Type::span, "", tr("After how long?")}, command}},
       schedule},
      {{.name = "when",
        .title = tr("Schedule for an event"),
        .help = tr("Gives a command when a unit, a formation or a side sights the enemy, reaches a place, "
                   "fights, or "
                   "is beaten or destroyed; or when a bridge is down."),
        .parameters = cued},
       schedule},
      {{.name = "events", .title = tr("List the events"), .help = tr("Lists the events that are to come.")},
       list_events},
      {{.name = "trigger",
        .title = tr("Trigger an event"),
        .help = tr("Makes an event happen now."),
        .parameters = {event_parameter(is_pending), option_parameter(true)}},
       trigger},
      {{.name = "choose",
        .title = tr("Choose how an event goes"),
        .help = tr("Overrules the throw that chose among an event's options."),
        .parameters = {event_parameter(
                           [](const Event& event) { return is_pending(event) && !event.options.empty(); }),
                       option_parameter(false)}},
       choose},
      {{.name = "cancel",
        .title = tr("Cancel an event"),
        .help = tr("Keeps an event from happening."),
        .parameters = {event_parameter(is_pending)}},
       cancel},
      {{.name = "dismiss",
        .title = tr("Dismiss a refused event"),
        .help = tr("Takes an event's refused commands off the attention list."),
        .parameters = {event_parameter([](const Event& event) { return !event.refusals.empty(); })}},
       dismiss},
  };
  // The last has its button on the attention list.
  for (Command& each : commands) each.spec.menu = each.spec.name == "dismiss" ? "" : for_tr("Improvise");
  return commands;
}

}  // namespace kriegsspiel::hand
