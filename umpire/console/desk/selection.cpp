#include "umpire/console/desk/selection.hpp"

#include <algorithm>
#include <functional>
#include <map>
#include <set>

namespace kriegsspiel::console {
namespace {

using Test = std::function<bool(const RosterEntry&)>;

const RosterEntry* first_among(const std::vector<RosterEntry>& entries, const Test& test) {
  for (const RosterEntry& entry : entries) {
    if (test(entry)) return &entry;
    if (const RosterEntry* found = first_among(entry.members, test)) return found;
  }
  return nullptr;
}

const RosterEntry* first_in(const Rosters& rosters, const Test& test) {
  for (const SideRoster& side : rosters) {
    if (const RosterEntry* found = first_among(side.members, test)) return found;
  }
  return nullptr;
}

/// Finds the blocks of many entries without a search of the picture for each.
class BlockFinder {
 public:
  explicit BlockFinder(const Picture& truth) {
    for (const KnownUnit& unit : truth.units) {
      blocks_.emplace(unit.id.text, &block_id(unit));
      if (unit.piece) pieces_.insert(unit.piece->id.text);
    }
  }

  bool is_piece(const UnitId& id) const { return pieces_.contains(id.text); }

  /// A piece comes once for each unit under it.
  std::vector<UnitId> under(const RosterEntry& entry) const {
    if (is_piece(entry.id)) return {entry.id};
    std::vector<UnitId> blocks;
    add(entry, blocks);
    return blocks;
  }

 private:
  void add(const RosterEntry& entry, std::vector<UnitId>& blocks) const {
    for (const RosterEntry& member : entry.members) add(member, blocks);
    if (const auto found = blocks_.find(entry.id.text); found != blocks_.end())
      blocks.push_back(*found->second);
  }

  std::map<std::string_view, const UnitId*> blocks_;
  std::set<std::string_view> pieces_;
};

bool holds_all(const std::set<UnitId>& chosen, const std::vector<UnitId>& blocks) {
  return !blocks.empty() &&
         std::ranges::all_of(blocks, [&](const UnitId& id) { return chosen.contains(id); });
}

void gather(const BlockFinder& finder, const std::vector<RosterEntry>& entries, std::set<UnitId>& left,
            Selection& selection) {
  for (const RosterEntry& entry : entries) {
    if (const std::vector<UnitId> blocks = finder.under(entry); holds_all(left, blocks)) {
      const bool one_piece =
          finder.is_piece(blocks.front()) && std::ranges::count(blocks, blocks.front()) == std::ssize(blocks);
      selection.push_back(one_piece ? blocks.front() : entry.id);
      for (const UnitId& block : blocks) left.erase(block);
    }
    if (!left.empty()) gather(finder, entry.members, left, selection);
  }
}

}  // namespace

const RosterEntry* find_entry(const Rosters& rosters, const UnitId& id) {
  return first_in(rosters, [&](const RosterEntry& entry) { return entry.id == id; });
}

std::string name_of(const Rosters& rosters, const UnitId& id) {
  const RosterEntry* entry = find_entry(rosters, id);
  return entry ? entry->name : id.text;
}

const UnitId& block_id(const KnownUnit& unit) { return unit.piece ? unit.piece->id : unit.id; }

const KnownUnit* find_block(const Picture& picture, const UnitId& id) {
  auto found = std::ranges::find_if(picture.units, [&](const KnownUnit& unit) {
    return block_id(unit) == id && unit.state != UnitState::destroyed;
  });
  if (found == picture.units.end()) found = std::ranges::find(picture.units, id, block_id);
  if (found == picture.units.end()) found = std::ranges::find(picture.units, id, &KnownUnit::id);
  return found == picture.units.end() ? nullptr : &*found;
}

bool is_piece(const Picture& picture, const UnitId& id) {
  return std::ranges::any_of(picture.units,
                             [&](const KnownUnit& unit) { return unit.piece && unit.piece->id == id; });
}

std::vector<UnitId> blocks_of(const Picture& truth, const Rosters& rosters, const Selection& selection) {
  std::vector<UnitId> blocks;
  if (selection.empty()) return blocks;
  const BlockFinder finder(truth);
  std::set<UnitId> listed;
  for (const UnitId& id : selection) {
    if (const RosterEntry* entry = find_entry(rosters, id)) {
      for (const UnitId& block : finder.under(*entry)) {
        if (listed.insert(block).second) blocks.push_back(block);
      }
    }
  }
  return blocks;
}

Selection gathered(const Picture& truth, const Rosters& rosters, const std::vector<UnitId>& blocks) {
  std::set<UnitId> left(blocks.begin(), blocks.end());
  Selection selection;
  const BlockFinder finder(truth);
  for (const SideRoster& side : rosters) gather(finder, side.members, left, selection);
  return selection;
}

Selection toggled(const Picture& truth, const Rosters& rosters, const Selection& selection,
                  const UnitId& id) {
  const std::vector<UnitId> before = blocks_of(truth, rosters, selection);
  const std::vector<UnitId> touched = blocks_of(truth, rosters, {id});
  std::set<UnitId> chosen(before.begin(), before.end());
  if (holds_all(chosen, touched)) {
    for (const UnitId& block : touched) chosen.erase(block);
  } else {
    chosen.insert(touched.begin(), touched.end());
  }
  return gathered(truth, rosters, {chosen.begin(), chosen.end()});
}

std::optional<UnitId> formation_of(const Rosters& rosters, const UnitId& id) {
  const RosterEntry* formation = first_in(rosters, [&](const RosterEntry& entry) {
    return std::ranges::find(entry.members, id, &RosterEntry::id) != entry.members.end();
  });
  return formation ? std::optional(formation->id) : std::nullopt;
}

}  // namespace kriegsspiel::console
