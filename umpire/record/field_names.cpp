#include "umpire/record/field_names.hpp"

#include <algorithm>

namespace kriegsspiel {
namespace {

std::string line_of(const FieldNames::value_type& place) {
  std::string line = place.first + ":";
  for (const std::string& name : place.second) line.append(" ").append(name);
  return line;
}

}  // namespace

std::string text_of(const FieldNames& names) {
  std::string text;
  for (const auto& place : names) text.append(line_of(place)).append("\n");
  return text;
}

std::optional<std::string> first_unknown_fields(std::string_view in_file, const FieldNames& names) {
  while (!in_file.empty()) {
    const std::string line(in_file.substr(0, in_file.find('\n')));
    in_file.remove_prefix(std::min(line.size() + 1, in_file.size()));
    const auto place = names.find(line.substr(0, line.find(':')));
    if (place == names.end() || !(line_of(*place) + " ").starts_with(line + " ")) return line;
  }
  return std::nullopt;
}

}  // namespace kriegsspiel
