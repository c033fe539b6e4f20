#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "umpire/editor/ground/grip.hpp"
#include "umpire/editor/ground/pencil.hpp"

namespace kriegsspiel::editor::ground {

enum class Tool {
  select,
  road,
  river,
  crossing,
  place,
  area,
  hole,
  ridge,
  hill,
  contour,
  spot_height,
  wall,
  caption,
  sight,
  crop
};

struct ToolLabel {
  Tool tool;
  std::string title;
  std::string key;
  /// What it draws, if anything.
  std::optional<Sort> sort;
  std::string help;
};

/// In the order of the enum.
const std::vector<ToolLabel>& tool_labels();
inline const ToolLabel& label_of(Tool tool) { return tool_labels()[static_cast<std::size_t>(tool)]; }

/// The tool in hand, and what the pointer and the keys do with it.
class Toolbox {
 public:
  explicit Toolbox(Easel::Draft draft) : easel(std::move(draft)) {}
  Toolbox(const Toolbox&) = delete;
  Toolbox& operator=(const Toolbox&) = delete;

  Easel easel;
  Pencil pencil{easel};
  Grip grip{easel};
  /// Where sight is checked from. It stays while other tools are used, to show what they change.
  std::optional<Point> eye;
  std::optional<plane::Box> crop_box;

  Tool tool() const { return tool_; }
  bool draws() const { return label_of(tool_).sort.has_value(); }
  /// Why it cannot be used on this map. Empty if it can.
  std::string objection_to(Tool tool) const;
  /// A line that was in hand is kept.
  void take(Tool tool);

  void hover(const std::optional<Touch>& touch);
  void press(const Touch& touch);
  void drag(const Touch& touch);
  void release(const Touch& touch);
  /// The first click has been dealt with.
  void double_click(const Touch& touch);
  /// Backs out by one step: the drag, the line, the tool, the selection, the eye.
  void escape();
  /// The last point drawn, or else what is selected.
  void erase();
  bool can_resume() const;
  /// Draws on from the selected line's selected end, or else from its last point.
  void resume();

  const std::optional<Touch>& pointer() const { return pointer_; }
  /// What the hand can do now.
  std::string hint() const;

 private:
  std::string selecting_hint() const;
  std::string drawing_hint() const;

  Tool tool_ = Tool::select;
  /// As each was last set.
  std::map<Tool, Nib> nibs_;
  std::optional<Touch> pointer_;
  std::optional<Point> pressed_;
};

}  // namespace kriegsspiel::editor::ground
