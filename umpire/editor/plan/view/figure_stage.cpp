#include "umpire/editor/plan/view/figure_stage.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "maps/text/language.hpp"

namespace kriegsspiel::editor {

void FigureStage::add_figure_rows(FormRows& rows, const std::vector<FigureLine>& lines, const Node* holder,
                                  const std::function<Node*(Node&)>& make_holder) {
  if (lines.empty()) return;
  SlotChoices choices{{"", tr("Choose a line")}};
  const FigureLine* shown = nullptr;
  for (const FigureLine& line : lines) {
    const std::string name = line.id.empty() ? as_figure_label(line.element)
                                             : fmt::format("{}: {}", as_figure_label(line.element), line.id);
    const bool changed = std::ranges::any_of(
        line.slots, [&](const Slot& slot) { return figure_in(holder, line, slot) != slot.usual; });
    choices.push_back({name, changed ? tr("{} (changed)", name) : name});
    if (name == line_) shown = &line;
  }
  rows.push_back(heading_row(tr("Tables")));
  rows.push_back({.name = "figure-line",
                  .slot = {"", tr_in("editor", "Line"), SlotType::choice, "", choices},
                  .value = shown != nullptr ? line_ : "",
                  .change = [this](const std::string& name) {
                    line_ = name;
                    refresh_soon([this] { form().scroll_to("figure-line"); });
                  }});
  if (shown == nullptr) return;
  for (const Slot& slot : shown->slots) {
    const auto change = [line = *shown, slot, make_holder](Node& scenario, const std::string& value) {
      if (Node* changed = make_holder(scenario)) set_figure(*changed, line, slot, value);
    };
    rows.push_back(field(fmt::format("figure-{}-{}-{}", shown->element, shown->id, slot.attribute), slot,
                         figure_in(holder, *shown, slot), change));
    rows.back().resets = true;
  }
}

}  // namespace kriegsspiel::editor
