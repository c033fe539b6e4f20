#include "maps/text/words.hpp"

#include <fmt/core.h>
#include <glib.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <charconv>
#include <cmath>

#include "maps/text/language.hpp"

namespace kriegsspiel {
namespace {

constexpr std::array<std::string_view, 3> wide_spaces{"\u00a0", "\u202f", "\u2009"};

bool is_space(char c) { return c == ' ' || (c >= '\t' && c <= '\r'); }

std::from_chars_result read_decimal(std::string_view text, double& number) {
#ifdef __cpp_lib_to_chars
  return std::from_chars(text.data(), text.data() + text.size(), number);
#else
  // The standard library of macOS reads only whole numbers so.
  const std::string digits(
      text.substr(0, text.starts_with('+') ? 0 : text.find_first_not_of("0123456789.eE+-")));
  char* end = nullptr;
  number = g_ascii_strtod(digits.c_str(), &end);
  const bool read = end != digits.c_str() && errno == 0;
  return {text.data() + (end - digits.c_str()), read ? std::errc() : std::errc::invalid_argument};
#endif
}

/// The bytes of the space that the text starts with.
std::size_t space_at_start(std::string_view text) {
  if (text.empty()) return 0;
  if (static_cast<unsigned char>(text.front()) < 0x80) return is_space(text.front()) ? 1 : 0;
  for (const std::string_view space : wide_spaces) {
    if (text.starts_with(space)) return space.size();
  }
  return 0;
}

std::size_t space_at_end(std::string_view text) {
  for (const std::string_view space : wide_spaces) {
    if (text.ends_with(space)) return space.size();
  }
  return !text.empty() && is_space(text.back()) ? 1 : 0;
}

/// The letters to add, drop, change or swap to turn one word into the other.
std::size_t slips_between(std::string_view a, std::string_view b) {
  std::vector<std::size_t> older(b.size() + 1), old(b.size() + 1), row(b.size() + 1);
  for (std::size_t j = 0; j <= b.size(); ++j) row[j] = j;
  for (std::size_t i = 1; i <= a.size(); ++i) {
    older.swap(old);
    old.swap(row);
    row[0] = i;
    for (std::size_t j = 1; j <= b.size(); ++j) {
      row[j] = std::min({old[j] + 1, row[j - 1] + 1, old[j - 1] + (a[i - 1] == b[j - 1] ? 0 : 1)});
      const bool swapped = i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1];
      if (swapped) row[j] = std::min(row[j], older[j - 2] + 1);
    }
  }
  return row.back();
}

}  // namespace

std::string_view trimmed(std::string_view text) {
  while (const std::size_t bytes = space_at_start(text)) text.remove_prefix(bytes);
  while (const std::size_t bytes = space_at_end(text)) text.remove_suffix(bytes);
  return text;
}

std::string lowered(std::string_view text) {
  std::string lower(text);
  const bool ascii = std::ranges::all_of(text, [](unsigned char c) { return c < 0x80; });
  if (ascii || !g_utf8_validate_len(text.data(), text.size(), nullptr)) {
    for (char& c : lower) c = g_ascii_tolower(c);
    return lower;
  }
  // Composed, because some systems save "ü" as "u" and two dots.
  gchar* composed = g_utf8_normalize(lower.c_str(), -1, G_NORMALIZE_NFC);
  lower.clear();
  for (const gchar* at = composed; *at != 0; at = g_utf8_next_char(at)) {
    // A word processor may have put a no-break space into a name.
    const gunichar letter = g_unichar_tolower(g_utf8_get_char(at));
    std::array<gchar, 6> bytes{};
    lower.append(bytes.data(), g_unichar_to_utf8(g_unichar_isspace(letter) ? ' ' : letter, bytes.data()));
  }
  g_free(composed);
  return lower;
}

std::string capitalised(std::string text) {
  const gunichar first = g_utf8_get_char_validated(text.data(), std::ssize(text));
  if (!g_unichar_validate(first)) return text;
  std::array<gchar, 6> bytes{};
  return text.replace(0, g_unichar_to_utf8(first, nullptr), bytes.data(),
                      g_unichar_to_utf8(g_unichar_totitle(first), bytes.data()));
}

bool same_word(std::string_view a, std::string_view b) { return a == b || lowered(a) == lowered(b); }

std::vector<std::string_view> split_at_spaces(std::string_view text) {
  std::vector<std::string_view> words;
  while (true) {
    while (const std::size_t bytes = space_at_start(text)) text.remove_prefix(bytes);
    if (text.empty()) return words;
    std::size_t end = 1;
    while (end < text.size() && space_at_start(text.substr(end)) == 0) ++end;
    words.push_back(text.substr(0, end));
    text.remove_prefix(end);
  }
}

std::string in_quotes(std::string_view text) {
  std::size_t end = 60;
  if (text.size() <= end) return tr_in("quotation", "\"{}\"", text);
  while (end > 0 && (static_cast<unsigned char>(text[end]) & 0xc0) == 0x80) --end;
  return tr_in("quotation", "\"{}\"", fmt::format("{}…", text.substr(0, end)));
}

std::optional<Figure> parse_figure(std::string_view text) {
  constexpr std::string_view typeset_minus = "\u2212";
  text = trimmed(text);
  const bool negative = text.starts_with('-') || text.starts_with(typeset_minus);
  if (negative || text.starts_with('+')) {
    text.remove_prefix(text.starts_with(typeset_minus) ? typeset_minus.size() : 1);
  }
  if (text.empty() || text.front() == '-') return std::nullopt;
  double number = 0;
  const auto [end, error] = read_decimal(text, number);
  if (error != std::errc() || !std::isfinite(number)) return std::nullopt;
  return Figure{negative ? -number : number, trimmed(text.substr(end - text.data()))};
}

std::optional<double> parse_number(std::string_view text) {
  const auto figure = parse_figure(text);
  if (!figure || !figure->word.empty()) return std::nullopt;
  return figure->number;
}

std::optional<Point> parse_point(std::string_view text) {
  const std::size_t comma = text.find(',');
  if (comma == std::string_view::npos) return std::nullopt;
  const auto x = parse_number(text.substr(0, comma));
  const auto y = parse_number(text.substr(comma + 1));
  if (!x || !y) return std::nullopt;
  return Point{*x, *y};
}

std::string format_number(double value, int decimals) {
  std::string text = fmt::format("{:.{}f}", value, decimals);
  if (text.find('.') != std::string::npos) {
    text.erase(text.find_last_not_of('0') + 1);
    if (text.back() == '.') text.pop_back();
  }
  return text == "-0" ? "0" : text;
}

std::string listed(const std::vector<std::string>& words, std::string_view last_joint) {
  const std::string joint = last_joint == "or"    ? tr_in("in a list", "or")
                            : last_joint == "and" ? tr_in("in a list", "and")
                                                  : std::string(last_joint);
  std::string list;
  for (std::size_t i = 0; i < words.size(); ++i) {
    if (i > 0) list += i + 1 < words.size() ? ", " : fmt::format(" {} ", joint);
    list += words[i];
  }
  return list;
}

std::optional<std::string> nearest_word(std::string_view wrong, const std::vector<std::string>& known) {
  const std::string typed = lowered(wrong);
  std::optional<std::string> nearest;
  std::size_t fewest = 4;
  for (const std::string& word : known) {
    const std::size_t longer = std::max(word.size(), typed.size());
    if (longer - std::min(word.size(), typed.size()) >= fewest) continue;
    const std::size_t slips = slips_between(typed, lowered(word));
    if (slips < fewest && slips <= (longer + 1) / 3) {
      fewest = slips;
      nearest = word;
    }
  }
  return nearest;
}

std::string suggestion(std::string_view wrong, const std::vector<std::string>& known) {
  constexpr std::size_t most_listed = 14;
  if (const auto nearest = nearest_word(wrong, known)) return tr("did you mean \"{}\"?", *nearest);
  if (known.empty()) return tr("there is none to choose from");
  if (known.size() <= most_listed) return tr("use {}", listed(known));
  std::vector<std::string> some(known.begin(), known.begin() + 8);
  some.push_back(tr("one of {} others", known.size() - some.size()));
  return tr("use {}", listed(some));
}

}  // namespace kriegsspiel
