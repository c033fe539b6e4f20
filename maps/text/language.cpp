#include "maps/text/language.hpp"

#include <fmt/format.h>

#include <cstdlib>
#include <utility>

namespace kriegsspiel {
namespace {

std::shared_ptr<const Phrasebook>& phrasebook_in_use() {
  static std::shared_ptr<const Phrasebook> phrasebook;
  return phrasebook;
}

std::optional<std::string> looked_up(std::string_view context, std::string_view english,
                                     std::optional<unsigned> count = {}) {
  // To gettext the empty text is the key of the catalogue's own header.
  if (english.empty() || !phrasebook_in_use()) return std::nullopt;
  return phrasebook_in_use()->find(context, english, count);
}

std::string filled_in(const std::optional<std::string>& translation, fmt::string_view english,
                      fmt::format_args fields) {
  if (!translation) return fmt::vformat(english, fields);
  try {
    return fmt::vformat(*translation, fields);
  } catch (const fmt::format_error&) {
    return fmt::vformat(english, fields);
  }
}

}  // namespace

void speak(std::shared_ptr<const Phrasebook> phrasebook) { phrasebook_in_use() = std::move(phrasebook); }

std::string tr(std::string_view english) { return tr_in({}, english); }

std::string tr_in(std::string_view context, std::string_view english) {
  return looked_up(context, english).value_or(std::string(english));
}

std::string phrase(std::string_view context, fmt::string_view english, fmt::format_args fields) {
  return filled_in(looked_up(context, {english.data(), english.size()}), english, fields);
}

std::string counted_phrase(long long count, fmt::string_view one, fmt::string_view many,
                           fmt::format_args fields) {
  const auto how_many = static_cast<unsigned>(std::llabs(count));
  return filled_in(looked_up({}, {one.data(), one.size()}, how_many), how_many == 1 ? one : many, fields);
}

}  // namespace kriegsspiel
