#include "umpire/rules/naval-recognition/fleet.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "maps/text/language.hpp"
#include "maps/text/numerals.hpp"
#include "maps/text/words.hpp"
#include "umpire/referee/core_commands.hpp"
#include "umpire/referee/tasks.hpp"

namespace kriegsspiel::naval_recognition {
namespace {

using Type = ParameterType;

constexpr std::size_t longest_guess = 60;

/// The ships that one helm order is for: one, or a squadron, which turns together.
Blocks ships_in(const Situation& situation, const Call& call) {
  const auto& id = call.get<UnitId>("unit");
  if (situation.world().find<Unit>(id) != nullptr)
    return {&vessel_in(situation, call, "unit", is_surface_ship, tr("surface ship"))};
  Blocks ships = situation.blocks_of(id);
  std::erase_if(ships, [&](const Unit* unit) { return !is_surface_ship(situation, *unit); });
  if (ships.empty()) throw Refused{tr("\"{}\" has no ship afloat; name another", id.text)};
  return ships;
}

void steer(const Register& classes, Referee& referee, const Call& call) {
  const Blocks ships = ships_in(referee, call);
  const Unit& leader = *ships.front();
  const std::optional<Bearing> course = course_in(call, leader.at);
  const std::optional<double> knots = figure_in(call, "speed", most_knots);
  if (!course && !knots)
    throw Refused{tr("\"steer\" has nothing to change; write: {}", usage(call.command->spec))};
  const std::optional<Point> point = call.maybe<Point>("point");
  if (const auto land = point ? land_after(referee, leader.at, *point) : std::nullopt) {
    referee.object(tr("{} would meet land after {}; choose a point with open water all the way", leader.name,
                      referee.describe(*land)));
  }
  Knots slowest(most_knots);
  for (const Unit* ship : ships) slowest = std::min(slowest, classes.class_of(referee, *ship).best_speed);
  for (const Unit* ship : ships) {
    const Knots best = classes.class_of(referee, *ship).best_speed;
    if (knots && Knots(*knots) > best) {
      referee.object(
          tr("{} makes {} at best, not {}; give no more", ship->name, speed_words(best), numeral(*knots)));
    }
    Knots& speed = referee.change().edit<Ship>(ship->id).speed;
    if (knots) speed = Knots(*knots);
    if (!knots && point && speed == Knots(0)) speed = slowest / 2;
    if (course) referee.change(*ship).facing = *course;
    referee.log(speed == Knots(0)
                    ? tr("{} lies stopped, heading {}.", ship->name, course_words(ship->facing))
                    : tr("{} steers {} at {}.", ship->name, course_words(ship->facing), speed_words(speed)));
  }
}

void record_disguise(Referee& referee, const Call& call) {
  const Unit& ship = vessel_in(referee, call, "unit", is_surface_ship, tr("surface ship"));
  const auto count = [&](const std::string& name) -> std::optional<int> {
    if (!call.has(name)) return std::nullopt;
    return whole_number(call, name, 0, 0, most_fittings);
  };
  const Silhouette disguise{
      .funnels = count("funnels"), .masts = count("masts"), .turrets = count("turrets")};
  if (disguise == Silhouette())
    throw Refused{tr("\"disguise\" has nothing to record; write: {}", usage(call.command->spec))};
  if (referee.now() > Turn()) {
    referee.object(
        tr("a disguise is recorded before the first turn, and this is turn {}; she can "
           "only wear one that is on record",
           referee.now().number));
  }
  auto& kept = referee.change().edit<Ship>(ship.id);
  kept.disguise = disguise;
  kept.disguised = !call.has("stowed");
  referee.log(
      kept.disguised
          ? tr("A disguise is recorded for {}: {}. It is rigged.", ship.name, disguise_words(disguise))
          : tr("A disguise is recorded for {}: {}. It is stowed.", ship.name, disguise_words(disguise)));
}

void wear_disguise(Referee& referee, const Call& call) {
  const Unit& ship = vessel_in(referee, call, "unit", is_surface_ship, tr("surface ship"));
  auto& kept = referee.change().edit<Ship>(ship.id);
  if (!kept.has_disguise())
    throw Refused{tr("{} has no disguise on record; record one with \"disguise\"", ship.name)};
  kept.disguised = call.get<std::string>("state") == "on";
  const std::string sentence =
      kept.disguised ? tr("{} rigs her disguise.", ship.name) : tr("{} drops her disguise.", ship.name);
  referee.log(sentence, true);
  referee.bookmark(BookmarkKind::decoy, sentence, ship.at);
}

std::vector<Offer> contacts_on_offer(const Situation& situation, const Wording& wording) {
  std::vector<Offer> offers;
  if (!wording.contains("seat") || wording.at("seat").empty()) return offers;
  for (const Belief& belief : situation.world().get<Knowledge>(SeatId(wording.at("seat").front())).contacts)
    offers.push_back({belief.label, fmt::format("{}: {}", belief.label, as_read(belief.sighting.holds))});
  return offers;
}

void guess(Referee& referee, const Call& call) {
  const auto& seat = call.get<SeatId>("seat");
  const auto& label = call.get<std::string>("label");
  std::vector<std::string> labels;
  for (const Belief& belief : referee.world().get<Knowledge>(seat).contacts) labels.push_back(belief.label);
  const auto found =
      std::ranges::find_if(labels, [&](const std::string& each) { return same_word(each, label); });
  const std::string& name = referee.seat(seat).name;
  if (found == labels.end()) {
    throw Refused{tr("{} has no contact {}; {}", name, in_quotes(label),
                     labels.empty() ? tr("he has sighted nothing yet") : tr("use {}", listed(labels)))};
  }
  const std::string text(trimmed(call.maybe<std::string>("text").value_or("")));
  if (text.size() > longest_guess)
    throw Refused{tr("the guess is too long for a label; keep to {} letters", longest_guess)};
  if (text.empty()) {
    referee.change().erase<Guess>(guess_key(seat, *found));
    return referee.log(tr("{} rubs out his guess at {}.", name, *found));
  }
  referee.change().put(Guess{guess_key(seat, *found), text});
  referee.log(tr("{} takes {} for {}.", name, *found, text));
}

void sink(Referee& referee, const Call& call) {
  const Unit& ship = vessel_in(referee, call, "unit", is_vessel, tr("ship"));
  const std::string sentence = tr("{} is sunk, {}.", ship.name, referee.whereabouts(ship.at));
  referee.log(sentence, true);
  referee.bookmark(BookmarkKind::fight, sentence, ship.at);
  destroy_block(referee, ship);
}

void set_class(Referee& referee, const Call& call) {
  const Unit& ship = vessel_in(referee, call, "unit", is_vessel, tr("ship"));
  const auto& id = call.get<std::string>("class");
  referee.change().edit<Ship>(ship.id).of_class = id;
  referee.log(tr("The umpire makes {} a ship of the class \"{}\".", ship.name, id));
}

Command among_orders(CommandSpec spec, decltype(Command::act) act) {
  Command command = umpires_edit(std::move(spec), std::move(act));
  command.spec.menu = "Orders";
  return command;
}

}  // namespace

Register::Register(Reader& figures) {
  for (const Element* child : figures.children({"class"})) {
    Reader reader(*child);
    const auto count = [&](std::string_view name) { return reader.required(name).integer(0, most_fittings); };
    ShipClass made{.id = lowered(reader.required("id").id())};
    reader.optional("like");
    made.name = reader.text_or("name", made.id);
    made.silhouette = {reader.required("length").integer(10, 500), count("funnels"), count("masts"),
                       count("turrets")};
    made.best_speed = Knots(reader.required("knots").number(0, most_knots));
    made.note = reader.text_or("note", "");
    if (const auto on_sheet = reader.optional("on-sheet")) made.on_sheet = on_sheet->flag();
    reader.finish();
    classes_.push_back(std::move(made));
  }
}

std::vector<std::string> Register::ids() const {
  std::vector<std::string> names;
  for (const ShipClass& each : classes_) names.push_back(each.id);
  return names;
}

const ShipClass& Register::class_of(const Situation& situation, const Unit& ship) const {
  std::string id = situation.world().get<Ship>(ship.id).of_class;
  if (id.empty()) id = is_submarine(situation, ship) ? "submarine" : "steamer";
  const auto found = std::ranges::find(classes_, id, &ShipClass::id);
  return found == classes_.end() ? classes_.front() : *found;
}

Silhouette Register::looks_of(const Situation& situation, const Unit& ship) const {
  Silhouette looks = class_of(situation, ship).silhouette;
  const auto& kept = situation.world().get<Ship>(ship.id);
  for (const auto fitting : {&Silhouette::funnels, &Silhouette::masts, &Silhouette::turrets}) {
    if (kept.disguised && kept.disguise.*fitting) looks.*fitting = kept.disguise.*fitting;
  }
  return looks;
}

std::string disguise_words(const Silhouette& disguise) {
  std::vector<std::string> parts;
  if (disguise.funnels) parts.push_back(tr_n("{} funnel", "{} funnels", *disguise.funnels));
  if (disguise.masts) parts.push_back(tr_n("{} mast", "{} masts", *disguise.masts));
  if (disguise.turrets) parts.push_back(tr_n("{} turret", "{} turrets", *disguise.turrets));
  return listed(parts, "and");
}

Point reckoning_of(const Situation& situation, const Unit& ship) {
  const Length run = run_in_a_turn(situation, situation.world().get<Ship>(ship.id).speed);
  return moved(ship.at, ship.facing, run * situation.turns_in_step());
}

void steam(Referee& referee) {
  for (const Unit* ship : referee.living()) {
    if (!is_surface_ship(referee, *ship)) continue;
    const Point from = ship->at;
    const Length run = run_in_a_turn(referee, referee.world().get<Ship>(ship->id).speed);
    if (run == Length(0) || std::ranges::count(referee.happenings().held, ship->id) > 0) {
      referee.change(*ship).moved = false;
      continue;
    }
    const Point goal = moved(from, ship->facing, run);
    Unit& unit = referee.change(*ship);
    unit.at = as_far_as_afloat(referee, from, goal);
    unit.moved = unit.at == goal;
    if (unit.at != from)
      referee.happenings().tracks[unit.id] = {{0, from}, {distance(from, unit.at) / run, unit.at}};
    if (unit.moved) continue;
    referee.change().edit<Ship>(unit.id).speed = Knots(0);
    referee.log(tr("{} runs out of sea room {}, and stops.", unit.name, referee.whereabouts(unit.at)), true);
    referee.happenings().occurrences.push_back({unit.id, tr("We have no sea room ahead, and have stopped.")});
  }
}

std::vector<Command> fleet_commands(const Register& classes) {
  const Parameter ship = vessel_parameter("unit", tr("Which ship?"), is_surface_ship);
  const Parameter vessel = vessel_parameter("unit", tr("Which ship?"), is_vessel);
  return {
      among_orders(
          {.name = "steer",
           .title = tr("Steer"),
           .help = tr("Gives a ship or a squadron a course, or the course for a point, and a speed in "
                      "knots. She holds them until told otherwise, or until she comes to land."),
           .parameters = {{"unit", Type::unit, "", tr("Which ship or squadron?")},
                          {"point", Type::point, "to", tr("Towards"), true},
                          {"course", Type::number, "course", tr("Or a course, in degrees"), true},
                          {"speed", Type::number, "speed", tr("Speed, in knots"), true}}},
          [&classes](Referee& referee, const Call& call) { steer(classes, referee, call); }),
      among_orders(
          {.name = "guess",
           .title = tr("Write a guess on a contact"),
           .help = tr("Writes a seat's own guess on one of its contacts, or without words rubs it out."),
           .parameters = {{"seat", Type::seat, "", tr("Whose guess?")},
                          {.name = "label", .prompt = tr("Which contact?"), .offers = contacts_on_offer},
                          {"text", Type::text, "is", tr("He takes her for"), true}}},
          guess),
      among_orders(
          {.name = "disguise",
           .title = tr("Record a disguise"),
           .help = tr("Before the first turn, records what a ship can be made to show. She wears it at "
                      "once, unless it is stowed."),
           .parameters = {ship,
                          {"funnels", Type::number, "funnels", tr("Funnels to show"), true},
                          {"masts", Type::number, "masts", tr("Masts to show"), true},
                          {"turrets", Type::number, "turrets", tr("Turrets to show"), true},
                          {"stowed", Type::flag, "stowed", tr("Not worn yet"), true}}},
          record_disguise),
      among_orders(
          {.name = "wear-disguise",
           .title = tr("Rig or drop a disguise"),
           .help = tr("Rigs or drops the disguise that is on record for a ship."),
           .parameters =
               {ship,
                {"state", Type::choice, "", tr("Disguise"), false, false, {for_tr("on"), for_tr("off")}}}},
          wear_disguise),
      umpires_edit({.name = "sink",
                    .title = tr("Sink a ship"),
                    .help = tr("Sinks a ship or a submarine. No other side is told."),
                    .parameters = {vessel}},
                   sink),
      umpires_edit(
          {.name = "ship-class",
           .title = tr("Change a ship's class"),
           .help = tr("Gives a ship another class, as one that was added in play will need."),
           .parameters = {vessel, {"class", Type::choice, "", tr("Class"), false, false, classes.ids()}}},
          set_class)};
}

}  // namespace kriegsspiel::naval_recognition
