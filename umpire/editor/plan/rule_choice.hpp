#pragma once

#include "umpire/editor/plan/rule_forms.hpp"

namespace kriegsspiel::editor {

/// The scenario's rules that cannot work with this one, or with one that it needs.
std::vector<std::string> rules_in_the_way(const Node& scenario, const std::string& id);
/// With the rules that it needs and the settings that it cannot do without, in place of those in its way.
void switch_rule_on(Node& scenario, const std::string& id);
/// With the rules that need it, and all that only they let sides and troops say.
void switch_rule_off(Node& scenario, const std::string& id);

/// Adds a part of a rule, with the values that it starts with, and gives it.
Node& add_rule_part(Node& parent, const RulePart& part);
/// Takes out every setting and figure that the form knows. The rule's parts, and all else, stay.
void reset_rule(Node& rule, const RuleForm& form);

}  // namespace kriegsspiel::editor
