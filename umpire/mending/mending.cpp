#include "umpire/mending/mending.hpp"

#include "umpire/mending/missed.hpp"
#include "umpire/mending/offering.hpp"
#include "umpire/mending/records.hpp"
#include "umpire/world/stored_form.hpp"

namespace kriegsspiel::mending {

KRIEGSSPIEL_STORED_VALUES(Offering, open, timed, entered, left_out)

KRIEGSSPIEL_STORED(NamedDispatch, title, address, words, substance)
KRIEGSSPIEL_STORED(Offered, id, number, turn, line, state, refusal, dispatch)
KRIEGSSPIEL_STORED(Glimpse, subject, watch, kind, size, at, heading, seen, look, number)
KRIEGSSPIEL_STORED(Missed, id, number, observer, seat, text, glimpses, settled)

namespace {

class Mending final : public Rule {
 public:
  void declare_tables(World& world) const override {
    declare_table<Offered>(world);
    declare_table<Missed>(world);
  }

  void arrange(Steps& steps) const override { steps.insert(steps.begin(), {"enter again", enter_those_due}); }

  std::vector<Matter> attention(const Situation& situation) const override {
    std::vector<Matter> matters = offers_to_settle(situation);
    for (Matter& matter : sightings_to_settle(situation)) matters.push_back(std::move(matter));
    return matters;
  }
};

}  // namespace
}  // namespace kriegsspiel::mending

std::shared_ptr<const kriegsspiel::Rule> kriegsspiel::mending_rule() {
  return std::make_shared<mending::Mending>();
}
