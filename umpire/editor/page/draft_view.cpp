#include "umpire/editor/page/draft_view.hpp"

#include <algorithm>

#include "maps/text/language.hpp"
#include "umpire/console/map/overlays.hpp"

namespace kriegsspiel::editor {

using console::Tone;

DraftView::DraftView(wxWindow* parent, const Proofreading::Reached& reached, std::function<void()> handled)
    : MapCanvas(parent), reached_(reached), handled_(std::move(handled)) {
  steer_with(
      {.pan = [this](double dx, double dy) { pan(dx, dy); },
       .zoom = [this](double factor, Pixel fixed) { zoom(factor, fixed); },
       .begins_pan = [this](const wxMouseEvent& event) { return !event.LeftDown() || hold_ == Hold::view; }});
  // Handlers run last bound first, so the stage has had a press before the steering asks about it.
  on(wxEVT_LEFT_DOWN, &DraftView::press);
  on(wxEVT_LEFT_DCLICK, &DraftView::press);
  on(wxEVT_MOTION, &DraftView::move);
  on(wxEVT_LEFT_UP, &DraftView::release);
  on(wxEVT_RIGHT_UP, &DraftView::right_click);
  on(wxEVT_LEAVE_WINDOW, &DraftView::leave);
  Bind(wxEVT_MOUSE_CAPTURE_LOST, [this](wxMouseCaptureLostEvent&) { let_go(); });
  Bind(wxEVT_KEY_DOWN, [this](wxKeyEvent& event) { press_key(event); });
}

void DraftView::on(const wxEventTypeTag<wxMouseEvent>& type, void (DraftView::*handle)(const wxMouseEvent&)) {
  Bind(type, [this, handle](wxMouseEvent& event) {
    event.Skip();
    if (!stage_) return;
    (this->*handle)(event);
    handled_();
  });
}

void DraftView::set_stage(Stage* stage, bool tracing) {
  let_go();
  stage_ = stage;
  tracing_ = tracing;
  SetCursor(wxNullCursor);
  Refresh();
}

void DraftView::set_banner(const std::string& text, bool refusal) {
  banner_ = text;
  refusal_ = refusal;
  Refresh();
}

void DraftView::set_waiting(bool waiting) {
  if (std::exchange(waiting_, waiting) != waiting) Refresh();
}

Pointer DraftView::pointer_of(const wxMouseEvent& event) const {
  const Pixel pixel = pixel_of(event);
  return {pixel, to_point(pixel, camera()), event.ShiftDown(), event.ControlDown()};
}

void DraftView::press(const wxMouseEvent& event) {
  SetFocus();
  let_go();
  last_ = pointer_of(event);
  if (event.LeftDClick() && stage_->double_click(last_)) return;
  banner_.clear();
  hold_ = stage_->press(last_) ? Hold::stage : Hold::view;
  if (hold_ == Hold::stage) CaptureMouse();
}

void DraftView::move(const wxMouseEvent& event) {
  last_ = pointer_of(event);
  hold_ == Hold::stage ? stage_->drag(last_) : stage_->hover(last_);
}

void DraftView::release(const wxMouseEvent& event) {
  last_ = pointer_of(event);
  const bool clicked = hold_ == Hold::view && !has_panned();
  let_go();
  if (clicked) stage_->click(last_);
}

void DraftView::let_go() {
  if (HasCapture()) ReleaseMouse();
  if (std::exchange(hold_, Hold::none) == Hold::stage && stage_) stage_->release(last_);
}

void DraftView::right_click(const wxMouseEvent& event) {
  SetFocus();
  if (!has_panned() && hold_ == Hold::none) stage_->right_click(pointer_of(event));
}

void DraftView::leave(const wxMouseEvent&) {
  if (hold_ != Hold::stage) stage_->hover(std::nullopt);
}

void DraftView::press_key(wxKeyEvent& event) {
  constexpr int step = 80;
  const int code = event.GetKeyCode();
  const auto towards = [&](int one, int other) { return code == one ? step : code == other ? -step : 0; };
  if (code == WXK_ESCAPE) banner_.clear();
  const bool used = stage_ && !event.AltDown() && stage_->key({code, event.ShiftDown(), event.ControlDown()});
  if (!used && code >= WXK_LEFT && code <= WXK_DOWN) {
    pan(towards(WXK_LEFT, WXK_RIGHT), towards(WXK_UP, WXK_DOWN));
  } else if (!used) {
    event.Skip();
  }
  handled_();
}

void DraftView::paint(cairo_t* cr) {
  const Camera view = camera();
  Picture troops = reached_.proof.troops;
  if (tracing_ && reached_.tracing) troops.chart = reached_.tracing;
  painter_.paint_ground(cr, troops.chart, view, style());
  const std::vector<UnitId> selected = stage_ ? stage_->arrange(troops) : std::vector<UnitId>();
  painter_.paint_pieces(cr, troops, view, style(), selected);
  painter_.paint_margins(cr, map(), view, style());
  cairo_save(cr);
  if (stage_) stage_->paint(cr, view);
  cairo_restore(cr);
  cairo_new_path(cr);
  paint_pointing(cr);
  const double top =
      console::paint_banner(cr, view.size, 26, banner_, colour_of(refusal_ ? Tone::refusal : Tone::ink));
  if (waiting_)
    console::paint_banner(cr, view.size, top, tr("Working out the ground…"), colour_of(Tone::accent));
}

std::vector<console::Landmark> DraftView::landmarks() const {
  const wxRect all(GetSize());
  std::vector<console::Landmark> found{
      camera_landmark(), {"notice", all, refusal_ ? "" : banner_}, {"refusal", all, refusal_ ? banner_ : ""}};
  if (stage_) std::ranges::move(stage_->landmarks(), std::back_inserter(found));
  return found;
}

}  // namespace kriegsspiel::editor
