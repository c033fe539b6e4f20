#include "umpire/console/debrief/lesson/presenter.hpp"

#include <algorithm>
#include <cstdlib>
#include <map>
#include <string>
#include <utility>

namespace kriegsspiel::console {
namespace {

using Kind = Topic::Kind;

/// So far the clock may be moved from a talking point, to see what led to it, before its words go.
int turns_round_a_point(const Story& story) { return std::clamp(story.last.number / 6, 1, 5); }

std::set<SeatId> first_of_each_side(const Story& story) {
  std::set<std::string> sides;
  std::set<SeatId> seats;
  for (const SeatStory& seat : story.seats) {
    if (sides.insert(seat.side).second) seats.insert(seat.id);
  }
  return seats;
}

void add_all(std::vector<Topic>& topics, Kind kind, std::size_t count) {
  for (std::size_t index = 0; index < count; ++index) topics.push_back({kind, index});
}

std::vector<Topic> points_by_time(const Story& story) {
  std::vector<Topic> points;
  add_all(points, Kind::point, story.points.size());
  std::ranges::stable_sort(points, {}, [&](const Topic& each) { return story.points[each.index].turn; });
  return points;
}

}  // namespace

Presenter::Presenter(Debrief debrief) : debrief_(std::make_shared<const Debrief>(std::move(debrief))) {
  for (const SeatStory& seat : story().seats) in_lanes_.insert(seat.id);
  on_maps_ = first_of_each_side(story());
  constexpr int samples = 12;
  std::vector<Point> points;
  for (int sample = 0; sample <= samples; ++sample)
    add_places(points, {story().last.number * sample / samples});
  field_ = lens_on(points, *debrief_->belief(story().seats.front().id, {}).chart);
}

void Presenter::open(Chapter chapter) {
  chapter_ = chapter;
  if (!maps_are_chosen_) on_maps_ = first_of_each_side(story());
  topic_ = {};
  lens_ = chapter == Chapter::plans ? Lens{} : field_;
  if (chapter == Chapter::plans) turn_ = {};
  if (chapter != Chapter::orders || story().orders.empty()) return;
  // The first order of this turn, or else the last before it.
  const auto later = std::ranges::lower_bound(story().orders, turn_, {}, &OrderReview::written);
  const auto index = static_cast<std::size_t>(later - story().orders.begin());
  const bool now = later != story().orders.end() && later->written == turn_;
  choose({Kind::order, now || index == 0 ? index : index - 1});
}

void Presenter::choose(Topic topic) {
  topic_ = topic;
  switch (topic.kind) {
    case Kind::none:
      return open(chapter_);
    case Kind::seat:
      return;
    case Kind::passage: {
      const Passage& passage = story().passages.at(topic.index);
      chapter_ = Chapter::dispatches;
      turn_ = passage.written;
      in_lanes_.insert(passage.seat);
      return;
    }
    case Kind::point: {
      const TalkingPoint& point = story().points.at(topic.index);
      chapter_ = Chapter::moments;
      turn_ = point.turn;
      bring_in_nearest(point.at);
      bring_in(point.seat);
      return frame(point.at, point.kind == "ambush" || point.kind == "fight");
    }
    case Kind::landmark: {
      const Landmark& landmark = story().landmarks.at(topic.index);
      chapter_ = Chapter::moments;
      turn_ = landmark.turn;
      bring_in_nearest(landmark.at);
      return frame(landmark.at, landmark.kind == "ambush" || landmark.kind == "fight");
    }
    case Kind::order: {
      const OrderReview& order = story().orders.at(topic.index);
      chapter_ = Chapter::orders;
      turn_ = order.written;

      return frame(order.at, false);
    }
  }
}

/// It takes the place of a seat of its side that is shown alone, so that the maps keep their size.
void Presenter::bring_in(const SeatId& seat) {
  const auto wanted = std::ranges::find(story().seats, seat, &SeatStory::id);
  if (wanted == story().seats.end() || on_maps_.contains(seat)) return;
  std::vector<SeatId> allies;
  for (const SeatStory& other : story().seats) {
    if (other.side == wanted->side && on_maps_.contains(other.id)) allies.push_back(other.id);
  }
  if (allies.size() == 1) on_maps_.erase(allies.front());
  on_maps_.insert(seat);
}

/// Of each side, the seat that had troops nearest to the place, unless the umpire has made his own choice.
void Presenter::bring_in_nearest(std::optional<Point> at) {
  if (maps_are_chosen_ || !at) return;
  std::map<std::string, std::pair<Length, SeatId>> nearest;
  for (const SeatStory& seat : story().seats) {
    const Picture belief = debrief_->belief(seat.id, turn_);
    for (const KnownUnit& unit : belief.units) {
      if (!unit.commanded) continue;
      const std::pair found(distance(unit.at, *at), seat.id);
      auto& best = nearest.try_emplace(seat.side, found).first->second;
      if (found.first < best.first) best = found;
    }
  }
  for (const auto& [side, best] : nearest) bring_in(best.second);
}

void Presenter::add_places(std::vector<Point>& points, Turn turn) const {
  std::vector<Picture> pictures;
  if (!story().own) pictures.push_back(debrief_->truth(turn));
  for (const SeatStory& seat : story().seats) {
    if (shows(seat.id)) pictures.push_back(debrief_->belief(seat.id, turn));
  }
  for (const Picture& picture : pictures) {
    for (const KnownUnit& unit : picture.units) points.push_back(unit.at);
    for (const Contact& contact : picture.contacts) points.push_back(contact.at);
  }
}

void Presenter::frame(std::optional<Point> at, bool closely) {
  std::vector<Point> points;
  if (at) points.push_back(*at);
  if (!at || !closely) add_places(points, turn_);
  lens_ = lens_on(points, *debrief_->belief(story().seats.front().id, {}).chart);
}

std::vector<Topic> Presenter::topics() const {
  std::vector<Topic> all;
  if (chapter_ != Chapter::orders) all.emplace_back();
  if (chapter_ == Chapter::plans || chapter_ == Chapter::pictures) {
    if (story().seats.size() > 1) add_all(all, Kind::seat, story().seats.size());
  } else if (chapter_ == Chapter::dispatches) {
    add_all(all, Kind::passage, story().passages.size());
    std::erase_if(all, [&](const Topic& each) {
      return each.kind == Kind::passage && !in_lanes_.contains(story().passages[each.index].seat);
    });
  } else if (chapter_ == Chapter::moments) {
    for (const Topic& point : points_by_time(story())) all.push_back(point);
    add_all(all, Kind::landmark, story().landmarks.size());
  } else {
    add_all(all, Kind::order, story().orders.size());
  }
  return all;
}

void Presenter::step_topic(bool forward) {
  const std::vector<Topic> all = topics();
  const std::ptrdiff_t next = std::ranges::find(all, topic_) - all.begin() + (forward ? 1 : -1);
  if (next >= 0 && next < std::ssize(all)) choose(all[next]);
}

void Presenter::step_landmark(bool forward) {
  const std::vector<Landmark>& all = story().landmarks;
  const auto beyond = forward ? std::ranges::upper_bound(all, turn_, {}, &Landmark::turn)
                              : std::ranges::lower_bound(all, turn_, {}, &Landmark::turn);
  std::ptrdiff_t next = beyond - all.begin() - (forward ? 0 : 1);
  if (topic_.kind == Kind::landmark) next = static_cast<std::ptrdiff_t>(topic_.index) + (forward ? 1 : -1);
  if (next >= 0 && next < std::ssize(all)) choose({Kind::landmark, static_cast<std::size_t>(next)});
}

void Presenter::step_lesson(bool forward) {
  if (chapter_ < Chapter::pictures || (chapter_ == Chapter::pictures && !forward))
    return open(static_cast<Chapter>(std::max(static_cast<int>(chapter_) + (forward ? 1 : -1), 0)));
  const std::vector<Topic> points = points_by_time(story());
  std::ptrdiff_t next = 0;
  if (topic_.kind == Kind::point) {
    next = std::ranges::find(points, topic_) - points.begin() + (forward ? 1 : -1);
  } else if (chapter_ != Chapter::pictures) {
    const auto passed = [&](const Topic& each) { return story().points[each.index].turn <= turn_; };
    next = std::ranges::count_if(points, passed) - (forward ? 0 : 1);
  }
  if (next < 0) return open(Chapter::pictures);
  if (next < std::ssize(points)) return choose(points[next]);
  open(Chapter::moments);
  turn_ = story().last;
}

void Presenter::go_to(Turn turn) {
  turn = std::clamp(turn, Turn{}, story().last);
  if (turn == turn_) return;
  if (chapter_ == Chapter::plans) open(Chapter::moments);
  turn_ = turn;
  const bool strayed = topic_.kind == Kind::point &&
                       std::abs(turn - story().points[topic_.index].turn) > turns_round_a_point(story());
  if (strayed || topic_.kind == Kind::landmark) topic_ = {};
}

bool Presenter::shows(const SeatId& seat) const {
  if (topic_.kind == Kind::seat) return story().seats[topic_.index].id == seat;
  if (topic_.kind == Kind::order) return story().orders[topic_.index].seat == seat;
  return (has_maps() ? on_maps_ : in_lanes_).contains(seat);
}

void Presenter::toggle(const SeatId& seat) {
  if (topic_.kind == Kind::order) chapter_ = Chapter::moments;
  maps_are_chosen_ = maps_are_chosen_ || has_maps();
  std::set<SeatId>& shown = has_maps() ? on_maps_ : in_lanes_;
  if (topic_.kind == Kind::seat) shown = {story().seats[topic_.index].id};
  if (topic_.kind == Kind::order) shown = {story().orders[topic_.index].seat};
  if (topic_.kind != Kind::point && topic_.kind != Kind::landmark) topic_ = {};
  if (shown.insert(seat).second) return;
  if (shown.size() > 1 || (has_maps() && shows_truth())) shown.erase(seat);
}

void Presenter::show_only(const SeatId& seat) {
  toggle(seat);
  (has_maps() ? on_maps_ : in_lanes_) = {seat};
}

void Presenter::toggle_truth() { truth_ = !truth_ || on_maps_.empty(); }

}  // namespace kriegsspiel::console
