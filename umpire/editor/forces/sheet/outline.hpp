#pragma once

#include <map>

#include "umpire/editor/forces/sheet/vocabulary.hpp"

namespace kriegsspiel::editor {

/// What each column of a sheet holds.
struct SheetColumns {
  /// From the highest formation to the unit.
  std::vector<std::size_t> names;
  std::map<Heading, std::size_t> others;
  /// The headings of those that mean nothing here.
  std::vector<std::string> unused;

  std::string cell(const CellRow& row, Heading heading) const;
};

SheetColumns columns_under(const CellRow& header, const std::vector<CellRow>& rows);
/// For a sheet without a header, by what the cells look like.
SheetColumns columns_by_content(const std::vector<CellRow>& rows);

/// One name of a sheet, in its place in the tree.
struct OutlineEntry {
  int line = 0;
  std::string name;
  std::string side;
  /// The row that gives its kind and strength. A formation that other rows only mention has none.
  const CellRow* row = nullptr;
  std::optional<std::size_t> parent;
  std::string remark;
};

/// Finds the tree, however the sheet shows it: by columns, by a parent's name, by numbers, by indentation or
/// by headings between the rows.
std::vector<OutlineEntry> outline_of(const std::vector<CellRow>& rows, SheetColumns columns);

}  // namespace kriegsspiel::editor
