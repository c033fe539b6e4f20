#include "umpire/debrief/phrasing.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <cmath>

#include "displays/picture/terms.hpp"
#include "maps/ground/gazetteer.hpp"
#include "maps/text/language.hpp"
#include "maps/text/numerals.hpp"
#include "maps/text/words.hpp"
#include "umpire/referee/prose.hpp"

namespace kriegsspiel::debriefing {

std::string Phrasing::when(Turn turn) const { return format_time(timetable_, timetable_.time_of(turn)); }

std::string Phrasing::at(Turn turn) const {
  return timetable_.turn_length < one_day ? tr_in("time", "at {}", when(turn))
                                          : tr_in("day", "on {}", when(turn));
}

Duration Phrasing::duration(double turns) const {
  return {std::llround(turns * static_cast<double>(timetable_.turn_length.seconds))};
}

std::string Phrasing::span(double turns) const {
  const auto seconds = static_cast<double>(duration(turns).seconds);
  const auto whole = [&](double unit) { return static_cast<int>(std::lround(seconds / unit)); };
  if (timetable_.turn_length >= one_day && whole(3600) >= 24) {
    const std::string days = numeral(seconds / static_cast<double>(one_day.seconds), 1);
    return days == "1" ? tr_n("{} day", "{} days", 1) : tr_in("with a fraction", "{} days", days);
  }
  const auto hours = [](int count) { return tr_n("{} hour", "{} hours", count); };
  const auto minutes = [](int count) { return tr_n("{} minute", "{} minutes", count); };
  if (seconds < 60) return tr_n("{} second", "{} seconds", whole(1));
  if (whole(60) < 60) return minutes(whole(60));
  if (whole(60) % 60 == 0 || whole(3600) >= 6) return hours(whole(3600));
  return hours(whole(60) / 60) + " " + minutes(whole(60) % 60);
}

std::string Phrasing::length(Length length) const {
  if (length <= Length(0)) return describe(length, map_->scale);
  const double grain = std::pow(10, std::floor(std::log10(length.value)) - 1);
  return describe(Length(std::round(length.value / grain) * grain), map_->scale);
}

std::string Phrasing::where(Point point) const { return whereabouts(*map_, point); }

std::string language_tag() { return tr_in("the language's tag, as HTML writes it", "en"); }

std::string with_the(const std::string& name) {
  if (language_tag() != "en") return name;
  static constexpr std::array bodies{
      "army",      "artillery",   "battalion",  "battery",    "body",        "box",         "brigade",
      "cavalry",   "column",      "corps",      "detachment", "division",    "dragoons",    "force",
      "guard",     "guards",      "guns",       "horse",      "hussars",     "infantry",    "jägers",
      "lancers",   "patrol",      "picket",     "pioneers",   "regiment",    "reserve",     "riflemen",
      "rifles",    "scouts",      "squadron",   "train",      "uhlans",      "vanguard",    "wing",
      "fusiliers", "cuirassiers", "grenadiers", "musketeers", "skirmishers", "carabiniers", "chasseurs",
      "company",   "convoy",      "cossacks",   "engineers",  "highlanders", "landwehr",    "marines",
      "militia",   "platoon",     "sappers",    "schützen",   "voltigeurs",  "volunteers",  "wagons"};
  if (name.starts_with("The ")) return "the" + name.substr(3);
  const std::vector<std::string_view> words = split_at_spaces(name);
  if (words.empty() || name.find('\'') != std::string::npos || name.find("’") != std::string::npos)
    return name;
  if (words.size() > 1 && (words[0] == "A" || words[0] == "An") && words[1][0] >= 'a' && words[1][0] <= 'z')
    return "a" + name.substr(1);
  // As in "B Company".
  if (words[0].size() == 1 && name[0] > '9') return name;
  const bool numbered = name[0] >= '0' && name[0] <= '9';
  return numbered || std::ranges::count(bodies, lowered(words.back())) > 0 ? "the " + name : name;
}

std::string as_clause(std::string order) {
  if (order.ends_with('.')) order.pop_back();
  order = order.substr(0, std::min(order.find(';'), order.find(". Then ")));
  if (!order.empty() && order[0] >= 'A' && order[0] <= 'Z')
    order[0] = static_cast<char>(order[0] - 'A' + 'a');
  return order;
}

std::string quoted_in_full(const std::string& text) { return tr("“{}”", text); }

std::string quoted_briefly(const std::string& text) {
  constexpr std::size_t longest = 150;
  if (text.size() <= longest) return quoted_in_full(text);
  if (const std::size_t stop = text.rfind(". ", longest); stop != std::string::npos)
    return quoted_in_full(text.substr(0, stop + 1) + " …");
  std::size_t end = std::min(text.rfind(' ', longest), longest);
  while ((static_cast<unsigned char>(text[end]) & 0xc0U) == 0x80U && end > 0) --end;
  return quoted_in_full(text.substr(0, end) + " …");
}

std::string looks_of(const Contact& contact) {
  const std::string& marking = contact.symbol.marking;
  if (marking == "unknown") return tr("troops");
  if (marking == "commander") return tr("a party of officers");
  if (marking == "patrol") return tr("a patrol");
  if (marking == "picket") return tr("a picket");
  if (marking == "train") return tr("a train");
  const bool is_one =
      marking.find('-') == std::string::npos && marking != "infantry" && marking != "skirmishers";
  return is_one ? tr_in("a kind of piece or ship", "a {}", term_for(marking)) : term_for(marking);
}

}  // namespace kriegsspiel::debriefing
