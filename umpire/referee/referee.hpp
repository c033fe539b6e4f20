#pragma once

#include <map>
#include <string>
#include <vector>

#include "maps/text/language.hpp"
#include "umpire/referee/log_line.hpp"
#include "umpire/referee/ruling.hpp"
#include "umpire/referee/situation.hpp"
#include "umpire/referee/travel.hpp"

namespace kriegsspiel {

/// Thrown to refuse a command. Whatever it had changed is dropped.
struct Refused {
  /// For the umpire.
  std::string reason;
  /// What a unit writes back if the command came as an order. It may hold only what the unit knows.
  std::string answer = tr("We cannot carry out the order.");
  /// It is only a rule that objects, and the umpire can overrule that.
  bool can_be_overruled = false;
};

/// Two enemy blocks that stand in touch after the move.
struct Touch {
  const Unit* one;
  const Unit* other;
  /// They were not in touch before, or one of them pressed on.
  bool fresh = false;
  /// A rule made this meeting, at a distance of its own, and sees to it. `one` is its piece.
  bool claimed = false;
};

/// Something that a unit must report at once.
struct Occurrence {
  UnitId unit;
  std::string text;  ///< It names no unit.
  /// It need not go before the party's next report is due.
  bool can_wait = false;
};

/// A party's eyes at the last sighting.
struct Outlook {
  Blocks party;
  Report report;
  /// For each of the report's enemies, the block that saw it best.
  Blocks seen_by;
  /// The seats whose own eyes these are.
  std::vector<SeatId> seats;
};

/// What one step of a turn leaves for the later ones. None of it outlives the turn.
struct Happenings {
  /// The blocks that a rule keeps from moving.
  std::vector<UnitId> held;
  std::vector<UnitId> attacking;
  std::map<UnitId, Track> tracks;
  std::vector<Touch> touches;
  /// What blocks saw of those they touched, by observer, even if one has since got away.
  std::multimap<UnitId, Sighting> glimpses;
  std::vector<Point> guns;
  std::vector<Occurrence> occurrences;
  /// The enemies that each unit saw at the sighting before the last.
  std::map<UnitId, View> earlier_views;
  std::vector<Outlook> outlooks;
};

/// One throw or choice that went into a command, for the game file.
struct Decision {
  std::string ruling;
  std::string question;
  std::string chosen;
};

/// A game while one command runs: the situation, and the means to change it.
class Referee : public Situation {
 public:
  Referee(const Setting& setting, World& world, const Answers& answers)
      : Situation(setting, world), changing_(&world), answers_(&answers) {}

  World& change() { return *changing_; }
  Unit& change(const Unit& block) { return changing_->edit<Unit>(block.id); }
  /// A new key, which sorts after all before it.
  std::string next_serial();

  /// A rule's objection: refuses the command, unless the umpire is overruling.
  void object(const std::string& reason, const std::string& answer = Refused().answer);
  void overrule() { overruling_ = true; }

  void log(std::string sentence, bool notable = false);
  /// Marks this turn for the debrief. Of those with the same `once`, only the first is kept.
  void bookmark(BookmarkKind kind, std::string text, std::optional<Point> at, const std::string& once = "");
  const std::vector<LogLine>& written_log() const { return log_; }
  const std::vector<Decision>& decisions() const { return decisions_; }
  Happenings& happenings() { return happenings_; }

  /// The turn to which play is running, for whoever waits for it.
  std::optional<Turn> goal() const { return goal_; }
  void head_for(Turn goal) { goal_ = goal; }

 private:
  friend class Hearing;
  World* changing_;
  const Answers* answers_;
  std::vector<LogLine> log_;
  std::vector<Decision> decisions_;
  Happenings happenings_;
  std::optional<Turn> goal_;
  int hearings_ = 0;
  bool overruling_ = false;
};

/// The making of one ruling. A rule explains, throws and chooses as if all were settled, and then closes it;
/// if the umpire has yet to agree, closing throws the Ruling, and the command later runs again from its
/// start.
class Hearing {
 public:
  Hearing(Referee& referee, std::string kind, std::string title, Point at);

  void explain(std::string sentence);
  /// The umpire's choice, or one that he prepared with `answer`, or else the proposed one.
  std::size_t choose(const std::string& name, const std::string& label,
                     const std::vector<std::string>& choices, std::size_t proposed);
  /// A real die if one waits, or else derived from the seed, the turn, the rule, the subject and the attempt.
  /// A subject is told by place and looks, never by id, so that renaming an enemy changes no throw.
  int throw_die(const std::string& rule, const std::string& subject, const std::string& label, int faces = 6);
  /// Writes the explanation into the log.
  void close();

 private:
  std::size_t ask(const std::string& name, const std::string& label, const std::vector<std::string>& choices,
                  std::size_t proposed);

  Referee* referee_;
  Ruling ruling_;
  const Answer* answer_ = nullptr;
  std::map<std::string, int> attempts_;
};

/// A point as the subject of a throw.
std::string as_subject(Point point);

/// From 1 to `faces`, the same on every machine.
int derived_throw(std::uint64_t seed, Turn turn, std::string_view rule, std::string_view subject, int attempt,
                  int faces);

}  // namespace kriegsspiel
