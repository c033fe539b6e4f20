#include "umpire/console/desk/selection.hpp"

#include <algorithm>
#include <functional>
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

std::vector<UnitId> blocks_under(const RosterEntry& entry) {
  if (!entry.is_formation) return {entry.id};
  std::vector<UnitId> blocks;
  for (const RosterEntry& member : entry.members) {
    std::ranges::copy(blocks_under(member), std::back_inserter(blocks));
  }
  return blocks;
}

bool holds_all(const std::set<UnitId>& chosen, const std::vector<UnitId>& blocks) {
  return !blocks.empty() &&
         std::ranges::all_of(blocks, [&](const UnitId& id) { return chosen.contains(id); });
}

void gather(const std::vector<RosterEntry>& entries, const std::set<UnitId>& chosen, Selection& selection) {
  for (const RosterEntry& entry : entries) {
    if (holds_all(chosen, blocks_under(entry))) {
      selection.push_back(entry.id);
    } else {
      gather(entry.members, chosen, selection);
    }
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

const KnownUnit* find_block(const Picture& picture, const UnitId& id) {
  const auto found = std::ranges::find(picture.units, id, &KnownUnit::id);
  return found == picture.units.end() ? nullptr : &*found;
}

std::vector<UnitId> blocks_of(const Rosters& rosters, const Selection& selection) {
  std::vector<UnitId> blocks;
  for (const UnitId& id : selection) {
    if (const RosterEntry* entry = find_entry(rosters, id)) {
      std::ranges::copy(blocks_under(*entry), std::back_inserter(blocks));
    }
  }
  return blocks;
}

Selection gathered(const Rosters& rosters, const std::vector<UnitId>& blocks) {
  const std::set<UnitId> chosen(blocks.begin(), blocks.end());
  Selection selection;
  for (const SideRoster& side : rosters) gather(side.members, chosen, selection);
  return selection;
}

Selection toggled(const Rosters& rosters, const Selection& selection, const UnitId& id) {
  const std::vector<UnitId> before = blocks_of(rosters, selection);
  const std::vector<UnitId> touched = blocks_of(rosters, {id});
  std::set<UnitId> chosen(before.begin(), before.end());
  if (holds_all(chosen, touched)) {
    for (const UnitId& block : touched) chosen.erase(block);
  } else {
    chosen.insert(touched.begin(), touched.end());
  }
  return gathered(rosters, {chosen.begin(), chosen.end()});
}

std::optional<UnitId> formation_of(const Rosters& rosters, const UnitId& id) {
  const RosterEntry* formation = first_in(rosters, [&](const RosterEntry& entry) {
    return std::ranges::find(entry.members, id, &RosterEntry::id) != entry.members.end();
  });
  return formation ? std::optional(formation->id) : std::nullopt;
}

}  // namespace kriegsspiel::console
