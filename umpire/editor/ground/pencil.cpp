#include "umpire/editor/ground/pencil.hpp"

#include <fmt/core.h>

#include "maps/text/input_error.hpp"
#include "maps/text/language.hpp"
#include "umpire/editor/ground/edits.hpp"

namespace kriegsspiel::editor::ground {
namespace {

std::string unused_place_name(const Node& map) {
  for (int number = 1;; ++number) {
    const std::string name = tr("Place {}", number);
    const auto bears_it = [&](const Node& node) {
      return node.name() == "place" && node.get("name") == name;
    };
    if (std::ranges::none_of(map.children(), bears_it)) return name;
  }
}

std::string step_name(const Nib& nib) {
  if (nib.hole) return tr("Draw a clearing");
  constexpr const char* names[] = {
      for_tr("Draw a road"),       for_tr("Draw a river"), for_tr("Draw an area"), for_tr("Add a place"),
      for_tr("Add a crossing"),    for_tr("Draw a ridge"), for_tr("Draw a hill"),  for_tr("Draw a contour"),
      for_tr("Add a spot height"), for_tr("Draw a wall"),  for_tr("Add a caption")};
  return tr(names[static_cast<std::size_t>(nib.sort)]);
}

}  // namespace

Form Nib::form() const {
  if (sort == Sort::area || sort == Sort::hill) return Form::ring;
  return sort == Sort::place || sort == Sort::crossing || sort == Sort::spot_height ? Form::point
                                                                                    : Form::line;
}

bool Pencil::can_finish() const { return points_.size() >= (nib.form() == Form::ring ? 3U : 2U); }

bool Pencil::closes_at(const Touch& touch) const {
  const bool may_close = nib.form() == Form::ring || nib.sort == Sort::contour || nib.sort == Sort::road ||
                         nib.sort == Sort::wall;
  return may_close && !resumed_ && points_.size() >= 3 &&
         distance(touch.at, points_.front()) <= touch.reach();
}

void Pencil::hover(const std::optional<Touch>& touch) {
  closing_ = touch && closes_at(*touch);
  aim_.reset();
  if (touch) aim_ = closing_ ? Snap{points_.front(), Snap::To::end} : easel_.snap(nib.sort, *touch);
}

void Pencil::press(const Touch& touch) {
  pressed_ = touch;
  stroke_ = {touch.at};
  freehand_ = false;
}

void Pencil::drag(const Touch& touch) {
  if (!pressed_) return;
  hover(touch);
  if (nib.form() == Form::point) return;
  stroke_.push_back(touch.at);
  // A finger on a touchpad slips a little in every click.
  freehand_ |= distance(touch.at, pressed_->at) > touch.reach();
}

void Pencil::release(const Touch& touch) {
  if (!pressed_) return;
  drag(touch);
  if (freehand_) {
    end_stroke(touch);
  } else {
    put(nib.form() == Form::point ? touch : *pressed_);
  }
  pressed_.reset();
  freehand_ = false;
  hover(touch);
}

void Pencil::put(const Touch& touch) {
  if (closes_at(touch)) return keep(true);
  if (is_drawing() && distance(touch.at, points_.back()) <= touch.reach() * 0.5) {
    if (can_finish()) keep(false);
    return;
  }
  const Point at = easel_.snap(nib.sort, touch).at;
  if (is_drawing() && at == points_.back()) return;
  if (nib.form() == Form::point && !bare_map(easel_.map()).contains(at))
    return easel_.refuse(tr("That is off the map. Click inside its edge."));
  steps_.push_back(points_.size());
  points_.push_back(at);
  if (nib.form() == Form::point) keep(false);
}

void Pencil::end_stroke(const Touch& touch) {
  const bool whole = !is_drawing();
  steps_.push_back(points_.size());
  Polyline line = thinned(stroke_, touch.pixel * 1.5);
  for (Point& point : line) point = rounded(point, size_of(easel_.map()));
  line.front() = easel_.snap(nib.sort, *pressed_).at;
  points_.insert(points_.end(), line.begin(), line.end() - 1);
  // A hand comes back to its start less exactly than it clicks.
  if (closes_at({touch.at, touch.pixel * 2})) return keep(true);
  points_.push_back(easel_.snap(nib.sort, touch).at);
  points_.erase(std::unique(points_.begin(), points_.end()), points_.end());
  if (whole && can_finish()) keep(false);
}

void Pencil::resume(const Vertex& end) {
  abandon();
  points_ = {easel_.features().at(end)};
  resumed_ = {end.feature, end.index == 0};
}

void Pencil::finish() {
  if (can_finish()) return keep(false);
  if (!is_drawing()) return;
  easel_.refuse(nib.form() == Form::ring
                    ? tr("An outline needs at least three points. Click more, or press Esc.")
                    : tr("A line needs at least two points. Click another, or press Esc."));
}

void Pencil::step_back() {
  if (steps_.empty()) return abandon();
  points_.resize(std::min(points_.size(), steps_.back()));
  steps_.pop_back();
  closing_ = false;
}

void Pencil::abandon() {
  points_.clear();
  steps_.clear();
  resumed_.reset();
  pressed_.reset();
  freehand_ = false;
  closing_ = false;
}

Polyline Pencil::preview() const {
  Polyline line = points_;
  if (freehand_) {
    line.insert(line.end(), stroke_.begin(), stroke_.end());
  } else if (is_drawing() && aim_) {
    line.push_back(aim_->at);
  }
  return line;
}

Node Pencil::new_node(bool closed) const {
  constexpr const char* elements[] = {"road", "river",   "area",        "place", "bridge", "ridge",
                                      "hill", "contour", "spot-height", "wall",  "caption"};
  Node node(elements[static_cast<std::size_t>(nib.sort)]);
  if (nib.sort == Sort::place) node.set("name", unused_place_name(easel_.map()));
  if (nib.sort == Sort::caption) node.set("text", tr("Caption"));
  set_kind(node, nib.sort, nib.kind);
  if (nib.sort == Sort::ridge || nib.sort == Sort::hill || nib.sort == Sort::contour ||
      nib.sort == Sort::spot_height)
    node.set("height", nib.height.value);
  if (nib.sort == Sort::ridge) node.set("width", nib.width.value, 4);
  if (nib.sort == Sort::contour && closed) node.set("closed", "true");
  return node;
}

void Pencil::keep(bool closed) {
  const Features& features = easel_.features();
  const Form form = closed && nib.sort == Sort::contour ? Form::ring : nib.form();
  Polyline points = points_;
  if (closed && form == Form::line) points.push_back(points.front());
  const Feature* resumed = resumed_ ? features.find(resumed_->first) : nullptr;
  NodeId made{};
  const bool kept = easel_.change(resumed ? tr("Continue a line") : step_name(nib), [&](Papers& papers) {
    Node& map = papers.map.root;
    if (nib.sort == Sort::contour && map.child("elevation"))
      throw InputError({},
                       tr("This map has surveyed heights, so it takes no contours. Draw a ridge or a hill."));
    if (resumed) {
      made = resumed->id();
      extend(map, features, {made, 0, resumed_->second ? 0 : resumed->lines[0].size() - 1}, points);
    } else {
      made = nib.hole ? add_hole(map, features, points)
                      : add_feature(map, features, new_node(closed), form, points);
    }
  });
  abandon();
  if (kept) easel_.select({made});
}

}  // namespace kriegsspiel::editor::ground
