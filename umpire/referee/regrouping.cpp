#include <fmt/core.h>

#include <algorithm>

#include "maps/text/language.hpp"
#include "umpire/referee/core_commands.hpp"
#include "umpire/referee/counters.hpp"

namespace kriegsspiel {
namespace {

/// A commander by himself is no counter.
void regroup(Referee& referee, Blind blind, const Blocks& blocks) {
  const auto commands = [&](const Unit* block) { return referee.kind_of(*block).arm.text == "commander"; };
  if (!std::ranges::all_of(blocks, commands)) cover(referee, std::move(blind), blocks);
}

/// A name for blocks that no other piece bears: that of their formation if it can be had.
UnitId free_name(const Situation& situation, const Blocks& blocks) {
  const UnitId signature = situation.signature_of(blocks);
  return situation.world().find<Blind>(signature) == nullptr ? signature : blocks.front()->id;
}

void split(Referee& referee, const Call& call) {
  const auto& id = call.get<UnitId>("unit");
  const Unit& bearer = counter_named(referee, call, "unit");
  Blind blind = *referee.blind_over(bearer);
  Blocks leaving;
  Blocks staying;
  const Blocks named = referee.blocks_of(id);
  for (const Unit* block : referee.blocks_of(blind.members))
    (std::ranges::count(named, block) > 0 ? leaving : staying).push_back(block);
  if (staying.empty() || leaving.empty()) {
    throw Refused{tr("\"{}\" is a whole counter; name the unit or formation that is to leave it", id.text),
                  tr("We have nothing to detach.")};
  }
  if (blind.is_false)
    referee.object(
        tr("{} is false, and would become 2 false counters; leave it whole", referee.name_of(blind.id)));
  const UnitId whole = blind.id;
  uncover(referee, whole);
  blind.id = id;
  regroup(referee, blind, leaving);
  blind.id =
      whole != id && referee.world().find<Blind>(whole) == nullptr ? whole : free_name(referee, staying);
  regroup(referee, blind, staying);
  referee.log(tr("{} parts from {}. Both halt.", referee.name_of(id), referee.name_of(blind.id)));
  referee.change().edit<Desk>().unreleased = true;
}

void merge(Referee& referee, const Call& call) {
  const Unit& host = counter_named(referee, call, "host");
  if (call.blocks.size() != 1 || call.blocks.front()->side != host.side || call.blocks.front() == &host) {
    throw Refused{tr("\"{}\" is not one other counter of that side; name one, or a commander",
                     call.get<UnitId>("unit").text)};
  }
  const Unit& guest = *call.blocks.front();
  if (referee.is_false(guest) || referee.is_false(host)) {
    throw Refused{tr("{} is false, and has no troops to merge; march it to the same place instead",
                     referee.name_of({referee.is_false(host) ? &host : &guest}))};
  }
  const Length apart = distance(guest.at, host.at);
  if (!within(apart, referee.figures().together)) {
    referee.object(
        tr("{} is {} from {}, and counters merge within {}; march it there", referee.name_of({&guest}),
           referee.describe(apart), referee.name_of({&host}), referee.describe(referee.figures().together)),
        tr("The force that we are to join is not here."));
  }
  referee.log(tr("{} joins {}. Both halt.", referee.name_of({&guest}), referee.name_of({&host})));
  const Blind blind = *referee.blind_over(host);
  const Blocks blocks = referee.with_carried({&host, &guest});
  if (!guest.blind.empty()) uncover(referee, guest.blind);
  uncover(referee, blind.id);
  cover(referee, blind, blocks);
  referee.change().edit<Desk>().unreleased = true;
}

}  // namespace

std::vector<Command> regrouping_commands() {
  return {
      {{.name = "split",
        .menu = for_tr("Orders"),
        .title = tr("Split off a counter"),
        .shortcut = "Ctrl+Shift+S",
        .help = tr("Makes a counter of its own of a unit or a formation that lies under another."),
        .parameters = {unit_parameter()},
        .for_unit = true},
       split,
       [](const Situation&, Call&) { return tr("Detach a part of your force."); }},
      {{.name = "merge",
        .menu = for_tr("Orders"),
        .title = tr("Merge counters"),
        .shortcut = "Ctrl+Shift+J",
        .help = tr("Puts a counter's troops, or a commander, under another counter that stands with it."),
        .parameters = {unit_parameter(), {"host", ParameterType::unit, "into", tr("Into which counter?")}},
        .for_unit = true},
       merge,
       [](const Situation&, Call&) { return tr("Join the force that stands with you."); }}};
}

}  // namespace kriegsspiel
