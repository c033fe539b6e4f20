// Plays every plan of one side of a lesson against every plan of the other, and prints who won how often.
// KRIEGSSPIEL_SEEDS gives the number of games for each pair.

#include <fmt/core.h>

#include <algorithm>
#include <cstdlib>
#include <functional>
#include <map>
#include <random>
#include <set>

#include "maps/ground/gazetteer.hpp"
#include "tests/sandbox/sandbox.hpp"
#include "umpire/game/survey.hpp"
#include "umpire/referee/situation.hpp"

namespace kriegsspiel::testing::balance_test {
namespace {

namespace fs = std::filesystem;

struct Contest {
  std::string folder;
  /// As the plans' files begin.
  std::string first;
  std::string second;
  /// Plays to the end, and says whether the first side has won.
  std::function<bool(Sandbox&, std::uint64_t seed)> play_out;
  /// For each pair in an ordinary run of the tests.
  int seeds = 2;
};

std::vector<fs::path> plans_of(const fs::path& folder, const std::string& side) {
  std::vector<fs::path> plans;
  for (const fs::directory_entry& entry : fs::directory_iterator(folder / "plans")) {
    if (entry.path().filename().string().starts_with(side + "-")) plans.push_back(entry.path());
  }
  std::ranges::sort(plans);
  return plans;
}

/// The first side's wins, with a row for each of its plans.
std::vector<std::vector<int>> play_all(const Contest& contest, int seeds) {
  const fs::path folder = source_folder() / "scenarios/library" / contest.folder;
  const std::vector<fs::path> replies = plans_of(folder, contest.second);
  std::string table = fmt::format("| Wins of {} in {} |", contest.first, seeds);
  std::string rule = "|---|";
  for (const fs::path& reply : replies) {
    table += fmt::format(" `{}` |", reply.stem().string());
    rule += "---|";
  }
  table += "\n" + rule;
  std::vector<std::vector<int>> rows;
  for (const fs::path& plan : plans_of(folder, contest.first)) {
    table += fmt::format("\n| `{}` |", plan.stem().string());
    rows.emplace_back();
    for (const fs::path& reply : replies) {
      int wins = 0;
      for (int seed = 1; seed <= seeds; ++seed) {
        Sandbox game(Game::start(folder / "scenario.xml", seed, std::nullopt));
        game.play(contents(plan) + contents(reply));
        wins += contest.play_out(game, seed) ? 1 : 0;
      }
      rows.back().push_back(wins);
      table += fmt::format(" {} |", wins);
    }
  }
  fmt::print("{}\n", table);
  return rows;
}

void expect_balance(const Contest& contest) {
  const char* asked = std::getenv("KRIEGSSPIEL_SEEDS");
  const int seeds = asked != nullptr ? std::max(std::atoi(asked), 1) : contest.seeds;
  const std::vector<std::vector<int>> rows = play_all(contest, seeds);
  ASSERT_GE(rows.size(), 2U);
  ASSERT_GE(rows.front().size(), 2U);
  int by_own_plan = 0;
  int by_reply = 0;
  for (std::size_t reply = 0; reply < rows.front().size(); ++reply) {
    std::set<int> wins;
    for (const std::vector<int>& row : rows) wins.insert(row[reply]);
    by_own_plan = std::max(by_own_plan, *wins.rbegin() - *wins.begin());
  }
  for (const std::vector<int>& row : rows)
    by_reply = std::max(by_reply, std::ranges::max(row) - std::ranges::min(row));
  // A change of plan turns half the games or more, so each side both wins and loses.
  EXPECT_GE(2 * by_own_plan, seeds) << "the plan of " << contest.first << " hardly matters";
  EXPECT_GE(2 * by_reply, seeds) << "the plan of " << contest.second << " hardly matters";
}

Point place(Sandbox& game, const std::string& id) {
  return std::get<Point>(locate(game.game().situation().map(), id));
}

/// The points of Blue's unbeaten infantry within 800 paces of a place, less those of Red's.
int blue_lead_at(Sandbox& game, const std::string& id) {
  int lead = 0;
  for (const KnownUnit& unit : truth_picture(game.game()).units) {
    if (unit.kind == "infantry" && unit.state == UnitState::ready &&
        distance(unit.at, place(game, id)).value <= 800)
      lead += unit.livery == Livery::blue ? unit.strength : -unit.strength;
  }
  return lead;
}

TEST(Balance, Defile) {
  expect_balance({"defile", "blue", "red",
                  [](Sandbox& game, std::uint64_t) {
                    game.play("advance to 07:20");
                    const Unit& train = game.game().situation().unit(UnitId("train"));
                    return train.alive() && distance(train.at, place(game, "goal")).value <= 800;
                  },
                  1});
}

TEST(Balance, StaleReport) {
  expect_balance({"stale-report", "blue", "red",
                  [](Sandbox& game, std::uint64_t) {
                    game.play("advance to 07:00");
                    const bool upper = game.truth("r6").at.y > place(game, "marbach").y;
                    return blue_lead_at(game, upper ? "upper-ford" : "lower-ford") > 0;
                  },
                  2});
}

TEST(Balance, TwoRoads) {
  expect_balance({"two-roads", "blue", "red",
                  [](Sandbox& game, std::uint64_t) {
                    game.play("advance to 08:00");
                    int held = 0;
                    for (const char* id : {"eschbach", "sulzfeld", "bridge"})
                      held += blue_lead_at(game, id) > 0 ? 1 : 0;
                    return held >= 2;
                  },
                  1});
}

/// Umpires the Valley by the battle rule on its instructor's sheet. A real counter that a contact has stopped
/// sets off again next morning.
class Campaign {
 public:
  Campaign(Sandbox& game, std::uint64_t seed) : game_(game), dice_(seed) {}

  void play_day() {
    std::string lines;
    for (const Unit* piece : counters()) {
      if (situation().is_false(*piece)) continue;
      if (!piece->task.empty()) marches_[piece->blind] = situation().world().get<Task>(piece->task);
      const auto march = marches_.find(piece->blind);
      if (!piece->task.empty() || march == marches_.end()) continue;
      if (const Point goal = march->second.place.value(); distance(piece->at, goal).value > 0.5) {
        lines += fmt::format("march {} to {:.3f},{:.3f}{}\n", piece->blind.text, goal.x, goal.y,
                             march->second.gallops ? " forced" : "");
      }
    }
    game_.play(lines + "advance");
    while (fight_a_battle()) {
    }
  }

  bool union_holds(const std::string& town) {
    return points_near(place(game_, town), "union") > points_near(place(game_, town), "confederate");
  }

 private:
  static constexpr double near = 3;

  const Situation& situation() const { return game_.game().situation(); }

  Blocks counters() const {
    Blocks pieces = situation().standing();
    std::erase_if(pieces, [](const Unit* unit) { return unit->blind.empty(); });
    return pieces;
  }

  Blocks real_near(Point at, const std::string& side, double miles) const {
    Blocks pieces = counters();
    std::erase_if(pieces, [&](const Unit* piece) {
      return piece->side.text != side || situation().is_false(*piece) ||
             distance(piece->at, at).value > miles;
    });
    return pieces;
  }

  int points_of_counter(const Unit* piece) const {
    int points = 0;
    for (const Unit* block : situation().with_carried({piece})) points += block->strength;
    return points;
  }

  int points_near(Point at, const std::string& side) const {
    int points = 0;
    for (const Unit* piece : real_near(at, side, near)) points += points_of_counter(piece);
    return points;
  }

  /// Twelve miles along the road to its base, or as far as that road goes.
  Point retreat_of(const Unit& piece) {
    const std::map<std::string, std::string> bases{{"jackson", "waynesboro"},
                                                   {"banks", "martinsburg"},
                                                   {"fremont", "moorefield"},
                                                   {"shields", "manassas-junction"}};
    const Polyline way = points_of(
        situation().router().shortest_road(piece.at, place(game_, bases.at(piece.seat.text))).value());
    double left = 12;
    for (std::size_t i = 1; i < way.size(); ++i) {
      const double leg = distance(way[i - 1], way[i]).value;
      if (leg >= left) return between(way[i - 1], way[i], left / leg);
      left -= leg;
    }
    return way.back();
  }

  bool fight_a_battle() {
    const std::string today = std::to_string(situation().now().number);
    for (const Unit* grey : real_near({}, "confederate", 1e6)) {
      const Blocks enemies = real_near(grey->at, "union", 2.001);
      if (enemies.empty() || !fought_.insert(today + grey->blind.text).second) continue;
      const Unit* blue = enemies.front();
      const Point field = between(grey->at, blue->at, 0.5);
      const int odds = points_near(field, "confederate") / 100 - points_near(field, "union") / 100;
      int lead = 0;
      while (lead == 0) {
        lead = odds + static_cast<int>(dice_() % 6);
        lead -= static_cast<int>(dice_() % 6);
      }
      const Unit* winner = lead > 0 ? grey : blue;
      const Unit* loser = lead > 0 ? blue : grey;
      std::string lines;
      for (const Unit* beaten : real_near(field, loser->side.text, near)) {
        const Point to = retreat_of(*beaten);
        lines +=
            fmt::format("overrule battle {} {} loser-loses {} retreats-to {:.3f},{:.3f}\n",
                        winner->blind.text, beaten->blind.text, points_of_counter(beaten) / 4, to.x, to.y);
      }
      game_.play(lines);
      return true;
    }
    return false;
  }

  Sandbox& game_;
  std::mt19937_64 dice_;
  std::map<UnitId, Task> marches_;
  std::set<std::string> fought_;
};

TEST(Balance, Valley) {
  expect_balance({"valley", "jackson", "union",
                  [](Sandbox& game, std::uint64_t seed) {
                    Campaign campaign(game, seed);
                    for (int day = 0; day < 12; ++day) campaign.play_day();
                    return !campaign.union_holds("winchester") || !campaign.union_holds("harrisonburg");
                  },
                  2});
}

}  // namespace
}  // namespace kriegsspiel::testing::balance_test
