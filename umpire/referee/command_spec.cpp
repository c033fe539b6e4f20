#include "umpire/referee/command_spec.hpp"

#include <algorithm>

namespace kriegsspiel {
namespace {

std::string placeholder(const Parameter& parameter) {
  if (parameter.type == ParameterType::time) return "HH:MM";
  if (parameter.type == ParameterType::way) return "POINT|ROAD|roads";
  if (parameter.type == ParameterType::span) return "N|10min";
  if (parameter.type == ParameterType::point) return "POINT";
  std::string text;
  if (parameter.type == ParameterType::choice) {
    for (const std::string& choice : parameter.choices) text += (text.empty() ? "" : "|") + choice;
    if (parameter.choices.size() <= 5) return text;
  }
  text = parameter.name;
  std::ranges::transform(text, text.begin(),
                         [](char c) { return c >= 'a' && c <= 'z' ? char(c - 'a' + 'A') : c; });
  return text;
}

/// The keyword and the value, or whichever of them the parameter has.
std::string with_keyword(const Parameter& parameter, const std::string& value) {
  if (parameter.type == ParameterType::flag) return parameter.keyword;
  return parameter.keyword.empty() ? value : parameter.keyword + " " + value;
}

}  // namespace

std::string usage(const CommandSpec& spec) {
  std::string text = spec.name;
  for (const Parameter& parameter : spec.parameters) {
    const std::string part = with_keyword(parameter, placeholder(parameter));
    text += " " + (parameter.optional ? "[" + part + "]" : part) + (parameter.repeats ? "..." : "");
  }
  return text;
}

std::string as_word(std::string_view value) {
  const bool plain = !value.empty() && value.find_first_of(" \t\r\n\"#") == std::string_view::npos &&
                     value.back() != ',' && value.front() != ',' && !value.starts_with("\xE2\x80") &&
                     value.find("\xC2\xA0") == std::string_view::npos;
  if (plain) return std::string(value);
  std::string quoted = "\"";
  for (const char c : value) {
    if (c == '"' || c == '\\') quoted += '\\';
    quoted += c == '\n' || c == '\r' ? ' ' : c;
  }
  return quoted + "\"";
}

std::string compose(const CommandSpec& spec, const Wording& wording, bool as_order) {
  std::vector<std::string> words{spec.name};
  for (const Parameter& parameter : spec.parameters) {
    const auto values = wording.find(parameter.name);
    if (values == wording.end()) continue;
    for (const std::string& value : values->second) {
      words.push_back(
          with_keyword(parameter, parameter.type == ParameterType::order ? value : as_word(value)));
    }
  }
  if (as_order && words.size() > 1) std::swap(words[0], words[1]);
  std::string line = as_order ? "order" : "";
  for (const std::string& word : words) line += (line.empty() ? "" : " ") + word;
  return line;
}

}  // namespace kriegsspiel
