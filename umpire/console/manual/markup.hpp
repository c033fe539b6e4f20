#pragma once

#include <string>
#include <string_view>

#include "umpire/manual/manual.hpp"

namespace kriegsspiel::console {

/// Longer lines are hard to read.
inline constexpr int manual_column_width = 820;

/// The page for wxHtmlWindow, which knows no style sheets, with those words marked.
std::string markup_of(const Manual& manual, const std::string& page, std::string_view marked);

}  // namespace kriegsspiel::console
