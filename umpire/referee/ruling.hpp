#pragma once

#include <map>
#include <memory>
#include <set>
#include <string>
#include <vector>

#include "maps/measure/point.hpp"
#include "maps/measure/time.hpp"

namespace kriegsspiel {

struct Picture;

/// One thing in a ruling that the umpire can change: a throw, a shift, who attacks.
struct Question {
  std::string name;  ///< Unique within its ruling.
  std::string label;
  std::vector<std::string> choices;
  std::string chosen;  ///< The proposed choice, unless the umpire has made another.
};

/// A question that the rules put to the umpire, with a proposed answer.
struct Ruling {
  std::string key;
  std::string kind;  ///< "close combat", "fire".
  std::string title;
  ClockTime time;
  Point at;
  /// Sentences that lead to the outcome, given the choices as they now stand.
  std::vector<std::string> explanation;
  std::vector<Question> questions;
  /// The true map as it stands at this point of the turn.
  std::shared_ptr<const Picture> scene;
};

struct Answer {
  std::map<std::string, std::string> choices;  ///< By question; the rest stay as proposed.
  /// If false the ruling comes back, explained afresh with these choices.
  bool settled = true;
};

/// What the umpire has said so far about the rulings of one command.
struct Answers {
  std::map<std::string, Answer> given;  ///< By the ruling's key.
  /// Whether a ruling without an answer comes back to him, or takes its proposed one.
  bool ask = false;
  std::set<std::string> kinds_never_asked;
};

}  // namespace kriegsspiel
