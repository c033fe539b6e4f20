#include "maps/measure/scale.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "maps/text/language.hpp"
#include "maps/text/numerals.hpp"
#include "maps/text/words.hpp"

namespace kriegsspiel {
namespace {

struct UnitFacts {
  /// The name in files first.
  std::string_view spellings;
  /// Its own size. A base is taken as 40 mm wide and a hex as 20, but only where nothing is converted by it.
  double metres;
  bool on_table;
  int decimals;
};

constexpr std::array<UnitFacts, 8> units{{
    {"pace paces", 0.75, false, 0},
    {"m metre metres meter meters", 1, false, 0},
    {"km kms kilometre kilometres kilometer kilometers", 1000, false, 2},
    {"mile miles mi", 1609.344, false, 2},
    {"inch inches in", 0.0254, true, 1},
    {"foot feet ft", 0.3048, true, 2},
    {"bw bws base-width base-widths", 0.04, true, 1},
    {"hex hexes", 0.02, true, 1},
}};

const UnitFacts& facts(LengthUnit unit) { return units.at(static_cast<std::size_t>(unit)); }

}  // namespace

bool lies_on_table(LengthUnit unit) { return facts(unit).on_table; }

std::string_view unit_name(LengthUnit unit) {
  const std::string_view spellings = facts(unit).spellings;
  return spellings.substr(0, spellings.find(' '));
}

std::optional<LengthUnit> parse_unit(std::string_view word) {
  const std::string lower = lowered(trimmed(word));
  for (std::size_t i = 0; i < units.size(); ++i) {
    if (std::ranges::count(split_at_spaces(units[i].spellings), lower) > 0) return static_cast<LengthUnit>(i);
  }
  return std::nullopt;
}

std::optional<Measure> parse_measure(std::string_view text, std::optional<LengthUnit> bare) {
  const auto figure = parse_figure(text);
  if (!figure) return std::nullopt;
  const auto unit = figure->word.empty() ? bare : parse_unit(figure->word);
  if (!unit) return std::nullopt;
  return Measure{figure->number, *unit};
}

std::optional<Length> to_length(Measure measure, const Scale& scale) {
  if (measure.unit == scale.unit) return Length(measure.value);
  const UnitFacts& from = facts(measure.unit);
  const UnitFacts& to = facts(scale.unit);
  if (from.on_table == to.on_table) {
    for (const LengthUnit sizeless : {LengthUnit::base_width, LengthUnit::hex}) {
      if (measure.unit == sizeless || scale.unit == sizeless) return std::nullopt;
    }
    return Length(measure.value * from.metres / to.metres);
  }
  if (from.on_table || !scale.table_metres_per_unit) return std::nullopt;
  return Length(measure.value * from.metres / *scale.table_metres_per_unit);
}

double metres_per_unit(const Scale& scale) {
  const UnitFacts& unit = facts(scale.unit);
  return unit.on_table ? scale.table_metres_per_unit.value_or(unit.metres) : unit.metres;
}

std::string describe(Length length, const Scale& scale) {
  const int decimals = facts(scale.unit).decimals;
  // A fraction takes the plural, as two does.
  const int count = format_number(std::abs(length.value), decimals) == "1" ? 1 : 2;
  const std::string number = numeral(length.value, decimals);
  switch (scale.unit) {
    case LengthUnit::pace:
      return tr_n("{1} pace", "{1} paces", count, number);
    case LengthUnit::mile:
      return tr_n("{1} mile", "{1} miles", count, number);
    case LengthUnit::inch:
      return tr_n("{1} inch", "{1} inches", count, number);
    case LengthUnit::foot:
      return tr_n("{1} foot", "{1} feet", count, number);
    case LengthUnit::base_width:
      return tr_n("{1} base width", "{1} base widths", count, number);
    case LengthUnit::hex:
      return tr_n("{1} hex", "{1} hexes", count, number);
    default:
      return fmt::format("{} {}", number, unit_name(scale.unit));
  }
}

}  // namespace kriegsspiel
