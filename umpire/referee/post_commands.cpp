#include <fmt/core.h>

#include "umpire/referee/core_commands.hpp"
#include "umpire/referee/orders/intentions.hpp"
#include "umpire/referee/post.hpp"

namespace kriegsspiel {
namespace {

using Type = ParameterType;

void order(Referee& referee, const Call& call) {
  const std::vector<Command> commands = commands_of(referee.setting());
  const Call ordered = ordered_by(referee, commands, call);
  Blocks blocks = ordered.blocks;
  // The commander may not know that they have fallen, so his rider still goes.
  if (blocks.empty()) blocks = referee.roster_of(ordered.get<UnitId>("unit"));
  const DispatchId first(referee.next_serial());
  for (const Blocks& party : referee.parties_in(blocks)) send(referee, order_for(referee, ordered, party));
  note_intention(referee, first, ordered);
}

void letter(Referee& referee, const Call& call) {
  const SeatEntry& from = referee.seat(call.get<SeatId>("from"));
  const SeatEntry& to = referee.seat(call.get<SeatId>("to"));
  if (from.id == to.id)
    throw Refused{fmt::format("\"{}\" would write to himself; name another seat", from.id.text)};
  send(referee, {.kind = DispatchKind::letter,
                 .side = from.side,
                 .from = from.id.text,
                 .from_name = from.name,
                 .to_name = to.name,
                 .origin = from.commander,
                 .destination = to.commander,
                 .seat = to.id,
                 .text = call.get<std::string>("text"),
                 .sent = referee.now()});
}

}  // namespace

std::vector<Command> post_commands() {
  return {
      {{.name = "order",
        .title = "Order",
        .help =
            "Sends a unit command from the unit's commander. If it cannot be done, the unit reports back.",
        .parameters = {unit_parameter(), {"command", Type::order, "", "Which order?"}}},
       order},
      {{.name = "letter",
        .menu = "Orders",
        .title = "Letter",
        .shortcut = "Ctrl+Shift+L",
        .help = "Sends a letter from one seat to another.",
        .parameters = {{"from", Type::seat, "", "From"},
                       {"to", Type::seat, "", "To"},
                       {"text", Type::text, "", "Text"}}},
       letter},
  };
}

}  // namespace kriegsspiel
