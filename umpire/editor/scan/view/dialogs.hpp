#pragma once

#include <functional>
#include <optional>
#include <vector>

#include "umpire/editor/scan/brought_scan.hpp"

class wxWindow;

namespace kriegsspiel::editor::scan {

/// Asks for a file and reads it in the background. After a refusal it says why, and asks again.
std::optional<BroughtScan> ask_for_scan(wxWindow* parent);

struct ScaleAnswer {
  /// Nothing if the teacher would rather place the scan over imported ground.
  std::optional<double> metres_a_pixel;
  bool in_paces = false;
};

/// By two clicks and a distance. `present` is the scale that the scan has, unless it is new.
std::optional<ScaleAnswer> ask_for_scale(wxWindow* parent, const std::shared_ptr<const ImageFile>& file,
                                         std::optional<double> present);

/// Shows the scan beside the ground, for pairs of spots. `keep` is given the points whenever they have
/// changed and are fit to place it. False if the teacher cancels.
bool match_to_ground(wxWindow* parent, const std::shared_ptr<const ImageFile>& file, const Map& ground,
                     std::vector<ControlPoint> points,
                     const std::function<void(const std::vector<ControlPoint>&)>& keep);

}  // namespace kriegsspiel::editor::scan
