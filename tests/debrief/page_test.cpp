#include <fmt/core.h>
#include <gmock/gmock.h>

#include "tests/debrief/browser.hpp"
#include "tests/sandbox/sandbox.hpp"
#include "tests/support/command_line.hpp"
#include "umpire/debrief/debrief.hpp"

namespace kriegsspiel::testing::page_test {
namespace {

using ::testing::ElementsAre;
using ::testing::IsEmpty;

TEST(DebriefPage, ShowsTheDefileAndFollowsTheSliderWithoutLoadingAnything) {
  const Scratch folder;
  const std::filesystem::path defile = source_folder() / "scenarios/library/defile";
  Sandbox game(Game::start(defile / "scenario.xml", 1, folder / "game"));
  game.play(contents(defile / "walkthrough.txt") + "\nend-game");
  const Finished written = cli({"debrief", folder / "game", "--out", folder / "debrief.html"});
  ASSERT_EQ(written.status, 0) << written.err;
  EXPECT_EQ(written.err, "");
  const Debrief debrief = Debrief::of(game.game());
  const Story& story = debrief.story();

  Browser browser;
  browser.open(folder / "debrief.html", 1366, 768);
  const auto expect_turn = [&](Turn turn) {
    EXPECT_EQ(browser.text_of("#clock"), story.when(turn));
    int pane = 0;
    for (const Picture& picture :
         {debrief.belief(SeatId("blue"), turn), debrief.truth(turn), debrief.belief(SeatId("red"), turn)}) {
      EXPECT_EQ(browser.count_of(fmt::format(".pane:nth-child({}) .piece", ++pane)),
                std::ssize(picture.units) + std::ssize(picture.contacts));
    }
  };
  expect_turn({0});
  browser.click("#slider", 0.999);
  expect_turn(story.last);
  browser.press("ArrowLeft", 37);
  expect_turn(story.last + -1);
  browser.click("#landmarks .ambush");
  expect_turn(std::ranges::find(story.landmarks, "ambush", &Landmark::kind)->turn);
  browser.click(".point:nth-child(2) .show");
  expect_turn(story.points.at(1).turn);
  browser.click(".point .show");
  EXPECT_TRUE(holds(browser.text_of("#caption"), story.points.front().text));
  browser.value_of("scrollTo(0, 0)");
  browser.photograph("debrief-page");

  browser.click("#play");
  browser.value_of(
      "new Promise((done) => new MutationObserver(done).observe(document.querySelector('#clock'), "
      "{childList: true}))"
      ".then(() => 0)");
  browser.click("#slider", 0.001);
  expect_turn({0});

  browser.value_of("document.querySelector('.pane select').focus()");
  browser.press("ArrowDown", 40);
  EXPECT_EQ(browser.count_of(".pane:first-child .piece"), browser.count_of(".pane:last-child .piece"));

  EXPECT_EQ(browser.count_of(".dispatch"), std::ssize(story.passages));
  browser.click(".dispatch");
  EXPECT_TRUE(holds(browser.text_of(".reading"), "Written and sent at 06:00."));
  browser.click("#orders summary");
  EXPECT_TRUE(holds(browser.text_of("#orders details[open]"), story.orders.front().knew.front()));
  EXPECT_EQ(browser.count_of(".plots .chart"), 6);
  EXPECT_THAT(browser.requests(), ElementsAre("file://" + (folder / "debrief.html").string()));

  browser.open(folder / "debrief.html", 360, 740);
  EXPECT_EQ(browser.value_of("document.documentElement.scrollWidth <= innerWidth"), true);
  browser.photograph("debrief-phone");
  EXPECT_THAT(browser.complaints(), IsEmpty());
}

TEST(DebriefPage, KeepsNamesAndMessagesAsText) {
  const std::string name = R"(</script><b id="bold">"Q" & 'A' {data} \ <!--)";
  const std::string in_xml =
      "&lt;/script>&lt;b id=&quot;bold&quot;>&quot;Q&quot; &amp; 'A' {data} \\ &lt;!--";
  const Scratch folder;
  const auto scenario = write_scenario(
      folder, {.rules = couriers, .blue = unit("b1", "infantry", 3000, 10'000, "name=\"" + in_xml + "\"")});
  std::string xml = contents(scenario);
  for (const std::string old : {"name=\"Sandbox\"", "name=\"Blue\" unit"})
    xml.replace(xml.find(old), old.rfind('"') + 1, "name=\"" + in_xml + "\"");
  folder.write("scenario.xml", xml);
  Sandbox game(Game::start(scenario, 1, std::nullopt));
  const std::string message = "</script><i>at once</i> &amp; </title>";
  game.play(
      fmt::format("plan blue {0}\nbookmark {0}\nletter blue red {0}\norder b1 halt\nadvance 2", message));

  Browser browser;
  for (const Debrief& debrief : {Debrief::of(game.game()), Debrief::own_story(game.game(), SeatId("blue"))}) {
    const std::filesystem::path page = folder / (debrief.story().own ? "own.html" : "all.html");
    write_debrief(debrief, page);
    browser.open(page, 1000, 700);
    EXPECT_EQ(browser.text_of("h1"), name);
    EXPECT_TRUE(holds(browser.text_of("title"), name));
    EXPECT_EQ(browser.text_of("#plan-cards h4"), name);
    EXPECT_EQ(browser.text_of(".plan"), message);
    EXPECT_TRUE(holds(browser.text_of("#orders summary"), name + " to " + name));
    EXPECT_TRUE(holds(browser.text_of("#lanes"), message));
    EXPECT_TRUE(holds(browser.text_of(".pane .map"), name));
    EXPECT_EQ(browser.count_of("#bold, i"), 0);
    EXPECT_EQ(browser.count_of("script"), 2);
    EXPECT_EQ(browser.count_of(".pane"), debrief.story().own ? 1 : 3);
  }
  EXPECT_THAT(browser.complaints(), IsEmpty());
}

TEST(DebriefPage, HoldsTheGroundOnceHoweverLongTheGame) {
  std::string blue;
  for (int block = 0; block < 10; ++block)
    blue += unit(fmt::format("b{}", block), "infantry", 100, 500 + 130 * block);
  Sandbox game({.blue = formation("brigade", blue), .red = unit("r1", "infantry", 19'000, 9000)});
  const Scratch folder;
  write_debrief(Debrief::of(game.game()), folder / "start.html");
  game.play("march brigade to 19000,500\nadvance 100\nmarch brigade to 100,500\nadvance 100");
  write_debrief(Debrief::of(game.game()), folder / "end.html");
  EXPECT_LT(file_size(folder / "end.html"), file_size(folder / "start.html") + 200'000);
}

TEST(DebriefCommand, WritesAPdfWarnsOfAGameInPlayAndRefusesWhatIsWrong) {
  const Scratch folder;
  const std::filesystem::path scenario = write_scenario(folder, {});
  ASSERT_EQ(cli({"play", scenario, "--save", folder / "game"}, "advance").status, 0);
  const Finished whole = cli({"debrief", folder / "game", "--out", folder / "all.pdf"});
  EXPECT_EQ(whole.status, 0);
  EXPECT_TRUE(holds(whole.err, "has not ended"));
  EXPECT_TRUE(contents(folder / "all.pdf").starts_with("%PDF-"));
  EXPECT_EQ(cli({"debrief", folder / "game", "--out", folder / "blue.html", "--seat", "blue"}).err, "");

  const Finished no_seat = cli({"debrief", folder / "game", "--out", folder / "x.html", "--seat", "bleu"});
  EXPECT_EQ(no_seat.status, 1);
  EXPECT_TRUE(holds(no_seat.err, "\"blue\""));
  EXPECT_EQ(cli({"debrief", folder / "game", "--out", folder / "x.txt"}).status, 2);
  EXPECT_EQ(cli({"debrief", scenario, "--out", folder / "x.html"}).status, 1);
  EXPECT_EQ(cli({"debrief", folder / "game", "--out", folder / "absent/x.html"}).status, 1);
  EXPECT_FALSE(exists(folder / "x.html"));
}

}  // namespace
}  // namespace kriegsspiel::testing::page_test
