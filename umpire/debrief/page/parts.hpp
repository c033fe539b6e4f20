#pragma once

#include <map>
#include <string>
#include <string_view>

#include "umpire/debrief/debrief.hpp"

namespace kriegsspiel::debriefing {

/// One of the HTML, CSS and JavaScript files in this folder.
std::string page_file(const std::string& name);
/// All that those files say, by the names that they use. A plural's name is its singular's and an "s".
std::map<std::string, std::string> page_words();

/// A value written as JSON. It never holds a "<", so nothing in it can end the element that it stands in.
struct Datum {
  std::string json = "null";
};

Datum words(std::string_view text);
Datum number(double value, int decimals = 0);
Datum array(const std::vector<Datum>& items);
Datum object(const std::vector<std::pair<std::string_view, Datum>>& members);

template <class Range, class Write>
Datum each(const Range& range, Write write) {
  std::vector<Datum> items;
  for (const auto& item : range) items.push_back(write(item));
  return array(items);
}

std::string base64(std::string_view bytes);
/// "#1f4e9e".
Datum ink_of(Livery livery);

/// The ground once, each look of a piece once, and for every map and turn which pieces lie where.
Datum maps_of(const Debrief& debrief, const ShareDone& report);
/// A point as the page has it, in pixels of the ground's image. Null for none.
Datum spot(const Map& map, std::optional<Point> point);

}  // namespace kriegsspiel::debriefing
