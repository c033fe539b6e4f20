#pragma once

#include "maps/ground/map.hpp"
#include "umpire/editor/draft/node.hpp"
#include "umpire/editor/draft/terms.hpp"

namespace kriegsspiel::editor {

enum class SlotType {
  text,
  prose,
  number,
  whole,
  length,
  duration,
  time,
  date,
  flag,
  choice,
  point,
  line,
  area,
  hex
};

struct SlotChoice {
  std::string value;
  std::string label;
  bool operator==(const SlotChoice&) const = default;
};

using SlotChoices = std::vector<SlotChoice>;

/// One value that a form asks for.
struct Slot {
  std::string attribute;
  std::string label;
  SlotType type = SlotType::text;
  /// What holds when nothing is written.
  std::string usual;
  SlotChoices choices;
  /// What a new element starts with, where it cannot do without.
  std::string first;
  /// It names sides or troops, and must not outlive them.
  bool refers = false;
};

SlotChoices choices_of(const std::vector<std::string>& words);
/// By their ids, with their names as labels.
SlotChoices choices_of(const std::vector<const Node*>& nodes);

/// Of a figure, judged by its default.
SlotType type_like(const std::string& value);
/// What was typed, as a file spells it: `1,5` as `1.5`, and a bare length in the unit of the usual one, or
/// else of the map. Throws InputError with what would be right.
std::string spelt_for(const Slot& slot, std::string_view typed, const Scale& scale);

/// As written, or else the usual.
std::string value_in(const Node& node, const Slot& slot);
/// Writes only what differs from the usual.
void fill_slot(Node& node, const Slot& slot, const std::string& value);

}  // namespace kriegsspiel::editor
