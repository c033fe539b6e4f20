#include "umpire/rules/morning-mist/morning_mist.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <set>

#include "maps/text/language.hpp"
#include "maps/text/words.hpp"
#include "maps/xml/map_words.hpp"
#include "umpire/referee/blinds.hpp"
#include "umpire/referee/forms.hpp"
#include "umpire/referee/keeping_position.hpp"
#include "umpire/referee/obeying.hpp"
#include "umpire/referee/word_lists.hpp"
#include "umpire/referee/worksheet.hpp"
#include "umpire/referee/zones.hpp"
#include "umpire/rules/morning-mist/placing.hpp"
#include "umpire/world/stored_form.hpp"

namespace kriegsspiel::morning_mist {

KRIEGSSPIEL_STORED_VALUES(Stage, scouting, deploying, exchanging, throwing, appearing, moving, fighting)
KRIEGSSPIEL_STORED_VALUES(Entrance, by_a_friend, landing, ahead)
KRIEGSSPIEL_STORED(Arrival, unit, entrance)
KRIEGSSPIEL_STORED(Bound, id, stage, side, dice, rethrown, pips, arrivals, movers, returned)
KRIEGSSPIEL_STORED(Traits, id, general, fast)

namespace {

Terms read_terms(Reader& figures, const Setting& setting) {
  const std::vector<SideEntry>& sides = setting.scenario.sides;
  if (sides.size() != 2)
    figures.refuse(tr("\"morning-mist\" is for two sides, and the scenario has {}", sides.size()));
  const auto length = [&](std::string_view name) {
    return figures.required(name).length(setting.map->scale);
  };
  const auto count = [&](std::string_view name, int least) {
    return figures.required(name).integer(least, 100);
  };
  const std::optional<Value> attacker = figures.optional("attacker");
  Terms terms;
  terms.attacker = attacker ? side_named(*attacker, setting.scenario) : sides.back().id;
  terms.defender = sides[sides.front().id == terms.attacker ? 1 : 0].id;
  terms.first =
      figures.required("first-bound").choice({"attacker", "defender"}) == 0 ? terms.attacker : terms.defender;
  terms.attack =
      Bearing(90.0 * static_cast<double>(
                         figures.required("attacker-edge").choice({"south", "west", "north", "east"})));
  terms.deployed = figures.required("deployed").flag();
  terms.scouting_dice = count("scouting-dice", 1);
  terms.faces = count("faces", 2);
  terms.light = words_in(figures.required("light"));
  terms.fast = words_in(figures.required("fast"));
  terms.mounted = words_in(figures.required("mounted"));
  const Value going = figures.required("bad-going");
  for (const std::string& word : words_in(going)) {
    const auto kind = std::ranges::find(area_kind_words, word);
    if (kind == area_kind_words.end())
      going.refuse(tr("names no kind of area; {}", suggestion(word, area_kind_words)));
    terms.bad_going.push_back(static_cast<AreaKind>(kind - area_kind_words.begin()));
  }
  terms.from_centre = length("from-centre");
  terms.fast_ahead = length("fast-ahead");
  terms.slow_ahead = length("slow-ahead");
  terms.slow_ahead_bad = length("slow-ahead-bad");
  terms.from_enemy = length("from-enemy");
  terms.surprise = length("surprise");
  terms.shore = length("shore");
  terms.command = length("command");
  terms.contact = length("contact");
  terms.snap = length("snap");
  terms.landing = count("landing", 0);
  terms.cost = count("cost", 0);
  terms.returns = count("returns", 0);
  return terms;
}

/// It holds nothing but what both players have seen thrown and done.
std::string stage_of(const Situation& situation) {
  const Bound& bound = bound_in(situation);
  const std::string& name = situation.name_of(bound.side);
  if (bound.stage == Stage::scouting) return tr("{} scouts", name);
  if (bound.stage == Stage::exchanging) return tr("{} may exchange", name);
  int thrown = 0;
  for (const int face : bound.dice) thrown += face;
  if (bound.stage == Stage::deploying) return tr("{} deploys at least {}", name, thrown);
  if (bound.stage == Stage::throwing) return tr("{}'s bound", name);
  if (bound.stage == Stage::fighting) return tr("{}'s bound: combats", name);
  return tr("{}'s bound: {} of {} left", name, bound.pips, price(thrown));
}

class MorningMist final : public Rule, public HasWorksheet, public KeepsPosition {
 public:
  MorningMist(Reader& figures, const Setting& setting) : terms_(read_terms(figures, setting)) {}

  void declare_tables(World& world) const override {
    declare_table<Bound>(world);
    declare_table<Traits>(world);
  }

  void deploy(Referee& referee, Claims& claims) const override {
    std::set<SideId> led;
    for (const Unit* unit : referee.roster()) {
      Reader& reader = claims.forces.at(unit->id);
      const std::optional<Value> general = reader.optional("general");
      Traits traits{unit->id, general && general->flag()};
      if (traits.general && !led.insert(unit->side).second)
        general->refuse(tr("gives {} a second general; keep one", referee.name_of(unit->side)));
      if (const std::optional<Value> fast = reader.optional("fast")) traits.fast = fast->flag();
      referee.change().put(traits);
    }
    referee.change().put(Bound{.side = terms_.attacker});
    if (terms_.deployed) begin_next_bound(referee, terms_);
  }

  std::vector<Command> commands() const override {
    std::vector<Command> all = sequence_commands(terms_);
    for (Command& command : element_commands(terms_)) all.push_back(std::move(command));
    return all;
  }

  void amend(std::vector<Command>& all) const override {
    static const std::set<std::string> senseless{
        "order",         "instruct",         "interpret",     "backdate",       "forward",
        "report",        "step-length",      "run-on",        "sighting",       "weather",
        "destroy",       "repair",           "obstacle",      "clear-obstacle", "delay-dispatch",
        "lose-dispatch", "capture-dispatch", "edit-dispatch", "edit-order",     "pin",
        "unpin"};
    std::erase_if(
        all, [](const Command& each) { return each.spec.for_unit || senseless.contains(each.spec.name); });
    Command& step = *std::ranges::find(all, "step", [](const Command& each) { return each.spec.name; });
    step.spec.help = tr("Goes on to the next part of the deployment or of the bound.");
    step.act = [this](Referee& referee, const Call& call) {
      const std::string line = next_matter(referee, terms_).line;
      const std::vector<Command> known = commands_of(referee.setting());
      perform(referee, parse(referee, known, line.empty() ? "deployed" : line, call.written).value());
    };
  }

  void arrange(Steps& steps) const override {
    insert_after(steps, "clock",
                 {"next bound", [this](Referee& referee) { begin_next_bound(referee, terms_); }});
  }

  void permit(Referee& referee, const Call& call) const override {
    if (call.command->spec.name != "advance") return;
    expect(referee, terms_, bound_in(referee).side, Stage::appearing, Stage::fighting);
    if (call.maybe<int>("span").value_or(1) > 1 || call.has("until"))
      referee.object(tr("that could skip a player's bound; end one bound at a time"));
  }

  std::optional<Shading> legal_ground(const Situation& situation, std::string_view command,
                                      const Wording& wording) const override {
    const Unit* unit = situation.world().find<Unit>(unit_on_form(wording));
    if (unit == nullptr || !unit->alive()) return std::nullopt;
    const std::string verb = command == "march" ? verb_for(situation, *unit) : std::string(command);
    if (verb == "deploy") return Placing(situation, terms_, *unit).ground_to_deploy();
    if (verb == "appear") return Placing(situation, terms_, *unit).ground_to_appear();
    if (verb != "move" || unit->off_map) return std::nullopt;
    const Length most = situation.kind_of(*unit).rates.march;
    return Shading{
        mask_where(situation.map(), [&](Point point) { return within(distance(point, unit->at), most); }),
        tr("a move of {}, for {} ({} left)", situation.describe(most),
           price(out_of_command(situation, terms_, {unit}) ? 2 : 1), bound_in(situation).pips)};
  }

  std::optional<std::string> pointed(const Situation& situation, const UnitId& id,
                                     Point point) const override {
    const Unit* unit = situation.world().find<Unit>(id);
    const std::string verb = unit != nullptr ? verb_for(situation, *unit) : "move";
    return fmt::format("{} {} {} {}", verb, as_word(id.text), verb == "move" ? "to" : "at",
                       as_subject(point));
  }

  std::optional<Prospect> prospect(const Situation& situation, const Call& call) const override {
    return prospect_of(situation, terms_, call);
  }

  std::optional<bool> shows(const Situation& /*situation*/, const Unit& unit) const override {
    return !unit.off_map;
  }

  /// A painted base shows what it is and which way it faces.
  void depict(const Situation& situation, const Unit& /*observer*/, const Unit& enemy,
              Sighting& sighting) const override {
    sighting.kind = enemy.kind;
    sighting.heading = enemy.facing;
    sighting.size.clear();
    if (situation.world().get<Traits>(enemy.id).general) sighting.holds = tr("general");
  }

  void show(const Situation& situation, const Knowledge& knowledge, Shown& shown) const override {
    shown.stage = stage_of(situation);
    list_pool(knowledge, tr("In the mist"), shown);
    for (const Belief& belief : knowledge.contacts) {
      // Nothing else is written on a base.
      if (belief.in_sight && !belief.sighting.holds.empty())
        shown.marks.push_back(
            {.shape = MarkShape::note, .points = {belief.sighting.at}, .text = belief.sighting.holds});
    }
    if (situation.seat(knowledge.id).side == bound_in(situation).side) mark_limits(situation, shown.marks);
  }

  void show_truth(const Situation& situation, Picture& picture) const override {
    picture.stage = stage_of(situation);
    mark_limits(situation, picture.marks);
  }

  std::vector<Matter> attention(const Situation& situation) const override {
    std::vector<Matter> matters{next_matter(situation, terms_)};
    if (!may_rethrow(situation)) return matters;
    const Bound& bound = bound_in(situation);
    matters.insert(matters.begin(),
                   {.text = tr("{} has more light elements, and may throw the {} again",
                               situation.name_of(terms_.enemy_of(bound.side)), bound.dice.front()),
                    .line = "rethrow low",
                    .button = tr("Rethrow")});
    return matters;
  }

  std::vector<SavedAttribute> position(const Situation& situation) const override {
    const Bound& bound = bound_in(situation);
    if (bound.stage < Stage::throwing) return {};
    return {{"rule", "morning-mist", "deployed", "true"},
            {"rule", "morning-mist", "first-bound", bound.side == terms_.attacker ? "attacker" : "defender"}};
  }

  std::vector<Particular> particulars(const Situation& situation, const Unit& unit) const override {
    const bool fast = is_fast(situation, terms_, unit);
    Particular troops{.name = "troops",
                      .label = tr("Troops"),
                      .value = fast ? "fast" : "slow",
                      .words = fast ? tr("fast") : tr("slow")};
    const auto add = [&](const char* value, const std::string& words) {
      troops.value.append(" ").append(value);
      troops.words += ", " + words;
    };
    if (is_among(situation, unit, terms_.mounted)) add("mounted", tr("mounted"));
    if (is_among(situation, unit, terms_.light)) add("light", tr_in("troops", "light"));
    if (situation.world().get<Traits>(unit.id).general) add("general", tr("the general"));
    std::vector<Particular> all{troops};
    if (unit.on_map()) {
      const std::optional<std::string> astray = out_of_command(situation, terms_, {&unit});
      all.push_back({.name = "in-command",
                     .label = tr("In command"),
                     .value = astray ? "no" : "yes",
                     .words = astray ? tr("no: {}", *astray) : tr("yes")});
    }
    return all;
  }

  Worksheet worksheet(const Situation& situation) const override {
    const Bound& bound = bound_in(situation);
    const Matter next = next_matter(situation, terms_);
    Worksheet sheet{.title = stage_of(situation), .hint = next.text + ".", .columns = {tr("Where"), "", ""}};
    for (const SideId& side : {bound.side, terms_.enemy_of(bound.side)}) {
      const Livery livery = situation.livery_of(side);
      sheet.rows.push_back({.key = "side:" + side.text,
                            .name = situation.name_of(side),
                            .livery = livery,
                            .heads = true,
                            .cells = {{tr("{} in the pool", pool_of(situation, side).size())}, {}, {}}});
      for (const Unit* unit : elements_of(situation, side)) {
        if (side != bound.side && (bound.stage != Stage::fighting || unit->off_map)) continue;
        std::vector<Cell> cells = deeds_of(situation, *unit);
        cells.insert(cells.begin(), {.text = standing_of(situation, *unit), .assumed = unit->off_map});
        cells.resize(sheet.columns.size());
        sheet.rows.push_back({unit->id.text, unit->name, unit->id, livery, false, std::move(cells)});
      }
    }
    if (may_rethrow(situation))
      sheet.buttons = {{tr("Rethrow low"), "rethrow low"}, {tr("Rethrow high"), "rethrow high"}};
    if (bound.stage == Stage::appearing || bound.stage == Stage::moving)
      sheet.buttons.push_back({tr("End bound"), "advance"});
    if (!next.line.empty()) sheet.buttons.push_back({next.button, next.line});
    return sheet;
  }

 private:
  static std::string verb_for(const Situation& situation, const Unit& unit) {
    return bound_in(situation).stage < Stage::throwing ? "deploy" : unit.off_map ? "appear" : "move";
  }

  bool may_rethrow(const Situation& situation) const {
    return bound_in(situation).stage == Stage::deploying && !bar_to_rethrow(situation, terms_);
  }

  void mark_limits(const Situation& situation, std::vector<Mark>& marks) const {
    const Bound& bound = bound_in(situation);
    const Blocks pool = pool_of(situation, bound.side);
    if (pool.empty() || (bound.stage != Stage::deploying && bound.stage != Stage::appearing)) return;
    for (const Mark& mark : Placing(situation, terms_, *pool.front()).limits()) marks.push_back(mark);
  }

  std::string standing_of(const Situation& situation, const Unit& unit) const {
    const Bound& bound = bound_in(situation);
    if (unit.off_map) return is_fast(situation, terms_, unit) ? tr("pool, fast") : tr("pool, slow");
    if (in_close_combat(situation, terms_, unit)) return tr("in combat");
    if (bound.stage > Stage::throwing && has_appeared(situation, unit)) return tr("came out");
    return std::ranges::count(bound.movers, unit.id) > 0 ? tr("moved") : tr("on the table");
  }

  /// What can be done with the element at this stage.
  std::vector<Cell> deeds_of(const Situation& situation, const Unit& unit) const {
    const Bound& bound = bound_in(situation);
    const std::string id = as_word(unit.id.text);
    const auto by_point = [&](const std::string& label, const std::string& verb, const std::string& more) {
      const auto legal = [this, verb, wording = Wording{{"unit", {unit.id.text}}}](const Situation& now) {
        return legal_ground(now, verb, wording);
      };
      const Blank where{ParameterType::point, verb == "move" ? "to" : "at", tr("{}: where?", unit.name),
                        legal};
      return Cell{.text = label, .choices = {{label, verb + " " + id + more, {where}}}};
    };
    const auto at_once = [](const std::string& label, const std::string& line) {
      return Cell{.text = label, .choices = {{label, line}}};
    };
    if (bound.stage == Stage::deploying)
      return {by_point(unit.off_map ? tr("Deploy") : tr_in("an element", "Shift"), "deploy", "")};
    if (bound.stage == Stage::exchanging) {
      const Blank other{ParameterType::unit, "", tr("With which element? Click it, or its name")};
      return {{.text = tr("Exchange"), .choices = {{tr("Exchange"), "exchange " + id, {other}}}}};
    }
    if (unit.off_map)
      return {bound.stage == Stage::appearing ? by_point(tr("Appear"), "appear", "") : Cell{}};
    if (bound.stage == Stage::fighting) {
      const bool returns =
          unit.side == bound.side && bound.returned < terms_.returns && can_return(situation, terms_, unit);
      return {{.text = tr("Outcome"),
               .assumed = !in_close_combat(situation, terms_, unit),
               .choices = {{tr("Recoils"), "outcome " + id + " recoils"},
                           {tr("Destroyed"), "outcome " + id + " destroyed"}}},
              returns ? at_once(tr("To the pool"), "vanish " + id) : Cell{}};
    }
    if (bound.stage < Stage::appearing || bound.pips == 0 || has_appeared(situation, unit)) return {};
    return {by_point(tr_in("a unit", "Move"), "move", ""), group_with(situation, terms_, unit).size() > 1
                                                               ? by_point(tr("Move group"), "move", " group")
                                                               : Cell{}};
  }

  Terms terms_;
};

}  // namespace

RuleListing listing() {
  return {.id = "morning-mist",
          .summary =
              tr("Scouting fixes how much of an army is deployed, and the rest comes out of a hidden pool"),
          .make = make_rule<MorningMist>};
}

}  // namespace kriegsspiel::morning_mist
