#include "umpire/editor/forces/sheet/cells.hpp"

#include <algorithm>
#include <optional>

#include "maps/text/decode.hpp"
#include "maps/text/input_error.hpp"
#include "maps/text/language.hpp"
#include "maps/text/words.hpp"
#include "umpire/editor/forces/sheet/vocabulary.hpp"

namespace kriegsspiel::editor {
namespace {

/// Decoded text holds none of these, so each line is one cell.
constexpr char no_separator = '\0';

struct Parting {
  std::vector<CellRow> rows;
  std::optional<int> unclosed_on;
};

Parting parted(std::string_view text, char separator, int line) {
  Parting parting;
  CellRow row{line, {""}};
  const auto end_row = [&] {
    if (std::ranges::any_of(row.cells, [](const std::string& cell) { return !trimmed(cell).empty(); }))
      parting.rows.push_back(std::move(row));
    row = {line, {""}};
  };
  for (std::size_t i = 0; i < text.size(); ++i) {
    const char letter = text[i];
    if (letter == '\n') ++line;
    if (parting.unclosed_on) {
      if (letter == '"' && !text.substr(i + 1).starts_with('"')) {
        parting.unclosed_on.reset();
        continue;
      }
      row.cells.back() += letter;
      if (letter == '"') ++i;
    } else if (letter == '"' && trimmed(row.cells.back()).empty()) {
      parting.unclosed_on = line;
    } else if (letter == separator) {
      row.cells.emplace_back();
    } else if (letter == '\n') {
      end_row();
    } else {
      row.cells.back() += letter;
    }
  }
  end_row();
  return parting;
}

/// Names and numbers hold commas too, so the header decides, and failing that the mark that most rows have.
char separator_of(std::string_view text) {
  char best = no_separator;
  std::size_t most_headings = 0;
  for (const char separator : {no_separator, '\t', ';', ',', '|'}) {
    const std::vector<CellRow> rows = parted(text, separator, 1).rows;
    const std::optional<std::size_t> header = find_header(rows);
    const std::size_t headings = header ? headings_in(rows[*header]) : 0;
    if (headings <= most_headings) continue;
    most_headings = headings;
    best = separator;
  }
  if (best != no_separator) return best;
  if (text.find('\t') != std::string_view::npos) return '\t';
  for (const char separator : {';', ',', '|'}) {
    const std::vector<CellRow> rows = parted(text, separator, 1).rows;
    const auto several = std::ranges::count_if(rows, [](const CellRow& row) { return row.cells.size() > 1; });
    if (2 * several > std::ssize(rows)) return separator;
  }
  return no_separator;
}

void refuse_workbook(std::string_view bytes, const std::string& file) {
  if (bytes.starts_with("PK\3\4") || bytes.starts_with("\xd0\xcf\x11\xe0") || bytes.starts_with("<?xml") ||
      bytes.starts_with("<html") || bytes.starts_with("%PDF")) {
    throw InputError({file},
                     tr("this is a workbook or a document, not a table as text; open it, copy the cells and "
                        "paste them, or save the sheet as CSV"));
  }
}

}  // namespace

std::string CellRow::text(std::size_t column) const {
  std::string joined;
  if (column >= cells.size()) return joined;
  for (const std::string_view word : split_at_spaces(trimmed(cells[column])))
    joined.append(joined.empty() ? "" : " ").append(word);
  return joined;
}

std::vector<CellRow> read_cells(std::string_view bytes, const std::string& file) {
  refuse_workbook(bytes, file);
  const std::string whole = decode_western_text(bytes, file);
  std::string_view text = whole;
  std::string_view first = text.substr(0, text.find('\n'));
  if (first.starts_with('"')) first.remove_prefix(1);
  const bool declared = first.size() > 4 && same_word(first.substr(0, 4), "sep=");
  if (declared) text.remove_prefix(std::min(text.find('\n'), text.size()));
  Parting parting = parted(text, declared ? first[4] : separator_of(text), 1);
  if (parting.unclosed_on) {
    throw InputError({file, *parting.unclosed_on},
                     tr("a quotation mark opens a cell and is never closed; close it, or take it out"));
  }
  return std::move(parting.rows);
}

}  // namespace kriegsspiel::editor
