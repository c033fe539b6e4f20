#pragma once

#include <optional>
#include <string>
#include <vector>

namespace kriegsspiel::editor {

/// A unit or a formation that is yet to be given its ids and its place.
struct Troops {
  std::string name;
  /// Empty for a formation.
  std::string kind;
  /// In points; the kind's own if not given.
  std::optional<int> strength;
  std::vector<Troops> members;
  bool operator==(const Troops&) const = default;
};

}  // namespace kriegsspiel::editor
