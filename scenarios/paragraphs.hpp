#pragma once

#include <string>

namespace kriegsspiel {

/// One line for each paragraph. Line breaks in a file are only its layout; an empty line parts paragraphs.
std::string joined_paragraphs(const std::string& text);

}  // namespace kriegsspiel
