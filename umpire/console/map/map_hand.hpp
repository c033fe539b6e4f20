#pragma once

#include <wx/timer.h>

#include <functional>
#include <optional>
#include <string>
#include <utility>

#include "umpire/console/map/map_view.hpp"

namespace kriegsspiel::console {

/// A question that a click on the map answers.
struct Pick {
  /// For a unit, a point, a way or a bridge.
  ParameterType type = ParameterType::point;
  std::string prompt;
  /// Is given the answer as a command would spell it.
  std::function<void(const std::string& value)> take;
  /// What to show while the pointer rests on that answer, or is off the map.
  std::function<Forecast(const std::optional<std::string>& value)> foresee;
  /// A click beside a place, or for a way beside a road, answers with its name, unless Shift is held.
  bool snaps = false;
  /// The map shows this seat's contacts, and the answer is the label of one.
  std::optional<SeatId> contacts_of;
  /// Finds the answer in place of the type, within `reach` of the point.
  std::function<std::optional<std::string>(Point point, Length reach)> find;
  /// If given, a drag draws a line, which goes here.
  std::function<void(const Polyline& line)> take_line;
  /// Is shown a unit whose row is clicked while something else is asked for, and says if it has used it.
  std::function<bool(const UnitId& unit)> take_unit;
};

/// The umpire's mouse on the true map: it selects, carries, orders and answers picks.
class MapHand : public wxEvtHandler {
 public:
  /// `hint` is told what the pointer is on and what a click would do there. `overrule` is called by a
  /// click on that button.
  MapHand(MapView& view, Desk& desk, std::function<void(const std::string&)> hint,
          std::function<void()> overrule);

  /// Until it is called with nothing, clicks go to the pick.
  void ask(std::optional<Pick> pick);
  void shade(std::optional<Shading> shading) { view_.sketch().shading = std::move(shading); }
  /// Answers a pick that wants a unit. False if there is none.
  bool offer_unit(const UnitId& unit);
  /// Gives up a drag or a pick. False if there was neither.
  bool let_go();
  /// Forecasts afresh, as the game or the selection has changed.
  void reconsider();

  /// Whether a right-click moves units at once even though orders would have to ride.
  bool moves_directly() const { return moves_directly_; }
  void move_directly(bool directly);
  /// Shift turns the umpire's choice round.
  bool gives_orders(bool shift = false) const;

 private:
  struct Press {
    Pixel pixel;
    Point point;
    std::optional<UnitId> block;
    bool dragged = false;
    Polyline line;
  };

  void press(const wxMouseEvent& event);
  void press_twice(const wxMouseEvent& event);
  void move(const wxMouseEvent& event);
  void release(const wxMouseEvent& event);
  void right_click(const wxMouseEvent& event);
  void press_key(wxKeyEvent& event);
  void end_press();
  void trace(Pixel pixel);
  void answer(Pixel pixel, bool exactly);
  Point grip_on(const UnitId& block, Pixel pixel) const;
  void select_in_box(Pixel corner, Pixel opposite, bool adds);
  void rest();
  void hint_at(Pixel pixel);
  Point point_meant(Pixel pixel) const;
  std::optional<std::string> answer_at(Pixel pixel, bool exactly) const;
  Lines lines_at(Pixel pixel, bool shift) const;

  MapView& view_;
  Desk& desk_;
  std::function<void(const std::string&)> hint_;
  std::function<void()> overrule_;
  wxTimer resting_{this};
  std::optional<Pixel> pointer_;
  std::optional<Press> press_;
  std::optional<Pick> pick_;
  bool forecast_shown_ = false;
  bool moves_directly_ = false;
};

}  // namespace kriegsspiel::console
