#pragma once

#include <deque>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "umpire/console/desk/selection.hpp"
#include "umpire/console/widgets/long_work.hpp"
#include "umpire/game/game.hpp"

namespace kriegsspiel::console {

using Lines = std::vector<std::string>;

/// What the console has to say about the umpire's last action, beyond the log.
struct Notice {
  std::string text;
  bool refusal = false;
  /// If only a rule objects: the line that overrules it, and then those that the refusal held back.
  Lines overruling;
};

struct Printout {
  std::string command;
  std::string text;
};

enum class Change { game, selection, ruling, notice };

/// One game as the umpire has it before him: the truth, what he has selected, and the ruling that waits.
/// Every panel reads it, and changes the game only through it.
class Desk {
 public:
  /// Long work shows its headway over `window`.
  Desk(Game game, wxWindow* window, std::function<void(Change)> changed);

  /// Throws std::logic_error while the desk is busy. No input comes then, and painting needs only the values
  /// below; whatever else asks, such as a timer, must use `call_when_free`.
  const Game& game() const;
  /// Whether another thread has the game.
  bool is_busy() const { return busy_; }
  /// Lends the game to long work. False if Cancel stopped it short of its end.
  bool work(const std::string& title, const std::function<void(const Game&, Headway&)>& task);

  const Picture& truth() const { return truth_; }
  const Rosters& rosters() const { return rosters_; }
  /// By the clock, or in a campaign by the date.
  std::string when(ClockTime time) const { return format_time(truth_.timetable, time); }

  /// Runs the lines in turn, until one is refused or cancelled, which gives false. A ruling holds back the
  /// rest.
  bool run(const Lines& lines);
  /// `remedy` is asked when a line cannot be saved. If it gives true, the line is run again.
  void when_unsaved(std::function<bool(const FileTrouble&)> remedy) { remedy_ = std::move(remedy); }
  /// Lends the game to long work that gives it another file.
  void change_file(const std::function<void(Game&)>& move);
  /// Whether the umpire broke off the last lines that were run.
  bool was_cancelled() const { return was_cancelled_; }
  /// What the last command printed.
  const Printout& printout() const { return printout_; }

  const std::optional<Ruling>& ruling() const { return ruling_; }
  /// Changes one question of the waiting ruling, which is then explained afresh.
  void choose(const std::string& question, const std::string& choice);
  /// This and the next give what `run` does.
  bool accept();
  /// Accepts this ruling as it stands, and the command's later ones as proposed.
  bool accept_all();
  void accept_kind_always();
  /// Drops the command that raised the ruling. It has changed nothing.
  void cancel_ruling();
  bool accepts_some_kind_always() const;
  void ask_every_ruling();

  const Selection& selection() const { return selection_; }
  void select(Selection selection);
  std::vector<UnitId> selected_blocks() const { return blocks_of(truth_, rosters_, selection_); }
  /// Adds a unit or a formation to the selection, or takes it out.
  void toggle(const UnitId& id) { select(toggled(truth_, rosters_, selection_, id)); }
  /// Puts each selected unit's formation in its place.
  void select_formations();

  const Notice& notice() const { return notice_; }
  void tell(Notice notice);
  /// Tells what the last command wrote in the log.
  void repeat_log();

 private:
  struct Progress;

  bool proceed();
  /// On the other thread.
  void play_lines(Progress& progress, Headway& headway);
  void show(Picture truth, Rosters rosters);
  void drop_lines();

  Game game_;
  wxWindow* window_;
  std::function<void(Change)> changed_;
  std::function<bool(const FileTrouble&)> remedy_;
  bool busy_ = false;
  bool was_cancelled_ = false;
  Picture truth_;
  Rosters rosters_;
  Selection selection_;
  std::deque<std::string> lines_;
  Answers answers_;
  std::optional<Ruling> ruling_;
  Notice notice_;
  Printout printout_;
  std::vector<LogLine> logged_;
};

}  // namespace kriegsspiel::console
