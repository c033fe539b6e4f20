#pragma once

#include <string_view>

#include "umpire/editor/forces/sheet/troops.hpp"

namespace kriegsspiel {
struct Kind;
}

namespace kriegsspiel::editor {

enum class Counting { men, points };

/// What the teacher may say where a sheet does not.
struct SheetChoices {
  /// Of a column that is headed only "Strength". It is guessed if not given.
  std::optional<Counting> counting;
  /// Whether men and guns enough for several blocks become a formation of them.
  bool splits = true;
};

enum class RowVerdict { read, guessed, skipped, refused };

/// What became of one row.
struct SheetLine {
  int line = 0;
  int depth = 0;
  std::string name;
  RowVerdict verdict = RowVerdict::read;
  /// "infantry, 2 blocks, 180 points".
  std::string reading;
  /// What was guessed, or why the row is left out.
  std::string remark;
  bool is_formation = false;
};

struct SheetSide {
  /// Empty if the sheet names none.
  std::string name;
  std::vector<Troops> troops;
};

struct OrderSheet {
  std::vector<SheetSide> sides;
  /// In the order of the tree, with the rows that are no part of it before or after.
  std::vector<SheetLine> lines;
  /// How bare strengths were counted, if there are any whose heading does not say.
  std::optional<Counting> counting;
  /// About the sheet as a whole.
  std::vector<std::string> remarks;
};

/// Reads an order of battle from a spreadsheet's text. A bad row is refused by itself, among the `lines`.
/// Throws InputError if the whole is no table, or names no troops.
OrderSheet read_order_sheet(std::string_view bytes, const std::string& file, const std::vector<Kind>& kinds,
                            const SheetChoices& choices = {});

}  // namespace kriegsspiel::editor
