#pragma once

#include "umpire/referee/rule.hpp"

// What the rules of the sea share. The sea is a map's areas of water, and all else is land.

namespace kriegsspiel {

using Knots = Quantity<struct OfKnots>;

bool is_submarine(const Situation& situation, const Unit& unit);
/// A ship or a submarine.
bool is_vessel(const Situation& situation, const Unit& unit);
bool is_surface_ship(const Situation& situation, const Unit& unit);
bool is_afloat(const Situation& situation, Point point);

Length run_in_a_turn(const Situation& situation, Knots speed);
/// How much of the straight line lies before the first land or the chart's edge. Nothing if it is all clear.
std::optional<Length> land_after(const Situation& situation, Point from, Point to);
/// Where a vessel that makes for `to` gets to: there, or a little short of the land.
Point as_far_as_afloat(const Situation& situation, Point from, Point to);

/// The water within that range that no land hides.
Shading water_within(const Situation& situation, Point from, Length range);

/// "045°".
std::string course_words(Bearing course);
/// "18 knots".
std::string speed_words(Knots speed);

/// The course and the distance of a straight run, and where it would meet land.
Prospect prospect_of_run(const Situation& situation, const Unit& vessel, Point from, Point to);

/// Refuses the scenario at a vessel that is set up on land.
void require_all_afloat(const Situation& situation, const Claims& claims);
/// Objects to a `place` or an `add` that would put a vessel on land.
void object_to_beaching(Referee& referee, const Call& call);
/// Takes away marches, orders, riders and bridges.
void strike_commands_of_the_land(std::vector<Command>& commands);

/// A unit parameter that offers those on the map of which something holds.
Parameter vessel_parameter(std::string name, std::string prompt,
                           bool (*fits)(const Situation& situation, const Unit& unit));
/// The one unit on the map that the parameter names. Throws Refused unless it fits; `noun` is what would.
const Unit& vessel_in(const Situation& situation, const Call& call, const std::string& name,
                      bool (*fits)(const Situation& situation, const Unit& unit), std::string_view noun);
/// The unit on the map that has been filled in on a form, or null.
const Unit* unit_filled_in(const Situation& situation, const Wording& wording);
/// The call's `course`, or the bearing of its `point`. Throws Refused if it has both, or a course past 360.
std::optional<Bearing> course_in(const Call& call, Point from);
/// One of the call's numbers. Throws Refused unless it is from 0 to `most`.
std::optional<double> figure_in(const Call& call, const std::string& name, double most);

}  // namespace kriegsspiel
