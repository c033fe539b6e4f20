#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "maps/measure/point.hpp"

// Reading and writing words and numbers. Nothing here depends on the locale.

namespace kriegsspiel {

constexpr bool is_digit(char letter) { return letter >= '0' && letter <= '9'; }

/// Without the white space round it, no-break spaces included.
std::string_view trimmed(std::string_view text);
/// UTF-8 in lower case, so that "MÜHLE" meets "Mühle".
std::string lowered(std::string_view text);
/// With its first letter in upper case, whatever the alphabet.
std::string capitalised(std::string text);
bool same_word(std::string_view a, std::string_view b);
/// The pieces between white space.
std::vector<std::string_view> split_at_spaces(std::string_view text);
/// In quotes for an error, and cut short if it is long.
std::string in_quotes(std::string_view text);

/// A whole, finite number: `12km`, `1,5` and `nan` are none.
std::optional<double> parse_number(std::string_view text);
/// `x,y`, with or without spaces round the comma.
std::optional<Point> parse_point(std::string_view text);
/// A number and the word after it, which may be empty: `1.5 km`.
struct Figure {
  double number = 0;
  std::string_view word;
};
std::optional<Figure> parse_figure(std::string_view text);
/// With at most that many decimals, no trailing zeros and no "-0".
std::string format_number(double value, int decimals = 2);

/// "a, b or c". The joints "or" and "and" are translated here.
std::string listed(const std::vector<std::string>& words, std::string_view last_joint = "or");
/// The one of `known` that `wrong` is a slip for, if any.
std::optional<std::string> nearest_word(std::string_view wrong, const std::vector<std::string>& known);
/// What would be right in place of `wrong`: `did you mean "wood"?` if one of `known` is near, else
/// `use a, b or c`, cut short if there are many.
std::string suggestion(std::string_view wrong, const std::vector<std::string>& known);

}  // namespace kriegsspiel
