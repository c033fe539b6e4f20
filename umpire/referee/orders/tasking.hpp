#pragma once

#include "umpire/referee/core_commands.hpp"

// What the commands that give troops a task have in common.

namespace kriegsspiel {

std::vector<Command> marching_commands();
std::vector<Command> fighting_commands();
std::vector<Command> keeping_commands();
std::vector<Command> forming_commands();

/// A command of the Orders menu that replaces what a unit was doing. It gains the unit as its first
/// parameter, and `then` as its last.
Command task_command(CommandSpec spec, decltype(Command::act) act, decltype(Command::write_order) write);

/// What the call says to do next, as a call for the same unit.
std::optional<Call> sequel_of(const Situation& situation, const std::vector<Command>& commands,
                              const Call& call);
/// The blocks carry out the line that many turns after they have finished what they are doing.
void do_next(Referee& referee, const Blocks& blocks, std::string line, ClockTime written, int pause);

/// The call's blocks, less those that are running from a lost fight. Refuses if that leaves none.
Blocks in_hand(const Situation& situation, const Call& call);

/// `march` gives the goal, the reaction and what follows.
void set_marching(Referee& referee, const std::vector<ColumnPlan>& plans, const Task& march);

/// `on-sight`, as a parameter, as its value, and as the end of a sentence.
Parameter reaction_parameter();
Reaction reaction_in(const Call& call);
std::string reaction_clause(const Call& call);
/// The call's `front` as the end of a sentence, or nothing.
std::string front_clause(const Situation& situation, const Call& call);

/// A point as a word of a command, without rounding.
std::string as_word(Point point);

/// Where to look for the call's enemy, and whether he must be in sight, if the call is to go as an order.
/// Returns "the enemy north of the Old Mill".
std::string write_enemy(const Situation& situation, Call& call);

/// Whom an `attack` or a `shadow` is for. With a place, the troops go by their own eyes.
struct Quarry {
  Blocks blocks;
  std::optional<Point> near;
  std::string name;
};

/// Throws Refused if there is nobody to go for.
Quarry quarry_of(const Situation& situation, const Call& call);
std::vector<Parameter> quarry_parameters();

}  // namespace kriegsspiel
