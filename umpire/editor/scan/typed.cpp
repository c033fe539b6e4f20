#include "umpire/editor/scan/typed.hpp"

#include <algorithm>
#include <span>
#include <string>
#include <vector>

#include "maps/text/words.hpp"

namespace kriegsspiel::editor::scan {
namespace {

constexpr auto none = std::string::npos;

void replace_all(std::string& text, std::string_view what, std::string_view with) {
  for (std::size_t at = text.find(what); at != none; at = text.find(what, at + with.size()))
    text.replace(at, what.size(), with);
}

/// In lower case, with the signs of a typesetter made those of a keyboard.
std::string plain(std::string_view typed) {
  std::string text = lowered(trimmed(typed));
  for (const auto& [sign, key] :
       std::initializer_list<std::pair<std::string_view, std::string_view>>{{"\u00a0", " "},
                                                                            {"\u202f", " "},
                                                                            {"−", "-"},
                                                                            {"–", "-"},
                                                                            {"½", " 1/2"},
                                                                            {"¼", " 1/4"},
                                                                            {"¾", " 3/4"},
                                                                            {"°", " "},
                                                                            {"º", " "},
                                                                            {"′", "'"},
                                                                            {"’", "'"},
                                                                            {"″", "'"},
                                                                            {"”", "'"},
                                                                            {"\"", "'"}}) {
    replace_all(text, sign, key);
  }
  return text;
}

/// A space or a comma before just three digits parts thousands, and any other comma is a decimal one.
std::optional<double> number_in(std::string_view text) {
  std::string digits;
  for (std::size_t i = 0; i < text.size(); ++i) {
    const std::size_t run = std::min(text.find_first_not_of("0123456789", i + 1), text.size()) - i - 1;
    const bool groups =
        (text[i] == ',' || text[i] == ' ' || text[i] == '\'') && run == 3 && i > 0 && text[0] != '0';
    if (!groups) digits += text[i] == ',' ? '.' : text[i];
  }
  return parse_number(digits);
}

std::optional<double> amount_in(std::string_view text) {
  const std::size_t stroke = text.find('/');
  if (stroke == none) return number_in(text);
  const std::size_t space = text.rfind(' ', stroke);
  const std::size_t start = space == none ? 0 : space + 1;
  const auto whole = space == none ? 0 : number_in(trimmed(text.substr(0, space)));
  const auto above = parse_number(text.substr(start, stroke - start));
  const auto below = parse_number(text.substr(stroke + 1));
  if (!whole || !above || !below || *below <= 0) return std::nullopt;
  return *whole + *above / *below;
}

/// Degrees, perhaps with minutes and seconds.
std::optional<double> angle_of(std::span<const std::string_view> parts) {
  if (parts.empty() || parts.size() > 3) return std::nullopt;
  double degrees = 0;
  double share = 1;
  for (const std::string_view part : parts) {
    const std::optional<double> number = parse_number(part);
    if (!number || (share < 1 && (*number < 0 || *number >= 60))) return std::nullopt;
    degrees += std::abs(*number) * share;
    share /= 60;
  }
  return parts[0].starts_with('-') ? -degrees : degrees;
}

}  // namespace

std::optional<TypedDistance> typed_distance(std::string_view typed, std::size_t unit) {
  const std::string text = plain(typed);
  const std::size_t end = text.find_last_of("0123456789") + 1;
  std::string_view word = trimmed(std::string_view(text).substr(end));
  if (word.ends_with('.')) word.remove_suffix(1);
  if (!word.empty()) {
    unit = std::ranges::find_if(ground_units,
                                [&](const GroundUnit& known) {
                                  return word == known.plural ||
                                         std::ranges::count(split_at_spaces(known.also), word) > 0;
                                }) -
           ground_units.begin();
  }
  const std::optional<double> number = amount_in(trimmed(std::string_view(text).substr(0, end)));
  if (!number || *number <= 0 || unit >= ground_units.size()) return std::nullopt;
  return TypedDistance{*number, unit};
}

std::optional<GeoPoint> typed_position(std::string_view typed) {
  std::string text = plain(typed);
  if (text.starts_with("geo:")) text.erase(0, 4);
  const bool decimal_commas = text.find('.') == none && std::ranges::count(text, ',') > 1;
  std::string spaced;
  std::string quarters;
  // Where the first of the two angles ends, if a letter tells.
  std::optional<std::size_t> split;
  for (std::size_t i = 0; i < text.size(); ++i) {
    const char c = text[i];
    if (std::string_view("nsew").find(c) != none) {
      const std::size_t before = split_at_spaces(spaced).size();
      if (!split && before > 0) split = before;
      quarters += c;
      spaced += ' ';
    } else if (c == ',' && decimal_commas && i + 1 < text.size() && is_digit(text[i + 1])) {
      spaced += '.';
    } else {
      spaced += std::string_view(",;'()").find(c) == none ? c : ' ';
    }
  }
  const std::vector<std::string_view> parts = split_at_spaces(spaced);
  if (!split && parts.size() % 2 != 0) return std::nullopt;
  auto first = angle_of(std::span(parts).first(split.value_or(parts.size() / 2)));
  auto second = angle_of(std::span(parts).subspan(split.value_or(parts.size() / 2)));
  if (!first || !second) return std::nullopt;
  if (!quarters.empty()) {
    if (quarters.size() != 2 || *first < 0 || *second < 0) return std::nullopt;
    if (quarters[0] == 'e' || quarters[0] == 'w') {
      std::swap(quarters[0], quarters[1]);
      std::swap(first, second);
    }
    if ((quarters[0] != 'n' && quarters[0] != 's') || (quarters[1] != 'e' && quarters[1] != 'w'))
      return std::nullopt;
    if (quarters[0] == 's') first = -*first;
    if (quarters[1] == 'w') second = -*second;
  }
  if (std::abs(*first) > 90 || std::abs(*second) > 180) return std::nullopt;
  return GeoPoint{*first, *second};
}

}  // namespace kriegsspiel::editor::scan
