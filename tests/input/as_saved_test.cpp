// Files as people save and name them, on computers as they set them up.

#include <clocale>
#include <cstdlib>

#include "displays/drawing/sheet.hpp"
#include "maps/xml/map_file.hpp"
#include "tests/input/fixture.hpp"
#include "umpire/debrief/take_home.hpp"

namespace kriegsspiel::testing::as_saved_test {
namespace {

namespace fs = std::filesystem;
using ::testing::HasSubstr;

/// Everything that reads or writes a fraction.
std::vector<std::string> all_with_fractions() {
  const Scratch scratch;
  Sandbox game(
      {.rules = reisswitz + couriers,
       .ground = "<road points='0.5,800.25 9000.75,950.5'/><place name='Mühle' x='1200.5' y='800.25'/>",
       .blue = unit("b1", "infantry", 900.5, 800.25, "facing='22.5'"),
       .red = unit("r1", "infantry", 2000.5, 900),
       .heights = "ncols 2\nnrows 2\n1.5 2.25\n30.5 4,75\n"});
  const std::string log = game.play("march b1 to 1500.5,820.25\nambush r1 within 0.15km\nadvance 0.2h\n");
  write_map(*game.picture().chart, scratch / "map.xml");
  write_sheet(game.picture(), scratch / "sheet.svg");
  game.game().save_copy(scratch / "game");
  return {log,
          game.everything(),
          Sandbox(Game::inspect(scratch / "game")).everything(),
          contents(scratch / "map.xml"),
          contents(scratch / "sheet.svg"),
          sheet_as_png(game.picture()),
          debriefing::as_web_page(Debrief::of(game.game()))};
}

// GTK takes the locale from the environment, so the console runs in the user's.
TEST_F(Input, ALocaleWithDecimalCommasChangesNothing) {
  const std::vector<std::string> plain = all_with_fractions();
  EXPECT_THAT(plain[3], HasSubstr("0.5,800.25"));
  const Finished made = run_program({"localedef", "-i", "de_DE", "-f", "UTF-8", scratch / "de_DE.UTF-8"});
  ASSERT_EQ(made.status, 0) << made.err;
  setenv("LOCPATH", (scratch / "").c_str(), 1);
  ASSERT_NE(std::setlocale(LC_ALL, "de_DE.UTF-8"), nullptr);
  const std::string half = std::to_string(0.5);
  const std::vector<std::string> german = all_with_fractions();
  std::setlocale(LC_ALL, "C");
  unsetenv("LOCPATH");
  ASSERT_EQ(half, "0,500000");
  for (std::size_t i = 0; i < plain.size(); ++i) EXPECT_TRUE(german[i] == plain[i]) << "output " << i;
}

TEST_F(Input, PathsMayHoldSpacesAccentsAndSigns) {
  const std::string folder = "Übung {1} 100% & Söhne/";
  scratch.write(folder + "Höhen ä.asc", "ncols 1\nnrows 1\n5\n");
  scratch.write(folder + "Kärtchen #1.xml",
                "<map format='1' unit='m' width='90' height='90'><elevation file='Höhen ä.asc'/></map>");
  const fs::path scenario = scratch.write(
      folder + "d'été.xml",
      "<scenario format='1' map='.\\Kärtchen #1.xml'><side id='a'><seat id='a'/></side></scenario>");
  const fs::path game = scratch / (folder + "Spiel?a=1#2 é");
  for (const Finished& done :
       {cli({"play", scenario, "--save", game, "--script", scratch.write(folder + "Zug 1.txt", "advance")}),
        cli({"render", game, "--seat", "a", "--out", scratch / (folder + "Bild ü.PNG")}),
        cli({"parcel", scenario, "--out", scratch / (folder + "Päckchen")}),
        cli({"check", scratch / (folder + "Päckchen")})})
    EXPECT_EQ(done.status, 0) << done.err;
  EXPECT_THAT(cli({"check", game}).out, HasSubstr("at turn 1"));
}

TEST_F(Input, AFileWhoseNameDiffersOnlyInLetterCaseIsPointedOut) {
  scratch.write("HÖHEN.ASC", "ncols 1\nnrows 1\n5\n");
  EXPECT_THAT(check({.ground = "<elevation file='höhen.asc'/>"}),
              IsRefusedWith("but there is \"HÖHEN.ASC\""));
}

TEST_F(Input, ANumberWithACommaOrAThousandsPointIsNeverMisread) {
  EXPECT_THAT(check({.blue = unit("b1", "infantry", 5, 5, "strength='1.000'")}),
              IsRefusedWith("could mean 1 or 1000"));
  EXPECT_THAT(check({.blue = unit("b1", "infantry", 5, 5, "facing='22,5'")}), IsRefusedWith("\"22,5\""));
  EXPECT_THAT(check({.ground = "<road points='1,5,2,5 3,5,4,5'/>"}), IsRefusedWith("\"1,5,2,5\""));
  EXPECT_THAT(check({.attributes = "turn-length='1,5min'"}), IsRefusedWith("\"1,5min\""));
  for (const char* line : {"advance 1,5h", "ambush blue-hq within 1,5km", "place blue-hq at 1,5,2,5"})
    EXPECT_THAT(play({}, line), IsRefusedWith("\"1,5"));
}

TEST_F(Input, AControlCharacterInAScriptIsNamedAndNotEchoed) {
  const Finished done = play({}, "advance\n\x1b[32madvance\n");
  EXPECT_THAT(done, IsRefusedWith("<stdin>:2: this line holds a control character"));
  EXPECT_EQ(done.err.find('\x1b'), std::string::npos);
}

Layout naming(const std::string& name) {
  return {.ground = "<place kind='town' x='9000' y='5000' name='Town " + name + "'/>",
          .blue = unit("b1", "infantry", 4000, 5000, "name='Unit " + name + "'")};
}

TEST_F(Input, NamesWithMarkupAreDrawnAsTyped) {
  const fs::path scenario = write_scenario(scratch, naming("&lt;b>&amp;amp;%s{0}&quot;\\n&lt;/b>"));
  ASSERT_EQ(cli({"pack", scenario, "--out", scratch / "packs"}).status, 0);
  std::string text = run_program({"pdftotext", "-raw", scratch / "packs/pack-blue.pdf", "-"}).out;
  std::erase_if(text, [](char letter) { return letter == ' ' || letter == '\n'; });
  EXPECT_THAT(text, HasSubstr(R"(Unit<b>&amp;%s{0}"\n</b>)"));

  // A sheet holds shapes and no letters. Taken as markup, both names would be drawn as "x &".
  for (const std::string file : {"a.png", "a.svg", "a.pdf"}) {
    const auto drawn = [&](const std::string& name) {
      write_sheet(Sandbox(naming(name)).picture(), scratch / file);
      return file == "a.pdf" ? run_program({"pdftoppm", "-gray", "-r", "72", scratch / file}).out
                             : contents(scratch / file);
    };
    EXPECT_FALSE(drawn("&lt;span>x&lt;/span> &amp;amp;") == drawn("x &amp;#38;")) << file;
  }
}

}  // namespace
}  // namespace kriegsspiel::testing::as_saved_test
