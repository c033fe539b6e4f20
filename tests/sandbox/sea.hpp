#pragma once

#include <fmt/core.h>

#include "tests/sandbox/sandbox.hpp"

namespace kriegsspiel::testing {

/// In metres, with squares of 10 km. The sea lies south of y = 40,000, with an island from 60,000 to 62,000
/// and 8,000 to 12,000. Both commanders are far inland.
inline Layout at_sea(const std::string& rules, const std::string& blue, const std::string& red,
                     const std::string& more = "") {
  return {.rules = rules,
          .ground = R"(<area kind="water" points="0,0 100000,0 100000,40000 0,40000">)"
                    R"(<hole points="60000,8000 62000,8000 62000,12000 60000,12000"/></area>)",
          .blue = blue,
          .red = red,
          .more = more,
          .blue_commander = {0, 70'000},
          .red_commander = {100'000, 70'000},
          .map_attributes = R"(unit="m" width="100000" height="70000" look="sea")"};
}

inline const std::string recognition =
    R"(<rule id="naval-recognition">)"
    R"(<class id="cruiser" name="Cruiser" length="137" funnels="3" masts="2" turrets="2" knots="25"/>)"
    R"(<class id="heavy" name="Heavy cruiser" length="141" funnels="4" masts="2" turrets="2" knots="22"/></rule>)";
inline const std::string submarines = recognition + R"(<rule id="submarine-plots"/>)";

inline std::string ship(const std::string& id, double x, double y, const std::string& attributes = "") {
  return unit(id, "ship", x, y, attributes);
}

/// A third side, "boat", with the submarine "u".
inline std::string boat_at(double x, double y, const std::string& attributes = "") {
  return fmt::format(R"(<side id="boat"><seat id="boat" name="Boat"/>{}</side>)",
                     unit("u", "submarine", x, y, attributes));
}

}  // namespace kriegsspiel::testing
