// Every bundled walkthrough, in other languages.

#include <gmock/gmock.h>

#include <cctype>
#include <functional>
#include <map>
#include <set>
#include <sstream>

#include "displays/picture/silhouette.hpp"
#include "maps/text/words.hpp"
#include "maps/xml/element.hpp"
#include "tests/language/speaking.hpp"
#include "tests/sandbox/sandbox.hpp"

namespace kriegsspiel::testing::walkthrough_test {
namespace {

namespace fs = std::filesystem;

std::vector<std::string> walkthroughs() {
  std::set<std::string> names;
  for (const auto& folder : fs::directory_iterator(source_folder() / "scenarios/library")) {
    if (fs::exists(folder.path() / "walkthrough.txt")) names.insert(folder.path().filename().string());
  }
  return {names.begin(), names.end()};
}

fs::path folder_of(const std::string& name) { return source_folder() / "scenarios/library" / name; }

Sandbox begun(const std::string& name) {
  return Sandbox(Game::start(folder_of(name) / "scenario.xml", 7, std::nullopt));
}

/// A line an element, with every attribute's name, and its value unless that is words for people.
std::string without_words(const std::string& xml) {
  static const std::set<std::string> words{"holds", "signed", "stage"};
  std::string lines;
  const auto add = [&](const Element& element) {
    lines += element.name;
    // A rule names the dummies that it makes.
    const bool is_false = std::ranges::count(element.attributes, "decoy", &Attribute::name) > 0;
    for (const Attribute& attribute : element.attributes) {
      // An entry is a row of a table that is drawn.
      const bool is_words =
          element.name == "entry" || words.contains(attribute.name) || (is_false && attribute.name == "name");
      lines += " " + attribute.name + (is_words ? "" : "=" + attribute.value);
    }
    lines += "\n";
  };
  const Element root = parse_xml(xml, "shown");
  add(root);
  for (const Element& child : root.children) add(child);
  return lines;
}

std::string course_of(const std::string& name) {
  Sandbox game = begun(name);
  std::string all;
  std::istringstream script(contents(folder_of(name) / "walkthrough.txt"));
  for (std::string line; std::getline(script, line);) {
    game.play(line);
    all += without_words(game.show("truth"));
  }
  for (const Picture& picture : game.game().pictures()) all += without_words(game.show(picture.seat.text));
  return all + std::to_string(game.game().log().size()) + " lines of log";
}

/// Translates every phrase into a sign and its fields, so that any word that is left was never marked.
class Wordless final : public Phrasebook {
 public:
  std::optional<std::string> find(std::string_view /*context*/, std::string_view english,
                                  std::optional<unsigned> /*count*/) const override {
    std::string translation = "§";
    for (std::size_t open = 0; (open = english.find('{', open)) != std::string_view::npos; ++open)
      translation += std::string(english.substr(open, english.find('}', open) - open + 1)) + "§";
    return translation;
  }
};

/// Runs of three letters or more, in lower case.
std::set<std::string> words_in(std::string text) {
  for (char& c : text) c = std::isalpha(static_cast<unsigned char>(c)) != 0 ? c : ' ';
  std::set<std::string> words;
  for (const std::string_view word : split_at_spaces(text)) {
    if (word.size() > 2) words.insert(lowered(word));
  }
  return words;
}

/// What the scenario's author and the umpire typed, which is passed on as it is. Comments never are.
std::vector<std::string> typed_for(const std::string& name) {
  std::vector<std::string> typed;
  const std::function<void(const Element&)> add = [&](const Element& element) {
    // A briefing or a summary is never passed on, and its common words would hide the program's.
    if (element.name == "briefing") return;
    typed.emplace_back(trimmed(element.text));
    for (const Attribute& attribute : element.attributes) {
      if (attribute.name != "summary") typed.push_back(attribute.value);
      if (element.name == "scenario" && attribute.name == "map")
        add(parse_xml(contents(folder_of(name) / attribute.value), "map"));
    }
    for (const Element& child : element.children) add(child);
  };
  add(parse_xml(contents(folder_of(name) / "scenario.xml"), "scenario"));
  std::istringstream script(contents(folder_of(name) / "walkthrough.txt"));
  for (std::string line; std::getline(script, line);) typed.push_back(line.substr(0, line.find('#')));
  return typed;
}

std::vector<std::string> said_in(const Picture& picture) {
  std::vector<std::string> said = picture.notices;
  said.push_back(picture.stage);
  for (const ReceivedDispatch& dispatch : picture.dispatches)
    said.push_back(dispatch.from_name + " " + dispatch.text);
  for (const Mark& mark : picture.marks) said.push_back(mark.text);
  for (const Contact& contact : picture.contacts) said.push_back(as_read(contact.holds));
  for (const Listing& stored : picture.listings) {
    const Listing listing = as_read(stored);
    said.push_back(listing.title);
    for (const auto& row : listing.rows) said.insert(said.end(), row.begin(), row.end());
  }
  return said;
}

class Walkthrough : public ::testing::TestWithParam<std::string> {};

TEST_P(Walkthrough, GoesInGermanAsInEnglishButForTheWords) {
  const std::string english = course_of(GetParam());
  const Speaking german("de");
  std::istringstream theirs(course_of(GetParam()));
  std::istringstream ours(english);
  for (std::string in_german, in_english; ours || theirs; in_german.clear(), in_english.clear()) {
    std::getline(theirs, in_german);
    std::getline(ours, in_english);
    ASSERT_EQ(in_german, in_english);
  }
}

TEST_P(Walkthrough, SaysNoWordThatIsNotMarkedForTranslation) {
  const Speaking wordless(std::make_shared<Wordless>());
  Sandbox game = begun(GetParam());
  std::vector<std::string> said;
  std::istringstream script(contents(folder_of(GetParam()) / "walkthrough.txt"));
  for (std::string line; std::getline(script, line);) {
    if (trimmed(line).starts_with("show ")) continue;
    game.play(line);
    for (const Picture& picture : game.game().pictures())
      std::ranges::move(said_in(picture), std::back_inserter(said));
  }
  for (const LogLine& line : game.game().log()) said.push_back(line.text);
  for (const CommandSpec& spec : game.game().commands()) {
    said.push_back(spec.title + " " + spec.help);
    for (const Parameter& parameter : spec.parameters)
      said.push_back(parameter.prompt + " " + parameter.shading_means);
  }

  // A symbol, the number of a die, and the ids of two built-in grades.
  std::set<std::string> allowed{"min", "iii", "regular", "basic"};
  for (const std::string& typed : typed_for(GetParam())) allowed.merge(words_in(typed));
  std::map<std::string, std::string> unmarked;
  for (const std::string& text : std::set(said.begin(), said.end())) {
    for (const std::string& word : words_in(text)) {
      if (!allowed.contains(word)) unmarked.emplace(word, text);
    }
  }
  for (const auto& [word, text] : unmarked) ADD_FAILURE() << word << " in: " << text;
  EXPECT_THAT(said, ::testing::Contains(::testing::HasSubstr("§")));
}

INSTANTIATE_TEST_SUITE_P(Languages, Walkthrough, ::testing::ValuesIn(walkthroughs()), [](const auto& each) {
  std::string name = each.param;
  std::ranges::replace(name, '-', '_');
  return name;
});

}  // namespace
}  // namespace kriegsspiel::testing::walkthrough_test
