#pragma once

#include <string>
#include <string_view>

#include "displays/picture/picture.hpp"

namespace kriegsspiel {

/// The id of a kind, piece, state, size, weather or colour as people read it: "light cavalry". One that a
/// scenario made up only loses its hyphens.
std::string term_for(std::string_view id);
std::string term_for(UnitState state);

}  // namespace kriegsspiel
