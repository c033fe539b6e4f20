#include "umpire/editor/ground/grip.hpp"

#include "maps/text/language.hpp"

namespace kriegsspiel::editor::ground {
using namespace plane;

Box box_between(Point a, Point b) {
  return {{std::min(a.x, b.x), std::min(a.y, b.y)}, {std::max(a.x, b.x), std::max(a.y, b.y)}};
}

std::vector<Handle> Grip::handles(Length pixel) const {
  const Feature* feature = easel_.only_selected();
  if (!feature) return {};
  std::vector<Handle> handles;
  for (std::size_t line = 0; line < feature->lines.size(); ++line) {
    const Polyline& points = feature->lines[line];
    for (std::size_t index = 0; index < points.size(); ++index) {
      const Vertex vertex{feature->id(), line, index};
      handles.push_back({vertex, points[index]});
      if (feature->form != Form::ring && index + 1 == points.size()) break;
      const Point next = points[(index + 1) % points.size()];
      if (distance(points[index], next) > pixel * 40)
        handles.push_back({vertex, between(points[index], next, 0.5), true});
    }
  }
  return handles;
}

std::optional<Handle> Grip::handle_at(const Touch& touch) const {
  std::optional<Handle> nearest;
  for (const Handle& handle : handles(touch.pixel)) {
    if (distance(handle.at, touch.at) <= (nearest ? distance(nearest->at, touch.at) : touch.reach()))
      nearest = handle;
  }
  return nearest;
}

void Grip::hover(const std::optional<Touch>& touch) {
  pointed_at_.reset();
  if (!touch || handle_at(*touch)) return;
  const auto under = easel_.features().under(touch->at, touch->reach());
  if (!under.empty()) pointed_at_ = under.front();
}

void Grip::press(const Touch& touch) {
  abandon();
  pressed_ = touch;
  map_ = easel_.map();
  pointed_at_.reset();
  if (touch.adding) return;
  held_ = handle_at(touch);
  if (held_) return;
  const auto under = easel_.features().under(touch.at, touch.reach());
  carrying_ = std::ranges::any_of(under, [&](NodeId id) { return easel_.is_selected(id); });
  // Lines and areas lie everywhere on a full map, so they must be selected before a drag moves them.
  if (under.empty() || easel_.is_selected(under.front())) return;
  const Feature& top = *easel_.features().find(under.front());
  if (top.form == Form::point) held_ = {{top.id()}, top.lines[0][0]};
}

void Grip::drag_handle(const Touch& touch) {
  const Features& features = easel_.features();
  const Feature& feature = *features.find(held_->vertex.feature);
  if (!easel_.is_selected(feature.id())) easel_.select({feature.id()});
  const auto shapes_for = [&](Point to) {
    return held_->adds ? with_point_added(features, held_->vertex, to)
                       : with_point_moved(features, held_->vertex, to, touch.free);
  };
  std::vector<NodeId> moving;
  for (const auto& [id, lines] : shapes_for(touch.at)) moving.push_back(id);
  aim_ = easel_.snap(feature.sort, touch, moving);
  if (feature.form == Form::point) aim_->at = Box{{0, 0}, size_of(easel_.map())}.nearest(aim_->at);
  shapes_ = shapes_for(aim_->at);
}

void Grip::drag(const Touch& touch) {
  if (pressed_ && !map_->is_same(easel_.map())) abandon();
  if (!pressed_) return;
  moved_ |= distance(touch.at, pressed_->at) > touch.pixel * 4;
  if (!moved_) return;
  if (held_) {
    drag_handle(touch);
  } else if (carrying_) {
    const Point by = rounded(touch.at - pressed_->at, size_of(easel_.map()));
    shapes_ = with_features_moved(easel_.features(), easel_.selection(), by, touch.free);
  } else {
    box_ = box_between(pressed_->at, touch.at);
  }
}

void Grip::release(const Touch& touch) {
  drag(touch);
  if (!pressed_) return;
  if (!moved_) {
    click(*pressed_);
  } else if (box_) {
    std::vector<NodeId> ids = easel_.features().wholly_in(*box_);
    if (pressed_->adding) ids.insert(ids.end(), easel_.selection().begin(), easel_.selection().end());
    easel_.select(std::move(ids));
  } else {
    const bool whole = !held_ || easel_.features().find(held_->vertex.feature)->form == Form::point;
    easel_.change(whole         ? tr_in("editor", "Move")
                  : held_->adds ? tr("Add a point")
                                : tr("Move a point"),
                  [&](Papers& papers) { reshape(papers.map.root, easel_.features(), shapes_); });
  }
  abandon();
}

void Grip::click(const Touch& touch) {
  if (held_ && !held_->adds && easel_.features().find(held_->vertex.feature)->form != Form::point)
    return easel_.select_point(held_->vertex);
  const auto under = easel_.features().under(touch.at, touch.reach());
  if (touch.adding) {
    std::vector<NodeId> ids = easel_.selection();
    if (!under.empty() && std::erase(ids, under.front()) == 0) ids.push_back(under.front());
    return easel_.select(std::move(ids));
  }
  if (under.empty()) return easel_.select({});
  // Another click on the same spot goes on to what lies beneath.
  auto next = under.begin();
  if (const Feature* selected = easel_.only_selected();
      selected && last_click_ && distance(*last_click_, touch.at) <= touch.pixel * 4) {
    next = std::ranges::find(under, selected->id());
    if (next == under.end() || ++next == under.end()) next = under.begin();
  }
  last_click_ = touch.at;
  easel_.select({*next});
}

bool Grip::abandon() {
  const bool held = pressed_.has_value();
  pressed_.reset();
  map_.reset();
  held_.reset();
  carrying_ = false;
  moved_ = false;
  shapes_.clear();
  aim_.reset();
  box_.reset();
  return held;
}

void Grip::add_point(const Touch& touch) {
  if (const auto handle = handle_at(touch); handle && !handle->adds) return;
  const Features& features = easel_.features();
  const auto feet = features.feet_near(touch.at, touch.reach(), [&](const Feature& feature) {
    return feature.form != Form::point && easel_.is_selected(feature.id());
  });
  if (feet.empty()) return;
  const Vertex piece = feet.front().piece;
  const Point at = rounded(feet.front().at, size_of(easel_.map()));
  easel_.change(tr("Add a point"), [&](Papers& papers) {
    reshape(papers.map.root, features, with_point_added(features, piece, at));
  });
  const auto made = easel_.features().vertices_near(
      at, touch.pixel, [&](const Feature& feature) { return feature.id() == piece.feature; });
  if (!made.empty()) easel_.select_point(made.front());
}

void Grip::remove() {
  if (const auto point = easel_.point()) {
    easel_.change(tr("Delete a point"),
                  [&](Papers& papers) { remove_point(papers.map.root, easel_.features(), *point); });
  } else if (!easel_.selection().empty()) {
    easel_.change(tr("Delete"),
                  [&](Papers& papers) { remove_features(papers.map.root, easel_.selection()); });
  }
}

void Grip::split_at_point() {
  const auto point = easel_.point();
  if (!point || !can_split(easel_.features(), *point)) return;
  NodeId second{};
  easel_.change(tr("Split a line"),
                [&](Papers& papers) { second = split(papers.map.root, easel_.features(), *point); });
  easel_.select({second});
}

}  // namespace kriegsspiel::editor::ground
