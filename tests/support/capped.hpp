#pragma once

#include "tests/support/workspace.hpp"

namespace kriegsspiel::testing {

/// Runs one of our programs, which the system ends if it takes more than 800 MB of data or 10 s of processor
/// time. Sanitizers reserve terabytes and run slowly, so under them only the time is capped, and more
/// loosely.
Finished run_capped(std::string_view name, std::vector<std::string> arguments, std::string_view input = "");

}  // namespace kriegsspiel::testing
