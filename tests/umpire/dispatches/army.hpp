#pragma once

#include <algorithm>

#include "tests/sandbox/sandbox.hpp"
#include "umpire/game/survey.hpp"
#include "umpire/referee/situation.hpp"

// A rider makes 900 paces a turn, infantry 200, and a commander 600. A turn is two minutes and a step five
// turns.

namespace kriegsspiel::testing::dispatching {

/// Blue is two turns' ride from his block `b` and from Blue 2, and one from Blue 3. Blue 2's block `j` is one
/// turn's ride from Blue 2, and four from Blue.
inline Layout army(const std::string& red = "", const std::string& rules = couriers) {
  return {.rules = rules,
          .blue = R"(<seat id="second" name="Blue 2" unit="hq2" superior="blue"/>)"
                  R"(<seat id="third" name="Blue 3" unit="hq3" superior="blue"/>)" +
                  unit("hq2", "commander", 1000, 2800) + unit("hq3", "commander", 1000, 100) +
                  unit("b", "infantry", 2800, 1000) + unit("j", "infantry", 1000, 3700, R"(seat="second")"),
          .red = red,
          .blue_commander = {1000, 1000}};
}

/// Only Blue 2 and his block see him. The first dispatch is then `j`'s report, and the second his own.
inline const std::string enemy_in_the_north = unit("r", "infantry", 1000, 5400);
/// One turn's ride from Red, and out of Blue's sight.
inline const std::string enemy_far_off = unit("r", "infantry", 19'100, 10'000);

inline const Dispatch& dispatch(Sandbox& game, int number) {
  const auto all = game.game().situation().world().all<Dispatch>();
  if (number > std::ssize(all)) throw std::runtime_error("there is no such dispatch");
  return *std::ranges::next(all.begin(), number - 1);
}

inline std::string matters(Sandbox& game) {
  std::string text;
  for (const Matter& matter : attention(game.game())) text += matter.text + " [" + matter.line + "]\n";
  return text;
}

inline std::vector<std::string> offered(Sandbox& game, const std::string& command, const std::string& name,
                                        const Wording& wording = {}) {
  const std::vector<CommandSpec> specs = game.game().commands();
  const std::vector<Parameter>& parameters =
      std::ranges::find(specs, command, &CommandSpec::name)->parameters;
  std::vector<std::string> values;
  for (const Offer& offer :
       offers(game.game(), *std::ranges::find(parameters, name, &Parameter::name), wording))
    values.push_back(offer.value);
  return values;
}

inline std::vector<Polyline> arrows(Sandbox& game, const std::string& seat) {
  std::vector<Polyline> ways;
  for (const Mark& mark : game.picture(seat).marks) {
    if (mark.shape == MarkShape::arrow) ways.push_back(mark.points);
  }
  return ways;
}

using Words = std::vector<std::string>;

}  // namespace kriegsspiel::testing::dispatching
