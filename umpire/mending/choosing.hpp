#pragma once

#include <string>
#include <vector>

#include "maps/text/words.hpp"
#include "umpire/referee/referee.hpp"

namespace kriegsspiel::mending {

/// Those of the numbered records that a word names: one, or with "all" every one. Throws Refused.
template <class Record>
std::vector<Record> chosen_by(const std::string& word, std::vector<Record> records, const std::string& noun) {
  if (records.empty())
    throw Refused{"no " + noun + " is left to settle; the attention list shows any that is"};
  if (same_word(word, "all")) return records;
  std::string numbers;
  for (const Record& record : records) {
    if (std::to_string(record.number) == word) return {record};
    numbers += std::to_string(record.number) + ", ";
  }
  throw Refused{"there is no " + noun + " \"" + word + "\" to settle; give " + numbers + "or all"};
}

}  // namespace kriegsspiel::mending
