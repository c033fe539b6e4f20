#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "maps/text/input_error.hpp"

namespace kriegsspiel {

struct Attribute {
  std::string name;   ///< In lower case.
  std::string value;  ///< Trimmed.
  int line = 0;
};

/// XML as a plain tree that remembers where it was written.
struct Element {
  std::string name;  ///< In lower case.
  Where where;
  std::vector<Attribute> attributes;
  std::string text;  ///< As written, but empty if it is all white space.
  std::vector<Element> children;
};

/// Decodes and parses a file's bytes. Throws InputError for all that is not well formed, including what
/// pugixml lets pass: a repeated attribute, a second root, trailing junk, an unknown entity, invalid UTF-8.
Element parse_xml(std::string_view bytes, const std::string& file);

}  // namespace kriegsspiel
