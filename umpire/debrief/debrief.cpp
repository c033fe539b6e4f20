#include "umpire/debrief/debrief.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <ranges>
#include <stdexcept>

#include "maps/text/language.hpp"
#include "umpire/debrief/findings.hpp"
#include "umpire/debrief/own_story.hpp"
#include "umpire/debrief/writings.hpp"
#include "umpire/game/true_map.hpp"
#include "umpire/hand/drawings.hpp"
#include "umpire/hand/records.hpp"
#include "umpire/referee/prose.hpp"
#include "umpire/referee/release.hpp"

namespace kriegsspiel {

using namespace debriefing;

namespace {

SeatStory seat_story(const Situation& end, const SeatEntry& seat) {
  return {.id = seat.id,
          .name = seat.name,
          .side = end.name_of(seat.side),
          .livery = end.livery_of(seat.side),
          .briefing = seat.briefing,
          .plan = end.world().get<hand::Plan>(seat.id).text};
}

Story blank_story(const Situation& situation, Turn last) {
  return {.title = situation.scenario().name,
          .timetable = situation.scenario().timetable,
          .scale = situation.map().scale,
          .last = last};
}

std::string on_picture(const Chronicle& chronicle, const std::vector<Accuracy>& turns) {
  const Phrasing& say = chronicle.say;
  const auto first = std::ranges::find_if(turns, [](const Accuracy& each) { return each.contacts > 0; });
  if (first == turns.end()) return tr("He never had an enemy on his map.");
  const Accuracy& best =
      *std::ranges::max_element(turns, {}, [](const Accuracy& each) { return each.enemies - each.unknown; });
  const Turn oldest{
      static_cast<int>(std::ranges::max_element(turns, {}, &Accuracy::enemy_age) - turns.begin())};
  const Duration age = *turns[static_cast<std::size_t>(oldest.number)].enemy_age;
  const int phantoms = std::ranges::max(turns, {}, &Accuracy::phantoms).phantoms;
  return joined(
      {first == turns.begin()
           ? tr("He had the enemy on his map from the start.")
           : tr("He first had an enemy on his map {}.", say.at({static_cast<int>(first - turns.begin())})),
       best.unknown == 0 ? tr("At best it accounted for every enemy block.")
                         : tr_n("At best it accounted for {1} of the enemy's {0} block.",
                                "At best it accounted for {1} of the enemy's {0} blocks.", best.enemies,
                                best.enemies - best.unknown),
       phantoms == 0 ? "" : tr_n("At worst it had {} phantom.", "At worst it had {} phantoms.", phantoms),
       age < say.duration(1)
           ? tr("His contacts stayed fresh.")
           : tr("His contacts were oldest {}: {} on average.", say.at(oldest),
                say.span(static_cast<double>(age.seconds) / static_cast<double>(say.duration(1).seconds)))});
}

std::string outcome_for(const Chronicle& chronicle, const SideEntry& side) {
  int blocks = 0;
  int ready = 0;
  double had = 0;
  double has = 0;
  for (const auto& [id, troop] : chronicle.pages.back().troops) {
    if (troop.side != side.id) continue;
    const auto joins = std::ranges::find_if(chronicle.pages,
                                            [&](const Page& page) { return page.find(troop.id) != nullptr; });
    const Troop& first = *joins->find(id);
    if (!first.has_eyes || first.strength == 0) continue;
    ++blocks;
    if (troop.state == UnitState::ready) ++ready;
    had += first.strength;
    if (troop.real()) has += troop.strength;
  }
  if (blocks == 0) return "";
  const std::string loss = has >= had ? tr("{} had no losses", side.name)
                                      : tr("{} lost {}% of its strength", side.name,
                                           fmt::format("{:.0f}", std::max(1.0, 100 * (had - has) / had)));
  if (ready == blocks) return loss + ".";
  return tr_n("{1}, and ended with {2} of its {0} block ready to fight.",
              "{1}, and ended with {2} of its {0} blocks ready to fight.", blocks, loss, ready);
}

std::vector<Landmark> landmarks_of(const Chronicle& chronicle) {
  static constexpr std::array kinds{"umpire", "sighting",   "fight",     "ambush",
                                    "decoy",  "lost-rider", "correction"};
  const auto all = chronicle.end->world().all<Bookmark>();
  std::vector<Bookmark> marks(all.begin(), all.end());
  std::ranges::sort(marks, {}, &Bookmark::number);
  std::vector<Landmark> landmarks;
  landmarks.reserve(marks.size());
  for (const Bookmark& mark : marks)
    landmarks.push_back({mark.turn, kinds.at(static_cast<std::size_t>(mark.kind)), mark.text, mark.at});
  return thinned(std::move(landmarks), chronicle.last(), chronicle.near);
}

void explain(const Chronicle& chronicle, Story& story) {
  std::vector<Light> lights;
  for (const WrittenOrder& order : chronicle.orders) {
    lights.push_back(light_on(chronicle, order));
    story.orders.push_back(review_of(chronicle, lights.back()));
  }
  story.passages = passages_of(chronicle, lights);
  story.landmarks = landmarks_of(chronicle);
  std::vector<Finding> findings = findings_on_orders(chronicle, lights);
  std::ranges::move(findings_on_dispatches(chronicle), std::back_inserter(findings));
  std::ranges::move(findings_in_the_field(chronicle), std::back_inserter(findings));
  story.points = most_telling(std::move(findings));

  for (const SideEntry& side : chronicle.end->scenario().sides) {
    if (std::string outcome = outcome_for(chronicle, side); !outcome.empty())
      story.outcome.push_back(std::move(outcome));
  }
  for (const SeatEntry& entry : chronicle.end->scenario().seats) {
    SeatStory& seat = story.seats.emplace_back(seat_story(*chronicle.end, entry));
    for (const Page& page : chronicle.pages)
      seat.accuracy.push_back(accuracy_of(page, entry, story.timetable));
    seat.on_picture = on_picture(chronicle, seat.accuracy);
    seat.on_dispatches = on_dispatches(chronicle.say, story, seat.id);
  }
}

}  // namespace

Debrief Debrief::of(const Game& game, const ShareDone& report) {
  History history(game);
  const Situation& situation = history.situation();
  Chronicle chronicle{.end = &situation,
                      .say = {situation.scenario().timetable, situation.setting().map},
                      .near = nearness_in(situation)};
  Debrief debrief;
  for (Turn turn; turn <= history.last_turn(); turn = turn + 1) {
    if (report) report(turn.number / (history.last_turn().number + 1.0));
    history.seek(turn);
    chronicle.pages.push_back(page_of(situation));
    debrief.truth_.add(hand::without_private_drawings(truth_picture(situation)));
    for (const SeatEntry& seat : situation.scenario().seats)
      debrief.beliefs_[seat.id].add(known_picture(situation, seat.id));
  }
  chronicle.orders = writings_in(history, history.last_turn()).orders;
  history.seek(history.last_turn());
  debrief.story_ = blank_story(situation, chronicle.last());
  explain(chronicle, debrief.story_);
  return debrief;
}

Debrief Debrief::own_story(const Game& game, const SeatId& seat, const ShareDone& report) {
  History history(game);
  const Picture latest = game.picture(seat);
  Debrief debrief;
  debrief.story_ = blank_story(game.situation(), latest.turn);
  debrief.story_.own = seat;
  debrief.story_.seats = {seat_story(game.situation(), game.situation().seat(seat))};

  // All that is told of him comes from what he was shown and what he wrote.
  OwnRecord record{.near = nearness_in(game.situation())};
  Reel& reel = debrief.beliefs_[seat];
  for (Turn turn; turn <= latest.turn; turn = turn + 1) {
    if (report) report(turn.number / (latest.turn.number + 1.0));
    reel.add(turn == latest.turn ? latest : released_picture(history.seek(turn), seat));
  }
  for (const Frame& frame : reel.frames) record.pictures.push_back(&frame.picture);
  record.inbox = reel.inbox;
  const Writings writings = writings_in(history, latest.turn);
  for (const WrittenOrder& order : writings.orders) {
    // The goal of an order in prose is the umpire's reading of it.
    if (order.seat == seat && order.entered)
      record.orders.push_back({.seat = seat,
                               .written = order.written,
                               .to = order.to,
                               .text = order.text,
                               .in_prose = order.in_prose,
                               .entered = true,
                               .goal = order.in_prose ? std::nullopt : order.goal,
                               .in_stock_words = order.in_stock_words});
  }
  for (const Dispatch& letter : writings.letters) {
    if (letter.from == seat.text) record.letters.push_back({letter.sent, letter.to_name, words_of(letter)});
  }
  tell_own_story(record, debrief.story_);
  return debrief;
}

Picture Debrief::belief(const SeatId& seat, Turn turn) const { return beliefs_.at(seat).at(turn); }

Picture Debrief::truth(Turn turn) const {
  if (story_.own) throw std::logic_error("a seat's own story has no truth");
  return truth_.at(turn);
}

void Debrief::Reel::add(Picture picture) {
  const std::size_t dispatches = picture.dispatches.size();
  if (dispatches >= inbox.size()) inbox = std::move(picture.dispatches);
  picture.dispatches = std::vector<ReceivedDispatch>();
  frames.push_back({std::move(picture), dispatches});
}

Picture Debrief::Reel::at(Turn turn) const {
  const Frame& frame =
      frames[static_cast<std::size_t>(std::clamp(turn.number, 0, static_cast<int>(frames.size()) - 1))];
  Picture picture = frame.picture;
  picture.dispatches.assign(inbox.begin(), inbox.begin() + static_cast<std::ptrdiff_t>(frame.dispatches));
  return picture;
}

}  // namespace kriegsspiel
