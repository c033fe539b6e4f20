#pragma once

#include <string>
#include <vector>

#include "umpire/editor/draft/papers.hpp"

namespace kriegsspiel::editor {

/// A unit in which blank ground can be measured, with a size that suits it.
struct BlankMeasure {
  std::string unit;
  std::string title;
  double width = 0;
  double height = 0;
  /// Metres a unit, on a table. Otherwise 0.
  double scale = 0;
};

struct BlankKind {
  std::string title;
  std::string help;
  /// Empty if the unit decides.
  std::string look;
  std::vector<BlankMeasure> measures;
};

const std::vector<BlankKind>& blank_kinds();
MapPapers blank_ground(const BlankKind& kind, const BlankMeasure& measure);

}  // namespace kriegsspiel::editor
