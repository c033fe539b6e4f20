#pragma once

#include "umpire/world/table.hpp"

namespace kriegsspiel {

/// A line for each place: "units.bridges: id down version".
std::string text_of(const FieldNames& names);

/// The first line of a file's text that is not the start of the same line in the program's, if there is one.
/// The program would misread such a file.
std::optional<std::string> first_unknown_fields(std::string_view in_file, const FieldNames& names);

}  // namespace kriegsspiel
