#pragma once

#include <memory>
#include <optional>
#include <set>
#include <vector>

#include "displays/drawing/debrief/slide.hpp"
#include "displays/player/exhibit.hpp"
#include "umpire/debrief/debrief.hpp"

namespace kriegsspiel::console {

/// In the order of a lesson.
enum class Chapter { plans, dispatches, pictures, moments, orders };

/// What is being talked about: a place in one of the story's lists.
struct Topic {
  enum class Kind { none, seat, passage, point, landmark, order };
  Kind kind = Kind::none;
  std::size_t index = 0;
  bool operator==(const Topic&) const = default;
};

/// Where the umpire stands in a debrief, and the slide that follows from that. It is cheap to copy.
class Presenter {
 public:
  explicit Presenter(Debrief debrief);

  const Debrief& debrief() const { return *debrief_; }
  const Story& story() const { return debrief_->story(); }
  Chapter chapter() const { return chapter_; }
  Topic topic() const { return topic_; }
  Turn turn() const { return turn_; }

  void open(Chapter chapter);
  /// Goes to its chapter, time and place, and shows the seat that it concerns.
  void choose(Topic topic);
  /// Those of this chapter, as they are listed.
  std::vector<Topic> topics() const;
  /// Each of these three goes on if `forward`, else back, and stops at the end.
  void step_topic(bool forward);
  void step_landmark(bool forward);
  /// The plans, the dispatches, the pictures, each talking point, and how it ended.
  void step_lesson(bool forward);
  /// A turn outside the game is the nearest one.
  void go_to(Turn turn);

  /// The maps have one choice of seats, and the other chapters another.
  bool shows(const SeatId& seat) const;
  bool shows_truth() const { return truth_ && !story().own; }
  /// The last seat stays, unless the truth is there to take its place.
  void toggle(const SeatId& seat);
  void show_only(const SeatId& seat);
  void toggle_truth();
  bool has_maps() const { return chapter_ >= Chapter::moments; }
  /// Whether each of several screens has only its own side's maps and plans.
  bool deals_out() const { return deals_out_; }
  void deal_out(bool on) { deals_out_ = on; }

  const Lens& lens() const { return lens_; }
  void look_through(const Lens& lens) { lens_ = lens; }

  /// For the umpire's own screen.
  Slide slide() const { return slide_for({}); }

 private:
  friend class Gate;

  /// Defined in slides.cpp, as are the two below.
  Slide slide_for(const Audience& audience) const;
  std::vector<SeatId> seats_for(const Audience& audience) const;
  std::vector<Picture> maps_of(const std::vector<SeatId>& seats) const;

  void bring_in(const SeatId& seat);
  void bring_in_nearest(std::optional<Point> at);
  void add_places(std::vector<Point>& points, Turn turn) const;
  void frame(std::optional<Point> at, bool closely);

  std::shared_ptr<const Debrief> debrief_;
  Chapter chapter_ = Chapter::plans;
  Topic topic_;
  Turn turn_;
  std::set<SeatId> on_maps_;
  std::set<SeatId> in_lanes_;
  bool maps_are_chosen_ = false;
  bool truth_ = true;
  bool deals_out_ = true;
  /// Takes in all the ground on which anybody stood.
  Lens field_;
  Lens lens_;
};

}  // namespace kriegsspiel::console
