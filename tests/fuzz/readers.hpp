#pragma once

#include <string_view>

// Each gives any bytes to one reader. It may throw InputError; any other end is a fault.

namespace kriegsspiel::fuzzing {

void try_map(std::string_view bytes);
void try_scenario(std::string_view bytes);
/// The first line names a bundled scenario, and the others are played in it.
void try_commands(std::string_view bytes);
void try_heights(std::string_view bytes);
void try_forces(std::string_view bytes);

}  // namespace kriegsspiel::fuzzing
