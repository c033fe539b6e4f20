#include "umpire/console/map/map_hand.hpp"

#include <wx/cursor.h>
#include <wx/utils.h>

#include <algorithm>
#include <utility>

#include "maps/ground/gazetteer.hpp"
#include "maps/text/language.hpp"
#include "umpire/console/desk/mouse_lines.hpp"
#include "umpire/console/desk/pointing.hpp"
#include "umpire/console/widgets/interlude.hpp"

namespace kriegsspiel::console {
namespace {

/// A hand that clicks moves a little too, and must not shift the block that it selects.
constexpr double drag_slack = 6;
constexpr double fingertip = 24;
/// Roads and places lie close together, and a click between them must still be a point.
constexpr double snap_reach = 7;
constexpr double key_step = 80;
constexpr int milliseconds_to_rest = 70;

}  // namespace

MapHand::MapHand(MapView& view, Desk& desk, std::function<void(const std::string&)> hint,
                 std::function<void()> overrule)
    : view_(view), desk_(desk), hint_(std::move(hint)), overrule_(std::move(overrule)) {
  view.Bind(wxEVT_LEFT_DOWN, [this](wxMouseEvent& event) { press(event); });
  view.Bind(wxEVT_LEFT_DCLICK, [this](wxMouseEvent& event) { press_twice(event); });
  for (const auto& type : {wxEVT_MOTION, wxEVT_ENTER_WINDOW}) {
    view.Bind(type, [this](wxMouseEvent& event) { move(event); });
  }
  view.Bind(wxEVT_LEFT_UP, [this](wxMouseEvent& event) { release(event); });
  view.Bind(wxEVT_RIGHT_UP, [this](wxMouseEvent& event) { right_click(event); });
  view.Bind(wxEVT_MOUSE_CAPTURE_LOST, [this](wxMouseCaptureLostEvent&) { end_press(); });
  view.Bind(wxEVT_LEAVE_WINDOW, [this](wxMouseEvent&) {
    pointer_.reset();
    hint_("");
    reconsider();
  });
  for (const auto& type : {wxEVT_KEY_DOWN, wxEVT_KEY_UP}) {
    view.Bind(type, [this](wxKeyEvent& event) { press_key(event); });
  }
  view.steer_with(
      {.pan =
           [this](double dx, double dy) {
             view_.pan(dx, dy);
             reconsider();
           },
       .zoom =
           [this](double factor, Pixel fixed) {
             view_.zoom(factor, fixed);
             reconsider();
           },
       .begins_pan = [](const wxMouseEvent& event) { return !event.LeftDown() || event.ControlDown(); }});
  Bind(wxEVT_TIMER, [this](wxTimerEvent&) { rest(); });
}

void MapHand::ask(std::optional<Pick> pick) {
  pick_ = std::move(pick);
  view_.sketch().prompt = pick_ ? pick_->prompt : "";
  view_.show_contacts(pick_ ? pick_->contacts_of : std::nullopt);
  view_.SetCursor(pick_ && pick_->take ? wxCursor(wxCURSOR_CROSS) : wxNullCursor);
  reconsider();
}

bool MapHand::offer_unit(const UnitId& unit) {
  if (!pick_) return false;
  if (!pick_->take || pick_->type != ParameterType::unit)
    return pick_->take_unit && std::function(pick_->take_unit)(unit);
  // Taking the answer may well ask the next question, which replaces this one.
  std::function(pick_->take)(unit.text);
  return true;
}

bool MapHand::let_go() {
  if (press_) {
    end_press();
    return true;
  }
  if (!pick_) return false;
  ask(std::nullopt);
  return true;
}

void MapHand::move_directly(bool directly) {
  moves_directly_ = directly;
  view_.sketch().warning = directly ? tr("Units obey at once, and no rider goes. D ends this.") : "";
  reconsider();
}

bool MapHand::gives_orders(bool shift) const {
  return standing(desk_.game()).orders_ride && moves_directly_ == shift;
}

void MapHand::press(const wxMouseEvent& event) {
  const Pixel pixel = view_.pixel_of(event);
  if (view_.is_on_overrule(pixel)) return overrule_();
  if (!pick_) view_.SetFocus();
  press_ = {pixel, to_point(pixel, view_.camera()), view_.block_at(pixel)};
  if (press_->block) press_->point = grip_on(*press_->block, pixel);
  if (!view_.HasCapture()) view_.CaptureMouse();
}

// A piece that is taken from a stack must land under the pointer, though it was drawn beside its place.
Point MapHand::grip_on(const UnitId& block, Pixel pixel) const {
  const KnownUnit& unit = *find_block(desk_.truth(), block);
  const Pixel drawn = view_.place_of(unit);
  const Pixel truly = to_pixel(unit.at, view_.camera());
  const bool stacked = std::hypot(drawn.x - truly.x, drawn.y - truly.y) > 1;
  return stacked ? unit.at : to_point(pixel, view_.camera());
}

void MapHand::press_twice(const wxMouseEvent& event) {
  const auto block = view_.block_at(view_.pixel_of(event));
  if (!block) return press(event);
  end_press();
  if (pick_) return;
  desk_.select({*block});
  desk_.select_formations();
}

void MapHand::move(const wxMouseEvent& event) {
  const Pixel pixel = view_.pixel_of(event);
  pointer_ = pixel;
  reconsider();
  if (!press_ || view_.has_panned()) return;
  if (pick_) return trace(pixel);
  if (!press_->dragged) {
    if (std::hypot(pixel.x - press_->pixel.x, pixel.y - press_->pixel.y) < drag_slack) return;
    press_->dragged = true;
    const std::vector<UnitId> selected = desk_.selected_blocks();
    if (press_->block && std::ranges::count(selected, *press_->block) == 0) desk_.select({*press_->block});
  }
  if (press_->block) {
    view_.sketch().carry = {press_->point, to_point(pixel, view_.camera())};
  } else {
    view_.sketch().box = {press_->pixel, pixel};
  }
}

void MapHand::trace(Pixel pixel) {
  // A drawing takes only so many points.
  constexpr std::size_t most_points = 400;
  if (!pick_->take_line) return;
  Polyline& line = press_->line;
  const Pixel last = line.empty() ? press_->pixel : to_pixel(line.back(), view_.camera());
  if (std::hypot(pixel.x - last.x, pixel.y - last.y) < drag_slack || line.size() >= most_points) return;
  const auto on_map = [&](Pixel at) {
    return carried(to_point(at, view_.camera()), {}, {}, *desk_.truth().chart);
  };
  if (line.empty()) line.push_back(on_map(press_->pixel));
  line.push_back(on_map(pixel));
  view_.sketch().line = line;
}

void MapHand::answer(Pixel pixel, bool exactly) {
  if (!pick_->take) return;
  if (const auto value = answer_at(pixel, exactly)) return std::function(pick_->take)(*value);
  if (pick_->contacts_of)
    desk_.tell({tr("That commander knows of no enemy there. Click one of his contacts.")});
}

void MapHand::release(const wxMouseEvent& event) {
  const std::optional<Press> press = press_;
  end_press();
  if (!press || view_.has_panned()) return;
  const Pixel pixel = view_.pixel_of(event);
  const bool adds = event.ShiftDown() || event.ControlDown();
  if (pick_ && pick_->take_line && !press->line.empty()) {
    std::function(pick_->take_line)(press->line);
  } else if (pick_) {
    answer(pixel, event.ShiftDown());
  } else if (press->dragged && press->block) {
    // A block let go outside the view goes back, which is how a slip is called off.
    if (!view_.GetClientRect().Contains(event.GetPosition())) return;
    desk_.run(drag_lines(desk_, press->point, to_point(pixel, view_.camera())));
  } else if (press->dragged) {
    select_in_box(press->pixel, pixel, adds);
  } else if (press->block && adds) {
    desk_.toggle(*press->block);
  } else if (press->block) {
    desk_.select({*press->block});
  } else if (!adds) {
    desk_.select({});
  }
}

void MapHand::end_press() {
  if (view_.HasCapture()) view_.ReleaseMouse();
  press_.reset();
  view_.sketch().box.reset();
  view_.sketch().line.clear();
  view_.sketch().carry.reset();
}

void MapHand::select_in_box(Pixel corner, Pixel opposite, bool adds) {
  std::vector<UnitId> blocks = adds ? desk_.selected_blocks() : std::vector<UnitId>{};
  for (const KnownUnit& unit : desk_.truth().units) {
    const Pixel at = view_.place_of(unit);
    if ((at.x - corner.x) * (at.x - opposite.x) <= 0 && (at.y - corner.y) * (at.y - opposite.y) <= 0) {
      blocks.push_back(block_id(unit));
    }
  }
  desk_.select(gathered(desk_.truth(), desk_.rosters(), blocks));
}

void MapHand::right_click(const wxMouseEvent& event) {
  if (view_.has_panned() || pick_ || press_) return;
  view_.SetFocus();
  const Lines lines = lines_at(view_.pixel_of(event), event.ShiftDown());
  if (lines.empty())
    return desk_.tell({tr("Click a unit first. Then right-click a place on the map, or an enemy.")});
  // The order's own arrow takes the place of the forecast, until the pointer moves again.
  pointer_.reset();
  desk_.run(lines);
}

void MapHand::press_key(wxKeyEvent& event) {
  const int key = event.GetKeyCode();
  if (key == WXK_SHIFT) reconsider();
  const double dx = key == WXK_LEFT ? key_step : key == WXK_RIGHT ? -key_step : 0;
  const double dy = key == WXK_UP ? key_step : key == WXK_DOWN ? -key_step : 0;
  if (event.GetEventType() != wxEVT_KEY_DOWN || (dx == 0 && dy == 0)) return event.Skip();
  view_.pan(dx, dy);
  reconsider();
}

// A piece covers miles of the map, and in a stack is drawn beside its place. Nobody is sent to where he
// stands already, so under the selection's own stack it is the ground that is meant.
Point MapHand::point_meant(Pixel pixel) const {
  const Picture& truth = desk_.truth();
  const Point ground = to_point(pixel, view_.camera());
  const auto block = view_.block_at(pixel);
  if (!block || !is_piece(truth, *block)) return ground;
  const Point place = find_block(truth, *block)->at;
  const auto stands_there = [&](const UnitId& id) { return find_block(truth, id)->at == place; };
  return std::ranges::any_of(desk_.selected_blocks(), stands_there) ? ground : place;
}

std::optional<std::string> MapHand::answer_at(Pixel pixel, bool exactly) const {
  const Map& map = *desk_.truth().chart;
  const Point point = to_point(pixel, view_.camera());
  const Length pixel_length(1 / view_.camera().pixels_per_unit);
  if (pick_->find) return pick_->find(point, pixel_length * fingertip);
  if (pick_->contacts_of) return contact_near(view_.contacts(), point, pixel_length * fingertip);
  if (pick_->type == ParameterType::unit) {
    const auto block = view_.block_at(pixel);
    return block ? std::optional(block->text) : std::nullopt;
  }
  if (pick_->type == ParameterType::bridge) return bridge_near(map, point, pixel_length * fingertip);
  const Point meant = point_meant(pixel);
  if (pick_->snaps && !exactly && meant == point) {
    if (auto place = place_near(map, point, pixel_length * snap_reach)) return place;
    auto road =
        pick_->type == ParameterType::way ? road_near(map, point, pixel_length * snap_reach) : std::nullopt;
    if (road) return road;
  }
  return map.contains(meant) ? std::optional(point_word(meant, map)) : std::nullopt;
}

Lines MapHand::lines_at(Pixel pixel, bool shift) const {
  const Point point = point_meant(pixel);
  if (!desk_.truth().chart->contains(point)) return {};
  return right_click_lines(desk_, point, view_.block_at(pixel), gives_orders(shift));
}

void MapHand::reconsider() {
  // What has been picked so far must not blink whenever the pointer moves.
  if (pick_ && forecast_shown_) {
    view_.sketch().pointer.reset();
  } else if (std::exchange(forecast_shown_, false)) {
    view_.sketch().forecast = {};
  }
  resting_.StartOnce(milliseconds_to_rest);
}

void MapHand::rest() {
  if (desk_.is_busy()) return call_when_free(*this, [this] { reconsider(); });
  if (press_ || (pointer_ && view_.is_on_overrule(*pointer_))) return;
  if (pointer_) hint_at(*pointer_);
  Forecast forecast;
  std::optional<Pixel> pointer = pointer_;
  const bool shift = wxGetKeyState(WXK_SHIFT);
  if (pick_) {
    const auto value = pointer_ && pick_->take ? answer_at(*pointer_, shift) : std::nullopt;
    if (pick_->foresee) forecast = pick_->foresee(value);
    if (!value) pointer.reset();
  } else if (pointer_ && !desk_.ruling()) {
    // On a selected block the next click is more likely a drag than an order to march to where it stands.
    const auto block = view_.block_at(*pointer_);
    if (block && std::ranges::count(desk_.selected_blocks(), *block) > 0) return;
    forecast = joint_forecast(desk_.game(), lines_at(*pointer_, shift));
  }
  if (!forecast_shown_ && forecast.marks.empty() && forecast.summary.empty()) return;
  view_.sketch().forecast = std::move(forecast);
  view_.sketch().pointer = pointer;
  forecast_shown_ = true;
}

void MapHand::hint_at(Pixel pixel) {
  const Map& map = *desk_.truth().chart;
  const Point point = to_point(pixel, view_.camera());
  if (!map.contains(point)) return;
  const auto block = view_.block_at(pixel);
  std::string text = square_name(map, point) + " · " + point_word(point, map) + " · ";
  if (block) text += name_of(desk_.rosters(), *block) + " · ";
  if (pick_) {
    text += pick_->snaps ? tr("Shift-click takes the very point, and not the name beside it; Esc cancels")
                         : tr("Esc cancels");
  } else if (desk_.selection().empty()) {
    text += block ? tr("Click selects, double-click takes its formation, a drag places it")
                  : tr("Click a block or drag a box to select; right-drag pans, the wheel zooms");
  } else {
    text += gives_orders() ? tr("Right-click sends an order by rider; with Shift the unit obeys at once")
                           : tr("Right-click marches, or attacks an enemy, at once");
  }
  hint_(text);
}

}  // namespace kriegsspiel::console
