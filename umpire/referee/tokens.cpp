#include <algorithm>

#include "maps/text/language.hpp"
#include "umpire/referee/command.hpp"

namespace kriegsspiel {
namespace {

/// The length of whichever of the marks the text starts with, or 0.
std::size_t starts_with_any(std::string_view text, std::initializer_list<std::string_view> marks) {
  const auto* found =
      std::ranges::find_if(marks, [&](std::string_view mark) { return text.starts_with(mark); });
  return found == marks.end() ? 0 : found->size();
}

std::size_t space_at(std::string_view text) {
  return starts_with_any(text, {" ", "\t", "\r", "\n", "\u00a0"});
}

/// Reads up to the closing quote. A word processor's quotes close only each other, so plain ones can hold
/// them.
std::string read_quoted(std::string_view& rest, bool plain) {
  const std::string opened(rest);
  std::string text;
  while (!rest.empty()) {
    if (const std::size_t closing = starts_with_any(rest, {"\"", plain ? "\"" : "”", plain ? "\"" : "“"})) {
      rest.remove_prefix(closing);
      return text;
    }
    if (starts_with_any(rest, {"\\\"", "\\\\"}) > 0) rest.remove_prefix(1);
    text += rest.front();
    rest.remove_prefix(1);
  }
  throw Refused{tr(R"(the quote before "{}" is never closed; end the name with ")", opened)};
}

bool numeric(char c) { return (c >= '0' && c <= '9') || c == '-' || c == '+' || c == '.'; }

/// Whether two words are the halves of `x, y`.
bool one_point(const Token& first, const Token& second) {
  if (first.quoted || second.quoted) return false;
  const std::string& a = first.text;
  const std::string& b = second.text;
  if (b.front() == ',') return numeric(a.back());
  return a.size() > 1 && a.back() == ',' && numeric(a[a.size() - 2]) && numeric(b.front());
}

}  // namespace

std::vector<Token> tokens_of(std::string_view line) {
  std::vector<Token> tokens;
  std::string_view rest = line;
  while (!rest.empty() && rest.front() != '#') {
    if (const std::size_t space = space_at(rest)) {
      rest.remove_prefix(space);
      continue;
    }
    Token token{.start = line.size() - rest.size()};
    if (const std::size_t opening = starts_with_any(rest, {"\"", "“", "„"})) {
      rest.remove_prefix(opening);
      token.text = read_quoted(rest, opening == 1);
      token.quoted = true;
    } else {
      for (; !rest.empty() && rest.front() != '#' && space_at(rest) == 0; rest.remove_prefix(1)) {
        token.text += rest.front();
      }
    }
    if (!tokens.empty() && one_point(tokens.back(), token)) {
      tokens.back().text += token.text;
    } else {
      tokens.push_back(std::move(token));
    }
  }
  return tokens;
}

}  // namespace kriegsspiel
