#pragma once

#include "umpire/referee/command.hpp"

namespace kriegsspiel::staff {

/// The commands that delay, lose, edit and capture a dispatch on the road.
std::vector<Command> meddling_commands();

}  // namespace kriegsspiel::staff
