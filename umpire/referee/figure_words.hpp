#pragma once

#include "maps/xml/element.hpp"

namespace kriegsspiel {

/// Built-in figures with their words for people translated: those that umpire/language/words.its collects. A
/// scenario's own words are laid over these afterwards, and so stay as they were typed.
Element in_chosen_language(Element figures);

}  // namespace kriegsspiel
