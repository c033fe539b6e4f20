#pragma once

#include <string>
#include <vector>

namespace kriegsspiel::bench {

/// Runs a program to its end, with no shell in between to add to its time. The first word is a path or is
/// looked for on PATH. Throws, with all that the program printed, unless it succeeds.
void run_process(const std::vector<std::string>& words);

}  // namespace kriegsspiel::bench
