#include "umpire/rules/hidden-movement/hidden_movement.hpp"

#include <algorithm>
#include <ranges>

#include "maps/text/language.hpp"
#include "maps/text/words.hpp"
#include "maps/xml/map_words.hpp"
#include "umpire/referee/blinds.hpp"
#include "umpire/referee/core_commands.hpp"
#include "umpire/referee/keeping_position.hpp"
#include "umpire/referee/open_table.hpp"
#include "umpire/referee/sighting.hpp"
#include "umpire/referee/word_lists.hpp"
#include "umpire/world/stored_form.hpp"

namespace kriegsspiel::hidden_movement {

struct Stealth {
  static constexpr const char* table = "stealth";
  UnitId id;
  /// It has one of the traits, or a grant.
  bool able = false;
  bool hidden = false;
  /// The umpire has let it hide here in the open. That holds until it moves.
  std::optional<Point> spared_at;
};

/// Whether troops that join a side in play can move hidden. A formation says so in a `Stealth` of its own.
struct SideStealth {
  static constexpr const char* table = "stealth_of_sides";
  SideId id;
  bool able = false;
};

KRIEGSSPIEL_STORED(Stealth, id, able, hidden, spared_at)
KRIEGSSPIEL_STORED(SideStealth, id, able)

namespace {

bool is_hidden(const Situation& situation, const Unit& unit) {
  return situation.world().get<Stealth>(unit.id).hidden;
}

/// The attribute of the unit or formation, or else of the innermost formation or the side that has it.
std::optional<Value> inherited(const Situation& situation, Claims& claims, const UnitId& id,
                               std::string_view name) {
  std::optional<Value> value = claims.sides.at(situation.side_of(id)).optional(name);
  std::vector<UnitId> forces = situation.formations_of(id);
  forces.insert(forces.begin(), id);
  for (const UnitId& force : forces | std::views::reverse) {
    if (const std::optional<Value> own = claims.forces.at(force).optional(name)) value = own;
  }
  return value;
}

const Unit* enemy_in_touch(const Situation& situation, const Unit& unit) {
  return nearest_enemy(situation, unit.side, unit.at, [&](const Unit& enemy) {
    return within(distance(enemy.at, unit.at), situation.figures().touch);
  });
}

/// `cause` is a clause about the unit.
void come_to_light(Referee& referee, const Unit& unit, const std::string& cause) {
  auto& stealth = referee.change().edit<Stealth>(unit.id);
  stealth.hidden = false;
  stealth.spared_at.reset();
  const std::string sentence = tr("{}, and goes on the table {}.", cause, referee.whereabouts(unit.at));
  referee.log(sentence, true);
  referee.bookmark(BookmarkKind::ambush, sentence, unit.at);
}

class HiddenMovement final : public Rule, public KeepsPosition {
 public:
  HiddenMovement(Reader& figures, const Setting& /*setting*/)
      : traits_(words_in(figures.required("traits"))),
        pa_(static_cast<AreaKind>(figures.required("pa").choice(area_kind_words))) {}

  void declare_tables(World& world) const override {
    declare_table<Stealth>(world);
    declare_table<SideStealth>(world);
  }

  void deploy(Referee& referee, Claims& claims) const override {
    for (auto& [side, reader] : claims.sides)
      referee.change().put(
          SideStealth{side, allows(reader.optional("traits"), reader.optional("hidden-movement"))});
    for (const ForceEntry& formation : referee.scenario().formations) {
      referee.change().put(
          Stealth{formation.id, allows(inherited(referee, claims, formation.id, "traits"),
                                       inherited(referee, claims, formation.id, "hidden-movement"))});
    }
    for (const Unit* unit : referee.roster()) {
      const std::optional<Value> traits = inherited(referee, claims, unit->id, "traits");
      const std::optional<Value> grant = inherited(referee, claims, unit->id, "hidden-movement");
      const std::optional<Value> hidden = inherited(referee, claims, unit->id, "hidden");
      const bool granted = grant && grant->flag();
      const Stealth stealth{unit->id, allows(traits, grant), hidden && hidden->flag()};
      if (stealth.hidden && !stealth.able)
        hidden->refuse(tr(R"(is not allowed to {}; give it the trait {}, or hidden-movement="true")",
                          unit->name, listed(traits_)));
      if (stealth.hidden && !granted && !referee.terrain().is_in(unit->at, pa_))
        hidden->refuse(tr(
            R"(is for troops that start in a pā, and {} does not; move it into one, or grant it hidden-movement="true")",
            unit->name));
      referee.change().put(stealth);
    }
  }

  void enlist(Referee& referee, const Unit& unit) const override {
    bool able = referee.world().get<SideStealth>(unit.side).able;
    const std::vector<UnitId> formations = referee.formations_of(unit.id);
    for (const UnitId& formation : formations | std::views::reverse) {
      if (const auto* own = referee.world().find<Stealth>(formation)) able = own->able;
    }
    referee.change().put(Stealth{unit.id, able});
  }

  /// Before fire, so that troops who break cover can be shot at; and after it, since firing gives them away.
  void arrange(Steps& steps) const override {
    const auto judge = [this](Referee& referee) { show_what_is_given_away(referee); };
    insert_after(steps, "move", {"show before fire", judge});
    insert_after(steps, "recover", {"show", judge, true});
  }

  std::vector<Command> commands() const override {
    const auto unit_that_is = [](bool hidden) {
      Parameter parameter = unit_parameter();
      parameter.offers = [hidden](const Situation& situation, const Wording&) {
        std::vector<Offer> offers;
        for (const Unit* unit : situation.living()) {
          if (is_hidden(situation, *unit) == hidden)
            offers.push_back({unit->id.text, situation.name_of(unit->side) + ": " + unit->name});
        }
        return offers;
      };
      return parameter;
    };
    return {
        umpires_edit({.name = "hide",
                      .title = tr("Move hidden"),
                      .help = tr("Takes a unit off the enemy's map, to move hidden."),
                      .parameters = {unit_that_is(false)}},
                     [this](Referee& referee, const Call& call) { hide(referee, call.get<UnitId>("unit")); }),
        umpires_edit({.name = "unhide",
                      .title = tr("Put a hidden unit on the table"),
                      .help = tr("Shows a hidden unit, as when it fires or fights in the players' own game."),
                      .parameters = {unit_that_is(true)}},
                     [](Referee& referee, const Call& call) { unhide(referee, call.get<UnitId>("unit")); })};
  }

  std::optional<Shading> legal_ground(const Situation& situation, std::string_view command,
                                      const Wording& wording) const override {
    const std::optional<SideId> side = command == "hide" ? side_in(situation, wording) : std::nullopt;
    if (!side) return std::nullopt;
    Mask mask = unwatched_ground(situation, *side);
    const Mask cover = mask_where(situation.map(), [&](Point point) { return covers(situation, point); });
    std::ranges::transform(mask.cells, cover.cells, mask.cells.begin(), std::bit_or<>());
    return Shading{std::move(mask), tr("In cover, or out of the enemy's sight")};
  }

  std::optional<bool> shows(const Situation& situation, const Unit& unit) const override {
    return !is_hidden(situation, unit);
  }

  bool judges_pairs() const override { return true; }

  std::optional<bool> spots(const Situation& situation, const Unit& /*observer*/,
                            const Unit& enemy) const override {
    return is_hidden(situation, enemy) ? std::optional(false) : std::nullopt;
  }

  void depict(const Situation& situation, const Unit& /*observer*/, const Unit& enemy,
              Sighting& sighting) const override {
    show_facing(situation, enemy, sighting);
  }

  void show(const Situation& situation, const Knowledge& knowledge, Shown& shown) const override {
    Listing own{tr("Moving hidden"), {for_tr("Unit")}};
    for (const UnitNews& news : knowledge.units) {
      const Unit& unit = situation.unit(news.id);
      if (!unit.on_map() || !is_hidden(situation, unit)) continue;
      own.rows.push_back({news.name});
      shown.marks.push_back({.shape = MarkShape::ring,
                             .points = {news.at},
                             .radius = situation.figures().arrival * 0.7,
                             .livery = situation.livery_of(unit.side),
                             .tentative = true});
    }
    if (!own.rows.empty()) shown.listings.push_back(own);
  }

  std::vector<SavedAttribute> position(const Situation& situation) const override {
    std::vector<SavedAttribute> saved;
    for (const Unit* unit : situation.roster()) {
      const bool hidden = is_hidden(situation, *unit);
      saved.push_back({"force", unit->id.text, "hidden", hidden ? "true" : "false"});
      // Without a grant it could start hidden only in a pā.
      if (hidden) saved.push_back({"force", unit->id.text, "hidden-movement", "true"});
    }
    return saved;
  }

  std::vector<Particular> particulars(const Situation& situation, const Unit& unit) const override {
    const auto& stealth = situation.world().get<Stealth>(unit.id);
    if (!stealth.able && !stealth.hidden) return {};
    return {{.name = "hidden",
             .label = tr("Hidden"),
             .value = stealth.hidden ? for_tr("yes") : for_tr("no"),
             .caption = stealth.hidden ? tr("hidden") : ""}};
  }

 private:
  bool allows(const std::optional<Value>& traits, const std::optional<Value>& grant) const {
    const std::vector<std::string> own = traits ? words_in(*traits) : std::vector<std::string>();
    return (grant && grant->flag()) || std::ranges::find_first_of(own, traits_) != own.end();
  }

  bool covers(const Situation& situation, Point point) const {
    return situation.in_cover(point) || situation.terrain().is_in(point, pa_);
  }

  /// The nearest enemy who sees it in the open, or whom the umpire has ruled to see it.
  const Unit* exposer_of(const Situation& situation, const Unit& unit) const {
    if (situation.world().get<Stealth>(unit.id).spared_at == unit.at) return nullptr;
    const bool covered = covers(situation, unit.at);
    return nearest_enemy(situation, unit.side, unit.at, [&](const Unit& enemy) {
      if (const auto* ruled = situation.world().find<SightRuled>(sight_key(enemy.id, unit.id)))
        return ruled->sees;
      return !covered && visibility_by_ground(situation, enemy, unit) == Visibility::seen;
    });
  }

  void show_what_is_given_away(Referee& referee) const {
    for (const Unit* unit : referee.living()) {
      if (!is_hidden(referee, *unit)) continue;
      const bool met = std::ranges::any_of(referee.happenings().touches, [&](const Touch& touch) {
        return touch.one == unit || touch.other == unit;
      });
      if (unit->fired) {
        come_to_light(referee, *unit, tr("{} fires", unit->name));
      } else if (met) {
        come_to_light(referee, *unit, tr("{} meets the enemy", unit->name));
      } else if (const Unit* enemy = exposer_of(referee, *unit)) {
        const std::string range = referee.describe(distance(enemy->at, unit->at));
        come_to_light(referee, *unit,
                      covers(referee, unit->at)
                          ? tr("{} is seen by {}, at {}", unit->name, enemy->name, range)
                          : tr("{} is seen in the open by {}, at {}", unit->name, enemy->name, range));
      }
    }
  }

  void hide(Referee& referee, const UnitId& id) const {
    const Blocks blocks = referee.blocks_of(id);
    if (std::ranges::all_of(blocks, [&](const Unit* block) { return is_hidden(referee, *block); }))
      throw Refused{tr("{} is not on the table; name a unit that is", referee.name_of(id))};
    for (const Unit* block : blocks) {
      if (is_hidden(referee, *block)) continue;
      if (!referee.world().get<Stealth>(block->id).able)
        referee.object(
            tr("{} has neither a grant nor the trait {}; choose other troops", block->name, listed(traits_)));
      if (block->fired) referee.object(tr("{} has fired in this turn; wait for the next", block->name));
      if (const Unit* enemy = enemy_in_touch(referee, *block))
        referee.object(tr("{} is in touch with {}; move it away first", block->name, enemy->name));
      if (const Unit* enemy = exposer_of(referee, *block)) {
        referee.object(tr("{} sees {} in the open at {}; move it onto the shaded ground first", enemy->name,
                          block->name, referee.describe(distance(enemy->at, block->at))));
        referee.change().edit<Stealth>(block->id).spared_at = block->at;
      }
      referee.change().edit<Stealth>(block->id).hidden = true;
    }
    referee.log(tr("{} moves hidden from now on.", referee.name_of(id)));
  }

  static void unhide(Referee& referee, const UnitId& id) {
    Blocks blocks = referee.blocks_of(id);
    std::erase_if(blocks, [&](const Unit* block) { return !is_hidden(referee, *block); });
    if (blocks.empty()) throw Refused{tr("{} is not hidden; name a unit that is", referee.name_of(id))};
    for (const Unit* block : blocks) come_to_light(referee, *block, tr("{} gives itself away", block->name));
  }

  std::vector<std::string> traits_;
  AreaKind pa_;
};

}  // namespace

RuleListing listing() {
  return {.id = "hidden-movement",
          .summary = tr("Scouts and natives move unseen through cover, while all else stands on the table"),
          .make = make_rule<HiddenMovement>};
}

}  // namespace kriegsspiel::hidden_movement
