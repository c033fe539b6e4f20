#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "maps/measure/length.hpp"

namespace kriegsspiel {

enum class LengthUnit { pace, metre, kilometre, mile, inch, foot, base_width, hex };

/// A length as people write it, with its own unit: `100pace`, `16inch`.
struct Measure {
  double value = 0;
  LengthUnit unit = LengthUnit::pace;
};

/// What a map's numbers mean. Paces, metres, kilometres and miles lie on the ground; inches, feet, base
/// widths and hexes lie on a table. Only a table's `scale` converts between the two.
struct Scale {
  LengthUnit unit = LengthUnit::pace;
  std::optional<double> table_metres_per_unit;
};

bool lies_on_table(LengthUnit unit);
/// As files spell it: pace, m, km, mile, inch, foot, bw, hex.
std::string_view unit_name(LengthUnit unit);
/// Also takes plurals and the usual long and short forms, in any letter case.
std::optional<LengthUnit> parse_unit(std::string_view word);
/// `100pace` or `1.5 km`. A bare number is in the unit `bare`, or is refused if there is none.
std::optional<Measure> parse_measure(std::string_view text, std::optional<LengthUnit> bare = std::nullopt);

/// Nothing if the measure cannot be converted to the map's unit.
std::optional<Length> to_length(Measure measure, const Scale& scale);
/// Ground metres in one unit of the map. A table without a scale counts as its own size.
double metres_per_unit(const Scale& scale);
/// For a sentence: "1,250 paces", "3.2 km".
std::string describe(Length length, const Scale& scale);

}  // namespace kriegsspiel
