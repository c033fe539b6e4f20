#include "umpire/editor/ground/toolbox.hpp"

#include "maps/text/language.hpp"

namespace kriegsspiel::editor::ground {
namespace {

double round_figure(double value) {
  const double step = std::pow(10, std::floor(std::log10(value))) / 2;
  return std::round(value / step) * step;
}

/// Relief is sized to the map, so that a first ridge can be seen, and hides a man.
Nib first_nib(Tool tool, const Node& tree) {
  const Map map = bare_map(tree);
  Nib nib{.sort = *label_of(tool).sort, .hole = tool == Tool::hole};
  if (!kinds_of(nib.sort).empty()) nib.kind = kinds_of(nib.sort).front();
  if (nib.sort == Sort::road) nib.kind = "road";
  if (nib.sort == Sort::place) nib.kind = "village";
  nib.width = Length(round_figure(std::max(map.width, map.height).value / 12));
  nib.height =
      Height(round_figure(std::clamp(nib.width.value * metres_per_unit(map.scale) / 20, 15.0, 500.0)));
  if (tool == Tool::contour || tool == Tool::spot_height) nib.height = Height(100);
  return nib;
}

}  // namespace

const std::vector<ToolLabel>& tool_labels() {
  static const std::vector<ToolLabel> labels{
      {Tool::select,
       for_tr("Select"),
       "V",
       {},
       for_tr("Move, reshape, rename or delete what is on the map.")},
      {Tool::road, for_tr("Road"), "R", Sort::road,
       for_tr("Troops keep their full rate on it. Guns and trains cannot use a path.")},
      {Tool::river, for_tr("River"), "W", Sort::river,
       for_tr("A river is crossed only at a bridge or a ford. A stream only slows.")},
      {Tool::crossing, for_tr("Bridge"), "B", Sort::crossing,
       for_tr("A bridge is crossed at once, and can be broken. A ford is waded.")},
      {Tool::place, for_tr("Place"), "P", Sort::place,
       for_tr("A name that orders and reports can use. For houses, draw a village area.")},
      {Tool::area, for_tr("Area"), "A", Sort::area,
       for_tr("Woods and villages hide troops. Marsh, water and mountains stop them.")},
      {Tool::hole, for_tr("Clearing"), "O", Sort::area,
       for_tr("An opening inside an area: a clearing in a wood, or an island in a lake.")},
      {Tool::ridge, for_tr("Ridge"), "G", Sort::ridge,
       for_tr("Draw along its crest. It stands on the ground that is there, and hides what lies behind it.")},
      {Tool::hill, for_tr("Hill"), "H", Sort::hill,
       for_tr("Draw round its foot. It stands on the ground that is there.")},
      {Tool::contour, for_tr("Contour"), "C", Sort::contour,
       for_tr("The ground is bent to pass through all contours and spot heights. It takes two different "
              "heights to "
              "make a slope.")},
      {Tool::spot_height, for_tr("Spot height"), "T", Sort::spot_height,
       for_tr("It shapes the ground as a contour does. Over surveyed heights it is only a label.")},
      {Tool::wall, for_tr("Wall"), "L", Sort::wall,
       for_tr("It stops troops off the road, but not sight. Leave a gap for each gate.")},
      {Tool::caption, for_tr("Caption"), "N", Sort::caption,
       for_tr("The name of a range or a country, spread along a line.")},
      {Tool::sight,
       for_tr("Check sight"),
       "S",
       {},
       for_tr("The ground on which a man can be seen is tinted, and follows what you draw.")},
      {Tool::crop,
       for_tr("Crop"),
       "X",
       {},
       for_tr("Cuts the map down to a box. Troops stay on their ground, and Undo brings the rest back.")}};
  return labels;
}

std::string Toolbox::objection_to(Tool tool) const {
  if (tool == Tool::select || tool == Tool::sight) return {};
  if (bare_map(easel.map()).scale.unit == LengthUnit::hex)
    return tr(
        "The ground of a board of hexes cannot be drawn here. Its forces, rules and events can be edited.");
  if (tool == Tool::contour && easel.map().child("elevation"))
    return tr(
        "This map has surveyed heights, so it takes no contours. To raise the ground, draw a ridge or a "
        "hill.");
  return {};
}

void Toolbox::take(Tool tool) {
  if (const std::string objection = objection_to(tool); !objection.empty()) return easel.refuse(objection);
  if (pencil.can_finish()) pencil.finish();
  pencil.abandon();
  grip.abandon();
  crop_box.reset();
  if (draws()) nibs_[tool_] = pencil.nib;
  tool_ = tool;
  if (tool != Tool::select) easel.select({});
  if (draws()) pencil.nib = nibs_.contains(tool) ? nibs_[tool] : first_nib(tool, easel.map());
  hover(pointer_);
}

void Toolbox::hover(const std::optional<Touch>& touch) {
  pointer_ = touch;
  pencil.hover(draws() ? touch : std::nullopt);
  grip.hover(tool_ == Tool::select && objection_to(Tool::road).empty() ? touch : std::nullopt);
}

void Toolbox::press(const Touch& touch) {
  pointer_ = touch;
  if (const std::string objection = objection_to(tool_ == Tool::select ? Tool::road : tool_);
      !objection.empty())
    return easel.refuse(objection);
  pressed_ = touch.at;
  if (draws()) pencil.press(touch);
  if (tool_ == Tool::select) grip.press(touch);
  drag(touch);
}

void Toolbox::drag(const Touch& touch) {
  pointer_ = touch;
  if (!pressed_) return;
  const plane::Box whole{{0, 0}, size_of(easel.map())};
  if (draws()) pencil.drag(touch);
  if (tool_ == Tool::select) grip.drag(touch);
  if (tool_ == Tool::sight) eye = whole.nearest(touch.at);
  if (tool_ == Tool::crop && distance(*pressed_, touch.at) > touch.reach())
    crop_box = box_between(whole.nearest(*pressed_), whole.nearest(touch.at));
}

void Toolbox::release(const Touch& touch) {
  if (!pressed_) return;
  if (draws()) {
    pencil.release(touch);
  } else if (tool_ == Tool::select) {
    grip.release(touch);
  } else {
    drag(touch);
  }
  pressed_.reset();
  hover(touch);
}

void Toolbox::double_click(const Touch& touch) {
  if (draws() && pencil.can_finish()) pencil.finish();
  if (tool_ == Tool::select) grip.add_point(touch);
}

void Toolbox::escape() {
  const bool dragging = std::exchange(pressed_, std::nullopt).has_value();
  if (dragging || pencil.is_drawing() || crop_box) {
    pencil.abandon();
    grip.abandon();
    crop_box.reset();
  } else if (tool_ != Tool::select) {
    if (tool_ == Tool::sight) eye.reset();
    take(Tool::select);
  } else if (!easel.selection().empty()) {
    easel.select({});
  } else {
    eye.reset();
  }
}

void Toolbox::erase() {
  if (pencil.is_drawing()) return pencil.step_back();
  grip.remove();
}

bool Toolbox::can_resume() const {
  const Feature* feature = easel.only_selected();
  return feature && feature->form == Form::line && !pencil.is_drawing();
}

void Toolbox::resume() {
  if (!can_resume()) return;
  const Feature feature = *easel.only_selected();
  const auto point = easel.point();
  const Vertex end{feature.id(), 0, point && point->index == 0 ? 0 : feature.lines[0].size() - 1};
  take(std::ranges::find(tool_labels(), feature.sort, &ToolLabel::sort)->tool);
  if (!draws()) return;
  easel.select({feature.id()});
  pencil.resume(end);
}

std::string Toolbox::selecting_hint() const {
  if (std::string objection = objection_to(Tool::road); !objection.empty()) return objection;
  if (easel.point()) return tr("Drag the point to move it. Delete removes it.");
  const Feature* feature = easel.only_selected();
  if (feature && feature->form != Form::point)
    return tr(
        "Drag a square to reshape it, a circle to add a point, or the line to move it. Delete removes it.");
  if (!easel.selection().empty()) return tr("Drag to move. Shift and a click selects more. Delete removes.");
  return tr(
      "Choose a tool on the left to draw; woods and villages are areas. Click something to change it, or "
      "drag a box round several.");
}

std::string Toolbox::drawing_hint() const {
  const bool ring = pencil.nib.form() == Form::ring;
  if (tool_ == Tool::crossing) return tr("Click on a river. Hold Ctrl to keep it from snapping.");
  if (pencil.nib.form() == Form::point) return tr("Click where it is. Esc puts the tool down.");
  if (!pencil.is_drawing()) {
    return ring ? tr("Click the corners one by one, or hold the button and draw round it. Esc puts the tool "
                     "down.")
                : tr("Click along it point by point, or hold the button and draw. Esc puts the tool down.");
  }
  if (!pencil.can_finish())
    return tr("Click the next point. Hold Ctrl to keep it from snapping. Esc cancels.");
  return ring ? tr("Click the first point or press Enter to close it. Backspace takes a point back; Esc "
                   "cancels.")
              : tr("Double-click or press Enter to finish. Backspace takes a point back; Esc cancels.");
}

std::string Toolbox::hint() const {
  if (tool_ == Tool::select) return selecting_hint();
  if (tool_ == Tool::sight)
    return eye ? tr("Point at a spot to see what hides it. Click to stand elsewhere; Esc ends the check.")
               : tr("Click where the observer stands.");
  if (tool_ == Tool::crop)
    return crop_box ? tr("Press Enter to crop, or drag another box. Esc cancels.")
                    : tr("Drag a box round the ground to keep.");
  return drawing_hint();
}

}  // namespace kriegsspiel::editor::ground
