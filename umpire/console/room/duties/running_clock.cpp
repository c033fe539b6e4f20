#include "umpire/console/room/duties/running_clock.hpp"

#include <algorithm>
#include <utility>

#include "maps/text/language.hpp"
#include "umpire/console/widgets/interlude.hpp"
#include "umpire/ending/ending.hpp"
#include "umpire/referee/situation.hpp"
#include "umpire/world/post.hpp"

namespace kriegsspiel::console {

using std::chrono::steady_clock;

constexpr int milliseconds_between_tries = 100;

// An event, unlike `Notify`, has what it throws reported to the umpire.
RunningClock::RunningClock(Desk& desk, Room& room) : desk_(desk), room_(room) {
  Bind(wxEVT_TIMER, [this](wxTimerEvent&) { tick(); });
}

std::vector<Action> RunningClock::actions() {
  std::vector<Action> all{
      {},
      {"run-clock",
       tr("Run the clock in real time"),
       "F11",
       tr("Steps play by themselves. The same key pauses and resumes"),
       [this] { start_or_pause(); },
       {},
       [this] { return !paused_; }},
      {"", tr("Switch the clock off"), "Shift+F11", tr("Takes the countdown off the screens"),
       [this] { switch_off(); }, [this] { return beat_.has_value(); }}};
  for (const int minutes : {1, 2, 3, 5, 10}) {
    const Beat::Span pace = std::chrono::minutes(minutes);
    all.push_back({"",
                   tr("A step every {}", describe(Duration{60} * minutes)),
                   "",
                   tr("The pace of the real-time clock"),
                   [this, pace] { set_pace(pace); },
                   {},
                   [this, pace] { return pace_ == pace; }});
  }
  return all;
}

void RunningClock::set_pace(Beat::Span pace) {
  pace_ = pace;
  if (!beat_) return;
  beat_->set_pace(pace);
  beat_->restart();
  last_tick_ = steady_clock::now();
  show_and_wait();
}

void RunningClock::game_changed() {
  const Situation& situation = desk_.game().situation();
  if (has_ended(situation)) return switch_off();
  const auto shown = situation.world().all<Shown>();
  if (shown.empty() || std::exchange(released_, shown.front().turn) == shown.front().turn) return;
  // A step played by hand gives the players something new to think about.
  if (beat_ && !beat_->orders_are_in()) set_pace(pace_);
}

void RunningClock::start_or_pause() {
  if (has_ended(desk_.game().situation()))
    return desk_.tell({tr("The game has ended, so the clock cannot run."), true});
  if (!beat_) {
    beat_.emplace(pace_, Beat::Calls{.play = [this] { play(); },
                                     .settle = [this] { settle(); },
                                     .release = [this] { room_.freeze(false); }});
  }
  paused_ = !paused_;
  last_tick_ = steady_clock::now();
  show_and_wait();
}

void RunningClock::switch_off() {
  if (!beat_) return;
  Stop();
  paused_ = true;
  // An event of the step may be what ends the game, and the beat has yet to return from that.
  call_when_free(*this, [this] {
    if (!paused_) return;
    beat_.reset();
    room_.freeze(false);
    room_.set_countdown("", "");
  });
}

void RunningClock::tick() {
  const auto elapsed = std::chrono::floor<Beat::Span>(steady_clock::now() - last_tick_);
  // The players' countdown runs on through the umpire's long work, but a step must wait for it.
  if (desk_.is_busy() && elapsed >= beat_->left()) {
    StartOnce(milliseconds_between_tries);
    return;
  }
  last_tick_ += elapsed;
  // The players cannot see their screens.
  if (room_.is_asking()) paused_ = true;
  if (!paused_) beat_->pass(elapsed);
  show_and_wait();
}

void RunningClock::show_and_wait() {
  const std::string words = beat_->words(paused_);
  const std::string remark = paused_ ? (beat_->orders_are_in() ? tr("Clock paused, screens wait · F11")
                                                               : tr("Clock paused · F11 resumes"))
                             : desk_.ruling() && beat_->orders_are_in()
                                 ? tr("Rule within {} · F11 pauses", minutes_and_seconds(beat_->left()))
                                 : tr("{} · F11 pauses", words);
  room_.set_countdown(words, remark);
  if (paused_) return Stop();
  const auto wait = std::chrono::ceil<Beat::Span>(last_tick_ + beat_->until_change() - steady_clock::now());
  StartOnce(static_cast<int>(std::max<Beat::Span::rep>(wait.count(), 1)));
}

bool RunningClock::step_is_played() const {
  const Situation& situation = desk_.game().situation();
  return situation.now() > step_from_ && !situation.world().get<Postbag>().stopped_short_of;
}

void RunningClock::play() {
  room_.freeze(true);
  // Before the step, whose length would show in the delay.
  room_.set_countdown(beat_->words(false), beat_->words(false));
  step_from_ = desk_.game().situation().now();
  if (!desk_.ruling() && !desk_.run({"step"}) && desk_.was_cancelled()) paused_ = true;
}

// A step can stop at each of its turns for an order in prose, and each part can raise rulings.
void RunningClock::settle() {
  for (int tries = 2 * desk_.game().situation().turns_in_step() + 2; tries > 0; --tries) {
    if (!desk_.ruling() && step_is_played()) return;
    if (desk_.ruling() ? desk_.accept_all() : desk_.run({"step"})) continue;
    // A step that the umpire has cancelled must not be played again behind his back.
    if (desk_.was_cancelled()) paused_ = true;
    return;
  }
}

}  // namespace kriegsspiel::console
