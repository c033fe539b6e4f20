#include "umpire/staff/meddling.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "maps/text/language.hpp"
#include "umpire/referee/post.hpp"
#include "umpire/referee/post_parameters.hpp"
#include "umpire/referee/rule.hpp"
#include "umpire/referee/sighting.hpp"

namespace kriegsspiel::staff {
namespace {

using Type = ParameterType;

std::vector<Journey> journeys_in(const Situation& situation) {
  std::vector<Journey> all;
  for (const auto& rule : situation.setting().rules)
    std::ranges::move(rule->journeys(situation), std::back_inserter(all));
  return all;
}

std::vector<const Dispatch*> on_the_road(const Situation& situation) {
  std::vector<const Dispatch*> all;
  for (const Journey& journey : journeys_in(situation))
    all.push_back(&situation.world().get<Dispatch>(journey.dispatch));
  return all;
}

std::vector<const Dispatch*> orders_on_the_road(const Situation& situation) {
  std::vector<const Dispatch*> all = on_the_road(situation);
  std::erase_if(all, [](const Dispatch* each) { return each->kind != DispatchKind::order; });
  return all;
}

Journey journey_named(const Situation& situation, const Call& call) {
  const Dispatch& dispatch = dispatch_named(situation, call);
  for (Journey& journey : journeys_in(situation)) {
    if (journey.dispatch == dispatch.id) return std::move(journey);
  }
  const int number = number_of(situation, dispatch.id);
  const std::string fate =
      dispatch.lost      ? tr("dispatch {} was lost at {}", number, situation.when(*dispatch.lost))
      : dispatch.arrived ? tr("dispatch {} arrived at {}", number, situation.when(*dispatch.arrived))
                         : tr("dispatch {} has no rider", number);
  throw Refused{tr("{}; name one that is on the road", fate)};
}

Dispatch& in_the_saddle(Referee& referee, const Call& call) {
  return referee.change().edit<Dispatch>(journey_named(referee, call).dispatch);
}

void delay(Referee& referee, const Call& call) {
  Dispatch& dispatch = in_the_saddle(referee, call);
  dispatch.held_until = std::max(referee.now(), dispatch.held_until.value_or(Turn())) + call.get<int>("span");
  const std::optional<Turn> arrives = journey_named(referee, call).arrives;
  referee.log(tr("{} is held up until {}{}.", title_of(dispatch), referee.when(*dispatch.held_until),
                 arrives ? tr(", to arrive at about {}", referee.when(*arrives)) : ""));
}

void mislay(Referee& referee, const Call& call) {
  const Journey journey = journey_named(referee, call);
  referee.log(tr("{} is lost. Nobody is told.", title_of(referee.world().get<Dispatch>(journey.dispatch))));
  lose(referee, journey.dispatch, journey.at);
}

void capture(Referee& referee, const Call& call) {
  const Journey journey = journey_named(referee, call);
  const auto& dispatch = referee.world().get<Dispatch>(journey.dispatch);
  const std::optional<UnitId> named = call.maybe<UnitId>("captor");
  Blocks enemies = named ? referee.acting_for(*named) : referee.standing();
  std::erase_if(
      enemies, [&](const Unit* block) { return block->side == dispatch.side || !has_eyes(referee, *block); });
  const Unit* captor = nearest_to(journey.at, enemies);
  if (captor == nullptr) {
    throw Refused{
        named ? tr("\"{}\" cannot take that rider; name real, living troops of his enemy", named->text)
              : tr("no enemy is left to take that rider; use \"lose-dispatch\"")};
  }
  referee.log(tr("{} is taken by {}.", title_of(dispatch), captor->name));
  lose(referee, dispatch.id, journey.at, captor);
}

void reword(Referee& referee, Dispatch& dispatch, std::string text, std::string line) {
  if (dispatch.unedited.empty()) dispatch.unedited = gist_of(dispatch);
  if (dispatch.slip != 0) referee.log(tr("Slip {} no longer counts: put it aside.", dispatch.slip), true);
  dispatch.slip = 0;
  dispatch.text = std::move(text);
  dispatch.line = std::move(line);
  referee.log(tr("{} now reads: {}", title_of(dispatch), dispatch.text));
}

void edit_text(Referee& referee, const Call& call) {
  const auto& text = call.get<std::string>("text");
  if (text.empty()) throw Refused{tr("the new text is empty; give some words, or use \"lose-dispatch\"")};
  reword(referee, in_the_saddle(referee, call), text, "");
}

void edit_order(Referee& referee, const Call& call) {
  Dispatch& order = in_the_saddle(referee, call);
  if (order.kind != DispatchKind::order) {
    throw Refused{tr("dispatch {} is a {}; change its words with \"edit-dispatch\"",
                     number_of(referee, order.id), noun_for(order.kind))};
  }
  const std::vector<Command> commands = commands_of(referee.setting());
  Call garbled = command_for(referee, commands, call, order);
  std::string text = write_order_as(referee, SeatId(order.from), garbled);
  reword(referee, order, std::move(text), garbled.line());
}

}  // namespace

std::vector<Command> meddling_commands() {
  const Parameter dispatch = dispatch_parameter(on_the_road);
  return {
      {{.name = "delay-dispatch",
        .title = tr("Delay a dispatch"),
        .help = tr("Keeps a rider standing where he is for that long."),
        .parameters = {dispatch, {"span", Type::span, "", tr("How long?")}}},
       delay},
      {{.name = "lose-dispatch",
        .title = tr("Lose a dispatch"),
        .help = tr("The dispatch never arrives, and nobody is told."),
        .parameters = {dispatch}},
       mislay},
      {{.name = "capture-dispatch",
        .title = tr("Capture a dispatch"),
        .help = tr("That enemy, or the nearest, takes the rider and sends the text on to his own commander."),
        .parameters = {dispatch, {"captor", Type::unit, "by", tr("Taken by"), true}}},
       capture},
      {{.name = "edit-dispatch",
        .title = tr("Reword a dispatch"),
        .help = tr(
            "Gives a dispatch new words. A report keeps its sightings, and an order becomes one in prose."),
        .parameters = {dispatch, {"text", Type::text, "", tr("New text")}}},
       edit_text},
      {{.name = "edit-order",
        .title = tr("Garble an order"),
        .help =
            tr("Puts another unit command in place of an order on the road. Its writer's arrow stays as he "
               "drew it."),
        .parameters = {dispatch_parameter(orders_on_the_road),
                       {"command", Type::order, "", tr("It now says")}}},
       edit_order},
  };
}

}  // namespace kriegsspiel::staff
