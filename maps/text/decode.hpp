#pragma once

#include <string>
#include <string_view>

namespace kriegsspiel {

/// Text as people save it (UTF-8 with or without a byte-order mark, UTF-16, or ISO-8859-1 where an XML
/// declaration says so; any line ends) as valid UTF-8 with "\n". Throws InputError, naming `file` and the
/// line.
std::string decode_text(std::string_view bytes, const std::string& file);
/// The same for a format that cannot declare its encoding, such as CSV: what is no Unicode is Windows-1252.
std::string decode_western_text(std::string_view bytes, const std::string& file);

/// Only the ASCII letters of the first bytes of a file, by which to tell its kind in any encoding.
std::string ascii_of(std::string_view start);

}  // namespace kriegsspiel
