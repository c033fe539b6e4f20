#include "displays/picture/silhouette.hpp"

#include <algorithm>
#include <array>
#include <utility>
#include <vector>

#include "maps/text/language.hpp"
#include "maps/text/words.hpp"

namespace kriegsspiel {
namespace {

constexpr const char* any_ship = "a ship";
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
  return (words.empty() ? any_ship : words) + std::string(before_guess) + guess;
}

std::string guess_in(const std::string& words) {
  const std::size_t at = words.find(before_guess);
  return at == std::string::npos ? "" : words.substr(at + before_guess.size());
}

std::string as_read(const std::string& words) {
  if (words == unidentified) return tr("unidentified");
  if (const std::size_t at = words.find(before_guess); at != std::string::npos) {
    const std::string seen = words.substr(0, at);
    return tr("{}; taken for {}", seen == any_ship ? tr("a ship") : as_read(seen), guess_in(words));
  }
  const std::optional<Silhouette> ship = silhouette_in(words);
  if (!ship || in_words(*ship) != words) return words;
  if (!ship->length) return tr("smoke");
  std::string read = tr("about {} m", *ship->length);
  if (const auto count = ship->funnels)
    read += ", " + (count == 0 ? tr("no funnels") : tr_n("{} funnel", "{} funnels", *count));
  if (const auto count = ship->masts)
    read += ", " + (count == 0 ? tr("no masts") : tr_n("{} mast", "{} masts", *count));
  if (const auto count = ship->turrets)
    read += ", " + (count == 0 ? tr("no turrets") : tr_n("{} turret", "{} turrets", *count));
  return read;
}

Listing as_read(Listing listing) {
  for (std::string& column : listing.columns) column = tr(column);
  if (listing.title != recognition_sheet_title) return listing;
  listing.title = tr("Recognition sheet");
  for (std::vector<std::string>& row : listing.rows) row.at(1) = as_read(row.at(1));
  return listing;
}

const Listing* recognition_sheet_in(const Picture& picture) {
  const auto found = std::ranges::find(picture.listings, recognition_sheet_title, &Listing::title);
  return found == picture.listings.end() ? nullptr : &*found;
}

}  // namespace kriegsspiel
