// Leaving a library off the link line does not stop code from reading a struct. So the wall is checked where
// it cannot be got round: in the compiler's list of every header that a file reaches.

#include <gmock/gmock.h>

#include <algorithm>
#include <map>
#include <set>
#include <sstream>

#include "tests/support/workspace.hpp"

namespace kriegsspiel::testing::wall_test {
namespace {

namespace fs = std::filesystem;
using ::testing::Contains;
using ::testing::ElementsAre;
using ::testing::IsEmpty;

struct Ban {
  std::string folder;
  std::vector<std::string> must_not_reach;
  std::vector<std::string> except_in = {};
};

const std::vector<Ban> bans{
    {"displays/", {"umpire/", "scenarios/", "maps/xml/map_file.hpp", "maps/import/"}},
    {"maps/", {"umpire/", "scenarios/", "displays/"}},
    {"scenarios/", {"umpire/", "displays/"}},
    {"umpire/world/", {"umpire/referee/"}},
    {"umpire/referee/", {"umpire/rules/", "umpire/record/"}},
    {"",
     {"umpire/game/"},
     {"umpire/game/", "umpire/handouts/", "umpire/debrief/", "umpire/lessons/", "umpire/cli/",
      "umpire/console/", "umpire/editor/"}},
    // The editor is a page of the console, and shares only its parts.
    {"umpire/editor/", {"umpire/console/console.hpp", "umpire/console/start/", "umpire/console/room/"}},
    {"", {"tests/"}},
    {"", {"wx/"}, {"displays/player/", "umpire/console/", "umpire/editor/", "maps/language/languages.cpp"}},
    // Translations are read through wxBase, which needs no display.
    {"maps/", {"wx/app.h", "wx/window.h", "wx/wx.h"}},
};

/// Headers too, since one that only the umpire's code includes would otherwise go unchecked.
std::vector<std::string> product_files(const fs::path& root) {
  const std::set<fs::path> endings{".cpp", ".hpp", ".h", ".cc", ".ipp"};
  std::vector<std::string> files;
  for (const char* part : {"displays", "maps", "scenarios", "umpire"}) {
    if (!fs::exists(root / part)) continue;
    for (const auto& entry : fs::recursive_directory_iterator(root / part)) {
      if (endings.contains(entry.path().extension())) files.push_back(entry.path().lexically_relative(root));
    }
  }
  return files;
}

/// Each file, and all that it includes however indirectly.
using Reach = std::map<std::string, std::set<std::string>>;

/// Without the system's folders the compiler names a
/// library's header but does not read it, which is far quicker.
Reach dependencies(const fs::path& root) {
  std::vector<std::string> call{"env", "-C",  root,        COMPILER, "-std=c++20", "-xc++",
                                "-M",  "-MG", "-nostdinc", "-w",     "-I."};
  std::ranges::copy(product_files(root), std::back_inserter(call));
  const Finished compiler = run_program(call);
  EXPECT_EQ(compiler.status, 0) << compiler.err;

  Reach reached;
  std::istringstream words(compiler.out);
  std::string file;
  for (std::string word; words >> word;) {
    if (word == "\\") continue;
    const fs::path path = (root / word).lexically_normal().lexically_relative(root);
    if (word.ends_with(':')) {
      file.clear();
    } else if (file.empty()) {
      file = path;
      reached[file];
    } else {
      reached[file].insert(path);
    }
  }
  return reached;
}

bool lies_in(const std::string& file, const std::vector<std::string>& folders) {
  return std::ranges::any_of(folders, [&](const std::string& folder) { return file.starts_with(folder); });
}

std::vector<std::string> breaches(const Reach& reached) {
  std::vector<std::string> found;
  for (const auto& [file, headers] : reached) {
    for (const Ban& ban : bans) {
      if (!file.starts_with(ban.folder) || lies_in(file, ban.except_in)) continue;
      for (const std::string& header : headers) {
        if (lies_in(header, ban.must_not_reach)) found.push_back(file + " reaches " + header);
      }
    }
  }
  return found;
}

TEST(Wall, StandsInEveryFileOfTheProduct) {
  const Reach reached = dependencies(source_folder());
  EXPECT_THAT(breaches(reached), IsEmpty());
  EXPECT_EQ(reached.size(), product_files(source_folder()).size());
  EXPECT_THAT(reached.at("displays/player/projection.cpp"), Contains("displays/picture/picture.hpp"));
  EXPECT_THAT(reached.at("displays/player/projection.cpp"), Contains("wx/window.h"));
}

class PlantedBreach : public ::testing::Test {
 protected:
  PlantedBreach() {
    for (const char* header :
         {"umpire/world.hpp", "scenarios/scenario.hpp", "displays/picture.hpp", "maps/xml/map_file.hpp"}) {
      tree.write(std::string("product/") + header, std::string("// ") + header + "\n");
    }
  }

  std::vector<std::string> breaches_with(const std::string& file, const std::string& text) {
    const fs::path planted = tree.write("product/" + file, text + "\n");
    auto found = breaches(dependencies(tree / "product"));
    fs::remove(planted);
    return found;
  }

  Scratch tree;
};

TEST_F(PlantedBreach, IsCaughtOnEveryBannedWay) {
  const std::vector<std::pair<std::string, std::string>> ways{
      {"displays/a.cpp", "umpire/world.hpp"},      {"displays/a.cpp", "scenarios/scenario.hpp"},
      {"displays/a.cpp", "maps/xml/map_file.hpp"}, {"displays/drawing/a.cpp", "wx/window.h"},
      {"maps/a.cpp", "umpire/world.hpp"},          {"maps/a.cpp", "scenarios/scenario.hpp"},
      {"maps/a.hpp", "displays/picture.hpp"},      {"scenarios/a.cpp", "umpire/world.hpp"},
      {"scenarios/a.cpp", "displays/picture.hpp"}, {"umpire/referee/a.cpp", "wx/window.h"}};
  for (const auto& [file, header] : ways) {
    EXPECT_THAT(breaches_with(file, "#include <" + header + ">"), ElementsAre(file + " reaches " + header));
  }
}

TEST_F(PlantedBreach, IsCaughtHoweverItIsSpelt) {
  for (const char* text : {"#include \"../umpire/world.hpp\"", "#include \"maps/../umpire/world.hpp\"",
                           "#define TRUTH \"umpire/world.hpp\"\n#include TRUTH"}) {
    EXPECT_THAT(breaches_with("displays/a.cpp", text), ElementsAre("displays/a.cpp reaches umpire/world.hpp"))
        << text;
  }
}

TEST_F(PlantedBreach, IsCaughtThroughAnotherHeader) {
  tree.write("product/maps/innocent.hpp", "#include \"maps/xml/map_file.hpp\"\n");
  EXPECT_THAT(breaches_with("displays/a.cpp", "#include \"maps/innocent.hpp\""),
              ElementsAre("displays/a.cpp reaches maps/xml/map_file.hpp"));
}

TEST_F(PlantedBreach, IsNotSeenInWhatIsAllowed) {
  EXPECT_THAT(
      breaches_with("umpire/console/a.cpp", "#include <wx/frame.h>\n#include \"displays/picture.hpp\""),
      IsEmpty());
}

}  // namespace
}  // namespace kriegsspiel::testing::wall_test
