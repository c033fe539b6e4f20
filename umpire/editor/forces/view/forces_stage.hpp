#pragma once

#include "umpire/console/widgets/chips.hpp"
#include "umpire/editor/forces/view/force_tree.hpp"
#include "umpire/editor/forces/view/troop_palette.hpp"
#include "umpire/editor/plan/view/form_stage.hpp"

namespace kriegsspiel::editor {

/// Builds the orders of battle and deploys them. Its panel and menu are in forces_stage.cpp, and what the
/// hand does in forces_hand.cpp.
class ForcesStage : public FormStage {
 public:
  ForcesStage(Workbench& bench, wxWindow* parent);

  std::vector<console::Action> actions() override;
  Check check() const override { return deployment_problems; }
  void leave() override;
  void show(const Problem& problem) override { select({problem.node}); }

  bool press(const Pointer& pointer) override;
  void drag(const Pointer& pointer) override;
  void release(const Pointer& pointer) override;
  void click(const Pointer& pointer) override;
  bool double_click(const Pointer& pointer) override;
  void right_click(const Pointer& pointer) override;
  void hover(const std::optional<Pointer>& pointer) override;
  bool key(const KeyPress& key) override;
  std::string prompt() const override;
  std::vector<UnitId> arrange(Picture& troops) const override;
  void paint(cairo_t* cr, const Camera& camera) override;
  std::vector<console::Landmark> landmarks() const override;

 private:
  enum class Gesture { none, move, turn, box };

  /// The knob by which the selection is turned.
  struct Handle {
    Point pivot;
    Bearing facing;
    Pixel knob;
  };

  FormRows rows() override;
  FormRows unit_rows(const Node& unit);
  void refresh() override;
  Nodes selection() const { return outermost(scenario(), selected_); }
  void select(std::vector<NodeId> nodes);
  void click_tree(const console::RowClick& click);
  void read_sheet(const std::function<std::string()>& bytes, const std::string& file);
  void paste();
  void load();
  void rename();
  void duplicate();
  void group();
  void draw_up(Drill drill);
  void turn(Degrees by);
  void repost(const std::string& name, const Postings& postings, const std::string& group = {});

  void listen_to_palette_and_tree();
  void carry(wxPoint on_screen);
  void drop(std::optional<wxPoint> on_screen);
  /// Puts what is in hand at the point, and gives what it has put.
  std::vector<NodeId> put_down(Node& scenario, Point at) const;
  void show_in_hand(std::optional<Point> at);
  void show_postings(const Postings& postings);
  const Node* block_at(Pixel pixel) const;
  bool is_selected(const Node& unit) const;
  std::optional<Handle> handle() const;

  console::Chips* sides_;
  TroopPalette* palette_;
  ForceTree tree_{nullptr};
  NodeId side_{};
  /// Sides, formations and units.
  std::vector<NodeId> selected_;
  /// As the draft has them, or as they would be if the hand let go now.
  Picture troops_;
  std::optional<std::vector<KnownUnit>> foreseen_;

  /// From the palette. Without it, the selection is what is carried from the tree.
  std::optional<TroopPattern> in_hand_;
  std::optional<TreeBerth> berth_;
  /// A press on a row of the selection waits to see whether it is a drag.
  std::optional<NodeId> pressed_row_;
  Gesture gesture_ = Gesture::none;
  Pointer from_;
  Pixel to_;
  std::optional<Handle> held_handle_;
  Postings moving_;
};

}  // namespace kriegsspiel::editor
