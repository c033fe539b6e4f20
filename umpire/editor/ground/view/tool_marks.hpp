#pragma once

#include <cairo.h>

#include "displays/drawing/camera.hpp"
#include "umpire/editor/draft/proof.hpp"
#include "umpire/editor/ground/toolbox.hpp"

// What the ground's tools lay over the map.

namespace kriegsspiel::editor::ground {

/// The lines of the relief, which the map itself does not show. Over a scan also the others, unless they are
/// an import's hundreds, which would hide it.
void paint_tracing(cairo_t* cr, const Camera& camera, const Features& features, bool has_scan);

/// From a flaw's spot to the badge that mends it.
inline constexpr Pixel badge_offset{13, -13};
void paint_flaw(cairo_t* cr, Pixel at);
/// The selection, its handles, what is in hand and where it would snap.
void paint_tools(cairo_t* cr, const Camera& camera, const Toolbox& tools);

/// For beside the pointer: the length in hand, and what it snaps to. Often empty.
std::string readout(const Toolbox& tools);

}  // namespace kriegsspiel::editor::ground
