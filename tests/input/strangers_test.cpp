// What a scenario from a stranger cannot do to the computer that opens it.

#include <sys/stat.h>

#include "maps/text/files.hpp"
#include "tests/input/fixture.hpp"
#include "umpire/editor/draft/draft_files.hpp"

namespace kriegsspiel::testing::strangers_test {
namespace {

namespace fs = std::filesystem;
using ::testing::HasSubstr;
using ::testing::IsEmpty;
using ::testing::Not;

/// The scenario lies in `gift`, beside the teacher's own files in `home`.
class Stranger : public Input {
 protected:
  fs::path gift(const std::string& ground, const std::string& map = "map.xml") {
    scratch.write("gift/map.xml", "<map format='1' unit='m' width='90' height='90'>" + ground + "</map>");
    return scratch.write("gift/scenario.xml", "<scenario format='1' map='" + map +
                                                  "'><side id='a'><seat id='a'/></side></scenario>");
  }

  /// By every door through which files go into a game or a parcel.
  void expect_refusal(const fs::path& scenario, const std::string& words) {
    for (const Finished& done : {cli({"play", scenario, "--save", scratch / "out"}),
                                 cli({"parcel", scenario, "--out", scratch / "out"})}) {
      EXPECT_THAT(done, IsRefusedWith(words));
      EXPECT_THAT(done.err, Not(HasSubstr("hunter2")));
    }
    EXPECT_FALSE(fs::exists(scratch / "out"));
    try {
      EXPECT_THAT(editor::read_papers(scenario).map.files, IsEmpty());
    } catch (const InputError& error) {
      EXPECT_THAT(error.what(), Not(HasSubstr("hunter2")));
    }
  }

  const std::string secret = scratch.write("home/passwords", "hunter2 is mine\n");
  const std::string photograph = scratch.write("home/passport.png", sample_scan());
};

TEST_F(Stranger, CannotNameAnUnrelatedFileAsAMapHeightsOrAScan) {
  scratch.write("home/settings.xml", "<?xml version='1.0'?><!-- <map> --><hunter2 a='&hunter2;'/>");
  scratch.write("gift/notes", "hunter2");
  fs::create_symlink(secret, scratch / "gift/link");
  for (const std::string& name :
       std::vector<std::string>{secret, "../home/passwords", R"(..\home\settings.xml)", "link", "notes"}) {
    SCOPED_TRACE(name);
    expect_refusal(gift("", name), "is no map");
    expect_refusal(gift("<elevation file='" + name + "'/>"), "is no grid of heights");
    expect_refusal(gift("<image file='" + name + "'/>"),
                   name == "notes" ? "is no JPEG" : "outside the map's folder");
    expect_refusal(gift("<note file='" + name + "'/>"), "<note> does not belong");
  }
}

TEST_F(Stranger, CannotTakeAPhotographFromAnotherFolderForAScan) {
  gift("");
  fs::create_symlink(photograph, scratch / "gift/scan.png");
  fs::create_directory_symlink(scratch / "home", scratch / "gift/scans");
  scratch.write("gifted/scan.png", sample_scan());
  for (const std::string& name : std::vector<std::string>{photograph, "../home/passport.png", "scan.png",
                                                          "scans/passport.png", "../gifted/scan.png"})
    expect_refusal(gift("<image file='" + name + "'/>"), "outside the map's folder");
  scratch.write("gift/sheets/one.png", sample_scan());
  EXPECT_EQ(cli({"check", gift("<image file='sheets/one.png'/>")}).status, 0);
}

TEST_F(Stranger, MayShareAMapAndHeightsFromAnotherFolder) {
  scratch.write("maps/a/map.xml",
                "<!-- <b> -->\n<MAP format='1' unit='m' width='90' height='90'><elevation "
                "file='../h.asc'/><image file='scan.png'/></MAP>");
  scratch.write("maps/h.asc", "\xef\xbb\xbfNCOLS 1\nNROWS 1\n5\n");
  scratch.write("maps/a/scan.png", sample_scan());
  fs::create_directory_symlink(scratch / "maps", scratch / "shortcut");
  for (const char* map : {"../maps/a/map.xml", "../shortcut/a/map.xml"}) {
    const Finished done = cli({"check", gift("", map)});
    EXPECT_EQ(done.status, 0) << done.err;
  }
}

TEST_F(Stranger, CannotMakeTheProgramWaitOnAPipeOrReadADevice) {
  ASSERT_EQ(mkfifo((scratch / "pipe").c_str(), 0600), 0);
  for (const std::string name : {"../pipe", "/dev/zero"}) {
    expect_refusal(gift("", name), "a pipe or a device");
    expect_refusal(gift("<elevation file='" + name + "'/>"), "a pipe or a device");
    expect_refusal(gift("<image file='" + name + "'/>"), "a pipe or a device");
  }
}

TEST_F(Stranger, CannotHaveALessonQuoteAnUnrelatedFile) {
  const Finished done = cli(
      {"lesson", scratch.write("gift/lesson.xml",
                               "<lesson format='1' scenario='../home/passwords'><point>x</point></lesson>")});
  EXPECT_THAT(done, IsRefusedWith("is no scenario"));
  EXPECT_THAT(done.err, Not(HasSubstr("hunter2")));
}

TEST_F(Stranger, CannotWriteAFileFromAnEventOrAnOrder) {
  const std::string planted = scratch / "planted.xml";
  for (const char* writer : {"fork ", "save-position "}) {
    for (const char* wrapping :
         {"", "overrule ", "at 06:02 ", "after 1 overrule ", "order blue-hq ", "halt blue-hq then "}) {
      const std::string line = wrapping + (writer + planted);
      const Finished done =
          play({.more = "<event id='e' at='start'><do>" + line + "</do></event>"}, "advance 3");
      EXPECT_THAT(done.err + done.out, ::testing::ContainsRegex("cannot be scheduled|is no order")) << line;
      EXPECT_FALSE(fs::exists(planted)) << line;
    }
  }
}

TEST_F(Stranger, CannotOverwriteAFileFromAScript) {
  for (const char* writer : {"fork ", "save-position "})
    EXPECT_THAT(play({}, writer + secret), IsRefusedWith("exists"));
  EXPECT_EQ(contents(secret), "hunter2 is mine\n");
}

TEST_F(Stranger, CannotRedirectASaveThroughALink) {
  const fs::path scenario = gift("");
  fs::create_symlink(secret, scratch / "gift/scenario.xml.part");
  write_file(scenario, "saved");
  EXPECT_EQ(contents(scenario), "saved");
  EXPECT_EQ(contents(secret), "hunter2 is mine\n");
}

TEST_F(Stranger, CannotLeadAnExportOutOfItsFolderByASeatsId) {
  const fs::path scenario = write_scenario(scratch, {.blue = "<seat id='../../home/x'/>"});
  const Finished done = cli({"pack", scenario, "--out", scratch / "gift/packs"});
  EXPECT_EQ(done.status, 0) << done.err;
  EXPECT_EQ(std::distance(fs::directory_iterator(scratch / "gift/packs"), {}), 4);
  EXPECT_EQ(std::distance(fs::directory_iterator(scratch / "home"), {}), 2);
}

}  // namespace
}  // namespace kriegsspiel::testing::strangers_test
