#pragma once

#include "displays/drawing/pieces/block.hpp"
#include "displays/picture/silhouette.hpp"

// Ships from above, on the chart, and from the side, as a lookout sees them.

namespace kriegsspiel::drawing {

/// About the origin, bow up. Each livery has a stern of its own.
void trace_hull(cairo_t* cr, const Block& block);
/// What tells a ship from a submarine, on a deck of that size.
void paint_deck(cairo_t* cr, const std::string& marking, const Box& face, Colour colour);
/// "B: Town class?", or "B: 4,000 tons". A silhouette's own words are left to the panel.
std::string caption_of_ship(const Contact& contact);

/// Bow to the right, on a waterline near the foot of the box. All boxes of one size have one scale, unless a
/// ship is too long for it. What has not been made out is left in haze.
void paint_silhouette(cairo_t* cr, const Silhouette& silhouette, const Box& box, Colour ink);

/// The contacts that are not gone and have a silhouette.
std::vector<Contact> ships_sighted(const Picture& picture);
/// Each of those under its label, from the top of the box, as large as there is room for. Returns the height
/// that they took.
double paint_lookout(cairo_t* cr, const Picture& picture, const Box& room, double size, const Style& style);

}  // namespace kriegsspiel::drawing
