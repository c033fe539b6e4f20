#include "umpire/editor/forces/sheet/outline.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "maps/text/language.hpp"
#include "maps/text/words.hpp"

namespace kriegsspiel::editor {
namespace {

using Rows = std::vector<CellRow>;
using Entries = std::vector<OutlineEntry>;

std::size_t width_of(const Rows& rows) {
  std::size_t width = 0;
  for (const CellRow& row : rows) width = std::max(width, row.cells.size());
  return width;
}

template <class Test>
std::ptrdiff_t count_cells(const Rows& rows, std::size_t column, const Test& test) {
  return std::ranges::count_if(rows, [&](const CellRow& row) {
    const std::string text = row.text(column);
    return !text.empty() && test(text);
  });
}

std::ptrdiff_t filled(const Rows& rows, std::size_t column) {
  return count_cells(rows, column, [](const std::string&) { return true; });
}

/// The parts of `1.2.3`. A spreadsheet may have made `1,2` or `1.0` of such a number.
std::vector<std::string> dotted_parts(const std::string& text) {
  if (text.find_first_not_of("0123456789.,") != std::string::npos) return {};
  std::vector<std::string> parts = plain_words(text);
  while (parts.size() > 1 && parts.back().find_first_not_of('0') == std::string::npos) parts.pop_back();
  return parts;
}

bool is_dotted(const std::string& text) { return !dotted_parts(text).empty(); }

/// Whether no row has text in the column and in one of the others, as when names are shifted to show their
/// level.
bool takes_turns(const Rows& rows, std::size_t column, const std::vector<std::size_t>& others) {
  return std::ranges::none_of(rows, [&](const CellRow& row) {
    return !row.text(column).empty() &&
           std::ranges::any_of(others, [&](std::size_t other) { return !row.text(other).empty(); });
  });
}

/// Takes spaces, dots, dashes and bullets off the front, and counts them.
int take_indentation(std::string& cell) {
  static const std::vector<std::string_view> marks{" ", "\t", "\u00a0", ".", "-",      ">",     "*",
                                                   "+", "_",  "•",      "·", "–",      "—",     "…",
                                                   "│", "├",  "└",      "─", "\u2003", "\u3000"};
  for (int depth = 0;;) {
    const auto mark =
        std::ranges::find_if(marks, [&](std::string_view each) { return cell.starts_with(each); });
    if (mark == marks.end()) return depth;
    depth += *mark == "\t" ? 8 : *mark == "…" ? 3 : 1;
    cell.erase(0, mark->size());
  }
}

/// Each entry goes under the last one of its side that is less deep.
void nest_by_depth(Entries& entries, const std::vector<int>& depths) {
  std::vector<std::size_t> open;
  for (std::size_t i = 0; i < entries.size(); ++i) {
    while (!open.empty() &&
           (depths[open.back()] >= depths[i] || !same_word(entries[open.back()].side, entries[i].side)))
      open.pop_back();
    if (!open.empty()) entries[i].parent = open.back();
    open.push_back(i);
  }
}

class Outlining {
 public:
  Outlining(const Rows& rows, SheetColumns columns) : rows_(rows), columns_(std::move(columns)) {}

  Entries outline() {
    if (columns_.others.contains(Heading::parent) && !parents_are_rows()) {
      columns_.names.insert(columns_.names.begin(), columns_.others.at(Heading::parent));
      columns_.others.erase(Heading::parent);
    }
    if (columns_.names.size() > 1) {
      nest_by_columns();
      return std::move(entries_);
    }
    std::vector<int> indents;
    for (const CellRow& row : rows_) {
      CellRow name{.cells = {columns_.names[0] < row.cells.size() ? row.cells[columns_.names[0]] : ""}};
      indents.push_back(take_indentation(name.cells[0]));
      entries_.push_back({row.line, name.text(0), side_of(row), &row});
    }
    if (columns_.others.contains(Heading::parent)) {
      nest_by_parents();
    } else if (!nest_by_numbers() && !nest_by_levels()) {
      nest_by_depth(entries_, indents);
      if (std::ranges::none_of(entries_, [](const OutlineEntry& entry) { return entry.parent.has_value(); }))
        nest_by_headings();
    }
    return std::move(entries_);
  }

 private:
  /// A merged cell is saved in its first row only.
  std::string side_of(const CellRow& row) {
    const std::string side = columns_.cell(row, Heading::side);
    if (!says_nothing(side)) side_ = spellings_.emplace(plain_words(side), side).first->second;
    return side_;
  }

  bool is_called(const CellRow& row, const std::string& name) const {
    return same_word(row.text(columns_.names.back()), name) ||
           same_word(columns_.cell(row, Heading::number), name);
  }

  bool parents_are_rows() const {
    return columns_.names.size() == 1 &&
           count_cells(rows_, columns_.others.at(Heading::parent), [&](const std::string& parent) {
             return std::ranges::any_of(rows_, [&](const CellRow& row) { return is_called(row, parent); });
           }) > 0;
  }

  /// Where a formation is named in each of its rows, an empty cell means none, and not the one above.
  bool repeats(std::size_t column) const {
    return std::ranges::adjacent_find(rows_, [&](const CellRow& a, const CellRow& b) {
             return !a.text(column).empty() && same_word(a.text(column), b.text(column));
           }) != rows_.end();
  }

  void nest_by_columns() {
    const std::vector<std::size_t>& names = columns_.names;
    std::vector<bool> repeated;
    for (const std::size_t column : names) repeated.push_back(repeats(column));
    std::vector<std::optional<std::size_t>> open(names.size());
    for (const CellRow& row : rows_) {
      const std::string side_before = side_;
      const std::string side = side_of(row);
      if (!same_word(side, side_before)) std::ranges::fill(open, std::nullopt);
      std::size_t own = names.size() - 1;
      while (own > 0 && row.text(names[own]).empty()) --own;
      std::optional<std::size_t> parent;
      for (std::size_t level = 0; level <= own; ++level) {
        const std::string name = row.text(names[level]);
        if (name.empty() && level < own) {
          if (repeated[level]) open[level].reset();
        } else {
          const auto known = std::ranges::find_if(entries_, [&](const OutlineEntry& entry) {
            return level < own && entry.parent == parent && same_word(entry.name, name) &&
                   same_word(entry.side, side);
          });
          const auto index = static_cast<std::size_t>(known - entries_.begin());
          if (known == entries_.end())
            entries_.push_back({row.line, name, side, level == own ? &row : nullptr, parent});
          if (open[level] != index)
            std::fill(open.begin() + static_cast<std::ptrdiff_t>(level), open.end(), std::nullopt);
          open[level] = index;
        }
        if (open[level]) parent = open[level];
      }
    }
  }

  bool lies_under(std::optional<std::size_t> entry, std::size_t above) const {
    while (entry && *entry != above) entry = entries_[*entry].parent;
    return entry.has_value();
  }

  void nest_by_parents() {
    for (std::size_t i = 0; i < rows_.size(); ++i) {
      const std::string name = columns_.cell(rows_[i], Heading::parent);
      if (says_nothing(name)) continue;
      // Each division may have its "1st Brigade": the nearest above is meant.
      std::optional<std::size_t> parent;
      for (std::size_t other = 0; other < entries_.size() && !(parent && other > i); ++other) {
        const OutlineEntry& entry = entries_[other];
        if (other != i && same_word(entry.side, entries_[i].side) &&
            (same_word(entry.name, name) || (entry.row != nullptr && is_called(*entry.row, name))))
          parent = other;
      }
      if (!parent && same_word(name, entries_[i].name)) continue;
      if (!parent) {
        parent = entries_.size();
        entries_.push_back({rows_[i].line, name, entries_[i].side});
      }
      if (lies_under(parent, i)) {
        entries_[i].remark = tr("{} is itself under this row, so this one stands alone.", in_quotes(name));
      } else {
        entries_[i].parent = parent;
      }
    }
  }

  /// The numbers have a column, or stand before the names. "1. Brigade" alone is only a German ordinal.
  bool nest_by_numbers() {
    const bool own_column = columns_.others.contains(Heading::number);
    std::vector<std::vector<std::string>> numbers;
    for (const OutlineEntry& entry : entries_) {
      numbers.push_back(dotted_parts(own_column ? columns_.cell(*entry.row, Heading::number)
                                                : entry.name.substr(0, entry.name.find(' '))));
    }
    if (std::ranges::none_of(numbers, [](const auto& parts) { return parts.size() > 1; })) return false;
    std::vector<int> depths;
    for (const auto& parts : numbers) depths.push_back(std::max(1, static_cast<int>(parts.size())));
    nest_by_depth(entries_, depths);
    for (std::size_t i = 0; i < entries_.size(); ++i) {
      OutlineEntry& entry = entries_[i];
      if (numbers[i].empty()) {
        if (own_column && !columns_.cell(*entry.row, Heading::number).empty()) {
          entry.remark =
              tr("{} is no number such as 1.2, so the row stands alone. Format the column as text.",
                 in_quotes(columns_.cell(*entry.row, Heading::number)));
        }
        continue;
      }
      if (!own_column) entry.name.erase(0, std::min(entry.name.find(' '), entry.name.size() - 1) + 1);
      // The rows may have been sorted by something else.
      const std::vector<std::string> above(numbers[i].begin(), numbers[i].end() - 1);
      if (above.empty() || (entry.parent && numbers[*entry.parent] == above)) continue;
      for (std::size_t other = 0; other < entries_.size(); ++other) {
        if (numbers[other] == above && same_word(entries_[other].side, entry.side)) entry.parent = other;
      }
    }
    return true;
  }

  bool nest_by_levels() {
    std::vector<int> depths;
    for (const CellRow& row : rows_) {
      const std::optional<Headcount> level = parse_headcount(columns_.cell(row, Heading::level));
      if (!level) return false;
      depths.push_back(static_cast<int>(std::min(level->number, 100.0)));
    }
    nest_by_depth(entries_, depths);
    return true;
  }

  void nest_by_headings() {
    std::vector<int> depths;
    for (const OutlineEntry& entry : entries_) {
      const auto says = [&](Heading heading) { return !says_nothing(columns_.cell(*entry.row, heading)); };
      const bool heads = names_a_formation(entry.name) && arm_in(entry.name) != "commander" &&
                         std::ranges::none_of(std::vector{Heading::kind, Heading::strength, Heading::men,
                                                          Heading::points, Heading::guns, Heading::blocks},
                                              says);
      const std::string name = lowered(entry.name);
      const auto is = [&](const char* word) { return name.find(word) != std::string::npos; };
      depths.push_back(!heads ? 4 : is("brigade") ? 3 : is("orps") ? 1 : is("army") || is("armee") ? 0 : 2);
    }
    nest_by_depth(entries_, depths);
  }

  const Rows& rows_;
  SheetColumns columns_;
  Entries entries_;
  std::string side_;
  /// Each side as it was first spelt.
  std::map<std::vector<std::string>, std::string> spellings_;
};

}  // namespace

std::string SheetColumns::cell(const CellRow& row, Heading heading) const {
  const auto found = others.find(heading);
  return found == others.end() ? "" : row.text(found->second);
}

SheetColumns columns_under(const CellRow& header, const Rows& rows) {
  SheetColumns columns;
  std::vector<std::size_t> named;
  std::vector<std::size_t> unknown;
  for (std::size_t column = 0; column < std::max(width_of(rows), header.cells.size()); ++column) {
    const std::string title = header.text(column);
    const Heading heading = heading_of(title);
    if (filled(rows, column) == 0) continue;
    if (heading == Heading::echelon) {
      columns.names.push_back(column);
    } else if (named.empty() ? heading == Heading::name : title.empty() && takes_turns(rows, column, named)) {
      named.push_back(column);
    } else if (title.empty() && count_cells(rows, column, is_dotted) == filled(rows, column) &&
               named.empty()) {
      columns.others.emplace(Heading::number, column);
    } else if (heading == Heading::unknown || heading == Heading::name ||
               !columns.others.emplace(heading, column).second) {
      unknown.push_back(column);
    }
  }
  // Echelons nest by their rank, wherever their columns stand.
  std::ranges::stable_sort(columns.names, {}, [&](std::size_t column) {
    static const std::vector<std::string> order{"arm", "cor", "kor", "win", "flu",
                                                "div", "bri", "reg", "bat"};
    return std::ranges::find(order, plain_words(header.text(column))[0].substr(0, 3)) - order.begin();
  });
  columns.names.insert(columns.names.end(), named.begin(), named.end());
  if (columns.names.empty() && columns.others.contains(Heading::parent)) {
    columns.names.push_back(columns.others.extract(Heading::parent).mapped());
    for (;
         !unknown.empty() && header.text(unknown[0]).empty() && takes_turns(rows, unknown[0], columns.names);
         unknown.erase(unknown.begin()))
      columns.names.push_back(unknown[0]);
  }
  if (columns.names.empty() && !unknown.empty()) {
    columns.names.push_back(unknown.front());
    unknown.erase(unknown.begin());
  }
  if (columns.names.empty() && columns.others.contains(Heading::kind))
    columns.names.push_back(columns.others.at(Heading::kind));
  for (const std::size_t column : unknown) {
    columns.unused.push_back(header.text(column).empty() ? tr("column {}", column + 1)
                                                         : in_quotes(header.text(column)));
  }
  return columns;
}

SheetColumns columns_by_content(const Rows& rows) {
  SheetColumns columns;
  for (std::size_t column = 0; column < width_of(rows); ++column) {
    const std::ptrdiff_t all = filled(rows, column);
    if (all == 0) continue;
    const auto mostly = [&](const auto& test) { return 2 * count_cells(rows, column, test) > all; };
    const auto take = [&](Heading heading) { return columns.others.emplace(heading, column).second; };
    if (columns.names.empty() && mostly(is_dotted) && take(Heading::number)) continue;
    if (mostly([](const std::string& text) { return parse_headcount(text).has_value(); })) {
      if (take(Heading::strength)) continue;
    } else if (takes_turns(rows, column, columns.names)) {
      columns.names.push_back(column);
      continue;
    } else if (mostly([](const std::string& text) { return arm_in(text).has_value(); }) &&
               take(Heading::kind)) {
      continue;
    }
    columns.unused.push_back(tr("column {}", column + 1));
  }
  return columns;
}

Entries outline_of(const Rows& rows, SheetColumns columns) {
  return Outlining(rows, std::move(columns)).outline();
}

}  // namespace kriegsspiel::editor
