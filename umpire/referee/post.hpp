#pragma once

#include "umpire/referee/command.hpp"

// Writing, sending and delivering dispatches.

namespace kriegsspiel {

/// Hands a dispatch to the rule that carries it. If none does, it arrives at once.
DispatchId send(Referee& referee, Dispatch dispatch);
/// A report or a letter joins its seat's knowledge and inbox. An order is obeyed, or the unit writes back.
/// One that was backdated may have reached its troops in an earlier turn.
void deliver(Referee& referee, const DispatchId& id, std::optional<Turn> reached = std::nullopt);
/// It will never arrive. If the enemy has taken it, its text alone goes on to the captor's seat.
void lose(Referee& referee, const DispatchId& id, Point at, const Unit* captor = nullptr);

/// What the umpire calls a dispatch: they count from 1, as they were entered. No seat ever sees it.
int number_of(const Situation& situation, const DispatchId& id);
/// "The order from Blue to 1st Brigade".
std::string title_of(const Dispatch& dispatch);
/// Its text, or for the umpire's eyes the number of its slip.
std::string gist_of(const Dispatch& dispatch);
/// Whether the one order was written after the other, whichever was entered first.
bool is_later(const Situation& situation, const DispatchId& one, const DispatchId& other);

/// A letter that lacks only its words.
Dispatch letter_between(const Situation& situation, const SeatEntry& from, const SeatEntry& to);
/// A report from a party to its seat, written at `writer`: the sentences, and then where the party stands.
Dispatch report_from(const Situation& situation, const Blocks& party, const Unit& writer, Report report,
                     std::vector<std::string> sentences);
/// Sends such a report at once, without sightings. Where news does not have to travel, every seat of the side
/// has it.
void write_back(Referee& referee, const Blocks& party, const std::vector<std::string>& sentences);
/// The order for one party of the blocks that the call names.
Dispatch order_for(const Situation& situation, Call call, const Blocks& party);
/// How a unit command reads as that seat's order. The call is completed from what that seat knows.
std::string write_order_as(Referee& referee, const SeatId& writer, Call& call);

/// While it lives, a unit or a formation counts as the writer's own, so that an order to it and its arrow
/// are made from what he knows, and not from what his junior does.
class OnLoan {
 public:
  OnLoan(Referee& referee, const UnitId& force, const SeatId& writer);
  OnLoan(const OnLoan&) = delete;
  OnLoan& operator=(const OnLoan&) = delete;
  ~OnLoan() { seat_ = owner_; }

 private:
  SeatId& seat_;
  SeatId owner_;
};

/// The seat to which a unit or a formation answers, to be changed.
SeatId& allegiance_of(Referee& referee, const UnitId& force);

/// What has befallen the party in this turn, including those of its formation who fell beside it.
std::vector<Occurrence> occurrences_of(Referee& referee, const Blocks& party);

/// The step in which, where news does not have to travel, parties tell their seats what has befallen them.
void tell_occurrences(Referee& referee);

}  // namespace kriegsspiel
