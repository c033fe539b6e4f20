#pragma once

#include <string>
#include <vector>

#include "maps/text/words.hpp"
#include "umpire/referee/referee.hpp"

namespace kriegsspiel::mending {

/// Those of the numbered records that a word names: one, or with "all" every one. Throws Refused, with
/// `none_left` if there are none, and else with what `unknown` makes of the numbers.
template <class Record, class Unknown>
std::vector<Record> chosen_by(const std::string& word, std::vector<Record> records,
                              const std::string& none_left, const Unknown& unknown) {
  if (records.empty()) throw Refused{none_left};
  if (same_word(word, "all")) return records;
  std::string numbers;
  for (const Record& record : records) {
    if (std::to_string(record.number) == word) return {record};
    numbers += (numbers.empty() ? "" : ", ") + std::to_string(record.number);
  }
  throw Refused{unknown(numbers)};
}

}  // namespace kriegsspiel::mending
