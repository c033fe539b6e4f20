#include "umpire/rules/ueberfall/ueberfall.hpp"

#include <algorithm>

#include "maps/text/language.hpp"
#include "maps/text/numerals.hpp"
#include "maps/text/words.hpp"
#include "umpire/referee/tasks.hpp"
#include "umpire/world/stored_form.hpp"

namespace kriegsspiel::ueberfall {
namespace {

/// A block that has surprised its enemy.
struct Advantage {
  static constexpr const char* table = "ueberfall.advantages";
  UnitId id;
  Turn last_turn;
};
KRIEGSSPIEL_STORED(Advantage, id, last_turn)

class Ueberfall final : public Rule {
 public:
  Ueberfall(Reader& figures, const Setting& /*setting*/)
      : fails_from_(figures.required("fails-from").integer(1, 7)),
        weight_(figures.required("weight").number(1, 100)),
        turns_(figures.required("turns").integer(1, 1000)) {}

  void declare_tables(World& world) const override { declare_table<Advantage>(world); }

  void before_combat(Referee& referee, const Engagement& engagement, Hearing& hearing) const override {
    const auto unseen = std::ranges::find_if(engagement.touches, [&](const Touch& touch) {
      return touch.fresh && std::ranges::count(seen_by(referee, {touch.other}), touch.one) == 0;
    });
    const bool surprise = unseen != engagement.touches.end();
    if (hearing.choose("ueberfall", "Überfall", {for_tr("yes"), for_tr("no")}, surprise ? 0 : 1) == 1) return;

    const Touch& touch = surprise ? *unseen : engagement.touches.front();
    hearing.explain(surprise ? tr("Überfall! {} had no sight of {} before the charge.", touch.other->name,
                                  touch.one->name)
                             : tr("The umpire rules it an Überfall."));
    const int face = hearing.throw_die("ueberfall", as_subject(nearest_to({}, engagement.defenders)->at),
                                       tr("Victim's throw"));
    if (face < fails_from_) {
      hearing.explain(
          tr("The victim throws {} and keeps his head; he would fail on {} or more.", face, fails_from_));
      return;
    }
    hearing.explain(
        tr("The victim throws {} and fails, as on {} or more: each attacking block counts {} for {}.", face,
           fails_from_, weight_in_words(), tr_n("{} turn", "{} turns", turns_)));
    for (const Unit* block : engagement.attackers)
      referee.change().put(Advantage{block->id, referee.now() + (turns_ - 1)});
    for (const Unit* block : engagement.defenders) {
      referee.happenings().occurrences.push_back({block->id, tr("We were taken by surprise.")});
    }
  }

  double weight_in_combat(const Situation& situation, const Unit& unit) const override {
    const auto* advantage = situation.world().find<Advantage>(unit.id);
    return advantage != nullptr && situation.now() <= advantage->last_turn ? weight_ : 1;
  }

  std::vector<Particular> particulars(const Situation& situation, const Unit& unit) const override {
    const int left = situation.world().get<Advantage>(unit.id).last_turn - situation.now();
    if (left <= 0 || !unit.alive()) return {};
    return {{.name = "ueberfall-turns",
             .label = tr("Überfall turns left"),
             .value = std::to_string(left),
             .caption = tr("counts {}, {} left", weight_in_words(), tr_n("{} turn", "{} turns", left))}};
  }

 private:
  std::string weight_in_words() const {
    return weight_ == 2 ? tr("double") : tr("{} times", numeral(weight_));
  }

  int fails_from_;
  double weight_;
  int turns_;
};

}  // namespace

RuleListing listing() {
  return {.id = "ueberfall",
          .summary = tr("An attack from concealment can count double for three turns"),
          .needs = {"reisswitz"},
          .make = make_rule<Ueberfall>};
}

}  // namespace kriegsspiel::ueberfall
