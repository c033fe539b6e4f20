#include <gmock/gmock.h>

#include "displays/picture/silhouette.hpp"
#include "maps/text/input_error.hpp"
#include "maps/text/words.hpp"
#include "tests/language/speaking.hpp"
#include "tests/sandbox/sandbox.hpp"
#include "tests/sandbox/sea.hpp"

namespace kriegsspiel::testing::german_test {
namespace {

using ::testing::HasSubstr;

TEST(Languages, AreFoundByAnyNameOfTheirLocale) {
  EXPECT_THAT(language_codes(), ::testing::IsSupersetOf({"en", "de"}));
  for (const char* name : {"de", "DE", "de-CH", "de_AT.UTF-8", "de_DE@euro"})
    EXPECT_EQ(language_for(name), "de") << name;
  EXPECT_EQ(language_for("en_GB"), "en");
  for (const char* name : {"", "C", "tlh", "../de"}) EXPECT_EQ(language_for(name), std::nullopt) << name;
}

TEST(Languages, AFileThatIsNoCatalogueIsRefused) {
  const Scratch folder;
  EXPECT_THROW(read_phrasebook(folder.write("empty.mo", "")), InputError);
  EXPECT_THROW(read_phrasebook(folder.write("text.mo", std::string(100, 'x'))), InputError);
}

TEST(German, WritesLengthsDatesAndListsInItsOwnWay) {
  const Speaking german("de");
  EXPECT_EQ(describe(Length(1250), {LengthUnit::pace}), "1\u00a0250 Schritt");
  EXPECT_EQ(describe(Length(1), {LengthUnit::mile}), "1 Meile");
  EXPECT_EQ(describe(Length(1.5), {LengthUnit::mile}), "1,5 Meilen");
  EXPECT_EQ(describe(one_day * 2), "2 Tage");
  EXPECT_EQ(format_time({.turn_length = one_day, .date = Date{1862, 3, 23}}, {}), "23. März");
  EXPECT_EQ(listed({"a", "b", "c"}, "and"), "a, b und c");
  EXPECT_EQ(capitalised("östlich"), "Östlich");
  EXPECT_EQ(format_number(1250.5), "1250.5") << "Files and commands keep their point";
}

/// Blue's patrol, far from its commander, is near enough to count a battalion that stands east of the mill.
Layout patrol_and_battalion(const std::string& figures = "") {
  return {.rules = couriers,
          .ground = R"(<place id="mill" name="Old Mill" x="2000" y="9000"/>)",
          .blue = unit("b", "patrol", 3000, 9000),
          .red = unit("r1", "infantry", 3500, 9000) + unit("r2", "infantry", 3600, 9000),
          .more = figures};
}

std::string first_report(const Layout& layout) {
  Sandbox game(layout);
  game.play("advance 10");
  return game.picture().dispatches.at(0).text;
}

TEST(German, AReportIsWrittenInIt) {
  EXPECT_THAT(first_report(patrol_and_battalion()),
              HasSubstr("About a battalion, halted, east of the Old Mill."));
  const Speaking german("de");
  EXPECT_THAT(first_report(patrol_and_battalion()),
              HasSubstr("Etwa 1 Bataillon, haltend, östlich von Old Mill."));
}

TEST(German, AScenariosOwnWordsStayAsTypedEvenIfTheCatalogueHasThem) {
  const Speaking german("de");
  EXPECT_THAT(
      first_report(patrol_and_battalion(R"(<figures><kind id="infantry" body="foot battery"/></figures>)")),
      HasSubstr("Etwa 1 foot battery,"));
}

TEST(German, AnEnglishGameGoesOnInItAndKeepsWhatWasWritten) {
  const Scratch folder;
  const Layout layout = patrol_and_battalion();
  Sandbox(Game::start(write_scenario(folder, layout), 1, folder / "game")).play("advance 10");
  const Speaking german("de");
  Sandbox game(Game::open(folder / "game"));
  game.play("march r1 to 3500,8000\nmarch r2 to 3600,8000\nadvance 20");
  EXPECT_THAT(game.picture().dispatches.front().text, HasSubstr("About a battalion"));
  EXPECT_THAT(game.picture().dispatches.back().text, HasSubstr("Wir stehen östlich von Old Mill."));
}

TEST(German, ASilhouetteIsKeptInOneNotationAndReadInAnother) {
  const Speaking german("de");
  Sandbox game(at_sea(recognition, ship("b", 10'000, 10'000, R"(class="heavy")"),
                      ship("r", 14'000, 10'000, R"(class="cruiser")")));
  const std::string holds = game.contacts().at(0).holds;
  EXPECT_EQ(silhouette_in(holds).value().funnels, 3);
  EXPECT_EQ(as_read(holds), "etwa 140 m, 3 Schornsteine, 2 Masten, 2 Türme");
  EXPECT_EQ(as_read("about 3 m of rope"), "about 3 m of rope");
}

TEST(German, TheCommandLineSpeaksItOnlyWhenAsked) {
  const Scratch folder;
  const std::string cli = program("kriegsspiel-cli").string();
  const std::string scenario = write_scenario(folder, patrol_and_battalion()).string();
  EXPECT_THAT(run_program({"env", "LANGUAGE=de", "LC_ALL=de_DE.UTF-8", cli, "play", scenario}, "advance").out,
              HasSubstr("Turn 1 is on the screens."));
  for (const auto& call : {std::vector<std::string>{cli, "--language", "de", "play", scenario},
                           {"env", "LC_ALL=C", cli, "play", scenario, "--language=de"}})
    EXPECT_THAT(run_program(call, "advance").out, HasSubstr("Zug 1 ist auf den Bildschirmen."));
  const Finished refused = run_program({cli, "--language", "tlh", "rules"});
  EXPECT_EQ(refused.status, 2);
  EXPECT_THAT(refused.err, HasSubstr(R"(there is no translation into "tlh"; use en)"));
  EXPECT_THAT(run_program({program("kriegsspiel-import").string(), "--language", "de", "--help"}).out,
              HasSubstr("Die Sprache der Ausgabe"));
}

}  // namespace
}  // namespace kriegsspiel::testing::german_test
