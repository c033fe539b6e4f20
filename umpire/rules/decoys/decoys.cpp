#include "umpire/rules/decoys/decoys.hpp"

#include "maps/text/language.hpp"
#include "umpire/referee/counters.hpp"

namespace kriegsspiel::decoys {
namespace {

class Decoys final : public CounterRule {
 public:
  Decoys(Reader& figures, const Setting& setting)
      : CounterRule({"decoy", figures.required("contact").length(setting.map->scale),
                     figures.required("per-real").number(0, 100)}) {}

  void permit(Referee& referee, const Call& call) const override {
    if (!call.command->gives_task || call.command->spec.name == "halt") return;
    for (const Unit* decoy : call.blocks) {
      const Unit* force = referee.is_false(*decoy) ? nearest_real(referee, *decoy) : nullptr;
      if (force == nullptr || !within(distance(force->at, decoy->at), referee.figures().touch)) continue;
      const Unit* enemy = contact_of(referee, *force);
      if (enemy == nullptr) continue;
      referee.object(
          tr("{} stands with {}, which is in contact with {} at {}; wait until they are more than {} apart",
             referee.name_of({decoy}), referee.name_of({force}), referee.name_of({enemy}),
             referee.describe(distance(force->at, enemy->at)), referee.describe(terms().contact)),
          tr("We cannot move off while the army is in contact."));
    }
  }

 private:
  std::optional<std::string> found(Referee& referee, const Unit& decoy, const Unit& finder,
                                   bool fresh) const override {
    const Unit* force = nearest_real(referee, decoy);
    const bool is_there = force != nullptr && force->at == decoy.at;
    if (is_there && !fresh) return std::nullopt;
    const std::string where = referee.whereabouts(decoy.at);
    referee.log(tr("{} touches {} {}, and finds it a decoy. {}", referee.name_of({&finder}),
                   referee.name_of({&decoy}), where,
                   force == nullptr ? tr("It has no real force to join, and is taken off the map.")
                                    : tr("It is put with {}, {}.", referee.name_of({force}),
                                         referee.whereabouts(force->at))),
                true);
    referee.bookmark(
        BookmarkKind::decoy,
        tr("{} found that {} was a decoy.", referee.name_of({&finder}), referee.name_of({&decoy})), decoy.at);
    if (force == nullptr) {
      discard(referee, decoy);
    } else {
      put_with(referee, decoy, *force);
      referee.happenings().occurrences.push_back(
          {decoy.id, tr("We were found out {}, and have rejoined the army.", where)});
    }
    return is_there ? tr("One of the forces {} was a decoy.", where) : tr("The force {} was a decoy.", where);
  }
};

}  // namespace

RuleListing listing() {
  return {.id = "decoys",
          .summary = tr("Anonymous counters, with as many decoys as real ones"),
          .make = make_rule<Decoys>};
}

}  // namespace kriegsspiel::decoys
