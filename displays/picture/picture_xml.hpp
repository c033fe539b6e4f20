#pragma once

#include <string>

#include "displays/picture/picture.hpp"
#include "displays/picture/printout.hpp"

namespace kriegsspiel {

/// One <picture> element, as `show SEAT` prints it.
std::string to_xml(const Picture& picture);

/// Adds to a <unit> the attributes of the piece that it lies under.
void print(Printout& out, const KnownPiece& piece);

}  // namespace kriegsspiel
