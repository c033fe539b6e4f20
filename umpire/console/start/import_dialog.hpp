#pragma once

class wxWindow;

namespace kriegsspiel::console {

/// Asks for map data, runs `kriegsspiel-import` on it, and shows the map that comes out, or why none did.
void import_ground(wxWindow* parent);

}  // namespace kriegsspiel::console
