#pragma once

#include <string>
#include <vector>

#include "umpire/referee/situation.hpp"

namespace kriegsspiel {

/// An attribute of a saved position's scenario. An empty value takes it away.
struct SavedAttribute {
  /// Its name, or "force" for a unit or a formation.
  std::string element;
  std::string id;
  std::string name;
  std::string value;
};

/// A rule that also derives from this says what play has made of the attributes that it reads. A saved
/// position would otherwise have those of the first scenario.
class KeepsPosition {
 public:
  virtual ~KeepsPosition() = default;
  virtual std::vector<SavedAttribute> position(const Situation& situation) const = 0;
};

}  // namespace kriegsspiel
