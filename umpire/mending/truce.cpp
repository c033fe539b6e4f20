#include "umpire/mending/truce.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "maps/text/language.hpp"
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
  /// `word` makes the sentence from the time and the place. Each body is told of each thing once.
  template <class Word>
  void note(const Situation& situation, const Unit& block, const std::string& thing, const Word& word) const {
    if (fights_->said.insert(situation.body_of(block).text + " " + thing).second)
      fights_->sentences.push_back(word(situation.when(situation.now()), situation.whereabouts(block.at)));
  }

  void take_back_fights(Referee& referee) const {
    bool fought = false;
    for (const Unit& before : fights_->after_moving.units) {
      const Unit& after = referee.unit(before.id);
      bool touched = false;
      for (const Touch& touch : referee.happenings().touches) {
        if (touch.one != &after && touch.other != &after) continue;
        touched = true;
        const UnitId enemy = referee.body_of(touch.one == &after ? *touch.other : *touch.one);
        note(referee, before, "meets " + enemy.text, [&](const std::string& when, const std::string& where) {
          return tr("{} would have run into {} at {}, {}. No fight is thrown for; rewind if it should be.",
                    before.name, referee.name_of(enemy), when, where);
        });
      }
      const bool hurt = after.strength != before.strength || after.state != before.state;
      if (hurt && !touched) {
        note(referee, before, "hurt", [&](const std::string& when, const std::string& where) {
          return tr("{} would have come under fire at {}, {}. It loses nothing by that.", before.name, when,
                    where);
        });
      }
      if (after.fired) {
        note(referee, before, "fires", [&](const std::string& when, const std::string& where) {
          return tr("{} would have opened fire at {}, {}. The enemy loses nothing by that.", before.name,
                    when, where);
        });
      }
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
