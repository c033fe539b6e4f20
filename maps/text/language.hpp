#pragma once

#include <fmt/core.h>

#include <memory>
#include <optional>
#include <string>
#include <string_view>

// Words for people, in their language. `xgettext` collects the first arguments of these functions.
//
// Give a whole sentence, never pieces to be joined; a translation may reorder its fields as `{1} {0}`.
// Commands, ids, XML, keys of records and the subjects of throws are never translated, and nothing is decided
// by translated words, so that a game plays out alike in every language.

namespace kriegsspiel {

/// One language's translations. It is asked from any thread.
class Phrasebook {
 public:
  virtual ~Phrasebook() = default;
  /// With a count, `english` is the singular, and the answer is the form for that many.
  virtual std::optional<std::string> find(std::string_view context, std::string_view english,
                                          std::optional<unsigned> count) const = 0;
};

/// Chooses the language, while no other thread is running. Without a phrasebook it is English.
void speak(std::shared_ptr<const Phrasebook> phrasebook);

/// Text that is not in the phrasebook comes back as it is. Users' text must not be passed here.
std::string tr(std::string_view english);
/// Where one English word has several meanings, the context tells the translator which.
std::string tr_in(std::string_view context, std::string_view english);

/// Marks words in a table, to be given to `tr` when they are used.
constexpr const char* for_tr(const char* english) { return english; }

/// A translation whose fields do not fit gives way to the English.
std::string phrase(std::string_view context, fmt::string_view english, fmt::format_args fields);
std::string counted_phrase(long long count, fmt::string_view one, fmt::string_view many,
                           fmt::format_args fields);

template <typename First, typename... Rest>
std::string tr(fmt::format_string<const First&, const Rest&...> english, const First& first,
               const Rest&... rest) {
  return phrase({}, english, fmt::make_format_args(first, rest...));
}

template <typename First, typename... Rest>
std::string tr_in(std::string_view context, fmt::format_string<const First&, const Rest&...> english,
                  const First& first, const Rest&... rest) {
  return phrase(context, english, fmt::make_format_args(first, rest...));
}

/// `tr_n("{} block of {}", "{} blocks of {}", 3, name)`: the count is also the first field.
template <typename Count, typename... Rest>
std::string tr_n(fmt::format_string<const Count&, const Rest&...> one,
                 fmt::format_string<const Count&, const Rest&...> many, const Count& count,
                 const Rest&... rest) {
  return counted_phrase(static_cast<long long>(count), one, many, fmt::make_format_args(count, rest...));
}

}  // namespace kriegsspiel
