#include "umpire/console/panels/roster_panel.hpp"

#include <wx/sizer.h>

#include <algorithm>
#include <utility>

#include "maps/text/language.hpp"

namespace kriegsspiel::console {

RosterPanel::RosterPanel(wxWindow* parent, Desk& desk, std::function<bool(const UnitId&)> offer)
    : wxPanel(parent),
      desk_(desk),
      offer_(std::move(offer)),
      list_(new RowList(this, "roster", [this](RowClick row) { click(row); })) {
  auto* column = new wxBoxSizer(wxVERTICAL);
  column->Add(make_heading(this, tr("Orders of battle")), wxSizerFlags().Expand());
  column->Add(list_, wxSizerFlags(1).Expand());
  SetSizer(column);
  Bind(wxEVT_SIZE, [this](wxSizeEvent& event) {
    if (!touched_) CallAfter([this] { fold_to_fit(); });
    event.Skip();
  });
}

Fold RosterPanel::fold_of(const std::string& key) const {
  return shut_.contains(key) ? Fold::shut : Fold::open;
}

void RosterPanel::add_rows(const std::vector<RosterEntry>& entries, int depth, bool chosen,
                           std::vector<Row>& rows) const {
  const auto selected = [&](const UnitId& id) { return std::ranges::count(desk_.selection(), id) > 0; };
  for (const RosterEntry& entry : entries) {
    const KnownUnit* block = entry.is_formation ? nullptr : find_block(desk_.truth(), entry.id);
    const Row row{.key = entry.id.text,
                  .depth = depth,
                  .fold = entry.is_formation ? fold_of(entry.id.text) : Fold::none,
                  .text = entry.name,
                  .aside = entry.summary,
                  .face = entry.is_formation ? Face::strong : Face::plain,
                  .chosen = chosen || selected(entry.id) || (block && selected(block_id(*block)))};
    rows.push_back(row);
    if (row.fold == Fold::open)
      add_rows(entry.members, depth + 1, row.chosen && !is_piece(desk_.truth(), entry.id), rows);
  }
}

void RosterPanel::refresh() {
  if (std::exchange(turn_, desk_.truth().turn) != desk_.truth().turn) shut_.merge(std::exchange(opened_, {}));
  std::vector<Row> rows;
  for (const SideRoster& side : desk_.rosters()) {
    // A side may share its id with a unit.
    const std::string key = "side " + side.id.text;
    rows.push_back({.key = key,
                    .depth = 1,
                    .fold = fold_of(key),
                    .chip = side.livery,
                    .text = side.name,
                    .face = Face::strong});
    if (!shut_.contains(key)) add_rows(side.members, 1, false, rows);
  }
  list_->set_rows(std::move(rows));
}

void RosterPanel::fold_to_fit() {
  shut_.clear();
  refresh();
  const auto depth_if_open = [](const Row& row) {
    return row.fold == Fold::open && !row.chip ? row.depth : 0;
  };
  while (list_->whole_height() > list_->GetClientSize().y) {
    const Row& deepest = *std::ranges::max_element(list_->rows(), {}, depth_if_open);
    if (depth_if_open(deepest) == 0) break;
    shut_.insert(deepest.key);
    refresh();
  }
}

void RosterPanel::show_selection() {
  // Left open, they would soon push whole brigades out of the list. But rows must not move under a click.
  if (!std::exchange(clicked_, false)) shut_.merge(std::exchange(opened_, {}));
  for (const UnitId& id : desk_.selection()) {
    for (auto above = formation_of(desk_.rosters(), id); above;
         above = formation_of(desk_.rosters(), *above)) {
      if (shut_.erase(above->text) > 0) opened_.insert(above->text);
    }
  }
  refresh();
  list_->bring_into_view(std::ranges::find(list_->rows(), true, &Row::chosen) - list_->rows().begin());
}

void RosterPanel::click(RowClick click) {
  const Row row = list_->rows()[click.index];
  touched_ = true;
  if (click.on_fold || row.chip) {
    opened_.erase(row.key);
    if (!shut_.erase(row.key)) shut_.insert(row.key);
    return refresh();
  }
  const UnitId id(row.key);
  if (offer_(id)) return;
  clicked_ = click.adds || desk_.selection() != Selection{id};
  if (click.adds) return desk_.toggle(id);
  desk_.select({id});
}

}  // namespace kriegsspiel::console
