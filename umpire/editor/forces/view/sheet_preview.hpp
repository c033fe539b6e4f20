#pragma once

#include "umpire/editor/page/stage.hpp"

namespace kriegsspiel::editor {

/// Shows what is understood of a spreadsheet, and adds it as one step of undo if the teacher agrees. Troops
/// of no named side go to `side`. Gives what was added.
std::vector<NodeId> add_from_sheet(Workbench& bench, const std::string& bytes, const std::string& file,
                                   NodeId side);

}  // namespace kriegsspiel::editor
