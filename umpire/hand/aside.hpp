#pragma once

#include <vector>

#include "umpire/referee/referee.hpp"

namespace kriegsspiel::hand {

/// A command within a command. What is done through its referee is taken back at the end of the scope, unless
/// it is kept. Its rulings take their proposed answers, and an `overrule` reaches neither into it nor out of
/// it.
class Aside {
 public:
  explicit Aside(Referee& outer);
  ~Aside();
  Aside(const Aside&) = delete;
  Aside& operator=(const Aside&) = delete;

  Referee& referee() { return inner_; }
  /// Also passes on its log.
  void keep();

 private:
  Referee& outer_;
  Answers proposed_;
  Referee inner_;
  std::vector<Change> earlier_;
  bool kept_ = false;
};

/// A refusal without its advice, which is for one who has typed the command himself.
inline std::string cause_of(const Refused& refused) {
  return refused.reason.substr(0, refused.reason.find(';'));
}

}  // namespace kriegsspiel::hand
