#include "umpire/referee/word_lists.hpp"

#include <algorithm>

#include "maps/text/language.hpp"
#include "maps/text/words.hpp"

namespace kriegsspiel {
namespace {

KindId kind_listed(const Value& value, std::string_view name, const Figures& figures) {
  const Kind* kind = figures.find_kind(name);
  if (kind == nullptr)
    value.refuse(tr("names no kind \"{}\"; {}", name, suggestion(name, figures.kind_names())));
  return kind->id;
}

}  // namespace

std::vector<std::string> words_in(const Value& value) {
  std::vector<std::string> words;
  for (const std::string_view word : split_at_spaces(value.text())) words.push_back(lowered(word));
  return words;
}

std::vector<std::string> words_among(const Value& value, const std::vector<std::string>& known) {
  std::vector<std::string> words;
  for (const std::string_view word : split_at_spaces(value.text())) {
    words.push_back(lowered(word));
    if (std::ranges::count(known, words.back()) == 0)
      value.refuse(tr("has the unknown word {}; {}", in_quotes(word), suggestion(word, known)));
  }
  return words;
}

KindId kind_in(const Value& value, const Figures& figures) {
  return kind_listed(value, value.text(), figures);
}

std::set<KindId> kinds_in(const Value& value, const Figures& figures) {
  std::set<KindId> kinds;
  for (const auto& name : split_at_spaces(value.text())) kinds.insert(kind_listed(value, name, figures));
  return kinds;
}

}  // namespace kriegsspiel
