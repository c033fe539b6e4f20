#pragma once

#include <optional>

#include "umpire/editor/draft/papers.hpp"

class wxWindow;

// The ways to ground, for a new scenario or in place of a draft's. Each asks its questions over `parent`, and
// gives nothing if the teacher cancels. The map's name is offered as a new scenario's.

namespace kriegsspiel::editor {

std::optional<MapPapers> ask_for_blank_ground(wxWindow* parent);
std::optional<MapPapers> ask_for_imported_ground(wxWindow* parent);
/// A copy of a map's file, or of a scenario's map.
std::optional<MapPapers> ask_for_existing_ground(wxWindow* parent);
/// The editor then opens at the stage for scans.
std::optional<MapPapers> ask_for_scanned_ground(wxWindow* parent);

}  // namespace kriegsspiel::editor
