#include <fmt/core.h>
#include <wx/button.h>
#include <wx/panel.h>
#include <wx/sizer.h>

#include <algorithm>

#include "maps/text/language.hpp"
#include "umpire/editor/forces/deployment.hpp"
#include "umpire/editor/plan/seats.hpp"
#include "umpire/editor/plan/view/form_stage.hpp"

namespace kriegsspiel::editor {
namespace {

using namespace console;

class SeatsStage : public FormStage {
 public:
  SeatsStage(Workbench& bench, wxWindow* parent) : FormStage(bench, parent) {
    panel()->GetSizer()->Add(make_heading(panel(), tr("Sides and seats")), wxSizerFlags().Expand());
    list_ = add_list("seats", 150, [this](RowClick click) { select(listed_.at(click.index)); });
    auto* buttons = new wxBoxSizer(wxHORIZONTAL);
    for (wxButton* button : {make_button(panel(), "add-seat", tr("Add a seat"), [this] { new_seat(); }),
                             make_button(panel(), "add-side", tr("Add a side"), [this] { new_side(); })})
      buttons->Add(button, wxSizerFlags(1).Border(wxALL, panel()->FromDIP(4)));
    panel()->GetSizer()->Add(buttons, wxSizerFlags().Expand().Border(wxALL, panel()->FromDIP(4)));
    add_form();
  }

  std::vector<Action> actions() override {
    const auto any = [this] { return scenario().find(selected_) != nullptr; };
    return {
        {"add-seat", tr("Add a seat"), "Ctrl+E",
         tr("Another commander of the selected side, with a screen of his own"), [this] { new_seat(); }, any},
        {"add-side", tr("Add a side"), "Ctrl+Shift+E", "", [this] { new_side(); }},
        {"delete", tr("Delete"), "Del", tr("A side goes with its troops"), [this] { remove(); }, any}};
  }
  Check check() const override { return seat_problems; }
  void show(const Problem& problem) override {
    selected_ = problem.node;
    refresh_soon([this] { form().focus("seat-briefing"); });
  }
  std::string prompt() const override {
    return is_picking()
               ? FormStage::prompt()
               : tr("A seat is one commander, with one screen. He knows only what he sees or is told.");
  }
  std::vector<UnitId> arrange(Picture& troops) const override {
    troops.units = blocks_as_drafted(scenario(), bench().proof());
    const Node* node = scenario().find(selected_);
    return {UnitId(node != nullptr ? node->get_or("unit") : "")};
  }

 private:
  void select(NodeId node) {
    selected_ = node;
    refresh_soon();
  }

  void new_side() {
    edit(tr("Add a side"), [&](Node& changed) { selected_ = add_side(changed, "", map()); });
  }

  void new_seat() {
    if (const Node* side = side_holding(scenario(), selected_))
      edit(tr("Add a seat"),
           [this, id = side->id()](Node& changed) { selected_ = add_seat(changed, id, map()); });
  }

  void remove() {
    const bool is_side = side_holding(scenario(), selected_) == scenario().find(selected_);
    edit_and_mend(is_side ? tr("Delete a side") : tr("Delete a seat"),
                  [&](Node& changed) { remove_side_or_seat(changed, selected_); });
  }

  void refresh() override {
    std::vector<Row> rows;
    listed_.clear();
    for (const Node* side : children_called(scenario(), "side")) {
      listed_.push_back(side->id());
      rows.push_back({.key = "side-" + side->get_or("id"),
                      .chip = livery_of(*side, bench().proof()),
                      .text = title_of(*side),
                      .aside = word_for("side"),
                      .face = Face::strong});
      for (const Node* seat : children_called(*side, "seat")) {
        listed_.push_back(seat->id());
        rows.push_back({.key = seat->get_or("id"),
                        .depth = seat->get("superior") ? 3 : 2,
                        .text = title_of(*seat),
                        .aside = briefing_of(*seat).empty() ? tr("seat, no briefing") : word_for("seat")});
      }
    }
    if (std::ranges::count(listed_, selected_) == 0)
      selected_ = listed_.empty() ? NodeId() : listed_[listed_.size() > 1 ? 1 : 0];
    for (std::size_t i = 0; i < rows.size(); ++i) rows[i].chosen = listed_[i] == selected_;
    list_->set_rows(std::move(rows));
    list_->bring_into_view(static_cast<std::size_t>(std::ranges::find(listed_, selected_) - listed_.begin()));
    FormStage::refresh();
  }

  FormRows side_rows(const Node& side) {
    const std::vector<std::string>& colours = livery_names();
    const NodeId id = side.id();
    return {heading_row(tr("Side"), {{"delete-side", tr("Delete"), [this] { remove(); }}}),
            field("side-name", {"name", tr("Name")}, side.get_or("name"),
                  [id](Node& changed, const std::string& name) { rename_side(changed, id, name); }),
            field("side-colour", {"colour", tr("Colour"), SlotType::choice, "", choices_of(colours)},
                  colours.at(static_cast<std::size_t>(livery_of(side, bench().proof()))),
                  [this, id, colours](Node& changed, const std::string& colour) {
                    colour_side(changed, id,
                                static_cast<Livery>(std::ranges::find(colours, colour) - colours.begin()),
                                bench().proof());
                  }),
            note_row(tr("Each colour has a shape of its own, for those who cannot tell them apart."))};
  }

  FormRows rows() override {
    const Node* seat = scenario().find(selected_);
    if (seat == nullptr) return {};
    const Node& side = *side_holding(scenario(), selected_);
    if (seat == &side) return side_rows(side);
    Nodes eyes = units_in(side);
    std::ranges::stable_partition(eyes, [](const Node* unit) { return unit->get("kind") == "commander"; });
    FormRows all{heading_row(tr("Seat"), {{"delete-seat", tr("Delete"), [this] { remove(); }}}),
                 field("seat-name", *seat, {"name", tr("Name")}),
                 field("seat-commander", *seat,
                       {"unit", tr("His own block"), SlotType::choice, "", choices_of(eyes)}, true)};
    Nodes seniors = children_called(side, "seat");
    seniors.erase(std::ranges::find(seniors, seat), seniors.end());
    if (!seniors.empty())
      all.push_back(field("seat-superior", *seat,
                          {"superior", tr("Answers to"), SlotType::choice, "", choices_of(seniors)}, true));
    all.push_back(field("seat-briefing", {"", tr("Briefing, for his screen alone"), SlotType::prose},
                        briefing_of(*seat), [id = selected_](Node& changed, const std::string& text) {
                          if (Node* briefed = changed.change(id)) brief(*briefed, text);
                        }));
    return all;
  }

  RowList* list_;
  std::vector<NodeId> listed_;
  NodeId selected_{};
};

}  // namespace

std::unique_ptr<Stage> make_seats_stage(Workbench& bench, wxWindow* parent) {
  return std::make_unique<SeatsStage>(bench, parent);
}

}  // namespace kriegsspiel::editor
