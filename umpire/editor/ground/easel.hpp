#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "umpire/editor/draft/papers.hpp"
#include "umpire/editor/ground/snap.hpp"

namespace kriegsspiel::editor::ground {

/// The pointer, as the tools need it.
struct Touch {
  Point at;
  /// The ground that one pixel covers.
  Length pixel;
  /// Shift: to the selection.
  bool adding = false;
  /// Ctrl: nothing snaps, and nothing is pulled along.
  bool free = false;

  /// How near counts as on something.
  Length reach() const { return pixel * 9; }
};

/// What the tools share: the draft's features, the selection among them, and the way to change them.
class Easel {
 public:
  struct Draft {
    std::function<const Papers&()> papers;
    /// One step of undo, with its name and the group that it may share with the one before.
    std::function<void(const std::string&, const Papers&, const std::string&)> commit;
    std::function<void(const std::string&)> refuse;
  };

  explicit Easel(Draft draft) : draft_(std::move(draft)) {}

  const Node& map() const { return draft_.papers().map.root; }
  /// Good until the next change.
  const Features& features() const;
  /// False, after telling why, if the change threw InputError.
  bool change(const std::string& name, const std::function<void(Papers&)>& edit,
              const std::string& group = {});
  void refuse(const std::string& reason) const { draft_.refuse(reason); }

  /// Without what has since been removed.
  const std::vector<NodeId>& selection() const;
  /// Null unless just one is selected.
  const Feature* only_selected() const;
  bool is_selected(NodeId id) const;
  /// The selected point of the one selected feature. It is let go when that changes.
  std::optional<Vertex> point() const;
  void select(std::vector<NodeId> ids);
  void select_point(const Vertex& vertex);

  Snap snap(Sort sort, const Touch& touch, const std::vector<NodeId>& left_out = {}) const;
  bool snaps = true;

 private:
  Draft draft_;
  mutable std::optional<Node> indexed_;
  mutable std::optional<Features> features_;
  mutable std::vector<NodeId> selection_;
  std::optional<std::pair<Vertex, Node>> point_;
};

}  // namespace kriegsspiel::editor::ground
