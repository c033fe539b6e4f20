#include "maps/ground/height_file.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <limits>

#include "maps/text/decode.hpp"
#include "maps/text/input_error.hpp"
#include "maps/text/language.hpp"
#include "maps/text/limits.hpp"
#include "maps/text/words.hpp"

namespace kriegsspiel {
namespace {

constexpr int largest_pgm_value = 65535;
constexpr float unknown = std::numeric_limits<float>::quiet_NaN();

HeightGrid grid_of(double columns, double rows, const Where& where) {
  const auto whole = [](double count) { return count >= 1 && count == std::floor(count); };
  if (!whole(columns) || !whole(rows) || columns * rows > limits::grid_cells) {
    throw InputError(where, tr("a grid cannot be {} by {} cells; give whole numbers from 1, and at "
                               "most {} million cells in all",
                               columns, rows, limits::grid_cells / 1'000'000));
  }
  return {.columns = static_cast<int>(columns), .rows = static_cast<int>(rows)};
}

/// Grows the known ground into the gaps, ring by ring, each cell taking the mean of its known neighbours.
void fill_gaps(HeightGrid& grid) {
  using Cell = std::pair<int, int>;
  const auto each_neighbour = [&](Cell cell, const auto& visit) {
    for (int row = std::max(cell.second - 1, 0); row <= std::min(cell.second + 1, grid.rows - 1); ++row) {
      for (int column = std::max(cell.first - 1, 0); column <= std::min(cell.first + 1, grid.columns - 1);
           ++column) {
        visit(Cell{column, row}, grid.at(column, row));
      }
    }
  };
  std::vector<Cell> ring;
  for (int row = 0; row < grid.rows; ++row) {
    for (int column = 0; column < grid.columns; ++column) {
      if (std::isnan(grid.at(column, row))) ring.emplace_back(column, row);
    }
  }
  while (!ring.empty()) {
    std::vector<std::pair<Cell, float>> filled;
    for (const Cell& cell : ring) {
      double sum = 0;
      int known = 0;
      each_neighbour(cell, [&](Cell, float height) {
        if (std::isnan(height)) return;
        sum += height;
        ++known;
      });
      if (known > 0) filled.emplace_back(cell, static_cast<float>(sum / known));
    }
    for (const auto& [cell, height] : filled) grid.at(cell.first, cell.second) = height;
    ring.clear();
    for (const auto& entry : filled) {
      each_neighbour(entry.first, [&](Cell next, float height) {
        if (std::isnan(height)) ring.push_back(next);
      });
    }
    std::ranges::sort(ring);
    ring.erase(std::unique(ring.begin(), ring.end()), ring.end());
  }
}

/// Programs set to German or French write a decimal comma, which means nothing else in this form.
std::optional<double> grid_number(std::string_view word) {
  if (const auto number = parse_number(word)) return number;
  if (same_word(word, "nan") || same_word(word, "-nan")) return unknown;
  std::string pointed(word);
  std::ranges::replace(pointed, ',', '.');
  return parse_number(pointed);
}

const std::vector<std::string>& esri_keys() {
  static const std::vector<std::string> keys{"ncols",     "nrows",       "xllcorner", "yllcorner",
                                             "xllcenter", "yllcenter",   "cellsize",  "dx",
                                             "dy",        "nodata_value"};
  return keys;
}

class EsriText {
 public:
  explicit EsriText(const std::string& file) : where_{file, 0} {}

  void read_line(std::string_view line) {
    ++where_.line;
    const auto words = split_at_spaces(line);
    if (words.empty()) return;
    if (grid_.columns == 0 && !grid_number(words.front())) return read_header(words);
    if (grid_.columns == 0) begin_heights();
    for (const std::string_view word : words) read_height(word);
    if (!first_odd_line_ && words.size() != static_cast<std::size_t>(grid_.columns))
      first_odd_line_ = where_.line;
    ++lines_of_heights_;
    last_line_ = where_.line;
  }

  HeightGrid finish() {
    if (grid_.columns == 0) begin_heights();
    const std::size_t wanted = grid_.index(0, grid_.rows);
    if (grid_.cells.size() != wanted) {
      // Rows may be wrapped, so a line's length tells something only if there is a line to a row.
      where_.line = lines_of_heights_ == grid_.rows ? first_odd_line_.value_or(last_line_) : last_line_;
      refuse(tr("the grid has {} heights; ncols {} and nrows {} call for {}", grid_.cells.size(),
                grid_.columns, grid_.rows, wanted));
    }
    if (std::ranges::all_of(grid_.cells, [](float height) { return std::isnan(height); })) {
      throw InputError({where_.file}, tr("every cell is NODATA; give a grid that covers the map's ground"));
    }
    fill_gaps(grid_);
    return std::move(grid_);
  }

 private:
  [[noreturn]] void refuse(const std::string& cause) const { throw InputError(where_, cause); }

  void read_header(const std::vector<std::string_view>& words) {
    const std::vector<std::string>& keys = esri_keys();
    const std::string key = lowered(words.front());
    if (std::ranges::count(keys, key) == 0) {
      refuse(tr("{} does not belong in the header of an ESRI ASCII grid; {}", in_quotes(words.front()),
                suggestion(key, keys)));
    }
    const auto value = words.size() == 2 ? grid_number(words[1]) : std::nullopt;
    if (!value)
      refuse(
          tr("{} is followed by {}; give one number", key, in_quotes(words.size() > 1 ? words.back() : "")));
    if (key == "ncols") columns_ = value;
    if (key == "nrows") rows_ = value;
    if (key == "ncols" || key == "nrows") grid_of(columns_.value_or(1), rows_.value_or(1), where_);
    if (key == "nodata_value") no_data_ = *value;
  }

  void begin_heights() {
    if (!columns_ || !rows_)
      refuse(tr("the header is incomplete; an ESRI ASCII grid starts with ncols and nrows"));
    grid_ = grid_of(*columns_, *rows_, where_);
  }

  void read_height(std::string_view word) {
    const auto height = grid_number(word);
    if (!height) refuse(tr("{} is not a height; write numbers with spaces between", in_quotes(word)));
    // The header and the cells may give the same huge value to different numbers of digits.
    const bool missing = std::isnan(*height) || std::abs(*height - no_data_) <= std::abs(no_data_) * 1e-6;
    if (!missing && std::abs(*height) > greatest_height.value) {
      refuse(tr("{} is no height on Earth; give metres, or name it as the NODATA_value", in_quotes(word)));
    }
    grid_.cells.push_back(missing ? unknown : static_cast<float>(*height));
  }

  Where where_;
  std::optional<double> columns_;
  std::optional<double> rows_;
  double no_data_ = -9999;
  HeightGrid grid_;
  int lines_of_heights_ = 0;
  int last_line_ = 0;
  std::optional<int> first_odd_line_;
};

std::string esri_header(const Mask& grid) {
  const double dx = grid.width.value / grid.columns;
  const double dy = grid.height.value / grid.rows;
  std::string text = fmt::format("ncols {}\nnrows {}\nxllcorner 0\nyllcorner 0\n", grid.columns, grid.rows);
  text += std::abs(dx - dy) <= dx * 1e-9 ? fmt::format("cellsize {}\n", dx)
                                         : fmt::format("dx {}\ndy {}\n", dx, dy);
  return text + "NODATA_value -9999\n";
}

}  // namespace

bool is_pgm(std::string_view bytes) { return bytes.starts_with("P5"); }

std::optional<std::string> why_no_grid(std::string_view start) {
  if (start.starts_with("II*") || start.starts_with(std::string_view("MM\0*", 4)))
    return tr(
        "is a TIFF, which a map cannot use; convert it with kriegsspiel-import, or save it as ESRI ASCII");
  const std::string plain = ascii_of(start);
  const auto words = split_at_spaces(plain);
  if (start.empty()) return std::nullopt;
  if (!words.empty() &&
      (words.front() == "P5" || words.front().starts_with("P5#") || nearest_word(words.front(), esri_keys())))
    return std::nullopt;
  return tr("is no grid of heights; an ESRI ASCII grid starts with ncols and nrows, and a PGM with P5");
}

HeightGrid read_esri_ascii(std::string_view bytes, const std::string& file) {
  if (const auto complaint = why_no_grid(bytes.substr(0, 1000))) throw InputError({file}, *complaint);
  const std::string text = decode_text(bytes, file);
  EsriText grid(file);
  for (std::size_t start = 0; start < text.size();) {
    const std::size_t end = std::min(text.find('\n', start), text.size());
    grid.read_line(std::string_view(text).substr(start, end - start));
    start = end + 1;
  }
  return grid.finish();
}

HeightGrid read_pgm(std::string_view bytes, const std::string& file, HeightCoding coding) {
  constexpr std::string_view spaces = " \t\r\n";
  std::array<double, 3> header{};
  std::size_t at = 2;
  for (double& field : header) {
    at = bytes.find_first_not_of(spaces, at);
    while (at < bytes.size() && bytes[at] == '#') at = bytes.find_first_not_of(spaces, bytes.find('\n', at));
    const std::size_t end = bytes.find_first_of(spaces, at);
    const auto number = end < bytes.size() ? parse_number(bytes.substr(at, end - at)) : std::nullopt;
    if (!number)
      throw InputError({file}, tr("the PGM's header is damaged; it should give columns, rows and 65535"));
    field = *number;
    at = end + 1;
  }
  HeightGrid grid = grid_of(header[0], header[1], {file});
  const std::size_t depth = header[2] > 255 ? 2 : 1;
  const std::size_t wanted = grid.index(0, grid.rows) * depth;
  if (bytes.size() - at != wanted) {
    throw InputError({file}, tr("the PGM holds {} bytes of heights where {} by {} cells call for {}; "
                                "copy it again, as a binary file",
                                bytes.size() - at, grid.columns, grid.rows, wanted));
  }
  grid.cells.resize(grid.index(0, grid.rows));
  const auto byte = [data = bytes.data() + at](std::size_t index) {
    return static_cast<unsigned char>(data[index]);
  };
  const auto decode = [&](const auto& value_of) {
    for (std::size_t cell = 0; cell < grid.cells.size(); ++cell)
      grid.cells[cell] = static_cast<float>((coding.base + coding.step * value_of(cell)).value);
  };
  depth == 1 ? decode(byte)
             : decode([&](std::size_t cell) { return byte(2 * cell) * 256 + byte(2 * cell + 1); });
  return grid;
}

std::string to_esri_ascii(const Mask& mask) {
  std::string text = esri_header(mask);
  const std::size_t start = text.size();
  text.resize(start + 2 * mask.cells.size(), ' ');
  char* next = text.data() + start;
  for (const std::uint8_t holds : mask.cells) {
    *next = holds != 0 ? '1' : '0';
    next += 2;
  }
  for (int row = 1; row <= mask.rows; ++row) text[start + 2 * mask.index(0, row) - 1] = '\n';
  return text;
}

HeightCoding coding_for(const HeightGrid& heights) {
  if (heights.empty()) return {};
  const auto [lowest, highest] = std::ranges::minmax(heights.cells);
  const Height base(std::floor(lowest));
  for (const double step : {0.01, 0.02, 0.05, 0.1, 0.2}) {
    if (base.value + step * largest_pgm_value >= highest) return {base, Height(step)};
  }
  return {base, Height(0.5)};
}

std::string to_pgm(const HeightGrid& heights, HeightCoding coding) {
  std::string bytes = fmt::format("P5\n{} {}\n{}\n", heights.columns, heights.rows, largest_pgm_value);
  for (const float height : heights.cells) {
    const long value =
        std::clamp<long>(std::lround((Height(height) - coding.base) / coding.step), 0, largest_pgm_value);
    bytes += static_cast<char>(value >> 8);
    bytes += static_cast<char>(value & 0xff);
  }
  return bytes;
}

}  // namespace kriegsspiel
