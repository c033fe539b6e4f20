#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "umpire/editor/forces/sheet/cells.hpp"

// The words of an order of battle, in English and German.

namespace kriegsspiel::editor {

enum class Heading {
  unknown,
  name,
  echelon,  ///< Corps, Division, Brigade: a column for one level of the tree.
  parent,
  number,
  level,
  side,
  kind,
  strength,  ///< In men or in points.
  men,
  points,
  guns,
  blocks,
};

/// In lower case, with umlauts spelt out, and parted at all that is no letter or digit.
std::vector<std::string> plain_words(std::string_view text);

Heading heading_of(std::string_view cell);
std::size_t headings_in(const CellRow& row);
/// Whatever stands above it is a title.
std::optional<std::size_t> find_header(const std::vector<CellRow>& rows);

/// The built-in kind that the words point to: "2nd Hussars", "reitende Batterie".
std::optional<std::string> arm_in(std::string_view text);
/// Whether the words say only how large a body is, as "2nd Battalion" does, so that its formation knows its
/// arm better.
bool names_only_a_body(std::string_view text);
/// A brigade, a division, a wing.
bool names_a_formation(std::string_view text);
bool names_a_total(std::string_view text);

/// A number as a cell shows it: `1,200`, `1.200`, `1 200`, `ca. 90,5`, `6 guns`.
struct Headcount {
  double number = 0;
  /// Men, points or guns if the cell says so, and otherwise strength.
  Heading counts = Heading::strength;
};
std::optional<Headcount> parse_headcount(std::string_view cell);
/// Empty, or a dash, "n/a" or the like.
bool says_nothing(std::string_view cell);

}  // namespace kriegsspiel::editor
