#pragma once

#include <optional>
#include <vector>

#include "umpire/referee/referee.hpp"
#include "umpire/rules/secret-setup/throws.hpp"

// What the throws have made of the units, and how that plays out.

namespace kriegsspiel::secret_setup {

struct Thrown {
  static constexpr const char* table = "secret_throws";
  Id<Thrown> id;
  int total = 0;
};

/// A unit that a table names.
struct Fate {
  static constexpr const char* table = "secret_fates";
  UnitId id;
  /// Where the scenario put it. It waits off the map until the throw, or a change would be seen.
  std::optional<Point> home;
  bool fixed = false;
  bool hidden = false;
  /// Who has found it.
  SideId finder;
};

const Fate& fate_of(const Situation& situation, const Unit& unit);
/// Null before the throw.
const Thrown* result_of(const Situation& situation, const SecretThrow& table);

const Zone* zone_at(const std::vector<Zone>& zones, Point point);
/// Where the throw lets it start. Empty before the throw, or if that leaves no choice.
const std::vector<Zone>& zones_of(const Throws& throws, const Situation& situation, const Unit& unit);
/// The one of those that it stands in, or null.
const Zone* room_of(const Throws& throws, const Situation& situation, const Unit& unit);
/// Its owner has yet to choose its place.
bool waits(const Throws& throws, const Situation& situation, const Unit& unit);

/// Not even a lost fight drives them back.
void keep_the_fixed_still(Referee& referee);
void find_the_hidden(const Throws& throws, Referee& referee);

}  // namespace kriegsspiel::secret_setup
