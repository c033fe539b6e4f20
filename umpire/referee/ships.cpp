#include "umpire/referee/ships.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <set>

#include "displays/picture/silhouette.hpp"
#include "maps/ground/area_index.hpp"
#include "maps/hexes/board.hpp"
#include "maps/text/language.hpp"
#include "maps/text/numerals.hpp"
#include "maps/text/words.hpp"
#include "umpire/referee/blinds.hpp"
#include "umpire/referee/forms.hpp"

namespace kriegsspiel {
namespace {

/// The share of the way from one coordinate to another that lies from 0 to `side`.
double share_inside(double from, double to, double side) {
  if (to < 0) return from / (from - to);
  return to > side ? (side - from) / (to - from) : 1;
}

}  // namespace

bool is_submarine(const Situation& situation, const Unit& unit) {
  return situation.kind_of(unit).arm.text == "submarine";
}

bool is_vessel(const Situation& situation, const Unit& unit) {
  return is_hull(situation.kind_of(unit).arm.text);
}

bool is_surface_ship(const Situation& situation, const Unit& unit) {
  return is_vessel(situation, unit) && !is_submarine(situation, unit);
}

bool is_afloat(const Situation& situation, Point point) {
  const Map& map = situation.map();
  if (!map.contains(point)) return false;
  return map.board ? map.board->ground(map.board->hex_at(point)) == HexGround::water
                   : situation.terrain().is_in(point, AreaKind::water);
}

Length run_in_a_turn(const Situation& situation, Knots speed) {
  constexpr double metres_in_a_sea_mile = 1852;
  const double hours = static_cast<double>(situation.scenario().timetable.turn_length.seconds) / 3600;
  return Length(speed.value * metres_in_a_sea_mile * hours / metres_per_unit(situation.map().scale));
}

std::optional<Length> land_after(const Situation& situation, Point from, Point to) {
  if (!is_afloat(situation, from)) return Length(0);
  const Map& map = situation.map();
  const double share =
      std::min(share_inside(from.x, to.x, map.width.value), share_inside(from.y, to.y, map.height.value));
  const Point end = between(from, to, share);
  if (end != from) {
    for (const AreaIndex::Part& part :
         situation.terrain().areas().parts_of({from, end}, bit_of(AreaKind::water))) {
      if (part.kinds == 0 && part.span.to - part.span.from > 1e-9)
        return distance(from, end) * part.span.from;
    }
  }
  return share < 1 ? std::optional(distance(from, end)) : std::nullopt;
}

Point as_far_as_afloat(const Situation& situation, Point from, Point to) {
  const std::optional<Length> land = land_after(situation, from, to);
  if (!land) return to;
  return moved(from, bearing(from, to), std::max(*land - situation.figures().touch, Length(0)));
}

Shading water_within(const Situation& situation, Point from, Length range) {
  const auto is_open = [&](Point point) {
    return within(distance(from, point), range) && !land_after(situation, from, point);
  };
  return {mask_where(situation.map(), is_open), tr("She sees this far")};
}

std::string course_words(Bearing course) { return fmt::format("{:03}°", std::lround(course.degrees) % 360); }

std::string speed_words(Knots speed) {
  return tr_n("{1} knot", "{1} knots", speed == Knots(1) ? 1 : 2, numeral(speed.value, 1));
}

Prospect prospect_of_run(const Situation& situation, const Unit& vessel, Point from, Point to) {
  const std::optional<Length> land = land_after(situation, from, to);
  return {{{.shape = MarkShape::arrow,
            .points = {from, as_far_as_afloat(situation, from, to)},
            .livery = situation.livery_of(vessel.side),
            .tentative = true}},
          tr("{} steers {} · {}", vessel.name, course_words(bearing(from, to)),
             land ? tr("land after {}", situation.describe(*land)) : situation.describe(distance(from, to)))};
}

void require_all_afloat(const Situation& situation, const Claims& claims) {
  for (const Unit* unit : situation.living()) {
    if (!is_vessel(situation, *unit) || is_afloat(situation, unit->at)) continue;
    claims.forces.at(unit->id).refuse(tr(R"("{}" is on land, at {}; put her in an area of kind "water")",
                                         unit->id.text, as_subject(unit->at)));
  }
}

void object_to_beaching(Referee& referee, const Call& call) {
  const std::string& name = call.command->spec.name;
  if (name != "place" && name != "add") return;
  for (const auto& [parameter, values] : call.arguments) {
    const Point* point = values.empty() ? nullptr : std::get_if<Point>(&values.front());
    if (point == nullptr || is_afloat(referee, *point)) continue;
    const Kind* added =
        name == "add" ? referee.figures().find_kind(call.wording.at("kind").front()) : nullptr;
    const Blocks placed = name == "place" ? referee.roster_of(call.get<UnitId>("unit")) : Blocks();
    if ((added != nullptr && is_hull(added->arm.text)) ||
        (!placed.empty() && is_vessel(referee, *placed.front())))
      referee.object(tr("{} is on land; choose open water", as_subject(*point)));
  }
}

void strike_commands_of_the_land(std::vector<Command>& commands) {
  static const std::set<std::string> names{
      "order",   "instruct", "interpret",        "backdate",       "forward",        "report",
      "destroy", "repair",   "obstacle",         "clear-obstacle", "delay-dispatch", "lose-dispatch",
      "detach",  "attach",   "capture-dispatch", "edit-dispatch",  "edit-order"};
  std::erase_if(commands, [](const Command& command) {
    return command.spec.for_unit || names.contains(command.spec.name);
  });
}

Parameter vessel_parameter(std::string name, std::string prompt,
                           bool (*fits)(const Situation& situation, const Unit& unit)) {
  return {.name = std::move(name),
          .type = ParameterType::unit,
          .prompt = std::move(prompt),
          .offers = [fits](const Situation& situation, const Wording&) {
            std::vector<Offer> offers;
            for (const Unit* unit : situation.living()) {
              if (fits(situation, *unit)) offers.push_back({unit->id.text, unit->name});
            }
            return offers;
          }};
}

const Unit& vessel_in(const Situation& situation, const Call& call, const std::string& name,
                      bool (*fits)(const Situation& situation, const Unit& unit), std::string_view noun) {
  const auto& id = call.get<UnitId>(name);
  const Unit* unit = situation.world().find<Unit>(id);
  if (unit == nullptr || !fits(situation, *unit))
    throw Refused{tr("\"{0}\" is no {1}; name one {1}", id.text, noun)};
  if (!unit->on_map()) {
    throw Refused{unit->alive() ? tr("{} is off the chart; name another {}", unit->name, noun)
                                : tr("{} is sunk; name another {}", unit->name, noun)};
  }
  return *unit;
}

const Unit* unit_filled_in(const Situation& situation, const Wording& wording) {
  const Unit* unit = situation.world().find<Unit>(unit_on_form(wording));
  return unit != nullptr && unit->on_map() ? unit : nullptr;
}

std::optional<Bearing> course_in(const Call& call, Point from) {
  if (call.has("course") && call.has("point"))
    throw Refused{tr("\"{}\" takes a course or a point, not both", call.command->spec.name)};
  if (const auto point = call.maybe<Point>("point")) return bearing(from, *point);
  const std::optional<double> degrees = figure_in(call, "course", 360);
  return degrees ? std::optional(Bearing(*degrees)) : std::nullopt;
}

std::optional<double> figure_in(const Call& call, const std::string& name, double most) {
  const std::optional<double> figure = call.maybe<double>(name);
  if (!figure || (*figure >= 0 && *figure <= most)) return figure;
  throw Refused{tr("\"{}\" cannot be a {}; give a number from 0 to {}", call.wording.at(name).front(), name,
                   format_number(most))};
}

}  // namespace kriegsspiel
