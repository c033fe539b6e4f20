#include <fmt/core.h>

#include <algorithm>
#include <sstream>

#include "tests/conformance/retracing.hpp"
#include "tests/conformance/twins.hpp"
#include "umpire/game/survey.hpp"
#include "umpire/rules/catalogue.hpp"

// What every rule must pass. It is given the catalogue, and names no rule.

namespace kriegsspiel::testing::battery_test {
namespace {

namespace fs = std::filesystem;

std::vector<Twins> all_twins() {
  std::vector<Twins> all = twins_of_the_field();
  std::ranges::copy(twins_at_sea(), std::back_inserter(all));
  std::ranges::copy(twins_of_hidden_teams(), std::back_inserter(all));
  std::ranges::copy(twins_of_centres(), std::back_inserter(all));
  std::ranges::copy(twins_of_false_pieces(), std::back_inserter(all));
  std::ranges::copy(twins_of_mist_and_setup(), std::back_inserter(all));
  std::ranges::copy(twins_of_declarations(), std::back_inserter(all));
  std::ranges::copy(twins_of_the_skirmish(), std::back_inserter(all));
  std::ranges::copy(twins_of_unseen_ground(), std::back_inserter(all));
  return all;
}

std::vector<std::string> rule_ids() {
  std::vector<std::string> ids;
  for (const RuleListing& listing : catalogue()) ids.push_back(listing.id);
  return ids;
}

std::vector<fs::path> scenarios_with(const std::string& rule) {
  std::vector<fs::path> found;
  for (const fs::directory_entry& folder : fs::directory_iterator(source_folder() / "scenarios/library")) {
    Files files = Files::on_disk(folder.path() / "scenario.xml");
    if (std::ranges::count(read_scenario(files).rules, rule, &RuleEntry::id) > 0)
      found.push_back(folder.path());
  }
  std::ranges::sort(found);
  return found;
}

fs::path page_of(const std::string& rule) { return source_folder() / "docs/rules" / (rule + ".md"); }

std::vector<std::string> lacks_of(const std::string& rule) {
  std::vector<std::string> lacks;
  const auto plays_it = [&](const Twins& twins) {
    return twins.rule == rule && holds(twins.secret().one.layout.rules, "\"" + rule + "\"");
  };
  const std::vector<fs::path> scenarios = scenarios_with(rule);
  if (std::ranges::none_of(all_twins(), plays_it)) lacks.emplace_back("twins");
  if (scenarios.empty()) lacks.emplace_back("scenario");
  if (std::ranges::none_of(scenarios,
                           [](const fs::path& folder) { return fs::exists(folder / "walkthrough.txt"); }))
    lacks.emplace_back("walkthrough");
  const std::string page = fs::exists(page_of(rule)) ? contents(page_of(rule)) : "";
  if (!holds(page, "## Umpiring it") || !holds(page, "## Settings") || !holds(page, "combines"))
    lacks.emplace_back("manual page");
  return lacks;
}

std::string random_value(const Game& game, const Parameter& parameter, const Wording& wording,
                         Chance& chance) {
  const Map& map = game.situation().map();
  std::vector<std::string> values;
  for (const Offer& offer : offers(game, parameter, wording)) values.push_back(offer.value);
  if (!values.empty()) return chance.one_of(values);
  if (parameter.type == ParameterType::length) return std::to_string(map.width.value * chance.below(10) / 50);
  if (parameter.type == ParameterType::time) return fmt::format("06:{:02}", chance.below(60));
  return std::to_string(1 + chance.below(parameter.type == ParameterType::span ? 3 : 6));
}

/// Made from the declarations of the game's own commands, so that a new rule's are among them.
std::vector<std::string> random_lines(const Game& game, Chance& chance) {
  std::vector<CommandSpec> specs = game.commands();
  std::erase_if(specs, [](const CommandSpec& spec) {
    // The end of the game would stop the clock for the rest of the lines.
    if (spec.name == "end-game") return true;
    // These write files, and change nothing.
    if (std::ranges::count(spec.parameters, "file", &Parameter::name) > 0) return true;
    return spec.menu.empty() && spec.name != "release" && spec.name != "hold";
  });
  std::vector<std::string> lines;
  for (int i = 0; i < 80; ++i) {
    const CommandSpec& spec = specs[static_cast<std::size_t>(
        chance.below(3) == 0 ? 0 : chance.below(static_cast<int>(specs.size())))];
    Wording wording;
    for (const Parameter& parameter : spec.parameters) {
      if (!parameter.optional || chance.below(4) == 0)
        wording[parameter.name] = {random_value(game, parameter, wording, chance)};
    }
    const std::string line = compose(spec, wording, spec.for_unit && chance.below(2) == 0);
    lines.push_back(chance.below(4) == 0 ? "overrule " + line : line);
    if (i % 4 == 3) lines.emplace_back("overrule advance");
  }
  return lines;
}

class EveryRule : public ::testing::TestWithParam<std::string> {};

TEST_P(EveryRule, HasTwinsAScenarioAWalkthroughAndAManualPage) {
  EXPECT_EQ(lacks_of(GetParam()), std::vector<std::string>());
}

TEST_P(EveryRule, SurvivesRandomCommandsReopeningUndoAndRedo) {
  for (const fs::path& folder : scenarios_with(GetParam()) | std::views::take(2)) {
    for (int seed = 0; seed < seeds(2); ++seed) {
      Sandbox game(Game::start(folder / "scenario.xml", static_cast<std::uint64_t>(seed), std::nullopt));
      Chance chance(seed + 1000 * static_cast<int>(GetParam().size()));
      EXPECT_TRUE(can_be_retraced(game, random_lines(game.game(), chance))) << folder << ", seed " << seed;
    }
  }
}

TEST_P(EveryRule, HasEachOfItsCommandsInTheManualAndSharesNoKey) {
  std::string manual;
  for (const fs::directory_entry& page : fs::recursive_directory_iterator(source_folder() / "docs")) {
    if (page.path().extension() == ".md") manual += contents(page.path());
  }
  for (const fs::path& folder : scenarios_with(GetParam())) {
    std::set<std::string> keys;
    for (const CommandSpec& spec : Game::start(folder / "scenario.xml", 1, std::nullopt).commands()) {
      EXPECT_TRUE(manual.find(fmt::format("{}\n    {}\n", usage(spec), spec.help)) != std::string::npos)
          << spec.name;
      EXPECT_TRUE(spec.shortcut.empty() || keys.insert(spec.shortcut).second) << spec.name;
    }
  }
}

INSTANTIATE_TEST_SUITE_P(Battery, EveryRule, ::testing::ValuesIn(rule_ids()), [](const auto& each) {
  std::string name = each.param;
  std::ranges::replace(name, '-', '_');
  return name;
});

class EverySecret : public ::testing::TestWithParam<std::size_t> {};

TEST_P(EverySecret, IsKeptUntilItIsTold) { EXPECT_TRUE(is_kept(all_twins()[GetParam()].secret())); }

INSTANTIATE_TEST_SUITE_P(Battery, EverySecret, ::testing::Range<std::size_t>(0, all_twins().size()),
                         [](const auto& each) { return all_twins()[each.param].name; });

TEST(Battery, TheManualSaysWhichRulesCombineAndNoOtherPairLoads) {
  const std::string page = contents(source_folder() / "docs/choosing-a-rule.md");
  std::istringstream table(page.substr(page.find("| Kind of game")));
  std::vector<std::string> rows;
  for (std::string row; std::getline(table, row);) rows.push_back(row);
  const auto together = [&](const std::string& one, const std::string& other) {
    return std::ranges::any_of(rows, [&](const std::string& row) {
      return holds(row, "`" + one + "`") && holds(row, "`" + other + "`");
    });
  };
  for (const std::string& one : rule_ids()) {
    EXPECT_TRUE(holds(page, "(rules/" + one + ".md)") && together(one, one)) << one;
    for (const std::string& other : rule_ids()) {
      if (one < other) {
        EXPECT_EQ(combine(one, other), together(one, other)) << one << " and " << other;
      }
    }
  }
  EXPECT_TRUE(holds(load_error({.rules = R"(<rule id="phased-movement"/><rule id="morning-mist"/>)"}),
                    R"(rule "morning-mist" cannot work with "phased-movement")"));
}

TEST(Battery, FailsARuleThatHasNothing) {
  EXPECT_EQ(lacks_of("unheard-of"),
            (std::vector<std::string>{"twins", "scenario", "walkthrough", "manual page"}));
}

/// A slip that a rule could really make: it lists the contacts with the real pieces first.
class RealOnesFirst final : public Rule {
 public:
  void arrange(Steps& steps) const override {
    steps.push_back({"leak",
                     [](Referee& referee) {
                       const auto is_real = [&](const Belief& belief) {
                         return !referee.is_false(referee.unit(belief.sighting.subject));
                       };
                       std::ranges::stable_partition(
                           referee.change().edit<Knowledge>(SeatId("blue")).contacts, is_real);
                     },
                     true});
  }
};

TEST(Battery, CatchesAPlantedLeak) {
  const auto plant = [](Game& game) {
    const_cast<Setting&>(game.situation().setting()).rules.push_back(std::make_shared<RealOnesFirst>());
  };
  const Secret secret = twins_of_false_pieces().front().secret();
  EXPECT_TRUE(holds(is_kept(secret, plant).message(), "XML differs after advance"));
}

TEST(Battery, CatchesAControlThatTellsNothing) {
  Secret secret = twins_of_false_pieces().front().secret();
  secret.telling = "advance";
  EXPECT_TRUE(holds(is_kept(secret).message(), "is still the same in the control"));
}

}  // namespace
}  // namespace kriegsspiel::testing::battery_test
