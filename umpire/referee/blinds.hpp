#pragma once

#include "umpire/referee/rule.hpp"

// What the rules with false pieces share. Sight, labels and marching know a Blind and not whether it is
// false, so a false piece cannot differ from a real one in anything that reaches the enemy.

namespace kriegsspiel {

/// The same for every piece of that look.
Symbol piece_symbol(const Situation& situation, const std::string& look);

/// Whether a block can fire, fight, or be fired at.
bool takes_part(const Situation& situation, const Unit& unit);

/// The bearers of the living pieces of that look, in the scenario's order.
Blocks pieces(const Situation& situation, std::string_view look);

/// Lays a piece over the blocks, which halt and gather on the first.
void cover(Referee& referee, Blind blind, const Blocks& blocks);
/// Takes the piece away, and leaves its blocks where they are.
void uncover(Referee& referee, const UnitId& blind);
/// "STEM-dummy-1", or the first such id that is free.
UnitId new_dummy_id(const World& world, const std::string& stem);
/// Takes a false piece off the map.
void discard(Referee& referee, const Unit& bearer);
/// Puts a piece on another's spot, looking as if it had come with it.
void put_with(Referee& referee, const Unit& bearer, const Unit& other);
/// Brings the carried blocks of every piece to its bearer.
void carry_along(Referee& referee);

/// Deals the side's next free numbers at random. The deal goes by where the pieces stand, and not by what
/// they are.
void deal_numbers(Referee& referee, const Blocks& bearers);

/// Claims a flag of a unit or a formation in the scenario.
bool claim_flag(Claims& claims, const UnitId& id, std::string_view name);
/// Refuses the scenario if a side has more false pieces than it may, at the first that is too many.
void limit_false_pieces(const Situation& situation, const Claims& claims, const Blocks& bearers,
                        const std::string& noun, const std::function<int(const SideId&, int real)>& allowed);

/// The nearest enemy of that side for whom `counts` holds, or null.
const Unit* nearest_enemy(const Situation& situation, const SideId& side, Point point,
                          const std::function<bool(const Unit&)>& counts);
/// The nearest enemy who has sight of the block, or null.
const Unit* watcher_of(const Situation& situation, const Unit& unit);

/// The side of the unit that has been filled in on a form, if one has.
std::optional<SideId> side_in(const Situation& situation, const Wording& wording);
Mask mask_where(const Map& map, const std::function<bool(Point)>& holds);
/// Where no enemy of the side would notice a block that stands still.
Mask unwatched_ground(const Situation& situation, const SideId& side, bool only_cover = false);

/// The seat's own pieces of that look, by their numbers.
std::vector<const UnitNews*> numbered_pieces(const Knowledge& knowledge, std::string_view look);

}  // namespace kriegsspiel
