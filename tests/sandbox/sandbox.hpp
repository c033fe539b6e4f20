#pragma once

#include <gtest/gtest.h>

#include <string>

#include "tests/support/workspace.hpp"
#include "umpire/game/game.hpp"

namespace kriegsspiel::testing {

/// A small scenario, as pieces of XML. The map is a plain of 20,000 by 10,000 paces unless it says otherwise.
struct Layout {
  std::string rules;
  std::string ground;
  std::string blue;
  std::string red;
  /// Further children of <scenario>, and further attributes of it.
  std::string more;
  std::string attributes;
  /// In two corners, out of everybody's sight.
  Point blue_commander{0, 10'000};
  Point red_commander{20'000, 10'000};
  std::string map_attributes = R"(unit="pace" width="20000" height="10000")";
  /// An ESRI ASCII grid, if the ground is not flat.
  std::string heights;
  std::uint64_t seed = 1;
};

inline const std::string reisswitz = R"(<rule id="reisswitz"/>)";
inline const std::string couriers = R"(<rule id="couriers"/>)";
inline const std::string ueberfall = R"(<rule id="ueberfall"/>)";

std::string unit(const std::string& id, const std::string& kind, double x, double y,
                 const std::string& attributes = "");
std::string formation(const std::string& id, const std::string& units);
std::string area(const std::string& kind, double west, double south, double east, double north);

/// Writes the scenario and its map, and returns the scenario's path.
std::filesystem::path write_scenario(const Scratch& folder, const Layout& layout);

/// A game of Blue against Red, played by script.
class Sandbox {
 public:
  explicit Sandbox(const Layout& layout);
  explicit Sandbox(Game game) : game_(std::move(game)) {}

  /// Runs the lines and returns their log. Throws if one is refused.
  std::string play(const std::string& script);
  /// The reason why the line is refused, or "not refused".
  std::string refusal(const std::string& line);
  std::string show(const std::string& whose);

  KnownUnit truth(const std::string& id) const;
  Picture picture(const std::string& seat = "blue") const { return game_.picture(SeatId(seat)); }
  /// Those that are not gone.
  std::vector<Contact> contacts(const std::string& seat = "blue") const;
  KnownUnit known(const std::string& id, const std::string& seat = "blue") const;
  /// The truth and every seat's picture, as XML.
  std::string everything();
  Game& game() { return game_; }

 private:
  Game game_;
};

/// Why the scenario is refused, or "loaded".
std::string load_error(const Layout& layout);

::testing::AssertionResult holds(const std::string& text, const std::string& part);
::testing::AssertionResult is_at(Point point, double x, double y, double tolerance = 1e-6);

}  // namespace kriegsspiel::testing
