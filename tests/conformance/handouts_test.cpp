// Slips, recaps, the pack and exports: what they say, and that twin games give a seat the same.

#include <gmock/gmock.h>

#include <map>
#include <set>

#include "displays/drawing/paper/pages.hpp"
#include "displays/drawing/sheet.hpp"
#include "scenarios/scenario.hpp"
#include "tests/sandbox/sandbox.hpp"
#include "tests/support/command_line.hpp"
#include "umpire/handouts/pack.hpp"
#include "umpire/handouts/rounds.hpp"

namespace kriegsspiel::testing::handouts_test {
namespace {

namespace fs = std::filesystem;
using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::IsEmpty;
using ::testing::Not;

const SeatId blue{"blue"};
const SeatId red{"red"};

Layout field(const std::string& reds) {
  return {.ground = R"(<place id="mill" name="Old Mill" x="3000" y="1000"/>)",
          .blue = unit("b1", "infantry", 1000, 1000, R"(name="1st Fusiliers &lt;b&gt; &amp; co")"),
          .red = reds};
}

const Layout quiet_field = field(unit("r1", "infantry", 15000, 1000, R"(name="Grenadiers")"));

std::map<std::string, std::string> files_under(const fs::path& folder) {
  std::map<std::string, std::string> files;
  for (const auto& entry : fs::recursive_directory_iterator(folder)) {
    if (entry.is_regular_file())
      files[entry.path().lexically_relative(folder).generic_string()] = contents(entry.path());
  }
  return files;
}

std::vector<std::string> names_under(const fs::path& folder) {
  std::vector<std::string> names;
  for (const auto& [name, bytes] : files_under(folder)) names.push_back(name);
  return names;
}

/// As a viewer would select it.
std::string words_of(const fs::path& pdf) {
  return run_program({"/usr/bin/env", "pdftotext", "-raw", pdf.string(), "-"}).out;
}

/// Every way by which paper, a file or the clipboard reaches Blue.
std::map<std::string, std::string> handed_to_blue(Sandbox& sandbox) {
  const Game& game = sandbox.game();
  const Handout slip = slip_for(game, blue);
  const Handout recap = recap_of(game.picture(blue));
  const Scratch folder;
  write_pack(game.pictures(), folder / "pack", {.forms = 1});
  for (const SeatId& seat : seats_in_play(game)) export_handout(slip_for(game, seat), folder / "post");
  std::string names;
  std::string exported;
  for (const auto& [name, bytes] : files_under(folder / "post" / "blue")) {
    names += name;
    exported += bytes;
  }
  return {{"whether he is due a slip", std::to_string(due_a_slip(game, {blue}).size())},
          {"the slip's words, which the clipboard gets too", as_text(slip)},
          {"the clipboard's picture", sheet_as_png(slip.picture)},
          {"the printed slip", as_pdf({slip})},
          {"the recap's words", as_text(recap)},
          {"the printed recap", as_pdf({recap})},
          {"the pack", contents(folder / "pack" / "pack-blue.pdf")},
          {"the exported files", exported},
          {"the exported names", names}};
}

TEST(HandoutTwins, AreTheSameUntilTheSeatIsTold) {
  Sandbox one(quiet_field);
  Sandbox other(field(R"(<seat id="red-2" name="Red's second"/>)" + unit("x9", "light-cavalry", 16000, 4000) +
                      unit("x1", "infantry", 17000, 4000)));
  one.play("advance 2\nhold on");
  // Red hears more, is handed a slip, and the clock runs on behind a hold.
  other.play(
      "letter red red-2 Attack at dawn\nnote Blue suspects nothing\nadvance 2\nnews-given red\nhold on\n"
      "place x9 at 1400,1000\nadvance 3");
  const auto before = handed_to_blue(one);
  for (const auto& [way, bytes] : handed_to_blue(other)) EXPECT_TRUE(bytes == before.at(way)) << way;

  one.play("release");
  other.play("release");
  const auto after = handed_to_blue(one);
  for (const auto& [way, bytes] : handed_to_blue(other)) EXPECT_TRUE(bytes != after.at(way)) << way;
}

TEST(Slips, HoldOnlyWhatIsNewSinceTheLastOne) {
  Sandbox game(quiet_field);
  EXPECT_THAT(due_a_slip(game.game(), {blue, red}), IsEmpty());
  game.play("letter red blue Surrender the mill\nadvance");
  EXPECT_THAT(due_a_slip(game.game(), {blue, red}), ElementsAre(blue));
  EXPECT_THAT(as_text(slip_for(game.game(), blue)), HasSubstr("Surrender the mill"));

  game.play("news-given blue red");
  EXPECT_THAT(due_a_slip(game.game(), {blue, red}), IsEmpty());
  EXPECT_EQ(as_text(slip_for(game.game(), blue)), "Blue\nNews at 06:02\n\nNothing new.\n");
  game.play("letter red blue Last warning\nadvance");
  const std::string second = as_text(slip_for(game.game(), blue));
  EXPECT_THAT(second, HasSubstr("News at 06:04, since 06:02"));
  EXPECT_THAT(second, HasSubstr("Last warning"));
  EXPECT_THAT(second, Not(HasSubstr("Surrender")));

  game.play("undo\nundo\nundo");
  EXPECT_THAT(as_text(slip_for(game.game(), blue)), HasSubstr("Surrender the mill"));
}

TEST(Slips, TellOfAContactWhenItAppearsAndNotWhileItStandsStill) {
  Sandbox game(quiet_field);
  game.play("place b1 at 2500,1000\nplace r1 at mill\nadvance");
  EXPECT_THAT(as_text(slip_for(game.game(), blue)), ::testing::ContainsRegex("A \\(infantry.*Old Mill"));
  game.play("news-given blue\nadvance");
  EXPECT_THAT(due_a_slip(game.game(), {blue}), IsEmpty());
  game.play("place r1 at 15000,1000\nadvance");
  EXPECT_THAT(as_text(slip_for(game.game(), blue)), ::testing::ContainsRegex("no longer .*Old Mill"));
}

TEST(Recap, GivesTheUmpireHisNotesAndWhatHeHasYetToHandOver) {
  Sandbox game(quiet_field);
  game.play("advance\nnote Ask about the mill\nletter red blue slip 214\nadvance");
  const std::string text = as_text({.sections = umpires_recap(game.game(), {blue, red})});
  EXPECT_THAT(text, HasSubstr("06:02: Ask about the mill"));
  EXPECT_THAT(text, HasSubstr("214"));
  EXPECT_THAT(as_text(recap_of(game.picture())), Not(HasSubstr("Ask about")));
  EXPECT_THAT(as_text(recap_of(game.picture())), HasSubstr("1st Fusiliers"));
}

TEST(Exports, NeverReplaceNewsThatMayNotHaveBeenSent) {
  Sandbox game(quiet_field);
  const Scratch folder;
  game.play("letter red blue Surrender\nadvance");
  export_handout(slip_for(game.game(), blue), folder / "post");
  export_handout(slip_for(game.game(), blue), folder / "post");
  EXPECT_THAT(names_under(folder / "post"), ElementsAre("blue/blue-turn-001.png", "blue/blue-turn-001.txt"));
  game.play("news-given blue");
  EXPECT_EQ(export_handout(slip_for(game.game(), blue), folder / "post").back().filename(),
            "blue-turn-001-2.txt");
  EXPECT_THAT(contents(folder / "post/blue/blue-turn-001.txt"), HasSubstr("Surrender"));
  EXPECT_EQ(file_word(SeatId("../a b")), "%2E%2E%2Fa%20b");
}

TEST(Pack, NumbersNoTwoFormsAlikeInABundledScenario) {
  for (const auto& folder : fs::directory_iterator(source_folder() / "scenarios/library")) {
    Files files = Files::on_disk(folder.path() / "scenario.xml");
    std::set<int> numbers;
    for (const SeatEntry& seat : read_scenario(files).seats) {
      for (int form = 0; form < most_forms; ++form)
        EXPECT_TRUE(numbers.insert(first_form_number(seat.id) + form).second)
            << folder.path() << seat.id.text;
    }
  }
}

TEST(Pages, LoseNoWordOfAParagraphOrACellThatIsLongerThanAPage) {
  std::string many;
  for (int number = 0; number < 1500; ++number) many += " w" + std::to_string(number);
  Pages pages("Long");
  pages.paragraph(many);
  pages.table({"", {"One", "Other"}, {{"short", many}}});
  const Scratch folder;
  const std::string read = words_of(folder.write("long.pdf", pages.finish()));
  EXPECT_EQ(std::ranges::count(read, 'w'), 3000);
  EXPECT_GT(std::ranges::count(read, '\f'), 2);
}

TEST(Sheets, NameThePartOfTheTurnThatIsBeingPlayed) {
  Picture movement = Sandbox(quiet_field).picture();
  Picture firing = movement;
  movement.stage = "Blue's bound, movement";
  firing.stage = "Blue's bound, firing";
  EXPECT_TRUE(sheet_as_png(movement) != sheet_as_png(firing));
}

class HandoutVerbs : public ::testing::Test {
 protected:
  Scratch folder;
  std::string scenario = write_scenario(folder, quiet_field).string();
  std::string game = (folder / "game").string();
  std::string out = (folder / "out").string();
};

TEST_F(HandoutVerbs, ThePackHasSelectableTextAndFormsThatTheGameTakes) {
  ASSERT_EQ(cli({"pack", scenario, "--out", out, "--forms", "5"}).status, 0);
  EXPECT_THAT(names_under(out), ElementsAre("pack-blue.pdf", "pack-red.pdf", "pack.pdf"));
  const std::string blues = words_of(folder / "out/pack-blue.pdf");
  const int first = first_form_number(blue);
  EXPECT_THAT(blues, HasSubstr("1st Fusiliers <b> & co"));
  EXPECT_THAT(blues, HasSubstr("No. " + std::to_string(first + 4)));
  EXPECT_THAT(blues, Not(HasSubstr("No. " + std::to_string(first + 5))));
  EXPECT_THAT(blues, Not(HasSubstr("Grenadiers")));
  // The briefing, the map and two pages of forms.
  EXPECT_EQ(std::ranges::count(blues, '\f'), 4);
  EXPECT_THAT(words_of(folder / "out/pack.pdf"), HasSubstr("Grenadiers"));
  EXPECT_EQ(cli({"play", scenario}, "letter blue red slip " + std::to_string(first)).status, 0);
}

TEST_F(HandoutVerbs, SlipsAreTickedOffOnlyWhenAsked) {
  ASSERT_EQ(cli({"play", scenario, "--save", game}, "letter red blue Surrender\nadvance\n").status, 0);
  EXPECT_EQ(cli({"slips", game, "--out", out + ".pdf"}).status, 0);
  EXPECT_THAT(words_of(out + ".pdf"), HasSubstr("Surrender"));
  EXPECT_THAT(cli({"slips", game, "--given"}).out, HasSubstr("Surrender"));
  EXPECT_THAT(cli({"slips", game}).err, HasSubstr("no seat is due a slip"));
  EXPECT_THAT(cli({"recap", game, "--seat", "blue"}).out, HasSubstr("Surrender"));
  EXPECT_EQ(cli({"export", game, "--out", out, "--seat", "red"}).status, 0);
  EXPECT_THAT(names_under(out), ElementsAre("red/red-turn-001.png", "red/red-turn-001.txt"));
}

TEST_F(HandoutVerbs, RefuseWhatTheyCannotDo) {
  EXPECT_THAT(cli({"export", scenario, "--out", out, "--seat", "bleu"}).err, HasSubstr("\"blue\""));
  EXPECT_EQ(cli({"export", scenario, "--out", out, "--seat", "truth"}).status, 1);
  EXPECT_THAT(cli({"slips", scenario, "--given"}).err, HasSubstr("is a scenario"));
  EXPECT_THAT(cli({"pack", scenario, "--out", scenario}).err, HasSubstr("cannot be made a folder"));
  EXPECT_EQ(cli({"pack", scenario, "--out", out, "--forms", "25"}).status, 2);
  EXPECT_FALSE(fs::exists(out));
}

}  // namespace
}  // namespace kriegsspiel::testing::handouts_test
