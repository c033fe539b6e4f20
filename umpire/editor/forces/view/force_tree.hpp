#pragma once

#include "umpire/console/widgets/row_list.hpp"
#include "umpire/editor/forces/deployment.hpp"

namespace kriegsspiel::editor {

/// Where troops that are dropped on the tree would go.
struct TreeBerth {
  NodeId row{};
  NodeId parent{};
  NodeId before{};
};

/// Each side's order of battle, as rows that fold.
class ForceTree {
 public:
  explicit ForceTree(console::RowList* list) : list_(list) {}

  console::RowList* window() const { return list_; }
  void show(const Node& scenario, const Proof& proof, const std::vector<NodeId>& selected,
            const std::optional<TreeBerth>& berth);
  /// Unfolds what hides it, to be scrolled to at the next `show`.
  void reveal(const Node& scenario, NodeId node);
  void toggle_fold(NodeId node);

  NodeId node_in(std::size_t row) const { return nodes_.at(row); }
  /// In the list's own coordinates.
  std::optional<NodeId> node_at(wxPoint position) const;
  /// The upper part of a row means before it, and the rest into it, or after it if it is a unit.
  std::optional<TreeBerth> berth_at(const Node& scenario, wxPoint position) const;

 private:
  void add_rows(const Node& node, int depth, const Proof& proof, std::vector<console::Row>& rows);

  console::RowList* list_;
  std::vector<NodeId> nodes_;
  /// Sides and their outermost formations are open at first, and the others shut.
  std::map<NodeId, bool> open_;
  NodeId revealed_{};
};

}  // namespace kriegsspiel::editor
