#pragma once

#include <algorithm>
#include <array>
#include <map>
#include <set>
#include <string>
#include <vector>

#include "umpire/referee/situation.hpp"
#include "umpire/rules/phased-movement/records.hpp"

namespace kriegsspiel::phased_movement {

/// A row of the modifiers: what the target tries to do.
struct Modifiers {
  int cavalry = 0;
  double cavalry_each = 0;
  int infantry = 0;
  double infantry_each = 0;
  int fire = 0;
};

struct EarlierChart {
  int fire_first = 0;
  int disorder = 0;
  int charged = 0;
  double rallies = 0;
};

/// The rule's figures.
struct Chart {
  int phases = 1;
  bool uses_earlier = false;
  int initiative_die = 6;
  Length per;
  /// The share of the way that a charge has come when it is met.
  double meeting = 0;
  int unlimbering = 0;
  Length keep_off;
  /// Of a unit that the scenario says nothing about.
  Troop troop;
  std::set<KindId> cavalry;
  std::set<KindId> horse_guns;
  std::set<KindId> every_phase;
  /// By the aggressor's quality, and then the target's.
  std::array<std::array<int, 4>, 4> figures{};
  std::map<Act, Modifiers> modifiers;
  EarlierChart earlier;
  std::map<KindId, Length> ranges;

  /// Of the turn that is played after that one, counting from 1.
  int bound_after(Turn turn) const { return turn.number / phases + 1; }
  int phase_after(Turn turn) const { return turn.number % phases + 1; }
};

inline constexpr int greatest_morale = 200;

Chart read_chart(Reader& figures, const Setting& setting);

/// As files and commands spell them, in the order of each enumeration.
const std::vector<std::string>& quality_names();
const std::vector<std::string>& order_names();
const std::vector<std::string>& act_names();
/// As the screens show it.
std::string act_words(Act act);

/// The value that one of `names` spells.
template <class Enumeration>
Enumeration named(const std::vector<std::string>& names, const std::string& word) {
  return static_cast<Enumeration>(std::ranges::find(names, word) - names.begin());
}

bool is_among(const Situation& situation, const Unit& unit, const std::set<KindId>& kinds);
bool charges(const Kind& kind);
/// Zero if it cannot fire.
Length range_of(const Situation& situation, const Chart& chart, const Unit& unit);

/// The chart's figure, and then each modifier that is not zero. `tries` is a row of the modifiers.
std::vector<int> terms_of(const Situation& situation, const Chart& chart, const Unit& aggressor,
                          const Intent& intent, const Unit& target, Act tries);
int total_of(const std::vector<int>& terms);
/// "70 − 9 = 61".
std::string working_of(const std::vector<int>& terms);

}  // namespace kriegsspiel::phased_movement
