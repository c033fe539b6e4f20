#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace kriegsspiel {

/// A zlib stream. What the text shares with `like` takes almost no room.
std::string packed(std::string_view text, std::string_view like);

/// Nothing if the bytes are damaged, or were packed like another text.
std::optional<std::string> unpacked(std::string_view bytes, std::string_view like);

}  // namespace kriegsspiel
