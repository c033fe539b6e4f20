#pragma once

#include <optional>
#include <string>

namespace kriegsspiel::cli {

struct WriteDebrief {
  std::string game;
  std::string out;
  std::optional<std::string> seat;
};

/// Throws InputError.
void debrief(const WriteDebrief& call);

}  // namespace kriegsspiel::cli
