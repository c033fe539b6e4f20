#include "umpire/editor/forces/view/forces_stage.hpp"

#include <fmt/core.h>
#include <wx/button.h>
#include <wx/clipbrd.h>
#include <wx/panel.h>
#include <wx/sizer.h>
#include <wx/textctrl.h>

#include <algorithm>

#include "maps/text/language.hpp"
#include "umpire/console/widgets/file_choice.hpp"
#include "umpire/editor/forces/view/sheet_preview.hpp"
#include "umpire/editor/plan/rule_forms.hpp"
#include "umpire/editor/plan/seats.hpp"
#include "umpire/referee/situation.hpp"

namespace kriegsspiel::editor {

using namespace console;

ForcesStage::ForcesStage(Workbench& bench, wxWindow* parent) : FormStage(bench, parent) {
  wxWindow* column = panel();
  auto* top = new wxBoxSizer(wxHORIZONTAL);
  sides_ = new Chips(column, "side", column->FromDIP(150), [this](std::size_t index) {
    side_ = children_called(scenario(), "side").at(index)->id();
    select({});
  });
  top->Add(sides_, wxSizerFlags(1).Centre());
  for (wxButton* button : {make_button(column, "paste-sheet", tr("Paste"), [this] { paste(); }),
                           make_button(column, "load-sheet", tr("Load…"), [this] { load(); })}) {
    button->SetFont(font_of(Face::small));
    button->SetToolTip(to_wx(tr("An order of battle from a spreadsheet")));
    button->SetMinSize(
        {std::max(column->FromDIP(74), button->GetTextExtent(button->GetLabel()).x + column->FromDIP(36)),
         -1});
    top->Add(button, wxSizerFlags().Border(wxLEFT, column->FromDIP(4)));
  }
  column->GetSizer()->Add(top, wxSizerFlags().Expand().Border(wxALL, column->FromDIP(6)));
  palette_ = new TroopPalette(column);
  column->GetSizer()->Add(palette_, wxSizerFlags().Expand());
  column->GetSizer()->Add(make_heading(column, tr("Order of battle")), wxSizerFlags().Expand());
  tree_ = ForceTree(add_list("forces", 0, [this](RowClick click) { click_tree(click); }));
  add_form(0);
  listen_to_palette_and_tree();
}

void ForcesStage::leave() {
  FormStage::leave();
  in_hand_.reset();
  foreseen_.reset();
}

void ForcesStage::refresh() {
  const Proof& proof = bench().proof();
  std::erase_if(selected_, [&](NodeId node) { return side_holding(scenario(), node) == nullptr; });
  const Nodes sides = children_called(scenario(), "side");
  if (!selected_.empty()) side_ = side_holding(scenario(), selected_.front())->id();
  if (scenario().find(side_) == nullptr && !sides.empty()) side_ = sides.front()->id();
  std::vector<std::string> names;
  for (const Node* side : sides) names.push_back(title_of(*side));
  const auto side = std::ranges::find(sides, side_, &Node::id);
  sides_->set_choices(names,
                      side == sides.end() ? std::nullopt : std::optional<std::size_t>(side - sides.begin()));
  palette_->show(kinds_in(proof), side == sides.end() ? Livery::grey : livery_of(**side, proof),
                 bench().style(), in_hand_ ? in_hand_->key : "");
  troops_ = {.chart = proof.map, .units = blocks_as_drafted(scenario(), proof)};
  FormStage::refresh();
  form().SetMinSize(
      {form().GetMinSize().x, std::clamp(form().whole_height(), 1, std::max(1, panel()->GetSize().y / 3))});
  panel()->Layout();
  tree_.show(scenario(), proof, selected_, berth_);
}

void ForcesStage::select(std::vector<NodeId> nodes) {
  selected_ = std::move(nodes);
  if (!selected_.empty()) tree_.reveal(scenario(), selected_.back());
  refresh_soon();
}

void ForcesStage::click_tree(const RowClick& click) {
  const NodeId node = tree_.node_in(click.index);
  const bool was_selected = std::ranges::count(selected_, node) > 0;
  in_hand_.reset();
  pressed_row_.reset();
  if (click.on_fold) {
    tree_.toggle_fold(node);
  } else if (click.adds) {
    if (std::erase(selected_, node) == 0) selected_.push_back(node);
  } else if (was_selected && click.twice) {
    rename();
  } else if (was_selected) {
    pressed_row_ = node;
  } else {
    selected_ = {node};
  }
  // The form would grow over the row that is about to be dragged, so the rest waits for the release.
  tree_.show(scenario(), bench().proof(), selected_, berth_);
  bench().map_window()->SetFocus();
  bench().repaint();
}

FormRows ForcesStage::unit_rows(const Node& unit) {
  const Proof& proof = bench().proof();
  std::vector<std::string> kinds;
  for (const Kind& kind : kinds_in(proof)) kinds.push_back(kind.id.text);
  FormRows all{field("force-kind", unit, {"kind", tr("Kind"), SlotType::choice, "", choices_of(kinds)})};
  const Kind* kind = proof.setting ? proof.setting->figures.find_kind(unit.get_or("kind")) : nullptr;
  if (kind != nullptr && (kind->strength > 0 || unit.get("strength")))
    all.push_back(field(
        "force-strength", unit,
        {"strength", tr_in("editor", "Points"), SlotType::whole, std::to_string(kind->strength)}, true));
  return all;
}

FormRows ForcesStage::rows() {
  if (selected_.empty()) return {};
  if (selected_.size() > 1) {
    return {heading_row(tr("{} selected", selected_.size()),
                        {{"force-group", tr("Make a formation"), [this] { group(); }}})};
  }
  const Node& node = *scenario().find(selected_.front());
  FormRows all{heading_row(as_label(node.name())), field("force-name", node, {"name", tr("Name")})};
  if (node.name() == "unit") std::ranges::move(unit_rows(node), std::back_inserter(all));
  const Nodes seats = children_called(*side_holding(scenario(), node.id()), "seat");
  if (is_force(node) && seats.size() > 1)
    all.push_back(
        field("force-seat", node,
              {"seat", tr("Answers to"), SlotType::choice, usual_seat(scenario(), node), choices_of(seats)}));
  for (const Slot& slot : rule_slots_for(node, scenario(), kinds_in(bench().proof())))
    all.push_back(field("force-" + slot.attribute, node, slot, true));
  return all;
}

void ForcesStage::rename() {
  refresh_soon([this] { form().focus("force-name"); });
}

void ForcesStage::read_sheet(const std::function<std::string()>& bytes, const std::string& file) {
  try {
    const std::vector<NodeId> added = add_from_sheet(bench(), bytes(), file, side_);
    if (added.empty() || scenario().find(added.front()) == nullptr) return;
    select({added.front()});
    bench().tell(tr("The troops are in the order of battle. Drag them from there to the map."));
  } catch (const InputError& error) {
    bench().refuse(error.what());
  }
}

void ForcesStage::paste() {
  // The menu has the key before any field does.
  if (auto* text = dynamic_cast<wxTextCtrl*>(wxWindow::FindFocus())) {
    text->Paste();
    return;
  }
  wxTextDataObject copied;
  if (const wxClipboardLocker lock; !lock || !wxTheClipboard->GetData(copied)) {
    bench().refuse(
        tr("There is no text to paste. Copy the cells of the order of battle in your spreadsheet first."));
    return;
  }
  read_sheet([&] { return to_utf8(copied.GetText()); }, tr("The clipboard"));
}

void ForcesStage::load() {
  for (const auto& file :
       choose_files(panel(), tr("An order of battle"),
                    tr("Spreadsheets") + "|*.csv;*.CSV;*.tsv;*.tab;*.txt;*.xlsx;*.xls;*.ods"))
    read_sheet([&] { return read_file(file); }, to_utf8(path_text(file.filename())));
}

void ForcesStage::repost(const std::string& name, const Postings& postings, const std::string& group) {
  edit(name, [&](Node& changed) { post(changed, postings, map()); }, group);
}

void ForcesStage::duplicate() {
  std::vector<NodeId> copies;
  edit(tr("Duplicate"), [&](Node& changed) {
    for (const Node* force : selection()) copies.push_back(duplicate_force(changed, force->id()));
    const Postings postings = postings_of(outermost(changed, copies), map());
    const double aside = 30 / bench().camera().pixels_per_unit;
    post(changed, carried(postings, {}, {aside, -aside}, map()), map());
  });
  select(copies);
}

void ForcesStage::group() {
  NodeId made{};
  edit_and_mend(tr("Make a formation"), [&](Node& changed) { made = group_forces(changed, selected_); });
  if (made != NodeId()) select({made});
  rename();
}

void ForcesStage::draw_up(Drill drill) {
  const Postings now = postings_of(selection(), map());
  if (now.empty()) return;
  const Postings drawn = drawn_up(selection(), middle_of(now), now.front().facing, drill, bench().proof());
  repost(drill == Drill::line ? tr("Form line") : tr("Form column"),
         carried(drawn, middle_of(drawn), middle_of(now), map()));
}

void ForcesStage::turn(Degrees by) {
  const Postings now = postings_of(selection(), map());
  if (!now.empty()) repost(tr_in("editor", "Turn"), wheeled(now, middle_of(now), by, map()));
}

std::vector<Action> ForcesStage::actions() {
  const auto any = [this] { return !selection().empty(); };
  const auto placed = [this] { return !postings_of(selection(), map()).empty(); };
  const auto one = [this] { return selection().size() == 1; };
  const auto shift = [this](bool earlier) {
    edit(tr("Change the order of march"),
         [&](Node& changed) { shift_force(changed, selection().front()->id(), earlier); });
  };
  const auto ungroup = [this] {
    edit_and_mend(tr("Break up a formation"),
                  [&](Node& changed) { ungroup_formation(changed, selection().front()->id()); });
  };
  const auto remove = [this] {
    std::vector<NodeId> forces;
    for (const Node* force : selection()) forces.push_back(force->id());
    edit_and_mend(tr("Delete troops"), [&](Node& changed) { remove_forces(changed, forces); });
  };
  return {
      {"paste-sheet", tr("Paste from a spreadsheet"), "Ctrl+V",
       tr("Read an order of battle from the cells that you have copied"), [this] { paste(); }},
      {"load-sheet", tr("Load a spreadsheet…"), "Ctrl+L", tr("Read an order of battle from a CSV file"),
       [this] { load(); }},
      {},
      {"rename", tr("Rename"), "F2", "", [this] { rename(); }, [this] { return selected_.size() == 1; }},
      {"duplicate", tr("Duplicate"), "Ctrl+D", "", [this] { duplicate(); }, any},
      {"delete", tr("Delete"), "Del", "", remove, any},
      {},
      {"group", tr("Make a formation"), "Ctrl+G", tr("Of the selected troops"), [this] { group(); }, any},
      {"ungroup", tr("Break up the formation"), "Ctrl+Shift+G", tr("Its troops stay"), ungroup,
       [this, one] { return one() && selection().front()->name() == "formation"; }},
      {"earlier", tr("Earlier in the order of march"), "Alt+Up", "", [shift] { shift(true); }, one},
      {"later", tr("Later in the order of march"), "Alt+Down", "", [shift] { shift(false); }, one},
      {},
      {"line", tr("Form line"), "L", "", [this] { draw_up(Drill::line); }, placed},
      {"column", tr("Form column"), "C", "", [this] { draw_up(Drill::column); }, placed},
      {"turn-left", tr("Turn left"), "Q", tr("By 15 degrees"), [this] { turn(Degrees(-15)); }, placed},
      {"turn-right", tr("Turn right"), "E", tr("By 15 degrees"), [this] { turn(Degrees(15)); }, placed},
      {"take-off", tr("Take off the map"), "O", tr("They wait for an event, a rule or the umpire"),
       [this] { edit(tr("Take off the map"), [&](Node& changed) { take_off_map(changed, selected_); }); },
       placed},
  };
}

std::unique_ptr<Stage> make_forces_stage(Workbench& bench, wxWindow* parent) {
  return std::make_unique<ForcesStage>(bench, parent);
}

}  // namespace kriegsspiel::editor
