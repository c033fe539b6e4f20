#pragma once

#include <optional>
#include <string>
#include <vector>

#include "umpire/editor/draft/proof.hpp"
#include "umpire/editor/scan/brought_scan.hpp"

// What a teacher does with a scan. `image` names an <image>; an edit of one that is gone does nothing.

namespace kriegsspiel::editor::scan {

std::vector<NodeId> scans_of(const MapPapers& map);
/// What the proof made of that element. Null if it was left out, or is newer than the proof.
const Image* image_of(const Proof& proof, NodeId image);

/// Why a scan of that size cannot have that scale, or nothing.
std::optional<std::string> objection_to_scale(ScanPoint size, double metres_a_pixel);
/// Flat, open ground that is just as large as the scan.
MapPapers scanned_ground(const BroughtScan& scan, double metres_a_pixel, bool in_paces = false);
/// In the middle of the map, upright and as large as fits.
NodeId add_scan(MapPapers& map, const BroughtScan& scan);

/// Whether the map is the scan or a part of it, rather than ground that is known otherwise.
bool is_the_ground(const MapPapers& map, NodeId image);
/// The box round the scan, as far as it lies on the map.
std::optional<Extent> ground_under(const Image& image, const Map& map);
/// If the scan is the ground, everything on it keeps its spot: features, troops, zones and the points in
/// events. Otherwise only the scan grows or shrinks, about its middle.
void rescale(Papers& papers, NodeId image, double factor);

/// Without those that cannot be read.
std::vector<ControlPoint> control_points(const Node& image);
/// With fewer than two, the scan goes back to the middle of the map. `size` is the scan's.
void set_control_points(MapPapers& map, NodeId image, const std::vector<ControlPoint>& points,
                        ScanPoint size);
/// Why the scan cannot be placed by these, or nothing. Fewer than two are only not enough yet.
std::optional<std::string> objection_to(const std::vector<ControlPoint>& points);

bool is_shown_alone(const Node& image);
double fade_of(const Node& image);
/// The fade stays as it is.
void show_alone(MapPapers& map, NodeId image, bool alone);

std::vector<Problem> scan_problems(const Proof& proof);

}  // namespace kriegsspiel::editor::scan
