#include <gmock/gmock.h>

#include <regex>

#include "tests/support/workspace.hpp"
#include "umpire/manual/manual.hpp"

namespace kriegsspiel::testing::installed_test {
namespace {

namespace fs = std::filesystem;
using ::testing::HasSubstr;

/// Installed in one place and then moved to another, so that it can know neither.
class InstalledTree : public ::testing::Test {
 protected:
  void SetUp() override {
    const Finished run =
        run_program({CMAKE_PROGRAM, "--install", build_folder(), "--prefix", scratch / "first"});
    ASSERT_EQ(run.status, 0) << run.err;
    fs::rename(scratch / "first", prefix);
  }

  /// Runs them in an empty folder, where they must succeed without a complaint.
  std::string output_of(std::vector<std::string> words) {
    fs::create_directories(scratch / "class");
    words.insert(words.begin(), {"env", "--chdir", scratch / "class", "XDG_DATA_DIRS=" + share.string()});
    const Finished run = run_program(words);
    EXPECT_EQ(run.status, 0) << words[4];
    EXPECT_EQ(run.err, "") << words[4];
    return run.out;
  }

  Scratch scratch;
  fs::path prefix = scratch / "Übungen im Gelände";
  fs::path share = prefix / "share";
  fs::path cli = prefix / "bin/kriegsspiel-cli";
  fs::path defile = share / "kriegsspiel/scenarios/library/defile";
};

TEST_F(InstalledTree, PlaysABundledScenarioAndHasTheManualAndItsGerman) {
  EXPECT_THAT(output_of({cli, "play", defile / "scenario.xml", "--script", defile / "walkthrough.txt"}),
              HasSubstr("Überfall"));
  EXPECT_THAT(output_of({cli, "--language", "de", "play", defile / "scenario.xml", "--script",
                         defile / "walkthrough.txt"}),
              HasSubstr("Zug"));
  for (const char* library : {"maps/library", "scenarios/library"})
    output_of({"diff", "--recursive", source_folder() / library, share / "kriegsspiel" / library});
  EXPECT_TRUE(Manual(share / "kriegsspiel/manual").pages().contains("first-game"));
  EXPECT_THAT(contents(share / "doc/kriegsspiel/copyright"),
              HasSubstr(contents(source_folder() / "LICENSE")));
}

TEST_F(InstalledTree, TellsTheDesktopOfItselfAndOfItsFiles) {
  const fs::path entry = share / "applications/kriegsspiel.desktop";
  EXPECT_EQ(output_of({"desktop-file-validate", entry}), "");
  EXPECT_TRUE(fs::exists(share / "icons/hicolor/scalable/apps/kriegsspiel.svg"));

  output_of({"update-mime-database", share / "mime"});
  output_of({cli, "play", defile / "scenario.xml", "--save", "a.kriegsspiel"});
  output_of({cli, "play", defile / "scenario.xml", "--save", "renamed"});
  output_of({cli, "parcel", defile / "scenario.xml", "--out", "a.kriegsspiel-scenario"});
  for (const auto& [file, type] : {std::pair{"a.kriegsspiel", "application/x-kriegsspiel-game"},
                                   {"renamed", "application/x-kriegsspiel-game"},
                                   {"a.kriegsspiel-scenario", "application/x-kriegsspiel-scenario"}}) {
    EXPECT_THAT(output_of({"gio", "info", "--attributes", "standard::content-type", file}), HasSubstr(type));
    EXPECT_THAT(contents(entry), HasSubstr(type));
  }
}

TEST_F(InstalledTree, HasManualPagesWithEveryOption) {
  const std::vector<std::vector<std::string>> calls{{"kriegsspiel"},
                                                    {"kriegsspiel-import"},
                                                    {"kriegsspiel-cli"},
                                                    {"kriegsspiel-cli", "play"},
                                                    {"kriegsspiel-cli", "pack"}};
  for (std::vector<std::string> call : calls) {
    const std::string page =
        output_of({"groff", "-man", "-ww", "-Tascii", "-P-cbou", share / "man/man1" / (call[0] + ".1")});
    call[0] = prefix / "bin" / call[0];
    call.emplace_back("--help");
    const std::string help = output_of(call);
    const std::regex option("\n  (--[a-z-]+)");
    std::sregex_iterator found(help.begin(), help.end(), option);
    EXPECT_NE(found, std::sregex_iterator()) << help;
    for (; found != std::sregex_iterator(); ++found) EXPECT_THAT(page, HasSubstr("  " + found->str(1)));
  }
}

}  // namespace
}  // namespace kriegsspiel::testing::installed_test
