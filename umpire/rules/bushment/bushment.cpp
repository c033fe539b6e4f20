#include "umpire/rules/bushment/bushment.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "maps/text/language.hpp"
#include "maps/text/words.hpp"
#include "umpire/referee/blinds.hpp"
#include "umpire/referee/core_commands.hpp"
#include "umpire/referee/keeping_position.hpp"
#include "umpire/referee/open_table.hpp"
#include "umpire/referee/tasks.hpp"
#include "umpire/rules/bushment/laying.hpp"
#include "umpire/rules/bushment/wards.hpp"
#include "umpire/world/stored_form.hpp"

namespace kriegsspiel::bushment {

KRIEGSSPIEL_STORED(Ward, id, forwardness, chit, hiding, has_lain, passed_card, failed_card, told_at, tidings,
                   must_check)

namespace {

using Type = ParameterType;

Parameter ward_parameter(bool (*fits)(const Situation&, const UnitId&)) {
  const auto offers = [fits](const Situation& situation, const Wording& /*wording*/) {
    std::vector<Offer> all;
    for (const UnitId& ward : all_wards(situation)) {
      if (fits(situation, ward)) all.push_back({ward.text, situation.name_of(ward)});
    }
    return all;
  };
  return {.name = "unit", .type = Type::unit, .prompt = tr("Which ward?"), .offers = offers};
}

bool any_ward(const Situation& /*situation*/, const UnitId& /*ward*/) { return true; }
bool must_check(const Situation& situation, const UnitId& ward) {
  return situation.world().get<Ward>(ward).must_check;
}

Point chit_in(const Value& value, const Map& map) {
  const Polyline points = value.points(1);
  if (points.size() > 1 || !map.contains(points.front())) value.refuse(tr("must be one point on the table"));
  return points.front();
}

void hold_in_reserve(Referee& referee, const Call& call) {
  const UnitId ward = ward_in(referee, call);
  if (referee.blocks_of(ward).empty())
    throw Refused{tr("{} is in reserve already; name a ward on the table", referee.name_of(ward))};
  if (has_begun(referee)) referee.object(tr("the battle has begun; keep a ward back before the first turn"));
  keep_back(referee, ward);
  referee.log(tr("{} is kept in reserve. The enemy sees a Reserve chit.", referee.name_of(ward)));
}

void enter_check(Referee& referee, const Call& call) {
  const UnitId ward = ward_in(referee, call);
  if (!must_check(referee, ward))
    referee.object(
        tr("no Falter check is due from {}; spring a bushment near it first", referee.name_of(ward)));
  referee.change().edit<Ward>(ward).must_check = false;
  const bool falters = call.get<std::string>("outcome") == "falters";
  for (const Unit* block : falters ? referee.blocks_of(ward) : Blocks()) {
    stand_down(referee, *block);
    if (block->state == UnitState::ready) referee.change(*block).state = UnitState::repulsed;
  }
  const std::string& name = referee.name_of(ward);
  referee.log(falters ? tr("{} falters, and halts.", name) : tr("{} passes its Falter check.", name), true);
}

/// Troops that walk into a bushment have found it, and one that is made to move is seen.
void find_what_is_touched(Referee& referee) {
  for (const UnitId& ward : all_wards(referee)) {
    const auto gives_away = [&](const Unit* block) {
      return block->moved || std::ranges::any_of(referee.happenings().touches, [&](const Touch& touch) {
               return touch.one == block || touch.other == block;
             });
    };
    if (in_bushment(referee, ward) && std::ranges::any_of(referee.blocks_of(ward), gives_away))
      bring_to_light(referee, ward, Discovery::found);
  }
}

class Bushment final : public Rule, public KeepsPosition {
 public:
  Bushment(Reader& figures, const Setting& setting)
      : laying_(figures, setting),
        found_on_(figures.required("found-on").integer(1, 101)),
        falter_within_(figures.required("falter-within").length(setting.map->scale)) {}

  void declare_tables(World& world) const override { declare_table<Ward>(world); }

  void deploy(Referee& referee, Claims& claims) const override {
    for (const UnitId& ward : all_wards(referee)) {
      Reader& reader = claims.forces.at(ward);
      Ward& record = referee.change().edit<Ward>(ward);
      if (const auto own = reader.optional("forwardness")) record.forwardness = own->integer(0, 100);
      if (const auto chit = reader.optional("chit")) record.chit = chit_in(*chit, referee.map());
      const bool reserve = claim_flag(claims, ward, "reserve");
      const bool has_places = !referee.blocks_of(ward).empty();
      if (const auto lies = reader.optional("lies")) {
        if (reserve || !has_places || !record.chit || lies->text().empty())
          lies->refuse(
              tr("is for a ward in a bushment; say what hides it, give it a chit and its units a place, "
                 "and leave out reserve"));
        record.hiding = lies->text();
        record.has_lain = true;
      }
      if (!reserve) continue;
      const std::optional<Point> chit = record.chit;
      if (!has_places && !chit)
        reader.refuse(tr("a ward in reserve needs a place for its chit; give its units an x and a y"));
      keep_back(referee, ward);
      if (chit) referee.change().edit<Ward>(ward).chit = chit;
    }
  }

  std::vector<Command> commands() const override {
    const auto by = [this](void (Bushment::*act)(Referee&, const Call&) const) {
      return [this, act](Referee& referee, const Call& call) { (this->*act)(referee, call); };
    };
    std::vector<Command> all{
        umpires_edit({.name = "bushment",
                      .title = tr("Set a bushment"),
                      .help = tr("Hides a whole ward about a point. The enemy sees only its Reserve chit."),
                      .parameters = {ward_parameter(any_ward),
                                     {"point", Type::point, "at", tr("Where?")},
                                     {"facing", Type::number, "facing", tr("Facing, in degrees"), true},
                                     {"ranks", Type::number, "ranks", tr("Ranks"), true}}},
                     [this](Referee& referee, const Call& call) { laying_.lay(referee, call); }),
        umpires_edit(
            {.name = "spring",
             .title = tr("Spring a bushment"),
             .help = tr("Shows the ward to all, and forces a Falter check on each enemy ward that is near."),
             .parameters = {ward_parameter(in_bushment)}},
            by(&Bushment::spring)),
        umpires_edit(
            {.name = "falter",
             .title = tr("Enter a Falter check"),
             .help =
                 tr("Enters the outcome of a ward's Falter check. One that falters halts, and is marked as "
                    "repulsed."),
             .parameters = {ward_parameter(must_check),
                            {"outcome",
                             Type::choice,
                             "",
                             tr("Outcome"),
                             false,
                             false,
                             {for_tr("holds"), for_tr("falters")}}}},
            enter_check),
        umpires_edit(
            {.name = "keep-back",
             .title = tr("Keep a ward in reserve"),
             .help = tr("Takes a ward off the table, or out of its bushment, and leaves a Reserve chit."),
             .parameters = {ward_parameter(any_ward)}},
            hold_in_reserve),
        umpires_edit({.name = "bring-on",
                      .title = tr("Bring on a reserve"),
                      .help = tr("Draws up a ward from the reserve where its chit lies."),
                      .parameters = {ward_parameter(in_reserve)}},
                     by(&Bushment::bring_on))};
    for (Command& command : all) command.spec.menu = "Orders";
    return all;
  }

  /// A bushment is this game's ambush.
  void amend(std::vector<Command>& commands) const override {
    std::erase_if(commands, [](const Command& command) { return command.spec.name == "ambush"; });
  }

  void arrange(Steps& steps) const override {
    insert_after(steps, "move", {"find bushments", [this](Referee& referee) {
                                   find_what_is_touched(referee);
                                   for (const SideEntry& side : referee.scenario().sides)
                                     cast_wary_eye(referee, laying_.field().host(side.id));
                                 }});
  }

  void permit(Referee& referee, const Call& call) const override {
    if (!call.command->gives_task || call.command->spec.name == "halt") return;
    for (const Unit* block : call.blocks) {
      if (!lies_hidden(referee, *block)) continue;
      return referee.object(
          tr("{} lies in a bushment; spring it first", referee.name_of(ward_of(referee, block->id))),
          tr("We lie hidden, and wait for the word to spring."));
    }
  }

  std::optional<bool> shows(const Situation& situation, const Unit& unit) const override {
    return situation.kind_of(unit).fixed ? std::nullopt : std::optional(!lies_hidden(situation, unit));
  }

  bool judges_pairs() const override { return true; }

  std::optional<bool> spots(const Situation& situation, const Unit& /*observer*/,
                            const Unit& enemy) const override {
    return lies_hidden(situation, enemy) ? std::optional(false) : std::nullopt;
  }

  std::optional<Shading> legal_ground(const Situation& situation, std::string_view command,
                                      const Wording& wording) const override {
    if (!side_in(situation, wording)) return std::nullopt;
    const UnitId ward = ward_of(situation, UnitId(wording.at("unit").front()));
    if (command != "bushment" && (command != "march" || !may_be_placed(situation, ward))) return std::nullopt;
    return ward.empty() ? std::nullopt : laying_.legal_ground(situation, ward, wording);
  }

  std::optional<std::string> pointed(const Situation& situation, const UnitId& unit,
                                     Point point) const override {
    const UnitId ward = ward_of(situation, unit);
    if (!may_be_placed(situation, ward)) return std::nullopt;
    return fmt::format("bushment {} at {}", as_word(ward.text), as_subject(point));
  }

  std::optional<Prospect> prospect(const Situation& situation, const Call& call) const override {
    if (call.command->spec.name != "bushment") return std::nullopt;
    return laying_.prospect(situation, call);
  }

  void depict(const Situation& situation, const Unit& /*observer*/, const Unit& enemy,
              Sighting& sighting) const override {
    show_facing(situation, enemy, sighting);
  }

  void show(const Situation& situation, const Knowledge& knowledge, Shown& shown) const override {
    const SideId& side = situation.seat(knowledge.id).side;
    mark_field(situation, side, shown.marks);
    show_wards(situation, side, shown);
  }

  void show_truth(const Situation& situation, Picture& picture) const override {
    mark_field(situation, situation.scenario().sides.front().id, picture.marks);
    for (const SideEntry& side : situation.scenario().sides)
      mark_own_wards(situation, side.id, picture.marks);
  }

  std::vector<Matter> attention(const Situation& situation) const override {
    std::vector<Matter> matters;
    for (const UnitId& ward : all_wards(situation)) {
      const auto& record = situation.world().get<Ward>(ward);
      const Blocks blocks = situation.blocks_of(ward);
      const std::optional<Point> at = blocks.empty() ? record.chit : centre_of(blocks);
      const std::string& name = situation.name_of(ward);
      const std::string word = as_word(ward.text);
      if (record.told_at == situation.now() && situation.desk().unreleased && !situation.desk().holding)
        matters.push_back(
            {tr("The screens have yet to be brought up to date"), at, ward, "release", tr("Release"), true});
      if (record.must_check) {
        matters.push_back({tr("{} passes its Falter check?", name), at, ward, "falter " + word + " holds",
                           tr("Holds"), true});
        matters.push_back(
            {tr("{} fails it?", name), at, ward, "falter " + word + " falters", tr("Falters"), true});
      }
      if (in_bushment(situation, ward)) {
        const std::vector<Neighbour> near = enemy_wards(situation, ward);
        const std::string text =
            near.empty() ? tr("{} lies in a bushment", name)
                         : tr("{} lies in a bushment, {} from {}", name,
                              situation.describe(near.front().apart), situation.name_of(near.front().ward));
        matters.push_back({text, at, ward, "spring " + word, tr("Spring"),
                           !near.empty() && within(near.front().apart, falter_within_)});
      } else if (may_be_placed(situation, ward) && !laying_.fault_of_host(situation, ward)) {
        matters.push_back(
            {.text = tr("{} may lie in a bushment: click here, and right-click the place", name),
             .unit = ward});
      } else if (in_reserve(situation, ward)) {
        matters.push_back({tr("{} is in reserve", name), at, ward, "bring-on " + word, tr("Bring on")});
      }
    }
    return matters;
  }

  std::vector<SavedAttribute> position(const Situation& situation) const override {
    std::vector<SavedAttribute> saved;
    for (const UnitId& ward : all_wards(situation)) {
      const auto& record = situation.world().get<Ward>(ward);
      const bool reserve = in_reserve(situation, ward) && situation.blocks_of(ward).empty();
      const bool has_chit = record.chit && (reserve || in_bushment(situation, ward));
      saved.push_back({"force", ward.text, "reserve", reserve ? "true" : ""});
      saved.push_back({"force", ward.text, "lies", record.hiding});
      saved.push_back(
          {"force", ward.text, "chit",
           has_chit ? format_number(record.chit->x, 4) + "," + format_number(record.chit->y, 4) : ""});
    }
    return saved;
  }

  std::vector<Particular> particulars(const Situation& situation, const Unit& unit) const override {
    const UnitId ward = ward_of(situation, unit.id);
    if (!in_bushment(situation, ward)) return {};
    return {{.name = "bushment",
             .label = tr("Bushment"),
             .value = "true",
             .words = situation.world().get<Ward>(ward).hiding}};
  }

 private:
  static bool may_be_placed(const Situation& situation, const UnitId& ward) {
    return !has_begun(situation) && (in_reserve(situation, ward) || in_bushment(situation, ward));
  }

  void mark_field(const Situation& situation, const SideId& side, std::vector<Mark>& marks) const {
    if (has_begun(situation)) return;
    std::ranges::move(laying_.field().thirds(situation.map(), laying_.field().host(side)),
                      std::back_inserter(marks));
    for (const Zone& hollow : laying_.field().hollows()) marks.push_back(outline_mark(situation, hollow));
  }

  void spring(Referee& referee, const Call& call) const {
    const UnitId ward = ward_in(referee, call);
    if (!in_bushment(referee, ward) || referee.blocks_of(ward).empty())
      throw Refused{tr("{} lies in no bushment; name a ward that does", referee.name_of(ward))};
    bring_to_light(referee, ward, Discovery::sprung);
    const std::vector<Neighbour> near = enemy_wards(referee, ward);
    for (const auto& [enemy, apart] : near) {
      const bool checks = within(apart, falter_within_);
      if (checks) referee.change().edit<Ward>(enemy).must_check = true;
      if (checks || enemy == near.front().ward) {
        const std::string& name = referee.name_of(enemy);
        referee.log(checks ? tr("{} is {} away, and must take a Falter check.", name, referee.describe(apart))
                           : tr("{} is {} away, and takes no Falter check.", name, referee.describe(apart)),
                    checks);
      }
    }
  }

  void bring_on(Referee& referee, const Call& call) const {
    const UnitId ward = ward_in(referee, call);
    if (!in_reserve(referee, ward))
      throw Refused{tr("{} is not in reserve; {}", referee.name_of(ward),
                       in_bushment(referee, ward) ? tr("use \"spring\"") : tr("name a ward that is"))};
    Blocks blocks = troops_of(referee, ward);
    std::erase_if(blocks, [](const Unit* block) { return !block->off_map; });
    const Point chit = *std::exchange(referee.change().edit<Ward>(ward).chit, std::nullopt);
    draw_up(referee, blocks,
            array_of(referee, blocks, chit, laying_.field().host(referee.side_of(ward)).forward,
                     laying_.ranks()));
    referee.log(tr("{} comes out of reserve {}.", referee.name_of(ward), referee.whereabouts(chit)), true);
  }

  /// A card is drawn while any chit is down, or the umpire's drawing one would tell what it stands for.
  void cast_wary_eye(Referee& referee, const Host& host) const {
    if (!host.wary_eye) return;
    std::vector<Point> chits;
    for (const SideEntry& side : referee.scenario().sides) {
      if (side.id != host.side) std::ranges::copy(chits_of(referee, side.id), std::back_inserter(chits));
    }
    if (chits.empty()) return;
    std::vector<UnitId> hidden = all_wards(referee);
    std::erase_if(hidden, [&](const UnitId& ward) {
      return referee.side_of(ward) == host.side || !in_bushment(referee, ward) ||
             referee.blocks_of(ward).empty();
    });
    Hearing hearing(referee, for_tr("wary eye"), tr("A Wary Eye: {}", referee.name_of(host.side)),
                    chits.front());
    const int card = hearing.throw_die("bushment", "wary eye " + host.edge, tr("Card"), laying_.cards());
    hearing.explain(tr("The Wary Eye of {} needs {} or more, and draws {}: {}.", referee.name_of(host.side),
                       found_on_, card,
                       card < found_on_ ? tr("it finds nothing")
                       : hidden.empty() ? tr("there is nothing to find")
                                        : tr("it finds the bushment")));
    for (const UnitId& ward : card >= found_on_ ? hidden : std::vector<UnitId>())
      bring_to_light(referee, ward, Discovery::found);
    hearing.close();
  }

  Laying laying_;
  int found_on_;
  Length falter_within_;
};

}  // namespace

RuleListing listing() {
  return {.id = "bushment",
          .summary = tr("A medieval ward lies in ambush, while the enemy sees only a Reserve chit"),
          .make = make_rule<Bushment>};
}

}  // namespace kriegsspiel::bushment
