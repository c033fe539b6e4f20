#pragma once

#include <map>

#include "umpire/editor/plan/slots.hpp"
#include "umpire/referee/figures.hpp"

// What the editor asks about a rule. It all comes from the rule's figures.xml, and from the form.xml beside
// it where there is one, so that a new rule needs no code here.

namespace kriegsspiel::editor {

/// The <rule> itself, or something that a scenario may add to it, such as a zone.
struct RulePart {
  std::string element;
  std::string label;
  std::vector<Slot> slots;
  std::vector<RulePart> parts;
  /// The rule needs one for each side.
  bool for_each_side = false;
};

/// A line of a rule's built-in tables, such as one volley.
struct FigureLine {
  std::string element;
  std::string id;
  std::vector<Slot> slots;
};

/// An attribute that a rule adds to sides, formations or units.
struct TroopSlot {
  Slot slot;
  std::vector<std::string> elements;
  /// Of a unit, or the kinds that it is like. Empty for all.
  std::vector<std::string> kinds;
};

struct RuleForm {
  std::string title;
  /// Its author's remarks on the figures.
  std::string help;
  RulePart own;
  std::vector<FigureLine> lines;
  std::vector<TroopSlot> troops;
  /// It brings on troops that start off the map.
  bool deploys = false;
};

/// Each form.xml that is compiled in, by its rule's id.
const std::map<std::string, std::string>& built_in_forms();

std::vector<const Node*> rules_in(const Node& scenario);
const Node* rule_called(const Node& scenario, std::string_view id);

/// "core" gives the figures that every game has. An unknown rule has an empty form.
RuleForm rule_form(std::string_view id, const Node& scenario, const std::vector<Kind>& kinds);
/// What the scenario's rules let this side, formation or unit say. The usual values are those that it
/// inherits.
std::vector<Slot> rule_slots_for(const Node& force, const Node& scenario, const std::vector<Kind>& kinds);

/// `holder` is the <rule> or the <figures>, and may be null.
std::string figure_in(const Node* holder, const FigureLine& line, const Slot& slot);
/// A line that is left with nothing to change is taken out.
void set_figure(Node& holder, const FigureLine& line, const Slot& slot, const std::string& value);

}  // namespace kriegsspiel::editor
