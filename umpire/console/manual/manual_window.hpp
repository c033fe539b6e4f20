#pragma once

#include <string>

class wxFrame;

namespace kriegsspiel::console {

/// Opens the manual at that page, such as `first-game`, in a window beside the console's. There is one such
/// window, and like every window of the console's it is under the guard. Throws InputError if the manual is
/// not installed.
void show_manual(wxFrame& console, const std::string& page);
/// The same, but a manual that is open keeps its place.
void bring_up_manual(wxFrame& console, const std::string& page);

}  // namespace kriegsspiel::console
