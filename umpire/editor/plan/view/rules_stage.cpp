#include <fmt/core.h>
#include <wx/panel.h>
#include <wx/sizer.h>

#include <algorithm>

#include "maps/text/language.hpp"
#include "maps/text/words.hpp"
#include "umpire/editor/forces/deployment.hpp"
#include "umpire/editor/plan/rule_choice.hpp"
#include "umpire/editor/plan/view/figure_stage.hpp"
#include "umpire/rules/catalogue.hpp"

namespace kriegsspiel::editor {
namespace {

using namespace console;

class RulesStage : public FigureStage {
 public:
  RulesStage(Workbench& bench, wxWindow* parent) : FigureStage(bench, parent) {
    panel()->GetSizer()->Add(make_heading(panel(), tr("Rules")), wxSizerFlags().Expand());
    list_ = add_list("rules", 0, [this](RowClick click) {
      selected_ = list_->rows().at(click.index).key;
      if (click.button) toggle();
      refresh_soon([this] { form().Scroll(0, 0); });
    });
    add_form();
  }

  std::vector<Action> actions() override {
    const auto in_use = [this] { return rule_called(scenario(), selected_) != nullptr; };
    return {
        {"use-rule", tr("Use the rule"), "Ctrl+E", "", [this] { toggle(); },
         [this] { return !selected_.empty(); }, in_use},
        {"reset-rule", tr("Back to its usual settings"), "Ctrl+Shift+E", "", [this] { reset(); }, in_use}};
  }
  void show(const Problem& problem) override {
    for (const Node* rule : rules_in(scenario())) {
      if (rule->find(problem.node) != nullptr) selected_ = lowered(rule->get_or("id"));
    }
    refresh_soon();
  }
  std::string prompt() const override {
    return is_picking()
               ? FormStage::prompt()
               : tr("Marching, sight and dispatches are in every game. Click a rule for its settings.");
  }

 private:
  std::string titles(const std::vector<std::string>& ids) const {
    std::vector<std::string> names;
    for (const std::string& id : ids) names.push_back(rule_form(id, scenario(), {}).title);
    return listed(names, "and");
  }

  std::vector<std::string> ids_in_use() const {
    std::vector<std::string> ids;
    for (const Node* rule : rules_in(scenario())) ids.push_back(lowered(rule->get_or("id")));
    return ids;
  }

  void toggle() {
    const bool on = rule_called(scenario(), selected_) == nullptr;
    std::vector<std::string> gone = ids_in_use();
    edit(on ? tr("Add a rule") : tr("Remove a rule"),
         [&](Node& changed) { (on ? switch_rule_on : switch_rule_off)(changed, selected_); });
    std::erase_if(gone, [&](const std::string& id) {
      return id == selected_ || rule_called(scenario(), id) != nullptr;
    });
    if (!gone.empty()) bench().tell(tr("That takes out {} too. Undo brings it all back.", titles(gone)));
  }

  void reset() {
    const Node* rule = rule_called(scenario(), selected_);
    if (rule == nullptr) return;
    const RuleForm form = rule_form(selected_, scenario(), {});
    edit(tr("Reset a rule"), [&, id = rule->id()](Node& changed) { reset_rule(*changed.change(id), form); });
  }

  /// Those in use come first, and then those that can join them.
  void refresh() override {
    std::vector<Row> rows;
    const std::vector<std::string> in_use = ids_in_use();
    for (const std::string& id : in_use) {
      const auto listing = std::ranges::find(catalogue(), id, &RuleListing::id);
      rows.push_back({.key = id,
                      .text = titles({id}),
                      .note = listing != catalogue().end() ? listing->summary : tr("There is no such rule"),
                      .face = Face::strong,
                      .tone = Tone::accent,
                      .buttons = {tr("Remove")}});
    }
    for (const bool fitting : {true, false}) {
      for (const RuleListing& listing : catalogue()) {
        if (std::ranges::count(in_use, listing.id) > 0 ||
            rules_in_the_way(scenario(), listing.id).empty() != fitting)
          continue;
        rows.push_back({.key = listing.id,
                        .text = titles({listing.id}),
                        .note = listing.summary,
                        .tone = fitting ? Tone::ink : Tone::faint,
                        .buttons = {fitting ? tr("Add") : tr_in("editor", "Instead")}});
      }
    }
    if (selected_.empty()) selected_ = rows.front().key;
    const auto chosen = std::ranges::find(rows, selected_, &Row::key);
    const auto index = static_cast<std::size_t>(chosen - rows.begin());
    if (chosen != rows.end()) chosen->chosen = true;
    if (rows != list_->rows()) {
      list_->set_rows(std::move(rows));
      list_->bring_into_view(index);
    }
    FormStage::refresh();
  }

  /// A part with an outline is drawn first, so that it is never there without one.
  void add_part(NodeId parent, const RulePart& part) {
    const auto drawn =
        std::ranges::find_if(part.slots, [](const Slot& slot) { return slot.type >= SlotType::point; });
    const Slot slot = drawn != part.slots.end() ? *drawn : Slot();
    const auto add = [this, parent, part, slot](const std::string& value) {
      edit(tr("Add “{}”", part.label), [&](Node& changed) {
        Node* holder = changed.change(parent);
        if (holder == nullptr) return;
        Node& added = add_rule_part(*holder, part);
        if (!value.empty()) added.set(slot.attribute, value);
      });
    };
    if (drawn == part.slots.end()) return add("");
    pick(FormRow{.slot = {.label = part.label, .type = slot.type}, .change = add});
  }

  void add_part_rows(FormRows& all, const Node& node, const RulePart& part, const std::string& prefix) {
    for (const Slot& slot : part.slots)
      all.push_back(field(prefix + slot.attribute, node, slot,
                          node.name() == "rule" || (slot.first.empty() && slot.type == SlotType::choice)));
    for (const RulePart& inner : part.parts) {
      for (int number = 1; const Node* child : children_called(node, inner.element)) {
        const std::string name = fmt::format("{}{}-{}-", prefix, inner.element, number);
        const auto remove = [this, id = child->id()] {
          edit(tr("Remove a part of a rule"), [&](Node& changed) { changed.remove(id); });
        };
        all.push_back(heading_row(fmt::format("{} {}", inner.label, number++),
                                  {{name + "remove", tr("Remove"), remove}}));
        add_part_rows(all, *child, inner, name);
      }
      all.push_back(button_row({{prefix + "add-" + inner.element, fmt::format("+ {}", inner.label),
                                 [this, id = node.id(), inner] { add_part(id, inner); }}}));
    }
  }

  FormRows rows() override {
    const RuleForm form = rule_form(selected_, scenario(), kinds_in(bench().proof()));
    const Node* rule = rule_called(scenario(), selected_);
    const auto listing = std::ranges::find(catalogue(), selected_, &RuleListing::id);
    if (rule == nullptr) {
      FormRows all{heading_row(form.title),
                   note_row(tr("This rule is not in use. Add it to see its settings."))};
      if (listing != catalogue().end() && !listing->needs.empty())
        all.push_back(note_row(tr("It needs {}.", titles(listing->needs))));
      if (const auto others = rules_in_the_way(scenario(), selected_); !others.empty())
        all.push_back(note_row(tr("It cannot work with {}, and would take their place.", titles(others))));
      return all;
    }
    FormRows all{heading_row(form.title, {{"reset-rule", tr("Reset"), [this] { reset(); }}})};
    if (!form.help.empty()) all.push_back(note_row(form.help));
    if (!form.troops.empty())
      all.push_back(note_row(tr("It also adds to what each unit can be given under Forces.")));
    add_part_rows(all, *rule, form.own, "rule-");
    add_figure_rows(all, form.lines, rule, [id = rule->id()](Node& changed) { return changed.change(id); });
    return all;
  }

  RowList* list_;
  std::string selected_;
};

}  // namespace

std::unique_ptr<Stage> make_rules_stage(Workbench& bench, wxWindow* parent) {
  return std::make_unique<RulesStage>(bench, parent);
}

}  // namespace kriegsspiel::editor
