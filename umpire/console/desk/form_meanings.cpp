#include "umpire/console/desk/form_meanings.hpp"

#include <algorithm>
#include <utility>

#include "maps/ground/gazetteer.hpp"
#include "maps/text/language.hpp"
#include "maps/text/words.hpp"
#include "umpire/console/desk/pointing.hpp"
#include "umpire/console/desk/shelf.hpp"
#include "umpire/hand/records.hpp"
#include "umpire/referee/command.hpp"
#include "umpire/referee/post.hpp"

namespace kriegsspiel::console {
namespace {

std::string first_of(const Wording& wording, const std::string& name) {
  const auto found = wording.find(name);
  return found == wording.end() || found->second.empty() ? "" : found->second.front();
}

bool can_be_mended(const std::string& command) {
  return command != "detach" && command != "attach" && command != "split" && command != "merge" &&
         command != "fire";
}

Polyline points_in(const Map& map, const std::vector<std::string>& words) {
  Polyline points;
  for (const std::string& word : words) {
    const auto found = locate(map, word);
    if (const auto* point = std::get_if<Point>(&found)) points.push_back(*point);
  }
  return points;
}

}  // namespace

bool names_file(const Parameter& parameter) { return parameter.name == "file"; }

bool names_contact(const Parameter& parameter) {
  return parameter.name == "contact" || (parameter.name == "label" && parameter.offers);
}

bool names_drawing(const Parameter& parameter) { return parameter.name == "drawing"; }
bool names_audience(const Parameter& parameter) { return parameter.name == "audience"; }

std::optional<CommandSpec> command_called(const Game& game, const std::string& name) {
  for (CommandSpec& spec : game.commands()) {
    if (spec.name == name) return std::move(spec);
  }
  return std::nullopt;
}

std::string title_of(const CommandSpec& spec) {
  return spec.title.empty() ? spec.name : spec.title.substr(0, spec.title.find("…"));
}

CommandSpec suited_to(const Game& game, CommandSpec spec) {
  constexpr std::int64_t seconds_in_an_hour = 3600;
  const auto has = [&](const char* name) {
    return std::ranges::count(spec.parameters, name, &Parameter::name) > 0;
  };
  const auto has_superior = [](const SeatEntry& seat) { return !seat.superior.empty(); };
  if ((spec.name == "order" || spec.name == "instruct") &&
      std::ranges::none_of(game.situation().scenario().seats, has_superior))
    std::erase_if(spec.parameters, [](const Parameter& each) { return each.name == "from"; });
  if (!has("gallop") || !has("forced")) return spec;
  // They are one rate, and no horse gallops for a turn of hours.
  const bool campaign = game.situation().scenario().timetable.turn_length.seconds >= seconds_in_an_hour;
  std::erase_if(spec.parameters,
                [&](const Parameter& each) { return each.name == (campaign ? "gallop" : "forced"); });
  return spec;
}

bool takes_unit_order(const CommandSpec& spec) {
  return spec.for_unit || spec.name == "order" || spec.name == "interpret" || spec.name == "edit-order";
}

std::vector<Offer> commands_within(const Game& game, const CommandSpec& spec) {
  std::vector<Offer> all;
  const bool for_unit = takes_unit_order(spec);
  const bool for_troops = for_unit || spec.name == "mend";
  if (!for_unit) all.push_back({"order", tr("An order, by rider")});
  for (const CommandSpec& each : game.commands()) {
    const bool can_wait =
        !each.menu.empty() && each.menu != "Time" && (each.menu != "Mend" || each.name == "retract");
    if (!(for_troops ? each.for_unit : can_wait)) continue;
    if (spec.name == "mend" && !can_be_mended(each.name)) continue;
    all.push_back({each.name, (for_troops ? "" : tr(each.menu) + ": ") + title_of(each)});
  }
  return all;
}

std::optional<SeatId> seat_meant(const Game& game, const Wording& wording) {
  const Situation& situation = game.situation();
  for (const char* name : {"seat", "from"}) {
    const SeatId seat(first_of(wording, name));
    if (std::ranges::count(situation.scenario().seats, seat, &SeatEntry::id) > 0) return seat;
  }
  const UnitId unit(first_of(wording, "unit"));
  if (!situation.world().find<Unit>(unit) && !situation.world().find<Formation>(unit)) return std::nullopt;
  return situation.seat_of(unit).empty() ? std::nullopt : std::optional(situation.seat_of(unit));
}

std::string file_filter(const CommandSpec& spec) {
  return spec.name == "fork" ? tr("Games") + "|*" + game_extension : tr("Scenarios") + "|*.xml";
}

std::string kind_in_words(const std::string& kind) {
  if (kind == "order") return tr_in("dispatch", "order");
  return kind == "report"   ? tr_in("dispatch", "report")
         : kind == "letter" ? tr_in("dispatch", "letter")
                            : kind;
}

std::vector<Mark> marks_for(const Map& map, const CommandSpec& spec, const Wording& wording) {
  std::vector<Mark> marks;
  const std::string shape = first_of(wording, "shape");
  for (const Parameter& parameter : spec.parameters) {
    if (parameter.type != ParameterType::point || !wording.contains(parameter.name)) continue;
    Polyline points = points_in(map, wording.at(parameter.name));
    if (points.empty()) continue;
    marks.push_back({.shape = MarkShape::ring, .points = {points.front()}});
    if (points.size() == 1) continue;
    if (shape == "ring") {
      marks.push_back({.shape = MarkShape::ring,
                       .points = {points.front()},
                       .radius = distance(points.front(), points.back()),
                       .tentative = true});
      continue;
    }
    if (shape == "area") points.push_back(points.front());
    marks.push_back({.shape = shape == "arrow" ? MarkShape::arrow : MarkShape::stroke,
                     .points = points,
                     .tentative = true});
  }
  return marks;
}

std::string audience_in_words(const Game& game, const CommandSpec& spec, const Wording& wording) {
  const auto audience = std::ranges::find_if(spec.parameters, names_audience);
  if (audience == spec.parameters.end() || !audience->optional) return "";
  if (!wording.contains(audience->name)) return tr("Only you will see this.");
  const std::vector<Offer> known = offers(game, *audience, wording);
  std::vector<std::string> names;
  for (const std::string& value : wording.at(audience->name)) {
    const auto offer = std::ranges::find(known, value, &Offer::value);
    names.push_back(offer == known.end() ? value : offer->label);
  }
  return tr("Players will see this: {}.", listed(names, "and"));
}

std::string command_in(const Game& game, int dispatch) {
  for (const Dispatch& each : game.situation().world().all<Dispatch>()) {
    if (each.line.empty() || number_of(game.situation(), each.id) != dispatch) continue;
    const std::vector<Token> words = tokens_of(each.line);
    return words.front().text + (words.size() > 2 ? " " + each.line.substr(words[2].start) : "");
  }
  return "";
}

std::optional<std::string> drawing_near(const Game& game, Point point, Length reach) {
  std::optional<std::string> nearest;
  for (const hand::Drawing& drawing : game.situation().world().all<hand::Drawing>()) {
    if (distance_to(drawing.mark, point) > reach) continue;
    reach = distance_to(drawing.mark, point);
    nearest = drawing.id.text;
  }
  return nearest;
}

}  // namespace kriegsspiel::console
