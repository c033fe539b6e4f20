#pragma once

#include "umpire/editor/plan/rule_forms.hpp"

// A scenario's own kinds of troops, each of which starts as a copy of another.

namespace kriegsspiel::editor {

std::vector<const Node*> own_kinds(const Node& scenario);
/// It is like infantry. Throws InputError if the name is empty, or that of one of `kinds`.
void add_own_kind(Node& scenario, const std::string& name, const std::vector<Kind>& kinds);
/// Its troops, and the kinds that are like it, become what it was like.
void remove_own_kind(Node& scenario, NodeId kind);
/// The core's lines, and one for each own kind that is like one of the core's.
std::vector<FigureLine> core_lines(const Node& scenario);

}  // namespace kriegsspiel::editor
