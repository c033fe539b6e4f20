#include "umpire/console/desk/desk.hpp"

#include <stdexcept>
#include <utility>

#include "maps/text/language.hpp"
#include "umpire/referee/situation.hpp"

namespace kriegsspiel::console {

namespace {

Onlooker reporting_to(Headway& headway, const Timetable& timetable) {
  return [&headway, &timetable](const TurnsPlayed& turns) {
    const std::string time = format_time(timetable, turns.time);
    if (turns.planned) {
      headway.report(1.0 * turns.played / std::max(*turns.planned, 1),
                     tr("{}: turn {} of {}", time, turns.played + 1, *turns.planned));
    } else {
      headway.report(std::nullopt, time);
    }
    return !headway.cancelled();
  };
}

}  // namespace

/// What the other thread has made of the lines. The desk takes it over only when that has finished, so
/// nothing half-played is ever painted.
struct Desk::Progress {
  std::size_t lines_done = 0;
  /// Of the last line that was done.
  Done done;
  /// Why the next was not.
  std::optional<Outcome> stop;
  Picture truth;
  Rosters rosters;
};

Desk::Desk(Game game, wxWindow* window, std::function<void(Change)> changed)
    : game_(std::move(game)), window_(window), changed_(std::move(changed)) {
  show(truth_picture(game_), orders_of_battle(game_));
}

const Game& Desk::game() const {
  if (busy_) throw std::logic_error("the game was asked while another thread had it");
  return game_;
}

bool Desk::work(const std::string& title, const std::function<void(const Game&, Headway&)>& task) {
  const Game& lent = game();
  bool ended = false;
  std::exception_ptr failure;
  busy_ = true;
  try {
    run_long_work(window_, title, [&](Headway& headway) {
      task(lent, headway);
      ended = true;
    });
  } catch (...) {
    failure = std::current_exception();
  }
  busy_ = false;
  if (failure) std::rethrow_exception(failure);
  return ended;
}

void Desk::change_file(const std::function<void(Game&)>& move) {
  work(tr("Saving the game"), [&](const Game&, Headway&) { move(game_); });
}

bool Desk::run(const Lines& lines) {
  if (ruling_) {
    tell({tr("A ruling is waiting. Accept or cancel it first."), true});
    return false;
  }
  tell({});
  lines_.assign(lines.begin(), lines.end());
  answers_.ask = true;
  return proceed();
}

void Desk::play_lines(Progress& progress, Headway& headway) {
  const Onlooker onlooker = reporting_to(headway, truth_.timetable);
  Answers answers = answers_;
  for (const std::string& line : lines_) {
    if (lines_.size() > 1)
      headway.report(static_cast<double>(progress.lines_done) / static_cast<double>(lines_.size()), line);
    Outcome outcome = headway.cancelled() ? Refusal{.cancelled = true} : game_.run(line, answers, onlooker);
    if (!std::holds_alternative<Done>(outcome)) {
      progress.stop = std::move(outcome);
      break;
    }
    progress.done = std::get<Done>(std::move(outcome));
    ++progress.lines_done;
    answers.given.clear();
  }
  if (progress.lines_done == 0) return;
  progress.truth = truth_picture(game_);
  progress.rosters = orders_of_battle(game_);
}

bool Desk::proceed() {
  was_cancelled_ = false;
  if (lines_.empty()) return true;
  Progress progress;
  if (!work(tr("Carrying out “{}”", lines_.front()),
            [&](const Game&, Headway& headway) { play_lines(progress, headway); })) {
    drop_lines();
    return false;
  }
  if (progress.lines_done > 0) {
    printout_ = {lines_[progress.lines_done - 1], std::move(progress.done.printed)};
    logged_ = std::move(progress.done.log);
    lines_.erase(lines_.begin(), lines_.begin() + static_cast<std::ptrdiff_t>(progress.lines_done));
    answers_.given.clear();
    show(std::move(progress.truth), std::move(progress.rosters));
    changed_(Change::game);
  }
  if (!progress.stop) {
    drop_lines();
    return true;
  }
  if (auto* ruling = std::get_if<Ruling>(&*progress.stop)) {
    ruling_ = std::move(*ruling);
    changed_(Change::ruling);
    return true;
  }
  auto& refusal = std::get<Refusal>(*progress.stop);
  if (refusal.trouble && remedy_ && remedy_(*refusal.trouble)) return proceed();
  was_cancelled_ = refusal.cancelled;
  const std::string line = std::exchange(lines_.front(), refusal.overruling);
  Lines overruling = refusal.overruling.empty() ? Lines{} : Lines(lines_.begin(), lines_.end());
  drop_lines();
  if (!was_cancelled_) {
    tell({std::move(refusal.reason), true, std::move(overruling)});
  } else if (progress.lines_done == 0) {
    tell({tr("Cancelled “{}”. Nothing has changed.", line)});
  } else {
    tell({tr("Cancelled at “{}”. The commands before it stand.", line)});
  }
  return false;
}

void Desk::show(Picture truth, Rosters rosters) {
  truth_ = std::move(truth);
  rosters_ = std::move(rosters);
  std::erase_if(selection_, [&](const UnitId& id) { return find_entry(rosters_, id) == nullptr; });
}

void Desk::drop_lines() {
  lines_.clear();
  answers_.given.clear();
  if (std::exchange(ruling_, std::nullopt)) changed_(Change::ruling);
}

void Desk::choose(const std::string& question, const std::string& choice) {
  if (!ruling_) return;
  Answer& answer = answers_.given[ruling_->key];
  answer.choices[question] = choice;
  answer.settled = false;
  proceed();
}

bool Desk::accept() {
  if (!ruling_) return false;
  tell({});
  answers_.given[ruling_->key].settled = true;
  return proceed();
}

bool Desk::accept_all() {
  answers_.ask = false;
  return accept();
}

void Desk::accept_kind_always() {
  if (!ruling_) return;
  // The command that raised the ruling has changed nothing yet, so this one can go before it.
  const Outcome outcome = game_.run("accept " + as_word(ruling_->kind), answers_);
  if (const auto* refusal = std::get_if<Refusal>(&outcome)) return tell({refusal->reason, true});
  changed_(Change::game);
  accept();
}

bool Desk::accepts_some_kind_always() const { return !game().situation().desk().accepted.empty(); }

void Desk::cancel_ruling() {
  if (!ruling_) return;
  const std::string line = lines_.front();
  drop_lines();
  tell({tr("Cancelled “{}”. Nothing has changed.", line)});
}

void Desk::ask_every_ruling() {
  Lines lines;
  for (const std::string& kind : game().situation().desk().accepted)
    lines.push_back("accept " + as_word(kind) + " off");
  if (run(lines)) tell({tr("Every ruling will be put to you again.")});
}

void Desk::select(Selection selection) {
  tell({});
  if (selection == selection_) return;
  selection_ = std::move(selection);
  changed_(Change::selection);
}

void Desk::select_formations() {
  Selection wider;
  for (const UnitId& id : selection_) {
    // A piece that has been split off is no longer moved with its formation.
    const UnitId formation = formation_of(rosters_, id).value_or(id);
    wider.push_back(is_piece(truth_, id) && is_piece(truth_, formation) ? id : formation);
  }
  select(gathered(truth_, rosters_, blocks_of(truth_, rosters_, wider)));
}

void Desk::repeat_log() {
  if (!ruling_ && !logged_.empty()) tell({logged_.front().text});
}

void Desk::tell(Notice notice) {
  if (notice.text.empty() && notice_.text.empty()) return;
  notice_ = std::move(notice);
  changed_(Change::notice);
}

}  // namespace kriegsspiel::console
