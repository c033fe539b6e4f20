#pragma once

#include <string>
#include <vector>

#include "umpire/console/widgets/actions.hpp"

namespace kriegsspiel::console {

/// Ends the menus with Help, whose F1 opens the manual at `page`. It takes in a menu that is named `help`.
void add_help_menu(std::vector<ActionMenu>& menus, wxFrame& console, const std::string& page);

}  // namespace kriegsspiel::console
