#pragma once

#include "umpire/referee/referee.hpp"
#include "umpire/referee/ways.hpp"

// Giving blocks something to do, and taking it from them.

namespace kriegsspiel {

/// The block leaves its party's task and stands where it is.
void stand_down(Referee& referee, const Unit& unit);
/// Takes the blocks out of those commands that wait.
void forget_waiting(Referee& referee, const Blocks& blocks, const std::function<bool(const Waiting&)>& which);
/// The blocks will not do what was to come after their task.
void cut_off_sequels(Referee& referee, const Blocks& blocks);
/// Adds to the way that the unit came.
void lay_trail(Referee& referee, const Unit& unit, const Route& travelled);

/// `march` gives the goal, the reaction and what follows; the plan gives the rest.
void begin_march(Referee& referee, Task march, const ColumnPlan& plan);
std::vector<Via> vias_ahead(const Situation& situation, const Task& march);
/// Plans a march afresh from where its blocks stand. Without a way they halt, and it returns false.
bool plan_again(Referee& referee, const TaskId& march);
/// Each block that can goes for the nearest of the enemies, and the others stand. With `near` they follow him
/// only while they see him, and look for him there when they do not.
void begin_attack(Referee& referee, const Blocks& party, const Blocks& enemies, std::optional<Point> near);
/// Each block takes its own route of the plan, and then faces that way.
void begin_forming(Referee& referee, const ColumnPlan& plan, Bearing front);
void begin_ambush(Referee& referee, const Blocks& party, const Ambush& ambush);
void begin_withdrawal(Referee& referee, const Blocks& party, std::vector<UnitId> enemies);
void begin_falling_back(Referee& referee, const Unit& unit, Point from, Turn until);
void take_off_map(Referee& referee, const Unit& unit);
void put_on_map(Referee& referee, const Unit& unit, Point at);
void destroy_block(Referee& referee, const Unit& unit);

bool can_attack(const Situation& situation, const Unit& unit);
/// The living enemies that any of the blocks saw at the last sighting.
Blocks seen_by(const Situation& situation, const Blocks& party);

/// Troops that go by their own eyes lose an enemy who leaves their sight, and take up whoever stands where he
/// was. This brings `enemies` and `place` up to date. Without a place they know where he is.
Blocks enemies_in_view(const Situation& situation, const Blocks& party, std::vector<UnitId>& enemies,
                       std::optional<Point>& place);

/// The step in which parties act on what they have just seen.
void react_to_sightings(Referee& referee);
/// The step in which beaten troops become ready.
void recover(Referee& referee);

}  // namespace kriegsspiel
