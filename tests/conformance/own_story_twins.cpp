#include <fmt/core.h>

#include <algorithm>
#include <tuple>

#include "tests/conformance/twins.hpp"
#include "umpire/debrief/debrief.hpp"
#include "umpire/game/survey.hpp"

namespace kriegsspiel::testing {
namespace {

Debrief blues_story(Sandbox& game) { return Debrief::own_story(game.game(), SeatId("blue")); }

std::string exported(Sandbox& game, const std::string& name) {
  const Scratch folder;
  write_debrief(blues_story(game), folder / name);
  return contents(folder / name);
}

/// As `is_kept`, for the files of Blue's own story.
void expect_kept(const Secret& secret) {
  Sandbox one(secret.one.layout);
  Sandbox other(secret.other.layout);
  one.play(secret.one.secret + "\n" + secret.script);
  other.play(secret.other.secret + "\n" + secret.script);
  for (const char* name : {"story.html", "story.pdf"})
    EXPECT_TRUE(exported(one, name) == exported(other, name)) << name;
  one.play(secret.telling);
  other.play(secret.telling);
  for (const char* name : {"story.html", "story.pdf"})
    EXPECT_FALSE(exported(one, name) == exported(other, name)) << name << ", in the control";
}

/// Blue's picket is six turns' ride from him.
Layout outpost(const std::string& red, const std::string& more_blue = "") {
  return {.rules = couriers,
          .blue = unit("picket", "picket", 5000, 1000) + unit("b1", "infantry", 1000, 1200) + more_blue,
          .red = red,
          .blue_commander = {1000, 1000}};
}

TEST(OwnStory, HoldsNothingOfARenamedEnemyHisPlansOrAReportOnTheRoad) {
  const auto red = [](const std::string& seen, const std::string& name) {
    return unit(seen, "infantry", 3000, 2000, fmt::format(R"(name="{}")", name));
  };
  expect_kept(
      {.one = {outpost(red("r1", "Grenadiers") + unit("r2", "infantry", 15'000, 1000))},
       .other = {outpost(unit("a", "light-cavalry", 15'000, 1000) + red("z", "Jägers")),
                 "plan red Turn his flank.\nbookmark Red has a plan.\nmarch a to 7000,1000\norder z halt"},
       .script =
           "plan blue Wait.\nadvance 5\norder b1 march to 2000,3000\nadvance 6\norder b1 halt\nadvance 3",
       .telling = "advance 10"});
}

TEST(OwnStory, ShowsTheGroundThatHeHasExploredAndNoOther) {
  const std::vector<Twins> all = twins_of_unseen_ground();
  expect_kept(std::ranges::find(all, "exploration", &Twins::rule)->secret());
}

TEST(OwnStory, DoesNotTellWhatBecameOfHisOrders) {
  // In the second game the guard has been parted, and takes two riders, of whom one has far to go.
  const Layout layout = outpost(
      "", formation("guard", unit("g1", "infantry", 5000, 5000) + unit("g2", "infantry", 5000, 5200)));
  expect_kept({.one = {layout},
               .other = {layout, "place g2 at 12000,5000"},
               .script = "order guard march to 2000,2000\nadvance 10",
               .telling = "advance 25"});
}

TEST(OwnStory, KeepsAnOrderAsHeWroteIt) {
  Sandbox one(outpost(""));
  Sandbox other(outpost(""));
  for (Sandbox* game : {&one, &other}) game->play("order picket march to 2000,1000\nletter blue red Yield.");
  const std::vector<DispatchOnRoad> riding = dispatches_on_road(other.game());
  other.play(fmt::format("edit-order {} march to 9000,1000\nlose-dispatch {}", riding.at(0).number,
                         riding.at(1).number));
  for (Sandbox* game : {&one, &other}) game->play("advance 7");
  EXPECT_TRUE(exported(one, "story.html") == exported(other, "story.html"));
  for (Sandbox* game : {&one, &other}) game->play("advance 10");
  EXPECT_FALSE(exported(one, "story.html") == exported(other, "story.html"));
}

TEST(OwnStory, EndsAtTheLastRelease) {
  const Layout layout = outpost(unit("r1", "infantry", 15'000, 5000));
  expect_kept({.one = {layout, "advance 2\nhold on"},
               .other = {layout, "advance 2\nhold on\nplace r1 at 2000,2000\nadvance 3\norder b1 halt"},
               .telling = "release"});
}

TEST(OwnStory, KeepsTheSecretsOfEveryRule) {
  std::vector<Twins> all = twins_of_the_field();
  std::ranges::copy(twins_of_false_pieces(), std::back_inserter(all));
  const auto same = [](Sandbox& first, Sandbox& second) {
    const Debrief one = blues_story(first);
    const Debrief other = blues_story(second);
    const auto told = [](const Story& story) {
      return std::tie(story.last, story.seats, story.landmarks, story.passages, story.orders, story.points,
                      story.outcome);
    };
    bool alike = told(one.story()) == told(other.story());
    for (Turn turn; turn <= one.story().last; turn = turn + 1) {
      Picture picture = one.belief(SeatId("blue"), turn);
      const Picture twin = other.belief(SeatId("blue"), turn);
      picture.chart = twin.chart;
      alike = alike && picture == twin;
    }
    return alike;
  };
  for (const Twins& twins : all) {
    const Secret secret = twins.secret();
    Sandbox one(secret.one.layout);
    Sandbox other(secret.other.layout);
    one.play(secret.one.secret + "\n" + secret.script);
    other.play(secret.other.secret + "\n" + secret.script);
    EXPECT_TRUE(same(one, other)) << twins.name;
    one.play(secret.telling);
    other.play(secret.telling);
    EXPECT_FALSE(same(one, other)) << twins.name << ", in the control";
  }
}

}  // namespace
}  // namespace kriegsspiel::testing
