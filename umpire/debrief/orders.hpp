#pragma once

#include "umpire/debrief/chronicle.hpp"

// Each order in the light of what its author knew, what was true, and what was on its way to him.

namespace kriegsspiel::debriefing {

/// Enemy troops who stood near the ground of an order, or near the way there.
struct Threat {
  Troops troops;
  const Troop* nearest = nullptr;
  Length gap;
  bool by_the_way = false;
  /// How far from them their author's map put them. Nothing if they were not on it.
  std::optional<Length> error;
};

/// A dispatch that was on the road with news of such an enemy.
struct Warning {
  const Dispatch* dispatch = nullptr;
  Troops troops;
  Point seen_at;
};

/// It points into the chronicle.
struct Light {
  const WrittenOrder* order = nullptr;
  /// Its goal, or else where he believed the troops to be.
  Point ground;
  Polyline way;
  /// In turns, since anybody whose word had reached him looked at that ground.
  std::optional<int> ground_age;
  std::vector<const Notion*> believed;  ///< Near the ground or the way.
  std::vector<Threat> threats;          ///< The nearest first.
  std::vector<const Dispatch*> riding;  ///< To him.
  std::optional<Warning> warning;
};

Light light_on(const Chronicle& chronicle, const WrittenOrder& order);
OrderReview review_of(const Chronicle& chronicle, const Light& light);
std::vector<Passage> passages_of(const Chronicle& chronicle, const std::vector<Light>& lights);

/// "At 06:24 Blue ordered the 1st Brigade to march to the ford."
std::string ordering(const Phrasing& say, const std::string& author, const WrittenOrder& order);
/// "He believed that the enemy had infantry at the ford, in sight", without a stop.
std::string belief_in(const Phrasing& say, const std::string& looks, Point at, int turns_old);
/// "His newest report of that ground was 18 minutes old."
std::string on_the_ground(const Chronicle& chronicle, const Light& light);
/// "a decoy", "only a rumour".
std::string what_it_was(Substance substance);

}  // namespace kriegsspiel::debriefing
