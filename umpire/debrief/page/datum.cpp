#include <fmt/core.h>
#include <glib.h>

#include <cmath>

#include "displays/drawing/style.hpp"
#include "maps/text/words.hpp"
#include "umpire/debrief/page/parts.hpp"

namespace kriegsspiel::debriefing {

Datum words(std::string_view text) {
  std::string json = "\"";
  for (const char letter : text) {
    const auto code = static_cast<unsigned char>(letter);
    if (code < ' ' || std::string_view("\"\\<>&").find(letter) != std::string_view::npos) {
      json += fmt::format("\\u{:04x}", code);
    } else {
      json += letter;
    }
  }
  return {json + '"'};
}

Datum number(double value, int decimals) { return {format_number(value, decimals)}; }

Datum array(const std::vector<Datum>& items) {
  std::string json = "[";
  for (const Datum& item : items) json.append(json.size() > 1 ? "," : "").append(item.json);
  return {json + ']'};
}

Datum object(const std::vector<std::pair<std::string_view, Datum>>& members) {
  std::string json = "{";
  for (const auto& [name, value] : members)
    json.append(json.size() > 1 ? "," : "").append(words(name).json).append(":").append(value.json);
  return {json + '}'};
}

std::string base64(std::string_view bytes) {
  const std::unique_ptr<gchar, decltype(&g_free)> text(
      g_base64_encode(reinterpret_cast<const guchar*>(bytes.data()), bytes.size()), g_free);
  return text.get();
}

Datum ink_of(Livery livery) {
  const Colour colour = colour_of(livery);
  return words(fmt::format("#{:02x}{:02x}{:02x}", std::lround(colour.red * 255),
                           std::lround(colour.green * 255), std::lround(colour.blue * 255)));
}

}  // namespace kriegsspiel::debriefing
