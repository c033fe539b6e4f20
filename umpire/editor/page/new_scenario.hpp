#pragma once

#include <optional>

#include "umpire/editor/draft/proof.hpp"

class wxWindow;

namespace kriegsspiel::editor {

enum class GroundSource { blank, imported, scanned, existing };

struct NewScenario {
  Papers papers;
  StageName first_stage = StageName::ground;
};

/// Asks for a name and for where the ground comes from, and then for that ground. Nothing if the teacher
/// cancels.
std::optional<NewScenario> ask_for_new_scenario(wxWindow* parent);
/// Goes straight to the ground, and names the scenario after it.
std::optional<NewScenario> ask_for_new_scenario(wxWindow* parent, GroundSource source);

}  // namespace kriegsspiel::editor
