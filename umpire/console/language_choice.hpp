#pragma once

#include "umpire/console/widgets/actions.hpp"

class wxWindow;

namespace kriegsspiel::console {

/// First of all: `--language`, or else what was chosen in the menu, or else the system's language. The
/// locale's numbers are left alone, so that no file depends on them.
void choose_consoles_language(int argc, char** argv);
/// Once wxWidgets has started: its own words, such as "Cancel".
void translate_stock_words();

/// Each language by its own name. A choice is remembered, and holds from the next start.
ActionMenu language_menu(wxWindow* console);

}  // namespace kriegsspiel::console
