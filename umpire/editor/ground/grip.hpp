#pragma once

#include <optional>

#include "umpire/editor/ground/easel.hpp"
#include "umpire/editor/ground/edits.hpp"

namespace kriegsspiel::editor::ground {

/// What can be dragged on the one selected feature.
struct Handle {
  Vertex vertex;
  Point at;
  /// In the middle of the piece that starts at the vertex. Dragging it makes a new point.
  bool adds = false;
};

/// Selects features, and moves and reshapes them. Nothing changes until the button is let go.
class Grip {
 public:
  explicit Grip(Easel& easel) : easel_(easel) {}

  void hover(const std::optional<Touch>& touch);
  void press(const Touch& touch);
  void drag(const Touch& touch);
  void release(const Touch& touch);
  /// Lets go without a change. False if nothing was held.
  bool abandon();
  /// On the line that is there.
  void add_point(const Touch& touch);
  /// The selected point, or else the selected features.
  void remove();
  void split_at_point();

  /// Pieces that are short on the screen have none in the middle.
  std::vector<Handle> handles(Length pixel) const;
  std::optional<Handle> handle_at(const Touch& touch) const;
  std::optional<NodeId> pointed_at() const { return pointed_at_; }
  /// As they would be if let go now.
  const Shapes& shapes() const { return shapes_; }
  const std::optional<Snap>& aim() const { return aim_; }
  const std::optional<plane::Box>& box() const { return box_; }

 private:
  void click(const Touch& touch);
  void drag_handle(const Touch& touch);

  Easel& easel_;
  std::optional<Touch> pressed_;
  /// As it was at the press. An undo in mid-drag makes all that is held stale.
  std::optional<Node> map_;
  std::optional<Handle> held_;
  bool carrying_ = false;
  bool moved_ = false;
  Shapes shapes_;
  std::optional<Snap> aim_;
  std::optional<plane::Box> box_;
  std::optional<NodeId> pointed_at_;
  std::optional<Point> last_click_;
};

plane::Box box_between(Point a, Point b);

}  // namespace kriegsspiel::editor::ground
