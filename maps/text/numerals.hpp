#pragma once

#include <string>

// Numbers in a sentence, as the language writes them. Files and commands take `format_number`.

namespace kriegsspiel {

/// "1,250" or "3.2", with at most that many decimals.
std::string numeral(double value, int decimals = 2);
/// "three". Below two and above twelve it is figures.
std::string number_word(long long number);

}  // namespace kriegsspiel
