#pragma once

#include <string>
#include <string_view>

namespace kriegsspiel::editor {

/// A word of the files as a teacher reads it: "light cavalry" for `light-cavalry`. One that the program does
/// not know, such as a scenario's own kind, only loses its hyphens.
std::string word_for(std::string_view word);
/// The same with a capital, to stand alone.
std::string as_label(std::string_view word);
/// Untranslated, for the name of a figure, which the manual gives as the files spell it.
std::string as_figure_label(std::string_view word);

}  // namespace kriegsspiel::editor
