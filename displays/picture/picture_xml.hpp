#pragma once

#include <string>

#include "displays/picture/picture.hpp"

namespace kriegsspiel {

/// One <picture> element, as `show SEAT` prints it.
std::string to_xml(const Picture& picture);

}  // namespace kriegsspiel
