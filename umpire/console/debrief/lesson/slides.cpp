#include <fmt/core.h>

#include <algorithm>
#include <set>

#include "maps/text/language.hpp"
#include "umpire/console/debrief/lesson/presenter.hpp"

namespace kriegsspiel::console {
namespace {

using Kind = Topic::Kind;

const SeatStory* seat_named(const Story& story, const SeatId& id) {
  const auto found = std::ranges::find(story.seats, id, &SeatStory::id);
  return found == story.seats.end() ? nullptr : &*found;
}

void add(std::string& text, const std::string& sentence) {
  if (!sentence.empty()) text += (text.empty() ? "" : " ") + sentence;
}

/// The summaries of so few seats fit in a caption.
std::string summaries(const Slide& slide, std::string SeatStory::* summary) {
  std::string text;
  if (slide.lanes.seats.size() > 2) return text;
  for (const SeatId& seat : slide.lanes.seats) {
    const SeatStory& told = *seat_named(*slide.story, seat);
    text += told.name + ": " + told.*summary + "\n";
  }
  return text;
}

/// For more lanes than a caption can sum up one by one.
std::string slowest_dispatch(const Slide& slide) {
  const Passage* slowest = nullptr;
  const auto turns = [](const Passage& passage) {
    return passage.arrived.value_or(passage.written) - passage.written;
  };
  for (const Passage& passage : slide.story->passages) {
    if (std::ranges::count(slide.lanes.seats, passage.seat) == 0) continue;
    if (turns(passage) > (slowest != nullptr ? turns(*slowest) : 0)) slowest = &passage;
  }
  if (slowest == nullptr) return "";
  const std::string dated = slide.story->when(slowest->written);
  const std::string took = describe(slide.story->timetable.turn_length * turns(*slowest));
  const std::string& from = slowest->from;
  const std::string& to = slowest->to;
  if (slowest->kind == "order")
    return tr("The slowest to arrive was the order from {} to {}, dated {}. It took {}.", from, to, dated,
              took);
  if (slowest->kind == "report")
    return tr("The slowest to arrive was the report from {} to {}, dated {}. It took {}.", from, to, dated,
              took);
  return tr("The slowest to arrive was the letter from {} to {}, dated {}. It took {}.", from, to, dated,
            took);
}

void tell_of_dispatches(Slide& slide, Topic topic) {
  slide.board = Tableau::timeline;
  slide.chapter = tr("Communications");
  if (topic.kind != Kind::passage) {
    slide.heading = tr("Who wrote to whom, and how long it took");
    slide.caption = summaries(slide, &SeatStory::on_dispatches);
    if (slide.caption.empty()) slide.caption = slowest_dispatch(slide);
    slide.aside = tr("Which message would you have wanted sooner?");
    return;
  }
  const Passage& passage = slide.story->passages[topic.index];
  slide.lanes.passage = topic.index;
  slide.heading = passage.kind == "order"    ? tr("An order from {} to {}", passage.from, passage.to)
                  : passage.kind == "report" ? tr("A report from {} to {}", passage.from, passage.to)
                                             : tr("A letter from {} to {}", passage.from, passage.to);
  slide.caption = passage.text;
  slide.aside = passage.fate;
}

void tell_of_pictures(Slide& slide) {
  slide.board = Tableau::plots;
  slide.chapter = tr("Communications");
  slide.heading =
      slide.story->own ? tr("How old the picture was") : tr("How old and how wrong each picture was");
  slide.caption = summaries(slide, &SeatStory::on_picture);
  slide.aside = tr("When were you surest, and what did that rest on?");
}

/// With nothing chosen, the caption keeps up with the clock.
void tell_the_latest(Slide& slide) {
  const Story& story = *slide.story;
  slide.heading = story.title;
  if (slide.turn == story.last && !story.outcome.empty()) {
    slide.heading = tr("How it ended");
    for (const std::string& sentence : story.outcome) add(slide.caption, sentence);
    return;
  }
  const auto after = std::ranges::upper_bound(story.landmarks, slide.turn, {}, &Landmark::turn);
  if (after == story.landmarks.begin()) return;
  const Turn latest = std::prev(after)->turn;
  slide.caption = story.when(latest) + " ·";
  for (const Landmark& landmark : std::ranges::equal_range(story.landmarks, latest, {}, &Landmark::turn)) {
    add(slide.caption, landmark.text);
    if (latest == slide.turn && !slide.ringed) slide.ringed = landmark.at;
  }
}

void tell_of_decisions(Slide& slide, Topic topic) {
  const Story& story = *slide.story;
  slide.chapter = tr("Decisions");
  if (topic.kind == Kind::point) {
    const TalkingPoint& point = story.points[topic.index];
    slide.heading = point.title;
    slide.caption = point.text;
    slide.aside = point.question;
    slide.ringed = point.at;
  } else if (topic.kind == Kind::landmark) {
    const Landmark& landmark = story.landmarks[topic.index];
    slide.heading = title_of(landmark);
    slide.caption = landmark.text;
    slide.ringed = landmark.at;
    // A talking point may say more of the same thing.
    for (const TalkingPoint& point : story.points) {
      if (point.turn != landmark.turn || point.kind != landmark.kind || point.at != landmark.at) continue;
      slide.caption = point.text;
      slide.aside = point.question;
    }
  } else if (topic.kind == Kind::order) {
    const OrderReview& order = story.orders[topic.index];
    slide.board = Tableau::order;
    slide.order = topic.index;
    slide.chapter = tr("Decisions · {} to {}, {}", seat_named(story, order.seat)->name, order.to,
                       story.when(order.written));
    slide.heading = order.text;
    slide.caption = order.fate;
    slide.ringed = order.at;
  } else {
    tell_the_latest(slide);
  }
}

}  // namespace

std::vector<SeatId> Presenter::seats_for(const Audience& audience) const {
  const SeatStory* sitter = seat_named(story(), audience.seat);
  std::vector<SeatId> all;
  std::vector<SeatId> of_his_side;
  std::set<std::string> sides;
  for (const SeatStory& seat : story().seats) {
    if (!shows(seat.id)) continue;
    all.push_back(seat.id);
    sides.insert(seat.side);
    if (sitter != nullptr && seat.side == sitter->side) of_his_side.push_back(seat.id);
  }
  // Lanes are there to be compared, and a side without a screen must not be left out.
  const bool dealt = deals_out_ && (has_maps() || chapter_ == Chapter::plans) && !of_his_side.empty() &&
                     std::ssize(sides) <= audience.screens;
  if (!dealt) return all;
  if (topic_.kind != Kind::point) return of_his_side;
  // The caption speaks of one seat's map, which everybody must then see.
  const SeatId& spoken_of = story().points[topic_.index].seat;
  if (shows(spoken_of) && std::ranges::count(of_his_side, spoken_of) == 0) of_his_side.push_back(spoken_of);
  return of_his_side;
}

std::vector<Picture> Presenter::maps_of(const std::vector<SeatId>& seats) const {
  std::vector<Picture> maps;
  for (const SeatId& seat : seats) maps.push_back(debrief_->belief(seat, turn_));
  if (!shows_truth()) return maps;
  // Between the first side and the rest.
  const auto other_side =
      std::ranges::find_if(maps, [&](const Picture& each) { return each.livery != maps.front().livery; });
  maps.insert(other_side, debrief_->truth(turn_));
  return maps;
}

Slide Presenter::slide_for(const Audience& audience) const {
  Slide slide{
      .story = {debrief_, &story()}, .turn = turn_, .lanes = {seats_for(audience), turn_}, .lens = lens_};
  const std::vector<SeatId>& seats = slide.lanes.seats;
  if (chapter_ == Chapter::plans) {
    slide.board = Tableau::plans;
    slide.chapter = tr("Plans");
    slide.heading = story().title;
    if (seats.size() == 1) slide.maps = {debrief_->belief(seats.front(), turn_)};
    if (seats.size() == 2) slide.maps = maps_of({});
  } else if (chapter_ == Chapter::dispatches) {
    tell_of_dispatches(slide, topic_);
  } else if (chapter_ == Chapter::pictures) {
    tell_of_pictures(slide);
  } else {
    tell_of_decisions(slide, topic_);
    slide.maps = maps_of(seats);
  }
  if (story().own) slide.chapter = tr("{}’s own story · {}", story().seats.front().name, slide.chapter);
  return slide;
}

}  // namespace kriegsspiel::console
