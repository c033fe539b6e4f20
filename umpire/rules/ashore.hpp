#pragma once

#include <string>
#include <vector>

namespace kriegsspiel {

/// The rules that need troops who march, and so cannot work at sea.
inline std::vector<std::string> rules_of_the_land() {
  return {"reisswitz",
          "couriers",
          "ueberfall",
          "decoys",
          "campaign-dummies",
          "markers",
          "boxes",
          "minefields",
          "exploration",
          "deployment-centres",
          "phased-movement",
          "blind-spotting",
          "electronic-warfare",
          "blind-activations",
          "morning-mist",
          "hidden-teams",
          "bushment",
          "secret-setup",
          "hidden-movement"};
}

}  // namespace kriegsspiel
