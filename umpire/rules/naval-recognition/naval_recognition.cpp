#include "umpire/rules/naval-recognition/naval_recognition.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "maps/text/language.hpp"
#include "maps/text/numerals.hpp"
#include "maps/text/words.hpp"
#include "umpire/referee/keeping_position.hpp"
#include "umpire/referee/sighting.hpp"
#include "umpire/rules/naval-recognition/fleet.hpp"
#include "umpire/world/stored_form.hpp"

namespace kriegsspiel {

KRIEGSSPIEL_STORED(Silhouette, length, funnels, masts, turrets)

namespace naval_recognition {

KRIEGSSPIEL_STORED(Ship, id, of_class, speed, disguise, disguised)
KRIEGSSPIEL_STORED(Guess, id, text)

namespace {

void mark_course(const Situation& situation, const Unit& ship, std::vector<Mark>& marks) {
  if (!is_surface_ship(situation, ship) || situation.world().get<Ship>(ship.id).speed == Knots(0)) return;
  marks.push_back({.shape = MarkShape::line,
                   .points = {ship.at, as_far_as_afloat(situation, ship.at, reckoning_of(situation, ship))},
                   .livery = situation.livery_of(ship.side),
                   .tentative = true});
}

class NavalRecognition final : public Rule, public KeepsPosition {
 public:
  NavalRecognition(Reader& figures, const Setting& setting)
      : classes_(figures),
        length_(figures.required("length").length(setting.map->scale)),
        funnels_(figures.required("funnels").length(setting.map->scale)),
        masts_(figures.required("masts").length(setting.map->scale)),
        turrets_(figures.required("turrets").length(setting.map->scale)),
        rough_length_(figures.required("rough-length").integer(1, 500)),
        close_length_(figures.required("close-length").integer(1, 500)) {
    if (setting.map->board)
      figures.refuse(tr("ships steer freely, and cannot do so on hexes; give a chart in km or miles"));
  }

  void declare_tables(World& world) const override {
    declare_table<Ship>(world);
    declare_table<Guess>(world);
  }

  void deploy(Referee& referee, Claims& claims) const override {
    require_all_afloat(referee, claims);
    for (const Unit* unit : referee.roster()) {
      if (!is_vessel(referee, *unit)) continue;
      Reader& reader = claims.forces.at(unit->id);
      auto& ship = referee.change().edit<Ship>(unit->id);
      if (const auto named = reader.optional("class"))
        ship.of_class = classes_.ids()[named->choice(classes_.ids())];
      if (is_submarine(referee, *unit)) continue;
      if (const auto speed = reader.optional("speed"))
        ship.speed = Knots(speed->number(0, classes_.class_of(referee, *unit).best_speed.value));
      referee.change(*unit).moved = ship.speed > Knots(0);
      const auto count = [&](std::string_view name) -> std::optional<int> {
        const std::optional<Value> value = reader.optional(name);
        return value ? std::optional(value->integer(0, most_fittings)) : std::nullopt;
      };
      ship.disguise = {.funnels = count("disguise-funnels"),
                       .masts = count("disguise-masts"),
                       .turrets = count("disguise-turrets")};
      const std::optional<Value> worn = reader.optional("disguised");
      if (worn && worn->flag() && !ship.has_disguise())
        worn->refuse(tr(R"(needs a disguise; add one, as in disguise-funnels="4")"));
      ship.disguised = worn ? worn->flag() : ship.has_disguise();
    }
  }

  std::vector<Command> commands() const override { return fleet_commands(classes_); }
  void amend(std::vector<Command>& commands) const override { strike_commands_of_the_land(commands); }
  void arrange(Steps& steps) const override { std::ranges::find(steps, "move", &Step::name)->run = steam; }
  void permit(Referee& referee, const Call& call) const override { object_to_beaching(referee, call); }

  std::optional<Shading> legal_ground(const Situation& situation, std::string_view command,
                                      const Wording& wording) const override {
    const Unit* ship = unit_filled_in(situation, wording);
    if (ship == nullptr || !is_surface_ship(situation, *ship)) return std::nullopt;
    // This is asked of whatever is selected, in place of a field of view over the ground.
    if (command == "march") return water_within(situation, ship->at, ranges_now(situation).noticed);
    if (command != "steer") return std::nullopt;
    return Shading{water_within(situation, ship->at, situation.map().width + situation.map().height).mask,
                   tr("She has open water all the way here")};
  }

  std::optional<std::string> pointed(const Situation& situation, const UnitId& id,
                                     Point point) const override {
    const Unit* unit = situation.world().find<Unit>(id);
    if (unit != nullptr && is_submarine(situation, *unit)) return std::nullopt;
    return fmt::format("steer {} to {}", as_word(id.text), as_subject(point));
  }

  std::optional<Prospect> prospect(const Situation& situation, const Call& call) const override {
    if (call.command->spec.name != "steer" || !call.has("point")) return std::nullopt;
    const Blocks ships = situation.blocks_of(call.get<UnitId>("unit"));
    if (ships.empty()) return std::nullopt;
    return prospect_of_run(situation, *ships.front(), ships.front()->at, call.get<Point>("point"));
  }

  bool judges_pairs() const override { return true; }

  std::optional<bool> spots(const Situation& situation, const Unit& observer,
                            const Unit& enemy) const override {
    if (!is_vessel(situation, observer) || !is_vessel(situation, enemy)) return std::nullopt;
    return observer.on_map() && enemy.on_map() &&
           within(distance(observer.at, enemy.at), ranges_now(situation).noticed) &&
           !land_after(situation, observer.at, enemy.at);
  }

  void depict(const Situation& situation, const Unit& observer, const Unit& enemy,
              Sighting& sighting) const override {
    if (!is_vessel(situation, enemy)) return;
    const double weather = situation.figures().weather.at(situation.weather());
    const auto shows_at = [&](Length range) {
      return within(distance(observer.at, enemy.at), range * weather);
    };
    const Silhouette whole = classes_.looks_of(situation, enemy);
    const int grain = shows_at(turrets_) ? close_length_ : rough_length_;
    Silhouette seen;
    if (shows_at(length_))
      seen.length =
          grain * std::max(1, static_cast<int>(std::lround(1.0 * whole.length.value_or(0) / grain)));
    if (shows_at(funnels_)) seen.funnels = whole.funnels;
    if (shows_at(masts_)) seen.masts = whole.masts;
    if (shows_at(turrets_)) seen.turrets = whole.turrets;
    if (situation.world().get<Ship>(enemy.id).speed > Knots(0)) sighting.heading = enemy.facing;
    // Her kind or her strength would name her class.
    sighting.kind = KindId("ship");
    sighting.size.clear();
    sighting.holds = in_words(seen);
  }

  void show(const Situation& situation, const Knowledge& knowledge, Shown& shown) const override {
    for (Contact& contact : shown.contacts) {
      if (const auto* guess = situation.world().find<Guess>(guess_key(knowledge.id, contact.label)))
        contact.holds = with_guess(contact.holds, guess->text);
    }
    Listing own{tr("Your ships"), {for_tr("Ship"), for_tr("Course"), for_tr("Knots"), for_tr("Disguise")}};
    for (const Unit* unit : situation.living()) {
      if (unit->side != situation.seat(knowledge.id).side || !is_surface_ship(situation, *unit)) continue;
      mark_course(situation, *unit, shown.marks);
      const auto& ship = situation.world().get<Ship>(unit->id);
      own.rows.push_back({unit->name, course_words(unit->facing), numeral(ship.speed.value, 1),
                          !ship.has_disguise() ? ""
                          : ship.disguised     ? disguise_words(ship.disguise)
                                               : tr("stowed")});
    }
    if (std::ranges::all_of(own.rows, [](const auto& row) { return row.back().empty(); })) {
      own.columns.pop_back();
      for (std::vector<std::string>& row : own.rows) row.pop_back();
    }
    if (!own.rows.empty()) shown.listings.push_back(std::move(own));
    shown.listings.push_back(recognition_sheet());
  }

  void show_truth(const Situation& situation, Picture& picture) const override {
    for (const Unit* unit : situation.living()) mark_course(situation, *unit, picture.marks);
  }

  std::vector<Matter> attention(const Situation& situation) const override {
    std::vector<Matter> matters;
    for (const Unit* ship : situation.living()) {
      if (!is_surface_ship(situation, *ship)) continue;
      if (situation.world().get<Ship>(ship->id).speed == Knots(0)) {
        matters.push_back({.text = tr("{} lies stopped", ship->name), .at = ship->at, .unit = ship->id});
      } else if (const auto land = land_after(situation, ship->at, reckoning_of(situation, *ship))) {
        matters.push_back(
            {.text = tr("{} has only {} of sea room ahead", ship->name, situation.describe(*land)),
             .at = ship->at,
             .unit = ship->id});
      }
    }
    return matters;
  }

  std::vector<SavedAttribute> position(const Situation& situation) const override {
    std::vector<SavedAttribute> saved;
    for (const Ship& ship : situation.world().all<Ship>()) {
      const Unit& unit = situation.unit(ship.id);
      const auto save = [&](const char* name, std::string value) {
        saved.push_back({"force", ship.id.text, name, std::move(value)});
      };
      const auto count = [](std::optional<int> fittings) {
        return fittings ? std::to_string(*fittings) : "";
      };
      save("class", ship.of_class);
      if (!is_surface_ship(situation, unit)) continue;
      save("speed", format_number(std::min(ship.speed, classes_.class_of(situation, unit).best_speed).value));
      save("disguise-funnels", count(ship.disguise.funnels));
      save("disguise-masts", count(ship.disguise.masts));
      save("disguise-turrets", count(ship.disguise.turrets));
      save("disguised", ship.disguised ? "true" : "false");
    }
    return saved;
  }

  std::vector<Particular> particulars(const Situation& situation, const Unit& unit) const override {
    if (!is_surface_ship(situation, unit)) return {};
    const auto& ship = situation.world().get<Ship>(unit.id);
    const std::string id = as_word(unit.id.text);
    const std::string looks = in_words(classes_.looks_of(situation, unit));
    std::vector<Particular> all{
        {"course", tr("Course"), format_number(unit.facing.degrees, 0), "steer " + id + " course"},
        {"speed", tr("Knots"), format_number(ship.speed.value, 1), "steer " + id + " speed"},
        {"class", tr("Class"), classes_.class_of(situation, unit).id, "ship-class " + id, classes_.ids()},
        {.name = "looks", .label = tr("Looks"), .value = looks, .words = as_read(looks)}};
    if (ship.has_disguise()) {
      all.push_back({"disguise",
                     tr("Disguise"),
                     ship.disguised ? "on" : "off",
                     "wear-disguise " + id,
                     {"on", "off"},
                     ship.disguised ? tr("disguised") : ""});
    }
    return all;
  }

 private:
  /// The longest first, whichever of them are at sea.
  Listing recognition_sheet() const {
    std::vector<ShipClass> classes = classes_.all();
    std::ranges::sort(classes, {}, [](const ShipClass& each) {
      return std::pair(-each.silhouette.length.value_or(0), each.name);
    });
    Listing sheet{std::string(recognition_sheet_title),
                  {for_tr("Class"), for_tr("Silhouette"), for_tr("Knots"), for_tr("Note")}};
    for (const ShipClass& each : classes) {
      if (!each.on_sheet) continue;
      sheet.rows.push_back(
          {each.name, in_words(each.silhouette), numeral(each.best_speed.value, 1), each.note});
    }
    return sheet;
  }

  Register classes_;
  Length length_;
  Length funnels_;
  Length masts_;
  Length turrets_;
  /// In metres, what a length is rounded to from afar and from close by.
  int rough_length_;
  int close_length_;
};

}  // namespace

RuleListing listing() {
  return {.id = "naval-recognition",
          .summary = tr("Ships that are never named, known only by their silhouettes, and disguises"),
          .make = make_rule<NavalRecognition>};
}

}  // namespace naval_recognition
}  // namespace kriegsspiel
