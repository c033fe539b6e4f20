#include "umpire/rules/submarine-plots/submarine_plots.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "maps/text/language.hpp"
#include "maps/text/numerals.hpp"
#include "maps/text/words.hpp"
#include "umpire/referee/blinds.hpp"
#include "umpire/referee/keeping_position.hpp"
#include "umpire/rules/submarine-plots/boats.hpp"
#include "umpire/world/stored_form.hpp"
#include "umpire/world/unannounced.hpp"

namespace kriegsspiel::submarine_plots {

KRIEGSSPIEL_STORED(PlotLeg, course, speed, depth, distance, fire)
KRIEGSSPIEL_STORED(Boat, id, depth, speed, fired, plot)
KRIEGSSPIEL_STORED(Torpedo, id, boat, at, course, left, delay)
KRIEGSSPIEL_STORED(Sign, id, side, turn, what, points)
KRIEGSSPIEL_STORED(Hit, id, turn)

namespace {

Limits read_limits(Reader& figures, const Scale& scale) {
  const auto knots = [&](std::string_view name) { return Knots(figures.required(name).number(0.1, 100)); };
  const auto depth = [&](std::string_view name) { return Height(figures.required(name).number(0, 1000)); };
  const auto length = [&](std::string_view name) { return figures.required(name).length(scale); };
  return {.surface_speed = knots("surface-speed"),
          .submerged_speed = knots("submerged-speed"),
          .periscope_depth = depth("periscope-depth"),
          .deepest = depth("deepest"),
          .periscope_sees = length("periscope-sees"),
          .hull_seen = length("hull-seen"),
          .periscope_seen = length("periscope-seen"),
          .track_seen = length("track-seen"),
          .signs_last = figures.required("signs-last").duration(),
          .torpedoes = figures.required("torpedoes").integer(0, 100),
          .torpedo_speed = knots("torpedo-speed"),
          .torpedo_range = length("torpedo-range"),
          .hits_within = length("hits-within")};
}

/// Every seat knows all of its side's units, so a boat beside ships would be no secret from their players.
const Unit* unlike_on_side(const Situation& situation, const Unit& unit) {
  for (const Unit* other : situation.roster()) {
    if (other->side == unit.side && is_submarine(situation, *other) != is_submarine(situation, unit))
      return other;
  }
  return nullptr;
}

std::string mixing_complaint(const Unit& unit, const Unit& other) {
  return tr(
      "\"{}\" and \"{}\" cannot be of one side, whose players would all see the submarine; give "
      "submarines a side of their own",
      unit.id.text, other.id.text);
}

void keep_seats_unannounced(Referee& referee, const SideId& side) {
  for (const SeatEntry& seat : referee.scenario().seats) {
    if (seat.side == side) referee.change().edit<UnannouncedSeat>(seat.id);
  }
}

void mark_plot(const Situation& situation, const Unit& boat, std::vector<Mark>& marks) {
  Polyline way = plotted_way(situation, boat);
  way.erase(std::unique(way.begin(), way.end()), way.end());
  if (way.size() < 2) return;
  marks.push_back({.shape = MarkShape::arrow,
                   .points = way,
                   .livery = situation.livery_of(boat.side),
                   .tentative = true});
}

void mark_torpedo(const Situation& situation, const Torpedo& torpedo, std::vector<Mark>& marks) {
  marks.push_back({.shape = MarkShape::line,
                   .points = {torpedo.at, moved(torpedo.at, torpedo.course, torpedo.left)},
                   .text = tr("torpedo"),
                   .livery = situation.livery_of(situation.side_of(torpedo.boat))});
}

/// Of signs that follow on from each other, only the last is lettered.
void mark_signs(const Situation& situation, const SideId& side, std::vector<Mark>& marks) {
  const auto signs = situation.world().all<Sign>();
  for (const Sign& sign : signs) {
    if (sign.side != side) continue;
    const bool goes_on = std::ranges::any_of(signs, [&](const Sign& next) {
      return next.side == side && next.what == sign.what && next.turn == sign.turn + 1;
    });
    marks.push_back({.shape = sign.points.size() > 1 ? MarkShape::line : MarkShape::ring,
                     .points = sign.points,
                     .text = goes_on ? "" : fmt::format("{}, {}", tr(sign.what), situation.when(sign.turn))});
  }
}

class SubmarinePlots final : public Rule, public KeepsPosition {
 public:
  SubmarinePlots(Reader& figures, const Setting& setting)
      : limits_(read_limits(figures, setting.map->scale)) {}

  void declare_tables(World& world) const override {
    declare_table<Boat>(world);
    declare_table<Torpedo>(world);
    declare_table<Sign>(world);
    declare_table<Hit>(world);
  }

  void deploy(Referee& referee, Claims& claims) const override {
    const Unit* first_boat = nullptr;
    for (const Unit* unit : referee.roster()) {
      Reader& reader = claims.forces.at(unit->id);
      if (const Unit* other = unlike_on_side(referee, *unit)) reader.refuse(mixing_complaint(*unit, *other));
      if (!is_submarine(referee, *unit)) {
        if (first_boat == nullptr) continue;
        claims.sides.at(first_boat->side)
            .refuse(
                tr("a submarine's side takes a colour, which the others would miss; list it after theirs"));
      }
      if (first_boat == nullptr) first_boat = unit;
      keep_seats_unannounced(referee, unit->side);
      const std::optional<Value> depth = reader.optional("depth");
      referee.change().edit<Boat>(unit->id).depth =
          depth ? Height(depth->number(0, limits_.deepest.value)) : limits_.periscope_depth;
    }
  }

  void enlist(Referee& referee, const Unit& unit) const override {
    if (const Unit* other = unlike_on_side(referee, unit)) referee.object(mixing_complaint(unit, *other));
    if (!is_submarine(referee, unit)) return;
    referee.change().edit<Boat>(unit.id).depth = limits_.periscope_depth;
    if (unlike_on_side(referee, unit) == nullptr) keep_seats_unannounced(referee, unit.side);
  }

  std::vector<Command> commands() const override { return plotting_commands(limits_); }

  void arrange(Steps& steps) const override {
    insert_after(steps, "move", {"run plots", [this](Referee& referee) { run_plots(limits_, referee); }});
    insert_after(steps, "sight",
                 {"blind boats", [this](Referee& referee) { find_nothing_gone(referee); }, true});
  }

  std::optional<Shading> legal_ground(const Situation& situation, std::string_view command,
                                      const Wording& wording) const override {
    const Unit* boat = unit_filled_in(situation, wording);
    if (boat == nullptr || !is_submarine(situation, *boat)) return std::nullopt;
    if (command == "march")
      return water_within(situation, boat->at, range_of_sight(limits_, situation, *boat).value_or(Length(0)));
    if (command != "plot") return std::nullopt;
    const Point from = wording.contains("afresh") ? boat->at : plotted_way(situation, *boat).back();
    const auto& kept = situation.world().get<Boat>(boat->id);
    Height depth = kept.plot.empty() ? kept.depth : kept.plot.back().depth;
    if (wording.contains("depth") && !wording.at("depth").empty())
      depth = Height(parse_number(wording.at("depth").front()).value_or(depth.value));
    const auto is_open = [&](Point point) {
      return sounding_at(situation, point).value_or(depth) >= depth && !land_after(situation, from, point);
    };
    return Shading{mask_where(situation.map(), is_open), tr("The leg can end here, {}", depth_words(depth))};
  }

  std::optional<std::string> pointed(const Situation& situation, const UnitId& id,
                                     Point point) const override {
    const Unit* unit = situation.world().find<Unit>(id);
    if (unit == nullptr || !is_submarine(situation, *unit)) return std::nullopt;
    return fmt::format("plot {} to {}", as_word(id.text), as_subject(point));
  }

  std::optional<Prospect> prospect(const Situation& situation, const Call& call) const override {
    if (call.command->spec.name != "plot" || !call.has("point")) return std::nullopt;
    const Unit& boat = vessel_in(situation, call, "unit", is_submarine, tr("submarine"));
    const Point from = call.has("afresh") ? boat.at : plotted_way(situation, boat).back();
    return prospect_of_run(situation, boat, from, call.get<Point>("point"));
  }

  std::optional<bool> shows(const Situation& situation, const Unit& unit) const override {
    if (is_submarine(situation, unit) && situation.world().get<Boat>(unit.id).depth > Height(0)) return false;
    return std::nullopt;
  }

  bool judges_pairs() const override { return true; }

  std::optional<bool> spots(const Situation& situation, const Unit& observer,
                            const Unit& enemy) const override {
    if (is_submarine(situation, observer) && !has_in_range(situation, observer, enemy.at)) return false;
    if (!is_submarine(situation, enemy)) return std::nullopt;
    const Length range = limits_.hull_seen * situation.figures().weather.at(situation.weather());
    if (shows(situation, enemy) == false || !within(distance(observer.at, enemy.at), range)) return false;
    return std::nullopt;
  }

  void show(const Situation& situation, const Knowledge& knowledge, Shown& shown) const override {
    const SideId& side = situation.seat(knowledge.id).side;
    mark_signs(situation, side, shown.marks);
    for (const Unit* unit : situation.living()) {
      if (unit->side != side || !is_submarine(situation, *unit)) continue;
      const auto& boat = situation.world().get<Boat>(unit->id);
      shown.notices.push_back(tr("{} is {}. Torpedoes: {}.", unit->name, depth_words(boat.depth),
                                 std::max(limits_.torpedoes - boat.fired, 0)));
      mark_plot(situation, *unit, shown.marks);
      Listing plot{tr("Plot of {}", unit->name),
                   {for_tr("Course"), for_tr("Knots"), for_tr("Depth"), for_tr("Distance"), for_tr("Fire")}};
      for (const PlotLeg& leg : boat.plot) {
        plot.rows.push_back({course_words(leg.course), numeral(leg.speed.value, 1),
                             numeral(leg.depth.value) + " m", situation.describe(leg.distance),
                             leg.fire ? course_words(*leg.fire) : ""});
      }
      if (!plot.rows.empty()) shown.listings.push_back(std::move(plot));
    }
    for (const Torpedo& torpedo : situation.world().all<Torpedo>()) {
      if (situation.side_of(torpedo.boat) == side) mark_torpedo(situation, torpedo, shown.marks);
    }
  }

  void show_truth(const Situation& situation, Picture& picture) const override {
    for (const Unit* unit : situation.living()) {
      if (is_submarine(situation, *unit)) mark_plot(situation, *unit, picture.marks);
    }
    for (const Torpedo& torpedo : situation.world().all<Torpedo>())
      mark_torpedo(situation, torpedo, picture.marks);
  }

  std::vector<Matter> attention(const Situation& situation) const override {
    std::vector<Matter> matters;
    for (const Unit* unit : situation.living()) {
      const Hit* hit = situation.world().find<Hit>(unit->id);
      if (hit != nullptr && situation.now() - hit->turn < situation.turns_in_step()) {
        matters.push_back({tr("{} was torpedoed at {}", unit->name, situation.when(hit->turn)), unit->at,
                           unit->id, "sink " + as_word(unit->id.text), tr("Sink"), true});
      }
      if (is_submarine(situation, *unit) && situation.world().get<Boat>(unit->id).plot.empty())
        matters.push_back({.text = tr("{} has no plot", unit->name), .at = unit->at, .unit = unit->id});
    }
    return matters;
  }

  std::vector<SavedAttribute> position(const Situation& situation) const override {
    std::vector<SavedAttribute> saved;
    for (const Boat& boat : situation.world().all<Boat>())
      saved.push_back(
          {"force", boat.id.text, "depth", format_number(std::min(boat.depth, limits_.deepest).value)});
    return saved;
  }

  std::vector<Particular> particulars(const Situation& situation, const Unit& unit) const override {
    if (!is_submarine(situation, unit)) return {};
    const auto& boat = situation.world().get<Boat>(unit.id);
    std::vector<Particular> all{
        {.name = "depth",
         .label = tr("Depth, m"),
         .value = format_number(boat.depth.value),
         .command = "plot " + as_word(unit.id.text) + " depth",
         .caption = depth_words(boat.depth)},
        {"torpedoes", tr("Torpedoes"), std::to_string(std::max(limits_.torpedoes - boat.fired, 0))}};
    for (int number = 1; const PlotLeg& leg : boat.plot) {
      all.push_back({.label = tr("Leg {}", number), .words = leg_words(situation, leg)});
      ++number;
    }
    return all;
  }

 private:
  bool has_in_range(const Situation& situation, const Unit& boat, Point point) const {
    const std::optional<Length> range = range_of_sight(limits_, situation, boat);
    return range && within(distance(boat.at, point), *range);
  }

  /// The core takes every unit for a lookout, and would have a boat that is blind find her contacts gone.
  void find_nothing_gone(Referee& referee) const {
    for (const UnannouncedSeat& seat : referee.world().all<UnannouncedSeat>()) {
      for (Belief& belief : referee.change().edit<Knowledge>(seat.id).contacts) {
        const auto looks = [&](const Unit* unit) {
          return unit->side == referee.seat(seat.id).side && has_in_range(referee, *unit, belief.sighting.at);
        };
        if (belief.found_gone == referee.now() && std::ranges::none_of(referee.living(), looks))
          belief.found_gone.reset();
      }
    }
  }

  Limits limits_;
};

}  // namespace

RuleListing listing() {
  return {
      .id = "submarine-plots",
      .summary = tr("Submarines that are plotted in secret, and of which the surface players are not told"),
      .needs = {"naval-recognition"},
      .make = make_rule<SubmarinePlots>};
}

}  // namespace kriegsspiel::submarine_plots
