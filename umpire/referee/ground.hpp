#pragma once

#include "umpire/referee/situation.hpp"

namespace kriegsspiel {

struct Ground {
  std::shared_ptr<const Map> map;
  std::shared_ptr<const Terrain> terrain;
  std::shared_ptr<const Router> router;
};

/// Makes the ground from the world's records, in a game in which it is not simply the map. What it returns
/// stays good while a command runs.
class Grounds {
 public:
  virtual ~Grounds() = default;
  virtual const Ground& truth(const World& world) const = 0;
  virtual const Router& router(const World& world, const SideId& side) const = 0;
  /// For the words that a rule has put in Shown::chart.
  virtual std::shared_ptr<const Map> chart(const World& world, const std::string& words) const = 0;
};

}  // namespace kriegsspiel
