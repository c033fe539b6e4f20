#include "tests/conformance/twins.hpp"
#include "tests/sandbox/sea.hpp"
#include "umpire/debrief/debrief.hpp"
#include "umpire/handouts/pack.hpp"
#include "umpire/handouts/rounds.hpp"

namespace kriegsspiel::testing {
namespace {

const std::string cruiser = ship("b", 10'000, 10'000, R"(class="cruiser" facing="90" speed="15")");
const std::string patrol = R"(<rule id="target-identification"/>)";

Secret a_ships_name_and_class_beyond_counting_her_funnels() {
  return {.one = {at_sea(recognition, cruiser, ship("r", 27'000, 10'000, R"(name="Greif" class="cruiser")"))},
          .other = {at_sea(recognition, cruiser, ship("z", 27'000, 10'000, R"(class="heavy" strength="3")"))},
          .script = "advance\nadvance 3",
          .telling = "advance 3"};
}

Secret a_disguise_and_whether_a_guess_is_right() {
  const auto red = [](const std::string& attributes) {
    return at_sea(recognition, cruiser, ship("r", 15'000, 11'000, attributes));
  };
  return {.one = {red(R"(class="heavy")")},
          .other = {red(R"(class="cruiser" disguise-funnels="4")")},
          .script = "guess blue A is Heavy cruiser\nadvance\nadvance 2",
          .telling = "ship-class r cruiser\nrelease"};
}

Layout with_boat(const std::string& boat) {
  return at_sea(submarines, cruiser, ship("r", 25'000, 15'000), boat);
}

/// Blue steams right over her. She fires and misses, sights both sides, and has her own news. The control is
/// the umpire's placing Blue beside her periscope.
Secret no_submarine_or_a_submerged_one() {
  return {.one = {at_sea(recognition, cruiser, ship("r", 25'000, 15'000))},
          .other = {with_boat(boat_at(12'000, 13'000)),
                    "torpedo u course 0\nplot u to 12000,10000 speed 9 depth 20\nplot u to 18000,14000\nplot "
                    "u depth 10"},
          .script = "advance\nplace b at 7000,10000\nadvance 5\nsteer b course 45 speed 0\nrun-on",
          .telling = "place b at 18000,14100\nadvance"};
}

Secret a_submerged_submarine_or_a_sunk_one() {
  return {.one = {with_boat(boat_at(20'000, 10'100))},
          .other = {with_boat(boat_at(20'000, 10'100)), "sink u"},
          .script = "advance\nstep",
          .telling = "step"};
}

Secret a_submarine_that_was_seen_and_has_dived_or_been_sunk() {
  const Layout layout = with_boat(boat_at(14'000, 12'000, R"(depth="0")"));
  return {.one = {layout, "plot u depth 10"},
          .other = {layout, "sink u"},
          .script = "advance\nadvance",
          .telling = "steer b to 14000,12000\nadvance 4"};
}

Secret a_targets_name_and_what_it_will_throw() {
  const std::string boat = unit("u", "submarine", 15'000, 15'000);
  return {
      .one = {at_sea(patrol, boat, ship("t", 25'000, 15'000) + ship("a", 45'000, 5000)), "dice 2"},
      .other = {at_sea(patrol, boat, ship("z", 45'000, 5000) + ship("t", 25'000, 15'000, R"(name="Liner")")),
                "dice 5"},
      .script = "advance\nsail u to C3\nadvance",
      .telling = "identify-target u t"};
}

Secret where_a_boat_lies_submerged() {
  const auto boat_in = [](double x) {
    return at_sea(patrol, ship("t", 15'000, 15'000),
                  unit("u", "submarine", x, 15'000, R"(depth="periscope")"));
  };
  return {.one = {boat_in(25'000)},
          .other = {boat_in(55'000)},
          .script = "advance\nsail t to C2\nadvance",
          .telling = "dive u surface\nrelease"};
}

std::vector<std::string> blues_papers(Sandbox& game) {
  const Scratch folder;
  write_debrief(Debrief::own_story(game.game(), SeatId("blue")), folder / "story.html");
  return {pack_of({game.picture()}, {.forms = 1}), as_text(slip_for(game.game(), SeatId("blue"))),
          as_text(recap_of(game.picture())), contents(folder / "story.html")};
}

TEST(Submarines, LeaveNoTraceInASurfacePlayersPackSlipRecapOrOwnStory) {
  const Secret secret = no_submarine_or_a_submerged_one();
  Sandbox one(secret.one.layout);
  Sandbox other(secret.other.layout);
  one.play(secret.script);
  other.play(secret.other.secret + "\n" + secret.script);
  EXPECT_FALSE(other.picture("boat").dispatches.empty()) << "her own news did not stop the clock";
  EXPECT_TRUE(blues_papers(one) == blues_papers(other));
  for (Sandbox* game : {&one, &other}) game->play(secret.telling);
  const std::vector<std::string> without = blues_papers(one);
  const std::vector<std::string> with = blues_papers(other);
  for (std::size_t i = 0; i < with.size(); ++i) EXPECT_TRUE(with[i] != without[i]) << i;
}

}  // namespace

std::vector<Twins> twins_at_sea() {
  return {KRIEGSSPIEL_TWINS("naval-recognition", a_ships_name_and_class_beyond_counting_her_funnels),
          KRIEGSSPIEL_TWINS("naval-recognition", a_disguise_and_whether_a_guess_is_right),
          KRIEGSSPIEL_TWINS("submarine-plots", a_submerged_submarine_or_a_sunk_one),
          KRIEGSSPIEL_TWINS("submarine-plots", no_submarine_or_a_submerged_one),
          KRIEGSSPIEL_TWINS("submarine-plots", a_submarine_that_was_seen_and_has_dived_or_been_sunk),
          KRIEGSSPIEL_TWINS("target-identification", a_targets_name_and_what_it_will_throw),
          KRIEGSSPIEL_TWINS("target-identification", where_a_boat_lies_submerged)};
}

}  // namespace kriegsspiel::testing
