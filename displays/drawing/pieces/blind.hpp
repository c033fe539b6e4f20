#pragma once

#include "displays/drawing/pieces/block.hpp"

// Blinds are the pieces that hide what they are. Each bears a badge in its livery's shape; a counter is all
// badge.

namespace kriegsspiel::drawing {

/// counter, marker, box and minefield.
const std::vector<std::string>& blind_markings();
/// What a false one is called: decoy, dummy or empty.
std::string word_for_false(const std::string& marking);

/// The picture's units, with those that share a piece folded into one at the place of the first. It has the
/// piece's id and name, their whole strength and the symbol of their main arm.
std::vector<KnownUnit> shown_units(const Picture& picture);

/// Only a minefield is to scale: a circle as wide as its front.
Block blind_of(const Symbol& symbol, Livery livery, Point at, const Camera& camera, const Style& style);
Block badge_of(const Block& blind);

// These draw about the origin.
void trace_blind(cairo_t* cr, const Block& blind);
/// All that lies under the badge.
void paint_base(cairo_t* cr, const Block& blind, const Style& style);
/// What is written on the badge.
void paint_face(cairo_t* cr, const Block& badge, Colour ink, const Style& style);

}  // namespace kriegsspiel::drawing
