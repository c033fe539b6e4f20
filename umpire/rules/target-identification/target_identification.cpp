#include "umpire/rules/target-identification/target_identification.hpp"

#include <fmt/core.h>

#include <map>

#include "displays/picture/silhouette.hpp"
#include "maps/text/language.hpp"
#include "umpire/referee/blinds.hpp"
#include "umpire/referee/keeping_position.hpp"
#include "umpire/rules/target-identification/patrol.hpp"
#include "umpire/world/stored_form.hpp"

namespace kriegsspiel::target_identification {

KRIEGSSPIEL_STORED_VALUES(Depth, surface, periscope, deep)
KRIEGSSPIEL_STORED(Vessel, id, depth, under_way, has_tried, spaces_moved)
KRIEGSSPIEL_STORED(Finding, side, label, turn)
KRIEGSSPIEL_STORED(Target, id, tons, findings, hits, sunk_by)

namespace {

Terms read_terms(Reader& figures, const Map& map) {
  const auto count = [&](std::string_view name) { return figures.required(name).integer(0, 100); };
  const auto tons = [&](std::string_view name) { return figures.required(name).integer(1, 100'000); };
  const Value dice = figures.required("big-dice");
  std::vector<int> big_dice;
  for (const double faces : dice.numbers()) {
    if (faces < 2 || faces > 100 || faces != std::floor(faces))
      dice.refuse(tr("must list dice of 2 to 100 faces"));
    big_dice.push_back(static_cast<int>(faces));
  }
  if (big_dice.empty()) dice.refuse(tr("must list a die for each face of the one that chooses"));
  return {.spaces = Spaces(map, figures.required("diagonals").flag()),
          .reach = count("reach"),
          .faces = figures.required("faces").integer(2, 100),
          .false_on = count("false-on"),
          .tons_per_pip = tons("tons-per-pip"),
          .big_ships = figures.required("big-ships").flag(),
          .big_dice = big_dice,
          .big_least = tons("big-least"),
          .two_hits_from = tons("two-hits-from"),
          .surface_move = count("surface-move"),
          .submerged_move = count("submerged-move"),
          .target_move = count("target-move")};
}

std::string state_words(const Target& target) {
  return tons_words(target.tons) + (target.hits > 0 ? ", " + tr_n("{} hit", "{} hits", target.hits) : "");
}

/// In the order in which the side made them out.
Listing log_of(const Situation& situation, const SideId& side) {
  std::multimap<std::pair<Turn, std::string>, std::vector<std::string>> rows;
  for (const Target& target : situation.world().all<Target>()) {
    const Finding* finding = target.finding_of(side);
    if (finding == nullptr) continue;
    const bool ours = !target.sunk_by.empty() && situation.side_of(target.sunk_by) == side;
    rows.insert({{finding->turn, finding->label},
                 {finding->label, target.tons > 0 ? tons_words(target.tons) : tr_in("a contact", "false"),
                  target.tons > 0 ? std::to_string(target.hits) : "",
                  situation.unit(target.id).alive() ? ""
                  : ours                            ? tr("sunk by {}", situation.name_of(target.sunk_by))
                                                    : tr("sunk")}});
  }
  Listing log{tr("Patrol log"), {for_tr("Contact"), for_tr("Size"), for_tr("Hits"), for_tr("Fate")}};
  for (const auto& [order, row] : rows) log.rows.push_back(row);
  return log;
}

class TargetIdentification final : public Rule, public KeepsPosition {
 public:
  TargetIdentification(Reader& figures, const Setting& setting) : terms_(read_terms(figures, *setting.map)) {}

  void declare_tables(World& world) const override {
    declare_table<Vessel>(world);
    declare_table<Target>(world);
  }

  void deploy(Referee& referee, Claims& claims) const override {
    require_all_afloat(referee, claims);
    for (const Unit* unit : referee.roster()) {
      if (!is_vessel(referee, *unit)) continue;
      auto& vessel = referee.change().edit<Vessel>(unit->id);
      if (is_target(referee, *unit)) {
        vessel.under_way = referee.change(*unit).moved = claim_flag(claims, unit->id, "under-way");
      } else if (const auto depth = claims.forces.at(unit->id).optional("depth")) {
        vessel.depth = static_cast<Depth>(depth->choice(depth_names));
      }
    }
  }

  std::vector<Command> commands() const override { return patrol_commands(terms_); }
  void amend(std::vector<Command>& commands) const override { strike_commands_of_the_land(commands); }
  void arrange(Steps& steps) const override {
    std::ranges::find(steps, "move", &Step::name)->run = [this](Referee& referee) {
      begin_turn(terms_, referee);
    };
  }
  void permit(Referee& referee, const Call& call) const override { object_to_beaching(referee, call); }

  std::optional<Shading> legal_ground(const Situation& situation, std::string_view command,
                                      const Wording& wording) const override {
    const Unit* unit = unit_filled_in(situation, wording);
    if (unit == nullptr) return std::nullopt;
    const auto within_spaces = [&](int spaces) {
      return mask_where(situation.map(), [&](Point point) {
        return terms_.spaces.apart(unit->at, point) <= spaces && is_afloat(situation, point);
      });
    };
    if (command == "identify-target")
      return Shading{within_spaces(terms_.reach), tr("She can identify a target here")};
    if (command != "sail" && command != "march") return std::nullopt;
    return Shading{within_spaces(spaces_left(terms_, situation, *unit)),
                   tr("She can sail this far in this turn")};
  }

  std::optional<std::string> pointed(const Situation& situation, const UnitId& id,
                                     Point point) const override {
    const Unit* unit = situation.world().find<Unit>(id);
    if (unit != nullptr && is_submarine(situation, *unit)) {
      for (const Unit* target : targets_in_reach(terms_, situation, *unit)) {
        if (distance(target->at, point) < terms_.spaces.side() * 0.2 &&
            !is_known(situation, *target, unit->side))
          return fmt::format("identify-target {} {}", as_word(id.text), as_word(target->id.text));
      }
    }
    return fmt::format("sail {} to {}", as_word(id.text), square_name(situation.map(), point));
  }

  std::optional<Prospect> prospect(const Situation& situation, const Call& call) const override {
    const std::string& name = call.command->spec.name;
    if (name != "sail" && name != "identify-target") return std::nullopt;
    const Unit& unit = vessel_in(situation, call, "unit", is_vessel, tr("vessel"));
    const Unit* target =
        name == "sail" ? nullptr : &vessel_in(situation, call, "target", is_target, tr("target"));
    const Point to = target != nullptr ? target->at : call.get<Point>("point");
    if (const auto bar = target != nullptr ? bar_to_identifying(terms_, situation, unit, *target)
                                           : bar_to_sailing(terms_, situation, unit, to))
      throw Refused{*bar};
    return Prospect{{{.shape = target != nullptr ? MarkShape::line : MarkShape::arrow,
                      .points = {unit.at, to},
                      .livery = situation.livery_of(unit.side),
                      .tentative = true}},
                    target != nullptr ? tr("Identify {}", label_for(situation, unit, *target))
                                      : tr("Sail to {}", square_name(situation.map(), to))};
  }

  std::optional<bool> shows(const Situation& situation, const Unit& unit) const override {
    if (is_target(situation, unit)) return true;
    if (situation.world().get<Vessel>(unit.id).depth != Depth::surface) return false;
    return std::nullopt;
  }

  bool judges_pairs() const override { return true; }

  std::optional<bool> spots(const Situation& situation, const Unit& observer,
                            const Unit& enemy) const override {
    if (!is_vessel(situation, enemy)) return std::nullopt;
    return observer.on_map() && terms_.spaces.apart(observer.at, enemy.at) <= terms_.reach;
  }

  void depict(const Situation& situation, const Unit& observer, const Unit& enemy,
              Sighting& sighting) const override {
    if (!is_target(situation, enemy)) return;
    sighting.size.clear();
    sighting.holds = is_known(situation, enemy, observer.side)
                         ? state_words(situation.world().get<Target>(enemy.id))
                         : unidentified;
  }

  void show(const Situation& situation, const Knowledge& knowledge, Shown& shown) const override {
    const SideId& side = situation.seat(knowledge.id).side;
    for (const Unit* boat : situation.roster()) {
      if (boat->side != side || !is_submarine(situation, *boat)) continue;
      const Depth depth = situation.world().get<Vessel>(boat->id).depth;
      shown.notices.push_back(tr("{} is {}, and has sunk {}.", boat->name,
                                 !boat->alive()              ? tr_in("a boat", "lost")
                                 : depth == Depth::surface   ? tr("on the surface")
                                 : depth == Depth::periscope ? tr("at periscope depth")
                                                             : tr_in("a boat", "deep"),
                                 tons_words(tons_sunk_by(situation, boat->id))));
    }
    if (Listing log = log_of(situation, side); !log.rows.empty()) shown.listings.push_back(std::move(log));
  }

  std::vector<Matter> attention(const Situation& situation) const override {
    std::vector<Matter> matters;
    for (const Unit* boat : situation.living()) {
      if (!is_submarine(situation, *boat)) continue;
      for (const Unit* target : targets_in_reach(terms_, situation, *boat)) {
        const std::string label = label_for(situation, *boat, *target);
        const std::string both = as_word(boat->id.text) + " " + as_word(target->id.text);
        if (is_known(situation, *target, boat->side)) {
          matters.push_back({tr("{} is near {}: {}", boat->name, label,
                                state_words(situation.world().get<Target>(target->id))),
                             target->at, boat->id, "torpedo-hit " + both, tr("Hit")});
        } else if (!bar_to_identifying(terms_, situation, *boat, *target)) {
          matters.push_back(
              {tr("{} can identify {}, in {}", boat->name, label, square_name(situation.map(), target->at)),
               target->at, boat->id, "identify-target " + both, tr_in("verb", "Throw")});
        }
      }
    }
    return matters;
  }

  std::vector<SavedAttribute> position(const Situation& situation) const override {
    std::vector<SavedAttribute> saved;
    for (const Unit* unit : situation.roster()) {
      const auto& vessel = situation.world().get<Vessel>(unit->id);
      if (is_target(situation, *unit))
        saved.push_back({"force", unit->id.text, "under-way", vessel.under_way ? "true" : ""});
      if (is_submarine(situation, *unit))
        saved.push_back(
            {"force", unit->id.text, "depth", depth_names[static_cast<std::size_t>(vessel.depth)]});
    }
    return saved;
  }

  std::vector<Particular> particulars(const Situation& situation, const Unit& unit) const override {
    if (!is_vessel(situation, unit)) return {};
    const auto& vessel = situation.world().get<Vessel>(unit.id);
    const std::string id = as_word(unit.id.text);
    if (is_submarine(situation, unit)) {
      const std::string& depth = depth_names[static_cast<std::size_t>(vessel.depth)];
      return {{"depth", tr("Depth"), depth, "dive " + id, depth_names,
               vessel.depth == Depth::surface ? "" : tr(depth)},
              {"sunk", tr("Tons sunk"), std::to_string(tons_sunk_by(situation, unit.id))}};
    }
    std::vector<Particular> all{
        {"under-way", tr("Under way"), vessel.under_way ? "on" : "off", "under-way " + id, {"on", "off"}}};
    if (const auto& target = situation.world().get<Target>(unit.id); target.tons > 0) {
      all.push_back({.name = "tons",
                     .label = tr("Tons"),
                     .value = std::to_string(target.tons),
                     .caption = state_words(target)});
      all.push_back({"hits", tr("Hits"), std::to_string(target.hits)});
    }
    return all;
  }

 private:
  static bool is_known(const Situation& situation, const Unit& target, const SideId& side) {
    const auto& kept = situation.world().get<Target>(target.id);
    return kept.tons > 0 && kept.finding_of(side) != nullptr;
  }

  Terms terms_;
};

}  // namespace

RuleListing listing() {
  return {.id = "target-identification",
          .summary = tr("U-boats on a board of spaces, whose targets have no size until they are identified"),
          .make = make_rule<TargetIdentification>};
}

}  // namespace kriegsspiel::target_identification
