#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace kriegsspiel::editor {

/// A spreadsheet's row. Its cells keep their leading spaces, which may be indentation.
struct CellRow {
  int line = 0;
  std::vector<std::string> cells;

  /// Trimmed, with single spaces for line breaks. Empty beyond the last cell.
  std::string text(std::size_t column) const;
};

/// The rows that are not empty, of text whose cells are parted by tabs, semicolons, commas or bars. Throws
/// InputError for a workbook, or for a quotation mark that is never closed.
std::vector<CellRow> read_cells(std::string_view bytes, const std::string& file);

}  // namespace kriegsspiel::editor
