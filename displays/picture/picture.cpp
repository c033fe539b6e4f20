#include "displays/picture/picture.hpp"

namespace kriegsspiel {

double blocks_in(const std::string& size) {
  return size == "strong" ? 2 : size == "reduced" ? 0.5 : size == "remnant" ? 0.25 : 1;
}

const std::vector<std::string>& livery_names() {
  static const std::vector<std::string> names{"blue", "red", "green", "ochre", "violet", "grey"};
  return names;
}

const std::vector<std::string>& state_names() {
  static const std::vector<std::string> names{"ready", "repulsed", "defeated", "routed", "destroyed"};
  return names;
}

const std::vector<std::string>& marking_names() {
  static const std::vector<std::string> names{
      "commander",       "infantry",      "skirmishers", "light-cavalry", "heavy-cavalry", "foot-artillery",
      "horse-artillery", "patrol",        "picket",      "train",         "tank",          "half-track",
      "armoured-car",    "anti-tank-gun", "archers",     "knights",       "ship",          "submarine",
      "unknown"};
  return names;
}

}  // namespace kriegsspiel
