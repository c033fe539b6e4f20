#pragma once

#include <optional>
#include <string>

#include "umpire/editor/ground/easel.hpp"

namespace kriegsspiel::editor::ground {

/// What a pencil draws.
struct Nib {
  Sort sort = Sort::road;
  /// One of `kinds_of` that sort.
  std::string kind;
  /// Of a hill or a ridge above its ground; of a contour or a spot height above the sea.
  Height height;
  Length width;
  /// A clearing or an island, in place of an area.
  bool hole = false;

  Form form() const;
};

/// Draws new features, click by click or freehand. Nothing changes until one is finished.
class Pencil {
 public:
  explicit Pencil(Easel& easel) : easel_(easel) {}

  Nib nib;

  void hover(const std::optional<Touch>& touch);
  void press(const Touch& touch);
  void drag(const Touch& touch);
  void release(const Touch& touch);
  /// Carries on a line that is already on the map.
  void resume(const Vertex& end);
  /// Keeps what is drawn, or says what it lacks.
  void finish();
  /// Takes back the last click or stroke.
  void step_back();
  void abandon();

  bool is_drawing() const { return !points_.empty(); }
  bool can_finish() const;
  const Polyline& points() const { return points_; }
  /// As it would be with the pointer's point, or the stroke in hand.
  Polyline preview() const;
  /// Where the next point would go.
  const std::optional<Snap>& aim() const { return aim_; }
  /// Whether a click now would close the ring.
  bool would_close() const { return closing_; }

 private:
  void put(const Touch& touch);
  void end_stroke(const Touch& touch);
  void keep(bool closed);
  Node new_node(bool closed) const;
  bool closes_at(const Touch& touch) const;

  Easel& easel_;
  Polyline points_;
  /// How many points there were before each click or stroke.
  std::vector<std::size_t> steps_;
  /// The line that is being carried on, and whether from its first point.
  std::optional<std::pair<NodeId, bool>> resumed_;
  std::optional<Touch> pressed_;
  Polyline stroke_;
  bool freehand_ = false;
  std::optional<Snap> aim_;
  bool closing_ = false;
};

}  // namespace kriegsspiel::editor::ground
