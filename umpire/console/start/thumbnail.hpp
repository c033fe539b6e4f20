#pragma once

#include <wx/gdicmn.h>

#include <memory>

#include "maps/ground/map.hpp"

class wxWindow;

namespace kriegsspiel::console {

/// A small view that the ground fills. It shows no troops, for the class may already be in the room.
/// Each later view of one map comes closer, so that scenarios that share it can be told apart.
wxWindow* make_thumbnail(wxWindow* parent, std::shared_ptr<const Map> map, wxSize size, int earlier_views);

}  // namespace kriegsspiel::console
