#include "tests/sandbox/sandbox.hpp"

namespace kriegsspiel::testing::cli_test {
namespace {

class CommandLine : public ::testing::Test {
 protected:
  static Finished cli(std::vector<std::string> words, std::string_view input = "") {
    words.insert(words.begin(), program("kriegsspiel-cli").string());
    return run_program(words, input);
  }

  Scratch folder;
  std::string scenario =
      write_scenario(
          folder,
          {.rules = couriers,
           .ground =
               R"(<place id="mill" name="Mühle" x="400" y="500"/><road points="100,100 400,100 400,500"/><river points="1500,0 1500,1000"/>)" +
               area("wood", 600, 0, 900, 1000),
           .blue = unit("b1", "infantry", 100, 100),
           .red = unit("r1", "infantry", 1200, 100),
           .blue_commander = {0, 0},
           .red_commander = {2000, 1000},
           .map_attributes = R"(unit="pace" width="2000" height="1000")"})
          .string();
  std::string map = (folder / "map.xml").string();
  std::string game = (folder / "game").string();
};

TEST_F(CommandLine, QuietPlayPrintsOnlyWhatShowAsksFor) {
  const Finished done = cli({"play", scenario, "--quiet"}, "march b1 to mill\nadvance\nshow truth\n");
  EXPECT_EQ(done.status, 0);
  EXPECT_TRUE(done.out.starts_with("<truth turn=\"1\" time=\"06:02\">\n"));
  EXPECT_TRUE(holds(
      done.out, R"(<unit id="b1" side="blue" kind="infantry" x="220" y="260" strength="90" state="ready")"));
  EXPECT_TRUE(done.out.ends_with("</truth>\n"));
}

TEST_F(CommandLine, TheSeedIsLogged) {
  EXPECT_TRUE(holds(cli({"play", scenario, "--seed", "010"}).out, "seed 10."));
  EXPECT_TRUE(holds(cli({"play", scenario}).out, "with seed "));
}

TEST_F(CommandLine, TheFirstRefusalStopsPlayAndWhatCameBeforeStaysSaved) {
  const Finished stopped =
      cli({"play", scenario, "--save", game}, "advance\n\n# remark\nmarch b9 to mill\nadvance\n");
  EXPECT_EQ(stopped.status, 1);
  EXPECT_TRUE(stopped.err.starts_with("<stdin>:4: there is no unit \"b9\""));
  EXPECT_TRUE(cli({"play", game, "--quiet"}, "show blue")
                  .out.starts_with("<picture seat=\"blue\" turn=\"1\" time=\"06:02\">"));
  EXPECT_EQ(cli({"play", scenario, "--save", game}).status, 1);

  const std::string script = folder.write("script.txt", "advance\r\nnonsense\r\n").string();
  EXPECT_TRUE(cli({"play", scenario, "--script", script}).err.starts_with(script + ":2: "));
}

TEST_F(CommandLine, ScriptsAreReadAsPeopleSaveThem) {
  const std::string clean =
      cli({"play", scenario, "--quiet"}, "march b1 to Mühle\nadvance\nshow truth\n").out;
  ASSERT_TRUE(holds(clean, R"(x="220")"));
  std::string utf16 = "\xFF\xFE";
  for (const char byte : std::string("march b1 to M\xFChle\r\nadvance\r\nshow truth")) utf16 += {byte, '\0'};
  for (const std::string& script : {std::string("\xEF\xBB\xBFmarch b1 to Mühle\r\nadvance\r\nshow truth"),
                                    std::string("march b1 to Mühle\radvance\rshow truth\r"), utf16}) {
    EXPECT_EQ(cli({"play", scenario, "--quiet"}, script).out, clean);
    EXPECT_EQ(cli({"play", scenario, "--quiet", "--script", folder.write("script", script).string()}).out,
              clean);
  }
}

TEST_F(CommandLine, BadBytesOnStandardInputAreRefusedAtTheirLine) {
  EXPECT_TRUE(
      cli({"play", scenario}, "advance\nadvance\nmarch b1 to M\xFChle\n").err.starts_with("<stdin>:3: "));
}

TEST_F(CommandLine, CheckTellsAFileByItsContent) {
  cli({"play", scenario, "--save", game + ".xml"}, "advance");
  EXPECT_TRUE(holds(cli({"check", game + ".xml"}).out, "a sound game"));
  EXPECT_TRUE(holds(cli({"check", scenario}).out, "a sound scenario"));
  EXPECT_TRUE(holds(cli({"check", map}).out, "a sound map"));
  for (const std::string& file :
       {folder.write("page", "<html/>").string(), folder.write("empty", "").string(), game}) {
    const Finished refused = cli({"check", file});
    EXPECT_EQ(refused.status, 1);
    EXPECT_TRUE(refused.err.starts_with(file + ":")) << refused.err;
  }
  EXPECT_EQ(cli({"play", map}).status, 1);
}

TEST_F(CommandLine, RouteGivesInfantrysWayOrTheRoads) {
  EXPECT_TRUE(cli({"route", map, "100,100", "mill"}).out.starts_with("distance 500\n"));
  EXPECT_TRUE(cli({"route", map, "100,50", "mill", "--roads-only"}).out.starts_with("distance 700\n"));
  EXPECT_EQ(cli({"route", map, "mill", "1800,500"}).status, 1);
  EXPECT_TRUE(holds(cli({"route", map, "mil", "mill"}).err, "\"mil\""));
}

TEST_F(CommandLine, SightWritesAGridOrAPicture) {
  ASSERT_EQ(cli({"sight", map, "mill", "--range", "300", "--out", game + ".asc"}).status, 0);
  std::istringstream grid(contents(game + ".asc"));
  std::map<std::string, double> header;
  for (std::string name; std::isalpha((grid >> std::ws).peek()) != 0 && grid >> name;) grid >> header[name];
  double seen = 0;
  for (int cell = 0; grid >> cell;) seen += cell * header["cellsize"] * header["cellsize"];
  // The circle reaches 100 paces into the wood, which hides next to none of it.
  EXPECT_NEAR(seen, std::numbers::pi * 300 * 300, 5000);
  ASSERT_EQ(cli({"sight", map, "mill", "--out", game + ".png"}).status, 0);
  EXPECT_TRUE(contents(game + ".png").starts_with("\x89PNG"));
}

TEST_F(CommandLine, RenderWritesEachFormAndLeavesTheGameAlone) {
  cli({"play", scenario, "--save", game}, "advance");
  const std::string bytes = contents(game);
  for (const auto& [extension, start] :
       std::map<std::string, std::string>{{".png", "\x89PNG"}, {".pdf", "%PDF"}, {".svg", "<?xml"}}) {
    for (const char* seat : {"blue", "truth"}) {
      ASSERT_EQ(cli({"render", game, "--seat", seat, "--out", game + seat + extension}).status, 0);
      EXPECT_TRUE(contents(game + seat + extension).starts_with(start));
    }
    EXPECT_NE(contents(game + "blue" + extension), contents(game + "truth" + extension));
  }
  EXPECT_EQ(cli({"render", game, "--seat", "green", "--out", game + ".png"}).status, 1);
  EXPECT_EQ(contents(game), bytes);
}

TEST_F(CommandLine, AFileOfTheWrongKindIsNotCalledDamaged) {
  for (const std::string& file : {scenario, map})
    EXPECT_TRUE(
        holds(cli({"debrief", file, "--out", game + ".html"}).err, "has not been played; name a game"));
}

TEST_F(CommandLine, ATableWithoutAScaleIsToldToGiveOne) {
  const std::string table =
      folder.write("table.xml", R"(<map format="1" name="Table" unit="inch" width="72" height="48"/>)");
  EXPECT_TRUE(holds(cli({"route", table, "1,1", "9,9"}).err, "give <map> a scale"));
  EXPECT_TRUE(holds(cli({"sight", table, "1,1", "--out", game + ".asc"}).err, "give <map> a scale"));
}

TEST_F(CommandLine, AMisspeltSubcommandIsQuotedWithTheNearest) {
  EXPECT_EQ(cli({"chek", map}).err,
            "kriegsspiel-cli: there is no subcommand \"chek\"; did you mean \"check\"?\n");
}

TEST_F(CommandLine, RulesAreListedByTheirIds) {
  const std::string listing = "\n" + cli({"rules"}).out;
  for (const char* id : {"\nreisswitz ", "\ncouriers ", "\nueberfall "}) EXPECT_TRUE(holds(listing, id));
}

TEST_F(CommandLine, AWrongCallIsStatusTwo) {
  for (const std::vector<std::string>& words :
       std::vector<std::vector<std::string>>{{},
                                             {"dance"},
                                             {"play"},
                                             {"play", scenario, "--seed", "-1"},
                                             {"play", scenario, "--loud"},
                                             {"route", map, "mill"},
                                             {"sight", map, "mill", "--out", "x.doc"},
                                             {"render", scenario, "--out", "x.png"}}) {
    EXPECT_EQ(cli(words).status, 2) << words.size();
  }
  EXPECT_EQ(cli({"--help"}).status, 0);
}

}  // namespace
}  // namespace kriegsspiel::testing::cli_test
