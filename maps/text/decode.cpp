#include "maps/text/decode.hpp"

#include <glib.h>

#include <algorithm>
#include <optional>

#include "maps/text/input_error.hpp"
#include "maps/text/language.hpp"
#include "maps/text/words.hpp"

namespace kriegsspiel {
namespace {

constexpr std::string_view utf8_mark = "\xef\xbb\xbf";

std::string with_plain_line_ends(std::string_view text) {
  if (text.find('\r') == std::string_view::npos) return std::string(text);
  std::string plain;
  plain.reserve(text.size());
  for (std::size_t i = 0; i < text.size(); ++i) {
    if (text[i] != '\r') {
      plain += text[i];
    } else if (!text.substr(i + 1).starts_with('\n') && !text.substr(i + 1).starts_with("\r\n")) {
      plain += '\n';
    }
  }
  return plain;
}

int line_after(std::string_view text) {
  return 1 + static_cast<int>(std::ranges::count(with_plain_line_ends(text), '\n'));
}

/// By the byte-order mark, or by the zero bytes that plain letters have in it.
std::optional<std::string> wide_encoding(std::string_view bytes) {
  using namespace std::string_view_literals;
  if (bytes.starts_with("\xff\xfe\0\0"sv)) return "UTF-32LE";
  if (bytes.starts_with("\0\0\xfe\xff"sv)) return "UTF-32BE";
  if (bytes.starts_with("\xff\xfe")) return "UTF-16LE";
  if (bytes.starts_with("\xfe\xff")) return "UTF-16BE";
  if (bytes.size() < 4) return std::nullopt;
  if (bytes[0] != 0 && bytes[1] == 0 && bytes[2] != 0 && bytes[3] == 0) return "UTF-16LE";
  if (bytes[0] == 0 && bytes[1] != 0 && bytes[2] == 0 && bytes[3] != 0) return "UTF-16BE";
  return std::nullopt;
}

/// What an XML declaration names, unless that is a form of Unicode: editors leave such a name behind when
/// they save in another.
std::optional<std::string> declared_encoding(std::string_view bytes) {
  bytes = trimmed(bytes.substr(0, 200));
  if (!bytes.starts_with("<?xml")) return std::nullopt;
  const std::string declaration = lowered(bytes.substr(0, bytes.find("?>")));
  const std::size_t open = declaration.find_first_of("\"'", declaration.find("encoding"));
  if (open == std::string::npos) return std::nullopt;
  const std::string name =
      declaration.substr(open + 1, declaration.find(declaration[open], open + 1) - open - 1);
  if (name.empty() || name.starts_with("utf") || name.ends_with("ascii")) return std::nullopt;
  // Windows calls its own superset by this name, and puts curly quotes and dashes into it.
  if (name == "iso-8859-1" || name == "latin1" || name == "latin-1") return "windows-1252";
  return name;
}

std::string converted(std::string_view bytes, const std::string& encoding, const std::string& file) {
  gsize read = 0;
  const auto convert = [&](std::size_t size) -> std::optional<std::string> {
    gsize written = 0;
    gchar* text = g_convert(bytes.data(), static_cast<gssize>(size), "UTF-8", encoding.c_str(), &read,
                            &written, nullptr);
    if (text == nullptr) return std::nullopt;
    std::string copy(text, written);
    g_free(text);
    return copy;
  };
  const auto text = convert(bytes.size());
  if (text && read == bytes.size()) return *text;
  throw InputError({file, line_after(convert(read).value_or(""))},
                   tr("the text cannot be read as {}; save the file as UTF-8", in_quotes(encoding)));
}

}  // namespace

std::string decode_text(std::string_view bytes, const std::string& file) {
  auto encoding = wide_encoding(bytes);
  // Text that is valid UTF-8 is not Latin by chance, whatever its declaration still says.
  if (!encoding && !g_utf8_validate_len(bytes.data(), bytes.size(), nullptr)) {
    encoding = declared_encoding(bytes);
  }
  const std::string utf8 = encoding ? converted(bytes, *encoding, file) : std::string();
  std::string_view text = encoding ? std::string_view(utf8) : bytes;
  while (text.starts_with(utf8_mark)) text.remove_prefix(utf8_mark.size());
  // DOS marks the end of a file so.
  if (text.ends_with('\x1a')) text.remove_suffix(1);
  if (text.empty()) return {};

  const gchar* end = nullptr;
  if (!g_utf8_validate_len(text.data(), text.size(), &end)) {
    if (text.find('\0') != std::string_view::npos) {
      throw InputError({file}, tr("this is not a text file; give one that is saved as UTF-8"));
    }
    throw InputError({file, line_after({text.data(), end})},
                     tr("this line is not valid UTF-8; save the file as UTF-8"));
  }
  return with_plain_line_ends(text);
}

std::string decode_western_text(std::string_view bytes, const std::string& file) {
  const bool western = !wide_encoding(bytes) && !bytes.starts_with(utf8_mark) &&
                       !g_utf8_validate_len(bytes.data(), bytes.size(), nullptr);
  return decode_text(western ? converted(bytes, "windows-1252", file) : bytes, file);
}

std::string ascii_of(std::string_view start) {
  std::string plain(start);
  std::erase_if(plain, [](unsigned char byte) { return byte == 0 || byte >= 0x80; });
  return plain;
}

}  // namespace kriegsspiel
