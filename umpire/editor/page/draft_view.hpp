#pragma once

#include "umpire/console/map/map_canvas.hpp"
#include "umpire/editor/draft/proofreading.hpp"
#include "umpire/editor/page/stage.hpp"

namespace kriegsspiel::editor {

/// The draft's ground and troops. It hands the mouse and the keys to the stage on show.
class DraftView : public console::MapCanvas {
 public:
  /// `handled` is called after the stage has had an event.
  DraftView(wxWindow* parent, const Proofreading::Reached& reached, std::function<void()> handled);

  /// With `tracing`, what is drawn is seen even over a scan that the players see alone.
  void set_stage(Stage* stage, bool tracing = false);
  /// An empty text takes it off, as the next press does.
  void set_banner(const std::string& text, bool refusal = false);
  /// Says that the ground on show is not yet the draft's.
  void set_waiting(bool waiting);

  std::vector<console::Landmark> landmarks() const override;

 private:
  enum class Hold { none, stage, view };

  const Map& map() const override { return *reached_.proof.map; }
  void paint(cairo_t* cr) override;
  Pointer pointer_of(const wxMouseEvent& event) const;
  void on(const wxEventTypeTag<wxMouseEvent>& type, void (DraftView::*handle)(const wxMouseEvent&));
  void press(const wxMouseEvent& event);
  void move(const wxMouseEvent& event);
  void release(const wxMouseEvent& event);
  void right_click(const wxMouseEvent& event);
  void leave(const wxMouseEvent& event);
  void let_go();
  void press_key(wxKeyEvent& event);

  const Proofreading::Reached& reached_;
  bool tracing_ = false;
  std::function<void()> handled_;
  Stage* stage_ = nullptr;
  /// Who has the left button, while it is down.
  Hold hold_ = Hold::none;
  Pointer last_;
  std::string banner_;
  bool refusal_ = false;
  bool waiting_ = false;
};

}  // namespace kriegsspiel::editor
