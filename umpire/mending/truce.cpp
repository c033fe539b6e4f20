#include "umpire/mending/truce.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "umpire/record/recorder.hpp"
#include "umpire/referee/rule.hpp"

namespace kriegsspiel::mending {
namespace {

class Truce final : public Rule {
 public:
  explicit Truce(Fights& fights) : fights_(&fights) {}

  void arrange(Steps& steps) const override {
    insert_after(steps, "move", {"before fighting", [this](Referee& referee) {
                                   fights_->after_moving = lift(referee, fights_->troops);
                                 }});
    steps.insert(std::ranges::find(steps, "recover", &Step::name),
                 {"after fighting", [this](Referee& referee) { take_back_fights(referee); }});
  }

 private:
  void note(const Situation& situation, const Unit& block, const std::string& what,
            const char* sequel) const {
    const UnitId body = situation.body_of(block);
    if (!fights_->said.insert(body.text + " " + what).second) return;
    fights_->sentences.push_back(fmt::format("{} would have {} at {}, {}. {}", block.name, what,
                                             situation.when(situation.now()), situation.whereabouts(block.at),
                                             sequel));
  }

  void take_back_fights(Referee& referee) const {
    bool fought = false;
    for (const Unit& before : fights_->after_moving.units) {
      const Unit& after = referee.unit(before.id);
      bool touched = false;
      for (const Touch& touch : referee.happenings().touches) {
        if (touch.one != &after && touch.other != &after) continue;
        touched = true;
        const Unit& enemy = touch.one == &after ? *touch.other : *touch.one;
        note(referee, before, "run into " + referee.name_of(referee.body_of(enemy)),
             "No fight is thrown for; rewind if it should be.");
      }
      const bool hurt = after.strength != before.strength || after.state != before.state;
      if (hurt && !touched) note(referee, before, "come under fire", "It loses nothing by that.");
      if (after.fired) note(referee, before, "opened fire", "The enemy loses nothing by that.");
      fought = fought || touched || hurt;
    }
    if (fought) set_down(referee, fights_->after_moving);
  }

  Fights* fights_;
};

}  // namespace

Setting with_truce(const Setting& setting, Fights& fights) {
  Setting trial = without_recorder(setting);
  trial.rules.push_back(std::make_shared<Truce>(fights));
  return trial;
}

}  // namespace kriegsspiel::mending
