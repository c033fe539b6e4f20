#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "umpire/referee/rule.hpp"

// A grid in which the umpire enters something for many units quickly. Every click in it is a command.

namespace kriegsspiel {

/// A value that is picked on the map, and is written after a line with its keyword.
struct Blank {
  ParameterType type = ParameterType::point;
  std::string keyword;
  std::string prompt;
  /// The ground to shade meanwhile.
  std::function<std::optional<Shading>(const Situation&)> legal;
};

struct CellChoice {
  std::string label;
  std::string line;
  std::vector<Blank> blanks;
};

struct Cell {
  std::string text;
  /// Nobody has entered it: it is what holds if nobody does.
  bool assumed = false;
  bool chosen = false;
  /// A single one is taken at a click. With none the cell only informs.
  std::vector<CellChoice> choices;
};

struct WorksheetRow {
  /// Unique in its sheet.
  std::string key;
  std::string name;
  /// What a click on the name selects, if anything.
  UnitId unit;
  Livery livery = Livery::blue;
  /// It stands for the rows below it: a side, or a formation.
  bool heads = false;
  std::vector<Cell> cells;
};

struct Worksheet {
  std::string title;
  std::string hint;
  /// One for each cell of a row.
  std::vector<std::string> columns;
  std::vector<WorksheetRow> rows;
  /// At most four. The last is the one that goes on.
  std::vector<CellChoice> buttons;
};

/// A rule that also derives from this has its sheet shown in the console.
class HasWorksheet {
 public:
  virtual ~HasWorksheet() = default;
  virtual Worksheet worksheet(const Situation& situation) const = 0;
};

/// The first of the game's rules that has one, or null.
inline const HasWorksheet* worksheet_rule(const Situation& situation) {
  for (const auto& rule : situation.setting().rules) {
    if (const auto* found = dynamic_cast<const HasWorksheet*>(rule.get())) return found;
  }
  return nullptr;
}

}  // namespace kriegsspiel
