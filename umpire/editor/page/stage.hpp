#pragma once

#include <cairo.h>

#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "displays/drawing/camera.hpp"
#include "displays/drawing/style.hpp"
#include "umpire/console/widgets/actions.hpp"
#include "umpire/console/widgets/layout_report.hpp"
#include "umpire/editor/draft/proof.hpp"

class wxWindow;

namespace kriegsspiel::editor {

/// A stage's panel is this wide, in DIP. On the smallest screen it is about 590 high, so let it scroll.
inline constexpr int panel_width = 330;

/// What the editor's page does for its stages.
class Workbench {
 public:
  virtual ~Workbench() = default;

  /// The draft as it is now. The reference, and any pointer into it, is good until the next edit or undo.
  virtual const Papers& papers() const = 0;
  /// One step of undo, called `name` ("Draw a road"), and saved. Edits in a row with the same `group`, such
  /// as the letters typed into one field, make one step. A change that changes nothing makes none. If it
  /// throws InputError nothing changes, and the teacher is told.
  virtual void edit(const std::string& name, const std::function<void(Papers&)>& change,
                    const std::string& group = {}) = 0;
  /// What is drawn. It follows the papers after a moment, so draw a drag yourself and edit at its end.
  virtual const Proof& proof() const = 0;
  virtual bool proof_is_current() const = 0;

  virtual Camera camera() const = 0;
  virtual Style style() const = 0;
  /// Repaints the map, and asks the stage again for its prompt and its menu's states.
  virtual void repaint() = 0;
  /// Shows the whole map.
  virtual void fit() = 0;
  /// Brings a place into view, and rings it for a moment.
  virtual void point_out(Point point) = 0;
  /// For the keyboard's focus, a cursor or a pop-up menu.
  virtual wxWindow* map_window() = 0;

  /// A banner over the map, until the next edit or click.
  virtual void tell(const std::string& text) = 0;
  virtual void refuse(const std::string& reason) = 0;
  virtual void go_to(StageName stage) = 0;
};

struct Pointer {
  Pixel pixel;
  Point at;
  bool shift = false;
  bool control = false;
};

struct KeyPress {
  int code = 0;  ///< As wxKeyEvent::GetKeyCode gives it.
  bool shift = false;
  bool control = false;
};

/// One part of the work: a panel, a menu, and a tool on the map. Only the stage on show gets the mouse and
/// the keys and paints, and the map is repainted after each such event. It is destroyed before its panel.
class Stage {
 public:
  virtual ~Stage() = default;

  /// A child of the parent that the stage was made with.
  virtual wxWindow* panel() = 0;
  /// Its menu, which is in the bar while the stage is on show. The page has Ctrl with Z, Y, O, N, I, S, W, Q,
  /// R, P, 0 to 7, + and -, and F5, F8 and Home.
  virtual std::vector<console::Action> actions() { return {}; }
  /// Asked once, and run whichever stage is on show. It must not refer to the stage.
  virtual Check check() const { return {}; }

  /// Only the stage on show is told of changes. On entering it is told of both.
  virtual void enter() {}
  virtual void leave() {}
  /// After any edit, undo or redo, and never inside the event that made it.
  virtual void papers_changed() {}
  virtual void proof_changed() {}
  /// A problem of this stage was clicked. The page has come here, and pointed out its place.
  virtual void show(const Problem& /*problem*/) {}

  /// The left button went down. True takes the drag and the release. Otherwise a drag pans the map, and a
  /// release without one is a click.
  virtual bool press(const Pointer& /*pointer*/) { return false; }
  virtual void drag(const Pointer& /*pointer*/) {}
  virtual void release(const Pointer& /*pointer*/) {}
  virtual void click(const Pointer& /*pointer*/) {}
  /// In place of a second press and its click. If it gives false, they happen as usual.
  virtual bool double_click(const Pointer& /*pointer*/) { return false; }
  virtual void right_click(const Pointer& /*pointer*/) {}
  /// Nothing once the pointer has left the map.
  virtual void hover(const std::optional<Pointer>& /*pointer*/) {}
  /// While the map has the focus. True if it was used; otherwise the arrows pan.
  virtual bool key(const KeyPress& /*key*/) { return false; }
  /// Undo asks this first. True if there was something half done, such as a point of a line, to take back.
  virtual bool undo() { return false; }

  /// What the hand can do now, in one line under the map.
  virtual std::string prompt() const { return {}; }
  /// Before the troops are drawn, to move those that are being carried. Gives those to outline.
  virtual std::vector<UnitId> arrange(Picture& /*troops*/) const { return {}; }
  /// Over the ground and the troops, in pixels.
  virtual void paint(cairo_t* /*cr*/, const Camera& /*camera*/) {}
  /// Added to the map's own.
  virtual std::vector<console::Landmark> landmarks() const { return {}; }
};

std::unique_ptr<Stage> make_ground_stage(Workbench& bench, wxWindow* parent);
std::unique_ptr<Stage> make_scan_stage(Workbench& bench, wxWindow* parent);
std::unique_ptr<Stage> make_forces_stage(Workbench& bench, wxWindow* parent);
std::unique_ptr<Stage> make_seats_stage(Workbench& bench, wxWindow* parent);
std::unique_ptr<Stage> make_rules_stage(Workbench& bench, wxWindow* parent);
std::unique_ptr<Stage> make_events_stage(Workbench& bench, wxWindow* parent);
/// The scenario's name, summary, date, clock and weather.
std::unique_ptr<Stage> make_scenario_stage(Workbench& bench, wxWindow* parent);

}  // namespace kriegsspiel::editor
