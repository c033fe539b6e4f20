#pragma once

class wxApp;

namespace kriegsspiel::console {

/// Every window that is made from now on bears the program's icon.
void give_windows_the_icon(wxApp& app);

}  // namespace kriegsspiel::console
