// The figures are those of docs/limits.md. Each program runs under a cap on memory and processor time.

#include "maps/text/parcel.hpp"
#include "tests/input/fixture.hpp"

namespace kriegsspiel::testing::limits_test {
namespace {

namespace fs = std::filesystem;
using ::testing::HasSubstr;

TEST_F(Input, AFileBeyondTheLimitIsRefusedUnread) {
  const auto hollow = [&](std::string_view name, std::string_view start, std::uintmax_t size) {
    const fs::path file = scratch.write(name, start);
    fs::resize_file(file, size);
    return file.string();
  };
  EXPECT_THAT(cli({"check", hollow("vast", "<map", 250'000'001)}), IsRefusedWith("larger than 250 MB"));
  hollow("h.pgm", "P5 ", 1'000'000'001);
  EXPECT_THAT(check({.ground = "<elevation file='h.pgm'/>"}), IsRefusedWith("larger than 1000 MB"));
  const std::string scenario = write_scenario(scratch, {});
  EXPECT_THAT(cli({"play", scenario, "--script", scratch / "h.pgm"}), IsRefusedWith("larger than 1000 MB"));
  EXPECT_THAT(cli({"play", scenario, "--script", "/dev/zero"}), IsRefusedWith("larger than 50 MB"));
  EXPECT_THAT(cli({"check", "/dev/zero"}), IsRefusedWith("larger than 50 MB"));
}

TEST_F(Input, StandardInputIsBoundedInALineAndInWhatMustBeDecodedWhole) {
  const std::string vast = repeated(5'001, std::string(10'000, '#'));
  const Finished endless = play({}, "advance\n" + vast);
  EXPECT_THAT(endless, IsRefusedWith("<stdin>:2: cannot be read: it is larger than 50 MB"));
  EXPECT_THAT(endless.out, HasSubstr("Turn 1 is on the screens"));
  EXPECT_THAT(play({}, "\xff\xfe\n" + vast), IsRefusedWith("larger than 50 MB"));
}

TEST_F(Input, XmlIsBoundedInEveryDirection) {
  const auto nested = [](int depth) {
    return repeated(depth, "<formation id='f{}'>") + unit("b1", "infantry", 5, 5) +
           repeated(depth, "</formation>");
  };
  // <scenario>, <side> and <unit> are three of the levels.
  EXPECT_EQ(check({.blue = nested(97)}).status, 0);
  EXPECT_THAT(check({.blue = nested(98)}), IsRefusedWith("at most 100 levels"));
  EXPECT_THAT(check({.blue = nested(100'000)}), IsRefusedWith("at most 100 levels"));
  EXPECT_THAT(check({.ground = repeated(2'000, repeated(1'000, "<a/>"))}), IsRefusedWith("2,000,000 tags"));
  EXPECT_THAT(check({.attributes = repeated(100'000, " a{}='1'")}),
              IsRefusedWith("more than 200 attributes"));
  EXPECT_THAT(check({.attributes = "summary='" + std::string(10'001, 'x') + "'"}),
              IsRefusedWith("longer than 10,000 bytes"));
  EXPECT_THAT(check({.more = "<event id='e'><do>" + std::string(200'001, 'x') + "</do></event>"}),
              IsRefusedWith("longer than 200,000 bytes"));
  const std::string laughs = "<!DOCTYPE map [<!ENTITY a 'ha'><!ENTITY b '&a;&a;&a;'>]><map name='&b;'/>";
  EXPECT_THAT(cli({"check", scratch.write("laughs.xml", laughs)}), IsRefusedWith("is not an entity"));
}

TEST_F(Input, AMapIsBoundedInExtentPointsCellsAndPixels) {
  EXPECT_THAT(check({.map_attributes = "unit='m' width='100000001' height='9'"}),
              IsRefusedWith("out of range"));
  EXPECT_THAT(check({.map_attributes = "unit='hex' width='201' height='9'"}), IsRefusedWith("from 2 to 200"));
  const std::string road = "<road points='" + repeated(5'000, "1,1 2,2 ") + "'/>";
  EXPECT_THAT(check({.ground = repeated(1'001, road)}), IsRefusedWith("more than 10,000,000 points"));
  EXPECT_THAT(check({.heights = "ncols 10000\nnrows 5001\n1\n"}), IsRefusedWith("50 million cells"));
  EXPECT_THAT(check({.heights = "P5 99999 99999 255\n1"}), IsRefusedWith("50 million cells"));
  EXPECT_THAT(check({.heights = "P5 7000 7000 255\n1"}), IsRefusedWith("holds 1 bytes"));
  std::string jpeg = contents(source_folder() / "tests/maps/images/plain.jpg");
  jpeg.replace(jpeg.find("\xff\xc0") + 5, 4, "\xea\x60\xea\x60");
  scratch.write("vast.jpg", jpeg);
  EXPECT_THAT(check({.ground = "<image file='vast.jpg'/>"}), IsRefusedWith("60000 by 60000 pixels"));
}

TEST_F(Input, GroundFarOffTheMapCostsNothingToDraw) {
  const std::string ground = repeated(1, "<road points='-1e8,5 1e8,9'/><river points='5,-1e8 9,1e8'/>") +
                             area("village", -1e8, -1e8, 1e8, 500) + area("wood", -1e8, 900, 1e8, 1e8) +
                             area("marsh", -1e8, 600, 1e8, 800);
  const Finished done = cli(
      {"render", write_scenario(scratch, {.ground = ground}), "--seat", "blue", "--out", scratch / "a.png"});
  EXPECT_EQ(done.status, 0) << done.err;
}

TEST_F(Input, AScenarioIsBoundedInUnitsSeatsAndEvents) {
  const std::string units = repeated(9'999, "<unit id='u{}' kind='infantry' x='5' y='5'/>");
  EXPECT_THAT(check({.blue = units}), IsRefusedWith("<unit> is one too many; a scenario has at most 10,000"));
  EXPECT_THAT(
      check({.more = "<event id='e'><reinforcements side='red'>" + units + "</reinforcements></event>"}),
      IsRefusedWith("<unit> is one too many"));
  EXPECT_THAT(check({.blue = repeated(99, "<seat id='s{}'/>")}), IsRefusedWith("at most 100"));
  EXPECT_THAT(check({.more = repeated(501, "<event id='e{}'/>")}), IsRefusedWith("at most 500"));
  EXPECT_THAT(check({.more = "<event id='e'>" + repeated(20'001, "<do/>") + "</event>"}),
              IsRefusedWith("at most 20,000"));
}

TEST_F(Input, UnitsThatAreAddedInPlayCountTowardsTheLimit) {
  // With the two commanders there is room for one more.
  Layout crowded;
  for (int i = 0; i < 9'997; ++i)
    crowded.blue += unit(fmt::format("u{}", i), "infantry", i % 100 * 70, i - i % 100);
  EXPECT_THAT(play(crowded, "add last infantry at 9,9 for blue\nadd more infantry at 9,9 for blue"),
              IsRefusedWith("<stdin>:2: a game has at most 10,000 units"));
  EXPECT_THAT(check({.blue = repeated(10'001, "<formation id='f{}'/>")}),
              IsRefusedWith("<formation> is one too many"));
}

TEST_F(Input, ACommandIsBoundedInLengthDepthAndTurns) {
  EXPECT_THAT(play({}, "dice" + repeated(25'000, " 1")), IsRefusedWith("longer than 50,000 bytes"));
  EXPECT_THAT(play({}, repeated(5'000, "at 07:00 ") + "halt blue-hq"), IsRefusedWith("more than 8 deep"));
  EXPECT_THAT(play({}, "halt blue-hq" + repeated(20, " then halt")), IsRefusedWith("at most 20 at once"));
  EXPECT_THAT(play({}, "advance 10001"), IsRefusedWith("1 to 10000 whole turns"));
  EXPECT_THAT(play({}, "advance 999999d"), IsRefusedWith("1 to 10000 whole turns"));
  EXPECT_THAT(play({.attributes = "turn-length='1s'"}, "advance to 17:00"), IsRefusedWith("at most 10000"));
  EXPECT_THAT(play({}, "step-length 4000\nrun-on").out, HasSubstr("Turn 8000 is on the screens"));
}

TEST_F(Input, EventsThatCallEachOtherHappenOnceEach) {
  for (const std::string call : {"trigger", "at 06:00 trigger", "after 1 trigger", "overrule trigger"}) {
    const Finished done =
        play({.more = fmt::format("<event id='a' at='start'><do>{0} b</do><do>{0} a</do></event>"
                                  "<event id='b'><do>{0} a</do><do>{0} b</do></event>",
                                  call)},
             "advance 20");
    EXPECT_EQ(done.status, 0) << done.err;
    for (const char* once : {"Event a happens", "Event b happens"}) {
      EXPECT_NE(done.out.find(once), std::string::npos) << call;
      EXPECT_EQ(done.out.find(once), done.out.rfind(once)) << call;
    }
  }
  const std::string ring = repeated(499, "<event id='e{0}'><do>trigger e{1}</do></event>") +
                           "<event id='e499'><do>trigger e0</do></event>";
  EXPECT_THAT(play({.more = ring}, "trigger e0").out, HasSubstr("Event e499 happens"));
}

TEST_F(Input, AParcelIsRefusedBeforeItUnpacksToTooMuch) {
  const fs::path file = scratch / "p.zip";
  Files::Contents many{{"scenario.xml", "<scenario/>"}};
  for (int i = 0; i < 1000; ++i) many[std::to_string(i)] = "x";
  write_parcel(file, "scenario.xml", many);
  EXPECT_THAT(cli({"check", file}), IsRefusedWith("more than 1000 files"));

  write_parcel(file, "scenario.xml", {{"scenario.xml", std::string(5'000'000, ' ')}});
  const std::string honest = contents(file);
  const auto claiming = [&](std::uint32_t size) {
    std::string bytes = honest;
    // The unpacked size, in the entry's own header and in the directory.
    for (const std::size_t at : {std::size_t{22}, bytes.rfind("PK\1\2") + 24}) {
      for (std::size_t i = 0; i < 4; ++i) bytes[at + i] = static_cast<char>(size >> 8 * i);
    }
    return cli({"check", scratch.write("p.zip", bytes)});
  };
  EXPECT_THAT(claiming(1'000'000'001), IsRefusedWith("unpacks to more than 1000 MB"));
  EXPECT_THAT(claiming(999'000'000), IsRefusedWith("is damaged"));
  EXPECT_THAT(claiming(10), IsRefusedWith("is damaged"));
}

TEST_F(Input, AnOrderOfBattleIsBoundedInRows) {
  EXPECT_THAT(cli({"forces", scratch.write("army.csv", "Name,Men\n" + repeated(20'000, "Foot {},450\n"))}),
              IsRefusedWith("at most 1000"));
}

}  // namespace
}  // namespace kriegsspiel::testing::limits_test
