#include "umpire/console/desk/desk.hpp"

#include <utility>

#include "maps/text/input_error.hpp"
#include "umpire/referee/situation.hpp"

namespace kriegsspiel::console {

Desk::Desk(Game game, std::function<void(Change)> changed)
    : game_(std::move(game)), changed_(std::move(changed)) {
  survey();
}

bool Desk::run(const Lines& lines) {
  if (ruling_) {
    tell({"A ruling is waiting. Accept or cancel it first.", true});
    return false;
  }
  tell({});
  lines_.assign(lines.begin(), lines.end());
  answers_.ask = true;
  return proceed();
}

Outcome Desk::try_line(const std::string& line) {
  try {
    return game_.run(line, answers_);
  } catch (const InputError& error) {
    // The game file could not be written, and so the command did not happen.
    return Refusal{error.what()};
  }
}

bool Desk::proceed() {
  while (!lines_.empty()) {
    Outcome outcome = try_line(lines_.front());
    if (auto* ruling = std::get_if<Ruling>(&outcome)) {
      ruling_ = std::move(*ruling);
      changed_(Change::ruling);
      return true;
    }
    if (auto* refusal = std::get_if<Refusal>(&outcome)) {
      lines_.front() = refusal->overruling;
      Lines overruling = refusal->overruling.empty() ? Lines{} : Lines(lines_.begin(), lines_.end());
      drop_lines();
      tell({std::move(refusal->reason), true, std::move(overruling)});
      return false;
    }
    printout_ = {lines_.front(), std::move(std::get<Done>(outcome).printed)};
    logged_ = std::move(std::get<Done>(outcome).log);
    lines_.pop_front();
    answers_.given.clear();
    survey();
    changed_(Change::game);
  }
  drop_lines();
  return true;
}

void Desk::survey() {
  truth_ = truth_picture(game_);
  rosters_ = orders_of_battle(game_);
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

void Desk::accept() {
  if (!ruling_) return;
  tell({});
  answers_.given[ruling_->key].settled = true;
  proceed();
}

void Desk::accept_all() {
  answers_.ask = false;
  accept();
}

void Desk::accept_kind_always() {
  if (!ruling_) return;
  // The command that raised the ruling has changed nothing yet, so this one can go before it.
  const Outcome outcome = try_line("accept " + as_word(ruling_->kind));
  if (const auto* refusal = std::get_if<Refusal>(&outcome)) return tell({refusal->reason, true});
  changed_(Change::game);
  accept();
}

bool Desk::accepts_some_kind_always() const { return !game_.situation().desk().accepted.empty(); }

void Desk::cancel_ruling() {
  if (!ruling_) return;
  const std::string line = lines_.front();
  drop_lines();
  tell({"Cancelled “" + line + "”. Nothing has changed."});
}

void Desk::ask_every_ruling() {
  Lines lines;
  for (const std::string& kind : game_.situation().desk().accepted)
    lines.push_back("accept " + as_word(kind) + " off");
  if (run(lines)) tell({"Every ruling will be put to you again."});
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
