#include <algorithm>
#include <map>

#include "maps/text/language.hpp"
#include "maps/text/limits.hpp"
#include "maps/text/numerals.hpp"
#include "maps/text/words.hpp"
#include "scenarios/paragraphs.hpp"
#include "scenarios/scenario.hpp"

namespace kriegsspiel {
namespace {

constexpr int newest_format = 1;

Unclaimed rest_of(const Reader& reader) {
  return {reader.rest(), reader.known_attributes(), reader.known_children()};
}

/// Throws at the first element of that name that is one too many, wherever it lies.
void count_against(const Element& element, std::string_view name, int most, int& seen) {
  if (element.name == name && ++seen > most)
    throw InputError(element.where,
                     tr("this <{}> is one too many; a scenario has at most {}", name, numeral(most)));
  for (const Element& child : element.children) count_against(child, name, most, seen);
}

void require_within_limits(const Element& root) {
  for (const auto& [name, most] : {std::pair("unit", limits::units),
                                   {"formation", limits::formations},
                                   {"seat", limits::seats},
                                   {"event", limits::events},
                                   {"do", limits::scheduled_commands}}) {
    int seen = 0;
    count_against(root, name, most, seen);
  }
}

/// One set of ids, each of which may be given once.
class TakenIds {
 public:
  std::string take(const Value& value) {
    std::string id = value.id();
    if (same_word(id, "truth")) value.refuse(tr("is reserved; choose another id"));
    const auto [earlier, fresh] = lines_.emplace(id, value.where().line);
    if (!fresh) value.refuse(tr("is already used on line {}; each needs its own id", earlier->second));
    return id;
  }

 private:
  std::map<std::string, int> lines_;
};

class ScenarioReading {
 public:
  explicit ScenarioReading(Scenario& scenario) : scenario_(scenario) {}

  void read_rules(const Element& element) {
    Reader rules(element);
    for (const Element* child : rules.children({"rule"})) {
      Reader rule(*child);
      const Value id = rule.required("id");
      const auto same = [&](const RuleEntry& entry) { return same_word(entry.id, id.text()); };
      if (std::ranges::any_of(scenario_.rules, same))
        id.refuse(tr("is switched on twice; name each rule once"));
      scenario_.rules.push_back({lowered(id.text()), rest_of(rule)});
    }
    rules.finish();
  }

  void read_side(const Element& element) {
    Reader side(element);
    const SideId id(side_ids_.take(side.required("id")));
    const std::string name = side.text_or("name", id.text);
    side_seats_.clear();
    std::vector<Value> commanders;
    for (const Element* child : side.children({"seat"})) {
      if (const auto commander = read_seat(*child, id)) commanders.push_back(*commander);
    }
    const std::size_t first_unit = scenario_.units.size();
    read_forces(side, {.side = id, .seat = side_seats_.empty() ? SeatId() : SeatId(side_seats_.front())});

    std::vector<std::string> units;
    for (std::size_t i = first_unit; i < scenario_.units.size(); ++i) {
      units.push_back(scenario_.units[i].force.id.text);
    }
    for (const Value& commander : commanders) {
      if (std::ranges::find(units, commander.text()) != units.end()) continue;
      commander.refuse(
          tr("is no unit of {}; {}", name,
             units.empty() ? tr("give the side a <unit>") : suggestion(commander.text(), units)));
    }
    scenario_.sides.push_back({id, name, rest_of(side)});
  }

 private:
  std::optional<Value> read_seat(const Element& element, const SideId& side) {
    Reader seat(element);
    SeatEntry entry{.id = SeatId(seat_ids_.take(seat.required("id"))), .side = side, .where = element.where};
    entry.name = seat.text_or("name", entry.id.text);
    const std::optional<Value> commander = seat.optional("unit");
    if (commander) entry.commander = UnitId(commander->text());
    if (const Element* child = seat.child("briefing")) {
      Reader briefing(*child);
      entry.briefing = joined_paragraphs(briefing.text());
      briefing.finish();
    }
    if (const auto superior = seat.optional("superior")) {
      if (std::ranges::find(side_seats_, superior->text()) == side_seats_.end()) {
        superior->refuse(tr("is no earlier seat of this side; {}",
                            side_seats_.empty() ? tr("put the superior's <seat> first")
                                                : suggestion(superior->text(), side_seats_)));
      }
      entry.superior = SeatId(superior->text());
    }
    seat.finish();
    side_seats_.push_back(entry.id.text);
    scenario_.seats.push_back(std::move(entry));
    return commander;
  }

  ForceEntry read_force(Reader& reader, const ForceEntry& above) {
    ForceEntry force{.id = UnitId(unit_ids_.take(reader.required("id"))),
                     .side = above.side,
                     .seat = above.seat,
                     .formation = above.id};
    force.name = reader.text_or("name", force.id.text);
    const auto commanded = std::ranges::find(scenario_.seats, force.id, &SeatEntry::commander);
    if (commanded != scenario_.seats.end() && commanded->side == force.side) force.seat = commanded->id;
    if (const auto seat = reader.optional("seat")) {
      if (side_seats_.empty()) seat->refuse(tr("is no seat of this side; give the side a <seat>"));
      if (std::ranges::find(side_seats_, seat->text()) == side_seats_.end()) {
        seat->refuse(tr("is no seat of this side; {}", suggestion(seat->text(), side_seats_)));
      }
      force.seat = SeatId(seat->text());
    }
    return force;
  }

  void read_forces(Reader& parent, const ForceEntry& above) {
    for (const Element* child : parent.children({"unit", "formation"})) {
      Reader reader(*child);
      ForceEntry force = read_force(reader, above);
      if (child->name == "unit") {
        read_unit(reader, std::move(force));
        continue;
      }
      const std::size_t place = scenario_.formations.size();
      const std::size_t units_before = scenario_.units.size();
      scenario_.formations.push_back(force);
      read_forces(reader, force);
      if (scenario_.units.size() == units_before) {
        reader.refuse(tr("formation \"{}\" is empty; put a <unit> in it", force.id.text));
      }
      scenario_.formations[place].rest = rest_of(reader);
    }
  }

  void read_unit(Reader& reader, ForceEntry force) {
    UnitEntry unit{.force = std::move(force), .kind = reader.required("kind").text()};
    if (const auto off_map = reader.optional("off-map")) unit.off_map = off_map->flag();
    // The name of a hex means nothing without the map, and is left for the referee.
    const bool in_hex = Reader(reader.element()).optional("hex") && !reader.optional("x");
    if (!unit.off_map && !in_hex)
      unit.at = {reader.required("x").number(-limits::coordinate, limits::coordinate),
                 reader.required("y").number(-limits::coordinate, limits::coordinate)};
    if (const auto x = reader.optional("x"); x && unit.off_map)
      x->refuse(tr("places a unit that is off the map; leave out x and y, or off-map"));
    if (const auto facing = reader.optional("facing")) unit.facing = Bearing(facing->number());
    if (const auto strength = reader.optional("strength"))
      unit.strength = strength->integer(0, greatest_strength);
    unit.force.rest = rest_of(reader);
    scenario_.units.push_back(std::move(unit));
  }

  Scenario& scenario_;
  TakenIds side_ids_;
  TakenIds seat_ids_;
  TakenIds unit_ids_;
  std::vector<std::string> side_seats_;
};

}  // namespace

Reader Unclaimed::reader() const {
  Reader reader(element);
  reader.also_known(known_attributes, known_children);
  return reader;
}

Scenario read_scenario(Files& files) {
  const Element element = parse_xml(files.read(files.first()), files.shown_name(files.first()));
  Reader root(element);
  read_format(root, "scenario", newest_format);
  require_within_limits(element);

  Scenario scenario;
  scenario.name = root.text_or("name", tr("Unnamed scenario"));
  scenario.summary = root.text_or("summary", "");
  scenario.playing_time = root.text_or("playing-time", "");
  if (const auto date = root.optional("date")) {
    scenario.timetable.date = parse_date(date->text());
    const bool numeric = date->text().find_first_not_of("0123456789-") == std::string::npos;
    if (!scenario.timetable.date && numeric && std::ranges::count(date->text(), '-') == 2) {
      date->refuse(tr("is no day of the calendar; write it as 1862-05-23"));
    }
    if (!scenario.timetable.date) scenario.date = date->text();
  }
  scenario.map = Files::beside(files.first(), root.required("map").text());
  const auto start = root.optional("start");
  scenario.timetable.start = start ? start->clock_time() : ClockTime{6 * 3600};
  if (const auto length = root.optional("turn-length")) {
    scenario.timetable.turn_length = length->duration();
    if (scenario.timetable.turn_length.seconds <= 0)
      length->refuse(tr("is too short; a turn lasts at least 1s"));
  }

  ScenarioReading reading(scenario);
  if (const Element* rules = root.child("rules")) reading.read_rules(*rules);
  for (const Element* side : root.children({"side"})) reading.read_side(*side);
  scenario.rest = rest_of(root);
  return scenario;
}

}  // namespace kriegsspiel
