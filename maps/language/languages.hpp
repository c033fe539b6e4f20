#pragma once

#include <filesystem>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "maps/text/language.hpp"

// The languages that a program can speak: English, and each gettext catalogue at
// ../share/locale/CODE/LC_MESSAGES/kriegsspiel.mo from the program. None needs a locale of the system's.

namespace kriegsspiel {

inline constexpr const char* english_code = "en";

/// Throws InputError if the file is no catalogue.
std::shared_ptr<const Phrasebook> read_phrasebook(const std::filesystem::path& catalogue);

/// English first, then the others by their codes.
std::vector<std::string> language_codes();
/// Null for English.
std::shared_ptr<const Phrasebook> phrasebook_of(const std::string& code);
/// The code that serves for a name such as `de`, `DE` or `de_AT.UTF-8`, if any does.
std::optional<std::string> language_for(std::string_view name);
/// The first of the user's languages that is spoken, or English.
std::string system_language();

/// Before any other thread starts. Takes one of `language_codes`.
void choose_language(const std::string& code);
const std::string& chosen_language();

/// The code that `--language` asks for, looked for before the rest is parsed, since help and errors need it.
std::optional<std::string> language_in_call(int argc, char** argv);
/// What is wrong with that option's value, or nothing.
std::string language_complaint(const std::string& name);

}  // namespace kriegsspiel
