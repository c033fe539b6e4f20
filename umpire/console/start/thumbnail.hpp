#pragma once

#include <wx/gdicmn.h>

#include "umpire/console/widgets/sideline.hpp"
#include "umpire/game/library.hpp"

class wxWindow;

namespace kriegsspiel::console {

/// A small view that the ground fills, drawn on the sideline. The class may already be in the room, so it
/// shows no troops, and no ground that the players are to explore. Each later view of one map comes closer,
/// so that scenarios that share it can be told apart.
wxWindow* make_thumbnail(wxWindow* parent, Sideline& sideline, const BundledScenario& scenario, wxSize size,
                         int earlier_views);

}  // namespace kriegsspiel::console
