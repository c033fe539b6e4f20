#include "umpire/console/manual/help_menu.hpp"

#include <algorithm>
#include <iterator>
#include <utility>

#include "maps/text/language.hpp"
#include "umpire/console/manual/manual_window.hpp"

namespace kriegsspiel::console {

void add_help_menu(std::vector<ActionMenu>& menus, wxFrame& console, const std::string& page) {
  ActionMenu help{tr("Help"),
                  {{"manual", tr("Manual"), "F1", tr("It opens on your screen only, and is in English"),
                    [&console, page] { bring_up_manual(console, page); }},
                   {"first-game", tr("A first game"), "", tr("Ten minutes with the Defile, step by step"),
                    [&console] { show_manual(console, "first-game"); }}},
                  "help"};
  if (const auto own = std::ranges::find(menus, help.name, &ActionMenu::name); own != menus.end()) {
    help.actions.emplace_back();
    std::ranges::move(own->actions, std::back_inserter(help.actions));
    menus.erase(own);
  }
  menus.push_back(std::move(help));
}

}  // namespace kriegsspiel::console
