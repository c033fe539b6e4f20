#pragma once

#include <optional>
#include <string>
#include <vector>

#include "umpire/game/survey.hpp"

namespace kriegsspiel::console {

/// Units and formations. A formation stands for all its blocks, and takes an order as one.
using Selection = std::vector<UnitId>;
using Rosters = std::vector<SideRoster>;

const RosterEntry* find_entry(const Rosters& rosters, const UnitId& id);
/// The id itself if the rosters do not hold it.
std::string name_of(const Rosters& rosters, const UnitId& id);

// A block, here, is what the hand can take hold of: a unit in the open, or a piece with all that lies under
// it. A piece bears the id of a unit or a formation, but after a split or a merge it holds other units than
// that.

const UnitId& block_id(const KnownUnit& unit);
/// For a piece, the first unit under it that still stands, if any does.
const KnownUnit* find_block(const Picture& picture, const UnitId& id);
bool is_piece(const Picture& picture, const UnitId& id);

std::vector<UnitId> blocks_of(const Picture& truth, const Rosters& rosters, const Selection& selection);
/// The selection of exactly those blocks, with every formation that is complete in place of its members.
Selection gathered(const Picture& truth, const Rosters& rosters, const std::vector<UnitId>& blocks);
/// Without the blocks of `id` if they are all selected, and otherwise with them.
Selection toggled(const Picture& truth, const Rosters& rosters, const Selection& selection, const UnitId& id);
/// The formation that `id` is a direct member of.
std::optional<UnitId> formation_of(const Rosters& rosters, const UnitId& id);

}  // namespace kriegsspiel::console
