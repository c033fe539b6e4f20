#include "maps/language/languages.hpp"

#include <glib.h>
#include <wx/log.h>
#include <wx/translation.h>

#include <algorithm>
#include <climits>
#include <map>
#include <utility>

#include "maps/text/files.hpp"
#include "maps/text/installation.hpp"
#include "maps/text/words.hpp"

namespace kriegsspiel {
namespace {

class CatalogPhrasebook final : public Phrasebook {
 public:
  explicit CatalogPhrasebook(const wxMsgCatalog* catalog) : catalog_(catalog) {}

  std::optional<std::string> find(std::string_view context, std::string_view english,
                                  std::optional<unsigned> count) const override {
    // To wxWidgets the greatest count means that there is none.
    const wxString* found = catalog_->GetString(wxString::FromUTF8(english.data(), english.size()),
                                                count ? std::min(*count, UINT_MAX - 1) : UINT_MAX,
                                                wxString::FromUTF8(context.data(), context.size()));
    if (found == nullptr) return std::nullopt;
    // A copy, because a string keeps the buffer that it converts into, and threads would share that.
    return wxString(*found).utf8_string();
  }

 private:
  /// Never deleted: wxWidgets 3.2 does not export what its destructor calls.
  const wxMsgCatalog* catalog_;
};

std::filesystem::path locale_folder() { return share_folder() / "locale"; }

std::filesystem::path catalogue_of(const std::string& code) {
  return locale_folder() / code / "LC_MESSAGES/kriegsspiel.mo";
}

std::string& code_in_use() {
  static std::string code = english_code;
  return code;
}

}  // namespace

std::shared_ptr<const Phrasebook> read_phrasebook(const std::filesystem::path& catalogue) {
  const std::string bytes = read_file(catalogue);
  const wxLogNull quiet;
  const wxMsgCatalog* catalog = wxMsgCatalog::CreateFromData(
      wxScopedCharBuffer::CreateNonOwned(bytes.data(), bytes.size()), "kriegsspiel");
  if (!catalog) throw InputError({catalogue.string()}, tr("is no gettext catalogue; make it with msgfmt"));
  // Kept within reach, so that a leak checker does not take it for lost.
  static auto& kept = *new std::vector<const wxMsgCatalog*>;
  kept.push_back(catalog);
  return std::make_shared<const CatalogPhrasebook>(catalog);
}

std::vector<std::string> language_codes() {
  std::vector<std::string> codes;
  std::error_code missing;
  for (const auto& folder : std::filesystem::directory_iterator(locale_folder(), missing)) {
    const std::string code = folder.path().filename().string();
    if (code != english_code && std::filesystem::exists(catalogue_of(code), missing)) codes.push_back(code);
  }
  std::ranges::sort(codes);
  codes.insert(codes.begin(), english_code);
  return codes;
}

std::shared_ptr<const Phrasebook> phrasebook_of(const std::string& code) {
  // Each is read once, since none can be freed.
  static std::map<std::string, std::shared_ptr<const Phrasebook>> read;
  if (code != english_code && !read[code]) read[code] = read_phrasebook(catalogue_of(code));
  return read[code];
}

std::optional<std::string> language_for(std::string_view name) {
  std::string full(trimmed(name.substr(0, name.find_first_of(".@"))));
  std::ranges::replace(full, '-', '_');
  const std::vector<std::string> codes = language_codes();
  for (const std::string& wanted : {full, full.substr(0, full.find('_'))}) {
    for (const std::string& code : codes) {
      if (same_word(code, wanted)) return code;
    }
  }
  return std::nullopt;
}

std::string system_language() {
  for (const gchar* const* name = g_get_language_names(); *name != nullptr; ++name) {
    if (const auto code = language_for(*name)) return *code;
  }
  return english_code;
}

void choose_language(const std::string& code) {
  speak(phrasebook_of(code));
  code_in_use() = code;
}

const std::string& chosen_language() { return code_in_use(); }

std::optional<std::string> language_in_call(int argc, char** argv) {
  constexpr std::string_view joined = "--language=";
  for (int i = 1; i < argc && std::string_view(argv[i]) != "--"; ++i) {
    const std::string_view word = argv[i];
    if (word == "--language" && i + 1 < argc) return language_for(argv[i + 1]);
    if (word.starts_with(joined)) return language_for(word.substr(joined.size()));
  }
  return std::nullopt;
}

std::string language_complaint(const std::string& name) {
  if (language_for(name)) return "";
  return tr("there is no translation into {}; use {}", in_quotes(name), listed(language_codes()));
}

}  // namespace kriegsspiel
