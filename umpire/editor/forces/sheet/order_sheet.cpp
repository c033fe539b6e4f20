#include "umpire/editor/forces/sheet/order_sheet.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "maps/text/language.hpp"
#include "maps/text/limits.hpp"
#include "maps/text/words.hpp"
#include "scenarios/scenario.hpp"
#include "umpire/editor/draft/terms.hpp"
#include "umpire/editor/forces/sheet/outline.hpp"
#include "umpire/referee/figures.hpp"

namespace kriegsspiel::editor {
namespace {

constexpr int deepest = 20;
constexpr int most_blocks_in_row = 200;
/// A half battery of four guns has 50 points.
constexpr double points_per_gun = 12.5;
/// A bare number up to this, beside artillery in a column of men, counts its guns.
constexpr double most_guns = 24;

bool is_artillery(const Kind& kind) { return kind.arm.text.ends_with("artillery"); }

/// Reisswitz's half battalion is 450 men and 90 points. By house figures a squadron of 150 has 60, and a half
/// battery of 75 has 50.
double men_per_point(const Kind& kind) {
  if (is_artillery(kind)) return 1.5;
  return kind.arm.text.ends_with("cavalry") || kind.arm.text == "patrol" ? 2.5 : 5;
}

struct RowRefusal {
  std::string cause;
};

void remark(SheetLine& line, const std::string& sentence) {
  if (sentence.empty()) return;
  line.verdict = std::max(line.verdict, RowVerdict::guessed);
  line.remark += (line.remark.empty() ? "" : " ") + sentence;
}

std::string whole_text(const CellRow& row) {
  std::string text;
  for (std::size_t column = 0; column < row.cells.size(); ++column) {
    if (!row.text(column).empty()) text += (text.empty() ? "" : ", ") + row.text(column);
  }
  return text;
}

class SheetReading {
 public:
  SheetReading(const std::vector<CellRow>& rows, const SheetColumns& columns, const std::vector<Kind>& kinds,
               const SheetChoices& choices, OrderSheet& sheet)
      : columns_(columns),
        entries_(outline_of(rows, columns)),
        members_(entries_.size()),
        kinds_(kinds),
        choices_(choices),
        sheet_(sheet) {
    for (std::size_t i = 0; i < entries_.size(); ++i) {
      if (const auto parent = entries_[i].parent) members_[*parent].push_back(i);
    }
  }

  void read() {
    settle_counting();
    for (std::size_t i = 0; i < entries_.size(); ++i) {
      if (entries_[i].parent) continue;
      const std::optional<Troops> troops = read_entry(i, 0, nullptr);
      if (!troops) continue;
      auto side = std::ranges::find_if(
          sheet_.sides, [&](const SheetSide& each) { return same_word(each.name, entries_[i].side); });
      if (side == sheet_.sides.end()) side = sheet_.sides.insert(side, {entries_[i].side, {}});
      side->troops.push_back(*troops);
    }
  }

 private:
  std::string cell(const OutlineEntry& entry, Heading heading) const {
    const std::string text = entry.row == nullptr ? "" : columns_.cell(*entry.row, heading);
    return says_nothing(text) ? "" : text;
  }

  const Kind* kind_called(const std::string& text) const {
    const std::vector<std::string> words = plain_words(text);
    const auto named =
        std::ranges::find_if(kinds_, [&](const Kind& kind) { return plain_words(kind.id.text) == words; });
    if (named != kinds_.end()) return &*named;
    const std::optional<std::string> arm = arm_in(text);
    const auto found = std::ranges::find_if(kinds_, [&](const Kind& kind) { return kind.id.text == arm; });
    return found == kinds_.end() ? nullptr : &*found;
  }

  /// No block has much over 100 points, and hardly a body of foot has so few men.
  void settle_counting() {
    constexpr double most_points = 200;
    for (std::size_t i = 0; i < entries_.size(); ++i) {
      const std::optional<Headcount> count = parse_headcount(cell(entries_[i], Heading::strength));
      if (!members_[i].empty() || !count || count->counts != Heading::strength) continue;
      if (sheet_.counting != Counting::men)
        sheet_.counting = count->number > most_points ? Counting::men : Counting::points;
    }
    if (!sheet_.counting) return;
    if (choices_.counting) {
      sheet_.counting = choices_.counting;
    } else {
      sheet_.remarks.emplace_back(sheet_.counting == Counting::men
                                      ? tr("The strengths are taken for men, since some are over 200.")
                                      : tr("The strengths are taken for points, since none is over 200."));
    }
  }

  const Kind& kind_of(const OutlineEntry& entry, const Kind* above, SheetLine& line) const {
    const std::string given = cell(entry, Heading::kind);
    const Kind* by_name = kind_called(entry.name);
    if (!given.empty()) {
      if (const Kind* kind = kind_called(given)) {
        // "Cavalry" does not say how heavy, nor "Artillery" whether it rides, but the name may.
        const std::vector<std::string> words = plain_words(given);
        const bool broad = words.size() == 1 && (words[0].starts_with("cav") || words[0].starts_with("kav") ||
                                                 words[0].starts_with("art"));
        const auto family = [](const Kind& each) { return each.id.text.substr(each.id.text.find('-') + 1); };
        return broad && by_name != nullptr && family(*by_name) == family(*kind) ? *by_name : *kind;
      }
      std::vector<std::string> names;
      for (const Kind& kind : kinds_) names.push_back(kind.id.text);
      if (const auto near = nearest_word(lowered(given), names)) by_name = kind_called(*near);
      if (by_name == nullptr)
        throw RowRefusal{tr("{} is no kind of troops; {}.", in_quotes(given), suggestion(given, names))};
      remark(line, tr("{} is taken for {}.", in_quotes(given), word_for(by_name->id.text)));
      return *by_name;
    }
    if (above != nullptr && names_only_a_body(entry.name) &&
        (by_name == nullptr || above->mobility == by_name->mobility || is_artillery(*above))) {
      remark(line, tr("The kind is guessed from its formation."));
      return *above;
    }
    if (by_name != nullptr) {
      remark(line, tr("The kind is guessed from the name."));
      return *by_name;
    }
    remark(line, tr("Nothing tells its kind, so it is guessed."));
    const Kind* usual = kind_called(cell(entry, Heading::guns).empty() ? "infantry" : "artillery");
    return usual != nullptr ? *usual : kinds_.front();
  }

  std::optional<Headcount> count_of(const OutlineEntry& entry, const Kind& kind, SheetLine& line) const {
    for (const Heading heading : {Heading::points, Heading::guns, Heading::men, Heading::strength}) {
      const std::string text = cell(entry, heading);
      if (text.empty() || (heading == Heading::guns && !is_artillery(kind))) continue;
      std::optional<Headcount> count = parse_headcount(text);
      if (!count || count->number > greatest_strength) {
        throw RowRefusal{
            tr("{} is no strength; write one number up to a million, such as 900, 90 points or 6 guns.",
               in_quotes(text))};
      }
      if (count->counts != Heading::strength) return count;
      count->counts = heading != Heading::strength       ? heading
                      : sheet_.counting == Counting::men ? Heading::men
                                                         : Heading::points;
      if (count->counts == Heading::men && is_artillery(kind) && count->number <= most_guns) {
        count->counts = Heading::guns;
        remark(line, tr("{} is taken for its guns.", in_quotes(text)));
      }
      return count;
    }
    return std::nullopt;
  }

  Troops read_unit(const OutlineEntry& entry, const Kind* above, SheetLine& line) const {
    const Kind& kind = kind_of(entry, above, line);
    const std::optional<Headcount> count = kind.strength > 0 ? count_of(entry, kind, line) : std::nullopt;
    std::optional<int> points;
    int blocks = 1;
    if (count) {
      const double worth = count->counts == Heading::men    ? 1 / men_per_point(kind)
                           : count->counts == Heading::guns ? points_per_gun
                                                            : 1;
      points = std::clamp(static_cast<int>(std::lround(count->number * worth)), 1, greatest_strength);
      if (count->number == 0)
        throw RowRefusal{tr("Its strength is 0; give it one, or leave the cell empty for a whole block.")};
      if (choices_.splits && count->counts != Heading::points && !kind.scouts)
        blocks = std::max(1, static_cast<int>(std::lround(1.0 * *points / kind.strength)));
    }
    if (const std::string text = cell(entry, Heading::blocks); !text.empty()) {
      const std::optional<Headcount> given = parse_headcount(text);
      if (!given || given->number < 1 || given->number != std::floor(given->number))
        throw RowRefusal{tr("{} is no number of blocks; write a whole number from 1.", in_quotes(text))};
      blocks = static_cast<int>(std::min(given->number, most_blocks_in_row + 1.0));
    }
    if (blocks > most_blocks_in_row) {
      throw RowRefusal{tr("It would make more than {} blocks; divide the row, or keep each row as one block.",
                          most_blocks_in_row)};
    }
    const std::string name = entry.name.empty() ? kind.id.text : entry.name;
    const int total = points.value_or(kind.strength * blocks);
    line.reading = total == 0    ? word_for(kind.id.text)
                   : blocks == 1 ? tr("{}, {} points", word_for(kind.id.text), total)
                                 : tr("{}, {} points in {} blocks", word_for(kind.id.text), total, blocks);
    if (blocks == 1) return {name, kind.id.text, points, {}};
    Troops formation{.name = name};
    for (int i = 0; i < blocks; ++i) {
      const int share = std::max(1, total / blocks + (i < total % blocks ? 1 : 0));
      formation.members.push_back({fmt::format("{}/{}", i + 1, name),
                                   kind.id.text,
                                   points ? std::optional(share) : std::nullopt,
                                   {}});
    }
    return formation;
  }

  /// A footnote, a heading with nothing under it, or a row that only names a side.
  bool is_only_words(const OutlineEntry& entry) const {
    bool expected = false;
    for (const Heading heading :
         {Heading::kind, Heading::strength, Heading::men, Heading::points, Heading::guns, Heading::blocks}) {
      if (!cell(entry, heading).empty()) return false;
      expected = expected || columns_.others.contains(heading);
    }
    if (entry.name.empty()) return true;
    constexpr std::size_t longest_name = 7;
    return expected && !entry.parent &&
           (kind_called(entry.name) == nullptr || plain_words(entry.name).size() > longest_name ||
            entry.name.find(':') != std::string::npos);
  }

  std::optional<Troops> read_formation(std::size_t index, int depth, const Kind* above) {
    const OutlineEntry& entry = entries_[index];
    if (depth >= deepest)
      throw RowRefusal{tr("Formations lie more than {} deep here; check the indentation.", deepest)};
    Troops formation{.name = entry.name.empty() ? tr("Formation") : entry.name};
    const Kind* given = kind_called(cell(entry, Heading::kind));
    const Kind* own = given != nullptr ? given : kind_called(entry.name);
    if (own != nullptr && own->arm.text == "commander") {
      formation.members.push_back({formation.name, own->id.text, {}, {}});
      sheet_.lines.back().reading = tr("formation, with its commander");
      own = nullptr;
    } else {
      sheet_.lines.back().reading = word_for("formation");
    }
    sheet_.lines.back().is_formation = true;
    for (const std::size_t member : members_[index]) {
      if (auto troops = read_entry(member, depth + 1, own != nullptr ? own : above))
        formation.members.push_back(std::move(*troops));
    }
    if (formation.members.empty()) throw RowRefusal{tr("None of its rows could be read.")};
    return formation;
  }

  std::optional<Troops> read_entry(std::size_t index, int depth, const Kind* above) {
    const OutlineEntry& entry = entries_[index];
    const std::size_t place = sheet_.lines.size();
    sheet_.lines.push_back({entry.line, depth, entry.name});
    remark(sheet_.lines[place], entry.remark);
    try {
      if (!members_[index].empty()) return read_formation(index, depth, above);
      if (!is_only_words(entry)) return read_unit(entry, above, sheet_.lines[place]);
      sheet_.lines[place] = {entry.line, depth,
                             entry.name, RowVerdict::skipped,
                             "",         tr("It has no kind, no strength and no rows under it.")};
    } catch (const RowRefusal& refusal) {
      sheet_.lines[place] = {entry.line, depth, entry.name, RowVerdict::refused, "", refusal.cause};
    }
    return std::nullopt;
  }

  const SheetColumns& columns_;
  const std::vector<OutlineEntry> entries_;
  std::vector<std::vector<std::size_t>> members_;
  const std::vector<Kind>& kinds_;
  const SheetChoices& choices_;
  OrderSheet& sheet_;
};

/// Takes out the rows for which `why` gives a reason.
template <class Why>
void skip_rows(std::vector<CellRow>& rows, std::vector<SheetLine>& skipped, const Why& why) {
  std::erase_if(rows, [&](const CellRow& row) {
    const std::string reason = why(row);
    if (!reason.empty()) skipped.push_back({row.line, 0, whole_text(row), RowVerdict::skipped, "", reason});
    return !reason.empty();
  });
}

}  // namespace

OrderSheet read_order_sheet(std::string_view bytes, const std::string& file, const std::vector<Kind>& kinds,
                            const SheetChoices& choices) {
  std::vector<CellRow> rows = read_cells(bytes, file);
  if (rows.size() > limits::rows_of_forces) {
    throw InputError({file},
                     tr("there are {} rows; give at most {} at a time", rows.size(), limits::rows_of_forces));
  }
  OrderSheet sheet;
  std::optional<CellRow> header;
  if (const auto index = find_header(rows)) header = rows[*index];
  skip_rows(rows, sheet.lines, [&](const CellRow& row) {
    return !header || row.line > header->line ? ""
           : row.line < header->line          ? tr("A title.")
                                              : tr("The header.");
  });
  std::vector<SheetLine> after;
  skip_rows(rows, after, [&](const CellRow& row) -> std::string {
    const std::string text = whole_text(row);
    if (header && same_word(text, whole_text(*header))) return tr("The header again.");
    if (text.starts_with("# ") || plain_words(text).empty()) return tr("A remark.");
    return "";
  });
  const SheetColumns columns = header ? columns_under(*header, rows) : columns_by_content(rows);
  if (columns.names.empty()) {
    throw InputError(
        {file}, tr("no troops are named here; give one row to each unit, under headings such as Name, Kind "
                   "and Strength"));
  }
  skip_rows(rows, after, [&](const CellRow& row) -> std::string {
    const bool named =
        std::ranges::any_of(columns.names, [&](std::size_t column) { return !row.text(column).empty(); });
    const bool total = std::ranges::any_of(
        columns.names, [&](std::size_t column) { return names_a_total(row.text(column)); });
    if (total || (!named && names_a_total(whole_text(row)))) return tr("A total.");
    const bool opens_side =
        !columns.cell(row, Heading::side).empty() && whole_text(row) == columns.cell(row, Heading::side);
    return named || opens_side || !columns.cell(row, Heading::kind).empty()
               ? ""
               : tr("It has no name and no kind.");
  });
  if (!header && !columns.others.empty())
    sheet.remarks.emplace_back(tr("There is no header, so the columns are told by what they hold."));
  if (!columns.unused.empty()) sheet.remarks.push_back(tr("Not used: {}.", listed(columns.unused, "and")));
  SheetReading(rows, columns, kinds, choices, sheet).read();
  sheet.lines.insert(sheet.lines.end(), after.begin(), after.end());
  return sheet;
}

}  // namespace kriegsspiel::editor
