#include <map>

#include "tests/conformance/twins.hpp"
#include "umpire/handouts/rounds.hpp"

namespace kriegsspiel::testing {
namespace {

const std::string spotting = R"(<rule id="blind-spotting"/>)";
const std::string with_sets = spotting + R"(<rule id="electronic-warfare"/>)";
const std::string in_turns = spotting + R"(<rule id="blind-activations" first="red"/>)";
const std::string active = R"(set="enhanced" set-active="true")";

/// Blue's `b` stands in the open, and sees 3 inches into the wood, from x = 30, and nothing behind it. The
/// commanders are deep in woods.
Layout table(const std::string& rules, const std::string& red, const std::string& b_has = "") {
  return {
      .rules = rules,
      .ground = area("wood", 30, 10, 45, 30) + area("wood", 0, 0, 8, 8),
      .blue = unit("b", "infantry", 20, 20, b_has),
      .red = red,
      .more =
          R"(<figures><marching turn="2min"/><sight noticed="90inch" through-cover="3inch" concealed="0inch"/>
                     <kind id="infantry" strength="8" march="12inch"/></figures>)",
      .blue_commander = {1, 1},
      .red_commander = {40, 22},
      .map_attributes = R"(unit="inch" scale="10" width="60" height="40")"};
}

std::string squad(double x, double y, const std::string& attributes = "") {
  return unit("r", "infantry", x, y, attributes);
}

Secret an_empty_area_and_a_failed_attempt_get_one_answer() {
  return {{table(spotting, squad(31, 20))},
          {table(spotting, squad(50, 20))},
          "dice 1 1 1\nspot b at 31,20\ndice clear\ndice 8 1 1\nspot b at 31,20 by-fire",
          "advance\ndice clear\ndice 8 6 1\nspot b at 31,20"};
}

Secret a_failed_free_attempt_is_not_told() {
  return {{table(spotting, squad(34, 20)), "dice 1 1 1\nmarch r to 31,20"},
          {table(spotting, squad(34, 20))},
          "advance",
          "dice 8 6 1\nspot b at 31,20"};
}

Secret a_minor_success_tells_only_where() {
  return {{table(spotting, squad(31, 20, R"(weapons="lasers" facing="90")"))},
          {table(spotting, unit("r", "skirmishers", 31, 20, R"(strength="3" medics="1")"))},
          "dice 8 1 1\nspot b at 31,20\ndice 1 1 1\nmarch r to 31,21",
          "dice 8 6 1\nspot b at 31,20"};
}

Secret quality_and_rank_are_never_told() {
  return {{table(spotting, squad(28, 20, R"(quality="elite" sensors="superior" name="Captain")"))},
          {table(spotting,
                 formation("platoon", unit("r", "commander", 28, 20, R"(quality="green" strength="8")"))),
           "place red-hq at 50,20"},
          "march r to 27,20\nattack r b",
          "place b at 50,35\nrelease"};
}

Secret a_dummy_looks_and_moves_like_its_unit() {
  const std::string rules = R"(<rule id="blind-spotting" counters="true"/>)";
  const Layout layout = table(rules, squad(34, 20) + unit("watcher", "infantry", 28, 14));
  return {{layout, "dice 1 1 1\nmarch r to 31,20\nmarch r-dummy-1 to 36,24"},
          {layout, "dice 1 1 1\nmarch r-dummy-1 to 31,20\nmarch r to 36,24"},
          "dice 1 1 1\nspot b at 31,20\nadvance",
          "dice 8 6 1\nspot b at 31,20"};
}

Secret a_failed_task_tells_nothing_of_the_enemy_or_his_set() {
  return {{table(with_sets, squad(50, 20, active), R"(set="basic")")},
          {table(with_sets, squad(52, 22) + unit("mines", "minefield", 20, 30), R"(set="basic")")},
          "dice 1 4\ngo-active b\nremote-spot b\ndice clear\ndice 1 1\nspend 0\ndice clear\ndice 1 "
          "1\ncheck-cover b",
          "remote-spot b\nanswer target r\ndice 6 1\nspend 0"};
}

Secret the_defender_is_not_told_which_unit_was_spotted() {
  Layout layout = table(with_sets, squad(50, 20, active), active);
  layout.blue += unit("b2", "infantry", 10, 20);
  return {{layout, "remote-spot r\nanswer target b\ndice 8 1\nspend 0"},
          {layout, "remote-spot r\nanswer target b2\ndice 8 1\nspend 0"},
          "advance",
          "dice 8 1\ncheck-cover b"};
}

Secret an_inactive_set_and_a_probed_one_are_not_told_the_result() {
  const Layout layout = table(with_sets, squad(50, 20, active), active);
  const std::string attempt = "check-cover r\nin-position b\nremote-spot r\nanswer target b\nspend 0";
  return {{layout, "dice 8 1 8 1\n" + attempt},
          {layout, "dice 1 8 1 6\n" + attempt},
          "advance",
          "dice 8 1\ngo-active b\ndice 8 1\ncheck-cover b"};
}

Secret a_pass_looks_like_an_unseen_or_a_covert_action() {
  const Layout layout = table(in_turns, squad(28, 20) + unit("r2", "infantry", 50, 20));
  return {
      {layout, "advance\npass\npass\npass"},
      {layout, "advance\nact r covert Calls for the guns.\npass\npass\nmarch r2 to 52,20\nin-position r2"},
      "pass\npass",
      "place b at 50,35\nrelease"};
}

Secret the_end_of_a_turn_does_not_count_the_enemy() {
  return {{table(in_turns, squad(50, 20)), "advance\npass\npass rest\npass rest"},
          {table(in_turns, squad(50, 20) + unit("r2", "infantry", 50, 24)),
           "advance\npass\npass rest\nactivate r\npass\npass\nactivate r2\npass\npass\npass rest"},
          "dice 5 4\nadvance",
          "place b at 50,35\nrelease"};
}

/// Exports Blue's news, ticks it off, and returns the files.
std::map<std::string, std::string> posted_to_blue(Sandbox& game) {
  const Scratch folder;
  std::map<std::string, std::string> files;
  for (const std::filesystem::path& file :
       export_handout(slip_for(game.game(), SeatId("blue")), folder / "post"))
    files[file.filename().string()] = contents(file);
  game.play("news-given blue");
  return files;
}

TEST(SkirmishByPost, ExportsTheSameFilesForAPassAsForAnUnseenAction) {
  const std::string rules = in_turns + R"(<rule id="electronic-warfare"/>)";
  Sandbox one(table(rules, squad(50, 20, active), active));
  Sandbox other(table(rules, squad(34, 20, active), active));
  const auto words_after = [&](const std::string& ones, const std::string& others) {
    one.play(ones);
    other.play(others);
    const auto files = posted_to_blue(one);
    EXPECT_EQ(files.size(), 2U);
    return files == posted_to_blue(other) ? files.at("blue-turn-001.txt") : "they differ";
  };
  EXPECT_TRUE(holds(words_after("advance\nremote-spot r", "advance\nremote-spot r"),
                    "Do you spend markers against it?"));
  const std::string second =
      words_after("dice 1 1\nspend 0\npass", "dice 1 1\nspend 0\ndice 1 1 1\nmarch r to 31,20\npass");
  EXPECT_TRUE(holds(second, "Red's activation 1, sent 06:02: Nothing noticeable."));
  EXPECT_FALSE(holds(second, "is attempting"));
  const std::string look = "dice 8 6 1\nspot b at 31,20";
  EXPECT_EQ(words_after(look, look), "they differ");
}

}  // namespace

std::vector<Twins> twins_of_the_skirmish() {
  return {KRIEGSSPIEL_TWINS("blind-spotting", an_empty_area_and_a_failed_attempt_get_one_answer),
          KRIEGSSPIEL_TWINS("blind-spotting", a_failed_free_attempt_is_not_told),
          KRIEGSSPIEL_TWINS("blind-spotting", a_minor_success_tells_only_where),
          KRIEGSSPIEL_TWINS("blind-spotting", quality_and_rank_are_never_told),
          KRIEGSSPIEL_TWINS("blind-spotting", a_dummy_looks_and_moves_like_its_unit),
          KRIEGSSPIEL_TWINS("electronic-warfare", a_failed_task_tells_nothing_of_the_enemy_or_his_set),
          KRIEGSSPIEL_TWINS("electronic-warfare", the_defender_is_not_told_which_unit_was_spotted),
          KRIEGSSPIEL_TWINS("electronic-warfare", an_inactive_set_and_a_probed_one_are_not_told_the_result),
          KRIEGSSPIEL_TWINS("blind-activations", a_pass_looks_like_an_unseen_or_a_covert_action),
          KRIEGSSPIEL_TWINS("blind-activations", the_end_of_a_turn_does_not_count_the_enemy)};
}

}  // namespace kriegsspiel::testing
