#pragma once

#include <unordered_map>

#include "umpire/referee/referee.hpp"

namespace kriegsspiel {

/// An enemy whom a party sees, or whom the rules put on every map.
struct InView {
  const Unit* enemy = nullptr;
  /// In the party's order.
  Blocks seeing;
  bool on_table = false;
};

/// Who sees whom at one sighting, as `sees` would say of every pair, but without asking it of those who are
/// too far apart.
class WhoSees {
 public:
  WhoSees(const Situation& situation, const std::vector<Outlook>& outlooks);

  /// For one of those outlooks, in the order of the roster.
  std::vector<InView> enemies_of(const Outlook& outlook) const;
  /// A commander notes every friend whom he sees. Others speak for themselves, and for the fallen.
  Blocks friends_of(const Outlook& outlook) const;

 private:
  void judge_by_ground(const std::vector<Outlook>& outlooks);
  /// Places among `standing_`.
  std::vector<std::size_t> seen_from(const Unit& observer) const;

  const Situation* situation_;
  Blocks roster_;
  std::unordered_map<const Unit*, std::size_t> places_in_roster_;
  Blocks fallen_;
  /// Those that are on no map are left out.
  Blocks standing_;
  std::vector<std::size_t> on_table_;
  /// Nothing if the umpire or a rule has a say, and each pair must be asked after in its turn.
  std::optional<std::unordered_map<const Unit*, std::vector<std::size_t>>> by_ground_;
};

}  // namespace kriegsspiel
