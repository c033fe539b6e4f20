// Two types of one name break the one-definition rule without a word from compiler or linker: their vectors
// then share whichever code the linker met first.

#include <gmock/gmock.h>

#include <algorithm>
#include <map>
#include <regex>
#include <sstream>

#include "tests/support/workspace.hpp"

namespace kriegsspiel::testing::names_test {
namespace {

namespace fs = std::filesystem;

/// Those that other files could see, with their namespaces. It relies on the layout that clang-format gives.
std::vector<std::string> types_in(const std::string& source) {
  static const std::regex opening(R"(namespace ?([\w:]*) ?\{)");
  static const std::regex type(R"((?:struct|class|enum class|enum) (\w+)(?: final)? (?:: .*)?\{.*)");
  std::vector<std::string> types;
  std::vector<std::string> spaces;
  std::istringstream lines(source);
  std::smatch found;
  for (std::string line; std::getline(lines, line);) {
    if (line.starts_with(' ')) continue;
    if (line.starts_with("}  // namespace") && !spaces.empty()) spaces.pop_back();
    if (std::regex_match(line, found, opening)) spaces.push_back(found[1]);
    if (std::ranges::count(spaces, "") > 0 || !std::regex_match(line, found, type)) continue;
    std::string name;
    for (const std::string& space : spaces) name += space + "::";
    types.push_back(name + found[1].str());
  }
  return types;
}

TEST(Names, OnlyTypesThatOtherFilesCanSeeAreCounted) {
  EXPECT_THAT(types_in("namespace a::b {\nclass Later;\nnamespace {\nstruct Own {};\n}  // namespace\n"
                       "class Step final : public Base {\n  struct Inner {};\n};\nenum class Way { in };\n"),
              ::testing::ElementsAre("a::b::Step", "a::b::Way"));
}

TEST(Names, NoTwoTypesShareOne) {
  std::map<std::string, fs::path> first;
  for (const char* part : {"displays", "maps", "scenarios", "tests", "umpire"}) {
    for (const fs::directory_entry& entry : fs::recursive_directory_iterator(source_folder() / part)) {
      const fs::path& file = entry.path();
      if (file.extension() != ".hpp" && file.extension() != ".cpp") continue;
      for (const std::string& type : types_in(contents(file)))
        EXPECT_TRUE(first.emplace(type, file).second) << type << " is in " << first[type] << " and " << file;
    }
  }
  EXPECT_TRUE(first.contains("kriegsspiel::Picture"));
}

}  // namespace
}  // namespace kriegsspiel::testing::names_test
