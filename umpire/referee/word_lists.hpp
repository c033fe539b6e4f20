#pragma once

#include <set>
#include <string>
#include <vector>

#include "umpire/referee/figures.hpp"

// Attributes of a rule's figures that list words, with spaces between.

namespace kriegsspiel {

/// In lower case.
std::vector<std::string> words_in(const Value& value);
/// The same, refusing one that is not among `known`.
std::vector<std::string> words_among(const Value& value, const std::vector<std::string>& known);

/// These two refuse a word that names no kind.
KindId kind_in(const Value& value, const Figures& figures);
std::set<KindId> kinds_in(const Value& value, const Figures& figures);

}  // namespace kriegsspiel
