// The .po files against the sources. `./run translations` brings them up to date.

#include <gmock/gmock.h>

#include <algorithm>
#include <map>
#include <set>
#include <sstream>

#include "tests/support/workspace.hpp"

namespace kriegsspiel::testing::catalogue_test {
namespace {

struct Entry {
  std::string plural;
  std::vector<std::string> translations;
  bool fuzzy = false;
};

/// By context and English, with the file's escapes left in.
using Entries = std::map<std::pair<std::string, std::string>, Entry>;

Entries entries_in(const std::string& catalogue) {
  Entries entries;
  std::pair<std::string, std::string> key;
  Entry entry;
  std::string* open = nullptr;
  std::istringstream lines(catalogue + "\n\n");
  for (std::string line; std::getline(lines, line);) {
    if (line.empty() && !key.second.empty()) entries[key] = entry;
    if (line.empty()) key = {}, entry = {};
    if (line.starts_with("#,")) entry.fuzzy = line.find("fuzzy") != std::string::npos;
    if (line.empty() || line.starts_with('#')) continue;
    if (line.starts_with("msgctxt ")) open = &key.first;
    if (line.starts_with("msgid ")) open = &key.second;
    if (line.starts_with("msgid_plural ")) open = &entry.plural;
    if (line.starts_with("msgstr")) open = &entry.translations.emplace_back();
    if (open != nullptr) *open += line.substr(line.find('"') + 1, line.rfind('"') - line.find('"') - 1);
  }
  return entries;
}

/// Each field as its index and format, in order of index. "?" stands for one that fmt would refuse.
std::multiset<std::string> fields_in(const std::string& text) {
  std::multiset<std::string> fields;
  int unnumbered = 0;
  for (std::size_t at = 0; (at = text.find('{', at)) != std::string::npos; ++at) {
    const std::size_t end = text.find('}', at);
    if (end == std::string::npos) return {"?"};
    if (text[at + 1] == '{') {
      ++at;
      continue;
    }
    const std::string field = text.substr(at + 1, end - at - 1);
    fields.insert(field.empty() || field[0] == ':' ? std::to_string(unnumbered++) + field : field);
  }
  if (unnumbered > 0 && unnumbered < std::ssize(fields)) return {"?"};
  return fields;
}

/// It may repeat a field, or say "one" for a count, but otherwise has just those of the English.
bool fits(const std::string& translation, const std::string& english, bool is_singular = false) {
  const auto distinct = [&](const std::string& text) {
    const std::multiset<std::string> all = fields_in(text);
    std::set<std::string> fields(all.begin(), all.end());
    if (is_singular) fields.erase("0");
    return fields;
  };
  return !translation.empty() && distinct(translation) == distinct(english);
}

TEST(Catalogue, FieldsFitIfNoneIsLostAddedOrMixed) {
  EXPECT_TRUE(fits("{1} {0:.1f}", "{:.1f} of {}"));
  EXPECT_TRUE(fits("ein Stein von {1}", "{} blocks of {}", true));
  for (const char* wrong : {"", "{}", "{} {} {}", "{1} {}", "{0} {2}", "{} {"})
    EXPECT_FALSE(fits(wrong, "{} of {}")) << wrong;
}

TEST(Catalogue, GermanHasEveryMarkedPhraseAndNoOther) {
  const Finished collected = run_program({(source_folder() / "umpire/language/collect").string()});
  ASSERT_EQ(collected.status, 0) << collected.err;
  const Entries marked = entries_in(collected.out);
  const Entries german = entries_in(contents(source_folder() / "umpire/language/de.po"));
  ASSERT_TRUE(marked.contains({"", "Guns heard to the {}."}) && marked.contains({"", "foot batteries"}));
  for (const auto& [key, entry] : marked) {
    const auto found = german.find(key);
    const auto is_empty = [](const std::string& text) { return text.empty(); };
    if (found == german.end() || found->second.fuzzy || found->second.plural != entry.plural ||
        std::ranges::any_of(found->second.translations, is_empty))
      ADD_FAILURE() << "No German for: " << key.second;
  }
  for (const auto& [key, entry] : german)
    EXPECT_TRUE(marked.contains(key)) << "No longer said: " << key.second;
}

TEST(Catalogue, EveryTranslationHasTheFieldsOfItsEnglish) {
  int checked = 0;
  for (const auto& file : std::filesystem::directory_iterator(source_folder() / "umpire/language")) {
    if (file.path().extension() != ".po") continue;
    for (const auto& [key, entry] : entries_in(contents(file.path()))) {
      const bool counts = !entry.plural.empty();
      for (const std::string& translation : entry.translations) {
        if (translation.empty() || entry.fuzzy) continue;
        ++checked;
        // The one phrase that offers a choice of fields says so in its context.
        const bool chooses = key.first.starts_with("{1} is") && fits(translation, "{0} {1}");
        EXPECT_TRUE(chooses || fits(translation, counts ? entry.plural : key.second,
                                    counts && &translation == entry.translations.data()))
            << file.path().filename() << ": " << translation;
      }
    }
  }
  EXPECT_GT(checked, 1000);
}

}  // namespace
}  // namespace kriegsspiel::testing::catalogue_test
