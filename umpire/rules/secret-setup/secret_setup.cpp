#include "umpire/rules/secret-setup/secret_setup.hpp"

#include "maps/text/language.hpp"
#include "maps/text/words.hpp"
#include "umpire/referee/blinds.hpp"
#include "umpire/referee/core_commands.hpp"
#include "umpire/referee/forms.hpp"
#include "umpire/referee/keeping_position.hpp"
#include "umpire/referee/tasks.hpp"
#include "umpire/rules/secret-setup/commands.hpp"
#include "umpire/rules/secret-setup/fates.hpp"
#include "umpire/world/stored_form.hpp"

namespace kriegsspiel::secret_setup {

KRIEGSSPIEL_STORED(Thrown, id, total)
KRIEGSSPIEL_STORED(Fate, id, home, fixed, hidden, finder)

namespace {

class SecretSetup final : public Rule, public KeepsPosition {
 public:
  SecretSetup(Reader& figures, const Setting& setting) : tables_(read_throws(figures, setting)) {}

  void declare_tables(World& world) const override {
    declare_table<Thrown>(world);
    declare_table<Fate>(world);
  }

  void deploy(Referee& referee, Claims& claims) const override {
    for (const SecretThrow& table : tables_) {
      if (table.thrown) {
        referee.change().put(Thrown{Id<Thrown>(table.id), *table.thrown});
        for (const Effect& effect : table.entry_for(*table.thrown).effects) {
          referee.change().put(Fate{.id = effect.unit,
                                    .fixed = !claim_flag(claims, effect.unit, "freed") && effect.fixed,
                                    .hidden = !claim_flag(claims, effect.unit, "found") && effect.hidden});
        }
        continue;
      }
      for (const UnitId& id : table.units) {
        const Unit& unit = referee.unit(id);
        referee.change().put(Fate{id, unit.off_map ? std::nullopt : std::optional(unit.at)});
        take_off_map(referee, unit);
      }
    }
  }

  void arrange(Steps& steps) const override {
    const auto search = [this](Referee& referee) { find_the_hidden(tables_, referee); };
    insert_after(steps, "keep up", {"lie still", keep_the_fixed_still});
    insert_after(steps, "move", {"search before fire", search});
    insert_after(steps, "recover", {"search", search, true});
  }

  std::vector<Command> commands() const override { return throwing_commands(tables_); }

  void permit(Referee& referee, const Call& call) const override {
    const CommandSpec& spec = call.command->spec;
    if (plays_turns(call) && referee.now() == Turn()) {
      for (const Matter& matter : attention(referee))
        referee.object(tr("{}; see to that first", matter.text));
    }
    if (!call.command->gives_task || spec.name == "halt" || spec.name == "ambush") return;
    for (const Unit* block : call.blocks) {
      if (!fate_of(referee, *block).fixed) continue;
      referee.object(tr("{} is fixed in place by a secret throw; give the order to others", block->name),
                     tr("We cannot move."));
      referee.change().edit<Fate>(block->id).fixed = false;
    }
  }

  std::optional<Shading> legal_ground(const Situation& situation, std::string_view command,
                                      const Wording& wording) const override {
    const Unit* unit = situation.world().find<Unit>(unit_on_form(wording));
    if (unit == nullptr || (command != "set-up" && (command != "march" || !waits(tables_, situation, *unit))))
      return std::nullopt;
    return ground_to_set_up(tables_, situation, *unit);
  }

  std::optional<std::string> pointed(const Situation& situation, const UnitId& id,
                                     Point point) const override {
    const Unit* unit = situation.world().find<Unit>(id);
    if (unit == nullptr || !waits(tables_, situation, *unit)) return std::nullopt;
    return fmt::format("set-up {} at {}", as_word(id.text), as_subject(point));
  }

  std::optional<Prospect> prospect(const Situation& situation, const Call& call) const override {
    if (call.command->spec.name != "set-up") return std::nullopt;
    return prospect_of_setting_up(tables_, situation, call);
  }

  bool judges_pairs() const override { return true; }

  /// Nobody runs into him through the wall of his room.
  std::optional<Encounter> encounter(const Situation& situation, const Unit& piece,
                                     const Unit& /*enemy*/) const override {
    if (!fate_of(situation, piece).hidden || room_of(tables_, situation, piece) == nullptr)
      return std::nullopt;
    return Encounter{Length(0), false};
  }

  std::optional<bool> shows(const Situation& situation, const Unit& unit) const override {
    return fate_of(situation, unit).hidden ? std::optional(false) : std::nullopt;
  }

  std::optional<bool> spots(const Situation& situation, const Unit& observer,
                            const Unit& enemy) const override {
    const Fate& fate = fate_of(situation, enemy);
    if (fate.hidden) return false;
    const Zone* room = fate.finder.empty() ? nullptr : room_of(tables_, situation, enemy);
    return room != nullptr && !observer.off_map && room->contains(observer.at) ? std::optional(true)
                                                                               : std::nullopt;
  }

  void depict(const Situation& situation, const Unit& observer, const Unit& enemy,
              Sighting& sighting) const override {
    if (fate_of(situation, enemy).finder == observer.side) sighting.holds = enemy.name;
  }

  void show(const Situation& situation, const Knowledge& knowledge, Shown& shown) const override {
    const SideId& side = situation.seat(knowledge.id).side;
    for (const SecretThrow& table : tables_) {
      if (const Thrown* thrown = table.side == side ? result_of(situation, table) : nullptr) {
        shown.notices.push_back(
            tr("{}: you threw {}. {}", table.name, thrown->total, table.entry_for(thrown->total).text));
      }
    }
    for (const Fate& fate : situation.world().all<Fate>()) {
      const Unit& unit = situation.unit(fate.id);
      if (unit.side == side) mark_choice(situation, unit, shown.marks);
      // Where word must travel, the finder's report tells it.
      if (fate.finder == side && !word_travels(situation))
        shown.notices.push_back(tr("You have found {}.", unit.name));
    }
  }

  void show_truth(const Situation& situation, Picture& picture) const override {
    for (const Fate& fate : situation.world().all<Fate>())
      mark_choice(situation, situation.unit(fate.id), picture.marks);
  }

  std::vector<Matter> attention(const Situation& situation) const override {
    std::vector<Matter> matters;
    for (const SecretThrow& table : tables_) {
      const std::string& side = situation.name_of(table.side);
      if (result_of(situation, table) == nullptr) {
        matters.push_back({.text = tr("{}: the secret throw of {} is still to be made", table.name, side),
                           .line = "secret-throw " + as_word(table.id),
                           .button = tr_in("verb", "Throw"),
                           .urgent = true});
      }
      for (const UnitId& id : table.units) {
        if (!waits(tables_, situation, situation.unit(id))) continue;
        matters.push_back({.text = tr("{} has no place yet: select it, and right-click where {} chooses",
                                      situation.name_of(id), side),
                           .unit = id,
                           .urgent = true});
      }
    }
    return matters;
  }

  std::vector<SavedAttribute> position(const Situation& situation) const override {
    std::vector<SavedAttribute> saved;
    for (const SecretThrow& table : tables_) {
      const Thrown* thrown = result_of(situation, table);
      if (thrown == nullptr) continue;
      saved.push_back({"throw", table.id, "thrown", std::to_string(thrown->total)});
      for (const Effect& effect : table.entry_for(thrown->total).effects) {
        const auto& fate = situation.world().get<Fate>(effect.unit);
        saved.push_back({"force", effect.unit.text, "freed", effect.fixed && !fate.fixed ? "true" : ""});
        saved.push_back({"force", effect.unit.text, "found", effect.hidden && !fate.hidden ? "true" : ""});
      }
    }
    for (const Fate& fate : situation.world().all<Fate>()) {
      if (!fate.home || !situation.unit(fate.id).off_map) continue;
      saved.push_back({"force", fate.id.text, "off-map", ""});
      saved.push_back({"force", fate.id.text, "x", format_number(fate.home->x, 4)});
      saved.push_back({"force", fate.id.text, "y", format_number(fate.home->y, 4)});
    }
    return saved;
  }

  std::vector<Particular> particulars(const Situation& situation, const Unit& unit) const override {
    const Fate& fate = fate_of(situation, unit);
    std::vector<std::string> states;
    if (fate.hidden) states.push_back(tr("hidden"));
    if (fate.fixed) states.push_back(tr("fixed"));
    if (states.empty()) return {};
    const std::string words = listed(states, "and");
    const char* alone = fate.hidden ? "hidden" : "fixed";
    return {{.name = "secret-setup",
             .label = tr("By a secret throw"),
             .value = states.size() > 1 ? "hidden fixed" : alone,
             .caption = words,
             .words = words}};
  }

 private:
  void mark_choice(const Situation& situation, const Unit& unit, std::vector<Mark>& marks) const {
    if (!waits(tables_, situation, unit)) return;
    for (const Zone& zone : zones_of(tables_, situation, unit))
      marks.push_back(outline_mark(situation, {.side = unit.side, .outline = zone.outline}));
  }

  Throws tables_;
};

}  // namespace

RuleListing listing() {
  return {.id = "secret-setup",
          .summary = tr("A throw that only one side sees changes, fixes, places or hides its units"),
          .make = make_rule<SecretSetup>};
}

}  // namespace kriegsspiel::secret_setup
