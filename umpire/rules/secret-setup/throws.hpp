#pragma once

#include <optional>
#include <string>
#include <vector>

#include "umpire/referee/zones.hpp"

// The scenario's tables of secret throws.

namespace kriegsspiel::secret_setup {

/// What an entry does to one unit.
struct Effect {
  UnitId unit;
  /// Empty for no change, as is `name`.
  KindId kind;
  std::string name;
  std::optional<int> strength;
  bool fixed = false;
  bool hidden = false;
  /// Its owner chooses a place in one of these. With none it starts where the scenario puts it.
  std::vector<Zone> starts_in;
};

struct Entry {
  int from = 0;
  int to = 0;
  /// What the side that throws is told.
  std::string text;
  std::vector<Effect> effects;
};

struct SecretThrow {
  std::string id;
  std::string name;
  SideId side;
  int dice = 1;
  int faces = 6;
  /// Each possible total is in exactly one.
  std::vector<Entry> entries;
  /// All that any entry names, in the scenario's order.
  std::vector<UnitId> units;
  /// Its total, if it was made before the scenario begins.
  std::optional<int> thrown;

  const Entry& entry_for(int total) const;
};

using Throws = std::vector<SecretThrow>;

/// Throws InputError, also for a table with a gap or an overlap.
Throws read_throws(Reader& figures, const Setting& setting);

}  // namespace kriegsspiel::secret_setup
