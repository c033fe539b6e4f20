#include "umpire/editor/forces/view/force_tree.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "maps/text/language.hpp"
#include "umpire/editor/draft/terms.hpp"
#include "umpire/referee/situation.hpp"

namespace kriegsspiel::editor {
namespace {

using namespace console;

std::string aside_for(const Node& node, const Proof& proof) {
  const std::size_t blocks = units_in(node).size();
  const std::size_t waiting = blocks - postings_of({&node}, *proof.map).size();
  if (waiting > 0) return waiting == blocks ? tr("off the map") : tr("{} off the map", waiting);
  if (node.name() != "unit") return tr_n("{} block", "{} blocks", blocks);
  const Kind* kind = proof.setting ? proof.setting->figures.find_kind(node.get_or("kind")) : nullptr;
  if (kind == nullptr || kind->strength == 0) return word_for(node.get_or("kind"));
  return fmt::format("{} {}", word_for(kind->id.text),
                     node.get_or("strength", std::to_string(kind->strength)));
}

}  // namespace

void ForceTree::add_rows(const Node& node, int depth, const Proof& proof, std::vector<Row>& rows) {
  const bool is_unit = node.name() == "unit";
  const bool open = open_.emplace(node.id(), depth <= 2).first->second;
  nodes_.push_back(node.id());
  rows.push_back(
      {.key = node.get_or("id"),
       .depth = depth,
       .fold = is_unit ? Fold::none
               : open  ? Fold::open
                       : Fold::shut,
       .chip = depth == 1 ? std::optional(livery_of(node, proof)) : std::nullopt,
       .text = title_of(node),
       .aside = aside_for(node, proof),
       .face = is_unit ? Face::plain : Face::strong,
       .tone = depth > 1 && postings_of({&node}, *proof.map).empty() ? Tone::attention : Tone::ink});
  for (const Node& child : node.children()) {
    if (open && is_force(child)) add_rows(child, depth + 1, proof, rows);
  }
}

void ForceTree::show(const Node& scenario, const Proof& proof, const std::vector<NodeId>& selected,
                     const std::optional<TreeBerth>& berth) {
  std::vector<Row> rows;
  nodes_.clear();
  for (const Node* side : children_called(scenario, "side")) add_rows(*side, 1, proof, rows);
  for (std::size_t i = 0; i < rows.size(); ++i) {
    rows[i].chosen = std::ranges::count(selected, nodes_[i]) > 0;
    if (!berth || berth->row != nodes_[i]) continue;
    rows[i].tone = Tone::accent;
    rows[i].aside = berth->parent == berth->row   ? tr("◂ into this")
                    : berth->before == berth->row ? tr("▴ before this")
                                                  : tr("▾ after this");
  }
  list_->set_rows(std::move(rows));
  list_->bring_into_view(
      static_cast<std::size_t>(std::ranges::find(nodes_, std::exchange(revealed_, {})) - nodes_.begin()));
}

void ForceTree::reveal(const Node& scenario, NodeId node) {
  revealed_ = node;
  for (const Node* above = scenario.parent_of(node); above != nullptr;
       above = scenario.parent_of(above->id()))
    open_[above->id()] = true;
}

void ForceTree::toggle_fold(NodeId node) { open_[node] = !open_[node]; }

std::optional<NodeId> ForceTree::node_at(wxPoint position) const {
  const int row = list_->GetClientRect().Contains(position) ? list_->VirtualHitTest(position.y) : wxNOT_FOUND;
  return row == wxNOT_FOUND ? std::nullopt : std::optional(nodes_.at(static_cast<std::size_t>(row)));
}

std::optional<TreeBerth> ForceTree::berth_at(const Node& scenario, wxPoint position) const {
  const std::optional<NodeId> id = node_at(position);
  const Node* node = id ? scenario.find(*id) : nullptr;
  if (node == nullptr) return std::nullopt;
  const wxRect row = list_->GetItemRect(static_cast<std::size_t>(list_->VirtualHitTest(position.y)));
  const bool is_unit = node->name() == "unit";
  const Node& parent = *scenario.parent_of(node->id());
  if (is_force(*node) && position.y - row.y < row.height / (is_unit ? 2 : 4))
    return TreeBerth{node->id(), parent.id(), node->id()};
  if (!is_unit) return TreeBerth{node->id(), node->id(), {}};
  return TreeBerth{node->id(), parent.id(), node == &parent.children().back() ? NodeId() : (node + 1)->id()};
}

}  // namespace kriegsspiel::editor
