#include "displays/picture/silhouette.hpp"

#include <algorithm>
#include <array>
#include <utility>
#include <vector>

#include "maps/text/words.hpp"

namespace kriegsspiel {
namespace {

constexpr std::string_view before_guess = "; taken for ";

constexpr std::array<std::pair<std::string_view, std::optional<int> Silhouette::*>, 3> fittings{
    {{"funnel", &Silhouette::funnels}, {"mast", &Silhouette::masts}, {"turret", &Silhouette::turrets}}};

std::optional<int> count_in(std::string_view word) {
  const std::optional<double> number = word == "no" ? 0 : parse_number(word);
  if (!number || *number < 0 || *number > 1000) return std::nullopt;
  return static_cast<int>(*number);
}

}  // namespace

std::string in_words(const Silhouette& silhouette) {
  if (!silhouette.length) return "smoke";
  std::string words = "about " + std::to_string(*silhouette.length) + " m";
  for (const auto& [noun, fitting] : fittings) {
    const std::optional<int> count = silhouette.*fitting;
    if (!count) continue;
    words += ", " + (*count == 0 ? "no" : std::to_string(*count)) + " ";
    words += noun;
    if (*count != 1) words += 's';
  }
  return words;
}

std::optional<Silhouette> silhouette_in(std::string_view words) {
  const std::vector<std::string_view> all = split_at_spaces(words.substr(0, words.find(before_guess)));
  if (all.size() == 1 && all.front() == "smoke") return Silhouette{};
  if (all.size() < 3 || all[0] != "about" || !count_in(all[1]) || (all[2] != "m" && all[2] != "m,"))
    return std::nullopt;
  Silhouette silhouette{.length = count_in(all[1])};
  for (std::size_t i = 3; i + 1 < all.size(); i += 2) {
    for (const auto& [noun, fitting] : fittings) {
      if (all[i + 1].starts_with(noun)) silhouette.*fitting = count_in(all[i]);
    }
  }
  return silhouette;
}

std::string with_guess(const std::string& words, const std::string& guess) {
  return (words.empty() ? "a ship" : words) + std::string(before_guess) + guess;
}

std::string guess_in(const std::string& words) {
  const std::size_t at = words.find(before_guess);
  return at == std::string::npos ? "" : words.substr(at + before_guess.size());
}

const Listing* recognition_sheet_in(const Picture& picture) {
  const auto found = std::ranges::find(picture.listings, recognition_sheet_title, &Listing::title);
  return found == picture.listings.end() ? nullptr : &*found;
}

}  // namespace kriegsspiel
