#pragma once

#include <string>

#include "maps/ground/gazetteer.hpp"
#include "maps/text/words.hpp"
#include "umpire/referee/situation.hpp"

// Reports as an officer would write them.

namespace kriegsspiel {

/// A sentence for each body of troops: "About three battalions, marching east, north of the Old Mill."
std::vector<std::string> enemy_sentences(const Situation& situation, const std::vector<Sighting>& enemies);
/// "Guns heard to the north-east.", or nothing.
std::vector<std::string> gunfire_sentences(const std::vector<Gunfire>& heard);
/// In the words that this game allows.
Locality locality_of(const Situation& situation, Point point);
/// After "via" or "reaches": "the Old Mill", or "a point north of the Old Mill".
std::string spot_phrase(const Situation& situation, Point point);
/// "to the Old Mill", or "to a point north of the Old Mill".
std::string to_phrase(const Situation& situation, Point point);

/// With spaces between, and without repeating any.
std::string joined(const std::vector<std::string>& sentences);

}  // namespace kriegsspiel
