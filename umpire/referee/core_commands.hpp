#pragma once

#include "umpire/referee/command.hpp"
#include "umpire/referee/ways.hpp"

namespace kriegsspiel {

/// What troops can be told to do.
std::vector<Command> unit_commands();
/// The passing of orders and letters.
std::vector<Command> post_commands();
/// The clock.
std::vector<Command> play_commands();
/// Whether it is one of those that run it.
bool plays_turns(const Call& call);
/// Placing and clearing obstacles.
std::vector<Command> obstacle_commands();
/// The umpire's own hand.
std::vector<Command> umpire_commands(const Setting& setting);

/// A command of the Umpire menu, whose effect the screens show at the next release.
Command umpires_edit(CommandSpec spec, decltype(Command::act) act);
/// One of a parameter's numbers. Throws Refused unless it is whole and within the limits.
int whole_number(const Call& call, const std::string& name, std::size_t index, int least, int most);

/// The first parameter of every unit command, and the one that names an enemy.
Parameter unit_parameter();
Parameter enemy_parameter(std::string keyword = "", bool optional = false);

/// `contact LABEL`: the enemy as the unit's commander knows him.
Parameter contact_parameter();

/// The living blocks of the call's enemy, if it names one by his id. Throws Refused if he is of the unit's
/// own side.
Blocks enemies_in(const Situation& situation, const Call& call);
/// Where the call says that its enemy is, or else where the unit's commander believes him to be. Nothing if
/// he knows of no such enemy, or the call names none.
std::optional<Point> believed_place(const Situation& situation, const Call& call);

/// The same, written into the call as `near`, so that an order says what its writer knew when he wrote it.
std::optional<Point> pin_enemy(const Situation& situation, Call& call);

/// A plan for each party of the blocks that a `march` names. Throws Refused if one has no way.
std::vector<ColumnPlan> plan_march(const Situation& situation, const Call& call, const Blocks& blocks,
                                   Point goal);

}  // namespace kriegsspiel
