#include <fmt/core.h>

#include <algorithm>

#include "maps/text/language.hpp"
#include "umpire/referee/core_commands.hpp"
#include "umpire/referee/orders/intentions.hpp"
#include "umpire/referee/post.hpp"
#include "umpire/referee/post_backdating.hpp"
#include "umpire/referee/post_parameters.hpp"
#include "umpire/referee/post_prose.hpp"
#include "umpire/referee/post_seats.hpp"
#include "umpire/referee/post_slips.hpp"
#include "umpire/world/post.hpp"

namespace kriegsspiel {
namespace {

using Type = ParameterType;

/// The seat that the call names, or else the unit's own.
const SeatEntry& writer_of(Referee& referee, const Call& call) {
  const auto& unit = call.get<UnitId>("unit");
  const SeatId& own = referee.seat_of(unit);
  if (own.empty()) {
    throw Refused{tr("{} answers to no seat, so nobody can order it; give the command directly",
                     referee.name_of(unit))};
  }
  if (!call.has("from")) return referee.seat(acting_seat(referee, own));
  const SeatEntry& writer = present_seat(referee, call.get<SeatId>("from"));
  if (writer.side != referee.side_of(unit)) {
    throw Refused{tr(R"("{}" is of another side than {}; name "{}" or a superior of his)", writer.id.text,
                     referee.name_of(unit), own.text)};
  }
  if (!has_command_over(referee, writer.id, own)) {
    referee.object(tr(R"({} does not answer to "{}"; name "{}" or a superior of his)", referee.name_of(unit),
                      writer.id.text, own.text));
  }
  return writer;
}

/// The commander may not know that they have fallen, so his rider still goes.
Blocks addressed_blocks(const Situation& situation, const UnitId& unit) {
  const Blocks blocks = situation.acting_for(unit);
  return blocks.empty() ? situation.roster_of(unit) : blocks;
}

bool has_since_ordered(const Situation& situation, const SeatId& writer, const Blocks& blocks, Turn since) {
  return std::ranges::any_of(situation.world().all<Dispatch>(), [&](const Dispatch& other) {
    return other.kind == DispatchKind::order && other.from == writer.text && other.sent > since &&
           std::ranges::find_first_of(other.blocks, blocks, {}, {}, &Unit::id) != other.blocks.end();
  });
}

/// The mouse gives orders, so an order to troops whose prose the umpire is reading is what he makes of it.
bool interprets_prose(Referee& referee, const std::vector<Command>& commands, const Call& call,
                      const Blocks& blocks) {
  if (call.has("from") || call.has("written")) return false;
  const std::vector<const Dispatch*> orders = prose_in_hand(referee, blocks);
  for (const Dispatch* prose : orders) {
    Call meant = call;
    meant.written = referee.time_of(prose->sent);
    interpret(referee, *prose, ordered_by(referee, commands, meant), blocks);
  }
  return !orders.empty();
}

void order(Referee& referee, const Call& call) {
  const std::vector<Command> commands = commands_of(referee.setting());
  const auto& unit = call.get<UnitId>("unit");
  const Blocks blocks = addressed_blocks(referee, unit);
  if (interprets_prose(referee, commands, call, blocks)) return;

  const Turn written = turn_written(referee, call);
  Call dated = call;
  dated.written = referee.time_of(written);
  const Call ordered = ordered_by(referee, commands, dated);
  const SeatId writer = writer_of(referee, call).id;
  std::vector<Dispatch> orders;
  {
    const OnLoan loan(referee, unit, writer);
    for (const Blocks& party : referee.parties_in(blocks))
      orders.push_back(order_for(referee, ordered, party));
    const DispatchId first(referee.next_serial());
    if (!has_since_ordered(referee, writer, blocks, written)) note_intention(referee, first, ordered);
  }
  for (Dispatch& each : orders) {
    each.sent = written;
    send(referee, std::move(each));
  }
}

void instruct(Referee& referee, const Call& call) {
  const SeatEntry& writer = writer_of(referee, call);
  Dispatch prose{.kind = DispatchKind::order,
                 .side = writer.side,
                 .from = writer.id.text,
                 .from_name = writer.name,
                 .origin = writer.commander,
                 .report = {.bridges = referee.world().get<Knowledge>(writer.id).bridges},
                 .sent = turn_written(referee, call)};
  put_in_words(referee, call, prose);
  for (const Blocks& party : referee.parties_in(addressed_blocks(referee, call.get<UnitId>("unit")))) {
    prose.to_name = referee.name_of(party);
    prose.destination = party.front()->id;
    prose.blocks = ids_of(party);
    send(referee, prose);
  }
}

void interpret_by_number(Referee& referee, const Call& call) {
  const Dispatch& prose = dispatch_named(referee, call);
  if (std::ranges::count(prose_in_hand(referee), &prose) == 0) {
    throw Refused{tr("dispatch {} is no order in prose that waits for you; the attention list has those",
                     number_of(referee, prose.id))};
  }
  if (call.has("command")) {
    const std::vector<Command> commands = commands_of(referee.setting());
    return interpret(referee, prose, command_for(referee, commands, call, prose),
                     referee.blocks_of(prose.blocks));
  }
  if (!prose.acted) referee.change().edit<Dispatch>(prose.id).acted = referee.now();
  referee.log(tr("The order to {} needs nothing more.", prose.to_name));
}

void letter(Referee& referee, const Call& call) {
  const SeatEntry& from = present_seat(referee, call.get<SeatId>("from"));
  Dispatch dispatch = letter_between(referee, from, addressee(referee, from, call.get<SeatId>("to")));
  dispatch.sent = turn_written(referee, call);
  put_in_words(referee, call, dispatch);
  send(referee, std::move(dispatch));
}

void backdate(Referee& referee, const Call& call) {
  const Turn written = call.has("written") ? turn_written(referee, call) : referee.now();
  const bool earlier = written < referee.now();
  referee.change().edit<Postbag>().backdated_to = earlier ? std::optional(written) : std::nullopt;
  referee.log(earlier ? tr("Until the clock moves, orders and letters are dated {}.", referee.when(written))
                      : tr("Orders and letters are dated when they are entered."));
}

}  // namespace

std::vector<Command> post_commands() {
  const Parameter from = present_seat_parameter("from", "from", tr("From a superior"));
  const Parameter written{"written", Type::time, "written", tr("Written at"), true};
  const Parameter slip{"slip", Type::number, "slip", tr("Slip number"), true};
  const Parameter text{"text", Type::text, "", tr("Text, unless on a slip"), true};
  return {
      {{.name = "order",
        .title = tr_in("command", "Order"),
        .help =
            tr("Sends a unit command from the unit's commander, or from a superior of his. If it cannot be "
               "done, the unit reports back."),
        .parameters = {unit_parameter(), from, written, {"command", Type::order, "", tr("Which order?")}}},
       order},
      {{.name = "letter",
        .menu = for_tr("Orders"),
        .title = tr("Letter"),
        .shortcut = "Ctrl+Shift+L",
        .help =
            tr("Sends a letter from one seat to another. Without a text it carries a numbered paper slip."),
        .parameters = {present_seat_parameter("from", "", tr_in("sender", "From")),
                       addressee_parameter("", true), slip, written, text}},
       letter},
      {{.name = "instruct",
        .menu = for_tr("Orders"),
        .title = tr("Order in prose"),
        .help = tr(
            "Sends an order in the player's own words, or on a slip. Play stops when it arrives, for you to "
            "interpret it."),
        .parameters = {unit_parameter(), from, slip, written, text}},
       instruct},
      {{.name = "interpret",
        .menu = for_tr("Dispatches"),
        .title = tr("Interpret an order"),
        .help = tr("Says what an order in prose means, as from when it arrived. Without a command it is only "
                   "ticked off."),
        .parameters = {dispatch_parameter(
                           [](const Situation& situation) { return prose_in_hand(situation); }),
                       {"command", Type::order, "", tr("It means"), true}}},
       interpret_by_number},
      {{.name = "backdate",
        .menu = for_tr("Dispatches"),
        .title = tr("Backdate"),
        .help = tr("Dates the orders and letters that you enter before the clock next moves. Without a time "
                   "they are "
                   "dated now again."),
        .parameters = {{"written", Type::time, "", tr("Written at"), true}}},
       backdate},
  };
}

}  // namespace kriegsspiel
