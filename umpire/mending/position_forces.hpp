#pragma once

#include "umpire/referee/situation.hpp"

namespace kriegsspiel::mending {

/// A side's `<unit>` and `<formation>` elements, as the troops now stand. Destroyed blocks are left out, but
/// for commanders, unless `with_the_fallen` is set.
std::vector<Element> forces_of(const Situation& situation, const SideId& side, bool with_the_fallen);

}  // namespace kriegsspiel::mending
