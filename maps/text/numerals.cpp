#include "maps/text/numerals.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "maps/text/language.hpp"
#include "maps/text/words.hpp"

namespace kriegsspiel {

std::string numeral(double value, int decimals) {
  std::string number = format_number(std::abs(value), decimals);
  const std::size_t point = std::min(number.find('.'), number.size());
  if (point < number.size()) number.replace(point, 1, tr_in("before decimals", "."));
  for (std::size_t at = point; at > 3;) number.insert(at -= 3, tr_in("between thousands", ","));
  return value < 0 && number != "0" ? "-" + number : number;
}

std::string number_word(long long number) {
  if (number < 2 || number > 12) return std::to_string(number);
  const std::array words{tr_in("count", "two"),    tr_in("count", "three"), tr_in("count", "four"),
                         tr_in("count", "five"),   tr_in("count", "six"),   tr_in("count", "seven"),
                         tr_in("count", "eight"),  tr_in("count", "nine"),  tr_in("count", "ten"),
                         tr_in("count", "eleven"), tr_in("count", "twelve")};
  return words.at(static_cast<std::size_t>(number - 2));
}

}  // namespace kriegsspiel
