#include <algorithm>

#include "maps/xml/map_file.hpp"
#include "tests/safety/mishaps.hpp"
#include "umpire/game/history.hpp"
#include "umpire/game/survey.hpp"
#include "umpire/record/packing.hpp"

// Files as users have them. If one of these tests fails, mend the program or add a migration, and leave the
// files alone.

namespace kriegsspiel::testing::fixtures_test {
namespace {

namespace fs = std::filesystem;
using namespace mishaps;

fs::path first_format() { return source_folder() / "tests/fixtures/format-1"; }

/// Every format's, such as "format-1/mill".
std::vector<std::string> kept_games() {
  std::vector<std::string> names;
  for (const auto& entry : fs::recursive_directory_iterator(first_format().parent_path())) {
    const fs::path& file = entry.path();
    if (file.string().ends_with(".kriegsspiel.zst"))
      names.push_back((file.parent_path().filename() / file.stem().stem()).string());
  }
  std::ranges::sort(names);
  return names;
}

std::string kept(const std::string& name) {
  return unpacked(contents(first_format().parent_path() / (name + ".zst")));
}

/// A later version may print more attributes, and new kinds of element.
void expect_still_shown(const Element& then, const Element& now) {
  for (const Attribute& attribute : then.attributes) {
    const auto found = std::ranges::find(now.attributes, attribute.name, &Attribute::name);
    EXPECT_EQ(found == now.attributes.end() ? "missing" : found->value, attribute.value)
        << then.name << " " << attribute.name << ", line " << then.where.line;
  }
  EXPECT_EQ(now.text, then.text);
  std::map<std::string, std::pair<std::vector<const Element*>, std::vector<const Element*>>> by_name;
  for (const Element& child : then.children) by_name[child.name].first.push_back(&child);
  for (const Element& child : now.children) by_name[child.name].second.push_back(&child);
  for (const auto& [name, both] : by_name) {
    if (both.first.empty()) continue;
    ASSERT_EQ(both.second.size(), both.first.size()) << name;
    for (std::size_t i = 0; i < both.first.size(); ++i) expect_still_shown(*both.first[i], *both.second[i]);
  }
}

void expect_to_show(Sandbox& game, const Element& then) {
  std::string now = game.show("truth");
  for (const Picture& picture : game.game().pictures()) now += game.show(picture.seat.text);
  ASSERT_EQ(then.children.size(), game.game().pictures().size() + 1);
  expect_still_shown(then, parse_xml("<all>" + now + "</all>", "show"));
}

class KeptGame : public ::testing::TestWithParam<std::string> {};

TEST_P(KeptGame, OpensAsItWasLeftGoesBackToItsStartAndPlaysOn) {
  const Scratch folder;
  const fs::path file = folder.write("game", kept(GetParam() + ".kriegsspiel"));
  const Element shown = parse_xml(kept(GetParam() + ".shown"), GetParam());
  Sandbox game(Game::open(file));
  game.game().verify();
  expect_to_show(game, shown.children.at(0));
  ASSERT_TRUE(game.game().next_redo());

  int commands = 0;
  for (; game.game().next_undo(); ++commands) game.play("undo");
  EXPECT_GT(commands, 0);
  expect_to_show(game, shown.children.at(1));
  for (; commands > 0; --commands) game.play("redo");
  expect_to_show(game, shown.children.at(0));

  const Turn left = game.game().situation().now();
  game.play("overrule advance 2");
  EXPECT_EQ(History(Game::inspect(file)).last_turn(), left + 2);
  EXPECT_EQ(all_in(file), all_of(game.game()));
}

INSTANTIATE_TEST_SUITE_P(Fixtures, KeptGame, ::testing::ValuesIn(kept_games()), [](const auto& each) {
  std::string name = each.param;
  std::ranges::replace_if(name, [](char letter) { return letter == '-' || letter == '/'; }, '_');
  return name;
});

void expect_the_ground(const Map& map) {
  EXPECT_EQ(map.name, "Mühlbach");
  EXPECT_EQ(map.width, Length(12'000));
  EXPECT_EQ(map.places.at(0).name, "Alte Mühle");
  EXPECT_TRUE(is_at(map.crossings.at(0).at, 10'500, 800));
  EXPECT_EQ(map.roads.size() + map.areas.size() + map.images.size(), 3U);
  // The north-east cell holds 300, in steps of a quarter of a metre from 100.
  EXPECT_NEAR(height_at(map.heights, {10'500, 7500}).value, 175, 1e-3);
  EXPECT_NEAR(height_at(map.heights, {1500, 1500}).value, 100, 1e-3);
}

TEST(FirstFormat, HasAMap) { expect_the_ground(read_map(first_format() / "map.xml")); }

TEST(FirstFormat, HasAScenarioAndItsParcel) {
  for (const char* name : {"scenario.xml", "mill.kriegsspiel-scenario"}) {
    Sandbox game(Game::start(first_format() / name, 1, std::nullopt));
    expect_the_ground(game.game().situation().map());
    expect_to_show(game, parse_xml(kept("format-1/mill.shown"), name).children.at(1));
    game.play("march brigade to mill\nadvance");
  }
}

// Infantry marches 200 paces a turn, and is noticed from 2,700. A rider needs 6 turns for 4,000 paces.
TEST(FirstFormat, HasAGameWhoseRidersAndMarchesGoOn) {
  const Scratch folder;
  Sandbox game(Game::open(folder.write("game", kept("format-1/mill.kriegsspiel"))));
  expect_the_ground(game.game().situation().map());
  EXPECT_EQ(game.game().situation().now(), Turn{5});
  EXPECT_EQ(game.game().next_redo(), "advance 2");
  EXPECT_TRUE(is_at(game.truth("r1").at, 6700, 2000));
  EXPECT_TRUE(is_at(game.truth("b1").at, 1500, 2000));
  const std::vector<DispatchOnRoad> riders = dispatches_on_road(game.game());
  EXPECT_EQ(std::ranges::count(riders, ClockTime{6 * 3600 + 4 * 120}, &DispatchOnRoad::sent), 1);

  game.play("advance 3");
  EXPECT_TRUE(game.contacts().empty());
  game.play("advance");
  EXPECT_TRUE(is_at(game.contacts().at(0).at, 7100, 2000));
  EXPECT_TRUE(is_at(game.truth("r1").at, 5900, 2000));
  EXPECT_TRUE(is_at(game.truth("b2").at, 4500, 2000));
  game.play("advance 12");
  EXPECT_TRUE(is_at(game.truth("b2").at, 4500, 1000));
}

}  // namespace
}  // namespace kriegsspiel::testing::fixtures_test
