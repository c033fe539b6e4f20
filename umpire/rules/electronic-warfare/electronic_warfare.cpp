#include "umpire/rules/electronic-warfare/electronic_warfare.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "maps/text/language.hpp"
#include "maps/text/words.hpp"
#include "umpire/referee/blinds.hpp"
#include "umpire/referee/core_commands.hpp"
#include "umpire/referee/prose.hpp"
#include "umpire/rules/electronic-warfare/sets.hpp"
#include "umpire/world/stored_form.hpp"

namespace kriegsspiel::electronic_warfare {

KRIEGSSPIEL_STORED(Set, id, faces, markers, activation, throws)
KRIEGSSPIEL_STORED(Contest, id, going_dark, attacker, defender, attack, defence, answering)

namespace {

using namespace skirmish;
using Type = ParameterType;

const Contest* contest_in(const Situation& situation) { return situation.world().find<Contest>({}); }

/// The set whose word it is. Empty if the dice are all that is left.
const UnitId& to_answer(const Contest& contest) {
  return contest.answering ? contest.attacker : contest.defender;
}

std::string name_of(const Contest& contest) {
  return contest.going_dark ? tr("going dark") : tr("remote spotting");
}

class ElectronicWarfare final : public Rule {
 public:
  ElectronicWarfare(Reader& figures, const Setting& /*setting*/)
      : grades_(read_grades(figures, "grade")),
        markers_(figures.required("markers").integer(1, 10)),
        open_die_(read_die(figures.required("open-die"))),
        cover_die_(read_die(figures.required("cover-die"))),
        no_set_die_(read_die(figures.required("no-set-die"))),
        unseen_(figures.required("unseen").integer(0, 4)),
        inactive_(figures.required("inactive").integer(0, 4)) {}

  void declare_tables(World& world) const override {
    declare_table<Set>(world);
    declare_table<Contest>(world);
  }

  void deploy(Referee& referee, Claims& claims) const override {
    for (const UnitEntry& entry : referee.scenario().units) {
      const UnitId& id = entry.force.id;
      const std::optional<Value> grade = claims.forces.at(id).optional("set");
      if (!grade) continue;
      if (referee.kind_of(referee.unit(id)).fixed) grade->refuse(tr("cannot be, as only troops work a set"));
      Set& set = referee.change().put(Set{id, grades_[grade->choice(names_of(grades_))].faces});
      if (!claim_flag(claims, id, "set-active")) continue;
      set.markers = markers_;
      set.activation = 0;
    }
  }

  std::vector<Command> commands() const override {
    const auto spec = [](const char* name, const std::string& title, const std::string& help,
                         const std::string& prompt) {
      return CommandSpec{
          .name = name,
          .menu = "Orders",
          .title = title,
          .help = help,
          .parameters = {unit_parameter(), {"markers", Type::number, "markers", prompt, true}}};
    };
    std::vector<std::string> grades = names_of(grades_);
    grades.emplace_back("none");
    return {
        {spec(
             "go-active", tr("Set: go active"),
             tr("Makes a unit's set active, for no action. Each marker that it spends shifts the enemy's die "
                "down."),
             tr("Markers to spend on hiding")),
         Action{[this](Referee& referee, const Call& call, const Unit& unit) {
           go_active(referee, call, unit);
         }}},
        {spec("remote-spot", tr("Set: remote spotting"),
              tr("Begins an attempt on one hidden enemy, picked at random, for one marker or more."),
              tr("Markers in all")),
         [this](Referee& referee, const Call& call) { begin(referee, call, false); }},
        {spec("check-cover", tr("Set: check own cover"),
              tr("Tries to learn which of the side's units the enemy has spotted, for one marker or more."),
              tr("Markers in all")),
         [this](Referee& referee, const Call& call) { check_cover(referee, call); }},
        {spec("go-dark", tr("Set: go dark"),
              tr("Begins an attempt to hide again every unit that no enemy has in sight, for one marker or "
                 "more."),
              tr("Markers in all")),
         [this](Referee& referee, const Call& call) { begin(referee, call, true); }},
        {{.name = "spend",
          .menu = "Orders",
          .title = tr("Set: answer with markers"),
          .help =
              tr("Gives the defender's markers against the task that has begun, or the attacker's answer, "
                 "and throws once both have spoken."),
          .parameters = {{"markers", Type::number, "", tr("How many markers?")}}},
         [this](Referee& referee, const Call& call) { spend(referee, call); }},
        umpires_edit({.name = "fit-set",
                      .title = tr("Give or take a set"),
                      .help = tr("Gives a unit an inactive set of that grade, or takes its set away."),
                      .parameters = {unit_parameter(),
                                     {"grade", Type::choice, "", tr("Grade"), false, false, grades}}},
                     [this](Referee& referee, const Call& call) { fit(referee, call); })};
  }

  void permit(Referee& referee, const Call& call) const override {
    const Contest* contest = contest_in(referee);
    const CommandSpec& spec = call.command->spec;
    if (contest == nullptr || spec.name == "spend") return;
    const std::string reason = tr(R"({}'s {} is not settled; finish it with "spend")",
                                  referee.name_of(contest->attacker), name_of(*contest));
    if (spec.name == "remote-spot" || spec.name == "go-dark" || spec.name == "fit-set") throw Refused{reason};
    if (spec.menu == "Orders" || plays_turns(call)) referee.object(reason);
  }

  void show(const Situation& situation, const Knowledge& knowledge, Shown& shown) const override {
    const SideId& side = situation.seat(knowledge.id).side;
    for (const Unit* unit : situation.roster()) {
      if (unit->side != side || !unit->alive() || situation.world().find<Set>(unit->id) == nullptr) continue;
      const int markers = markers_of(situation, unit->id);
      note_on_sheet(shown, *unit,
                    markers == 0 ? tr("set inactive") : tr("set active, {}", in_markers(markers)));
    }
    const Contest* contest = contest_in(situation);
    if (contest == nullptr || to_answer(*contest).empty() || situation.side_of(to_answer(*contest)) != side)
      return;
    shown.notices.push_back(
        tr("{} You have {}.",
           contest->answering ? tr("Do you answer with markers?") : tr("Do you spend markers against it?"),
           markers_of(situation, to_answer(*contest))));
  }

  std::vector<Matter> attention(const Situation& situation) const override {
    if (const Contest* contest = contest_in(situation)) return answers_to(situation, *contest);
    std::vector<Matter> matters;
    const SideId& to_play = situation.world().get<Play>().to_play;
    for (const Set& set : situation.world().all<Set>()) {
      const Unit& unit = situation.unit(set.id);
      if (!unit.alive() || (!to_play.empty() && unit.side != to_play)) continue;
      const auto offer = [&](const std::string& text, const char* command, const std::string& button) {
        matters.push_back(
            {text, std::nullopt, unit.id, fmt::format("{} {}", command, as_word(unit.id.text)), button});
      };
      const Squad& squad = squad_of(situation, unit);
      if (const int markers = markers_of(situation, unit.id); markers > 0) {
        offer(tr("{}'s set has {}", unit.name, in_markers(markers)), "remote-spot", tr("Remote spot"));
        offer(tr("or it asks who has been spotted"), "check-cover", tr("Check cover"));
        offer(tr("or it hides its side again"), "go-dark", tr("Go dark"));
      } else if (situation.now() > Turn() &&
                 (squad.activated != situation.now() ||
                  (squad.actions_left > 0 && set.activation != squad.activations))) {
        offer(tr("{}'s set is inactive", unit.name), "go-active", tr("Go active"));
      }
    }
    return matters;
  }

  std::vector<Particular> particulars(const Situation& situation, const Unit& unit) const override {
    const Set* set = situation.world().find<Set>(unit.id);
    if (set == nullptr) return {};
    const int markers = markers_of(situation, unit.id);
    return {{.name = "set",
             .label = tr_in("of electronic warfare", "Set"),
             .value = fmt::format("d{}", set->faces)},
            {.name = "markers",
             .label = tr_in("of electronic warfare", "Markers"),
             .value = std::to_string(markers),
             .words = markers == 0 ? tr("inactive") : ""}};
  }

 private:
  static std::vector<Matter> answers_to(const Situation& situation, const Contest& contest) {
    const std::string task =
        tr_in("whose task", "{}'s {}", situation.name_of(contest.attacker), name_of(contest));
    const UnitId& id = to_answer(contest);
    if (id.empty())
      return {
          {tr("{} meets no active set", task), std::nullopt, {}, "spend 0", tr_in("verb", "Throw"), true}};
    const std::string& side = situation.name_of(situation.side_of(id));
    std::vector<Matter> matters{{contest.answering ? tr("Ask {}: markers for {}?", side, task)
                                                   : tr("Ask {}: markers against {}?", side, task),
                                 std::nullopt, id, "spend 0", tr("None"), true}};
    for (int number = 1; number <= markers_of(situation, id); ++number) {
      matters.push_back({tr("{} spends {}", side, in_markers(number)), std::nullopt, id,
                         fmt::format("spend {}", number), tr("Spend {}", number), true});
    }
    return matters;
  }

  int markers_in(const Call& call, int least) const {
    return call.has("markers") ? whole_number(call, "markers", 0, least, markers_) : least;
  }

  void fit(Referee& referee, const Call& call) const {
    const Unit& unit = actor_of(referee, call);
    if (referee.is_false(unit)) throw Refused{tr("{} is a dummy; choose a real unit", unit.name)};
    const auto grade = std::ranges::find(grades_, call.get<std::string>("grade"), &Grade::name);
    if (grade == grades_.end()) {
      referee.change().erase<Set>(unit.id);
    } else {
      referee.change().put(Set{unit.id, grade->faces});
    }
    referee.log(tr("The set of {} is now: {}.", unit.name, call.get<std::string>("grade")));
  }

  /// Its owner hears the same, and pays the same, whether or not the enemy has a set and whoever wins.
  void go_active(Referee& referee, const Call& call, const Unit& unit) const {
    require_set(referee, unit);
    Set& set = referee.change().edit<Set>(unit.id);
    const int activation = squad_of(referee, unit).activations;
    if (set.activation == activation)
      referee.object(
          tr("the set of {} has gone active in this activation already; wait for the next", unit.name));
    const int spent = markers_in(call, 0);
    set.activation = activation;
    set.markers = markers_ - spent;
    tell(referee, unit.side, unit.name,
         tr("The set has gone active, and has {} left.", in_markers(set.markers)));
    const Unit* listener = best_set(referee, opponent_of(referee, unit.side));
    Duel duel(referee, unit, tr("{} goes active", unit.name));
    const int own = duel.throw_for(unit.name, shifted(set.faces, {}));
    if (listener == nullptr) return duel.close(tr("The enemy has no set to hear it."));
    const int his = duel.throw_for(
        listener->name,
        shifted(referee.world().get<Set>(listener->id).faces,
                {{markers_of(referee, listener->id) > 0 ? 0 : -inactive_, tr("being inactive")},
                 {-spent, tr("the other's markers")}}));
    duel.close(his > own ? tr("{} is revealed, and is not told so.", unit.name)
                         : tr("{} goes unheard.", unit.name));
    if (his <= own) return;
    reveal(referee, unit, nullptr);
    notice(referee, listener->side, tr("An enemy set goes active: {}.", as_spotted(referee, unit)));
  }

  /// Returns the markers that the task has.
  int pay_for_task(Referee& referee, const Call& call, const Unit& unit) const {
    require_set(referee, unit);
    review_all(referee);
    take_markers(referee, unit.id, markers_in(call, 1));
    return markers_in(call, 1);
  }

  int throw_against(const Situation& situation, Duel& duel, const UnitId& defender, int markers) const {
    if (defender.empty())
      return duel.throw_for(tr("The enemy, with no active set,"), shifted(no_set_die_, {}));
    return duel.throw_for(situation.name_of(defender),
                          shifted(situation.world().get<Set>(defender).faces,
                                  {{markers, tr_in("reason for a shift", "markers")}}));
  }

  void check_cover(Referee& referee, const Call& call) const {
    const Unit& unit = actor_of(referee, call);
    const int markers = pay_for_task(referee, call, unit);
    const Unit* defender = active_set(referee, opponent_of(referee, unit.side));
    Duel duel(referee, unit, tr("{} checks its side's cover", unit.name));
    const int own = throw_for_task(referee, duel, unit, markers);
    const bool works = own > throw_against(referee, duel, defender != nullptr ? defender->id : UnitId(), 0);
    duel.close(works ? tr("The check works.") : tr("The check fails."));
    std::vector<std::string> spotted;
    for (const Unit* each : referee.roster()) {
      if (each->side == unit.side && each->alive() && !squad_of(referee, *each).is_hidden())
        spotted.push_back(each->name);
    }
    tell(referee, unit.side, unit.name,
         !works            ? tr("The check of our cover has failed.")
         : spotted.empty() ? tr("The enemy has spotted none of us.")
                           : tr("The enemy has spotted {}.", listed(spotted, "and")));
    if (defender != nullptr)
      tell(referee, defender->side, defender->name, tr("Our network has been probed."));
    publish(referee);
  }

  /// The task waits for the umpire even if nobody can answer, or its speed would tell of the enemy's set.
  void begin(Referee& referee, const Call& call, bool going_dark) const {
    const Unit& unit = actor_of(referee, call);
    Contest contest{
        .going_dark = going_dark, .attacker = unit.id, .attack = pay_for_task(referee, call, unit)};
    tell(referee, unit.side, unit.name,
         tr("{} has begun, with {}.", capitalised(name_of(contest)), in_markers(contest.attack)));
    const Unit* listener = best_set(referee, opponent_of(referee, unit.side));
    if (listener != nullptr && markers_of(referee, listener->id) > 0) {
      contest.defender = listener->id;
      tell(referee, listener->side, listener->name,
           going_dark ? tr("The enemy is attempting to go dark.")
                      : tr("The enemy is attempting remote spotting."));
    } else if (listener != nullptr && !going_dark) {
      tell(referee, listener->side, listener->name, tr("The enemy has attempted remote spotting."));
    }
    referee.change().put(contest);
    publish(referee);
  }

  void spend(Referee& referee, const Call& call) const {
    if (contest_in(referee) == nullptr)
      throw Refused{tr(R"(no task waits for markers; begin one with "remote-spot" or "go-dark")")};
    Contest contest = *contest_in(referee);
    const int markers = markers_in(call, 0);
    if (markers > 0 && to_answer(contest).empty())
      throw Refused{tr(R"(the defender has no active set; throw with "spend 0")")};
    if (markers > 0) take_markers(referee, to_answer(contest), markers);
    (contest.answering ? contest.attack : contest.defence) += markers;
    const Unit& unit = referee.unit(contest.attacker);
    review_all(referee);
    if (!contest.answering && markers > 0 && markers_of(referee, unit.id) > 0) {
      contest.answering = true;
      referee.change().put(contest);
      tell(referee, unit.side, unit.name, tr("The enemy spends {} against us.", in_markers(markers)));
    } else {
      referee.change().erase<Contest>({});
      contest.going_dark ? go_dark(referee, contest, unit) : spot_remotely(referee, contest, unit);
    }
    publish(referee);
  }

  void spot_remotely(Referee& referee, const Contest& contest, const Unit& unit) const {
    const SideId& enemy = opponent_of(referee, unit.side);
    Blocks hidden = units_of(referee, enemy);
    // A dummy that was found would go, and so tell its owner of the attempt and of its result.
    std::erase_if(hidden, [&](const Unit* each) {
      return referee.is_false(*each) || !squad_of(referee, *each).is_hidden();
    });
    Duel duel(referee, unit, tr("{} spots remotely", unit.name));
    const int own = throw_for_task(referee, duel, unit, contest.attack);
    const Unit* found = nullptr;
    if (!hidden.empty()) {
      std::vector<std::string> ids;
      for (const Unit* each : hidden) ids.push_back(each->id.text);
      const int count = static_cast<int>(hidden.size());
      const int drawn =
          derived_throw(referee.desk().seed, referee.now(), "remote target", duel.subject(), 0, count);
      const Unit& target = *hidden[duel.hearing().choose("target", tr("Picked at random"), ids,
                                                         static_cast<std::size_t>(drawn - 1))];
      const bool in_cover = !target.off_map && referee.in_cover(target.at);
      duel.hearing().explain(tr("Of {} hidden, the lot falls on {}, {}.", count, target.name,
                                target.off_map ? tr("off the table")
                                : in_cover     ? tr("in cover")
                                               : tr("in the open")));
      const Die die = shifted(in_cover ? cover_die_ : open_die_,
                              {{onlookers(referee, target).empty() ? unseen_ : 0, tr("being out of sight")},
                               {contest.defence, tr_in("reason for a shift", "markers")}});
      if (own > duel.throw_for(target.name, die)) found = &target;
    }
    duel.close(found != nullptr ? tr("It is spotted.")
               : hidden.empty() ? tr("No enemy is hidden.")
                                : tr("It stays hidden."));
    if (found != nullptr) reveal(referee, *found, nullptr);
    if (found == nullptr || found->alive()) {
      tell(referee, unit.side, unit.name,
           found == nullptr ? tr("Remote spotting finds nothing.")
                            : tr("Remote spotting finds {}.", as_spotted(referee, *found)));
    }
    if (!contest.defender.empty()) {
      tell(referee, enemy, referee.name_of(contest.defender),
           found != nullptr ? tr("The enemy's remote spotting has worked.")
                            : tr("The enemy's remote spotting has failed."));
    }
  }

  void go_dark(Referee& referee, const Contest& contest, const Unit& unit) const {
    Duel duel(referee, unit, tr("{} goes dark", unit.name));
    const int own = throw_for_task(referee, duel, unit, contest.attack);
    const bool works = own > throw_against(referee, duel, contest.defender, contest.defence);
    duel.close(works ? tr("Every unit that no enemy has in sight is hidden again.")
                     : tr("Nothing is hidden."));
    tell(referee, unit.side, unit.name, works ? tr("We have gone dark.") : tr("We have failed to go dark."));
    for (const Unit* each : works ? units_of(referee, unit.side) : Blocks()) {
      if (onlookers(referee, *each).empty()) change_squad(referee, *each).tracked = false;
    }
  }

  std::vector<Grade> grades_;
  int markers_;
  int open_die_;
  int cover_die_;
  int no_set_die_;
  int unseen_;
  int inactive_;
};

}  // namespace

RuleListing listing() {
  return {.id = rule_id,
          .summary = tr("Sets spot from afar, check their side's cover, and hide it again"),
          .needs = {"blind-spotting"},
          .make = make_rule<ElectronicWarfare>};
}

}  // namespace kriegsspiel::electronic_warfare
