
#include <algorithm>

#include "maps/text/language.hpp"
#include "maps/text/words.hpp"
#include "umpire/rules/deployment-centres/position.hpp"

// Placing centres, and fixing their lines.

namespace kriegsspiel::deployment_centres {
namespace {

using Type = ParameterType;

void require_set_up(Referee& referee, const Position& position) {
  if (position.phase() != Phase::set_up)
    referee.object(
        tr("centres are fixed at set-up, and this is turn {}; leave them be", referee.now().number));
}

void place_centre(Referee& referee, const Position& position, const Call& call) {
  const SideId side = referee.seat(call.get<SeatId>("seat")).side;
  const Hex hex = hex_in(position, call);
  if (position.centre_at(hex, side) != nullptr)
    throw Refused{
        tr("{} is a centre of {} already; choose another hex", position.name(hex), referee.name_of(side))};
  require_set_up(referee, position);
  object_to(referee, objections_to_centre(position, side, hex));
  found_centre(referee, position, side, hex);
  referee.log(tr("{} places {}.", referee.name_of(side), position.name(*position.centre_at(hex, side))));
}

void remove_centre(Referee& referee, const Position& position, const Call& call) {
  const Centre gone =
      own_centre(position, referee.seat(call.get<SeatId>("seat")).side, hex_in(position, call, "centre"));
  require_set_up(referee, position);
  if (const Blocks inside = position.hidden_in(gone, true); !inside.empty())
    throw Refused{
        tr("{} is in {}, or bound for it; take it out first", inside.front()->name, position.name(gone))};
  referee.change().erase<Centre>(gone.id);
  for (const Centre* centre : position.centres_of(gone.side)) {
    if (centre->number > gone.number) --referee.change().edit<Centre>(centre->id).number;
  }
  const std::vector<Hex>& bases = referee.world().get<Army>(gone.side).bases;
  std::vector<Id<Communication>> lines;
  for (const Communication& line : referee.world().all<Communication>()) {
    const bool ends_there = line.way.hexes.front() == gone.hex || line.way.hexes.back() == gone.hex;
    if (line.side == gone.side && ends_there && std::ranges::count(bases, gone.hex) == 0)
      lines.push_back(line.id);
  }
  for (const Id<Communication>& id : lines) referee.change().erase<Communication>(id);
  referee.log(tr("{} takes up {}.", referee.name_of(gone.side), position.name(gone)));
}

void log_table(Referee& referee, const Position& position, const Call& call) {
  const Listing table = transit_table(position, referee.seat(call.get<SeatId>("seat")).side);
  referee.log(table.rows.empty() ? tr("{}: there are not two centres.", table.title) : table.title + ".");
  for (const std::vector<std::string>& row : table.rows) {
    std::vector<std::string> costs;
    for (std::size_t i = 1; i < row.size(); ++i) {
      if (!row[i].empty()) costs.push_back(tr("to {}: {}", table.columns[i], row[i]));
    }
    referee.log(tr("From {} {}.", row.front(), listed(costs, "and")));
  }
}

}  // namespace

bool suits_a_centre(const Position& position, const SideId& side, Hex hex) {
  const Board& board = position.board;
  if (board.has_road(hex) || board.ground(hex) == HexGround::city) return true;
  const bool anywhere = board.roads.empty() || !position.world().get<Army>(side).bases.empty();
  return anywhere && board.costs.grounds.at(static_cast<std::size_t>(board.ground(hex)));
}

Objections objections_to_centre(const Position& position, const SideId& side, Hex hex) {
  Objections objections;
  const int allowed = position.world().get<Army>(side).centres;
  if (const auto placed = std::ssize(position.centres_of(side)); placed >= allowed)
    objections.push_back(tr("{} has placed {}, and may have {}; take one up first",
                            position.situation.name_of(side),
                            tr_n("{} centre", "{} centres", static_cast<int>(placed)), allowed));
  if (!suits_a_centre(position, side, hex))
    objections.push_back(
        tr("{} has no road and is no city; choose a hex that has or is", position.name(hex)));
  return objections;
}

void found_centre(Referee& referee, const Position& position, const SideId& side, Hex hex) {
  const Board& board = position.board;
  std::vector<Hex> ends = referee.world().get<Army>(side).bases;
  const bool held = ends.empty() || std::ranges::count(ends, hex) > 0;
  const std::vector<const Centre*> others = position.centres_of(side);
  for (const Centre* other : others) ends.push_back(other->hex);
  const std::string key = side.text + " " + board.name(hex);
  referee.change().put(Centre{Id<Centre>(key), side, static_cast<int>(others.size()) + 1, hex, held});
  const Reach roads = Reach::by_road(board, hex);
  std::optional<Reach> ground;
  for (const Hex end : ends) {
    if (end == hex || position.line_between(side, hex, end)) continue;
    const bool off_road = !board.has_road(hex) || !board.has_road(end);
    if (off_road && !ground) ground = Reach::over_the_ground(board, hex);
    if (const std::optional<HexWay> way = (off_road ? *ground : roads).way_to(end))
      referee.change().put(Communication{Id<Communication>(key + " " + board.name(end)), side, *way});
  }
}

void object_to_placing(Referee& referee, const Position& position, const Call& call) {
  const SideId& side = referee.side_of(call.get<UnitId>("unit"));
  for (const Centre* centre : position.enemy_centres_at(hex_in(position, call, "point"), side)) {
    if (const auto inside = static_cast<int>(position.hidden_in(*centre).size()); inside > 0) {
      referee.object(tr("{} hides {} of {}; choose another hex, or make contact with \"march\"",
                        position.name(*centre), tr_n("{} unit", "{} units", inside),
                        referee.name_of(centre->side)));
    }
  }
}

std::vector<Command> placing_commands(const Terms& terms) {
  const Parameter seat{"seat", Type::seat, "", tr("For whom?")};
  return {
      board_command(terms,
                    {.name = "place-centre",
                     .menu = "Umpire",
                     .title = tr("Place a centre"),
                     .help = tr("Places a centre for the seat's side, and fixes its lines."),
                     .parameters = {seat, {"hex", Type::point, "at", tr("In which hex?")}}},
                    place_centre),
      board_command(terms,
                    {.name = "remove-centre",
                     .menu = "Umpire",
                     .title = tr("Take up a centre"),
                     .help = tr("Takes up an empty centre, to be placed again."),
                     .parameters = {seat, centre_parameter(terms, "at", false)}},
                    remove_centre),
      {{.name = "transit-table",
        .menu = "Umpire",
        .title = tr("Transit table"),
        .help = tr("Writes the transit table of the seat's side in the log."),
        .parameters = {seat}},
       [&terms](Referee& referee, const Call& call) { log_table(referee, Position(referee, terms), call); }},
  };
}

}  // namespace kriegsspiel::deployment_centres
