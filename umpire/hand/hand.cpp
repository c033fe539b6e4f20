#include "umpire/hand/hand.hpp"

#include <algorithm>

#include "maps/text/language.hpp"
#include "umpire/hand/drawings.hpp"
#include "umpire/hand/events.hpp"
#include "umpire/hand/measuring.hpp"
#include "umpire/hand/muster.hpp"
#include "umpire/hand/notebook.hpp"
#include "umpire/hand/script.hpp"
#include "umpire/hand/second_thoughts.hpp"
#include "umpire/hand/tidings.hpp"
#include "umpire/world/stored_form.hpp"

namespace kriegsspiel::hand {

KRIEGSSPIEL_STORED_VALUES(Happening, sights, reaches, fights, beaten, destroyed, down)
KRIEGSSPIEL_STORED_VALUES(EventState, pending, happened, cancelled)

KRIEGSSPIEL_STORED(Plan, id, text)
KRIEGSSPIEL_STORED(Note, id, turn, text)
KRIEGSSPIEL_STORED(Throw, id, turn, dice, reason, told, total)
KRIEGSSPIEL_STORED(Cue, subject, happening, enemy, place, within)
KRIEGSSPIEL_STORED(Option, id, name, lines)
KRIEGSSPIEL_STORED(Event, id, number, name, due, cue, delay, lines, options, chosen, state, refusals, sequel)
KRIEGSSPIEL_STORED(Posting, id, due)
KRIEGSSPIEL_STORED(FalseTroops, side, kind, at, towards, blocks)
KRIEGSSPIEL_STORED(Phantom, id, observer, troops, watches, from, turns, first_seen)
KRIEGSSPIEL_STORED(Misreading, id, seat, label, kind, size, seen_kind, seen_size, watch, seen)
KRIEGSSPIEL_STORED(Pin, id)
KRIEGSSPIEL_STORED(Drawing, id, number, mark, seats)

namespace {

class Hand final : public Rule {
 public:
  void declare_tables(World& world) const override {
    declare_table<Plan>(world);
    declare_table<Note>(world);
    declare_table<Throw>(world);
    declare_table<Drawing>(world);
    declare_table<Event>(world);
    declare_table<Posting>(world);
    declare_table<Phantom>(world);
    declare_table<Misreading>(world);
    declare_table<Pin>(world);
  }

  void deploy(Referee& referee, Claims& claims) const override { read_script(referee, claims.scenario); }

  std::vector<Command> commands() const override {
    std::vector<Command> all;
    for (const auto some : {tidings_commands, second_thoughts_commands, muster_commands, drawing_commands,
                            event_commands, notebook_commands}) {
      std::ranges::move(some(), std::back_inserter(all));
    }
    all.push_back(measure_command());
    return all;
  }

  // An event happens as if the umpire typed it between two turns. One that he schedules for this very moment,
  // or a scenario for its start, has yet to happen when the next steps begin.
  void arrange(Steps& steps) const override {
    steps.insert(std::ranges::find(steps, "sight", &Step::name), {"phantoms", conjure_phantoms, true});
    steps.insert(steps.begin(), {{"events due", run_events_due, true}, {"pins", hold_pinned}});
    steps.push_back({"postings", deliver_postings, true});
    steps.push_back({"misreadings", keep_misreadings, true});
    steps.push_back({"events", run_events_cued, true});
  }

  void permit(Referee& referee, const Call& call) const override { refuse_the_removed(referee, call); }

  void show(const Situation& situation, const Knowledge& knowledge, Shown& shown) const override {
    leave_out_the_removed(situation, shown);
    show_drawings(situation, knowledge.id, shown.marks);
  }

  void show_truth(const Situation& situation, Picture& picture) const override {
    show_all_drawings(situation, picture.marks);
    mark_cues(situation, picture.marks);
    mark_phantoms(situation, picture.marks);
  }

  std::vector<Matter> attention(const Situation& situation) const override {
    std::vector<Matter> matters = event_matters(situation);
    std::ranges::move(posting_matters(situation), std::back_inserter(matters));
    return matters;
  }

  std::vector<Particular> particulars(const Situation& situation, const Unit& unit) const override {
    if (situation.world().find<Pin>(unit.id) == nullptr) return {};
    return {{.name = "pinned",
             .label = tr_in("by the umpire", "Pinned"),
             .value = "true",
             .caption = tr_in("by the umpire", "pinned")}};
  }
};

}  // namespace

std::shared_ptr<const Rule> standing_rule() { return std::make_shared<Hand>(); }

}  // namespace kriegsspiel::hand
